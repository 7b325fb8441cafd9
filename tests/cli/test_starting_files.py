"""The files to start from are written by the program, since not every shell's `>` keeps accents."""

import pytest


@pytest.mark.parametrize("line", ["homebrew --example", "homebrew", "calendar --example", "systems d20"])
def test_what_is_printed_can_be_written(flags, tmp_path, line):
    flags.brew("[counter.Sanité]\nmax = 5\n")
    file = tmp_path / "début.toml"
    writing = f'{line} --toml "{file}"'
    assert flags.when(writing) == {"file": str(file)}
    assert file.read_text(encoding="utf-8") == flags.when(line)["text"]
    flags.refused(writing, "already exists")
    flags.when(f"{writing} --overwrite")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("systems --toml {}", "Which game"),
        ("calendar --toml {}", "Only the example"),
        ("homebrew --example {}", "recorded, or the rules are shown"),
        ("homebrew other.toml --toml {}", "recorded, or the rules are shown"),
    ],
)
def test_nothing_is_written_unless_it_is_clear_what(flags, tmp_path, line, cause):
    file = tmp_path / "mine.toml"
    flags.refused(line.format(f'"{file}"'), cause)
    assert not file.exists()
