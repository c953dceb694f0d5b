"""A spreadsheet's rows as the edits of an overlay."""

import re
from collections.abc import Sequence

from pnp.decks.overlay import Edits
from pnp.decks.views import Views
from pnp.model.deck import Deck, Game, rule_name
from pnp.model.findings import Finding
from pnp.model.places import LocatedStr, Place, Source
from pnp.model.schema import field_name
from pnp.model.words import fold
from pnp.sources.grid import is_total
from pnp.sources.nodes import Entries, Scalar, Shown, stored
from pnp.sources.rules import bad_value, limit, missing_field, sheet_layout
from pnp.sources.values import known_entries, tidy

ACTIONS = ("add", "change", "remove", "replace")
CLEAR = "-"
# The apostrophe that keeps a spreadsheet from running a cell as a formula.
GUARD = re.compile(r"^'(?='*[=+\-@])")
FORMULA_ERROR = re.compile(r"#(?:REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|SPILL!|ERROR!)|Err:5\d\d")


def sheet_columns(game: Game) -> list[str]:
    """Each kind's own fields, and then those that all share."""
    names = dict.fromkeys(name for kind in game.kinds.values() for name in kind.fields)
    shared = [name for name in names if all(name in kind.fields for kind in game.kinds.values())]
    own = (name for name in names if name not in shared)
    return list(dict.fromkeys(["name", "kind", "action", *own, *shared[2:]]))


def games_named(sheet: Source) -> dict[int, LocatedStr]:
    """What each row says under `game`, if anything."""
    columns = [number for number, heading in enumerate(sheet.headings, 1) if field_name(heading) == "game"]
    places = (Place(sheet, number, column) for number in body(sheet) for column in columns[:1])
    return {place.line: LocatedStr.at(place, rule_name(place.excerpt)) for place in places if place.excerpt}


def body(sheet: Source) -> dict[int, Sequence[str]]:
    """The rows below the header, without those that repeat it."""
    rows = sheet.rows or {}
    return {number: row for number, row in rows.items() if number > sheet.header and row != sheet.headings}


def card_rows(sheet: Source, findings: list[Finding]) -> list[int]:
    rows = body(sheet)
    if rows and is_total(rows[max(rows)]):
        findings.append(sheet_layout.total_left_out(Place(sheet, rows.popitem()[0])))
    return list(rows)


def unguarded(cell: str) -> str:
    return cell[1:] if GUARD.match(cell) else cell


def read_edits(sheet: Source, numbers: list[int], parent: Deck, findings: list[Finding]) -> Edits:
    """Reads the rows with these numbers."""
    every = body(sheet)
    rows = {number: every[number] for number in numbers}
    used = {column for row in rows.values() for column, cell in enumerate(row, 1) if cell}
    fields = _fields(sheet, used, parent.game, findings)
    unheaded = sorted(column for column in used if not Place(sheet, sheet.header, column).excerpt)
    has_actions = all("action" not in kind.fields for kind in parent.game.kinds.values())
    edits = Edits()
    for number, row in rows.items():
        limit.stop_if_hopeless(findings)
        if stray := [column for column in unheaded if any(row[column - 1 : column])]:
            findings.append(sheet_layout.no_heading(Place(sheet, number, stray[0])))
            continue
        cells = {
            name: Scalar(row[column - 1] if column <= len(row) else "", Place(sheet, number, column), True)
            for column, name in fields.items()
        }
        if failed := [cell.place for cell in cells.values() if FORMULA_ERROR.fullmatch(cell.text)]:
            findings += map(sheet_layout.failed_formula, failed)
            continue
        _add_row(edits, cells.pop("action", None) if has_actions else None, cells, parent, findings)
    return edits


def _fields(sheet: Source, used: set[int], game: Game, findings: list[Finding]) -> dict[int, str]:
    """The field that each column gives. Derived columns give none, nor do unknown ones that are empty."""
    columns = sheet_columns(game)
    ignored = ["game", *game.recorded, *(name for name in game.listed if name not in columns)]
    headings = ((sheet.renamed or {}).get(field_name(text), text) for text in sheet.headings)
    keys = [
        Scalar(text, Place(sheet, sheet.header, column))
        for column, text in enumerate(headings, 1)
        if text and (column in used or field_name(text) in columns)
    ]
    header = Entries([(key, key) for key in keys], keys[0].place)
    known = known_entries(header, columns + ignored, "this game's cards", findings)
    return {key.place.column: name for name, (key, _) in known.items() if name not in ignored}


def _value(cell: Scalar) -> Scalar:
    # A format may show 0 as a dash, which clears nothing.
    if cell.text.startswith(("'", CLEAR)) and not isinstance(cell.text, Shown):
        return cell._replace(text="" if cell.text == CLEAR else unguarded(cell.text))
    return cell


def _entries(cells: dict[str, Scalar], start: Place) -> Entries:
    return Entries([(Scalar(name, cell.place), _value(cell)) for name, cell in cells.items()], start)


def _add_row(
    edits: Edits, written: Scalar | None, cells: dict[str, Scalar], parent: Deck, findings: list[Finding]
) -> None:
    """`written` is the row's action."""
    action = fold(_value(written).text) if written else ""
    if written and action and action not in ACTIONS:
        findings.append(bad_value.not_a_choice(_value(written), "action", ACTIONS))
        return
    given = {field: cell for field, cell in cells.items() if stored(cell.text) not in ("", CLEAR)}
    typed = _value(cells["name"])
    name = LocatedStr.at(typed.place, tidy(stored(typed.text)))
    if not name:
        findings += [missing_field.no_name(name.place)] if given else []
        return
    existing = parent.find(name)
    if existing:
        # One kind's field may be another's derived list.
        given = {
            key: cell
            for key, cell in given.items()
            if key in existing.kind.fields or key not in parent.game.unprinted
        }
    if action == "remove":
        edits.remove.append(name)
    elif action == "change" or action == "replace" and existing:
        # A `-` under another kind's field has nothing to clear.
        own = {field: cell for field, cell in cells.items() if existing and field in existing.kind.fields}
        changes = given | {field: cell for field, cell in own.items() if cell.text or action == "replace"}
        del changes["name"]
        if existing and action == "replace":
            # `pnp list` fills in what a card leaves to its game, and that is no change.
            implied = parent.analysed(Views).implied(existing)
            changes = {key: cell for key, cell in changes.items() if cell.text != implied.get(key)}
        edits.change.append((name, _entries(changes, name.place)))
    elif existing and not action and "kind" not in given:
        findings.append(missing_field.no_action(name.place))
    else:
        if isinstance(typed.text, Shown) and fold(name) != fold(typed.text):
            # Other cards may call `007` by the 7 that its cell holds.
            given.setdefault("aliases", Scalar(name, name.place, True))
        edits.add.append(_entries(given, name.place))
