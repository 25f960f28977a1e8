"""The exact odds of an attack between two pieces alone."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from os import PathLike
from typing import TypedDict

from msgspec.structs import replace

from arbitre.formats.scenarios.loading import load_scenario
from arbitre.kernel import rules
from arbitre.kernel.commands.notation import expect_word, verbs_of
from arbitre.kernel.errors import ArbitreError, Refused
from arbitre.kernel.language.spellings import fold
from arbitre.kernel.model.ruleset import Setup
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.table import NoTable
from arbitre.kernel.odds.enumeration import Enumerator


class Losses(TypedDict):
    wounds: dict[int, Fraction]
    """The chance of each number of new wounds. A piece that is destroyed takes all that it had left."""
    destroyed: Fraction


AttackOdds = dict[str, Losses]
"""For the "target" and the "attacker"."""


def odds(scenario: str | PathLike[str], attacker: str, target: str, action: str | None = None) -> AttackOdds:
    """One whole attack between two pieces alone, front to front or at short range, declining every window.

    `action` is the game's verb for it; the default is a plain attack in contact.
    """
    return odds_in(load_scenario(scenario), attacker, target, action)


def odds_in(setup: Setup, attacker: str, target: str, action: str | None) -> AttackOdds:
    try:
        return _staged_odds(setup, attacker, target, action)
    except ArbitreError as error:
        error.narrator = replace(setup.narrator, packages=(*setup.narrator.packages, "arbitre.analysis"))
        raise


def _staged_odds(setup: Setup, attacker: str, target: str, action: str | None) -> AttackOdds:
    roster = setup.ruleset.first_state(setup, NoTable())
    attacker, target = (expect_word(id, roster.pieces, roster, rules.NOTATION) for id in (attacker, target))
    if roster.pieces[attacker].side == roster.pieces[target].side:
        raise Refused(rules.NOTATION, "odds-same-side", piece=attacker, target=target)
    if action is not None:
        spelt = verbs_of(setup.ruleset.commands, setup.narrator.spellings).get(fold(action))
        action = expect_word(
            spelt.verb if spelt else action, setup.ruleset.odds.attacks, roster, rules.NOTATION
        )
    state, steps = setup.staged_attack(attacker, target, action)
    ends = Enumerator().outcomes(state, steps)
    return {"target": losses(state, ends, target), "attacker": losses(state, ends, attacker)}


def losses(before: AnyState, ends: Mapping[AnyState, Fraction], id: str) -> Losses:
    start = before.pieces[id]
    wounds: dict[int, Fraction] = defaultdict(Fraction)
    destroyed = Fraction()
    for state, chance in ends.items():
        piece = state.pieces[id]
        wounds[(start.life if piece.destroyed else piece.wounds) - start.wounds] += chance
        if piece.destroyed:
            destroyed += chance
    return {"wounds": dict(sorted(wounds.items())), "destroyed": destroyed}
