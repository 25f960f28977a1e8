"""A game's review, a second at a time."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Any

from arbitre.analysis.review.findings import Findings
from arbitre.analysis.review.stages import Review
from arbitre.analysis.review.tasks import perform
from arbitre.app.ports import SlowWork


class ReviewJob:
    def __init__(self, review: Review, shown: Callable[[Findings, str], dict[str, Any]]) -> None:
        # Its reasons cost forecasts, and anyone may ask for a finished game's review again and again.
        self._review, self._shown = review, cache(shown)

    @property
    def finished(self) -> bool:
        return self._review.findings is not None

    async def advance(self, slow_work: SlowWork) -> None:
        tasks = self._review.next_tasks(slow_work.background_places)
        done = await asyncio.gather(*(slow_work.background(perform, task) for task in tasks))
        await slow_work.run(self._review.add, done)

    def report(self, lang: str) -> dict[str, Any]:
        review = self._review
        shown = review.findings and self._shown(review.findings, lang)
        return {"progress": review.progress, "phase": review.phase, "review": shown}
