"""`serve` in a folder with no campaign."""

import json
import subprocess
import sys

import httpx
import pytest

from campaign import Campaign, systems
from cli.web.access import Access
from cli.web.beginning import Beginning
from tests.support.pages import ORIGIN, InProcess, words_in


@pytest.fixture
def begin(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    access = Access(8420)
    client = httpx.Client(transport=InProcess(Beginning("GM", lambda: None).site(access)))
    return lambda **fields: client.post(access.gm_url + "begin", data=fields, headers=ORIGIN)


@pytest.mark.parametrize("system", systems.NAMES)
def test_any_game_is_begun_once(begin, tmp_path, system):
    assert [begin(name="--lang Été", system=system).status_code for _click in range(2)] == [303, 303]
    [file] = tmp_path.glob("*.campaign")
    with Campaign.open(file) as game:
        assert (game.name, game.system.name) == ("--lang Été", system)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"system": "flags", "start": "soonish"}, "soonish"), ({"system": "mine.toml"}, "incomplete")],
)
def test_a_refusal_keeps_what_was_typed_and_makes_no_file(begin, tmp_path, fields, cause):
    answer = begin(name="Saga", **fields)
    assert (answer.status_code, cause in words_in(answer), 'value="Saga"' in answer.text) == (422, True, True)
    assert list(tmp_path.iterdir()) == []


def test_the_same_address_then_serves_the_campaign(tmp_path):
    command = [sys.executable, "-m", "cli", "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as process:
        try:
            url = json.loads(process.stdout.readline())["gm"]
            origin = {"Origin": url.partition("/gm/")[0]}
            with httpx.Client(trust_env=False, follow_redirects=True, timeout=60, headers=origin) as client:
                assert "Begin a campaign" in client.get(url).text
                for _click in range(2):
                    page = client.post(
                        url + "begin", data={"name": "Saga", "system": "cof", "start": "3 March 1201"}
                    )
                    assert "3 March 1201" in words_in(page)
                    assert "Nobody is here yet" in words_in(page)
                assert "Saga" in client.get(json.loads(process.stdout.readline())["players"]).text
        finally:
            process.kill()
