"""What Chroniques Oubliées adds to the command line."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from campaign.language.i18n import N_
from cli.app import App
from cli.flows.recording import plainly, recording
from cli.parser.games import Additions
from cli.parser.verbs import COUNT, DURATION, argument, flag, option, words

if TYPE_CHECKING:
    from campaign.engine.command import Command

_HELPED = (
    option("--helped-by", "helpers", metavar="WHO", help=N_("Each tests against 10, to give +2.")),
    option("--capacity", type=COUNT, help=N_("A capacity's bonus. It replaces the path's rank, if higher.")),
)

OPTIONS = {
    "check": (
        *_HELPED,
        flag("--take-10", "take_ten", help=N_("Take 2d6 minutes, for a 10 on the die.")),
        flag("--take-20", "take_twenty", help=N_("Take 2d6 hours, for a 20 on the die.")),
        flag("--save", help=N_("A test of resistance, which even someone who cannot act makes.")),
    ),
    "task": (
        *_HELPED,
        option("--successes", type=COUNT, help=N_("How many in a row it takes. Default: 3.")),
        option("--tries", type=COUNT, help=N_("Give up after so many. Default: 20.")),
        option("--every", type=DURATION, help=N_("The time that one try takes. Default: a round.")),
    ),
    "contest": (option("--wins", type=COUNT, help=N_("A series: how many wins in a row it takes.")),),
    "attack": (
        flag("--ranged", help=N_("At range, whatever the weapon.")),
        flag("--melee", help=N_("In melee, whatever the weapon.")),
        flag("--magic", help=N_("A magic attack, with the casting ability.")),
        option("--damage", metavar="DICE", help=N_("The whole damage, in place of the weapon's.")),
        option("--extra", metavar="DICE", help=N_("More damage on a hit.")),
        option(
            "--instead", metavar="ADVANTAGE", help=N_("What a critical gives in place of doubled damage.")
        ),
        option("--auto", "automatic", metavar="hit|critical", help=N_("A capacity spares the roll.")),
    ),
}

EXAMPLES = {
    "add": (
        "add Brune FOR=16 CON=14 dv=d10 armour=4 path:Bouclier=1 weapon:Épée=1d8",
        "add Gobelin --npc --count 4 pv=6 def=13 attack=2 weapon:Lance=1d6",
    ),
    "check": (
        "check brune FOR --vs difficile --helped-by lison",
        "check lison crocheter serrures --take-10",
        "check party SAG --vs 15 --secret",
    ),
    "task": ("task lison escalade --vs 15 --successes 3",),
    "contest": ("contest lison DEX vs garde SAG", "contest brune bras de fer vs ogre --wins 3"),
    "attack": (
        "attack brune g1,g2",
        "attack brune g1 --dice 20,5 --instead renversé",
        "attack lison g1 --magic --damage 1d6+2",
    ),
    "treat": ("treat brune lison",),
    "expose": ("expose brune poison 15 2d6", "expose party maladie difficile --for 3d"),
    "effect": ("effect g1 aveuglé --for 3r",),
    "spend": ("spend brune pc --on last", "spend brune pr", "spend lison mana 2"),
    "award": ("award party niveau", "award brune money 30"),
    "study": ("study lison serrures --teacher maître --for 10d --fee 2",),
}

short_rest = plainly(
    "short-rest",
    "ShortRest",
    ("short-rest party", "short-rest brune --points 2 --dice 4,7"),
    argument("who"),
    option("--points", "--hit-dice", "points", type=COUNT, help=N_("The most that each spends. Default: 1.")),
)
conflict = plainly(
    "conflict",
    "Conflict",
    ("conflict brune lison",),
    *(argument("who"), argument("other")),
)


@recording(
    "learn",
    ("learn brune bouclier", "learn brune path:Soldat"),
    *(argument("who"), words("path", "PATH")),
)
def learn(app: App, who: str, path: Sequence[str]) -> "Command":
    return app.command("Learn", who=who, path=" ".join(path))


FOR_SEATS = {
    "check": ("--save", "--capacity"),
    "attack": ("--ranged", "--melee", "--magic", "--damage", "--extra"),
}

ADDITIONS = Additions(OPTIONS, EXAMPLES, for_seats=FOR_SEATS, never_spent=("niveau", "capacite"))
