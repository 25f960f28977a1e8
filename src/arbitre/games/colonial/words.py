"""The words that this game's abilities may use. The manual tells what each means."""

from collections.abc import Callable
from functools import partial

from arbitre.games.colonial import rules
from arbitre.games.colonial.rules.combat import Hits
from arbitre.games.colonial.rules.morale import morale_test, rout
from arbitre.games.colonial.state import (
    FIGHTING,
    FIRED_AT,
    FIRING,
    FOUGHT,
    OUTFLANKED,
    OUTFLANKING,
    Battle,
    Unit,
)
from arbitre.kit import Steps
from arbitre.kit.abilities import Circumstances, Sequel, Vocabulary, modifier, words
from arbitre.kit.hexes import HexInCover

_UNIT = words.Need("a `kind` other than `leader`", lambda profile: profile.kind != "leader")
_LEADER = words.Need('`kind = "leader"`', lambda profile: profile.kind == "leader")

_CHARGES, _CHARGED = (FIGHTING, OUTFLANKING), (FOUGHT, OUTFLANKED)
_FIGHTS = (*_CHARGES, *_CHARGED)
_ATTACKS, _ATTACKED = (FIRING, *_CHARGES), (FIRED_AT, *_CHARGED)
_COMBAT = (*_ATTACKS, *_ATTACKED)


def _anyway(share: float) -> Callable[[Battle, Unit], float]:
    """The worth of a word that matters whether or not its piece fights."""
    return lambda state, piece: share


def _if_it_fires(share: float) -> Callable[[Battle, Unit], float]:
    return lambda state, unit: share if unit.profile.fire else 0.0


def _holds(state: Battle, unit: Unit) -> float:
    """Roughly, the chance that it passes a test."""
    steadiness = (0.6 if unit.side == state.native else 1.2) + 0.17 * (
        modifier(state, unit, "morale", ask=False) - unit.wounds
    )
    return min(1.0, max(0.0, steadiness))


USES = (words.Use("order", needs=_LEADER), words.Use("manoeuvre", needs=_UNIT), words.Use("free"))

_alone = partial(words.Trigger, other=False)
TRIGGERS = (
    _alone("round", of_side=True),
    _alone("initiative", of_side=True),
    _alone("activation"),
    _alone("fails", needs=_UNIT),
    _alone("moves"),
    words.Trigger("attacks", during=_ATTACKS, worth=-0.1, needs=_UNIT, replaceable=True),
    words.Trigger("attacked", during=_ATTACKED, worth=0.12, needs=_UNIT, replaceable=True),
    words.Trigger("wounds", during=(FIRING, *_FIGHTS), needs=_UNIT, numbers=("dealt",)),
    words.Trigger("wounded", during=(FIRED_AT, *_FIGHTS), needs=_UNIT, numbers=("dealt",)),
    words.Trigger("kills", during=(FIRING, *_FIGHTS), needs=_UNIT),
    words.Trigger("destroyed", during=(FIRED_AT, *_FIGHTS), needs=_UNIT),
    words.Trigger("wins", during=_FIGHTS, needs=_UNIT),
    words.Trigger("loses", during=_FIGHTS, needs=_UNIT),
    words.Trigger("after-attack", during=_ATTACKS, needs=_UNIT),
    _alone("tests-morale", needs=_UNIT),
    _alone("routs", needs=_UNIT, worth=0.15, numbers=("hexes",), replaceable=True),
    _alone("round-ends", of_side=True, ends_round=True),
    _alone("returns", needs=_UNIT, ends_round=True),
)


def _kind(kind: str) -> words.Condition:
    return words.Condition(kind, holds=lambda it: it.piece.profile.kind == kind, group="kind")


def _trait(trait: str) -> words.Condition:
    return words.Condition(trait, holds=lambda it: getattr(it.piece.profile, trait))


def _in_cover(it: Circumstances) -> bool:
    return bool(it.piece.present and (it.piece.has("entrenched") or it.told(HexInCover(it.piece.id))))


CONDITIONS = (
    words.Condition("attacking", opposite="defending"),
    words.Condition("defending"),
    words.Condition("melee", group="attack"),
    words.Condition("ranged", group="attack"),
    words.Condition("outflanking", opposite="outflanked"),
    words.Condition("outflanked"),
    words.Condition("diminished", holds=lambda it: it.piece.diminished),
    words.Condition("shaken", holds=lambda it: it.piece.shaken),
    words.Condition("moved", holds=lambda it: it.piece.moved),
    words.Condition("marched", holds=lambda it: it.piece.marched),
    words.Condition("in-cover", holds=_in_cover),
    *map(_kind, ("foot", "mounted", "gun", "leader")),
    *map(_trait, ("disciplined", "skirmisher", "ferocious")),
)


def _field(name: str) -> Callable[[Battle, Unit], int]:
    return lambda state, piece: int(getattr(piece.profile, name))


