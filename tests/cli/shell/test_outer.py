import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cli.main import run

AWKWARD = "Éloïse $(touch made) d'Or"


@pytest.fixture
def ask(flags, monkeypatch, capsys):
    flags.given("add Wolfgang weapon:Épée=2", f'add "{AWKWARD}"', "add Elric")
    monkeypatch.chdir(flags.path.parent)

    def ask(instruction, line="", **more):
        for name, value in {"_CAMPAIGN_COMPLETE": instruction, "COMP_WORDS": line, **more}.items():
            monkeypatch.setenv(name, value)
        assert run([]) == 0
        return capsys.readouterr().out.splitlines()

    return ask


def test_the_protocol_is_clicks(ask):
    assert ask("bash_complete", "campaign hurt wo 3", COMP_CWORD="2") == ["plain,Wolfgang"]
    assert ask("zsh_complete", "campaign hurt wo", COMP_CWORD="2") == ["plain", "Wolfgang", "VIT 10/10"]
    assert ask("fish_complete", "campaign hurt wo", COMP_CWORD="wo") == ["plain,Wolfgang\tVIT 10/10"]
    assert ask("bash_complete", "campaign run ", COMP_CWORD="2") == ["file,"]


@pytest.mark.parametrize(("opened", "closed"), [("", ""), ('"', '"'), ("'", "'")])
def test_bash_reads_a_completed_name_back_as_one_word(ask, opened, closed):
    (answer,) = ask("bash_complete", f"campaign hurt {opened}elo", COMP_TAIL="elo")
    (word,) = shlex.split(opened + answer.removeprefix("plain,") + closed)
    assert word.replace("\\$", "$") == AWKWARD  # Unlike bash, shlex keeps that backslash inside "…".


def test_bash_is_given_only_what_follows_a_colon(ask):
    assert ask("bash_complete", "campaign set wolf weapon:e", COMP_TAIL="e") == ["plain,Épée="]


def test_what_was_typed_is_kept_when_the_names_begin_differently(ask):
    found = ask("bash_complete", "campaign hurt el")
    assert found == [f"plain,el{AWKWARD[2:]}", "plain,elric"]


def test_the_file_on_the_line_is_the_one_that_is_read(ask, new_table):
    other = new_table("flags")
    other.given("add Wotan")
    assert ask("bash_complete", f"campaign -f {other.path.name} hurt wo") == ["plain,Wotan"]
    assert ask("bash_complete", "campaign hurt wo") == []
    assert ask("bash_complete", "campaign hur") == ["plain,hurt"]


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_the_command_and_the_variable_give_one_script(ask, flags, shell):
    assert ask(f"{shell}_source") == flags.text(f"completion {shell}").splitlines() != []


@pytest.mark.parametrize(
    ("shell", "script"),
    [
        (
            "bash",
            'eval "$(campaign completion bash)"; COMP_LINE="campaign hurt elo"; COMP_POINT=17;'
            '_campaign_completion campaign elo hurt; eval "echo $COMPREPLY"',
        ),
        ("fish", "campaign completion fish | source; complete -C 'campaign hurt Élo'"),
    ],
)
def test_a_real_shell_completes_a_name_and_runs_none_of_it(ask, shell, script):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    if not (shutil.which(shell) and shutil.which("campaign", path=path)):
        pytest.skip(f"needs {shell}, and the program installed")
    environment = {"PATH": path, "LANG": "C.UTF-8", "HOME": str(Path.cwd())}
    options = ["--no-config"] if shell == "fish" else []
    done = subprocess.run([shell, *options, "-c", script], env=environment, capture_output=True, check=True)
    assert done.stdout.decode().partition("\t")[0].strip() == AWKWARD
    assert not Path("made").exists()
