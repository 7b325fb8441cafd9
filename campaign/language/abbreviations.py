"""The beginning of a name stands for it, when only one name begins so."""

import re
from collections.abc import Iterable, Sequence

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import find, normalise


def begun_by(wanted: str, names: Sequence[str]) -> list[int]:
    """The places of the names that it begins or, failing that, that have a word which it begins."""
    return [place for place, name in enumerate(names) if normalise(name).startswith(wanted)] or [
        place
        for place, name in enumerate(names)
        if any(normalise(word).startswith(wanted) for word in re.split(r"[\s'’-]", name))
    ]


def could_be(typed: str, names: Sequence[str]) -> Refused:
    cause = _("“{word}” could be {names}.").format(word=typed, names=", ".join(names[:8]))
    return Refused(cause, _("Type more of the name."))


def in_full(typed: str, names: Iterable[str], others: Iterable[str] = ()) -> str:
    """The name that `typed` begins, or that has a word which it begins: `long` for Épée longue.

    It stays as typed if it is whole, if it begins no name, or if it is one of the `others` that its reader knows.
    """
    known, wanted = list(dict.fromkeys(names)), normalise(typed)
    if not wanted or find(typed, (*known, *others)):
        return typed
    found = [known[place] for place in begun_by(wanted, known)]
    if len(found) > 1:
        raise could_be(typed, found)
    return found[0] if found else typed
