"""Everything that one deck prints, as the bytes of its files."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pnp.model.findings import DeckError
from pnp.model.pages import Page, Piece
from pnp.model.press import Press
from pnp.output import manifest, remarks
from pnp.output.earlier import left_in
from pnp.output.guide import printing
from pnp.output.hashing import face_hasher
from pnp.output.picking import Wanted
from pnp.output.record import record_of
from pnp.output.reprint import Reprint, Selection, selected
from pnp.output.tables import csv_bytes
from pnp.proofing import Proof
from pnp.stages.derive.views import Views
from pnp.stages.draw.pdf import render_pdf
from pnp.stages.impose.sheets import AS_DRAWN, impose
from pnp.stages.impose.tiles import tile
from pnp.stages.load.files import is_file

PICKED = "picked"


class Box(NamedTuple):
    """A file with nothing to print is `None`, so that an earlier build's does not linger."""

    files: dict[str, bytes | None]
    reprint: Reprint | None
    remarks: list[str]


def folder_for(wanted: Wanted, folder: Path) -> Path:
    """A pick is a proof or a spare, so it leaves a build, and its record of what was printed, as they are."""
    only_picks = wanted.picks and not wanted.since
    in_use = only_picks and is_file(folder / manifest.NAME) and left_in(folder).partial != "pick"
    return folder / PICKED if in_use else folder


def box_of(proof: Proof, wanted: Wanted, outputs: Sequence[str], press: Press, folder: Path) -> Box | None:
    """None for a deck that has none of the picked cards."""
    deck, hashed, since = proof.layout.deck, face_hasher(), wanted.since
    left = left_in(folder) if wanted.is_partial or len(outputs) == 1 else None
    selection = Selection(proof.pieces, outputs, {})
    if left and wanted.is_partial:
        selection = selected(proof, wanted, outputs, press, left, hashed)
    if not selection.outputs:
        return None
    documents = _documents(proof, selection, press)
    pdfs = [f"{name}.pdf" for name in selection.outputs if name in selection.pieces]
    printing_again = bool(selection.reprint and selection.reprint.printed)
    if since and not printing_again:
        # The last reprint may not have been printed yet, and nothing new needs its place.
        documents = {file: pages for file, pages in documents.items() if file not in pdfs}
    files = {
        file: render_pdf(pages, f"{deck.game.title}: {file.removesuffix('.pdf')}") if pages else None
        for file, pages in documents.items()
    }
    if "chart" in selection.outputs:
        rows = deck.analysed(Views).chart() if "chart" in deck.game.outputs else []
        files["chart.csv"] = csv_bytes(rows) if rows else None
    files[manifest.NAME] = record_of(proof, wanted, selection, documents, left, hashed)
    said = list(remarks.on_backs(documents.values(), press))
    if selection.stale:
        said.append(remarks.on_statistics(selection.stale))
    if since and printing_again:
        said += remarks.on_earlier_files(folder, files, pdfs)
        if is_file(folder / manifest.NAME):
            # Otherwise a reprint that has to be built again might have nothing left to be compared with.
            files[manifest.PREVIOUS] = since.data
    elif since:
        said += remarks.on_nothing_to_print(folder, pdfs, since)
    return Box(files, selection.reprint, said)


def _documents(proof: Proof, selection: Selection, press: Press) -> dict[str, list[Page]]:
    layout, game = proof.layout, proof.layout.deck.game
    caption = f"{game.title.rstrip('.')}. {game.notice}".strip()
    texts = [name for name in selection.outputs if name not in selection.pieces and name in game.outputs]
    pages = {
        name: _imposed(name, pieces, proof.pieces.get(name, []), press, caption)
        for name, pieces in selection.pieces.items()
        # A document may tell of the pages of any file.
        if texts or name in selection.outputs
    }
    guide = printing(layout.deck, pages, press, partial=selection.reprint is not None) if texts else {}
    pages |= {name: layout.document(game.outputs[name], press.sheet, printing=guide) for name in texts}
    if layout.findings:
        raise DeckError(*dict.fromkeys(layout.findings))
    return {f"{name}.pdf": pages.get(name, []) for name in selection.outputs}


def _imposed(output: str, pieces: list[Piece], among: list[Piece], press: Press, caption: str) -> list[Page]:
    paint = AS_DRAWN
    if press.ink == "low" and pieces:
        from pnp.output.low_ink import low_ink

        paint = low_ink(among)
    if output == "board":
        return tile(pieces, press, caption, paint)
    return impose(pieces, press, caption, output != "pieces", paint)
