import io
import json
import sys

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from cli.app import App
from cli.main import run
from cli.render.output import Output, plain
from cli.render.text.voice import Voice
from cli.shell import loop
from cli.shell.bar import bar
from cli.shell.history import PrivateHistory, history_file


@pytest.fixture
def table(flags, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    flags.given("add Wolfgang Démolition=3", "add d'Artagnan")
    return flags


@pytest.fixture
def piped(table, monkeypatch, capsys):
    def piped(data, *options):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), encoding="ascii"))
        assert run(["-f", str(table.path), *options, "play"]) == 0
        return capsys.readouterr()

    return piped


@pytest.fixture
def typed(table, monkeypatch):
    def typed(keys):
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        app = App(Output(), opened=table.game, interactive=True)
        with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
            keyboard.send_text(keys + "\x04")
            loop.play(app)

    return typed


def test_errors_do_not_end_it_and_quit_does(table, piped):
    said = piped(b'hurt nobody 1\nnote "open\nfrobnicate\nplay\n\n# fine\nhurt wolf 2\nquit\nhurt wolf 5\n')
    assert table.gauge("wolf") == 8
    assert len(said.err.splitlines()) == 2 * 4
    assert "Nobody is called “nobody”." in said.err


def test_a_pipe_may_come_from_windows(table, piped):
    piped("\ufeffadd François\r\n".encode() + "add Hélène\r\nhurt d’Artagnan 1".encode("cp1252"))
    assert [table.gauge(name) for name in ("François", "Hélène", "d'Artagnan")] == [10, 10, 9]


def test_json_gives_one_object_a_line(piped):
    answers = [json.loads(line) for line in piped(b"hurt wolf 1\nhurt x 1\n", "--json").out.splitlines()]
    assert answers[0]["entry"] == 3
    assert set(answers[1]) == {"error", "hint"}


@pytest.mark.parametrize("fault", [KeyboardInterrupt, ZeroDivisionError])
def test_a_line_that_is_cut_short_leaves_nothing_behind(table, piped, monkeypatch, fault):
    ledger, faults = type(table.game.ledger), [fault]
    append = ledger.append

    def append_then_fail(*given):
        head = append(*given)
        if faults:
            raise faults.pop()
        return head

    monkeypatch.setattr(ledger, "append", append_then_fail)
    said = piped(b"hurt wolf 5\nhurt wolf 1\n")
    assert (table.gauge("wolf"), table.game.head()) == (9, 3)
    assert "`log`" in said.err


def test_tab_keeps_up_with_keys_typed_ahead(table, typed):
    typed("chec\two\tHA demo\t--dice 6,6,5\r")
    assert table.when("log")["entries"][-1]["command"] == "check Wolfgang HA Démolition --dice 6,6,5"


def test_ctrl_c_drops_the_line_and_a_paste_runs_each_of_its_lines(table, typed):
    typed("hurt wolf 9\x03\x1b[200~hurt wolf 1\nhurt wolf 2\x1b[201~\r")
    assert table.gauge("wolf") == 7


def test_history_is_private_and_outlives_the_shell(table, typed, tmp_path):
    typed("note --secret the duke did it\r")
    file = history_file(table.path)
    assert list(PrivateHistory(file).load_history_strings()) == ["note --secret the duke did it"]
    assert file.is_relative_to(tmp_path / "state")
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0


def test_it_plays_on_where_history_cannot_be_kept(table, typed, tmp_path):
    (tmp_path / "state").write_text("not a folder")
    typed("hurt wolf 1\r")
    assert table.gauge("wolf") == 9


def test_the_bar_has_the_date_the_turn_and_the_next_deadline(table):
    def shown(width):
        with table.game.view() as view:
            return plain(tuple(bar(Voice.of(view, width), view.state))).strip()

    assert shown(80) == "day 1 08:00"
    table.given("schedule rent --in 2d", "schedule duel --in 3h")
    table.given("fight start party --dice wolf=6,6,5 --dice d'Art=1,2,3")
    assert shown(80) == "day 1 08:00  │  Round 1: it is Wolfgang's turn  │  in 3h: duel"
    assert shown(30) == "day 1 08:00  │  Round 1: it …"
    table.given("fight end", "set wolf water=none", "advance 4d")
    assert shown(80).endswith("halted: advance --resume  │  now: thirst (Wolfgang)")


def test_the_bar_names_the_followed_group_and_dates_the_others(table):
    table.given("split town wolf", "advance 2d", "switch town")
    with table.game.view() as view:
        shown = plain(tuple(bar(Voice.of(view, 80), view.state))).strip()
    assert shown == "town · day 1 08:00  │  main · day 3 08:00"


def test_amend_alone_brings_the_line_back_to_be_edited(table, typed):
    typed("hurt wolf 7\ramend 3\r\x7f2\r")
    assert table.gauge("wolf") == 8
