"""What `new` and `calendar` do."""

from pathlib import Path
from typing import Any

import msgspec

from campaign.calendar.calendar import Loaded
from campaign.commands.table import SetCalendar
from campaign.engine.deciding import Request
from campaign.errors import Unreadable
from campaign.files.calendars.loading import example_text, is_built_in, load_calendar
from campaign.game import Campaign
from campaign.language.i18n import _
from cli import finding
from cli.app import App
from cli.flows.documents import PRINTED, deliver
from cli.flows.games import named_game
from cli.flows.recording import take_draft
from cli.flows.submitting import submit
from cli.flows.viewing import looking
from cli.parser import lines


def new(
    app: App,
    name: str,
    system: str,
    seed: str | None,
    calendar: str | None,
    start: str | None,
    which: str | None,
    homebrew: Path | None,
) -> None:
    rules = named_game(system)
    loaded = load_calendar(calendar or ("gregorian" if start else "days"), start, which)
    stored, title = loaded.calendar.stored(), loaded.calendar.name
    first = [Request(SetCalendar(title, stored), line=f"calendar {title}")] if stored else []
    if homebrew:
        from cli.flows.homebrew import for_new_campaign

        first.append(
            Request(for_new_campaign(rules, first, homebrew), line=lines.join(["homebrew", homebrew.name]))
        )
    path = finding.named_file(app.file) or finding.file_for(name)
    game = app.opened = Campaign.create(path, name, rules, seed=seed, author=app.author, first=first)
    app.wrote_file = True
    begun = _("{name} begins, {date}, in {path} ({system}).").format(
        name=game.name, date=loaded.calendar.show(0), path=path, system=game.system.title
    )
    app.say(
        lambda: {
            "file": str(path),
            "name": game.name,
            "system": game.system.name,
            "time": 0,
            "notices": loaded.notes,
        },
        lambda: [begun, _("Bring the characters in with `campaign add NAME KEY=VALUE…`.")],
    )
    app.warn(loaded.notes)


def _load(app: App, source: str | None, start: str | None, today: str | None, which: str | None) -> Loaded:
    if start and today:
        raise Unreadable(_("Give --start or --today, not both."), _("Each fixes the other."))
    if source and not is_built_in(source):
        app.may_open_files()
    loaded = load_calendar(source, start or today, which) if source else Loaded(app.calendar())
    date, time = (today, app.game.state().time) if today else (start, 0)
    return Loaded(loaded.calendar.with_date(date, time), loaded.notes) if date else loaded


def calendar(
    app: App, example: bool, as_of: int | None, player: bool, seat: str | None, **given: Any
) -> None:
    at, complete = given["at"], take_draft(app, given)
    toml, overwrite = given.pop("toml"), given.pop("overwrite")
    if example:
        deliver(app, example_text(), toml or PRINTED, overwrite)
    elif toml:
        raise Unreadable(_("Only the example calendar can be written."), _("Add --example."))
    elif any(given.values()):
        loaded = _load(app, **given)
        change = app.command("SetCalendar", name=loaded.calendar.name, calendar=loaded.calendar.stored())
        submit(app, complete(change))
        app.warn(loaded.notes)
    else:
        with looking(app, at, as_of, player, seat) as view:
            shown, now = view.calendar, view.state.time
        app.say(
            lambda: {"name": shown.name, "time": now, "date": msgspec.to_builtins(shown.date(now))},
            lambda: [f"{shown.name} · {shown.show(now)}"],
        )
