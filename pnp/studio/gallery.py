"""What the page shows: the decks as last read, and the last good drawing of whatever an error hides."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from pnp.layout.deck_layout import DeckLayout
from pnp.layout.faces import DrawnEntries
from pnp.model.deck import Project
from pnp.model.findings import Finding, has_errors
from pnp.pipeline.checking import CheckedDeck, all_findings, check_deck
from pnp.studio.sides import Side
from pnp.studio.tiles import Tile, card_tile, tiles_of

# Each finding with the deck and the id of its tile, if it has one.
Placed: TypeAlias = dict[Finding, tuple[str, str] | None]

EARLY_CARDS = 3


class DeckTiles(NamedTuple):
    """One deck's tiles. `readable` names those that it had when its files last held no error."""

    title: str
    tiles: list[Tile]
    readable: frozenset[str]


class Gallery:
    def __init__(self) -> None:
        self.decks: dict[str, DeckTiles] = {}
        self.sides: dict[str, Side] = {}
        self.findings: Placed = {}
        # Why the files could not be read at all.
        self.trouble = ""
        self._drawn = DrawnEntries()

    def show(self, project: Project) -> None:
        checked_decks = {
            deck.name: check_deck(deck, project, all_cards=True, drawn=self._drawn) for deck in project.decks
        }
        findings = all_findings(project, list(checked_decks.values()))
        unreadable = has_errors(project.findings)
        earlier = self.decks
        lost_a_deck = unreadable and len(checked_decks) < len(earlier)
        self.decks = {name: _stale(deck) for name, deck in earlier.items()} if lost_a_deck else {}
        for name, checked in checked_decks.items():
            tiles = tiles_of(checked)
            before = earlier.get(name, DeckTiles("", [], frozenset()))
            readable = before.readable if unreadable else frozenset(tile.id for tile in tiles)
            if has_errors([*project.findings, *checked.findings]):
                tiles = _with_last_good(tiles, before.tiles, readable)
            self.decks[name] = DeckTiles(checked.deck.title, tiles, readable)
        shown = (tile for deck in self.decks.values() for tile in deck.tiles)
        self.sides = {side.key: side for tile in shown for side in tile.sides}
        self.findings = self._placed(findings, checked_decks)
        self.trouble = ""

    def show_early(self, project: Project, looked_at: Sequence[str]) -> list[tuple[Side, Side]]:
        """Redraws a few cards ahead of `show`: the edited ones, or else those of the sides last `looked_at`.

        Returns each side that changed, with its successor.
        """
        changed: list[tuple[Side, Side]] = []
        for deck in () if has_errors(project.findings) else project.decks:
            tiles = self.decks[deck.name].tiles if deck.name in self.decks else []
            cards = {index: deck.by_id.get(tile.card.id) for index, tile in enumerate(tiles) if tile.card}
            edited = [
                i
                for i, card in cards.items()
                if card and (old := tiles[i].card) and old.values != card.values
            ]
            index_of = {side.key: index for index in cards for side in tiles[index].sides}
            wanted = edited or [*dict.fromkeys(index_of[key] for key in looked_at if key in index_of)]
            layout = DeckLayout(deck, self._drawn)
            for index in wanted[:EARLY_CARDS]:
                if (card := cards[index]) and not card.faulty and card.kind.output != "none":
                    old_tile = tiles[index]
                    new = card_tile(card, layout.card(card), old_tile.reason)
                    if len(new.sides) == len(old_tile.sides):
                        tiles[index] = new._replace(id=old_tile.id)
                        changed += [
                            (a, b) for a, b in zip(old_tile.sides, new.sides, strict=True) if a.key != b.key
                        ]
        self.sides |= {side.key: side for _, side in changed}
        return changed

    def fail(self, trouble: str = "", findings: Iterable[Finding] = ()) -> None:
        self.decks = {name: _stale(deck) for name, deck in self.decks.items()}
        self.findings, self.trouble = dict.fromkeys(findings), trouble

    def _placed(self, findings: list[Finding], checked_decks: dict[str, CheckedDeck]) -> Placed:
        """Of the cards with a finding's name, it goes to the last that starts above it."""
        deck_of = {finding: deck for deck, checked in checked_decks.items() for finding in checked.findings}
        named: dict[str | None, list[tuple[str, Tile]]] = defaultdict(list)
        for deck in checked_decks:
            for tile in self.decks[deck].tiles:
                if tile.card:
                    named[tile.card.name].append((deck, tile))
        placed: Placed = {}
        for finding in findings:
            starts = {
                (deck, tile.id): _start(tile, finding)
                for deck, tile in named[finding.card]
                if deck_of.get(finding, deck) == deck
            }
            placed[finding] = max(starts, key=starts.__getitem__, default=None)
        return placed


def _start(tile: Tile, finding: Finding) -> int:
    places = tile.card.places.values() if tile.card else ()
    lines = (place.line for place in places if place.source is finding.place.source)
    return min((line for line in lines if line <= finding.line), default=0)


def _stale(deck: DeckTiles) -> DeckTiles:
    return deck._replace(tiles=[tile._replace(stale=bool(tile.front)) for tile in deck.tiles])


def _with_last_good(tiles: list[Tile], earlier: list[Tile], readable: frozenset[str]) -> list[Tile]:
    """A card that is missing from a readable file was deleted, and is not kept."""
    before = {tile.id: tile for tile in earlier}
    kept = [_with_earlier_sides(tile, before[tile.id]) if tile.id in before else tile for tile in tiles]
    present = {tile.id for tile in tiles}
    for index, tile in enumerate(earlier):
        if tile.id not in present and (tile.id in readable or tile.card is None):
            kept.insert(index if tile.card else len(kept), tile._replace(stale=bool(tile.front)))
    return kept


def _with_earlier_sides(tile: Tile, before: Tile) -> Tile:
    if before.front and not tile.front:
        return before._replace(card=tile.card, stale=True)
    if before.back and not tile.back and tile.piece.back is not None:
        return tile._replace(back=before.back, stale=True)
    return tile
