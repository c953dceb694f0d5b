"""A workbook's cells print as the workbook shows them. Where they do not, pnp says so.

Hidden rows and columns are read like the others. A number format that pnp does not cover gives the plain number.
A game's templates print no pasted picture, and none of a cell's own styles.
docs/reference/sheet-formats.md has the details.

Passes:

    A workbook whose rows are all visible

Fails:

    A workbook with a hidden row of cards
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from pnp.model.cells import Styled
from pnp.model.findings import Finding
from pnp.model.places import Place, Source
from pnp.model.words import column_letters, quote, some

_finding = partial(Finding, rule="workbook-cells", severity="warning")
AS_TYPED = "to print one as typed, start it with an apostrophe"


@dataclass(frozen=True)
class HiddenColumns(Finding):
    """A sheet's user can leave these `columns` out, and need then hear no more of them."""

    columns: Sequence[int] = ()


def _named(noun: str, names: Sequence[str]) -> str:
    return f"{noun}{'s' * (len(names) > 1)} {some(names)}"


def hidden_rows(place: Place, rows: Sequence[int]) -> Finding:
    message = (
        f"{_named('row', [*map(str, rows)])} {'are' if rows[1:] else 'is'} hidden, but read like the others"
    )
    return _finding(place, message, "to leave a card out, delete its row; to keep it, show the row again")


def hidden_columns(place: Place, columns: Sequence[int]) -> Finding:
    headings = (Place(place.source, place.source.header, column).excerpt for column in columns)
    names = [
        column_letters(column) + (f" ({quote(heading)})" if heading else "")
        for column, heading in zip(columns, headings, strict=True)
    ]
    message = f"{_named('column', names)} {'are' if names[1:] else 'is'} hidden, but read like the others"
    hint = "to leave a column out, move it to another tab; to keep it, show it again"
    return HiddenColumns(
        place, message, hint, severity="warning", rule="workbook-cells", columns=tuple(columns)
    )


def unknown_format(place: Place) -> Finding:
    message = (
        f"pnp does not know this cell's number format, so such cells print plainly, like {place.excerpt}"
    )
    return _finding(place, message, "choose a simpler format, or type the text after an apostrophe")


def date_respelt(place: Place) -> Finding:
    message = f"how these dates are shown depends on the computer or its language, so they print like {place.excerpt}"
    return _finding(place, message, f"give the column a format such as `d/m/yyyy`; {AS_TYPED}")


def date_without_year(place: Place) -> Finding:
    message = f"this prints as the date {quote(place.excerpt)}, which may be a `1/2` or `3-4` that the program changed"
    return _finding(place, message, AS_TYPED)


def joined_header(place: Place) -> Finding:
    message = "this row continues a merged heading, so it is part of the header"
    return _finding(place, message, "if it is a card, unmerge the heading", severity="note")


def titles_left_out(place: Place, rows: Sequence[int]) -> Finding:
    message = f"a cell across the whole table is a title, and no card: {_named('row', [*map(str, rows)])}"
    return _finding(place, message, "if it is a card, unmerge the cell", severity="note")


def picture_above(place: Place) -> Finding:
    message = "a picture starts above the first card's row, so it is not printed"
    return _finding(place, message, "if it is a card's, move its top corner into that row", severity="note")


def unread_pictures(place: Place, is_xls: bool) -> Finding:
    if is_xls:
        return _finding(place, "the pictures in an .xls workbook are not read", "save it as .xlsx or .ods")
    message = "a picture is fixed to the page or only linked, so it is on no card"
    return _finding(place, message, "paste the picture itself, and anchor it to a cell in its card's row")


def unusable_picture(fault: Finding) -> Finding:
    message = f"{fault.message}, so it is not printed"
    return _finding(fault.place, message, "save it as a PNG or JPEG, and paste that in its place")


def surplus_picture(place: Place) -> Finding:
    hint = "keep one picture in a row, and one more under a `Back` heading"
    return _finding(place, "this row's card has a picture already, so this one is not printed", hint)


def unprinted(sheet: Source) -> Iterator[Finding]:
    """What a sheet holds that a game's cards do not print."""
    if rows := sorted(sheet.pictures):
        message = (
            f"the pictures pasted into {_named('row', [*map(str, rows)])} are not printed on a game's cards"
        )
        hint = "save each as a file beside the sheet, and write its name in an `art` column"
        yield _finding(Place(sheet, rows[0], sheet.pictures[rows[0]][0][0]), message, hint)
    styled = [
        (Place(sheet, number, column), any(span.shift for span in cell.spans))
        for number, row in (sheet.rows or {}).items()
        for column, cell in enumerate(row, 1)
        if isinstance(cell, Styled)
    ]
    if shifted := [place for place, is_shifted in styled if is_shifted]:
        message = f"raised and lowered letters print on the line on a game's cards, as in {quote(shifted[0].excerpt)}"
        yield _finding(shifted[0], message, "type characters that are raised or lowered, such as `³` and `₂`")
    if plain := [place for place, is_shifted in styled if not is_shifted]:
        message = "a cell's own bold and italic are not printed on a game's cards"
        yield _finding(
            plain[0], message, "clear the formatting to see the text as it prints", severity="note"
        )
