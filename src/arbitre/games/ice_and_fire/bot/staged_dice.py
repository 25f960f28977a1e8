"""The rules' own dice, run between two units that have figures and lasting effects but no abilities.

An attack is run in three parts (hits, saves and panic), since many attacks have each part in common.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple, cast

from msgspec.structs import replace

from arbitre.games.ice_and_fire.profile import Profile
from arbitre.games.ice_and_fire.rules.combat import dice
from arbitre.games.ice_and_fire.rules.combat.context import AttackContext
from arbitre.games.ice_and_fire.rules.panic import ON_FAILURE, PANIC_TEST, MoraleFellShort, Panic, PanicTest
from arbitre.games.ice_and_fire.state import Battle
from arbitre.kit import Chance, Setup, Status, Step
from arbitre.kit.abilities import Handful, Throw
from arbitre.kit.bots import likely_ends, remembered
from arbitre.kit.trays import DeclaredTrays

Changes = tuple[tuple[str, int], ...]
Chances = Mapping[int, float]
"""Of each number of wounds."""
Rolled = tuple[tuple[str, int], ...]
"""The numbers of the trigger that has come amid the dice, and `rerolled` if they have been."""

_OF_HITS = (*dice.TO_HIT, "enemy-hit", "no charge-bonus", "no reroll-attack")
_OF_ARCS = ("no flank-bonus", "no rear-bonus")
_OF_SAVES = (
    *(*dice.TO_SAVE, *dice.AGAINST_SAVES, *_OF_ARCS),
    *("defence", "no reroll-defence", "blocks", "resilience", "extra-wounds"),
)
_OF_PANIC = (*dice.AGAINST_MORALE, *PANIC_TEST, *ON_FAILURE, *_OF_ARCS, "morale", "enemy-panic-wounds")
TOPICS = tuple(dict.fromkeys((*_OF_HITS, *_OF_SAVES, *_OF_PANIC)))

_MANNERS = ("flank", "rear", "fortified")
"""Those that the dice read. The others matter only to abilities."""
_ATTACKER, _TARGET = "attacker", "target"
_ENDLESS_RANK = 10_000
_TRIALS = 200
"""Enough for all but the largest handfuls to be counted exactly."""
_NEGLIGIBLE = 1e-4


class Fighter(NamedTuple):
    """All that the dice know of a unit. Whatever a part of an attack does not read is left at its default."""

    changes: Changes = ()
    hit: int = 4
    attacks: tuple[int, ...] = (1,)
    ranks_lost: int = 0
    defence: int = 4
    morale: int | None = None

    def on(self, topics: Iterable[str]) -> Changes:
        """Its changes that may bear on some topics."""
        words = {topic.split()[-1] for topic in topics}
        return tuple([change for change in self.changes if not words.isdisjoint(change[0].split())])

    def without(self, *keys: str) -> "Fighter":
        return self._replace(changes=tuple([change for change in self.changes if change[0] not in keys]))


def attack_wounds(
    setup: Setup, attacker: Fighter, target: Fighter, manner: tuple[str, ...], orderly: bool, rolled: Rolled
) -> Chances:
    """With those of its panic test."""
    blow = AttackContext(_ATTACKER, _TARGET, "melee", tuple(filter(manner.__contains__, _MANNERS)))
    frightening = Fighter(attacker.on(_OF_PANIC)), Fighter(target.on(_OF_PANIC), morale=target.morale)
    panic = _wounds(setup, dice.Damage(blow, 0, frightens=True), *frightening)
    return _followed(
        _unblocked(setup, attacker, target, blow, orderly, dict(rolled)),
        lambda wounds: {wounds + more: chance for more, chance in panic.items()} if wounds else {0: 1.0},
    )


def _unblocked(
    setup: Setup,
    attacker: Fighter,
    target: Fighter,
    blow: AttackContext,
    orderly: bool,
    rolled: Mapping[str, int],
) -> Chances:
    piercing, saver = Fighter(attacker.on(_OF_SAVES)), Fighter(target.on(_OF_SAVES), defence=target.defence)
    if (failed := rolled.get("unblocked")) is not None:
        if rolled.keys() & {"rerolled", "wounds"} or "reroll defence" not in dict(target.changes):
            return _wounds(setup, dice.Damage(blow, failed, failed), piercing, saver)
        return _wounds(setup, dice.ToSave(_TARGET, failed, blow), piercing, saver.without("reroll defence"))
    striker = Fighter(attacker.on(_OF_HITS), attacker.hit, attacker.attacks, attacker.ranks_lost)
    if attacker.on(["precision"]):
        # Which hits are sixes matters to the saves, so the two parts cannot be run apart.
        striker = striker._replace(changes=attacker.on((*_OF_HITS, *_OF_SAVES)))
        saver = saver._replace(changes=target.on((*_OF_HITS, *_OF_SAVES)))
        return _wounds(setup, _to_hit(setup, striker, saver, blow, orderly, rolled), striker, saver)
    exposed = Fighter((*target.on(_OF_HITS), ("no save", 1)))
    aim = _to_hit(setup, striker, exposed, replace(blow, manner=()), orderly, rolled)
    return _followed(
        _wounds(setup, aim, striker, exposed),
        lambda hits: _wounds(setup, dice.ToSave(_TARGET, hits, blow), piercing, saver),
    )


def _to_hit(
    setup: Setup,
    attacker: Fighter,
    target: Fighter,
    blow: AttackContext,
    orderly: bool,
    rolled: Mapping[str, int],
) -> Step:
    """The step with which the dice to hit begin, or go on."""
    first = dice.ToHit(blow, orderly)
    if "hits" not in rolled:
        return first
    throw, misses = Throw(rolled["hits"], rolled.get("sixes", 0)), rolled.get("misses", 0)
    asked = first.run(_staged(setup, attacker, target))
    roll = next((it for it in asked if isinstance(it, Chance)), None)
    if "rerolled" in rolled or not (roll and roll.target):
        return dice.Hits(blow, throw)
    handful = Handful(_ATTACKER, "attack", throw.successes + misses, roll.target, roll.watched)
    return dice.LateReroll(blow, handful, throw, 0)


def hit_wounds(setup: Setup, defence: int, hits: int) -> Chances:
    """Those of an ability's hits."""
    return _wounds(setup, dice.ToSave(_TARGET, hits), Fighter(), Fighter(defence=defence))


