"""How cards spread over the values of a field."""

import re
from collections import Counter
from collections.abc import Mapping
from statistics import fmean, median
from typing import Any, TypeAlias

from pnp.model.cards import Card
from pnp.model.deck import View
from pnp.model.language import if_known, reworded
from pnp.pipeline.field_words import YES, has_words, key_words, label, specs_of

Value: TypeAlias = str | int | float

NUMBER = re.compile(r"[+-]?\d{1,12}(\.\d{1,9})?")
# As in {2}{W}, where a letter is one point. {X} is no number.
SYMBOLS = re.compile(r"(\{(\d{1,3}|[A-W])\})+")


def spread(field: str, facts: Mapping[Card, View]) -> View:
    """Over those of the cards to which the field applies. Each item of a list counts its card once."""
    cards = [card for card in facts if field in facts[card]]
    specs = specs_of(field, cards)
    is_worded = field == "kind" or has_words(field, specs)
    held = {card: values_of(facts[card][field]) for card in cards}
    names = Counter(value for values in held.values() for value in values)
    copies = Counter(value for card, values in held.items() for value in values * card.count)
    numbers = [value for value in copies.elements() if not isinstance(value, str)]
    is_numeric = 2 * len(numbers) > copies.total()

    def order(value: Value) -> tuple[bool, float, str]:
        if is_numeric and not isinstance(value, str):
            return False, value, ""
        return True, -copies[value], str(value).casefold()

    def shown(value: Value) -> Value:
        """No translator is given the words of a field that is not for print."""
        if not isinstance(value, str):
            return value
        return key_words(value) if field == "kind" else value if is_worded else if_known(value)

    return {
        "field": field,
        "label": label(field, specs) if is_worded else if_known(label(field, specs)),
        "kinds": list(dict.fromkeys(str(card.kind.name) for card in cards)),
        "copies": sum(card.count for card in cards),
        "empty": sum(card.count for card in cards if not held[card]),
        "is_list": any(isinstance(facts[card][field], tuple | Mapping) for card in cards),
        "mean": fmean(numbers) if is_numeric else None,
        "median": median(numbers) if is_numeric else None,
        "values": [
            {"value": shown(value), "cards": names[value], "copies": copies[value]}
            for value in sorted(copies, key=order)
        ],
    }


def values_of(held: Any) -> list[Value]:
    """A sheet's cells are text, so what reads as a number is one. A record counts under each key that it fills."""
    if held is None or isinstance(held, bool):
        return [YES] if held else []
    if isinstance(held, Mapping):
        return [key_words(key) for key in held if values_of(held[key])]
    if isinstance(held, tuple):
        return list(dict.fromkeys(value for item in held for value in values_of(item)))
    if isinstance(held, str):
        text = reworded(lambda words: " ".join(words.split()), held)
        if not NUMBER.fullmatch(signed := text.replace("−", "-")):
            return [text] if text else []
        held = float(signed)
    return [int(held) if held == int(held) else held]


def total_cost(held: Any) -> Any:
    """A cost in symbols as their sum. Any other cost is left as it is."""
    if isinstance(held, str) and SYMBOLS.fullmatch(held):
        return sum(int(symbol) if symbol.isdigit() else 1 for symbol in re.findall(r"\w+", held))
    return held


def is_telling(spread: View) -> bool:
    """Whether there is anything to plot. There is not where nearly each card has words of its own."""
    mentions = sum(each["cards"] for each in spread["values"])
    return spread["mean"] is not None or 0 < len(spread["values"]) <= max(1, 0.75 * mentions)
