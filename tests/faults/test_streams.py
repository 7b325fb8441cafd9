"""An answer that cannot be written: the words and the exit code still tell what happened."""

import errno
import io
import os
import subprocess
import sys

import pytest

from cli.main import run
from tests.faults.processes import command, prepare


class Failing(io.StringIO):
    def __init__(self, code):
        super().__init__()
        self.code = code

    def write(self, text):
        raise OSError(self.code, os.strerror(self.code))


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return prepare(tmp_path / "saga.campaign", "add Ann")


@pytest.mark.parametrize("stdout", [None, Failing(errno.ENOSPC)], ids=["closed", "full"])
@pytest.mark.parametrize(
    ("line", "code", "said"),
    [
        ("note Rain", 0, "Entry 2 was recorded"),
        ("undo 1 --yes", 0, "Entry 2 was recorded"),
        ("backup copy", 0, "The file was written"),
        ("sheet Ann --toml ann.toml", 0, "The file was written"),
        ("status", 1, "Nothing was recorded"),
        ("--json hurt Nobody 1", 1, "Nobody is called"),
    ],
)
def test_stdout_closed_or_full(path, capsys, monkeypatch, stdout, line, code, said):
    monkeypatch.setattr(sys, "stdout", stdout)
    assert run(line.split()) == code
    told = capsys.readouterr().err
    assert "The answer could not be written" in told and said in told


@pytest.mark.parametrize("error", [errno.EPIPE, errno.EINVAL], ids=["posix", "windows"])
@pytest.mark.parametrize(("line", "code"), [("log", 0), ("note Rain", 0), ("hurt Nobody 1", 1), ("hurt", 2)])
def test_a_reader_that_has_left_changes_no_exit_code(path, monkeypatch, error, line, code):
    monkeypatch.setattr(sys, "stdout", Failing(error))
    monkeypatch.setattr(sys, "stderr", Failing(error))
    assert run(line.split()) == code


def test_play_stops_when_nobody_reads_its_answers(path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Failing(errno.EPIPE))
        patch.setattr(sys, "stdin", io.StringIO("note One\nnote Two\n"))
        run(["play"])
    assert command(path, "--json verify").answer["entries"] == 2


def test_a_real_process_ends_with_its_own_code_and_no_traceback(path, pytestconfig):
    reading, writing = os.pipe()
    os.close(reading)
    line = [sys.executable, "-m", "cli", "-f", path, "--json", "hurt", "Nobody", "1"]
    done = subprocess.run(line, stdout=writing, stderr=subprocess.PIPE, cwd=pytestconfig.rootpath, text=True)
    os.close(writing)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 2)


def test_a_tilde_is_the_home_folder_where_no_shell_has_read_it(flags, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    flags.text("export ~/saga.jsonl")
    assert run(["--file=~/copy.campaign", "import", "~/saga.jsonl"]) == 0
    assert (tmp_path / "copy.campaign").exists()


def test_the_companion_that_macos_writes_is_no_campaign(path):
    path.with_name("._saga.campaign").write_bytes(b"\0\5\x16\7")
    assert run(["status"]) == 0


def test_a_console_is_asked_to_show_colour_before_any_is_sent(path, monkeypatch):
    asked = []
    monkeypatch.setattr("colorama.just_fix_windows_console", lambda: asked.append(True))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert run(["status"]) == 0
    assert asked
