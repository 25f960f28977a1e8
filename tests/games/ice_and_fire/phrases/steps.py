"""The steps of a play. One that is none of those below is a command for the referee.

Every change of wounds, tokens, points or cards in hand must be told by a step, such as `b1 +2 wounds`. A play
that does not end on a look at what is awaited must leave nothing to answer.
"""

import re
from collections import Counter

import pytest
from records import logged

import arbitre

COUNTERS = ("tokens", "faith", "pillage")
SHORTHAND = {
    "strike": "activate r1; attack b1",
    "charge": "activate r1; charge b1",
    "riposte": "activate b1; attack r1",
    "steady": "2d panic: 6 6",
    "breaks": "2d panic: 1 1; 1d panic-wounds: 1",
}
_STEPS = []


def step(pattern, looks=False):
    def registered(method):
        _STEPS.append((re.compile(pattern), method, looks))
        return method

    return registered


class Player:
    def __init__(self, game):
        self.game = game
        self._deal()
        self.told = self._tally()

    def play(self, steps):
        looked = False
        for text in steps:
            try:
                looked = self._do(text)
            except (AssertionError, arbitre.Refused) as error:
                error.add_note(f"at “{text}”, with {self.game.pending} {self.game.pending.options[:12]}")
                raise
        untold = self._tally()
        untold.subtract(self.told)
        assert not {what: change for what, change in untold.items() if change}
        assert looked or self.game.pending.kind in ("activate", "action"), self.game.pending

    def _do(self, text):
        if text in SHORTHAND:
            return any([self._do(part) for part in SHORTHAND[text].split("; ")])  # noqa: C419
        for pattern, method, looks in _STEPS:
            if found := pattern.fullmatch(text):
                return method(self, *found.groups()) or looks
        self._command(text)
        return False

    def _command(self, command):
        verb, *words = command.split()
        if verb == "card":
            self.told[self.game.pending.seat, words[0]] -= 1
        self.game.play(command)
        self._deal()

    def _deal(self):
        while draws := [it for it in self.game.pending.options if it.startswith("drew")]:
            self.game.play(min(draws, key=lambda it: (not it.startswith("drew it"), it != "drew spare")))

    def _tally(self):
        tally = Counter()
        for side in ("red", "blue"):
            view = self.game.view(side)
            tally[side, "points"] = view["sides"][side]["points"]
            tally.update((side, card["id"]) for card in view["sides"][side].get("hand", ()))
        for id, piece in view["pieces"].items():
            tally.update((id, state) for state in piece["states"])
            tally[id, "destroyed"], tally[id, "wounds"] = piece["removed"], piece["wounds"]
            tally.update({(id, it): piece["figures"].get(it, 0) for it in COUNTERS})
        return tally

    # What is done

    @step(r"(?:(\w+) )?(\d+)d ([\w-]+)(?: (\d)\+)?(?:(:)([\d ]*))?")
    def roll(self, piece, dice, purpose, need, rolled, faces):
        """`b1 3d defence 4+` is awaited. After a colon come its faces, and any other die shows 2."""
        pending = self.game.pending
        assert (pending.dice, pending.purpose) == (int(dice), purpose)
        assert piece in (None, pending.piece)
        assert not need or f"needing {need}+" in repr(pending)
        if rolled:
            self._command("roll " + " ".join((faces.split() + ["2"] * pending.dice)[: pending.dice]))
        return not rolled

    @step(r"misses")
    def misses(self):
        assert self.game.pending.purpose == "attack"
        self._command("roll" + " 2" * self.game.pending.dice)

    @step(r"use(?: ([rb]\d?n?))?")
    def use(self, target):
        """The one card or ability that is on offer. Its target may be asked with it, or next."""
        offers = self._offers()
        [command] = [it for it in offers if it.endswith(f" {target}")] or offers
        self._command(command)
        if target and not command.endswith(f" {target}"):
            self._command(f"pick {target}")

    def _offers(self):
        return [it for it in self.game.pending.options if it.startswith(("use ", "card "))]

    @step(r"skip")
    def skip(self):
        """The side to play spends its turn on a unit that is out of the way."""
        unit = max(it for it in self.game.pending.options if it.startswith("activate") and it[-1].isdigit())
        self._command(unit)
        self._command("end")

    @step(r"(red|blue) holds (\w+)")
    def hold(self, side, zone):
        """It claims the zone for no effect. Red is to play, before and after."""
        claim = f"activate {side[0]}2n"
        if claim not in self.game.pending.options and side == "red":
            claim = "activate rn"
        turns = [claim, f"claim {zone} idle", "skip"]
        for text in turns if side == "red" else ["skip", *turns[:2]]:
            self._do(text)

    @step(r"round (\d)")
    def wait_for(self, round):
        """Both sides do nothing until it begins. Their hands may be refilled."""
        while self.game.view()["round"] < int(round):
            options = self.game.pending.options
            self._command(next((it for it in ("pass", "end") if it in options), options[0]))

    # What is seen

    @step(r"(\w+)((?: [+-](?:\d+ )?[a-z][\w-]*)+)")
    def changed(self, who, changes):
        """`b1 +2 wounds -weakened`, since that was last told."""
        tally = self._tally()
        for sign, number, what in re.findall(r" ([+-])(\d*) ?([\w-]+)", changes):
            what = {"wound": "wounds", "point": "points", "token": "tokens"}.get(what, what)
            assert tally[who, what] - self.told[who, what] == int(sign + (number or "1")), (who, what)
            self.told[who, what] = tally[who, what]
        if "+destroyed" in changes:
            dict.update(self.told, {key: tally[key] for key in {*tally, *self.told} if key[0] == who})

    @step(r"(\w+) (passes|fails) at ([+-]?\d+)")
    def tested(self, piece, outcome, modifier):
        """Its last test, with the sum of its modifiers."""
        entries = [it for it in self.game.view()["log"] if it["key"] in ("panic-tested", "morale-tested")]
        last = entries[-1]["args"]
        assert (last["piece"], last["passed"], last["by"]) == (piece, outcome == "passes", int(modifier))

    @step(r"(red|blue) has (\d) cards")
    def hand(self, side, size):
        assert self.game.view()["sides"][side]["cards"]["hand"] == int(size)

    @step(r"(orderly|disorderly)")
    def charged(self, word):
        assert bool(logged(self.game, "disorderly")) == (word == "disorderly")

    @step(r"awaits (\w+) ([\w-]+)", looks=True)
    def awaits(self, who, kind):
        pending = self.game.pending
        assert who in (pending.seat, pending.piece)
        assert pending.kind == kind

    @step(r"targets (.+)", looks=True)
    def targets(self, units):
        """All that may be picked, now or on using what is on offer."""
        game, offers = self.game.clone(), self._offers()
        if len(offers) == 1 and not re.search(r" [rb]\d?n?$", offers[0]):
            game.play(offers[0])
        assert {it.split()[-1] for it in game.pending.options} - {"pass"} == set(units.split())

    @step(r"(\w+) may (.+)", looks=True)
    def may(self, piece, verbs):
        """All that it may do just now, but for `end`."""
        pending = self.game.pending
        assert piece in (pending.piece, pending.seat)
        assert {it.split()[0] for it in pending.options} - {"end"} == set(verbs.split())

    @step(r"allows (.+)", looks=True)
    def allows(self, command):
        self.game.clone().play(command)

    @step(r"refuses (.+)", looks=True)
    def refuses(self, command):
        """By a rule, and not for a slip in the command."""
        with pytest.raises(arbitre.Refused) as refusal:
            self.game.play(command)
        assert "notation" not in refusal.value.rule

    @step(r"(\w+) moves ([\d.]+)", looks=True)
    def moves(self, piece, inches):
        """The length of its longest manoeuvre."""
        assert self.game.pending.piece == piece
        self.allows(f"manoeuvre go {inches}")
        self.refuses(f"manoeuvre go {float(inches) + 0.5}")
