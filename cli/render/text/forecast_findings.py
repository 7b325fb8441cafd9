"""A forecast in words and figures, with a cell for each plan. The terminal and the page both lay these out."""

from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple

from campaign.calendar.durations import DAY, spell_duration
from campaign.forecast import Chance, Forecast, Outlook, Spread
from campaign.forecast.figures import HIGH, LOW, MEDIAN
from campaign.language.i18n import _, ngettext
from campaign.sheet.pools import MONEY
from cli.render.output import Line, Span, Style, spans
from cli.render.text.layout import shorten
from cli.render.text.scales import Bin, Scale, between, percent, points
from cli.render.text.voice import Voice, colon, days, decimal

MOST_PLANS = 6


class _Rank(IntEnum):
    """The order of a character's rows."""

    ALIVE, DEATH, DATE_OF_DEATH, DYING, HEALING, SKILL, CONDITION, ATTRIBUTE, LIFE, GAUGE, SUPPLY = range(11)


_ONLY_IF_MET = (_Rank.DEATH, _Rank.DYING, _Rank.SKILL, _Rank.CONDITION)
"""Chances that a plan lacks because they never came about."""


class Scenario(NamedTuple):
    """The forecast of one plan."""

    label: str
    forecast: Forecast


class Row(NamedTuple):
    label: str
    cells: list[Line]


class Histogram(NamedTuple):
    title: str
    plan: int
    bins: list[Bin]


class Subject(NamedTuple):
    """One character, with their outlook in each plan that has them."""

    name: str
    outlooks: list[tuple[int, Forecast, Outlook]]

    @property
    def at_risk(self) -> bool:
        return any(outlook.died_at for _plan, _forecast, outlook in self.outlooks)


def letter(plan: int) -> str:
    return ascii_uppercase[plan]


def subjects(scenarios: Sequence[Scenario]) -> list[Subject]:
    """The living player characters, and the others if they are asked for or have something at stake."""
    found: dict[str, Subject] = {}
    wanted = set()
    for plan, (_label, forecast) in enumerate(scenarios):
        for outlook in forecast.characters:
            before = forecast.before.characters.get(outlook.id)
            if before and not before.alive and not outlook.alive.hits and not forecast.narrowed:
                continue
            key = outlook.id if before else outlook.name
            found.setdefault(key, Subject(outlook.name, [])).outlooks.append((plan, forecast, outlook))
            if forecast.narrowed or not outlook.npc or outlook.died_at or outlook.healed_at or outlook.gains:
                wanted.add(key)
    return [subject for key, subject in found.items() if key in wanted]


def heading(voice: Voice, scenarios: Sequence[Scenario]) -> tuple[str, str]:
    first = scenarios[0].forecast
    ends = [time for _label, forecast in scenarios for time in forecast.ends.counts]
    until = between(voice.calendar.brief(min(ends)), voice.calendar.brief(max(ends)))
    trials = ngettext("{count} trial, seed {seed}", "{count} trials, seed {seed}", first.trials)
    how = trials.format(count=first.trials, seed=first.seed)
    if all(forecast.certain for _label, forecast in scenarios):
        how = _("no die is thrown, so this is certain")
    title = colon(_("Forecast"), spell_duration(first.seconds))
    return title, f"{_('until {date}').format(date=until)} · {how}"


def owner(subject: Subject, plan: int, plans: int) -> str:
    """Whose a chart is."""
    return f"{subject.name} ({letter(plan)})" if plans > 1 else subject.name


def key(scenarios: Sequence[Scenario]) -> str:
    """How to read the figures."""
    if all(forecast.certain for _label, forecast in scenarios):
        return _("Nothing was recorded.")
    return _(
        "In brackets: a chance's 95% interval; beside a median, where 8 trials in 10 fell. Nothing was recorded."
    )


def cautions(scenarios: Sequence[Scenario]) -> Iterator[str]:
    skipped = _(
        "Line {line} ({command}) is refused in {share} of the trials, which go on without it. {cause}"
    )
    for plan, (_label, forecast) in enumerate(scenarios):
        for each in forecast.setbacks:
            text = skipped.format(
                line=each.line, command=each.text, share=percent(each.chance.share), cause=each.cause
            )
            yield colon(letter(plan), text) if len(scenarios) > 1 else text
    for name in dict.fromkeys(name for _label, forecast in scenarios for name in forecast.strangers):
        yield _("The players do not see {name}'s sheet: here it is an average one, with no skill.").format(
            name=name
        )


