"""What a user is told of how a sheet was read, and of what may not print as meant."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from pnp.decks.bare.cell_markup import SIGNS
from pnp.decks.bare.colours import CODE, colour_of
from pnp.decks.bare.columns import HEADINGS, Column, Roles, headed
from pnp.decks.bare.fields import PICTURE_ROLES, Reading
from pnp.decks.bare.pictures import lost_pictures, size_of
from pnp.decks.bare.rows import PICTURES
from pnp.decks.rules import cell_markup, column_roles
from pnp.decks.sheet_options import ROLES
from pnp.model import limits
from pnp.model.cards import Card
from pnp.model.findings import DeckError, Finding
from pnp.model.places import Place, Source
from pnp.model.sizes import CARD_SIZES, Size
from pnp.model.words import column_letters, fold, quote, series
from pnp.pictures.proportions import cropped_share, own_bleed
from pnp.sources.rules import sheet_layout, workbook_cells
from pnp.sources.sheet_header import looks_like_a_card

Rows = Mapping[int, Sequence[str]]

MOST_NAMED = 6
# A face may lose this share of its picture, as one of 63 by 88 mm does on a poker card.
SLIGHT_CROP = 0.01
# For one column, and for several.
GROUPS = {
    "value": ("is a labelled value", "are labelled values"),
    "flag": ("is a flag", "are flags"),
    "hide": ("is not printed", "are not printed"),
}
WORDED_ROLES = ("name", "text", "flavor", "cost", "type", "back", "value")


def warnings(sheet: Source, rows: Rows, reading: Reading, chosen: Roles) -> Iterator[Finding]:
    roles, start = reading.roles, Place(sheet, sheet.header or 1)
    values = [column for column in roles.get("value", ()) if column not in chosen.get("value", ())]
    pictured = [column for role in PICTURE_ROLES for column in roles.get(role, ())]
    for column in [*pictured, *(() if "art" in roles else headed("art", values)), *headed("face", values)]:
        yield from islice(lost_pictures(sheet, rows, column.number), limits.MISTAKES - 1)
    for column in roles.get("colour", ()):
        faulty = (each for each in _cells(sheet, rows, column) if _is_faulty_colour(each.excerpt))
        yield from map(column_roles.no_colour, islice(faulty, limits.MISTAKES - 1))
    if looks_like_a_card(sheet.headings, HEADINGS):
        yield sheet_layout.header_like_a_card(start)
    if "count" not in roles and (doubtful := headed("count", values)):
        yield sheet_layout.no_counts(start._replace(column=doubtful[0].number))


def of_printed_columns(findings: list[Finding], sheet: Source, roles: Roles, is_saved: bool) -> list[Finding]:
    """Without what the reader has said of columns that are not printed anyway."""
    unprinted, kept = {column.number for column in roles.get("hide", ())}, []
    for finding in findings:
        place = finding.place
        if isinstance(finding, workbook_cells.HiddenColumns) and place.source.tab == sheet.tab:
            numbers = [number for number in finding.columns if number not in unprinted]
            kept += [column_roles.hidden_in_workbook(place, numbers, is_saved)] if numbers else []
        else:
            kept.append(finding)
    return kept


def unanswered(findings: list[Finding], sheet: Source, choices: Sequence[tuple[str, str]]) -> list[Finding]:
    """Whoever names a column by its heading has said that the row is the headings."""
    named = {fold(part) for written, _ in choices for part in (written, *re.split("[,!]", written))}
    if named.isdisjoint(map(fold, filter(None, sheet.headings))):
        return findings
    doubt = sheet_layout.taken_for_headings(Place(sheet, sheet.header))
    return [each for each in findings if (each.message, each.place.source.tab) != (doubt.message, sheet.tab)]


def offer_of_markup(sheet: Source, rows: Rows, reading: Reading, how: str) -> Iterator[Finding]:
    columns = (column for role in WORDED_ROLES for column in reading.roles.get(role, ()))
    if column := next((each for each in columns if SIGNS.search("\n".join(each.cells))), None):
        signs = ((place, SIGNS.search(place.excerpt)) for place in _cells(sheet, rows, column))
        yield from islice((cell_markup.looks_marked_up(at, sign[0], how) for at, sign in signs if sign), 1)


def cropped_faces(cards: list[Card], size: Size, is_saved: bool) -> Iterator[Finding]:
    """One warning for each shape of picture."""
    shapes: dict[tuple[float, float], Place] = {}
    for pixels, place in _faces(cards):
        shapes.setdefault(pixels, place)
    for pixels, place in islice(shapes.items(), limits.MISTAKES - 1):
        if (share := cropped_share(pixels, size)) > SLIGHT_CROP:
            yield column_roles.cropped(place, share, _size_for(pixels, size), is_saved)


def columns_taken(sheet: Source, reading: Reading, cards: list[Card], is_saved: bool) -> Finding:
    roles = reading.roles
    readings = [f"the sheet {quote(sheet.tab)} is read"] if sheet.tab else []
    if min(sheet.rows or [1]) < sheet.header:
        readings.append(f"what is above row {sheet.header} is left out")
    for role, columns in sorted(roles.items(), key=lambda pair: pair[1][0].number):
        if role not in GROUPS:
            readings.append(f"{_called(columns)} {'are' if columns[1:] else 'is'} the {role}")
    if "count" not in roles:
        readings.append("no column is a count, so each row is one card")
    for role, words in GROUPS.items():
        if columns := sorted(roles.get(role, ())):
            readings.append(f"{_called(columns, role != 'hide')} {words[len(columns) > 1]}")
    if "face" in roles:
        bleed = max((own_bleed(pixels, reading.kind.size) for pixels, _ in _faces(cards)), default=0)
        readings.append("a face fills its card, and no other value is printed over it")
        readings += [f"its outer {bleed:.1f} mm are bleed"] if bleed else []
    example = (roles.get("value") or next(iter(roles.values()), None) or reading.columns)[-1]
    heading = example.heading or column_letters(example.number)
    place, look = Place(sheet, sheet.header or 1), reading.kind.look or "plain"
    return column_roles.columns_taken(place, look, readings, heading, ROLES, is_saved)


def _called(columns: list[Column], may_cut: bool = True) -> str:
    names = [column.called for column in columns]
    if may_cut and len(names) > MOST_NAMED + 1:
        names[MOST_NAMED:] = [f"{len(names) - MOST_NAMED} more"]
    return series(names)


def _cells(sheet: Source, rows: Rows, column: Column) -> Iterator[Place]:
    return (Place(sheet, number, column.number) for number in rows)


def _is_faulty_colour(cell: str) -> bool:
    return bool(CODE.fullmatch(cell)) and not colour_of(cell)


def _faces(cards: list[Card]) -> Iterator[tuple[tuple[float, float], Place]]:
    for picture in filter(None, (card.values.get(PICTURES["face"]) for card in cards)):
        try:
            yield size_of(picture), picture.place
        except DeckError:
            # Layout reports it.
            continue


def _size_for(pixels: tuple[float, float], size: Size) -> str:
    """A size that the picture suits."""
    turned = {f"{each.height:g}x{each.width:g}": each.turned() for each in CARD_SIZES.values()}
    suited = (
        name for name, each in (CARD_SIZES | turned).items() if cropped_share(pixels, each) <= SLIGHT_CROP
    )
    width, height = (max(size) * side / max(pixels) for side in pixels)
    return next(suited, f"{round(width, 1):g}x{round(height, 1):g}")
