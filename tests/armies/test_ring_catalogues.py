"""War of the Ring's ten real catalogues, which cannot be shipped: these tests skip without them."""

import json
import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest

from arbitre.cli import main
from arbitre.formats.lists import open_builder, random_choices, read_list
from arbitre.formats.scenarios.writing import toml_text

FOLDER = Path(__file__).parents[3] / "shared" / "lists" / "ring"
CATALOGUES = sorted(FOLDER.glob("*.cat"))
pytestmark = pytest.mark.skipif(not CATALOGUES, reason="../shared/lists/ring is absent")
COLUMNS = {
    "M": "move",
    "F": "fight",
    "S": "strength",
    "D": "defence",
    "R": "resilience",
    "C": "courage",
    "Mt": "might",
}


@cache
def system():
    return next(FOLDER.glob("*.gst"))


@cache
def builder_of(catalogue):
    return open_builder(catalogue.read_bytes(), catalogue.name, {"ring.gst": system().read_bytes()})


class Source:
    """A catalogue read apart from the importer, with no more than it takes to follow links."""

    def __init__(self, catalogue):
        self.root = ElementTree.parse(catalogue).getroot()
        elements = [*ElementTree.parse(system()).iter(), *self.root.iter()]
        self.by_id = {element.get("id"): element for element in elements}

    def listed(self, element, *holders):
        found = [it for holder in holders for it in element.findall(f"{{*}}{holder}/*")]
        return [(it, self.by_id[it.get("targetId", it.get("id"))]) for it in found]

    def paths(self, element=None, path=()):
        """Each entry at every depth, with the keys that lead to it."""
        holders = ("selectionEntries", "entryLinks", "selectionEntryGroups")
        for link, entry in self.listed(self.root if element is None else element, *holders):
            is_group = entry.tag.endswith("Group")
            here = path if is_group else (*path, link.get("id"))
            yield from () if is_group else [(here, entry)]
            yield from self.paths(entry, here)

    def information(self, entry, tag):
        found = self.listed(entry, "profiles", "rules", "infoLinks")
        return [(link, it) for link, it in found if it.tag.endswith(tag)]

    def price(self, choice):
        entry = self.by_id[self.by_id[choice.entry].get("targetId", choice.entry)]
        own = sum(float(cost.get("value")) for cost in entry.findall("{*}costs/*"))
        return choice.number * (
            own + sum(self.price(part) + self.surcharge(part, choice) for part in choice.parts)
        )

    def surcharge(self, option, unit):
        numbers = {part.entry: part.number for part in unit.parts}
        return sum(
            float(change.get("value")) * numbers.get(repeat.get("childId"), 0)
            for change in self.by_id[option.entry].findall("{*}modifiers/*[@type='increment']")
            for repeat in change.findall("{*}repeats/*")
        )


def name_of(link, rule):
    name = rule.get("name")
    for change in link.findall("{*}modifiers/*[@field='name']"):
        name = change.get("value") if change.get("type") == "set" else f"{name} {change.get('value')}"
    return name.strip()


