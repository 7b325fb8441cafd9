"""The names of the groups that a party has split into."""

from collections.abc import Collection

from campaign.errors import Refused
from campaign.language import names
from campaign.language.i18n import _
from campaign.language.words import find, normalise, unknown
from projections.state import State


def free_name(text: str) -> str:
    name = names.clean_name(text)
    if names.is_reserved(name):
        raise Refused(_("“{name}” already has a meaning.").format(name=name), _("Choose another name."))
    if "," in name:
        raise Refused(
            _("“{name}” cannot be the name of a group.").format(name=name),
            _("The group comes first, then who goes, as in `split town ann,bob`."),
        )
    return name


def identify(state: State, text: str | None) -> str:
    """One of the groups that are now apart."""
    if not state.waiting:
        raise Refused(_("The party is not split."), _("`split GROUP WHO` gives some of it their own clock."))
    if text is None:
        raise Refused(
            _("Which group?"), _("The groups are {groups}.").format(groups=", ".join(state.clocks()))
        )
    return _among(text, state.clocks())


def identify_past(state: State, text: str) -> str:
    """Also one that has since rejoined."""
    return _among(text, dict.fromkeys([*state.clocks(), *state.group_names]))


def _among(text: str, known: Collection[str]) -> str:
    if found := find(text, known):
        return found
    begun = [name for name in known if normalise(text) and normalise(name).startswith(normalise(text))]
    if len(begun) == 1:
        return begun[0]
    hint = _("The groups are {groups}.").format(groups=", ".join(known))
    raise unknown(text, known, _("There is no group called “{word}”."), hint)
