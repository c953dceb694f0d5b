"""A workbook's value as its cell shows it: 0.5 may have been typed as 50%, $0.50 or 1/2."""

import re
from datetime import datetime
from enum import Enum, auto
from math import isfinite

from pnp.sources.formats import codes, dates, digits
from pnp.sources.formats.codes import DATE, NotCovered
from pnp.sources.nodes import Shown


class Doubt(Enum):
    """Why a cell's text may not be what its author meant."""

    FORMAT = auto()
    DATE_RESPELT = auto()
    NO_YEAR = auto()
    NO_RESULT = auto()


def shown_as(text: str, value: float) -> str:
    plain = str(
        int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 1e15 else value
    )
    if text == plain:
        return text
    shown = Shown(text)
    shown.value = plain
    return shown


def shown_cell(value: float, code: str, epoch: datetime = dates.EPOCH_1900) -> tuple[str, Doubt | None]:
    """A format that is not covered gives the plain number, or the date as `2021-09-02`."""
    if isinstance(value, bool):
        return shown_as(str(value).upper(), value), None
    if code == "General" or not isfinite(value):
        return shown_as(digits.general(value), value), None
    try:
        section, has_minus = codes.for_number(code, value)
        if section is None:
            return shown_as(digits.general(value), value), None
        if DATE in section.shape:
            return _date(value, section, epoch)
        text = digits.written(abs(value), section)
        # What is rounded to nothing has no sign.
        has_minus = has_minus and text != digits.written(0, section)
        return shown_as(" ".join(("-" * has_minus + text).split()), value), None
    except (NotCovered, OverflowError):
        return shown_as(digits.general(value), value), Doubt.FORMAT


def _date(days: float, section: codes.Section, epoch: datetime) -> tuple[str, Doubt | None]:
    # Digits among a date's letters are mostly a unit that lacks its quotes, as in `0 m`.
    if re.search("[0#?]", re.sub(r"D\.0+", "", section.shape)):
        raise NotCovered
    try:
        text = " ".join(dates.written(days, section, epoch).split())
    except NotCovered:
        if days < 0:
            raise
        return dates.standard(days, epoch), Doubt.DATE_RESPELT
    letters = {token[0] for token in dates.parts(section).values()}
    return text, Doubt.NO_YEAR if {"d", "m"} <= letters and "y" not in letters else None


def text_frame(code: str) -> list[str]:
    """What a format puts around a text: the text goes between each two of these."""
    try:
        section = codes.for_text(code)
    except NotCovered:
        section = None
    if section is None or section.shape.count("@") > 1:
        return ["", ""]
    if "@" not in section.shape:
        return [section.literal()]
    return [section.literal(0, section.shape.index("@")), section.literal(section.shape.index("@") + 1)]
