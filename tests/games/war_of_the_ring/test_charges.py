import pytest
from records import awaited_roll, logged, piece, play, refused

DEPTH = 60 / 25.4
FRONT = 110 / 25.4
RIDER = 'kind = "cavalry", ranged = { range = 24, strength = 2 }'


def test_a_swift_rider_reaches_27_inches_on_a_die_of_1(battle):
    def ridden(gap):
        target = round(5 + 25 / 25.4 + gap + DEPTH / 2, 3)
        game = battle(r1=f"10,5 {RIDER}, swift = true, skirmish = true", b1=f"10,{target}")
        return play(game, "move r1 10,25\nend\nshoot r1 b1\nroll =0\ncharge r1 b1\nroll 1")

    assert logged(ridden(27), "lands")
    assert logged(ridden(27.1), "charge-fails")


def test_a_formation_that_shot_may_not_charge(battle):
    game = play(battle("shoot", r1=f"10,5 {RIDER}", b1="10,12"), "shoot r1 b1\nroll =0")
    assert refused(game, "charge r1 b1").rule == "war-of-the-ring.riders"


@pytest.mark.parametrize(
    ("kind", "depth", "bonus"), [("infantry", 60, 2), ("monster", 60, 4), ("cavalry", 50, 6)]
)
def test_a_charge_is_a_die_and_a_bonus_and_moves_nothing_if_it_fails(battle, kind, depth, bonus):
    def facing_at(gap):
        return battle("charge", r1=f'10,5 kind = "{kind}"', b1=f"10,{5 + depth / 50.8 + gap + DEPTH / 2:.3f}")

    assert refused(facing_at(bonus + 6.1), "charge r1 b1").rule == "war-of-the-ring.charge"
    game = play(facing_at(bonus + 4), "charge r1 b1")
    assert awaited_roll(game) == ("red", "charge", 1)
    assert piece(play(game.clone(), "roll 3"), "r1")["at"] == [10, 5]
    assert piece(play(game, "roll 4"), "r1")["at"] == pytest.approx([10, 9 + bonus], abs=0.01)


def test_a_charge_needs_sight_from_the_front(battle):
    game = battle("charge", r1="10,10 face 180", b1="10,16")
    assert refused(game, "charge r1 b1").rule == "war-of-the-ring.sight"


def test_a_charge_needs_room_and_a_charger_that_is_free(battle):
    game = battle("charge", r1="10,10", r2='14.5,9 kind = "monster"', b1='10,16 kind = "monster"', b2="60,40")
    play(game, "charge r1 b1\nroll 5")
    assert refused(game, "charge r2 b1").key == "obstructed-no-room"
    refusal = refused(play(game, "end"), "charge b1 r2")
    assert (refusal.rule, refusal.key) == ("war-of-the-ring.charge", "in-contact")


def test_a_charge_does_not_leap_a_river(battle, area):
    game = battle("charge", area("impassable", 0, 11.5, 30, 12), r1="10,10", b1="10,17")
    assert refused(game, "charge r1 b1").rule == "war-of-the-ring.terrain"


@pytest.mark.parametrize(
    ("start", "arc", "end", "facing"),
    [
        ("21,14 face 350", "front", (20, 20 - DEPTH), 0),
        ("13,21 face 100", "flank", (20 - (FRONT + DEPTH) / 2, 20), 90),
        ("19,26 face 170", "rear", (20, 20 + DEPTH), 180),
    ],
)
def test_the_charger_lands_flush_on_the_side_in_whose_arc_it_began(battle, start, arc, end, facing):
    game = play(battle("charge", r1=start, b1="20,20"), "charge r1 b1\nroll 5")
    assert logged(game, "lands")[0]["arc"] == arc
    seen = piece(game, "r1")
    assert seen["facing"] == facing
    assert seen["at"] == pytest.approx(end, abs=(FRONT - DEPTH) / 2 + 0.01 if arc == "flank" else 0.01)


def test_it_lands_with_as_many_companies_in_contact_as_can_be(charged):
    game = charged(r1="22,15 companies = 2", b1="20,20 companies = 4")
    assert piece(game, "r1")["at"][0] == pytest.approx(20 + FRONT / 2, abs=0.01)
    assert awaited_roll(game)[2] == 18
    assert awaited_roll(play(game, "roll =0"))[2] == 24


def test_all_charges_are_made_before_any_fight(battle):
    game = play(battle("charge", r1="10,10", b1="10,15", b2="16,10 face 270"), "charge r1 b1\nroll 3")
    assert (game.view()["phase"], game.pending.seat) == ("charge", "blue")


def test_a_charge_may_set_off_an_ability(battle):
    trample = 'abilities = [{ id = "trample", when = "charges", blast = 2, strength = 6 }]'
    game = play(battle("charge", r1=f"10,10 {trample}", b1="10,15"), "charge r1 b1\nroll 3")
    assert piece(play(game, "roll 3 2"), "b1")["models"] == 7


@pytest.mark.parametrize(
    ("profile", "bonus"), [('kind = "monster", flying = true', 8), ('kind = "hero", mounted = true', 6)]
)
def test_fliers_and_mounted_heroes_charge_farther(battle, profile, bonus):
    game = play(battle("charge", r1=f"10,10 {profile}", b1="10,16"), "charge r1 b1")
    assert logged(game, "charges")[0]["bonus"] == bonus
