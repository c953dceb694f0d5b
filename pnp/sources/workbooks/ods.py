"""An ODS workbook's tabs. The file stores each cell's text as it was shown, so no format needs working out."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from pnp.model import limits
from pnp.model.cells import Span
from pnp.sources.formats.digits import general
from pnp.sources.nodes import stored
from pnp.sources.number_formats import Doubt, shown_as
from pnp.sources.rules import limit
from pnp.sources.workbooks.archive import Archive
from pnp.sources.workbooks.ods_styles import DRAW, OFFICE, SVG, TABLE, TEXT, Styles, points
from pnp.sources.workbooks.tab import Merge, Tab, anchored, cell_of

CONTENT = "content.xml"
LINK = "{http://www.w3.org/1999/xlink}href"
GROUPS = re.compile(r".*\}table-(?:header-)?(?:rows|columns|row-group|column-group)")
SIGNS = {f"{TEXT}s": " ", f"{TEXT}tab": "\t", f"{TEXT}line-break": "\n"}
LAYOUT_SPACE = re.compile(r"\n\s*")
CHARTS = ("./Object", "Object")


class OdsReader:
    def __init__(self, archive: Archive) -> None:
        content = archive.xml(CONTENT)
        self._archive, self._styles = archive, Styles(archive.xml("styles.xml"), content)
        tables = content.findall(f"{OFFICE}body/{OFFICE}spreadsheet/{TABLE}table")
        if not tables:
            raise ValueError("a text or a drawing has no tabs")
        limit.enforce(
            len(tables), archive.start, "the workbook has too many tabs", limits.WORKBOOK_PARTS, "tabs"
        )
        self._tabs = {
            table.get(f"{TABLE}name", ""): self._tab(table)
            for table in tables
            if self._styles.get("table", table.get(f"{TABLE}style-name"), "display") != "false"
        }
        self.titles = list(self._tabs)

    def read(self, title: str, last: int | None = None) -> Tab:
        return self._tabs[title]

    def _descend(self, depth: int) -> int:
        limit.enforce_depth(depth, self._archive.start)
        return depth + 1

    def _lines(self, parent: Element, tag: str, depth: int = 0) -> Iterator[Element]:
        """The rows or the columns, which may be in groups."""
        for child in parent:
            if child.tag == tag:
                yield child
            elif GROUPS.fullmatch(child.tag):
                yield from self._lines(child, tag, self._descend(depth))

    def _tab(self, table: Element) -> Tab:
        tab = Tab(unread_pictures=any(_pictures(table.find(f"{TABLE}shapes"))))
        columns: list[Element] = []
        for column in self._lines(table, f"{TABLE}table-column"):
            first = len(columns) + 1
            columns += [column] * min(_count(column, "columns-repeated"), limits.SHEET_COLUMNS - len(columns))
            if _is_hidden(column):
                tab.hide_columns(first, len(columns))
        number = 1
        for row in self._lines(table, f"{TABLE}table-row"):
            repeats = _count(row, "rows-repeated")
            # An empty row is often repeated a million times, to the end of the sheet.
            if held := self._row(tab, number, row, columns):
                self._archive.spend(held * (repeats - 1))
                for copy in range(number + 1, number + repeats):
                    self._row(tab, copy, row, columns)
            number += repeats
        return tab

    def _row(self, tab: Tab, number: int, row: Element, columns: list[Element]) -> int:
        """Adds the row. Gives how many elements it has, or 0 if it holds nothing."""
        column, is_filled = 1, False
        for cell in row:
            repeats = _count(cell, "columns-repeated")
            above = columns[column - 1] if column <= len(columns) else Element("column")
            for frame, name in _pictures(cell):
                height = self._styles.get("table-row", row.get(f"{TABLE}style-name"), "row-height")
                width = self._styles.get("table-column", above.get(f"{TABLE}style-name"), "column-width")
                down = anchored(number, points(frame.get(f"{SVG}y")), points(height))
                across = anchored(column, points(frame.get(f"{SVG}x")), points(width))
                tab.paste(down, across, self._archive.picture(name))
                is_filled = True
            if cell.tag == f"{TABLE}table-cell":
                default = row.get(f"{TABLE}default-cell-style-name") or above.get(
                    f"{TABLE}default-cell-style-name"
                )
                text, doubt = self._cell(cell, cell.get(f"{TABLE}style-name") or default)
                if stored(text) or doubt:
                    self._archive.spend(repeats - 1)
                    for copy in range(column, column + repeats):
                        tab.put(number, copy, text, doubt)
                    is_filled = True
                rows, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
                if rows * across > 1:
                    tab.merges.append(Merge(number, column, number + rows - 1, column + across - 1))
            column += repeats
        if is_filled and _is_hidden(row):
            tab.hidden_rows.add(number)
        return sum(1 + len(each.text or each.tail or "") // 100 for each in row.iter()) if is_filled else 0

    def _cell(self, cell: Element, style: str | None) -> tuple[str, Doubt | None]:
        kind, paragraphs = cell.get(f"{OFFICE}value-type"), cell.findall(f"{TEXT}p")
        if not kind and not paragraphs:
            return "", Doubt.NO_RESULT if cell.get(f"{TABLE}formula") and not len(cell) else None
        font = self._styles.font("table-cell", style, Span(""))
        spans = [
            span for each in paragraphs for span in (*self._spans(each, font, 0), font._replace(text="\n"))
        ]
        text = cell_of(spans)
        if kind in ("float", "percentage", "currency"):
            value = float(cell.get(f"{OFFICE}value", "0"))
            return shown_as(" ".join(text.split()) if paragraphs else general(value), value), None
        if kind == "boolean":
            is_true = cell.get(f"{OFFICE}boolean-value") == "true"
            return shown_as(str(text) or str(is_true).upper(), is_true), None
        if kind == "date":
            if not paragraphs:
                return cell.get(f"{OFFICE}date-value", ""), Doubt.DATE_RESPELT
            return str(text), Doubt.NO_YEAR if self._styles.lacks_year(style) else None
        return text if paragraphs else cell.get(f"{OFFICE}string-value", ""), None

    def _spans(self, element: Element, font: Span, depth: int) -> Iterator[Span]:
        if element.tag == f"{TEXT}span":
            font = self._styles.font("text", element.get(f"{TEXT}style-name"), font)
        yield font._replace(text=LAYOUT_SPACE.sub(" ", element.text or ""))
        for child in element:
            if child.tag in SIGNS:
                count = max(1, int(child.get(f"{TEXT}c", 1)))
                self._archive.spend(count // 100)
                yield font._replace(text=SIGNS[child.tag] * count)
            elif child.tag.startswith(TEXT):
                yield from self._spans(child, font, self._descend(depth))
            yield font._replace(text=LAYOUT_SPACE.sub(" ", child.tail or ""))


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{TABLE}number-{what}", 1)))


def _is_hidden(line: Element) -> bool:
    return line.get(f"{TABLE}visibility", "visible") != "visible"


def _pictures(parent: Element | None) -> Iterator[tuple[Element, str]]:
    """Each frame, and its picture's part. A frame's later pictures, and a chart's, are only stand-ins."""
    for frame in () if parent is None else parent.iter(f"{DRAW}frame"):
        image = frame.find(f"{DRAW}image")
        if image is not None and not image.get(LINK, "").startswith(CHARTS):
            yield frame, image.get(LINK, "")
