"""The beginning of a name stands for it, when only one name begins so."""

import re
from collections.abc import Iterable

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import find, normalise


def in_full(typed: str, names: Iterable[str], others: Iterable[str] = ()) -> str:
    """The name that `typed` begins, or that has a word which it begins: `long` for Épée longue.

    It stays as typed if it is whole, if it begins no name, or if it is one of the `others` that its reader knows.
    """
    known, wanted = list(dict.fromkeys(names)), normalise(typed)
    if not wanted or find(typed, (*known, *others)):
        return typed
    found = [name for name in known if normalise(name).startswith(wanted)] or [
        name
        for name in known
        if any(normalise(word).startswith(wanted) for word in re.split(r"[\s'’-]", name))
    ]
    if len(found) > 1:
        raise Refused(
            _("“{word}” could be {names}.").format(word=typed, names=", ".join(found[:8])),
            _("Type more of the name."),
        )
    return found[0] if found else typed
