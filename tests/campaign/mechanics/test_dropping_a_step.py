"""One step is taken out of an agenda."""

import pytest


@pytest.fixture
def busy(flags):
    flags.given(
        "add Ann",
        *(f"work ann {job} --wage {wage} --for 2d --next" for job, wage in (("a", 1), ("b", 10), ("c", 100))),
    )
    return flags


@pytest.mark.parametrize(("number", "earned"), [(1, 1 + 20 + 200), (2, 2 + 200), (3, 2 + 20)])
def test_the_other_steps_go_on(busy, number, earned):
    busy.given("advance 1d", f"plan ann --drop {number}", "advance 9d")
    assert busy.gauge("ann", "money") == earned


def test_a_correction_does_not_change_which_step_was_meant(busy):
    busy.given("plan ann --drop 2", "undo 2 --yes", "advance 9d")
    assert busy.gauge("ann", "money") == 200
    busy.refused("undo 3 --yes", "That step is not on Ann's agenda")


def test_giving_up_a_rest_gets_them_up(flags):
    flags.given(
        "add Ann", "rest ann --for 3d", "work ann --wage 1 --for 2d --next", "plan ann --drop 1", "advance 2d"
    )
    assert flags.gauge("ann", "money") == 2


def test_it_names_one_step_of_one_character(busy):
    busy.given("add Bob")
    busy.refused("plan ann --drop 4", "Ann's agenda has no step 4")
    busy.refused("plan ann --drop 0", "Ann's agenda has no step 0")
    busy.refused("plan party --drop 1", "This takes one character")
    busy.refused("plan --drop 1", "one step from one agenda")
