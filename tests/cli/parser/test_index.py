"""The index of commands, and the registry of what games add."""

import subprocess
import sys

from cli.parser import games


def test_no_commands_help_loads_a_heavy_library():
    program = (
        "import sys; from cli.parser import games, index, root;"
        "[root.load(each) for family in (*index.SHARED.values(), *games.OWN_COMMANDS.values()) for each in family];"
        "[games.additions_of(name) for name in ('flags', *games.OWN_COMMANDS)];"
        "print({'sqlalchemy', 'structlog', 'icepool', 'jinja2', 'prompt_toolkit', 'starlette'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "set()"


def test_the_list_of_commands_and_the_help_of_log_load_no_event():
    program = (
        "import sys, cli.main, cli.commands.reading; print({'msgspec', 'events.base'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "set()"


def test_a_game_that_adds_nothing_has_the_shared_commands(flags, monkeypatch):
    monkeypatch.setattr(games, "_ADDITIONS", {})
    flags.given("add Ann", "check ann HA --dice 1,2,3")
    assert "Ann" in flags.text("status")
    assert "--take-10" not in flags.text("check --help")


def test_a_word_after_two_hyphens_is_not_a_call_for_help(flags):
    flags.given("note -- --help")
    assert flags.when("log")["entries"][0]["events"][0]["text"] == "--help"
    flags.refused("amend 1 -- why -- --help", "is not something that happens in the story")
