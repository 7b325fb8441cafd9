"""What is played once for all the trials changes none of them."""

import os
from itertools import product
from random import Random
from unittest.mock import patch

import pytest

from campaign import Refused, systems
from campaign.calendar.durations import DAY, HOUR
from campaign.forecast.head_start import circles
from campaign.forecast.tally import Tally
from campaign.forecast.trial import Job, Trials
from campaign.forecast.watch import Watch
from cli.flows.forecasting import proposals
from cli.web.acting import page_app
from events.clock import TimerFired
from tests.benchmarks.parties import SEPARATE
from tests.campaign.systems import brewing, playing
from tests.campaign.systems.kits import kit_of

SEEDS = range(int(os.environ.get("PROPERTY_SEEDS", 1)))
ERRANDS = (
    "work {a} --wage {n} --for 1{n}d --next",
    "study {a} {study} --teacher Tutor --next",
    "hurt {a} {scratch}",
    "hurt {a} {felling}",
    "rest {a} --until healed",
    "tend {a} {b} --next",
    "set {a} carer={b}",
    "set {a} water={n}",
    "set {a} food={n} --secret",
    "effect {a} Fever",
    "effect {a} blessed --for {n}d --secret",
    "schedule tide --in {n}d --every 1w",
    "rule upkeep=1",
)
PERSONAL = """
[counter.Calm]
max = 6
who = "everyone"
refill = {{ 2d = 1 }}
[condition.Fever]
lasts = "9d"
every = "2d"
do = ["spend self Calm 3"]
then = ["draw Dreams"]
[table.Dreams]
roll = "1d2"
rows = [{{ on = 1, text = "calm" }}, {{ on = 2, text = "dread", do = ["effect self Fever"] }}]
[trigger.Breakdown]
on = "empty:Calm"
who = "party"
test = "{check}"
failure = ["hurt self {scratch}"]
"""


def job_of(table, seconds, plan="", until=None):
    system, script = table.game.system, proposals(page_app(table.game), [plan])[0].script
    return Job(system.name, table.state().pack(), tuple(script), seconds, "s", system.written, until)


def outcome(trials, number):
    played = trials.play(number)
    timers = {
        who: {id: t.due for id, t in hero.timers.items()} for who, hero in played.state.characters.items()
    }
    chance = [each.by_chance for each in played.skipped]
    with patch.object(trials, "play", return_value=played):
        return vars(Tally.of(trials, range(number, number + 1))), timers, played.rolled, chance


def must_agree(job, count=2):
    fast, plain = Trials(job), Trials(job, plain=True)
    for number in range(count):
        assert outcome(fast, number) == outcome(plain, number)


def errand(table, random):
    a, b = random.sample(playing.HEROES, 2)
    kit = kit_of(table.game.system.name)._asdict()
    return random.choice(ERRANDS).format(a=a, b=b, n=random.randint(1, 6), **kit)


def names_in_circles(table):
    state = table.state()
    found = circles(table.game.system, state)
    return sorted(" ".join(sorted(state.characters[who].name for who in circle)) for circle in found)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    ("system", "rules"),
    [*product(systems.NAMES, ("none", "personal")), *product(("flags", "dagger", "d20"), ("any",))],
)
def test_a_random_party_fares_the_same(new_table, system, rules, seed):
    table, random = playing.seat(new_table(system)), Random(f"{system} {rules} {seed}")
    if rules == "personal":
        table.brew(PERSONAL.format(**kit_of(system)._asdict()))
        assert len(names_in_circles(table)) == 5
    elif rules == "any":
        brewing.brew(table, random)
    for _ in range(6):
        playing.attempt(table, errand(table, random))
    days = 3 if rules == "any" else 12  # such rules fire all day long
    must_agree(job_of(table, days * DAY))
    for line in ("supply cart water=9 food=20", "set Ann,Bob water=cart food=cart")[: random.choice((0, 2))]:
        playing.attempt(table, line)
    playing.play(table, random, 3, without=("--until done",))
    plan = "; ".join([errand(table, random), f"advance {random.randint(1, 99)}h", errand(table, random)])
    until = random.choice((None, table.now + days * DAY + HOUR))
    try:
        job = job_of(table, days * DAY // 2, plan, until)
    except Refused:  # an option that this game lacks
        job = job_of(table, days * DAY // 2, "", until)
    must_agree(job)


def test_a_hard_month_is_mostly_played_once(flags, monkeypatch):
    flags.given(*SEPARATE.lines)
    assert names_in_circles(flags) == ["Ann", "Bob", "Cyd Tutor", "Dan", "Eve", "Fay", "table"]
    job, fired = job_of(flags, 30 * DAY), []
    must_agree(job)
    fast = Trials(job)

    def noting(watch, events):
        fired.extend(flags.state().characters[e.who].name for e in events if type(e) is TimerFired)

    monkeypatch.setattr(Watch, "follow", noting)
    fast.play(0)
    assert set(fired) == {"Cyd", "Eve", "Fay"}
    assert fired.count("Cyd") == 1, "only the last day of the course has a roll"


@pytest.mark.parametrize(
    "tie",
    [
        '[condition.Fever]\nevery = "1d"\ndo = ["heal Bob 1"]',
        '[condition.Fever]\nevery = "1d"\ndo = ["set self carer=Bob"]',
        '[condition.Fever]\nevery = "1d"\ndo = ["draw Luck"]\n'
        '[table.Luck]\nroll = "1d2"\nrows = [{ on = "1-2", do = ["heal party 1"] }]',
        '[trigger.Tax]\non = "morning"\nif = "{rest}"\ndo = ["note quiet"]',
    ],
)
def test_a_rule_that_reaches_others_makes_one_circle(flags, tie):
    flags.given("add Ann", "add Bob")
    flags.brew(tie)
    assert names_in_circles(flags) == ["Ann Bob table"]


@pytest.mark.parametrize(
    "asking",
    [
        '[trigger.Pay]\non = "1d"\nwho = "Bob"\ndo = ["award self money 1+{table.travel}"]',
        '[trigger.Pay]\non = "1d"\nwho = "party"\ndo = ["award self money 1"]\n'
        '[counter.Doom]\nwho = "table"\nstart = 0\nrefill = { morning = "{travel}*{rest}" }',
    ],
)
def test_a_formula_that_asks_what_the_party_does_sees_everyone_at_one_time(flags, asking):
    flags.given("add Ann money=0", "add Bob money=0")
    flags.brew(asking)
    flags.given("work Ann,Bob --wage 1 --for 2d", "travel Ann --for 3d --next", "rest Bob --for 3d --next")
    must_agree(job_of(flags, 8 * DAY))


def test_a_trial_that_changes_the_table_is_played_again_with_everyone_together(flags):
    """The counter is the table's whoever is named, and Bob's wages read it long after Ann's first die."""
    flags.given("add Ann", "add Bob money=0")
    flags.brew(
        '[counter.Doom]\nwho = "table"\nstart = 0\n'
        '[condition.Cursed]\nevery = "1d"\ndo = ["award self Doom 1d2"]\n'
        '[condition.Hired]\nevery = "1d"\ndo = ["award self money {table.Doom}"]'
    )
    flags.given("effect Ann Cursed", "effect Bob Hired")
    must_agree(job_of(flags, 5 * DAY))
