"""Defensible terrain, ambushes, the edition, and the moments of a round."""

import pytest
from records import logged, piece, play, refused, start

import arbitre

PUBLISHED = '[options]\nedition = "published"\n'
WOOD = """[[terrain]]
kind = "cover"
name = "Wood"
ground = "woodland"
defence = 3
capacity = 2
polygon = [[14, 18], [26, 18], [26, 26], [14, 26]]
"""
ARCHERS = "20,10 companies = 2, ranged = { strength = 4 }"
AMBUSHERS = 'ranged = {}, abilities = [{ id = "lurk", if = ["woodland"], waive = ["deployment"] }]'
IDLE_ROUND = "roll 6\nroll 1\nend\nend\nend\nend"


def able(fields):
    return f'abilities = [{{ id = "knack", {fields} }}]'


@pytest.mark.parametrize(
    ("archers", "target", "by"),
    [
        ("", "20,20", 3),
        ("", "20,20 face 0 shield = true", 5),
        ("", "20,17.5", 1),
        ("", "20,20 companies = 3", 1),
        ("", "20,20 companies = 3 | wounds = 8", 3),
        ("", '20,20 kind = "cavalry"', 1),
        ("", "20,20 " + able('forbid = ["occupying"]'), 1),
        (", " + able('target = "other", forbid = ["fortification"]'), "20,20", 1),
    ],
)
def test_infantry_that_occupies_terrain_has_its_defence_in_place_of_cover(battle, archers, target, by):
    game = battle("shoot", WOOD, r1=ARCHERS + archers, b1=target)
    assert logged(play(game, "shoot r1 b1"), "to-wound")[0]["by"] == by


def test_a_real_table_is_asked_once_where_the_target_stands(battle):
    game = play(
        battle("shoot", WOOD, "declared", r1="20,10 ranged = {}", r2="26,10 ranged = {}", b1="20,20"),
        "shoot r1 b1",
    )
    assert (game.pending.options, "Wood (1)" in game.pending.prompt()) == (["answer 0", "answer 1"], True)
    assert "within 12″" in play(game, "1\nyes\nroll =0\nshoot r2 b1").pending.prompt()


def test_nobody_is_driven_out_of_defensible_terrain(battle):
    game = battle("shoot", PUBLISHED + WOOD, r1=ARCHERS, b1="20,20 companies = 2")
    assert logged(play(game, "shoot r1 b1\nroll =8"), "not-driven-back")


@pytest.fixture
def woods(tmp_path, scenario):
    def begun(head="", table="measured", **pieces):
        pieces = {
            "r1": f"20,5 {AMBUSHERS}",
            "rh": 'in r1 kind = "hero"',
            "r2": "60,5",
            "b1": "20,32",
            **pieces,
        }
        return start(tmp_path, scenario(head + WOOD, **pieces), table=table)

    return begun


def test_ambushers_stay_off_the_table_until_round_2_and_then_may_shoot(woods):
    game = woods(PUBLISHED)
    assert game.pending.options == ["pass", "hide r1 1"]
    play(game, "hide r1 1\nroll 6\nroll 1")
    assert [(piece(game, id)["present"], "hidden" in piece(game, id)["badges"]) for id in ("r1", "rh")] == [
        (False, True)
    ] * 2
    assert "round 2" in str(refused(game, "emerge r1 20,22"))
    play(game, "end\nend\nend\nend\nroll 6\nroll 1")
    assert "inside Wood" in str(refused(game, "emerge r1 20,15"))
    seen = piece(play(game, "emerge r1 20,25"), "r1")
    assert (seen["at"], seen["facing"], piece(game, "rh")["present"]) == ([20, 25], 0, True)
    assert refused(game, "move r1 20,24").rule == "war-of-the-ring.sequence"
    assert "shoot r1 b1" in play(game, "end\nend").pending.options


def test_they_keep_their_distance_as_they_come_out(woods):
    game = play(woods(b1="20,28"), f"hide r1 1\n{IDLE_ROUND}\nroll 6\nroll 1")
    assert refused(game, "emerge r1 20,25.5").rule == "war-of-the-ring.gap"


def test_at_a_real_table_they_need_no_point_and_have_not_moved(woods):
    game = play(woods(PUBLISHED, "declared"), f"hide r1 1\n{IDLE_ROUND}\nroll 6\nroll 1\nemerge r1\nend\nend")
    assert logged(play(game, "shoot r1 b1"), "volley")


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ("hide r2 2", "no ability"),
        ("hide r1 1", "no ability"),
        ("hide r3 2", "holds 2 companies"),
        ("hide r1 3", "not defensible"),
        ("hide b1 2", "yet to deploy"),
    ],
)
def test_an_ambush_is_refused_with_its_cause(woods, area, order, words):
    tower = area("cover", 50, 20, 56, 26, 'ground = "building"\ndefence = 2')
    assert words in str(refused(woods(tower, r3=f"40,5 companies = 3, {AMBUSHERS}"), order))


