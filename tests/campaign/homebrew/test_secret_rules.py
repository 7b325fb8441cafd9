"""No way of naming a secret counter or condition shows it to the players."""

import pytest

RULES = """
[counter.Corruption]
who = "party"
secret = true

[counter.Grace]
who = "party"
max = "5 - {Corruption}"
refill = { morning = "{Corruption}" }

[condition.Incubation]
secret = true
lasts = "3d"

[condition.Ring]
adds = { Corruption = 2 }
bonus = "{Corruption}"
every = "1d"
do = ["set self counter:Corruption=3"]
"""
READINGS = ("log", "sheet ann", "status", "forecast 3d --trials 5 --seed 1")


@pytest.mark.parametrize(
    "line",
    [
        "effect ann Ring",
        "set ann effect:Incubation=yes",
        "set ann Corruption+=1d6",
        "set ann Corruption=1d6 FO=2",
    ],
)
def test_the_players_learn_nothing(flags, line):
    flags.brew(RULES)
    flags.given("add Ann", line)
    assert any(word in flags.text("log") for word in ("Corruption", "Incubation"))
    seen = "\n".join(flags.text(f"{reading} --player") for reading in READINGS)
    assert [word for word in ("Corruption", "Incubation", "1d6") if word in seen] == []
    assert flags.sheet("ann", player=True).attributes == flags.sheet("ann").attributes


def test_their_copy_of_the_rules_names_no_secret(flags):
    flags.brew(RULES)
    known = flags.state().table.known_to().homebrew["file"]
    assert "Ring" in known
    assert "Corruption" not in known


def test_a_bonus_that_reads_a_secret_is_unexplained(flags):
    flags.brew(RULES)
    flags.given("add Ann Corruption=1", "effect ann Ring", "check ann FO --dice 2,3,4")
    assert "[2 3 4] +3 unexplained" in flags.text("log --player")


def test_a_secret_key_hides_nothing_else_of_a_new_sheet(flags):
    flags.brew(RULES + '[counter.Mana]\nwho = "party"\nmax = 9')
    flags.given("add Ann", "add Cy Corruption=2", "add Ed effect:Incubation=yes")
    assert [flags.sheet(who, player=True).gauges["Mana"].max for who in ("ann", "cy", "ed")] == [9, 9, 9]


def test_a_roll_that_reads_a_secret_is_hidden_and_its_action_still_takes_a_target(flags):
    flags.brew(
        RULES
        + """
        [table.Omen]
        roll = "1d6 + {Corruption}"
        rows = [{ on = "1+", text = "A crow" }]
        [action.Blast]
        do = ["hurt target {Corruption}"]
        """
    )
    flags.given("add Ann Corruption=3", "add Bob", "draw Omen ann --dice 4")
    seen = flags.text("log --player")
    assert "A crow" in seen
    assert "1d6+3" not in seen
    assert flags.when('forecast 1h --player --try "use ann Blast bob"')["refused"] == []
