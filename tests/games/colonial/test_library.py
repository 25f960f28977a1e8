"""Each rule of the library, played with typed dice."""

import re
from pathlib import Path

import pytest
from games.colonial.battles import BLUE, HOLD, LEADER, QUIET_ROUND, RED, RIFLES, terrain
from records import awaited_roll, logged, piece, play, refused

from arbitre.formats.reading.library import bundled_library

FIRE = f"{RED}\n{HOLD}\nfire r1 b1"
CHARGE = f"{BLUE}\nmove b1 5,6\npass\nfight b1 r1"
STAND_AND_FIGHT = f"{BLUE}\n{HOLD}\nfight b1 r1"
TURN_AND_FIGHT = f"{BLUE}\nmove b1 face 120\npass\nfight b1 r1"
FAIL = "leader r0\ncommand r1\nroll 2 2 2"


def having(rule, profile=""):
    rule = rule if rule.startswith("{") else f'"{rule}"'
    return ", ".join(filter(None, (profile, f"abilities = [{rule}]")))


def last_roll(game):
    roll = logged(game, "rolled-pool")[-1]
    return roll["dice"], roll["need"]


def test_every_rule_has_a_test():
    tested = re.findall(r"def test_(\w+)", Path(__file__).read_text("utf-8"))
    assert {id.replace("-", "_") for id in bundled_library("arbitre.games.colonial").rules} <= set(tested)


@pytest.mark.parametrize(("move", "dice"), [("end", 6), ("move r1 5,6", 4), ("move r1 face 60", 4)])
def test_volley_fire(battle, move, dice):
    game = battle(r1=(5, 5, having("volley-fire", RIFLES)), b1=(5, 9))
    assert awaited_roll(play(game, f"{RED}\n{move}\npass\nfire r1 b1")) == ("red", "fire", dice)


def test_sharpshooters(battle):
    game = battle(extra=terrain("cover", (5, 9)), r1=(5, 5, having("sharpshooters", RIFLES)), b1=(5, 9))
    assert piece(play(game, f"{FIRE}\nroll 3 4 4 4"), "b1")["wounds"] == 1
    game = battle(r1=(5, 5, having("sharpshooters", RIFLES)), b1=(5, 6))
    assert last_roll(play(game.clone(), f"{FIRE}\nroll =0")) == (4, 2)
    assert last_roll(play(game, f"{RED}\n{HOLD}\nfight r1 b1\nroll =0")) == (6, 3)


@pytest.mark.parametrize(("die", "states"), [(5, []), (6, ["jammed"])])
def test_machine_gun(battle, die, states):
    game = play(battle(r1=(5, 5, having("machine-gun", RIFLES)), b1=(5, 9)), f"{FIRE}\nroll =1")
    assert awaited_roll(game) == ("red", "reroll", 3)
    play(game, f"roll =2\nroll {die}\nleader b0\ncommand\npass")
    assert (game.view()["round"], piece(game, "b1")["wounds"], piece(game, "r1")["states"]) == (2, 1, states)


def test_indirect_fire(battle):
    game = battle(extra=terrain("blocking", (5, 7)), r1=(5, 5, having("indirect-fire", RIFLES)), b1=(5, 9))
    assert last_roll(play(game, f"{FIRE}\nroll =0")) == (4, 6)


def test_limited_ammunition(battle):
    game = battle(r1=(5, 5, having('{ rule = "limited-ammunition", volleys = 2 }', RIFLES)), b1=(5, 6))
    play(game, f"{FIRE}\nroll =0\nleader b0\ncommand\n" * 2 + f"{RED}\n{HOLD}")
    assert game.pending.options == ["end", "fight r1 b1"]
    assert refused(game, "fire r1 b1").rule == "colonial.fire"


