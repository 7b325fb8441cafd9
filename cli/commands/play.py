"""`play` and `completion`."""

import click

from campaign.language.i18n import N_
from cli.app import App
from cli.parser.verbs import argument, command


@command(
    "play",
    ("play",),
    details=N_("Tab completes, the arrows bring lines back, and Ctrl-D or `quit` leaves."),
    standalone=True,
)
def play(app: App) -> None:
    from cli.shell.loop import play

    play(app)


@command(
    "completion",
    ("completion bash >> ~/.bashrc", "completion fish > ~/.config/fish/completions/campaign.fish"),
    argument("shell", type=click.Choice(("bash", "zsh", "fish"))),
    needs_campaign=False,
)
def completion(app: App, shell: str) -> None:
    from cli.shell.outer import script_for

    app.say(lambda: {"shell": shell, "text": script_for(shell)}, lambda: script_for(shell).splitlines())
