import gc
import os
import shutil
from contextlib import closing
from functools import cache
from itertools import count
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers

from tests.support.table import Table
from tests.tools.catalogues import Catalogues

gc.set_threshold(200_000, 20, 20)  # as the program does

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Hypothesis also draws the constants of whichever of our modules are loaded. Its examples would then change with
# the tests that a worker happened to run before, and it has no setting for that.
providers._get_local_constants = lambda: providers._local_constants


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch, tmp_path_factory):
    for name in [name for name in os.environ if name.startswith("CAMPAIGN_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("CAMPAIGN_LANG", "en")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.getbasetemp() / "state"))


@pytest.fixture(autouse=True)
def _no_chance(monkeypatch):
    """A campaign or a forecast that is given no seed gets a new one each time, but the same in every run."""
    random = Random(0)
    seeds = SimpleNamespace(token_hex=lambda size: random.randbytes(size).hex())
    for module in ("campaign.game", "campaign.forecast.running"):
        monkeypatch.setattr(f"{module}.secrets", seeds)


@pytest.fixture(scope="session")
def catalogues():
    return Catalogues()


@pytest.fixture(scope="session")
def blank_campaign(tmp_path_factory):
    """The file of a campaign with no entry yet, made once for each game and seed: a copy costs far less."""

    @cache
    def make(system, seed):
        with closing(Table(tmp_path_factory.mktemp("blank") / "blank.campaign", system, seed)) as table:
            return table.path

    return make


@pytest.fixture
def new_table(tmp_path, blank_campaign):
    """Makes campaigns, `new_table("flags")`, or opens one, `new_table(path=…)`."""
    tables, numbers = [], count()

    def make(system=None, seed="tests", path=None):
        file = path or tmp_path / f"table-{next(numbers)}.campaign"
        if path is None and isinstance(system, str):
            tables.append(Table(shutil.copyfile(blank_campaign(system, seed), file)))
        else:
            tables.append(Table(file, system, seed))
        return tables[-1]

    yield make
    for table in tables:
        table.close()


@pytest.fixture
def flags(new_table):
    return new_table("flags")
