"""All that a game from outside Arbitre may rely on. `docs/adding-a-game.md` tells how to use it."""

from arbitre.formats.saves.stored_save import StoredSave
from arbitre.kernel.commands.verbs import Command, Facing, Integer, Pass, Path, PieceId, Word
from arbitre.kernel.effects import modifier, round_ended, triggered, wounded
from arbitre.kernel.engine.dice import Faces, Pool, Sum
from arbitre.kernel.engine.requests import Choice, Request
from arbitre.kernel.engine.steps import Outcome, Rule, Step
from arbitre.kernel.engine.victory import game_won, leader, sides_left
from arbitre.kernel.errors import Refused, Unsound
from arbitre.kernel.model.abilities import Count, Length, Positive, Vocabulary
from arbitre.kernel.model.events import say
from arbitre.kernel.model.pointing import Reach, Sketch
from arbitre.kernel.model.scenario import AnyScenario, Options, Point, Profile
from arbitre.kernel.model.setup import Setup
from arbitre.kernel.model.state import Piece, Side, State
from arbitre.kernel.model.table import Shape, Table, Within
from arbitre.kernel.ruleset import Candidate, Gauge, Look, Migration, Ruleset, TableKind
from arbitre.table.deployment import DEPLOYMENT_COMMANDS, Arrive
from arbitre.table.discs.tables import DeclaredDiscs, Discs, MeasuredDiscs, Move
from arbitre.table.geometry import Limits, Obstruction
from arbitre.table.measured import refusal
from arbitre.table.questions import InCover, NearObjective, Touching
from arbitre.table.starting_places import check_layout

__all__ = [
    "DEPLOYMENT_COMMANDS", "AnyScenario", "Arrive", "Candidate", "Choice", "Command", "Count",
    "DeclaredDiscs", "Discs", "Faces", "Facing", "Gauge", "InCover", "Integer", "Length", "Limits", "Look",
    "MeasuredDiscs", "Migration", "Move", "NearObjective", "Obstruction", "Options", "Outcome", "Pass",
    "Path", "Piece", "PieceId", "Point", "Pool", "Positive", "Profile", "Reach", "Refused", "Request", "Rule",
    "Ruleset", "Setup", "Shape", "Side", "Sketch", "State", "Step", "StoredSave", "Sum", "Table", "TableKind",
    "Touching", "Unsound", "Vocabulary", "Within", "Word", "check_layout", "game_won", "leader", "modifier",
    "refusal", "round_ended", "say", "sides_left", "triggered", "wounded",
]  # fmt: skip
