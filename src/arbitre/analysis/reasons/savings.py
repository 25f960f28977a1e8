"""Reasons to decline: what the other answers would use up."""

from collections import Counter
from collections.abc import Iterator

from arbitre.analysis.reasons.abilities import ability_of
from arbitre.analysis.reasons.trial import Reason, Trial, Weight, reason
from arbitre.kernel.engine.cards import Draw
from arbitre.kernel.engine.requests import Window
from arbitre.kernel.model.state import AnyState


def kept(trial: Trial) -> Iterator[Reason]:
    if not trial.declines:
        return
    if not trial.alternatives:
        yield reason(Weight.DECISIVE, "only-answer")
        return
    before, seat, cards = trial.before, trial.seat, list[str]()
    for other in trial.alternatives:
        after = other.played().state
        if after.round == before.round:
            cards += _cards_gone(before, after, seat)
            yield from _spent(other, after)
    if cards:
        yield reason(Weight.GOOD, "keeps-cards", cards=list(dict.fromkeys(cards)))


def card_changed(trial: Trial) -> Iterator[Reason]:
    """A card that is given up unplayed."""
    gone = [it for it in trial.named("word") if it in trial.before.sides[trial.seat].hand]
    if not (gone and trial.declined) or ability_of(trial):
        return
    if _cards_drawn(trial) > _cards_drawn(trial.declined):
        yield reason(Weight.GOOD, "changes-card", card=gone[0])


def _cards_drawn(trial: Trial) -> int:
    game, drawn = trial.played(), 0
    while isinstance(request := game.request, Draw | Window):
        drawn += isinstance(request, Draw) and request.seat == trial.seat
        game.play(request.decline if isinstance(request, Window) else request.default())
    return drawn


def _cards_gone(before: AnyState, after: AnyState, seat: str) -> list[str]:
    return list(Counter(before.sides[seat].hand) - Counter(after.sides[seat].hand))


def _spent(other: Trial, after: AnyState) -> Iterator[Reason]:
    before, seat, ruleset = other.before, other.seat, other.before.setup.ruleset
    for word in ruleset.counters:
        if getattr(after.sides[seat], word) < (left := getattr(before.sides[seat], word)):
            yield reason(Weight.GOOD, "saves", words=word, left=left)
    for id, was in before.pieces.items():
        now = after.pieces[id]
        if now is was or not (was.present and now.present) or now.wounds != was.wounds:
            continue
        if was.side == seat:
            gauges = {it.word: it.value for it in ruleset.display.look(after, now).gauges}
            for gauge in ruleset.display.look(before, was).gauges:
                if gauges.get(gauge.word, 0) < gauge.value:
                    yield reason(Weight.GOOD, "piece-saves", piece=id, words=gauge.word, left=gauge.value)
        for word in other.named("choice"):
            if was.side != seat and was.has(word) and not now.has(word):
                yield reason(Weight.GOOD, "keeps-mark", piece=id, words=word)
    if found := ability_of(other):
        owner, ability = found
        if owner != seat and len(after.owner(owner).used) > len(before.owner(owner).used):
            yield reason(Weight.MINOR, "keeps-ability", piece=owner, ability=ability.id)
