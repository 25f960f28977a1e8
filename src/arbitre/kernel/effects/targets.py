"""The pieces that a clause may act on, and those that it does."""

from collections.abc import Iterable, Iterator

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
        self.state, self.held, self.context = state, held, context
        self.clause, self.inherits = held.clause, inherits
        self.side = state.setup.clauses.sides[held.owner]
        self.bearer = context.bearer(state, held.owner)
        self._around = context.party(held.clause.around) if held.clause.around else None

    @property
    def needs_a_target(self) -> bool:
        """Whether it does nothing, and leads to nothing, without one."""
        return self.held.traits.needs_a_target and not self.on_its_side

    @property
    def on_its_side(self) -> bool:
        """Whether it is a side's clause that concerns no piece, and still has something to do."""
        clause = self.clause
        on_a_piece = self.bearer or self.context.other or self.inherits or clause.target not in (None, "self")
        return not on_a_piece and bool(clause.gain or clause.then or clause.choose)

    def suits(self, piece: Piece, ask: bool = False) -> bool:
        """Whether it is of the right kind, wherever it stands."""
        among_them = not self.clause.aims_at_others or piece.id in self._kin()
        return among_them and self._qualifies(piece, ask)

    def _kin(self) -> frozenset[str]:
        """The pieces of the sides that it aims at, but the one that it is measured `around`."""
        kin = self.state.setup.clauses.kin_of(
            self.clause.target, self.bearer.id if self.bearer else None, self.side
        )
        return kin - {self._around} if self._around else kin

    def _qualifies(self, piece: Piece, ask: bool) -> bool:
        clause = self.clause
        may_target = self.state.setup.ruleset.effects.may_target
        if may_target and not may_target(self.state, self.held, piece.id):
            return False
        for name in clause.do:
            effect = self.state.setup.clauses.vocabulary.effects.get(name)
            if effect and effect.suits and not effect.suits(self.state, self.bearer, piece, self.context):
                return False
            if effect and effect.possible and not effect.possible(self.state, clause.do, piece, self.context):
                return False
        if not (wanted := clause.required_of_target):
            return True
        return replace(self.context.seen(self.state, self.held, piece, ask), situation=()).meet(wanted)

    def possible(self) -> Iterable[str]:
        """The pieces that it may act on, taking the players at their word. It never asks."""
        if not self.clause.aims_at_others:
            return self._implied(ask=False)
        source, questions = self._reach()
        if questions is None:
            return ()
        suitable = self._suitable(ask=False)
        return self._maybe_in_reach(suitable, source, questions) if questions else suitable

    def _maybe_in_reach(self, ids: Iterable[str], source: str, questions: tuple[Which, ...]) -> Iterator[str]:
        might = self.state.table.might
        for id in ids:
            place = self.state.place_of(id)
            for question in questions if place != source else ():
                if not might(question, place):
                    break
            else:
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
        ids: tuple[str, ...] = ()
        for id in self._parties():
            if id and not (piece := self.state.pieces[id]).removed and self._qualifies(piece, ask):
                ids += (id,)
        return ids

    def _parties(self) -> tuple[str | None, ...]:
        """Those that its `target` stands for."""
        bearer, context = self.bearer.id if self.bearer else None, self.context
        match self.clause.target:
            case None:
                return (context.other or bearer,) if self.inherits is None else self.inherits
            case "self":
                return (bearer,)
            case "host":
                return (bearer and self.state.place_of(bearer),)
            case party:
                return (context.party(party),)

    def _suitable(self, ask: bool) -> Iterator[str]:
        kin = self._kin() if self.clause.aims_at_others else self.state.pieces
        for piece in self.state.pieces.values():
            if (
                piece.id in kin
                and (piece.targetable or self._is_sought(piece))
                and self._qualifies(piece, ask)
            ):
                yield piece.id

    def _is_sought(self, piece: Piece) -> bool:
        """One that is inside another, or off the table, is reached only by a clause that describes it."""
        state, described = self.state, self.clause.required_of_target
        if not (described and piece.present):
            return False
        conditions = state.setup.clauses.vocabulary.conditions
        return state.pieces[state.place_of(piece.id)].targetable or any(
            conditions[it].off_table for it in described if isinstance(it, str) and it in conditions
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
        super().__init__(aim.state, chooser(aim.state, aim.held), among, kind="pick", rule=rules.ABILITY)
        self.held, self.context = aim.held, aim.context

    def prompt(self) -> Message:
        return Message("ask-pick", {"side": self.seat, "ability": self.held.ability.id})
