"""The pages of `recap --html` and `sheet --html`."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaign.language.i18n import _
from campaign.language.words import normalise
from campaign.mechanics.supplies import NEEDS
from campaign.queries.sheet import sheet_of
from campaign.queries.view import View
from campaign.sheet.pools import ITEM
from cli.render.html.environment import render
from cli.render.output import Line
from cli.render.text.recap import Account
from cli.render.text.sheet import sections, standing
from cli.render.text.voice import Voice
from projections.state import Character, Gauge

Row = tuple[Line, str]
"""What a thing is called, and its value if it has one."""

_SHOWN_ELSEWHERE = (*NEEDS, "activity", "away")
_ROWS_AT_FULL_SIZE = 66
_SMALLEST = 0.6


@dataclass(frozen=True)
class Paper:
    """One character's sheet."""

    name: str
    standing: str
    attributes: list[Row]
    gauges: list[tuple[str, Gauge]]
    boxes: dict[str, list[Row]]

    @property
    def rows(self) -> int:
        return sum(len(rows) + 3 for rows in self.boxes.values()) + len(self.gauges)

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
    papers = [_paper(view, hero) for hero in heroes]
    date = view.calendar.show(view.state.around(heroes[0]).time)
    return render("sheet.html", papers=papers, campaign=view.title, system=view.system.title, date=date)


def _paper(view: View, hero: Character) -> Paper:
    voice, state = Voice.of(view), view.state.around(hero)
    label, life = voice.label, voice.system.life
    boxes: dict[str, list[Row]] = {
        _("Skills"): [(label(name), str(level)) for name, level in sheet_of(state, hero).skills.items()]
    }
    facts = {name: voice.fact(value) for name, value in hero.values.items() if name not in _SHOWN_ELSEWHERE}
    points = {name: str(gauge.value) for name, gauge in hero.gauges.items() if ":" in name and gauge.value}
    for name, text in (*facts.items(), *sorted(points.items(), key=lambda item: normalise(item[0]))):
        family, colon, member = name.partition(":")
        heading = _("Items") if name.startswith(ITEM) else label(family) if colon else _("Details")
        shown = member if name.startswith(ITEM) else label(member or name)
        boxes.setdefault(heading, []).append((shown, "✓" if hero.values.get(name) == "yes" else text))
    drawn = (_("Gauges"), _("Attributes"), _("Skills"), _("Details"), _("Items"))
    for heading, items in sections(voice, state, hero).items():
        if heading not in drawn:
            boxes[heading] = [(item, "") for item in items]
    gauges = sorted((name for name in hero.gauges if ":" not in name), key=lambda name: name != life)
    return Paper(
        hero.name,
        " · ".join(standing(voice, hero)),
        [
            (label(a.key), str(hero.attributes[a.key]))
            for a in voice.system.attributes
            if a.key in hero.attributes
        ],
        [(label(name), hero.gauges[name]) for name in gauges],
        {heading: rows for heading, rows in boxes.items() if rows},
    )
