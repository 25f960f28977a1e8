"""What every game needs: its ruleset, position, steps, commands, decisions, dice and table.

With its modules, this is all that a game may import. Every name in them is promised for good.
"""

from arbitre.formats.saves.stored_save import StoredSave
from arbitre.kernel.commands.notation import expect_word, find_word
from arbitre.kernel.commands.verbs import (
    Activate,
    Command,
    End,
    Facing,
    Integer,
    OptionalPiece,
    Pass,
    Path,
    PieceId,
    SideId,
    Slot,
    Word,
    write_number,
    write_point,
)
from arbitre.kernel.effects.durations import round_ended
from arbitre.kernel.effects.occasions import triggered
from arbitre.kernel.effects.standing import modifier
from arbitre.kernel.effects.wounds import wounded
from arbitre.kernel.engine.dice import Chance, Faces, Pool, Roll, Sum
from arbitre.kernel.engine.requests import Choice, Request, Window
from arbitre.kernel.engine.victory import (
    game_won,
    last_side_wins,
    leader,
    most_destroyed_wins,
    most_points_wins,
    sides_left,
)
from arbitre.kernel.errors import Refused, Unsound
from arbitre.kernel.grammar.values import Count, FileSection, Id, Length, Positive
from arbitre.kernel.grammar.vocabulary import Vocabulary
from arbitre.kernel.language.narrator import Message, Text, translated
from arbitre.kernel.language.spellings import fold
from arbitre.kernel.model.events import Event, say
from arbitre.kernel.model.looks import Chart, Gauge, Hand, Look, ObjectiveLook, Silhouette, Threat, TrayCell
from arbitre.kernel.model.pieces import Piece, Side, Status
from arbitre.kernel.model.pointing import Reach, Sketch
from arbitre.kernel.model.ruleset import Setup, TableKind
from arbitre.kernel.model.ruleset_parts import (
    Advice,
    Candidate,
    Display,
    Effects,
    Migration,
    Odds,
    Validation,
    Victory,
)
from arbitre.kernel.model.scenario import (
    AnyScenario,
    Edition,
    Force,
    Objective,
    Options,
    Point,
    Profile,
    Scenario,
    Terrain,
)
from arbitre.kernel.model.state import State
from arbitre.kernel.model.steps import Asking, Outcome, Rule, Step, Steps
from arbitre.kernel.model.table import Question, Shape, Table, Which, Within
from arbitre.kit._first_release import Ruleset
from arbitre.table.base import Touching
from arbitre.table.deployment import DEPLOYMENT_COMMANDS, Arrive
from arbitre.table.discs.tables import DeclaredDiscs, Discs, MeasuredDiscs, Move
from arbitre.table.edge_deployment import deployed_at_edge
from arbitre.table.geometry import Limits, Obstruction, within
from arbitre.table.measured import refusal
from arbitre.table.nearby_deployment import DeployNear
from arbitre.table.questions import InCover, NearObjective, Sees
from arbitre.table.starting_places import check_layout, face_to_face

__all__ = [
    "DEPLOYMENT_COMMANDS", "Activate", "Advice", "AnyScenario", "Arrive", "Asking", "Candidate", "Chance",
    "Chart", "Choice", "Command", "Count", "DeclaredDiscs", "DeployNear", "Discs", "Display", "Edition",
    "Effects", "End", "Event", "Faces", "Facing", "FileSection", "Force", "Gauge", "Hand", "Id", "InCover",
    "Integer", "Length", "Limits", "Look", "MeasuredDiscs", "Message", "Migration", "Move", "NearObjective",
    "Objective", "ObjectiveLook", "Obstruction", "Odds", "OptionalPiece", "Options", "Outcome", "Pass",
    "Path", "Piece", "PieceId", "Point", "Pool", "Positive", "Profile", "Question", "Reach", "Refused",
    "Request", "Roll", "Rule", "Ruleset", "Scenario", "Sees", "Setup", "Shape", "Side", "SideId",
    "Silhouette", "Sketch", "Slot", "State", "Status", "Step", "Steps", "StoredSave", "Sum", "Table",
    "TableKind", "Terrain", "Text", "Threat", "Touching", "TrayCell", "Unsound", "Validation", "Victory",
    "Vocabulary", "Which", "Window", "Within", "Word", "check_layout", "deployed_at_edge", "expect_word",
    "face_to_face", "find_word", "fold", "game_won", "last_side_wins", "leader", "modifier",
    "most_destroyed_wins", "most_points_wins", "refusal", "round_ended", "say", "sides_left", "translated",
    "triggered", "within", "wounded", "write_number", "write_point",
]  # fmt: skip
