import pytest

from campaign import systems
from campaign.calendar.durations import DAY, HOUR


def test_names_stand_in_ordinary_commands_for_each_character(flags):
    flags.given(
        "add Ann EN=1", "add Bob EN=3", "hurt party 4-{EN}", "award party money {EN}d6 --dice 2,1,1,1"
    )
    assert [(flags.gauge(who), flags.gauge(who, "money")) for who in ("ann", "bob")] == [
        (11 - 3, 2),
        (13 - 1, 3),
    ]
    assert [roll["against"] for roll in flags.when("check party --vs 10+{EN}")["rolls"]] == [11, 13]
    flags.given('effect bob Rage --for "{EN} hours"', "set ann vit={vit.max}/2", "hurt bob 1-{EN}")
    assert (flags.sheet("bob").timers[0].due, flags.gauge("ann"), flags.gauge("bob")) == (3 * HOUR, 5, 12)
    assert flags.when("odds bob --vs 8+{EN}")["success"] == flags.when("odds bob --vs 11")["success"]
    assert "EN" in flags.refused("hurt ann {ENN}", "No value is called “ENN”").hint
    flags.refused("roll 1d6+{EN}", "Whose is “EN”?")


def test_a_refused_line_refuses_the_whole_of_use_and_is_skipped_on_the_clock(flags):
    body = 'do = ["award self xp 1", "give self bob money 5", "spend self item:Pain 3", "award self xp 10"]'
    flags.brew(f'[action.Don]\n{body}\n[trigger.Dîme]\non = "morning"\nwho = "Ann"\n{body}')
    flags.given("add Ann money=2 item:Pain=1", "add Bob")
    flags.refused("use ann Don", "In “Don”: Ann has 2 money")
    assert "Skipped: give self bob money 5" in flags.text("advance 1d")
    assert "Ann has 2 money" in flags.warnings[0]
    assert [flags.gauge("ann", pool) for pool in ("xp", "money", "item:Pain")] == [11, 2, 0]


def test_wrong_dice_are_never_skipped(flags):
    flags.given("add Ann", 'effect ann Venin --every 1h --do "hurt self 1d3"')
    flags.refused("advance 1h --dice 5", "no face 5")


def test_an_if_without_dice_is_a_requirement_and_one_with_dice_a_chance(flags):
    flags.brew(
        '[action.Repli]\nif = "{fight}"\ndo = "award self xp 1"\n'
        '[action.Pari]\ncost = { money = 1 }\nif = "(1d6) = 6"\ndo = "award self money 6"'
    )
    flags.given("add Ann money=2")
    flags.refused("use ann Repli", "only for when {fight}")
    flags.given("use ann Pari --dice 1", "use ann Pari --dice 6")
    assert flags.gauge("ann", "money") == 6


def test_targets_must_fit_the_action(desert):
    desert.refused("use ann Soin", "needs a target")
    desert.refused("use bob Soin ann", "Bob has 0 Baguette")
    assert "Soin" in desert.refused("use ann Soim bob", "no action called").hint


def test_a_line_passes_over_whoever_an_earlier_one_has_killed(new_table):
    table = new_table("potter")
    table.brew('[action.Avada]\ndo = ["hurt target 99", "effect target Marqué", "award self xp 1"]')
    table.given("add Ann", "add Rat --npc", "use ann Avada rat")
    assert (table.sheet("rat").alive, table.gauge("ann", "xp")) == (False, 1)


def test_anyone_is_drawn_once_for_a_body(flags):
    flags.brew('[table.Sort]\nrows = [{ text = "Pour {roll}", do = ["hurt anyone 1", "award anyone xp 1"] }]')
    flags.given("add Ann", "add Bob", "add Rat --npc")
    assert "Sort: Pour 1" in flags.text("draw Sort --dice 1,2")
    assert (flags.gauge("ann"), flags.gauge("bob"), flags.gauge("bob", "xp")) == (10, 9, 1)


def test_times_counts_earlier_firings_for_each_character(flags):
    flags.brew('[action.Vœu]\ncost = { money = "{times}" }')
    flags.given("add Ann money=9", "add Bob money=9", "use ann Vœu", "use ann voeu", "use party Vœu")
    assert (flags.gauge("ann", "money"), flags.gauge("bob", "money")) == (9 - 0 - 1 - 2, 9)


def test_a_trigger_sees_what_an_earlier_one_did_at_that_instant_and_fires_once(flags):
    flags.brew(
        '[trigger.Ciel]\non = "morning"\ndo = "effect table Gel --for 1h"\n'
        '[trigger.Froid]\non = "morning"\nwho = "party"\nif = "{table.Gel}"\ndo = "award self xp 1"'
    )
    flags.given("add Ann", "advance 1d", "advance 0s", "advance 2d")
    assert flags.gauge("ann", "xp") == 3


