"""What a blow or a shot should bring. The rules' own steps are run, once for each kind of attack."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from arbitre.games.hell_dorado.bot.worth import KILL_SHARE, worth, worth_left
from arbitre.games.hell_dorado.profile import Profile
from arbitre.games.hell_dorado.rules.actions import ACTIONS, Action
from arbitre.games.hell_dorado.rules.combat import Combatant, Exchange, Shot, combatants
from arbitre.games.hell_dorado.rules.damage import AttackRoll, Strikes
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import InCover, Refused, Setup, Status, Step
from arbitre.kit.abilities import lasting_worth, modifiers
from arbitre.kit.bots import likely_ends, remembered

_TRIALS = 40
"""Enough for a blow of five dice and its rerolls to be counted exactly."""
_DEFENSIVE = ("defence", "protection")

Effects = tuple[tuple[str, int], ...]
Results = tuple[tuple[int, float, float], ...]
"""Wounds, their chance, and that chance times the rest: the victim's new states, less any harm sent back."""


class Blow(NamedTuple):
    harm: float = 0.0
    """The worth that its victim can expect to lose, less what its abilities cost the striker."""
    wounds: float = 0.0
    kills: float = 0.0
    """The chance that it kills."""


class _Party(NamedTuple):
    """All that an attack's dice know of a fighter."""

    id: str
    """That of the first in its company with its profile."""
    half_dead: bool
    effects: Effects = ()


class _Manner(NamedTuple):
    action: str
    riposte: bool = False
    mobile: bool = False
    covered: bool = False


class Form:
    """Any fighter with one profile and so many wounds, whatever is around it."""

    def __init__(self, setup: Setup, id: str, wounds: int) -> None:
        self.setup = setup
        profile = cast("Profile", setup.entries[id].profile)
        fighter = Fighter(id=id, side=setup.clauses.sides[id], profile=profile, wounds=wounds)
        self.life, self.left, self.worth = fighter.life, fighter.life - wounds, worth(profile)
        self.worth_left = worth_left(fighter)
        self.radius = setup.ruleset.shape(fighter).radius
        self.walk, self.range = fighter.figures.move, fighter.printed_range
        self.run = self.walk if profile.lemure else 2 * self.walk
        self.reach = max(self.run, self.range + self.walk)
        named = _conditions(setup, id) | _conditions(setup, fighter.side)
        self.minds = named.union(map(setup.clauses.vocabulary.opposite, named))
        """The conditions, of either party to an attack, that its abilities and its side's can tell."""
        changes = profile.wounded or any(
            "half-life" in _conditions(setup, it) for it in setup.clauses.possible
        )
        self.party = _Party(id, fighter.half_dead and bool(changes))
        self.against = _Matchups(self)

    def suffers(self, results: Results) -> Blow:
        harm = wounds = kills = 0.0
        for dealt, chance, rest in results:
            if dealt >= self.left:
                kills += chance
            else:
                harm += rest
            wounds += chance * min(dealt, self.left)
        return Blow(
            harm + self.worth * ((1 - KILL_SHARE) * wounds / self.life + KILL_SHARE * kills), wounds, kills
        )


@remembered
def _conditions(setup: Setup, owner: str) -> frozenset[str]:
    def words(conditions: Iterable[Any]) -> Iterator[str]:
        for it in conditions:
            yield from [it.rpartition(".")[2]] if isinstance(it, str) else words(it.all + it.any + it.none)

    clauses = [clause for ability in setup.clauses.possible[owner].values() for clause in ability.numbered]
    return frozenset(words([it for clause in clauses for it in clause.required + clause.target_if]))


