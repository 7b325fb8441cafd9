from collections import Counter

import pytest

from campaign.errors import Refused
from campaign.systems.arpeges.actions import groups
from campaign.systems.arpeges.character import questionnaire
from campaign.systems.arpeges.character.attributes import CP, IT, RS, seen_from
from campaign.systems.arpeges.character.skills import Progress, px_for
from campaign.systems.arpeges.fighting import ballistics
from campaign.systems.arpeges.fighting.factors import ADVERBS, AttackKind, Factors, factors_of
from campaign.systems.arpeges.harm.damage import Harm, read_class
from campaign.systems.arpeges.harm.wound_table import overflow
from campaign.systems.arpeges.numbers.dice import Fortune
from campaign.systems.arpeges.numbers.margins import quality, task_points
from campaign.systems.arpeges.numbers.measures import value_of

LEGERE, GRAVE, CRITIQUE = Harm.LEGERE, Harm.GRAVE, Harm.CRITIQUE


@pytest.mark.parametrize(("result", "px"), [(0, 0), (10, 0), (-10, 0), (11, 1), (20, 1), (-21, 2)])
def test_px_of_a_roll(result, px):
    assert px_for(result) == px


def test_levels_are_bought_as_soon_as_they_can_be_for_at_least_one_px():
    # {-2}, {-1} and {0} cost 1 each, {+1} and {+2} cost 2 each, {+3} would cost 2.
    assert Progress(-22, 20).gaining(8) == Progress(-17, 20, 1)


def test_a_change_of_cost_reads_px_at_the_value_below():
    assert Progress(5, 20, 7).at_cost(30).px == 60


@pytest.mark.parametrize(
    ("margins", "harm"),
    [
        ((0, 9), Harm.ENCAISSE),
        ((-1,), Harm.SONNE),
        ((-2, -4), Harm.ERAFLURE),
        ((-5, -9), LEGERE),
        ((-10, -14), GRAVE),
        ((-15, -19), CRITIQUE),
        ((-20, -99), Harm.FATAL),
    ],
)
def test_the_class_that_chapter_7_spells_out(margins, harm):
    assert {read_class("-1/-2/-5/-10/-15/-20").harm(margin) for margin in margins} == {harm}


def test_a_class_skips_its_empty_places():
    assert read_class("fouet").harm(-99) is GRAVE
    assert read_class("laser").harm(-1) is Harm.ERAFLURE


@pytest.mark.parametrize("typed", ["-1/-2", "-1/-5/-3/-10/-15/-20", "/////", "-1/x/-5/-10/-15/-20", "plume"])
def test_a_malformed_class_is_refused(typed):
    with pytest.raises(Refused, match="not a damage class"):
        read_class(typed)


def test_example_12_1():
    assert overflow(LEGERE, [LEGERE] * 3) is LEGERE
    assert overflow(LEGERE, [LEGERE] * 4) is GRAVE
    assert overflow(LEGERE, [LEGERE] * 4 + [GRAVE] * 2) is CRITIQUE
    assert overflow(LEGERE, [LEGERE] * 4 + [GRAVE] * 2 + [CRITIQUE]) is Harm.FATAL


@pytest.mark.parametrize(
    ("margins", "points", "worth"),
    [
        ((0, 4), 1, 0),
        ((5, 9), 2, 1),
        ((10, 14), 3, 2),
        ((15,), 4, 3),
        ((-1, -4), 0, -2),
        ((-5, -9), -2, -4),
        ((-10, -14), -4, -6),
        ((-15,), -6, -8),
    ],
)
def test_table_10_1(margins, points, worth):
    assert {(task_points(margin), quality(margin)) for margin in margins} == {(points, worth)}


def test_example_10_1():
    members = Counter([-10, -5, -5, 3, 4, 5])
    # 0.1 + 0.3 + 0.3 + 2 + 2.5 + 3 = 8.2
    assert groups.combined(members) == groups.summed(members) == 9


