"""Narrativium after the fact: which roll or death a point is for."""

from collections.abc import Sequence

from campaign.errors import Refused
from campaign.i18n import N_, _
from campaign.systems.flags.health import DODGE_DEATH
from campaign.systems.flags.testing import REROLL, TRADE
from campaign.words import choose, spellings
from events.base import Event
from events.character import Died, RollMade
from projections.state import Character

_USES = spellings(
    {
        REROLL: "reroll relance relancer",
        DODGE_DEATH: "dodge dodge-death death esquive esquiver",
        TRADE: "trade troc troquer",
    }
)


def read_spend(
    hero: Character, use: str, rolls: Sequence[RollMade], events: Sequence[Event]
) -> tuple[str, RollMade | None]:
    """Unless told otherwise: dodge a death; else re-roll a 1, in a failed roll first; else trade a triple 6."""
    own = [roll for roll in reversed(rolls) if roll.who == hero.id and len(roll.faces or ()) == 3]
    ones = sorted(
        (roll for roll in own if 1 in (roll.faces or ())), key=lambda roll: roll.success is not False
    )
    possible: dict[str, Sequence[RollMade | None]] = {
        DODGE_DEATH: [None for event in events if isinstance(event, Died) and event.who == hero.id],
        REROLL: ones,
        TRADE: [roll for roll in own if roll.faces == (6, 6, 6)],
    }
    for meaning in [choose(use, _USES, N_("“{word}” is not a use of Narrativium."))] if use else possible:
        if possible[meaning]:
            return meaning, possible[meaning][0]
    raise Refused(
        _("{name} has nothing there to spend Narrativium on.").format(name=hero.name),
        _(
            "A point re-rolls a 1 (--to reroll) or dodges a death (--to dodge); a triple 6 buys one (--to trade)."
        ),
    )
