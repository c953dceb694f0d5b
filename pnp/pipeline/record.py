"""What a build's manifest records: its own faces, and what its owner had already."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pnp.graphics.pages import Page
from pnp.pipeline import manifest
from pnp.pipeline.checking import CheckedDeck
from pnp.pipeline.manifest_reader import Manifest, stock_of
from pnp.pipeline.picking import BuildSelection
from pnp.pipeline.reprint import Selection
from pnp.pipeline.sets import Sets
from pnp.pipeline.stale import statistics_on
from pnp.sources.files import is_file


def manifest_of(
    checked: CheckedDeck,
    wanted: BuildSelection,
    selection: Selection,
    documents: dict[str, list[Page]],
    left: Manifest | None,
    sets: Mapping[str, Sets],
) -> bytes:
    """`left` is the manifest in the folder, if this build leaves some of its files alone."""
    deck, since = checked.deck, wanted.since
    faces, held = manifest.faces_of(documents), selection.held
    statistics = statistics_on(selection.pieces.get("cards", ()), deck)
    removed = checked.changes.removed
    printed = {line.card for line in selection.reprint.printed} if selection.reprint else set()
    partial = "pick" if wanted.picks else None
    spans = {f"{name}.pdf": [min(sets[name]), max(sets[name])] for name in selection.outputs if name in sets}
    if since:
        is_for_sets = any(documents.get(file) for file in spans)
        partial = "reprint" if printed or is_for_sets or since.partial == "reprint" else None
    if left:
        earlier = left.sets | (since.sets if since else {})
        spans = {file: span for file, span in earlier.items() if file not in documents} | spans
        faces, held = _carried_over(faces, held, list(documents), left, since)
        fronts = {face["hash"] for face in faces} | {copy.front for each in held.values() for copy in each}
        statistics = left.statistics | (since.statistics if since else {}) | statistics
        statistics = {front: shown for front, shown in statistics.items() if front in fronts}
        if wanted.picks or "cards" not in selection.outputs:
            # Such a build removes no card, though it may bring one back.
            removed = [name for name in (since or left).removed if name not in printed]
    return manifest.manifest_bytes(
        deck.game.name, faces, held, removed=removed, statistics=statistics, partial=partial, sets=spans
    )


def _carried_over(
    faces: list[dict[str, Any]],
    held: manifest.Stock,
    rebuilt: list[str],
    left: Manifest,
    since: Manifest | None,
) -> tuple[list[dict[str, Any]], manifest.Stock]:
    """Files that a build leaves alone keep their faces, and what was printed of them is not forgotten."""
    standing = {face["file"] for face in left.faces}.difference(rebuilt)
    standing = {file for file in standing if Path(file).name == file and is_file(left.path.parent / file)}
    faces = [face for face in left.faces if face["file"] in standing] + faces
    before = left.stock | (since.stock if since else {})
    held = {file: copies for file, copies in before.items() if file not in rebuilt} | held
    shown = stock_of(faces)
    return faces, {file: copies for file, copies in held.items() if copies != shown.get(file, {})}
