"""A person at the prompt."""

from pathlib import Path

import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

import arbitre
from arbitre.cli.playing.keyboard import Keyboard, WordCompleter
from arbitre.cli.playing.seated_game import SeatedGame
from arbitre.cli.playing.session import Session
from arbitre.cli.terminal import Terminal

PLAY = "play clash.toml --seed 1 --save game.json"
ACTING = "first red\nactivate r1\n"


def saved():
    return arbitre.load("game.json").view()


def test_the_welcome_says_who_plays_how_to_win_and_what_to_type(run):
    out = run("play hell-dorado/intro --seed 1 --seat blue=tactician").out
    for expected in ("You play Red. Blue is the tactician bot.", "of the well", "most points after", "1) "):
        assert expected in out


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_numbers_alone_play_a_game_to_its_end(run, lang):
    status, out, _ = run(f"{PLAY} --seat blue=tactician --lang {lang}", "1\n" * 60)
    assert status == 0
    assert saved()["result"]
    assert {"en": "Game over", "fr": "Fin de la partie"}[lang] in out


def test_enter_alone_plays_nothing(run):
    run(PLAY, f"{ACTING}\n \n# a remark\n", attended=True)
    assert arbitre.load("game.json").pending.kind == "action"


def test_a_refusal_gives_its_rule_and_the_game_goes_on(run):
    status, out, _ = run(PLAY, f"{ACTING}walk 2,18\nrule\n999\nhlep\nwalk 10,9\n")
    assert status == 0
    for expected in (
        "only 4″. [hell-dorado.walk]",
        "hell-dorado.walk · core",
        "no option 999",
        "mean: help?",
    ):
        assert expected in out
    assert saved()["pieces"]["r1"]["at"] == [10, 9]


@pytest.mark.parametrize(
    ("english", "french", "expected"),
    [
        ("help", "aide", "measure A B"),
        ("help charge", "aide charger", "charge TARGET [x,y…]"),
        ("help all", "aide tout", "override wounds PIECE WOUNDS"),
        ("options", "options", "assault TARGET"),
        ("map", "plan", "└0"),
        ("show B1", "voir b1", "Combat 2"),
        ("log 1", "journal 1", "Red activates Guard (r1). [hell-dorado.alternate]"),
        ("rule charge", "regle charge", "hell-dorado.charge · core"),
        ("measure r1 b1", "mesurer r1 b1", "2.82″ from edge to edge"),
        ("measure 13,12 r1", "mesurer r1 13, 12", "5″ in a straight line"),
        ("measure r1", "mesurer", "Give two pieces or points"),
        ("hint", "conseil", "The tactician would play: "),
        ("save a b.json", "sauver a b.json", "Saved in a b.json"),
    ],
)
def test_meta_commands_in_either_language_answer_and_play_nothing(run, english, french, expected):
    for command in (english, french):
        assert expected in run(PLAY, f"{ACTING}{command}\n").out.partition(f"> {command}\n")[2]
        assert arbitre.load("game.json").pending.kind == "action"


def test_a_hint_says_why(run):
    _, reason, *_ = run(PLAY, f"{ACTING}hint\n").out.partition("> hint\n")[2].splitlines()
    assert "r1" in reason or "b1" in reason


def test_french_shows_french_verbs(run):
    out = run(f"{PLAY} --lang fr", f"{ACTING}aide viser\n").out
    assert "activer PIÈCE" in out
    assert "visée CIBLE [depuis x,y…]" in out


def test_undo_goes_back_over_the_bots_moves(run):
    opening = "first red\nactivate r2\n"
    run(f"{PLAY} --seat blue=tactician --dice typed", opening)
    before = saved()
    out = run(f"{PLAY} --seat blue=tactician --dice typed", f"{opening}wait\nundo\n").out
    assert "Blue activates" in out
    assert saved() == before


@pytest.mark.parametrize(("answer", "awaited"), [("no", 2), ("", 2), ("yes", 3), ("oui", 3)])
def test_undoing_a_roll_needs_consent(run, answer, awaited):
    run(f"{PLAY} --dice typed --seat blue=random", f"{ACTING}assault b1\n1 1 1\nundo\n{answer}\n")
    assert arbitre.load("game.json").pending.dice == awaited


