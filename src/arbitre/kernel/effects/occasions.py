"""Something happens, and the abilities that it triggers answer: those that must, then those that may."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from arbitre.kernel import limits, rules
from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.costs import can_pay, used_up
from arbitre.kernel.effects.delays import no_longer_awaited, watched
from arbitre.kernel.effects.reactions import OccasionWindow
from arbitre.kernel.effects.resolution import Branch, Invoke, Triggered, concerned
from arbitre.kernel.effects.standing import Situation
from arbitre.kernel.effects.usefulness import has_a_use
from arbitre.kernel.engine.cancelling import cancellations
from arbitre.kernel.grammar.abilities import CARDS
from arbitre.kernel.grammar.index import Held, Listeners
from arbitre.kernel.model.events import say
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.steps import Outcome, Rule, Step, Steps

_NOBODY = Listeners((), (), (), ())
_NO_CARDS = (f"no {CARDS}", 1)
_A_CARD = "*"
"""Marks a side as having had its card, at an earlier occasion of the same happening."""


def occasion(
    state: AnyState,
    when: str,
    piece: str,
    other: str | None = None,
    situation: Situation = (),
    **tallies: int,
) -> Steps:
    """The steps for something that has happened to a piece, if any ability or card might answer it."""
    if when not in state.setup.clauses.triggers:
        return ()
    return _occasions(state, when, state.pieces[piece].side, piece, other, situation, tallies)


def side_occasion(
    state: AnyState, when: str, side: str, other: str | None = None, situation: Situation = ()
) -> Steps:
    """As `occasion`, for something that happens to a whole side: any of its pieces may answer."""
    if when not in state.setup.clauses.triggers:
        return ()
    return _occasions(state, when, side, None, other, situation)


def _occasions(
    state: AnyState,
    when: str,
    side: str,
    piece: str | None = None,
    other: str | None = None,
    situation: Situation = (),
    tallies: Mapping[str, int] = {},
) -> tuple["Occasion", ...]:
    """The side concerned answers first."""
    if not (audience := state.setup.clauses.audience(when, side, state.with_guests(piece) if piece else ())):
        return ()
    context = Context(piece, other, tuple(situation), tuple(tallies.items()) if tallies else ())
    occasions: tuple[Occasion, ...] = ()
    for answering, listeners in audience.items():
        late = _too_late(state, listeners) if listeners.lent else ()
        occasions += (Occasion(when, answering, context, late, side),)
    return occasions


def _too_late(state: AnyState, listeners: Listeners) -> tuple[tuple[str, str], ...]:
    """An ability that is given in answer to something, as by attaching a card, comes too late for it."""
    late = [held for held in listeners.lent if _ungiven(state, held)]
    if not late:
        return ()
    # A formation and its heroes share a mark, and any of them may have the ability.
    due = {_mark(state, held) for held in listeners.all if held not in late}
    return tuple([mark for held in late if (mark := _mark(state, held)) not in due])


def as_one_trigger(*steps: Step) -> Steps:
    """Occasions that are one happening, as its two parties see it: a side has one card for them all."""
    occasions = [step for step in steps if isinstance(step, Occasion)]
    return (replace(occasions[0], then=tuple(occasions[1:])),) if len(occasions) > 1 else steps


def _ungiven(state: AnyState, held: Held) -> bool:
    statuses = state.pieces[held.owner].statuses
    given = statuses and any(key == held.given_as for status in statuses for key, _ in status.modify)
    # One that counts as a card would, if marked, keep its side from playing any.
    return not (given or state.setup.ruleset.effects.counts_as_card(state, held))


def triggered(
    state: AnyState,
    when: str,
    piece: str,
    other: str | None = None,
    situation: Situation = (),
    **tallies: int,
) -> Steps:
    """As `occasion`, but a piece's own compulsory abilities are judged now, and act even if it falls."""
    if when not in state.setup.clauses.triggers:
        return ()
    side = state.pieces[piece].side
    return _judged_now(state, when, _occasions(state, when, side, piece, other, situation, tallies))


def side_triggered(state: AnyState, when: str, side: str) -> Steps:
    """As `side_occasion`, but compulsory abilities are judged now: each is a `Triggered`, to put in order."""
    if when not in state.setup.clauses.triggers:
        return ()
    steps = _judged_now(state, when, _occasions(state, when, side))
    absent = {id for id, piece in state.pieces.items() if not piece.present}
    return tuple([step for step in steps if not (isinstance(step, Triggered) and step.owner in absent)])


