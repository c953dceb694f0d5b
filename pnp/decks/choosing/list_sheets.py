"""A deck list that is a sheet: which tab or separator gives it, and what each row says."""

import re
from collections.abc import Iterator, Sequence

from pnp.decks.choosing.list_lines import (
    TOTAL,
    Entry,
    Setting,
    may_be_a_card,
    names_a_card,
    read_line,
)
from pnp.decks.choosing.names import Names
from pnp.decks.choosing.rules import list_line
from pnp.decks.sheet_edits import FORMULA_ERROR, unguarded
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.model.places import LocatedStr, Place, Source
from pnp.model.schema import field_name
from pnp.sources.allowance import Allowance
from pnp.sources.grid import NO_DELIMITER
from pnp.sources.nodes import stored
from pnp.sources.rules import limit, sheet_layout
from pnp.sources.sheet_reader import Book

NAME_HEADINGS = ("name", "card", "card_name", "cards", "title")
COUNT_HEADINGS = ("count", "number", "amount", "how_many", "number_of_copies", "no.", "no", "n", "x", "#")
COUNT = re.compile(r"[x×]? ?([-−+]?[\d.,/]*\d) ?[x×]?", re.IGNORECASE)


def list_table(book: Book, names: Names, findings: list[Finding]) -> Source:
    """That of the separator or the tab that names the most cards."""

    def score(way: str) -> tuple[int, bool]:
        rows = ([LocatedStr.at(book.start, cell) for cell in row if cell] for row in book.tops[way])
        found = sum(any(names_a_card(cell, names) for cell in row) for row in rows)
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


def _column(cells: Sequence[LocatedStr], headings: Sequence[str]) -> int:
    columns = {field_name(cell.rstrip(":")): cell.place.column for cell in reversed(cells)}
    return next((columns[heading] for heading in headings if heading in columns), 0)


def sheet_items(sheet: Source, deck: Deck, findings: list[Finding]) -> Iterator[Entry | Setting]:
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
    naming = {index for index, row in enumerate(rows) if any(names_a_card(cell, names) for cell in row)}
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
    return isinstance(item, Entry) and not item.copies and not may_be_a_card(item.name, deck)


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
