"""How much must we carry? In FLAGS the first thirst test falls three days after the water ends, and can kill."""

import pytest

from campaign.forecast import Chance
from campaign.forecast.varying import sweep
from cli.flows.varying import read_variation

CARRY = '--try "supply cart water={water}; set party water=cart"'
QUICK = "--trials 20 --seed s --workers 1"


@pytest.fixture
def two(flags):
    flags.given("add Ann", "add Bo")
    return flags


def said(table, line):
    return " ".join(table.text(f"forecast {line} {QUICK}").split())


def test_the_least_is_found_between_the_charted_values(two):
    """34 person-days last two people 17 days, and the test comes an hour before the end. 35 are safe."""
    told = two.when(f"forecast 481h {CARRY} --vary water=1..100 --target 100% {QUICK}")
    (found,) = told["vary"]
    chances = {each["value"]: each["everyone_lives"] for each in found["values"]}
    assert (found["answer"], found["sure"], found["rising"]) == (35, 35, True)
    assert chances[1] == 0 and chances[34] < 1 == chances[35] == chances[100]
    assert len(chances) < 20
    assert told["characters"]["Ann"]["alive"] == told["everyone_lives"] == 1


def test_everyone_living_is_the_joint_chance(two):
    """One test each, of 3d6 against 10, which passes 135 times in 216."""
    two.given("set party water=none")
    told = two.when("forecast 73h --trials 1500 --seed s --workers 1")
    assert told["everyone_lives"] == pytest.approx((135 / 216) ** 2, abs=0.04)


def test_only_the_living_player_characters_count_unless_others_are_named(two):
    two.given("add Mule --npc water=none", "add Cy", "set Cy health=dead")
    line = f'20d --try "set Ann water={{x}}" --vary x=18..19 {QUICK}'
    assert two.when(f"forecast {line}")["vary"][0]["answer"] == 18
    assert two.when(f"forecast {line} --who ann,mule")["vary"][0]["answer"] is None
    assert "no death among Ann, Mule" in two.text(f"forecast {line} --who ann,mule")


def test_where_less_is_safer_the_most_is_given(two):
    text = said(two, '1h --try "set party water=5; advance {days}d" --vary days=1..12')
    assert "The most that still reaches 95% is days=7, with 100%." in text
    assert "7 100% ████████████████████████ ◀" in text


def test_a_range_that_is_too_short_says_so(two):
    hopeless = said(two, f"20d {CARRY} --vary water=1..3")
    assert "No value of the range reaches 95%: someone dies in every trial" in hopeless
    assert "reaches 95%. The best is water=34" in said(two, f"20d {CARRY} --vary water=33..34")
    assert "the end of the range" in said(two, f"20d {CARRY} --vary water=50..52")


def test_the_luck_of_the_trials_gives_the_answer_an_interval():
    class Made:
        def __init__(self, value):
            self.everyone_lives = Chance(10 * value, 1000)

    # By Wilson's formula, 470 in 1,000 reach 50.1% at most, and 540 at least 50.9%, where 530 give 49.9%.
    found = sweep(range(101), 0.5, Made)
    assert (found.possible, found.answer, found.sure) == (47, 50, 54)


def test_the_answer_is_the_least_of_the_chart_even_where_luck_makes_it_uneven():
    class Made:
        def __init__(self, value):
            self.everyone_lives = Chance({45: 510, 50: 490}.get(value, 10 * value), 1000)

    found = sweep(range(101), 0.5, Made)
    assert found.answer == min(value for value, chance in found.chances.items() if chance.share >= 0.5) == 45


@pytest.mark.parametrize("target", ["95%", "95", "0.95", "0,95", "95\N{NO-BREAK SPACE}%"])
@pytest.mark.parametrize("vary", ["eau=20..60/5", "{eau} = 60 … 20 / 5"])
def test_a_range_and_a_target_as_people_type_them(vary, target):
    assert read_variation(vary, target) == ("eau", range(20, 61, 5), 0.95)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (f"{CARRY} --vary water=20-60", "not a range"),
        (f"{CARRY} --vary water=1.5..3", "not a range"),
        (f"{CARRY} --vary water=1..3/0", "not a range"),
        (f"{CARRY} --vary water=1..3 --target 1", "not a chance"),
        (f"{CARRY} --vary water=1..3 --target 120%", "not a chance"),
        (f"{CARRY} --vary food=1..3", "no {food} to vary"),
        ("--vary water=1..3", "no {water} to vary"),
        ("--target 95%", "needs a value to vary"),
        (f"{CARRY} --vary water=-2..3", "water=-2: Line 1"),
    ],
)
def test_refusals(two, options, cause):
    two.refused(f"forecast 1d {options}", cause)


def test_the_page_has_the_chart_and_keeps_a_name_as_text(two, tmp_path):
    page = tmp_path / "water.html"
    said(two, f'10d --try "set party water={{<i>w}}" --vary "<i>w=7..9" --html {page}')
    html = page.read_text(encoding="utf-8")
    assert "The least that reaches 95% is &lt;i&gt;w=8" in html
    assert "<polyline" in html and "<i>" not in html
