"""`forecast --vary` in words, and as a chart for the terminal."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from campaign.forecast.varying import Sweep
from campaign.language.i18n import _
from cli.render.output import Line, Span, plain
from cli.render.text import forecast_findings as findings
from cli.render.text.bars import LYING, eighths
from cli.render.text.forecast_findings import Scenario, letter
from cli.render.text.layout import table, width_of, wrap
from cli.render.text.scales import percent
from cli.render.text.voice import Voice, colon

_BAR_WIDTH = 24


class Varied(NamedTuple):
    """The sweep of one plan."""

    label: str
    name: str
    sweep: Sweep
    among: tuple[str, ...] = ()
    """The names of those who must live, if they are not the player characters."""

    @property
    def title(self) -> str:
        if self.among:
            return _("Chance of no death among {names}").format(names=", ".join(self.among))
        return _("Chance that everyone lives")


def all_scenarios(plans: Sequence[Varied]) -> list[Scenario]:
    return [Scenario(plan.label, forecast) for plan in plans for forecast in plan.sweep.tried.values()]


def verdict(plan: Varied) -> str:
    sweep = plan.sweep
    if not sweep.chances[sweep.best].share:
        told = _("No value of the range reaches {target}: someone dies in every trial. Widen the range.")
    elif sweep.answer is None:
        told = _("No value of the range reaches {target}. The best is {value}, with {chance}.")
    elif sweep.rising:
        told = _("The least that reaches {target} is {value}, with {chance}.")
    else:
        told = _("The most that still reaches {target} is {value}, with {chance}.")
    chance = plain(findings.chance_cell(sweep.chances[sweep.best]))
    return told.format(target=percent(sweep.target), value=f"{plan.name}={sweep.best}", chance=chance)


def doubts(plan: Varied) -> Iterator[str]:
    """How far the luck of the trials, or the range, could move the answer."""
    sweep, values = plan.sweep, list(plan.sweep.tried)
    if sweep.answer is not None and sweep.sure is None:
        yield _("These trials leave it in doubt for every value: widen the range, or play more trials.")
    elif sweep.sure is not None and sweep.possible is not None and sweep.possible != sweep.sure:
        low, high = sorted((sweep.possible, sweep.sure))
        yield _("Given the luck of the trials, the true answer is from {low} to {high}.").format(
            low=low, high=high
        )
    if sweep.answer == values[0 if sweep.rising else -1] and values[1:]:
        yield _("That is the end of the range: a value beyond it may do as well.")
    yield from findings.cautions([Scenario("", sweep.tried[sweep.best])])


def key(plans: Sequence[Varied]) -> str:
    if all(scenario.forecast.certain for scenario in all_scenarios(plans)):
        return _("Nothing was recorded.")
    return _("In brackets: a chance's 95% interval. Nothing was recorded.")


def _chart(plan: Varied, width: int) -> Iterator[Line]:
    chances, answer = plan.sweep.chances, plan.sweep.answer
    cells = {value: findings.chance_cell(chance) for value, chance in chances.items()}
    digits = max(len(plan.name), *(len(str(value)) for value in chances))
    room = max(4, min(_BAR_WIDTH, width - digits - max(map(width_of, cells.values())) - 10))
    rows: list[list[Line]] = [[(Span(plan.name.rjust(digits), "dim"),), "", ""]]
    for value, chance in chances.items():
        bar = "".join(eighths(chance.share, room, LYING)).rstrip()
        drawn = (
            Span(bar, "good" if chance.share >= plan.sweep.target else ""),
            Span(" ◀" * (value == answer)),
        )
        rows.append([str(value).rjust(digits), cells[value], drawn])
    return table(rows, width, "  ")


def varied_lines(voice: Voice, plans: Sequence[Varied]) -> Iterator[Line]:
    title, terms = findings.heading(voice, all_scenarios(plans))
    yield from wrap("", (Span(title, "bold"), Span(f" · {terms}", "dim")), voice.width)
    for place, plan in enumerate(plans):
        yield ""
        if plans[1:]:
            yield from wrap("", (Span(colon(letter(place), plan.label), "bold"),), voice.width)
        yield from wrap("", plan.title, voice.width)
        yield from _chart(plan, voice.width)
        yield from wrap("", (Span(verdict(plan), "bold"),), voice.width)
        for doubt in doubts(plan):
            yield from wrap("", doubt, voice.width)
    yield ""
    yield from wrap("", (Span(key(plans), "dim"),), voice.width)
