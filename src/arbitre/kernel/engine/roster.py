"""Overrides that change who is in the game: a game master's, above all."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from arbitre.kernel import limits, rules
from arbitre.kernel.commands.notation import expect_word
from arbitre.kernel.commands.verbs import PieceId, SideId, Word
from arbitre.kernel.engine.overrides import Override
from arbitre.kernel.errors import InvalidFile, Refused
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.ruleset import Setup
from arbitre.kernel.model.scenario import Entry, Profile
from arbitre.kernel.model.state import StateT
from arbitre.kernel.model.steps import Outcome


class Addition(Struct, frozen=True, forbid_unknown_fields=True):
    """A piece that an override added. A save keeps these apart from the scenario as it began."""

    side: str
    id: str
    profile: Any


class RemovePiece(Override, frozen=True):
    verb = "override remove"
    piece: PieceId

    def apply(self, state: StateT) -> Outcome[StateT]:
        if state.pieces[self.piece].removed:
            raise Refused(rules.OVERRIDE, "removed-already", piece=self.piece)
        state = state.without(self.piece)
        return state, state.setup.ruleset.effects.after_wounds(state)


class AddPiece(Override, frozen=True):
    """`profile` is a TOML inline table, or the id of a piece to copy."""

    verb = "override add"
    side: SideId
    id: Word
    profile: Word

    def apply(self, state: StateT) -> Outcome[StateT]:
        try:
            setup = with_additions(state.setup, [Addition(self.side, self.id, self._profile(state))])
        except InvalidFile as error:
            place = error.place if error.place.startswith("profile.") else None
            why = Message(error.key, error.details)
            raise Refused(rules.OVERRIDE, "cannot-add", place=place, why=why) from error
        ruleset = setup.ruleset
        pieces = {**ruleset.first_state(setup, state.table).pieces, **state.pieces}
        piece = pieces[setup.added[-1]]
        # One that takes up room waits for `override place`.
        pieces[piece.id] = replace(piece, present=ruleset.shape(piece).kind == "none")
        # A table may hold what the scenario says of each piece, such as its side.
        table = ruleset.table(setup.scenario, "measured" if state.table.measured else "declared")
        return replace(state, setup=setup, pieces=pieces, table=table.restored(state.table.to_data())), ()

    def _profile(self, state: StateT) -> Any:
        if self.profile.startswith("{"):
            return self.profile
        model = expect_word(self.profile, state.pieces, state, rules.OVERRIDE)
        return state.setup.entries[model].profile


ROSTER_COMMANDS = (RemovePiece, AddPiece)


def with_additions(setup: Setup, additions: Sequence[Addition]) -> Setup:
    """As `with_pieces`, for pieces that a user has written. Raises `InvalidFile` for an unsound one."""
    read_piece = setup.read_piece
    assert read_piece, "this setup was not read from a scenario or a save"
    for addition in additions:
        id, profile = read_piece(setup.ruleset, addition.id, addition.profile)
        if id.casefold() in map(str.casefold, (*setup.forces, *setup.entries)):
            raise InvalidFile("", "id", "duplicate-id", id=id)
        if len(setup.entries) >= limits.PIECES:
            raise InvalidFile("", "", "too-many-pieces", limit=limits.PIECES)
        setup = with_pieces(setup, [Addition(addition.side, id, profile)])
    return setup


def with_pieces(setup: Setup, additions: Sequence[Addition]) -> Setup:
    """A setup with more pieces, each at the end of its side."""
    if not additions:
        return setup
    forces = dict(setup.forces)
    for addition in additions:
        # No round brings it on by itself.
        entry: Entry[Profile] = Entry(id=addition.id, profile=addition.profile, arrives="summoned")
        force = forces[addition.side]
        forces[force.id] = replace(force, pieces=(*force.pieces, entry))
    added = (*setup.added, *(addition.id for addition in additions))
    return setup.with_scenario(replace(setup.scenario, sides=tuple(forces.values())), added)
