"""The vectors of docs/format.md. Their digests come from b2sum and `openssl mac BLAKE2BMAC`."""

from collections import Counter

import pytest

from campaign.dice.keyed import KeyedFaces, clock_key, command_key

SEED = "the turtle moves"


@pytest.mark.parametrize(
    ("seed", "key", "sides", "index", "face"),
    [
        (SEED, "12/#1.0/check/0", 6, 0, 5),
        (SEED, "12/#1.0/check/0", 6, 1, 6),
        (SEED, "12/#1.0/check/0", 6, 2, 5),
        (SEED, "12/#1.0/check/0", 20, 0, 3),
        (SEED, "#1.0/thirst/@259200/0", 6, 0, 5),
        (SEED, "3/table/roll/0", 1_000_000, 0, 28_443),
        ("dé pipé", "1/table/roll/0", 100, 0, 46),
    ],
)
def test_the_vectors(seed, key, sides, index, face):
    assert KeyedFaces(seed)(key, sides, index) == face


def test_a_draw_that_would_be_biased_is_made_again():
    # With these sides, half of all draws are unfair. The first two here are 95AE… and F713….
    assert KeyedFaces(SEED)("c", 2**63 + 1, 0) == 0x3199559DB5F17765 + 1


def test_how_keys_are_written():
    assert command_key(12, "#1.0", "check", 0) == "12/#1.0/check/0"
    assert clock_key("#1.0", "thirst", 259_200, 0) == "#1.0/thirst/@259200/0"


def test_play_uses_those_keys(new_table):
    table = new_table("flags", seed=SEED)
    table.given("add Ann", "note two")
    assert table.when("roll 1d1000000")["rolls"][0]["faces"] == [28_443]
    table.given(*["note more"] * 8)
    assert table.when("check Ann HA")["rolls"][0]["faces"] == [5, 6, 5]


def test_pairs_of_dice_are_even():
    faces = KeyedFaces(SEED)
    keys = [command_key(entry, "#1.0", "check", 0) for entry in range(7200)]
    seen = Counter((faces(key, 6, 0), faces(key, 6, 1)) for key in keys)
    assert len(seen) == 36
    assert sum((count - 200) ** 2 / 200 for count in seen.values()) < 66.6  # χ², 35 degrees, p = 0.001
