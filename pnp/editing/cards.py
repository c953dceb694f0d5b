"""Setting a card's fields, and adding, copying and deleting cards."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from pnp.decks.bare.rows import TYPED_NAME
from pnp.editing.card_writer import CardWriter, entry_of
from pnp.editing.change import Change, Refused
from pnp.editing.forms import card_values, kind_form, may_name_cards, written
from pnp.editing.renaming import followers, rename_in_formats
from pnp.editing.sheet_writer import fields_of
from pnp.editing.values import is_same, typed
from pnp.editing.yaml_text import scalar
from pnp.model import limits
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.places import LocatedStr
from pnp.model.schema import ID, Kind
from pnp.model.words import fold, quote, series, suggest

# What is true of one card alone.
NOT_COPIED = ("name", "aliases", "stated", "invented")
Values = Mapping[str, Any]


def card_of(deck: Deck, card_id: str) -> Card:
    if card_id not in deck.whole.by_id:
        raise Refused(f"The deck has no card {quote(card_id)} any more.")
    return deck.whole.by_id[card_id]


def free_name(deck: Deck, stem: str = "New card", taken: Collection[str] = ()) -> str:
    """A name that no card has. Folded, it is the id of a new card that is given it."""
    name, number = stem, 1
    while deck.whole.find(name) or fold(name) in deck.whole.by_id or fold(name) in taken:
        number += 1
        name = f"{stem} {number}"
    return name


def set_field(deck: Deck, card_id: str, field: str, value: Any) -> Change:
    """None or empty text clears it. A new `name` is followed by all that names the card."""
    return edit_cards(deck, {card_id: {field: value}})


def add_card(deck: Deck, kind: str) -> Change:
    return edit_cards(deck, {}, [(kind, {})])


def edit_cards(deck: Deck, edits: Mapping[str, Values], new: Iterable[tuple[str, Values]] = ()) -> Change:
    """Sets fields of cards by id, and adds cards of the given kinds, as one change."""
    deck, new = deck.whole, list(new)
    if len(deck.cards) + len(new) > limits.CARDS:
        raise Refused(f"A deck has at most {limits.CARDS:,} cards.")
    writer, wanted, taken = CardWriter(deck), dict[Card, dict[str, Any]](), set[str]()
    for card_id, values in edits.items():
        card = card_of(deck, card_id)
        fields = _typed(deck, card.kind, values).items()
        wanted[card] = {
            field: _own_part(writer, card, field, value)
            for field, value in fields
            if _differs(card, field, value)
        }
    names = {card: values["name"] for card, values in wanted.items() if "name" in values}
    for card, name in names.items():
        _claim(deck, name, taken, card)
    names = {card: name for card, name in names.items() if name}
    for card, values in followers(deck, names, wanted, writer.files).items():
        wanted[card] = wanted.get(card, {}) | values
    rename_in_formats(deck, names, writer.files)
    for card, values in wanted.items():
        if values:
            writer.set(card, values)
    for name, given in new:
        if name not in deck.game.kinds:
            raise Refused(f"There is no kind {quote(name)}: use {series(deck.game.kinds, 'or')}.")
        kind = deck.game.kinds[name]
        values = _typed(deck, kind, given)
        if not any(values.values()) or not deck.game.sheet and not values.get("name"):
            values[_naming_field(deck, kind)] = free_name(deck, taken=taken)
        _claim(deck, values.get("name"), taken)
        writer.add(kind, values)
    return writer.change()


def _own_part(writer: CardWriter, card: Card, field: str, value: Any) -> Any:
    """Without the items of a list that the game takes from what other cards say."""
    deck, spec = writer.deck, fields_of(writer.deck, card.kind)[field]
    if not may_name_cards(deck, field, spec) or isinstance(value, str):
        return value
    former, text = entry_of(deck, card).former, written(deck, card, field, writer.files)
    own = former[field] if former and text is None else typed(text, spec, field, deck.place) or ()
    given = [item for item in card[field] if item not in own and isinstance(item, LocatedStr)]
    for item in given:
        if item not in (value or ()):
            raise Refused(f"{quote(item)} is on this card because of {item.place}. Take it out there.")
    return [item for item in value or () if item not in given] or None


def _naming_field(deck: Deck, kind: Kind) -> str:
    """A sheet may have no column of names."""
    columns = deck.game.sheet.tables[kind.name].columns if deck.game.sheet else ()
    by_role = (each.field for role in ("name", "text") for each in columns if role in each.roles)
    return next(filter(None, by_role), "name")


def _differs(card: Card, field: str, value: Any) -> bool:
    if field == "name" and TYPED_NAME in card.values:
        return bool((value or "") != card.values[TYPED_NAME])
    return not is_same(card, field, value) or value is None and field in card.places


def _typed(deck: Deck, kind: Kind, values: Values) -> dict[str, Any]:
    specs = fields_of(deck, kind)
    for field, value in values.items():
        if field == "kind" and value != kind.name:
            raise Refused("A card keeps its kind. Add a card of the other kind, and delete this one.")
        if field not in specs:
            hint = suggest(field, specs, "add it to the kind first.")
            raise Refused(f"{quote(field)} is not a field of {kind.name} cards: {hint}")
    fields = (field for field in values if field != "kind")
    return {field: typed(values[field], specs[field], field, deck.place) for field in fields}


def _claim(deck: Deck, name: str | None, taken: set[str], card: Card | None = None) -> None:
    """A sheet that is no game's may repeat a name, or give none."""
    if deck.game.sheet:
        return taken.add(fold(name or ""))
    if not name:
        raise Refused("A card needs a name.")
    if deck.find(name) not in (None, card) or fold(name) in taken:
        raise Refused(f"Another card is called {quote(name)}. Choose another name.")
    return taken.add(fold(name))


def copy_card(deck: Deck, card_id: str) -> Change:
    """Its name is the `free_name` for the card's name and `copy`."""
    deck, card = deck.whole, card_of(deck, card_id)
    writer, held = CardWriter(deck), card_values(deck, [card])[card.id]
    fields = [each.name for each in kind_form(deck, card.kind) if each.name not in NOT_COPIED]
    fields = [field for field in fields if card.kind.fields.get(field) is not ID]
    values = {
        field: held[field] for field in fields if field in held and field in {*card.places, *card.faulty}
    }
    if card.values.get(TYPED_NAME, card.name):
        values[_naming_field(deck, card.kind)] = free_name(deck, f"{card.name} copy")
    writer.add(card.kind, {field: value for field, value in values.items() if value != []}, after=card)
    return writer.change()


def delete_cards(deck: Deck, card_ids: Iterable[str]) -> Change:
    deck = deck.whole
    writer, cards = CardWriter(deck), [card_of(deck, each) for each in dict.fromkeys(card_ids)]
    if deck.game.sheet and len(cards) == len(deck.cards):
        raise Refused("A sheet needs at least one card. Add another before you delete this.")
    for card in cards:
        writer.delete(card)
    return writer.change()


def restore_card(deck: Deck, name: str) -> Change:
    """Brings back a card of the game beneath that this overlay removes."""
    deck = deck.whole
    place, writer = deck.removal(name), CardWriter(deck)
    if place is None or place.source in deck.inherited:
        raise Refused(f"This overlay does not remove {quote(name)}.")
    writer.restore(name, place)
    return writer.change()


def start_overlay(game: str, path: Path) -> Change:
    """A file to hold the edits of a game that comes with pnp."""
    if path.exists():
        raise Refused(f"There is a file {path.name} already.")
    return {path.absolute(): f"extends: {scalar(game, False)}\n".encode()}
