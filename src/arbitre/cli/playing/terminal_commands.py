"""Commands to the terminal rather than to the referee. Every language's are understood."""

import os
from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches
from itertools import count
from pathlib import Path

from rich.text import Text

from arbitre.analysis.reasons import why
from arbitre.bots import bot
from arbitre.cli.drawing.board import board, legend, map_alone, slots
from arbitre.cli.drawing.cards import card, deck, hand, side_abilities, whole_card
from arbitre.cli.drawing.log import log_lines
from arbitre.cli.drawing.piece_list import PieceList
from arbitre.cli.playing import help
from arbitre.cli.playing.keyboard import Keyboard
from arbitre.cli.playing.screen import Screen
from arbitre.cli.playing.tape_measure import measured
from arbitre.cli.terminal import SPELLINGS, BadInput, plain, plain_data
from arbitre.formats.shell import command_text
from arbitre.kernel import rules
from arbitre.kernel.ability_views import cards_shown
from arbitre.kernel.commands.notation import find_word, verbs_of
from arbitre.kernel.engine.referee import all_commands
from arbitre.kernel.errors import ArbitreError, Refused
from arbitre.kernel.language.manual import REFEREE, paragraphs
from arbitre.kernel.language.spellings import fold
from arbitre.kernel.language.text_files import ENGLISH
from arbitre.kernel.muting import mutable


class Quit(Exception):
    pass


