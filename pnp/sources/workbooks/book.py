"""A workbook of any format, as tables of text."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from pnp.model import limits
from pnp.model.findings import DeckError, Finding
from pnp.model.places import Place, Source
from pnp.sources.allowance import Allowance
from pnp.sources.files import XLS_SIGNATURE
from pnp.sources.grid import TOP_ROWS, filled, texts
from pnp.sources.nodes import stored
from pnp.sources.number_formats import Doubt
from pnp.sources.rules import sheet_layout, workbook_cells
from pnp.sources.workbooks import arrangement, ods, xls
from pnp.sources.workbooks.archive import Archive
from pnp.sources.workbooks.tab import Reader, Tab
from pnp.sources.workbooks.xlsx import XlsxReader

DOUBTS = {
    Doubt.FORMAT: workbook_cells.unknown_format,
    Doubt.DATE_RESPELT: workbook_cells.date_respelt,
    Doubt.NO_YEAR: workbook_cells.date_without_year,
    Doubt.NO_RESULT: sheet_layout.formula_without_value,
}


class Workbook:
    has_tabs = True

    def __init__(self, data: bytes, start: Place) -> None:
        self.start = start
        with _guarded(start):
            self._reader = _reader(data, start)
            self.tops = {title: _top(self._reader.read(title, TOP_ROWS)) for title in self._reader.titles}

    def table(self, title: str, header: int, allowance: Allowance) -> tuple[Source, list[Finding]]:
        """With a finding for whatever, from the header down, does not print as the workbook shows it."""
        with _guarded(self.start):
            tab = self._reader.read(title)
        rows = filled(((number, _row(tab, number)) for number in sorted(tab.cells)), self.start, allowance)
        pictures = {number: [*each] for number, each in sorted(tab.pictures.items()) if number > header}
        source = replace(self.start.source, tab=title, header=header, rows=rows, pictures=pictures)
        found = [
            workbook_cells.joined_header(Place(source, number))
            for number in arrangement.join_header(rows, header, tab.merges)
        ]
        if titles := arrangement.drop_titles(rows, pictures, tab.merges, header):
            found.append(workbook_cells.titles_left_out(Place(source, titles[0]), titles))
        arrangement.spread(rows, pictures, tab.merges, self.start, header, allowance)
        arrangement.drop_sheet_styles(rows, header)
        if tab.unread_pictures:
            is_old = isinstance(self._reader, xls.XlsReader)
            found.append(workbook_cells.unread_pictures(Place(source, header or 1), is_old))
        if above := [number for number in tab.pictures if number <= header]:
            found.append(workbook_cells.picture_above(Place(source, min(above))))
        return source, [*found, *_hidden(tab, source), *_doubts(tab, source)]


@contextmanager
def _guarded(start: Place) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except DeckError:
        raise
    except Exception as error:  # The libraries let through whatever their parsers raise.
        raise DeckError(sheet_layout.not_a_workbook(start)) from error


def _reader(data: bytes, start: Place) -> Reader:
    """By what the file holds, since many a program calls any workbook `.xls`."""
    if data.startswith(XLS_SIGNATURE):
        return xls.XlsReader(data, start)
    archive = Archive(data, start)
    return ods.OdsReader(archive) if ods.CONTENT in archive.parts else XlsxReader(archive)


def _row(tab: Tab, number: int) -> list[str]:
    cells = tab.cells.get(number)
    return [cells.get(column, "") for column in range(1, max(cells) + 1)] if cells else []


def _top(tab: Tab) -> list[list[str]]:
    last = max((number for number in tab.cells if number <= TOP_ROWS), default=0)
    return [texts(_row(tab, number)) for number in range(1, last + 1)]


def _hidden(tab: Tab, sheet: Source) -> Iterator[Finding]:
    rows = {number: row for number, row in (sheet.rows or {}).items() if number > sheet.header}
    if numbers := sorted(tab.hidden_rows & rows.keys()):
        yield workbook_cells.hidden_rows(Place(sheet, numbers[0]), numbers)
    used = {column for row in rows.values() for column, cell in enumerate(row, 1) if stored(cell)}
    if columns := sorted(tab.hidden_columns & used):
        yield workbook_cells.hidden_columns(Place(sheet, sheet.header or min(rows), columns[0]), columns)


def _doubts(tab: Tab, sheet: Source) -> list[Finding]:
    """Each formula that has no result, and the first of any other doubt in each column."""
    firsts: dict[object, tuple[Doubt, Place]] = {}
    for (row, column), doubt in sorted(tab.doubts.items(), key=lambda pair: pair[0]):
        if row >= sheet.header and column <= limits.SHEET_COLUMNS:
            key = (row if doubt is Doubt.NO_RESULT else doubt), column
            firsts.setdefault(key, (doubt, Place(sheet, row, column)))
    return [DOUBTS[doubt](place) for doubt, place in firsts.values()]
