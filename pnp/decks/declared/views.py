"""What templates and constraints see of cards that are data alone."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from pnp.decks.declared.references import mentions, referring_fields, target
from pnp.decks.kind_reader import references
from pnp.model.cards import Card
from pnp.model.deck import Deck, Link, View
from pnp.model.language import joined, phrase
from pnp.model.schema import COMMON_FIELDS, Field, Kind, field_name
from pnp.model.words import number_text

PRINTED_ON = "cards and tables, for a field that is set"
BRIEF_VALUE, BRIEF_LABEL = 6, 12


def reverse_lists(kinds: Mapping[str, Kind]) -> dict[str, list[str]]:
    """For each kind, the names of the lists of cards that name it."""
    fields = [field for kind in kinds.values() for field in references(kind.fields.values()) if field.reverse]
    return {
        name: list(dict.fromkeys(field.reverse for field in fields if name in field.to)) for name in kinds
    }


def label(name: str, spec: Field | None) -> str:
    return spec.label if spec and spec.label else name.replace("_", " ").capitalize()


def shown(value: Any) -> str:
    """A value as people read it. An item that a list repeats stands once, with how often."""
    if isinstance(value, str):
        return value
    if isinstance(value, (int, float)):
        return (phrase("yes") if value else "") if isinstance(value, bool) else number_text(value)
    return _listed(value) if value else ""


def _listed(value: Any) -> str:
    if isinstance(value, dict):
        texts = ((label(key, None).lower(), shown(value[key])) for key in value)
        return joined([joined(each, " ") for each in texts if each[1]], ", ")
    if isinstance(value[0], Link):
        counts = Counter(value).items()
        return joined(
            [joined([str(count), name], " × ") if count > 1 else name for name, count in counts], ", "
        )
    return joined(map(shown, value), "; " if isinstance(value[0], (dict, tuple)) else ", ")


class Details(Sequence[View]):
    """A card's filled fields as labelled text. They are worded when first read, since few templates do."""

    def __init__(self, view: View, fields: Mapping[str, Field]) -> None:
        self._view, self._fields = view, fields

    @cached_property
    def _all(self) -> tuple[View, ...]:
        return tuple(self.without((), as_tags=False))

    def without(self, keys: Collection[str], as_tags: bool = True) -> Iterator[View]:
        """As a tag, a flag is its label alone."""
        for key, spec in self._fields.items():
            if key not in keys and (text := shown(self._view[key])):
                yield _detail(label(key, spec), "" if as_tags and spec.type == "flag" else text, spec)

    def __getitem__(self, index: Any) -> Any:
        return self._all[index]

    def __iter__(self) -> Iterator[View]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __repr__(self) -> str:
        return repr(self._all)


def _detail(words: str, text: str, spec: Field) -> View:
    is_brief = spec.type in ("number", "decimal") and len(text) <= BRIEF_VALUE and len(words) <= BRIEF_LABEL
    return {"label": words, "value": text, "brief": is_brief}


def link_to(card: Card, views: Mapping[Card, View]) -> Link:
    link = Link.at(card.name.place, card.name)
    link.view = views[card]
    return link


def card_views(deck: Deck) -> dict[Card, View]:
    kinds = deck.game.kinds
    views = {card: {**card.kind.blanks, **card.values} for card in deck.cards}

    def resolve(name: str, spec: Field) -> str:
        if card := target(deck, name, spec):
            return link_to(card, views)
        # A chosen card may still name one that was left out, as a creature does its home.
        card = target(deck.whole, name, spec) if deck.choice else None
        return link_to(card, deck.whole.analysed(card_views)) if card else name

    naming: dict[tuple[Card | None, str], dict[Card, None]] = {}
    for card, _, name, spec in deck.analysed(mentions):
        naming.setdefault((target(deck, name, spec), spec.reverse), {})[card] = None
    reverses = reverse_lists(kinds)
    for kind in kinds.values():
        nested = {*referring_fields(kind), *(key for key, spec in kind.fields.items() if _has_record(spec))}
        printed = {
            key: spec for key, spec in kind.fields.items() if spec.printed and key not in COMMON_FIELDS
        }
        for card in deck.of_kind(kind.name):
            view = views[card]
            for key in nested:
                view[key] = _filled(view[key], kind.fields[key], resolve)
            for key in reverses[kind.name]:
                view[key] = tuple(link_to(other, views) for other in naming.get((card, key), ()))
            view["details"] = Details(view, printed)
    return views


def _has_record(spec: Field) -> bool:
    return spec.type == "record" or spec.of is not None and _has_record(spec.of)


def _filled(value: Any, spec: Field, resolve: Callable[[str, Field], str]) -> Any:
    """References lead to their cards, and a record has all its fields."""
    if value is None:
        return None
    match spec.type:
        case "reference":
            return resolve(value, spec)
        case "list":
            return tuple(_filled(item, spec.item, resolve) for item in value)
        case "record":
            return {
                key: _filled(value.get(key, inner.empty), inner, resolve)
                for key, inner in spec.fields.items()
            }
    return value


def deck_lists(deck: Deck, views: Mapping[Card, View]) -> View:
    kinds = {field_name(name): tuple(views[card] for card in deck.of_kind(name)) for name in deck.game.kinds}
    named = {str(name): view for card, view in views.items() for name in (*card["aliases"], card.name)}
    return {"cards": tuple(views.values()), "named": named, **kinds}


def printed_lists(deck: Deck) -> View:
    """A chosen deck's documents and boards can still look up any card, and see all that are data alone."""
    lists = deck_lists(deck, deck.analysed(card_views))
    if not deck.choice:
        return lists
    whole = deck.whole.analysed(printed_lists)
    data = [field_name(name) for name, kind in deck.game.kinds.items() if kind.output == "none"]
    return lists | {name: whole[name] for name in data} | {"named": whole["named"] | lists["named"]}
