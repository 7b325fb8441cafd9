"""These names are the file format. Read "How a shape may change" in docs/format.md before editing them."""

import re
from pathlib import Path

from events import values
from events.base import Event
from events.codec import EVENT_TYPES, decode_events, encode
from events.records import Entry, Header
from projections.fold import fold
from projections.state import State
from tests.events.files import STORY, query

PAGE = Path(__file__).parents[2] / "docs/format.md"

VALUES = """
    Die sides face origin use
    Modifier source value secret
    Timer id kind due phase since count label frozen_at shared facts secret
    Wound id severity state facts secret
    Stock value since rate halves
    Step id kind length until_healed name skills partner daily done since paused secret makes
    Fighter id rank surprised
"""


def pinned(text):
    return {name: fields for name, *fields in map(str.split, text.strip().splitlines())}


def test_the_names_of_events_and_of_their_fields():
    shared = Event.__struct_fields__
    assert shared == ("who", "time", "cause", "rule", "secret", "told")
    own = {name: [f for f in kind.__struct_fields__ if f not in shared] for name, kind in EVENT_TYPES.items()}
    listed = PAGE.read_text("utf-8").partition("| type | fields |")[2].partition("\n\n")[0]
    rows = re.findall(r"^\| `(\w+)` \|(.*)\|$", listed, re.MULTILINE)
    assert own == {name: re.findall(r"`(\w+)`", fields) for name, fields in rows}


def test_the_fields_of_the_values_inside_them():
    assert {name: list(getattr(values, name).__struct_fields__) for name in pinned(VALUES)} == pinned(VALUES)
    assert Header.__struct_fields__ == ("name", "system", "seed", "created", "written")
    assert Entry.__struct_fields__ == ("author", "recorded_at", "kind", "target", "reason", "line", "in_turn")


def test_a_stored_roll_reads_and_writes_the_same():
    stored = (
        '{"type":"roll_made","who":"#1.0","purpose":"check","key":"3/#1.0/check/0","dice":[[6,5,"hand",""]],'
        '"modifiers":[["ha",2,false]],"total":7,"success":false,"time":60}'
    )
    (roll,) = decode_events(stored)
    assert (roll.faces, roll.typed, roll.modifiers[0].value, roll.secret) == ((5,), True, 2, False)
    assert encode(roll).decode() == stored


def test_the_documented_query_gives_the_story(flags):
    flags.given(*STORY, "insert --at start+30h --yes -- eat Bob")
    statement = PAGE.read_text("utf-8").partition("```sql")[2].partition("```")[0]
    told = decode_events(",".join(payload for (payload,) in query(flags.path, statement)))
    assert fold(State(), told).same_as(flags.state())
