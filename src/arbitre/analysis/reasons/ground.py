"""Reasons from the table: what a move gains, and what a piece has where it stands."""

from collections.abc import Iterable, Iterator
from math import inf

from arbitre.analysis.reasons.stance import Stance
from arbitre.analysis.reasons.trial import Reason, Trial, Weight, reason
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.state import AnyState
from arbitre.table.ruler import straight_distance

_MOST_NAMED = 3
_LEAST_GAIN = 0.5
"""In inches or hexes, as is `_JUST_BEYOND`."""
_JUST_BEYOND = 3
_STRAIGHT_ENOUGH = 0.6
"""The share of a move that must go towards something, for the piece to be heading there."""


def moves(trial: Trial, after: AnyState | None = None) -> Iterator[Reason]:
    """What is gained by the one piece of the seat that has moved. An attack's nearness goes unsaid."""
    before, after = trial.before, after or trial.after
    moved = [it for it in moved_pieces(before, after) if it.side == trial.seat]
    if len(moved) > 1 or before.round != after.round:
        moved = [it for it in moved if it.id in trial.actors]
    if len(moved) != 1:
        return
    if host := after.setup.ruleset.display.look(after, moved[0]).inside:
        yield reason(Weight.GOOD, "joins", piece=moved[0].id, other=host)
    elif after.table.pose(moved[0].id):
        was, now = Stance(before, moved[0].id), Stance(after, moved[0].id)
        yield from _objectives(was, now)
        for gains in () if trial.attacks else (_contacts, _targets, _safety, _bearing, _company):
            yield from gains(was, now)


def staying(trial: Trial) -> Iterator[Reason]:
    """What the pieces that could have moved, or that move by nothing, have where they are."""
    if trial.attacks or not trial.before.table.measured or moved_pieces(trial.before, trial.after):
        return
    sketch = trial.request.sketch(answer) if (answer := trial.request.check(trial.command)) else None
    if trial.declines:
        for id in trial.request.movable():
            yield from _held(Stance(trial.before, id))
    elif sketch and (here := Stance(trial.before, sketch.piece)).pose and here.pose[0] == sketch.at:
        yield from _held(here)


def moved_pieces(before: AnyState, after: AnyState) -> list[Piece]:
    pieces = after.pieces.values() if after.table.measured else ()
    return [it for it in pieces if it.present and after.table.pose(it.id) != before.table.pose(it.id)]


def flank(trial: Trial) -> Iterator[Reason]:
    """The side from which a blow comes."""
    target = getattr(trial.command, "target", "")
    if trial.attacks and trial.actors and trial.before.table.measured:
        here = Stance(trial.before, trial.actors[0])
        if target in here.touching or (target in here.targets and here.targets[target].shoots is None):
            yield from _flanking(here, [target], Weight.MINOR)


def _held(here: Stance) -> Iterator[Reason]:
    for number in _objectives_for(here):
        if here.is_at(number):
            yield reason(Weight.GOOD, "stays-at", piece=here.id, objective=_named(here, number))
    if here.touching:
        return
    if shot := [id for id, threat in here.targets.items() if here.reaches(id, threat.shoots)]:
        yield reason(Weight.MINOR, "has-in-range", piece=here.id, target=shot[0])
    if here.margins and not here.dangers:
        yield reason(Weight.MINOR, "stays-safe", piece=here.id)
    elif id := next(iter(here.targets), None):
        yield reason(
            Weight.SLIGHT, "holds-ground", piece=here.id, target=id, gap=_length(here, here.foes[id])
        )


def _objectives(was: Stance, now: Stance) -> Iterator[Reason]:
    side, ahead = now.piece.side, {}
    for number in _objectives_for(now):
        old, new = was.objective(number), now.objective(number)
        terms = {"piece": now.id, "objective": _named(now, number)}
        if new.holder == side != old.holder:
            yield reason(Weight.STRONG, "takes", **terms)
        elif old.holder not in (None, side) and new.holder is None:
            yield reason(Weight.STRONG, "denies", side=old.holder, **terms)
        elif new.carrier or (new.holder == side and not now.is_at(number)):
            continue
        elif now.is_at(number) and was.is_at(number):
            yield reason(Weight.MINOR, "stays-at", **terms)
        elif now.is_at(number):
            rivals = [id for id in now.foes if Stance(now.state, id).is_at(number)][:_MOST_NAMED]
            yield reason(Weight.STRONG, "gets-to", reach=new.reach, pieces=rivals, **terms)
        elif _heads_for(was, now, was.gap_to_objective(number), gap := now.gap_to_objective(number)):
            ahead[number] = gap
    if ahead and not any(map(now.is_at, _objectives_for(now))):
        number = min(ahead, key=ahead.__getitem__)
        terms = {"piece": now.id, "objective": _named(now, number), "gap": _length(now, ahead[number])}
        yield reason(Weight.GOOD, "heads-for" if was.pose else "starts-near", **terms)


