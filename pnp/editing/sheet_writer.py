"""Cards' fields as the cells of a sheet, whether it is a game's or was made into a game by its headings."""

from collections.abc import Iterable, Mapping
from typing import Any

from pnp.decks.sheet_edits import CLEAR, body
from pnp.editing.change import Refused
from pnp.editing.csv_file import CsvFile, guarded
from pnp.editing.open_files import OpenFiles
from pnp.editing.yaml_file import YamlFile, child
from pnp.editing.yaml_tree import Node
from pnp.model.cards import Card
from pnp.model.deck import Deck, SheetColumn, SheetTable
from pnp.model.places import Place, Source
from pnp.model.schema import COMMON_FIELDS, YIELDING_FIELDS, Field, Kind, field_name
from pnp.model.words import fold, quote, series
from pnp.pipeline.tables import cell_text
from pnp.sources.grid import is_total
from pnp.sources.sheet_header import field_under

# As a value, it empties a field of the card beneath.
CLEAR_CELL = object()
# The fields that any sheet can have a column for, and the roles of the columns that give them.
ROLES = {
    "name": ("name",),
    "count": ("count",),
    "text": ("text",),
    "flavor": ("flavor",),
    "art": ("art", "face"),
}


def columns_for(table: SheetTable, field: str) -> list[SheetColumn]:
    """Several columns may be joined into one field."""
    by_role = ([each for each in table.columns if role in each.roles] for role in ROLES.get(field, ()))
    read = [each for each in table.columns if each.field == field] or next(filter(None, by_role), [])
    return read or [each for each in empty_columns(table) if field_name(each.heading) == field][:1]


def empty_columns(table: SheetTable) -> list[SheetColumn]:
    """They have a heading, but no role or field until a cell is filled."""
    return [each for each in table.columns if each.heading and not each.field]


def fields_of(deck: Deck, kind: Kind) -> Mapping[str, Field]:
    """With one for each empty column of its sheet."""
    columns = empty_columns(deck.game.sheet.tables[kind.name]) if deck.game.sheet else ()
    return {field_name(each.heading): Field("text") for each in columns} | dict(kind.fields)


def can_be_a_column(kind: Kind, field: str) -> bool:
    """In a sheet that is no game's, a column called `notes` or `aliases` would be printed like any other."""
    return (
        field in ROLES or field not in COMMON_FIELDS and kind.fields[field] is not YIELDING_FIELDS.get(field)
    )


def save_roles(file: YamlFile, document: Node, roles: Mapping[str, object]) -> None:
    """Under the project's `sheet`, which may be only a file's name."""
    sheet = child(document, "sheet", field_name)
    assert sheet
    columns = child(sheet, "columns", field_name)
    if columns and columns.sort == "mapping":
        for heading, role in roles.items():
            file.set(columns, heading, role)
    elif sheet.sort == "mapping":
        file.set(sheet, "columns", roles, field_name)
    else:
        file.replace(sheet, {"file": sheet.value(), "columns": roles})


def _tuples(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _tuples(item) for key, item in value.items()}
    return tuple(map(_tuples, value)) if isinstance(value, list) else value


def _cell(value: Any) -> str:
    return CLEAR if value is CLEAR_CELL else guarded(cell_text(_tuples(value)))


class SheetWriter:
    def __init__(self, deck: Deck, files: OpenFiles) -> None:
        self._deck, self._files = deck, files
        self._roles: dict[str, str] = {}
        self._tables = deck.game.sheet.tables if deck.game.sheet else {}

    def _column(self, file: CsvFile, kind: Kind, field: str) -> int | None:
        if table := self._tables.get(kind.name):
            columns = columns_for(table, field)
            if columns[1:]:
                joined = series(quote(column.heading) for column in columns)
                raise Refused(f"The {field} is made of the columns {joined}. Edit those.")
            if columns:
                return columns[0].number
        first = len(file.sheet.headings) if table else 0
        headings, renamed = list(enumerate(file.headings, 1))[first:], file.sheet.renamed
        return next((number for number, heading in headings if field_under(heading, renamed) == field), None)

    def _made_column(self, file: CsvFile, kind: Kind, field: str) -> int:
        if column := self._column(file, kind, field):
            return column
        if self._tables:
            if not can_be_a_column(kind, field):
                raise Refused(f"{file.path.name} has no column for `{field}`. Add a column first.")
            if field in map(field_name, file.headings):
                raise Refused(f"The column `{field}` has another role. Change that role first.")
            self._roles[field] = field if field in ROLES else "value"
        elif field in (file.sheet.renamed or ()):
            raise Refused(
                f"The sheet's `columns` give the heading `{field}` another meaning. Change that first."
            )
        return file.add_column(field)

    def save_new_roles(self) -> None:
        """A sheet with no project has nowhere to keep them."""
        if self._roles and self._deck.place.source.rows is None:
            save_roles(*self._files.document(self._deck), self._roles)

    def set(self, place: Place, kind: Kind, values: Mapping[str, Any]) -> None:
        file = self._files.csv(place.source)
        for field, value in values.items():
            if column := (self._column if value is None else self._made_column)(file, kind, field):
                file.set(place.line, column, _cell(value))

    def change(
        self, place: Place | None, former: Card, values: Mapping[str, Any], restored: Iterable[str]
    ) -> None:
        """Of a card of the game beneath. A row that no longer changes anything goes."""
        if place is None:
            return self.add_action("change", former, values) if values else None
        file, kind = self._files.csv(place.source), former.kind
        replaces = fold(file.cell(place.line, self._made_column(file, kind, "action"))) == "replace"
        # A row that replaces a card holds all of it.
        self.set(
            place, kind, {**values, **{field: former[field] if replaces else None for field in restored}}
        )
        filled = {
            field_under(heading, file.sheet.renamed)
            for n, heading in enumerate(file.headings, 1)
            if file.cell(place.line, n)
        }
        if not replaces and filled <= {"name", "kind", "action", "game"}:
            file.remove_row(place.line)
        return None

    def add_action(self, action: str, former: Card, values: Mapping[str, Any]) -> None:
        self._add_row(self._deck.place.source, former.kind, {"name": former.name, "action": action, **values})

    def add(self, kind: Kind, values: Mapping[str, Any], after: Place | None, is_alike: bool) -> None:
        """`is_alike` says that the card at `after` is of this kind."""
        if table := self._tables.get(kind.name):
            return self._add_row(table.sheet, kind, values, after.line if after and is_alike else None)
        sheet = after.source if after else self._deck.place.source
        states_kind = self._column(self._files.csv(sheet), kind, "kind") or not is_alike
        fields = {**values, "kind": kind.name} if states_kind else values
        return self._add_row(sheet, kind, fields, after.line if after else None)

    def _add_row(
        self, sheet: Source, kind: Kind, values: Mapping[str, Any], after: int | None = None
    ) -> None:
        file, rows = self._files.csv(sheet), body(sheet)
        if not self._tables and self._column(file, kind, "game"):
            values = {**values, "game": self._deck.game.name}
        if after is None:
            after = max(rows, default=sheet.header)
            after -= bool(rows) and is_total(rows[after])
        file.add_row(
            after, {self._made_column(file, kind, field): _cell(value) for field, value in values.items()}
        )
