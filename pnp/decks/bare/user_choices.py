"""The columns and tabs that a user has named."""

from collections.abc import Mapping, Sequence

from pnp.decks.bare.columns import Column, Roles, key
from pnp.decks.sheet_options import refusal
from pnp.model.places import LocatedStr
from pnp.model.words import column_letters, fold, quote, series, some, suggest
from pnp.sources.sheet_reader import Book

# A card has only one of each.
SINGLE_ROLES = ("count", "colour", "art", "face")
# These make no sense beside another role.
SOLE_ROLES = ("count", "hide")


def chosen_tabs(book: Book, names: Sequence[str]) -> list[str]:
    """As the workbook spells them."""
    tabs = {fold(tab): tab for tab in book.tops} if book.has_tabs else {}
    for name in names:
        if fold(name) not in tabs:
            others = f"use {series(map(quote, tabs.values()), 'or')}" if tabs else "only a workbook has tabs"
            message = f"{book.start.source.name} has no tab {quote(name)}"
            raise refusal(name, f"the file {message}", suggest(name, tabs.values(), others))
    return list(dict.fromkeys(tabs[fold(name)] for name in names))


def chosen_roles(tables: Mapping[str, list[Column]], choices: Sequence[tuple[str, str]]) -> list[Roles]:
    """For each tab. A choice holds for every tab that has such a column, or as `Events!Text` for one."""
    chosen: dict[str, Roles] = {tab: {} for tab in tables}
    for written, role in choices:
        tabs, rest = _scope(written, [*tables])
        columns = [tables[tab] for tab in tabs]
        for name in _names(rest, columns):
            for tab, named in zip(tabs, _columns_named(name, columns), strict=True):
                for column in named:
                    _assign(chosen[tab], role, column, name)
    return [*chosen.values()]


def _scope(written: str, tabs: list[str]) -> tuple[list[str], str]:
    for tab in sorted(filter(None, tabs), key=len, reverse=True):
        if fold(written[: len(tab) + 1]) == fold(f"{tab}!") and (rest := written[len(tab) + 1 :].strip()):
            return [tab], LocatedStr.at(written.place, rest) if isinstance(written, LocatedStr) else rest
    return tabs, written


def _names(written: str, tables: Sequence[list[Column]]) -> list[str]:
    """Several headings may be parted by commas, unless a heading has those itself."""
    if "," not in written or isinstance(written, LocatedStr) or any(_matches(written, tables)):
        return [written]
    return [name.strip() for name in written.split(",") if name.strip()] or [written]


def _matches(name: str, tables: Sequence[list[Column]]) -> list[list[Column]]:
    """In each tab, by the closest spelling that names a column there. Failing all, by its letter."""
    found = [
        [column for column in columns if column.heading == name]
        or [column for column in columns if column.heading and fold(column.heading) == fold(name)]
        or [column for column in columns if key(name) and key(column.heading) == key(name)]
        for columns in tables
    ]
    if any(found):
        return found
    return [[each for each in columns if column_letters(each.number) == name.upper()] for columns in tables]


def _columns_named(name: str, tables: Sequence[list[Column]]) -> list[list[Column]]:
    if any(found := _matches(name, tables)):
        return found
    headings = [*dict.fromkeys(column.heading for columns in tables for column in columns if column.heading)]
    others = (
        f"the headings are {some([*map(quote, headings)])}" if headings else "name it by its letter, as `B`"
    )
    raise refusal(name, f"the sheet has no column {quote(name)}", suggest(name, headings, others))


def _assign(roles: Roles, role: str, column: Column, name: str) -> None:
    if column in roles.get(role, ()):
        return
    held = [other for other, columns in roles.items() if column in columns]
    if held and {role, *held} & {*SOLE_ROLES}:
        raise refusal(name, f"the column {quote(name)} cannot be both `{held[0]}` and `{role}`", "choose one")
    if role in SINGLE_ROLES and role in roles:
        message = f"both {roles[role][0].called} and {column.called} are given as the {role}"
        raise refusal(name, message, "choose one; a column can also be named by its letter, as `B`")
    roles.setdefault(role, []).append(column)
