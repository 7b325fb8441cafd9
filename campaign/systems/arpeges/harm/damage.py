"""Damage classes (chapter 7): the margin of a soaking roll, read on a class, gives the harm done."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from campaign.errors import Refused, Unreadable
from campaign.language.i18n import N_, _
from campaign.language.words import as_number, choose, find, spellings, unknown


class Harm(StrEnum):
    ENCAISSE = "encaisse"
    SONNE = "sonne"
    ERAFLURE = "eraflure"
    LEGERE = "legere"
    GRAVE = "grave"
    CRITIQUE = "critique"
    FATAL = "fatal"


# Table 7.1.
PAIN = {Harm.ERAFLURE: 1, Harm.LEGERE: 3, Harm.GRAVE: 5, Harm.CRITIQUE: 10}
MORTALITY = {Harm.LEGERE: 1, Harm.GRAVE: 3, Harm.CRITIQUE: 5}

HARM_WORDS = spellings(
    {
        Harm.SONNE: "sonné dazed",
        Harm.ERAFLURE: "éraflure éraflures scratch",
        Harm.LEGERE: "légère léger blessure-légère light choc shock",
        Harm.GRAVE: "grave blessure-grave serious traumatisme trauma",
        Harm.CRITIQUE: "critique blessure-critique critical psychose psychosis",
        Harm.FATAL: "fatal fatale",
    }
)
_MENTAL_WORDS = ("choc", "shock", "traumatisme", "trauma", "psychose", "psychosis")
_STEPS = tuple(Harm)[1:]


def read_harm(word: str) -> tuple[Harm, bool]:
    """A harm, and whether the word is that of a mental wound."""
    return choose(word, HARM_WORDS, N_("“{word}” is not a kind of harm.")), bool(find(word, _MENTAL_WORDS))


def read_wound(word: str) -> tuple[Harm, bool]:
    harm, mental = read_harm(word)
    if harm not in MORTALITY:
        raise Refused(_("“{word}” is not a wound.").format(word=word), _("Name legere, grave or critique."))
    return harm, mental


@dataclass(frozen=True)
class DamageClass:
    """S/E/L/G/C/F: the highest margin at which each harm applies, or None where it cannot happen."""

    limits: tuple[int | None, ...]

    def harm(self, margin: int) -> Harm:
        steps = zip(_STEPS, self.limits, strict=True)
        reached = [harm for harm, limit in steps if limit is not None and margin <= limit]
        return reached[-1] if reached else Harm.ENCAISSE

    def __str__(self) -> str:
        return "/".join("" if limit is None else str(limit) for limit in self.limits)


def _divisions(text: str) -> DamageClass:
    parts = text.split("/")
    limits = tuple(as_number(part) for part in parts)
    given = [limit for limit in limits if limit is not None]
    all_read = 0 < len(given) == sum(bool(part.strip()) for part in parts)
    if len(parts) != len(_STEPS) or not all_read or any(a <= b for a, b in pairwise(given)):
        raise Unreadable(
            _("“{text}” is not a damage class.").format(text=text[:40]),
            _("Give six falling margins, S/E/L/G/C/F, such as -1/-3/-5/-10/-15/-20. One may be left empty."),
        )
    return DamageClass(limits)


# Table 7.2.
CLASSES = spellings(
    {
        _divisions("-1/-10/-15/-20//"): "fouet fouets whip",
        _divisions("-1/-7/-10/-15/-20/-30"): "masse masses pugilat pugilats massue massues blunt",
        _divisions("-1/-5/-7/-10/-15/-20"): "épée épée-lourde épées-lourdes lourde espadon sword",
        _divisions("-1/-3/-5/-10/-15/-20"): "sabre sabres épée-mince épées-minces mince fleuret blade",
        _divisions("-1/-5/-10/-15/-20/-30"): "flèche flèches carreau carreaux arrow",
        _divisions("-1/-3/-10/-20/-30/-50"): "déflagration explosion blast",
        _divisions("-1/-9/-10/-12/-15/-20"): "pistolet pistolets fusil fusils gun",
        _divisions("/-1/-3/-5/-10/-15"): "laser",
    }
)


def read_class(typed: str) -> DamageClass:
    if "/" in typed:
        return _divisions(typed)
    if word := find(typed, CLASSES):
        return CLASSES[word]
    names = {kind: name for name, kind in reversed(CLASSES.items())}
    raise unknown(typed, reversed(names.values()), _("“{word}” is not a damage class."))
