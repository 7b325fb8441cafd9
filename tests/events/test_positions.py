from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from events.positions import END, at_the_end, between


def test_new_entries_sort_by_number():
    assert [at_the_end(9), at_the_end(10)] == ["00000009", "00000010"]
    assert at_the_end(99_999_999) < END


@pytest.mark.parametrize(
    ("before", "after", "middle"),
    [
        ("", "00000001", "000000005"),
        ("00000011", "00000012", "000000115"),
        ("000000115", "00000012", "000000116"),
        ("00000011", "000000115", "000000114"),
        ("000000115", "000000116", "0000001155"),
        ("000000119", "00000012", "000000119001"),
        ("00000011", "00000013", "000000121"),  # 00000012 belongs to entry 12
    ],
)
def test_a_place_between_two_others(before, after, middle):
    assert between(before, after) == middle


@given(st.lists(st.integers(0, 200), max_size=60))
def test_there_is_always_room(choices):
    places = ["", *map(at_the_end, (1, 2, 10))]
    for choice in choices:
        at = choice % (len(places) - 1)
        places.insert(at + 1, between(places[at], places[at + 1]))
    # Readers use `position + "0"` for "just after this one".
    assert all(first + "0" < second for first, second in pairwise(places[1:]))
    assert sum(len(place) == 8 for place in places) == 3


@pytest.mark.parametrize("forwards", [True, False])
def test_a_long_run_of_insertions_keeps_its_order_and_short_places(forwards):
    first, last = at_the_end(1), at_the_end(2)
    places = [first if forwards else last]
    for _ in range(9000):
        places.append(between(places[-1], last) if forwards else between(first, places[-1]))
    places.append(last if forwards else first)
    assert sorted(set(places), reverse=not forwards) == places
    assert max(map(len, places)) <= 9 + 3 * 10  # three more digits hold 900 more places
