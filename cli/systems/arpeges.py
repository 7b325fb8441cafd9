"""What Les Arpèges adds to the command line."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

import click

from campaign.i18n import N_, _
from cli.app import App
from cli.commands.actions import BONUS, SPEND, TRAITS
from cli.parsing import COUNT, DURATION, NUMBER, argument, command, flag, option, optional, words
from cli.recording import plainly, recording

if TYPE_CHECKING:
    from campaign.commands.base import Command
    from campaign.reading import View
    from campaign.systems.arpeges.units import Quantity


def _gather(ctx: click.Context, parameter: click.Parameter, value: Any) -> None:
    """The option named `aids__die` fills the field `die` of the command's `aids`."""
    if value is not None and value is not False and value != () and not ctx.resilient_parsing:
        from msgspec.structs import replace

        from campaign.systems.arpeges.intents import Manner
        from campaign.systems.arpeges.rolls import Aids

        whole, field = str(parameter.name).split("__")
        so_far = ctx.params.get(whole) or {"aids": Aids, "manner": Manner}[whole]()
        ctx.params[whole] = replace(so_far, **{field: value})


def _part(*names: str, help: str, **settings: Any) -> click.Option:
    return option(*names, help=help, expose_value=False, callback=_gather, **settings)


def _length(ctx: click.Context, parameter: click.Parameter, text: str | None) -> int | None:
    if text is None or ctx.resilient_parsing:
        return None
    from campaign.systems.arpeges.units import read_length

    return read_length(text)


def _listed(ctx: click.Context, parameter: click.Parameter, text: str | None) -> tuple[str, ...]:
    return tuple((text or "").replace(",", " ").split())


