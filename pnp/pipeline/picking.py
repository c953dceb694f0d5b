"""Which decks and pieces a partial build is about."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.graphics.pages import Piece
from pnp.model.deck import Deck, rule_name
from pnp.model.findings import UsageError
from pnp.model.words import fold, quote, series, suggest
from pnp.pipeline.checking import CheckedDeck
from pnp.pipeline.manifest_reader import Manifest


class BuildSelection(NamedTuple):
    """With neither `names` nor `kinds`, everything is."""

    outputs: Sequence[str]
    names: Sequence[str] = ()
    kinds: Sequence[str] = ()
    all_cards: bool = False
    since: Manifest | None = None
    sets: range | None = None

    @property
    def picks(self) -> bool:
        return bool(self.names or self.kinds)

    @property
    def is_partial(self) -> bool:
        return self.picks or self.since is not None


def deck_of(since: Manifest, decks: Sequence[Deck]) -> Deck:
    """A manifest is of one deck. Those of the first release do not say which, so their names tell."""
    names = {copy.card for copy in since.copies}
    shared = {deck: sum(card.name in names for card in deck.cards) for deck in decks}
    return max(
        decks,
        key=lambda deck: (
            deck.game.name == since.game,
            deck.folder_name == since.path.parent.name,
            shared[deck],
        ),
    )


def _names(piece: Piece) -> set[str]:
    return {fold(name) for name in (piece.name, *(piece.card["aliases"] if piece.card else ()))}


def require_known(wanted: BuildSelection, checked_decks: Sequence[CheckedDeck]) -> None:
    pieces = [piece for checked in checked_decks for piece in checked.all_pieces]
    known = {name for piece in pieces for name in _names(piece)}
    for name in wanted.names:
        if fold(name) not in known:
            hint = suggest(name, (piece.name for piece in pieces), "`pnp list` shows the names.")
            raise UsageError(f"There is no card {quote(name)}: {hint}")
    kinds = list(dict.fromkeys(piece.card.kind.name for piece in pieces if piece.card))
    for kind in wanted.kinds:
        if rule_name(kind) not in map(rule_name, kinds):
            hint = suggest(kind, kinds, f"use {series(kinds, 'or')}.")
            raise UsageError(f"There is no card of kind {quote(kind)}: {hint}")


def picked(checked: CheckedDeck, wanted: BuildSelection) -> dict[str, list[Piece]]:
    """Of an overlay's cards: those named, those it changes, and those that the earlier build had or removed."""
    names, kinds = set(map(fold, wanted.names)), set(map(rule_name, wanted.kinds))
    since, changed = wanted.since, checked.changes.reasons
    before = {*(copy.card for copy in since.copies), *since.removed} if since else set()

    def is_picked(piece: Piece, output: str) -> bool:
        due = output != "cards" or wanted.all_cards or piece.card in changed or piece.name in before
        if not wanted.picks:
            return due
        return bool(names & _names(piece) or due and piece.card and rule_name(piece.card.kind.name) in kinds)

    return {
        output: [piece for piece in pieces if is_picked(piece, output)]
        for output, pieces in checked.pieces.items()
    }