def test_defensive_fire(battle):
    game = battle("blue", r1=(5, 5, having("defensive-fire", RIFLES)), b1=(5, 8))
    play(game, f"{CHARGE}\nuse r1 defensive-fire\nfire r1 b1\nroll =3")
    assert (piece(game, "b1")["wounds"], last_roll(play(game, "roll =0"))) == (1, (3, 4))
    behind = battle("blue", r1=(5, 5, having("defensive-fire", RIFLES), "facing = 180"), b1=(5, 8))
    assert awaited_roll(play(behind, CHARGE)) == ("blue", "fight", 7)


def test_fire_and_retire(battle):
    game = battle(r1=(5, 5, having("fire-and-retire", RIFLES)), b1=(5, 9))
    assert piece(play(game.clone(), f"{FIRE}\nroll =0\nmove r1 5,3"), "r1")["at"] == [5, 3]
    assert play(game, f"{RED}\nmove r1 5,6\npass\nfire r1 b1\nroll =0").pending.kind == "leader"


@pytest.mark.parametrize(
    ("row", "record", "dice"), [(8, CHARGE, 5), (6, STAND_AND_FIGHT, 3), (6, TURN_AND_FIGHT, 3)]
)
def test_shock(battle, row, record, dice):
    game = battle("blue", r1=(5, 5), b1=(5, row, having("shock")))
    assert awaited_roll(play(game, record)) == ("blue", "fight", dice)


@pytest.mark.parametrize(
    ("row", "record", "losses"), [(8, CHARGE, 1), (6, STAND_AND_FIGHT, 0), (6, TURN_AND_FIGHT, 0)]
)
def test_lances(battle, row, record, losses):
    game = battle("blue", r1=(5, 5), b1=(5, row, having("lances")))
    assert piece(play(game, f"{record}\nroll 1 3 6\nroll =0"), "r1")["wounds"] == losses


@pytest.mark.parametrize(("cancelled", "dice"), [(2, 6), (1, 4)])
def test_war_cry(battle, cancelled, dice):
    game = play(battle("blue", r1=(5, 5), b1=(5, 8, having("war-cry"))), CHARGE)
    assert awaited_roll(game) == ("red", "morale", 3)
    assert awaited_roll(play(game, f"roll ={cancelled}\nroll =0")) == ("red", "fight", dice)
    play(game, f"roll =0\n{RED}\n{HOLD}\nfight r1 b1")
    assert (awaited_roll(game), piece(game, "r1")["at"]) == (("red", "fight", 6), [5, 5])


@pytest.mark.parametrize(("move", "dice"), [("move b1", 5), ("move b1 face 120", 3)])
def test_a_turn_brings_no_shock_at_a_real_table_either(battle, move, dice):
    game = battle("blue", table="declared", r1=(5, 5), b1=(5, 6, having("shock")))
    assert awaited_roll(play(game, f"{BLUE}\n{move}\npass\nfight b1 r1\nfront\nno")) == (
        "blue",
        "fight",
        dice,
    )


def test_a_turn_on_the_spot_raises_no_war_cry(battle):
    game = play(battle("blue", r1=(5, 5), b1=(5, 6, having("war-cry"))), TURN_AND_FIGHT)
    assert awaited_roll(game) == ("blue", "fight", 3)


@pytest.mark.parametrize(
    ("order", "facing", "losses"),
    [
        ("fight r1 b1\nroll =3\nroll =0", 180, 0),
        ("fight r1 b1\nroll =3\nroll =0", 0, 1),
        ("fire r1 b1\nroll =3", 180, 1),
    ],
)
def test_shields(battle, order, facing, losses):
    game = battle(r1=(5, 5, RIFLES), b1=(5, 6, having("shields"), f"facing = {facing}"))
    assert piece(play(game, f"{RED}\n{HOLD}\n{order}"), "b1")["wounds"] == losses