def test_a_terrain_hides_one_formation(woods):
    assert play(woods(b1=f"20,32 {AMBUSHERS}"), "hide r1 1").pending.kind == "roll"


def test_those_that_never_come_out_count_as_destroyed(woods):
    game = play(woods("rounds = 1\n", r1=f"20,5 points = 70, {AMBUSHERS}"), f"hide r1 1\n{IDLE_ROUND}")
    assert (game.result.winner, game.view()["sides"]["blue"]["points"]) == ("blue", 71)


def test_an_ambush_survives_a_save(woods, tmp_path):
    play(woods(), f"hide r1 1\n{IDLE_ROUND}").save(tmp_path / "game.json")
    game = play(arbitre.load(tmp_path / "game.json"), "roll 6\nroll 1")
    assert any(option.startswith("emerge r1") for option in game.pending.options)


def test_bots_hide_emerge_double_and_fire_their_engine():
    game, bot = arbitre.new_game("war-of-the-ring/ambush", seed=1), arbitre.bot("tactician", seed=1)
    while game.view()["round"] < 3:
        game.play(bot.choose(game))
    assert {"hides", "emerges", "tries-double", "takes-aim"} <= {entry["key"] for entry in game.view()["log"]}


@pytest.mark.parametrize(
    ("more", "kind", "words"),
    [("defence = 1", "blocking", "nobody can stand"), ("capacity = 2", "cover", "defence")],
)
def test_unsound_terrain_is_refused(battle, area, more, kind, words):
    with pytest.raises(arbitre.InvalidFile, match=words):
        battle(head=area(kind, 1, 20, 5, 25, more), r1="20,5", b1="20,40")


@pytest.mark.parametrize(
    ("asked", "options", "published"),
    [
        ("published", "", True),
        ("published", 'edition = "source"', False),
        ("source", "", False),
        ("source", 'edition = "published"', True),
    ],
)
def test_an_army_gets_the_edition_that_it_asks_for_unless_the_scenario_names_one(
    tmp_path, scenario, asked, options, published
):
    army, path = tmp_path / "army.toml", tmp_path / "scenario.toml"
    army.write_text(
        f'ruleset = "war-of-the-ring"\nedition = "{asked}"\n[[pieces]]\nid = "scout"\nprofile.kind = "hero"'
    )
    path.write_text(scenario(f"[options]\n{options}", r1="20,5", b1="20,40"))
    game = arbitre.new_game(path, dice="typed", table="declared", armies={"red": army})
    game.save(tmp_path / "game.json")
    game = play(arbitre.load(tmp_path / "game.json"), "roll 6\nroll 1\nmove scout")
    assert ("double scout" in game.pending.options) == published


@pytest.mark.parametrize("line", ['edition = "published"', ""])
def test_a_game_with_one_edition_and_no_defensible_terrain_refuses_them(tmp_path, line):
    text = f'ruleset = "hell-dorado"\n{"" if line else WOOD}\n'
    text += f'[[sides]]\nid = "red"\n{line}\npieces = [{{ at = [2, 2] }}]\n'
    with pytest.raises(arbitre.InvalidFile, match="no use for"):
        start(tmp_path, text + '[[sides]]\nid = "blue"\npieces = [{ at = [9, 9] }]')


def test_each_phase_opens_and_closes_with_a_trigger(battle):
    clock = ", ".join(
        f'{{ id = "{when}", when = "{when}", heal = 1 }}' for when in ("battle-begins", "phase", "phase-ends")
    )
    game = play(battle(r1=f"20,5 abilities = [{clock}]", b1="20,40"), "end\nend\nend\nend")
    fired = [args["ability"] for args in logged(game, "ability-triggered")]
    assert fired == ["battle-begins", *["phase", "phase-ends"] * 5, "phase"]


def test_a_library_rule_answers_a_phase_for_each_formation_that_has_it(battle):
    rule = '[rules.haste]\nwhen = "battle-begins"\ntarget = "host"\nmodify = { move = 2 }\n'
    quick = 'abilities = ["haste"]'
    game = battle(head=rule, r1=f"20,5 {quick}", r2=f"40,5 {quick}", b1="20,40")
    assert {"move r1 20,13", "move r2 40,13"} <= set(game.pending.options)


def test_an_effect_may_last_for_a_phase(battle):
    spurt = able('when = "phase", uses = 1, modify = { move = 2 }, until = "phase"')
    assert "only 6″" in str(refused(battle(r1=f"20,5 {spurt}", b1="20,40"), "move r1 20,13"))


def test_an_ability_may_replace_the_roll_for_the_initiative(tmp_path, scenario):
    counsel = able('when = "initiative", optional = true, instead = true, uses = 1, per = "game"')
    game = play(start(tmp_path, scenario(r1="20,5", b1=f"20,40 {counsel}")), "use b1 knack")
    assert (game.pending.seat, game.pending.options) == ("blue", ["first red", "first blue"])
    assert play(game, "first blue").view()["initiative"] == "blue"
    assert play(game, "end\nend\nend\nend").pending.purpose == "initiative"
