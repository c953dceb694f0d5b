"""Text that an expression makes, when its deck is printed in another language.

It is what it always was, so every comparison and lookup comes out the same. But it is a Phrase, and so it can be
made again from the translations of its parts if it comes to be printed.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from jinja2 import nodes

from pnp.expressions.functions import as_text, join, sort_by
from pnp.expressions.wordings import Slot, Wording, wordings
from pnp.model.deck import Link
from pnp.model.language import Phrase, Translating, verbatim, with_plural
from pnp.model.places import made_of

Evaluate = Callable[[dict[str, Any]], Any]


class Sentence:
    """A text with values in it. `compile` gives what evaluates one of its parts."""

    def __init__(self, text: nodes.Concat, compile: Callable[[nodes.Node], Evaluate]) -> None:
        self._text, self._compile = text, compile
        self._parts: dict[int, Evaluate] = {}

    @cached_property
    def _wordings(self) -> list[Wording]:
        return wordings(self._text)

    def __call__(self, scope: dict[str, Any]) -> Phrase:
        known: dict[int, Any] = {}

        def value(node: nodes.Node) -> Any:
            if id(node) not in self._parts:
                self._parts[id(node)] = self._compile(node)
            if id(node) not in known:
                known[id(node)] = self._parts[id(node)](scope)
            return known[id(node)]

        wording = next(
            each
            for each in self._wordings
            if all(bool(value(test)) == holds for test, holds in each.conditions)
        )
        values = [value(piece.node) if isinstance(piece, Slot) else piece for piece in wording.pieces]
        arguments = {
            slot.name: verbatim(as_text(value(slot.node))) if slot.is_verbatim else value(slot.node)
            for slot in wording.slots
        }
        return Phrase.of(join(values), lambda language: language.message(wording.pattern, arguments), values)


def counted(noun: str) -> str:
    """The message of the filter `plural`."""
    return with_plural(f"{{count}} {noun}", f"{{count}} {noun}s")


def item_of(result: Any, holder: Any, key: Any) -> Any:
    """An initial, say, is that of the translation."""
    if not isinstance(holder, str) or not isinstance(key, int | slice):
        return result
    part = key if isinstance(key, slice) else slice(key, key + 1 or None)
    return Phrase.of(result, lambda language: language.printed(holder)[part], [holder])


def called(
    name: str,
    function: Callable[..., Any],
    values: Sequence[Any],
    options: Mapping[str, Any],
    language: Translating,
) -> Any:
    """A filter or function. Those that measure or sort text do so with its translation."""
    if name == "length" and isinstance(values[0], str):
        return function(language.unnoted(values[0]), *values[1:], **options)
    if name in ("width", "widest"):
        return function(_printed(values[0], language), *values[1:], **options)
    if name == "sort":
        return sort_by(language.order, *values, **options)
    result = function(*values, **options)
    if name not in REMAKERS:
        return result
    return Phrase.of(
        result, lambda other: REMAKERS[name](other, function, *values, **options), [result, *values]
    )


class _Record(Mapping[str, Any]):
    """A card or a group of values, which is translated only as far as it is read."""

    def __init__(self, record: Any, language: Translating) -> None:
        self._record, self._language = record.view if isinstance(record, Link) else record, language

    def __getitem__(self, key: str) -> Any:
        return _printed(self._record[key], self._language)

    def __contains__(self, key: object) -> bool:
        return key in self._record

    def __iter__(self) -> Iterator[str]:
        return iter(self._record)

    def __len__(self) -> int:
        return len(self._record)


class CardFields(_Record):
    """As they are put into a card's text."""

    def __getitem__(self, key: str) -> Any:
        value = super().__getitem__(key)
        return self._language.printed("yes" if value else "no") if isinstance(value, bool) else value


def _printed(value: Any, language: Translating) -> Any:
    if isinstance(value, str):
        return language.printed(value)
    if isinstance(value, Mapping):
        return _Record(value, language)
    return tuple(_printed(item, language) for item in value) if isinstance(value, tuple | list) else value


Filter = Callable[..., str]


def _again(language: Translating, function: Filter, text: Any, *others: Any, **options: Any) -> str:
    printed = _printed(text, language)
    return made_of(function(printed, *others, **options), [printed])


def _cased(pattern: str, upper: bool) -> Filter:
    """`pattern` finds the letters that change."""

    def remake(language: Translating, _: Filter, text: Any) -> str:
        printed = language.printed(as_text(text))
        return made_of(re.sub(pattern, lambda match: language.cased(match[0], upper), printed), [printed])

    return remake


def _joined(language: Translating, function: Filter, items: Any, separator: Any = "") -> str:
    return function(_printed(tuple(items), language), _printed(separator, language))


def _named(
    language: Translating, function: Filter, items: Any, key: str = "name", separator: Any = ", "
) -> str:
    return function([_Record(item, language) for item in items], key, _printed(separator, language))


def _listed(language: Translating, _: Filter, items: Any, last: Any = "and") -> str:
    return language.series([*map(as_text, items)], as_text(last))


def _counted(language: Translating, _: Filter, count: Any, noun: Any) -> str:
    # A brace would end the message, and no noun has one.
    return language.message(counted(re.sub("[{}]", "", as_text(noun))), {"count": count})


def _filled(language: Translating, function: Filter, text: Any, card: Any) -> str:
    return function(_printed(text, language), CardFields(card, language))


# For each filter that makes text, how it does so in another language.
REMAKERS: dict[str, Filter] = {
    "upper": _cased("(?s).+", upper=True),
    "lower": _cased("(?s).+", upper=False),
    "capitalize": _cased("^.", upper=True),
    "title": _cased("(?<![^ ]).", upper=True),
    "join": _joined,
    "names": _named,
    "labelled": lambda language, function, details, separator="\n": _joined(
        language, function, details, separator
    ),
    "series": _listed,
    "plural": _counted,
    "pad": _again,
    "markup": _again,
    "fields": _filled,
}
