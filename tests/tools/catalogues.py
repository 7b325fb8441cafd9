"""Keep the French catalogues in step with the source: `python -m tests.tools.catalogues --help`.

\b
  update [AREA]     bring fr.po in line with the source, and compile it
  compile [AREA]    rebuild fr.mo after editing fr.po
  missing [AREA]    print what is left to translate, as JSON
  fill [AREA]       merge that JSON, filled in, from the standard input; update and compile
"""

import json
import re
import sys
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import click
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tests.tools.french_names import with_french_names, with_french_typography
from tests.tools.messages import ROOT, SHARED_AREAS, Source, areas, messages_by_area

_TEMPLATE_FIELD = re.compile(r"%\(\w+\)\w|%%")


class Translation(NamedTuple):
    forms: tuple[str, ...]
    fuzzy: bool = False
    comments: tuple[str, ...] = ()

    def serves(self, source: Source) -> bool:
        return len(self.forms) == len(source.forms) and all(self.forms) and not self.fuzzy


class _QuietCatalog(Catalog):
    """A French catalogue whose header has no date or version, so that its files are reproducible."""

    num_plurals = 2  # Babel would add a third form, for millions.
    mime_headers = (
        ("Language", "fr"),
        ("Plural-Forms", "nplurals=2; plural=(n > 1);"),
        ("MIME-Version", "1.0"),
        ("Content-Type", "text/plain; charset=utf-8"),
        ("Content-Transfer-Encoding", "8bit"),
    )

    def __init__(self) -> None:
        super().__init__(
            locale="fr", fuzzy=False, header_comment="# Kept with `python -m tests.tools.catalogues`."
        )


@cache
def _parsed(po: bytes) -> Catalog:
    return read_po(BytesIO(po), abort_invalid=True)


def fields(text: str) -> set[str]:
    """The `{name}` fields of a message, and the `%(name)s` fields of a template's."""
    try:
        parts = [(name, spec) for _text, name, spec, _how in Formatter().parse(text) if name is not None]
    except ValueError:
        return {"a stray brace"}
    braces = {f"{{{name}:{spec}}}" if spec else f"{{{name}}}" for name, spec in parts}
    return braces | set(_TEMPLATE_FIELD.findall(text))


def keeps_fields(source: Source, translation: Translation) -> bool:
    """A form may borrow a field from the other: the French singular also counts zero."""
    allowed = set().union(*map(fields, source.forms))
    pairs = zip(source.forms, translation.forms, strict=True)
    return all(fields(english) <= fields(french) <= allowed for english, french in pairs)


