"""The lines of the French summary are real ones."""

import re

import click

from cli.app import App
from cli.parser import lines
from cli.parser.languages import in_english, in_french
from cli.parser.root import command_of
from cli.render.output import Output
from tests.tools import manual


def test_each_line_names_a_command_and_its_own_options_in_french(flags):
    app = App(Output(), opened=flags.game)
    page = (manual.ROOT / "docs" / "aide-memoire.md").read_text(encoding="utf-8")
    typed = [line for row in re.findall(r"(?m)^\| \*\*.*", page) for line in re.findall("`(.*?)`", row)]
    assert len(typed) > 40
    for line in typed:
        words = in_english(lines.split(line))
        command = command_of(app, words)
        known = {name for each in command.get_params(click.Context(command, obj=app)) for name in each.opts}
        assert {word for word in words if word.startswith("--")} <= {*known, "--"}, line
        assert in_french(line) == line