_METHODS = N_("±d10°, ±d10, ±d10°[1], ±d5°, d5°, chifoumi or diceless. Default: `rule die`.")
_AIDS = (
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
_VS = option("--vs", metavar="N", help=N_("The difficulty. As in the book, -3 is twice as hard."))
_QUALITY = flag("--quality", help=N_("Also give the quality of the work."))
_WITH = option("--with", "weapon", metavar="WEAPON", help=N_("Default: the first weapon that suits."))
_AMMO = option("--ammo", "ammunition", metavar="NAME", help=N_("A projectile that is on the sheet."))
_SIZE = option(
    "--size", callback=_length, metavar="LENGTH", help=N_("The target's size. Default: its sheet's.")
)
_DODGE = option("--dodge", type=NUMBER, help=N_("The target dodges, at the difficulty that it chose."))
_CLASS = option("--class", "damage_class", metavar="CLASS", help=N_("épée, sabre, masse… or S/E/L/G/C/F."))
_FAR = N_("How far: 20, 1km, or a Value such as +13.")
_DISTANCE = option("--distance", required=True, callback=_length, metavar="LENGTH", help=_FAR)
_PAIN = option("--douleur", "--pain", "pain", type=COUNT, help=N_("Points of pain."))
_MORTALITY = option("--mortalite", "--mortality", "mortality", type=COUNT, help=N_("Points of Mortality."))
_FIELD = N_("The field: 13 simple, 17 restreint, 20 technique, 23 général, 30 large…")
_BLOW = (
    _part("--as", "manner__kind", metavar="KIND", help=N_("forcée, retenue, feintée, rapide or défensive.")),
    _part(
        "--adverb",
        "manner__adverb",
        metavar="WORD",
        help=N_("pas, peu, assez, très, totale, or N. Default: 3."),
    ),
    _part("--ff", "manner__finesse", type=NUMBER, help=N_("The Finesse factor, 5 at most.")),
    _part("--fd", "manner__damage", type=NUMBER, help=N_("The damage factor.")),
    _part("--fr", "manner__speed", type=NUMBER, help=N_("The speed factor.")),
    _part("--melee", "manner__in_melee", is_flag=True, help=N_("In the chaos of a mêlée.")),
    _part("--reckless", "manner__reckless", is_flag=True, help=N_("Give no thought to defence: FP is -5.")),
    option("--defence", "--defense", metavar="KIND", help=N_("The target's: full, surprised or unseen.")),
    option("--distance", callback=_length, metavar="LENGTH", help=N_("Shoot from so far: 20, 1km, or +13.")),
    *(_AMMO, _SIZE, _DODGE, *_AIDS),
)

OPTIONS = {
    "check": (
        _VS,
        _QUALITY,
        flag("--together", help=N_("One roll, on the Value of the whole group.")),
        *_AIDS,
    ),
    "task": (
        _VS,
        option("--size", type=COUNT, help=N_("The task points that it takes. Default: 4.")),
        option("--done", type=COUNT, help=N_("The task points that are already there.")),
        option("--every", type=DURATION, help=N_("The game time between two rolls. Default: none.")),
        option("--rolls", type=COUNT, help=N_("Stop after so many rolls. Default: `rule task_rolls`.")),
        *(_QUALITY, *_AIDS),
    ),
    "contest": (
        flag("--one-roll", help=N_("One roll, on the difference of the two levels.")),
        option(
            "--parry", type=NUMBER, help=N_("A confrontation at this difficulty: the second side parries.")
        ),
        *_AIDS,
    ),
    "fight start": (option("--surprised", metavar="WHO", help=N_("Their FP is -5 in the first round.")),),
    "attack": (_WITH, *_BLOW),
    "hurt": (
        words("amount", "[HARM|LEVEL]", required=False),
        *(_CLASS, _PAIN, _MORTALITY, _DODGE, SPEND),
        flag("--mental", help=N_("A blow to the mind, which It + Rs soaks.")),
    ),
    "heal": (words("amount", "[WOUND|PAIN]", required=False), _PAIN, _MORTALITY),
    "treat": _AIDS,
    "expose": (
        _CLASS,
        _DODGE,
        flag("--squared", help=N_("The blast weakens with the square of the distance.")),
    ),
}

EXAMPLES = {
    "add": ("add David ag=2 mn=1 skill:Dague=1 cost:Dague=17 weapon:Dague=ag+mn,3/0/2/3,class:sabre",),
    "set": (
        "set david armour=2 race:cp=7",
        "set david carer=abigaïl care=-1",
        "set david access:Dague=usuelle",
    ),
    "check": ("check david ag mn dague --vs -3 --dice 10,4,3", "check party force --together --spend fougue"),
    "contest": ("contest david force vs goliath", "contest david charisme vs goliath it pr --parry -3"),
    "task": ("task david,abigaïl ig mn --vs -2 --size 8 --every 1h --quality",),
    "attack": (
        "attack david goliath --as forcée --adverb très",
        "attack david goliath --with fronde --distance 20",
    ),
    "hurt": ("hurt david grave", "hurt david 8 --class masse", "hurt david --douleur 8 --mortalite 5"),
    "heal": ("heal david legere", "heal david --douleur 3"),
    "treat": ("treat abigaïl david", "treat abigaïl david médecine --bonus -1"),
    "expose": ("expose party explosion 15 5m --dodge 3", "expose david effort"),
    "spend": ("spend david survie --on last --to bad-luck --dice 2", "spend david points 3 --to dague"),
    "award": ("award david px:Dague 5", "award david fougue 1"),
    "study": ("study david dague --teacher goliath --for 4w --fee 1", "study david cp --for 1y"),
}


@recording(
    "declare",
    N_("Declare an attack or a defence for this round."),
    ("declare goliath david --as forcée --adverb totale", "declare david --as défensive"),
    *(argument("who"), optional("target"), _WITH, BONUS, SPEND, *_BLOW),
    details=N_(
        "`fight next` plays out all that was declared, in order of speed. `attack` plays one exchange."
    ),
)
def declare(app: App, target: str | None, **fields: Any) -> "Command":
    return app.command("Declare", target=target or "", **fields)


lob = plainly(
    "lob",
    "Lob",
    N_("Lob a projectile, and see where it falls."),
    ("lob david --distance 30", "lob david goliath --with grenade --distance 15"),
    *(argument("who"), optional("target"), _DISTANCE, _WITH, _AMMO, _DODGE, BONUS, SPEND, *_AIDS),
)
burst = plainly(
    "burst",
    "Burst",
    N_("Sweep targets with a burst of fire."),
    ("burst david Garde* --distance 10 --angle 60 --fd 3",),
    *(argument("who"), argument("target"), _DISTANCE, _WITH, _AMMO, _SIZE, _DODGE),
    option("--angle", "degrees", type=COUNT, help=N_("The sweep, in degrees. Default: 15.")),
    option("--fd", "factor", type=NUMBER, help=N_("The damage factor.")),
)
tempt = plainly(
    "tempt",
    "Tempt",
    N_("Roll against a temptation."),
    ("tempt david survie altruisme --vs -3 --spend altruisme",),
    *(argument("who"), argument("tempting"), argument("resisting"), _VS, BONUS, SPEND, *_AIDS),
)
recover = plainly(
    "recover",
    "Recover",
    N_("Give back all Motivation, with the roll that may win or lose a point."),
    ("recover party", "recover david --loss fougue"),
    argument("who"),
    option("--gain", metavar="MOTIVATION", help=N_("Roll to gain a point of this one.")),
    option("--loss", metavar="MOTIVATION", help=N_("Roll not to lose a point of this one.")),
    flag("--no-roll", help=N_("Make neither roll.")),
)
learn = plainly(
    "learn",
    "Learn",
    N_("Add a skill, at its default or starting level."),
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
    N_("Draw a narrower skill from one that is known."),
    ('specialise david épée "Épée longue" --field 20',),
    *_DERIVED,
)
generalise = plainly(
    "generalise",
    "Generalise",
    N_("Draw a wider skill from one that is known."),
    ('generalise david "Arc court" Arcs --field 23',),
    *_DERIVED,
)
reference = plainly(
    "reference",
    "Reference",
    N_("Measure every race from this character's."),
    ("reference goliath",),
    argument("who"),
)


@recording(
    "create",
    N_("Create a character, by dice or by questionnaire."),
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
def create(app: App, values: Sequence[str], **fields: Any) -> "Command":
    from campaign.commands.sheets import assignments

    return app.command("Create", values=assignments(values), **fields)


@recording(
    "crowd",
    N_("Make one roll for a whole group, and count who succeeds."),
    ("crowd 25 --level 3 --vs -5", "crowd Garde* ag pu --vs -5", "crowd 300 --by-margin"),
    *(argument("group", metavar="NUMBER|WHO"), TRAITS, _VS),
    option("--level", type=NUMBER, help=N_("Their level, or what adds to it.")),
    option("--die", metavar="METHOD", help=N_("Default: a closed ±d10.")),
    flag("--by-margin", help=N_("Use table 10.2, and count them margin by margin.")),
)
def crowd(app: App, group: str, **fields: Any) -> "Command":
    from campaign.words import as_number

    size = as_number(group)
    return app.command("Crowd", who=group if size is None else None, size=size, **fields)


def _spell(quantity: "Quantity") -> str:
    from campaign.systems.arpeges.measures import measure_of, spell_measure

    measure = f"{spell_measure(measure_of(quantity.value))} {quantity.unit.symbol}".rstrip()
    return _("Value {value:+}, Measure {measure}").format(value=quantity.value, measure=measure)


@command(
    "value",
    N_("Convert between Values, Measures and units."),
    ("value 250", "value +24", "value 3h --to s", "value 750kg 2500kg", "value 200mph 30s --to km"),
    words("quantities", "QUANTITY [QUANTITY]"),
    option("--to", "unit", metavar="UNIT", help=N_("The unit of the answer.")),
    details=N_(
        "A number with a sign is a Value. Two of a kind are compared; two of distance, time and speed give the third."
    ),
)
def value(app: App, quantities: Sequence[str], unit: str | None) -> None:
    from campaign.systems.arpeges.measures import measure_of, spell_measure
    from campaign.systems.arpeges.reckoning import convert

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
    N_("Give the Value of a group, from its members'."),
    ("combine -10 -5 -5 +3 +4 +5", "combine 10x+3 -2"),
    words("values", "[COUNTx]VALUE…"),
)
def combine(app: App, values: Sequence[str]) -> None:
    from campaign.systems.arpeges import reckoning

    combined, summed = reckoning.combine(values)
    text = _("Value {combined:+} by the procedure, {summed:+} by adding Measures")
    app.say(
        lambda: {"value": combined, "summed": summed}, lambda: [text.format(combined=combined, summed=summed)]
    )


def status_lines(view: "View") -> Iterator[str]:
    from campaign.systems.arpeges.roster import rows

    for row in rows(view.system, view.state):
        totals = _("{name}, {weapon}: APRD {attack:+}/{parry:+}/{speed:+}/{damage:+}, soaking {soaking:+}")
        aim = f" → {', '.join(map(view.name, row.waiting))}" if row.waiting else ""
        yield totals.format(name=row.hero.name, **row._asdict()) + aim
