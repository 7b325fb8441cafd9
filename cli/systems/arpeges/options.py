"""The options that the shared commands gain, and that the game's own commands use too."""

from typing import Any

import click

from campaign.language.i18n import N_
from cli.commands.actions import SPEND
from cli.parser.verbs import COUNT, DURATION, NUMBER, POINTS, flag, option, words


def _gather(ctx: click.Context, parameter: click.Parameter, value: Any) -> None:
    """The option named `aids__die` fills the field `die` of the command's `aids`."""
    if value is not None and value is not False and value != () and not ctx.resilient_parsing:
        from msgspec.structs import replace

        from campaign.systems.arpeges.actions.aids import Aids
        from campaign.systems.arpeges.fighting.intents import Manner

        whole, field = str(parameter.name).split("__")
        so_far = ctx.params.get(whole) or {"aids": Aids, "manner": Manner}[whole]()
        ctx.params[whole] = replace(so_far, **{field: value})


def _part(*names: str, help: str, **settings: Any) -> click.Option:
    return option(*names, help=help, expose_value=False, callback=_gather, **settings)


def _length(ctx: click.Context, parameter: click.Parameter, text: str | None) -> int | None:
    if text is None or ctx.resilient_parsing:
        return None
    from campaign.systems.arpeges.numbers.units import read_length

    return read_length(text)


_METHODS = N_("±d10°, ±d10, ±d10°[1], ±d5°, d5°, chifoumi or diceless. Default: `rule die`.")
AIDS = (
    _part("--die", "aids__die", metavar="METHOD", help=_METHODS),
    _part(
        "--tool", "aids__tools", multiple=True, metavar="NAME", help=N_("Use a tool that is on the sheet.")
    ),
    _part(
        "--actions", "aids__actions", type=COUNT, help=N_("So many actions at once: -3 for each extra one.")
    ),
    _part(
        "--acting", "aids__acting", type=NUMBER, help=N_("What the idea and its acting are worth, -5 to +5.")
    ),
    _part("--natural", "aids__natural", is_flag=True, help=N_("Count it as a natural 10, good or bad.")),
    _part(
        "--points", "aids__points", type=COUNT, help=N_("Spend so many of the session's points, at +1 each.")
    ),
    _part("--triggered", "aids__triggered", is_flag=True, help=N_("The mental wounds' penalty applies.")),
)
VS = option("--vs", metavar="N", help=N_("The difficulty. As in the book, -3 is twice as hard."))
_QUALITY = flag("--quality", help=N_("Also give the quality of the work."))
WITH = option("--with", "weapon", metavar="WEAPON", help=N_("Default: the first weapon that suits."))
AMMO = option("--ammo", "ammunition", metavar="NAME", help=N_("A projectile that is on the sheet."))
SIZE = option(
    "--size", callback=_length, metavar="LENGTH", help=N_("The target's size. Default: its sheet's.")
)
DODGE = option("--dodge", type=NUMBER, help=N_("The target dodges, at the difficulty that it chose."))
_CLASS = option("--class", "damage_class", metavar="CLASS", help=N_("épée, sabre, masse… or S/E/L/G/C/F."))
_FAR = N_("How far: 20, 1km, or a Value such as +13.")
DISTANCE = option("--distance", required=True, callback=_length, metavar="LENGTH", help=_FAR)
_PAIN = option("--douleur", "--pain", "pain", type=POINTS, help=N_("Points of pain."))
_MORTALITY = option("--mortalite", "--mortality", "mortality", type=POINTS, help=N_("Points of Mortality."))
BLOW = (
    _part("--as", "manner__kind", metavar="KIND", help=N_("forcée, retenue, feintée, rapide or défensive.")),
    _part(
        "--adverb",
        "manner__adverb",
        metavar="WORD",
        help=N_("pas, peu, assez, très, totale, or N. Default: 3."),
    ),
    _part("--ff", "manner__finesse", type=NUMBER, help=N_("The Finesse factor, 5 at most.")),
    _part("--fd", "manner__damage", type=NUMBER, help=N_("The damage factor. Below 0, the blow is pulled.")),
    _part("--fr", "manner__speed", type=NUMBER, help=N_("The speed factor.")),
    _part("--melee", "manner__in_melee", is_flag=True, help=N_("In the chaos of a mêlée.")),
    _part("--reckless", "manner__reckless", is_flag=True, help=N_("Give no thought to defence: FP is -5.")),
    option("--defence", "--defense", metavar="KIND", help=N_("The target's: full, surprised or unseen.")),
    option("--distance", callback=_length, metavar="LENGTH", help=N_("Shoot from so far: 20, 1km, or +13.")),
    *(AMMO, SIZE, DODGE, *AIDS),
)

OPTIONS = {
    "check": (
        VS,
        _QUALITY,
        flag("--together", help=N_("One roll, on the Value of the whole group.")),
        *AIDS,
    ),
    "task": (
        VS,
        option("--size", type=COUNT, help=N_("The task points that it takes. Default: 4.")),
        option("--done", type=COUNT, help=N_("The task points that are already there.")),
        option("--every", type=DURATION, help=N_("The game time between two rolls. Default: none.")),
        option("--rolls", type=COUNT, help=N_("Stop after so many rolls. Default: `rule task_rolls`.")),
        *(_QUALITY, *AIDS),
    ),
    "contest": (
        flag("--one-roll", help=N_("One roll, on the difference of the two levels.")),
        option(
            "--parry", type=NUMBER, help=N_("A confrontation at this difficulty: the second side parries.")
        ),
        *AIDS,
    ),
    "fight start": (option("--surprised", metavar="WHO", help=N_("Their FP is -5 in the first round.")),),
    "attack": (WITH, *BLOW),
    "hurt": (
        words("amount", "[HARM|LEVEL]", required=False),
        *(_CLASS, _PAIN, _MORTALITY, DODGE, SPEND),
        flag("--mental", help=N_("A blow to the mind, which It + Rs soaks.")),
    ),
    "heal": (words("amount", "[WOUND|PAIN]", required=False), _PAIN, _MORTALITY),
    "treat": AIDS,
    "expose": (
        _CLASS,
        DODGE,
        flag("--squared", help=N_("The blast weakens with the square of the distance.")),
    ),
}