def _judged_now(state: AnyState, when: str, occasions: Iterable["Occasion"]) -> Steps:
    steps: Steps = ()
    for it in occasions:
        listening = it.listening(state)
        own = [
            held
            for held in listening
            if not (held.clause.optional or held.clause.who or held.delayed or it.is_card(state, held))
        ]
        due = {_mark(state, held): held for held in reversed(own) if it.fits(state, held)}
        steps += tuple([it.answer(held) for held in own if due.get(_mark(state, held)) is held])
        if len(own) < len(listening):
            steps += (replace(it, answered=(*it.answered, *(_mark(state, held) for held in own))),)
    return steps


def faces_counted(state: AnyState, *occasions: tuple[str, str]) -> tuple[int, ...]:
    """For a `Handful` to watch: the faces counted as `ones` or `sixes` at these pieces' triggers."""
    numbers: set[str] = set()
    index = state.setup.clauses
    for id, when in occasions:
        if when in index.triggers:
            for listeners in index.audience(when, state.pieces[id].side, state.with_guests(id)).values():
                numbers.update(*[held.clause.numbers for held in _alert(state, listeners.all, id)])
    return tuple([face for face, word in ((1, "ones"), (6, "sixes")) if word in numbers]) if numbers else ()


def _alert(state: AnyState, listening: Iterable[Held], piece: str | None) -> list[Held]:
    return [held for held in listening if not held.delayed or watched(state, held, piece)]


def _mark(state: AnyState, held: Held) -> tuple[str, str]:
    """What has answered. A library's rule does so once for a piece and those inside it, unless it is paid."""
    clause = held.clause
    shared = held.ability.rule and clause.target in ("other", "host") and not (clause.who or clause.optional)
    owner = state.place_of(held.owner) if shared and held.owner in state.pieces else held.owner
    if clause.who and clause.target == "subject" and not (clause.optional or held.delayed):
        # It bears on the subject once, however many of the side's pieces have it.
        owner = state.setup.clauses.sides[owner]
    return owner, held.traits.label


