"""The filters that look inside a card's text: `markup`, and `fields` for its `{cost}` and `{name}`."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from pnp.expressions.functions import SINGLES, as_text, join
from pnp.expressions.rules import text_field
from pnp.model import limits
from pnp.model.deck import Link
from pnp.model.findings import DeckError, Finding
from pnp.model.language import Phrase
from pnp.model.places import JoinedStr, Place, made_of, typed_parts
from pnp.model.schema import field_name
from pnp.text import markup

# A doubled brace is a brace.
BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")


class TextUses:
    """Where the texts were typed that a face took as markup, or put fields into. `strays` go by whole text."""

    def __init__(self) -> None:
        self.marked: set[Place] = set()
        self.filled: set[Place] = set()
        self.strays: list[tuple[str, markup.Stray]] = []

    @property
    def count(self) -> int:
        return len(self.marked) + len(self.filled)


class FilledStr(JoinedStr):
    """It keeps what it was made from, so that `markup` can leave the values in it alone."""

    __slots__ = ("card", "unfilled")
    card: Mapping[str, Any]
    unfilled: str


class FinishedStr(Phrase):
    """Text whose markup has been read. Any star that is left in it is a star."""

    __slots__ = ()


def marked(uses: TextUses, value: Any, *others: Any) -> str:
    if others:
        raise ValueError("`markup` takes nothing in brackets")
    if isinstance(value, FinishedStr):
        return value
    if isinstance(value, FilledStr):
        return filled(uses, marked(uses, value.unfilled), value.card)
    text = as_text(value)
    result, strays = markup.marked_whole(text)
    uses.marked.update([part.place for part in typed_parts([text])])
    uses.strays += [(text, stray) for stray in strays[:1]]
    return made_of(result, [text])


def filled(uses: TextUses, value: Any, *cards: Any) -> str:
    card = cards[0].view if len(cards) == 1 and isinstance(cards[0], Link) else next(iter(cards), None)
    if len(cards) != 1 or not isinstance(card, Mapping):
        raise ValueError("`fields` needs the card that has them, as in `card.text | fields(card)`")
    text = as_text(value)
    typed, pieces, end = typed_parts([text]), [], 0
    findings: list[Finding] = []
    for match in BRACES.finditer(text):
        inserted = match[0][0] if match[1] is None else _inserted(card, match[1])
        if inserted is None:
            place = next((part.place for part in typed if match[0] in part), None)
            problem = text_field.problem(markup.plain(match[1]), card, _key(card, match[1]))
            if not (place or typed):
                raise ValueError("; ".join(problem))
            findings.append(text_field.unfilled(place or typed[0].place, *problem))
            if len(findings) == limits.MISTAKES:
                break
        pieces += [text[end : match.start()], inserted]
        end = match.end()
    if findings:
        raise DeckError(*findings)
    uses.filled.update(part.place for part in typed)
    result = FilledStr(join([*pieces, text[end:]]))
    result.parts = [*typed, *typed_parts(pieces)][: len(result)]
    result.card, result.unfilled = card, text
    return result


def _key(card: Mapping[str, Any], name: str) -> str:
    return name if name in card else field_name(name)


def _inserted(card: Mapping[str, Any], name: str) -> str | None:
    """None unless the card has one value, or a list of them, under this name."""
    value = card.get(_key(card, name))
    if isinstance(value, bool):
        return "yes" if value else "no"
    items = value if isinstance(value, tuple) else (value,)
    return join(items, ", ") if all(isinstance(item, SINGLES) for item in items) else None


def fields_named(text: str) -> set[str]:
    """Every key that this text may take from a card."""
    names = set(re.findall(r"\{([^{}]*)\}", text)) if "{" in text else set()
    return names.union(map(field_name, names))


# Each is given the face's uses of text before its arguments.
TEXT_FILTERS: dict[str, Callable[..., str]] = {"markup": marked, "fields": filled}
