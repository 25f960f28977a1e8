"""What a blow should do, found by running the rules' own steps through their dice."""

from collections import defaultdict
from collections.abc import Mapping
from math import ceil
from typing import NamedTuple, cast

from msgspec.structs import replace

from arbitre.games.duel.rules.blows import Blow, Guard
from arbitre.games.duel.rules.combat import Contest, Damage
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Setup, Status
from arbitre.kit.bots import likely_ends, remembered

_TRIALS = 24
"""Enough for a contest without rerolls to be counted exactly."""


class Result(NamedTuple):
    """What one blow does."""

    wounds: tuple[tuple[int, float], ...] = ()
    """Each number that the target may take, with its chance."""
    statuses: tuple[tuple[Status, float], ...] = ()
    """Likewise, the states and effects that it may be given."""
    recoil: float = 0.0
    """The mean of the attacker's own wounds."""

    @property
    def mean(self) -> float:
        return sum([wounds * chance for wounds, chance in self.wounds])


class Results(dict[Guard | None, Result]):
    """Of one blow, against each defence and against none. Each is worked out when first read."""

    def __init__(self, blow: Blow) -> None:
        self._blow = blow
        self.guards = blow.guards()
        """Those that the target has with both its hands."""

    def __missing__(self, guard: Guard | None) -> Result:
        blow = self._blow
        attacker, target = blow.attacker, blow.target
        if guard and blow.always_stopped_by(guard):
            return self.setdefault(guard, Result())
        if (
            guard
            and not guard.parries
            and (dodge := next(it for it in self.guards if not it.parries)) != guard
        ):
            return self.setdefault(guard, self[dodge])
        parties = attacker.id, target.id, blow.weapon
        wounds, statuses, recoil = defaultdict[int, float](float), defaultdict[Status, float](float), 0.0
        step = Contest(*parties, *guard) if guard else Damage(*parties)
        for end, chance in likely_ends(blow.state, (step,), _TRIALS):
            after = end.pieces[target.id]
            if after.wounds > target.wounds:
                wounds[after.wounds - target.wounds] += chance
            for status in after.statuses:
                if status not in target.statuses:
                    statuses[status] += chance
            recoil += chance * (end.pieces[attacker.id].wounds - attacker.wounds)
        return self.setdefault(guard, Result(tuple(wounds.items()), tuple(statuses.items()), recoil))


def results(state: Fight, attacker: Fighter, weapon: str, target: Fighter) -> Results:
    """For two fighters as they now are."""
    kinds, patrons = _cast(state.setup)
    present = patrons and tuple([id for id in patrons if state.pieces[id].present])
    first, second = _likeness(state, attacker, kinds), _likeness(state, target, kinds)
    return staged(state.setup, first, weapon, second, present)


@remembered
def staged(setup: Setup, attacker: Fighter, weapon: str, target: Fighter, others: tuple[str, ...]) -> Results:
    """For two fighters alone, but for the `others` whose auras they may feel."""
    state = _empty(setup)
    for id in others:
        state = state.change_piece(id, present=True)
    return Results(Blow(state.with_piece(attacker).with_piece(target), attacker.id, target.id, weapon))


def kinds_of(setup: Setup) -> Mapping[str, Fighter]:
    """For each fighter, the first of its side with its profile, fresh. It stands for them all."""
    return _cast(setup)[0]


def _likeness(state: Fight, fighter: Fighter, kinds: Mapping[str, Fighter]) -> Fighter:
    """With only what bears on a blow, so that the same few are met again and again."""
    kind = kinds[fighter.id]
    hurt = fighter.wounds and (state.options.wound_penalties or state.is_affected(fighter))
    if not (hurt or fighter.statuses or fighter.pressed or fighter.used):
        return kind
    stages = (0, int(state.is_affected(fighter)), ceil(fighter.life / 2), ceil(fighter.life * 3 / 4))
    return replace(
        kind,
        wounds=max([stage for stage in stages if stage <= fighter.wounds]) if hurt else 0,
        statuses=tuple([replace(status, rounds=0) for status in fighter.statuses]),
        pressed=fighter.pressed,
        used=fighter.used,
    )


@remembered
def _empty(setup: Setup) -> Fight:
    state = setup.ruleset.first_state(setup, setup.ruleset.table(setup.scenario, "measured"))
    return replace(cast("Fight", state), round=setup.options.approach_rounds + 1, phase="attacks")


@remembered
def _cast(setup: Setup) -> tuple[dict[str, Fighter], tuple[str, ...]]:
    """The kind of each fighter, and the fighters whose auras reach others."""
    fighters, firsts = _empty(setup).pieces, dict[object, Fighter]()
    kinds = {
        id: firsts.setdefault((it.side, it.profile), replace(it, present=True, wounds=0, statuses=()))
        for id, it in fighters.items()
    }
    owners = {
        held.owner for id, clauses in setup.clauses.standing.items() for held in clauses if held.owner != id
    }
    return kinds, tuple([id for id in fighters if id in owners])
