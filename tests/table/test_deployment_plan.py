"""Deploying with a plan, and the lanes of `deploy auto`."""

import pytest

import arbitre
from arbitre.kit import deployed_at_edge
from arbitre.kit.bots import DeploymentWeights, Role, planned_deployment

SOUTH, NORTH = [[0, 0], [48, 0], [48, 12], [0, 12]], [[0, 36], [48, 36], [48, 48], [0, 48]]
FOOT, BOWS, HORSE = Role(8), Role(8, range=14), Role(16, post="flank")


def terrain(kind, left, bottom, right, top):
    corners = [[left, bottom], [right, bottom], [right, top], [left, top]]
    return f'terrain = [{{ kind = "{kind}", polygon = {corners} }}]'


def objectives(*places, more=""):
    return f"objectives = [{', '.join(f'{{ at = {list(at)}{more} }}' for at in places)}]"


@pytest.fixture
def battle(tmp_path):
    def battle(count, field="", game="ice-and-fire", zones=(SOUTH, NORTH), size=48, foe=""):
        red = ", ".join(f'{{ id = "r{number + 1}" }}' for number in range(count))
        roles = ('role = "colonial"\n', 'role = "native"\n') if game == "colonial" else ("", "")
        file = tmp_path / "battle.toml"
        file.write_text(
            f'ruleset = "{game}"\nrounds = 4\ntable.size = [{size}, {size}]\n{field}\n'
            f'[[sides]]\nid = "red"\n{roles[0]}zone = {zones[0]}\npieces = [{red}]\n'
            f'[[sides]]\nid = "blue"\n{roles[1]}zone = {zones[1]}\npieces = [{{ id = "b1"{foe} }}]\n'
        )
        return arbitre.new_game(file, seed=1)

    return battle


def deployed(game, *roles, **weights):
    """The places of red's pieces, which are foot unless they are given roles."""
    by_id = {f"r{number + 1}": role for number, role in enumerate(roles)}
    while game.pending.kind == "deploy":
        request = game._referee.request
        answer = planned_deployment(request, lambda it: by_id.get(it.id, FOOT), DeploymentWeights(**weights))
        game.play(str(answer))
    return places(game)


def places(game):
    return [piece["at"] for id, piece in game.view()["pieces"].items() if id.startswith("r")]


def across(places):
    return sorted(x for x, _ in places)


@pytest.mark.parametrize("game", ["ice-and-fire", "hell-dorado", "war-of-the-ring"])
def test_each_objective_gets_a_holder(battle, game):
    field = objectives((6, 24), (24, 24), (42, 24))
    assert across(deployed(battle(3, field, game))) == pytest.approx([6, 24, 42], abs=3)
    assert across(deployed(battle(3, field, game), objectives=0)) == pytest.approx([24, 24, 24], abs=8)


def test_zones_may_face_east_and_west(battle):
    zones = [[corner[::-1] for corner in zone] for zone in (NORTH, SOUTH)]
    ((x, y),) = deployed(battle(1, objectives((24, 8)), zones=zones))
    assert (x < 40, y) == (True, pytest.approx(8, abs=2))


@pytest.mark.parametrize("role", [Role(8, holds=False, post="flank"), Role(1)])
def test_an_objective_is_left_to_a_piece_that_can_reach_and_hold_it(battle, role):
    _, holder = deployed(battle(2, objectives((6, 24))), role, Role(8, post="flank", worth=0.5))
    assert holder[0] == pytest.approx(6, abs=2)


def test_a_defender_stands_on_its_objective_on_hexes(battle):
    zones = [[0, 0], [11, 0], [11, 3], [0, 3]], [[0, 10], [11, 10], [11, 11], [0, 11]]
    game = battle(2, objectives((2, 1), (9, 2)), "colonial", zones, size=12)
    assert sorted(deployed(game, Role(2), Role(2))) == [[2, 1], [9, 2]]


@pytest.mark.parametrize("kind", ["impassable", "difficult"])
def test_nobody_stands_behind_terrain(battle, kind):
    assert all(abs(x - 24) > 7 for x, _ in deployed(battle(2, terrain(kind, 19, 14, 29, 22))))


def test_a_shooter_has_a_line_of_fire(battle):
    field, gun = terrain("blocking", 21, 20, 27, 22), Role(1, range=36)
    assert abs(deployed(battle(1, field, "hell-dorado"), gun)[0][0] - 24) > 3
    assert abs(deployed(battle(1, field, "hell-dorado"), gun, fire=0)[0][0] - 24) < 3


def test_each_post_is_kept(battle):
    left, right, behind, *line = deployed(battle(6), HORSE, HORSE, Role(8, post="behind"), BOWS)
    left, right = sorted([left, right])
    assert left[0] < across(line)[0] < behind[0] < across(line)[-1] < right[0]
    assert len({y for _, y in [left, right, *line]}) == 1
    assert behind[1] < left[1]


def test_the_army_faces_what_the_enemy_has_set_down(battle):
    assert deployed(battle(1, foe=", at = [8, 40]"))[0][0] == pytest.approx(8, abs=1)
    assert deployed(battle(1, foe=", at = [8, 40]"), enemy=0)[0][0] == pytest.approx(24, abs=1)


@pytest.mark.parametrize(("count", "width", "depth"), [(6, 7.3, 1.3), (10, 7.3, 2.5), (60, 16, 6)])
def test_a_tight_zone_still_holds_everyone(battle, count, width, depth):
    zone = [[20, 0], [20 + width, 0], [20 + width, depth], [20, depth]]
    game = battle(count, "", "hell-dorado", (zone, NORTH))
    assert all(20 < x < 20 + width and y < depth for x, y in deployed(game))


def test_an_answer_is_not_given_again_to_other_roles_or_weights(battle):
    request = battle(1, terrain("blocking", 21, 20, 27, 22), "hell-dorado")._referee.request
    gun, blind = Role(1, range=36), DeploymentWeights(fire=0)
    first = planned_deployment(request, lambda _: gun)
    assert planned_deployment(request, lambda _: Role(1)) != first
    assert planned_deployment(request, lambda _: gun, blind) != first
    assert planned_deployment(request, lambda _: gun) == first


def test_a_corner_zone_is_planned_too(battle):
    game = battle(3, objectives((24, 24)), zones=([[0, 0], [30, 0], [0, 30]], NORTH))
    assert planned_deployment(game._referee.request, lambda _: FOOT).verb == "deploy"
    assert all(x + y > 15 for x, y in deployed(game))


def test_a_reserve_comes_on_by_the_edge_nearest_to_its_objective(battle):
    state = battle(1, objectives((44, 30)))._referee.state
    request = next(deployed_at_edge(state, "r1", {90: 6, 180: 6, 270: 6}, 1))
    (placement,) = request.check(planned_deployment(request, lambda _: FOOT))
    assert (placement.at, placement.facing) == (pytest.approx((44, 30), abs=2), 270)


def test_auto_steps_aside_from_terrain_that_cannot_be_crossed(battle):
    game = battle(3, terrain("impassable", 21, 14, 27, 18))
    game.play("deploy auto")
    assert all(abs(x - 24) > 5.5 for x in across(places(game)))


def test_auto_keeps_its_line_behind_a_wall_with_no_end(battle):
    walled, free = battle(3, terrain("impassable", 0, 14, 48, 18)), battle(3)
    for game in walled, free:
        game.play("deploy auto")
    assert places(walled) == places(free)
