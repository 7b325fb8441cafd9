"""WHO: from what was typed to characters."""

import re
from fnmatch import fnmatchcase

from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from campaign.language.words import normalise, unknown
from events.base import TABLE
from projections.state import Character, State

PARTY = "party"
ID_MARK = "#"
SWEPT = "#*"
"""In a stored WHO: a pattern or a group named them, and not the GM one by one."""
LONGEST_NAME = 100
LONGEST_NOTE = 100_000
_PARTY_WORDS = ("party", "groupe", "equipe")
_TABLE_WORDS = ("table", "gm", "mj")


def clean_name(text: str) -> str:
    """A name for a character, skill, item or effect."""
    name = " ".join(text.split())
    if len(name) > LONGEST_NAME:
        raise Refused(
            _("A name has at most {limit} characters.").format(limit=LONGEST_NAME), _("Shorten it.")
        )
    if not normalise(name) or name.startswith(ID_MARK) or re.search(r"[\x00-\x1f\x7f-\x9f]", name):
        raise Refused(
            _("“{name}” cannot be a name.").format(name=name),
            _("Use visible characters, and do not begin with #."),
        )
    return name


def clean_note(text: str) -> str:
    if len(text) > LONGEST_NOTE:
        raise Refused(
            _("A note has at most {limit} characters.").format(limit=LONGEST_NOTE), _("Split it in several.")
        )
    return text


def some_text(text: str) -> str:
    """A note, a reminder or an objection."""
    if not text.strip():
        raise Unreadable(_("The text is empty."), _("Write a few words."))
    return clean_note(text)


def is_reserved(name: str) -> bool:
    return normalise(name) in (*_PARTY_WORDS, TABLE)


def elsewhere(name: str, group: str, state: State) -> Refused:
    cause = _("{name} is with {group}, and the table is following {following}.")
    return Refused(
        cause.format(name=name, group=group, following=state.following),
        _("Follow that group with `switch {group}`.").format(group=group),
    )


def must_be_followed(state: State, hero: Character) -> None:
    if state.waits(hero):
        raise elsewhere(hero.name, hero.group, state)


def free_name(state: State, text: str, owner: str = "") -> str:
    name = clean_name(text)
    if is_reserved(name):
        raise Refused(_("“{name}” already has a meaning.").format(name=name), _("Choose another name."))
    for hero in state.everyone():
        if hero.id != owner and normalise(hero.name) == normalise(name):
            raise Refused(
                _("{name} is already in the campaign.").format(name=hero.name),
                _("Change the sheet with `set`, or choose another name."),
            )
    return name


def identify(state: State, who: str) -> str:
    """The form in which a WHO is stored: ids, and `party` left as it is."""
    if not who.startswith(ID_MARK) and (named := _named(list(state.everyone()), who)):
        return named[0].id
    parts = [part.strip() for part in who.split(",") if part.strip()] or [who]
    ids = [found for part in parts for found in _identify_part(state, part)]
    return ",".join(dict.fromkeys(ids))


def _identify_part(state: State, part: str) -> list[str]:
    if part in state.characters or part == SWEPT:
        return [part]
    cast = list(state.everyone())
    if not _named(cast, part):
        if normalise(part) in _PARTY_WORDS:
            return [PARTY]
        if normalise(part) in _TABLE_WORDS:
            return [TABLE]
    found = [hero.id for hero in _matching(state, cast, part)]
    return [*found, SWEPT] if found[1:] else found


def _named(cast: list[Character], text: str) -> list[Character]:
    return [hero for hero in cast if normalise(hero.name) == normalise(text)]


def _matching(state: State, cast: list[Character], text: str) -> list[Character]:
    wanted = normalise(text)
    retired = [hero for hero in state.characters.values() if hero.retired]
    found = _named(cast, text) or _named(retired, text)[-1:]

    def nearest(heroes: list[Character]) -> list[Character]:
        """Short of a whole name, it means those of the followed group, if it has any."""
        return [hero for hero in heroes if not state.waits(hero)] or heroes

    if wanted and not found:
        found = nearest([hero for hero in cast if wanted == normalise(hero.text("group"))])
    if not found and ("*" in wanted or "?" in wanted):
        found = nearest(
            [hero for hero in cast if fnmatchcase(normalise(hero.name), wanted.replace("[", "[[]"))]
        )
    if found:
        return found
    found = nearest(_abbreviated(cast, wanted) or _abbreviated(retired, wanted)) if wanted else []
    if len(found) > 1:
        raise Refused(
            _("“{word}” could be {names}.").format(
                word=text, names=", ".join(hero.name for hero in found[:8])
            ),
            _("Type more of the name."),
        )
    if not found:
        hint = _("`status` shows who is there; `add` brings someone in.")
        raise unknown(text, (hero.name for hero in cast), _("Nobody is called “{word}”."), hint)
    return found


def _abbreviated(cast: list[Character], wanted: str) -> list[Character]:
    """`wolf` for Wolfgang, `b2` for Bandit 2, `artagnan` for d'Artagnan."""
    if numbered := re.fullmatch(r"(\D+)(\d+)", wanted):
        pattern = re.compile(rf"{re.escape(numbered[1])}\D*{numbered[2]}")
        if found := [hero for hero in cast if pattern.fullmatch(normalise(hero.name))]:
            return found
    return [hero for hero in cast if normalise(hero.name).startswith(wanted)] or [
        hero
        for hero in cast
        if any(normalise(word).startswith(wanted) for word in re.split(r"[\s'’-]", hero.name))
    ]


def characters(state: State, stored: str) -> list[Character]:
    """The characters of a stored WHO, as the story now stands."""
    found: dict[str, Character] = {}
    for part in stored.split(","):
        if part == PARTY:
            found.update((hero.id, hero) for hero in state.party())
        elif part in state.characters:
            found[part] = state.characters[part]
        elif part != SWEPT:
            raise Refused(
                _("It concerns someone who is not in the story at that point."),
                _("Put it after the entry that adds them."),
            )
    if not found:
        raise Refused(_("The party is empty."), _("Name someone, or bring a character in with `add`."))
    return list(found.values())


def only(found: list[Character]) -> Character:
    if len(found) > 1:
        raise Refused(
            _("This takes one character, not {names}.").format(
                names=", ".join(hero.name for hero in found[:8])
            ),
            _("Name one of them."),
        )
    return found[0]


def look_up(state: State, who: str) -> list[Character]:
    return characters(state, identify(state, who))
