"""Prices and handicaps in words, for the terminal and the page alike."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from arbitre.analysis.balance.errors import NARRATOR
from arbitre.analysis.balance.tally import favourite, rate, verdicts_differ
from arbitre.analysis.worth.fairness import Fairness
from arbitre.analysis.worth.prices import Appraisal, Price, Prices
from arbitre.analysis.worth.purchases import has_points
from arbitre.analysis.worth.study import Study
from arbitre.analysis.worth.wins import Wins

_NOTHING = "–"
_ONE_SIDED = 0.4
_GAMES_TO_TELL = 100
_SLIGHT_EDGE = 0.1
_SETTLED = 0.2
"""An interval of the wins that is wider than this shows nothing to be fair."""


class Wording:
    def __init__(self, study: Study, lang: str) -> None:
        self._study, self._lang = study, lang

    def say(self, key: str, /, **args: Any) -> str:
        return NARRATOR.say(f"worth-{key}", args, self._lang)

    def side(self, id: str) -> str:
        return self._study.setup.narrator.name("side", id, self._lang)

    def piece(self, id: str) -> str:
        return self._study.setup.narrator.name("piece", id, self._lang)

    def pieces(self, ids: Iterable[str]) -> list[str]:
        return [
            f"{count}\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}{name}"
            for name, count in Counter(map(self.piece, ids)).items()
        ]

    def number(self, points: float | None, beside: float | None = None) -> str:
        """To no more digits than games can tell, of it or of the figure that it stands `beside`."""
        if points is None:
            return _NOTHING
        size = beside or points
        return self.say("number", value=round(points, 0 if size >= 12 else 1 if size >= 2 else 2))

    def share(self, side: str, wins: Wins) -> dict[str, Any]:
        """The arguments of a sentence on a side's share of the wins, in per cent."""
        won = rate(wins.by_side[side], wins.by_side.total())
        figures = {"share": won.rate or 0, "low": won.low, "high": won.high}
        return {"name": self.side(side)} | {name: round(100 * it) for name, it in figures.items()}

    def record(self, side: str, wins: Wins) -> str:
        """Of the player's own army."""
        if not wins.by_side.total():
            return self.say("no-winner", games=wins.games)
        ahead = favourite(wins.by_side)
        standing = "even" if ahead is None else "ahead" if ahead == side else "behind"
        return self.say("record", standing=standing, **self.share(side, wins))

    def caveat(self) -> str:
        return self.say("caveat")

    def warnings(self) -> Iterator[str]:
        if self._study.failed:
            yield self.say("failed", count=self._study.failed, error=self._study.first_failure)


class PriceRow(Struct, frozen=True):
    """For the pieces that are alike."""

    ids: list[str]
    name: str
    price: Price
    interval: str
    verdict: str
    finding: str


class PriceWording(Wording):
    def __init__(self, study: Prices, lang: str) -> None:
        super().__init__(study, lang)
        lots = {own: [id for id, it in study.appraisals.items() if it is own] for own in study.distinct}
        self._namesakes = Counter((appraisal.side, self.piece(ids[0])) for appraisal, ids in lots.items())
        self.rows = [self._row(ids, appraisal) for appraisal, ids in lots.items()]

    def warnings(self) -> Iterator[str]:
        if not self._study.complete:
            yield self.say("incomplete")
        yield from self.remarks()

    def remarks(self) -> Iterator[str]:
        """The warnings that hold whether or not it has ended."""
        yield from super().warnings()
        for side in dict.fromkeys(row.price.side for row in self.rows):
            if not has_points(self._study.setup, side):
                yield self.say("no-points", name=self.side(side))
            added = [row.price.handicap for row in self.rows if row.price.side == side and row.price.handicap]
            if added:
                points = self.number(sum(it.points for it in added) / len(added))
                yield self.say("evened", names=list(map(self.side, added[0].sides)), points=points)

    def _row(self, ids: list[str], appraisal: Appraisal) -> PriceRow:
        price = appraisal.price()
        worth, low, high = (self.number(it, price.worth) for it in (price.worth, price.low, price.high))
        if price.high is None:
            interval = self.say("at-least", low=low) if price.low else _NOTHING
            reading = self.say("more-than", low=low) if price.low else self._why_unknown(appraisal, price)
        else:
            interval = f"{low}–{high}"
            key = "between" if price.worth else "less-than"
            reading = self.say(key, worth=worth, low=low, high=high)
        if price.verdict in ("alone", "needed"):
            finding = self.say(price.verdict)
        elif price.points is None or (price.high is None and not price.low):
            finding = reading
        else:
            finding = f"{reading} {self.say('listed', verdict=price.verdict, points=price.points)}"
        verdict = self.say("verdict", verdict=price.verdict)
        return PriceRow(ids, self._name(ids[0], price.side), price, interval, verdict, finding)

    def _name(self, id: str, side: str) -> str:
        """Numbered as in a game, where pieces of one name differ, as by an attachment."""
        if self._namesakes[side, self.piece(id)] == 1:
            return self.piece(id)
        return self._study.setup.piece_names.in_language(self._lang)[id].label

    def _why_unknown(self, appraisal: Appraisal, price: Price) -> str:
        if not appraisal.over or price.win_rate is None or price.games < _GAMES_TO_TELL:
            return self.say("not-yet")
        return self.say("one-sided" if abs(price.win_rate - 0.5) > _ONE_SIDED else "no-effect")


class FairnessWording(Wording):
    def __init__(self, study: Fairness, lang: str) -> None:
        super().__init__(study, lang)
        self._fairness = study

    def verdict(self) -> str:
        wins = self._fairness.as_written
        if not wins.by_side.total():
            return self.say("no-winner", games=wins.games)
        best = max(wins.by_side, key=wins.by_side.__getitem__)
        won = rate(wins.by_side[best], wins.by_side.total())
        if favourite(wins.by_side):
            slight = won.wins / won.games < 1 / len(wins.by_side) + _SLIGHT_EDGE
            return self.say("slight-edge" if slight else "edge", **self.share(best, wins))
        return self.say("even" if won.high - won.low <= _SETTLED else "too-soon", **self.share(best, wins))

    def handicap(self) -> Iterator[str]:
        study = self._fairness
        if study.handicap is None or (study.phase == "handicap" and not study.complete):
            return
        side, found = study.handicap.side, study.handicap.search.estimate()
        worth, low, high = (self.number(it, found.value) for it in (found.value, found.low, found.high))
        terms = {"name": self.side(side), "points": worth, "low": low, "high": high}
        if found.value is None:
            yield self.say("handicap-beyond" if found.low else "handicap-unknown", **terms)
            return
        if study.suggested:
            yield self.say("handicap-pieces", name=self.side(side), list=self.pieces(study.suggested))
        else:
            yield self.say("handicap-small", **terms)
        if has_points(study.setup, side) and found.value and found.high is not None:
            yield self.say("handicap-points", **terms)
        if study.complete and study.with_handicap.by_side.total():
            ahead = favourite(study.with_handicap.by_side)
            outcome = "even" if ahead is None else "over" if ahead == side else "short"
            yield self.say("handicap-tried", outcome=outcome, **self.share(side, study.with_handicap))

    def warnings(self) -> Iterator[str]:
        yield from super().warnings()
        study = self._fairness
        ahead, asking = (
            favourite(study.as_written.by_side),
            study.phase == "second-opinion" and not study.complete,
        )
        if ahead and not asking and verdicts_differ(study.as_written.by_side, study.second.by_side):
            yield self.say("second-differs", **self.share(ahead, study.second))
