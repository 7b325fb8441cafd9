def faces(answer):
    return {
        (hand["player"], hand["typed"]): {kind["sides"]: kind["count"] for kind in hand["kinds"]}
        for hand in answer["dice"]
    }


def test_dice_are_gathered_by_player_with_typed_and_derived_apart(flags):
    flags.given("add Ann player=Éric", "add Bo player=eric", "add Cy", "add Guard --npc")
    flags.given("check ann,bo HA --dice 2,3,4,5,5,4", "check ann HA", "roll 2d20kh1 --who cy", "roll d8")
    flags.given("check guard HA", "check cy HA --total 12", "check cy HA --outcome failure")
    assert faces(flags.when("stats")) == {
        ("Éric", True): {6: 6},
        ("Éric", False): {6: 3},
        ("Cy", False): {20: 2},
        (None, False): {6: 3, 8: 1},
    }
    assert faces(flags.when("stats bo")) == {("eric", True): {6: 3}}


def test_the_record_by_session(flags):
    flags.given("add Ann NAR=2", "session start", "check ann HA --dice 4,4,5", "check ann HA --dice 2,2,3")
    flags.given(
        "hurt ann 3", "spend ann nar", "session end", "award ann money 9", "session start", "hurt ann 1"
    )
    answer = flags.when("stats")
    first, second, between = (each["characters"]["Ann"] for each in answer["sessions"])
    assert [each["session"] for each in answer["sessions"]] == [1, 2, None]
    assert first == {"tests": 2, "successes": 1, "damage": {"vit": 3}, "spent": {"nar": 1}, "gained": {}}
    assert (second["damage"], between["gained"]) == ({"vit": 1}, {"money": 9})
    assert answer["characters"]["Ann"]["damage"] == {"vit": 4}
    assert flags.when("stats --session 1")["characters"] == {"Ann": first}
    assert "1 1/2 (50%) 3 VIT NAR -1" in " ".join(flags.text("stats").split())


def test_a_session_that_was_never_started_counts(flags):
    flags.given("add Ann", "hurt ann 2", "session end")
    assert [each["session"] for each in flags.when("stats")["sessions"]] == [1]


def test_what_was_undone_does_not_count(flags):
    flags.given("add Ann", "check ann HA", "undo")
    assert flags.when("stats") == {"dice": [], "sessions": [], "characters": {}}
    assert "No face" in flags.text("stats")


def test_loaded_dice_are_called_out(flags):
    flags.given("add Ann", f"roll 40d6 --who ann --dice {','.join('5566' * 10)}")
    assert flags.when("stats")["dice"][0]["verdict"] == "suspect"
    assert "hardly luck" in " ".join(flags.text("stats").split())


def test_secrets_leave_no_trace_in_the_players_statistics(flags):
    flags.given("add Ann NAR=1", "add Guard --npc", "check ann HA")
    before = flags.text("stats --player"), flags.when("stats --player")
    flags.given("roll 9d6 --who ann --secret", "check ann PE --secret", "hurt ann 1d4 --secret")
    flags.given("spend ann nar --secret", "add Spy --secret", "check spy HA", "check guard HA")
    assert (flags.text("stats --player"), flags.when("stats --player")) == before
    assert flags.when("stats") != before[1]
