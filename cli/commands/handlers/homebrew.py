"""What `homebrew`, `use` and `draw` do."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from campaign.engine.command import Command
from campaign.errors import Refused, Unreadable
from campaign.files.homebrew.reading import example_text
from campaign.homebrew.book import Named
from campaign.homebrew.in_force import homebrew_of
from campaign.language.i18n import _
from campaign.language.words import find
from cli.app import App
from cli.flows.documents import PRINTED, deliver
from cli.flows.homebrew import from_file
from cli.flows.recording import take_draft
from cli.flows.submitting import submit
from cli.flows.viewing import looking
from cli.render.text.homebrew_file import answer_homebrew, homebrew_text


def homebrew(
    app: App, source: Path | None, example: bool, as_of: int | None, player: bool, **given: Any
) -> None:
    player = bool(given.pop("seat")) or player
    toml, overwrite = given.pop("toml") or PRINTED, given.pop("overwrite")
    at, complete = given["at"], take_draft(app, given)
    if source and example:
        raise Unreadable(
            _("A file is recorded, or the rules are shown."),
            _("To write the example, give `homebrew --example --toml {path}`.").format(path=source),
        )
    if source and (toml != PRINTED or player or as_of is not None):
        raise Unreadable(_("A file is recorded, or the rules are shown."), _("Give the file alone."))
    if source:
        submit(app, complete(from_file(app.game, source)))
    elif example:
        deliver(app, example_text(app.game.system if app.system_name() else None), toml, overwrite)
    elif player:
        raise Refused(_("The players do not see the table's file."), _("Leave --player out."))
    else:
        with looking(app, at, as_of, False, None) as view:
            if toml == PRINTED:
                answer_homebrew(app, view.system, view.state)
            else:
                deliver(app, homebrew_text(view.system, view.state), toml, overwrite)


def _name_then_who(typed: Sequence[str], rules: Iterable[Named]) -> tuple[str, str | None]:
    """A name of several words needs no quotes, once the campaign knows it."""
    known = [rule.name for rule in rules]
    size = next((n for n in range(len(typed), 1, -1) if find(" ".join(typed[:n]), known)), 1)
    return " ".join(typed[:size]), ",".join(typed[size:]) or None


def use(app: App, who: str, what: Sequence[str]) -> Command:
    action, targets = _name_then_who(what, homebrew_of(app.game.system, app.game.state()).actions.values())
    return app.command("Use", who=who, action=action, targets=targets)


def draw(app: App, what: Sequence[str]) -> Command:
    table, who = _name_then_who(what, homebrew_of(app.game.system, app.game.state()).tables.values())
    return app.command("Draw", table=table, who=who)
