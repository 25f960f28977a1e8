"""What only HTTP has: guards, headers, the page's files, the schema, and bots in processes."""

import re

import pytest
from hosts.clients import Table, served
from litestar.exceptions import WebSocketDisconnect

from arbitre.app import limits
from arbitre.hosts.http.openapi import PUBLISHED_NAMES


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with served(tmp_path_factory.mktemp("data")) as client:
        yield client


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://127.0.0.1:8000", "Sec-Fetch-Site": "same-origin"}, 201),
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 201),
        ({"Host": "[::1]:8000"}, 201),
        ({"Origin": "https://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:9000"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
        ({"Host": "other.example:8000", "Origin": "http://other.example:8000"}, 403),
    ],
)
def test_other_sites_are_turned_away(client, headers, status):
    assert client.post("/api/games", json={"scenario": "duel/intro"}, headers=headers).status_code == status


def test_another_site_may_link_to_the_page_but_not_listen_to_a_game(client):
    game = Table.begin(client, {"scenario": "duel/intro"}).id
    assert client.get(f"/game/{game}", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200
    url, headers = f"/api/games/{game}/events", {"Origin": "https://other.example", "Host": "127.0.0.1:8000"}
    with pytest.raises(WebSocketDisconnect) as closed, client.websocket_connect(url, headers=headers):
        pass
    assert closed.value.detail == "foreign-origin"


@pytest.mark.parametrize("path", ["/", "/api/catalogue", "/nothing"])
def test_every_answer_carries_a_strict_policy(client, path):
    policy = client.get(path).headers["content-security-policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


def test_the_routes_are_described(client):
    paths = client.get("/schema/openapi.json").json()["paths"]
    assert {"/api/games", "/api/games/{id}", "/api/games/{id}/preview", "/api/games/{id}/commands"} <= set(
        paths
    )


def test_the_schema_keeps_its_published_names(client):
    names = set(re.findall(r"\w+", client.get("/schema/openapi.json").text))
    assert set(PUBLISHED_NAMES.values()) - names == set(PUBLISHED_NAMES) & names == set()


def test_only_the_pages_own_files_are_served(client):
    assert [client.get(f"/page/{name}").status_code for name in ("main.js", "%2e%2e/__init__.py")] == [
        200,
        404,
    ]


def test_a_save_is_sent_as_a_download(client):
    table = Table.begin(client, {"scenario": "duel/intro"})
    disposition = table.call("GET", "/save", "table").headers["content-disposition"]
    assert disposition == f'attachment; filename="arbitre-{table.id}.json"'


def test_a_bot_over_its_budget_is_stopped(client, monkeypatch, caplog):
    monkeypatch.setattr(limits, "BOT_SECONDS", 0)
    table = Table.begin(client, {"scenario": "hell-dorado/intro", "bots": {"red": "search"}, "seed": 1})
    table.wait_until(lambda game: game["version"])
    assert "TimeoutError" in caplog.text
    table.call("DELETE", "", "table")


@pytest.mark.parametrize(
    ("path", "location"),
    [
        ("/armies", "./?armies"),
        ("/armies/", "../?armies"),
        ("/game/abc?from=chat", "../?game/abc"),
        ("/armies/duel/toll-gang", "../../?armies/duel/toll-gang"),
    ],
)
def test_a_link_to_a_screen_leads_to_the_page_by_a_relative_address(client, path, location):
    assert client.get(path, follow_redirects=False).headers["location"] == location
