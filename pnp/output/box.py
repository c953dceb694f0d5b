"""Everything that one deck prints, as the bytes of its files."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pnp.model.findings import DeckError
from pnp.model.pages import Page, Piece
from pnp.model.press import Press
from pnp.output import manifest
from pnp.output.earlier import Earlier, left_in, stock_of
from pnp.output.guide import printing
from pnp.output.hashing import face_hash
from pnp.output.picking import Wanted
from pnp.output.reprint import Reprint, Selection, selected
from pnp.output.tables import csv_bytes
from pnp.proofing import Proof
from pnp.stages.derive.views import Views
from pnp.stages.draw.pdf import render_pdf
from pnp.stages.impose.sheets import AS_DRAWN, impose
from pnp.stages.impose.tiles import tile
from pnp.stages.load.files import is_file

PREVIOUS = "manifest-before.json"


class Box(NamedTuple):
    """A file with nothing to print is `None`, so that an earlier build's does not linger."""

    files: dict[str, bytes | None]
    reprint: Reprint | None


def box_of(proof: Proof, wanted: Wanted, outputs: Sequence[str], press: Press, folder: Path) -> Box:
    deck, hashed = proof.layout.deck, cache(face_hash)
    left = left_in(folder) if wanted.is_partial or len(outputs) == 1 else None
    selection = Selection(proof.pieces, outputs, {})
    if left and wanted.is_partial:
        selection = selected(proof, wanted, outputs, press, left, hashed)
    documents = _documents(proof, selection, press)
    files = {
        file: render_pdf(pages, f"{deck.game.title}: {file.removesuffix('.pdf')}") if pages else None
        for file, pages in documents.items()
    }
    if "chart" in selection.outputs:
        rows = deck.analysed(Views).chart() if "chart" in deck.game.outputs else []
        files["chart.csv"] = csv_bytes(rows) if rows else None
    faces, held = manifest.faces_of(documents, hashed), selection.held
    if left:
        faces, held = _carried_over(faces, held, list(documents), left, wanted.since)
    files[manifest.NAME] = manifest.manifest_bytes(deck.game.name, faces, held)
    since = wanted.since
    if (
        since
        and since.path.resolve() == (folder / manifest.NAME).resolve()
        and selection.reprint
        and selection.reprint.printed
    ):
        # Otherwise a reprint that has to be built again would have nothing left to be compared with.
        files[PREVIOUS] = since.data
    return Box(files, selection.reprint)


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


def _carried_over(
    faces: list[dict[str, Any]],
    held: manifest.Stock,
    rebuilt: list[str],
    left: Earlier,
    since: Earlier | None,
) -> tuple[list[dict[str, Any]], manifest.Stock]:
    """Files that a build leaves alone keep their faces, and what was printed of them is not forgotten."""
    standing = {face["file"] for face in left.faces}.difference(rebuilt)
    standing = {file for file in standing if Path(file).name == file and is_file(left.path.parent / file)}
    faces = [face for face in left.faces if face["file"] in standing] + faces
    before = left.stock | (since.stock if since else {})
    held = {file: copies for file, copies in before.items() if file not in rebuilt} | held
    shown = stock_of(faces)
    return faces, {file: copies for file, copies in held.items() if copies != shown.get(file, {})}
