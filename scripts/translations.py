"""Keep the translation catalogues in step with the source. See docs/translating.md."""

import argparse
import ast
import io
import json
import re
import string
import sys
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
SHARED = "shared"
REQUIRED_LANGUAGES = ("ja", "zh-TW")
MESSAGE_ARGUMENTS = {"say": 1, "mark": 1, "say_count": 2}
HEADER = "# Turnwise. These translations are model-written; corrections are welcome."
MARKDOWN = re.compile(r"```|`|\*\*|\*|__|~~|\|\||(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])")
NOT_MARKDOWN = re.compile(r"\\.|\{[^{}]*\}|^ *\* ", re.MULTILINE)
LINK = re.compile(r"\[[^\]]*\]\([^)]*\)")

Forms = tuple[str, ...]
"""A message's text, or each of its plural forms."""


class Unusable(Exception):
    """A file or an argument that we cannot work with."""


class SteadyCatalog(Catalog):
    """A catalogue whose header has no dates or versions, so it changes only with its messages."""

    KEPT = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")

    def __iter__(self) -> Iterator[Message]:
        _, *messages = super().__iter__()
        header = "".join(
            f"{key}: {value}\n" for key, value in self.mime_headers if key in self.KEPT
        )
        return iter([Message("", f"Project-Id-Version: Turnwise\n{header}"), *messages])


@dataclass
class Package:
    """The source files that share a catalogue for each language."""

    name: str
    root: Path
    folder: Path
    files: list[Path]

    @cached_property
    def calls(self) -> list[tuple[str, ast.Call, int]]:
        """Each call that takes a message: its file, itself, and how many forms it takes."""
        return [
            (path.relative_to(self.root).as_posix(), call, count)
            for path in self.files
            for call, count in message_calls(path)
        ]

    @cached_property
    def template(self) -> Catalog:
        """The messages in the source, in the order in which they are written."""
        template = Catalog()
        for file, call, count in self.calls:
            choices = [literals(argument) for argument in call.args[:count]]
            for forms in zip(*choices, strict=False):
                if forms[0]:
                    template.add(forms if len(forms) > 1 else forms[0], locations=[(file, 0)])
        return template

    @cached_property
    def numbered(self) -> dict[str, Message]:
        """Each message by a number made from its text, which edits elsewhere do not shift."""
        numbered: dict[str, Message] = {}
        for message in messages_of(self.template):
            number = 100_000 + zlib.crc32(forms_of(message.id)[0].encode()) % 900_000
            while str(number) in numbered:
                number += 1
            numbered[str(number)] = message
        return numbered

    def path(self, language: str) -> Path:
        return self.folder / "locales" / f"{language}.po"

    def read(self, language: str) -> Catalog:
        path = self.path(language)
        if not path.exists():
            return Catalog(locale_of(language), header_comment=HEADER)
        try:
            return read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)
        except (PoFileError, ValueError) as error:
            raise Unusable(f"{path} is not a readable catalogue: {error}") from error

    def updated(self, language: str) -> Catalog:
        """The source's messages, with the translations and notes that match them exactly."""
        old = self.read(language)
        new = SteadyCatalog(locale_of(language), header_comment=old.header_comment, fuzzy=False)
        for source in messages_of(self.template):
            message = new.add(source.id, locations=source.locations)
            if (known := translation_of(source, old)) is not None:
                message.string, message.user_comments = known.string, known.user_comments
                message.flags |= known.flags & {"fuzzy"}
        return new

    def write(self, language: str, catalog: Catalog) -> None:
        text = io.BytesIO()
        write_po(text, catalog, width=100, include_lineno=False)
        self.path(language).parent.mkdir(exist_ok=True)
        self.path(language).write_bytes(text.getvalue().rstrip() + b"\n")


def packages(root: Path = ROOT) -> list[Package]:
    """The shared package, and one for each game's folder with its cog."""
    files = sorted([*root.glob("bot/**/*.py"), *root.glob("cogs/**/*.py")])
    games = []
    for folder in sorted(path.parent for path in root.glob("bot/games/*/__init__.py")):
        cog = root / "cogs" / f"{folder.name}.py"
        own = [path for path in files if path == cog or folder in path.parents]
        games.append(Package(folder.name, root, folder, own))
        files = [path for path in files if path not in own]
    return [Package(SHARED, root, root / "bot", files), *games]


def languages(root: Path = ROOT) -> list[str]:
    """The languages that we promise, and any other that has a catalogue."""
    return sorted({*REQUIRED_LANGUAGES, *(path.stem for path in root.glob("bot/**/locales/*.po"))})


