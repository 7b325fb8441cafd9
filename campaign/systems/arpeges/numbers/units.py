"""Units (table 1.3): changing unit adds a Value, and distance, time and speed are sums of one another."""

import re
from dataclasses import dataclass
from enum import StrEnum

from campaign.errors import Refused, Unreadable
from campaign.language.i18n import N_, _
from campaign.language.words import choose, find, normalise, number, spellings
from campaign.systems.arpeges.numbers.measures import LARGEST_VALUE, read_measure, value_of


class Dimension(StrEnum):
    NUMBER = "number"
    TIME = "time"
    WEIGHT = "weight"
    DISTANCE = "distance"
    SPEED = "speed"


@dataclass(frozen=True)
class Unit:
    symbol: str
    dimension: Dimension
    offset: int
    """The Value to add to reach the dimension's base unit."""


NO_UNIT = Unit("", Dimension.NUMBER, 0)

_TABLE = {
    Dimension.TIME: {
        "s second seconds seconde secondes": 0,
        "min minute minutes": 18,
        "h hour hours heure heures": 36,
        "d day days j jour jours": 49,
        "w week weeks sem semaine semaines": 58,
        "month months mois": 64,
        "y year years an ans année années": 75,
    },
    Dimension.WEIGHT: {
        "kg kilo kilos": 0,
        "g gram grams gramme grammes": -30,
        "lb pound pounds livre livres": -3,
        "t tonne tonnes": 30,
    },
    Dimension.DISTANCE: {
        "m metre metres meter meters": 0,
        "mm": -30,
        "cm": -20,
        "in inch inches pouce pouces": -16,
        "ft foot feet pied pieds": -5,
        "yd yard yards verge verges": 0,
        "km": 30,
        "mi mile miles": 32,
        "AU UA": 112,
        "ly light-year light-years al année-lumière années-lumière": 160,
        "pc parsec parsecs": 165,
    },
    Dimension.SPEED: {"m/s": 0, "km/s": 30, "km/h": -6, "mph": -4, "c": 85},
}
UNITS = spellings(
    {
        Unit(names.split()[0], dimension, offset): names
        for dimension, rows in _TABLE.items()
        for names, offset in rows.items()
    }
)
BASE_UNITS = {dimension: UNITS[next(iter(rows)).split()[0]] for dimension, rows in _TABLE.items()}

# The book calls the last two tétra and pétra; their usual names work too.
PREFIXES = spellings(
    {-120: "pico", -90: "nano", -60: "micro", -30: "milli", -20: "centi", -10: "deci"}
    | {10: "deca", 20: "hecto", 30: "kilo", 60: "mega", 90: "giga tetra", 120: "tera petra"}
)

_QUANTITY = re.compile(r"\s*([+\-−]?)\s*([0-9.,]+)\s*(.*?)\s*")


@dataclass(frozen=True)
class Quantity:
    value: int
    unit: Unit = NO_UNIT

    @property
    def base(self) -> int:
        """The Value in seconds, kilograms, metres or metres a second."""
        return self.value + self.unit.offset

    def to(self, unit: Unit) -> "Quantity":
        if unit.dimension is not self.unit.dimension:
            raise Refused(
                _("This quantity cannot be given in {unit}.").format(unit=unit.symbol),
                _("Convert between two units of time, of weight, of distance or of speed."),
            )
        return Quantity(self.base - unit.offset, unit)


def read_unit(typed: str) -> Unit:
    if find(typed, UNITS) is None:
        word = normalise(typed)
        for prefix, offset in PREFIXES.items():
            if word.startswith(prefix) and (name := find(word.removeprefix(prefix), UNITS)):
                return Unit(typed, UNITS[name].dimension, UNITS[name].offset + offset)
    return choose(typed, UNITS, N_("“{word}” is not a unit."))


def read_quantity(typed: str) -> Quantity:
    """`200mph` is a Measure and `+23mph` a Value: as in the book, only Values have a sign."""
    found = _QUANTITY.fullmatch(typed[:100])
    if not found:
        raise Unreadable(
            _("“{text}” is not a quantity.").format(text=typed[:40]),
            _("Write a Measure like 250 or 30km, or a Value like +24."),
        )
    sign, digits, unit = found.groups()
    value = number(sign + digits, -LARGEST_VALUE, LARGEST_VALUE) if sign else value_of(read_measure(digits))
    return Quantity(value, read_unit(unit) if unit else NO_UNIT)


def read_length(typed: str) -> int:
    """The Value in metres of a distance or a size. A bare number is in metres."""
    quantity = read_quantity(typed)
    return quantity.value if quantity.unit is NO_UNIT else quantity.to(BASE_UNITS[Dimension.DISTANCE]).value


def third_of(first: Quantity, second: Quantity) -> Quantity:
    """From two of distance, time and speed, the one that is missing."""
    known = {quantity.unit.dimension: quantity.base for quantity in (first, second)}
    match known:
        case {Dimension.TIME: time, Dimension.SPEED: speed}:
            return Quantity(time + speed, BASE_UNITS[Dimension.DISTANCE])
        case {Dimension.DISTANCE: distance, Dimension.SPEED: speed}:
            return Quantity(distance - speed, BASE_UNITS[Dimension.TIME])
        case {Dimension.DISTANCE: distance, Dimension.TIME: time}:
            return Quantity(distance - time, BASE_UNITS[Dimension.SPEED])
    raise Refused(
        _("These two quantities do not give a third."),
        _("Give two of distance, time and speed, or two of one kind to compare them."),
    )