class TerminalCommands:
    def __init__(self, screen: Screen, keyboard: Keyboard) -> None:
        self.screen, self.keyboard = screen, keyboard
        self.seated, self.terminal = screen.seated, screen.terminal
        self.setup = self.seated.referee.state.setup
        methods = (
            self.help, self.options, self.map, self.show, self.hand, self.decks, self.log, self.rule,
            self.measure, self.hint, self.mute, self.unmute, self.undo, self.save, self.quit,
        )  # fmt: skip
        self.actions: dict[str, Callable[[str], None]] = {method.__name__: method for method in methods}
        if not any(self.setup.abilities[side] for side in self.setup.forces):
            del self.actions["hand"], self.actions["decks"]
        self.verbs = verbs_of(all_commands(self.setup), self.setup.narrator.spellings)
        taken = {verb.split()[0] for verb in self.verbs}
        spellings = SPELLINGS.meanings("terminal", self.actions)
        self.names = {word: name for word, name in spellings.items() if word not in taken}
        self.last_refusal: str | None = None
        self.file = self.seated.autosave
        if keyboard.attended:
            self.seated.files.confirm = lambda file: self._agrees("save-replace", file=file)

    def obey(self, line: str) -> bool:
        """False if the line is for the referee."""
        first, *rest = line.split(maxsplit=1)
        if name := self.names.get(fold(first)):
            self.actions[name]("".join(rest).strip())
        return bool(name)

    def phrases(self) -> Iterator[str]:
        """What can be completed."""
        arguments = {
            "help": [self.screen.wording.verb(kind) for kind in all_commands(self.setup)],
            "show": list(self.setup.entries),
            "mute": mutable(self.seated.referee.state, self.seated.at_keyboard),
            "unmute": sorted(self.seated.muted[self.seated.at_keyboard]),
            "rule": [
                id.partition(".")[2] for book in self._books for id in paragraphs(book, self.terminal.lang)
            ],
        }
        for name in self.actions:
            verb = SPELLINGS.shown("terminal", name, self.terminal.lang)
            yield from (f"{verb} {argument}" for argument in arguments.get(name, [""]))

    def explain(self, error: ArbitreError) -> ArbitreError:
        """Remember a refusal's rule, and see whether an unknown verb was meant for the terminal."""
        if isinstance(error, Refused):
            self.last_refusal = error.rule
            if error.key == "unknown-verb":
                verbs = [*self.verbs, *self.names]
                best = get_close_matches(fold(error.details["word"]), verbs, 1)
                if best and best[0] in self.names:
                    error.details["near"] = best
        return error

    def help(self, verb: str) -> None:
        if verb:
            self.terminal.show(*help.on_verb(self.screen, verb, self.names))
        else:
            self.terminal.show(*help.overview(self.screen, self.actions))

    def options(self, _: str) -> None:
        if menu := self.screen.menu:
            self.terminal.show(*menu.lines(self.terminal.out.width))

    def map(self, _: str) -> None:
        styled, (width, height) = self.screen.styled, self.terminal.out.size
        draw, key = map_alone if styled.has_map else board, legend(styled, width)
        self.terminal.show(*draw(styled, width, height - len(key) - 1), *key)

    def show(self, ids: str) -> None:
        styled, width = self.screen.styled, self.terminal.out.width
        if not ids:
            self.terminal.show(*PieceList(styled, width).lines(), *slots(styled, width, explained=True))
            self.terminal.show(*side_abilities(styled, width))
        for word in ids.replace(",", " ").split():
            self.terminal.show(*card(styled, self._one_of(word, styled.pieces), width, charts=True))

    def hand(self, _: str) -> None:
        self.screen.hand_asked = True
        self.terminal.show(*hand(self.screen.styled, self.seated.at_keyboard, self.terminal.out.width))
        if not self.seated.only_human:
            self.options("")

    def decks(self, word: str) -> None:
        """Both sides' cards, or one of them in full."""
        state, styled, width = self.seated.referee.state, self.screen.styled, self.terminal.out.width
        decks = {side: plain_data(cards_shown(state, side, self.terminal.lang)) for side in state.sides}
        if word:
            cards = {it["id"]: it for cards in decks.values() for it in cards}
            self.terminal.show(*whole_card(styled, cards[self._one_of(word, cards)], width))
            return
        for side in filter(decks.get, decks):
            self.terminal.show(*deck(styled, side, decks[side], width))

    def mute(self, word: str) -> None:
        side = self.seated.at_keyboard
        if word:
            self.seated.muted[side].add(self._one_of(word, mutable(self.seated.referee.state, side)))
        self.terminal.tell("muted", ids=sorted(self.seated.muted[side]))

    def unmute(self, word: str) -> None:
        muted = self.seated.muted[self.seated.at_keyboard]
        muted -= {self._one_of(word, muted)} if word else set(muted)
        self.mute("")

    def log(self, lines: str) -> None:
        start = max(self.seated.events - int(lines), 0) if lines.isdecimal() and len(lines) < 9 else 0
        self.terminal.show(*log_lines(self.seated.log(start, self.terminal.lang)))

    def rule(self, id: str) -> None:
        from arbitre.cli.manual import look_up

        assert self.seated.request
        id = id or self.last_refusal or self.seated.request.rule
        self.terminal.show(*look_up(id, self.terminal, self._books))

    def measure(self, ends: str) -> None:
        self.terminal.show(measured(ends, self.seated.referee.state, self.screen.styled))

    def hint(self, _: str) -> None:
        menu = self.screen.menu
        if not menu or not menu.numbered:
            raise BadInput("no-hint")
        adviser = bot("tactician", self.seated.seed_for(f"hint {self.seated.events}"))
        command = self.seated.referee.read(adviser.choose(self.seated.game))
        self.terminal.tell("hint", command=self.screen.wording.text(command))
        self.terminal.show(plain(why(self.seated.referee, command, self.terminal.lang, typed=True)))
        self.screen.hand_asked |= bool(menu.request.state.sides[menu.request.seat].hand)

    def undo(self, _: str) -> None:
        if not self.seated.decisions:
            raise Refused(rules.UNDO, "undo-nothing")
        last = self.seated.decisions[-1]
        rolled = self.seated.rolled_since(last)
        if rolled or last.seat != self.seated.at_keyboard:
            self.terminal.tell("undo-rolled" if rolled else "undo-others", command=last.command)
            if not self._agrees("undo-consent"):
                self.terminal.tell("undo-declined")
                return
        self.seated.take_back()
        self.screen.told = self.seated.events
        self.screen.notes.append(Text(self.terminal.say("undone", command=last.command), "bold"))
        self.screen.refresh()

    def save(self, file: str) -> None:
        # No shell has read this name.
        file = os.path.expanduser(file.strip("\"'")) or self.file or self._unused_name()  # noqa: PTH111
        self.seated.save(file)
        self.file = file
        self.terminal.tell("saved", file=file)

    def quit(self, _: str) -> None:
        raise Quit

    def leave(self) -> None:
        """Save a game that a person leaves unfinished, and say how to go on with it."""
        if self.seated.autosave is not None:
            self.save(self.seated.autosave)
        elif self.seated.request and self.seated.unsaved and self.seated.decisions and self.keyboard.attended:
            self.save(self._unused_name())
        if self.file and self.seated.request and not self.seated.unsaved:
            words = [self.file]
            for side, name in self.seated.bot_names.items():
                words += ["--seat", f"{side}={name}"]
            words += ["--lang", self.terminal.lang] if self.terminal.lang != ENGLISH else []
            self.terminal.tell("resume")
            self.terminal.write(f"  {plain(command_text('arbitre', 'play', *words))}\n")

    @property
    def _books(self) -> tuple[str, str]:
        return self.setup.ruleset.id, REFEREE

    def _one_of(self, word: str, known: Collection[str]) -> str:
        if (id := find_word(word, known, self.seated.referee.state)) is None:
            raise BadInput("not-one-of", word=word, known=tuple(known))
        return id

    def _agrees(self, question: str, **args: str) -> bool:
        answer = self.keyboard.read(f"{self.terminal.say(question, **args)} ")
        return SPELLINGS.means(answer.strip(), "answer", "yes")

    def _unused_name(self) -> str:
        names = (f"{self.setup.ruleset.id}-{number}.json" for number in count(1))
        return next(name for name in names if not Path(name).exists())
