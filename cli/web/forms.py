"""Forms are another way of typing a line: what they send goes to the parser as words."""

import re
from collections.abc import Iterator

from starlette.datastructures import QueryParams

from campaign.errors import Unreadable
from campaign.language.i18n import _
from campaign.language.words import number
from cli.parser import lines
from cli.web.acting import Step, Submission
from cli.web.receipts import incomplete
from cli.web.rolls import answers_in

_FACES = re.compile(r"[-+−\d,;]+")
_COLUMNS = (40, 110)


def submission(fields: QueryParams) -> Submission:
    steps: dict[str, Step] = {"run": "run", "preview": "preview", "confirm": "confirm"}
    step = steps.get(fields.get("step", "run"))
    if step is None or "seen" not in fields:
        raise incomplete()
    columns = max(_COLUMNS[0], min(_COLUMNS[1], number(fields.get("columns", "80"))))
    seen = number(fields["seen"], 0)
    words, answers = words_of(fields), answers_in(fields)
    return Submission(words, seen, step, "keep" in fields, "drop" in fields, columns, answers)


def words_of(posted: QueryParams) -> list[str]:
    """The line that a form stands for.

    `line` and `more` are read as typed, a `word` stays one word whatever it holds, a `flag` names an option,
    a field named `--option` gives it a value, `dice` holds one list of faces or several, and `inner` is the
    command that goes after `--`. Between the words and `more` come the blanks, in their order.
    """
    operands = [*((word, True) for word in posted.getlist("word")), *_blanks(posted)]
    words = [*(word for word, _literal in operands), *lines.split(posted.get("more", ""))]
    options = posted.getlist("flag")
    for name, value in posted.multi_items():
        if name.startswith("--") and (value := value.strip()):
            options += [f"{name}={value}"] if value.startswith("-") else [name, value]
    for faces in _dice(posted.get("dice", "")):
        options += ["--dice", faces]
    head = lines.split(posted.get("line", ""))
    if any(literal and word.startswith("-") for word, literal in operands):
        return [*head, *options, "--", *words]
    inner = ["--", *lines.split(posted["inner"])] if "inner" in posted else []
    return [*head, *words, *options, *inner]


def _blanks(posted: QueryParams) -> Iterator[tuple[str, bool]]:
    """Each word, and whether it must never be taken for an option. An empty blank gives none.

    `one` is one word, `text` is cut at its spaces, `typed` is read as typed, and a `value` follows its `key`
    or its `member` of a `family`.
    """
    family = key = ""
    is_named = False
    for name, sent in posted.multi_items():
        given = sent.strip()
        if name in ("one", "text", "typed"):
            found = [given] if name == "one" else given.split() if name == "text" else lines.split(given)
            yield from ((word, name != "typed") for word in found if word)
        elif name == "family":
            family = given
        elif name in ("key", "member"):
            key, is_named = given, name == "member"
        elif name == "value":
            if (given and not key) or (is_named and key and not given):
                cause = _("“{word}” is only half of a row.").format(word=key or given)
                raise Unreadable(cause, _("Give both its name and its value, or neither."))
            if given:
                yield f"{family}{key}={given}", True
            family = key = ""


def _dice(text: str) -> Iterator[str]:
    """`1 1 3 Frère Jean=5 4 4 Bandit 2=6` is three lists: a name runs from its first word to its `=`."""
    head, name, faces = "", list[str](), list[str]()
    for word in lines.split(re.sub(r"\s*=\s*", "= ", text)):
        if not name and _FACES.fullmatch(word):
            faces += re.findall("[^,;]+", word)
            continue
        name.append(word)
        if word.endswith("="):
            yield from [head + ",".join(faces)] * bool(head or faces)
            head, name, faces = " ".join(name), [], []
    # What is neither a face nor a name goes to the parser too, which says so.
    yield from [head + ",".join(faces + name)] * bool(head or faces or name)
