"""The words that this game's abilities may use."""

from collections.abc import Callable
from typing import Any

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.profile import Profile
from arbitre.games.hell_dorado.rules.actions import ACTIONS, VERBS
from arbitre.games.hell_dorado.rules.nerve import NerveTest, chance_to_pass
from arbitre.games.hell_dorado.rules.powers import waiting_lemures
from arbitre.games.hell_dorado.rules.summoning import summoning
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Unsound
from arbitre.kit.abilities import Ability, Circumstances, Vocabulary, words

# Each tuple is the passing conditions that hold together of a fighter, at one kind of moment.
_MOVING = [(), ("assault",), ("charge",), ("leaving",)]
_ATTACKING = [("in-melee", "attacking", *it) for it in ((), ("assault",), ("charge",), ("parting-blow",))]
_DEFENDING = [("in-melee", "defending", *it) for it in ((), ("assaulted",), ("charged",), ("leaving",))]
_SHOOTING = [("shot", "attacking", "static"), ("shot", "attacking", "mobile")]
_SHOT_AT = [("shot", "defending", "static-shot"), ("shot", "defending", "mobile-shot")]
_IN_MELEE = [*_ATTACKING, *_DEFENDING]
_STRIKING = [*_IN_MELEE, *_SHOOTING]
_STRUCK = [*_IN_MELEE, *_SHOT_AT]

_USES = ("free", "passive", "active", "exhausting")
_OF_A_PHASE: dict[str, Any] = {"other": False, "of_side": True, "rules_out": ("free_action", "who")}
_MID_ATTACK = ("free_action",)

_TRIGGERS = (
    words.Trigger("upkeep", **_OF_A_PHASE),
    words.Trigger("resolution", ends_round=True, **_OF_A_PHASE),
    words.Trigger("activation", other=False),
    words.Trigger("activation-ends", other=False),
    words.Trigger("moves", during=_MOVING, other=False),
    words.Trigger("attacks", during=[*_ATTACKING, *_SHOOTING], rules_out=_MID_ATTACK),
    words.Trigger(
        "attacked", during=[*_DEFENDING, *_SHOT_AT], rules_out=_MID_ATTACK, replaceable=True, worth=0.15
    ),
    words.Trigger("hits", during=_STRIKING, rules_out=_MID_ATTACK, numbers=("hits", "sixes")),
    words.Trigger("hit", during=_STRUCK, rules_out=_MID_ATTACK, numbers=("hits",)),
    words.Trigger("struck-down", during=_STRUCK, rules_out=_MID_ATTACK, replaceable=True, worth=0.4),
    words.Trigger("evades", during=_STRUCK),
    words.Trigger("wounds", during=_STRIKING, numbers=("hits", "inflicted")),
    words.Trigger("wounded", during=_STRUCK, numbers=("hits", "inflicted")),
    words.Trigger("kills", during=_STRIKING, other=False),
)


def _dominant(it: Circumstances) -> bool:
    return bool((it.piece.side if it.piece else it.owner) == it.state.dominance)


_OPPOSITES = {
    "attacking": "defending",
    "assault": "assaulted",
    "charge": "charged",
    "leaving": "parting-blow",
    "static": "static-shot",
    "mobile": "mobile-shot",
}
_CONDITIONS = (
    *(words.Condition(name, opposite=opposite) for name, opposite in _OPPOSITES.items()),
    *map(words.Condition, (*_OPPOSITES.values(), "in-melee", "shot")),
    words.Condition("engaged", holds=lambda it: it.state.engaged(it.piece)),
    words.Condition("half-life", holds=lambda it: it.piece.half_dead),
    words.Condition("activated", holds=lambda it: it.piece.activated),
    words.Condition("officer", holds=lambda it: it.piece.profile.officer),
    words.Condition("lemure", holds=lambda it: it.piece.profile.lemure),
    words.Condition("dominant", holds=_dominant, of_game=True),
)


def _printed(name: str, **details: Any) -> words.Figure:
    return words.Figure(name, printed=lambda _, fighter: getattr(fighter.figures, name), **details)


def _if_it_may_move(share: float) -> Callable[[Skirmish, Fighter], float]:
    def worth(state: Skirmish, fighter: Fighter) -> float:
        done = fighter.activated and fighter.id != state.active
        return 0.0 if done or state.engaged(fighter) else share

    return worth


def _if_it_shoots(share: float) -> Callable[[Skirmish, Fighter], float]:
    when_free = _if_it_may_move(share)
    return lambda state, fighter: when_free(state, fighter) if fighter.figures.ranged else 0.0


_FIGURES = (
    _printed("move", during=_MOVING, worth=_if_it_may_move(0.02)),
    _printed("combat", during=_IN_MELEE, worth=0.06),
    _printed("shooting", during=_SHOOTING, worth=_if_it_shoots(0.05)),
    _printed("defence", during=_STRUCK, worth=0.07),
    _printed("protection", during=_STRUCK, worth=0.08),
    _printed("command", other=False, worth=lambda *_: 0.01),
    _printed("nerve", worth=0.01),
    words.Figure(
        "range", printed=lambda _, it: it.printed_range, during=_SHOOTING, worth=_if_it_shoots(0.005)
    ),
    words.Figure("damage", during=_STRIKING, worth=0.08),
    words.Figure("hits", during=_STRIKING, worth=0.11),
    words.Figure("rerolls", during=_STRIKING, worth=0.04),
)

