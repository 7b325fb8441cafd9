"""The parties whose month is forecast. The first release can read every line."""

from typing import NamedTuple

_HEROES = ("Ann", "Bob", "Cyd", "Dan", "Eve", "Fay")
_FLAGS = tuple(f"add {name} HA=1 EN=2 Escrime=3 Médecine=3 NAR=3 vit=30 money=1000" for name in _HEROES)
_ARPEGES = tuple(f"add {name} cp=4 rs=4 it=4 ig=2 Fleuret=1 Médecine=3 money=1000" for name in _HEROES)


class Party(NamedTuple):
    system: str
    lines: tuple[str, ...]


SEPARATE = Party(
    "flags",
    (
        *_FLAGS,
        "hurt Ann,Bob 20",
        "rest Ann,Bob --until healed",
        "add Tutor --npc Survie=6",
        "study Cyd survie --teacher Tutor --for 30d --fee 1",
        "work Dan --wage 2 --for 30d",
        "set Eve water=5",
        "expose Fay cold --every 12h --for 30d",
    ),
)
TOGETHER = Party(
    "flags",
    (
        *_FLAGS,
        "supply cart water=200 food=200",
        "set party water=cart food=cart",
        "travel party --for 30d",
        "expose party cold --every 1d --for 30d",
    ),
)
SECOND_GAME = Party(
    "arpeges",
    (
        *_ARPEGES,
        "hurt Ann,Bob grave",
        "rest Ann,Bob --until healed",
        "add Tutor --npc Fleuret=6 skill:Herbes=2",
        "study Cyd herbes --teacher Tutor --for 30d --fee 1",
        "work Dan --wage 2 --for 30d",
        "set Eve water=5",
        "tend Fay Ann",
    ),
)
