"""Finding the table in a file: its tab or separator, and its row of headings."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from math import inf
from statistics import median_high
from typing import NamedTuple

from pnp.model.schema import field_name
from pnp.sources.grid import HEADER_WITHIN, NO_DELIMITER

LONGEST_HEADING = 40
TITLE_ROWS = 3
NUMBER = re.compile(r"[-+−]?[\d.,]*\d(?:%|[eE][-+]?\d+)?")

Rows = Sequence[Sequence[str]]


class Headings(NamedTuple):
    """An unknown heading has no `meaning`. If one is `required`, columns under unknown ones are not read."""

    meaning: Callable[[str], str | None]
    required: str = ""
    renamed: Mapping[str, str] | None = None

    def known(self, row: Sequence[str]) -> int:
        """Two words with one meaning count once: in a word list, `nombre` stands beside `name`."""
        return len({*filter(None, map(self.meaning, row))})


def field_under(heading: str, renamed: Mapping[str, str] | None) -> str:
    name = field_name(heading)
    return renamed.get(name, name) if renamed else name


def field_headings(fields: Collection[str], renamed: Mapping[str, str] | None = None) -> Headings:
    """Those of a game's sheet."""
    return Headings(
        lambda cell: name if (name := field_under(cell[:100], renamed)) in fields else None, "name", renamed
    )


class Table(NamedTuple):
    """Of the `length` rows below the header, those `fitting` have several cells, all under its headings."""

    way: str
    header: int
    known: int
    width: int
    length: int
    fitting: int


def tables(
    tops: Mapping[str, Rows], has_tabs: bool, headings: Headings, header: int | None = None
) -> list[Table]:
    """The table that each tab or separator gives, the likeliest first. The `header`'s row may be known."""
    headers = {way: find_header(rows[:header], headings) for way, rows in tops.items()}
    found = [_table(way, tops[way], row, headings) for way, row in headers.items() if row]
    if headings.required:
        # A page of notes may have a cell that says `name` too.
        enough = 2 if has_tabs else inf
        return sorted(found, key=lambda table: (-min(table.known, enough), table.way == NO_DELIMITER))
    if has_tabs:
        # A tab of notes may come before the cards, and one of sums may be longer than they are.
        found = [table for table in found if table.length] or found
        return sorted(found, key=lambda table: (-min(table.known, 2), table.width < 2, table.length < 3))
    return sorted(found, key=lambda table: (table.known, *_split(table)), reverse=True)


def _split(table: Table) -> tuple[int, int]:
    """A separator that splits only some rows is text, and then the file has one column."""
    return (table.fitting, table.width) if table.fitting > table.length / 2 else (0, -table.width)


def _table(way: str, rows: Rows, header: int, headings: Headings) -> Table:
    top, body = rows[header - 1], [row for row in rows[header:] if row]
    fitting = sum(1 < len(row) <= len(top) for row in body)
    return Table(way, header, headings.known(top), _filled(top), len(body), fitting)


def find_header(rows: Rows, headings: Headings) -> int:
    """The header's row, or 0."""
    filled = {number: row for number, row in enumerate(rows, 1) if row}
    near = [number for number in filled if number <= HEADER_WITHIN]
    if headings.required or not filled:
        near = [number for number in near if headings.required in map(headings.meaning, filled[number])]
        return max(near, key=lambda number: headings.known(filled[number]), default=0)
    # The first row that is about as full as the cards, unless another plainly holds the headings.
    usual, length = (median_high(map(measure, filled.values())) for measure in (_filled, len))
    full = (
        number for number in near if _filled(filled[number]) > usual * 0.6 and len(filled[number]) >= length
    )
    header = next(full, min(filled))
    for number in near:
        if number < max(filled) and _displaces(filled, number, header, headings):
            header = number
    return header


def _displaces(filled: dict[int, Sequence[str]], number: int, header: int, headings: Headings) -> bool:
    """A card may hold a word such as `name` too, and the cards above it must not be taken for a title."""
    row, skipped = filled[number], [row for each, row in filled.items() if header <= each < number]
    if looks_like_a_card(row, headings):
        return False
    known = headings.known
    after_gap, after_few = number - 1 not in filled and number + 1 in filled, len(skipped) <= TITLE_ROWS
    if known(row) <= known(filled[header]):
        is_wider = bool(skipped) and max(map(_filled, skipped)) < _filled(row)
        return after_gap and is_wider and known(filled[header]) < 2
    is_word_list = sum(known([cell]) for cell in row) > known(row)
    if known(row) > 1:
        return after_gap or after_few
    return after_gap and after_few and _filled(row) >= _filled(filled[header]) and not is_word_list


def _filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def is_sentence(cell: str) -> bool:
    return len(cell) > LONGEST_HEADING or " " in cell and cell.endswith((".", "!"))


def looks_like_a_card(row: Sequence[str], headings: Headings) -> bool:
    return headings.known(row) < 2 and any(is_sentence(cell) or NUMBER.fullmatch(cell) for cell in row)
