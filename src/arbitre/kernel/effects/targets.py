"""The pieces that a clause may act on, and those that it does."""

from collections.abc import Iterator

from msgspec.structs import replace

from arbitre.kernel import rules
from arbitre.kernel.commands.verbs import Command, Pass, Pick
from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.rolled_amounts import rolled_amount
from arbitre.kernel.engine.requests import Choice
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.steps import Asking
from arbitre.kernel.model.table import Which


def chooser(state: AnyState, held: Held) -> str:
    """The side that makes a clause's choices."""
    side = state.setup.clauses.sides[held.owner]
    return state.opponent(side) if held.clause.by else side


class Aim:
    """One clause's search for targets. A branch that names none has those that it `inherits`."""

    def __init__(
        self, state: AnyState, held: Held, context: Context, inherits: tuple[str, ...] | None = None
    ) -> None:
        self.state, self.clause, self.owner, self.context = state, held.clause, held.owner, context
        self.held, self.inherits, self.chooser = held, inherits, chooser(state, held)
        self.side = state.setup.clauses.sides[held.owner]
        self.bearer = context.bearer(state, held.owner)
        self._around = context.party(held.clause.around)

    @property
    def needs_a_target(self) -> bool:
        """Whether it does nothing, and leads to nothing, without one."""
        return self.state.setup.clauses.vocabulary.needs_a_target(self.clause) and not self.on_its_side

    @property
    def on_its_side(self) -> bool:
        """Whether it is a side's clause that concerns no piece, and still has something to do."""
        clause = self.clause
        on_a_piece = self.bearer or self.context.other or self.inherits or clause.target not in (None, "self")
        return not on_a_piece and bool(clause.gain or clause.then or clause.choose)

    def suits(self, piece: Piece, ask: bool = False) -> bool:
        """Whether it is of the right kind, wherever it stands."""
        clause, bearer = self.clause, self.bearer.id if self.bearer else None
        if clause.aims_at_others and (
            not self.state.setup.clauses.related(clause.target, bearer, piece.id, self.side)
            or (clause.around and piece.id == self._around)
        ):
            return False
        may_target = self.state.setup.ruleset.effects.may_target
        if may_target and not may_target(self.state, self.held, piece.id):
            return False
        for name in clause.do:
            effect = self.state.setup.clauses.vocabulary.effects.get(name)
            if effect and effect.suits and not effect.suits(self.state, self.bearer, piece, self.context):
                return False
            if effect and effect.possible and not effect.possible(self.state, clause.do, piece, self.context):
                return False
        wanted = clause.required_of_target
        return not wanted or replace(self.context.seen(self.state, self.held, piece, ask), situation=()).meet(
            wanted
        )

    def possible(self) -> Iterator[str]:
        """The pieces that it may act on, taking the players at their word. It never asks."""
        if not self.clause.aims_at_others:
            yield from self._implied(ask=False)
            return
        source, questions = self._reach()
        might = self.state.table.might
        for id in self._suitable(ask=False) if questions is not None else ():
            place = self.state.place_of(id)
            if not questions or place == source or all(might(question, place) for question in questions):
                yield id

    def settled(self, named: str | None = None) -> tuple[str, ...]:
        """With no choice to make: all that it reaches, else the piece named, or the one implied."""
        if self.clause.reaches_all:
            return self._reached()
        if named:
            return () if self.state.pieces[named].removed else (named,)
        return self._implied(ask=True)

    def chosen(self, named: str | None) -> Asking[tuple[str, ...]]:
        """As `settled`, but the player picks any targets beyond the one that was named."""
        clause = self.clause
        if isinstance(clause.aura, str):
            inches = yield from rolled_amount(
                self.context.seen(self.state, self.held, self.bearer), clause.aura
            )
            self.clause = replace(clause, aura=inches)
        if not clause.names_a_target:
            return self.settled(named)
        chosen = self.settled(named) if named else ()
        while len(chosen) < (clause.targets or 1) and (chosen or not named):
            among: list[Command] = [Pick(id) for id in self._reached() if id not in chosen]
            if not among:
                break
            among += [Pass()] if chosen else []
            pick = yield from TargetChoice(self, among)
            if not isinstance(pick, Pick):
                break
            chosen += (pick.piece,)
        return chosen

    def _implied(self, ask: bool) -> tuple[str, ...]:
        bearer = self.bearer.id if self.bearer else None
        ids = {
            None: (self.context.other or bearer,) if self.inherits is None else self.inherits,
            "self": (bearer,),
            "host": (bearer and self.state.place_of(bearer),),
            "subject": (self.context.piece,),
            "other": (self.context.other,),
            "picked": (self.context.picked,),
        }.get(self.clause.target, ())
        pieces = [self.state.pieces[id] for id in ids if id]
        return tuple([piece.id for piece in pieces if not piece.removed and self.suits(piece, ask)])

    def _suitable(self, ask: bool) -> Iterator[str]:
        """A piece that is inside another is reached only by a clause that describes its targets."""
        state, described = self.state, self.clause.required_of_target
        conditions = state.setup.clauses.vocabulary.conditions
        off_table = (
            any(word.off_table for name, word in conditions.items() if name in described)
            if described
            else False
        )
        return (
            piece.id
            for piece in state.pieces.values()
            if (
                piece.targetable
                or (off_table and piece.present)
                or (described and piece.present and state.pieces[state.place_of(piece.id)].targetable)
            )
            and self.suits(piece, ask)
        )

    def _reached(self) -> tuple[str, ...]:
        """As `possible`, but it may ask the table."""
        source, questions = self._reach()
        if questions is None:
            return ()
        places = {id: self.state.place_of(id) for id in self._suitable(ask=True)}
        if not questions:
            return tuple(places)
        near = tuple([place for place in dict.fromkeys(places.values()) if place != source])
        for question in questions:
            near = self.state.table.which(question, near)
        return tuple([id for place in (source, *near) for id in places if places[id] == place])

    def _reach(self) -> tuple[str, tuple[Which, ...] | None]:
        """Where it is measured from, and what the table must say of a target: None, if from nowhere."""
        state, clause = self.state, self.clause
        origin = state.pieces.get(self._around or "") if clause.around else self.bearer
        source = state.place_of(origin.id) if origin else ""
        # Until its die is rolled, an aura may reach anything.
        questions = () if isinstance(clause.aura, str) else state.reach(source, clause)
        if questions and not (origin and origin.present and state.pieces[source].targetable):
            return source, None
        return source, questions


class TargetChoice(Choice[Command]):
    def __init__(self, aim: Aim, among: list[Command]) -> None:
        super().__init__(aim.state, aim.chooser, among, kind="pick", rule=rules.ABILITY)
        self.held, self.context = aim.held, aim.context

    def prompt(self) -> Message:
        return Message("ask-pick", {"side": self.seat, "ability": self.held.ability.id})
