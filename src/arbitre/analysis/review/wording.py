"""A review in words, for the terminal and the page alike."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from arbitre.analysis.reasons import why
from arbitre.analysis.review.findings import Findings, TurningPoint
from arbitre.analysis.review.history import Move
from arbitre.kernel.command_labels import CommandLabels
from arbitre.kernel.commands.verbs import Command, End
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.language.text_files import ENGLISH
from arbitre.kernel.model.events import events_since
from arbitre.kernel.views import without_notation

_LITTLE = 0.1
_FEW_GAMES = 24
_MOST_LINES = 6


class Row(Struct, frozen=True):
    """A line of a side's account. The `parts` of a change add up to it."""

    label: str
    amount: int
    """In hundredths, rounded so that the account still adds up."""
    parts: "tuple[Row, ...]" = ()


class Account(Struct, frozen=True):
    start: Row
    changes: list[Row]
    end: Row


class Told(Struct, frozen=True):
    """A command as it is typed, and as it is said."""

    command: str
    text: str


class ToldPoint(Struct, frozen=True):
    decision: int
    round: int
    cause: str
    side: str
    change: float
    title: str
    text: str
    seat: str
    played: Told
    better: Told | None
    reason: str
    log: list[str]


class ReviewWording:
    def __init__(self, findings: Findings, lang: str, typed: bool = False) -> None:
        """With `typed`, pieces are named with their ids."""
        self._findings, self._history, self._lang, self._typed = findings, findings.history, lang, typed
        setup = findings.history.end.state.setup
        self._narrator = replace(
            setup.narrator, packages=(*setup.narrator.packages, "arbitre.analysis"), typed=typed
        )

    def as_data(self) -> dict[str, Any]:
        findings, moves = self._findings, self._history.moves
        return {
            "chances": {
                side: [round(it, 4) for it in findings.after_each_decision(side)] for side in findings.sides
            },
            "rounds": [moves[move].before.state.round for move in findings.decisions],
            "sides": {
                side: {name: round(figure, 4) for name, figure in to_builtins(swing).items()}
                for side, swing in findings.sides.items()
            },
            "turning_points": to_builtins(self.turning_points()),
            "verdict": self.verdict(),
            "warnings": list(self.warnings()),
        }

    def say(self, key: str, /, **args: Any) -> str:
        return self._narrator.say(f"review-{key}", args, self._lang)

    def side(self, id: str) -> str:
        return self._narrator.name("side", id, self._lang)

    def verdict(self) -> str:
        """About the side that gained most in play."""
        sides = self._findings.sides
        side = max(sides, key=lambda id: sides[id].dice + sides[id].decisions)
        dice, decisions = sides[side].dice, sides[side].decisions
        erred = sum(it.mistakes for id, it in sides.items() if id != side) - sides[side].mistakes
        if max(dice, decisions) < _LITTLE:
            cause = "neither"
        elif erred < _LITTLE / 2:
            # The play gets no credit from a side that erred as much as the others.
            cause = "dice" if 2 * dice > decisions else "unclear"
        elif decisions >= 2 * dice:
            cause = "mistakes" if erred >= decisions / 4 else "play"
        else:
            cause = "dice" if dice >= 2 * decisions else "both"
        return self.say("verdict", cause=cause, side=side)

    def account(self, side: str) -> Account:
        sides = self._findings.sides
        swing, others = sides[side], [id for id in sides if id != side]
        start, end, dice, other = map(_hundredths, (swing.start, swing.end, swing.dice, swing.other))
        decisions, luck = end - start - dice - other, _hundredths(swing.luck)
        # With three sides, nothing says which of the others a mistake served.
        errors = {side: -swing.mistakes} | (
            {others[0]: sides[others[0]].mistakes} if len(others) == 1 else {}
        )
        mistakes = [Row(self.say("mistakes", side=id), _hundredths(it)) for id, it in errors.items()]
        rest = Row(self.say("other-moves"), decisions - sum(it.amount for it in mistakes))
        theirs = self.say("luck", side=others[0]) if len(others) == 1 else self.say("luck-of-others")
        changes = [
            Row(self.say("decisions"), decisions, (*mistakes, rest)),
            Row(self.say("dice"), dice, (Row(self.say("luck", side=side), luck), Row(theirs, dice - luck))),
        ]
        if any(_hundredths(it.other) for it in sides.values()):
            changes.append(Row(self.say("other", gaps=bool(self._history.of_kind("gap"))), other))
        over = self._history.end.state.result is not None
        return Account(Row(self.say("start"), start), changes, Row(self.say("end", over=over), end))

    def turning_points(self) -> list[ToldPoint]:
        return list(map(self._told, self._findings.turning_points))

    def warnings(self) -> Iterator[str]:
        history, findings = self._history, self._findings
        if history.end.state.result is None:
            yield self.say("unfinished")
        if gaps := [history.moves[move].before.state.round for move in history.of_kind("gap")]:
            kept = history.end.moment.played_complete
            yield self.say("gaps", rounds=", ".join(map(str, gaps)), count=len(gaps), kept=kept)
        if findings.games < _FEW_GAMES:
            yield self.say("few-games", games=findings.games)
        if findings.failure:
            yield self.say("failed", cause=findings.failure)

    def caveat(self) -> str:
        return self.say("caveat", games=self._findings.games)

    def _told(self, point: TurningPoint) -> ToldPoint:
        move = self._history.moves[point.move]
        assert move.command
        referee, number = Referee(move.before.moment, 0, auto=False), move.before.state.round
        better = referee.read(point.better) if point.better else None
        before, after = _hundredths(point.before), _hundredths(point.after)
        chances = {"before": before, "after": after, "cost": _hundredths(point.before - point.after)}
        when = self.say("when", round=number, word=self._narrator.word("game-round", self._lang))
        return ToldPoint(
            decision=self._findings.number_of(point.move),
            round=number,
            cause=point.cause,
            side=point.side,
            change=round(point.after - point.before, 4),
            title=self.say("title", when=when[:1].upper() + when[1:], cause=point.cause, side=point.side),
            text=self.say(f"point-{point.cause}", side=point.side, better=bool(better), **chances),
            seat=move.seat,
            played=self._command(move, move.command),
            better=self._command(move, better) if better else None,
            reason=why(referee, better, self._lang, self._typed) if better else "",
            log=self._what_the_dice_did(point),
        )

    def _command(self, move: Move, command: Command) -> Told:
        request, setup = move.before.moment.request, move.before.state.setup
        assert request
        if sentence := request.labels(self._lang).get(command):
            return Told(str(command), sentence)
        label = (
            self.say("no-more")
            if isinstance(command, End)
            else CommandLabels(setup, self._lang).label(command)
        )
        # A label that has a colon says who acts already.
        if (
            request.piece
            and ":" not in label
            and setup.player_narrator.piece(request.piece, self._lang) not in label
        ):
            label = self.say("order", piece=request.piece, label={ENGLISH: label[:1].lower() + label[1:]})
        return Told(str(command), label)

    def _what_the_dice_did(self, point: TurningPoint) -> list[str]:
        """From the log: the weightiest roll, what came of the rolls, and the others if there is room."""
        if not point.rolls:
            return []
        position = self._history.position
        rolls, after = [position(it).moment.log[0] for it in point.rolls], position(max(point.rolls) + 1)
        events = dict(enumerate(events_since(after.moment.log, min(rolls)), min(rolls)))
        results = [number for number, event in events.items() if event.harm] or [max(rolls) + 1]
        told = [it for it in dict.fromkeys((rolls[0], *results, *rolls)) if it in events][:_MOST_LINES]
        return [
            without_notation(after.state, events[it], self._lang).text(self._narrator, self._lang)
            for it in sorted(told)
        ]


def _hundredths(chance: float) -> int:
    return round(100 * chance)
