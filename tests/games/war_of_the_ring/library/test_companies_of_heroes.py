"""Companies in which each model brings a rule, and takes it away when it falls."""

import pytest
from records import choices, piece, suppressed

CHARGE = "charge r1 b1; red charge 1d6: 3"
COMPANIES = {
    "+company-of-heroes-hunters": (
        "+lets-hunt-some-orc +you-would-die-before-your-stroke-fell +very-dangerous-over-short-distances"
    ),
    "+company-of-heroes-fellowship": (
        "+magic:mastery=3 +you-have-my-sword +and-my-bow +and-my-axe +gondor-will-see-it-done "
        "+protect-the-halflings"
    ),
    "+company-of-heroes-white-council": "+channel-magic +voice-of-saruman +aura-of-dismay +blademaster",
    "+company-of-heroes-wizardry": (
        "+a-wizard-is-never-late +will-you-not-consult-with-me +master-of-hues-and-shapes +blessed-brands "
        "+thundercall"
    ),
}


def lost(game):
    return {it["id"] for it in game.view()["pieces"]["b1"]["abilities"] if it["suppressed"]}


def lost_by_each_choice(game):
    clones = {option: game.clone() for option in game.pending.options}
    for option, clone in clones.items():
        clone.play(option)
    return sorted(id for clone in clones.values() for id in lost(clone) - lost(game))


@pytest.mark.parametrize("company", COMPANIES)
def test_its_player_gives_up_one_members_rule_for_each_casualty(record, company):
    members = COMPANIES[company].split()
    ids = sorted(member[1:].replace(":mastery=", "-") for member in members)
    b1 = f"models={len(members)} defence=2 +indomitable {company} {COMPANIES[company]}"
    played = record("shoot r1 b1; red wound 8d6: =2", r1="bow", b1=b1)
    game = played.game
    assert (game.pending.seat, lost_by_each_choice(game)) == ("blue", ids)
    game.play(game.pending.options[0])
    assert lost_by_each_choice(game) == sorted(set(ids) - lost(game))
    game.play(game.pending.options[0])
    assert len(lost(played.play("round 2").game)) == 2


@pytest.mark.parametrize(
    ("company", "verdict"), [("", "can"), *((company, "never") for company in COMPANIES)]
)
def test_it_takes_no_part_in_duels(record, company, verdict):
    for duel in ("duel rh b1", "duel b1 rh"):
        record(f"charge r1 b1; red charge 1d6: 3; {verdict} {duel}", rh="might=1", b1=f"might=2 {company}")


def test_the_longbows_go_with_their_archer(record):
    fellowship = 'models=6 ranged={needs="and-my-bow"} +company-of-heroes-fellowship +and-my-bow'
    record("can shoot b1 r1", b1=fellowship)
    record("shoot r1 b1; red wound 8d6: =1; never shoot b1 r1", r1="bow", b1=fellowship)


NINE = {
    "arcana-leech",
    "cloak-of-darkness",
    "combat-mimicry",
    "essence-leech",
    "miasmatic-presence",
    "rule-through-fear",
    "sap-fortitude",
    "shadow-of-terror",
    "the-bane-of-kings",
}


def kept(game):
    return NINE & {ability["id"] for ability in piece(game, "r1")["abilities"]} - suppressed(game, "r1")


def test_the_nine_united_has_nine_rules_and_loses_one_with_each_model(record):
    played = record("at shoot blue", r1="models=9 +the-nine-united", b1="bow")
    assert kept(played.game) == NINE
    played.play("shoot b1 r1; blue wound 8d6: =2; red save 2d6: 1 1")
    for left in (8, 7):
        games = list(choices(played.game))
        assert [len(kept(game)) for game in games] == [left] * (left + 1)
        played.game = games[0]


@pytest.mark.parametrize(("lost", "then"), [(True, "blue wound 8d6"), (False, "red reroll 9d6")])
def test_the_nine_united_plays_the_rules_that_it_keeps(record, lost, then):
    played = record(
        "shoot b1 r1; blue wound 8d6: =1; red save 1d6: 1", r1="models=9 +the-nine-united", b1="bow"
    )
    played.game = next(game for game in choices(played.game) if ("the-bane-of-kings" in kept(game)) != lost)
    played.play(f"{CHARGE}; red wound 9d6: =0; {then}")
