"""`serve --url`, behind a real nginx on the loopback."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import replace

import httpx
import pytest

from campaign import Refused
from cli.web.access import Access
from cli.web.proxy import Proxy
from cli.web.server import site
from tests.support.pages import InProcess, news_of, running

CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate certificate.pem;
        ssl_certificate_key key.pem;
        location /jdr/ {{ proxy_pass {target}/; }}
    }}
}}
"""
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=tests "
    "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out certificate.pem"
)


@contextmanager
def nginx(folder, held, target):
    """With its defaults: it buffers, and it names the target as the Host. Gives a client that trusts it.

    `held` is a socket that keeps its port from anyone else until the last moment.
    """
    port = held.getsockname()[1]
    program = shutil.which("nginx", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
    if not (program and shutil.which("openssl")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("The proxy's test needs nginx and openssl.")
    folder.mkdir()
    subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(CONFIGURATION.format(port=port, target=target))
    held.close()
    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            for _try in range(600):
                assert process.poll() is None
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            trust = ssl.create_default_context(cafile=folder / "certificate.pem")
            with httpx.Client(verify=trust, trust_env=False, timeout=60) as client:
                yield client
        finally:
            process.terminate()


def test_a_seat_plays_through_nginx_and_the_gms_page_is_not_there(party, tmp_path):
    party.given("set wolf player=Léa")
    held = socket.create_server(("127.0.0.1", 0))
    origin = f"https://127.0.0.1:{held.getsockname()[1]}"
    with (
        held,
        running(party.path, "--url", f"{origin}/jdr/") as (_process, urls),
        nginx(tmp_path / "nginx", held, urls["proxy_to"]) as client,
    ):
        seat, gm = urls["seats"]["Léa"], httpx.URL(urls["gm"])
        assert seat.startswith(f"{origin}/jdr/seat/")
        assert "Wolfgang" in client.get(urls["players"]).text
        assert client.get(seat + "static/seat.js").status_code == 200
        assert client.get(seat.rstrip("/"), follow_redirects=True).url == seat

        for path in ("", "tray", "static/gm.js"):
            assert client.get(f"{origin}/jdr{gm.path}{path}").status_code == 403
        assert client.get(urls["proxy_to"] + gm.path).status_code == 403

        with client.stream("GET", seat + "live") as stream:
            news = news_of(stream)
            fields = {"kind": "eat", "who": re.search(r"who=(\w+)", next(news))[1]}
            assert (
                client.post(seat + "propose", data=fields, headers={"Origin": "https://a.test"}).status_code
                == 403
            )
            assert client.post(seat + "propose", data=fields, headers={"Origin": origin}).status_code == 200
            assert "Waiting for the GM" in next(news)
            accept = re.search(r"tray/accept/\w+", client.get(gm.join("tray")).text)[0]
            client.post(gm.join(accept), headers={"Origin": f"http://127.0.0.1:{gm.port}"})
            assert any("Accepted" in page for page in news)
    assert party.game.entry(5).author == "Léa"


def test_a_proxy_may_keep_the_name_and_the_folder(party):
    access = Access(8421, proxy=replace(Proxy.read("https://Table.example.org:8443/jdr"), port=8420))
    with site(party.path, "GM", access, threading.Event()) as application:
        client = httpx.Client(transport=InProcess(application))

        def status(port, path, host):
            return client.get(f"http://127.0.0.1:{port}{path}", headers={"Host": host}).status_code

        players, gm = (f"/{page}/{access.keys[page]}/" for page in ("players", "gm"))
        for host in ("table.example.org", "table.example.org:8443"):
            assert [status(8420, path, host) for path in (players, "/jdr" + players)] == [200, 200]
            assert [status(8420, path, host) for path in (gm, "/jdr" + gm)] == [403, 403]
            assert status(8421, gm, host) == 421
        assert status(8420, players, "other.example.org") == 421


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("https://Table.example.org:443/", "https://table.example.org"),
        (" https://épée.example.org/notre table/ ", "https://xn--pe-9iab.example.org/notre%20table"),
        ("http://[::1]:8080", "http://[::1]:8080"),
    ],
)
def test_an_address_is_written_as_a_browser_will_send_it(typed, url):
    assert Proxy.read(typed).url == url


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "table.example.org",
        "ftp://a.test",
        "https://",
        "https://a.test/?x",
        "https://a.test:x",
        "https://me@a.test",
    ],
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(Refused, match="not the address of a site"):
        Proxy.read(typed)
