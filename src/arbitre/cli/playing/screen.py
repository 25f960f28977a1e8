"""What a player sees before each prompt."""

import re
from collections.abc import Iterator

from rich.text import Text

from arbitre.cli.drawing.board import board, legend
from arbitre.cli.drawing.cards import card, hand
from arbitre.cli.drawing.log import log_lines, outcome
from arbitre.cli.drawing.reminders import correction_lines
from arbitre.cli.drawing.styled_view import StyledView
from arbitre.cli.playing.command_text import CommandWording
from arbitre.cli.playing.menu import CommandMenu
from arbitre.cli.playing.seated_game import SeatedGame
from arbitre.cli.terminal import Terminal, plain
from arbitre.kernel import rules
from arbitre.kernel.engine.requests import Window
from arbitre.kernel.errors import ArbitreError, Refused
from arbitre.kernel.language.manual import find_rule
from arbitre.kernel.language.narrator import in_language

_UNDER_THE_MAP = 16
"""Lines kept for the log, a card and the commands. A map that changed size would be hard to follow."""
_HARMLESS_OVERFLOW = 3
_RECAP = 6
"""Lines of the log that remind players where a saved game stood."""


class Screen:
    def __init__(self, seated: SeatedGame, terminal: Terminal) -> None:
        self.seated, self.terminal = seated, terminal
        self.wording = CommandWording(seated.referee.state.setup.narrator, terminal.lang)
        self.told = max(seated.events - _RECAP, 0)
        self.hand_asked = False
        self.notes: list[Text] = []
        """Shown once, with the next lines of the log."""

    @property
    def viewer(self) -> str | None:
        """The side whose secrets are shown."""
        return self.seated.at_keyboard if self.hand_asked else self.seated.only_human

    @property
    def styled(self) -> StyledView:
        return self.seated.styled(self.terminal, self.viewer)

    @property
    def hidden(self) -> tuple[str, ...]:
        """The awaited side's cards, unless they may be shown."""
        request = self.seated.request
        return request.state.sides[request.seat].hand if request and request.seat != self.viewer else ()

    @property
    def menu(self) -> CommandMenu | None:
        request = self.seated.request
        return None if request is None else CommandMenu(request, self.wording, self.hidden)

    def welcome(self) -> None:
        setup, styled, say = self.seated.referee.state.setup, self.styled, self.terminal.say
        scenario = setup.scenario
        players = [
            say("seat-bot", name=styled.side(side).plain, bot=name)
            for side, name in self.seated.bot_names.items()
        ]
        humans = [styled.side(side).plain for side in self.seated.humans]
        about = plain(in_language(scenario.description, self.terminal.lang))
        self.notes += [
            Text(" ".join([say("seat-humans", names=humans), *players]), "bold"),
            Text(f"{about} {self._how_to_win()}".strip()),
            Text(say("welcome-help"), "dim"),
        ]

    def refresh(self) -> None:
        """After a change. A hand that was asked for is wiped, since the other player may be next."""
        if self.hand_asked and not self.seated.only_human:
            self.terminal.wipe()
        self.hand_asked = False
        self.show()

    def show(self, whole: bool = False) -> None:
        """The position, what has just happened, and what is asked. A passing question comes alone."""
        styled, menu = self.styled, self.menu
        news = [*self.notes, *log_lines(self.seated.log(self.told, self.terminal.lang))]
        asked_for = whole or bool(self.notes)
        whole = asked_for or not menu or (menu.numbered and not isinstance(menu.request, Window))
        self.notes, self.told = [], self.seated.events
        question = [*self._question(styled, menu, whole)] if menu else [outcome(styled)]
        if not whole:
            self.terminal.show(*news, *question)
            return
        width, height = self.terminal.out.size
        position, key = board(styled, width, height - _UNDER_THE_MAP), legend(styled, width)
        excess = self.terminal.overflow(*position, *key, *news, *question)
        if excess and not asked_for:
            # The legend is the first thing that a short terminal can spare.
            excess, key = excess - len(key), []
        if excess > _HARMLESS_OVERFLOW and menu and news:
            news.append(Text(self.terminal.say("map-scrolled"), "dim"))
        self.terminal.show("", *position, *key, *news, *question)

    def show_error(self, error: ArbitreError) -> None:
        reason, rule = plain(error.in_language(self.terminal.lang)), ""
        if isinstance(error, Refused):
            rule = f" [{error.rule}]"
            # A refusal may list what could have been played.
            if set(self.hidden) & set(re.findall(r"[\w-]+", str(error.details))):
                reason = self.terminal.say("refused-in-secret")
        self.terminal.show(Text.assemble((f"✗ {reason}", "yellow"), (rule, "cyan")))

    def _question(self, styled: StyledView, menu: CommandMenu, whole: bool) -> Iterator[Text]:
        request, (width, height) = menu.request, self.terminal.out.size
        if menu.numbered:
            if request.piece and whole:
                yield from (
                    Text("│ ", "bright_black") + line for line in card(styled, request.piece, width - 2)
                )
            if self.viewer:
                yield from hand(styled, self.viewer, width, menu.words)
            elif self.hidden:
                yield Text(self.terminal.say("hand-hidden"), "dim")
        for reminder in self.seated.reminders(self.terminal.lang):
            yield from correction_lines(styled, reminder, self._typed, width)
        asked = request.prompt()
        question = request.state.setup.narrator.say(asked.key, asked.args, self.terminal.lang)
        yield Text(plain(question), f"bold {styled.colour(request.seat)}")
        yield from menu.lines(width, rows_a_verb=1 if len(menu.groups) > 2 or height < 30 else 3)

    def _typed(self, command: str) -> str:
        return self.wording.text(self.seated.referee.read(command))

    def _how_to_win(self) -> str:
        """The scenario's limits, and the rule that decides it."""
        scenario, lang = self.seated.referee.state.setup.scenario, self.terminal.lang
        ids = [f"{scenario.ruleset}.victory", *[f"{scenario.ruleset}.objectives"] * bool(scenario.objectives)]
        rule = next(rule for id in (*ids, rules.VICTORY) if (rule := find_rule(id, lang)))
        key = {rules.VICTORY: "win-destroy", ids[0]: "win-rule"}.get(rule.id, "win-points")
        how = self.terminal.say(key, rounds=scenario.rounds, points=scenario.points_to_win or 0)
        return f"{how} {self.terminal.say('win-see', rule=rule.id.partition('.')[2])}"