def panic_wounds(setup: Setup, tester: Fighter, by: int, rolled: Rolled = ()) -> Chances:
    tester, short = Fighter(tester.on(_OF_PANIC), morale=tester.morale), dict(rolled).get("short")
    if short is None:
        return _wounds(setup, Panic(_TARGET, by), Fighter(), tester)
    if not short:
        return {0: 1.0}
    once = tester.without("reroll morale", "reroll panic")
    if once != tester and "rerolled" not in dict(rolled):
        return _wounds(setup, Panic(_TARGET, by), Fighter(), once)
    return _wounds(setup, MoraleFellShort(PanicTest(_TARGET, by, None, ()), short), Fighter(), tester)


def _followed(first: Chances, then: Callable[[int], Chances]) -> Chances:
    chances: dict[int, float] = defaultdict(float)
    for number, chance in first.items():
        for wounds, then_chance in then(number).items() if chance > _NEGLIGIBLE else ():
            chances[wounds] += chance * then_chance
    return chances


@remembered
def _wounds(setup: Setup, step: Step, attacker: Fighter, target: Fighter) -> Chances:
    chances: dict[int, float] = defaultdict(float)
    for end, chance in likely_ends(_staged(setup, attacker, target), (step,), _TRIALS):
        chances[end.pieces[_TARGET].wounds] += chance
    return chances


def _staged(setup: Setup, attacker: Fighter, target: Fighter) -> Battle:
    state = _empty_stage(setup)
    for id, it in ((_ATTACKER, attacker), (_TARGET, target)):
        profile = Profile(
            hit=it.hit, attacks=it.attacks, defence=it.defence, morale=it.morale or "none",
            ranks=it.ranks_lost + 1, per_rank=_ENDLESS_RANK,
        )  # fmt: skip
        statuses = (Status("staged", modify=it.changes),) if it.changes else ()
        wounds = it.ranks_lost * _ENDLESS_RANK
        state = state.change_piece(id, profile=profile, present=True, wounds=wounds, statuses=statuses)
    return state


@remembered
def _empty_stage(setup: Setup) -> Battle:
    """It has the scenario's options and edition, and nothing else of it."""
    sides = [
        replace(force, pieces=(replace(force.pieces[0], id=id, profile=Profile()),), abilities=(), cards=())
        for force, id in zip(setup.scenario.sides, (_ATTACKER, _TARGET), strict=True)
    ]
    bare = replace(setup.scenario, sides=tuple(sides), abilities=(), terrain=(), objectives=())
    return cast(Battle, setup.ruleset.first_state(Setup(setup.ruleset, bare), DeclaredTrays()))
