"""The words of charges, blows, wounds and courage."""

from collections.abc import Callable
from functools import partial

from arbitre.games.war_of_the_ring.bot.chances import chance_of_passing
from arbitre.games.war_of_the_ring.rules.combat import ability_hits, ability_tests
from arbitre.games.war_of_the_ring.rules.combat.blows import CHARGE_BONUS, SUPPORT
from arbitre.games.war_of_the_ring.rules.combat.charging import BEST, printed_bonus
from arbitre.games.war_of_the_ring.rules.combat.courage import TEST_DICE
from arbitre.games.war_of_the_ring.rules.combat.losses import NO_SAVE
from arbitre.games.war_of_the_ring.rules.combat.melee import SPEEDS
from arbitre.games.war_of_the_ring.rules.combat.panic import STEADFAST
from arbitre.games.war_of_the_ring.rules.combat.wounds import NEVER, printed_shield
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.games.war_of_the_ring.words.situations import (
    ANY_TIME,
    ARCS,
    BLASTED,
    BLOWS,
    DECLARED,
    DUELS,
    KINDS,
    LANDING,
    PANIC,
    SHOOTING,
    SHOT,
    TESTS,
    VERDICT,
)
from arbitre.kit.abilities import Circumstances, words

Printed = Callable[[Battle, Formation], int]


def formation_of(it: Circumstances) -> Formation:
    """A hero is in whatever situation its formation is."""
    formation: Formation = it.state.pieces[it.state.place_of(it.piece.id)]
    return formation


def _contacts_known(it: Circumstances) -> Battle:
    state: Battle = it.state
    if it.ask:
        state.ask_contacts()
    return state


def _engaged(it: Circumstances) -> bool:
    formation = formation_of(it)
    return formation.present and bool(_contacts_known(it).foes_touching(formation))


def _touching_owner(it: Circumstances) -> bool:
    state, formation = _contacts_known(it), formation_of(it)
    if not (formation.present and it.owner in state.pieces):
        return False
    return state.place_of(it.owner) in state.table.contacts(formation.id)


def _charged_by_owner(it: Circumstances) -> bool:
    owner = it.state.pieces.get(it.owner)
    charge = owner and it.state.pieces[it.state.place_of(owner.id)].landed_charge
    return bool(charge and charge.target == formation_of(it).id)


def _in_owners_fight(it: Circumstances) -> bool:
    state, linked = _contacts_known(it), [formation_of(it)]
    if not (linked[0].present and it.owner in state.pieces):
        return False
    for formation in linked:
        linked += [
            state.pieces[id] for id in state.foes_touching(formation) if state.pieces[id] not in linked
        ]
    return len(linked) > 1 and state.pieces[state.place_of(it.owner)] in linked


def _missing(_: Battle, formation: Formation) -> int:
    return -formation.models % formation.profile.models


def _of_kind(kind: str) -> words.Condition:
    return words.Condition(kind, holds=lambda it: it.piece.fights_as == kind, group="kind")


def _own(field: str) -> Printed:
    return lambda _, piece: getattr(piece.profile, field)


def _always(value: int) -> Printed:
    return lambda *_: value


def _best_courage(state: Battle, piece: Formation) -> int:
    return max([it.profile.courage for it in (piece, *state.heroes_in(piece))])


_ATTACKING, _ATTACKED = BLOWS + SHOOTING, BLOWS + SHOT + BLASTED + ANY_TIME
_A_MONSTER = words.Need('kind = "monster"', lambda profile: profile.kind == "monster")

_CONDITIONS = (
    words.Condition("charging", holds=lambda it: formation_of(it).landed_charge),
    words.Condition("charged", holds=lambda it: formation_of(it).charged_in),
    words.Condition("engaged", holds=_engaged),
    words.Condition("touching-owner", holds=_touching_owner),
    words.Condition("charged-by-owner", holds=_charged_by_owner),
    words.Condition("in-owners-fight", holds=_in_owners_fight),
    words.Condition("half-strength", holds=lambda it: formation_of(it).half_lost),
    words.Condition("depleted", holds=lambda it: _missing(it.state, formation_of(it))),
    *map(_of_kind, KINDS),
    words.Condition("flying", holds=lambda it: it.piece.profile.flying),
    *(words.Condition(f"against-{kind}", opposite=f"as-{kind}") for kind in KINDS),
    *(words.Condition(f"to-{arc}", opposite=f"from-{arc}", group="to") for arc in ARCS),
    *(words.Condition(f"from-{arc}", group="from") for arc in ARCS),
    *map(words.Condition, ("in-melee", "blasted", "terror", "double", "panic", "rally")),
    words.State("disordered", token=True, worth=-0.15),
    words.Number("companies", of=lambda _, piece: piece.companies),
    words.Number("models", of=lambda _, piece: piece.models),
    words.Number("lost", of=lambda _, piece: piece.profile.companies * piece.profile.models - piece.models),
    words.Number("missing", of=_missing),
    words.Number("own-courage", of=_own("courage")),
    words.Number("own-fight", of=_own("fight")),
)

