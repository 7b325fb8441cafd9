"""Each way in which a secret once showed, and what the players see in its place."""

import pytest

from campaign import systems
from campaign.queries.records import session_seals
from tests.projections.readings import everything, quickly, said

every_game = pytest.mark.parametrize("system", systems.NAMES)
NOTHING = "note nothing --secret"


@pytest.fixture
def leaves_no_trace(new_table):
    """The lines that end in --secret are replaced by a secret note."""

    def check(system, *lines, read=quickly):
        real, plain = new_table(system), new_table(system)
        for line in lines:
            real.given(line)
            plain.given(NOTHING if line.endswith("--secret") else line)
            assert read(real) == read(plain), line
        return real

    return check


@pytest.mark.parametrize("face", [14, 13, 1])
def test_a_secret_roll_earns_nothing_that_shows(leaves_no_trace, face):
    secret = f"check kael perception --dice {face} --secret"
    leaves_no_trace("dagger", "add Kael", secret, "check kael FOR --dice 7", "check kael FOR --dice 8")


def test_what_secret_rolls_earned_is_one_sum_when_the_session_ends(new_table):
    table = new_table("dagger")
    table.given("add Kael", *(f"check kael perception --secret --dice {face}" for face in (14, 12, 1, 3)))
    table.given("award kael impulsion 1", "award kael item:Ring --secret", "session end")
    changes = [
        (event["who"], event["name"], event["old"], event["new"])
        for event in table.when("log --player --limit 1")["entries"][0]["events"]
        if "name" in event
    ]
    assert changes == [(None, "friction", 0, 3), ("Kael", "impulsion", 1, 3)]
    assert "Ring" not in table.text("sheet kael --player")


def test_or_when_more_is_spent_than_they_know_of(new_table):
    table = new_table("dagger")
    table.given("add Kael impulsion=1", *["check kael perception --secret --dice 14"] * 3)
    table.given("spend kael impulsion 1")
    assert table.sheet("Kael", player=True).gauges["impulsion"].value == 0
    table.given("spend kael impulsion 1")
    assert "Impulsion 0 → 3 (unexplained), Impulsion 3 → 2" in table.text("log --player")
    assert table.sheet("Kael", player=True).gauges["impulsion"].value == 2


def test_a_mark_of_a_secret_roll_shows_as_the_skill_that_it_raised(leaves_no_trace):
    table = leaves_no_trace("flags", "add Ann", "check ann HA escrime --dice 1,1,2 --secret")
    table.given("session end --dice 1,1,2")
    assert table.sheet("Ann", player=True).skills == table.sheet("Ann").skills == {"Escrime": 3}


def test_the_px_of_a_secret_roll_wait_for_the_end_of_the_session(leaves_no_trace):
    table = leaves_no_trace(
        "arpeges", "add Ann Fleuret=0", "check ann ag mn fleuret --dice 10,10,5,3 --secret"
    )
    assert table.sheet("Ann", player=True).gauges != table.sheet("Ann").gauges
    table.given("session end")
    assert table.sheet("Ann", player=True) == table.sheet("Ann")


@every_game
def test_the_clock_does_nothing_to_a_non_player_character_that_shows(new_table, system):
    table = new_table(system)
    table.given("add Ann", "add Otage --npc water=none", "advance 30d --outcome failure")
    assert not table.sheet("Otage").alive
    assert not any("Otage" in text for text in quickly(table).values())
    with table.game.view(player=True) as view:
        assert all(hero.alive for hero in view.state.cast())


def test_unless_they_are_in_a_fight_that_the_players_see(flags):
    flags.given(
        "add Ann", "add Otage --npc water=none", "fight start ann otage", "advance 8d --outcome failure"
    )
    assert "Otage: dies" in flags.text("log --player")


def test_a_secret_upkeep_shows_only_as_money_gone(leaves_no_trace):
    table = leaves_no_trace("flags", "add Ann money=5", "rule upkeep=3 --secret")
    table.given("add Bob money=2", "advance 2d")
    assert "upkeep" not in "".join(text for line, text in everything(table).items() if "rule" not in line)
    assert "money 5 → 2 (unexplained)" in table.text("log --player")
    assert [table.sheet(who, player=True).gauges["money"].value for who in ("Ann", "Bob")] == [0, 0]


def test_secret_exhaustion_has_no_name_and_no_level(leaves_no_trace):
    table = leaves_no_trace("dagger", "add Ann", "effect ann exhaustion --secret", "advance 2d")
    table.given("effect ann exhaustion", "effect ann exhaustion --secret", "check ann FOR --dice 10")
    assert "[10] -2 exhaustion -2 unexplained = 6" in table.text("log --player")


def test_an_attack_does_not_tell_the_defence_of_a_non_player_character(new_table):
    def seen(**sheet):
        table = new_table("arpeges")
        table.given("add Ann", f"add Ogre --npc {sheet['ogre']}", "fight start ann ogre")
        table.given("declare ogre --as défensive", "attack ann ogre --dice ann=1,9")
        assert "defence" in table.text("log")
        return quickly(table)

    assert seen(ogre="ag=4 mn=4") == seen(ogre="ag=6 mn=5")


