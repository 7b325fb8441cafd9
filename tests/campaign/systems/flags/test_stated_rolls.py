"""`--total` and `--outcome` on each kind of roll."""

import pytest

from tests.campaign.systems.flags.answers import events, successes, totals

TESTS = {
    "check": ((), "check Ann FO"),
    "task": ((), "task Ann FO --tries 1"),
    "first aid": (("hurt Bob 3",), "treat Ann Bob"),
    "swimming": ((), "expose Ann drowning"),
    "poison": ((), "expose Ann poison 10"),
    "cold": (("expose Ann cold --every 1h",), "advance 1h"),
    "drink": (("set Ann vit=9/9",), "drink Ann whiskey 2"),
    "feeling the drink": (("drink Ann whiskey 2",), "drink Ann --notice"),
    "thirst": (("set Ann water=none",), "advance 3d --through"),
    "hunger": (("set Ann food=none",), "advance 5d"),
    "experience": (("mark Ann survie",), "session end"),
    "course": (("set Bob Survie=3", "study Ann survie --teacher Bob --for 7d"), "advance 7d"),
}


@pytest.fixture
def table(flags):
    flags.given("add Ann premiers-soins=3", "add Bob")
    return flags


@pytest.mark.parametrize(("before", "line"), TESTS.values(), ids=TESTS)
def test_a_total_or_an_outcome_does_what_the_faces_would(table, before, line):
    table.given("note begin", *before)
    for faces, total, outcome in (("4,5,5", 14, "success"), ("1,2,2", 5, "failure")):
        results = []
        for dice in (f"--dice {faces}", f"--total {total}", f"--outcome {outcome}"):
            answer = table.when(f"{line} {dice}")
            first = answer["rolls"][0]
            assert first["success"] is (outcome == "success")
            assert (first["faces"] is None) is not dice.startswith("--dice")
            # What follows a failure may roll dice of its own, which differ from entry to entry.
            sheets = [table.sheet("Ann"), table.sheet("Bob")] if len(answer["rolls"]) == 1 else None
            results.append((len(answer["rolls"]), sheets))
            table.given("undo")
        assert results[0] == results[1] == results[2]


@pytest.mark.parametrize("line", ["contest Ann FO vs Bob", "attack Ann Bob"])
@pytest.mark.parametrize(
    ("dice", "expected"),
    [
        ("--total Ann=9 --total Bob=10", [False, True]),
        ("--total 11 --total 10", [True, False]),
        ("--outcome success", [True]),
        ("--outcome failure", [False]),
        ("--dice Ann=6,6,6 --outcome Bob=success", [False, True]),
        ("--dice Ann=1,2,2 --outcome Bob=failure", [True, False]),
    ],
)
def test_opposed_rolls(table, line, dice, expected):
    assert successes(table.when(f"{line} {dice}")) == expected


@pytest.mark.parametrize("dice", ["--total Ann=12 --total Bob=5", "--outcome success"])
def test_a_hit_without_faces_does_no_damage_unless_they_are_assigned(table, dice):
    assert events(table.when(f"attack Ann Bob {dice}"), "outcome_reached")[0]["what"] == "hit_unknown"
    assert table.gauge("Bob") == 10
    table.given(f"attack Ann Bob {dice} --assign 3,4,5")
    assert table.gauge("Bob") == 7


def test_an_attack_of_eighteen_tells_its_faces(table):
    table.given("attack Ann Bob --total Ann=18 --total Bob=5")
    assert table.gauge("Bob") == 6


def test_initiative_takes_totals(table):
    assert totals(table.when("fight start party --total Ann=7 --total Bob=12")) == [7 + 1, 12 + 1]


@pytest.mark.parametrize(
    ("line", "vit"),
    [
        ("expose Bob fire --total 5", 3),
        ("expose Bob fall 3m --total 6", 2),
        ("hurt Bob 2d6+1 --total 3", 1),
        ("heal Bob 1d6 --total 3", 8),
        ("treat Ann Bob médecine --total 14 --total 4", 9),
        ("treat Ann Bob médecine --outcome success --dice 2", 7),
    ],
)
def test_amounts_take_totals(table, line, vit):
    table.given("hurt Bob 5", line)
    assert table.gauge("Bob") == vit


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("expose Ann fall 8m --total 7", "needs its faces"),
        ("check Ann FO --total 19", "cannot give"),
        ("expose Ann fire --outcome success", "No test"),
        ("fight start Ann --outcome success", "No test"),
    ],
)
def test_what_a_total_or_an_outcome_cannot_say(table, line, cause):
    table.refused(line, cause)
