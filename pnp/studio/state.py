"""The gallery as the JSON that the page reads."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from pnp.model.findings import Finding
from pnp.studio.gallery import Gallery
from pnp.studio.tiles import Tile

LONGEST_EXCERPT = 120


def gallery_state(gallery: Gallery, undrawn: Mapping[str, Sequence[Finding]]) -> dict[str, Any]:
    """`undrawn` holds, by the key of a side, the mistakes that showed only in drawing it."""
    placed = defaultdict(list)
    for finding, tile_id in gallery.findings.items():
        placed[tile_id].append(finding)
    decks = []
    for name, deck in gallery.decks.items():
        sections = defaultdict(list)
        for tile in deck.tiles:
            late = [found for side in tile.sides for found in undrawn.get(side.key, ())]
            sections[tile.section].append(tile_json(name, tile, placed[name, tile.id] + late))
        listed = [{"title": section, "tiles": tiles} for section, tiles in sections.items()]
        decks.append({"name": name, "title": deck.title, "sections": listed})
    findings = [finding_json(finding) for finding in placed[None]]
    return {"trouble": gallery.trouble, "findings": findings, "decks": decks}


def tile_json(deck: str, tile: Tile, findings: Sequence[Finding] = ()) -> dict[str, Any]:
    return {
        "id": f"{deck}/{tile.id}",
        "deck": deck,
        "card": tile.card.id if tile.card else None,
        "name": tile.piece.name,
        "width": tile.piece.size.width,
        "height": tile.piece.size.height,
        "outline": tile.piece.outline,
        "copies": tile.piece.copies,
        "front": tile.front.key if tile.front else None,
        "back": tile.back.key if tile.back else None,
        "words": tile.words,
        "reason": tile.reason,
        "stale": tile.stale,
        "findings": [finding_json(finding) for finding in findings],
    }


def finding_json(finding: Finding) -> dict[str, Any]:
    excerpt = finding.place.excerpt.strip()
    return finding.as_json() | {
        "remedy": finding.remedy,
        "unit": "line" if finding.place.written.source.rows is None else "row",
        "excerpt": excerpt if len(excerpt) <= LONGEST_EXCERPT else excerpt[:LONGEST_EXCERPT] + "…",
    }
