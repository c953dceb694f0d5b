"""A workbook or a list of records as a CSV that can be edited. The original stays as it is."""

import csv
import io
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pnp.decks.bare.deck import ONLY_KIND
from pnp.decks.sheet_edits import CLEAR, unguarded
from pnp.editing.card_writer import entry_of
from pnp.editing.change import Change, Refused
from pnp.editing.csv_file import guarded
from pnp.editing.open_files import OpenFiles, path_of
from pnp.editing.yaml_file import child
from pnp.model.cells import Styled
from pnp.model.deck import Deck
from pnp.model.places import Source
from pnp.model.schema import field_name
from pnp.model.words import fold
from pnp.sources import files as reading
from pnp.sources.nodes import stored
from pnp.sources.sheet_header import field_under


class Converted(NamedTuple):
    """`project` is the file to load from now on. `notes` say what the copy lacks."""

    change: Change
    project: Path
    notes: list[str]


def _sheets(deck: Deck) -> list[Source]:
    places = [deck.place, *(entry_of(deck, card).place for card in deck.cards)]
    sources = dict.fromkeys(place.source for place in places if place)
    return [source for source in sources if source.rows is not None and not source.delimiter]


def read_only_files(deck: Deck) -> list[Path]:
    return [*dict.fromkeys(map(path_of, _sheets(deck.whole)))]


def convert_to_csv(deck: Deck, path: Path) -> Converted:
    """`path` is one of the `read_only_files`."""
    deck, files, path = deck.whole, OpenFiles(), path.absolute()
    sheets = [sheet for sheet in _sheets(deck) if path_of(sheet) == path]
    if not sheets:
        raise Refused(f"{path.name} is no workbook of this deck.")
    if deck.game.sheet and sheets[1:]:
        raise Refused(
            f"The cards are on several tabs of {path.name}, and a CSV holds one. Edit the workbook."
        )
    if any(sheet.pictures for sheet in sheets):
        raise Refused(
            f"A CSV cannot hold the pictures in {path.name}. Save them as files, and name them in a column."
        )
    change: Change = {}
    for sheet in sheets:
        names = (path.with_name(f"{path.stem}{f'-{n}' * (n > 1)}.csv") for n in count(1))
        copy = next(name for name in names if name not in change and not name.exists())
        change[copy] = _as_csv(deck, sheet)
        if deck.place.source.rows is None:
            _point_at(deck, files, sheet, copy)
    has_styles = any(
        type(cell) is Styled for each in sheets for row in (each.rows or {}).values() for cell in row
    )
    notes = [
        f"The copy has the values of {path.name}, and no formulas. Changes to {path.name} no longer show."
    ]
    notes += ["Bold, italic, raised and lowered letters in its cells are plain in the copy."] * has_styles
    project = path_of(deck.place.source) if deck.place.source.rows is None else next(iter(change))
    return Converted(change | files.change(), project, notes)


def _as_csv(deck: Deck, sheet: Source) -> bytes:
    """A cell's format is kept where its field is text, and elsewhere the number behind it."""
    tables = deck.game.sheet.tables.values() if deck.game.sheet else ()
    fields = {column.number: column.field for table in tables for column in table.columns}
    fields = fields or {n: field_under(heading, sheet.renamed) for n, heading in enumerate(sheet.headings, 1)}
    kinds = deck.game.kinds.values()
    numbers = {
        name for kind in kinds for name, spec in kind.fields.items() if spec.type in ("number", "decimal")
    }
    rows = []
    for row in (row for number, row in (sheet.rows or {}).items() if number >= sheet.header):
        cells = [stored(cell) if fields.get(n) in numbers else cell for n, cell in enumerate(row, 1)]
        cells = [cell if cell == CLEAR else guarded(unguarded(cell)) for cell in cells]
        rows.append(cells + [""] * (len(sheet.headings) - len(cells)))
    # A tab's name may be all that says which game it is for.
    if deck.base and sheet is deck.place.source and "game" not in fields.values():
        rows = [[deck.game.name if index else "game", *row] for index, row in enumerate(rows)]
    output = io.StringIO()
    csv.writer(output, lineterminator="\n").writerows(rows)
    return output.getvalue().encode("ascii" if output.getvalue().isascii() else "utf-8-sig")


def _point_at(deck: Deck, files: OpenFiles, sheet: Source, copy: Path) -> None:
    file, document = files.document(deck)
    folder, holder = file.path.parent, child(document, "sheet" if deck.game.sheet else "cards", field_name)
    entries = [] if not holder else holder.children if holder.sort == "list" else [holder]
    for entry in entries:
        name = child(entry, "file" if deck.game.sheet else "sheet", field_name) or entry
        tab = child(entry, "tab", field_name)
        if reading.inside(folder, name.text) != path_of(sheet) or tab and fold(tab.text) != fold(sheet.tab):
            continue
        file.replace(name, copy.relative_to(folder).as_posix())
        # With no tab named, the cards are of the kind `card`.
        if child(entry, "tabs", field_name) and (kinds := child(document, "kinds", field_name)):
            for kind in kinds.children:
                if kind.key and kind.name != ONLY_KIND:
                    file.rename(kind.key, ONLY_KIND)
                    template = next(iter(deck.game.kinds.values())).template
                    if kind.sort == "mapping" and not child(kind, "look", field_name):
                        file.set(kind, "template", str(template), field_name)
        for option in ("tab", "tabs", "encoding"):
            file.unset(entry, option, field_name)
        return
    raise Refused(
        f"{file.path.name} names {Path(sheet.name).name} by a pattern. Give it an entry of its own first."
    )
