"""A project whose `sheet` names a spreadsheet, and saves the choices for reading it."""

from collections.abc import Iterator, Mapping

from pnp.decks.bare.deck import BareSheet
from pnp.decks.card_sources import named_sheet
from pnp.decks.declared.game import read_game
from pnp.decks.kind_reader import read_kinds
from pnp.decks.rules.declaration import mistake
from pnp.decks.settings import FLAG, Settings, listed
from pnp.decks.sheet_options import SheetOptions, role_named
from pnp.model.deck import Deck, rule_name
from pnp.model.findings import Finding
from pnp.model.places import LocatedStr
from pnp.model.schema import LINE, Field
from pnp.model.words import quote, series
from pnp.sources import files
from pnp.sources.allowance import Allowance
from pnp.sources.nodes import Entries, Node, Scalar
from pnp.sources.values import convert

KEYS = ("file", "tabs", "columns", "markup", "fonts", "encoding")


def saved_deck(
    name: LocatedStr, nodes: Mapping[str, Node], findings: list[Finding], allowance: Allowance
) -> Deck:
    if "cards" in nodes:
        hint = "add these cards to the sheet, and take `cards` out"
        raise mistake(nodes["cards"].place, "a project with a `sheet` takes all its cards from there", hint)
    settings = Settings(nodes["sheet"], KEYS, "`sheet`", main_key="file")
    declared = read_kinds(nodes["kinds"])
    options = SheetOptions(
        columns=tuple(_columns(settings.nodes.get("columns"))),
        tabs=_lines(settings, "tabs"),
        markup=settings.get("markup", FLAG, False),
        fonts=_lines(settings, "fonts"),
    )
    if "*" in (file := settings.get("file", LINE)) and not files.is_file(file.place.source.folder / file):
        hint = f'to merge several, write `cards: "{file}"` in place of `sheet`'
        raise mistake(file.place, "`sheet` takes just one file", hint)
    book = named_sheet(file, settings.get("encoding", LINE, None), allowance)
    sheet = BareSheet(book, options, findings, allowance, declared)
    if unused := [key for key, _ in _entries(nodes["kinds"]) if rule_name(key.text) not in sheet.kinds]:
        hint = f"the sheet gives {series(map(quote, sheet.kinds))}; name other tabs under its `tabs`"
        raise mistake(
            unused[0].place, f"no tab of the sheet is read as the kind {quote(unused[0].text)}", hint
        )
    return sheet.deck(str(name), read_game(name, nodes, sheet.kinds), name.place)


def _lines(settings: Settings, key: str) -> tuple[LocatedStr, ...]:
    """A comma is part of a name."""
    return tuple(convert(node, LINE, key, []) for node in listed(settings.nodes.get(key)))


def _entries(node: Node | None) -> list[tuple[Scalar, Node]]:
    if node is not None and not isinstance(node, Entries):
        raise mistake(node.place, "`columns` takes a role for each heading", "write each as `Effect: text`")
    return node.entries if node else []


def _columns(node: Node | None) -> Iterator[tuple[str, str]]:
    for heading, roles in _entries(node):
        for role in convert(roles, Field("list"), heading.text, []):
            yield LocatedStr.at(heading.place, heading.text), role_named(role)