def test_a_declared_table_has_no_map(run):
    out = run(f"{PLAY} --table declared", f"{ACTING}map\nmeasure r1 b1\n").out
    assert "┌" not in out
    assert "no map to measure on" in out


def test_a_person_who_leaves_finds_the_game_saved(run):
    Path("hell-dorado-1.json").write_text("an earlier game")
    out = run("play clash.toml --seat blue=random", ACTING, attended=True).out
    assert "arbitre play hell-dorado-2.json --seat blue=random" in out
    assert arbitre.load("hell-dorado-2.json").view()["active"] == "r1"


@pytest.mark.parametrize(("answer", "status", "ruleset"), [("no", 2, "duel"), ("yes", 0, "hell-dorado")])
def test_a_person_is_asked_before_another_save_is_replaced(run, answer, status, ruleset):
    arbitre.new_game("duel/intro").save("game.json")
    done = run(PLAY, f"{answer}\n{ACTING}", attended=True)
    assert (done.status, done.out.count("Replace it?"), saved()["ruleset"]) == (status, 1, ruleset)


def test_the_save_command_leaves_another_save_unless_told(run):
    arbitre.new_game("duel/intro").save("game.json")
    assert "another saved game" in run("play clash.toml", "save game.json\n").out
    run("play clash.toml", "save game.json\nno\n", attended=True)
    assert saved()["ruleset"] == "duel"


def test_a_pipe_leaves_no_file_behind(run):
    run("play clash.toml", ACTING)
    assert [file.name for file in Path().iterdir()] == ["clash.toml"]


def test_an_interrupt_leaves_cleanly(run, monkeypatch):
    lines = ACTING.splitlines()

    def read(self, prompt):
        if not lines:
            raise KeyboardInterrupt
        return lines.pop(0)

    monkeypatch.setattr(Keyboard, "read", read)
    assert run(PLAY).status == 0
    assert saved()["active"] == "r1"


def test_a_save_that_fails_does_not_end_the_game(run):
    out = run(PLAY, f"save no/such/folder.json\n{ACTING}").out
    assert "✗ no/such/folder.json" in out
    assert saved()["active"] == "r1"


def test_piped_text_may_be_in_windows_1252(run):
    assert "hell-dorado.walk · core" in run(PLAY, "règle walk\r\n".encode("cp1252")).out


@pytest.mark.parametrize(
    ("lang", "typed", "offered"),
    [
        ("en", "ass", ["assault"]),
        ("en", "assault ", ["b1"]),
        ("en", "aim b1 ", ["from", "mobile"]),
        ("en", "override w", ["wounds"]),
        ("en", "override wounds r", ["r1", "r2"]),
        ("en", "show b", ["b1"]),
        ("fr", "mel", ["mêlée"]),
        ("fr", "visee b1 d", ["depuis"]),
        ("fr", "ann", ["annuler"]),
    ],
)
def test_completion_draws_on_options_and_slots(run, lang, typed, offered):
    game = arbitre.new_game("clash.toml")
    for command in ACTING.splitlines():
        game.play(command)
    completer = WordCompleter(Session(SeatedGame(game, {}), Terminal(lang)).next_words)
    assert [found.text for found in completer.get_completions(Document(typed), CompleteEvent())] == offered


def test_a_card_ends_with_the_games_own_figures(run):
    out = run("play hell-dorado/intro --dice typed", "first red\nactivate r1\n").out
    assert "Command 4\n" in out.split("activate r1")[-1]


def test_a_card_shows_what_acts_on_it_and_options_are_sentences(run):
    scenario = Path(__file__).parents[1] / "page" / "scenarios" / "drums.toml"
    Path("drums.toml").write_bytes(scenario.read_bytes())
    out = run("play drums.toml", "activate r1\nshow r1\nshow\n").out
    for expected in (
        "Speed 7 (printed 5; Beat)",
        "Sloth [lost for now]",
        "Song (song) [reminder]",
        "→ When this unit activates, choose one",
        "1) This unit rolls D3 more attack dice",
        "Omen – Once per game",
    ):
        assert expected in out
