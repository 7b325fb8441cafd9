import threading
from contextlib import ExitStack

import httpx
import pytest

from cli.web.access import Access
from cli.web.locker import Locker
from cli.web.server import site
from tests.support.pages import InProcess, Visitor


@pytest.fixture
def visit():
    with ExitStack() as stack:

        def make(table, shared=None, locker=None):
            access = Access(8420, shared, locker or Locker())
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
