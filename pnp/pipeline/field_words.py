"""The words in a deck's fields, which a list, a plot or a study note shows whether or not a card prints them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from pnp.decks.views import facts
from pnp.model.cards import Card
from pnp.model.deck import Deck, View
from pnp.model.language import Language, Phrase, phrase, verbatim
from pnp.model.schema import Field
from pnp.text import markup

PRINTED_ON = "a list of the cards, and stats.pdf"
YES = phrase("yes")
# Each names a thing of pnp's, or a file.
KEYS = ("kind", "id", "art")


def has_words(field: str, specs: Sequence[Field]) -> bool:
    """A field that a game derives has no `specs`."""
    return field not in KEYS and all(
        spec.printed and not {spec.type, spec.item.type} & {"picture", "colour"} for spec in specs
    )


def key_words(key: str) -> str:
    """The name of a kind, of an icon or of a record's member, which a translator gets as words."""
    words = key.replace("-", " ").replace("_", " ")
    return Phrase.of(key, lambda language: language.printed(words))


def label(field: str, specs: Sequence[Field]) -> str:
    labels = {str(spec.label) for spec in specs}
    return labels.pop() if len(labels) == 1 and "" not in labels else field.replace("_", " ").capitalize()


def as_plain_text(text: str, language: Language) -> str:
    """In the language, for a file that has no styles."""
    printed = language.printed(text)
    return text if printed == text else markup.spelt_out(printed)


def translated(value: Any, language: Language, key_of: Callable[[str], str] = verbatim) -> Any:
    """`key_of` gives the words for a record's key."""
    if not language.code:
        return value
    if isinstance(value, Mapping):
        return {
            as_plain_text(key_of(key), language): translated(each, language, key_of)
            for key, each in value.items()
        }
    if isinstance(value, tuple | list):
        return tuple(translated(each, language, key_of) for each in value)
    return as_plain_text(value, language) if isinstance(value, str) else value


def in_words(card: Card, values: View, language: Language, key_of: Callable[[str], str] = verbatim) -> View:
    """Some of a card's fields, of which those with words are translated."""
    return {
        field: translated(value, language, key_of) if has_words(field, specs_of(field, [card])) else value
        for field, value in values.items()
    }


def specs_of(field: str, cards: Iterable[Card]) -> list[Field]:
    return [card.kind.fields[field] for card in cards if field in card.kind.fields]


def field_texts(deck: Deck) -> Iterator[tuple[str, str]]:
    """Each with what it is."""
    samples = {card.kind.name: card for card in deck.cards}.values()
    yield from ((pile.name, "a pile of cards, in stats.pdf") for pile in deck.game.piles)
    for card in deck.cards:
        yield key_words(card.kind.name), "a kind of card"
        for field, value in facts(deck, card).items():
            specs = specs_of(field, [card])
            if value is not None and value is not False and value != ():
                # Kinds that label a field differently are plotted under its name.
                for each in (
                    (specs, specs_of(field, samples)) if field == "kind" or has_words(field, specs) else ()
                ):
                    yield label(field, each), f"the name of a field, in {PRINTED_ON}"
                for text in _texts(value) if has_words(field, specs) else ():
                    yield text, f"a value of {field}, in {PRINTED_ON}"


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping):
        yield from map(key_words, value)
        value = tuple(value.values())
    if isinstance(value, tuple):
        yield from (text for each in value for text in _texts(each))
    elif isinstance(value, str):
        yield value
