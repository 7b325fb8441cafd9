"""Creation, skills, races and Motivation."""

from collections.abc import Sequence
from typing import Any

import click

from campaign.commands.sheets import assignments
from campaign.engine.command import Command
from campaign.language.i18n import N_
from cli.app import App
from cli.commands.actions import BONUS, SPEND
from cli.flows.recording import plainly, recording
from cli.parser.verbs import NUMBER, argument, flag, option, words
from cli.systems.arpeges.options import AIDS, VS

_FIELD = N_("The field: 13 simple, 17 restreint, 20 technique, 23 général, 30 large…")


def _listed(ctx: click.Context, parameter: click.Parameter, text: str | None) -> tuple[str, ...]:
    return tuple((text or "").replace(",", " ").split())


tempt = plainly(
    "tempt",
    "Tempt",
    ("tempt david survie altruisme --vs -3 --spend altruisme",),
    *(argument("who"), argument("tempting"), argument("resisting"), VS, BONUS, SPEND, *AIDS),
)
recover = plainly(
    "recover",
    "Recover",
    ("recover party", "recover david --loss fougue"),
    argument("who"),
    option("--gain", metavar="MOTIVATION", help=N_("Roll to gain a point of this one.")),
    option("--loss", metavar="MOTIVATION", help=N_("Roll not to lose a point of this one.")),
    flag("--no-roll", help=N_("Make neither roll.")),
)
learn = plainly(
    "learn",
    "Learn",
    ("learn david Berger --as métier --field général", "learn david Tonte --of berger --field 17"),
    *(argument("who"), argument("skill"), option("--field", metavar="FIELD", help=_FIELD)),
    option("--as", "start", metavar="KIND", help=N_("A starting skill: métier, hobby or talent.")),
    option(
        "--of", "speciality_of", metavar="SKILL", help=N_("A starting speciality of this trade or hobby.")
    ),
    option("--familiarity", type=NUMBER, help=N_("The level is this, less the field.")),
    option(
        "--access", metavar="WORD", help=N_("commune, répandue, usuelle, marginale, spécialisée, élitique.")
    ),
)
_DERIVED = (
    *(argument("who"), argument("skill"), argument("new")),
    option("--field", required=True, metavar="FIELD", help=_FIELD),
)
specialise = plainly(
    "specialise",
    "Specialise",
    ('specialise david épée "Épée longue" --field 20',),
    *_DERIVED,
)
generalise = plainly(
    "generalise",
    "Generalise",
    ('generalise david "Arc court" Arcs --field 23',),
    *_DERIVED,
)
reference = plainly(
    "reference",
    "Reference",
    ("reference goliath",),
    argument("who"),
)


@recording(
    "create",
    (
        "create Martin --archetypes ii,i,iii,iii,ii,iii --qualities i,iii,ii,iv",
        "create Lou --no-dice fougue=3 desir=1",
    ),
    *(argument("name"), words("values", "[KEY=VALUE]…", required=False)),
    option(
        "--archetypes",
        callback=_listed,
        metavar="ANSWERS",
        help=N_(
            "i to iv: Guerrier/Mage, Guerrier/Barde, Barde/Mage, Acrobate/Guerrier, Mage/Acrobate, Barde/Acrobate."
        ),
    ),
    option(
        "--qualities",
        callback=_listed,
        metavar="ANSWERS",
        help=N_("i to iv: Fort/Agile, Intuitif/Réfléchi, Puissant/Résistant, Habile/Méticuleux."),
    ),
    option(
        "--order",
        callback=_listed,
        metavar="PAIRS",
        help=N_("Best first: physique, mental, capacité, contrôle."),
    ),
    flag("--no-dice", "without_dice", help=N_("Take +3, +0, -1 and -2 for the four pairs.")),
    flag("--npc", help=N_("A non-player character: outside the party, and hidden from the players.")),
)
def create(app: App, values: Sequence[str], **fields: Any) -> Command:
    return app.command("Create", values=assignments(values), **fields)
