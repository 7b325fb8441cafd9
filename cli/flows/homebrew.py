"""Reading the table's own rules. Their lines go through the one parser, once."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from campaign.engine.command import Command
from campaign.engine.deciding import Request
from campaign.errors import Unreadable
from campaign.files.homebrew.keys import section
from campaign.files.homebrew.reading import LARGEST_FILE, read_book
from campaign.files.homebrew.sections import Sections
from campaign.files.text import naming_file, read_text
from campaign.homebrew.book import ALL, Body, Line
from campaign.homebrew.games.model import Game
from campaign.homebrew.one_liners import OwnEffect
from campaign.homebrew.recording import SetHomebrew
from campaign.language.i18n import _
from cli.app import App
from cli.drafts import Manner
from cli.parser import lines
from cli.parser.drafting import draft_of
from cli.render.output import Output

if TYPE_CHECKING:
    from campaign.game import Campaign

_PUBLIC = "--public"


def line_of(game: "Campaign", text: str) -> Line:
    """One line of a body. It is read where no file can be opened and nobody can be asked."""
    words = lines.split(text)
    app = App(Output(), opened=game, confined=True, nested=True)
    draft = draft_of(app, [word for word in words if word != _PUBLIC])
    request = draft.request
    if (
        draft.ask
        or draft.manner != Manner()
        or request != Request(request.command, secret=request.secret, line=request.line)
    ):
        raise Unreadable(
            _("Of the options that every command has, a rule's line takes only --secret and --public."),
            _("Type dice and reasons on the command that sets the rule off."),
        )
    if request.secret and _PUBLIC in words:
        raise Unreadable(_("A line is secret or public."), _("Give --secret or --public."))
    return Line.of(request.command, text, secret=request.secret, public=_PUBLIC in words)


def from_text(game: "Campaign", text: str) -> SetHomebrew:
    return SetHomebrew(read_book(text, game.system, game.state(), lambda line: line_of(game, line)))


def from_file(game: "Campaign", path: str | PathLike[str]) -> SetHomebrew:
    """The command that records a homebrew file in this campaign."""
    text = read_text(Path(path), LARGEST_FILE)
    with naming_file(Path(path)):
        return from_text(game, text)


@contextmanager
def scratch_campaign(system: str | Game, first: Sequence[Request] = ()) -> Iterator["Campaign"]:
    """Lines are read in a campaign, and a faulty file must leave none behind."""
    from campaign.game import Campaign

    with (
        TemporaryDirectory() as folder,
        Campaign.create(Path(folder, "draft"), "draft", system, first=first) as game,
    ):
        yield game


def for_new_campaign(system: str | Game, first: Sequence[Request], path: Path) -> SetHomebrew:
    with scratch_campaign(system, first) as game:
        return from_file(game, path)


def body_of(app: App, do: Sequence[str], halt: bool) -> Body:
    return Body(do=_sections(app).lines(list(do)), halt=halt)


def _sections(app: App) -> Sections:
    return Sections(lambda line: line_of(app.game, line), app.round_length())


def _pairs(typed: Sequence[str], default: str = "") -> dict[str, str]:
    """`EN=-2`, several to an option if commas part them."""
    pairs = {}
    for each in (part for text in typed for part in re.split(r",(?![^()]*\))", text)):
        key, equals, value = each.partition("=")
        if not (equals or default):
            raise Unreadable(
                _("“{text}” is not KEY=VALUE.").format(text=each), _("Write it like --adds EN=2.")
            )
        pairs[key.strip() if equals else default] = value if equals else each
    return pairs


def own_effect(app: App, name: str, terms: dict[str, Any], fields: dict[str, Any]) -> Command:
    """`effect` with options that are the keys of a condition in a file, and are read as they are."""
    if unfit := [key for key, value in fields.items() if value and key not in ("who", "duration")]:
        cause = _("--{option} does not go with a rule of your own.").format(option=unfit[0])
        raise Unreadable(cause, _("Give two `effect` commands."))
    table = {key: value if key == "every" else list(value) for key, value in terms.items()}
    table |= {key: _pairs(terms[key], ALL * (key == "bonus")) for key in ("bonus", "adds") if key in terms}
    options = (
        (f"--{key}", each) for key, value in terms.items() for each in ([value] if key == "every" else value)
    )
    text = lines.join(word for option in options for word in option)
    condition = section(lambda keys: _sections(app).condition(name, keys))(table)
    return OwnEffect(fields["who"], replace(condition, text=text), fields["duration"])
