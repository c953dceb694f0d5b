"""Any kind of sheet to rows of text, with the header found."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from pnp.model import limits
from pnp.model.findings import DeckError, Finding
from pnp.model.places import Place, Source
from pnp.model.words import fold
from pnp.sources import files
from pnp.sources.allowance import Allowance
from pnp.sources.grid import TOP_ROWS
from pnp.sources.plain_lists import first_row_is_a_card
from pnp.sources.record_book import RECORD_SUFFIXES, RecordBook, holds_records
from pnp.sources.rules import sheet_layout
from pnp.sources.sheet_header import Headings, Rows, Table, looks_like_a_card, tables
from pnp.sources.text_book import TextBook
from pnp.sources.units import is_row_of_units

if TYPE_CHECKING:
    from pnp.sources.workbooks.book import Workbook

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
# A file with one of these is always a sheet. One with any of the `RECORD_SUFFIXES` may be a deck instead.
SUFFIXES = (*TEXT_SUFFIXES, ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")

# An open file. Its `tops` are the first rows for each way to read it, which is a separator or a tab.
Book: TypeAlias = "TextBook | Workbook | RecordBook"


def is_sheet(path: Path, deck_keys: Collection[str]) -> bool:
    suffix = path.suffix.lower()
    return suffix in SUFFIXES or suffix in RECORD_SUFFIXES and holds_records(path, deck_keys)


def open_book(path: Path, encoding: str | None = None, option: str = "--encoding") -> Book:
    """`encoding` is that of a text file with no byte-order mark. An unknown one raises a `UsageError`.

    `option` is how a user names it, for a hint.
    """
    start, suffix = Place(Source(str(path), path.parent, rows={}, encoding=encoding)), path.suffix.lower()
    if suffix in RECORD_SUFFIXES:
        return RecordBook(path, files.read_text(path, encoding, option))
    if suffix in TEXT_SUFFIXES:
        return TextBook(files.read_text(path, encoding, option), start)
    from pnp.sources.workbooks.book import Workbook

    return Workbook(files.read_bytes(path, limits.FILE_BYTES + limits.PASTED_BYTES), start)


def card_tabs(book: Book, headings: Headings) -> list[str]:
    """Every visible tab that could hold cards, in the workbook's order. A CSV has none."""
    ways = {table.way for table in _tables(book, book.tops, headings) if _could_hold_cards(table, headings)}
    return [tab for tab in book.tops if book.has_tabs and tab in ways]


def read_sheet(
    book: Book, headings: Headings, findings: list[Finding], allowance: Allowance, tab: str | None = None
) -> Source:
    """The table of the `tab`, which is matched in any case.

    Without a `tab`, the likeliest is read, and a finding names each of the other `card_tabs`. With one, naming those
    that are left out is the caller's job. Unless a heading is required, a plain list has `header` 0 and no headings.
    A cell is a `str`, which may be `Styled`, `Nested`, or a number as `Shown`. That is empty if its format hides it.
    """
    tops: Mapping[str, Rows] = book.tops
    if tab is not None:
        tops = {way: rows for way, rows in tops.items() if book.has_tabs and fold(way) == fold(tab)}
        if not tops:
            raise DeckError(sheet_layout.no_tab(book.start, tab, [*book.tops] if book.has_tabs else []))
    if not (found := _tables(book, tops, headings)):
        if headings.required:
            raise DeckError(sheet_layout.no_header(book.start, headings.renamed is not None))
        raise DeckError(sheet_layout.no_cards(book.start))
    first, *others = found
    for other in others if book.has_tabs else ():
        is_alike = other.known >= min(first.known, 2) and other.width >= min(first.width, 2)
        if is_alike or _could_hold_cards(other, headings):
            findings.append(sheet_layout.other_sheet(book.start, other.way, first.way, is_alike))
    sheet, lost = _table(book, first, headings, allowance)
    if headings.required:
        lost = [each for each in lost if _is_read(each, sheet, headings)]
    if mistakes := [each for each in lost if each.severity == "error"]:
        raise DeckError(*mistakes)
    findings += lost
    if headings.renamed is not None:
        sheet = replace(sheet, renamed=headings.renamed)
    return _without_units(sheet, findings)


def _tables(book: Book, tops: Mapping[str, Rows], headings: Headings) -> list[Table]:
    return tables(tops, book.has_tabs, headings, header=1 if isinstance(book, RecordBook) else None)


def _could_hold_cards(table: Table, headings: Headings) -> bool:
    return table.length > 0 and (not headings.required or table.known > 1)


def _table(
    book: Book, table: Table, headings: Headings, allowance: Allowance
) -> tuple[Source, list[Finding]]:
    top, *below = book.tops[table.way][table.header - 1 :]
    may_lack_header = not headings.required and not isinstance(book, RecordBook)
    below = [*filter(None, below)]
    has_units = bool(below) and is_row_of_units(below[0], below[1:])
    is_card = may_lack_header and not has_units and first_row_is_a_card(top, below, headings)
    # What stands above a list's first card is its title, and is left out as it is above a header.
    sheet, lost = book.table(table.way, table.header - bool(is_card), allowance)
    if is_card:
        rows = {number: row for number, row in (sheet.rows or {}).items() if number >= table.header}
        has_title, sheet = len(rows) < len(sheet.rows or {}), replace(sheet, header=0, rows=rows)
        lost = [replace(each, place=each.place._replace(source=sheet)) for each in lost]
        lost.append(sheet_layout.no_headings(Place(sheet, table.header), has_title))
    elif is_card is None and not looks_like_a_card(top, headings):
        lost.append(sheet_layout.taken_for_headings(Place(sheet, table.header)))
    return sheet, lost


def _is_read(finding: Finding, sheet: Source, headings: Headings) -> bool:
    """Whether it is about more than a cell of a column that a game ignores."""
    place = finding.place
    if place.source.rows is None or place.line <= sheet.header or place.column == 1:
        return True
    return bool(headings.meaning(Place(sheet, sheet.header, place.column).excerpt))


def _without_units(sheet: Source, findings: list[Finding]) -> Source:
    rows = sheet.rows or {}
    numbers = [*islice((number for number in rows if number > sheet.header), TOP_ROWS)]
    if not sheet.header or sheet.origins or not numbers or numbers[0] in sheet.pictures:
        return sheet
    if not is_row_of_units(rows[numbers[0]], [rows[number] for number in numbers[1:]]):
        return sheet
    column = next(column for column, cell in enumerate(rows[numbers[0]], 1) if cell)
    findings.append(sheet_layout.units_left_out(Place(sheet, numbers[0], column)))
    return replace(sheet, rows={number: row for number, row in rows.items() if number != numbers[0]})
