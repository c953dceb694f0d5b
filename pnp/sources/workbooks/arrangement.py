"""What a tab's merged cells and styles mean for the cards below its header."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from pnp.model import limits
from pnp.model.cells import Span, Styled
from pnp.model.places import Place
from pnp.sources.allowance import Allowance, weight
from pnp.sources.grid import texts
from pnp.sources.nodes import Shown
from pnp.sources.sheet_header import NUMBER, is_sentence
from pnp.sources.units import is_unit
from pnp.sources.workbooks.tab import Merge, cell_of

Rows = dict[int, list[str]]
Pictures = dict[int, list[tuple[int, bytes]]]
TALLEST_HEADER = 3
# With fewer columns, a cell across them all may well be a card that has only a text.
NARROWEST_WITH_TITLES = 3


def join_header(rows: Rows, header: int, merges: Sequence[Merge]) -> list[int]:
    """Merged headings may take several rows, which are one header. Gives those below it, which it takes out.

    Each column has its lowest heading, as `Attack` under `Stats`.
    """
    tall = [each for each in merges if each.top <= header <= each.bottom < each.top + TALLEST_HEADER]
    if not header or not tall:
        return []
    bottom = max(header + _has_subheadings(rows, header, tall), *(each.bottom for each in tall))
    band = [*filter(rows.__contains__, range(min(tall).top, bottom + 1))]
    below = [number for number in band if number > header]
    if any(NUMBER.fullmatch(cell) or is_sentence(cell) for number in below for cell in rows[number]):
        return []
    reaching = {each.left for each in tall}
    headings: dict[int, str] = {}
    for number in band:
        for column, cell in enumerate(rows[number], 1):
            if (
                cell
                and (number >= header or column in reaching)
                and not (column in headings and is_unit(cell))
            ):
                headings[column] = cell
    rows[header] = [headings.get(column, "") for column in range(1, max(headings, default=0) + 1)]
    for number in below:
        del rows[number]
    return below


def _has_subheadings(rows: Rows, header: int, merges: Sequence[Merge]) -> bool:
    """Whether the next row fills just the columns that share a heading, and the first column has its own."""
    spans = {(each.left, min(each.right, limits.SHEET_COLUMNS)) for each in merges if each.left < each.right}
    shared = {column for left, right in spans for column in range(left, right + 1)}
    own, below = (_filled(rows.get(number, ())) for number in (header, header + 1))
    return bool(own) and own[0] not in shared and shared == {*below} != set()


def _filled(row: Sequence[str]) -> list[int]:
    return [column for column, cell in enumerate(row, 1) if cell]


def drop_titles(rows: Rows, pictures: Pictures, merges: Sequence[Merge], header: int) -> list[int]:
    """Takes out, and gives, the rows that are one cell across the table: a section's title, or a footnote."""
    headed = _filled(rows.get(header, ())) if merges else []
    if len(headed) < NARROWEST_WITH_TITLES:
        return []
    across = {
        each.top
        for each in merges
        if each.top > header and each.left <= headed[0] and each.right >= headed[-1]
    }
    titles = [
        number for number in sorted(across - pictures.keys()) if len(_filled(rows.get(number, ()))) == 1
    ]
    for number in titles:
        del rows[number]
    return titles


def spread(
    rows: Rows, pictures: Pictures, merges: Sequence[Merge], start: Place, header: int, allowance: Allowance
) -> None:
    """A merged cell serves each of its rows, in its first column. A row with nothing of its own stays empty."""
    numbers = sorted(rows)
    for top, left, bottom, right in merges:
        if top <= header:
            continue
        held = rows.get(top, [])[left - 1 : left]
        cell = held[0] if held else ""
        pasted = [each for each in pictures.get(top, ()) if left <= each[0] <= right]
        allowance.spend(len(pictures.get(top, ())), start)
        for number in numbers[bisect_right(numbers, top - 1) : bisect_right(numbers, bottom)]:
            allowance.spend(weight(cell) + len(pasted), start._replace(line=number))
            row = rows[number]
            if held:
                row += [""] * (left - len(row))
            # A program may keep what the covered cells held, but shows none of it.
            covered = len(row[left - 1 : right])
            row[left - 1 : right] = [cell, *[""] * covered][:covered]
            rows[number] = texts(row)
            if pasted and number > top:
                pictures[number] = [*pictures.get(number, ()), *pasted]
    for number in numbers:
        if not rows[number]:
            del rows[number]


def drop_sheet_styles(rows: Rows, header: int) -> None:
    """A style that the header has, or all the words of a column, is the sheet's formatting and not a card's."""
    if not any(type(cell) is Styled for row in rows.values() for cell in row):
        return
    styles: dict[int, set[tuple[bool, bool, int]]] = defaultdict(set)
    for number, row in rows.items():
        for column, cell in enumerate(row if number > header and row != rows.get(header) else ()):
            if isinstance(cell, Styled):
                styles[column] |= {span[1:] for span in cell.spans if not span.text.isspace()}
            elif not isinstance(cell, Shown) and any(map(str.isalpha, cell)):
                styles[column].add((False, False, 0))
    shared = {
        column: [len({*each}) == 1 for each in zip(*own, strict=True)] for column, own in styles.items()
    }
    for number, row in rows.items():
        for column, cell in enumerate(row):
            if isinstance(cell, Styled):
                row[column] = (
                    _without(cell, *shared.get(column, [True] * 3)) if number > header else str(cell)
                )


def _without(cell: Styled, bold: bool, italic: bool, shift: bool) -> str:
    return cell_of(
        Span(span.text, span.bold and not bold, span.italic and not italic, 0 if shift else span.shift)
        for span in cell.spans
    )
