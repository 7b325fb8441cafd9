"""The pages of a campaign, asked inside the test's process or over the loopback."""

import asyncio
import html
import json
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from html.parser import HTMLParser
from urllib.parse import urlencode

import httpx

from campaign.language.words import normalise
from cli.web import network
from cli.web.access import Access
from cli.web.cards import key_of
from cli.web.receipts import HEADER
from cli.web.server import Server, site

ORIGIN = {"Origin": "http://127.0.0.1:8420"}


def words_in(response):
    """A page as it reads."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


class FormFields(HTMLParser):
    """What a browser would send for a form that is left as it came."""

    def __init__(self, response):
        super().__init__()
        self.sent, self._select = [], None
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "select":
            self._select = given["name"]
        elif tag == "option" and "selected" in given:
            self.sent.append((self._select, given["value"]))
        elif tag == "input" and (given.get("type") not in ("checkbox", "radio") or "checked" in given):
            self.sent.append((given["name"], given.get("value", "")))


class InProcess(httpx.BaseTransport):
    """Hands each request straight to the application: no socket is opened."""

    def __init__(self, application):
        self.transport = httpx.ASGITransport(application)

    def handle_request(self, request):
        async def ask():
            response = await self.transport.handle_async_request(request)
            return httpx.Response(
                response.status_code, headers=response.headers, content=await response.aread()
            )

        return asyncio.run(ask())


class Visitor:
    """The pages of one campaign, asked inside the test's process."""

    def __init__(self, client, access, table):
        self.client, self.access, self.table = client, access, table

    def get(self, path="", **query):
        return self.client.get(self.access.gm_url + path, params=query)

    def post(self, path, fields, request=None):
        headers = ORIGIN | ({HEADER: request} if request else {})
        return self.client.post(self.access.gm_url + path, data=fields, headers=headers)

    def run(self, line, **fields):
        """From a page that is up to date, unless `seen` says otherwise."""
        return self.post("run", {"line": line, "seen": self.table.game.head(), **fields})

    def players(self):
        return self.client.get(self.access.players_url).text

    def seat(self, player):
        return Phone(self, self.access.seat_url(normalise(player)))

    def key(self, who):
        """What names a character in a form."""
        [hero] = (each for each in self.table.state().characters.values() if each.name.startswith(who))
        return key_of(hero)

    def waiting(self):
        """The proposals on the GM's page, oldest first."""
        return re.findall(r'action="tray/accept/(\w+)"', self.get("tray").text)

    def change(self, edit=lambda value: value):
        """Send the form that Change opens for the oldest proposal, with each of its values edited."""
        name = self.waiting()[0]
        fields = [
            (field, edit(value)) for field, value in FormFields(self.get("tray/proposal", name=name)).sent
        ]
        body = urlencode([*fields, ("seen", 0)])
        return self.client.post(f"{self.access.gm_url}tray/accept/{name}", content=body, headers=ORIGIN)

    def accept(self, **fields):
        return self.post(f"tray/accept/{self.waiting()[0]}", fields)


class Phone:
    def __init__(self, pages, url):
        self.pages, self.url = pages, url

    def get(self, path="", **query):
        return self.pages.client.get(self.url + path, params=query or None)

    def post(self, path, fields, request=None):
        headers = ORIGIN | ({HEADER: request} if request else {})
        return self.pages.client.post(self.url + path, data=fields, headers=headers)

    def propose(self, kind, who=None, whom=None, request=None, options=(), **fields):
        people = {field: self.pages.key(name) for field, name in {"who": who, "whom": whom}.items() if name}
        return self.post("propose", {"kind": kind, **people, **dict(options), **fields}, request)

    def links(self, parameter):
        """The values that the page's buttons give to one parameter of `form`."""
        return re.findall(rf'data-open="form\?(?:[^"]*&amp;)?{parameter}=([^"&]+)', self.get().text)

    def reads(self):
        return words_in(self.get())


@contextmanager
def serving(path):
    stopping = threading.Event()
    with network.listening(None, 0) as listeners:
        access = Access(listeners[0].getsockname()[1])
        with site(path, "GM", access, stopping) as application:
            server = Server(application, stopping)
            thread = threading.Thread(target=server.run, args=(listeners,))
            thread.start()

            def stop():
                server.should_exit = True
                thread.join()

            try:
                yield access, stop
            finally:
                stop()


@contextmanager
def running(path, *options):
    """`campaign serve` as a process. Gives it, and the addresses that it printed."""
    command = [sys.executable, "-m", "cli", "-f", path, "serve", "--port", "0", "--json", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()


def news_of(stream):
    return (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
