"""What FLAGS adds to the command line."""

from campaign.errors import Unreadable
from campaign.language.i18n import N_, _
from cli.app import App
from cli.parser.games import Additions
from cli.parser.verbs import COUNT, DURATION, NUMBER, NUMBERS, Read, flag, option

_TAKE_TEN = flag("--take-10", "take_ten", help=N_("Spend 1 Narrativium for a total of 10."))
_MILLION = flag("--million", help=N_("A million-to-one chance: only two 1s fail."))


def _in_hand(app: App, text: str) -> tuple[str, str]:
    who, _equals, weapon = text.partition("=")
    if not (who and weapon):
        raise Unreadable(_("Who has which weapon in hand?"), _("Write it like --weapon ysa=Arc."))
    return who, weapon


_IN_HAND = Read("weapon", _in_hand)

OPTIONS = {
    "check": (_TAKE_TEN, _MILLION),
    "contest": (_TAKE_TEN, flag("--other-take-10", "other_takes_ten", help=N_("The second side takes 10."))),
    "expose": (
        option(
            "--vs", metavar="DIFFICULTY", help=N_("Of the tests against drowning, cold or heat. Default: 10.")
        ),
        option("--bonus", type=NUMBER, help=N_("Added to each test against it.")),
        _TAKE_TEN,
    ),
    "task": (
        option("--successes", type=COUNT, help=N_("How many it takes. Default: 3.")),
        option("--tries", type=COUNT, help=N_("Give up after so many. Default: 20.")),
        option("--every", type=DURATION, help=N_("The time that one try takes. Default: a turn.")),
        flag(
            "--take-10", "take_ten", help=N_("Take 10 on each try, while Narrativium lasts and 10 is enough.")
        ),
    ),
    "fight start": (
        option("--favoured", metavar="WHO", help=N_("They have the advantage of position: +1.")),
        option(
            "--weapon",
            "weapons",
            type=_IN_HAND,
            multiple=True,
            metavar="WHO=NAME",
            help=N_("The weapon in hand, for initiative. Default: the first."),
        ),
    ),
    "attack": (
        option(
            "--assign",
            type=NUMBERS,
            help=N_("The faces that aim, pierce and damage. Default: the most harm."),
        ),
        option("--distance", type=COUNT, help=N_("Shoot or throw from so many metres.")),
        _TAKE_TEN,
        flag("--defence-take-10", "defence_takes_ten", help=N_("The target takes 10 on the defence.")),
        _MILLION,
    ),
    "hurt": (option("--zone", help=N_("Where: tête, torse, bras, jambe.")),),
    "treat": (flag("--convalescence", help=N_("Medicine's points come back one each morning.")), _TAKE_TEN),
    "drink": (flag("--notice", help=N_("Test whether they feel the drink coming on.")), _TAKE_TEN),
}
OPTIONS["fight join"] = OPTIONS["fight start"]

EXAMPLES = {
    "attack": ("attack wolf b1 --dice 1,3,4,5,5,5 --assign 3,1,4", "attack b1 wolf --defence shield"),
    "expose": (
        "expose wolf fall 8m",
        "expose wolf fire --for 2r",
        "expose wolf suffocation",
        "expose wolf drowning --vs 14",
        "expose wolf poison 20 curare --for 3h",
        "expose party cold -50 --every 1h",
    ),
    "drink": ("drink party", "drink wolf whiskey 3", "drink wolf --notice"),
    "hurt": ("hurt wolf 7 --zone torse", "hurt party 1d6"),
    "spend": (
        "spend wolf nar --on last --dice 5",
        "spend wolf nar --on next",
        "spend wolf nar --on 12 --to dodge",
        N_('spend wolf nar --to "help Ysa"'),
    ),
}

FOR_SEATS = {"check": ("--take-10", "--million"), "attack": ("--distance", "--take-10")}

ADDITIONS = Additions(OPTIONS, EXAMPLES, for_seats=FOR_SEATS)
