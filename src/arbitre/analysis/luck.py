"""How each side's dice fell, against what it could expect."""

from collections.abc import Iterable
from statistics import NormalDist, fmean, pvariance

from msgspec import Struct

from arbitre.kernel.model.events import Event


class Luck(Struct, frozen=True):
    """`got` against `expected`, over some `dice`."""

    dice: int
    got: int
    expected: float
    better_than: float
    """The share of games with these same rolls that would have got less, counting ties as half."""


def luck(events: Iterable[Event], side: str) -> dict[str, Luck]:
    """`successes` for dice that needed a score, and `pips` for the others, where the side threw any."""
    rolls = [event.args for event in events if event.args.get("side") == side and "faces" in event.args]
    pools = [roll for roll in rolls if "successes" in roll]
    others = [roll for roll in rolls if "successes" not in roll]
    report = {}
    if pools:
        dice = [
            [int(face >= roll["need"]) for face in range(1, roll["sides"] + 1)]
            for roll in pools
            for _ in range(roll["dice"])
        ]
        report["successes"] = _against(sum(roll["successes"] for roll in pools), dice)
    if others:
        dice = [list(range(1, roll["sides"] + 1)) for roll in others for _ in range(roll["dice"])]
        report["pips"] = _against(sum(sum(roll["faces"]) or roll["total"] for roll in others), dice)
    return report


def _against(got: int, dice: list[list[int]]) -> Luck:
    """Each die is the list of what its faces are worth. A game throws enough for the normal law to serve."""
    expected = sum(fmean(die) for die in dice)
    variance = sum(float(pvariance(die)) for die in dice)
    better_than = NormalDist(expected, variance**0.5).cdf(got) if variance else 0.5
    return Luck(len(dice), got, expected, better_than)