def accounts_for(profile, pieces, unread):
    """Whether it is a piece's figures or one of its weapons, but for what is reported."""
    figures = {it.get("name"): it.get("value", "") for it in profile.findall("{*}characteristics/*")}
    if "Range" in figures:
        reach = int(re.findall(r"\d+", figures["Range"])[-1])
        weapons = [it for piece in pieces for it in (piece.get("ranged"), *piece.get("weapons", ())) if it]
        powers = [it.get("rule") or it["id"] for piece in pieces for it in piece.get("abilities", ())]
        is_a_power = re.sub(r"\W+", "-", figures["Name"].lower()).strip("-") in powers
        return is_a_power or reach in [it["range"] for it in weapons]
    numbers = {
        field: int(found[0])
        for column, field in COLUMNS.items()
        if (found := re.match(r"\d+(?!D)", figures[column])) and f"{field} {found[0]} cannot" not in unread
    }
    is_a_piece = any(numbers.items() <= piece.items() for piece in pieces if numbers)
    return (
        is_a_piece
        or f"“{profile.get('name')}” is left out" in unread
        or f"“{figures['M']}” was read" in unread
    )


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_every_profile_rule_and_cost_is_used_or_reported(catalogue):
    source, builder = Source(catalogue), builder_of(catalogue)
    a_unit = next(key for key in builder.menu.entries if builder.role(key) == "unit")
    lost, seen = [], set()
    for path, entry in source.paths():
        choices = builder.add((), path[0])
        choices = builder.choose(choices, 0, path[1:], 1) if path[1:] else choices
        imported = builder.read(builder.add(choices, a_unit) if builder.role(path[0]) == "army" else choices)
        army, unread = imported.army, "\n".join(imported.preview["unread"])
        pieces = [army["profiles"][piece["profile"]] for piece in army["pieces"]]

        for link, rule in source.information(entry, "rule"):
            seen.add(rule.get("id"))
            if name_of(link, rule) not in [it["name"] for it in imported.preview["rules"]]:
                lost.append((entry.get("name"), rule.get("name")))
        for _, profile in source.information(entry, "profile"):
            seen.add(profile.get("id"))
            if not accounts_for(profile, pieces, unread):
                lost.append((entry.get("name"), profile.get("name")))

        on_the_side = army.get("extra_points", 0)
        assert sum(piece["points"] for piece in pieces) + on_the_side == imported.preview["points"]
        assert builder.menu.picked(choices).cost == source.price(choices[0]), entry.get("name")

    written = [it for tag in ("rule", "profile") for it in source.root.findall(f".//{{*}}{tag}")]
    assert lost == []
    assert [it.get("name") for it in written if it.get("id") not in seen] == []


def army_of(text, catalogue):
    (path,) = [it for it in CATALOGUES if catalogue in it.name]
    sources = {it.name: it.read_bytes() for it in (system(), path)}
    return read_list(text.encode(), "list.txt", sources=sources)


def profiles_of(text, catalogue):
    return list(army_of(text, catalogue).army["profiles"].values())


def rules_of(profile):
    return [it.get("rule") for it in profile.get("abilities", ())]


def test_every_legendary_formation_has_its_named_leaders():
    leaders = [
        guest.name
        for builder in map(builder_of, CATALOGUES)
        for unit in builder.drafted(builder.one_of_each()).drafts
        for guest in unit.guests
    ]
    assert "Lieutenant Cirion" in leaders
    assert len(leaders) >= 38


def test_engines_keep_their_weapons_and_are_three_models():
    engines = profiles_of("War Catapult Battery, 2 companies\nSiege Bow Battery", "Mordor")
    engines += profiles_of("Battlecry Trebuchet, 3 companies", "Gondor")
    assert [(it["companies"], it["ranged"]["range"]) for it in engines] == [(2, 72), (1, 48), (3, 72)]
    assert {(it["models"], it["ranged"]["artillery"]) for it in engines} == {(3, True)}


def test_rohan_keeps_its_bows_and_its_spears():
    (riders,) = profiles_of("Riders of Rohan Eored", "Rohan")
    assert (riders["ranged"]["range"], riders["weapons"][0]["thrown"], riders["shield_bonus"]) == (
        24,
        True,
        1,
    )


def test_an_option_replaces_what_the_catalogue_says_it_does():
    (dwarves,) = profiles_of("Dwarf Warrior Kinband, Shields", "Dwarf")
    assert dwarves["shield"]
    assert "two-handed-weapons" not in rules_of(dwarves)
    (uruks,) = profiles_of("Uruk-hai Warband, Crossbows", "Isengard")
    assert ("shield" in uruks, uruks["ranged"]["slow"]) == (False, True)


@pytest.mark.parametrize("catalogue", CATALOGUES, ids=lambda path: path.stem)
def test_a_random_army_is_legal(catalogue):
    builder = builder_of(catalogue)
    view = builder.view(random_choices(builder, 1000, 0), limit=1000)
    assert (view["broken"], view["points"] > 900) == ([], True)


