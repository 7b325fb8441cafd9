"""The reach of the format: FLAGS written as a file plays as FLAGS written in Python."""

import os
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

from cli.flows.games import game_from
from tests.campaign.systems.playing import attempt

MOVES = (
    *("check {a} HA Escrime --vs {vs}", "check {a} PE Survie --bonus {n}", "check party ER Médecine") * 2,
    *("check {a} Survie --dice 1,1,{n}", "check {a} Médecine --dice 1,{n},1", "check {a} HA --total 4"),
    *("hurt {a} {n}", "heal {a} {n}", "set {a} EN={n}", "session end", "sleep party"),
    *("set {a} water=none", "set {a} food=none", "set party food={n}", "drink party", "eat {a}"),
    *(
        "set party water=provided",
        "rest {a} --until healed",
        "set {a} activity=awake",
        "set {a} activity=active",
    ),
    *(
        "study {a} Survie --teacher Tutor --for 7d",
        "study {a} Escrime Médecine --teacher Tutor --for 8d --fee 1",
    ),
    *("advance {n}d", "advance {n}d --through", "advance 1{n}h", "advance --resume", "advance --until done")
    * 2,
)
CAST = (
    "add Ann HA=2 EN=3 Escrime=3 money=50",
    "add Bob EN=-2 VO=-4 Médecine=3 money=5",
    "add Cyd PE=1 EN=5 Survie=6",
    "add Tutor --npc Escrime=6 Survie=6 Médecine=3",
)


def rolls(answer):
    """Whose dice are typed from a list of their own, so each one's rolls are compared apart."""
    by_hero = defaultdict(list)
    for event in answer["events"]:
        if event["type"] == "roll_made":
            by_hero[event["who"]].append(
                [event.get(key) for key in ("time", "total", "against", "success", "grade")]
            )
    return by_hero


def sheets(table):
    with table.game.view() as view:
        return [
            (each.health, each.gauges["vit"], hero.points("money"), each.skills, each.marks)
            for hero in view.state.cast()
            for each in [view.sheet(hero)]
        ]


def test_the_same_dice_give_the_same_campaign(new_table):
    written, met = game_from(Path(__file__).with_name("flags.toml")), Counter()
    for seed in range(int(os.environ.get("PROPERTY_SEEDS", 5))):
        python, file, random = (
            new_table("flags", seed=str(seed)),
            new_table(written, seed="other"),
            Random(seed),
        )
        for table in (python, file):
            table.given(*CAST)
        for _move in range(60):
            terms = {"a": random.choice(["Ann", "Bob", "Cyd"]), "vs": random.choice(["aisé", "14", "normal"])}
            line = random.choice(MOVES).format(n=random.randint(1, 6), **terms)
            expected = attempt(python, line)
            faces = (
                []
                if "--dice" in line or not expected
                else [each for each in expected["rolls"] if each["faces"]]
            )
            typed = [f"--dice {roll['who']}={','.join(map(str, roll['faces']))}" for roll in faces]
            found = attempt(file, " ".join([line, *typed]))
            assert (found is None) == (expected is None), (seed, line)
            if found:
                assert (rolls(found), found["halted"]) == (rolls(expected), expected["halted"]), (seed, line)
                met.update(event.get("purpose", event["type"]) for event in expected["events"])
            assert (sheets(file), file.now) == (sheets(python), python.now), (seed, line)
    assert met.keys() >= {
        "check",
        "thirst",
        "hunger",
        "experience",
        "course",
        "healed",
        "died",
        "skill_raised",
    }
