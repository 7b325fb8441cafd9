"""The registry of what games add to the command line."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple

import click

from campaign.language.i18n import N_
from campaign.systems import IN_PYTHON
from cli.parser.listed import Listed
from cli.render.output import Line

if TYPE_CHECKING:
    from campaign.queries.view import View


class Additions(NamedTuple):
    """What a game brings to the shared commands, by their path."""

    options: Mapping[str, Sequence[click.Parameter]] = {}
    examples: Mapping[str, Sequence[str]] = {}
    status_lines: Callable[["View"], Iterable[Line]] = lambda view: ()
    for_seats: Mapping[str, Sequence[str]] = {}
    """The options that a player may set. None may spend another's points, or move the clock."""
    never_spent: Sequence[str] = ()
    """The pools that a seat is not offered, such as a level."""
    in_fights: Sequence[str] = ()
    """Its own commands that have a button in the banner of a fight, on the GM's page."""
    typical_skills: bool = True
    """The skill levels in its examples are on the game's scale, so a form may suggest them."""


WRITTEN = "written"
"""Stands for every game that is a file."""

_ADDITIONS = {
    "flags": "cli.systems.flags:ADDITIONS",
    "arpeges": "cli.systems.arpeges:ADDITIONS",
    "potter": "cli.systems.potter:ADDITIONS",
    "cof": "cli.systems.cof:ADDITIONS",
    "dagger": "cli.systems.dagger:ADDITIONS",
    WRITTEN: "cli.systems.written:ADDITIONS",
}

OWN_COMMANDS: dict[str, tuple[Listed, ...]] = {
    "arpeges": (
        Listed("tempt", "tenter", "cli.systems.arpeges.characters:tempt", N_("Roll against a temptation.")),
        Listed(
            "recover",
            "récupérer",
            "cli.systems.arpeges.characters:recover",
            N_("Give back all Motivation, with the roll that may win or lose a point."),
        ),
        Listed(
            "learn",
            "apprendre",
            "cli.systems.arpeges.characters:learn",
            N_("Add a skill, at its default or starting level."),
        ),
        Listed(
            "specialise",
            "spécialiser",
            "cli.systems.arpeges.characters:specialise",
            N_("Draw a narrower skill from one that is known."),
        ),
        Listed(
            "generalise",
            "généraliser",
            "cli.systems.arpeges.characters:generalise",
            N_("Draw a wider skill from one that is known."),
        ),
        Listed(
            "reference",
            "référence",
            "cli.systems.arpeges.characters:reference",
            N_("Measure every race from this character's."),
        ),
        Listed(
            "create",
            "créer",
            "cli.systems.arpeges.characters:create",
            N_("Create a character, by dice or by questionnaire."),
        ),
        Listed(
            "declare",
            "déclarer",
            "cli.systems.arpeges.fights:declare",
            N_("Declare an attack or a defence for this round."),
        ),
        Listed(
            "lob", "lober", "cli.systems.arpeges.fights:lob", N_("Lob a projectile, and see where it falls.")
        ),
        Listed(
            "burst", "rafale", "cli.systems.arpeges.fights:burst", N_("Sweep targets with a burst of fire.")
        ),
        Listed(
            "roll",
            "lancer",
            "cli.systems.arpeges.figures:roll",
            N_("Roll any dice, or one of the book's rolls."),
        ),
        Listed(
            "crowd",
            "foule",
            "cli.systems.arpeges.figures:crowd",
            N_("Make one roll for a whole group, and count who succeeds."),
        ),
        Listed(
            "value",
            "valeur",
            "cli.systems.arpeges.figures:value",
            N_("Convert between Values, Measures and units."),
        ),
        Listed(
            "combine",
            "combiner",
            "cli.systems.arpeges.figures:combine",
            N_("Give the Value of a group, from its members'."),
        ),
    ),
    "potter": (
        Listed(
            "stance",
            "posture",
            "cli.systems.potter:stance",
            N_("Take a stance: offensive, normal or defensive."),
        ),
    ),
    "cof": (
        Listed(
            "short-rest",
            "repos-court",
            "cli.systems.cof:short_rest",
            N_("Spend recovery points, five minutes each."),
        ),
        Listed(
            "conflict",
            "conflit",
            "cli.systems.cof:conflict",
            N_("Settle which of two contradicting capacities applies."),
        ),
        Listed(
            "learn", "apprendre", "cli.systems.cof:learn", N_("Buy a path's next rank with capacity points.")
        ),
    ),
    "dagger": (
        Listed(
            "short-rest",
            "repos-court",
            "cli.systems.dagger:short_rest",
            N_("Rest for an hour, and spend hit dice."),
        ),
        Listed(
            "spotlight",
            "projecteur",
            "cli.systems.dagger:spotlight",
            N_("Hand the Projecteur to the party or to the GM."),
        ),
    ),
    WRITTEN: (
        Listed(
            "game", "jeu", "cli.systems.written:game", N_("Print the game's file, or record a later version.")
        ),
        Listed("short-rest", "repos-court", "cli.systems.written:short_rest", N_("Take a short rest.")),
        Listed(
            "improve",
            "améliorer",
            "cli.systems.written:improve",
            N_("Buy a step in a skill or an attribute."),
        ),
    ),
}
"""One of these takes the place of a shared command of the same name."""


def family_of(system: str | None) -> str:
    """Its key in these tables; empty where there is no campaign."""
    return "" if system is None else system if system in IN_PYTHON else WRITTEN


def additions_of(system: str | None) -> Additions:
    home = _ADDITIONS.get(family_of(system))
    additions: Additions = resolve_name(home) if home else Additions()
    return additions
