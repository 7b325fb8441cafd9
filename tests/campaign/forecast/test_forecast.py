"""Forecasts against arithmetic. Seeds are fixed, since a true 95% interval misses one time in twenty."""

import pytest

from campaign.calendar.durations import DAY, HOUR


def character(table, line, who="Ann", trials=1500):
    return table.when(f"forecast {line} --trials {trials} --seed tests --workers 1")["characters"][who]


def holds(interval, truth):
    low, high = interval
    return low <= truth <= high and high - low < 0.06


@pytest.mark.parametrize(("hours", "truth"), [(72, 5 / 8), (75, 5 / 16), (78, 15 / 128)])
def test_an_average_character_without_water(flags, hours, truth):
    flags.given("add Ann water=none")
    ann = character(flags, f"{hours}h")
    assert holds(ann["intervals"]["alive"], truth)
    assert ann["deaths"] == {"thirst": pytest.approx(1 - ann["alive"])}
    assert ann["survival"][:2] == [
        {"time": 0, "alive": 1},
        {"time": 72 * HOUR, "alive": pytest.approx(5 / 8, abs=0.04)},
    ]


def test_a_pupil_learns_from_a_specialist_20_times_in_27(flags):
    flags.given("add Ann Escrime=3 money=20", "add Lu --npc Escrime=6")
    flags.given("study ann escrime --teacher lu --for 7d --fee 1", "advance 6d")
    ann = character(flags, "1d")
    assert holds(ann["intervals"]["gains"]["Escrime"], 20 / 27)
    gain = ann["gains"]["Escrime"]
    assert ann["skills"] == {"Escrime": {"3": pytest.approx(1 - gain), "6": gain}}
    assert ann["gauges"]["money"] == {"mean": 13, "p10": 13, "median": 13, "p90": 13}


def test_the_day_of_healing_counts_those_who_are_not_healed_in_time(flags):
    """A point comes back each morning, so a d6 of damage takes that many days."""
    flags.given("add Ann EN=2")
    ann = character(flags, '4d --try "hurt ann 1d6"')
    assert holds(ann["intervals"]["healed"], 4 / 6)
    assert (ann["healed_at"]["p10"], ann["healed_at"]["p90"]) == (DAY, None)


def test_someone_who_was_never_hurt_has_no_day_of_healing(flags):
    flags.given("add Ann")
    assert character(flags, "4d")["healed"] is None


def test_without_dice_one_trial_stands_for_a_million(flags):
    flags.given("add Ann vit=7/10 water=9", "add Bo", "supply cart food=30", "set party food=cart")
    answer = flags.when("forecast 5d --trials 1000000")
    ann = answer["characters"]["Ann"]
    assert (answer["certain"], answer["trials"], ann["intervals"]["alive"]) == (True, 1_000_000, [1, 1])
    assert ann["healed_at"] == {"p10": 3 * DAY, "median": 3 * DAY, "p90": 3 * DAY}
    assert (ann["supplies"]["water"]["median"], answer["supplies"]["food:cart"]["median"]) == (4, 20)


def test_a_forecast_leaves_the_file_and_the_state_as_they_were(flags):
    flags.given("add Ann water=none")
    before = flags.path.read_bytes(), flags.state()
    character(flags, '4d --try "add Bo; hurt ann 3"', trials=20)
    assert (flags.path.read_bytes(), flags.state()) == before


def test_the_campaigns_seed_plays_no_part(new_table):
    tables = [new_table("flags", seed=seed) for seed in ("one", "another")]
    for table in tables:
        table.given("add Ann water=none")
    assert character(tables[0], "75h", trials=200) == character(tables[1], "75h", trials=200)


def test_the_seed_that_is_shown_gives_the_forecast_again(flags):
    flags.given("add Ann water=none")
    first = flags.when("forecast 75h --trials 100 --workers 1")
    assert flags.when(f"forecast 75h --trials 100 --workers 1 --seed {first['seed']}") == first
    assert flags.when("forecast 75h --trials 1")["seed"] != first["seed"]


def test_it_begins_with_the_rolls_that_a_halt_holds_back(flags):
    flags.given("add Ann water=none", "advance 4d")
    assert holds(character(flags, "1h")["intervals"]["alive"], 5 / 8)


