"""One tab of a workbook, in the same form whatever the file's format."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import groupby
from typing import NamedTuple, Protocol

from pnp.model import limits
from pnp.model.cells import Span, Styled
from pnp.sources.nodes import stored
from pnp.sources.number_formats import Doubt, shown_cell, text_frame

# The formats that a workbook names by number, and that follow the settings of the reader's computer.
SYSTEM_DATES = (14, 22, *range(27, 37), *range(50, 59))
SYSTEM_DATE = "[$-F800]yyyy-mm-dd"
# openpyxl's own copy of this one lacks its semicolons.
ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
PLAIN = Span("")
# A picture whose corner is further into a cell than this only overlaps it, and belongs to the next.
OVERLAP = 0.8


class Merge(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int


@dataclass
class Tab:
    """Rows and columns count from 1. `unread_pictures` are on no row, or of a sort that cannot be read."""

    cells: dict[int, dict[int, str]] = field(default_factory=dict)
    doubts: dict[tuple[int, int], Doubt] = field(default_factory=dict)
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    pictures: dict[int, list[tuple[int, bytes]]] = field(default_factory=dict)
    unread_pictures: bool = False

    def put(self, row: int, column: int, text: str, doubt: Doubt | None = None) -> None:
        if stored(text):
            # One column past the limit is enough to be refused.
            self.cells.setdefault(row, {})[min(column, limits.SHEET_COLUMNS + 1)] = text
        if doubt:
            self.doubts[row, column] = doubt

    def put_number(self, row: int, column: int, number: float, code: str, epoch: datetime) -> None:
        self.put(row, column, *shown_cell(number, code, epoch))

    def hide_columns(self, first: int, last: int) -> None:
        self.hidden_columns.update(range(max(1, first), min(last, limits.SHEET_COLUMNS) + 1))

    def paste(self, row: int, column: int, picture: bytes | None) -> None:
        if picture is None or not (0 < row <= limits.SHEET_ROWS and 0 < column <= limits.SHEET_COLUMNS):
            self.unread_pictures = True
        else:
            self.pictures.setdefault(row, []).append((column, picture))


class Reader(Protocol):
    """`titles` are those of the visible tabs."""

    titles: list[str]

    def read(self, title: str, last: int | None = None) -> Tab:
        """With a `last` row, only the cells down to it are wanted."""


def cell_of(spans: Iterable[Span]) -> str:
    """The text without spaces around it. It is `Styled` only if a style shows."""
    runs = [span for span in spans if span.text]
    filled = [index for index, span in enumerate(runs) if not span.text.isspace()]
    if all(runs[index][1:] == PLAIN[1:] for index in filled):
        return "".join(span.text for span in runs).strip()
    alike = groupby(runs[filled[0] : filled[-1] + 1], lambda span: span[1:])
    runs = [Span("".join(span.text for span in group), *style) for style, group in alike]
    runs[0] = runs[0]._replace(text=runs[0].text.lstrip())
    runs[-1] = runs[-1]._replace(text=runs[-1].text.rstrip())
    return Styled.of(runs)


def text_cell(spans: Sequence[Span], code: str) -> str:
    """A format may put words around a text, or show others in its place."""
    before, *after = text_frame(code)
    if not after or not spans:
        return before.strip()
    return cell_of([spans[0]._replace(text=before), *spans, spans[-1]._replace(text=after[0])])


def built_in(number: int, code: str | None) -> str:
    """The code of a format that a workbook may name by its number alone."""
    return SYSTEM_DATE if number in SYSTEM_DATES else ACCOUNTING if number == 44 else code or "General"


def anchored(cell: int, offset: float, size: float) -> int:
    """The row or column of a picture whose corner is `offset` into a `cell` of this `size`."""
    return cell + (offset > OVERLAP * size > 0)
