"""What the program answers when it will not do something: a cause and a next step."""

from campaign.i18n import _


class Refused(Exception):
    """A rule, a file or a limit says no. Nothing was recorded."""

    exit_code = 1

    def __init__(self, cause: str, hint: str) -> None:
        super().__init__(cause, hint)
        self.cause = cause
        self.hint = hint

    def __str__(self) -> str:
        return self.cause


class Unreadable(Refused):
    """What was typed is not well formed."""

    exit_code = 2


def on_line(place: int | str, cause: str) -> str:
    """A cause, with the place in a file or a script where it arose."""
    return _("Line {line}: {cause}").format(line=place, cause=cause)
