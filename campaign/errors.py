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
