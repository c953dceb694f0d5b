"""Where a text was written, as its translator is told."""

from pathlib import Path

from pnp.decks.bare.rows import TYPED_NAME
from pnp.model.deck import Deck
from pnp.model.places import Place, typed_parts
from pnp.resources import ROOT
from pnp.sources import files


def spot(deck: Deck, place: Place | None) -> str:
    """A card and its field, or else a file."""
    if place is None:
        return ""
    return deck.analysed(card_spots).get(place) or file_name(deck, place)


def card_spots(deck: Deck) -> dict[Place, str]:
    return {
        part.place: f"{card.typed_id or card.name}: {'name' if field == TYPED_NAME else field}"
        for card in (*(deck.base.cards if deck.base else ()), *deck.cards)
        for field, value in card.values.items()
        for part in typed_parts([value])
    }


def _homes(deck: Deck) -> tuple[Path, Path]:
    return deck.place.source.folder.resolve(), ROOT.resolve()


def is_file_name(deck: Deck, name: str) -> bool:
    return any((path := files.inside(home, name)) and files.is_file(path) for home in _homes(deck))


def file_name(deck: Deck, place: Place) -> str:
    """The same on every computer, since a translator's file is passed around."""
    source = place.source
    path = (source.folder / Path(source.name).name).resolve()
    homes = filter(path.is_relative_to, _homes(deck))
    return path.relative_to(next(homes, path.parent)).as_posix()
