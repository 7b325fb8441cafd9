"""Random words and mutated real lines: a result, or a clean refusal that records nothing."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from campaign import Refused, systems
from cli.app import App
from cli.parser import lines
from cli.parser.games import additions_of
from cli.parser.root import every_command
from cli.parser.running import run_words
from cli.render.output import Output
from tests.campaign.systems.playing import HEROES, attempt, correction, move, seat
from tests.faults.processes import share

ODD_WORDS = (
    *(
        "",
        " ",
        "-",
        "--",
        "=",
        "==",
        ",",
        ",,",
        ":",
        "*",
        "#",
        "#1.0",
        "#99.0",
        "@",
        "/",
        "%",
        "{",
        "{0}",
        "%s",
    ),
    *(
        "0",
        "1",
        "2",
        "-1",
        "−3",
        "+2",
        "1.5",
        "1e3",
        "٣",
        "²",
        "1_0",
        "100",
        "9" * 13,
        "9" * 25,
        "nan",
        "0/0",
        "7/3",
    ),
    *(
        "1d6",
        "d0",
        "1d6-9",
        "1/0",
        "2d6kh9",
        "(",
        "0s",
        "3r",
        "-2h",
        "25:00",
        "day 0",
        "day 2 12:00",
        "start",
    ),
    *(
        "party",
        "table",
        "last",
        "all",
        "none",
        "yes",
        "vs",
        "Tutor",
        "Ann,Ann",
        "Ann,Bob",
        "Ann=1",
        "Ann=",
        *HEROES,
    ),
    *("skill:", "item:", "item:x", "weapon:", "weapon:x=", "name=", "health=dead", "money", "xp", "vit"),
    *(
        "d’Artagnan",
        "œ",
        "İ",
        "ß",
        "🎲",
        "e\u0301",
        "\u202e",
        "\x1b[2J",
        "a\nb",
        "\0",
        "\udce9",
        "'",
        '"',
        "x" * 300,
    ),
)
SYSTEMS = [
    name for name in systems.NAMES if (Path(__file__).parents[1] / f"campaign/systems/{name}/kit.py").exists()
]
NEVER_ENDING = ("play", "serve")
SLOW = ("forecast",)
"""Cut down to a few trials."""


def mutate(words, vocabulary, options, random):
    words = list(words)
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        at = random.randrange(len(words) > 1, len(words))
        other = random.choice(random.choice((ODD_WORDS, ODD_WORDS, vocabulary)))
        cut = random.randint(0, len(words[at]))
        match random.randrange(8):
            case 0 | 1:
                words[at] = other
            case 2:
                words.insert(at, other)
            case 3 if at:
                del words[at]
            case 4:
                words[at] = words[at][:cut] + random.choice(("", other))
            case 5:
                words[at] = f"{words[at].partition('=')[0]}={other}"
            case _:
                words += [random.choice(options.get(words[0]) or ["--help"]), other][
                    : random.choice((1, 2, 2))
                ]
    return words


def random_lines(table, random):
    app = App(Output(), opened=table.game)
    commands = [each for _title, each in every_command(app) if each.path not in NEVER_ENDING]
    own = additions_of(app.system_name())
    own_options, own_examples = own.options, own.examples
    options = {
        each.path.split()[0]: [
            name
            for parameter in (*each.params, *own_options.get(each.path, ()))
            for name in parameter.opts
            if name.startswith("--")
        ]
        for each in commands
    }
    examples = [lines.split(line) for each in commands for line in own_examples.get(each.path, each.examples)]
    vocabulary = sorted({word for example in examples for word in example} - {*NEVER_ENDING})
    while True:
        match random.randrange(10):
            case 0:
                path = random.choice(commands).path.split()
                yield path + random.choices((*ODD_WORDS, *vocabulary), k=random.randrange(4))
                continue
            case 1 | 2 | 3:
                words = with_our_heroes(random.choice(examples), random)
            case 4:
                words = lines.split(correction(table, random))
            case _:
                words = lines.split(move(table, random))
        yield mutate(words, vocabulary, options, random)


def with_our_heroes(example, random):
    """The examples of the help pages speak of people who are not at this table."""
    strangers = ("wolf", "ysa", "mar", "bandit", "b1", "b2")
    return [random.choice(HEROES) if word.lower().startswith(strangers) else word for word in example]


def try_line(table, words):
    before = table.game.head(), table.state()
    # Confined, as in a script: no line can open another file.
    app = App(Output(), opened=table.game, nested=True, confined=True)
    try:
        run_words(app, words)
    except Refused as refusal:
        assert refusal.cause
        assert refusal.hint
        assert (table.game.head(), table.state()) == before
        return False
    return True


@pytest.mark.parametrize("seed", range(share(1, 12)))
@pytest.mark.parametrize("system", SYSTEMS)
def test_any_line_gives_a_result_or_a_clean_refusal(new_table, system, seed):
    table, random = seat(new_table(system)), Random(f"{system} {seed}")
    source, accepted = random_lines(table, random), []
    for turn in range(share(80, 600)):
        if turn % 10 == 0:
            attempt(table, move(table, random))
        words = [*random.choice(([], [], ["--json"], ["--lang", "fr"])), *next(source)]
        if any(word in SLOW for word in words):
            words += ["--trials", "2"]
        try:
            accepted.append(try_line(table, words))
        except Exception as error:
            error.add_note(f"the line: {words!r}")
            raise
    assert 0 < sum(accepted) < len(accepted)
    # Whatever got in can be shown, and decided again.
    for line in ("verify", "status", "status --player", "log --all", "sheet party", "undo 5 --dry-run"):
        with suppress(Refused):
            table.text(line)
    assert table.when("verify")["ok"]
