"""Real processes, forked so that each does not spend half a second on its imports.

The tests run a quick seeded share of each fault. `FAULTS=full pytest tests/faults` runs the full counts.
"""

import io
import json
import multiprocessing
import os
import traceback
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import pytest

from cli import main
from cli.parser import lines

resource = pytest.importorskip("resource", reason="these faults need POSIX processes")
FULL = os.environ.get("FAULTS") == "full"
_FORK = multiprocessing.get_context("fork")
_PATIENCE = 300
"""Seconds after which a process that says nothing is taken to hang."""


def share(quick, full):
    return full if FULL else quick


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def answer(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    @property
    def cause(self):
        """A clean refusal is a cause and a next step on stderr, and nothing on stdout."""
        assert self.code in (1, 2), self
        assert not self.out
        cause, *_rest, hint = self.err.splitlines()
        assert hint
        return cause


def command(path, line):
    """What `campaign -f PATH LINE` does, in this process."""
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        code = main.run(["-f", str(path), *lines.split(line)])
    # A bug is reported without a traceback too, and must not pass for a refusal.
    assert "The program failed" not in err.getvalue(), (line[:200], err.getvalue())
    return Outcome(code, out.getvalue(), err.getvalue())


def prepare(path, *script):
    """A campaign that is closed again, since no SQLite connection may cross a fork."""
    for line in ("new Test --system flags --seed faults", *script):
        assert command(path, line).code == 0, line
    return path


class Child:
    """A process that runs a generator, and sends back each thing that it yields."""

    def __init__(self, work, *arguments):
        self._pipe, theirs = _FORK.Pipe(duplex=False)
        self._process = _FORK.Process(target=self._run, args=(theirs, work, arguments), daemon=True)
        self._process.start()
        theirs.close()

    @staticmethod
    def _run(pipe, work, arguments):
        try:
            for item in work(*arguments):
                pipe.send((item, None))
        except BaseException:
            pipe.send((None, traceback.format_exc()))

    def __iter__(self):
        return self

    def __next__(self):
        assert self._pipe.poll(_PATIENCE), "the process hangs"
        try:
            item, failure = self._pipe.recv()
        except (EOFError, OSError):  # the second, if it was killed in mid-sentence
            raise StopIteration from None
        assert not failure, failure
        return item

    @property
    def alive(self):
        return self._process.is_alive()

    def kill(self):
        self._process.kill()
        self._process.join()


@contextmanager
def running(work, *arguments):
    child = Child(work, *arguments)
    try:
        yield child
    finally:
        child.kill()


def _capped(path, script, caps):
    for name, most in caps.items():
        resource.setrlimit(getattr(resource, f"RLIMIT_{name.upper()}"), (most, most))
    return (command(path, line) for line in script)


def apart(path, *script, **caps):
    """The outcomes of some lines in a process of their own, under caps such as `cpu=` seconds or `fsize=` bytes."""
    with running(_capped, path, script, caps) as child:
        outcomes = list(child)
    assert len(outcomes) == len(script), f"the process died at: {script[len(outcomes)][:200]}"
    return outcomes


def data_size():
    """What a fork begins with, in the terms of the `data=` cap. Only Linux says."""
    status = Path("/proc/self/statm")
    if not status.exists():
        pytest.skip("the memory of a process cannot be read here")
    return int(status.read_text().split()[5]) * resource.getpagesize()
