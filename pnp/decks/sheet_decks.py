"""A spreadsheet on its own: overlays on the games that it names, or else plain cards."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from pnp.decks import lookalikes, sheet_edits
from pnp.decks.bare.columns import PLAIN
from pnp.decks.bare.deck import plain_deck
from pnp.decks.bare.user_choices import chosen_tabs
from pnp.decks.overlay import apply
from pnp.decks.rules import deck_header
from pnp.decks.sheet_options import SheetOptions
from pnp.model.deck import Deck, Game, rule_name
from pnp.model.findings import DeckError, Finding, UsageError
from pnp.model.places import Place
from pnp.model.schema import COMMON_FIELDS, field_name
from pnp.model.words import series
from pnp.sources.allowance import Allowance
from pnp.sources.files import folder_name
from pnp.sources.record_book import RecordBook
from pnp.sources.rules import missing_field, workbook_cells
from pnp.sources.sheet_header import Rows, field_headings, find_header
from pnp.sources.sheet_reader import Book, open_book, read_sheet
from pnp.sources.text_book import TextBook


class Loading(Protocol):
    """What a sheet needs of the loader."""

    findings: list[Finding]
    allowance: Allowance
    games: Mapping[str, Game]
    projects: Mapping[str, Path]
    names: tuple[str, ...]

    def built_in(self, game: str) -> Deck: ...


def sheet_decks(loader: Loading, path: Path, game: str | None, options: SheetOptions) -> list[Deck]:
    book = open_sheet(path, options)
    tabs, flags = chosen_tabs(book, options.tabs), options.given("encoding", "tabs")
    flags += ["more than one --tab"] if tabs[1:] else []
    meant = [] if game == PLAIN else [game] if game else _games_meant(loader, book, tabs, not flags)
    if not meant:
        return [plain_deck(book, options, loader.findings, loader.allowance)]
    if flags:
        raise UsageError(
            f"{path} holds cards for {series(meant)}, whose fields and look are set, so it cannot take "
            f"{series(flags, 'or')}. Leave that out, or print plain cards with --game {PLAIN}."
        )
    return _overlays(loader, path, book, game, meant, next(iter(tabs), None))


def open_sheet(path: Path, options: SheetOptions) -> Book:
    book = open_book(path, options.encoding)
    if "--encoding" in options.given() and not isinstance(book, TextBook | RecordBook):
        raise UsageError(f"{path} is a workbook, which states its own encoding. Leave out --encoding.")
    return book


def _games_meant(loader: Loading, book: Book, chosen: list[str], may_guess: bool) -> list[str]:
    """The games that the sheet or its `chosen` tabs name or, failing that, look as if they were for."""
    tops = {way: rows for way, rows in book.tops.items() if way in chosen or not chosen}
    tables = {way: columns for way, rows in tops.items() if (columns := _columns(rows))}
    words = {rule_name(cell) for columns in tables.values() for cell in columns.get("game", ())}
    # A teacher's tab may share an everyday word with a game that is data alone.
    tabs = {rule_name(way): columns for way, columns in tables.items()}
    words |= {tab for tab in tabs if tab not in loader.projects or {"kind", "action"} & tabs[tab].keys()}
    if named := [name for name in loader.names if name in words]:
        return named
    for columns in () if PLAIN in words or not may_guess else tables.values():
        # A game that is data alone takes long to read, and without kinds there is little to know it by.
        names = loader.names if "kind" in columns else tuple(loader.games)
        if meant := [name for name in names if lookalikes.is_meant_for(_game(loader, name), columns)]:
            return meant
        if lookalikes.has_actions(columns):
            return list(loader.names)
    return []


def _columns(rows: Rows) -> lookalikes.Columns:
    """Empty, unless the rows have an overlay's header."""
    header = find_header(rows, field_headings((*COMMON_FIELDS, "action", "game")))
    return {
        field_name(heading): [row[index] for row in rows[header:] if any(row[index : index + 1])]
        for index, heading in enumerate(rows[header - 1] if header else ())
        if heading
    }


def _game(loader: Loading, name: str) -> Game:
    return loader.games[name] if name in loader.games else loader.built_in(name).game


def _overlays(
    loader: Loading, path: Path, book: Book, game: str | None, meant: list[str], tab: str | None
) -> list[Deck]:
    columns = {
        name for each in (*loader.games, *meant) for name in sheet_edits.sheet_columns(_game(loader, each))
    }
    sheet = read_sheet(book, field_headings(columns), loader.findings, loader.allowance, tab)
    loader.findings += workbook_cells.unprinted(sheet)
    named = sheet_edits.games_named(sheet)
    if unknown := [name for name in named.values() if name not in loader.names]:
        raise DeckError(deck_header.unknown_game(unknown[0], loader.names))
    held = [name for name in loader.names if name in named.values()]
    held = held or [name for name in loader.names if name == rule_name(sheet.tab)]
    if game and held and game not in held:
        raise UsageError(
            f"{path} holds no rows for {game}. Leave out --game, or mend the game that it names."
        )
    games = [game] if game else held
    if not games:
        options = series((f"--game {name}" for name in meant), "or")
        raise UsageError(
            f"{path} does not say which game it is for. Add {options}. For plain cards, add --game {PLAIN}."
        )
    numbers: dict[str, list[int]] = {name: [] for name in (*held, *games)}
    for number in sheet_edits.card_rows(sheet, loader.findings):
        if number in named or len(games) == 1:
            numbers[named.get(number, games[0])].append(number)
        else:
            loader.findings.append(missing_field.no_game(Place(sheet, number), games))
    decks = []
    for name in games:
        parent = loader.built_in(name)
        folder = folder_name(path) if len(games) == 1 else f"{folder_name(path)}-{name}"
        place = Place(sheet, sheet.header)
        deck = replace(parent, name=folder, place=place, base=parent, shares_file=len(numbers) > 1)
        edits = sheet_edits.read_edits(sheet, numbers[name], parent, loader.findings)
        decks.append(apply(deck, parent, edits, loader.findings))
    return decks
