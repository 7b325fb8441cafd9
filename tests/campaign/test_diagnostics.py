import json

from freezegun import freeze_time

from cli.main import run


def said(capsys, table, *words):
    code = run(["-f", str(table.path), *words])
    return code, *capsys.readouterr()


def test_nothing_is_logged_unless_asked_even_after_a_verbose_line(flags, capsys):
    said(capsys, flags, "-v", "note", "Rain")
    assert said(capsys, flags, "note", "Rain")[2] == ""


def test_verbose_lines_go_to_stderr_and_change_no_answer(flags, capsys):
    flags.given("add Ann")
    assert said(capsys, flags, "status", "-v")[1] == said(capsys, flags, "status")[1]
    _code, out, err = said(capsys, flags, "-v", "--json", "note", "Rain")
    assert json.loads(out)["entry"] == 2
    assert {"command=note", "entry=2", "event=appended"} <= set(err.splitlines()[-1].split())
    assert "Rain" not in err


def test_json_lines_carry_the_entry_the_command_and_the_time(flags, capsys):
    said(capsys, flags, "-v", "status")  # structlog is loaded before the clock is frozen
    with freeze_time("2031-03-04 20:15:00"):
        err = said(capsys, flags, "--log-json", "note", "Rain")[2]
    shared = {"command": "note", "level": "info", "timestamp": "2031-03-04T20:15:00Z"}
    assert [json.loads(line) for line in err.splitlines()] == [
        {**shared, "event": "started"},
        {**shared, "event": "appended", "entry": 1, "records": 1, "events": 1},
    ]


def test_a_refusal_is_logged_with_its_cause(flags, capsys):
    code, out, err = said(capsys, flags, "--log-json", "hurt", "Nobody", "1")
    logged = json.loads(err.splitlines()[1])
    assert (code, out, logged["event"], logged["entry"]) == (1, "", "refused", 1)
    assert logged["cause"] == err.splitlines()[2]


def test_a_control_code_that_was_typed_does_not_reach_the_terminal(flags, capsys):
    for option in ("-v", "--log-json"):
        assert "\x1b" not in said(capsys, flags, option, "\x1b[2J")[2]
