"""What a release stored, or leant on, keeps its name, its default and its meaning. Adding is free.

`SYSTEM-names.json` lists a release's names, and `SYSTEM-commands.jsonl` is a campaign that it made with
every command and every field that the game accepts.
"""

import json
from functools import cache
from itertools import zip_longest
from pathlib import Path

import pytest

from campaign import Refused, systems
from campaign.dice.keyed import KeyedFaces
from campaign.dice.memory import Memory, rolls_of
from campaign.engine.deciding import decide
from campaign.files.export import header_of
from campaign.story.played.halves import is_cut
from events.codec import decode_events, encode
from projections.fold import fold
from projections.state import State
from tests.compatibility.names import REQUIRED, names_of

HERE = Path(__file__).parent
PINS = sorted(HERE.glob("format-*/*-names.json"))
EXPORTS = sorted(HERE.glob("format-*/*-commands.jsonl"))

_ALWAYS_REFUSED = {"drink.alcohol", "mark", "mark.who", "mark.skill"}
_IN_D20 = {*_ALWAYS_REFUSED, "attack.defence", "expose.every"}
NEVER_STORED = {
    "flags": {"task.spend"},
    "arpeges": {*_ALWAYS_REFUSED, "expose.duration", "expose.every"},
    "potter": _ALWAYS_REFUSED,
    "cof": {*_IN_D20, *(f"{command}.spend" for command in ("attack", "check", "contest", "task", "treat"))},
    "dagger": _IN_D20,
}
"""What each game has and refuses. An `advance` is stored as a `passage`."""


def named(path):
    return f"{path.parent.name}-{path.stem}"


def pinned(path):
    system = path.stem.rpartition("-")[0]
    names = json.loads(path.with_name(f"{system}-names.json").read_text(encoding="utf-8"))
    return systems.load(system), names


@cache
def records(export):
    lines = map(json.loads, export.read_text(encoding="utf-8").splitlines())
    return [record for line in lines for record in line.get("records", ())]


@pytest.mark.parametrize("path", PINS, ids=named)
def test_a_command_keeps_its_fields_their_order_and_their_defaults(path):
    system, released = pinned(path)
    today = names_of(system)
    for command, fields in released["commands"].items():
        found = today["commands"].get(command)
        assert found is not None, f"{command} is gone"
        for field, default in fields.items():
            assert field in found, f"{command}.{field} is gone"
            assert default in (REQUIRED, found[field]), f"{command}.{field} has another default"
        assert REQUIRED not in [found[field] for field in found.keys() - fields.keys()], command
        order = released["positional"][command]
        assert today["positional"][command][: len(order)] == order


@pytest.mark.parametrize("path", PINS, ids=named)
def test_timers_rules_and_the_defaults_of_settings_stay(path):
    system, released = pinned(path)
    today = names_of(system)
    for kind in ("timers", "rules"):
        assert set(released[kind]) - set(today[kind]) == set()
    assert {key: today["settings"].get(key) for key in released["settings"]} == released["settings"]


def fields_in(value, path, shapes):
    yield path
    for field, inner in (
        value if isinstance(value, dict) else dict(zip(shapes[path], value, strict=False))
    ).items():
        yield f"{path}.{field}"
        if f"{path}.{field}" in shapes:
            for item in inner if isinstance(inner, list) else [inner]:
                yield from fields_in(item, f"{path}.{field}", shapes)


@pytest.mark.parametrize("export", EXPORTS, ids=named)
def test_the_campaign_uses_every_command_and_field(export):
    system, released = pinned(export)
    shapes = {path: fields for path, fields in released["commands"].items() if path != "advance"}
    commands = [record["act"]["command"] for record in records(export) if record["act"]]
    used = {field for command in commands for field in fields_in(command, command["type"], shapes)}
    known = {*shapes, *(f"{path}.{field}" for path, fields in shapes.items() for field in fields)}
    assert known - used == NEVER_STORED[system.name]


def as_short_as(found, stored):
    """A value that is stored as a list, such as a die, may have gained fields at its end."""
    if isinstance(found, dict) and isinstance(stored, dict):
        return {key: as_short_as(value, stored.get(key)) for key, value in found.items()}
    if isinstance(found, list) and isinstance(stored, list):
        return [as_short_as(*pair) for pair in zip(found, stored, strict=False)]
    return found


@pytest.mark.parametrize("export", EXPORTS, ids=named)
def test_every_act_and_event_reads_as_it_was_stored(export):
    system, _released = pinned(export)
    for record in filter(lambda each: each["act"], records(export)):
        read = [
            system.command_set.read_exactly(json.dumps(record["act"])),
            *decode_events(json.dumps(record["events"])[1:-1]),
        ]
        for found, stored in zip(json.loads(encode(read)), [record["act"], *record["events"]], strict=True):
            assert as_short_as(found, stored) == stored


@pytest.mark.parametrize("export", EXPORTS, ids=named)
def test_every_entry_is_decided_the_same_unless_a_rule_says_that_it_was_mended(export):
    (system, released), state = pinned(export), State()
    faces, purposes, undeclared = KeyedFaces(header_of(export).seed), set(), []
    story = {record["position"]: record for record in records(export)}
    for _position, record in sorted(story.items()):
        if not record["act"]:
            continue
        act = system.command_set.read(json.dumps(record["act"]))
        played = decode_events(json.dumps(record["events"])[1:-1])
        typed = Memory([roll for roll in rolls_of(played) if roll.typed or record["revision"] > 1])
        try:
            today = decide(
                system, state.copy(), record["number"], act, faces, memory=typed, last_part=not is_cut(act)
            ).events
        except Refused as refusal:
            pytest.fail(f"Entry {record['number']}, {act.command}, is now refused: {refusal.cause}")
        cited = {event.rule for event in (*played, *today)} & system.rule_by_id.keys()
        if today != played and all(system.rule_by_id[rule].mended <= act.edition for rule in cited):
            differing = next(pair for pair in zip_longest(played, today) if pair[0] != pair[1])
            undeclared.append((record["number"], act.line or act.command, *differing))
        purposes |= {roll.purpose for roll in rolls_of(today)}
        fold(state, played)
    assert undeclared == []
    assert set(released["purposes"]) - purposes == set()