def locale_of(language: str) -> Locale:
    try:
        return Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError) as error:
        raise Unusable(f"{language!r} is not a language. Write it as in fr or pt-BR.") from error


def message_calls(path: Path) -> list[tuple[ast.Call, int]]:
    # Babel's own scanner reads tokens, and would take "a" if x else "b" for the message "ab".
    try:
        tree = ast.parse(path.read_bytes())
    except SyntaxError as error:
        raise Unusable(f"{path}:{error.lineno}: {error.msg}") from error
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args]
    calls.sort(key=lambda call: (call.args[0].lineno, call.args[0].col_offset))
    names = (getattr(call.func, "attr", getattr(call.func, "id", "")) for call in calls)
    named = zip(calls, names, strict=True)
    return [(call, MESSAGE_ARGUMENTS[name]) for call, name in named if name in MESSAGE_ARGUMENTS]


def literals(argument: ast.expr) -> list[str]:
    match argument:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.IfExp(body=one, orelse=other):
            return literals(one) + literals(other)
    return []


def messages_of(catalog: Catalog) -> list[Message]:
    return [message for message in catalog if message.id]


def forms_of(text: str | Sequence[str] | None) -> Forms:
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def translation_of(source: Message, catalog: Catalog) -> Message | None:
    known = catalog.get(forms_of(source.id)[0])
    return known if known is not None and forms_of(known.id) == forms_of(source.id) else None


def placeholders(text: str) -> set[str]:
    """Each `{name}` as it is written; `ValueError` if a brace is astray."""
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, conversion in string.Formatter().parse(text)
        if name is not None
    }


def unpaired_marks(text: str) -> set[str]:
    marks = MARKDOWN.findall(NOT_MARKDOWN.sub("x", text))
    return {mark for mark in marks if marks.count(mark) % 2}


def fault_in(source: Message, forms: Forms, language: str) -> str | None:
    """What is wrong with a translation of this message, if anything."""
    english = forms_of(source.id)
    wanted = get_plural(locale_of(language)).num_plurals if source.pluralizable else 1
    if not all(form.strip() for form in forms):
        return "empty"
    if len(forms) != wanted:
        return f"needs {wanted} form(s), not {len(forms)}"
    try:
        needed, used = placeholders(english[-1]), [placeholders(form) for form in forms]
    except ValueError as error:
        return f"broken placeholder ({error})"
    allowed = needed | {"{count}"} if source.pluralizable else needed
    for number, names in enumerate(used, 1):
        # A form for one number may spell it out; the last form serves many, so it may not.
        spelt_out = {"{count}"} if number < wanted else set()
        if wrong := (names - allowed) | (needed - names - spelt_out):
            return f"mismatched placeholder {' '.join(sorted(wrong))}"
    for form in forms:
        if marks := unpaired_marks(form) - unpaired_marks(english[-1]):
            return f"unbalanced Markdown {' '.join(sorted(marks))}"
        if len(LINK.findall(form)) < len(LINK.findall(english[-1])):
            return "unbalanced Markdown link"
    return None


def fault_of(source: Message, catalog: Catalog, language: str) -> str | None:
    known = translation_of(source, catalog)
    if known is None:
        return "missing"
    return "fuzzy" if known.fuzzy else fault_in(source, forms_of(known.string), language)


def faults(package: Package, language: str) -> list[str]:
    """All that is wrong with one catalogue."""
    catalog = package.read(language)
    found = [
        f"{fault}: {source.id!r}"
        for source in messages_of(package.template)
        if (fault := fault_of(source, catalog, language))
    ]
    unused = [old for old in messages_of(catalog) if not translation_of(old, package.template)]
    return found + [f"stale: {old.id!r}" for old in [*unused, *catalog.obsolete.values()]]


def source_faults(package: Package) -> list[str]:
    """The calls whose message is put together at run time, which no catalogue can match."""
    return [
        f"{file}:{call.lineno}: the message is not a literal string"
        for file, call, count in package.calls
        if any(is_built(part) or (count > 1 and not literals(part)) for part in call.args[:count])
    ]


def is_built(argument: ast.expr) -> bool:
    match argument:
        case ast.JoinedStr() | ast.BinOp() | ast.Call(func=ast.Attribute(attr="format" | "join")):
            return True
        case ast.IfExp(body=one, orelse=other):
            return is_built(one) or is_built(other)
    return False


