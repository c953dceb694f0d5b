"""What the page shows: the decks as last read, and the last good drawing of whatever an error hides."""

from collections.abc import Iterable
from typing import NamedTuple

from pnp.model.deck import Project
from pnp.model.findings import Finding, has_errors
from pnp.preview.sides import Side
from pnp.preview.tiles import Tile, tiles_of
from pnp.proofing import Proof, all_findings, proof_of


class Shelf(NamedTuple):
    """One deck's tiles. `readable` names those that it had when its files last held no error."""

    title: str
    tiles: list[Tile]
    readable: frozenset[str]


class Gallery:
    def __init__(self) -> None:
        self.shelves: dict[str, Shelf] = {}
        self.sides: dict[str, Side] = {}
        # Each with the deck and the id of its tile, if it has one.
        self.findings: dict[Finding, tuple[str, str] | None] = {}
        # Why the files could not be read at all.
        self.trouble = ""

    def show(self, project: Project) -> None:
        proofs = {
            deck.name: proof_of(deck, project, whole_box=True, all_cards=True) for deck in project.decks
        }
        findings = all_findings(project, list(proofs.values()))
        unreadable = has_errors(project.findings)
        earlier = self.shelves
        self.shelves = {name: _stale(shelf) for name, shelf in earlier.items()} if unreadable else {}
        for name, proof in proofs.items():
            tiles = tiles_of(proof)
            before = earlier.get(name, Shelf("", [], frozenset()))
            readable = before.readable if unreadable else frozenset(tile.id for tile in tiles)
            if has_errors([*project.findings, *proof.findings]):
                tiles = _with_last_good(tiles, before.tiles, readable)
            self.shelves[name] = Shelf(proof.layout.deck.game.title, tiles, readable)
        self.sides = {
            side.key: side
            for shelf in self.shelves.values()
            for tile in shelf.tiles
            for side in (tile.front, tile.back)
            if side
        }
        self.findings = {finding: self._tile_of(finding, proofs) for finding in findings}
        self.trouble = ""

    def fail(self, trouble: str = "", findings: Iterable[Finding] = ()) -> None:
        self.shelves = {name: _stale(shelf) for name, shelf in self.shelves.items()}
        self.findings, self.trouble = dict.fromkeys(findings), trouble

    def _tile_of(self, finding: Finding, proofs: dict[str, Proof]) -> tuple[str, str] | None:
        """Of the cards with the finding's name, the last that starts above it."""
        if finding.card is None:
            return None
        decks = [name for name, proof in proofs.items() if finding in proof.findings] or proofs
        namesakes = [
            (_start(tile, finding), name, tile.id)
            for name in decks
            for tile in self.shelves[name].tiles
            if tile.card and tile.card.name == finding.card
        ]
        return max(namesakes, key=lambda namesake: namesake[0])[1:] if namesakes else None


def _start(tile: Tile, finding: Finding) -> int:
    places = tile.card.places.values() if tile.card else ()
    lines = (place.line for place in places if place.source is finding.place.source)
    return min((line for line in lines if line <= finding.line), default=0)


def _stale(shelf: Shelf) -> Shelf:
    return shelf._replace(tiles=[tile._replace(stale=bool(tile.front)) for tile in shelf.tiles])


def _with_last_good(tiles: list[Tile], earlier: list[Tile], readable: frozenset[str]) -> list[Tile]:
    """A card that is missing from a readable file was deleted, and is not kept."""
    before = {tile.id: tile for tile in earlier}
    kept = [_mended(tile, before[tile.id]) if tile.id in before else tile for tile in tiles]
    present = {tile.id for tile in tiles}
    for index, tile in enumerate(earlier):
        if tile.id not in present and (tile.id in readable or tile.card is None):
            kept.insert(index if tile.card else len(kept), tile._replace(stale=bool(tile.front)))
    return kept


def _mended(tile: Tile, before: Tile) -> Tile:
    if before.front and not tile.front:
        return before._replace(card=tile.card, stale=True)
    if before.back and not tile.back and tile.piece.back is not None:
        return tile._replace(back=before.back, stale=True)
    return tile