class Catalogues:
    def __init__(self, root: Path = ROOT) -> None:
        self.root = root
        self.sources = messages_by_area(root)

    def path(self, area: str, suffix: str) -> Path:
        return (
            self.root / "campaign" / ("locale" if area in SHARED_AREAS else "systems") / area / f"fr{suffix}"
        )

    def read(self, area: str, *, obsolete: bool = False) -> dict[str, Translation]:
        path = self.path(area, ".po")
        if not path.exists():
            return {}
        catalog = _parsed(path.read_bytes())
        return {
            _forms(message.id)[0]: Translation(
                _forms(message.string), message.fuzzy, (*message.user_comments,)
            )
            for message in (*(catalog.obsolete.values() if obsolete else ()), *catalog)
            if message.id and any(_forms(message.string))
        }

    def missing(self, area: str) -> list[Source]:
        known = self.read(area)
        return [
            each for each in self.sources[area] if not (each.text in known and known[each.text].serves(each))
        ]

    def mismatched(self, area: str) -> list[Source]:
        known, missing = self.read(area), set(self.missing(area))
        translated = [source for source in self.sources[area] if source not in missing]
        return [source for source in translated if not keeps_fields(source, known[source.text])]

    def compiled(self, area: str) -> bytes:
        """What fr.mo should hold, given fr.po."""
        catalog = _QuietCatalog()
        for message in _parsed(self.path(area, ".po").read_bytes()):
            if message.id and all(_forms(message.string)) and not message.fuzzy:
                catalog.add(message.id, message.string)
        file = BytesIO()
        write_mo(file, catalog)
        return file.getvalue()

    def compile(self, area: str) -> None:
        self.path(area, ".mo").write_bytes(self.compiled(area))

    def update(self, area: str, new: dict[str, Translation] | None = None) -> None:
        """Rewrite one area's files, taking the translations of messages that came from other areas."""
        own = self.read(area, obsolete=True)
        known: dict[str, Translation] = {}
        for other in self.sources:
            known |= self.read(other, obsolete=True)
        known |= own | (new or {})
        catalog = _QuietCatalog()
        for source in self.sources[area]:
            catalog[source.text] = _message(source, known.get(source.text, Translation(())))
        # A message that left stays here, commented out, until its new area has taken its translation.
        for other in self.sources.keys() - {area}:
            for source in self.missing(other):
                if source.text in own:
                    catalog.obsolete[source.text] = _message(source, own[source.text])
        file = BytesIO()
        write_po(file, catalog, width=0, no_location=True, sort_output=True)
        self.path(area, ".po").parent.mkdir(parents=True, exist_ok=True)
        self.path(area, ".po").write_bytes(file.getvalue().rstrip() + b"\n")
        self.compile(area)

    def fill(self, area: str, answers: dict[str, str | list[str]]) -> list[str]:
        """Merge the good answers, and say what is wrong with the others. Empty ones are passed over."""
        sources = {key: source for source in self.sources[area] for key in (source.text, source.key)}
        new, faults = {}, []
        for key, answer in answers.items():
            translation, source = Translation(_forms(answer)), sources.get(key)
            if not any(translation.forms):
                continue
            if source is None:
                faults.append(f"Not a message of {area}: {key}")
            elif not translation.serves(source):
                faults.append(f"Needs {len(source.forms)} form(s): {key}")
            elif not keeps_fields(source, translation):
                faults.append(f"The fields differ: {key}")
            else:
                new[source.text] = translation
        self.update(area, new)
        return faults


def _forms(text: str | list[str] | tuple[str, ...] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def _message(source: Source, translation: Translation) -> Message:
    reshaped = any(translation.forms) and len(translation.forms) != len(source.forms)
    mended = (with_french_typography(with_french_names(form)) for form in translation.forms)
    singular, plural = (*mended, "", "")[:2]
    message = Message(
        source.forms if source.plural else source.text,
        (singular, plural) if source.plural else singular,
        user_comments=translation.comments,
    )
    message.flags = {"fuzzy"} if translation.fuzzy or reshaped else set()
    return message


@click.command(help=__doc__)
@click.argument("action", type=click.Choice(["update", "compile", "missing", "fill"]))
@click.argument("area", type=click.Choice(areas()), required=False)
def main(action, area):
    catalogues = Catalogues()
    chosen = [area] if area else list(catalogues.sources)
    if action == "missing":
        left = [source for name in chosen for source in catalogues.missing(name)]
        blanks = {source.key: ["", ""] if source.plural else "" for source in left}
        click.echo(json.dumps(blanks, ensure_ascii=False, indent=0))
        return
    faults, answers = [], json.loads(sys.stdin.buffer.read()) if action == "fill" else {}
    for name in chosen:
        if action == "fill":
            own = {key for source in catalogues.sources[name] for key in (source.text, source.key)}
            faults += catalogues.fill(name, {key: answers.pop(key) for key in own & answers.keys()})
        elif action == "update" or not catalogues.path(name, ".po").exists():
            catalogues.update(name)
        else:
            catalogues.compile(name)
        click.echo(f"{name}: {len(catalogues.missing(name))} of {len(catalogues.sources[name])} to translate")
    faults += [f"Not a message: {key}" for key in answers]
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
