"""No rule is `applied` unless a battle goes otherwise without it.

The same battle is played twice, command for command and die for die, with the rule and without. What the
rule itself asks for, such as its window, its target and its dice, is answered on one table only and proves
nothing. Nor do the log, what it costs, or a status that no rule reads.
"""

from collections import defaultdict
from random import Random

import pytest
from library.entries import ENTRIES, Entry, with_granted
from library.ring_stage import ring_stage
from library.stages import bundled_stage

from arbitre.formats.scenarios.loading import scenario_from_data
from arbitre.formats.scenarios.profiles import read_piece
from arbitre.game import Game
from arbitre.kernel import rules
from arbitre.kernel.effects.standing import count_of
from arbitre.kernel.engine.dice import Chance
from arbitre.kernel.engine.referee import Referee
from arbitre.testing._aggressive_player import AggressivePlayer

SEEDS = 60
STAGES = {"war-of-the-ring": ring_stage}


def first_difference(entry, ability, reference, seeds=SEEDS):
    for seed in range(seeds):
        random = Random(seed)
        stage = STAGES.get(entry.game, bundled_stage)(entry, ability, random)
        without = _begun(stage.scenario)
        for holder in stage.holders:
            holder["abilities"] = [*holder.get("abilities", ()), reference]
        if difference := Twins(_begun(stage.scenario), without, ability, stage, random).played_out():
            return seed, difference
    return None


def _begun(scenario):
    return Referee.begin(scenario_from_data(scenario, "stage"), 1, auto=False, table="measured")


class Twins:
    def __init__(self, having, without, ability, stage, random):
        self.having, self.without, self.verbs, self.random = having, without, stage.verbs, random
        self.ids = {it.id for it in with_granted(ability)}
        self.player = AggressivePlayer(random.random())

    def played_out(self):
        """How the two battles first differ, if they do."""
        using = False
        while request := self.having.request:
            options, alone = _options(request), _asked(self.having) != _asked(self.without)
            using = using and alone
            if own := [option for option in options if self.ids.intersection(option.split()[1:])]:
                self.having.play(self.random.choice(own))
                using = True
            elif alone and (using or request.rule == rules.ABILITY or len(options) == 1):
                self.having.play(self._answer(request, options))
            elif difference := self._difference(options):
                return difference
            else:
                command = self._answer(request, options)
                self.having.play(command)
                self.without.play(command)
        return self._difference([])

    def _difference(self, options):
        if (asked := _asked(self.having)) != _asked(self.without):
            return f"{asked} is asked, not {_asked(self.without)}"
        if changed := set(options) ^ set(_options(self.without.request)):
            return f"{min(changed)} is legal on one table only"
        if changed := _position(self.having.state) ^ _position(self.without.state):
            return f"{changed} differ"
        return None

    def _answer(self, request, options):
        random = self.random
        if isinstance(request, Chance):
            return " ".join(["roll", *(str(random.randint(1, request.sides)) for _ in range(request.dice))])
        if self.verbs is None:
            return self.player.choose(Game(self.having))
        by_verb = defaultdict(list)
        for option in options:
            by_verb[option.split()[0]].append(option)
        [verb] = random.choices(list(by_verb), [self.verbs.get(verb, 1) for verb in by_verb])
        return random.choice(by_verb[verb])


def _options(request):
    if request is None or isinstance(request, Chance):
        return []
    return [str(command) for command in request.legal()]


def _asked(referee):
    return referee.request and referee.request.signature()


def _position(state):
    counters = state.setup.clauses.vocabulary.counters
    return {
        (id, it.wounds, tuple(it.states), state.table.pose(id), state.place_of(id))
        for id, it in state.pieces.items()
        if not it.removed
    } | {(id, name, count_of(state, id, name)) for id in state.pieces for name in counters}


@pytest.mark.parametrize("entry", ENTRIES, ids=str)
def test_an_applied_rule_cannot_be_removed_unnoticed(entry):
    if entry.ability.status == "applied":
        free = {"cost": 0, "again": False} if entry.ability.cost else {}
        assert first_difference(entry, entry.ability, entry.reference | free)


@pytest.mark.parametrize(
    "idle",
    [
        {"if": ["models > 100"], "modify": {"fight": 5}},
        {"modify": {"fight": 0}},
        {"when": "fights", "optional": True, "chance": 2, "target": "self", "modify": {"move": 3}},
        {"when": "fights", "target": "enemy", "roll": "d6", "outcomes": [{"from": 7, "hits": 1}]},
    ],
    ids=["never met", "of no size", "too late", "out of the die's reach"],
)
def test_a_rule_that_does_nothing_is_caught(idle):
    entry, written = Entry("war-of-the-ring", "idle"), {"id": "idle", **idle}
    [ability] = read_piece(entry.ruleset, "piece", {"abilities": [written]})[1].abilities
    assert ability.status == "applied"
    assert first_difference(entry, ability, written, seeds=6) is None
