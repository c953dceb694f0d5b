"""The printed words for a skill, a benefit or an enchantment, from its data."""

from collections.abc import Callable, Mapping
from typing import Any

from pnp.model.cards import Card
from pnp.model.deck import View
from pnp.model.language import joined, listing, phrase, reworded, sentence

Effect = Mapping[str, Any]

PRINTED_ON = "the derived rules text of a healer, villager, enchantment or Altruist"

# In the order in which they happen. Each takes the value and the name of its owner's discard pile.
INSTANT: dict[str, Callable[[Any, str], str]] = {
    "reshuffle": lambda _, pile: phrase("you may shuffle {pile} into your deck", pile=pile),
    "draw": lambda count, _: phrase("draw {count} card", "draw {count} cards", count=count),
    "search": lambda count, _: phrase(
        "pick any {count} card from your deck into your hand, and shuffle",
        "pick any {count} cards from your deck into your hand, and shuffle",
        count=count,
    ),
    "recover": lambda count, pile: phrase(
        "take {count} card from {pile} into your hand",
        "take {count} cards from {pile} into your hand",
        count=count,
        pile=pile,
    ),
    "coins": lambda count, _: phrase("gain {count} coin", "gain {count} coins", count=count),
    "teach": lambda count, _: phrase(
        "the next defender you play this turn removes no cube",
        "the next {count} defenders you play this turn remove no cubes",
        count=count,
    ),
    "guard": lambda count, _: phrase(
        "choose {count} wounded villager in any zone, who cannot die this turn",
        "choose {count} wounded villagers in any zone, who cannot die this turn",
        count=count,
    ),
    "heal": lambda count, _: phrase(
        "turn {count} wounded villager to the healthy side",
        "turn {count} wounded villagers to the healthy side",
        count=count,
    ),
    "add_cube": lambda count, _: phrase(
        "add {count} cube to a resistance card that is still locked",
        "add {count} cubes to a resistance card that is still locked",
        count=count,
    ),
    "remove_cube": lambda count, _: phrase(
        "remove {count} cube from resistance cards of your choice",
        "remove {count} cubes from resistance cards of your choice",
        count=count,
    ),
    "discard": lambda count, _: phrase(
        "the Apothecary discards {count} card at random",
        "the Apothecary discards {count} cards at random",
        count=count,
    ),
    "tax": lambda count, _: phrase(
        "the Apothecary loses up to {count} coin", "the Apothecary loses up to {count} coins", count=count
    ),
}
# Each takes the value, and where a local effect holds.
STANDING: dict[str, Callable[[Any, str], str]] = {
    "cheaper": lambda colour, _: phrase("{colour} defenders cost 1 coin less in every zone", colour=colour),
    "spare_cubes": lambda colour, _: phrase("{colour} defenders remove no cubes, in any zone", colour=colour),
    "no_resistance": lambda _, where: phrase(
        "attackers newly played {where} cannot take resistance cards", where=where
    ),
    "no_joining": lambda _, where: phrase("no attacker may join another {where}", where=where),
    "extra_reward": lambda count, where: phrase(
        "each reward earned {where} pays {count} extra coin",
        "each reward earned {where} pays {count} extra coins",
        count=count,
        where=where,
    ),
    "suppress": lambda ability, _: phrase(
        "{ability} has no effect in any zone", ability=reworded(str.upper, ability)
    ),
    "hand_limit": lambda count, _: phrase("the Apothecary’s hand limit at Cleanup is {limit}", limit=count),
}
EVERYWHERE, HERE = phrase("in any zone"), phrase("in this zone")
SETUP = "start_with"


def effects_of(card: Card) -> list[tuple[str, Effect]]:
    """Each effect, with the field that holds it."""
    single = [(field, card[field]) for field in ("skill", "benefit", "effect") if card[field] is not None]
    return single + [("choices", effect) for effect in card["choices"] or ()]


def timings(effect: Effect) -> list[str]:
    groups = {"instant": tuple(INSTANT), "standing": tuple(STANDING), "setup": (SETUP,)}
    return [timing for timing, keys in groups.items() if any(map(effect.get, keys))]


def worded(effect: Effect | None, side: str = "apothecary", where: str = EVERYWHERE) -> View | None:
    if not effect or not timings(effect):
        return None
    pile = phrase("the biohazard") if side == "pestilence" else phrase("the discard")
    clauses = [words(effect[key], pile) for key, words in INSTANT.items() if effect.get(key)]
    clauses += [words(effect[key], where) for key, words in STANDING.items() if effect.get(key)]
    if effect.get(SETUP):
        clauses.append(
            phrase("take {cards} into your hand, then shuffle your deck", cards=listing(effect[SETUP]))
        )
    if effect.get("pay"):
        clauses[0] = phrase(
            "pay {count} coin: {effect}",
            "pay {count} coins: {effect}",
            count=effect["pay"],
            effect=clauses[0],
        )
    text = joined([sentence(clause) for clause in clauses], " ")
    return {"text": text, "timing": timings(effect)[0], "pay": effect.get("pay", 0)}
