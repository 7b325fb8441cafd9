"""What `sheet` and `recap` do."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from campaign.errors import Unreadable
from campaign.language.i18n import _
from campaign.queries.brief import brief_of
from campaign.queries.notes import sheet_with_notes
from campaign.queries.recap import latest_session, read_recap
from campaign.queries.view import View
from cli.app import App
from cli.flows.documents import chosen_format, deliver
from cli.flows.viewing import looking
from cli.render.text.brief import brief_account, brief_json
from cli.render.text.recap import Account, account_of, recap_json
from cli.render.text.recap_text import markdown_lines, text_lines
from cli.render.text.sheet import sheet_lines
from cli.render.text.voice import Voice
from projections.state import Character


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
    from campaign.files.sheets import write_toml  # it loads every importer
    from campaign.files.sheets.from_state import export_sheet

    voice, company = Voice.of(view), [hero.id for hero in heroes]
    exported = [export_sheet(view.system, view.state.around(hero), hero, company) for hero in heroes]
    for written, lost, unwritten in exported:
        if lost or unwritten:
            names = ", ".join(dict.fromkeys((*(voice.label(each.name) for each in lost), *unwritten)))
            app.warn(
                [_("The file does not keep this of {name}: {what}.").format(name=written.name, what=names)]
            )
    return write_toml(view.system.name, [each.sheet for each in exported])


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
    story = brief_of(told, view) if brief else None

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
