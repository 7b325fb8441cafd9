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
