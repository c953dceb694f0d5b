"""A deck list's file, text or sheet, as the lines that ask for cards and the settings."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pnp.decks.choosing.list_lines import (
    UNDERLINE,
    Entry,
    Setting,
    may_be_a_card,
    names_a_card,
    part,
    read_line,
)
from pnp.decks.choosing.list_sheets import list_table, sheet_items
from pnp.decks.choosing.names import Names
from pnp.decks.choosing.rules import list_line
from pnp.model import limits
from pnp.model.deck import Deck
from pnp.model.findings import Finding, UsageError
from pnp.model.places import LocatedStr, Place, Source
from pnp.sources import files
from pnp.sources.rules import limit
from pnp.sources.sheet_reader import SUFFIXES, Book, open_book


class Written(NamedTuple):
    start: Place
    entries: list[Entry]
    settings: list[Setting]
    findings: list[Finding]


class ListFile:
    """It is opened once, and can be read against the names of several games."""

    def __init__(self, path: Path, encoding: str | None) -> None:
        if not files.is_file(path):
            raise UsageError(f"There is no deck list {path}.")
        self._file: Book | Source
        if path.suffix.lower() in SUFFIXES and path.suffix.lower() != ".txt":
            self._file = open_book(path, encoding)
        else:
            lines = files.LINE_BREAK.split(files.read_text(path, encoding, "--encoding"))
            self._file = Source(str(path), path.parent, lines, encoding=encoding)

    def read(self, deck: Deck) -> Written:
        findings: list[Finding] = []
        if isinstance(self._file, Source):
            start, items = Place(self._file), list(_text_items(self._file, deck, findings))
        else:
            sheet = list_table(self._file, deck.analysed(Names), findings)
            start, items = Place(sheet), list(sheet_items(sheet, deck, findings))
        entries = [item for item in items if isinstance(item, Entry)]
        return Written(start, entries, [item for item in items if isinstance(item, Setting)], findings)


def _text_items(source: Source, deck: Deck, findings: list[Finding]) -> Iterator[Entry | Setting]:
    lines = {
        number: part(LocatedStr.at(Place(source, number), line), 0, len(line))
        for number, line in enumerate(source.lines, 1)
        if line.strip()
    }
    for line in list(lines.values())[limits.CARDS :][:1]:
        limit.enforce(len(lines), line.place, "the list is too long", limits.CARDS, "lines")
    items = {number: read_line(line, deck.analysed(Names)) for number, line in lines.items()}
    known = {number: item for number, item in items.items() if isinstance(item, Entry) and item.card}
    all_have_counts = all(entry.copies for entry in known.values())
    for number, item in items.items():
        line = lines[number]
        if item is None and _hides_a_card(line, deck.analysed(Names)):
            findings.append(list_line.card_as_heading(line))
            limit.stop_if_hopeless(findings)
        is_underlined = UNDERLINE.fullmatch(lines.get(number + 1, "")) and not line[0].isdigit()
        if isinstance(item, Entry) and not item.card and is_underlined and not may_be_a_card(item.name, deck):
            continue
        if isinstance(item, Entry) and not item.card and not item.copies:
            # A title stands apart. Among cards with counts, a heading is a line with none that starts a block.
            is_title = number == min(lines) and number + 1 not in lines and known
            is_heading = all_have_counts and number - 1 not in lines and number + 1 in known
            if (is_title or is_heading) and not may_be_a_card(item.name, deck):
                findings.append(list_line.taken_for_heading(item.name))
                limit.stop_if_hopeless(findings)
                continue
        if item:
            yield item


def _hides_a_card(heading: LocatedStr, names: Names) -> bool:
    inner = LocatedStr.at(heading.place, heading.strip("*=-[]: "))
    return inner != heading and not names.is_heading(inner) and names_a_card(inner, names)