def test_it_can_begin_in_the_past(flags):
    flags.given("add Ann water=none", "advance 1d", "set ann water=provided", "advance 1d")
    assert character(flags, "1w --at start+1h", trials=20)["alive"] == 0


def test_plans_are_compared(flags):
    flags.given("add Ann water=none")
    answer = flags.when('forecast 5d --trials 50 --seed s --try "" --try "set ann water=9"')
    assert [plan["characters"]["Ann"]["alive"] for plan in answer["plans"]] == [0, 1]
    assert answer["characters"] == answer["plans"][0]["characters"]


def test_scripts_are_read_from_files(flags, tmp_path):
    flags.given("add Ann")
    (tmp_path / "road.txt").write_text("# the long way\n\nadd Bo money=3\nwork bo --wage 2\nadvance 2d\n")
    answer = flags.when(f'forecast 3d --script "{(tmp_path / "road.txt").as_posix()}"')
    assert (answer["end"], answer["characters"]["Bo"]["gauges"]["money"]["median"]) == (5 * DAY, 13)


@pytest.mark.parametrize("script", ["advance 75h", "advance 75h; advance --resume --through"])
def test_a_scripts_advance_does_not_stay_halted(flags, script):
    flags.given("add Ann water=none")
    assert holds(character(flags, f'1h --try "{script}"')["intervals"]["alive"], 5 / 16)


def test_a_resume_with_no_halt_does_nothing(flags):
    flags.given("add Ann")
    assert flags.when('forecast 1d --try "advance 1d; advance --resume"')["end"] == 2 * DAY


def test_a_line_that_is_refused_by_chance_is_left_out_whole_and_reported(flags):
    """Bo is healed first, and then the line fails on Ann if she has died."""
    flags.given("add Bo vit=-1/10", "add Ann water=none")
    line = 'forecast 1h --try "advance 72h; heal bo,ann 4" --trials 400 --seed tests --workers 1'
    answer = flags.when(line)
    (refused,), alive = answer["refused"], answer["characters"]["Ann"]["alive"]
    assert (refused["line"], refused["share"]) == (2, pytest.approx(1 - alive))
    assert answer["characters"]["Bo"]["health"]["dying"] == refused["share"] > 0
    assert "Line 2 (heal bo,ann 4) is refused in" in flags.text(line)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ('--try "rest ann; rest nobody"', "Line 2: Nobody is called"),
        ('--try "check ann HA; rest nobody" --trials 9', "Line 2 is refused in every trial"),
        ("--try status", "not something that happens"),
        ("--try plan", "not something that happens"),
        ("--try undo", "not something that happens"),
        ('--try "forecast 1d"', "not something that happens"),
        ("--script missing.txt", "no file"),
        ("--trials 0", "from 1 to 1000000"),
        ("--trials 1000001", "from 1 to 1000000"),
        ("--workers 0", "workers"),
        ('--try "" ' * 7, "at most 6 plans"),
    ],
)
def test_refusals(flags, options, cause):
    flags.given("add Ann")
    flags.refused(f"forecast 1d {options}", cause)


def test_the_players_forecast_knows_no_secret(new_table):
    plain, plotted = new_table("flags"), new_table("flags")
    for table in (plain, plotted):
        table.given("add Ann water=2 vit=3/7", "work ann --wage 1 --for 1d", "rest ann --for 3d --next")
    plotted.given("expose ann poison 20 curare --for 3h --secret --outcome success", "add Spy --npc --secret")
    line = "forecast 5d --trials 60 --seed s --player"
    assert plain.when(line) == plotted.when(line)
    gauges = plain.when(line)["characters"]["Ann"]["gauges"]
    assert (gauges["money"]["median"], gauges["vit"]["p90"]) == (1, 7)


def test_the_players_forecast_says_whose_sheet_it_lacks(flags):
    flags.given("add Ann", "add Lu --npc Escrime=6", "add Guard --npc")
    flags.given("study ann escrime --teacher lu --for 7d")
    answer = flags.when("forecast 8d --player")
    assert (answer["strangers"], list(answer["characters"])) == (["Lu"], ["Ann"])
