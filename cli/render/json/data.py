"""JSON. Its keys are a contract, and neither they nor the values change with the language."""

from collections.abc import Sequence
from typing import Any

import msgspec

from campaign.language.names import ID_MARK
from campaign.queries.log import Logged
from cli.render.text.voice import Voice
from events.base import TABLE, Event
from events.character import RollMade

Json = dict[str, Any]
_OWN_TEXT = ("title", "text", "label", "key", "moved_to", "calendar")


def with_names(voice: Voice, value: Any) -> Any:
    """Characters' ids become their names."""
    if isinstance(value, str):
        return voice.name_of(value) if value.startswith(ID_MARK) else value
    if isinstance(value, dict):
        return {key: item if key in _OWN_TEXT else with_names(voice, item) for key, item in value.items()}
    return [with_names(voice, item) for item in value] if isinstance(value, list | tuple) else value


def who_json(voice: Voice, who: str) -> str | None:
    return None if who == TABLE else voice.name_of(who)


def event_json(voice: Voice, event: Event) -> Json:
    fields = {key: value for key, value in msgspec.to_builtins(event).items() if value != "" or key == "text"}
    return {
        "type": event.type,
        "time": event.time,
        **with_names(voice, fields),
        "who": who_json(voice, event.who),
    }


def faces_of(roll: RollMade) -> list[int] | None:
    """As they are typed: a Fate die's are -1, 0 and 1."""
    if roll.faces is None:
        return None
    return [die.face - 2 if die.use == "fate" else die.face for die in roll.dice if die.use != "replaced"]


def roll_json(voice: Voice, roll: RollMade) -> Json:
    return {
        "who": who_json(voice, roll.who),
        "faces": faces_of(roll),
        "typed": roll.typed,
        "total": roll.total,
        "success": roll.success,
        "against": roll.against,
        "grade": roll.grade,
        "purpose": roll.purpose,
        "traits": roll.traits,
        "modifiers": [{"source": each.source, "value": each.value} for each in roll.modifiers],
        "time": roll.time,
    }


def events_json(voice: Voice, events: Sequence[Event]) -> Json:
    return {
        "events": [event_json(voice, event) for event in events],
        "rolls": [roll_json(voice, event) for event in events if isinstance(event, RollMade)],
    }


def origin_json(line: Logged) -> Json:
    """Nothing, in the players' view."""
    if line.entry is None or line.origin is None:
        return {}
    return {
        "entry": line.entry,
        "revision": line.revision,
        "part": line.part,
        "standing": line.standing,
        "changed_by": line.changed_by,
        "recorded_by": line.recorded_by,
        "author": line.origin.author,
        "recorded_at": line.origin.recorded_at,
        "reason": line.origin.reason,
        "secret": line.secret,
        "told": line.told,
    }


def logged_json(voice: Voice, line: Logged) -> Json:
    return {
        **origin_json(line),
        "time": line.time,
        "end": line.end,
        "command": line.command,
        "group": line.group,
        **({} if line.moved_from is None else {"moved_from": line.moved_from}),
        **events_json(voice, line.events),
    }