def missing(package: Package, tongues: Sequence[str]) -> dict[str, str | Sequence[str]]:
    """The messages, by number, that lack a sound translation in any of these languages."""
    catalogs = {language: package.read(language) for language in tongues}
    return {
        number: source.id
        for number, source in package.numbered.items()
        if any(fault_of(source, catalog, language) for language, catalog in catalogs.items())
    }


def fill(package: Package, tongues: Sequence[str], entries: dict[str, object]) -> list[str]:
    """Store each sound translation, and say what is wrong with the others."""
    catalogs = {language: package.updated(language) for language in tongues}
    refused = []
    for key, entry in entries.items():
        source = package.template.get(key) or package.numbered.get(key)
        if isinstance(entry, list) and len(entry) == len(tongues):
            entry = dict(zip(tongues, entry, strict=True))
        if source is None:
            refused.append(f"{key!r}: no such message in {package.name}")
        elif not isinstance(entry, dict) or not entry.keys() <= catalogs.keys():
            refused.append(f"{key!r}: give a translation for each of {', '.join(tongues)}")
        else:
            for language, text in entry.items():
                if fault := store(source, text, catalogs[language], language):
                    refused.append(f"{key!r} in {language}: {fault}: {source.id!r}")
    for language, catalog in catalogs.items():
        package.write(language, catalog)
    return refused


def store(source: Message, text: object, catalog: Catalog, language: str) -> str | None:
    forms = tuple(text) if isinstance(text, list) else (text,)
    if not all(isinstance(form, str) for form in forms):
        return "not a text"
    if fault := fault_in(source, forms, language):
        return fault
    message = catalog[forms_of(source.id)[0]]
    message.string = forms if source.pluralizable else forms[0]
    message.flags.discard("fuzzy")
    return None


def read_entries(path: Path) -> dict[str, object]:
    try:
        entries = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise Unusable(f"Cannot read {path}: {error}") from error
    if not isinstance(entries, dict):
        raise Unusable(f"{path} must hold one JSON object, keyed by number or by message.")
    return entries


def show_missing(chosen: Sequence[Package], tongues: Sequence[str], as_json: bool) -> None:
    lacking = {package.name: missing(package, tongues) for package in chosen}
    if as_json:
        print(json.dumps({"languages": tongues, **lacking}, ensure_ascii=False, indent=0))
        return
    for name, messages in lacking.items():
        print(f"{name}: {len(messages)} to translate into {', '.join(tongues)}")
        for number, text in messages.items():
            print(number, json.dumps(text, ensure_ascii=False))


def parser() -> argparse.ArgumentParser:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("package", nargs="?", help="shared or a game's folder; default: all")
    common.add_argument("--language", help="only this language, which may be a new one")
    main = argparse.ArgumentParser(description=__doc__)
    add = main.add_subparsers(dest="command", required=True).add_parser
    add("update", parents=[common], help="add new messages and drop unused ones")
    listing = add("missing", parents=[common], help="list by number what is untranslated")
    listing.add_argument("--json", action="store_true")
    filling = add("fill", parents=[common], help="take translations from a JSON file")
    filling.add_argument("file", type=Path)
    add("check", parents=[common], help="name every fault; exit 1 if there is one")
    return main


def run(arguments: argparse.Namespace, root: Path) -> list[str]:
    """Carry out a command, and return its complaints."""
    name = arguments.package or (SHARED if arguments.command == "fill" else None)
    known = packages(root)
    chosen = [package for package in known if name in (None, package.name)]
    if not chosen:
        raise Unusable(f"There is no {name!r}. Choose from {', '.join(p.name for p in known)}.")
    tongues = [arguments.language] if arguments.language else languages(root)
    pairs = [(package, language) for package in chosen for language in tongues]
    match arguments.command:
        case "update":
            for package, language in pairs:
                package.write(language, package.updated(language))
        case "missing":
            show_missing(chosen, tongues, arguments.json)
        case "fill":
            refused = fill(chosen[0], tongues, read_entries(arguments.file))
            print(f"{name}: {len(missing(chosen[0], tongues))} left to translate")
            return refused
        case "check":
            return [fault for package in chosen for fault in source_faults(package)] + [
                f"{package.name} {language}: {fault}"
                for package, language in pairs
                for fault in faults(package, language)
            ]
    return []


def main(argv: Sequence[str] | None = None, root: Path = ROOT) -> int:
    try:
        complaints = run(parser().parse_args(argv), root)
    except Unusable as error:
        complaints = [str(error)]
    for complaint in complaints:
        print(complaint, file=sys.stderr)
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
