"""The pages of `recap --html` and `sheet --html`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from campaign.language.i18n import _
from campaign.language.words import find, normalise
from campaign.mechanics.inventory.wearing import GEAR
from campaign.queries.notes import notes_about
from campaign.queries.sheet import sheet_of
from campaign.queries.view import View
from campaign.sheet.pools import ITEM, MONEY
from cli.render.html.environment import render
from cli.render.output import Line
from cli.render.text.belongings import items_of
from cli.render.text.recap import Account
from cli.render.text.sheet import details_of, sections, standing
from cli.render.text.voice import Voice
from projections.state import Character, Gauge, State


class Row(NamedTuple):
    name: Line
    value: str = ""
    secret: bool = False
    """Not all the players know it."""


_ROWS_AT_FULL_SIZE = 66
_SMALLEST = 0.6


@dataclass(frozen=True)
class Paper:
    """One character's sheet."""

    name: str
    standing: str
    attributes: list[Row]
    gauges: list[tuple[str, Gauge, bool]]
    boxes: dict[str, list[Row]]
    notes: Sequence[Row] = ()

    @property
    def rows(self) -> int:
        return sum(len(rows) + 3 for rows in self.boxes.values()) + len(self.gauges) + 2 * len(self.notes)

    @property
    def columns(self) -> int:
        return (
            2 if self.rows <= _ROWS_AT_FULL_SIZE * 0.8 else 3 if self.rows <= _ROWS_AT_FULL_SIZE * 1.5 else 4
        )

    @property
    def scale(self) -> float:
        """A long sheet is printed smaller, so that it stays on one page."""
        return round(max(_SMALLEST, min(1.0, _ROWS_AT_FULL_SIZE * self.columns / 2.5 / max(1, self.rows))), 2)


def recap_page(account: Account) -> str:
    return render("recap.html", account=account)


def sheet_page(view: View, heroes: Sequence[Character]) -> str:
    papers = [_marked(view, hero) for hero in heroes]
    date = view.calendar.show(view.state.around(heroes[0]).time)
    return render(
        "sheet.html",
        papers=papers,
        campaign=view.title,
        system=view.system.title,
        date=date,
        for_gm=not view.player,
    )


def _marked(view: View, hero: Character) -> Paper:
    """With its notes, and a mark on what not all the players know."""
    voice = Voice.of(view)
    paper, common = _paper(voice, view.state.around(hero), hero), view.as_all_know(hero)
    known = _paper(voice, *common) if common else paper

    def rows(own: Sequence[Row], theirs: Sequence[Row]) -> list[Row]:
        return [row._replace(secret=row not in theirs) for row in own]

    return replace(
        paper,
        attributes=rows(paper.attributes, known.attributes),
        gauges=[(*each[:2], each not in known.gauges) for each in paper.gauges],
        boxes={heading: rows(own, known.boxes.get(heading, ())) for heading, own in paper.boxes.items()},
        notes=[
            Row(note.text, voice.calendar.show_date(note.time, full=False), note.secret)
            for note in notes_about(view, hero)
        ],
    )


def _paper(voice: Voice, state: State, hero: Character) -> Paper:
    label, life = voice.label, voice.system.life
    boxes: dict[str, list[Row]] = {
        _("Skills"): [Row(label(name), str(level)) for name, level in sheet_of(state, hero).skills.items()]
    }
    facts = {name: voice.amount(name, value) for name, value in details_of(hero).items()}
    points = {name: str(gauge.value) for name, gauge in hero.gauges.items() if ":" in name and gauge.value}
    points = {
        name: text for name, text in points.items() if not find(name.removeprefix(ITEM), hero.family(GEAR))
    }
    for name, text in (*facts.items(), *sorted(points.items(), key=lambda item: normalise(item[0]))):
        family, colon, member = name.partition(":")
        heading = _("Items") if name.startswith(ITEM) else label(family) if colon else _("Details")
        shown = member if name.startswith(ITEM) else label(member or name)
        boxes.setdefault(heading, []).append(Row(shown, "✓" if hero.values.get(name) == "yes" else text))
    for text in items_of(voice, hero, counted=False):
        boxes.setdefault(_("Items"), []).append(Row(text))
    purse = [MONEY] if voice.coins and MONEY in hero.gauges else []
    for name in purse:
        boxes.setdefault(_("Items"), []).append(Row(label(name), voice.amount(name, hero.points(name))))
    drawn = (_("Gauges"), _("Attributes"), _("Skills"), _("Details"), _("Items"))
    for heading, items in sections(voice, state, hero).items():
        if heading not in drawn:
            boxes[heading] = [Row(item) for item in items]
    gauges = sorted((name for name in hero.gauges if ":" not in name), key=lambda name: name != life)
    return Paper(
        hero.name,
        " · ".join(standing(voice, hero)),
        [
            Row(label(a.key), str(hero.attributes[a.key]))
            for a in voice.system.attributes
            if a.key in hero.attributes
        ],
        [(label(name), hero.gauges[name], False) for name in gauges if name not in purse],
        {heading: rows for heading, rows in boxes.items() if rows},
    )
