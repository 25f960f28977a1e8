"""The optional parts of a ruleset. Each is a few of the game's functions, and has a default for them all."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Generic, TypeVar

from msgspec import Struct

from arbitre.kernel import rules
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.errors import Refused
from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.looks import Gauge, Look, ObjectiveLook, Threat
from arbitre.kernel.model.pieces import Piece, PieceT
from arbitre.kernel.model.scenario import Force, Options, Profile, Scenario
from arbitre.kernel.model.steps import Outcome, Rule, Steps

# A state holds its ruleset, and a request its state, so neither class can be named here.
StateT = TypeVar("StateT")
RequestT = TypeVar("RequestT")
ProfileT = TypeVar("ProfileT", bound=Profile)
ForceT = TypeVar("ForceT", bound=Force[Profile])
OptionsT = TypeVar("OptionsT", bound=Options)
AbilityT = TypeVar("AbilityT", bound=Ability)


def _nothing(*_: object) -> tuple[()]:
    return ()


def _accept(*_: object) -> None:
    return None


class Validation(Struct, Generic[ProfileT, ForceT, OptionsT], frozen=True, kw_only=True):
    """What a game refuses in a file, beyond the types of its fields."""

    check_profile: Callable[[ProfileT], None] = _accept
    """`(profile)`: raise `Unsound` if its fields contradict each other."""
    check_scenario: Callable[[Any, Scenario[ForceT, OptionsT]], None] = _accept
    """`(ruleset, scenario)`: raise `Unsound` if it cannot be played. With a table, end on `check_layout`."""
    most_dice: Callable[[ProfileT, Mapping[str, int], OptionsT], int] = lambda *_: 0
    """`(profile, bonus, options)`: its largest roll. `bonus` is the most that abilities add to a figure."""


def _no_free_action(*_: object) -> Steps:
    raise Refused(rules.OVERRIDE, "no-free-actions")


class Effects(Struct, Generic[StateT, ProfileT, ForceT, AbilityT], frozen=True, kw_only=True):
    """What abilities and overrides need of a game's rules."""

    abilities: Callable[[ProfileT], tuple[Ability, ...]] = lambda profile: profile.abilities
    """`(profile)`: all its abilities, if there are more than those that it lists."""
    cards: Callable[[ForceT], tuple[Ability, ...]] = _nothing
    """`(force)`: the cards of a side's deck, each once."""
    harm: Callable[[StateT, str, int, str], Rule[StateT]] | None = None
    """`(state, piece, wounds, owner)`: deals an ability's `wounds` or `destroy`, in place of `wounded`."""
    after_wounds: Callable[[StateT], Steps] = _nothing
    """`(state)`: what follows when an ability or an override has changed wounds: a victory check, say."""
    free_action: Callable[[StateT, str, str | None], Steps] = _no_free_action
    """`(state, piece, action)`: the steps of an action out of turn: the one named, or any."""
    own_effects: Callable[[StateT, str, AbilityT, str], Steps] = _nothing
    """`(state, owner, ability, target)`: steps to add to any ability's. A `words.Effect` is simpler."""
    may_target: Callable[[StateT, Held, str], bool] | None = None
    """`(state, held, piece)`: whether a clause may take a piece for its target. It may not ask the table."""
    announce: Callable[[StateT, Held, tuple[str, ...], tuple[str, ...]], Steps] = _nothing
    """`(state, held, targets, parties)`: the occasions at which a clause may be cancelled, once it is paid
    for. `parties` are the pieces that an ability about to begin will act on without picking them."""
    counts_as_card: Callable[[StateT, Held], bool] = lambda *_: False
    """`(state, held)`: whether an optional clause is, like a card, its side's only one at a trigger."""
    corrections: Mapping[str, Callable[[StateT, str, int], Outcome[StateT]]] = {}
    """`(state, piece, amount)`: what `override effect` can do to a piece, by a word. The message
    `correction-WORD` names it, and `cue-WORD` lists the phrases of a reminder that call for it."""


class Victory(Struct, Generic[StateT], frozen=True, kw_only=True):
    """What players are shown of the way to win, and how a game is scored outside its own steps."""

    goal: Callable[[StateT], Message | None] = lambda _: None
    """`(state)`: how to win, in a sentence or two."""
    score: Callable[[Any, str], int] = lambda state, side: state.sides[side].points
    """`(state, side)`: the figure by which it is winning or losing. By default, its points."""
    final_scoring: Steps = ()
    """For players who agree to stop early. If these steps do not end the game, the most points win."""
    corrected: Callable[[StateT, StateT], StateT] = lambda _, after: after
    """`(before, after)` an override: `after`, with the points for losses brought into line."""


def _life_gauge(state: object, piece: Piece) -> Look:
    return Look(gauges=(Gauge("life", piece.life - piece.wounds, piece.life),))


class Display(Struct, Generic[StateT, PieceT], frozen=True, kw_only=True):
    """What the page and the terminal show of a game. No function may ask the table."""

    look: Callable[[StateT, PieceT], Look] = _life_gauge
    """`(state, piece)`: how to draw it and its card. By default, a gauge of its life."""
    objective: Callable[[StateT, int], ObjectiveLook] = lambda *_: ObjectiveLook()
    """`(state, number)`: who has one of the scenario's objectives, which are numbered from 1."""
    threat: Callable[[StateT, PieceT, PieceT], Threat] = lambda *_: Threat()
    """`(state, piece, target)`: from how far it could attack that enemy. By default, it is no threat."""
    public_facts: Callable[[StateT], Mapping[str, object]] = lambda _: {}
    """`(state)`: keys that the game adds to the view, which everyone sees."""
    figure_owners: Mapping[str, Mapping[str, str]] = {}
    """For a message about two pieces, when a game master hides one: whose each figure is.

    `{"contest": {"attack": "piece", "defence": "target"}}`. One that is not listed is hidden with either.
    A message that has lost a figure is said as `KEY-hidden`, if there is one, and else with a `?`.
    """


