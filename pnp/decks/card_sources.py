"""A document's `cards`: those typed in it, and those of the spreadsheets that it names."""

from functools import partial
from itertools import groupby

import webencodings

from pnp.decks import sheet_edits, yaml_edits
from pnp.decks.overlay import Edits
from pnp.decks.rules import deck_header
from pnp.decks.settings import Settings, each, known, named
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding
from pnp.model.places import LocatedStr
from pnp.model.schema import LINE, field_name
from pnp.sources import files
from pnp.sources.allowance import Allowance
from pnp.sources.nodes import Entries, Items, Node, Scalar
from pnp.sources.record_book import RECORD_SUFFIXES
from pnp.sources.rules import encoding, workbook_cells
from pnp.sources.sheet_header import field_headings
from pnp.sources.sheet_reader import SUFFIXES, Book, open_book, read_sheet
from pnp.sources.values import convert

# Fields that a sheet's entry gives to each row that has none.
DEFAULTS = ("kind", "author")
KEYS = ("sheet", *DEFAULTS, "tab", "encoding", "columns")
# In place of a field, it leaves a column out.
HIDE = "hide"


def read_cards(node: Node, deck: Deck, findings: list[Finding], allowance: Allowance) -> Edits:
    if _is_file_name(node):
        node = Items([node], node.place)
    if not isinstance(node, Items):
        return Edits(yaml_edits.read_additions(node, findings))
    edits = Edits()
    for are_sheets, run in groupby(node.items, _names_a_sheet):
        if not are_sheets:
            edits.add += yaml_edits.read_additions(Items(list(run), node.place), findings)
            continue
        for item in run:
            settings = Settings(item, KEYS, "a sheet", main_key="sheet")
            read = partial(_sheet, settings=settings, deck=deck, findings=findings, allowance=allowance)
            for rows in each(_expanded(settings.get("sheet", LINE)), read):
                edits.add += rows.add
                edits.change += rows.change
                edits.remove += rows.remove
    return edits


def _is_file_name(node: Node) -> bool:
    return isinstance(node, Scalar) and node.text.strip().lower().endswith((*SUFFIXES, *RECORD_SUFFIXES))


def _names_a_sheet(item: Node) -> bool:
    keys = yaml_edits.keys_of(item)
    return _is_file_name(item) or "sheet" in keys and "name" not in keys


def _expanded(name: LocatedStr) -> list[LocatedStr]:
    """A `*` in a file's name stands for any letters. The files then come in alphabetical order."""
    path = files.inside(name.place.source.folder, name)
    if path is None or "*" not in path.name or files.is_file(path):
        return [name]
    folder = name.removesuffix(path.name)
    return [LocatedStr.at(name.place, folder + file.name) for file in files.matching(path)] or [name]


def named_sheet(name: LocatedStr, label: LocatedStr | None, allowance: Allowance) -> Book:
    """Opens a sheet that a project names. `label` is its encoding."""
    path = files.inside(name.place.source.folder, name)
    if path is None:
        raise DeckError(deck_header.outside(name))
    if not files.is_file(path):
        raise DeckError(deck_header.no_sheet(name))
    # The same file named again and again must not be free.
    allowance.spend(path.stat().st_size // 1000 + 100, name.place)
    if label and not webencodings.lookup(label):
        raise DeckError(encoding.unknown(label))
    return open_book(path, label, option="encoding:")


def _renamed(settings: Settings, fields: list[str]) -> dict[str, str]:
    """The field for each heading under `columns`. A hidden column has none."""
    renamed = {}
    for heading, node in named(settings.nodes.get("columns"), "columns"):
        field = known(convert(node, LINE, heading.text, []), [*fields, HIDE], "field")
        renamed[field_name(heading.text)] = field if field in fields else ""
    return renamed


def _sheet(
    name: LocatedStr, settings: Settings, deck: Deck, findings: list[Finding], allowance: Allowance
) -> Edits:
    book = named_sheet(name, settings.get("encoding", LINE, None), allowance)
    fields = sheet_edits.sheet_columns(deck.game)
    headings = field_headings(fields, _renamed(settings, fields))
    sheet = read_sheet(book, headings, findings, allowance, settings.get("tab", LINE, None))
    findings += workbook_cells.unprinted(sheet)
    edits = sheet_edits.read_edits(sheet, sheet_edits.card_rows(sheet, findings), deck, findings)
    for field in (field for field in DEFAULTS if field in settings):
        default = Scalar(field, settings.place), settings.node(field)
        for row in edits.add:
            if isinstance(row, Entries) and all(key.text != field for key, _ in row.entries):
                row.entries.append(default)
    return edits
