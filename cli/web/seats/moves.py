"""What a seat can ask for, and the words in which the GM would have typed it."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from campaign.language.i18n import N_

Stock = Literal["traits", "skills", "weapons", "pools", "gifts", "actions"]
"""One of the lists of a `Repertoire`."""


class MoveKind(NamedTuple):
    """One sort of move. Its name is that of its command."""

    title: str
    what: Stock | None = None
    whom: str = ""
    """The label of the other character, if it names one."""
    alone: bool = False
    """It may also name nobody."""
    text: str = ""
    """The label of its free text, if it has one."""
    needs_text: bool = False
    needs_length: bool = False
    counted: bool = False
    rolled: bool = False
    options: tuple[str, ...] = ()
    """To which a game may add its own."""


PLANS = {
    "rest": MoveKind(N_("Rest"), options=("--for", "--until", "--next")),
    "study": MoveKind(
        N_("Study"),
        "skills",
        N_("Teacher"),
        alone=True,
        needs_length=True,
        options=("--for", "--fee", "--next"),
    ),
    "tend": MoveKind(N_("Look after someone"), whom=N_("Patient"), options=("--for", "--next")),
    "work": MoveKind(N_("Work"), text=N_("Job"), options=("--for", "--wage", "--next")),
    "travel": MoveKind(
        N_("Travel"), text=N_("Destination"), needs_length=True, options=("--for", "--fee", "--next")
    ),
    "project": MoveKind(
        N_("Project"),
        text=N_("Its name"),
        needs_text=True,
        needs_length=True,
        options=("--for", "--fee", "--next"),
    ),
    "plan": MoveKind(N_("Give up every step")),
}
KINDS = {
    "check": MoveKind(N_("Check"), "traits", rolled=True, options=("--vs", "--bonus", "--tell")),
    "attack": MoveKind(N_("Attack"), "weapons", N_("Target"), rolled=True, options=("--bonus",)),
    "spend": MoveKind(N_("Spend"), "pools", text=N_("What for"), counted=True, rolled=True),
    "give": MoveKind(N_("Give"), "gifts", N_("To whom"), counted=True),
    "use": MoveKind(N_("Use"), "actions", N_("Target"), rolled=True),
    "eat": MoveKind(N_("Eat")),
    "drink": MoveKind(N_("Drink")),
    "note": MoveKind(N_("Note"), text=N_("What to write down"), needs_text=True, options=("--tell",)),
    "dispute": MoveKind(N_("Dispute"), text=N_("Objection"), needs_text=True),
    **PLANS,
}


class Move(Struct, frozen=True, omit_defaults=True):
    """Each field was picked from what the seat sees, or is a value. None is ever read as a command line."""

    kind: str
    who: str = ""
    """A character's id. A dispute has none."""
    what: tuple[str, ...] = ()
    whom: str = ""
    amount: int = 1
    text: str = ""
    options: tuple[tuple[str, str], ...] = ()
    """A flag has no value."""
    faces: tuple[int, ...] = ()
    entry: int | None = None
    """The one that is disputed, or on whose roll a point is spent."""
    message: str = ""
    """For the GM. It becomes the entry's reason."""


class Spelling(NamedTuple):
    operands: list[str]
    options: list[tuple[str, str]]


def spelling_of(move: Move, name: Callable[[str], str], called: Sequence[str] = ()) -> Spelling:
    """`called` are the GM's own words for a test that they called for, which take the place of its traits."""
    who, whom = (name(each) if each else "" for each in (move.who, move.whom))
    operands, named = _parts(move, who, whom)
    if move.faces:
        named["--dice"] = f"{who}={','.join(map(str, move.faces))}"
    named["--reason"] = move.message
    return Spelling(
        [move.who if who.startswith("-") else who, *called] if called else list(filter(None, operands)),
        [*((option, value) for option, value in named.items() if value), *move.options],
    )


def words_of(move: Move, name: Callable[[str], str], called: Sequence[str] = ()) -> list[str]:
    operands, pairs = spelling_of(move, name, called)
    options = [word for option, value in pairs for word in _spelt(option, value)]
    if not called and any(word.startswith("-") for word in operands):
        return [move.kind, *options, "--", *operands]
    return [move.kind, *operands, *options]


def _parts(move: Move, who: str, whom: str) -> tuple[list[str], dict[str, str]]:
    entry = str(move.entry or "")
    match move.kind:
        case "attack":
            return [who, whom], {"--with": "".join(move.what)}
        case "spend":
            return [who, *move.what, str(move.amount)], {"--on": entry, "--to": move.text}
        case "give":
            return [who, whom, *move.what, str(move.amount)], {}
        case "study":
            return [who, *move.what], {"--teacher": whom}
        case "note":
            return [move.text], {"--who": who}
        case "dispute":
            return [entry, move.text], {}
    return [who, *move.what, whom, move.text], {}


def _spelt(option: str, value: str) -> list[str]:
    if not value:
        return [option]
    return [f"{option}={value}"] if value.startswith("-") else [option, value]
