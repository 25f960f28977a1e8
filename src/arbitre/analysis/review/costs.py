"""What decisions cost: those that playouts convict one by one, and the many small losses together."""

from collections.abc import Mapping

from msgspec import Struct

from arbitre.analysis.review.judging import Comparison, Suspicion

_BORNE_OUT = 0.5
"""How much of the gap seen at a glance is usually real."""
_PLAYERS_DIFFER = 0.7
"""By how much a player's usual loss may differ from that, as a share of what is at stake."""
_MOVES_DIFFER = 1.5
"""Likewise, one move's loss from its player's usual."""


class Judgements(Struct, frozen=True):
    """Each by its decision's place among the moves."""

    suspicions: Mapping[int, Suspicion]
    tried: Mapping[int, Comparison]
    """By all their playouts."""
    checked: Mapping[int, Comparison]
    """By those alone that came after the move was picked out, and so owe nothing to that choice."""

    @property
    def faults(self) -> dict[int, Comparison]:
        """A move that the tactician would have played too gets the benefit of the doubt."""
        return {
            move: it
            for move, it in self.checked.items()
            if it.is_mistake or (it.is_doubtful and not self.suspicions[move].advised)
        }

    @property
    def at_stake(self) -> float:
        """In all the moves that a tactician would not have played."""
        return sum(it.stake for it in self.suspicions.values() if not it.advised)

    def lost_by(self, seat: str) -> float:
        """Among the small losses, a move that did better than its rival counts too, so that noise cancels."""
        own, faults = {move: it for move, it in self.suspicions.items() if it.seat == seat}, self.faults
        departures = {move: it for move, it in own.items() if not it.advised}
        usual = self._usual_share(departures)
        small = sum(self._likely_cost(move, usual) for move in departures if move not in faults)
        return sum(it.cost for move, it in faults.items() if move in own) + max(0.0, small)

    def _usual_share(self, departures: Mapping[int, Suspicion]) -> float:
        """Of what was at stake, that a player lost beyond what a glance shows. It is 0 without playouts."""
        total, precision = 0.0, _PLAYERS_DIFFER**-2
        for move, it in departures.items():
            if found := self.tried.get(move):
                variance = found.uncertainty**2 + (_MOVES_DIFFER * it.stake) ** 2
                total += it.stake * (found.cost - _BORNE_OUT * it.gap) / variance
                precision += it.stake**2 / variance
        return total / precision

    def _likely_cost(self, move: int, usual_share: float) -> float:
        """What such a move usually costs, drawn towards its own playouts as far as their noise allows."""
        it = self.suspicions[move]
        expected = _BORNE_OUT * it.gap + usual_share * it.stake
        if (found := self.tried.get(move)) is None:
            return expected
        spread = (_MOVES_DIFFER * it.stake) ** 2
        return expected + (found.cost - expected) * spread / (spread + found.uncertainty**2)
