"""What all sheets share: filled rows by number, within the limits."""

import re
from collections.abc import Iterable, Sequence

from pnp.model import limits
from pnp.model.findings import DeckError
from pnp.model.places import Place
from pnp.sources.allowance import Allowance, weight
from pnp.sources.nodes import stored
from pnp.sources.rules import limit

HEADER_WITHIN = 50
# Enough to see some rows below the lowest header.
TOP_ROWS = 2 * HEADER_WITHIN
# For a file of one column, whose commas are text.
NO_DELIMITER = "\x1f"
# The first and last line of a table that was copied from a chat or a README.
FENCE = re.compile("```[a-z]{0,9}")
TOTAL = re.compile("totals?|sum|totalcards|grandtotal")


def filled(
    rows: Iterable[tuple[int, Sequence[str]]], start: Place, allowance: Allowance
) -> dict[int, list[str]]:
    """The rows that hold something, by number."""
    found = {}
    for number, row in rows:
        if number > limits.SHEET_ROWS:
            raise DeckError(limit.exceeded(start, "the sheet is too long", limits.SHEET_ROWS, "rows"))
        if not any(row):
            continue
        place = Place(start.source, number, start.column, start.length)
        if any(row[limits.SHEET_COLUMNS :]):
            raise DeckError(limit.exceeded(place, "the row is too wide", limits.SHEET_COLUMNS, "columns"))
        cells = texts(row)
        # Cell by cell, since a workbook may repeat one huge text across a row.
        for cell in [*filter(None, cells)] or [""]:
            allowance.spend(weight(cell), place)
        if cells:
            found[number] = cells
            if len(found) > limits.CARDS + HEADER_WITHIN:
                raise DeckError(limit.too_many_cards(place))
    return found


def texts(row: Sequence[str]) -> list[str]:
    """A row's cells without spaces around them, up to the last that is filled."""
    cells = [cell.strip() if type(cell) is str else cell for cell in row[: limits.SHEET_COLUMNS]]
    while cells and not stored(cells[-1]):
        cells.pop()
    return [] if len(cells) == 1 and FENCE.fullmatch(cells[0]) else cells


def is_total(row: Sequence[str], counts: Sequence[str] = (), copies: int = 0) -> bool:
    """Whether a last row sums up those above, which have so many `copies`. `counts` is its cell for them."""
    words = [re.sub(r"[\W_]+", "", cell.casefold()) for cell in row if any(map(str.isalpha, stored(cell)))]
    if len(words) == 1 and TOTAL.fullmatch(words[0]):
        return any(cell.isdigit() or stored(cell).isdigit() for cell in counts or row)
    return copies > 1 and [*counts] == [str(copies)] == [*filter(None, row)]