def test_a_trigger_whose_if_is_false_costs_nothing(flags):
    flags.brew(
        '[trigger.Air]\non = "morning"\nwho = "party"\nif = "{rest} and {vit} < {vit.max}"\ndo = "heal self 1"'
    )
    flags.given("add Ann", "hurt ann 4", "rest ann", "advance 1d")
    assert flags.gauge("ann") == 6 + 1 + 1
    flags.given("advance 1d")
    assert len(flags.when("advance 100y")["events"]) == 1


@pytest.mark.parametrize("system", systems.IN_PYTHON)
def test_the_occasions_of_fights_and_sessions(new_table, system):
    table, occasions = (
        new_table(system),
        ("fight-start", "round", "fight-end", "session-start", "session-end"),
    )
    table.brew(
        "".join(
            f'[trigger.T{n}]\non = "{on}"\nwho = "party"\ndo = "award self money {10**n}"\n'
            for n, on in enumerate(occasions)
        )
    )
    table.given("add Ann", "add Bob", "add Rat --npc", "session start", "fight start ann rat")
    while table.state().fight.round < 3:
        table.given("fight next")
    table.given("fight end", "session end")
    assert (table.gauge("ann", "money"), table.gauge("bob", "money")) == (11121, 11000)


def test_an_interval_keeps_its_day_when_the_file_is_recorded_again(flags):
    rent = '[trigger.Loyer]\non = "30d"\nwho = "party"\ndo = "spend self money {}"'
    flags.given("add Ann money=100", "advance 5d")
    flags.brew(rent.format(10))
    flags.given("advance 20d")
    flags.brew(rent.format(20))
    flags.given("advance --until next")
    assert (flags.now, flags.gauge("ann", "money")) == (35 * DAY, 80)


def test_triggers_that_set_each_other_off_are_stopped_by_name(flags):
    flags.brew(
        '[trigger.Écho]\non = "hurt"\ndo = ["effect self Sonné", "end self Sonné"]\n'
        '[trigger.Rechute]\non = "ended:Sonné"\ndo = "hurt self 1"'
    )
    flags.given("add Ann")
    flags.text("hurt ann 2")
    assert flags.gauge("ann") == 10 - 2 - 1
    assert "Écho, Rechute" in flags.warnings[0]


def test_tables_that_draw_each_other_are_refused_by_name(flags):
    flags.brew('[table.A]\nrows = [{ do = ["draw B", "draw B"] }]\n[table.B]\nrows = [{ do = "draw A" }]')
    flags.refused("draw A", "without end: A, B")


def test_maxima_that_chase_each_other_are_refused_by_name(flags):
    flags.brew('[counter.A]\nwho = "party"\nmax = "{B.max}+1"\n[counter.B]\nwho = "party"\nmax = "{A.max}+1"')
    flags.refused("add Ann", "without end: A, B")


@pytest.mark.parametrize(("system", "fumble", "failure"), [("flags", "1,1,1", "1,1,2"), ("cof", "1", "2")])
def test_a_fumble_is_an_occasion(new_table, system, fumble, failure):
    table = new_table(system)
    table.brew('[trigger.Gaffe]\non = "fumble"\ndo = "award self money 1"')
    table.given("add Ann", f"check ann force --dice {fumble}", f"check ann force --dice {failure}")
    assert table.gauge("ann", "money") == 1


def test_times_is_counted_in_a_cost_and_a_table_s_roll_however_it_is_spelt(flags):
    flags.brew(
        '[action.Péage]\ncost = { money = "1 + {Times}" }\n[table.Suite]\nroll = "1 + {TIMES}"\nrows = ["un", "deux"]'
    )
    flags.given("add Ann money=10", "use ann Péage", "use ann Péage", "draw Suite")
    assert (flags.gauge("ann", "money"), "deux" in flags.text("draw Suite")) == (10 - 1 - 2, True)


def test_an_action_takes_a_target_for_its_cost_or_for_a_table_that_it_draws(flags):
    flags.brew("""
        [action.Bribe]
        cost = { money = "{target.EN}" }
        [action.Hex]
        do = ["draw Ills"]
        [table.Ills]
        rows = [{ on = 1, do = ["hurt target 2"] }]
        roll = "1"
    """)
    flags.given("add Ann money=5", "add Bob EN=3 vit=10", "use ann Bribe bob", "use ann Hex bob")
    assert (flags.gauge("ann", "money"), flags.gauge("bob")) == (2, 8)
    flags.refused("use ann Bribe", "needs a target")


def test_an_item_that_an_action_costs_is_found_whatever_its_case(flags):
    flags.brew('[action.Light]\ncost = { "item:torche" = 1 }')
    flags.given("add Ann item:Torche=2", "use ann Light")
    assert flags.gauge("ann", "item:Torche") == 1
