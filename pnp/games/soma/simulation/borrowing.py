"""Making a whole game of a deck list that is only one side's cards, or has no villagers."""

from dataclasses import replace

from pnp.decks.choosing.narrowing import narrowed, picked
from pnp.games.soma.rules.too_few_cards import shortages
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding
from pnp.model.language import phrase

PRINTED_ON = "simulation.pdf, in the list of what a deck list takes from the game"
# Where a deck has none of a part's first kind, the game lends it each of the part's kinds that it lacks.
PARTS = (
    {"apothecary": phrase("healers"), "altruist": phrase("the Altruist")},
    {"pestilence": phrase("attackers"), "allergic-villager": phrase("the Allergic Villager")},
    {
        "villager": phrase("villagers"),
        "pregnant-villager": phrase("the Pregnant Villager"),
        "resistance": phrase("resistance cards"),
        "enchantment": phrase("enchantments"),
    },
)


def completed(deck: Deck) -> tuple[Deck, list[str]]:
    """The deck to play, and what it borrows. One that cannot be set up even so raises DeckError."""
    if not deck.choice:
        return deck, []
    lacking = (part for part in PARTS if not deck.of_kind(next(iter(part))))
    kinds = {kind: words for part in lacking for kind, words in part.items() if not deck.of_kind(kind)}
    choice, lender = deck.choice, deck.choice.faces or deck.whole
    if kinds:
        own = {card.id: card.count for card in deck.cards}
        lent = {card.id: card.count for card in lender.of_kind(*kinds)}
        useful = narrowed(lender, own | lent, choice).by_id
        counts = own | {key: count for key, count in lent.items() if key in useful}
        deck = replace(picked(lender, counts, choice), name=deck.name)
    if short := [each for each in shortages(deck) if each.for_setup]:
        raise DeckError(
            *(
                Finding(
                    choice.place,
                    f"{each.words}, and these cards have {each.have}",
                    f"add {each.wanted - each.have} more",
                    rule="too-few-to-play",
                )
                for each in short
            )
        )
    return deck, [words for kind, words in kinds.items() if deck.of_kind(kind)]