_CHARGES = (
    words.Trigger("is-declared", during=DECLARED, replaceable=True, worth=0.1),
    words.Trigger("charges", during=LANDING),
    words.Trigger("is-charged", during=LANDING),
    words.Figure("charge", printed=printed_bonus, worth=0.01),
    words.Figure("unstoppable", printed=_always(BEST), worth=-0.003),
    words.Reroll("charge", worth=0.02),
    words.Ban("charge", during=DECLARED + ANY_TIME, worth=-0.08),
    words.Ban("being-charged", during=DECLARED, worth=0.06),
)

_BLOWS = (
    words.Trigger("new-round", other=False, rules_out=("charging", "charged")),
    words.Trigger("fights", during=BLOWS),
    words.Trigger("outfought", other=False, of_side=True, replaceable=True, worth=0.15),
    words.Trigger("wins", during=VERDICT, other=False),
    words.Trigger("loses", during=VERDICT, other=False),
    words.Figure("fight", printed=_own("fight"), during=BLOWS + DUELS, worth=0.025),
    words.Figure("strength", printed=_own("strength"), during=_ATTACKING, worth=0.06),
    words.Figure("dice", during=_ATTACKING, worth=0.04),
    words.Figure("support", printed=_always(SUPPORT), during=BLOWS, worth=0.015),
    words.Figure("charge-bonus", printed=_always(CHARGE_BONUS), during=BLOWS, worth=0.02),
    words.Figure(
        "speed", printed=lambda _, piece: SPEEDS[piece.fights_as], during=[("in-melee",)], worth=0.04
    ),
    words.Ban("charge-bonus", during=BLOWS, worth=-0.04),
    words.Ban("striking", during=[("in-melee",)], worth=-0.1),
    words.Ban("heroes-fight", during=BLOWS, worth=-0.03),
)

_WOUNDS = (
    words.Trigger("saves", other=False, numbers=("saved",)),
    words.Trigger("loses-model", other=False),
    words.Trigger("falls", other=False, replaceable=True, worth=0.5),
    words.Figure("defence", printed=_own("defence"), during=_ATTACKED, worth=0.06),
    words.Figure("shield", printed=printed_shield, during=BLOWS + SHOT, worth=0.05),
    words.Figure("resilience", printed=_own("resilience"), worth=0.15),
    words.Figure("to-hit", during=_ATTACKING, worth=0.12),
    words.Figure("hit-on", printed=_always(NEVER), during=_ATTACKING, worth=-0.04),
    words.Figure("rerolls", during=_ATTACKING, worth=0.01),
    words.Figure("follow-up", during=_ATTACKING, worth=0.2),
    words.Figure("save", printed=_always(NO_SAVE), during=_ATTACKED, worth=-0.06),
    words.Figure("wound-table", printed=_own("wound_table"), needs=_A_MONSTER, own=True, worth=0.2),
    words.Figure("monster", needs=_A_MONSTER, worth=-0.08),
    words.Reroll("hit", dice=("ones",), during=_ATTACKING, worth=0.18),
    words.Ban("shield", during=BLOWS + SHOT, worth=-0.05),
    words.Waiver("armour", during=_ATTACKING, worth=0.12),
    words.Waiver("resilience", during=_ATTACKING, worth=0.06),
    words.Waiver("remnant", worth=0.03),
    words.Effect("blast", steps=ability_hits.blast, amount=True, harms=True, settings=("strength",)),
    words.Effect("hits", steps=ability_hits.hits, amount=True, harms=True),
    words.Effect("slay", steps=ability_hits.slay, worth=-1),
)

_COURAGE = (
    words.Trigger("tests", during=TESTS, replaceable=True, worth=0.05),
    words.Trigger("fails", during=TESTS, replaceable=True, worth=0.1),
    words.Test("courage", steps=ability_tests.courage, chance=chance_of_passing),
    words.Test(
        "terror", steps=ability_tests.terror, chance=partial(chance_of_passing, situation=("terror",))
    ),
    words.Figure("courage", printed=_best_courage, during=TESTS, worth=0.015),
    words.Figure("leadership", printed=_always(0), during=TESTS, worth=0.005),
    words.Figure("test-dice", printed=_always(TEST_DICE), during=TESTS, worth=0.04),
    words.Figure("dropped", during=TESTS, worth=-0.06),
    words.Figure("test", during=TESTS, worth=0.015),
    words.Figure("steadfast", printed=_always(STEADFAST), during=PANIC, worth=-0.008),
    words.Reroll("courage", dice=("successes",), during=TESTS, worth=0.025),
    words.Reroll("panic", during=PANIC, worth=0.01),
    words.Ban("heroes-courage", during=TESTS, worth=-0.02),
    words.Ban("passing", during=TESTS, worth=-0.06),
    words.Waiver("courage-test", during=TESTS, worth=0.05),
    words.Waiver("panic", during=PANIC, worth=0.04),
)

WORDS = (*_CONDITIONS, *_CHARGES, *_BLOWS, *_WOUNDS, *_COURAGE)
