"""`status`, `log`, `why` and `diff`. Each loads its own wording, and their help loads none."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from campaign.language.i18n import N_, _
from campaign.language.words import as_number, within
from cli.app import App
from cli.flows.viewing import GROUP, reading
from cli.parser.games import additions_of
from cli.parser.verbs import COUNT, argument, flag, is_last, option, optional, words
from cli.render.output import Span

if TYPE_CHECKING:
    from campaign.queries.view import View

_PAGE, _JSON_PAGE = 20, 200


@reading(
    "status",
    ("status", "status Bandit*", 'status --at "day 3 14:00"', "status --player"),
    words("who", "[WHO]…", required=False),
)
def status(app: App, view: "View", who: Sequence[str]) -> None:
    from cli.render.text.status import rows_of, status_json, status_lines
    from cli.render.text.voice import Voice

    voice, own = Voice.of(view, app.output.width), additions_of(view.system.name).status_lines
    if who:
        only = view.many(",".join(who))
        app.say(lambda: status_json(voice, view, only), lambda: rows_of(voice, view.state, only))
        return
    app.say(lambda: status_json(voice, view), lambda: status_lines(voice, view, list(own(view))))


@reading(
    "log",
    ("log", "log --who wolf --type damage --session 3", "log --all --text river"),
    flag(
        "--all", "everything", help=N_("Also undone entries, old revisions and the corrections themselves.")
    ),
    option("--who", metavar="WHO", help=N_("Only what concerns them.")),
    option(
        "--type",
        "types",
        multiple=True,
        metavar="TYPE",
        help=N_("Only with such an event: roll, damage, died…"),
    ),
    GROUP,
    option("--session", type=COUNT, help=N_("Only this session.")),
    option("--since", metavar="TIME", help=N_("From this game time.")),
    option("--until", metavar="TIME", help=N_("Up to this game time.")),
    option(
        "--text",
        default="",
        metavar="TEXT",
        help=N_("Only with these words, in what is shown or in a reason."),
    ),
    option(
        "--limit", "-n", type=COUNT, help=N_("Entries on a page; 0 for all. Default: 20, or 200 in JSON.")
    ),
    option("--page", type=COUNT, default=1, help=N_("1 is the latest, 2 the one before.")),
)
def log(app: App, view: "View", limit: int | None, page: int, **wanted: Any) -> None:
    from campaign.queries.log import Filter, read_log
    from cli.render.json.data import logged_json
    from cli.render.text.log import log_lines
    from cli.render.text.searching import Search
    from cli.render.text.voice import Voice

    for bound in ("since", "until"):
        wanted[bound] = None if wanted[bound] is None else app.time(wanted[bound], view.as_of)
    size = (_JSON_PAGE if app.json else _PAGE) if limit is None else within(limit, 0, 10**9) or None
    entries, more = read_log(
        view, Filter(**wanted), size, within(page, 1, 10**9), Search(view, wanted["text"])
    )
    voice = Voice.of(view, app.output.width)
    older = [(Span(_("Older entries: --page {page}").format(page=page + 1), "dim"),)] * more
    app.say(
        lambda: {"entries": [logged_json(voice, line) for line in entries], "more": more},
        lambda: [*older, *log_lines(voice, entries)] if entries else [_("No entry matches.")],
    )


@reading(
    "why",
    ("why 12", "why wolf vit"),
    argument("subject", metavar="ENTRY|WHO"),
    words("value", "[VALUE]", required=False),
)
def why(app: App, view: "View", subject: str, value: Sequence[str]) -> None:
    from cli.render.text.why import answer_affair, answer_chain

    number = view.as_of if is_last(subject) else as_number(subject.lstrip("#"))
    if number is not None and not value:
        answer_affair(app, view, number)
    else:
        answer_chain(app, view, view.one(subject), " ".join(value) or view.system.life)


@reading(
    "diff",
    (
        'diff "day 1" "day 9"',
        "diff session:3",
        "diff session:2 session:5 --who wolf",
        "diff entry:11 entry:12",
    ),
    optional("first", metavar="[FROM]"),
    optional("second", metavar="[TO]"),
    option("--who", metavar="WHO", help=N_("Only what concerns them.")),
    details=N_(
        "A point is a TIME, session:N (its end) or entry:N (what the table believed then). TO is now by default; "
        "a lone session:N spans that session, and no point at all spans the latest."
    ),
)
def diff(app: App, view: "View", first: str | None, second: str | None, who: str | None) -> None:
    from cli.flows.points_in_time import span
    from cli.render.text.differences import answer_differences

    answer_differences(app, view, *span(app, view, first, second), who)
