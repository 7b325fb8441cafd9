import asyncio
import threading
from contextlib import ExitStack

import httpx
import pytest

from cli.web.access import Access
from cli.web.server import site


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
    """The two pages of one campaign, asked inside the test's process."""

    def __init__(self, client, access, table):
        self.client, self.access, self.table = client, access, table

    def get(self, path="", **query):
        return self.client.get(self.access.gm_url + path, params=query)

    def post(self, path, fields):
        origin = {"Origin": f"http://127.0.0.1:{self.access.port}"}
        return self.client.post(self.access.gm_url + path, data=fields, headers=origin)

    def run(self, line, **fields):
        """From a page that is up to date, unless `seen` says otherwise."""
        return self.post("run", {"line": line, "seen": self.table.game.head(), **fields})

    def players(self):
        return self.client.get(self.access.players_url).text


@pytest.fixture
def visit():
    with ExitStack() as stack:

        def make(table, shared=None):
            access = Access(8420, shared)
            application = stack.enter_context(site(table.path, "GM", access, threading.Event()))
            return Visitor(
                httpx.Client(transport=InProcess(application), base_url="http://127.0.0.1:8420"),
                access,
                table,
            )

        yield make


@pytest.fixture
def party(flags):
    """Wolfgang has 11 VIT and Ysabeau 12: 10, plus EN."""
    flags.given("add Wolfgang HA=2 EN=1 Escrime=3 NAR=2", "add Ysabeau EN=2", "session start")
    return flags


@pytest.fixture
def pages(visit, party):
    return visit(party)
