"""The command itself: where it listens, what it prints, and how it ends. Only the loopback is ever used."""

import json
import signal
import socket
import subprocess
import sys

import httpx
import pytest
import segno

from campaign import Refused
from cli.app import App
from cli.parser.running import run_words
from cli.render.output import Output, plain
from cli.web import network, server
from cli.web.locker import locker_file


@pytest.fixture
def announced(party, monkeypatch):
    """What `serve` prints and the addresses that it binds, without waiting for visitors."""

    def run(*options):
        bound = []
        monkeypatch.setattr(
            server.Server, "run", lambda _, found: bound.extend(s.getsockname() for s in found)
        )
        app = App(Output(), opened=party.game)
        run_words(app, ["serve", *options])
        return "\n".join(plain(line) for line, _error in app.output.said), bound

    return run


def test_by_default_it_listens_on_this_machine_alone(announced):
    text, [(address, port)] = announced("--port", "0")
    assert address == "127.0.0.1"
    assert f"http://127.0.0.1:{port}/gm/" in text
    assert f"http://127.0.0.1:{port}/players/" in text
    assert "█" not in text


def test_lan_prints_a_qr_code_of_the_players_address(announced, monkeypatch):
    encoded, make = [], segno.make
    monkeypatch.setattr(segno, "make", lambda url, **how: encoded.append(url) or make(url, **how))
    monkeypatch.setattr(network, "likeliest", lambda found, routed: "127.0.0.1")
    text, _bound = announced("--lan", "--port", "0")
    assert "█" in text
    assert encoded == [word for word in text.split() if "/players/" in word]


def test_the_players_addresses_last_until_they_are_changed_and_the_gms_never_does(announced, party):
    def keys(*options):
        urls = json.loads(announced("--port", "0", "--json", *options)[0])
        return [url.split("/")[-2] for url in (urls["gm"], urls["players"], *urls["seats"].values())]

    def same(first, second):
        return [a == b for a, b in zip(first, second, strict=True)]

    party.given("set wolf player=Léa", "set ysa player=Tom", "add Cat player=lea")
    assert "last time" not in announced("--port", "0")[0]
    assert "keys are those of last time" in announced("--port", "0")[0]
    runs = [keys(), keys(), keys("--new-keys", "LEA"), keys("--new-keys")]
    assert same(*runs[:2]) == [False, True, True, True]
    assert same(*runs[1:3]) == [False, True, False, True]
    assert same(*runs[2:]) == [False] * 4
    with pytest.raises(Refused, match="No player is called “Bob”"):
        keys("--new-keys", "Bob")
    assert [key for key in runs[3] if key.encode() in party.path.read_bytes()] == []
    assert party.path.parent not in locker_file(party.game).parents


@pytest.mark.skipif(sys.platform == "win32", reason="It reads permissions.")
def test_only_the_gm_can_read_the_keys_and_a_copy_of_the_campaign_has_its_own(announced, party, new_table):
    announced("--port", "0")
    assert locker_file(party.game).stat().st_mode & 0o777 == 0o600
    party.game.back_up(copy := party.path.with_name("copy.campaign"))
    assert not locker_file(new_table(path=copy).game).exists()


def test_keys_that_cannot_be_kept_are_said_so_and_the_pages_are_served(announced, party):
    announced("--port", "0")
    locker_file(party.game).write_text("This is no database. " * 20)
    text, _bound = announced("--port", "0")
    assert ("cannot be kept" in text, "/players/" in text) == (True, True)


def test_the_gms_page_shows_the_qr_code_too(visit, party):
    pages = visit(party, "127.0.0.1")
    html = pages.get("invitation").text
    assert "<svg" in html
    assert pages.access.players_url in html


def test_the_home_network_is_preferred_to_containers_and_vpns():
    assert network.likeliest(["127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.20"]) == "192.168.1.20"
    with pytest.raises(Refused, match="local network"):
        network.likeliest(["127.0.0.1", "172.32.0.1"])


@pytest.mark.parametrize("typed", ["0.0.0.0", "wifi", "300.1.1.1"])
def test_an_address_must_name_one_machine(typed):
    with pytest.raises(Refused, match="one machine"):
        network.lan_address(typed)


def test_a_taken_port_is_refused_if_asked_for_and_avoided_otherwise(announced, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        with pytest.raises(Refused, match=f"Port {taken} is taken"):
            announced("--port", str(taken))
        monkeypatch.setattr(network, "USUAL_PORT", taken)
        assert announced()[1][0][1] != taken


@pytest.mark.skipif(sys.platform == "win32", reason="It sends SIGINT.")
def test_the_stream_skips_secrets_and_ctrl_c_ends_it_quietly(party):
    command = [sys.executable, "-m", "cli", "-f", party.path, "serve", "--port", "0", "--json"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        try:
            urls = json.loads(process.stdout.readline())
            with (
                httpx.Client(trust_env=False, timeout=30) as client,
                client.stream("GET", urls["players"] + "live") as players,
                client.stream("GET", urls["gm"] + "live") as gm,
            ):
                news, heads = (
                    (json.loads(line[5:]) for line in each.iter_lines() if line.startswith("data:"))
                    for each in (players, gm)
                )
                assert "Wolfgang" in next(news)
                assert next(heads) == "3"
                for _each in range(3):  # the GM's stream paces them, so that the players' one sees them pass
                    assert str(party.given("note --secret the duke lied")) == next(heads)
                party.given("note the bridge is out")
                assert "the bridge is out" in next(news)
                process.send_signal(signal.SIGINT)
                assert list(news) == []
            assert process.wait(30) == 0
            assert process.stderr.read() == ""
        finally:
            process.kill()
