"""What Dagger Hack adds to the command line."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from campaign.language.i18n import N_
from cli.flows.recording import plainly
from cli.parser.games import Additions
from cli.parser.verbs import COUNT, DURATION, SUM, argument, flag, option

if TYPE_CHECKING:
    from campaign.queries.view import View
    from cli.render.output import Line

_EDGES = (flag("--adv", help=N_("With advantage.")), flag("--dis", help=N_("With disadvantage.")))
_TOOL = option(
    "--tool", metavar="NAME", help=N_("With this tool. Together with a skill, it gives advantage.")
)
_TYPE = option("--type", "damage_type", metavar="TYPE", help=N_("The type of damage: fire, slashing…"))

OPTIONS = {
    "check": (
        *_EDGES,
        _TOOL,
        flag("--save", help=N_("A saving throw.")),
        flag("--fail", help=N_("Fail a saving throw on purpose, with no roll.")),
    ),
    "task": (
        *_EDGES,
        _TOOL,
        option("--successes", type=COUNT, help=N_("How many it takes. Default: `rule task_successes`.")),
        option("--tries", type=COUNT, help=N_("Give up after so many. Default: `rule task_tries`.")),
        option("--every", type=DURATION, help=N_("The time that one try takes. Default: a round.")),
    ),
    "contest": (
        *_EDGES,
        flag("--other-adv", help=N_("The second side has advantage.")),
        flag("--other-dis", help=N_("The second side has disadvantage.")),
    ),
    "attack": (
        *_EDGES,
        flag("--ranged", help=N_("At range, whatever the weapon.")),
        flag("--melee", help=N_("In melee, whatever the weapon.")),
        option("--ability", metavar="ABILITY", help=N_("The ability that attacks, as for a spell.")),
        option("--damage", metavar="DICE", help=N_("The whole damage, in place of the weapon's.")),
        option("--extra", metavar="DICE", help=N_("More damage on a hit.")),
        _TYPE,
    ),
    "hurt": (
        _TYPE,
        flag("--critical", help=N_("Roll the dice twice. At 0 PV it is two failures.")),
        flag("--resistant", help=N_("Halve it.")),
        flag("--vulnerable", help=N_("Double it.")),
    ),
    "heal": (flag("--temp", "temporary", help=N_("Temporary PV, which do not stack.")),),
    "treat": _EDGES,
    "effect": (option("--grappler", metavar="WHO", help=N_("Who holds someone who is grappled.")),),
    "award": (
        option(
            "--offer",
            "friend",
            metavar="WHO",
            help=N_("Who gets a second Inspiration. Default: it is converted."),
        ),
    ),
    "project": (
        option(
            "--price", type=SUM, help=N_("Craft an item of this price, which sets the time and materials.")
        ),
    ),
}

EXAMPLES = {
    "add": (
        "add Kael FOR=16 CON=14 niveau=3 dv=d10 ca=16 athlétisme=1 save:con=1 weapon:Épée=1d8",
        "add Gobelin --npc --count 4 pv=7 ca=15 attack=4 weapon:Lame=1d6+2",
        "add --from fvtt-Actor-kael.json",
    ),
    "check": (
        "check nyx discrétion --vs modérée --adv --dice 3,18",
        "check party DEX --save --vs 13",
        "check kael FOR intimidation --spend inspiration",
    ),
    "task": ("task nyx investigation --vs 15 --successes 3 --every 10m",),
    "contest": ("contest nyx discrétion vs g1 perception",),
    "attack": (
        "attack kael g1,g2",
        "attack nyx g1 --adv --extra 2d6",
        "attack nyx g1 --ranged --ability INT --damage 1d10",
    ),
    "hurt": ("hurt kael 7", "hurt Gobelin* 8d6 --type fire --once --save DEX --vs 15"),
    "heal": ("heal kael 2d4+2", "heal kael 7 --temp"),
    "treat": ("treat nyx kael",),
    "expose": (
        "expose kael fall 9m",
        "expose kael fire --for 3r",
        "expose kael suffocation",
        "expose party cold --for 6h",
    ),
    "effect": (
        "effect kael poisoned --for 1h",
        "effect kael grappled --grappler g1",
        "effect kael exhaustion",
    ),
    "spend": ("spend table friction 2 --to embuscade", N_('spend kael impulsion 3 --to "a daring leap"')),
    "award": ("award party xp 900 --split", "award kael inspiration --offer nyx", "award party niveau"),
    "study": (
        "study kael survie --teacher nyx",
        "study kael language:Nain --teacher sage --for 100d --fee 1",
    ),
    "project": ("project kael Cuirasse --price 400", N_('project nyx "a map of the pass" --for 5d')),
}

short_rest = plainly(
    "short-rest",
    "ShortRest",
    ("short-rest party --hit-dice 1", "short-rest kael --hit-dice 2 --dice 4,7"),
    argument("who"),
    option("--hit-dice", type=COUNT, help=N_("How many each spends. Default: none.")),
)
spotlight = plainly(
    "spotlight",
    "Spotlight",
    ("spotlight party", "spotlight gm"),
    argument("side", metavar="party|gm"),
)


def status_lines(view: "View") -> "Iterator[Line]":
    """Friction is on the table's line, just above."""
    from campaign.systems.dagger.duality import SPOTLIGHT, spotlight_of
    from campaign.systems.dagger.sheet import IMPULSION
    from cli.render.text.layout import wrap
    from cli.render.text.voice import Voice, colon

    voice = Voice.of(view)
    yield colon(voice.label(SPOTLIGHT), voice.label(spotlight_of(view.state)))
    if pools := [f"{hero.name} {hero.points(IMPULSION)}" for hero in view.state.party()]:
        yield from wrap(colon(voice.label(IMPULSION), ""), " · ".join(pools), voice.width)


FOR_SEATS = {
    "check": ("--adv", "--dis", "--save", "--spend", "--tool"),
    "attack": ("--adv", "--dis", "--spend", "--ranged", "--melee", "--extra"),
}

ADDITIONS = Additions(
    OPTIONS,
    EXAMPLES,
    status_lines,
    for_seats=FOR_SEATS,
    in_fights=("spotlight",),
    never_spent=("niveau", "temp", "epuisement"),
)
