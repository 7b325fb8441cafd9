"""A campaign driven in the user's own syntax, inside the test's process."""

import json

import pytest

from campaign import Campaign, Refused
from cli.app import App
from cli.parser import lines
from cli.parser.running import run_words
from cli.render.output import Output, plain


class Table:
    def __init__(self, path, system=None, seed="tests"):
        self.path = path
        self.game = Campaign.create(path, "Test", system, seed=seed) if system else Campaign.open(path)
        self.game.author = "GM"
        # These tests are not about power cuts, and would spend most of their time waiting for the disk.
        self.game.ledger.database.connection.exec_driver_sql("PRAGMA synchronous = OFF")
        self.warnings = []

    def close(self):
        self.game.close()

    def text(self, line):
        """What a line prints. What it warns of is in `warnings`."""
        app = App(Output(), opened=self.game, nested=True)
        run_words(app, lines.split(line))
        self.warnings = [plain(said) for said, error in app.output.said if error]
        return "\n".join(plain(said) for said, error in app.output.said if not error)

    def when(self, line):
        """What a line answers in JSON."""
        return json.loads(self.text(f"--json {line}"))

    def given(self, *script):
        """Gives the last line's entry number."""
        return [self.when(line) for line in script][-1]["entry"]

    def brew(self, text, options=""):
        """Record a homebrew file. Gives the answer in JSON."""
        return self.when(f"{self.homebrew_line(text)} {options}")

    def homebrew_line(self, text):
        file = self.path.with_suffix(".toml")
        file.write_text(text, encoding="utf-8")
        return lines.join(["homebrew", str(file)])

    def refused(self, line, cause):
        """The refusal of a line, which must say `cause`, record nothing and leave the state alone."""
        before = self.game.seal(), self.state()
        with pytest.raises(Refused) as caught:
            self.text(line)
        assert (self.game.seal(), self.state()) == before
        assert cause, "Name the cause that is expected."
        assert cause in caught.value.cause
        assert caught.value.hint
        return caught.value

    def sheet(self, who, **view):
        return self.game.sheet(who, **view)

    def gauge(self, who, name=None):
        return self.sheet(who).gauges[name or self.game.system.life].value

    def state(self):
        return self.game.state().copy()

    @property
    def now(self):
        return self.game.state().time