class Occasion(Step, frozen=True, tag="arbitre.occasion"):
    """Compulsory abilities answer first, in their order. Then the side may use the others, and one card."""

    when: str
    side: str
    context: Context
    answered: tuple[tuple[str, str], ...] = ()
    subject_side: str | None = None
    """The side that it happened to, if that may not be the one that answers."""
    then: "tuple[Occasion, ...]" = ()
    """Those that follow, and are of the same happening."""
    if_card: Step | None = None
    """What follows if its side has had its card, for a happening that goes on after other steps."""

    def after_a_card(self) -> "Occasion":
        """The same, for a side that has had its card earlier in the happening."""
        return replace(self, answered=(*self.answered, (self.side, _A_CARD)))

    def run(self, state: StateT) -> Rule[StateT]:
        if (
            state.replaced
            and state.setup.clauses.vocabulary.triggers[self.when].cancels
            and cancellations(state)
        ):
            return state, ()
        offers: list[Held] = []
        listeners = self._listeners(state) if state.chain <= limits.CHAIN else _NOBODY
        for held in listeners.abilities:
            if held.delayed:
                if piece := self._awaiting(state, held):
                    return self._delayed(state, held, piece)
            elif self._ready(state, held) and self.fits(state, held):
                if not held.clause.optional:
                    return state, self._after(state, held, self.answer(held))
                barred = state.setup.ruleset.effects.counts_as_card(state, held) and self._had_its_card(state)
                if not barred and has_a_use(state, held, self.context):
                    offers.append(held)
        window = self._window(state, offers, listeners.cards) if offers or listeners.cards else None
        if window is None or (chosen := (yield from window)) is None:
            return state, self._following(state)
        held, target = chosen
        if not self.is_card(state, held):
            return state, self._after(state, held, self.answer(held, target))
        card = held.ability.id
        yield say(rules.CARDS, "card-played", side=self.side, card=card).using(self.side, card)
        played = Invoke(self.side, card, target, self.context, held.number)
        return state.with_card_moved(self.side, card, "hand", "discards"), self._after(state, held, played)

    def _following(self, state: AnyState) -> Steps:
        if not self.then:
            return (self.if_card,) if self.if_card and self._had_its_card(state) else ()
        spent = self._had_its_card(state)
        first, *others = [it.after_a_card() if spent and it.side == self.side else it for it in self.then]
        return (replace(first, then=tuple(others)),)

    def _awaiting(self, state: AnyState, held: Held) -> str | None:
        """A piece that awaits a `later` clause, and meets its conditions."""
        for piece in watched(state, held, self.context.piece):
            if replace(self, context=replace(self.context, piece=piece.id)).fits(state, held):
                return piece.id
        return None

    def _delayed(self, state: StateT, held: Held, piece: str) -> Outcome[StateT]:
        """It was set off when its ability was used, so it is a branch of that, and no new use."""
        context = replace(self.context, piece=piece)
        targets = (context.other or piece,)
        branch = Branch(held.owner, held.ability.id, held.number, targets, context)
        return no_longer_awaited(state, held, piece), (branch, self)

    def answer(self, held: Held, target: str | None = None) -> Triggered:
        return Triggered(held.owner, held.ability.id, target, self.context, held.number)

    def _after(self, state: AnyState, held: Held, answer: Invoke) -> Steps:
        answered = self.answered if held.clause.again else (*self.answered, _mark(state, held))
        return answer, replace(self, answered=answered)

    def is_card(self, state: AnyState, held: Held) -> bool:
        return state.setup.clauses.is_card(held)

    def listening(self, state: AnyState) -> tuple[Held, ...]:
        """The side's clauses that this happening concerns, whatever their conditions."""
        return self._listeners(state).all

    def _listeners(self, state: AnyState) -> Listeners:
        piece, side = self.context.piece, self.subject_side or self.side
        audience = state.setup.clauses.audience(self.when, side, state.with_guests(piece) if piece else ())
        return audience.get(self.side, _NOBODY)

    def alert(self, state: AnyState) -> list[Held]:
        """Those that are `listening`, less the `later` clauses that nothing awaits just now."""
        return _alert(state, self.listening(state), self.context.piece)

    def _ready(self, state: AnyState, held: Held) -> bool:
        if held.owner != self.side and not state.pieces[held.owner].present:
            return False
        if self.answered and _mark(state, held) in self.answered:
            return False
        return not used_up(state, held) and can_pay(state, held)

    def fits(self, state: AnyState, held: Held) -> bool:
        clause, context = held.clause, self.context
        if held.traits.premise and held.traits.premise not in context.situation:
            return False
        if clause.times and (clause.times, 0) in context.tallies:
            return False
        if clause.instead and self.when in state.replaced and (clause.optional or self.is_card(state, held)):
            return False
        if not (clause.required or held.in_doubt or clause.within is not None):
            return True
        it = concerned(state, held, context)
        if not (it.meet(clause.required) and it.still_has(held)):
            return False
        if clause.within is None or not (context.piece and held.owner in state.pieces):
            return True
        return bool(it.near(held.owner, (context.piece,), clause.within))

    def _had_its_card(self, state: AnyState) -> bool:
        index, counts = state.setup.clauses, state.setup.ruleset.effects.counts_as_card
        for owner, mark in self.answered:
            if mark == _A_CARD:
                return True
            id, _, number = mark.partition(" ")
            # A rule that a piece shares with those inside it is marked as that piece's.
            held = index.held(owner, id, int(number or 0)) if id in index.possible[owner] else None
            if (owner, id) in index.cards or (held and held.clause.optional and counts(state, held)):
                return True
        return False

    def _window(self, state: AnyState, offers: list[Held], cards: Sequence[Held]) -> OccasionWindow | None:
        """It opens for any card that might be played, as far as the opponent can tell."""
        unseen, hand = self._unseen(state, cards) if cards else [], state.sides[self.side].hand
        if not (offers or unseen):
            return None
        playable: Callable[[Held], bool] = partial(self._is_playable, state)
        if not state.table.measured:
            # What a real table is asked must not depend on the hand, so every card is judged.
            playable = set(filter(playable, unseen)).__contains__
        in_hand = [held for held in unseen if held.ability.id in hand and playable(held)]
        if not (offers or in_hand or any(held.ability.id not in hand and playable(held) for held in unseen)):
            return None
        if unseen and _cards_barred(state, self.side):
            if not offers:
                return None
            unseen = in_hand = []
        return OccasionWindow(
            state, self.when, self.side, self.context, offers + in_hand,
            lambda: list(filter(playable, unseen)), subject=self.subject_side or self.side,
        )  # fmt: skip

    def _unseen(self, state: AnyState, cards: Iterable[Held]) -> list[Held]:
        """Those that are in its side's hand or deck, if it may still play one."""
        side, piece = state.sides[self.side], self.context.piece
        if not side.hand or (piece and not state.pieces[piece].present):
            return []
        if self.answered and self._had_its_card(state):
            return []
        return [held for held in cards if held.ability.id in side.deck or held.ability.id in side.hand]

    def _is_playable(self, state: AnyState, card: Held) -> bool:
        return self.fits(state, card) and has_a_use(state, card, self.context)


def _cards_barred(state: AnyState, side: str) -> bool:
    for piece in state.pieces.values():
        if piece.statuses and piece.side == side and piece.present:
            for status in piece.statuses:
                if _NO_CARDS in status.modify:
                    return True
    return False
