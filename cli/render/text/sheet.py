"""One character's whole sheet."""

from collections.abc import Iterator, Sequence

from campaign.language.i18n import _
from campaign.mechanics.inventory.wearing import GEAR, WORN
from campaign.mechanics.supplies import NEEDS
from campaign.queries.notes import notes_about
from campaign.queries.sheet import sheet_of
from campaign.queries.view import View
from campaign.sheet.fields import TEXT
from campaign.sheet.pools import ITEM
from cli.render.output import Line, Span
from cli.render.text import steps
from cli.render.text.belongings import items_of
from cli.render.text.layout import bar, joined, table
from cli.render.text.status import due_text, gauge_text, rations, troubles
from cli.render.text.voice import Voice, colon, marked
from events.base import Facts
from projections.state import HALF_RATIONS, Character, State

_SHOWN_ELSEWHERE = (*NEEDS, HALF_RATIONS, "activity", "away", GEAR, WORN)


def details_of(hero: Character) -> Facts:
    """The values that have no place of their own."""
    values = hero.values.items()
    return {
        name: value
        for name, value in values
        if name.partition(":")[0] not in _SHOWN_ELSEWHERE and not name.startswith(TEXT)
    }


def sections(voice: Voice, state: State, hero: Character) -> dict[str, list[Line]]:
    """Each heading that has something under it, with its items."""
    sheet, label = sheet_of(state, hero), voice.label
    gauges: list[Line] = [
        (*bar(gauge.value, gauge.max), " " + gauge_text(voice, name, gauge))
        if gauge.max
        else gauge_text(voice, name, gauge)
        for name, gauge in sorted(hero.gauges.items(), key=lambda item: item[0] != voice.system.life)
        if not name.startswith(ITEM)
    ]
    attributes = [attribute.key for attribute in voice.system.attributes if attribute.key in hero.attributes]
    found: dict[str, list[Line]] = {
        _("About"): [colon(name, str(text)) for name, text in hero.family("text").items()],
        _("Gauges"): gauges,
        _("State"): [(span,) for span in troubles(voice, hero)],
        _("Attributes"): [f"{label(key)} {hero.attributes[key]}" for key in attributes],
        _("Skills"): [f"{label(name)} {level}" for name, level in sheet.skills.items()],
        _("Marks"): list(map(voice.label, hero.marks)),
        _("Details"): [
            label(name) if value == "yes" else f"{label(name)} {voice.amount(name, value)}"
            for name, value in details_of(hero).items()
        ],
        _("Items"): list(items_of(voice, hero)),
        _("Supplies"): [(span,) for span in rations(voice, state, hero)],
        _("Agenda"): [steps.standing(voice, step) for step in sheet.agenda],
        _("Next"): [f"{due_text(voice, due)} ({voice.calendar.brief(due.due)})" for due in sheet.timers],
    }
    return {heading: listed for heading, listed in found.items() if listed}


def standing(voice: Voice, hero: Character) -> list[str]:
    if hero.role:
        return [_("model") if hero.is_model else _("stash"), *[_("retired")] * hero.retired]
    words = [voice.label(hero.health) + (f" ({voice.label(hero.died_of)})" if hero.died_of else "")]
    words += [voice.label(hero.activity)] * (hero.alive and hero.activity != "active")
    return [
        *words,
        *[voice.label("away")] * hero.away,
        *[_("retired")] * hero.retired,
        *[_("non-player")] * hero.npc,
        *[_("secret")] * hero.secret,
    ]


def sheet_lines(voice: Voice, view: View, hero: Character) -> Iterator[Line]:
    """What not all the players know is marked."""
    state = view.state.around(hero)
    heading = " · ".join([*standing(voice, hero), voice.calendar.show(state.time)])
    yield (Span(hero.name, "bold"), f" · {heading}")
    found, common = sections(voice, state, hero), view.as_all_know(hero)
    known = sections(voice, *common) if common else found
    rows: list[Sequence[Line]] = [
        (
            (Span(name, "dim"),),
            joined([marked(item, item not in known.get(name, ())) for item in items], " · "),
        )
        for name, items in found.items()
    ]
    for place, note in enumerate(notes_about(view, hero)):
        text = (Span(voice.calendar.show_date(note.time, full=False), "dim"), "  ", note.text)
        rows.append(((Span("" if place else _("Notes"), "dim"),), marked(text, note.secret)))
    yield from table(rows, voice.width, "  ")
