"""A project that prints a sheet as the same flags do, with its look as templates to edit."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from pnp.decks.bare.columns import PLAIN, Column, key
from pnp.decks.bare.deck import BareSheet, Table, title_of
from pnp.decks.bare.pictures import is_picture
from pnp.decks.sheet_decks import open_sheet
from pnp.decks.sheet_options import SheetOptions
from pnp.games.library import GAMES, LIBRARY, PROJECTS
from pnp.games.starters.json_schema import json_schema
from pnp.games.starters.projects import DECK, Started, write_new
from pnp.model.findings import UsageError
from pnp.model.sizes import CARD_SIZES
from pnp.model.words import column_letters
from pnp.pipeline.listing import sound_decks
from pnp.pipeline.loading import DECK_FILES, load
from pnp.resources import TEMPLATES
from pnp.sources import files
from pnp.sources.allowance import Allowance

# The other plain templates are shared by every look.
LOOK_FILES = ("card.yaml", "back.yaml", "parts.yaml")
JOINED_ROLES = ("name", "text", "flavor", "cost", "type", "back")
THEME = b"""\
# Colours for every card and back. Take out a `#` to change one.
let:
  ink: "#221c26"
  # accent: "#7a1f3d"                         # backs, and cards with no type
  # hues: ["#b3261e", "#1f5fa8", "#2e7d32"]   # types, in order
"""
NEEDS_NO_QUOTES = re.compile(r"(?!(?i:null|true|false|yes|no|on|off)$)[^\W\d][\w ./-]*(?<! )")


def sheet_project(folder: Path, path: Path, game: str | None, options: SheetOptions) -> Started:
    """A project reads nothing outside its folder, so a sheet that is elsewhere is copied, with what it names."""
    project = load(LIBRARY, path, game, options)
    deck = sound_decks(project)[0]
    if deck.game.name != PLAIN or deck.base:
        raise UsageError(
            f"{path} is a deck of {deck.game.name} already. To print a sheet as plain cards, add --game {PLAIN}."
        )
    sheet = BareSheet(open_sheet(path, options), options, [], Allowance())
    inner = _within(folder, path)
    name = inner or ("sheet" + path.suffix if path.name in DECK_FILES[:2] else path.name)
    new = {} if inner else {name: path.read_bytes(), **_pictures(sheet, path.parent)}
    fonts = {font: _within(folder, Path(font)) for font in options.fonts}
    new |= {f"fonts/{Path(font).name}": Path(font).read_bytes() for font, own in fonts.items() if not own}
    font_names = [own or f"fonts/{Path(font).name}" for font, own in fonts.items()]
    if len(set(font_names)) < len(font_names):
        raise UsageError("Two of the fonts have the same file name. Rename one.")
    new |= _templates(options.look or PLAIN, folder, path.parent)
    new[DECK] = "\n".join([*_deck_file(sheet, path, name, font_names, options), ""]).encode()
    new["pnp.schema.json"] = json.dumps(json_schema(), indent=1).encode()
    write_new(folder, new, name)
    remarks = [
        f"The cards are in {folder / name}" + ("." if inner else f", a copy of {path}. Edit that copy.")
    ]
    remarks.append(f"Their design is in {folder / 'templates'}, and your choices are in {folder / DECK}.")
    return Started(folder / name, folder, project.findings, remarks)


def _within(folder: Path, path: Path) -> str | None:
    inner, outer = path.resolve(), folder.resolve()
    return inner.relative_to(outer).as_posix() if inner.is_relative_to(outer) else None


def _pictures(sheet: BareSheet, folder: Path) -> dict[str, bytes]:
    cells = {cell for table in sheet.tables for column in table.reading.columns for cell in column.cells}
    names = {cell for cell in cells if is_picture(cell, folder)} | {*sheet.icons.files.values()}
    paths = (path for name in sorted(names) if (path := files.inside(folder, name)) and path.is_file())
    # By the name that was typed, unless that leaves the folder on its way.
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if path.is_relative_to(folder) and ".." not in path.relative_to(folder).parts
    }


def _templates(look: str, folder: Path, sheets_folder: Path) -> dict[str, bytes]:
    """A template that the sheet was printed with takes the place of the built-in one. One that is there stays."""
    sources = {f"templates/{look}/{name}": TEMPLATES / look / name for name in LOOK_FILES}
    own = (
        path.relative_to(sheets_folder).as_posix() for path in sheets_folder.glob("templates/*/[!.]*.y*ml")
    )
    starts = tuple(f"templates/{name}/" for name in (look, PLAIN, "common"))
    sources |= {
        name: path for name in own if name.startswith(starts) and (path := files.inside(sheets_folder, name))
    }
    texts = {"templates/plain/theme.yaml": THEME}
    texts |= {name: path.read_bytes() for name, path in sources.items() if path.is_file()}
    return {name: text for name, text in texts.items() if not (folder / name).exists()}


def _deck_file(
    sheet: BareSheet, path: Path, name: str, fonts: list[str], options: SheetOptions
) -> Iterator[str]:
    size = options.size or CARD_SIZES["poker"]
    sides = next(
        (name for name, each in CARD_SIZES.items() if each == size), f"[{size.width:g}, {size.height:g}]"
    )
    yield "# yaml-language-server: $schema=pnp.schema.json"
    yield f"game: {_scalar(_game_name(path))}"
    yield f"title: {_scalar(title_of(path))}"
    yield "\n# To check a column's cells, or use it in a constraint, give its type: `fields: {cost: number}`."
    yield "kinds:"
    for kind in sheet.kinds:
        yield from (f"  {_scalar(kind)}:", f"    look: {options.look or PLAIN}", f"    size: {sides}")
    yield from ("", "sheet:", f"  file: {_scalar(name)}")
    if options.encoding:
        yield f"  encoding: {_scalar(options.encoding)}"
    if options.tabs:
        yield f"  tabs: [{', '.join(_scalar(table.sheet.tab) for table in sheet.tables)}]"
    if fonts:
        yield f"  fonts: [{', '.join(map(_scalar, fonts))}]"
    yield f"  markup: {'true' if options.markup else 'false'}"
    yield "  columns:"
    for table in sheet.tables:
        tab = f"{table.sheet.tab}!" if sheet.tables[1:] else ""
        for heading, roles in _roles(table):
            yield f"    {_scalar(tab + heading)}: " + (f"[{', '.join(roles)}]" if roles[1:] else roles[0])


def _roles(table: Table) -> Iterator[tuple[str, list[str]]]:
    """Columns that share a role are joined in the order in which they are named."""
    reading, headings = table.reading, [key(column.heading) for column in table.reading.columns]

    def rank(column: Column) -> tuple[int, int]:
        joined = (reading.roles[role] for role in reading.roles_of(column) if role in JOINED_ROLES)
        sharing = max(joined, key=len, default=[column])
        return min(sharing).number, sharing.index(column)

    for column in sorted(filter(reading.roles_of, reading.columns), key=rank):
        heading, letters = column.heading, column_letters(column.number)
        is_clear = heading and heading.isprintable() and headings.count(key(heading)) == 1
        if is_clear or key(letters) not in headings:
            yield heading if is_clear else letters, reading.roles_of(column)


def _game_name(path: Path) -> str:
    name = "-".join(re.findall(r"[^\W_]+", path.stem.casefold()))[:50].strip("-") or "cards"
    return f"my-{name}" if name in (*GAMES, *PROJECTS) else name


def _scalar(text: str) -> str:
    return text if NEEDS_NO_QUOTES.fullmatch(text) else json.dumps(text, ensure_ascii=False)
