"""`sheet` and `recap`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from campaign.errors import Unreadable
from campaign.files.sheets import write_toml
from campaign.files.sheets.from_state import export_sheet
from campaign.language.i18n import N_, _
from campaign.queries.brief import brief_of
from campaign.queries.notes import sheet_with_notes
from campaign.queries.recap import latest_session, read_recap
from campaign.queries.view import View
from cli.app import App
from cli.flows.documents import OVERWRITE, chosen_format, deliver, format_option
from cli.flows.viewing import GROUP, VIEW_OPTIONS, looking, reading
from cli.parser.verbs import COUNT, TIME, argument, command, flag, option, optional
from cli.render.text.brief import brief_account, brief_json
from cli.render.text.recap import Account, account_of, recap_json
from cli.render.text.recap_text import markdown_lines, text_lines
from cli.render.text.sheet import sheet_lines
from cli.render.text.voice import Voice
from projections.state import Character


@reading(
    "sheet",
    (
        "sheet wolf",
        "sheet wolf --as-of 12",
        "sheet party --player --html party.html",
        "sheet wolf --toml wolf.toml",
    ),
    argument("who"),
    format_option("--html", help=N_("As a web page, which prints a character to a page.")),
    format_option("--toml", help=N_("As a file that `add --from` reads.")),
    OVERWRITE,
)
def sheet(app: App, view: View, who: str, overwrite: bool, **formats: Path | None) -> None:
    (kind, path), heroes = chosen_format(formats), view.many(who)
    if kind == "html":
        from cli.render.html.handouts import sheet_page

        deliver(app, sheet_page(view, heroes), path, overwrite)
    elif kind == "toml":
        deliver(app, _toml(app, view, heroes), path, overwrite)
    else:
        voice, sheets = Voice.of(view, app.output.width), [sheet_with_notes(view, hero) for hero in heroes]
        app.say(
            lambda: msgspec.to_builtins(sheets[0] if len(sheets) == 1 else {"characters": sheets}),
            lambda: [line for hero in heroes for line in ("", *sheet_lines(voice, view, hero))][1:],
        )


def _toml(app: App, view: View, heroes: Sequence[Character]) -> str:
    voice, company = Voice.of(view), [hero.id for hero in heroes]
    exported = [export_sheet(view.system, view.state.around(hero), hero, company) for hero in heroes]
    for written, lost, unwritten in exported:
        if lost or unwritten:
            names = ", ".join(dict.fromkeys((*(voice.label(each.name) for each in lost), *unwritten)))
            app.warn(
                [_("The file does not keep this of {name}: {what}.").format(name=written.name, what=names)]
            )
    return write_toml(view.system.name, [each.sheet for each in exported])


@command(
    "recap",
    (
        "recap",
        "recap --brief --markdown",
        "recap 3 --player --html session-3.html",
        'recap --since "day 3" --until "day 9" --markdown',
    ),
    optional("number", type=COUNT, metavar="[SESSION]"),
    option("--session", type=COUNT, help=N_("Only this session.")),
    option("--since", type=TIME, help=N_("From this game time.")),
    option("--until", type=TIME, help=N_("Up to this game time.")),
    GROUP,
    option("--who", metavar="WHO", help=N_("Only what concerns them.")),
    flag("--all", "everything", help=N_("The whole story.")),
    flag("--full", help=N_("With the dice, the turns and the rulings.")),
    flag("--brief", help=N_("To send to the players: the story alone, and no secret.")),
    format_option("--markdown", "--md", help=N_("As Markdown.")),
    format_option("--html", help=N_("As a web page, in one file.")),
    OVERWRITE,
    *VIEW_OPTIONS,
    details=N_("By default, the latest session. Add --player for a handout with no secret in it."),
)
def recap(app: App, at: str | None, as_of: int | None, player: bool, seat: str | None, **given: Any) -> None:
    if given["brief"] and given["full"]:
        raise Unreadable(_("A recap is either brief or full."), _("Give one of --brief and --full."))
    with looking(app, at, as_of, player or given["brief"], seat) as view:
        _recap(app, view, **given)


def _recap(
    app: App,
    view: View,
    number: int | None,
    session: int | None,
    since: int | None,
    until: int | None,
    group: str | None,
    who: str | None,
    everything: bool,
    full: bool,
    brief: bool,
    overwrite: bool,
    **formats: Path | None,
) -> None:
    if (number is not None) + (session is not None) + everything > 1:
        raise Unreadable(_("Which session is meant?"), _("Give one number, or --all."))
    session = session if number is None else number
    if session is None and since is None and until is None and not everything:
        session = latest_session(view, group, who)
    (kind, path), told = chosen_format(formats), read_recap(view, session, since, until, group=group, who=who)
    story = brief_of(told, view.latest) if brief else None

    def account() -> Account:
        return brief_account(view, story) if story else account_of(view, told, full=full)

    if kind == "html":
        from cli.render.html.handouts import recap_page

        deliver(app, recap_page(account()), path, overwrite)
    elif kind == "markdown":
        deliver(app, "\n".join(markdown_lines(account())) + "\n", path, overwrite)
    else:
        app.say(
            lambda: brief_json(view, story) if story else recap_json(view, told),
            lambda: text_lines(account(), app.output.width),
        )
