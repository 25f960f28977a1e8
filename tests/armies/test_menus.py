"""A catalogue as a menu: defaults, modifiers and limits, through the builder and through text lists."""

import pytest
from armies.builders import as_xml, at_least, at_most, between, company, entry, rule, statline
from msgspec import convert, json, to_builtins

from arbitre import InvalidFile
from arbitre.formats.lists import Choice, Choices, open_builder, random_choices, read_list


def having(child, scope, kind="greaterThan", value=0, **fields):
    return {"type": kind, "childId": child, "scope": scope, "value": value, **fields}


def change(kind, field, value, *conditions, **fields):
    return {"type": kind, "field": field, "value": value, "conditions": list(conditions), **fields}


def link(target, **fields):
    return {"id": f"to {target}", "targetId": target, **fields}


def formation(name, category, points, **fields):
    return entry(name, points=points, profiles=[company(name)], categoryLinks=[link(category)]) | fields


EELERS = company("Eelers", D="2(4)")
EELERS["characteristics"][4]["typeId"] = "defence"
EELERS["modifiers"] = [change("set", "defence", "2", having("Slings", "parent"))]
SLINGS = entry(
    "Slings", "upgrade", 3, profiles=[statline("Sling", "Weapon", Range='12"', Strength=1)],
    modifiers=[change("increment", "pts", 3, repeats=[having("Eelers", "Levy", value=1, repeats=1)])],
)  # fmt: skip
ARMS = {
    "id": "Arms",
    "name": "Arms",
    "defaultSelectionEntryId": "Gaffs",
    "constraints": between(1, 1),
    "selectionEntries": [entry("Gaffs", "upgrade", rules=[rule("Gaff", "Hooks.")]), SLINGS],
}
WITH_THE_REEVE = having("Reeve", "force", "atLeast", 1)
EITHER = {"type": "or", "conditions": [having("Nobody", "force"), WITH_THE_REEVE]}
FEN = {
    "id": "fen",
    "name": "Fen",
    "categoryEntries": [{"id": name, "name": name} for name in ("Common", "Rare", "Hero")],
    "forceEntries": [
        {
            "id": "army",
            "categoryLinks": [
                link("Common", constraints=[{"type": "min", "scope": "force", "value": 1}]),
                link(
                    "Rare", constraints=at_most(0, "roster", id="rares"),
                    modifiers=[change("increment", "rares", 1, repeats=[having("any", "Common", value=1)])],
                ),
            ],
        }
    ],
    "sharedRules": [{"id": "dread", **rule("Dread", "Of something.")}],
    "selectionEntries": [
        entry(
            "Levy", profiles=[EELERS], categoryLinks=[link("Common")], selectionEntryGroups=[ARMS],
            selectionEntries=[
                entry("Command", points=20, constraints=between(1, 1)),
                entry("Eelers", points=10, constraints=at_most(3)),
                entry("Relic", "upgrade", 1, hidden=True, constraints=at_least(1)),
            ],
        ),
        formation(
            "Guard", "Rare", 50, modifiers=[change("set", "hidden", True, WITH_THE_REEVE)],
            infoLinks=[
                link("dread", type="rule", modifiers=[change("set", "name", "Dread of eels")]),
                link("dread", type="rule", modifiers=[change("append", "name", "(herons)")]),
            ],
        ),
        formation("Guard", "Common", 40, id="Reeve's guard", hidden=True) | {
            "modifierGroups": [
                {
                    "conditionGroups": [EITHER],
                    "modifiers": [change("set", "hidden", False), change("decrement", "pts", 5)],
                }
            ],
        },
        formation("Reeve", "Hero", 30, profiles=[company("R", Type="Hero")], constraints=at_most(1, "force")),
        formation("Troll", "Rare", 70, profiles=[company("Troll", Type="Monster", A=3)]),
        entry(
            "Omens", "upgrade",
            selectionEntries=[entry("Red sky", "upgrade", 25, rules=[rule("Red sky", "It bodes ill.")])],
        ),
    ],
}  # fmt: skip
CATALOGUE = as_xml(FEN, "catalogue")


@pytest.fixture(scope="module")
def builder():
    return open_builder(CATALOGUE, "fen.cat")


def listed(builder, *entries):
    choices = ()
    for key in entries:
        choices = builder.add(choices, key)
    return choices


def taken(builder, choices):
    return {it["name"]: it["number"] for it in builder.view(choices)["units"][0]["options"] if it["number"]}


def from_text(text, lang="en"):
    return read_list(text.encode(), "a.txt", sources={"fen.cat": CATALOGUE}, lang=lang).preview


def test_a_unit_starts_at_its_smallest_with_its_defaults_and_nothing_hidden(builder):
    choices = listed(builder, "Levy")
    assert taken(builder, choices) == {"Command": 1, "Gaffs": 1}
    assert "Relic" not in [it["name"] for it in builder.view(choices)["units"][0]["options"]]
    assert (builder.view(choices)["points"], builder.view(choices)["broken"]) == (20, [])


