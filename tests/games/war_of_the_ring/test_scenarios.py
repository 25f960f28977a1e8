"""Files, whole games, the tactician, and that north plays no part in any ruling."""

from fractions import Fraction
from itertools import combinations
from math import cos, radians, sin
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from records import logged, piece, start
from shapely import affinity, box

import arbitre


@pytest.mark.parametrize(
    ("red", "complaint"),
    [
        ({"r1": "10,10 companies = 2, frontage = 3"}, "frontage"),
        ({"r1": "10,10 companies = 10"}, "companies"),
        ({"r1": '10,10 kind = "monster", companies = 2'}, "one model"),
        ({"r1": '10,10 grants = ["swift"]'}, "only a hero"),
        ({"r1": '10,10 kind = "hero", spells = ["storm"]'}, "mastery"),
        ({"r1": '10,10 kind = "hero", mastery = 1, spells = ["strom"]'}, "storm"),
        ({"r1": "10,10", "r2": "in r1"}, "a hero inside"),
        ({"r1": "10,10 | arrives = 2", "r2": 'in r1 kind = "hero"'}, "arrives = 2"),
        ({"r1": "10,10", "r2": "12,10"}, "in the way"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, scenario, red, complaint):
    with pytest.raises(arbitre.InvalidFile, match=complaint):
        start(tmp_path, scenario(**red, b1="40,40"))


def test_a_profile_may_be_written_in_french(battle):
    seen = piece(
        battle(r1='10,10 type = "cavalerie", compagnies = 3, bravoure = 5, tir = "4+"', b1="40,40"), "r1"
    )
    assert (seen["models"], seen["figures"]["move"], seen["figures"]["courage"]) == (6, 10, 5)


def test_the_odds_of_a_volley(tmp_path, scenario):
    path = tmp_path / "odds.toml"
    path.write_text(scenario(r1="10,10 ranged = {}", b1="40,40 companies = 3"), encoding="utf-8")
    assert arbitre.odds(path, "r1", "b1", "shoot")["target"]["wounds"][8] == Fraction(1, 3) ** 8


def trays(game):
    for seen in game.view()["pieces"].values():
        if seen["at"]:
            width, depth = seen["shape"]["width"], seen["shape"]["depth"]
            tray = affinity.rotate(box(-width / 2, -depth / 2, width / 2, depth / 2), -seen["facing"])
            yield seen["side"], affinity.translate(tray, *seen["at"])


@pytest.mark.parametrize("bot", ["random", "tactician"])
def test_trays_never_overlap_and_enemies_end_each_round_an_inch_apart(bot):
    game, player = (
        arbitre.new_game("war-of-the-ring/standard", seed=3, dice="typed"),
        arbitre.bot(bot, seed=3),
    )
    while game.pending:
        new_round = game.pending.purpose == "initiative"
        if new_round or game.pending.kind == "fight":
            for (side, tray), (other_side, other) in combinations(trays(game), 2):
                assert not tray.buffer(-0.011).intersects(other)
                assert not new_round or side == other_side or tray.distance(other) > 0.989
        game.play(player.choose(game))


def test_the_tactician_beats_a_random_player_by_charging_flanks():
    wins, arcs = 0, []
    for seed, side in enumerate(("red", "blue") * 2):
        game = arbitre.new_game("war-of-the-ring/standard", seed=seed)
        tactician, other = arbitre.bot("tactician", seed=seed), arbitre.bot("random", seed=seed)
        while game.pending:
            game.play((tactician if game.pending.seat == side else other).choose(game))
        wins += game.result.winner == side
        pieces = game.view()["pieces"]
        arcs += [
            landing["arc"] for landing in logged(game, "lands") if pieces[landing["piece"]]["side"] == side
        ]
    assert wins == 4
    assert len([arc for arc in arcs if arc != "front"]) >= 4


_PROFILES = (
    "companies = 3, frontage = 2, shield = true, ranged = {}",
    "companies = 2, pikes = true",
    'kind = "cavalry", companies = 3, frontage = 2, skirmish = true, ranged = {}',
    'kind = "monster", attacks = 4, resilience = 3',
)
_MIDDLE = 50


def _turned(x, y, angle):
    """A point given from the table's middle, once the whole position has turned clockwise."""
    s, c = sin(radians(angle)), cos(radians(angle))
    return _MIDDLE + x * c + y * s, _MIDDLE - x * s + y * c


def _rulings(folder, scenario, seed, angle):
    """What the referee makes of a round of random orders: its refusals, its dice, and where all ends up."""
    random, pieces, starts = Random(seed), {}, {}
    for id, x, y in (("r1", -7, -6), ("r2", 7, -6), ("b1", -7, 6), ("b2", 7, 6)):
        starts[id] = x, y, facing = x + random.uniform(-1, 1), y, 90 + 15 * y + random.uniform(-70, 70)
        at = "{:.3f},{:.3f}".format(*_turned(x, y, angle))
        pieces[id] = f"{at} face {(facing + angle) % 360:.3f} {random.choice(_PROFILES)}"
    head = "rounds = 1\n[table]\nsize = [100, 100]\n"
    for kind, x in (("cover", -18), ("difficult", 11), ("blocking", -1)):
        corners = [list(_turned(x + across, up, angle)) for across, up in ((0, -1), (2, -1), (2, 1), (0, 1))]
        head += f'[[terrain]]\nkind = "{kind}"\npolygon = {corners}\n'
    game, refusals = start(folder, scenario(head, **pieces), dice="auto"), []
    while game.pending:
        kind, seat = game.pending.kind, game.pending.seat
        id, foe = (f"{side}{random.randint(1, 2)}" for side in ("rb" if seat == "red" else "br"))
        x, y, facing = (
            figure + random.uniform(-3, 3) * scale
            for figure, scale in zip(starts[id], (1, 1, 8), strict=True)
        )
        move = "move {} {:.3f},{:.3f} face {:.3f}".format(
            id, *_turned(x, y * 0.7, angle), (facing + angle) % 360
        )
        command = move if kind == "move" else f"{kind} {id} {foe}"
        try:
            game.play(game.pending.default if kind == "fight" or random.random() < 0.1 else command)
        except arbitre.Refused as refusal:
            refusals.append(refusal.key)
    log = [
        (entry["key"], entry["args"].get("dice"), entry["args"].get("need")) for entry in game.view()["log"]
    ]
    ends = [seen["at"] for seen in game.view()["pieces"].values() if seen["at"]]
    return refusals, log, [figure for x, y in ends for figure in _turned(x - _MIDDLE, y - _MIDDLE, -angle)]


@settings(derandomize=True, max_examples=40, deadline=None, suppress_health_check=list(HealthCheck))
@given(seed=st.integers(0, 10**6), angle=st.floats(1, 359))
def test_turning_a_whole_position_changes_no_ruling(tmp_path, scenario, seed, angle):
    *upright, places = _rulings(tmp_path, scenario, seed, 0)
    *turned, turned_places = _rulings(tmp_path, scenario, seed, angle)
    assert turned == upright
    assert turned_places == pytest.approx(places, abs=0.03)


def test_the_published_scenario_shows_terror_an_epic_action_a_spell_and_an_engine():
    wanted, used = {"terror", "epic-strike", "leaden-limbs", "artillery"}, set()
    for seed in range(1, 6):
        game, bot = arbitre.new_game("war-of-the-ring/ambush", seed=seed), arbitre.bot("tactician", seed=seed)
        while game.result is None:
            game.play(bot.choose(game))
        used |= {it["ability"] for key in ("ability-triggered", "casts") for it in logged(game, key)}
        if wanted <= used:
            break
    assert wanted <= used
