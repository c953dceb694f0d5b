"""Which file is the sheet, and where its pictures belong."""

from collections.abc import Collection, Mapping
from pathlib import Path, PurePosixPath

from pnp.model.deck import Deck, SheetTable
from pnp.model.file_names import composed, is_hidden
from pnp.model.findings import UsageError
from pnp.model.words import fold, quote, series
from pnp.pictures.files import SUFFIXES as PICTURES
from pnp.sources.record_book import RECORD_SUFFIXES
from pnp.sources.sheet_reader import SUFFIXES
from pnp.studio.files import STEP
from pnp.studio.session import Studio

MOST_OFFERED = 8


def sheets_in(studio: Studio) -> list[str]:
    """A text file may well be something else, and an open workbook has a lock file beside it."""
    paths = (path for path in studio.files.folder.iterdir() if path.suffix.lower() in {*SUFFIXES} - {".txt"})
    return sorted(path.name for path in paths if not is_hidden(path.name))[:MOST_OFFERED]


def sheet_among(names: Collection[str]) -> str:
    sheets = [name for name in names if name.lower().endswith((*SUFFIXES, *RECORD_SUFFIXES))]
    if not sheets:
        raise UsageError(
            "There is no spreadsheet among those files. Drop a CSV, XLSX, ODS or XLS file with them."
        )
    if sheets[1:]:
        raise UsageError(f"Drop one spreadsheet at a time. These are several: {series(map(quote, sheets))}.")
    return sheets[0]


def open_sheet_name(studio: Studio) -> str:
    name = studio.files.name_of(studio.deck(None).place.source.name)
    if name is None:
        raise UsageError("No sheet of this folder is open.")
    return name


def tables_of(deck: Deck) -> Mapping[str, SheetTable]:
    """By kind."""
    return deck.game.sheet.tables if deck.game.sheet else {}


def sheet_folder(studio: Studio, deck: Deck) -> str:
    """From the project's folder."""
    tables = tables_of(deck).values()
    return next((studio.files.name_of(table.sheet.folder) or "" for table in tables), "")


def file_key(cell: str) -> str:
    return fold(PurePosixPath(composed(cell).replace("\\", "/")).name)


def named_pictures(deck: Deck) -> set[str]:
    """The paths in its cells, unless they lead out of the sheet's folder."""
    tables = tables_of(deck).values()
    cells = {cell for table in tables for row in (table.sheet.rows or {}).values() for cell in row}
    paths = (PurePosixPath(cell.replace("\\", "/")) for cell in cells if cell.lower().endswith(PICTURES))
    return {path.as_posix() for path in paths if all(map(STEP.fullmatch, path.as_posix().split("/")))}


def placed_pictures(
    deck: Deck, dropped: Mapping[str, bytes], folder: str = ""
) -> tuple[dict[str, bytes], list[str]]:
    """A browser gives a file's name without its folder, so each goes where a cell looks for it.

    The others, which are returned by name too, go beside the sheet: they may be icons.
    """
    if others := [name for name in dropped if not name.lower().endswith(PICTURES)]:
        raise UsageError(f"{quote(others[0])} is not a picture. Use PNG, JPEG, SVG, WebP, HEIC, GIF or TIFF.")
    named: dict[str, list[str]] = {}
    for path in sorted(named_pictures(deck)):
        named.setdefault(file_key(path), []).append(path)
    placed = {}
    for name, data in dropped.items():
        paths = named.get(file_key(name), [name])
        if len({fold(path) for path in paths}) > 1:
            raise UsageError(
                f"The sheet names {series(map(quote, paths))}, so it is not certain which {quote(name)} is. "
                "Copy those pictures into the project's folder yourself."
            )
        placed[Path(folder, paths[0]).as_posix()] = data
    return placed, [name for name in dropped if file_key(name) not in named]
