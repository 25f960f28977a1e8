"""What a player sees before each prompt."""

from collections.abc import Iterator

from rich.text import Text

from arbitre.cli.drawing.board import board
from arbitre.cli.drawing.cards import card, hand
from arbitre.cli.drawing.log import log_lines, outcome
from arbitre.cli.drawing.picture import Picture
from arbitre.cli.playing.match import Match
from arbitre.cli.playing.menu import Menu
from arbitre.cli.playing.phrasing import Phrasing
from arbitre.cli.terminal import Terminal, plain
from arbitre.kernel import rules
from arbitre.kernel.language import in_language
from arbitre.kernel.manual import find_rule
from arbitre.kernel.requests import Window

_RECAP = 6
"""Lines of the log that remind players where a saved game stood."""


class Screen:
    def __init__(self, match: Match, terminal: Terminal) -> None:
        self.match, self.terminal = match, terminal
        self.phrasing = Phrasing(match.referee.state.setup.narrator, terminal.lang)
        self.told = max(match.events - _RECAP, 0)
        self.hand_asked = False
        self.notes: list[Text] = []
        """Shown once, with the next lines of the log."""

    @property
    def viewer(self) -> str | None:
        """The side whose secrets are shown."""
        return self.match.at_keyboard if self.hand_asked else self.match.only_human

    @property
    def picture(self) -> Picture:
        return self.match.picture(self.terminal, self.viewer)

    @property
    def menu(self) -> Menu | None:
        request = self.match.request
        if request is None:
            return None
        hidden = () if self.viewer == request.seat else request.state.sides[request.seat].hand
        return Menu(request, self.phrasing, hidden)

    def welcome(self) -> None:
        setup, picture, say = self.match.referee.state.setup, self.picture, self.terminal.say
        scenario = setup.scenario
        players = [
            say("seat-bot", name=picture.side(side).plain, bot=name)
            for side, name in self.match.bot_names.items()
        ]
        humans = [picture.side(side).plain for side in self.match.humans]
        about = plain(in_language(scenario.description, self.terminal.lang))
        self.notes += [
            Text(" ".join([say("seat-humans", names=humans), *players]), "bold"),
            Text(f"{about} {self._how_to_win()}".strip()),
            Text(say("welcome-help"), "dim"),
        ]

    def show(self, whole: bool = False) -> None:
        """The position, what has just happened, and what is asked. A passing question comes without a map."""
        picture, menu = self.picture, self.menu
        news = [*self.notes, *log_lines(self.match.log(self.told, self.terminal.lang))]
        whole = (
            whole or bool(self.notes) or not menu or (menu.numbered and not isinstance(menu.request, Window))
        )
        self.notes, self.told = [], self.match.events
        below = [*news, *(self._question(picture, menu, whole) if menu else [outcome(picture)])]
        if whole:
            width, height = self.terminal.out.size
            self.terminal.show("", *board(picture, width, height - self.terminal.height_of(*below) - 1))
        self.terminal.show(*below)

    def refresh(self) -> None:
        """After a change. A hand that was asked for is wiped, since the other player may be next."""
        if self.hand_asked and not self.match.only_human:
            self.terminal.wipe()
        self.hand_asked = False
        self.show()

    def _question(self, picture: Picture, menu: Menu, whole: bool) -> Iterator[Text]:
        request, (width, height) = menu.request, self.terminal.out.size
        if menu.numbered:
            if request.piece and whole:
                yield from (
                    Text("│ ", "bright_black") + line for line in card(picture, request.piece, width - 2)
                )
            if self.viewer:
                yield from hand(picture, self.viewer)
            elif request.state.sides[request.seat].hand:
                yield Text(self.terminal.say("hand-hidden"), "dim")
        asked = request.prompt()
        question = request.state.setup.narrator.say(asked.key, asked.args, self.terminal.lang)
        yield Text(plain(question), f"bold {picture.colour(request.seat)}")
        yield from menu.lines(width, rows_a_verb=1 if len(menu.groups) > 2 or height < 30 else 3)

    def _how_to_win(self) -> str:
        """The scenario's limits, and the opening of the rule that decides it."""
        scenario, lang = self.match.referee.state.setup.scenario, self.terminal.lang
        ids = [f"{scenario.ruleset}.victory", *[f"{scenario.ruleset}.objectives"] * bool(scenario.objectives)]
        rule = next(rule for id in (*ids, rules.VICTORY) if (rule := find_rule(id, lang)))
        key = (
            "win-destroy" if rule.id == rules.VICTORY else "win-points" if scenario.objectives else "win-rule"
        )
        how = self.terminal.say(key, rounds=scenario.rounds, points=scenario.points_to_win or 0)
        return f"{how} {self.terminal.say('win-see', rule=rule.id.partition('.')[2])}"
