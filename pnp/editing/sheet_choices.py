"""A project's choices for its sheet and its kinds: the columns' roles, the look and the size."""

from collections.abc import Sequence

from pnp.decks.bare.columns import key
from pnp.decks.bare.user_choices import SINGLE_ROLES, SOLE_ROLES
from pnp.decks.sheet_options import sheet_options
from pnp.editing.change import Change, Refused
from pnp.editing.open_files import OpenFiles
from pnp.editing.sheet_writer import save_roles
from pnp.editing.yaml_file import YamlFile, child
from pnp.editing.yaml_tree import Node
from pnp.model.deck import Deck, SheetColumn, SheetTable, rule_name
from pnp.model.schema import field_name
from pnp.model.sizes import CARD_SIZES
from pnp.model.words import column_letters, fold, quote


def _table(deck: Deck, kind: str | None) -> SheetTable:
    tables = deck.game.sheet.tables if deck.game.sheet else {}
    if (table := tables.get(kind or next(iter(tables), ""))) is None:
        raise Refused("These cards have their fields from a game, and not from a sheet's columns.")
    return table


def _project(deck: Deck, files: OpenFiles) -> tuple[YamlFile, Node]:
    if deck.place.source.rows is not None:
        raise Refused("A sheet alone keeps no choices. Make a project of it first.")
    return files.document(deck)


def set_roles(deck: Deck, number: int, roles: Sequence[str], kind: str | None = None) -> Change:
    """Of the column with this number. A role that only one column can have leaves the column that had it."""
    table, files = _table(deck, kind), OpenFiles()
    roles = [role for _, role in sheet_options({"": roles}).columns] or ["hide"]
    if roles[1:] and (sole := {*roles} & {*SOLE_ROLES}):
        raise Refused(f"A column that is `{min(sole)}` can have no other role.")
    if number not in (column.number for column in table.columns):
        raise Refused(f"The sheet has no column {number}.")
    taken, wanted = {*roles} & {*SINGLE_ROLES}, {}
    for column in table.columns:
        if column.number == number:
            wanted[column] = roles
        elif taken & {*column.roles}:
            wanted[column] = [role for role in column.roles if role not in taken] or ["value"]
    file, document = _project(deck, files)
    sheet = child(document, "sheet", field_name)
    assert sheet and deck.game.sheet
    columns = child(sheet, "columns", field_name)
    written = {fold(name): name for name in columns.entries()} if columns else {}
    tab = f"{table.sheet.tab}!" if len(deck.game.sheet.tables) > 1 else ""
    new = {
        _written_as(column, table, tab, written): held if held[1:] else held[0]
        for column, held in wanted.items()
    }
    save_roles(file, document, new)
    return files.change()


def _written_as(column: SheetColumn, table: SheetTable, tab: str, written: dict[str, str]) -> str:
    """By its heading, unless that does not tell it from the others."""
    headings, letters = [key(each.heading) for each in table.columns], column_letters(column.number)
    is_clear = column.heading and headings.count(key(column.heading)) == 1
    names = [column.heading] * bool(is_clear) + [letters] * (key(letters) not in headings) or [column.heading]
    loosely = {key(name): name for name in written.values()}
    found = (written.get(fold(tab + name)) or key(name) and loosely.get(key(tab + name)) for name in names)
    return next(filter(None, found), tab + names[0])


def set_markup(deck: Deck, is_on: bool) -> Change:
    """Whether tags and icon tokens in the cells take effect."""
    files = OpenFiles()
    file, document = _project(deck, files)
    if (sheet := child(document, "sheet", field_name)) is None:
        raise Refused("These cards do not come from a sheet's columns.")
    if sheet.sort == "scalar":
        file.replace(sheet, {"file": sheet.value(), "markup": is_on})
    else:
        file.set(sheet, "markup", is_on, field_name)
    return files.change()


def set_look(
    deck: Deck, look: str | None = None, size: str | Sequence[float] | None = None, kind: str | None = None
) -> Change:
    """Of one kind, or of all that the project declares. A look takes the place of the kind's `template`."""
    options, files = sheet_options(look=look, size=size), OpenFiles()
    file, document = _project(deck, files)
    kinds = child(document, "kinds", field_name)
    nodes = [node for node in (kinds.children if kinds else ()) if kind in (None, rule_name(node.name))]
    if not nodes:
        raise Refused(
            f"This project does not declare {f'the kind {quote(kind)}' if kind else 'its own kinds'}."
        )
    new: dict[str, object] = {"look": options.look} if options.look else {}
    if options.size:
        new["size"] = next(
            (name for name, each in CARD_SIZES.items() if each == options.size), [*options.size]
        )
    for node in nodes:
        if node.sort == "scalar":
            file.replace(node, new)
            continue
        for name, value in new.items():
            file.set(node, name, value, field_name)
        if options.look:
            file.unset(node, "template", field_name)
    return files.change()
