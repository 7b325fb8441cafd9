"""What the Harry Potter game adds to the command line."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from campaign.language.i18n import N_, _
from cli.flows.recording import plainly
from cli.parser.games import Additions
from cli.parser.verbs import COUNT, DURATION, NUMBER, Option, argument, flag, option

if TYPE_CHECKING:
    from campaign.queries.view import View
    from cli.render.output import Line


def _difficulty(*names: str, help: str) -> Option:
    return option(*names, metavar="DIFFICULTY", help=help)


_VS = _difficulty("--vs", help=N_("3 to 6, or facile, normale, difficile, très-difficile."))
_MAGIC = option("--magic", type=COUNT, help=N_("Buy 1 to 4 dice, for 2, 4, 8 or 16 magic points."))
_AIDS = (
    _MAGIC,
    flag("--prepared", help=N_("The action was prepared: one more die.")),
    option("--helpers", type=COUNT, help=N_("So many people help: a die each, up to 6.")),
    flag("--take-time", help=N_("It is done slowly: one more die.")),
)
_SUCCESSES = option("--successes", type=COUNT, help=N_("How many it takes. Default: 1."))
_COMBINED = (
    flag("--combined", help=N_("Along with an action that needs no test: one die less.")),
    option(
        "--and",
        "also",
        metavar="TRAITS",
        help=N_("Along with this test: a die less each, and both must pass."),
    ),
    _difficulty("--and-vs", "also_vs", help=N_("The difficulty of that other test.")),
)
_OTHER_MAGIC = option("--other-magic", type=COUNT, help=N_("The dice that the second side buys."))

OPTIONS = {
    "check": (_VS, *_AIDS, _SUCCESSES, *_COMBINED),
    "task": (
        _VS,
        *_AIDS,
        _SUCCESSES,
        option("--for", "duration", type=DURATION, help=N_("How long it takes. Default: a turn.")),
    ),
    "contest": (_VS, *_AIDS, _OTHER_MAGIC),
    "attack": (
        option("--with", "weapon", metavar="WEAPON", help=N_("One of the sheet or the book, fists or kick.")),
        option("--using", metavar="TRAITS", help=N_("Another attribute or skill than the weapon's.")),
        option("--stance", help=N_("Take this stance first.")),
        _difficulty("--vs", help=N_("Default: 3, 4 or 5, by the target's stance.")),
        *_AIDS,
        flag("--hidden", help=N_("The attacker cannot be seen: one more die, and no defence.")),
        *_COMBINED,
        flag("--outnumbering", help=N_("The target is outnumbered: hit on 3.")),
        flag("--outnumbered", help=N_("The attacker is outnumbered: hit on 5.")),
        flag("--knock-out", help=N_("Knock the target out, in place of damage.")),
        flag("--disarm", help=N_("Make the target drop their weapon, in place of damage.")),
        option("--pull", type=COUNT, help=N_("Pull the blow, to do at most so much damage.")),
        option("--armour", "--armor", type=COUNT, help=N_("What the target's armour stops of this blow.")),
        option(
            "--defence", "--defense", metavar="KIND", help=N_("dodge (the default), parry, shield or none.")
        ),
        _difficulty("--defence-vs", help=N_("The difficulty of the defence. Default: 4.")),
        option("--defence-bonus", type=NUMBER, help=N_("The dice that the defence gains, or loses.")),
        option("--defence-magic", type=COUNT, help=N_("The dice that the target buys for the defence.")),
        option(
            "--resist-magic", type=COUNT, help=N_("The same, against a wound, a knock-out or a disarming.")
        ),
    ),
    "hurt": (
        flag("--armoured", "--armored", help=N_("Take the armour off the amount.")),
        flag("--fire", help=N_("It is fire: more than 5 is a burn, with no test.")),
        option("--magic", type=COUNT, help=N_("The dice that they buy if there is a wound test.")),
    ),
    "heal": (option("--wounds", type=COUNT, help=N_("Also lift so many wounds.")),),
    "treat": (_VS, *_AIDS),
    "expose": (
        _VS,
        option("--bonus", type=NUMBER, help=N_("The dice that the first test gains, or loses.")),
        _MAGIC,
        flag("--no-catch", help=N_("Fire: they cannot catch alight.")),
        option("--damage", metavar="AMOUNT", help=N_("Poison or disease: what each failure costs.")),
        flag("--lethal", help=N_("Poison or disease: a failure kills.")),
        option("--otherwise", metavar="NAME", help=N_("Poison or disease: what even a success leaves.")),
    ),
}

stance = plainly(
    "stance",
    "Stance",
    ("stance harry offensive", "stance party defensive"),
    argument("who"),
    argument("stance"),
)

EXAMPLES = {
    "add": (
        "add Harry tête=3 jambes=3 Esquive=1 vie=14 magie=10",
        "add Troll --npc bras=5 vie=30 weapon=massue great=yes",
        "add Araignée --npc --count 3 vie=6 weapon:Crochets=1d6-1",
    ),
    "set": ("set harry vie=9 armour=cuir", "set harry wounds=0", "set party water=none"),
    "check": ("check harry bras lancer --dice 4,2,5", "check harry jambes saut --vs 6 --magic 2"),
    "contest": ("contest harry jambes danse vs drago", "contest harry bras vs ron,drago --vs 5"),
    "task": ("task harry mains bricolage --for 30m --vs difficile",),
    "attack": (
        "attack troll harry,ron",
        "attack harry troll --with caillou --combined",
        "attack ron drago --with fists --knock-out --defence parry",
    ),
    "hurt": ("hurt harry 7", "hurt party 1d6+1 --armoured"),
    "heal": ("heal harry 1d6 --wounds 1",),
    "treat": ("treat hermione ron", "treat hermione ron --helpers 1 --magic 1"),
    "expose": (
        "expose ron fire",
        "expose ron suffocation --for 5r",
        "expose ron drowning --vs 5",
        "expose party éclabouille",
        "expose ron poison 5 venin --damage 1d6 --every 1h",
        "expose ron poison 6 --lethal --otherwise nausée --for 2h",
        "expose party fear 5",
        "expose ron temptation facile",
    ),
    "effect": ("effect troll outnumbered", "effect ron pétrifié --for 3r"),
    "end": ("end ron fire", "end ron burn", "end drago disarmed"),
    "spend": ('spend harry magie 3 --to "Lumos"',),
}


def status_lines(view: "View") -> Iterator["Line"]:
    """Who is not in the normal stance."""
    label = view.system.label
    held = [
        f"{hero.name} {label(hero.text('stance'))}"
        for hero in view.cast()
        if hero.alive and hero.text("stance")
    ]
    if held:
        yield _("Stances: {stances}").format(stances=", ".join(held))


FOR_SEATS = {
    "check": ("--magic", "--prepared", "--take-time"),
    "attack": ("--magic", "--stance", "--knock-out", "--disarm", "--pull"),
}

ADDITIONS = Additions(OPTIONS, EXAMPLES, status_lines, for_seats=FOR_SEATS, in_fights=("stance",))
