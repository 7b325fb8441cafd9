import pytest

from campaign.calendar.durations import HOUR
from campaign.dice.expression import parse
from campaign.errors import Refused


def counting(*occasions, amount="1"):
    return "".join(
        f'[counter.C{n}]\nwho = "party"\n[trigger.T{n}]\non = "{on}"\nwho = "party"\ndo = "award self C{n} {amount}"\n'
        for n, on in enumerate(occasions)
    )


def test_a_test_raises_its_result(flags):
    flags.brew(counting("test", "réussite", "failure"))
    flags.given("add Ann counter:Karma=0/9 refill:Karma=failure", "roll 1d6 --who ann")
    flags.given("check ann --dice 6,5,4")
    assert flags.gauge("ann", "Karma") == 0
    flags.given("check ann --dice 2,3,2", "check ann --dice 2,3,3")
    assert [flags.gauge("ann", name) for name in ("C0", "C1", "C2", "Karma")] == [3, 1, 2, 9]


@pytest.mark.parametrize("game", ["flags", "cof", "d20"])
def test_an_attack_is_an_occasion_for_the_attacker_alone(new_table, game):
    table = new_table(game)
    table.brew(counting("attaque"))
    table.given("add Ann", "add Bob", "attack ann bob")
    assert (table.gauge("ann", "C0"), table.gauge("bob", "C0")) == (1, 0)


def test_a_type_of_damage_and_healing_have_their_amounts(new_table):
    table = new_table("dagger")
    table.brew(counting("hurt", "hurt:feu", "healed", amount="{amount}"))
    table.given("add Ann pv=30", "hurt ann 5 --type fire", "hurt ann 2 --type cold", "heal ann 20")
    assert [table.gauge("ann", f"C{n}") for n in range(3)] == [7, 5, 7]
    table.refused(table.homebrew_line(counting("hurt:fyre")), "fyre")


def test_a_game_without_types_of_damage_says_so(flags):
    flags.refused(flags.homebrew_line(counting("hurt:fire")), "has no types of damage")


def test_an_hour_comes_every_day(flags):
    flags.given("add Ann", "advance 90min")
    flags.brew(counting("22:00", "00:00", "9am"))
    flags.given(f"advance {38 * HOUR}s")  # from 09:30 to 23:30 on day 2
    assert [flags.gauge("ann", f"C{n}") for n in range(3)] == [2, 1, 1]


def test_a_trigger_for_the_group_has_no_self(flags):
    flags.refused(
        flags.homebrew_line('[trigger.Calme]\non = "fight-end"\ndo = "end self Rage"'), "`self` is nobody"
    )


def test_a_forecast_counts_a_condition_that_a_failed_test_gave(flags):
    flags.brew(
        '[trigger.Lune]\non = "22:00"\nwho = "party"\ntest = "VO --vs 99"\nfailure = "effect self Loup --for 1h"'
    )
    flags.given("add Ann")
    assert flags.when("forecast 5d --trials 5 --seed 1")["characters"]["Ann"]["met"] == {"Loup": 1.0}


def test_a_remainder_is_between_numbers():
    assert [parse(text).constant for text in ("30 % 28", "1+2*7%4", "-1%7")] == [2, 3, 6]
    for text, cause in (
        ("5%0", "dividing by zero"),
        ("5%(1d6)", "cannot be read"),
        ("1d6%2", "cannot be read"),
    ):
        with pytest.raises(Refused, match=cause):
            parse(text)


def test_a_name_before_a_quoted_note_is_pointed_out(flags):
    flags.given("add Ann")
    flags.text('note ann "owes the guild"')
    assert "note --who ann" in flags.warnings[0]


def test_the_clock_halts_before_a_test_whose_failure_sets_off_a_lethal_trigger(flags):
    flags.brew(
        '[condition.Vertige]\nevery = "1h"\ntest = "AG"\n'
        '[trigger.Chute]\non = "failure"\ndo = ["set self health=dead"]'
    )
    flags.given("add Ann", "effect ann Vertige")
    assert flags.when("advance 2h --outcome failure")["halted"]
    assert flags.sheet("Ann").alive
