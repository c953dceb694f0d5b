"""A spreadsheet's rows as a deck, with kinds made from its tabs and fields from its headings."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pnp.decks.bare import remarks
from pnp.decks.bare.cell_markup import MarkupReader
from pnp.decks.bare.columns import HEADINGS, PLAIN, Column, Roles, columns_of
from pnp.decks.bare.faces import Faces, derive
from pnp.decks.bare.fields import Reading, reading
from pnp.decks.bare.fonts import read_fonts
from pnp.decks.bare.guessing import guessed
from pnp.decks.bare.icons import Icons
from pnp.decks.bare.rows import RowReader, Tally
from pnp.decks.bare.user_choices import chosen_roles, chosen_tabs
from pnp.decks.declared.game import data_game
from pnp.decks.field_reader import NAME
from pnp.decks.kind_reader import DECK_KEYS
from pnp.decks.rules import column_roles
from pnp.decks.sheet_edits import body
from pnp.decks.sheet_options import SheetOptions
from pnp.model.cards import Card
from pnp.model.deck import Deck, Game, SheetColumn, SheetSupplies, SheetTable
from pnp.model.findings import Finding
from pnp.model.looks import TWO_SIDED_LOOKS
from pnp.model.places import LocatedStr, Place, Source
from pnp.model.schema import Kind, all_fields, field_name
from pnp.model.sizes import CARD_SIZES
from pnp.model.words import without_hints
from pnp.sources import files
from pnp.sources.allowance import Allowance
from pnp.sources.rules import sheet_layout
from pnp.sources.sheet_reader import Book, card_tabs, read_sheet
from pnp.text.measuring import unprintable

PROJECT = "cards.yaml"
ONLY_KIND = "card"


class Table(NamedTuple):
    """One tab, and what was made of it."""

    sheet: Source
    reading: Reading
    cards: list[Card]
    faces: Faces

    @property
    def described(self) -> SheetTable:
        read = self.reading
        columns = (
            SheetColumn(each.number, each.heading, read.fields.get(each.number), tuple(read.roles_of(each)))
            for each in read.columns
        )
        return SheetTable(self.sheet, tuple(columns))


class BareSheet:
    """A project that has saved its choices gives the kinds that it has `declared`."""

    def __init__(
        self,
        book: Book,
        options: SheetOptions,
        findings: list[Finding],
        allowance: Allowance,
        declared: Mapping[str, Kind] | None = None,
    ) -> None:
        self._options, self._findings, self._declared = options, findings, declared
        self._is_saved, self._tally = declared is not None, Tally()
        self.icons = Icons(book.start.source.folder)
        self._markup = MarkupReader(self.icons, findings) if options.markup else None
        self._fonts = read_fonts(options.fonts)
        tabs = chosen_tabs(book, options.tabs)
        sheets = [read_sheet(book, HEADINGS, findings, allowance, tab) for tab in tabs]
        sheets = sheets or [read_sheet(book, HEADINGS, findings, allowance)]
        if others := tabs and [tab for tab in card_tabs(book, HEADINGS) if tab not in tabs]:
            findings.append(column_roles.tabs_left_out(book.start, others, self._is_saved))
        bodies = [*map(_rows, sheets)]
        columns = [columns_of(sheet, [*rows.values()]) for sheet, rows in zip(sheets, bodies, strict=True)]
        chosen = chosen_roles(
            {sheet.tab: own for sheet, own in zip(sheets, columns, strict=True)}, options.columns
        )
        each = zip(kind_names(tabs), sheets, bodies, columns, chosen, strict=True)
        self.tables = [self._table(*parts) for parts in each]

    @property
    def kinds(self) -> dict[str, Kind]:
        return {table.reading.kind.name: table.reading.kind for table in self.tables}

    def deck(self, name: str, game: Game, place: Place) -> Deck:
        faces = {table.reading.kind.name: table.faces for table in self.tables}
        tables = {table.reading.kind.name: table.described for table in self.tables}
        supplies = SheetSupplies(
            self._fonts, self.icons.used if self._markup else None, self._is_saved, tables
        )
        game = replace(game, derive=partial(derive, game.derive, faces), sheet=supplies)
        cards = tuple(card for table in self.tables for card in table.cards)
        return Deck(name, game, place, cards, {key: spec.default for key, spec in game.numbers.items()})

    def _table(
        self, name: str, sheet: Source, rows: remarks.Rows, columns: list[Column], chosen: Roles
    ) -> Table:
        kind, findings = self._kind(name), self._findings
        roles = guessed(columns, chosen, len(rows), sheet.folder, kind.look or PLAIN)
        read = reading(kind, columns, roles)
        cards = RowReader(sheet, read, self._markup, self._tally, findings).cards(rows)
        findings[:] = remarks.of_printed_columns(findings, sheet, roles, self._is_saved)
        findings[:] = remarks.unanswered(findings, sheet, self._options.columns)
        findings += remarks.warnings(sheet, rows, read, chosen)
        findings += remarks.cropped_faces(cards, kind.size, self._is_saved)
        if not self._markup:
            how = "`markup: yes` to the project's `sheet`" if self._is_saved else "--markup"
            findings += remarks.offer_of_markup(sheet, rows, read, how)
        if roles != chosen:
            findings.append(remarks.columns_taken(sheet, read, cards, self._is_saved))
        labels = {
            column.number: self._markup.read(column.heading, Place(sheet, sheet.header, column.number))
            for column in (*roles.get("value", ()), *roles.get("flag", ()))
            if self._markup and column.heading.isprintable()
        }
        title = LocatedStr.at(Place(sheet, sheet.header or 1), sheet.tab)
        is_titled = self._options.tabs and sheet.tab.isprintable()
        return Table(sheet, read, cards, Faces(read, cards, title if is_titled else name, labels))

    def _kind(self, name: str) -> Kind:
        if self._declared and name in self._declared:
            return self._declared[name]
        look, size = self._options.look or PLAIN, self._options.size or CARD_SIZES["poker"]
        return Kind(
            name, all_fields({}), size, f"{look}/card", f"{look}/back", look in TWO_SIDED_LOOKS, look=look
        )


def plain_deck(book: Book, options: SheetOptions, findings: list[Finding], allowance: Allowance) -> Deck:
    read = BareSheet(book, options, findings, allowance)
    sheet = read.tables[0].sheet
    path, start = Path(sheet.name), Place(sheet, sheet.header or 1)
    if _belongs_to_project(path):
        findings.append(sheet_layout.part_of_project(start, PROJECT))
    return read.deck(
        files.folder_name(path), data_game(PLAIN, title_of(path), read.kinds, sheet.folder), start
    )


def kind_names(tabs: Sequence[str]) -> list[str]:
    """For each tab, a name that a project could declare."""
    names: list[str] = []
    for tab in tabs:
        name = "-".join(re.findall(r"[^\W_]+", without_hints(tab).casefold()))[:50].strip("-")
        name = ONLY_KIND if name == "cards" else name
        if not NAME.fullmatch(field_name(name)) or name in DECK_KEYS:
            name = f"tab-{name}".strip("-")
        while field_name(name) in map(field_name, names):
            name += f"-{len(names) + 1}"
        names.append(name)
    return names or [ONLY_KIND]


def title_of(path: Path) -> str:
    """For the backs. A file's name is no reason to refuse its cards."""
    words = " ".join(files.folder_name(path).replace("_", " ").replace("-", " ").split())
    printable = words.isprintable() and not unprintable(words)
    return words[0].upper() + words[1:] if words and printable else "Cards"


def _rows(sheet: Source) -> dict[int, Sequence[str]]:
    """A row may hold only a picture."""
    rows = body(sheet)
    pictured: dict[int, Sequence[str]] = {number: () for number in sheet.pictures if number > sheet.header}
    return dict(sorted((pictured | rows).items())) if pictured else rows


def _belongs_to_project(path: Path) -> bool:
    project = files.inside(path.parent, PROJECT)
    if project is None or not files.is_file(project):
        return False
    naming = rf"^[^#\n]*\b(cards|sheet|file): *['\"]?{re.escape(path.name)}"
    return bool(re.search(naming, files.read_bytes(project).decode(errors="replace"), re.MULTILINE))
