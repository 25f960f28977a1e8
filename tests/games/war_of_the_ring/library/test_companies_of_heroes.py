"""Companies in which each model brings a rule, and takes it away when it falls."""

import pytest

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
