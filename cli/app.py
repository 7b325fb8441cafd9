"""What every command is handed: the campaign, the global options, and a place to answer."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from campaign.errors import Refused, Unreadable
from campaign.language.i18n import _
from cli import finding
from cli.render.output import Line, Output, Span, to_json

if TYPE_CHECKING:
    from campaign.calendar.calendar import Calendar
    from campaign.engine.command import Command
    from campaign.game import Campaign
    from campaign.language.coins import Coins
    from cli.drafts import AnyDraft, Manner


class Formula(NamedTuple):
    """What was typed for a number that only deciding can give."""

    text: str


@dataclass(eq=False, repr=False)
class App:
    output: Output
    file: str | None = None
    json: bool = False
    author: str | None = None
    interactive: bool = False
    """A person is there to answer questions."""
    confined: bool = False
    """In a script or on the page: no other file may be read or written."""
    nested: bool = False
    """Inside `play`, a script or the page, where the campaign is already chosen."""
    words: list[str] = field(default_factory=list)
    """The line that is being run, without its global options."""
    drafts: "list[AnyDraft] | None" = None
    """While this is a list, what is submitted is gathered in it and not recorded."""
    story_only: bool = False
    """The line must be something that happens in the story, and not a correction or a question."""
    clock: Callable[[], int] | None = None
    """Gives the game time of the place that the drafts are for, from which their times are read."""
    manner: "Manner | None" = None
    """What `run` was told, which holds for each correction of its script."""
    halted: bool = False
    last_entry: int | None = None
    wrote_file: bool = False
    opened: "Campaign | None" = None
    _peeked: dict[str | None, str] = field(default_factory=dict, init=False)
    """The game of each `file` that has been peeked at. A help page asks for it many times."""

    @property
    def game(self) -> "Campaign":
        if self.opened is None:
            path = finding.find_file(self.file)
            from campaign.game import Campaign

            self.opened = Campaign.open(path, author=self.author)
            self.opened.on_replaced = lambda notice: self.warn([notice])
        return self.opened

    def close(self) -> None:
        if self.opened is not None:
            self.opened.close()
            self.opened = None

    def system_name(self) -> str | None:
        """The campaign's game, if there is a campaign. It is not opened for this."""
        if self.opened is not None:
            return self.opened.system.name
        with suppress(Refused):
            if self.file not in self._peeked and (name := finding.peek_system(finding.find_file(self.file))):
                self._peeked[self.file] = name
        return self._peeked.get(self.file)

    def command(self, kind: str, /, **fields: Any) -> "Command":
        """The system's own version of a command, by its class name. An option left out keeps its default."""
        formulas = tuple((key, value.text) for key, value in fields.items() if isinstance(value, Formula))
        plain = {key: value for key, value in fields.items() if not isinstance(value, Formula | None)}
        return self.game.commands.by_name[kind](formulas=formulas, **plain)

    def calendar(self) -> "Calendar":
        from campaign.calendar.calendar import from_stored

        return from_stored(self.game.state().calendar)

    def coins(self) -> "Coins":
        from campaign.language.coins import coins_of

        return coins_of(self.game.state())

    def round_length(self) -> int:
        length = self.game.system.round
        return int(self.game.state().settings.get(length.key, length.default))

    def mind_the_year(self, text: str) -> None:
        """A year, in a span, is 365 days in every calendar. Say so where that is not the calendar's year."""
        from campaign.calendar.calendar import from_stored
        from campaign.calendar.recurrence import counts_years, days_in_a_year

        if counts_years(text):
            state = self.game.state()
            if (days := days_in_a_year(from_stored(state.calendar), state.time)) != 365:
                warning = _(
                    "As a span, a year is 365 days. In this calendar, the same date is {days} days away."
                )
                self.warn([warning.format(days=days)])

    def time(self, text: str, as_of: int | None = None, *, ahead: bool = False) -> int:
        from campaign.calendar.moments import parse_time

        self.mind_the_year(text)
        with self.game.view(as_of=as_of) as view:
            return parse_time(
                text,
                view.calendar,
                self.clock() if self.clock else view.state.time,
                round_length=self.round_length,
                looking="ahead" if ahead else "back",
            )

    @contextmanager
    def placed_at(self, clock: Callable[[], int]) -> Iterator[None]:
        """For a line that goes into the past: its `20:00` and its `morning` are those of that day."""
        outer, self.clock = self.clock, clock
        try:
            yield
        finally:
            self.clock = outer

    def may_open_files(self) -> None:
        if self.confined:
            raise Refused(_("No other file can be opened from here."), _("Give that command in a terminal."))

    def may_only_look(self) -> None:
        """For the commands that record with some words and look with others, such as `rule`."""
        if self.story_only:
            cause = _("`{command}` is not something that happens in the story.")
            raise Unreadable(cause.format(command=self.words[0]), _("Leave it out."))

    @contextmanager
    def holding_output(self) -> Iterator[None]:
        """Keep what is said in the block, and say it afterwards if all went well."""
        real, held = self.output, Output()
        held.width, self.output = real.width, held
        try:
            yield
        finally:
            self.output = real
        for line, error in held.said:
            real.write(line, error=error)

    def say(self, data: Callable[[], object], text: Callable[[], Iterable[Line]]) -> None:
        """Answer in JSON or in words. Only the one that is wanted is worked out."""
        self.output.lines([to_json(data())] if self.json else text())

    def warn(self, notices: Iterable[str]) -> None:
        for notice in dict.fromkeys(notices):
            self.output.write((Span(notice, "warn"),), error=True)
