"""Telling whether a table's first row is its header, or a card like the others."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise

from pnp.model.cells import Styled
from pnp.sources.nodes import stored
from pnp.sources.sheet_header import NUMBER, Headings, Rows, is_sentence

YEAR = re.compile(r"(19|20)\d\d")
FILE_NAME = re.compile(r".+\.(png|jpe?g|svg|webp|heic)", re.IGNORECASE)
# What people call a single column, beyond the headings that have a role.
LIST_HEADING = re.compile(
    r"(?:.* )?(?:word|name|card|item|thing|term|phrase|prompt|question|topic|clue|dare|task|challenge|idea"
    r"|sentence|statement|entry|entries|list|vocabulary|vocab|content|front|column ?\w)s?|.*[:_].*",
    re.IGNORECASE,
)
LONGEST_LIST_HEADING = 2


def first_row_is_a_card(row: Sequence[str], below: Rows, headings: Headings) -> bool | None:
    """None if nothing tells, as in a list of pairs of words."""
    known = headings.known(row)
    if known > 1 or not below or _stands_out(row, below):
        return False
    columns = [
        (stored(cell), cells)
        for index, cell in enumerate(row)
        if cell and (cells := [stored(each[index]) for each in below if index < len(each) and each[index]])
    ]
    # A word above a column of numbers is its heading. A cost of `X` is no word.
    if any(len(cell) > 1 and not _is_number(cell) and all(map(_is_number, cells)) for cell, cells in columns):
        return False
    if any(_is_like_its_column(cell, cells) for cell, cells in columns):
        return True
    if known or _are_numbered_headings(columns):
        return False
    if any(_is_number(cell) and _most(_is_number, cells) for cell, cells in columns):
        return True
    if any(_differs(cell, cells) for cell, cells in columns):
        return False
    if len(columns) == 1 == sum(map(bool, row)):
        cell = columns[0][0]
        return len(cell.split()) > LONGEST_LIST_HEADING or not LIST_HEADING.fullmatch(cell)
    return None


def _is_number(cell: str) -> bool:
    return bool(NUMBER.fullmatch(cell))


def _most(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return sum(map(bool, map(test, cells))) >= len(cells) / 2


def _is_bold(cell: str) -> bool:
    return isinstance(cell, Styled) and all(span.bold for span in cell.spans)


def _stands_out(row: Sequence[str], below: Rows) -> bool:
    return all(map(_is_bold, filter(None, row))) and not all(map(_is_bold, filter(None, below[0])))


def _is_like_its_column(cell: str, cells: Sequence[str]) -> bool:
    if FILE_NAME.fullmatch(cell):
        return True
    # A form's headings are questions, and the answers below them are not.
    if cell.endswith("?"):
        return " " in cell and _most(lambda each: each.endswith("?"), cells)
    return is_sentence(cell) and _most(
        lambda each: is_sentence(each) or each.endswith((".", "!", "?")), cells
    )


def _are_numbered_headings(columns: Sequence[tuple[str, Sequence[str]]]) -> bool:
    """Years, or levels 1, 2 and 3."""
    if any(YEAR.fullmatch(cell) and not any(len(each) == 4 for each in cells) for cell, cells in columns):
        return True
    numbers = [int(cell) for cell, _ in columns if cell.isdecimal() and len(cell) < 5]
    return len(numbers) > 2 and all(after == before + 1 for before, after in pairwise(numbers))


def _differs(cell: str, cells: Sequence[str]) -> bool:
    """As `Animal` does from `cat` and `dog`, or `Forfeit` from sentences."""
    words = len(cell.split())
    return (
        (cell[0].isupper() and all(each[0].islower() for each in cells))
        or (cell.isupper() and len(cell) > 3 and not any(map(str.isupper, cells)))
        or (
            words <= LONGEST_LIST_HEADING
            and not cell.endswith((".", "!", "?"))
            and _most(lambda each: is_sentence(each) or len(each.split()) > words + 2, cells)
        )
    )