def _contacts(was: Stance, now: Stance) -> Iterator[Reason]:
    if met := [id for id in now.touching if id not in was.touching]:
        yield reason(Weight.GOOD, "engages", piece=now.id, pieces=met[:_MOST_NAMED])
    elif not now.touching and (left := [id for id in was.touching if id in now.foes]):
        yield reason(Weight.GOOD, "breaks-away", piece=now.id, pieces=left[:_MOST_NAMED])


def _targets(was: Stance, now: Stance) -> Iterator[Reason]:
    # A piece that has just moved may have no move left, so its reach is read as it was.
    targets = (was if was.pose else now).targets
    for way in ("shoots", "strikes"):
        near = [id for id in now.foes if id in targets and now.reaches(id, getattr(targets[id], way))]
        new = [id for id in near if not was.reaches(id, getattr(targets[id], way))]
        if new and not now.touching and new[0] == near[0]:
            yield reason(Weight.GOOD, f"nears-{way}", piece=now.id, pieces=new[:_MOST_NAMED])
        if way == "strikes":
            turned = [id for id in near[:_MOST_NAMED] if was.arc_of(id) == "front"]
            yield from _flanking(now, turned, Weight.GOOD)


def _flanking(here: Stance, foes: Iterable[str], weight: Weight) -> Iterator[Reason]:
    for id in foes:
        if (arc := here.arc_of(id)) in ("flank", "rear"):
            yield reason(weight, "flanks", piece=here.id, target=id, arc=arc)


def _safety(was: Stance, now: Stance) -> Iterator[Reason]:
    escaped = [id for id in was.dangers if id in now.foes and id not in now.dangers]
    if escaped and len(now.dangers) < len(was.dangers):
        yield reason(Weight.GOOD, "escapes", piece=now.id, pieces=escaped[:_MOST_NAMED])
    elif now.margins and not now.dangers:
        nearest = min(now.margins, key=now.margins.__getitem__)
        if now.margins[nearest] <= _JUST_BEYOND:
            yield reason(Weight.GOOD, "stops-short", piece=now.id, target=nearest)
        else:
            yield reason(Weight.MINOR, "stays-safe", piece=now.id)


def _bearing(was: Stance, now: Stance) -> Iterator[Reason]:
    """Towards the nearest enemy that it may attack, or away."""
    id = next((id for id in now.targets if id in was.foes), None)
    if id is None:
        return
    old, new = was.foes[id], now.foes[id]
    terms = {"piece": now.id, "target": id, "gap": _length(now, new), "was": _length(now, old)}
    if now.faces(id) and not was.faces(id):
        yield reason(Weight.MINOR, "faces", **terms)
    if now.touching:
        return
    if old - new >= _LEAST_GAIN:
        yield reason(Weight.MINOR, "closes", **terms)
    elif new - old >= _LEAST_GAIN:
        yield reason(Weight.MINOR if id in was.dangers else Weight.SLIGHT, "falls-back", **terms)
    elif now.faces(id) and was.faces(id):
        yield reason(Weight.SLIGHT, "keeps-facing", **terms)


def _company(was: Stance, now: Stance) -> Iterator[Reason]:
    """Towards the nearest friend, which matters most to a piece that does not fight."""
    id, gap = next(iter(now.friends.items()), ("", 0.0))
    if was.friends.get(id, 0) - gap >= _LEAST_GAIN:
        weight = Weight.SLIGHT if now.targets else Weight.GOOD
        yield reason(weight, "follows" if gap else "meets", piece=now.id, target=id, gap=_length(now, gap))


def _heads_for(was: Stance, now: Stance, old: float, new: float) -> bool:
    if not (was.pose and now.pose):
        return new < inf
    length = straight_distance(was.pose[0], now.pose[0], now.state.table.grid)
    return old - new >= max(_LEAST_GAIN, _STRAIGHT_ENOUGH * length)


def _objectives_for(here: Stance) -> list[int]:
    objectives = enumerate(here.state.setup.scenario.objectives, start=1)
    return [number for number, it in objectives if it.side in (None, here.piece.side)]


def _named(here: Stance, number: int) -> Message:
    objectives = here.state.setup.scenario.objectives
    name = objectives[number - 1].name or None
    return Message("reason-objective", {"name": name, "number": number, "count": len(objectives)})


def _length(here: Stance, gap: float) -> Message:
    return Message(
        "reason-hexes" if here.state.table.grid else "reason-inches", {"length": round(max(gap, 0.1), 1)}
    )