def _figure(main: str, detail: str, style: Style = "") -> Line:
    return (
        (Span(main, style), Span(f" ({detail})", "dim")) if detail not in ("", main) else (Span(main, style),)
    )


def chance_cell(chance: Chance, style: Style = "") -> Line:
    detail = "" if chance.certain else "–".join(points(round(bound, 3)) for bound in chance.interval)
    return _figure(percent(chance.share), detail, style)


def _alive(chance: Chance) -> Line:
    return chance_cell(
        chance, "good" if chance.hits == chance.trials else "warn" if chance.share >= 0.9 else "bad"
    )


def _amount(spread: Spread | None, show: Callable[[int], str] = str, among: int | None = None) -> Line:
    if not spread:
        return "—"
    found = (spread.quantile(share, among) for share in (LOW, MEDIAN, HIGH))
    low, median, high = ("" if value is None else show(value) for value in found)
    extent = between(low, high) if high else low and _("{date} or later").format(date=low)
    return _figure(median or _("not by the end"), extent)


def _in_days(forecast: Forecast) -> bool:
    return forecast.end - forecast.start >= 2 * DAY


def _changed(spread: Spread, before: int | None) -> bool:
    return {spread.quantile(LOW), spread.quantile(HIGH)} != {before}


def _findings(voice: Voice, forecast: Forecast, outlook: Outlook) -> Iterator[tuple[_Rank, str, Line, bool]]:
    """Each with its rank, and whether it is worth a row. One that is not is shown only beside another plan's."""
    before = forecast.before.characters.get(outlook.id)
    show = partial(voice.calendar.show_date, full=False) if _in_days(forecast) else voice.calendar.brief
    yield _Rank.ALIVE, _("alive"), _alive(outlook.alive), True
    for cause, chance in outlook.deaths.items():
        label = _("dies ({cause})").format(cause=voice.label(cause)) if cause else _("dies")
        yield _Rank.DEATH, label, chance_cell(chance, "bad"), True
    if outlook.died_at:
        when = _amount(outlook.died_at, show)
        yield _Rank.DATE_OF_DEATH, _("date of death"), when, True
    if dying := outlook.health.get("dying"):
        yield _Rank.DYING, voice.label("dying"), chance_cell(dying, "bad"), True
    if outlook.healed:
        yield _Rank.HEALING, _("healed"), chance_cell(outlook.healed), True
        when = _amount(outlook.healed_at, show, outlook.healed.trials)
        yield _Rank.HEALING, _("healed on"), when, bool(outlook.healed_at)
    for skill, gain in outlook.gains.items():
        yield (
            _Rank.SKILL,
            _("{skill} rises").format(skill=voice.label(skill)),
            chance_cell(gain, "good"),
            True,
        )
        if len(levels := outlook.skills.get(skill, {})) > 2:
            for level, chance in levels.items():
                label = _("{skill} ends at {level}").format(
                    skill=voice.label(skill), level="—" if level is None else level
                )
                yield _Rank.SKILL, label, chance_cell(chance), True
    for name, chance in outlook.conditions.items():
        yield _Rank.CONDITION, voice.label(name), chance_cell(chance, "warn"), True
    yield from _passing(voice, outlook)
    for name, spread in outlook.attributes.items():
        changed = before is not None and _changed(spread, before.attributes.get(name))
        yield _Rank.ATTRIBUTE, voice.label(name), _amount(spread), changed
    for name, spread in outlook.gauges.items():
        start, life = before.points(name) if before else None, name == voice.system.life
        # Gauges with a colon in their name, such as items, are many: only a likely change gets a row.
        moves = spread.quantile(MEDIAN) != start if ":" in name else _changed(spread, start)
        wanted = life or name == MONEY or (moves and before is not None)
        yield (
            _Rank.LIFE if life else _Rank.GAUGE,
            voice.label(name),
            _amount(spread, partial(voice.amount, name)),
            wanted,
        )
    for need, spread in outlook.supplies.items():
        yield _Rank.SUPPLY, _("{need} left").format(need=voice.label(need)), _amount(spread, days), True


def _passing(voice: Voice, outlook: Outlook) -> Iterator[tuple[_Rank, str, Line, bool]]:
    """What the table's own rules bring about on the way, whatever is left of it at the end."""
    labels = _("{name}, at some time"), _("{name} runs out"), _("{name} fills up")
    for label, chances in zip(labels, (outlook.met, outlook.emptied, outlook.filled), strict=True):
        for name, chance in chances.items():
            yield _Rank.CONDITION, label.format(name=voice.label(name)), chance_cell(chance), True


