"""Expressions and text in a game's own file, which are those of the template language."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from pnp.decks.rules.declaration import mistake
from pnp.decks.settings import LIST, TEXT, Settings, known
from pnp.expressions.evaluator import BUDGET, LANGUAGE, Budget, Scope, language_scope
from pnp.expressions.functions import as_text
from pnp.expressions.rules.template import met_on
from pnp.expressions.values import Value, as_test
from pnp.model import limits
from pnp.model.deck import Deck, View
from pnp.model.findings import DeckError
from pnp.model.language import Phrase
from pnp.model.places import LocatedStr
from pnp.model.schema import Kind
from pnp.sources.nodes import Node, Scalar
from pnp.sources.values import convert


def expression(node: Node) -> Value:
    if not isinstance(node, Scalar):
        raise mistake(
            node.place, "an expression belongs here", "put quotes around one that holds brackets or a comma"
        )
    return Value(as_test(node)).compiled()


def of_card(value: Value, scope: Scope, card: View, convert: Callable[[Any], Any] | None = None) -> Any:
    try:
        return value(scope | {"card": card}, convert)
    except DeckError as error:
        raise DeckError(*(met_on(finding, card["name"]) for finding in error.findings)) from None


def wording(text: LocatedStr) -> Value:
    return Value(Scalar(text, text.place), is_text=True).compiled()


def optional_wording(settings: Settings, key: str) -> Value | None:
    return wording(convert(settings.node(key), TEXT, key, [])) if key in settings else None


def text_of(value: Value | None, scope: Scope) -> str:
    if not value:
        return ""
    text, place = value(scope, as_text), value.node.place
    if LANGUAGE not in scope:
        return LocatedStr.at(place, text)
    return Phrase.of(text, lambda language: language.printed(text, place), [LocatedStr.at(place, text)])


def kinds_named(settings: Settings, key: str, kinds: Mapping[str, Kind]) -> tuple[str, ...]:
    names = tuple(known(name, kinds, "kind") for name in settings.get(key, LIST))
    if not names:
        raise mistake(settings.node(key).place, f"`{key}` is empty", "name a kind")
    return names


def fields_of(names: Collection[str], kinds: Mapping[str, Kind]) -> list[str]:
    return list(dict.fromkeys(field for name in names for field in kinds[name].fields))


def deck_scope(deck: Deck, lists: Mapping[str, object]) -> Scope:
    allowance = limits.TEMPLATE_STEPS + limits.DOCUMENT_STEPS_PER_CARD * len(deck.cards)
    return {
        "deck": lists,
        "numbers": deck.numbers,
        "game": deck.about,
        BUDGET: Budget(allowance),
    } | language_scope(deck.language)
