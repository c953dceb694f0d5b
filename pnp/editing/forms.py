"""What a form needs: each kind's fields, and each card's values."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pnp.decks.bare.rows import TYPED_NAME
from pnp.decks.sheet_edits import unguarded
from pnp.editing.card_writer import card_node, entry_of
from pnp.editing.open_files import OpenFiles
from pnp.editing.sheet_writer import ROLES, can_be_a_column, columns_for, fields_of
from pnp.editing.values import plain
from pnp.editing.yaml_file import child
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.places import Place
from pnp.model.schema import COMMON_FIELDS, YIELDING_FIELDS, Field, Kind, field_name
from pnp.sources.sheet_header import field_under


class FormField(NamedTuple):
    """`choices` are all that it takes, and `offers` only some. It may name the cards of the kinds in `to`."""

    name: str
    label: str
    type: str
    about: str
    required: bool
    printed: bool
    default: Any
    minimum: float | None
    maximum: float | None
    choices: tuple[str, ...]
    offers: tuple[str, ...]
    to: tuple[str, ...]
    item: "FormField | None"
    fields: tuple["FormField", ...]

    def as_json(self) -> dict[str, Any]:
        inner = {
            "item": self.item and self.item.as_json(),
            "fields": [each.as_json() for each in self.fields],
        }
        return self._asdict() | inner


def may_name_cards(deck: Deck, name: str, spec: Field) -> bool:
    """A game with code reads names from its plain lists, among other words."""
    is_plain = spec.type == "list" and spec.item.type == "line" and not spec.offers
    return is_plain and deck.game.folder is None and name not in COMMON_FIELDS


def kind_forms(deck: Deck) -> dict[str, list[FormField]]:
    return {name: kind_form(deck.whole, kind) for name, kind in deck.game.kinds.items()}


def kind_form(deck: Deck, kind: Kind) -> list[FormField]:
    cards = deck.of_kind(kind.name)
    fields = _sheet_fields(deck, kind) if deck.game.sheet else ((name, "") for name in kind.fields)
    form = []
    for name, heading in fields:
        spec = fields_of(deck, kind)[name]
        field = _described(deck, name, spec, [card[name] for card in cards])
        field = field._replace(
            label=heading or field.label, required=spec.required and not (deck.game.sheet and name == "name")
        )
        form += [] if name == "kind" else [field._replace(type="picture") if name == "art" else field]
    return form


def _sheet_fields(deck: Deck, kind: Kind) -> Iterator[tuple[str, str]]:
    """A field for each column, and then those that would get a new column."""
    assert deck.game.sheet
    table = deck.game.sheet.tables[kind.name]
    art = columns_for(table, "art")
    for column in table.columns:
        if column.field:
            yield "art" if [column] == art else column.field, column.heading
        elif column.heading and columns_for(table, field_name(column.heading)) == [column]:
            yield field_name(column.heading), column.heading
    for name in kind.fields:
        is_free = name not in ROLES or name not in map(field_name, table.sheet.headings)
        if table.sheet.header and is_free and can_be_a_column(kind, name) and not columns_for(table, name):
            yield name, ""


def _described(deck: Deck, name: str, spec: Field, values: list[Any]) -> FormField:
    values, item = [value for value in values if value], None
    if spec.type == "list":
        items = [each for value in values for each in value]
        item = _described(deck, name, spec.item, items)
        item = item._replace(offers=item.offers or spec.offers)
        if may_name_cards(deck, name, spec):
            named = {str(each): deck.find(each) for each in items}
            kinds = {card.kind.name: None for card in named.values() if card}
            item = item._replace(
                to=tuple(kinds), offers=tuple(sorted(word for word in named if not named[word]))
            )
    fields = tuple(
        _described(deck, key, inner, [value.get(key) for value in values])
        for key, inner in spec.fields.items()
    )
    label = spec.label if spec is not YIELDING_FIELDS.get(name) else ""
    return FormField(
        name,
        str(label or name.replace("_", " ").capitalize()),
        spec.type,
        spec.about,
        spec.required,
        spec.printed,
        plain(spec.default),
        spec.minimum,
        spec.maximum,
        spec.choices,
        spec.offers,
        spec.to,
        item,
        fields,
    )


def card_values(deck: Deck, cards: Iterable[Card] | None = None) -> dict[str, dict[str, Any]]:
    """By id. A field that could not be read has what was typed, so that it can be mended."""
    deck, files, found = deck.whole, OpenFiles(), {}
    for card in deck.cards if cards is None else cards:
        values = {field: plain(value) for field, value in card.values.items() if field in card.kind.fields}
        values["name"] = str(card.values.get(TYPED_NAME, card.name))
        for field in card.faulty - values.keys():
            values |= {field: text} if (text := written(deck, card, field, files)) else {}
        found[card.id] = values
    return found


def written(deck: Deck, card: Card, field: str, files: OpenFiles) -> Any:
    """What the deck's own files say, as text, before its game adds to it. None if they say nothing."""
    place, former = entry_of(deck, card)
    if place is None:
        return None
    if place.source.rows is None:
        node = child(card_node(files, place, bool(former))[1], field, field_name)
        return node.value() if node and (node.style or node.text not in ("~", "null")) else None
    if deck.game.sheet:
        columns = [each.number for each in columns_for(deck.game.sheet.tables[card.kind.name], field)]
    else:
        sheet = place.source
        columns = [
            n for n, heading in enumerate(sheet.headings, 1) if field_under(heading, sheet.renamed) == field
        ]
    return unguarded(Place(place.source, place.line, columns[0]).excerpt) if columns else None