def test_a_choice_replaces_its_groups_default_which_comes_back(builder):
    plain = listed(builder, "Levy")
    armed = builder.choose(plain, 0, ["Slings"], 1)
    assert taken(builder, armed) == {"Command": 1, "Slings": 1}
    assert builder.choose(armed, 0, ["Slings"], 0) == plain


def test_modifiers_change_prices_and_figures_whatever_the_order_of_the_choices(builder):
    plain = listed(builder, "Levy")
    choices = builder.choose(builder.choose(plain, 0, ["Slings"], 1), 0, ["Eelers"], 2)
    assert choices == builder.choose(builder.choose(plain, 0, ["Eelers"], 2), 0, ["Slings"], 1)
    profile = builder.read(choices).army["profiles"]["levy"]
    assert (profile["points"], profile["companies"], "shield" in profile) == (20 + 20 + 9, 3, False)
    assert builder.read(plain).army["profiles"]["levy"]["shield"]


def test_modifiers_rename_each_link_to_a_rule(builder):
    rules = builder.read(listed(builder, "Guard")).preview["rules"]
    assert [it["name"] for it in rules] == ["Dread of eels", "Dread (herons)"]


def test_a_group_of_modifiers_shows_an_entry_and_changes_its_price(builder):
    def guards(*entries):
        return [
            it["entry"] for it in builder.view(listed(builder, *entries))["offers"] if it["name"] == "Guard"
        ]

    assert (guards(), guards("Reeve")) == (["Guard"], ["Reeve's guard"])
    assert builder.view(listed(builder, "Reeve", "Reeve's guard"))["points"] == 30 + 35
    assert from_text("Guard\nReeve")["points"] == 30 + 35


@pytest.mark.parametrize(
    ("entries", "broken"),
    [
        (["Levy", "Troll"], []),
        (["Reeve"], ["The list must have at least 1 × “Common”, and has 0"]),
        (["Levy", "Troll", "Troll"], ["The list may have at most 1 × “Rare”, and has 2"]),
        (["Levy", "Reeve", "Reeve"], ["The list may have at most 1 × “Reeve”, and has 2"]),
        (["Levy", "Guard", "Reeve"], ["The catalogue does not offer “Guard” with the rest of this list"]),
        (["Levy"] * 11, ["The list costs 220 pts, over its limit of 200"]),
    ],
)
def test_a_broken_limit_warns_and_does_not_block(builder, entries, broken):
    choices = listed(builder, *entries)
    assert builder.view(choices, limit=200)["broken"] == broken
    assert len(builder.view(choices, "fr", 200)["broken"]) == len(broken)
    assert len(builder.read(choices).army["pieces"]) == len(entries)


def test_a_units_own_broken_limit_is_told_on_it(builder):
    view = builder.view(builder.choose(listed(builder, "Levy", "Levy"), 1, ["Eelers"], 4))
    assert [it["broken"] for it in view["units"]] == [[], ["Levy may have at most 3 × “Eelers”, and has 4"]]


def test_a_hero_follows_its_unit_when_another_is_removed_and_stays_when_its_own_is(builder):
    choices = builder.join(listed(builder, "Troll", "Levy", "Reeve"), 2, 1)
    assert builder.view(choices)["units"][2]["hosts"] == [1]
    assert builder.read(builder.remove(choices, 0)).army["pieces"][1] == {"profile": "reeve", "in": "levy"}
    assert builder.read(builder.remove(choices, 1)).army["pieces"][1] == {"profile": "reeve"}


def test_choices_are_plain_data_and_outlive_a_change_to_the_catalogue(builder):
    choices = (*listed(builder, "Levy"), Choice("Withdrawn"), Choice("Troll", name="Grum"))
    assert convert(json.decode(json.encode(to_builtins(choices))), Choices) == choices
    view = builder.view(choices)
    assert [it["unit"] for it in view["units"]] == [0, 2]
    assert view["broken"] == ["“Withdrawn” is no longer in the catalogue, and is left out"]
    assert [it["name"] for it in builder.read(choices).preview["units"]] == ["Levy", "Grum"]


@pytest.mark.parametrize(
    "change",
    [
        lambda builder, choices: builder.add(choices, "Dragon"),
        lambda builder, choices: builder.remove(choices, 2),
        lambda builder, choices: builder.choose(choices, -1, ["Eelers"], 1),
        lambda builder, choices: builder.choose(choices, 0, ["Eelers", "Oars"], 1),
        lambda builder, choices: builder.join(choices, 0, 1),
    ],
)
def test_what_is_not_on_offer_is_refused(builder, change):
    with pytest.raises(InvalidFile, match="is not on offer"):
        change(builder, listed(builder, "Levy", "Troll"))


@pytest.mark.parametrize(("imports", "offered"), [(True, ["Levy", "Guard", "Reeve", "Troll"]), (False, [])])
def test_a_catalogue_may_offer_the_entries_of_another(imports, offered):
    own = {"id": "isle", "selectionEntries": [formation("Islanders", "Common", 5)]}
    own["catalogueLinks"] = [{"targetId": "fen", "importRootEntries": imports}]
    preview = read_list(as_xml(own, "catalogue"), "isle.cat", sources={"fen.cat": CATALOGUE}).preview
    assert [it["name"] for it in preview["linked"]] == offered


