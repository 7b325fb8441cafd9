"""`demo`, `new` and `calendar`."""

from pathlib import Path
from typing import Any

import click
import msgspec

from campaign.calendar.calendar import Loaded
from campaign.commands.table import SetCalendar
from campaign.engine.deciding import Request
from campaign.errors import Unreadable
from campaign.files.calendars.loading import example_text, is_built_in, load_calendar
from campaign.language.i18n import N_, _
from campaign.systems import NAMES
from cli import finding
from cli.app import App
from cli.flows.documents import OVERWRITE, PRINTED, TO_TOML, deliver
from cli.flows.recording import take_draft, with_shared_options
from cli.flows.submitting import submit
from cli.flows.viewing import AS_OF, AUDIENCE, looking
from cli.parser import lines
from cli.parser.verbs import FILE, SYSTEM, argument, command, flag, option, optional
from events.folders import typed_path

_START = option("--start", metavar="DATE", help=N_("The date of the campaign's first day."))
_WHICH = option("--which", metavar="NAME", help=N_("Which calendar, if the file holds several."))


class _GameOrFile(click.Choice[str]):
    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        path = typed_path(value)
        is_a_file = value.casefold() not in NAMES and (path.suffix or path.is_file())
        return value if is_a_file else super().convert(value, param, ctx)


@command(
    "demo",
    ("demo", "demo --system arpeges"),
    option("--system", type=SYSTEM, default=NAMES[0], help=N_("The game system.")),
    needs_campaign=False,
    standalone=True,
)
def demo(app: App, system: str) -> None:
    from cli.flows.demo import play_demo

    play_demo(app, system)


@command(
    "new",
    (
        'new "Ankh-Morpork" --system flags',
        'new Harptos --system dagger --calendar harptos.json --start "1 Hammer 1492"',
    ),
    argument("name"),
    option(
        "--system",
        type=_GameOrFile(NAMES, case_sensitive=False),
        metavar="NAME|FILE",
        required=True,
        help=N_("A game that `systems` lists, or a game's file."),
    ),
    option("--seed", metavar="TEXT", help=N_("What the program's dice derive from. Default: a random one.")),
    option("--calendar", metavar="NAME|FILE", help=N_("days, gregorian, or a calendar file. Default: days.")),
    _START,
    _WHICH,
    option("--homebrew", type=FILE, help=N_("A file of the table's own rules.")),
    needs_campaign=False,
    standalone=True,
)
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
    from campaign.game import Campaign
    from cli.flows.games import named_game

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


@command(
    "calendar",
    ("calendar", 'calendar gregorian --today "3 March 1201"', "calendar --example --toml world.toml"),
    *with_shared_options(
        optional("source", metavar="[NAME|FILE]"),
        _START,
        option("--today", metavar="DATE", help=N_("Today's date in that calendar.")),
        _WHICH,
        flag("--example", help=N_("Print a commented calendar file, to start your own from.")),
        TO_TOML,
        OVERWRITE,
        AS_OF,
        *AUDIENCE,
    ),
    needs_campaign=False,
    records=True,
)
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
