"""The words that this game's abilities may use."""

from collections.abc import Callable

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.profile import Profile
from arbitre.games.hell_dorado.rules.actions import TABLE
from arbitre.games.hell_dorado.rules.summoning import summoning
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Unsound
from arbitre.kit.abilities import Ability, Vocabulary, words

# Each tuple is the passing conditions that hold together of a fighter, at one kind of moment.
_MOVING = [(), ("assault",), ("charge",)]
_IN_MELEE = [
    ("in-melee", "defending"),
    ("in-melee", "attacking"),
    ("in-melee", "attacking", "assault"),
    ("in-melee", "attacking", "charge"),
]
_SHOOTING = [("shot", "attacking", "static"), ("shot", "attacking", "mobile")]
_STRIKING = [*_IN_MELEE, *_SHOOTING]
_STRUCK = [*_IN_MELEE, ("shot", "defending")]


def _printed(name: str) -> Callable[[Skirmish, Fighter], float]:
    return lambda _, fighter: getattr(fighter.figures, name)


def _power_of_kind(use: str) -> words.Need:
    return words.Need(f'use = "{use}"', lambda profile: any(it.use == use for it in profile.abilities))


def _weapon(field: str) -> words.Need:
    def carried(profile: Profile) -> object:
        return getattr(profile, field) or getattr(profile.wounded, field, None)

    return words.Need(field, carried)


def _command(state: Skirmish, owner: str) -> int:
    return state.sides[state.setup.clauses.sides[owner]].command


def _command_added(state: Skirmish, owner: str, more: int) -> Skirmish:
    return state.paid(state.setup.clauses.sides[owner], -more)


_NO_LEMURE = words.Need("lemure = false", lambda profile: not profile.lemure)
_NEEDS = {
    **{action.verb: _NO_LEMURE for action in TABLE if action.movement == "double"},
    "melee": _weapon("damage"),
    "aim": _weapon("ranged"),
    "concentrate": _power_of_kind("active"),
    "focus": _power_of_kind("exhausting"),
}
_VERBS = tuple(dict.fromkeys(action.verb for action in TABLE))
_USES = ("free", "passive", "active", "exhausting")


class _Vocabulary(Vocabulary):
    def check(self, ability: Ability) -> None:
        for clause in ability.roots:
            if clause.when != "resolution":
                continue
            if clause.gain:
                raise Unsound(("gain",), "gain-too-late")
            # Being stunned still counts, since objectives are scored before it wears off.
            if clause.state not in (None, "stunned") and (clause.rounds or 1) < 2:
                raise Unsound((), "ends-at-once")


VOCABULARY = _Vocabulary(
    *(words.Use(name, barred_by=("stunned",)) for name in _USES),
    words.Trigger("upkeep", other=False, rules_out=("free_action",)),
    words.Trigger("resolution", other=False, rules_out=("free_action",), ends_round=True),
    words.Trigger("activation", other=False),
    words.Trigger("wounds", during=_STRIKING),
    words.Trigger("wounded", during=_STRUCK),
    words.Trigger("kills", during=_STRIKING, other=False),
    words.Condition("attacking", opposite="defending"),
    *map(words.Condition, ("defending", "in-melee", "shot", "assault", "charge", "static", "mobile")),
    words.Condition("engaged", holds=lambda it: it.state.engaged(it.piece)),
    words.Condition("half-life", holds=lambda it: it.piece.half_dead),
    words.Figure("move", printed=_printed("move"), during=_MOVING),
    words.Figure("combat", printed=_printed("combat"), during=_IN_MELEE),
    words.Figure("shooting", printed=_printed("shooting"), during=_SHOOTING),
    words.Figure("defence", printed=_printed("defence"), during=_STRUCK),
    words.Figure("protection", printed=_printed("protection"), during=_STRUCK),
    words.Figure("damage", during=_STRIKING),
    words.Figure("range", printed=lambda _, fighter: fighter.printed_range, during=_SHOOTING),
    words.Figure("rerolls", during=_STRIKING),
    *map(words.State, ("stunned", "immobilised", "burning", "regenerating")),
    *(words.Action(verb, needs=_NEEDS.get(verb)) for verb in _VERBS),
    words.Counter("command", of=_command, added=_command_added),
    words.Effect("summon", steps=summoning, only_at=_USES, alone=True),
    timing_rule=rules.TIMING,
)
