import pytest

from campaign.calendar.durations import DAY, HOUR


@pytest.fixture
def road(desert):
    desert.given("travel party --for 30d")
    return desert


def test_a_halt_stops_an_advance_after_its_body_with_the_time_that_is_left(road):
    answer = road.when("advance 7d --dice 1,1,6")
    assert (answer["halted"], road.now, road.when("status")["halted"]) == (True, 3 * DAY, True)
    assert not road.when("advance --resume --dice 1,1,1,1")["halted"]
    assert road.now == 7 * DAY


def test_through_passes_it_and_so_does_an_advance_that_is_decided_again(road):
    assert not road.when("advance 3d --through --dice 6,6,6")["halted"]
    entry = road.given("advance 3d --dice 1,1,1")
    road.given(f"insert --before {entry} --yes -- schedule Cloche --in 1d --halt")
    assert (road.now, road.when("status")["halted"]) == (6 * DAY, False)
    assert "Cloche" in road.text(f"why {entry}")


def test_an_advance_that_a_rule_halted_is_the_same_when_amended_to_itself(road):
    entry = road.given("advance 7d --dice 1,6")
    state = road.given("advance --resume --through") and road.state()
    road.given(f"amend {entry} -- advance 1w")
    assert road.state() == state


def test_resuming_still_halts_before_a_lethal_firing_of_that_instant(flags):
    flags.brew('[trigger.Cloche]\non = "1h"\nif = "{times} = 0"\nhalt = true')
    flags.given("add Ann", "hurt ann 11", 'effect ann Venin --every 1h --do "hurt self 1"')
    assert [flags.when(line)["halted"] for line in ("advance 2h", "advance --resume")] == [True, True]
    assert (flags.now, flags.sheet("ann").alive) == (HOUR, True)
    flags.given("advance --resume")
    assert not flags.sheet("ann").alive


@pytest.mark.parametrize(("life", "halts"), [(7, False), (6, True)])
@pytest.mark.parametrize(
    "rule",
    [
        '[trigger.T]\non = "1h"\nwho = "party"\ndo = "hurt self 1d6"',
        '[trigger.T]\non = "1h"\nwho = "party"\nroll = "1d3"\ntest = "cœur"\n'
        'success = "hurt self {roll}"\nfailure = "hurt self 2*{roll}"',
        '[trigger.T]\non = "1h"\ndo = "draw D"\n[table.D]\nrows = ["a", { do = "hurt anyone 2d3" }, "c"]',
        '[trigger.T]\non = "1h"\nwho = "Rat"\nif = "(1d20) = 7"\ndo = "hurt ann 6"',
        '[trigger.T]\non = "1h"\ndo = "hurt party 1d4"\n[trigger.U]\non = "hurt"\ndo = "hurt self 2"',
    ],
)
def test_a_firing_is_lethal_if_its_worst_dice_could_kill(new_table, rule, life, halts):
    """In Harry Potter one dies at 0, and each of these does 6 at worst."""
    table = new_table("potter")
    table.given("add Bob vie=30", f"add Ann vie={life}/30", "add Rat --npc")
    table.brew(rule)
    assert table.when("advance 1h")["halted"] is halts


def test_what_comes_at_the_end_of_a_condition_or_with_a_reminder_may_be_lethal(new_table):
    table = new_table("potter")
    table.given("add Ann vie=5", 'effect ann Sort --for 1h --then "hurt self 5"')
    assert table.when("advance 1d")["halted"]
    table.given("end ann Sort", 'schedule Éboulis --in 1h --do "hurt party 1d6"')
    assert (table.when("advance 1d")["halted"], table.now) == (True, 2 * HOUR)


def test_in_les_arpeges_too(new_table):
    table = new_table("arpeges")
    table.given("add Ann", 'effect ann Gêne --every 1h --for 2h --do "hurt self --douleur 1"')
    assert not table.when("advance 2h")["halted"]
    table.given('effect ann Sort --every 1h --do "hurt self fatal"')
    assert table.when("advance 1h")["halted"]


def test_until_next_needs_something_to_wait_for(flags):
    flags.refused("advance --until next", "Nothing is waiting")
