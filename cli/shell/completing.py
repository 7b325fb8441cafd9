"""What may come next on a line. It is read off the commands themselves, so no list is kept by hand."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

import click

from campaign.errors import Refused
from campaign.language.i18n import _
from campaign.language.words import normalise
from cli.app import App
from cli.parser import lines
from cli.parser.languages import english_option, in_english, in_french, spoken
from cli.parser.listed import Listed
from cli.parser.root import GLOBAL_OPTIONS, ROOT, index, load
from cli.parser.running import take_globals
from cli.parser.verbs import FILE, Verb
from cli.shell.offers import FILES, Offer, matching, offers

_FREE_TEXT = ("TEXT", "NAME", "EXPRESSION", "JOB", "DESTINATION", "SEAL", "DATE")


@dataclass
class Place:
    """Where the cursor is among a command's parameters."""

    command: Verb
    parameters: Sequence[click.Parameter]
    given: dict[click.Parameter, list[str]] = field(default_factory=dict)
    awaited: click.Option | None = None
    """The option whose value comes next."""

    @property
    def options(self) -> list[click.Option]:
        return [each for each in self.parameters if isinstance(each, click.Option)]

    @property
    def parameter(self) -> click.Parameter | None:
        arguments = (each for each in self.parameters if isinstance(each, click.Argument))
        return self.awaited or next((a for a in arguments if a.nargs < 0 or a not in self.given), None)

    def option(self, word: str) -> click.Option | None:
        return next((each for each in self.options if word in each.opts), None)

    def take(self, word: str) -> None:
        name, equals, value = word.partition("=")
        if self.awaited is None and (option := self.option(name)):
            self.given.setdefault(option, []).extend([value] if equals else [])
            self.awaited = None if option.is_flag or equals else option
        elif (parameter := self.parameter) and not word.startswith("--"):
            self.given.setdefault(parameter, []).append(word)
            self.awaited = None


def complete(app: App, words: Sequence[str], typed: str) -> list[Offer]:
    """The words that could stand where `typed` does, after `words`."""
    if awaited := next(
        (o for o in GLOBAL_OPTIONS if words and english_option(words[-1]) in o.opts and not o.is_flag), None
    ):
        return _fixed_values(awaited, typed) or []
    found, rest = take_globals(words)
    if not app.nested:
        app.file = found.get("file") or app.file
    try:
        return _complete(app, rest, typed, recording=False)
    except Refused:  # No campaign here, or one that cannot be read: the command itself will say so.
        return []


def _complete(app: App, words: list[str], typed: str, recording: bool) -> list[Offer]:
    words = in_english(words)
    words = words[1:] if words[:1] == ["help"] else words
    commands = {
        each.path: each
        for _title, each in index(app)
        if (not recording or load(each).records) and not (app.nested and load(each).standalone)
    }
    paths = (" ".join(words[:size]).lower() for size in (2, 1))
    command = next((load(commands[path]) for path in paths if path in commands), None)
    if command is None:
        if typed.startswith("-"):
            return _options(app, GLOBAL_OPTIONS, typed)
        return _in_either_language(lambda say: _commands(commands, words, say), typed)
    rest = words[len(command.path.split()) :]
    if "--" in rest and any(each.metavar == "-- COMMAND" for each in command.params):
        return _complete(app, rest[rest.index("--") + 1 :], typed, recording=True)
    place = walk(app, command, rest)
    name, equals, value = typed.partition("=")
    if equals and (option := place.option(english_option(name))):
        found = _values(app, place, option, value)
        return [Offer(f"{name}={each.word}", each.help) for each in found if each is not FILES]
    if typed.startswith("--") or (place.awaited is None and (typed.startswith("-") or not place.parameter)):
        unused = (each for each in place.options if each.multiple or each not in place.given)
        return _options(app, (*unused, *GLOBAL_OPTIONS), typed)
    assert place.parameter
    return _values(app, place, place.parameter, typed)


def walk(app: App, command: Verb, words: Sequence[str]) -> Place:
    place = Place(command, command.get_params(click.Context(ROOT, obj=app)))
    for word in words:
        place.take(word)
    return place


def _in_either_language(listed: Callable[[Callable[[str], str]], Iterable[Offer]], typed: str) -> list[Offer]:
    """The user's own names. The other language's are offered when none of these begins as typed."""
    for say in (spoken, str, in_french):
        if found := [offer for offer in listed(say) if normalise(offer.word).startswith(normalise(typed))]:
            return found
    return []


def _commands(
    commands: dict[str, Listed], words: Sequence[str], say: Callable[[str], str]
) -> Iterator[Offer]:
    """A group such as `fight` is described by its members."""
    prefix = "".join(f"{word.lower()} " for word in words)
    members: dict[str, list[str]] = {}
    summaries = {}
    for path in sorted(
        (path for path in commands if path.startswith(prefix)), key=lambda path: normalise(say(path))
    ):
        first, *others = say(path).split()[len(words) :]
        members.setdefault(first, []).extend(others)
        summaries[first] = commands[path].summary
    for word, others in members.items():
        yield Offer(word, ", ".join(others) or _(summaries[word]))


def _options(app: App, options: Sequence[click.Option], typed: str) -> list[Offer]:
    usable = [each for each in options if not each.hidden and not (app.nested and each.name == "file")]
    names = [(next(o for o in each.opts if o.startswith("--")), _(each.help or "")) for each in usable]
    if typed[:1] not in ("", "-") or typed[1:2] not in ("", "-"):
        return []
    return _in_either_language(lambda say: (Offer(say(name), help) for name, help in names), typed)


def _fixed_values(parameter: click.Parameter, typed: str) -> list[Offer] | None:
    """Those that need no campaign."""
    if isinstance(parameter.type, click.Choice):
        return matching(offers(map(str, parameter.type.choices)), typed)
    if parameter.metavar == "-- COMMAND":
        return [Offer("--")]
    if "NAME|FILE" in (parameter.metavar or ""):
        return matching(offers(("days", "gregorian", "example")), typed) * bool(typed) or [FILES]
    return [FILES] if parameter.type is FILE or parameter.metavar == "FILE" else None


def _values(app: App, place: Place, parameter: click.Parameter, typed: str) -> list[Offer]:
    if (fixed := _fixed_values(parameter, typed)) is not None:
        return fixed
    from cli.shell.vocabulary import Vocabulary, kind_of

    given = {each.name or "": words for each, words in place.given.items()}
    found = Vocabulary(app.game.system, app.game.state(), place.command.path, given).offer(parameter, typed)
    if found is None and not any(word in kind_of(parameter) for word in _FREE_TEXT):
        return matching(offers(_from_examples(app, place.command, parameter)), typed)
    return found or []


def _from_examples(app: App, command: Verb, parameter: click.Parameter) -> Iterator[str]:
    """A system's own words, such as its hazards, as its help page shows them."""
    for example in command.examples_for(app):
        place = walk(app, command, lines.split(example)[len(command.path.split()) :])
        yield from (word for word in place.given.get(parameter, ()) if word.replace("-", "").isalpha())
