"""Telling a row of units under the header from the first card."""

import re
from collections.abc import Sequence

from pnp.sources.nodes import stored
from pnp.sources.sheet_header import NUMBER, Rows

BRACKETED = re.compile(r"\([^()]{1,20}\)|\[[^\[\]]{1,20}\]")
UNIT = re.compile(
    r"(?:in )?(?:[%$€£¥#°]|°[cf]|[mck]?m[²³23]?|[mkµ]?g|[md]?l|m?s|secs?|mins?|h|hrs?|in|ft|lbs?|oz|mph|km/h|m/s"
    r"|k?cal|k?[jw]|hp|[gsx]p|usd|eur|gbp|pcs|pts|qty|no|n|int|integer|number|count|copies|each|gold|mana|percent"
    r"|(?:unit|piece|point|card|coin|turn|year|day|hour|minute|second|metre|meter|gram|tonne|dollar|euro)s?)\.?"
)
# Beside a unit that is known, any short word is one. A cost of `X` is not.
RARER_UNIT = re.compile(r"[^\d\n]{2,20}")
# What such a row holds under a column of words.
FILLERS = ("", "-", "–", "—", "unit", "units", "text")


def is_unit(cell: str) -> bool:
    return bool(BRACKETED.fullmatch(cell) or UNIT.fullmatch(cell.lower()))


def is_row_of_units(row: Sequence[str], below: Rows) -> bool:
    """It has a unit above a column of numbers, and nothing that a card would have."""
    has_unit = False
    for index, cell in enumerate(row):
        column = [stored(each[index]) for each in below if index < len(each) and each[index]]
        is_above_numbers = sum(bool(NUMBER.fullmatch(each)) for each in column) > len(column) / 2
        if is_above_numbers and (is_unit(cell) or RARER_UNIT.fullmatch(cell)):
            has_unit |= is_unit(cell)
        elif cell.lower() not in FILLERS and (not BRACKETED.fullmatch(cell) or any(map(is_unit, column))):
            return False
    return has_unit