class Candidate(Struct, frozen=True):
    """A sensible command. A bot plays it up to the next roll or decision, and evaluates the position."""

    command: Command
    prospect: float = 0.0
    """What the rest of it should bring, in the units of `Advice.evaluate`."""
    like: Command | None = None
    """A legal command to play and evaluate in its place, such as `pass`, when only `prospect` differs."""
    tried: bool = True
    """False if `prospect` is all that it adds to the present position. A bot then spares itself the play."""


class Valuation(Struct, frozen=True, kw_only=True):
    """What bots need to weigh a game's abilities, besides the `worth` of its words."""

    piece: Callable[[Any, Any], float] = lambda *_: 1.0
    """`(state, piece)`: what it is worth unhurt, in the units of `Advice.evaluate`."""
    fights: Callable[[Any, Any], float] = lambda *_: 1.0
    """`(state, piece)`: from 0 to 1, how likely it is to attack or be attacked in the rest of this round."""
    kill_share: float = 0.0
    """The share of a piece's worth that it keeps until its last wound."""
    card: float = 0.0
    """What a card in hand is worth."""
    effects: Mapping[str, Callable[[Any, Any], float]] = {}
    """For the game's own effects that a `worth` cannot weigh: `(state, deed)`, with its usual amounts, gives
    what it brings to its owner's side."""
    steps: Mapping[type, Callable[[Any, Any, str], float]] = {}
    """For the steps that `instead` may prevent: `(state, step, side)` gives what one would bring a side."""
    outlook: Callable[[Any, Any, Any, Any], float] = lambda *_: 0.0
    """`(state, piece, status, context)`: what its fights should bring its side while that status would last.

    Bots read it with a lasting effect and without, so that they see what it adds to all the others.
    """
    foreseen: frozenset[str] = frozenset()
    """The topics that `outlook` reads, such as `reroll attack`. Their `worth` is then only a rough guide."""


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    """What a game's `weights.toml` holds."""

    clear_lead: float | None = None
    tactics: dict[str, float] = {}
    terms: dict[str, float] = {}


class Fitting(Struct, frozen=True):
    """What `arbitre fit` needs to try other weights."""

    weights: Weights
    terms: Callable[[Any, str], Mapping[str, float]]
    weighed: "Callable[[Weights], Advice[Any, Any]]"
    file: Path


def _lead_in_life(state: Any, side: str) -> float:
    pieces: Iterable[Piece] = state.pieces.values()
    return sum(
        (1 - piece.wounds / piece.life) * (1 if piece.side == side else -1)
        for piece in pieces
        if not piece.removed
    )


def _all_legal(request: Any) -> Iterable[Candidate]:
    return map(Candidate, request.legal())


class Advice(Struct, Generic[StateT, RequestT], frozen=True, kw_only=True):
    """What bots know of a game. None of its functions may ask the table."""

    evaluate: Callable[[StateT, str], float] = _lead_in_life
    """`(state, side)`: how good the position is for a side. By default, its lead in life left."""
    candidates: Callable[[RequestT], Iterable[Candidate]] = _all_legal
    """`(request)`: a few commands worth a thought. Illegal ones are skipped. By default, all legal ones."""
    clear_lead: float = 1.0
    """The lead, in the units of `evaluate`, with which a side wins about three games in four."""
    appraise: Callable[[StateT, str], float] | None = None
    """`(state, side)`: replaces `evaluate` for the search bot, which reads it above all as a round begins."""
    alternatives: Callable[[RequestT], Iterable[Candidate]] = _nothing
    """`(request)`: more commands than `candidates`, for the search bot, which has the time to try them."""
    decision_cost: float = 1.0
    """Roughly, the milliseconds that a decision takes in a playout. The search bot budgets by it."""
    valuation: Valuation | None = None
    """With it, bots answer the windows of triggers, `pick` and `choose` themselves."""
    fitting: Fitting | None = None


def _no_odds(*_: object) -> Outcome[Any]:
    raise Refused(rules.DICE, "no-odds")


class Odds(Struct, Generic[StateT], frozen=True, kw_only=True):
    """The attacks whose odds can be asked for outside a game."""

    attacks: tuple[str, ...] = ()
    """Their verbs."""
    staged_attack: Callable[[StateT, str, str, str | None], Outcome[StateT]] = _no_odds
    """`(state, attacker, target, action)`: a state and the steps of one whole attack, and nothing after.

    It is given the first state of a scenario with only those two pieces, and any that start in them, on a
    large, bare, declared table. It sets them front to front or at short range: see `face_to_face`. `action`
    is one of `attacks`, or None for a plain blow. It raises `Refused` if the piece cannot make that attack.
    """
    sequel: Callable[[StateT, Command], Steps] = _nothing
    """`(state, command)`: what a command that has just been played leads to later, such as the fight after a
    charge. The page counts it in the command's odds. It may not ask the table."""


class Migration(Struct, frozen=True, kw_only=True):
    """`change` is given a `StoredSave` of the version before `version`, and edits it."""

    version: int
    format: int
    """The version of the kernel's format that `change` was written for."""
    change: Callable[[Any], None]
