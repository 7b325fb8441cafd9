"""What the program answers when it will not do something: a cause and a next step."""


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


class Unknown(Refused):
    """A word means nothing in this campaign."""


class Overruled(Refused):
    """The whole entry is at fault, by its typed dice or by its size. No rule may go on without this part."""
