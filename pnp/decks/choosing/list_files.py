"""A deck list's file, text or sheet, as the lines that ask for cards and the settings."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.decks.choosing.list_lines import TOTAL, UNDERLINE, Entry, Setting, part, read_line
from pnp.decks.choosing.names import Names
from pnp.decks.choosing.rules import list_line, list_name
from pnp.decks.sheet_edits import FORMULA_ERROR, unguarded
from pnp.model import limits
from pnp.model.deck import Deck
from pnp.model.findings import Finding, UsageError
from pnp.model.places import LocatedStr, Place, Source
from pnp.model.schema import field_name
from pnp.sources import files
from pnp.sources.allowance import Allowance
from pnp.sources.grid import NO_DELIMITER
from pnp.sources.nodes import stored
from pnp.sources.rules import limit, sheet_layout
from pnp.sources.sheet_reader import SUFFIXES, Book, open_book

NAME_HEADINGS = ("name", "card", "card_name", "cards", "title")
COUNT_HEADINGS = ("count", "number", "amount", "how_many", "number_of_copies", "no.", "no", "n", "x", "#")
COUNT = re.compile(r"[x×]? ?([-−+]?[\d.,/]*\d) ?[x×]?", re.IGNORECASE)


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
            sheet = _table(self._file, deck.analysed(Names), findings)
            start, items = Place(sheet), list(_sheet_items(sheet, deck, findings))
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
        if (
            isinstance(item, Entry)
            and not item.card
            and is_underlined
            and not _may_be_a_card(item.name, deck)
        ):
            continue
        if isinstance(item, Entry) and not item.card and not item.copies:
            # A title stands apart. Among cards with counts, a heading is a line with none that starts a block.
            is_title = number == min(lines) and number + 1 not in lines and known
            is_heading = all_have_counts and number - 1 not in lines and number + 1 in known
            if (is_title or is_heading) and not _may_be_a_card(item.name, deck):
                findings.append(list_line.taken_for_heading(item.name))
                limit.stop_if_hopeless(findings)
                continue
        if item:
            yield item


def _hides_a_card(heading: LocatedStr, names: Names) -> bool:
    inner = LocatedStr.at(heading.place, heading.strip("*=-[]: "))
    return inner != heading and not names.is_heading(inner) and _names_a_card(inner, names)


def _may_be_a_card(name: str, deck: Deck) -> bool:
    return bool(deck.removal(name) or deck.game.why_retired(name) or list_name.nearest(name, deck))


def _table(book: Book, names: Names, findings: list[Finding]) -> Source:
    """That of the separator or the tab that names the most cards."""

    def score(way: str) -> tuple[int, bool]:
        rows = ([LocatedStr.at(book.start, cell) for cell in row if cell] for row in book.tops[way])
        found = sum(any(_names_a_card(cell, names) for cell in row) for row in rows)
        # A row's cells may also read as one line, with its separators taken for punctuation.
        return found, way != NO_DELIMITER and any(row[1:] for row in book.tops[way])

    scores = {way: score(way) for way in book.tops}
    if not scores:
        return book.start.source
    naming = [way for way in scores if scores[way][0]]
    way = naming[0] if book.has_tabs and naming else max(scores, key=scores.__getitem__)
    if book.has_tabs:
        findings += [list_line.other_tab(book.start, other, way) for other in naming[1:]]
    sheet, lost = book.table(way, 0, Allowance())
    findings += lost
    return sheet


def _names_a_card(cell: LocatedStr, names: Names) -> bool:
    item = read_line(cell, names)
    return isinstance(item, Entry) and item.card is not None


def _column(cells: Sequence[LocatedStr], headings: Sequence[str]) -> int:
    columns = {field_name(cell.rstrip(":")): cell.place.column for cell in reversed(cells)}
    return next((columns[heading] for heading in headings if heading in columns), 0)


def _sheet_items(sheet: Source, deck: Deck, findings: list[Finding]) -> Iterator[Entry | Setting]:
    names = deck.analysed(Names)
    rows = [
        [
            LocatedStr.at(Place(sheet, number, column), unguarded(cell))
            for column, cell in enumerate(row, 1)
            if cell
        ]
        for number, row in (sheet.rows or {}).items()
    ]
    # Excel names the separator on a line of its own.
    rows = [row for row in rows if row and row[0].rstrip(",;") != "sep="]
    naming = {index for index, row in enumerate(rows) if any(_names_a_card(cell, names) for cell in row)}
    first = min(naming, default=len(rows))
    # The headings are above the first card, and anything above them is a title.
    header = next((index for index, row in enumerate(rows[:first]) if _is_header(row)), None)
    headings = [] if header is None else rows[header]
    name_column, count_column = _column(headings, NAME_HEADINGS), _column(headings, COUNT_HEADINGS)
    blanks = []
    for index, row in enumerate(rows):
        limit.stop_if_hopeless(findings)
        if setting := _setting(row, names):
            yield setting
        elif (
            header is not None
            and (index <= header or row == headings)
            or index not in naming
            and any(map(TOTAL.fullmatch, row))
        ):
            continue
        elif failed := [cell for cell in row if FORMULA_ERROR.fullmatch(cell) and _is_read(cell, headings)]:
            findings.append(sheet_layout.failed_formula(failed[0].place))
        elif index == 0 < first < len(rows) and _is_title(row, deck):
            findings.append(list_line.taken_for_heading(row[0]))
        elif entry := _entry(row, name_column, count_column, names, findings):
            blanks += [entry] if count_column and entry.card and not entry.copies else []
            yield entry
    findings += [list_line.blank_count(each.name.place._replace(column=count_column)) for each in blanks[:1]]


def _is_read(cell: LocatedStr, headings: Sequence[LocatedStr]) -> bool:
    columns = _column(headings, NAME_HEADINGS), _column(headings, COUNT_HEADINGS)
    return not all(columns) or cell.place.column in columns


def _is_title(row: Sequence[LocatedStr], deck: Deck) -> bool:
    item = read_line(row[0], deck.analysed(Names)) if len(row) == 1 else None
    return isinstance(item, Entry) and not item.copies and not _may_be_a_card(item.name, deck)


def _is_header(row: Sequence[LocatedStr]) -> bool:
    has_number = any(COUNT.fullmatch(cell) for cell in row)
    return bool(_column(row, NAME_HEADINGS) or _column(row, COUNT_HEADINGS)) and not has_number


def _setting(row: Sequence[LocatedStr], names: Names) -> Setting | None:
    """It may be in one cell or in two."""
    if len(row) == 2 and field_name(row[0].rstrip(":")) in ("game", "format") and not _is_header(row):
        return Setting(field_name(row[0].rstrip(":")), row[1])
    item = read_line(row[0], names) if len(row) == 1 else None
    return item if isinstance(item, Setting) else None


def _entry(
    row: Sequence[LocatedStr], name_column: int, count_column: int, names: Names, findings: list[Finding]
) -> Entry | None:
    if len(row) == 1 and not COUNT.fullmatch(row[0]) or row[0].startswith(("#", "//")):
        item = read_line(row[0], names)
        if not isinstance(item, Entry):
            return None
        if len(row) == 1 and name_column in (0, row[0].place.column):
            return item
    counts = [cell for cell in row if cell.place.column == count_column]
    others = [cell for cell in row if cell.place.column != count_column]
    if name_column:
        name = next((cell for cell in others if cell.place.column == name_column), None)
    else:
        words = [cell for cell in others if not COUNT.fullmatch(cell)]
        name = next((cell for cell in (*words, *others) if names.find(cell)), words[0] if words else None)
        others = [cell for cell in others if cell is not name]
        counts = counts if count_column else [cell for cell in others if COUNT.fullmatch(cell)] or others[:1]
    if name is None:
        findings += [list_line.no_name(cell.place) for cell in counts[:1]]
        return None
    if counts[1:]:
        findings.append(list_line.two_counts(counts[1].place))
        return None
    if not counts:
        item = read_line(name, names)
        return item if isinstance(item, Entry) else None
    text = stored(counts[0].place.excerpt)
    match = COUNT.fullmatch(text)
    return Entry(name, names.find(name), LocatedStr.at(counts[0].place, match[1] if match else text))
