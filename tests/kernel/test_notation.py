import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from records import piece, refused

import arbitre


@pytest.mark.parametrize(
    "command",
    [
        "activate Éloi",
        "ACTIVATE ÉLOI",
        "activer eloi",
        "Activer E\u0301loi",
        "  activate\tÉloi  \r\n",
        "activate\u00a0Éloi",
        "\ufeffactivate \u200bÉloi",
        "activate Éloi # the captain, #1",
    ],
)
def test_a_command_reads_whatever_its_case_accents_spaces_or_language(brawl, command):
    game = brawl()
    game.play(command)
    assert game.view()["active"] == "Éloi"


@pytest.mark.parametrize(
    "path",
    [
        "4.5,5",
        "4.5, 5",
        "4.5 , 5",
        "(4.5, 5)",
        "4,5;5",
        "4,5 ; 5",
        "4.5″,5″",
        '4.5",5"',
        "+4.50,5.0",
        "3,4 4.5,5",
        "3, 4 4.5, 5",
        "3,4, 4.5,5",
        "(3,4), (4.5,5)",
    ],
)
def test_points_read_as_people_type_them(brawl, path):
    assert piece(brawl(f"activate Éloi\nmarche {path}"), "Éloi")["at"] == [4.5, 5]


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("", "Type a command."),
        ("# only a comment", "Type a command."),
        ("activte r1", "“activte” is not a command. Did you mean: activate?"),
        ("override", "override wounds"),
        ("activate eloy", "No piece is called “eloy”. Did you mean: Éloi?"),
        ("activate", "The command is incomplete. Write: activate PIECE"),
        ("activate r1 now", "“now” does not fit there. Write: activate PIECE"),
        ("walk 4 5", "“4” does not fit there. Write: walk [x,y…]"),
        ("walk nan,inf", "does not fit there"),
        ("walk 1e400,2", "does not fit there"),
        ("walk ٤,٥", "does not fit there"),
        ("override wounds r1 " + "9" * 1900, "does not fit there"),
        ("override place r1 4,5 face", "Write: override place PIECE [x,y] [face DEG]"),
        ("first green", "“green” is not one of: red, blue."),
        ("activate r1\nwait", "one command at a time"),
        ("activate r1" + " " * 1990, "2,000 characters at most"),
        ("{ $side }", "“{ $side }” is not a command"),
    ],
    ids=lambda text: text[:30],
)
def test_a_misspelt_command_is_told_how_to_be_written(brawl, command, words):
    refusal = refused(brawl(), command)
    assert refusal.rule == "arbitre.notation"
    assert words in str(refusal)


def test_a_command_may_reach_the_limit_of_length(brawl):
    game = brawl()
    game.play("activate r1".ljust(2000))
    assert game.view()["active"] == "r1"


def test_a_command_out_of_its_time_says_what_is_awaited(brawl):
    game = brawl()
    assert str(refused(game, "roll 1 2")) == f"“roll” cannot be played now. {game.pending.prompt()}"


def test_overrides_nested_to_the_limit_are_refused(brawl):
    assert "cannot be played now" in str(refused(brawl(), "override allow " * 133 + "pass"))


@pytest.mark.parametrize("noise", ["\x1b[2J", "\x00", "\ud800", "\u202e"])
def test_a_refusal_echoes_no_control_code(brawl, noise):
    assert str(refused(brawl(), f"activate x{noise}y")).isprintable()


def test_a_command_is_text(brawl):
    with pytest.raises(TypeError, match="text"):
        brawl().play(None)


_WORDS = st.sampled_from(
    "activate walk roll override allow place state wounds side face = r1 b1 red 1 -1 2,3 , ; # answer".split()  # noqa: SIM905
)


@pytest.fixture(scope="module")
def intro():
    return arbitre.new_game("hell-dorado/intro", seed=1)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(_WORDS | st.text(max_size=4), max_size=6).map(" ".join))
def test_any_text_is_played_or_refused(intro, text):
    game = intro.clone()
    before = game.view()
    try:
        game.play(text)
    except arbitre.Refused as refusal:
        assert refusal.in_language("fr") != refusal.text  # noqa: PT017
        assert game.view() == before
    else:
        assert game.view() != before


def test_a_misspelt_command_is_explained_in_the_readers_notation():
    game = arbitre.new_game("hell-dorado/intro")
    assert refused(game, "visée").in_language("fr").endswith("visée CIBLE [depuis x,y…] [mobile]")
