import pytest

from campaign.calendar.durations import DAY, HOUR


def firings(answer):
    return [
        (event["who"], event["kind"], event["time"])
        for event in answer["events"]
        if event["type"] == "timer_fired"
    ]


def test_a_reminder_fires_once_dated_by_its_own_time(flags):
    flags.given("schedule tea --on 14:00", "advance --to 13:00")
    assert firings(flags.when("advance 2h")) == [(None, "reminder", 6 * HOUR)]
    assert firings(flags.when("advance 2d")) == []


def test_a_weekly_reminder_fires_three_times_in_21_days(flags):
    flags.given('schedule "the rent" --in 1w --every 1w')
    assert [time // DAY for _, _, time in firings(flags.when("advance 21d"))] == [7, 14, 21]
    flags.given("end the rent")
    assert firings(flags.when("advance 21d")) == []


def test_an_effect_begun_in_round_two_lasts_three_whole_rounds(flags):
    flags.given(
        "add Ann", "fight start ann", "fight next", "effect ann blessed --for 3r", "fight next", "fight next"
    )
    assert flags.sheet("Ann").conditions == ["blessed"]
    flags.given("fight next")
    assert (flags.sheet("Ann").conditions, flags.when("status")["fight"]["round"]) == ([], 5)


def test_at_one_instant_harm_comes_before_recovery_then_characters_as_added(flags):
    flags.given("add Zed vit=8/20", "add Ann", "add Bob", "set bob,ann food=none", "advance 119h")
    order = [(who, kind) for who, kind, _ in firings(flags.when("advance 1h"))]
    assert order == [("Ann", "hunger"), ("Bob", "hunger"), ("Zed", "morning")]


def test_the_halt_and_the_span_that_remains_are_state(flags, new_table):
    flags.given("add Ann", "set ann water=none")
    answer = flags.when("advance 74h")
    assert (answer["halted"], answer["time"], answer["rolls"]) == (True, 72 * HOUR, [])
    later = new_table(path=flags.path)
    assert "Still to pass: 2 hours" in later.text("status")
    assert later.when("advance --resume --dice 6,5,4")["time"] == 74 * HOUR
    later.refused("advance --resume", "No advance is waiting")


def test_only_a_player_character_halts_the_clock(flags):
    flags.given("add Mule --npc water=none")
    assert not flags.when("advance 4d --outcome failure")["halted"]
    assert not flags.sheet("Mule").alive


def test_only_advance_halts(flags):
    flags.given("add Ann water=none", "advance 70h")
    assert not flags.when("sleep ann --outcome failure")["halted"]
    assert not flags.sheet("Ann").alive


def test_dice_for_a_roll_that_the_halt_holds_back_are_refused(flags):
    flags.given("add Ann water=none")
    assert "--resume" in flags.refused("advance 4d --dice 1,2,3", "Too many dice: no roll used 1, 2, 3").hint


def test_each_heals_by_their_own_activity(flags):
    flags.given("add Ann vit=4/10 activity=rest", "add Bob vit=4/10", "advance 2d")
    assert (flags.gauge("Ann"), flags.gauge("Bob")) == (6, 4)


def test_an_ambush_ends_the_night_and_the_meal_still_counts(flags):
    flags.given("add Ann vit=7/10 food=none", "advance --to 20:00", "eat ann", 'advance --to "day 2 03:00"')
    flags.given("fight start ann", "fight end", "advance --to morning")
    hunger = next(timer for timer in flags.sheet("Ann").timers if timer.kind == "hunger")
    assert (flags.gauge("Ann"), hunger.due) == (7, 12 * HOUR + 5 * DAY)


def test_sleep_moves_the_morning_and_a_second_one_too_soon_gives_nothing(flags):
    flags.given("add Ann vit=5/10", "advance 14h", "sleep ann")
    assert flags.gauge("Ann") == 6
    flags.given("sleep ann")
    assert "too soon" in flags.warnings[0]
    assert (flags.gauge("Ann"), flags.sheet("Ann").timers[0].due) == (6, 30 * HOUR + DAY)


def test_whoever_was_up_all_night_recovers_by_sleeping_in_the_day(flags):
    flags.given("add Ann vit=5/10 activity=awake", "advance 25h", "sleep ann")
    assert flags.gauge("Ann") == 6


def thirst(table, who):
    return next((timer.due for timer in table.sheet(who).timers if timer.kind == "thirst"), None)


def test_thirst_counts_from_the_end_of_what_is_carried(flags):
    flags.given("add Ann water=2,5")
    assert thirst(flags, "Ann") == 5 * DAY + 12 * HOUR
    flags.given("advance 4d", "drink ann")
    assert thirst(flags, "Ann") == 7 * DAY
    flags.given("set ann water=provided")
    assert thirst(flags, "Ann") is None


def test_a_shared_supply_lasts_longer_for_fewer_mouths(flags):
    flags.given(
        "add Ann", "add Bob", "supply cart water=10", "set party water=cart", "advance 2d", "set bob away=yes"
    )
    assert (flags.sheet("Ann").water.days, thirst(flags, "Ann"), thirst(flags, "Bob")) == (6, 11 * DAY, None)
    flags.refused("set ann food=cart", "holds no food")


def test_thirst_stands_still_off_stage(flags):
    flags.given("add Ann water=none", "advance 2d", "set ann away=yes", "advance 30d", "set ann away=no")
    assert thirst(flags, "Ann") == 33 * DAY


def test_a_newcomer_to_a_rationed_party_is_warned_of(flags):
    flags.given("add Ann water=3", "add Bob")
    assert "rationed" in flags.warnings[0]


def test_a_setting_leaves_the_past_alone(flags):
    flags.given(
        "add Ann",
        "fight start ann",
        "fight next",
        "rule turn=10s",
        "fight next",
        "amend 1 --yes -- add Ann FO=1",
    )
    assert flags.now == 15


@pytest.mark.parametrize(
    ("line", "limit"),
    [("advance 10001y", "10000"), ("add " + "x" * 101, "100"), ("note " + "x" * 100_001, "100000")],
    ids=["years", "name", "note"],
)
def test_limits_are_named(flags, line, limit):
    flags.refused(line, limit)


def test_routine_ticks_are_folded(flags):
    flags.given("add Ann vit=7/10")
    assert "Ann: +3 VIT over 3 mornings" in flags.text("advance 4d")


def test_many_rolls_over_a_long_time_are_told_with_their_modifiers_added_up(flags):
    flags.given(
        "add Ann EN=2 food=none",
        "add Bob EN=2 food=none",
        "effect party drunk",
        "set party activity=awake EN=3",
    )
    told = flags.text(f"advance 7d --dice {','.join('554' * 6)}")
    assert told.count("hunger: [5 5 4] +1 = 15") == 6
    assert "+3 EN -2 drunk" in flags.text("why last")
