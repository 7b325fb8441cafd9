import re

import pytest

from campaign import systems
from cli.app import App
from cli.parser import lines
from cli.parser.root import ROOT as COMMANDS
from cli.parser.root import every_command
from cli.parser.running import take_globals
from cli.parser.verbs import shielded
from cli.render.output import Output
from tests.tools import manual

PAGES = [manual.ROOT / "README.md", *sorted((manual.ROOT / "docs").rglob("*.md"))]


def read(name):
    return (manual.ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "language"), manual.TRANSCRIPTS.items())
def test_the_commands_of_a_page_print_what_it_shows(name, language):
    assert "```console" in read(name)
    assert manual.replayed(read(name), language) == read(name), (
        "run `python -m tests.tools.manual`, and read the change"
    )


def test_the_reference_is_up_to_date():
    assert manual.reference() == read(manual.REFERENCE), "run `python -m tests.tools.manual`"


def test_the_examples_of_the_api_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", read("docs/api.md"), re.DOTALL)
    assert sum(block.count("assert ") for block in blocks) > 5
    exec("\n".join(blocks), {})


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    assert [
        page.name for page in PAGES[1:] if page.relative_to(manual.ROOT).as_posix() not in read("README.md")
    ] == []


@pytest.mark.parametrize("system", systems.NAMES)
def test_every_command_has_help_and_examples_that_parse(new_table, system):
    table = new_table(system)
    app = App(Output(), opened=table.game)
    for _, command in every_command(app):
        page = table.text(f"{command.path} --help")
        examples = re.findall(r"^  campaign (.*)", page.partition("Examples:")[2], re.MULTILINE)
        assert examples, command.path
        for example in examples:
            words = take_globals(lines.split(example.partition(" >")[0]))[1][len(command.path.split()) :]
            context = COMMANDS.context_class(command, obj=app)
            _, extra, _ = command.make_parser(context).parse_args(shielded(words))
            assert extra == [], example
