"""Whole games, in both languages: nothing that a player reads has an id, a coordinate or notation."""

from collections import Counter
from random import Random

import pytest
from hosts.clients import Table, direct
from leaks import leaks

import arbitre
from arbitre.game import referee_of
from arbitre.kernel.engine.referee import all_commands
from arbitre.kernel.language.manual import books, paragraphs
from arbitre.kernel.language.text_files import plain_messages
from arbitre.kernel.registry import ruleset_ids

GAMES = ruleset_ids()
LANGUAGES = ("en", "fr")
DRAWN = {"point", "path", "facing", "number"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with direct(tmp_path_factory.mktemp("data")) as client:
        yield client


class Reader:
    """Plays at random, makes mistakes, and keeps all that the page is given to show."""

    def __init__(self, client, scenario, table):
        self.table = Table.begin(client, {"scenario": scenario, "seed": 1, "table": table})
        self.game = self.table.read("table")
        self.random = Random(1)
        self.offered = {}
        self.read = {kind: set() for kind in ("prompt", "label", "help", "log", "refusal", "consent", "card")}
        self.alike = set()

    def play_to_the_end(self):
        self.ask_for_consent()
        for lang in LANGUAGES:
            self.read_cards(lang)
        while not self.game["result"]:
            commands = self.game["pending"]["options"]
            verb = self.random.choice(sorted({command.split()[0] for command in commands}))
            command = self.random.choice([it for it in commands if it.split()[0] == verb])
            self.offered[verb] = command
            lang, version = LANGUAGES[self.game["version"] % 2], self.game["version"]
            if self.random.random() < 0.2:
                self.make_mistakes(lang)
            if version % 50 == 5:
                hint = self.table.call("GET", "/hint", "table", bot="tactician", lang=lang)
                self.read["label"].add(hint.json()["option"]["label"])
            body = {"version": version, "command": command}
            self.game = self.table.call("POST", "/commands", "table", body, lang=lang, since=version).json()
            self.read_decision(self.game)
        for lang in LANGUAGES:
            self.read["log"] |= {
                entry["text"] for entry in self.table.read("table", lang=lang)["view"]["log"]
            }

    def read_decision(self, decision):
        if not (decision and (controls := decision["controls"])):
            return
        self.read["prompt"].add(decision["pending"]["prompt"])
        self.read["label"] |= {it["label"] for it in (*controls["options"], *controls["verbs"].values())}
        self.read["help"] |= {it["help"] for it in controls["verbs"].values()}
        dragged = DRAWN if controls["movable"] else set()
        self.compare([it for it in controls["options"] if not dragged & {arg["kind"] for arg in it["args"]}])
        self.read_decision(controls["beyond"])

    def compare(self, buttons):
        self.alike |= {label for label, count in Counter(it["label"] for it in buttons).items() if count > 1}

    def read_cards(self, lang):
        view = self.table.read("table", lang=lang)["view"]
        decks = self.table.call("GET", "/cards", "table", lang=lang).json().values()
        owners = (*view["pieces"].values(), *view["sides"].values())
        for cards in (*decks, *(it["abilities"] for it in owners)):
            self.read["card"] |= {
                card.get(part) or "" for card in cards for part in ("name", "text", "reading")
            }

    def make_mistakes(self, lang):
        """An order that was once right, and a piece dropped anywhere."""
        tries = [{"command": self.random.choice(list(self.offered.values()))}]
        for piece in list(self.game["controls"]["movable"])[:1]:
            to = [self.random.randrange(int(side)) for side in self.game["view"]["table"]["size"]]
            tries.append({"drag": {"piece": piece, "to": to}})
        for body in tries:
            if body.get("command") in self.game["pending"]["options"]:
                continue
            preview = self.table.call("POST", "/preview", "table", body, lang=lang).json()
            self.read["label"] |= {it["label"] for it in preview["meanings"]}
            self.compare(preview["meanings"])
            if preview["refusal"]:
                self.read["refusal"].add(preview["refusal"]["text"])

    def ask_for_consent(self):
        asker, other, *_ = self.game["view"]["sides"]
        present = [id for id, piece in self.game["view"]["pieces"].items() if piece["present"]]
        for command in (f"side {asker} points 2", *(f"wounds {id} 1" for id in present[:1])):
            assert self.table.send(asker, f"override {command}").is_success
            self.read["consent"] |= {self.table.read(other, lang=it)["proposal"]["text"] for it in LANGUAGES}
            self.game = self.table.play(f"override {command}")


@pytest.mark.parametrize(("size", "table"), [("standard", "measured"), ("intro", "declared")])
@pytest.mark.parametrize("game", GAMES)
def test_a_player_reads_no_notation_and_no_two_buttons_alike(client, game, size, table):
    reader = Reader(client, f"{game}/{size}", table)

    reader.play_to_the_end()

    assert [kind for kind, texts in reader.read.items() if not texts] in ([], ["card"])
    assert leaks(set().union(*reader.read.values()), reader.game["view"]["pieces"]) == []
    assert reader.alike == set()


@pytest.mark.parametrize("game", GAMES)
def test_every_command_has_a_written_label(game):
    setup = referee_of(arbitre.new_game(f"{game}/intro")).state.setup
    written = {key for it in ("arbitre.kernel", *setup.narrator.packages) for key in plain_messages(it, "en")}
    assert {f"do-{kind.verb}".replace(" ", "-") for kind in all_commands(setup)} - written == set()


def test_french_elides_before_a_name_and_agrees_with_it():
    narrator = referee_of(arbitre.new_game("war-of-the-ring/intro")).state.setup.player_narrator
    said = [narrator.say(key, {"piece": "bows"}, "fr") for key in ("remnant", "rallies")]
    assert said == [
        "La dernière compagnie d’Archers, réduite de moitié, se disperse.",
        "Archers se rallient.",
    ]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("book", books())
def test_the_page_shows_every_rule_without_notation(client, book, lang):
    for id in (book, *paragraphs(book, lang)):
        html = client.get(f"/api/rules/{id}?lang={lang}").json()["html"]
        assert "<p>" in html or "<table>" in html, id
        assert "<code>" not in html, id
        # An arc of sight is 45° wide, and “none” is a word of prose.
        assert leaks(html.splitlines(), but=("a degree", "a value left out")) == []


def test_a_rule_keeps_its_sense_where_it_loses_its_notation(client):
    html = client.get("/api/rules/hell-dorado.wait").json()["html"]
    assert html.startswith("<p>Any fighter may spend its activation doing nothing.")
    assert "chooses to riposte or not." in html


@pytest.mark.parametrize(
    ("book", "term"),
    [("duel", "armes de tir"), ("hell-dorado", "points pour gagner")],
)
def test_the_french_rules_name_an_option_as_its_form_does(client, book, term):
    assert f"<em>{term}</em>" in client.get(f"/api/rules/{book}?lang=fr").json()["html"]