def _dice(per_base: str) -> Callable[[Battle, Unit], int]:
    return lambda state, unit: int(getattr(unit.profile, per_base)) * state.printed_bases(unit)


FIGURES = (
    words.Figure("move", printed=Battle.printed_move, worth=_anyway(0.02), other=False),
    words.Figure("cohesion", printed=_field("cohesion"), worth=0.08, during=((), *_COMBAT), needs=_UNIT),
    words.Figure("bases", printed=Battle.printed_bases, worth=0.12, during=(FIRING, *_FIGHTS), needs=_UNIT),
    words.Figure("range", printed=_field("range"), worth=0.02, other=False, needs=_UNIT),
    words.Figure("fire", printed=_dice("fire"), worth=0.03, during=(FIRING,), needs=_UNIT),
    words.Figure("fight", printed=_dice("cohesion"), worth=0.035, during=_FIGHTS, needs=_UNIT),
    *(
        words.Figure(it, printed=_field(it), worth=_anyway(0.1), other=False, needs=_LEADER)
        for it in ("staff", "die", "radius")
    ),
    words.Figure("to-hit", worth=0.03, during=(FIRING, *_FIGHTS), needs=_UNIT),
    words.Figure("hits-scored", worth=0.05, during=(FIRING, *_FIGHTS), needs=_UNIT),
    words.Figure("hits-per-six", worth=0.03, during=_FIGHTS, needs=_UNIT),
    words.Figure("activation", other=False, needs=_UNIT, worth=0.02),
    words.Figure("morale", other=False, needs=_UNIT, worth=0.02),
    words.Figure("rout-distance", other=False, needs=_UNIT, worth=-0.01),
)

REROLLS = (
    words.Reroll("fire", worth=0.05, dice=("ones", "successes"), during=(FIRING,), needs=_UNIT),
    words.Reroll("fight", worth=0.06, dice=("ones", "successes"), during=_FIGHTS, needs=_UNIT),
    words.Reroll("morale", other=False, worth=0.03, needs=_UNIT),
)

BANS = (
    words.Ban("move", other=False, worth=_anyway(-0.05)),
    words.Ban("fire", worth=_if_it_fires(-0.12), during=(FIRING,), needs=_UNIT),
    words.Ban("fight", worth=-0.08, during=(FIGHTING,), needs=_UNIT),
    *(words.Ban(name, other=False, worth=_anyway(-0.03), needs=_UNIT) for name in ("infiltrate", "wave")),
    words.Ban("powers", other=False, worth=-0.02),
)

WAIVERS = (
    *(words.Waiver(name, other=False, worth=_anyway(0.01)) for name in ("difficult", "contact")),
    words.Waiver("front", worth=0.02, during=(FIRING, FIGHTING), needs=_UNIT),
    words.Waiver("sight", worth=0.02, during=(FIRING,), needs=_UNIT),
    words.Waiver("moving-fire", worth=0.02, during=(FIRING,), needs=_UNIT),
    words.Waiver("cover", worth=0.02, during=_ATTACKS, needs=_UNIT),
    words.Waiver("flanks", worth=0.02, during=((), FOUGHT), needs=_UNIT),
    words.Waiver("stragglers", other=False, worth=0.02, needs=_UNIT),
    *(words.Waiver(name, other=False, needs=_LEADER, worth=_anyway(0.1)) for name in ("penalty", "grouping")),
)


def _test(state: Battle, unit: str, sequel: Sequel, routs: bool) -> Steps:
    return morale_test(state, unit, rules.ABILITIES, sequel, routs)


VOCABULARY = Vocabulary(
    *USES,
    *TRIGGERS,
    *CONDITIONS,
    *FIGURES,
    *REROLLS,
    *BANS,
    *WAIVERS,
    words.State("square", worth=0.01),
    words.State("jammed", worth=_if_it_fires(-0.12)),
    words.State("pinned", worth=-0.05),
    words.State("entrenched", token=True, worth=0.04),
    words.Action("move", worth=0.05),
    words.Action("fire", worth=_if_it_fires(0.12)),
    words.Action("fight", worth=0.08),
    words.Number("losses", of=lambda state, unit: unit.wounds),
    words.Number("time", of=lambda state, unit: state.time),
    words.Counter("valour", worth=0.3),
    words.Counter("volleys"),
    words.Test("morale", steps=partial(_test, routs=True), worth=-0.1, chance=_holds),
    words.Test("nerve", steps=partial(_test, routs=False), chance=_holds),
    words.Effect(
        "hits",
        amount=True,
        harms=True,
        worth=-0.05,
        steps=lambda state, it: (Hits(it.target, it.amounts["hits"], it.owner),),
    ),
    words.Effect(
        "rout", amount=True, worth=-0.04, steps=lambda state, it: rout(state, it.target, it.amounts["rout"])
    ),
    durations=("attack", "test", "hand-over"),
    lenient=True,
    timing_rule=rules.POWERS,
    sight=True,
    cards=True,
)
