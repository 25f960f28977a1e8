"""Game records for the library's rules, each written from the rule's text and not from its entry.

`record(lines, head, **pieces)` plays a published game, in which Red has won the initiative.

A piece is a string of words, in any order. Red's ids begin with r, Blue's with b. r1 stands at 20,10 and
faces b1 at 20,16 unless told otherwise. An id with no digit, such as rh, is a hero inside r1 or b1.
`red` and `blue` take the sides' own rules.

    30,10  face=90  in=r2          its place
    cavalry  fight=5  shield=true  its kind and profile; `bow` is a 24″ weapon of Strength 2
    #orc  +terror  +bane:race=orc  a keyword; library rules

A line is a command, or one of these. Windows and turns are declined until a command, a roll, `at`,
`can` or `round` is due. Rolls are never skipped, except initiative where the record does not give it.

    red wound 9d6 5+: =2      this very roll is awaited, and is answered so; need and answer are optional
    at charge [blue]          the first decision of that phase, or that side's orders in it
    round 2                   the round ends with no further roll
    can COMMAND               it comes to be legal, and is not played
    cannot COMMAND            it is refused now
    never COMMAND             it is refused until the next roll or round; the game does not go there
    b1: models=6 fight=4      what the piece's card shows now
    recalled RULE             the log has read it out; `unrecalled RULE`, that it has not
"""

import re

import pytest
from records import logged, piece, start

import arbitre

_PLACES = {"r1": "20,10", "b1": "20,16"}
_SHORT = {kind: f"kind={kind}" for kind in ("infantry", "cavalry", "monster", "hero")} | {
    "bow": "ranged={range=24,strength=2}"
}
_ROLL = re.compile(r"(red|blue) ([\w-]+) (\d+)d(\d+)(?: (\d)\+)?(?:: (.+))?")
_CARD = re.compile(r"(\w+): (.+)")


def _field(word):
    name, value = word.split("=", 1)
    return f'{name} = "{value}"' if re.fullmatch(r"(?!true|false)[a-z][\w-]*", value) else word


def _abilities(words):
    rules = [word[1:].split(":") for word in words if word[0] == "+"]
    tables = [", ".join([f'rule = "{id}"', *map(_field, given)]) for id, *given in rules]
    return f"abilities = [{', '.join(f'{{ {table} }}' for table in tables)}]"


def _entry(id, text):
    words = [_SHORT.get(word, word) for word in text.split()]
    fields = {word.split("=")[0]: word for word in words if word[0].isalpha()}
    if id.isalpha():
        fields.setdefault("kind", "kind=hero")
    at = next((word for word in words if word[0].isdigit()), _PLACES.get(id))
    facing = fields.pop("face", "face=0" if id[0] == "r" else "face=180").removeprefix("face=")
    place = f"at = [{at}]\nfacing = {facing}" if at else _field(fields.pop("in", f"in={id[0]}1"))
    keywords = f"keywords = {[word[1:] for word in words if word[0] == '#']}"
    profile = ", ".join([*map(_field, fields.values()), keywords, _abilities(words)])
    return f'[[sides.pieces]]\nid = "{id}"\n{place}\nprofile = {{ {profile} }}\n'


def _scenario(head, pieces):
    text = f'ruleset = "war-of-the-ring"\n{head}\n[options]\nedition = "published"\n'
    sides = {side: pieces.pop(side, "") for side in ("red", "blue")}
    for side, rules in sides.items():
        text += f'[[sides]]\nid = "{side}"\n{_abilities(rules.split())}\n'
        text += "".join(_entry(id, words) for id, words in pieces.items() if id[0] == side[0])
    return text


def _legal(game, command):
    try:
        game.clone().play(command)
    except arbitre.Refused:
        return False
    return True


class Record:
    def __init__(self, game):
        self.game = game
        self._may_roll_initiative = True

    def play(self, lines):
        __tracebackhide__ = True
        for line in re.split(r"[\n;]", re.sub(r"#.*", "", lines)):
            if line := line.strip():
                try:
                    self._line(line)
                except (AssertionError, arbitre.Refused) as failure:
                    log = "\n".join(entry["text"] for entry in self.game.view()["log"][-14:])
                    why = str(failure).partition("\n")[0]
                    raise AssertionError(f"“{line}”: {why}\n{log}\n{self.game.pending}") from None
        return self

    def _line(self, line):
        game = self.game
        verb, _, rest = line.partition(" ")
        if roll := _ROLL.fullmatch(line):
            self._roll(*roll.groups())
        elif card := _CARD.fullmatch(line):
            self._card(*card.groups())
        elif verb == "at":
            self._at(*rest.split())
        elif verb == "round":
            self._until(lambda: game.view()["round"] == int(rest))
            self._may_roll_initiative = True
        elif verb == "can":
            self._until(lambda: _legal(game, rest))
        elif verb == "cannot":
            assert not _legal(game, rest), "it is legal"
        elif verb == "never":
            self._never(rest)
        elif verb in ("recalled", "unrecalled"):
            read_out = {entry["ability"] for entry in logged(game, "ability-text")}
            assert (rest in read_out) == (verb == "recalled"), f"the log has read out {read_out}"
        else:
            self._until(lambda: _legal(game, line))
            game.play(line)

    def _decline(self):
        pending = self.game.pending
        if pending and pending.purpose == "initiative" and self._may_roll_initiative:
            self._may_roll_initiative = pending.seat == "red"
            command = "roll 6" if pending.seat == "red" else "roll 1"
        else:
            options = pending.options if pending and pending.kind != "roll" else ()
            command = next((word for word in ("pass", "end") if word in options), None)
        if command:
            self.game.play(command)
        return bool(command)

    def _until(self, due):
        while not due():
            assert self._decline(), "it never came"

    def _never(self, command):
        ahead, this_round = Record(self.game.clone()), max(self.game.view()["round"], 1)
        ahead._may_roll_initiative = self._may_roll_initiative
        while not (legal := _legal(ahead.game, command)) and ahead._decline():
            pass
        assert not legal or ahead.game.view()["round"] > this_round, f"it is legal at {ahead.game.pending}"

    def _at(self, phase, side=None):
        game = self.game
        if side:
            self._until(lambda: (game.pending.kind, game.pending.seat) == (phase, side))
        else:
            self._until(lambda: game.view()["phase"] == phase)

    def _roll(self, side, purpose, dice, sides, need, answer):
        game = self.game
        if purpose == "initiative":
            self._may_roll_initiative = False
        while game.pending.purpose != purpose and self._decline():
            pass
        awaited = game.pending
        expected = side, purpose, int(dice), int(sides)
        assert (awaited.seat, awaited.purpose, awaited.dice, awaited.sides) == expected, "another is awaited"
        assert not need or f"needing {need}+" in awaited.prompt(), "it needs another score"
        if answer:
            game.play(f"roll {answer}")

    def _card(self, id, expected):
        card = piece(self.game, id)
        shown = card["figures"] | {name: change["now"] for name, change in card["changes"].items()} | card
        for name, value in (word.split("=") for word in expected.split()):
            seen = shown[name]
            seen = ",".join(map(_written, seen)) if isinstance(seen, list) else _written(seen)
            assert seen == value, f"{name} is {seen}"


def _written(value):
    return f"{value:g}" if isinstance(value, float) else str(value).lower()


@pytest.fixture
def record(tmp_path):
    def played(lines, head="", **pieces):
        return Record(start(tmp_path, _scenario(head, {"r1": "", "b1": ""} | pieces))).play(lines)

    return played
