"""The search bot: fair, repeatable, punctual, and wiser than the tactician."""

from itertools import count
from random import Random

import pytest
from msgspec.structs import replace

import arbitre
from arbitre.bots import search
from arbitre.bots.search import SearchBot
from arbitre.game import referee_of
from arbitre.kernel.engine.referee import Referee

INTROS = [id for id in arbitre.scenarios() if id.endswith("/intro")]


def positions(scenario, every, most, **options):
    """Some of those that tacticians go through."""
    game, tactician = arbitre.new_game(scenario, seed=3, **options), arbitre.bot("tactician", 3)
    for turn in range(1, every * most + 1):
        game.play(tactician.choose(game))
        if game.result:
            return
        if turn % every == 0:
            yield game.clone()


def choices(game):
    return [SearchBot(seed, playouts=2).choose(game) for seed in range(2)]


@pytest.fixture
def thoughts(monkeypatch):
    """Every playout's command and value: a leak shows there long before it changes a choice."""
    seen, value = [], search.Playouts.value

    def recorded(self, command):
        seen.append((command, value(self, command)))
        return seen[-1][1]

    monkeypatch.setattr(search.Playouts, "value", recorded)

    def of(game):
        seen.clear()
        return choices(game), list(seen)

    return of


@pytest.mark.parametrize("scenario", INTROS)
def test_its_seed_decides_its_thoughts_and_the_games_dice_do_not(scenario, thoughts):
    playouts = 0
    for game in positions(scenario, every=7, most=3):
        referee = referee_of(game)
        other_dice = arbitre.Game(Referee(referee.moment, referee.seed + 1, referee.auto))
        chosen, values = thoughts(game)
        assert thoughts(other_dice) == (chosen, values)
        playouts += len(values)
    assert playouts


def test_the_opponents_hand_does_not_sway_it(thoughts):
    playouts = 0
    for game in positions("ice-and-fire/standard", every=11, most=6):
        referee, seat = referee_of(game), game.pending.seat
        twin = Referee(referee.sample(seat, Random(1)).moment, referee.seed, referee.auto)
        rival = referee.state.opponent(seat)
        if twin.state.sides[rival].hand == referee.state.sides[rival].hand:
            continue
        assert arbitre.Game(twin).view(seat)["sides"] == game.view(seat)["sides"]
        chosen, values = thoughts(game)
        assert thoughts(arbitre.Game(twin)) == (chosen, values)
        playouts += len(values)
    assert playouts


def test_thinking_leaves_the_game_and_its_dice_as_they_were():
    *_, game = positions("hell-dorado/intro", every=20, most=1)
    *_, untouched = positions("hell-dorado/intro", every=20, most=1)
    choices(game)
    for each in (game, untouched):
        tactician = arbitre.bot("tactician", 0)
        while each.result is None:
            each.play(tactician.choose(each))
    assert game.view() == untouched.view()


@pytest.mark.parametrize("scenario", INTROS)
@pytest.mark.parametrize("options", [{}, {"dice": "typed"}, {"table": "declared"}], ids=str)
def test_it_finishes_a_game_with_legal_commands(scenario, options):
    game = arbitre.new_game(scenario, seed=5, **options)
    searcher, chance = SearchBot(5, playouts=1), arbitre.bot("random", 5)
    for turn in range(5000):
        game.play((chance if turn % 4 else searcher).choose(game))
        if game.result:
            break
    assert game.result


@pytest.mark.parametrize("seconds", [0, 0.02, 0.1])
def test_it_stops_when_its_time_is_up(monkeypatch, seconds):
    """The clock gains a millisecond whenever it is read, which is at each decision of a playout."""
    spent = []
    for game in positions("hell-dorado/standard", every=13, most=6):
        ticks = count()
        monkeypatch.setattr(search, "monotonic", lambda ticks=ticks: next(ticks) / 1000)
        game.play(SearchBot(1, playouts=10**6, seconds=seconds).choose(game))
        spent.append(next(ticks) / 1000)
    assert seconds / 2 <= max(spent) <= seconds + 0.005


def test_playouts_overrule_bad_advice(monkeypatch):
    """Told that doing nothing is slightly better than any attack, the tactician obeys."""
    game = arbitre.new_game("war-of-the-ring/standard", seed=3)
    tactician, ruleset = arbitre.bot("tactician", 3), type(referee_of(game).state.setup.ruleset)
    while not (game.pending.kind == "shoot" and tactician.choose(game).startswith("shoot")):
        game.play(tactician.choose(game))
    advice, now = ruleset.advice, referee_of(game).state

    def timid(request):
        candidates = advice.candidates(request)
        if request.state != now:
            return candidates
        return [replace(each, prospect=float(str(each.command) == "end")) for each in candidates]

    monkeypatch.setattr(ruleset, "advice", replace(advice, candidates=timid))
    assert tactician.choose(game) == "end"
    assert SearchBot(1).choose(game).startswith("shoot")
