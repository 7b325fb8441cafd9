"""Free dice, group rolls, Values and Measures."""

from collections.abc import Sequence
from typing import Any

from campaign.engine.command import Command
from campaign.language.i18n import N_, _
from campaign.language.words import as_number
from campaign.systems.arpeges.numbers import reckoning
from campaign.systems.arpeges.numbers.measures import measure_of, spell_measure
from campaign.systems.arpeges.numbers.reckoning import convert
from campaign.systems.arpeges.numbers.units import Quantity
from cli.app import App
from cli.commands.actions import TRAITS
from cli.commands.roll import roll as shared_roll
from cli.flows.recording import recording
from cli.parser.verbs import NUMBER, argument, command, flag, option, words
from cli.systems.arpeges.options import VS


@recording(
    "roll",
    ("roll ±d10°", "roll d10o1 --who david", "roll chifoumi", "roll 3d6+2"),
    words("expression", "EXPRESSION"),
    option("--who", metavar="WHO", help=N_("Who rolls.")),
    details=shared_roll.details,
)
def roll(app: App, expression: Sequence[str], who: str | None) -> Command:
    return app.command("Roll", expression=" ".join(expression), who=who)


@recording(
    "crowd",
    ("crowd 25 --level 3 --vs -5", "crowd Garde* ag pu --vs -5", "crowd 300 --by-margin"),
    *(argument("group", metavar="NUMBER|WHO"), TRAITS, VS),
    option("--level", type=NUMBER, help=N_("Their level, or what adds to it.")),
    option("--die", metavar="METHOD", help=N_("Default: a closed ±d10.")),
    flag("--by-margin", help=N_("Use table 10.2, and count them margin by margin.")),
)
def crowd(app: App, group: str, **fields: Any) -> Command:
    size = as_number(group)
    return app.command("Crowd", who=group if size is None else None, size=size, **fields)


def _spell(quantity: Quantity) -> str:
    measure = f"{spell_measure(measure_of(quantity.value))} {quantity.unit.symbol}".rstrip()
    return _("Value {value:+}, Measure {measure}").format(value=quantity.value, measure=measure)


@command(
    "value",
    ("value 250", "value +24", "value 3h --to s", "value 750kg 2500kg", "value 200mph 30s --to km"),
    words("quantities", "QUANTITY [QUANTITY]"),
    option("--to", "unit", metavar="UNIT", help=N_("The unit of the answer.")),
    details=N_(
        "A number with a sign is a Value. Two of a kind are compared; two of distance, time and speed give the third."
    ),
)
def value(app: App, quantities: Sequence[str], unit: str | None) -> None:
    given, result, is_ratio = convert(quantities, unit)
    measure = spell_measure(measure_of(result.value))
    gap = _("A gap of {value:+}: one is {measure} times the other").format(
        value=result.value, measure=measure
    )
    app.say(
        lambda: {"value": result.value, "measure": float(measure), "unit": result.unit.symbol},
        lambda: (
            [_spell(result)]
            if given == [result]
            else [*map(_spell, given), f"→ {gap if is_ratio else _spell(result)}"]
        ),
    )


@command(
    "combine",
    ("combine -10 -5 -5 +3 +4 +5", "combine 10x+3 -2"),
    words("values", "[COUNTx]VALUE…"),
)
def combine(app: App, values: Sequence[str]) -> None:
    combined, summed = reckoning.combine(values)
    text = _("Value {combined:+} by the procedure, {summed:+} by adding Measures")
    app.say(
        lambda: {"value": combined, "summed": summed}, lambda: [text.format(combined=combined, summed=summed)]
    )
