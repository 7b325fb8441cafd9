"""From the fields of a seat's form to a typed move."""

import re
from collections.abc import Iterator, Sequence

from starlette.datastructures import QueryParams

from campaign.language.coins import coins_of
from campaign.language.i18n import _
from campaign.language.words import as_number, number
from campaign.sheet.pools import MONEY
from cli.web.cards import key_of
from cli.web.seats import limits
from cli.web.seats.limits import Rebuff, out_of_date
from cli.web.seats.moves import KINDS, Move, MoveKind
from cli.web.seats.options import SeatOption
from cli.web.seats.repertoire import Repertoire


def read_text(typed: str, longest: int = limits.LONGEST_TEXT) -> str:
    text = " ".join(typed.split())
    if len(text) > longest:
        raise Rebuff(_("A text here has at most {limit} characters.").format(limit=longest), _("Shorten it."))
    return text


def read_faces(typed: str) -> tuple[int, ...]:
    """A phone's keypad has a comma or a point, and no space."""
    words = [word for word in re.split(r"[\s,;.]+", typed) if word]
    faces = tuple(face for word in words if (face := as_number(word)) is not None)
    if len(faces) < len(words):
        raise Rebuff(
            _("“{text}” is not a list of faces.").format(text=typed[:40]),
            _("Give each die as it shows, as in 4, 4, 3."),
        )
    if len(faces) > limits.MOST_FACES:
        cause = _("A proposal has at most {limit} dice.").format(limit=limits.MOST_FACES)
        raise Rebuff(cause, _("Leave them to the program."))
    return faces


def read_move(
    name: str,
    fields: QueryParams,
    choices: Repertoire | None,
    options: Sequence[SeatOption],
    entry: int | None,
) -> Move:
    """Fields that this kind of move does not have are not read. A dispute is nobody's, and has no `choices`."""
    kind = KINDS[name]
    longest = limits.LONGEST_TEXT if name in ("note", "dispute") else limits.LONGEST_VALUE
    text = read_text(fields.get("text", ""), longest) if kind.text else ""
    if kind.needs_text and not text:
        raise Rebuff(_("The text is empty."), _("Write a few words."))
    if kind.needs_length and not fields.get("--for", "").strip():
        raise Rebuff(_("For how long?"), _("Give a number of days."))
    if choices is None:
        return Move(name, text=text, entry=entry)
    return Move(
        name,
        choices.hero.id,
        () if "call" in fields else _picked(kind, fields, choices),
        _other(name, fields, choices),
        _amount(fields, choices) if kind.counted else 1,
        text,
        (("--clear", ""),) if name == "plan" else tuple(_options(fields, options, choices)),
        read_faces(fields.get("dice", "")) if kind.rolled else (),
        entry,
        read_text(fields.get("message", "")),
    )


def _picked(kind: MoveKind, fields: QueryParams, choices: Repertoire) -> tuple[str, ...]:
    if kind.what is None:
        return ()
    words = tuple(dict.fromkeys(filter(None, fields.getlist("what"))))
    if not {*words} <= {pick.word for pick in choices.of(kind.what)}:
        raise out_of_date()
    most = limits.MOST_TRAITS if kind.what == "traits" else 1
    if len(words) > most:
        raise Rebuff(_("That is too many at once."), _("Pick at most {limit}.").format(limit=most))
    if not words and kind.what != "weapons":
        raise Rebuff(_("Nothing is picked."), _("Pick one from the list."))
    return words


def _amount(fields: QueryParams, choices: Repertoire) -> int:
    text = fields.get("amount") or "1"
    return number(coins_of(choices.view.state).plain(text) if fields.get("what") == MONEY else text, 1)


def _other(name: str, fields: QueryParams, choices: Repertoire) -> str:
    kind, key = KINDS[name], fields.get("whom", "")
    aimless = name == "use" and not choices.is_aimed(fields.getlist("what"))
    if not kind.whom or aimless or (kind.alone and not key):
        return ""
    if not key:
        raise Rebuff(_("Nobody is picked."), _("Pick one from the list."))
    for hero in choices.others(name):
        if key_of(hero) == key:
            return hero.id
    raise out_of_date()


def _options(
    fields: QueryParams, options: Sequence[SeatOption], choices: Repertoire
) -> Iterator[tuple[str, str]]:
    for option in options:
        if not (value := read_text(fields.get(option.name, ""), limits.LONGEST_VALUE)):
            continue
        if option.shape == "pool" and value not in (pick.word for pick in choices.pools):
            raise out_of_date()
        if option.shape == "days":
            value = f"{number(value, 1)}d"
        elif option.shape == "flag":
            value = choices.hero.text("player") if option.name == "--tell" else option.value
        yield option.name, value
