import os
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

from tests.support.table import Table

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch, tmp_path_factory):
    for name in [name for name in os.environ if name.startswith("CAMPAIGN_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("CAMPAIGN_LANG", "en")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.getbasetemp() / "state"))


@pytest.fixture
def new_table(tmp_path):
    """Makes campaigns, `new_table("flags")`, or opens one, `new_table(path=…)`."""
    tables, numbers = [], count()

    def make(system=None, seed="tests", path=None):
        tables.append(Table(path or tmp_path / f"table-{next(numbers)}.campaign", system, seed))
        return tables[-1]

    yield make
    for table in tables:
        table.close()


@pytest.fixture
def flags(new_table):
    return new_table("flags")
