"""All that a template's expressions can call. Each does work in proportion to what it is given."""

import math
import operator
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from pnp.graphics import colours
from pnp.graphics.paint import faded
from pnp.graphics.shapes import mix
from pnp.model import limits, words
from pnp.model.deck import Link
from pnp.model.places import made_of
from pnp.text import fonts, markup, measuring

LARGEST_NUMBER = 1e6
NUMBERS = (int, float)
SINGLES = (str, *NUMBERS)
COMPARING = {"==": operator.eq, "equalto": operator.eq, "!=": operator.ne, "<": operator.lt, ">": operator.gt}
COMPARING |= {"<=": operator.le, ">=": operator.ge}
COLOUR = re.compile("#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?")
EMPTY = "an empty value is no number; give its field a `default`, or write `(... or 0)`"


def single(value: Any) -> Any:
    """Refuses lists and cards, whose comparison or printing would be work without bound."""
    if value is not None and not isinstance(value, SINGLES):
        raise ValueError("this is a list or a group of values, where one value belongs")
    return value


def as_text(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(single(value), float):
        return f"{round(value, 3):.10g}"
    return "" if value is None else str(value)


def as_number(value: Any) -> Any:
    if isinstance(value, NUMBERS) and abs(value) <= LARGEST_NUMBER:
        return value
    if value is not None and not isinstance(value, SINGLES):
        raise ValueError("one number belongs here, and not a list or a group of values")
    raise ValueError(
        EMPTY if value is None else f"{words.quote(as_text(value))} is not a number of up to a million"
    )


def as_share(value: Any, what: str = "an opacity") -> float:
    if isinstance(value, str) or not 0 <= round(as_number(value), 6) <= 1:
        raise ValueError(
            f"{what} is a number from 0 to 1, such as 0.5 for 50%, and not {as_text(value)[:20]}"
        )
    return abs(round(float(value), 6))


def _colour(value: Any) -> str:
    if not COLOUR.fullmatch(as_text(value)):
        raise ValueError(f'{words.quote(as_text(value))} is no colour such as "#2f8a4c"')
    return str(value)


def _readable(colour: Any, ground: Any, least: Any = 4.5) -> str:
    return colours.readable(_colour(colour), _colour(ground), as_number(least))


def _labelled(details: Iterable[Mapping[str, Any]], separator: Any = "\n") -> str:
    return join(
        [join([markup.BOLD, each["label"], markup.BOLD, " ", each["value"]]) for each in details], separator
    )


def join(items: Iterable[Any], separator: Any = "") -> str:
    texts, between = [as_text(item) for item in items], as_text(separator)
    if sum(map(len, texts)) + len(between) * len(texts) > limits.TEMPLATE_TEXT_LENGTH:
        raise ValueError(f"this makes more than {limits.TEMPLATE_TEXT_LENGTH:,} characters")
    return made_of(between.join(texts), texts)


def _range(*bounds: int) -> Sequence[int]:
    return range(*map(as_number, bounds))


def _fields(item: Any) -> Any:
    return item.view if isinstance(item, Link) else item


def _map(items: Iterable[Any], attribute: Any) -> tuple[Any, ...]:
    try:
        return tuple(_fields(item)[attribute] for item in items)
    except (LookupError, TypeError):
        raise ValueError(f"some item of this list has no `{as_text(attribute)}`") from None


def sort_by(
    order: Callable[[str], Any], items: Iterable[Any], key: str | int | None = None
) -> tuple[Any, ...]:
    """By a field, or by the item of this number. Numbers, then text in this order, then what is empty."""

    def rank(item: Any) -> tuple[int, Any]:
        if isinstance(item, tuple) and isinstance(key, int):
            value = item[key]
        else:
            value = _fields(item).get(key) if key else item
        if isinstance(value, tuple):
            return 0, len(value)
        return (0, value) if isinstance(value, NUMBERS) else (1 if value else 2, order(as_text(value)))

    return tuple(sorted(items, key=rank))


def _flatten(lists: Sequence[Any]) -> tuple[Any, ...]:
    nested = [each if isinstance(each, tuple | list) else (each,) for each in lists]
    if sum(map(len, nested)) > limits.VALUES:
        raise ValueError(f"this makes more than {limits.VALUES:,} items")
    return tuple(item for each in nested for item in each)


def _round(value: Any, places: int = 0) -> float:
    result: float = round(as_number(value), min(max(places, 0), 6) or None)
    return result


def _select(items: Iterable[Any], key: str, *wanted: Any, keep: bool = True) -> tuple[Any, ...]:
    """Takes the values to accept or, as Jinja does, a comparison and a value."""
    records, accepted = [(item, _fields(item)) for item in items], tuple(map(single, wanted))
    # A card of a game that is data alone has every field of its kind, so a key that none has is misspelt.
    if records and all("details" in fields and key not in fields for _, fields in records):
        raise ValueError(
            f"no card of this list has `{as_text(key)}`; {words.suggest(key, records[0][1], 'check it')}"
        )
    compare = COMPARING.get(accepted[0]) if len(accepted) == 2 else None

    def holds(value: Any) -> bool:
        if compare:
            return (value is not None or compare is operator.ne) and compare(single(value), accepted[1])
        return value in accepted if accepted else bool(value)

    return tuple(item for item, fields in records if holds(fields.get(key)) == keep)


def _names(items: Iterable[Mapping[str, Any]], key: str = "name", separator: str = ", ") -> str:
    """Each name kept on one line, with a dagger if it is dated."""
    return join(
        (
            made_of(_unbroken(item[key]) + (f"{markup.NO_BREAK}†" if item.get("dated") else ""), [item[key]])
            for item in map(_fields, items)
        ),
        separator,
    )


def _unbroken(text: Any) -> str:
    # A very long name may break, since no line would hold it.
    return as_text(text).replace(" ", markup.NO_BREAK) if len(as_text(text)) < 24 else as_text(text)


def _width(text: Any, size: float, font: str = "body", bold: bool = False) -> float:
    if font not in fonts.FAMILIES:
        raise ValueError(f"only {words.series(fonts.FAMILIES)} can be measured")
    plain = markup.plain(as_text(text)).replace("\n", "")
    return measuring.width(plain, fonts.FAMILIES[font], bool(bold)) * float(as_number(size))


def _numbers(function: Callable[[list[Any]], Any]) -> Callable[..., Any]:
    return lambda *values: function([as_number(value) for value in values])


FILTERS: dict[str, Callable[..., Any]] = {
    "length": len,
    "lower": lambda text: as_text(text).lower(),
    "upper": lambda text: as_text(text).upper(),
    "title": lambda text: " ".join(word[:1].upper() + word[1:] for word in as_text(text).split(" ")),
    "capitalize": lambda text: as_text(text)[:1].upper() + as_text(text)[1:],
    "pad": lambda number, digits: as_text(number).zfill(min(int(as_number(digits)), 12)),
    "join": join,
    "names": _names,
    "labelled": _labelled,
    "series": lambda items, last="and": words.series(join(items, "\n").split("\n"), as_text(last)),
    "plural": lambda count, noun: words.plural(as_number(count), as_text(noun)),
    "map": _map,
    "sort": partial(sort_by, str.casefold),
    "unique": lambda items: tuple(dict.fromkeys(map(single, items))),
    "flatten": _flatten,
    "count": lambda items, wanted: sum(single(item) == single(wanted) for item in items),
    "tally": lambda items: tuple(
        {"item": item, "count": n} for item, n in Counter(map(single, items)).items()
    ),
    "copies": lambda cards: sum(_map(cards, "count")),
    "min": lambda items: min(map(as_number, items), default=0),
    "max": lambda items: max(map(as_number, items), default=0),
    "selectattr": _select,
    "rejectattr": lambda items, key, *wanted: _select(items, key, *wanted, keep=False),
    "batch": lambda items, size: tuple(items[start : start + size] for start in range(0, len(items), size)),
    "sum": lambda items: sum(map(as_number, items)),
    "width": _width,
    "widest": lambda texts, *style, **named: max(
        (_width(text, *style, **named) for text in texts), default=0
    ),
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "range": _range,
    "min": _numbers(min),
    "max": _numbers(max),
    "ceil": lambda value: math.ceil(as_number(value)),
    "floor": lambda value: math.floor(as_number(value)),
    "round": _round,
    "abs": lambda value: abs(as_number(value)),
    "sin": lambda degrees: math.sin(math.radians(as_number(degrees))),
    "cos": lambda degrees: math.cos(math.radians(as_number(degrees))),
    "angle": lambda across, down: math.degrees(math.atan2(as_number(down), as_number(across))),
    "mix": lambda colour, other, share: mix(colour, other, as_number(share)),
    "fade": lambda colour, opacity: faded(_colour(colour), as_share(opacity)),
    "contrast": lambda colour, other: colours.contrast(_colour(colour), _colour(other)),
    "readable": _readable,
    "nth_colour": lambda listed, number: _colour(colours.nth_colour(listed, abs(int(as_number(number))))),
}
