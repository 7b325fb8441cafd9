"""A value of a sheet, or a setting, and how it changed."""

from campaign.engine.rules import AnySetting, Sum
from campaign.language.coins import Coins
from campaign.language.i18n import N_, _
from campaign.mechanics.inventory.wearing import GEAR, WORN
from campaign.mechanics.supplies import NEEDS, PROVIDED, SHARED
from campaign.sheet.fields import TEXT
from campaign.sheet.pools import ITEM
from campaign.sheet.traits import WIELDS
from cli.render.text.belongings import described
from cli.render.text.voice import Voice, colon
from events.base import Fact
from projections.state import BOTH, HALF_RATIONS

_ACTIVITIES = {"active": N_("active"), "rest": N_("at rest"), "awake": N_("keeping awake")}
_RATIONS = {
    "": N_("full rations"),
    "water": N_("half rations of water"),
    "food": N_("half rations of food"),
    BOTH: N_("half rations of water and food"),
}
_SOURCES = {"none": N_("no {need}"), PROVIDED: N_("{need} provided"), "carried": N_("{need} carried")}


def change(voice: Voice, name: str, old: Fact | None, new: Fact | None) -> str:
    label = voice.label(name)
    if name.startswith(TEXT):
        return colon(label, "—" if new is None else str(new))
    if new is None and name in voice.system.personal_settings:
        return _("{name} as for everyone").format(name=label)
    if new is None:
        if old is None:
            return _("no {name}").format(name=label)
        return _("no {name} (was {old})").format(name=label, old=voice.fact(old))
    now = voice.amount(name, new)
    return f"{label} {now}" if old is None else f"{label} {voice.amount(name, old)} → {now}"


def situation(voice: Voice, name: str, value: Fact | None) -> str | None:
    """The keys of every game that are told in words of their own, and not as a name and a value."""
    if name == "away":
        return _("away") if value else _("back on stage")
    if name == "activity" and (words := _ACTIVITIES.get(str(value or "active"))):
        return _(words)
    family, _colon, thing = name.partition(":")
    if thing and family == WORN:
        return (_("puts on {thing}") if value else _("takes off {thing}")).format(
            thing=voice.label(ITEM + thing)
        )
    if thing and family in (GEAR, *voice.system.things) and value is None:
        return _("no longer has {thing}").format(thing=voice.label(ITEM + thing))
    if thing and family == GEAR:
        return _("carries {thing}").format(thing=described(voice, thing, str(value)))
    if name == WIELDS:
        return _("takes {thing} in hand").format(thing=value) if value else _("no chosen weapon in hand")
    if name == HALF_RATIONS and (words := _RATIONS.get(str(value or ""))):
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
    return now if name not in ("activity", *NEEDS) else f"{situation(voice, name, old)} → {now}"


def show_setting(setting: AnySetting, value: Fact, coins: Coins) -> str:
    return coins.show(int(value)) if isinstance(setting, Sum) else setting.show(value)


def setting_change(voice: Voice, name: str, old: Fact | None, new: Fact | None) -> str:
    """None is the default."""
    setting = voice.system.settings.get(name)
    values = (setting.default if setting and value is None else value for value in (old, new))
    shown = [
        show_setting(setting, value, voice.coins) if setting else str(value)
        for value in values
        if value is not None and value != ""
    ]
    return colon(_("Rule {name}").format(name=name), " → ".join(shown))
