"""Where a text was written, as its translator is told."""

from pathlib import Path

from pnp.model.deck import Deck
from pnp.model.places import Place, typed_parts
from pnp.resources import ROOT


def spot(deck: Deck, place: Place | None) -> str:
    """A card and its field, or else a file."""
    if place is None:
        return ""
    return deck.analysed(card_spots).get(place) or file_name(deck, place)


def card_spots(deck: Deck) -> dict[Place, str]:
    return {
        part.place: f"{card.typed_id or card.name}: {field}"
        for card in (*(deck.base.cards if deck.base else ()), *deck.cards)
        for field, value in card.values.items()
        for part in typed_parts([value])
    }


def file_name(deck: Deck, place: Place) -> str:
    """The same on every computer, since a translator's file is passed around."""
    source = place.source
    path = (source.folder / Path(source.name).name).resolve()
    homes = (
        home for home in (deck.place.source.folder.resolve(), ROOT.resolve()) if path.is_relative_to(home)
    )
    return path.relative_to(next(homes, path.parent)).as_posix()
