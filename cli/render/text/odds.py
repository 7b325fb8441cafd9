"""Exact chances, in words and in JSON."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from campaign.language.i18n import _
from campaign.queries.odds import Footing, Prospect, Results
from cli.render.json.data import Json
from cli.render.output import Line, Span
from cli.render.text.bars import bar_lines
from cli.render.text.layout import table, wrap
from cli.render.text.scales import Scale, between, percent, points
from cli.render.text.voice import Voice, colon, decimal

_LARGEST_SPOKEN = 10_000
_LARGEST_WRITTEN = 10**1000
_MOST_BARS = 24
_TAIL = Fraction(1, 2000)
"""A long histogram leaves out this much at each end."""


def _ratio(chance: Fraction) -> Span:
    if not 1 < chance.denominator <= _LARGEST_SPOKEN:
        return Span("")
    return Span(_("{ways} in {total}").format(ways=chance.numerator, total=chance.denominator), "dim")


def _exact(chance: Fraction) -> str | None:
    return str(chance) if chance.denominator < _LARGEST_WRITTEN else None


def _side(voice: Voice, terms: Footing) -> tuple[Span, Span]:
    name, traits = voice.name(terms.who), " + ".join(map(voice.label, terms.traits))
    unit = "D" if voice.system.counts_successes or voice.system.reading == "pool" else ""
    working = [f"{each.value:+}{unit} {voice.label(each.source)}" for each in terms.modifiers]
    working += [f"{'+' * (dice[0] != '-')}{dice} {voice.label(source)}" for source, dice in terms.dice]
    if terms.against is not None:
        working.append(_("against {number}").format(number=terms.against))
    head = f"{name}, {traits}" if traits else name
    return Span(head, "bold"), Span(f" ({' '.join(working)})" if working else "", "dim")


def _rows(voice: Voice, prospect: Prospect) -> Iterator[tuple[Line, Line, Line]]:
    odds, opposed = prospect.odds, len(prospect.sides) > 1
    success = _("{name} wins").format(name=voice.name(prospect.sides[0].who)) if opposed else _("success")
    yield success, (Span(percent(odds.success), "bold"),), (_ratio(odds.success),)
    for grade, chance in odds.grades.items():
        if chance:
            yield voice.label(grade), percent(chance), (_ratio(chance),)
    for use, chance in odds.with_points.items():
        gain = chance - odds.success
        change = Span(f"+{points(gain)}", "good") if gain > 0 else Span(_("no help"), "dim")
        yield colon(_("with a point"), voice.label(use)), percent(chance), (change,)


def prospect_lines(voice: Voice, prospects: Sequence[Prospect]) -> Iterator[Line]:
    for prospect in prospects:
        first, *others = (_side(voice, terms) for terms in prospect.sides)
        versus = (part for other in others for part in (f" {_('vs')} ", *other))
        yield from wrap("", (*first, *versus), voice.width)
        yield from table(list(_rows(voice, prospect)), voice.width, "  ")


def _shares(chances: Mapping[str, Fraction]) -> dict[str, float]:
    return {name: float(chance) for name, chance in chances.items()}


def prospects_json(voice: Voice, prospects: Sequence[Prospect]) -> Json:
    """The first character's keys, and with several, all of them under `characters`."""
    each = [
        {
            "who": voice.name(sides[0].who),
            "success": float(odds.success),
            "exact": _exact(odds.success),
            "grades": _shares(odds.grades),
            "with_points": _shares(odds.with_points),
            "against": sides[0].against,
            "modifiers": [{"source": one.source, "value": one.value} for one in sides[0].modifiers],
            **({"dice": [{"source": s, "roll": roll} for s, roll in sides[0].dice]} if sides[0].dice else {}),
        }
        for sides, odds in prospects
    ]
    return {**each[0], **({"characters": each} if len(each) > 1 else {})}


def results_lines(results: Results, wanted: int | None, width: int) -> Iterator[Line]:
    low, high = results.ways[0][0], results.ways[-1][0]
    extent = (
        _("{low} or more").format(low=low) if results.explosions and low > 0 else between(str(low), str(high))
    )
    summary = _("{extent}, {mean} on average").format(extent=extent, mean=decimal(float(results.mean)))
    yield from wrap("", (Span(results.roll, "bold"), Span(f" ({summary})", "dim")), width)
    if wanted is not None:
        chance = results.at_least(wanted)
        row = (_("{low} or more").format(low=wanted), (Span(percent(chance), "bold"),), (_ratio(chance),))
        yield from table([row], width, "  ")
    else:
        if high - low >= _MOST_BARS:
            low, high = results.reached_by(_TAIL), results.reached_by(1 - _TAIL)
        scale = Scale.of_numbers(low, high, _MOST_BARS)
        yield from bar_lines(scale.bins(results.ways, results.all_ways), width, "  ")
    if results.explosions:
        note = _("Each die is followed through {count} explosions, and no further.")
        yield from wrap("", (Span(note.format(count=results.explosions), "dim"),), width)


def results_json(results: Results, wanted: int | None) -> Json:
    chance = None if wanted is None else results.at_least(wanted)
    return {
        "roll": results.roll,
        "against": wanted,
        "success": None if chance is None else float(chance),
        "exact": None if chance is None else _exact(chance),
        "mean": float(results.mean),
        "results": {str(result): ways / results.all_ways for result, ways in results.ways},
    }
