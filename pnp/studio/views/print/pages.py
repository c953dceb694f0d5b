"""A planned build as the JSON that the page shows."""

import secrets
from typing import Any

from pnp.graphics.pages import Page
from pnp.model.sizes import Size
from pnp.pipeline.planning import PlannedBuild, sheet_count
from pnp.pipeline.remarks import on_statistics
from pnp.studio.session import Studio
from pnp.studio.sides import Side
from pnp.studio.state import finding_json

MOST_PAGES_SHOWN = 200


def plan_json(studio: Studio, planned: PlannedBuild) -> dict[str, Any]:
    reprint, changes = planned.files.reprint, planned.changes
    remarks, printed, take_out = [*planned.files.remarks], [], []
    if reprint:
        printed = [line._asdict() for line in reprint.printed if line.reason]
        take_out = [line._asdict() for line in reprint.take_out]
    elif planned.deck.base and not planned.deck.choice:
        printed = [{"card": card.name, "reason": why} for card, why in changes.reasons.items()]
        take_out = [{"card": name, "reason": "removed"} for name in changes.removed]
        shown = {face.piece.name for page in planned.documents.get("cards.pdf", ()) for face in page.faces}
        if stale := [name for name in changes.stale if name not in shown]:
            remarks.append(on_statistics(stale))
    return {
        "printed": printed,
        "takeOut": take_out,
        "files": [_file_json(studio, file, pages) for file, pages in planned.documents.items()],
        "remarks": remarks,
        "findings": [finding_json(each) for each in planned.findings if each.severity == "warning"],
    }


def _file_json(studio: Studio, file: str, pages: list[Page]) -> dict[str, Any]:
    fronts = (face for page in pages for face in page.faces if face.side == "front" and not face.tile)
    return {
        "name": file,
        "sheets": sheet_count(pages),
        "pageCount": len(pages),
        "pieces": sum(1 for _ in fronts),
        "flip": next((page.flip for page in pages if page.flip), None),
        "pages": [_page_json(studio, file, *each) for each in _named(pages[:MOST_PAGES_SHOWN])],
    }


def _named(pages: list[Page]) -> list[tuple[str, Page]]:
    named, sheet, is_back = [], 0, False
    for page in pages:
        sheet += not is_back
        side = "" if page.flip is None else ", back" if is_back else ", front"
        named.append((f"Sheet {sheet}{side}", page))
        is_back = page.flip is not None and not is_back
    return named


def _page_json(studio: Studio, file: str, name: str, page: Page) -> dict[str, Any]:
    # A page has no hash, so each plan is drawn afresh.
    key = studio.offer(Side.of(Size(page.width, page.height), page.shapes, secrets.token_hex()))
    size = {"width": page.width, "height": page.height, "outline": "rectangle"}
    return {"id": f"{file}/{name}", "name": name, "front": key, "back": None, **size}
