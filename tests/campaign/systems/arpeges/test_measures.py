from fractions import Fraction

import pytest

from campaign.errors import Refused, Unreadable
from campaign.systems.arpeges.numbers.measures import measure_of, read_measure, spell_measure, value_of
from campaign.systems.arpeges.numbers.units import read_length, read_quantity, read_unit, third_of


def test_table_1_1():
    assert [measure_of(value) for value in range(11)] == [1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10]


@pytest.mark.parametrize(("measure", "value"), [("7", 9), ("9", 10), ("10763", 40), ("0.00503", -23)])
def test_a_measure_takes_the_nearest_value_and_the_higher_of_two(measure, value):
    assert value_of(Fraction(measure)) == value


def test_example_1_1():
    assert (value_of(250), value_of(read_measure("0,7"))) == (24, -1)


def test_example_1_2():
    assert (value_of(750), value_of(2500), measure_of(34 - 29)) == (29, 34, 3)


def test_example_1_4():
    speed, time = read_quantity("200mph"), read_quantity("30 secondes")
    assert (speed.value, time.value, speed.to(read_unit("km/s")).value) == (23, 15, -11)
    distance = third_of(speed, time).to(read_unit("km"))
    assert (distance.value, measure_of(distance.value)) == (4, 2.5)


def test_time_and_speed_come_back_from_a_distance():
    assert third_of(read_quantity("100m"), read_quantity("10s")).value == 10
    assert third_of(read_quantity("100m"), read_quantity("5m/s")).value == 13


def test_every_value_survives_a_round_trip():
    assert all(value_of(measure_of(value)) == value for value in range(-45, 45))


@pytest.mark.parametrize(
    ("typed", "metres"),
    [("20", 13), ("+13", 13), ("−3", -3), ("2km", 33), ("3 décamètres", 15), ("1pied", -5)],
)
def test_a_length_is_a_value_in_metres(typed, metres):
    assert read_length(typed) == metres


@pytest.mark.parametrize(("value", "text"), [(-9, "0.125"), (0, "1"), (24, "250"), (160, "1e+16")])
def test_measures_are_spelt_plainly(value, text):
    assert spell_measure(measure_of(value)) == text


@pytest.mark.parametrize(
    ("typed", "error", "cause"),
    [
        ("0", Refused, "above zero"),
        ("far", Unreadable, "not a quantity"),
        ("1.2.3", Unreadable, "not a Measure"),
        ("3kg", Refused, "cannot be given in m"),
    ],
)
def test_what_is_not_a_length_is_refused(typed, error, cause):
    with pytest.raises(error, match=cause):
        read_length(typed)