def test_example_10_2():
    assert [groups.successes(25, margin) for margin in (2, -3, 11, 12)] == [17, 6, 24, 25]


def test_example_10_3():
    assert [groups.with_margin(300, 2, wanted) for wanted in range(5)] == [25, 28, 30, 27, 25]


def test_example_10_4():
    assert (groups.with_at_least(300, 2, 0), groups.successes(300, 2)) == (210, 200)


def test_examples_8_1_and_8_2():
    totals = questionnaire.leanings([2, 1, 3, 3, 2, 3])
    assert totals == [5, -1, 7, -3]
    assert questionnaire.allotted([3, 1, 0, -1], totals) == [1, 0, 3, -1]


def test_example_8_3():
    values = questionnaire.attributes([1, 0, 3, -1], [1, 3, 2, 4])
    assert values == {"cp": 2, "ag": -1, "it": 0, "ig": 0, "pu": 2, "rs": 1, "mn": -2, "pr": 1}


@pytest.mark.parametrize(
    ("total", "row"),
    [
        (-5, "-1/-4 -2/-3 -3/-2 -4/-1"),
        (-4, "-1/-3 -2/-2 -2/-2 -3/-1"),
        (-3, "+0/-3 -1/-2 -2/-1 -3/+0"),
        (0, "+1/-1 +0/+0 +0/+0 -1/+1"),
        (4, "+3/+1 +2/+2 +2/+2 +1/+3"),
        (5, "+4/+1 +3/+2 +2/+3 +1/+4"),
    ],
)
def test_table_8_2(total, row):
    assert " ".join("{:+}/{:+}".format(*questionnaire.split(total, answer)) for answer in (1, 2, 3, 4)) == row


def test_example_15_1():
    assert factors_of(AttackKind.FORCEE, ADVERBS["totale"]) == Factors(finesse=5, damage=5)


def test_only_finesse_is_capped():
    assert Factors(finesse=5, damage=8).on_damage == 8
    with pytest.raises(Refused, match="Finesse factor cannot pass"):
        Factors(finesse=6)


def test_a_sweep_of_sixty_degrees_is_four_slices():
    assert ballistics.sweep(60) == value_of(4) == 6


@pytest.mark.parametrize(
    ("drift", "aside", "left"),
    [(Fortune(2, 5), 0, True), (Fortune(3, 3), -3, True), (Fortune(6, 6), -3, False)],
)
def test_a_lob_falls_short_and_aside(drift, aside, left):
    # Eb = 2 × 13 − 20 − 4 = 2
    assert ballistics.impact(13, 20, 5, 4, drift) == ballistics.Impact(2, aside, left)


def test_a_lob_never_falls_behind_the_thrower():
    assert ballistics.impact(13, 0, 0, -9, Fortune(1, 1)).short == 13


def test_example_18_2():
    giants, dwarves = {CP: 7, IT: -2}, {RS: 3, IT: -2}
    assert seen_from(giants, {}) == {CP: -7, IT: 2}
    assert seen_from(giants, dwarves) == {CP: -7, RS: 3}
    assert seen_from(giants, giants) == {}


@pytest.mark.parametrize(
    ("name", "limits"),
    [
        ("Fouets", "-1/-10/-15/-20//"),
        ("Pugilats", "-1/-7/-10/-15/-20/-30"),
        ("Épées lourdes", "-1/-5/-7/-10/-15/-20"),
        ("Épées minces", "-1/-3/-5/-10/-15/-20"),
        ("Flèches", "-1/-5/-10/-15/-20/-30"),
        ("Déflagration", "-1/-3/-10/-20/-30/-50"),
        ("Pistolets", "-1/-9/-10/-12/-15/-20"),
        ("Laser", "/-1/-3/-5/-10/-15"),
    ],
)
def test_table_7_2_under_the_book_s_own_names(name, limits):
    assert str(read_class(name)) == limits