def _of_the_table(voice: Voice, forecast: Forecast) -> Iterator[tuple[str, Line, bool]]:
    """Each with whether it is a chance."""
    if outlook := forecast.table:
        for name, chance in outlook.conditions.items():
            yield voice.label(name), chance_cell(chance, "warn"), True
        yield from ((label, cell, True) for _rank, label, cell, _worth in _passing(voice, outlook))
        for name, spread in outlook.gauges.items():
            if name not in voice.system.table_pools and _changed(spread, forecast.before.table.points(name)):
                yield voice.label(name), _amount(spread, partial(voice.amount, name)), False
    for each in forecast.rows:
        if each.text or all(not other.text for other in forecast.rows if other.table == each.table):
            often = _("{mean} times on average").format(mean=decimal(each.mean))
            cell = (*spans(chance_cell(each.chance)), Span(f" · {often}", "dim"))
            yield colon(each.table, shorten(each.text or each.row, 60)), cell, True


def table_rows(voice: Voice, scenarios: Sequence[Scenario]) -> list[Row]:
    """The table's own counters and conditions, and the rows of its random tables."""
    plans = [
        {label: (cell, is_chance) for label, cell, is_chance in _of_the_table(voice, f)}
        for _l, f in scenarios
    ]
    labels = {label: is_chance for plan in plans for label, (_cell, is_chance) in plan.items()}
    return [
        Row(
            label,
            [
                plan[label][0] if label in plan else chance_cell(forecast.chance(0)) if is_chance else "—"
                for plan, (_label, forecast) in zip(plans, scenarios, strict=True)
            ],
        )
        for label, is_chance in labels.items()
    ]


def rows(voice: Voice, subject: Subject, plans: int) -> list[Row]:
    cells: dict[tuple[_Rank, str], dict[int, Line]] = {}
    wanted = set()
    for plan, forecast, outlook in subject.outlooks:
        for rank, label, cell, worth_a_row in _findings(voice, forecast, outlook):
            cells.setdefault((rank, label), {})[plan] = cell
            if worth_a_row:
                wanted.add((rank, label))
    never = {plan: chance_cell(forecast.chance(0)) for plan, forecast, _outlook in subject.outlooks}
    found = []
    for rank, label in sorted((each for each in cells if each in wanted), key=lambda each: each[0]):
        known = {**(never if rank in _ONLY_IF_MET else {}), **cells[rank, label]}
        found.append(Row(label, [known.get(plan, "—") for plan in range(plans)]))
    return found


def supply_rows(voice: Voice, scenarios: Sequence[Scenario]) -> list[Row]:
    found = []
    for name in dict.fromkeys(name for _label, forecast in scenarios for name in forecast.supplies):
        need, _colon, supply = name.partition(":")
        cells = [_amount(forecast.supplies.get(name), days) for _label, forecast in scenarios]
        found.append(Row(colon(supply, voice.label(need)), cells))
    return found


def histograms(voice: Voice, subject: Subject, most: int) -> Iterator[list[Histogram]]:
    """For each thing that chance decides, one histogram a plan, all on the same scale."""
    healing = [
        (plan, each.healed_at, each.healed.trials) for plan, _f, each in subject.outlooks if each.healed
    ]
    finest = DAY if _in_days(subject.outlooks[0][1]) else 1
    yield from _on_one_scale(
        _("When healed"), healing, lambda low, high: Scale.of_time(voice.calendar, low, high, most, finest)
    )
    for name in (voice.system.life, MONEY):
        left = [(plan, each.gauges.get(name, Spread()), f.trials) for plan, f, each in subject.outlooks]
        title = _("{gauge} at the end").format(gauge=voice.label(name))
        scale_of = partial(Scale.of_numbers, most=most, show=partial(voice.amount, name))
        yield from _on_one_scale(title, left, scale_of)


def _on_one_scale(
    title: str, spreads: Sequence[tuple[int, Spread, int]], scale_of: Callable[[int, int], Scale]
) -> Iterator[list[Histogram]]:
    if any(len(spread.counts) > 1 for _plan, spread, _total in spreads):
        values = [value for _plan, spread, _total in spreads for value in spread.counts]
        scale = scale_of(min(values), max(values))
        if len(scale.starts) > 1:
            yield [
                Histogram(title, plan, scale.bins(spread.items(), total)) for plan, spread, total in spreads
            ]
