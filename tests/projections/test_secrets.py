import pytest

READINGS = ("status", "sheet ann", "log", "log --all", "why ann vit", "stats", "recap", "plan", "diff")


def seen(table):
    return [table.text(f"{reading} --player {form}") for reading in READINGS for form in ("", "--json")]


@pytest.mark.parametrize(
    "secret",
    [
        "roll 9d6 --who ann",
        "check ann HA escrime --dice 1,1,2",
        "add Spy --npc",
        "effect ann cursed --for 2d",
        "note psst",
    ],
)
def test_a_secret_leaves_no_trace(new_table, secret):
    def campaign(*between):
        table = new_table("flags")
        table.given(
            "add Ann", "session start", "check ann FO --dice 2,3,4", *between, "hurt ann 1", "advance 3d"
        )
        return seen(table)

    assert campaign(f"{secret} --secret") == campaign()


def test_a_secret_hazard_stays_secret_inside_a_public_advance(flags):
    flags.given("add Ann", "expose ann cold --every 1h --for 1h --secret", "advance 2h --dice 1,2,3,6")
    assert flags.sheet("Ann", player=True).gauges["vit"].value == 7
    log = flags.text("log --player")
    assert "VIT 10 → 7 (unexplained)" in log
    assert "cold" not in log + flags.text("log --player --json")


def test_a_secret_condition_is_an_unexplained_modifier(flags):
    flags.given("add Ann", "effect ann drunk --secret", "check ann FO --dice 4,4,4")
    assert "-2 unexplained = 10" in flags.text("log --player")
    assert flags.sheet("Ann", player=True).conditions == []


def test_a_secret_roll_does_not_take_a_mark_away(flags):
    flags.given("add Ann", "check ann HA escrime --dice 1,1,2", "check ann HA escrime --dice 1,1,2 --secret")
    assert flags.sheet("Ann").marks == flags.sheet("Ann", player=True).marks == ["Escrime"]


def test_the_players_see_no_sheet_of_a_non_player_character(flags):
    flags.given("add Ann", "add Ogre --npc HA=7 vit=33", "attack ann ogre --dice 6,6,6,1,2,2")
    flags.refused("sheet ogre --player", "do not see")
    assert [each["name"] for each in flags.when("status --player")["characters"]] == ["Ann"]
    log = flags.text("log --player")
    assert "Ann hits Ogre" in log
    assert "33" not in log


def test_a_death_is_never_hidden_but_its_cause_is(flags):
    flags.given("add Ann", "set ann water=none --secret", "advance 4d --through --outcome failure")
    assert not flags.sheet("Ann", player=True).alive
    assert not any("thirst" in text for text in seen(flags))


def test_secrecy_carries_over_an_amendment_until_it_is_lifted(flags):
    flags.given("note psst --secret", "amend 1 -- note hush")
    assert flags.when("log --player")["entries"] == []
    flags.given("amend 1 --public")
    assert "hush" in flags.text("log --player")


def test_a_secret_supply_stays_secret_when_its_drinkers_change(flags):
    flags.given(
        "add Ann", "supply cache water=9 --secret", "set ann water=cache --secret", "set ann away=yes"
    )
    assert not any("cache" in text for text in seen(flags))


def test_a_hidden_character_can_be_made_known(flags):
    flags.given("add Spy --npc --secret", "check spy PE")
    assert flags.when("log --player")["entries"] == []
    flags.given("set spy known=yes")
    assert "Spy" in flags.text("log --player")


def test_the_players_have_no_entry_numbers(flags):
    flags.given("note hello")
    flags.refused("why 1 --player", "no entry numbers")


def test_a_halt_for_someone_hidden_is_hidden(flags):
    flags.given("add Spy --secret", "set spy water=none", "advance 4d")
    assert (flags.when("status")["halted"], flags.when("status --player")["halted"]) == (True, False)
    assert "halts" not in flags.text("log --player")


def test_a_secret_condition_is_made_known_by_giving_it_openly(flags):
    flags.given("add Ann", "effect ann cursed --secret", "effect ann cursed")
    assert flags.sheet("Ann", player=True).conditions == ["cursed"]