def test_it_tells_that_of_a_player_character(new_table):
    table = new_table("arpeges")
    table.given("add Ann", "add Bob ag=6", "attack ann bob --dice ann=1,9")
    assert table.when("log --player")["entries"][-1]["rolls"][0]["total"] is not None


@pytest.mark.parametrize("initiative", ["6,6,6", "3,3,3", "1,1,2"])
def test_a_hidden_fighter_has_no_turn_and_no_round_is_missing(flags, initiative):
    flags.given(
        "add Ann", "add Bob", "add Assassin --npc", "fight start ann bob --dice ann=5,5,5 --dice bob=2,2,2"
    )
    flags.given(f"fight join assassin --secret --dice {initiative}")
    for _ in range(7):
        flags.given("fight next")
        fight = flags.when("status --player")["fight"]
        assert fight["turn"] in fight["order"] == ["Ann", "Bob"]
    events = [event for entry in flags.when("log --player")["entries"] for event in entry["events"]]
    turns = [(event["round"], event["who"]) for event in events if event["type"] == "turn_passed"]
    assert turns == [(number, who) for number in (1, 2, 3) for who in ("Ann", "Bob")]
    flags.given("set assassin known=yes")
    assert "Assassin" in flags.when("status --player")["fight"]["order"]


def test_a_secret_project_does_not_pause_what_they_know_of(leaves_no_trace):
    table = leaves_no_trace(
        "flags",
        *("add Ann", "travel ann Rouen --for 5d", "advance 1d", "project ann Poison --for 2d --secret"),
        *("advance 1d", "work ann --for 1d", "advance 1d"),
    )
    table.given("advance 9d")
    assert table.sheet("Ann", player=True).agenda == []
    assert "Poison" not in table.text("log --player")


@pytest.mark.parametrize(
    "secret",
    ["end ann blessed", "effect ann blessed --for 9d", "retire ann", "set ann npc=yes", "plan ann --clear"],
)
def test_what_a_secret_takes_away_stays_for_them(new_table, secret):
    real, plain = new_table("flags"), new_table("flags")
    for table, line in ((real, f"{secret} --secret"), (plain, NOTHING)):
        table.given("add Ann", "effect ann blessed --for 2d", "travel ann Rouen --for 3d", line)
    for _ in range(4):
        assert real.when("status --player") == plain.when("status --player")
        for table in (real, plain):
            table.given("advance 1d")


def test_to_write_a_secret_value_in_the_open_makes_it_known(leaves_no_trace):
    table = leaves_no_trace(
        "flags",
        *(
            "add Ann",
            "set ann HA=3 Escrime=3 armour=2 item:Ring=1 name=Anna --secret",
            "rule upkeep=1 --secret",
        ),
        *("set ann HA=3 Escrime=3 armour=2 item:Ring=1 name=Anna", "rule upkeep=1"),
    )
    assert table.sheet("Anna", player=True) == table.sheet("Anna")


def test_a_secret_part_of_a_modifier_is_all_that_goes_unexplained(flags):
    flags.given("add Ann HA=2", "set ann HA=5 --secret", "check ann HA --dice 3,3,3")
    assert "+2 HA +3 unexplained = 14" in flags.text("log --player")


def test_a_hidden_mouth_is_not_counted(flags):
    flags.given("add Ann", "supply cart water=20", "set ann water=cart", "add Rat --npc water=cart --secret")
    flags.given("advance 2d")
    assert "cart: water for 16 days for 1 person" in flags.text("status --player")


def test_a_public_note_about_a_non_player_character_is_seen(flags):
    flags.given(
        "add Duke --npc", "note --who duke lied about the bridge", "note --who duke is a spy --secret"
    )
    for reading in ("log", "log --who duke", "recap"):
        text = flags.text(f"{reading} --player")
        assert "Duke: lied about the bridge" in text
        assert "spy" not in text


@pytest.mark.parametrize(
    "script",
    [
        "set ann water=none --secret; set ann water=none; advance 1d",
        "set ann water=3; set ann water=provided --secret; advance 1d",
        "effect ann cursed --for 3d; end ann cursed --secret; end ann cursed; advance 4d",
        "schedule tide --in 1d --every 1d; end tide --secret; advance 3d; end tide",
        "work ann; project ann Poison --for 1d --secret; advance 2d; plan ann --clear",
        "rest ann --for 3d; project ann Poison --for 1d --secret; advance 4d",
    ],
)
def test_what_was_changed_in_secret_can_be_changed_again_in_the_open(leaves_no_trace, script):
    def read(table):
        return table.when("status --player"), table.text("log --player")

    leaves_no_trace("flags", "add Ann", *script.split("; "), read=read)


