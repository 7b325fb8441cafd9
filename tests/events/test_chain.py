"""The vectors of docs/format.md. They were worked out with sha256sum and base32."""

import pytest
from msgspec.structs import replace

from events import chain
from events.records import Record, Written

HEADER = '{"name":"Vector","system":"flags","seed":"the turtle moves","created":"2026-01-01T00:00:00+00:00"}'
PAYLOAD = '{"author":"GM","recorded_at":"2026-01-01T00:00:00+00:00"}'
ACT = '{"command":{"type":"note","text":"été"},"line":"note été"}'
EVENT = '{"type":"note_written","who":"table","text":"été"}'
RECORD = Record(1, 1, 1, "00000001", 0, 0, True, 1, ACT, EVENT)


def link(record=RECORD, events=(EVENT,)):
    return chain.link(chain.genesis(HEADER), Written(1, PAYLOAD, ((record, events),)))


def test_the_vectors():
    assert chain.genesis(HEADER).hex() == "216d5a2fbf610295095b227e7dae3274eed23cd03b675f5aa53d513b87d0eaab"
    assert link().hex() == "ebec8708be96dbfb92b3737a70d23fa489730c8c09ca53462e3b7b143857cb5d"
    assert chain.seal(chain.genesis(HEADER)) == "EFWV-UL57-MEBJ-KCK3"
    assert chain.seal(link()) == "5PWI-OCF6-S3N7-XEVT"


def test_the_vector_of_an_act_that_names_its_edition():
    found = link(replace(RECORD, act=ACT.removesuffix("}") + ',"edition":2}'))
    assert found.hex() == "299ef7487daf2027ecd72f1a88c8d7b87a693340d4c8c154f6baa60a30dad462"
    assert chain.seal(found) == "FGPP-OSD5-V4QC-P3GX"


@pytest.mark.parametrize(
    "change",
    [
        {"number": 2},
        {"revision": 2},
        {"part": 2},
        {"position": "00000002"},
        {"start": 1},
        {"end": 1},
        {"direct": False},
        {"act": ""},
    ],
)
def test_a_link_covers_each_column_of_a_record(change):
    assert link(replace(RECORD, **change)) != link()


def test_text_cannot_slide_from_one_field_to_the_next():
    assert link(events=("ab", "c")) != link(events=("a", "bc"))
