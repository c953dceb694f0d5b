"""Everything that one deck prints, as the contents of its files."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from pnp.decks.views import Views
from pnp.graphics.pages import Page, Piece
from pnp.impose.options import PrintOptions
from pnp.impose.sheets import AS_DRAWN, impose
from pnp.impose.tiles import tile
from pnp.model.deck import Deck
from pnp.model.language import reworded
from pnp.pipeline import checking, manifest, remarks
from pnp.pipeline.checking import CheckedDeck
from pnp.pipeline.manifest_reader import left_in
from pnp.pipeline.picking import BuildSelection
from pnp.pipeline.record import manifest_of
from pnp.pipeline.reprint import Reprint, Selection, selected
from pnp.pipeline.sets import Sets, multiplied, on_sets, sets_of
from pnp.pipeline.tables import csv_bytes
from pnp.sources.files import is_file

PICKED = "picked"

# It is told the pages of the files of pieces, before any document is laid out.
OnImposed = Callable[[Mapping[str, list[Page]]], None]


class DeckFiles(NamedTuple):
    """The pages of each PDF, and the other files. Those with nothing to print are there too, and are empty."""

    documents: dict[str, list[Page]]
    others: dict[str, bytes | None]
    reprint: Reprint | None
    remarks: list[str]


def folder_for(wanted: BuildSelection, folder: Path) -> Path:
    """A pick is a proof or a spare, so it leaves a build, and its record of what was printed, as they are."""
    only_picks = wanted.picks and not wanted.since
    in_use = only_picks and is_file(folder / manifest.NAME) and left_in(folder).partial != "pick"
    return folder / PICKED if in_use else folder


def files_of(
    checked: CheckedDeck,
    wanted: BuildSelection,
    press: PrintOptions,
    folder: Path,
    on_imposed: OnImposed | None = None,
) -> DeckFiles | None:
    """None for a deck that has none of the picked cards."""
    deck, since, outputs = checked.deck, wanted.since, wanted.outputs
    left = left_in(folder) if wanted.is_partial or len(outputs) == 1 else None
    selection = Selection(checked.pieces, outputs, {})
    if left and wanted.is_partial:
        selection = selected(checked, wanted, press, left)
    if not selection.outputs:
        return None
    sets, notices = sets_of(checked, wanted, selection), list[str]()
    documents = _documents(checked, selection, sets, press, notices, on_imposed)
    pdfs = [f"{name}.pdf" for name in selection.outputs if name in selection.pieces]
    printing_again = any(documents[file] for file in pdfs)
    if since and not printing_again:
        # The last reprint may not have been printed yet, and nothing new needs its place.
        documents = {file: pages for file, pages in documents.items() if file not in pdfs}
    files: dict[str, bytes | None] = {}
    if "chart" in selection.outputs:
        rows = deck.analysed(Views).chart() if "chart" in deck.game.outputs else []
        files["chart.csv"] = csv_bytes(rows) if rows else None
    files[manifest.NAME] = manifest_of(checked, wanted, selection, documents, left, sets)
    notices += [*on_sets(sets, selection), *remarks.on_backs(documents.values(), press)]
    notices += remarks.on_seams(documents.get("board.pdf", []), press)
    notices += remarks.on_paper(documents, press)
    if selection.stale:
        notices.append(remarks.on_statistics(selection.stale))
    if since and printing_again:
        notices += remarks.on_earlier_files(folder, documents, pdfs)
        if is_file(folder / manifest.NAME):
            # Otherwise a reprint that has to be built again might have nothing left to be compared with.
            files[manifest.PREVIOUS] = since.data
    elif since:
        notices += remarks.on_nothing_to_print(folder, pdfs, since)
    return DeckFiles(documents, files, selection.reprint, notices)


def _documents(
    checked: CheckedDeck,
    selection: Selection,
    sets: dict[str, Sets],
    press: PrintOptions,
    notices: list[str],
    on_imposed: OnImposed | None,
) -> dict[str, list[Page]]:
    layout, game = checked.layout, checked.deck.game
    texts = [name for name in selection.outputs if name not in selection.pieces and name in game.outputs]
    pages = {
        name: _imposed(
            name, pieces, checked.pieces.get(name, []), sets.get(name), press, checked.deck, notices
        )
        for name, pieces in selection.pieces.items()
        # A document may tell of the pages of any file.
        if texts or name in selection.outputs
    }
    if on_imposed and texts:
        on_imposed({f"{name}.pdf": pages[name] for name in selection.outputs if name in pages})
    pages |= checking.documents(layout, texts, pages, press, partial=selection.reprint is not None)
    layout.require_sound()
    return {f"{name}.pdf": pages.get(name, []) for name in selection.outputs}


def _imposed(
    output: str,
    pieces: list[Piece],
    among: list[Piece],
    sets: Sets | None,
    press: PrintOptions,
    deck: Deck,
    notices: list[str],
) -> list[Page]:
    paint, language = AS_DRAWN, deck.language
    caption = reworded(_caption, deck.game.title, deck.game.notice)
    if press.ink == "low" and (any(sets.values()) if sets else pieces):
        from pnp.pipeline.low_ink import low_ink

        paint = low_ink(among)
    if sets:
        pieces, paint = multiplied(output, sets, paint, notices, language)
    if output == "board":
        return tile(pieces, press, caption, paint, language)
    return impose(pieces, press, caption, output != "pieces", paint, language)


def _caption(title: str, notice: str) -> str:
    return f"{title.rstrip('.')}. {notice}".strip()