class Matchup:
    """The harm that one fighter does to another in each plain attack, less the harm of the riposte."""

    def __init__(self, attacker: Form, defender: Form) -> None:
        self._attacker, self._defender = attacker, defender

    @cached_property
    def melee(self) -> float:
        return self._harm("melee") - self._defender.against[self._attacker]._harm("melee")

    @cached_property
    def charge(self) -> float:
        return self._harm("charge") - self._defender.against[self._attacker]._harm("melee")

    @cached_property
    def shot(self) -> float:
        return self._harm("aim")

    def best(self, gap: float) -> float:
        """Of the attacks that cross such a gap. To make none is worth 0."""
        it = self._attacker
        gain = self.melee if gap <= it.walk else self.charge if gap <= it.run else 0.0
        if it.range and gap <= it.range + it.walk and self.shot > gain:
            return self.shot
        return gain if gain > 0 else 0.0

    def _harm(self, action: str) -> float:
        attacker, defender = self._attacker, self._defender
        results = _attack(attacker.setup, attacker.party, defender.party, _Manner(action))
        return defender.suffers(results).harm


class _Matchups(dict[Form, Matchup]):
    def __init__(self, attacker: Form) -> None:
        self._attacker = attacker

    def __missing__(self, defender: Form) -> Matchup:
        return self.setdefault(defender, Matchup(self._attacker, defender))


class Forms(dict[tuple[str, int], Form]):
    """By a fighter's id and wounds. Those of a company that have one profile share them."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def __missing__(self, key: tuple[str, int]) -> Form:
        (id, wounds), setup = key, self._setup
        company = setup.forces[setup.clauses.sides[id]].pieces
        first = next(entry.id for entry in company if entry.profile == setup.entries[id].profile)
        return self.setdefault(key, Form(setup, id, wounds) if first == id else self[first, wounds])

    def of(self, fighter: Fighter) -> Form:
        return self[fighter.id, fighter.wounds]


@remembered
def forms(setup: Setup) -> Forms:
    return Forms(setup)


def exchange(
    state: Skirmish, attacker: Fighter, defender: Fighter, action: Action, support: tuple[int, int]
) -> tuple[Blow, Blow]:
    """The attacker's blow and the riposte, with the effects on each and what `support` adds to its combat."""
    attacking, defending = combatants(state, attacker, defender, action)
    setup, blow, riposte = state.setup, Blow(), Blow()
    first, second = map(forms(setup).of, (attacker, defender))
    # Unless an ability tells them apart, actions differ only by their modifiers, and so share their odds.
    plain = first.minds.isdisjoint(action.situation) and second.minds.isdisjoint(action.situation)
    staged = "melee" if plain else action.name
    strikes, is_struck = _parties(state, attacking, support[0], plain)
    answers, is_attacked = _parties(state, defending, support[1], plain)
    if attacker.efficient:
        blow = second.suffers(_attack(setup, strikes, is_attacked, _Manner(staged)))
    if defender.efficient and action.attack != "unanswered":
        riposte = first.suffers(_attack(setup, answers, is_struck, _Manner(staged, riposte=True)))
    return blow, riposte


def shot(state: Skirmish, shooter: Fighter, target: Fighter, mobile: bool) -> Blow:
    aiming, shot_at = combatants(state, shooter, target, ACTIONS["aim"], mobile)
    covered = bool(state.table.known(InCover(shooter.id, target.id)))
    striker, victim = _parties(state, aiming)[0], _parties(state, shot_at)[1]
    results = _attack(state.setup, striker, victim, _Manner("aim", mobile=mobile, covered=covered))
    return forms(state.setup).of(target).suffers(results)


def rolled(state: Skirmish, roll: AttackRoll) -> Blow:
    """A blow whose dice have been counted."""
    striker, target = (forms(state.setup).of(state.pieces[id]) for id in (roll.striker, roll.target))
    minded = (striker.minds | target.minds).__contains__
    alike = replace(
        roll,
        striker=striker.party.id,
        target=target.party.id,
        striker_is=tuple(filter(minded, roll.striker_is)),
        target_is=tuple(filter(minded, roll.target_is)),
    )
    return target.suffers(_roll(state.setup, striker.party, target.party, alike))


