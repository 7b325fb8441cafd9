"""WHO: from what was typed to characters."""

import re
from fnmatch import fnmatchcase

from campaign.errors import Refused, Unreadable
from campaign.language.abbreviations import begun_by, could_be
from campaign.language.i18n import _
from campaign.language.words import normalise, unknown
from events.base import TABLE
from projections.state import Character, State

PARTY = "party"
ID_MARK = "#"
SWEPT = "#*"
"""In a stored WHO: a pattern or a group named them, and not the GM one by one."""
_MODEL_WORDS = ("model", "modele")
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


def free_name(state: State, text: str, owner: str = "", *, model: bool = False) -> str:
    """Models have names of their own: an Ogre may be added like the model Ogre."""
    name = clean_name(text)
    if is_reserved(name):
        raise Refused(_("“{name}” already has a meaning.").format(name=name), _("Choose another name."))
    model = model or any(each.id == owner for each in state.models())
    for hero in state.models() if model else (*state.everyone(), *state.stashes()):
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
    family, colon, rest = part.partition(":")
    if colon and normalise(family) in _MODEL_WORDS and not _named(cast, part):
        return [each.id for each in among(state.models(), rest, _("No model is called “{word}”."))]
    if not _named([*cast, *state.stashes()], part):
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
    retired = [hero for hero in state.characters.values() if hero.retired and not hero.is_model]
    found = _named(cast, text) or _named(state.stashes(), text) or _named(retired, text)[-1:]

    def nearest(heroes: list[Character]) -> list[Character]:
        """Short of a whole name, it means those of the followed group, if it has any."""
        return [hero for hero in heroes if not state.waits(hero)] or heroes

    if wanted and not found:
        found = nearest([hero for hero in cast if wanted == normalise(hero.text("group"))])
    if not found and ("*" in wanted or "?" in wanted):
        found = nearest(_fitting(cast, wanted))
    if found:
        return found
    found = _abbreviated(cast, wanted) or _abbreviated(state.stashes(), wanted) if wanted else []
    if wanted and not found:
        models = state.models()
        found = _named(models, text) or _abbreviated(retired, wanted) or _abbreviated(models, wanted)
    hint = _("`status` shows who is there; `add` brings someone in.")
    return _just_one(nearest(found), text, [*cast, *state.stashes()], _("Nobody is called “{word}”."), hint)


def _fitting(heroes: list[Character], pattern: str) -> list[Character]:
    return [hero for hero in heroes if fnmatchcase(normalise(hero.name), pattern.replace("[", "[[]"))]


def among(heroes: list[Character], text: str, cause: str) -> list[Character]:
    """Those of a list that a name, a pattern or a beginning means. Of several with one name, the latest."""
    wanted = normalise(text)
    latest = list({normalise(hero.name): hero for hero in heroes}.values())
    return _fitting(latest, wanted) or _just_one(
        _abbreviated(latest, wanted) if wanted else [], text, latest, cause
    )


def original(state: State, text: str) -> str:
    """The id of the sheet to copy: a model of that name comes before anyone."""
    if found := _named(state.models(), text):
        return found[0].id
    begun = _abbreviated(state.models(), normalise(text)) if normalise(text) else []
    if len(begun) == 1 and not _named(list(state.characters.values()), text):
        return begun[0].id
    return only(look_up(state, text)).id


def _just_one(
    found: list[Character], text: str, known: list[Character], cause: str, hint: str = ""
) -> list[Character]:
    if len(found) > 1:
        raise could_be(text, [hero.name for hero in found])
    if not found:
        raise unknown(text, (hero.name for hero in known), cause, hint)
    return found


def _abbreviated(cast: list[Character], wanted: str) -> list[Character]:
    """`wolf` for Wolfgang, `b2` for Bandit 2, `artagnan` for d'Artagnan."""
    if numbered := re.fullmatch(r"(\D+)(\d+)", wanted):
        pattern = re.compile(rf"{re.escape(numbered[1])}\D*{numbered[2]}")
        if found := [hero for hero in cast if pattern.fullmatch(normalise(hero.name))]:
            return found
    return [cast[place] for place in begun_by(wanted, [hero.name for hero in cast])]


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
