"""Each type of event has its fold, its visibility and its wording, and one that has none fails closed."""

import pytest
from msgspec import inspect

from campaign.queries.senses import RuleSenses
from cli.render.output import plain
from cli.render.text import events as wording
from cli.render.text.voice import Voice
from events.base import TABLE, Event
from events.character import GaugeSet
from events.codec import EVENT_TYPES
from events.values import Step
from projections.fold import CHANGE_NOTHING, EVOLVE
from projections.onlooker import Onlooker
from projections.state import State
from projections.visibility import SEEN

KINDS = list(EVENT_TYPES.values())


class Stranger(Event, frozen=True):
    word: str


class StrangeGauge(GaugeSet, frozen=True):
    pass


def sample(shape):
    match shape:
        case inspect.StructType() if shape.cls is Step:
            return Step("1", "rest", paused="dead")
        case inspect.StructType():
            return shape.cls(**{field.name: sample(field.type) for field in shape.fields if field.required})
        case inspect.UnionType():
            return sample(shape.types[0])
        case inspect.LiteralType():
            return shape.values[0]
    plain_values = {inspect.StrType: "done", inspect.IntType: 1, inspect.BoolType: True, inspect.DictType: {}}
    return plain_values.get(type(shape), ())


@pytest.fixture
def voice(flags):
    with flags.game.view() as view:
        return Voice(view.system, view.calendar, str)


def test_each_has_its_fold():
    assert [kind for kind in KINDS if (kind in EVOLVE) == (kind in CHANGE_NOTHING)] == []


def test_each_has_its_visibility():
    assert [kind for kind in KINDS if kind not in SEEN] == []


def test_each_has_its_wording(voice):
    events = [sample(inspect.type_info(kind)) for kind in KINDS]
    assert [e.type for e in events if wording.tell_one(voice, e) == wording.unworded(voice, e)] == []


def test_an_unlisted_event_never_reaches_the_players(flags):
    onlooker = Onlooker(State(), State(), "", RuleSenses(flags.game.system))
    known = GaugeSet(TABLE, "fear", 0, 1)
    assert onlooker.read([Stranger(TABLE, "psst"), StrangeGauge(TABLE, "fear", 0, 1), known]) == [known]


def test_an_event_with_no_wording_is_still_told(voice):
    (line,) = wording.tell(voice, [Stranger(TABLE, "psst")])
    assert plain(line) == "The table: stranger, word psst"
