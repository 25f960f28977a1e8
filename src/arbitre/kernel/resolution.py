"""An extended ability or a card takes effect: its die, its targets, then its effects on each."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from arbitre.kernel import rules
from arbitre.kernel.cards import DrawCards
from arbitre.kernel.commands import Command, Pass, PieceId
from arbitre.kernel.dice import Pool, Sum
from arbitre.kernel.effects import Affect, names_a_target, reminder, spent
from arbitre.kernel.events import say
from arbitre.kernel.extended import DICE, ExtendedAbility
from arbitre.kernel.modifiers import modifiers
from arbitre.kernel.requests import Choice
from arbitre.kernel.state import AnyState, Piece, StateT, Status
from arbitre.kernel.steps import Asking, Outcome, Rule, Step, Steps
from arbitre.kernel.table import Which, Within


class Pick(Command, frozen=True):
    verb = "pick"
    aliases = ("désigner",)
    rule = rules.ABILITY
    piece: PieceId


class Context(Struct, frozen=True, omit_defaults=True):
    """To whom something has happened: a side, or one of its pieces. `other` is the other party."""

    side: str
    piece: str | None = None
    other: str | None = None
    situation: tuple[str, ...] = ()
    tallies: tuple[tuple[str, int], ...] = ()

    def bearer(self, state: AnyState, owner: str) -> Piece | None:
        """The piece that an ability is “on”: its owner or, for a card, the piece concerned, if any."""
        piece: Piece | None = state.pieces.get(owner) or state.pieces.get(self.piece or "")
        return piece


def _eligible(
    state: AnyState, owner: str, ability: ExtendedAbility, context: Context
) -> tuple[Iterable[str], str, tuple[Which, ...]]:
    """The pieces of the right kind, the piece that is measured from, and what the table must say."""
    bearer = context.bearer(state, owner)
    own = bearer.id if bearer else ""
    source = (context.other or "") if ability.around else own
    questions = ability.reach(source) if ability.aura is None else (Within(source, ability.aura),)
    if questions and not (source and state.pieces[source].targetable):
        return [], source, ()
    friendly = ability.target != "enemy"
    kind = (
        piece.id
        for piece in state.pieces.values()
        if (piece.side == context.side) == friendly
        and piece.targetable
        and not (ability.target == "ally" and piece.id == own)
        and not (ability.around and piece.id == source)
        and (not ability.target_if or all(state.meets(piece, word) for word in ability.target_if))
        and (not ability.target_has or ability.target_has in state.setup.abilities[piece.id])
    )
    return kind, source, questions


def within_reach(state: AnyState, owner: str, ability: ExtendedAbility, context: Context) -> Iterator[str]:
    """The pieces that it may target, taking the players at their word. It never asks."""
    kind, source, questions = _eligible(state, owner, ability, context)
    for id in kind:
        if not questions or id == source or all(state.table.might(question, id) for question in questions):
            yield id


def _reached(state: AnyState, owner: str, ability: ExtendedAbility, context: Context) -> list[str]:
    eligible, source, questions = _eligible(state, owner, ability, context)
    kind = list(eligible)
    for question in questions:
        near = state.table.which(question, [id for id in kind if id != source])
        kind = [id for id in kind if id == source or id in near]
    return kind


class Resolve(Step, frozen=True):
    """`owner` is a piece, or the side that played the card. `target` is one that the player has named."""

    owner: str
    ability: str
    context: Context
    target: str | None = None

    def run(self, state: StateT) -> Rule[StateT]:
        ability: Any = state.setup.abilities[self.owner][self.ability]
        side, piece = self.context.side, state.pieces.get(self.owner)
        targets = yield from self._targets(state, ability)
        if not (targets or ability.draw or ability.instead or not ability.effects):
            return state, ()
        if piece:
            event = say(rules.ABILITY, "ability-triggered", piece=piece.id, ability=ability.id)
            yield event.using(piece.id, ability.id)
        lucky = not ability.chance or (
            yield from Pool(state, side, "ability", 1, ability.chance, rule=rules.ABILITY)
        )
        if piece and ability.limited:
            state = spent(state, piece, ability)
        if not lucky:
            return state, ()
        yield from reminder(ability)
        steps: Steps = tuple(Apply(self.owner, ability.id, id, self.context) for id in targets)
        if ability.draw:
            steps += (DrawCards(side, ability.draw, rules.CARDS),)
        return state, (*steps, Replace(ability.when)) if ability.instead else steps

    def _targets(self, state: AnyState, ability: ExtendedAbility) -> Asking[list[str]]:
        context = self.context
        if ability.aura is not None:
            return _reached(state, self.owner, ability, context)
        if not names_a_target(ability):
            other = None if ability.target == "self" else context.other
            piece = state.pieces[other] if other else context.bearer(state, self.owner)
            return [piece.id] if piece and piece.present else []
        chosen = [self.target] if self.target else []
        while len(chosen) < (ability.targets or 1):
            among: list[Command] = [
                Pick(id) for id in _reached(state, self.owner, ability, context) if id not in chosen
            ]
            if not among:
                break
            among += [Pass()] if chosen else []
            pick = yield from Choice(state, context.side, among, kind="pick", rule=rules.ABILITY)
            if not isinstance(pick, Pick):
                break
            chosen.append(pick.piece)
        return chosen


class Apply(Affect, frozen=True):
    """One ability's effects on one piece, once its amounts are counted or rolled."""

    context: Context

    def run(self, state: StateT) -> Rule[StateT]:
        ability: Any = state.setup.abilities[self.owner][self.ability]
        target = state.pieces[self.target]
        if not target.present:
            return state, ()
        changes: dict[str, Any] = {"modify": {}}
        if ability.state and modifiers(state, target, (f"no {ability.state}",)).forbids(ability.state):
            yield say(rules.ABILITY, "immune", piece=target.id, state=ability.state)
            changes["state"] = None
        if ability.amounts and (ability.times or ability.plus):
            times = (yield from self._number(state, ability, ability.times)) if ability.times else 1
            plus = (yield from self._number(state, ability, ability.plus)) if ability.plus else 0
            changes |= {name: getattr(ability, name) * times + plus for name in ability.amounts}
        if ability.modifiers:
            yield say(rules.ABILITY, "effect-given", piece=target.id, ability=ability.id)
            for figure, amount in ability.modify.items():
                yield say(rules.ABILITY, "effect-figure", piece=target.id, figure=figure, by=amount)
            status = Status(ability.id, ability.rounds or 0, ability.modifiers, self.owner)
            state = state.with_piece(target.given(status))
        return (yield from self._applied(state, replace(ability, **changes)))

    def _number(self, state: AnyState, ability: ExtendedAbility, word: str) -> Asking[int]:
        if word in DICE:
            return (
                yield from Sum(state, self.context.side, "ability", 1, rule=rules.ABILITY, sides=DICE[word])
            )
        tallies = dict(self.context.tallies)
        return tallies[word] if word in tallies else ability.count(word, state.pieces[self.target])


class Replace(Step, frozen=True):
    when: str

    def run(self, state: StateT) -> Outcome[StateT]:
        return replace(state, replaced=(*state.replaced, self.when)), ()


def unless_replaced(state: StateT, *triggers: str) -> tuple[StateT, bool]:
    """For the step that follows replaceable occasions: the state to go on with, and whether it goes ahead."""
    if not any(when in triggers for when in state.replaced):
        return state, True
    return replace(state, replaced=tuple(when for when in state.replaced if when not in triggers)), False