def test_a_modifier_that_is_not_known_is_reported():
    odd = {"selectionEntries": [formation("Odd", "Common", 5, modifiers=[change("triple", "pts", 1)])]}
    preview = read_list(b"Odd", "a.txt", sources={"a.cat": as_xml(odd, "catalogue")}).preview
    assert preview["points"] == 5
    assert preview["unread"] == ["Some of the catalogue’s conditional changes to “Odd” are not applied"]


@pytest.mark.parametrize(
    "text", ["Levy\n  Reeve", "• Levy\nReeve", "Levy with Reeve", "Levy\n. Reeve [30pts]"]
)
def test_a_hero_listed_under_a_formation_starts_in_it(text):
    (levy,) = from_text(text)["units"]
    assert (levy["points"], [it["name"] for it in levy["inside"]]) == (50, ["Reeve"])


def test_a_hero_stands_alone_on_a_line_of_its_own_or_under_a_monster():
    assert [it["inside"] for it in from_text("Levy\nReeve")["units"]] == [[], []]
    assert "Line 3: Reeve cannot join Troll, and starts alone" in from_text("Levy\nTroll\n Reeve")["unread"]


@pytest.mark.parametrize("heroes", ["Ash\n  Birch", "Ghost, Ash\n  Birch", "Ghost\n    Ash\n  Birch"])
def test_a_hero_may_be_listed_by_the_name_that_is_its_option(heroes):
    options = [entry(name, "upgrade") for name in ("Birch", "Ash")]
    names = {"id": "names", "name": "Name", "constraints": between(1, 1), "selectionEntries": options}
    ghost = formation("Ghost", "Hero", 30, profiles=[company("G", Type="Hero")], selectionEntryGroups=[names])
    catalogue = as_xml(FEN | {"selectionEntries": [*FEN["selectionEntries"], ghost]}, "catalogue")
    (levy,) = read_list(f"Levy\n  {heroes}".encode(), "a.txt", sources={"fen.cat": catalogue}).preview[
        "units"
    ]
    assert [it["name"] for it in levy["inside"]] == ["Ash", "Birch"]


def test_a_text_list_is_held_to_the_catalogues_limits():
    unread = from_text("Levy, Gaffs, Slings\n  Reeve\nReeve")["unread"]
    assert "Levy may have at most 1 × “Arms”, and has 2" in unread
    assert "The list may have at most 1 × “Reeve”, and has 2" in unread
    assert [it["name"] for it in from_text("Levy, Slings")["rules"]] == []


@pytest.mark.parametrize("text", ["Levy\nRed sky", "Levy\nOmens: Red sky", "Omens\n• Red sky\nLevy"])
def test_an_option_of_the_whole_army_is_paid_for_and_goes_on_the_side(text):
    imported = read_list(text.encode(), "a.txt", sources={"fen.cat": CATALOGUE})
    assert imported.preview["points"] == 45
    assert imported.army["abilities"] == [{"id": "red-sky", "name": "Red sky", "text": "It bodes ill."}]


def test_random_lists_are_legal_nearly_full_and_repeatable(builder):
    lists = [random_choices(builder, 300, seed) for seed in range(8)]
    views = [builder.view(choices, limit=300) for choices in lists]
    assert not [it for view in views for holder in (view, *view["units"]) for it in holder["broken"]]
    assert min(view["points"] for view in views) > 270
    assert len(set(lists)) == 8
    assert random_choices(builder, 300, 0) == lists[0]
    with pytest.raises(InvalidFile, match="no legal list of 10 pts"):
        random_choices(builder, 10, 0)


@pytest.mark.parametrize(
    ("units", "share"),
    [
        ("Troll\nReeve\nHeron", None),
        ("Troll\nHeron", "30"),
        ("3 Heron\nTroll", "43.8"),
        ("3 Heron\nReeve", None),
    ],
)
def test_allies_are_held_to_their_share_of_the_points(units, share):
    quarter = {"type": "max", "field": "pts", "scope": "roster", "value": 25, "percentValue": True}
    forces = [{"id": "army"}, {"id": "allies", "name": "Allies", "constraints": [quarter]}]
    herons = {"id": "reeds", "name": "Reeds", "selectionEntries": [formation("Heron", "Common", 30)]}
    sources = {
        "fen.cat": as_xml(FEN | {"forceEntries": forces}, "catalogue"),
        "reeds.cat": as_xml(herons, "catalogue"),
    }
    unread = read_list(units.encode(), "list.txt", sources=sources).preview["unread"]
    warning = f"The list may have at most 25% of “Allies”, and has {share}"
    assert [line.rstrip(".") for line in unread if "Allies" in line] == ([warning] if share else [])


def test_a_catalogues_preview_lists_what_the_whole_army_may_take():
    assert "Red sky" in [it["name"] for it in read_list(CATALOGUE, "fen.cat").preview["army_options"]]
