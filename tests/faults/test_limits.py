"""Past each limit comes a refusal that names it, in a process with little memory and few seconds of processor."""

import re

import pytest

from tests.faults.processes import apart, command, data_size, prepare

MEMORY = 300_000_000


def refusal(path, line, seconds=2):
    before = path.read_bytes()
    (outcome,) = apart(path, line, data=data_size() + MEMORY, cpu=seconds)
    assert outcome.cause
    assert path.read_bytes() == before
    assert len(outcome.err) < 1000
    return re.sub(r"(?<=\d),(?=\d{3})", "", outcome.err)


@pytest.fixture
def path(tmp_path):
    return prepare(tmp_path / "saga.campaign", "add Ann")


LIMITS = {
    "dice": (1000, "roll {}d6".format),
    "faces": (1_000_000, "roll 1d{}".format),
    "expression": (500, lambda size: "roll 1d6[" + "x" * min(size - 5, 10**6) + "]"),
    "brackets": (20, lambda depth: "roll " + "(" * min(depth, 240) + "1d6" + ")" * min(depth, 240)),
    "name": (100, lambda size: "add " + "x" * min(size, 10**6)),
    "note": (100_000, lambda size: "note " + "x" * min(size, 200_000)),
    "years": (10_000, "advance {}y".format),
}


@pytest.mark.parametrize(("limit", "line"), LIMITS.values(), ids=LIMITS)
def test_a_limit_is_reached_but_not_passed(path, limit, line):
    for size in (limit + 1, limit * 99):
        assert str(limit) in refusal(path, line(size))
    assert command(path, line(limit)).code == 0


@pytest.mark.parametrize(
    "line",
    [
        "roll 999999999999d6",
        "roll d1!",
        "roll 600d6+600d6",
        "hurt Ann 1001d6",
        "advance " + "9" * 5000 + "y",
        "hurt Ann " + "9" * 5000,
        "add Bandit --count 999999999",
        "why " + "9" * 30,
        "status --as-of " + "9" * 30,
    ],
    ids=lambda line: line[:30],
)
def test_what_is_absurd_is_refused_at_once(path, line):
    assert refusal(path, line)


def test_events_in_one_entry(path):
    assert command(path, "schedule tick --in 1m --every 1m").code == 0
    assert "200000" in refusal(path, "advance 10000y", seconds=20)


def test_trials_in_a_forecast(path):
    assert "1000000" in refusal(path, "forecast 1d --trials 1000001")


@pytest.mark.parametrize("line", ["add --from {}.toml", "add --from {}.json", "calendar {}.json"])
@pytest.mark.parametrize("size", [20_000_001, 2_000_000_000])
def test_the_size_of_an_imported_file(path, tmp_path, line, size):
    line = line.format(tmp_path / "large")
    with (tmp_path / line.split()[-1]).open("wb") as file:
        file.truncate(size)
    assert "20 MB" in refusal(path, line)