def _parties(state: Skirmish, it: Combatant, support: int = 0, plain: bool = False) -> tuple[_Party, _Party]:
    """A fighter as it strikes and as it is struck, with the effects that a staged attack would lack.

    If that is a `plain` melee, its action's modifiers are among them.
    """
    fighter = it.fighter
    party, given = forms(state.setup).of(fighter).party, [status.name for status in fighter.statuses]
    combat, defence = (support + it.combat, it.defence) if plain else (support, 0)
    effects = [effect for effect in (("combat", combat), ("defence", defence)) if effect[1]]
    for change in modifiers(state, fighter, (), it.situation, it.foe).changes:
        if change.ability in given or change.owner not in (fighter.id, it.foe):
            effects += change.amounts
    if not effects:
        return party, party
    defensive = tuple([effect for effect in effects if effect[0].endswith(_DEFENSIVE)])
    offensive = tuple([effect for effect in effects if effect not in defensive])
    return _Party(party.id, party.half_dead, offensive), _Party(party.id, party.half_dead, defensive)


@remembered
def _attack(setup: Setup, striker: _Party, victim: _Party, manner: _Manner) -> Results:
    if not (state := _staged(setup, striker, victim, shoots := manner.action == "aim")):
        return ()
    if shoots:
        state = replace(state, table=state.table.told([InCover(striker.id, victim.id).fact(manner.covered)]))
        return _results(
            state, Shot(striker.id, victim.id, manner.mobile, state.table.version), striker.id, victim.id
        )
    attacker, defender = (victim, striker) if manner.riposte else (striker, victim)
    return _results(state, Exchange(attacker.id, defender.id, manner.action), striker.id, victim.id)


@remembered
def _roll(setup: Setup, striker: _Party, victim: _Party, roll: AttackRoll) -> Results:
    state = _staged(setup, striker, victim, roll.purpose == "shooting")
    return _results(state, Strikes((roll,)), striker.id, victim.id) if state else ()


def _staged(setup: Setup, striker: _Party, victim: _Party, shoots: bool) -> Skirmish | None:
    """The victim is disarmed: two blows counted apart have 12 outcomes, where together they have 36."""
    if not (state := _face_to_face(setup, striker.id, victim.id, shoots)):
        return None
    for party in (striker, victim):
        wounds = (state.pieces[party.id].life + 1) // 2 if party.half_dead else 0
        statuses = (Status("", modify=party.effects),) if party.effects else ()
        state = state.change_piece(party.id, wounds=wounds, statuses=statuses)
    disarmed = replace(state.pieces[victim.id].figures, damage=(), wounded=None)
    return state.change_piece(victim.id, profile=disarmed)


@remembered
def _face_to_face(setup: Setup, striker: str, victim: str, shoots: bool) -> Skirmish | None:
    try:
        state: Skirmish = _unhurt(setup).staged_attack(striker, victim, "aim" if shoots else "melee")[0]
    except Refused:
        return None
    return state


@remembered
def _unhurt(setup: Setup) -> Setup:
    """A fighter that begins stunned will not stay so."""
    sides = [
        replace(force, pieces=tuple([replace(entry, wounds=0, states=()) for entry in force.pieces]))
        for force in setup.scenario.sides
    ]
    return setup.with_scenario(replace(setup.scenario, sides=tuple(sides)))


def _results(state: Skirmish, attack: Step, striker: str, victim: str) -> Results:
    before, striking = state.pieces[victim], state.pieces[striker]
    chances, rest = defaultdict[int, float](float), defaultdict[int, float](float)
    for end, chance in likely_ends(state, (attack,), _TRIALS):
        after = end.pieces[victim]
        chances[wounds := after.wounds - before.wounds] += chance
        rest[wounds] -= chance * (worth_left(striking) - worth_left(end.pieces[striker]))
        if after.present and after.statuses != before.statuses:
            rest[wounds] += chance * (lasting_worth(state, before) - lasting_worth(end, after))
    return tuple([(wounds, chance, rest[wounds]) for wounds, chance in chances.items()])
