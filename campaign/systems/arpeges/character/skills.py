"""What a skill costs and how px raise it (chapter 3)."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from campaign.language.words import spellings
from campaign.systems.arpeges.numbers.measures import measure_of, value_below, whole_measure

ATTRIBUTE_COST = 30
TRADE_BONUS = 3
PX_BAND = 10

# Tables 3.1 and 3.2.
FIELDS = spellings(
    {13: "simple", 15: "limité limited", 17: "restreint narrow", 20: "technique technical"}
    | {23: "général", 25: "étendu extended", 30: "large broad", 40: "vaste vast"}
)
ACCESSIBILITY = spellings(
    {7: "commune common", 5: "répandue widespread", 3: "usuelle usual", 0: "marginale marginal"}
    | {-5: "spécialisée specialised", -10: "élitique elite"}
)
TECHNICAL = FIELDS["technique"]


@lru_cache(maxsize=256)
def _price(value: int) -> int:
    return max(1, ceil(measure_of(value)))


@dataclass(frozen=True)
class Progress:
    """A skill or an Attribute, and the px put by toward its next level."""

    level: int
    cost: int
    px: int = 0

    @property
    def price(self) -> int:
        return _price(self.level + self.cost)

    def gaining(self, px: int) -> "Progress":
        """Each level is bought as soon as it can be."""
        progress = Progress(self.level, self.cost, self.px + px)
        while progress.px >= progress.price:
            progress = Progress(progress.level + 1, self.cost, progress.px - progress.price)
        return progress

    def at_cost(self, cost: int) -> "Progress":
        """The same level at another cost, which is also a specialisation. The px follow, rounded down."""
        if cost == self.cost or not self.px:
            return Progress(self.level, cost, self.px)
        return Progress(self.level, cost, whole_measure(value_below(self.px) - self.cost + cost))

    def generalised(self, cost: int) -> "Progress":
        """A wider skill starts lower by as much as it costs more."""
        return Progress(self.level - (cost - self.cost), cost, self.at_cost(cost).px)


def cost_of(field: int, accessibility: int = 0, trade_bonus: int = 0) -> int:
    return field - accessibility - trade_bonus


def default_level(field: int, familiarity: int) -> int:
    return familiarity - field


def px_for(result: int) -> int:
    """The px that the bare dice give: one for each ten beyond ±10."""
    return max(0, (abs(result) - 1) // PX_BAND)
