"""The piles that a deck is dealt from, and the chances of an opening hand."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import comb
from typing import NamedTuple

from pnp.model.cards import Card
from pnp.model.deck import Deck, View
from pnp.model.language import capitalized, listing, phrase
from pnp.pipeline.field_words import key_words
from pnp.stats.spreads import is_telling, spread

PRINTED_ON = "stats.pdf"
USUAL_HAND = 5
# What a game's `numbers` may call its opening hand, and a sheet the sort of a card. The likeliest come first.
HAND_NUMBERS = ("opening_hand", "starting_hand", "hand", "hand_size")
SORTING_FIELDS = ("kind", "type", "category", "class", "suit", "faction", "rarity")
AT_LEAST = (1, 2, 3)
MOST_SORTS, LONGEST_SORT, USUAL_FIELDS = 12, 30, 2


class DealtPile(NamedTuple):
    """Cards that are shuffled together. `hand` is None where the game does not say."""

    name: str
    facts: dict[Card, View]
    hand: int | None
    by: Sequence[str] = ()


def chance(pile: int, wanted: int, hand: int, at_least: int) -> float:
    """That a hand from a shuffled pile holds so many of its `wanted` cards."""
    hands = comb(pile, hand)
    return (
        hands - sum(comb(wanted, n) * comb(pile - wanted, hand - n) for n in range(min(at_least, hand + 1)))
    ) / hands


def piles_of(deck: Deck, facts: Mapping[Card, View]) -> list[DealtPile]:
    """Those that the game names. Otherwise, cards that share a size and a back."""
    if deck.game.piles:
        named = (
            DealtPile(
                pile.name,
                {
                    card: view
                    for card, view in facts.items()
                    if all(view.get(field) in values for field, values in pile.where.items())
                },
                deck.numbers[pile.hand],
                [*map(str, pile.by)],
            )
            for pile in deck.game.piles
        )
        return [pile for pile in named if pile.facts]
    alike: dict[object, dict[Card, View]] = defaultdict(dict)
    for card, view in facts.items():
        if card.kind.output == "cards":
            alike[card.kind.size, card.kind.back][card] = view
    hand = next((deck.numbers[name] for name in HAND_NUMBERS if deck.numbers.get(name, 0) > 0), None)
    return [
        DealtPile(_name(cards) if len(alike) > 1 else phrase("The deck"), cards, hand)
        for cards in alike.values()
    ]


def _name(cards: Mapping[Card, View]) -> str:
    return capitalized(listing([*dict.fromkeys(key_words(card.kind.name) for card in cards)]))


def opening_hand(pile: DealtPile, hand: int | None, by: Sequence[str], fields: Sequence[str]) -> View:
    """The chances for each value of the fields `by`, else of those `fields` that sort its cards best."""
    size = sum(card.count for card in pile.facts)
    drawn = min(size, hand or pile.hand or USUAL_HAND)

    def chances(wanted: int) -> View:
        at_least = [chance(size, wanted, drawn, number) for number in AT_LEAST]
        return {"copies": wanted, "expected": drawn * wanted / size, "at_least": at_least}

    spreads = [spread(field, pile.facts) for field in by] if by else _sorting(pile, fields)
    counts = Counter(card.count for card in pile.facts)
    return {
        "name": pile.name,
        "copies": size,
        "hand": drawn,
        "hand_is_assumed": not (hand or pile.hand),
        "chances": [
            {"field": each["field"], "label": each["label"], "value": row["value"], **chances(row["copies"])}
            for each in spreads
            for row in each["values"]
        ],
        "one_card": [chances(count) for count in sorted(counts)],
    }


def _sorting(pile: DealtPile, fields: Sequence[str]) -> list[View]:
    named = ("kind", *pile.by)
    spreads = (spread(field, pile.facts) for field in dict.fromkeys((*named, *SORTING_FIELDS, *fields)))
    fit = [each for each in spreads if each["values"][1:] and (each["field"] in named or _sorts_well(each))]
    # Words sort cards better than numbers do.
    fit.sort(key=lambda each: each["mean"] is not None and each["field"] not in named)
    return fit[:USUAL_FIELDS]


def _sorts_well(spread: View) -> bool:
    """Most cards have one of a few short values."""
    values = [str(each["value"]) for each in spread["values"]]
    is_brief = len(values) <= MOST_SORTS and max(map(len, values)) <= LONGEST_SORT
    return (
        is_brief and is_telling(spread) and not spread["is_list"] and 2 * spread["empty"] <= spread["copies"]
    )
