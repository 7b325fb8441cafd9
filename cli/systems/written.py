"""What a game that is a file adds to the command line."""

from pathlib import Path
from typing import Any

from campaign.errors import Unreadable
from campaign.language.i18n import N_, _
from cli.app import App
from cli.flows.recording import plainly, take_draft, with_shared_options
from cli.flows.submitting import submit
from cli.flows.viewing import AS_OF, looking
from cli.parser.games import Additions
from cli.parser.verbs import COUNT, DURATION, FILE, argument, command, flag, option, optional, words

_EDGES = (flag("--adv", help=N_("With advantage.")), flag("--dis", help=N_("With disadvantage.")))

OPTIONS = {
    "check": _EDGES,
    "treat": _EDGES,
    "contest": (
        *_EDGES,
        flag("--other-adv", help=N_("The second side has advantage.")),
        flag("--other-dis", help=N_("The second side has disadvantage.")),
    ),
    "task": (
        *_EDGES,
        option("--successes", type=COUNT, help=N_("How many it takes. Default: 3.")),
        option("--tries", type=COUNT, help=N_("Give up after so many. Default: 20.")),
        option("--every", type=DURATION, help=N_("The time that one try takes. Default: a round.")),
    ),
    "attack": (
        *_EDGES,
        option("--vs", metavar="DIFFICULTY", help=N_("A number, or the book's word for it.")),
        option("--damage", metavar="DICE", help=N_("In place of a weapon's, as for a spell.")),
    ),
}

EXAMPLES = {
    "add": ("add Ann skill:Pistage=60 weapon:Arc=1d6", "add Garde --npc --count 3"),
    "set": ("set ann skill:Pistage=70", "set party water=none"),
    "check": ("check ann Pistage --bonus 2", "check party Pistage --adv --secret"),
    "contest": ("contest ann Pistage vs bob",),
    "task": ("task ann Pistage --successes 3 --every 1h",),
    "odds": ("odds ann Pistage", "odds --roll 4d6kh3 --vs 15"),
    "treat": ("treat ann bob",),
}

short_rest = plainly("short-rest", "ShortRest", ("short-rest party",), argument("who"))
improve = plainly("improve", "Improve", ("improve ann wits",), argument("who"), words("traits", "TRAIT…"))


@command(
    "game",
    ("game", "game mine.toml"),
    *with_shared_options(optional("source", type=FILE, metavar="[FILE]"), AS_OF),
    details=N_("A later version holds from now on, or from --at. The campaign then needs the file no more."),
    records=True,
)
def game(app: App, source: Path | None, as_of: int | None, **given: Any) -> None:
    from campaign.homebrew.games.model import game_of
    from cli.flows.games import game_from

    at, complete = given["at"], take_draft(app, given)
    if source and as_of is not None:
        raise Unreadable(_("A file is recorded, or the rules are shown."), _("Give the file alone."))
    if source:
        submit(app, complete(app.command("SetGame", game=game_from(source))))
        return
    with looking(app, at, as_of, False, None) as view:
        text = game_of(view.system.in_force(view.state)).book.source
    app.say(lambda: {"text": text}, text.splitlines)


_OF_A_ROLL = ("--adv", "--dis", "--spend")
ADDITIONS = Additions(
    OPTIONS, EXAMPLES, for_seats={"check": _OF_A_ROLL, "attack": _OF_A_ROLL}, typical_skills=False
)
