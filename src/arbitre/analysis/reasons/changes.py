"""Reasons from what a command changes with no die, other than where pieces stand."""

from collections.abc import Iterator

from arbitre.analysis.reasons.stance import Stance
from arbitre.analysis.reasons.trial import Reason, Trial, Weight, moved_on, reason

_MOST_NAMED = 4


def changes(trial: Trial) -> Iterator[Reason]:
    before, after, seat = trial.before, trial.after, trial.seat
    if (result := trial.played().state.result) and result.winner == seat:
        yield reason(Weight.DECISIVE, "wins")
    if before.round != after.round:
        return
    anyway = trial.declined.after if trial.declined else before
    for id, was in before.pieces.items():
        now, own = after.pieces[id], was.side == seat
        least, most = sorted((was.wounds, anyway.pieces[id].wounds))
        if not (was.present and anyway.pieces[id].present):
            continue
        if not own and now.destroyed:
            yield reason(Weight.STRONG, "removes", target=id)
        elif not own and now.wounds > most:
            yield reason(Weight.GOOD, "wounds", target=id, wounds=now.wounds - most)
        elif own and now.present and now.wounds < least:
            yield reason(Weight.GOOD, "heals", piece=id, wounds=least - now.wounds)


def marks(trial: Trial) -> Iterator[Reason]:
    """A state that the command names, or is named after, which it gives or takes off a friend."""
    before, after = trial.before, trial.after
    for word in (*trial.named("choice"), trial.command.verb):
        for id, was in before.pieces.items():
            if after.pieces[id].has(word) and not was.has(word):
                yield reason(Weight.MINOR, "marks", piece=id, words=word)
                if was.side == trial.seat and (dangers := Stance(after, id).dangers):
                    yield reason(Weight.MINOR, "threatened", piece=id, target=dangers[0])
            elif was.side == trial.seat and was.has(word) and not after.pieces[id].has(word):
                yield reason(Weight.MINOR, "unmarks", piece=id, words=word)


def activations(trial: Trial) -> Iterator[Reason]:
    """Of several pieces at once: for one, what it goes on to do says more."""
    before, after = trial.before, trial.after
    ids = [it.id for it in after.pieces_of(trial.seat) if it.activations > before.pieces[it.id].activations]
    if len(ids) > 1 and not (trial.attacks or moved_on(before, after)):
        yield reason(Weight.MINOR, "activates", pieces=ids)


def higher_figure(trial: Trial) -> Iterator[Reason]:
    """A figure on the card of the piece that is asked about, where the one other answer leaves it lower."""
    id = trial.request.piece
    if trial.attacks or id not in trial.actors or len(trial.alternatives) != 1:
        return
    look = trial.before.setup.ruleset.display.look
    own, others = (look(it.after, it.after.pieces[id]).figures for it in (trial, *trial.alternatives))
    for word, value in own.items():
        if isinstance(value, int) and isinstance(other := others.get(word), int) and value > other:
            yield reason(Weight.MINOR, "figure", piece=id, words=word, value=value, otherwise=other)


def arrivals(trial: Trial) -> Iterator[Reason]:
    """Those that the command names or, at deployment, all: others may arrive only because it is time."""
    before = trial.before
    ids = [it.id for it in trial.after.pieces_of(trial.seat) if not before.pieces[it.id].present]
    if trial.actors or before.round:
        ids = [id for id in ids if id in trial.actors]
    if len(ids) > _MOST_NAMED:
        yield reason(Weight.MINOR, "many-arrive", count=len(ids))
    elif ids:
        yield reason(Weight.SLIGHT if before.round == 0 else Weight.GOOD, "brings-on", pieces=ids)
