"""A value of a sheet, or a setting, and how it changed."""

from campaign.language.i18n import N_, _
from campaign.mechanics.supplies import NEEDS, PROVIDED, SHARED
from campaign.sheet.fields import TEXT
from cli.render.text.voice import Voice, colon
from events.base import Fact

_ACTIVITIES = {"active": N_("active"), "rest": N_("at rest"), "awake": N_("keeping awake")}
_SOURCES = {"none": N_("no {need}"), PROVIDED: N_("{need} provided"), "carried": N_("{need} carried")}


def change(voice: Voice, name: str, old: Fact | None, new: Fact | None) -> str:
    label = voice.label(name)
    if name.startswith(TEXT):
        return colon(label, "—" if new is None else str(new))
    if new is None:
        return _("no {name} (was {old})").format(name=label, old="—" if old is None else voice.fact(old))
    return f"{label} {voice.fact(new)}" if old is None else f"{label} {voice.fact(old)} → {voice.fact(new)}"


def situation(voice: Voice, name: str, value: Fact | None) -> str | None:
    """The keys of every game that are told in words of their own, and not as a name and a value."""
    if name == "away":
        return _("away") if value else _("back on stage")
    if name == "activity" and (words := _ACTIVITIES.get(str(value or "active"))):
        return _(words)
    if name in NEEDS:
        source = str(value or PROVIDED)
        told = _(_SOURCES.get(source, N_("{need} from {supply}")))
        return told.format(need=voice.label(name), supply=source.removeprefix(SHARED))
    return None


def value_change(voice: Voice, name: str, old: Fact | None, new: Fact | None) -> str:
    """Between two points of the story."""
    now = situation(voice, name, new)
    if now is None:
        return change(voice, name, old, new)
    return now if name == "away" else f"{situation(voice, name, old)} → {now}"


def setting_change(voice: Voice, name: str, old: Fact | None, new: Fact | None) -> str:
    """None is the default."""
    setting = voice.system.settings.get(name)
    values = (setting.default if setting and value is None else value for value in (old, new))
    shown = [
        setting.show(value) if setting else str(value)
        for value in values
        if value is not None and value != ""
    ]
    return colon(_("Rule {name}").format(name=name), " → ".join(shown))