_REROLLS = (
    words.Reroll("combat", dice=("ones", "successes"), during=_IN_MELEE, worth=0.09),
    words.Reroll("shooting", dice=("ones", "successes"), during=_SHOOTING, worth=_if_it_shoots(0.08)),
    words.Reroll("nerve", worth=0.02),
)

_WAIVERS = (
    words.Waiver("control", during=_MOVING, worth=_if_it_may_move(0.01)),
    words.Waiver("provoke", during=[(), ("leaving",)], worth=0.03),
    words.Waiver("interrupted", during=[(), ("leaving",)], other=False, worth=0.01),
    words.Waiver("outnumbered", during=_IN_MELEE, worth=0.02),
    words.Waiver("cover", during=_SHOOTING, worth=_if_it_shoots(0.04)),
    words.Waiver("nearest", during=_SHOOTING, worth=_if_it_shoots(0.02)),
)

_STATES = (
    words.State("stunned", worth=-0.19),
    words.State("immobilised", worth=-0.06),
    words.State("burning", worth=-0.1),
    words.State("regenerating", worth=lambda _, fighter: 0.06 if fighter.wounds else 0.005),
)


def _power_of_kind(use: str) -> words.Need:
    return words.Need(f"needs-{use}", lambda profile: any(it.use == use for it in profile.abilities))


def _weapon(field: str) -> words.Need:
    def carried(profile: Profile) -> object:
        return getattr(profile, field) or getattr(profile.wounded, field, None)

    return words.Need(f"needs-{field}", carried)


_NO_LEMURE = words.Need("needs-no-lemure", lambda profile: not profile.lemure)
_NEEDS = {
    **{verb: _NO_LEMURE for verb in VERBS if ACTIONS[verb].movement == "double"},
    "melee": _weapon("damage"),
    "aim": _weapon("ranged"),
    "concentrate": _power_of_kind("active"),
    "focus": _power_of_kind("exhausting"),
}


def _action(verb: str) -> words.Action:
    worth = 0.0 if verb == "wait" else 0.12 if ACTIONS[verb].has_a_target else 0.06
    return words.Action(verb, needs=_NEEDS.get(verb), worth=worth)


def _ban(verb: str) -> words.Ban:
    worth = -0.06 if verb == "melee" else _if_it_shoots(-0.12) if verb == "aim" else _if_it_may_move(-0.03)
    return words.Ban(verb, other=ACTIONS[verb].has_a_target, worth=worth)


def _command(state: Skirmish, owner: str) -> int:
    return state.sides[state.setup.clauses.sides[owner]].command


def _command_added(state: Skirmish, owner: str, more: int) -> Skirmish:
    return state.paid(state.setup.clauses.sides[owner], -more)


def _worth_of_summoning(state: Skirmish, fighter: Fighter) -> float:
    """All of the lemure that a power names, or a little of whoever calls the first that waits."""
    waiting = waiting_lemures(state, fighter.side)
    return 1.0 if fighter.id in waiting else 0.3 * bool(waiting)


class _Vocabulary(Vocabulary):
    def check(self, ability: Ability) -> None:
        for root in ability.roots:
            for clause in root.walk() if root.when == "resolution" else ():
                if "command" in self.amounts_in(clause.gain):
                    raise Unsound(("gain",), "gain-too-late")
                # Being stunned still counts, since objectives are scored before it wears off.
                if clause.state not in (None, "stunned") and (clause.rounds or 1) < 2 and not clause.until:
                    raise Unsound((), "ends-at-once")


VOCABULARY = _Vocabulary(
    *(words.Use(name, barred_by=("stunned",)) for name in _USES),
    *_TRIGGERS,
    *_CONDITIONS,
    *_FIGURES,
    *_REROLLS,
    *_WAIVERS,
    *_STATES,
    *map(_action, VERBS),
    *(_ban(verb) for verb in VERBS if verb != "wait"),
    words.Ban("riposte", during=_DEFENDING, worth=-0.15),
    words.Number("wounds", of=lambda _, fighter: fighter.wounds),
    words.Number("life", of=lambda _, fighter: fighter.life - fighter.wounds),
    words.Number("round", of=lambda state, _: state.round),
    words.Counter("command", of=_command, added=_command_added, worth=0.35),
    words.Counter("fury", worth=0.5),
    words.Test("nerve", steps=lambda _, id, sequel: (NerveTest(id, sequel),), chance=chance_to_pass),
    words.Effect("summon", steps=summoning, alone=True, worth=_worth_of_summoning),
    durations=("attack", "activation"),
    sight=True,
    timing_rule=rules.TIMING,
)
