from itertools import combinations
from math import cos, radians, sin
from random import Random

import pytest
from shapely import affinity, box

import arbitre

MIDDLE = 50


def turned(point, angle):
    x, y, a = point[0] - MIDDLE, point[1] - MIDDLE, radians(angle)
    return [MIDDLE + x * cos(a) + y * sin(a), MIDDLE - x * sin(a) + y * cos(a)]


def outline(piece):
    width, depth = piece["shape"]["width"], piece["shape"]["depth"]
    tray = affinity.rotate(box(-width / 2, -depth / 2, width / 2, depth / 2), -piece["facing"])
    return affinity.translate(tray, *piece["at"])


def scattered(random):
    """Four trays near each other, at any angle, and none touching."""
    while True:
        poses = {
            id: ([MIDDLE + random.uniform(-9, 9), MIDDLE + random.uniform(-9, 9)], random.uniform(0, 360))
            for id in ("r1", "r2", "b1", "b2")
        }
        shape = {"width": 5.5, "depth": 4.8}
        trays = [outline({"at": at, "facing": facing, "shape": shape}) for at, facing in poses.values()]
        if all(one.distance(other) > 0.1 for one, other in combinations(trays, 2)):
            return poses


def ruling(game, order, angle):
    """The refusal's rule, or else the log's keys, the wounds, and where r1 ends once turned back."""
    game = game.clone()
    try:
        game.play(order)
    except arbitre.Refused as refusal:
        return refusal.rule, []
    view = game.view()
    events = [(entry["key"], entry["args"].get("arc")) for entry in view["log"]]
    wounds = [piece["wounds"] for piece in view["pieces"].values()]
    return (events, wounds), turned(view["pieces"]["r1"]["at"], -angle)


@pytest.mark.parametrize("seed", range(40))
def test_turning_a_whole_position_changes_no_ruling(battle, seed):
    random = Random(seed)
    poses, marsh = scattered(random), [[46, 46], [52, 47], [50, 53]]
    turns = [(random.uniform(0, 360), random.uniform(0, 360), random.uniform(0, 5)) for _ in range(4)]

    def rulings(angle):
        units = {
            id: f"at = {turned(at, angle)}, facing = {(facing + angle) % 360}, profile = {{ ranged = {{}} }}"
            for id, (at, facing) in poses.items()
        }
        polygon = [turned(corner, angle) for corner in marsh]
        top = f"table = {{ size = [100, 100] }}\nterrain = [{{ kind = 'difficult', polygon = {polygon} }}]"
        game = battle(top, dice="auto", **units)
        game.play("activate r1")
        orders = ["charge b1", "charge b2", "charge b1 half left", "attack b1", "attack b2"]
        for first, last, distance in turns:
            first, last = f"face {(first + angle) % 360:.3f}", f"face {(last + angle) % 360:.3f}"
            orders += [f"manoeuvre {first} go {distance:.2f} {last}", f"march {2 * distance:.2f} {last}"]
            orders += [f"charge b1 {first}"]
        return [ruling(game, order, angle) for order in orders]

    for (verdict, end), (same, same_end) in zip(rulings(0), rulings(random.uniform(0, 360)), strict=True):
        assert verdict == same
        assert end == pytest.approx(same_end, abs=0.05)


@pytest.mark.parametrize("bot", ["random", "tactician"])
def test_no_two_trays_ever_overlap(bot):
    game, player = arbitre.new_game("ice-and-fire/standard", seed=3), arbitre.bot(bot, seed=3)
    while game.result is None:
        command = player.choose(game)
        game.play(command)
        if command.startswith("activate"):
            trays = [outline(piece).buffer(-0.006) for piece in game.view()["pieces"].values() if piece["at"]]
            assert not any(one.intersects(other) for one, other in combinations(trays, 2))


def test_the_tactician_charges_a_flank_rather_than_a_front(battle):
    game = battle(r1="at = [20, 10]", b1="at = [16, 20], facing = 170", b2="at = [24, 20], facing = 100")
    game.play("activate r1")
    assert arbitre.bot("tactician", seed=1).choose(game).startswith("charge b2")


def test_the_tactician_beats_random_play():
    wins = 0
    for seed in range(6):
        game, side = arbitre.new_game("ice-and-fire/standard", seed=seed), ("red", "blue")[seed % 2]
        bots = {True: arbitre.bot("tactician", seed), False: arbitre.bot("random", seed)}
        while game.result is None:
            game.play(bots[game.pending.seat == side].choose(game))
        wins += game.result.winner == side
    assert wins >= 5