@pytest.mark.parametrize(
    "script",
    [
        "session start Coup --secret; hurt ann 1; session end --secret; session start; hurt ann 2; session end",
        "session start; check ann FOR --dice 14 --secret; session end Coup --secret; hurt ann 1",
        "session start --secret; hurt ann 1; session end",
        "fight start ann bob; fight next; fight end --secret; hurt ann 1; fight end",
        "fight start ann bob; fight end --secret; note Ha; fight end; fight start bob ann",
    ],
)
def test_a_session_or_a_fight_does_not_begin_or_end_for_the_players_in_secret(leaves_no_trace, script):
    def read(table):
        lines = ("recap", "recap 1", "recap 2", "log --session 1", "diff", "stats")
        return quickly(table), [said(table, f"{line} --player") for line in lines]

    leaves_no_trace("dagger", "add Ann", "add Bob", *script.split("; "), read=read)


def test_a_seat_that_is_told_sees_a_session_and_a_fight_end(flags):
    flags.given("add Ann player=Léa", "add Bob player=Max", "session start", "fight start ann bob")
    assert "still see this fight" in flags.when("fight end --tell Léa")["notices"][0]
    flags.given("session end --tell Léa")
    seen = [flags.when(f"status --seat {seat}") for seat in ("Léa", "Max")]
    assert [(each["in_session"], bool(each["fight"])) for each in seen] == [(False, False), (True, True)]


def test_the_seals_on_a_phone_skip_no_number_for_a_secret_session(flags):
    flags.given("session start --secret", "session end --secret", "session end")
    with flags.game.view(player=True) as view:
        assert list(session_seals(view)) == [(1, flags.game.seal())]


def test_adding_to_a_secret_count_adds_to_the_one_that_they_know(flags):
    flags.given(
        "add Wolf item:Torche=1 nar=1",
        "set wolf item:Torche=7 nar=4 --secret",
        "set wolf item:Torche+=1 nar+=1",
    )
    gauges = flags.sheet("wolf", player=True).gauges
    assert (flags.gauge("wolf", "nar"), gauges["nar"].value, gauges["item:Torche"].value) == (5, 2, 2)


def test_a_weapon_that_was_changed_in_secret_is_not_spelt_out(new_table):
    table = new_table("cof")
    table.given("add Brune weapon:Épée=1d8", "add Ogre --npc pv=40", "set brune weapon:Épée=1d8+3 --secret")
    table.given("attack brune ogre --dice 15,4")
    seen = table.text("log --player")
    assert "1d8+3" not in seen
    assert "[4] +3 unexplained = 7" in seen


def test_a_secret_drop_leaves_no_gap_in_the_names_of_stashes(flags):
    flags.given(
        "add Wolf item:Clef=1 item:Corde=2",
        "drop wolf clef --secret",
        "drop wolf corde",
        "drop wolf corde --secret",
    )
    assert [each["name"] for each in flags.when("status --player")["stashes"]] == ["Ground"]
    assert [each["name"] for each in flags.when("status")["stashes"]] == ["Ground (secret)", "Ground"]


def test_a_switch_does_not_tell_of_a_secret_session(flags):
    flags.given("add Wolf", "add Fil", "split town fil", "session start --secret", "switch town")
    assert '"opens": true' in flags.text("log --json")
    assert '"opens": true' not in flags.text("log --json --player")


@pytest.mark.parametrize("line", ["set ann STR+=1 Spot+=1", "effect ann Fort --adds STR=1 --adds Spot=1"])
def test_adding_to_a_secret_figure_adds_to_the_one_that_they_know(new_table, line):
    table = new_table("percentile")
    table.given("add Ann STR=40 Spot=30", "set ann STR=70 Spot=60 --secret", line)
    true, known = table.sheet("ann"), table.sheet("ann", player=True)
    assert [(each.attributes["str"], each.skills["Spot"]) for each in (true, known)] == [(71, 61), (41, 31)]


def test_what_is_added_to_a_base_does_not_tell_the_secret_that_it_reads(new_table):
    table = new_table("percentile")
    table.given("add Bob DEX=50", "set bob DEX=80 --secret", "effect bob Quick --adds Dodge=10")
    assert (table.sheet("bob").skills, table.sheet("bob", player=True).skills) == ({"Dodge": 50}, {})


@pytest.mark.parametrize(
    ("weapon", "more", "shown"),
    [
        ("1d8+3", "--extra 1d6 --dice 15,4,2", "[4 2] +3 unexplained = 9"),
        ("2d6kh1+3", "--dice 15,4,2", "[4 (2)] +3 unexplained = 7"),
    ],
)
def test_a_secret_weapon_stays_so_beside_other_dice(new_table, weapon, more, shown):
    table = new_table("cof")
    table.given(
        "add Brune weapon:Épée=1d8", "add Ogre --npc pv=40", f"set brune weapon:Épée={weapon} --secret"
    )
    table.given(f"attack brune ogre {more}")
    assert f"damage: {shown}" in table.text("log --player")


def test_the_players_see_a_foes_total_and_not_the_dice_that_it_adds(new_table):
    table = new_table("cof")
    table.given("add Orc --npc", "effect orc Béni --bonus 1d4", "check orc FOR --dice 10,3")
    assert [roll["total"] for entry in table.when("log --player")["entries"] for roll in entry["rolls"]] == [
        13
    ]
