"""Random homebrew, for the random campaigns of every system."""

import json

from tests.campaign.systems.kits import kit_of

MOVES = (
    "use {a} Zap {b}",
    "use {a} Pray",
    "draw Road",
    "draw Road {a}",
    "effect {a} Fever",
    "effect {a} Seed",
    "effect {a} Grace --for {n}h",
    "effect table Storm --for {n}d",
    "end {a} Fever",
    "spend {a} Wand {n}",
    "spend {a} Poise 1d6",
    "award table Doom {n}",
    "set {a} counter:Slots={n}/6 refill:Slots=long-rest",
    "effect {a} Ward --bonus {n} --for {n}h",
    'effect {a} Itch --every {n}h --for 1d --do "spend self Poise 1"',
    'schedule bell --in {n}h --halt --do "award party money 1d6"',
    "advance --until next",
)
_OCCASIONS = (
    *("morning", "morning", "long-rest", "short-rest", "17h", "3d", "round", "fight-start", "fight-end"),
    *("session-start", "session-end", "hurt", "empty:Poise", "full:Wand", "ended:Fever"),
)
_IFS = (
    "{Poise} < {Poise.max}",
    "{rest}",
    "(1d6) > 3",
    "{table.Doom} > 1",
    "{times} < 3",
    "{day}/2*2 = {day}",
)


def _inline(value):
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{json.dumps(key)} = {_inline(item)}" for key, item in value.items()) + " }"
    return f"[{', '.join(map(_inline, value))}]" if isinstance(value, list) else json.dumps(value)


def _lines(random, kit, who, draws):
    lines = (
        *(
            f"hurt {who} {kit.scratch}",
            f"spend {who} Poise 1d3",
            f"award {who} Wand 1",
            f"award {who} money 1d4",
        ),
        *(f"effect {who} Fever", f"effect {who} Seed", f"effect {who} Grace --for 2h", f"end {who} Fever"),
        *(f"drink {who}", "award table Doom 1", "spend table Doom 2", f"spend {who} money 2 --secret"),
        *["draw Road"] * draws,
    )
    return random.sample(lines, random.randint(1, 2))


def _body(random, kit, who="self", draws=True):
    body = {"do": _lines(random, kit, who, draws)}
    if random.random() < 0.4:
        body["if"] = random.choice(_IFS)
    if "if" in body and random.random() < 0.3:
        body["else"] = _lines(random, kit, who, draws)
    if who == "self" and random.random() < 0.4:
        body |= {"test": kit.check, "failure": _lines(random, kit, who, draws), "success": ["end self Fever"]}
    return body | {flag: True for flag in ("secret", "halt") if random.random() < 0.15}


def _trigger(random, kit):
    who = random.choice(("party", "party", "everyone", "group", "table"))
    body = _body(random, kit, "anyone" if who in ("group", "table") else "self")
    return {"on": random.choice(_OCCASIONS), "who": who, **body}


def random_file(system, random):
    kit, trait = kit_of(system.name), system.attributes[0].key
    rows = [
        {"on": "1-4"},
        *({"on": n, "text": f"sign {n}", **_body(random, kit, "anyone", False)} for n in (5, 6)),
    ]
    sections = {
        "counter.Wand": {"max": 5, "who": "party", "refill": {random.choice(_OCCASIONS[:9]): "1d3"}},
        "counter.Poise": {
            "max": f"6 + min({{{trait}}}, 3)",
            "who": "everyone",
            "refill": {"5h": random.choice((1, -1))},
        },
        "counter.Doom": {"max": 6, "start": 0, "who": "table", "secret": random.random() < 0.5},
        "condition.Grace": {"bonus": {"all": 1, "damage": "1d2"}, "adds": {trait: 1, "Wand.max": 2}},
        "condition.Storm": {"bonus": {trait: -1}},
        "condition.Seed": {"secret": True, "lasts": "1d4 hours", "then": ["effect self Fever"]},
        "condition.Fever": {
            "bonus": -1,
            "lasts": "3d",
            "every": random.choice(("1d", "9h")),
            **_body(random, kit),
        },
        "action.Zap": {"cost": {"Wand": 1}, **_body(random, kit, "target")},
        "action.Pray": _body(random, kit),
        "table.Road": {"roll": "1d6", "rows": rows},
        **{f"trigger.T{number}": _trigger(random, kit) for number in range(4)},
    }
    return "".join(
        f"[{name}]\n" + "".join(f"{key} = {_inline(value)}\n" for key, value in keys.items())
        for name, keys in sections.items()
    )


def brew(table, random):
    """Record a random file. From then on, `playing.move` also draws from `MOVES`."""
    table.brew(random_file(table.game.system, random))
    return table
