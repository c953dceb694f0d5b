"""A project's kinds and columns as the page shows them, and the roles that follow from another choice."""

from collections.abc import Collection, Sequence
from typing import Any

from pnp import api
from pnp.decks.bare.columns import PLAIN
from pnp.decks.sheet_edits import body
from pnp.model.deck import Deck, SheetColumn, SheetTable
from pnp.model.findings import DeckError, UsageError
from pnp.model.schema import Kind
from pnp.model.words import column_letters
from pnp.studio.views.start.sheets import file_key, tables_of

EXAMPLES = 3
LONGEST_EXAMPLE = 80
PICTURE_ROLES = {"art", "face", "back"}


def project_json(decks: Sequence[Deck]) -> dict[str, Any]:
    """Without `kinds`, there is nothing to choose here."""
    if len(decks) != 1:
        return {"title": "", "kinds": []}
    deck, tables = decks[0], tables_of(decks[0])
    kinds = (kind for kind in deck.game.kinds.values() if kind.name in tables or kind.look)
    return {
        "title": deck.game.title,
        "isBare": deck.place.source.rows is not None,
        "hasMarkup": bool(deck.game.sheet and deck.game.sheet.icons is not None),
        "kinds": [] if deck.base else [_kind_json(deck, kind, tables.get(kind.name)) for kind in kinds],
    }


def roles_for_look(deck: Deck, kind: str, look: str) -> list[dict[str, Any]]:
    """A column that is as the old look guessed it takes the new look's guess. One that was changed stays."""
    if (table := tables_of(deck).get(kind)) is None:
        return []
    try:
        old, new = (_guesses(table, each) for each in (deck.game.kinds[kind].look or PLAIN, look))
    except (DeckError, UsageError):
        return []
    return [
        {"kind": kind, "number": column.number, "roles": new[column.number]}
        for column in table.columns
        if column.roles == old.get(column.number) and new.get(column.number, column.roles) != column.roles
    ]


def roles_for_pictures(deck: Deck, names: Collection[str]) -> list[dict[str, Any]]:
    """A column whose pictures were missing was taken for words."""
    keys, follow = set(map(file_key, names)), []
    for kind, table in tables_of(deck).items():
        if not any("art" in column.roles for column in table.columns):
            unused = (column for column in table.columns if PICTURE_ROLES.isdisjoint(column.roles))
            naming = [column for column in unused if keys & set(map(file_key, _cells(table, column)))]
            follow += [{"kind": kind, "number": column.number, "roles": ["art"]} for column in naming[:1]]
    return follow


def _guesses(table: SheetTable, look: str) -> dict[int, tuple[str, ...]]:
    sheet = table.sheet
    encoding = sheet.encoding if sheet.delimiter else None
    decks = api.load(sheet.name, PLAIN, look=look, tabs=sheet.tab or None, encoding=encoding).decks
    return {
        each.number: each.roles for deck in decks for one in tables_of(deck).values() for each in one.columns
    }


def _cells(table: SheetTable, column: SheetColumn) -> list[str]:
    return [
        cell for row in body(table.sheet).values() for cell in row[column.number - 1 : column.number] if cell
    ]


def _kind_json(deck: Deck, kind: Kind, table: SheetTable | None) -> dict[str, Any]:
    return {
        "name": kind.name,
        "look": kind.look,
        "size": list(kind.size),
        "isTwoSided": kind.two_sided,
        "cards": [card.id for card in deck.of_kind(kind.name)],
        "sheet": table and table.sheet.name,
        "columns": [_column_json(table, column) for column in table.columns] if table else [],
    }


def _column_json(table: SheetTable, column: SheetColumn) -> dict[str, Any]:
    return {
        "number": column.number,
        "heading": column.heading or f"Column {column_letters(column.number)}",
        "roles": column.roles,
        "examples": [cell[:LONGEST_EXAMPLE] for cell in [*dict.fromkeys(_cells(table, column))][:EXAMPLES]],
    }
