"""Which events made a value, and what brought an event about."""

from collections.abc import Iterator, Sequence

import msgspec

from events import character as about
from events.base import Event

HEALTH, WOUNDS = "health", "wounds"
_NAMED = (
    about.GaugeSet,
    about.MaximumSet,
    about.AttributeSet,
    about.SkillSet,
    about.SkillMarked,
    about.ExperienceChecked,
    about.ValueSet,
    about.StockSet,
    about.ConditionGained,
    about.ConditionLost,
)


def value_of(event: Event) -> str | None:
    """The name of the part of a sheet that an event bears on."""
    if isinstance(event, _NAMED):
        return event.name
    if isinstance(event, about.NeedMet):
        return event.need
    if isinstance(event, about.HealthChanged | about.Died):
        return HEALTH
    return (
        WOUNDS if isinstance(event, about.WoundInflicted | about.WoundChanged | about.WoundHealed) else None
    )


def causes(event: Event, events: Sequence[Event]) -> list[Event]:
    """The chain behind an event of a record, nearest first."""
    chain = []
    while event.cause is not None:
        event = events[event.cause]
        chain.append(event)
    return chain


def texts(event: Event) -> Iterator[str]:
    """The words in an event, for a search."""

    def walk(value: object) -> Iterator[str]:
        if isinstance(value, str):
            yield value
        elif isinstance(value, tuple | list):
            for item in value:
                yield from walk(item)
        elif isinstance(value, dict):
            yield from walk(
                [item for key, item in value.items() if key not in ("type", "key", "rule", "dice")]
            )

    return walk(msgspec.to_builtins(event))
