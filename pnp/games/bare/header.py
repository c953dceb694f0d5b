"""Finding the table in a file: its tab or separator, and its row of headings."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.games.bare.headings import NUMBER, known
from pnp.stages.load.grid import HEADER_WITHIN, Book

LONGEST_HEADING = 40

Rows = Sequence[Sequence[str]]


class Table(NamedTuple):
    """Of the `length` rows below the header, those `fitting` have several cells, all under its headings."""

    way: str
    header: int
    known: int
    width: int
    length: int
    fitting: int


def tables(book: Book) -> list[Table]:
    """The likeliest first."""
    found = [_table(way, rows) for way, rows in book.tops.items() if any(rows)]
    if book.has_tabs:
        # A tab of notes may come before the cards, and one of sums may be longer than they are.
        found = [table for table in found if table.length] or found
        return sorted(found, key=lambda table: (-min(table.known, 2), table.width < 2, table.length < 3))
    return sorted(found, key=lambda table: (table.known, *_split(table)), reverse=True)


def _split(table: Table) -> tuple[int, int]:
    """A separator that splits only some rows is text, and then the file has one column."""
    return (table.fitting, table.width) if table.fitting > table.length / 2 else (0, -table.width)


def _table(way: str, rows: Rows) -> Table:
    header = _header(rows)
    headings, body = rows[header - 1], [row for row in rows[header:] if row]
    fitting = sum(1 < len(row) <= len(headings) for row in body)
    return Table(way, header, known(headings), _filled(headings), len(body), fitting)


def _header(rows: Rows) -> int:
    """The first row that is about as full as the cards, unless a later one plainly holds headings."""
    filled = {number: row for number, row in enumerate(rows, 1) if row}
    widths = sorted(map(_filled, filled.values()))
    usual = widths[len(widths) * 3 // 4]
    near = [number for number in filled if number <= HEADER_WITHIN] or [min(filled)]
    header = next((number for number in near if _filled(filled[number]) > usual * 0.6), near[0])
    for number in near:
        row = filled[number]
        starts_block = number - 1 not in filled and number + 1 in filled
        if looks_like_a_card(row) or number == max(filled):
            continue
        plainer = known(row) > known(filled[header]) and (
            known(row) > 1 or starts_block and _filled(row) >= usual
        )
        if plainer or starts_block and _is_title(filled, header, number):
            header = number
    return header


def _is_title(filled: dict[int, Sequence[str]], first: int, later: int) -> bool:
    """Whether the row `first` is a title, or part of one, over a wider table that starts at `later`."""
    above = [row for number, row in filled.items() if first <= number < later]
    return bool(above) and known(filled[first]) < 2 and max(map(_filled, above)) < _filled(filled[later])


def _filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def looks_like_a_card(row: Sequence[str]) -> bool:
    return known(row) < 2 and any(
        len(cell) > LONGEST_HEADING or NUMBER.fullmatch(cell) or " " in cell and cell.endswith((".", "!"))
        for cell in row
    )
