"""A translator's file, in gettext's PO format."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import polib

from pnp.decks.rules import lost_in_translation, translation_file
from pnp.decks.translations import messages
from pnp.model import limits
from pnp.model.findings import DeckError, Finding
from pnp.model.places import Place, Source
from pnp.sources import files
from pnp.sources.rules import limit
from pnp.text import conventions, markup

PATTERN_FLAG, OUT_OF_DATE_FLAG = "icu-message-format", "fuzzy"
KEYWORD = r"(?:msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)"
# polib reads on past a line that lacks its last quote, and drops a letter of it.
SOUND_LINE = re.compile(rf'(?:#~\s+)?(?:{KEYWORD}\s+)?"(?:[^"\\]|\\[ntr"\\])*+"|#(?!~\s).*|')
TRANSLATION_LINE = re.compile(r'\s*(?:#~\s*)?msgstr\S*\s+"')
FURTHER_LINE = re.compile(r'\s*(?:#~\s*)?"')
# polib loses the last translation to such a line after it.
IDLE_COMMENT = re.compile(r"#[.,:|~]|#~\|.*")
# gettext needs no space after a comment's mark, but polib does.
COMMENT_MARK = re.compile(r"^#[.,:|~]?+(?=[^\s#])")
UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ufdd0-\ufdef\ufffe\uffff]")


class Entry(NamedTuple):
    """`place` is that of the translation."""

    stored: polib.POEntry
    place: Place

    @property
    def translation(self) -> str:
        """Empty unless it can be printed."""
        return "" if self.is_out_of_date else unicodedata.normalize("NFC", self.stored.msgstr.strip())

    @property
    def is_out_of_date(self) -> bool:
        return OUT_OF_DATE_FLAG in self.stored.flags and bool(self.stored.msgstr)

    @property
    def is_pattern(self) -> bool:
        """gettext's tools drop the flag, and an entry that was typed has none."""
        texts = (self.stored.msgid, self.stored.msgstr)
        return PATTERN_FLAG in self.stored.flags or any(map(messages.COUNTED.search, texts))


class Catalogue:
    """Its `entries` go by the original, and then by the one spot that each is for, if any."""

    def __init__(self, path: Path) -> None:
        """Raises DeckError if it cannot be read."""
        lines = files.LINE_BREAK.split(files.read_text(path))
        self.source = Source(str(path), path.parent, lines)
        self.stored = _parsed(self.source)
        self.entries: dict[str, dict[str | None, Entry]] = {}
        mistakes = []
        for entry in _located(self.stored, self.source):
            first = self.entries.setdefault(entry.stored.msgid, {}).setdefault(entry.stored.msgctxt, entry)
            if first is not entry and not entry.stored.obsolete:
                mistakes.append(translation_file.repeated(entry.place, first.place))
        if mistakes:
            raise DeckError(*mistakes[: limits.MISTAKES])

    def __iter__(self) -> Iterator[Entry]:
        return (entry for each in self.entries.values() for entry in each.values())

    def header(self, key: str) -> tuple[str, Place]:
        lines = (number for number, line in enumerate(self.source.lines, 1) if line.startswith(f'"{key}:'))
        return self.stored.metadata.get(key, ""), Place(self.source, next(lines, 1))

    def mistakes(self, code: str) -> Iterator[Finding]:
        return (each for entry in self if not entry.stored.obsolete for each in mistakes_in(entry, code))


def _tidied(line: str) -> str:
    return "" if IDLE_COMMENT.fullmatch(line) else COMMENT_MARK.sub(r"\g<0> ", line)


def _parsed(source: Source) -> polib.POFile:
    tidy = [_tidied(line.strip()) for line in source.lines]
    if unsound := [
        translation_file.unreadable(Place(source, number, 1, len(line)))
        for number, line in enumerate(source.lines, 1)
        if not SOUND_LINE.fullmatch(tidy[number - 1]) or UNPRINTABLE.search(line.replace("\t", " "))
    ]:
        raise DeckError(*unsound[: limits.MISTAKES])
    try:
        # Text that ends a line is never taken for the name of a file.
        stored = polib.pofile("\n".join(tidy) + "\n", encoding="utf-8", wrapwidth=0)
    except OSError as error:
        number = re.search(r"line (\d+)", str(error))
        raise DeckError(
            translation_file.out_of_order(Place(source, int(number[1]) if number else 1))
        ) from None
    limit.enforce(len(stored), Place(source), "the translation has too many texts", limits.VALUES, "texts")
    return stored


def _located(stored: polib.POFile, source: Source) -> list[Entry]:
    """Those in use come first."""
    entries, lines = [], source.lines
    for each in stored:
        start = max((each.linenum or 1) - 1, 0)
        matches = ((number, TRANSLATION_LINE.match(lines[number])) for number in range(start, len(lines)))
        number, column = next(((number, match.end()) for number, match in matches if match), (start, 0))
        # A long one starts on the line below its `msgstr ""`.
        if each.msgstr and lines[number][column:].strip() == '"':
            below = FURTHER_LINE.match(lines[number + 1])
            number, column = (number + 1, below.end()) if below else (number, column)
        place = Place(source, number + 1, column + 1, max(1, len(lines[number]) - column - 1))
        limit.enforce(len(each.msgstr), place, "the text is too long", 2 * limits.TEXT_LENGTH, "characters")
        entries.append(Entry(each, place))
    return sorted(entries, key=lambda entry: entry.stored.obsolete)


def mistakes_in(entry: Entry, code: str) -> Iterator[Finding]:
    original, is_pattern = entry.stored.msgid, entry.is_pattern
    if entry.translation in ("", original):
        return
    try:
        wanted, kept = (messages.kept_parts(text, is_pattern) for text in (original, entry.translation))
        if is_pattern:
            messages.filled(entry.translation, dict.fromkeys(messages.arguments_of(original), 1), code)
    except ValueError as error:
        yield translation_file.bad_pattern(entry.place, str(error))
        return
    if lost := [wanted[part][0] for part in wanted if part not in kept]:
        yield lost_in_translation.lost(entry.place, lost, original)
    # Each form of a plural repeats what the others have, and languages differ in how many they have.
    elif not messages.COUNTED.search(original):
        for part in [part for part in wanted if len(kept[part]) < len(wanted[part])][:1]:
            yield lost_in_translation.fewer(entry.place, wanted[part], len(kept[part]), original)
    if "*" in original and not markup.marked_whole(original)[1]:
        strays = markup.marked_whole(entry.translation)[1]
        yield from (lost_in_translation.unpaired(entry.place, stray.spelling) for stray in strays[:1])
    plurals = messages.arguments_of(entry.translation).values() if is_pattern else ()
    for given in (forms for each in plurals for forms in each):
        if lacking := {
            form: counts
            for form, counts in conventions.plural_forms(code).items()
            if form not in given and not given.issuperset(f"={count}" for count in counts)
        }:
            yield lost_in_translation.lacks_forms(entry.place, lacking)
