"""Reasons from the odds: what an attack should deal and cost, and what a reaction changes in one."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from arbitre.analysis.odds import Losses
from arbitre.analysis.reasons.trial import Reason, Trial, Weight, reason

_LEAST_WOUNDS = 0.05
_LEAST_CHANCE = 0.05
_LEAST_DIFFERENCE = 0.1
_LONGEST_LABEL = 60
_MOST_COMPARED = 3
"""Each costs a forecast."""


class _Toll(NamedTuple):
    """What one side's pieces should suffer."""

    pieces: dict[str, Losses]

    @property
    def wounds(self) -> float:
        return round(sum(map(_mean, self.pieces.values())), 1)


def attack(trial: Trial) -> Iterator[Reason]:
    """Also for a spell aimed at an enemy. A reaction is not credited with the attack that it answers."""
    named = (*trial.named("piece"), trial.request.piece)
    aimed = any(id and trial.before.pieces[id].side != trial.seat for id in named)
    if not (trial.attacks or (aimed and not trial.declined)) or not (seen := trial.forecast):
        return
    dealt, taken = _tolls(trial)
    if dealt.wounds:
        risk = any(trial.before.pieces[id].side == trial.seat and _mean(it) for id, it in seen.pieces.items())
        figures = {"pieces": list(dealt.pieces), "wounds": dealt.wounds, "cost": taken.wounds}
        yield reason(Weight.STRONG, "exchange" if risk else "deals", **figures)
        likeliest = max(dealt.pieces, key=lambda id: dealt.pieces[id]["destroyed"])
        if (chance := dealt.pieces[likeliest]["destroyed"]) >= _LEAST_CHANCE:
            weight = Weight.STRONG if chance > Fraction(1, 4) else Weight.MINOR
            yield reason(weight, "destroys", target=likeliest, chance=_percent(chance))
    if seen.contact:
        yield reason(Weight.GOOD, "arrives", chance=_percent(seen.contact))


def difference(trial: Trial) -> Iterator[Reason]:
    """What a reaction gains on declining, or one of a few defences on the next best."""
    if trial.declines or trial.attacks:
        return
    if trial.declined:
        others = [trial.declined]
    elif trial.request.piece and len(trial.alternatives) <= _MOST_COMPARED:
        others = trial.alternatives
        yield from _spared(trial, trial.request.piece)
    else:
        return
    comparable = [other for other in others if _comparable(trial, other)]
    if not comparable:
        return
    other = min(comparable, key=lambda it: _tolls(it)[1].wounds - _tolls(it)[0].wounds)
    (dealt, taken), (else_dealt, else_taken) = _tolls(trial), _tolls(other)
    instead = None if other.declines else "long" if len(other.label) > _LONGEST_LABEL else other.label
    for key, own, theirs, gain in (
        ("deals-more", dealt, else_dealt, dealt.wounds - else_dealt.wounds),
        ("takes-fewer", taken, else_taken, else_taken.wounds - taken.wounds),
    ):
        if round(gain, 1) >= _LEAST_DIFFERENCE:
            pieces = list(own.pieces | theirs.pieces)
            figures = {"wounds": own.wounds, "otherwise": theirs.wounds, "instead": instead}
            yield reason(Weight.STRONG, key, pieces=pieces, **figures)


def poor_attack(trial: Trial) -> Iterator[Reason]:
    """For holding back: the best of a few attacks on offer, if it would cost more than it deals."""
    attacks = [other for other in trial.alternatives if other.attacks]
    if not (trial.declines and 0 < len(attacks) <= _MOST_COMPARED and all(it.forecast for it in attacks)):
        return
    best = max(attacks, key=lambda it: _tolls(it)[0].wounds - _tolls(it)[1].wounds)
    dealt, taken = _tolls(best)
    if taken.wounds > dealt.wounds:
        yield reason(Weight.GOOD, "poor-attack", command=best.label, wounds=dealt.wounds, cost=taken.wounds)


def _spared(trial: Trial, id: str) -> Iterator[Reason]:
    if (losses := _tolls(trial)[1].pieces.get(id)) and (chance := losses["wounds"].get(0)):
        yield reason(Weight.GOOD, "spared", piece=id, chance=_percent(chance))


def _comparable(trial: Trial, other: Trial) -> bool:
    """A forecast stops at the next free choice, so one that stops sooner would seem to spare wounds."""
    return _next_free_choice(trial) == _next_free_choice(other) and all(
        it.forecast and not it.forecast.estimated for it in (other, trial)
    )


def _next_free_choice(trial: Trial) -> tuple[str, str] | None:
    request = trial.run_out.request
    return (request.kind, request.seat) if request else None


def _tolls(trial: Trial) -> tuple[_Toll, _Toll]:
    """The enemy's, then the seat's own."""
    hurt = trial.forecast.pieces if trial.forecast else {}
    felt = {id: losses for id, losses in hurt.items() if _mean(losses) >= _LEAST_WOUNDS}
    own = {id: losses for id, losses in felt.items() if trial.before.pieces[id].side == trial.seat}
    return _Toll({id: losses for id, losses in felt.items() if id not in own}), _Toll(own)


def _mean(losses: Losses) -> float:
    return float(sum(wounds * chance for wounds, chance in losses["wounds"].items()))


def _percent(chance: Fraction) -> int:
    """Only a certainty is 100."""
    return 100 if chance == 1 else min(99, max(1, round(100 * chance)))
