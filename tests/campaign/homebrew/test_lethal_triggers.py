"""Any timer is lethal if a trigger that it sets off could kill."""

import pytest

from campaign.calendar.durations import DAY, HOUR
from campaign.queries.danger import awaited_rolls

FALL = 'do = "set self health=dead"'
COLD = {
    "flags": "expose ann cold --every 1h",
    "dagger": "expose ann cold",
    "cof": "set ann water=none",
    "potter": "set ann water=none",
}


@pytest.mark.parametrize("occasion", ["failure", "success"])
@pytest.mark.parametrize("system", COLD)
def test_the_clock_halts_before_a_test_of_the_game(new_table, system, occasion):
    table = new_table(system)
    table.brew(f'[trigger.Chute]\non = "{occasion}"\n{FALL}')
    table.given("add Ann", COLD[system])
    assert table.when(f"advance 4d --outcome {occasion}")["halted"]
    assert table.sheet("ann").alive
    table.given(f"advance --resume --outcome {occasion}")
    assert not table.sheet("ann").alive


def test_a_trigger_that_cannot_kill_halts_nothing(flags):
    flags.brew('[trigger.Gerçure]\non = "failure"\ndo = "hurt self 1"')
    flags.given("add Ann vit=30", COLD["flags"])
    events = flags.when("advance 2h --outcome failure")["events"]
    assert [each["type"] for each in events if "Gerçure" in str(each)].count("damage_taken") == 2
    assert (flags.when("status")["halted"], flags.now) == (False, 2 * HOUR)


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        (f'[trigger.T]\non = "ended:Sursis"\n{FALL}\n[condition.Sursis]', "effect ann Sursis --for 1h"),
        (f'[trigger.T]\non = "full:Mal"\n{FALL}\n[counter.Mal]\nrefill = {{ 1h = 1 }}', "set ann Mal=1/2"),
        ('[condition.Mèche]\nthen = "hurt party 2d6"', "effect rat Mèche --for 1h"),
        (
            '[trigger.T]\non = "ended:Mèche"\ndo = "hurt party 2d6"\n[condition.Mèche]',
            "effect rat Mèche --for 1h",
        ),
    ],
)
def test_so_it_does_before_the_end_of_an_effect_or_a_refill_on_any_sheet(new_table, rules, line):
    table = new_table("potter")
    table.brew(rules)
    table.given("add Ann vie=12", "add Rat --npc", line)
    assert (table.when("advance 1d")["halted"], table.now) == (True, HOUR)


def test_the_dice_of_the_trigger_are_the_ones_that_the_table_is_asked_for(new_table):
    table = new_table("potter")
    table.brew('[trigger.T]\non = "ended:Sursis"\ndo = "hurt self 2d6"\n[condition.Sursis]')
    table.given("add Ann vie=12", "effect ann Sursis --for 1d", "advance 2d")
    (asked,) = awaited_rolls(table.game.system, table.state())
    assert (table.now, asked.dice, asked.lethal) == (DAY, "2d6", True)
