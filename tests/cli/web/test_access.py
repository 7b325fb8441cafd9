"""The keys, the Host, the origin, and what the command box may not reach."""

import math
from contextlib import ExitStack

import httpx
import pytest

from cli.web import live
from cli.web.access import Access
from cli.web.seats import limits
from tests.support.pages import news_of, serving

GM_ROUTES = ("board", "entry?number=1", "form?command=hurt", "offers?line=h", "invitation")


def test_each_page_and_each_run_has_its_own_long_key():
    keys = [key for access in (Access(1), Access(1)) for key in access.keys.values()]
    assert len(set(keys)) == 4
    assert {len(bytes.fromhex(key)) for key in keys} == {16}


@pytest.mark.parametrize(
    "path", ["/", "/gm/", "/gm/{players}/", "/players/{gm}/", "/gm/{gm}0/", "/gm/é/", "/static/gm.js"]
)
def test_an_address_without_its_key_opens_nothing(pages, path):
    response = pages.client.get(path.format(**pages.access.keys))
    assert response.status_code == 403
    assert "Wolfgang" not in response.text


def test_the_players_key_opens_none_of_the_gms_routes(pages):
    assert {pages.client.get(pages.access.gm_url + route).status_code for route in GM_ROUTES} == {200}
    assert {pages.client.get(pages.access.players_url + route).status_code for route in GM_ROUTES} == {404}
    for route in ("run", "forecast", ""):
        response = pages.client.post(
            pages.access.players_url + route,
            data={"line": "hurt wolf 3", "seen": 3, "duration": "1d"},
            headers={"Origin": "http://127.0.0.1:8420"},
        )
        assert response.status_code in (404, 405)
    assert pages.table.game.head() == 3
    assert pages.access.keys["gm"] not in pages.players()


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8420", 200),
        ("127.0.0.1:8421", 421),
        ("127.0.0.1", 421),
        ("other.test:8420", 421),
        ("", 421),
    ],
)
def test_only_the_expected_hosts_are_answered(pages, host, status):
    assert pages.client.get(pages.access.gm_url, headers={"Host": host}).status_code == status


def test_the_shared_address_is_expected_only_when_it_is_shared():
    assert Access(80, "192.168.1.20").expects("192.168.1.20")
    assert not Access(80).expects("192.168.1.20")


@pytest.mark.parametrize("origin", [None, "null", "http://other.test", "http://127.0.0.1:8421"])
def test_a_write_from_another_origin_records_nothing(pages, origin):
    headers = {"Origin": origin} if origin else {}
    fields = {"line": "hurt wolf 3", "seen": 3}
    assert pages.client.post(pages.access.gm_url + "run", data=fields, headers=headers).status_code == 403
    assert pages.table.game.head() == 3


def test_a_get_records_nothing(pages):
    assert pages.get("run", line="hurt wolf 3", seen=3).status_code == 405
    assert pages.table.game.head() == 3


def test_every_answer_carries_the_policy(pages):
    for response in (pages.get(), pages.get("static/gm.js"), pages.get("nothing"), pages.client.get("/")):
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        assert response.headers["Cache-Control"] == "no-store"


@pytest.mark.parametrize(
    "line",
    [
        "export {new}",
        "backup {new}",
        "import {old}",
        "run {old}",
        "run -",
        "add --from {old}",
        "calendar {old}",
        "amend 1 -- add --from {old}",
        "insert --before 2 -- calendar {old}",
        "forecast 1d --script {old}",
        "forecast 1d --html {new}",
        "forecast 1d --try 'add --from {old}'",
        "sheet wolf --html {new}",
        "status -f {old}",
        "new Other --system flags",
        "demo",
        "play",
        "serve",
        "check wolf HA --ask",
    ],
)
def test_the_command_box_reaches_no_other_file(pages, tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.csv").write_text("name,HA\nPrivate,1\n")
    before = set(tmp_path.iterdir())
    response = pages.run(line.format(old="old.csv", new="new.out"))
    assert response.status_code == 422
    assert "here" in response.text
    assert set(tmp_path.iterdir()) == before
    assert pages.table.game.head() == 3


def test_completion_lists_no_files(pages):
    assert not pages.get("offers", line="export ").text.strip()


def test_only_the_pages_own_files_are_served(pages):
    assert pages.get("static/gm.css").headers["Content-Type"].startswith("text/css")
    assert pages.get("static/base.html").status_code == 404


def test_the_common_page_answers_so_often_a_minute_and_the_seats_go_on(pages, party, monkeypatch):
    party.given("set wolf player=Léa")
    monkeypatch.setattr(limits, "_MINUTE", math.inf)
    assert {"Wolfgang" in pages.players() for _each in range(300)} == {True}
    for route in ("", "live"):
        answer = pages.client.get(pages.access.players_url + route)
        assert (answer.status_code, "Wait a minute" in answer.text) == (429, True)
    assert (pages.seat("Léa").get().status_code, pages.get().status_code) == (200, 200)
    monkeypatch.setattr(limits, "_MINUTE", 0)
    assert "Wolfgang" in pages.players()


def test_the_oldest_stream_of_an_address_gives_way_and_no_other(party, monkeypatch):
    monkeypatch.setattr(live, "MOST_STREAMS", 2)
    with serving(party.path) as (access, _stop), ExitStack() as stack:
        client, streams = stack.enter_context(httpx.Client(trust_env=False, timeout=60)), []
        for url in (access.seat_url("lea"), *[access.players_url] * 3):
            streams.append(news_of(stack.enter_context(client.stream("GET", url + "live"))))
            assert "Wolfgang" in next(streams[-1])
        assert list(streams.pop(1)) == []
        party.given("note Dawn")
        assert ["Dawn" in next(news) for news in streams] == [True] * 3