def test_ambushers(battle):
    pieces = {"r1": (5, 5, having("ambushers", RIFLES)), "b1": (5, 6)}
    hidden = play(battle(extra=terrain("cover", (5, 5)), **pieces), f"{RED}\n{HOLD}")
    assert awaited_roll(play(hidden.clone(), "fight r1 b1\nroll =2")) == ("red", "reroll", 4)
    assert awaited_roll(play(hidden, "fire r1 b1\nroll 1 1 2 10")) == ("red", "reroll", 2)
    assert piece(play(hidden, "roll 1 7"), "b1")["wounds"] == 1
    assert awaited_roll(play(battle(**pieces), f"{RED}\n{HOLD}\nfight r1 b1\nroll =2")) == (
        "blue",
        "fight",
        3,
    )


def test_pathfinders(battle):
    game = battle(extra=terrain("difficult", (5, 6)), r1=(5, 5, having("pathfinders")), b1=(15, 15))
    assert piece(play(game, f"{RED}\nmove r1 5,7"), "r1")["at"] == [5, 7]


def test_sappers(battle):
    game = play(battle(r1=(5, 5, having("sappers")), b1=(5, 8)), f"{RED}\nuse r1 sappers")
    assert game.pending.kind == "initiative"
    assert awaited_roll(play(game, f"pass\n{CHARGE}")) == ("blue", "fight", 2)
    play(game, f"roll =0\nroll =0\n{RED}")
    assert piece(game, "r1")["states"] == ["entrenched"]
    assert piece(play(game, "move r1 5,4"), "r1")["states"] == []


def test_resolute(battle):
    pieces = {"r1": (5, 8, having("resolute"), "wounds = 4"), "b1": (5, 10, having("resolute"), "wounds = 3")}
    assert not logged(play(battle(**pieces), QUIET_ROUND), "tests-morale")
    game = play(battle(**pieces), f"{FAIL}\nroll =1")
    assert awaited_roll(game) == ("red", "reroll", 2)
    play(game, "roll =1\nleader b0\ncommand b1\nroll 2 2 2\nroll 6\nroll 1")
    assert (piece(game, "r1")["at"], piece(game, "b1")["at"]) == ([5, 8], [4, 10])


def test_raw(battle):
    game = play(
        battle(r1=(5, 5, having("raw"), "wounds = 3"), b1=(5, 7)), "leader r0\ncommand r1\nroll 6 6 6"
    )
    assert (logged(game, "unit-fails")[0]["need"], logged(game, "bad-points")[0]["count"]) == (7, 2)


@pytest.mark.parametrize(("row", "tests"), [(7, False), (6, True)])
def test_inspiring(battle, row, tests):
    game = battle(r0=(5, row, having("inspiring", LEADER)), r1=(5, 8, "", "wounds = 3"), b1=(5, 10))
    assert (play(game, FAIL).pending.purpose == "morale") == tests


@pytest.mark.parametrize(("die", "losses"), [(3, 2), (4, 1)])
def test_close_ranks(battle, die, losses):
    units = {"r1": (5, 5, "", "wounds = 2"), "r2": (5, 7, "", "wounds = 2"), "r3": (5, 3)}
    game = battle(r0=(5, 4, having("close-ranks", LEADER)), b1=(5, 15), **units)
    assert refused(game, "use r0 close-ranks r1").rule == "colonial.powers"
    play(game, "leader r0")
    assert [option for option in game.pending.options if "use" in option] == ["use r0 close-ranks r1"]
    assert "reaches 1 hex" in refused(game, "use r0 close-ranks r2").text
    assert piece(play(game, f"use r0 close-ranks r1\nroll {die}"), "r1")["wounds"] == losses
    assert "again" in refused(game, "use r0 close-ranks r1").text


def test_stand_firm(battle):
    game = battle(r0=(5, 7, having("stand-firm", LEADER)), r1=(5, 8, "", "wounds = 4"), b1=(5, 10))
    play(game, f"{FAIL}\nroll =0\nuse r0 stand-firm\nleader b0\ncommand")
    assert piece(game, "r1")["at"] == [5, 8]
    assert piece(play(game, f"{FAIL}\nroll =0"), "r1")["at"] == [5, 6]
