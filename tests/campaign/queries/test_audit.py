from freezegun import freeze_time


def test_why_shows_each_change_of_a_skill_with_its_author_and_dates(flags):
    flags.given("add Ann")
    for session in range(1, 41):
        flags.given("session start", "advance 1d")
        if session in (3, 40):
            with freeze_time(f"2024-{session // 4 + 1:02}-05 12:00"):
                flags.given(f"--by GM{session} set ann Escrime={3 if session == 3 else 6}")
        flags.given("session end")
    found = flags.when("why ann escrime")["events"]
    assert [(each["author"], each["recorded_at"][:7], each["time"] // 86400) for each in found] == [
        ("GM3", "2024-01", 3),
        ("GM40", "2024-11", 40),
    ]
    assert [(each["old"], each["new"]) for each in found] == [(None, 3), (3, 6)]
    assert "Escrime 3 → 6" in flags.text("why ann escrime")
    assert [each["time"] // 86400 for each in flags.when("log --session 3")["entries"]] == [2, 2, 3, 3]


def test_the_chain_of_a_gauge_sums_to_its_value(flags):
    flags.given("add Ann", "award ann xp 10", "advance 1d", "spend ann xp 4", "advance 1d", "spend ann xp 3")
    answer = flags.when("why ann xp")
    assert [(each["time"], each["new"] - each["old"]) for each in answer["events"]] == [
        (0, 10),
        (86400, -4),
        (172800, -3),
    ]
    assert answer["value"] == 3


def test_why_gives_each_die_each_modifier_and_the_rule(flags):
    entry = flags.given(
        "add Ann HA=2 Démolition=3", "check ann HA demolition --bonus -1 --dice 1,1,3 --reason wet"
    )
    told = " ".join(flags.text(f"why {entry}").split())
    for part in (
        "check ann HA",
        "by GM on",
        "reason: wet",
        "day 1 08:00",
        "+2 HA +3 Démolition -1 bonus = 9",
    ):
        assert part in told
    assert "d6=1 d6=1 d6=3 typed" in told
    assert "Résultats spéciaux" in told
    plain = flags.given("check ann HA --dice 2,3,4")
    assert "Le test proprement dit" in " ".join(flags.text(f"why {plain}").split())


def test_why_tells_the_whole_affair(flags):
    flags.given("add Ann", "hurt ann 5", 'dispute 2 "it was 2"')
    assert "Entry 2 is disputed: it was 2" in flags.text("status")
    flags.given('--by Eve amend 2 --reason "misheard" -- hurt ann 2', "settle 2 granted")
    affair = flags.when("why 2")
    assert [
        (each["revision"], each["standing"], each["author"], each["reason"]) for each in affair["revisions"]
    ] == [
        (1, "replaced", "GM", ""),
        (2, "in_force", "Eve", "misheard"),
    ]
    assert [each["events"][0]["text"] for each in affair["disputes"]] == ["it was 2", "granted"]
    assert flags.when("status")["disputes"] == []
    flags.refused("settle 2 again", "not in dispute")
    flags.refused("dispute 99 what", "no entry 99")


def test_log_all_keeps_both_histories(flags):
    flags.given("add Ann", "hurt ann 5", "amend 2 -- hurt ann 2", "note oops", "undo")
    rows = [
        (each["entry"], each["revision"], each["standing"]) for each in flags.when("log --all")["entries"]
    ]
    assert rows == [
        (1, 1, "in_force"),
        (2, 1, "replaced"),
        (3, 1, "correction"),
        (2, 2, "in_force"),
        (4, 1, "undone"),
        (5, 1, "correction"),
    ]


def test_at_is_todays_story_and_as_of_is_what_was_believed(flags):
    flags.given("add Ann", "hurt ann 3", "advance 3d", "amend 2 --yes -- hurt ann 4")
    assert flags.when('sheet ann --at "day 2 08:00"')["gauges"]["vit"]["value"] == 7
    assert flags.when('sheet ann --at "day 2 07:59"')["gauges"]["vit"]["value"] == 6
    assert flags.when('sheet ann --at "day 2 08:00" --as-of 3')["gauges"]["vit"]["value"] == 8
    flags.refused('status --at "day 9"', "not come yet")


def test_diff_between_times_sessions_and_entries(flags):
    flags.given(
        "add Ann", "session start", "hurt ann 3", "session end", "advance 1d", "session start", "hurt ann 1"
    )

    def vit(points):
        return [(each["old"], each["new"]) for each in flags.when(f"diff {points}")["differences"]]

    assert vit("session:1") == [(10, 7)]
    assert vit("") == vit("entry:6 entry:7") == [(8, 7)]
    assert vit("session:1 session:2") == []
    assert vit("entry:1 start+1h") == [(10, 7)]


def test_the_log_filters_and_pages(flags):
    flags.given(
        "add Ann", "add Bob", "hurt ann 1", "advance 2h", "hurt bob 1 --reason Trébuchet", "note the river"
    )

    def entries(filters):
        return [each["entry"] for each in flags.when(f"log {filters}")["entries"]]

    assert entries("--who bob") == [2, 5]
    assert entries("--type damage") == [3, 5]
    assert entries("--who ann --type damage_taken") == [3]
    assert entries("--since 10:00") == [4, 5, 6]
    assert entries("--until 09:00 --type damage") == [3]
    assert entries("--text trebuchet") == [5]
    assert entries("--text RIVER") == [6]
    assert (entries("--limit 4"), entries("--limit 4 --page 2")) == ([3, 4, 5, 6], [1, 2])


def test_log_all_lists_every_correction(flags):
    flags.given("note A", "undo", "redo", "undo 1 --yes", "undo 4 --yes")
    assert [entry["entry"] for entry in flags.when("log --all")["entries"]] == [1, 2, 3, 1, 4, 5, 1]


def test_the_bounds_of_a_log_are_read_from_the_entry_that_it_is_as_of(flags):
    flags.given("note old", "advance 3h", "note recent", "advance 5d")
    listed = flags.when("log --as-of 3 --since -1h --type note")["entries"]
    assert [entry["entry"] for entry in listed] == [3]


def test_a_stock_that_only_changes_its_rate_is_no_link_of_the_chain(flags):
    flags.given("add Ann water=3", "set ann away=yes", "set ann away=no")
    assert {event["entry"] for event in flags.when("why ann water")["events"]} == {1}


def test_an_entry_that_is_only_decided_again_keeps_its_author_in_a_chain(flags):
    flags.given("add Ann vit=8/10", "advance 3d", "--by Eve note x --at start+1h --reason forgotten")
    assert {(each["author"], each["reason"]) for each in flags.when("why ann vit")["events"]} == {("GM", "")}


def test_why_finds_the_causes_of_a_group_that_is_behind(flags):
    flags.given(*(f"add {name} skill:Épée=3 skill:Arc=3" for name in ("Wolf", "Fil")), "session start")
    flags.given(
        "set party mark:Épée=yes mark:Arc=yes", "split town fil", "switch town", "switch main", "advance 5d"
    )
    flags.given("session end --dice fil=1,1,2,1,2,2")
    assert "[1 1 2]" in flags.text('why fil épée --at "day 2"')
    assert "[1 2 2]" in flags.text('why fil arc --at "day 2"')


def test_whoever_returns_in_a_session_is_of_its_party(flags):
    flags.given("add Ysa", "add Old", "retire ysa,old", "session start", "return ysa", "hurt ysa 2")
    assert [each["name"] for each in flags.when("recap")["characters"]] == ["Ysa"]