@pytest.mark.parametrize(
    ("text", "catalogue", "piece", "references"),
    [
        ("Moria Expeditionaries", "Dwarf", 0, [("bane", "goblin"), ("pathfinder", "mountain")]),
        ("Durin's Guard", "Dwarf", 1, [("inspiring-leader", "dwarf")]),
        ("Durin's Guard", "Dwarf", 2, [("bodyguard", "durin")]),
        ("The King's Guard (Infantry)", "Rohan", 2, [("bodyguard", "gamling"), ("bodyguard", "epic-hero")]),
        ("Drar's Hunters", "Dwarf", 1, [("take-aim", 1)]),
        ("Elladan", "Elven", 0, [("unbreakable-bond", "elrohir")]),
        ("Druzhag", "Misty", 0, [("inspiring-leader", "warg"), ("inspiring-leader", "spider")]),
        ("Moria Prowler Warband", "Misty", 0, [("poisoned-weapons-melee",)]),
        ("Ugluk's Raiders", "Isengard", 1, [("furious-charge-might",)]),
        ("The Nine are Abroad", "Mordor", 0, [("magic", "10 - lost"), ("spells-of-darkness",)]),
        ("Twilight Ringwraiths", "Mordor", 0, [("magic", "3*companies")]),
        ("The White Council", "Forgotten", 0, [("magic", "8 - 2*lost"), ("spells-of-wilderness",)]),
        ("Gandalf the Grey", "Forgotten", 0, [("blinding-light",), ("inspiring-leader-master",)]),
        ("Mordor Orc Warband, Two-handed weapons", "Mordor", 0, [("two-handed-weapons",)]),
    ],
)
def test_a_rules_parameters_are_read_from_its_name_and_text(text, catalogue, piece, references):
    abilities = profiles_of(text, catalogue)[piece]["abilities"]
    assert set(references) <= {tuple(it.values()) for it in abilities}


def test_a_company_of_heroes_has_its_members():
    companies = profiles_of("The Three Hunters\nThe Fellowship of the Ring", "Forgotten")
    companies += profiles_of("The Nine are Abroad", "Mordor")[:1]
    assert [it["models"] for it in companies] == [3, 6, 9]
    assert companies[1]["ranged"]["needs"] == "and-my-bow"


@pytest.mark.parametrize(
    ("text", "catalogue", "name", "status"),
    [
        ("Grishnakh's Trackers", "Mordor", "Take Aim!", "reminder"),
        ("Royal Knights", "Rohan", "Expert Riders", "reminder"),
        ("Outrider Eored", "Rohan", "Expert Riders", "applied"),
    ],
)
def test_a_rule_for_archers_is_applied_only_to_those_with_bows(text, catalogue, name, status):
    assert [it["status"] for it in army_of(text, catalogue).preview["rules"] if it["name"] == name] == [
        status
    ]


def test_a_formation_keeps_a_rule_that_names_its_leader_only_in_its_own_name():
    builder = builder_of(FOLDER / "Isengard.cat")
    [marauders] = [it for it in builder.drafted(builder.one_of_each()).drafts if "Marauders" in it.name]
    assert {"rule": "man-flesh"} in marauders.profile["abilities"]


def test_shields_add_one_to_warg_riders():
    (riders,) = profiles_of("Warg Rider Warband, Shields", "Isengard")
    assert (riders["kind"], riders["shield"], riders.get("shield_bonus", 1)) == ("cavalry", True, 1)


def test_terror_an_epic_action_a_spell_and_an_engine_act_in_a_battle_and_the_log_says_so(tmp_path, capsys):
    lists = {
        "red": ("Minas Tirith Warriors, 4 companies, Boromir\nBattlecry Trebuchet", "Gondor"),
        "blue": ("Mordor Orc Warband, 6 companies\n  The Witch-king of Angmar\nMordor Troll", "Mordor"),
    }
    play = ["play", "war-of-the-ring/standard", "--json"]
    for side, army in lists.items():
        (tmp_path / f"{side}.toml").write_text(toml_text(army_of(*army).army), encoding="utf-8")
        play += ["--army", f"{side}={tmp_path / side}.toml", "--seat", f"{side}=tactician"]

    def unsaid(seed):
        assert main([*play, "--seed", str(seed)]) == 0
        view = json.loads(capsys.readouterr().out)
        assert view["result"]
        log = " ".join(entry["text"] for entry in view["log"])
        return [
            words for words in ("its terror", "Epic ", " casts ", "Artillery strikes") if words not in log
        ]

    assert [] in map(unsaid, range(1, 9))
