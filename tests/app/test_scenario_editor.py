import pytest

import arbitre
from arbitre.formats.scenarios.loading import load_scenario
from arbitre.kernel.registry import find_ruleset, ruleset_ids


def draft_of(client, scenario):
    return client.get("/api/drafts", params={"scenario": scenario}).json()


def check(client, draft, lang="en"):
    response = client.post("/api/drafts/check", json=draft, params={"lang": lang})
    assert response.status_code == 200, response.text
    return response.json()


@pytest.mark.parametrize("scenario", arbitre.scenarios())
def test_a_draft_left_alone_is_written_as_the_same_scenario(client, tmp_path, scenario):
    file = tmp_path / "copy.toml"
    assert check(client, draft_of(client, scenario))["objection"] is None
    toml = client.post("/api/drafts/file", json=draft_of(client, scenario)).json()["toml"]
    file.write_text(toml, encoding="utf-8")
    assert load_scenario(file).scenario == load_scenario(scenario).scenario


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_a_blank_draft_is_bare_and_can_be_played(client, ruleset):
    form = client.get(f"/api/rulesets/{ruleset}/drafting").json()
    verdict = check(client, form["blank"])
    assert verdict["objection"] is None
    assert list(verdict["pieces"]) == [it["id"] for side in form["blank"]["sides"] for it in side["pieces"]]
    assert not {"name", "terrain", "objectives"} & set(form["blank"])


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_every_option_is_offered_and_titled_in_each_language(client, ruleset):
    english, french = (
        client.get(f"/api/rulesets/{ruleset}/drafting?lang={lang}").json()["options"] for lang in ("en", "fr")
    )
    assert tuple(field["name"] for field in english) == find_ruleset(ruleset).options_type.__struct_fields__
    assert all(one["title"] != other["title"] for one, other in zip(english, french, strict=True))


def test_a_misplaced_piece_is_named_and_can_still_be_drawn(client):
    draft = draft_of(client, "hell-dorado/intro")
    piece = draft["sides"][1]["pieces"][0]
    piece["at"] = [500, 5]
    verdict = check(client, draft, "fr")
    assert verdict["objection"]["trail"] == ["sides", 1, "pieces", 0, "at"]
    assert verdict["objection"]["cause"] != check(client, draft)["objection"]["cause"]
    assert verdict["pieces"][piece["id"]]["name"] in verdict["objection"]["cause"]
    assert verdict["pieces"][piece["id"]]["shape"]["kind"] == "disc"
    refusal = client.post("/api/drafts/file", json=draft)
    assert refusal.status_code == 422
    assert f"sides.blue.pieces.{piece['id']}.at" in refusal.json()["text"]


def test_a_draft_is_refused_in_the_words_of_the_page(client):
    draft = draft_of(client, "hell-dorado/intro")
    del draft["sides"][0]["pieces"][0]["at"]
    draft["sides"][0].pop("zone", None)
    refusal = client.post("/api/drafts/keep", json=draft)
    assert refusal.status_code == 422
    assert refusal.json()["text"].endswith("set it on the table, or draw a zone for its side")


@pytest.mark.parametrize(
    "draft",
    [{}, {"ruleset": "chess"}, {"ruleset": "duel"}, {"ruleset": "duel", "sides": [1, {"id": None}]}],
)
def test_what_is_no_scenario_gets_an_objection(client, draft):
    assert check(client, draft)["objection"]["cause"]


@pytest.mark.parametrize("ruleset", ["ice-and-fire", "war-of-the-ring"])
def test_any_piece_put_inside_another_gets_a_verdict(client, ruleset):
    draft = draft_of(client, f"{ruleset}/standard")
    first, second = [piece for piece in draft["sides"][0]["pieces"] if "in" not in piece][:2]
    first["in"] = second["id"]
    assert check(client, draft)["objection"]["trail"][:3] == ["sides", 0, "pieces"]


def test_both_sides_may_bring_the_same_army(client):
    draft = draft_of(client, "ice-and-fire/standard")
    red, blue = draft["sides"]
    others = {"red": [piece["id"] for piece in red["pieces"]]}
    wish = {"army": "ice-and-fire/rime-wardens", "side": "blue", "others": others}
    blue |= client.post("/api/drafts/army", json=wish).json()
    assert blue["cards"] == red["cards"]
    assert check(client, draft)["objection"] is None
    unknown = client.post("/api/drafts/army", json=wish | {"army": "mine.toml"})
    assert (unknown.status_code, "mine.toml" in unknown.json()["text"]) == (422, True)
