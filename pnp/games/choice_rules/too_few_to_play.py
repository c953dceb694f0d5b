"""A deck list or a lesson should have enough cards to play.

Soma's setup takes 3 Provokers, 3 villagers and 8 healers, and its 8 turns can take 27 Provokers and Opportunists and
5 villagers. In Card Battle each side draws a hand of 6. A list of one side's cards is judged for that side alone,
and only a note says what it lacks. So it is with cards that --where picks by name, kind or author.

A shorter game needs fewer attackers: `starting_provokers`, and `pestilence_draw` for each of its `turns`. An overlay
sets these under `numbers`.

This list passes:

    Game: card-battle
    6 Vancomycin
    6 MRSA

This list fails:

    Game: card-battle
    Vancomycin
"""

from collections.abc import Iterator

from pnp.games.card_battle.cures import APOTHECARY, PESTILENCE, proper_side
from pnp.games.soma.rules.too_few_cards import shortages
from pnp.games.soma.terms import PROVOKER
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.model.words import plural, series


def check(deck: Deck) -> Iterator[Finding]:
    choice, is_soma = deck.choice, deck.game.name == "soma"
    if choice is None or choice.listing and not choice.listing.complete:
        return
    what = "list" if choice.listing else "lesson"
    warnings = [*(_in_soma if is_soma else _in_card_battle)(deck, what)] if choice.for_play else []
    for message, hint in warnings:
        yield Finding(choice.place, message, hint, severity="warning")
    lacking = [noun for noun, have in _needed(deck, is_soma).items() if not have]
    # Where both sides are there to play, a warning has counted the villagers.
    if lacking and not (choice.for_play and lacking == ["villagers"]):
        message = f"these cards are no game by themselves: they have no {series(lacking, 'or')}"
        hint = (
            "only the cards that you name are chosen; to pick some bugs and keep the cards that they need, "
            "name the bugs' species, as in --where 'organism=Escherichia coli,Staphylococcus aureus'"
        )
        yield Finding(choice.place, message, hint, severity="note")


def _needed(deck: Deck, is_soma: bool) -> dict[str, bool]:
    """Whether the deck has each sort of card that no game can do without."""
    if is_soma:
        kinds = {"attackers": "pestilence", "healers": "apothecary", "villagers": "villager"}
        return {noun: bool(deck.of_kind(kind)) for noun, kind in kinds.items()}
    sides = set(map(proper_side, deck.cards))
    return {f"cards for {side.capitalize()}": side in sides for side in (PESTILENCE, APOTHECARY)}


def _in_soma(deck: Deck, what: str) -> Iterator[tuple[str, str]]:
    healers, attackers, villagers = map(deck.of_kind, ("apothecary", "pestilence", "villager"))
    judged = {"apothecary": healers, PROVOKER: attackers, "villager": villagers or healers and attackers}
    numbers = deck.numbers
    for each in shortages(deck):
        if not judged[each.groups[0]]:
            continue
        hint = f"add {each.wanted - each.have} more" if what == "list" else "widen --where, or use --list"
        if not each.for_setup and PROVOKER in each.groups:
            turns = (each.have - numbers["starting_provokers"]) // numbers["pestilence_draw"]
            hint += f"; as it is, Pestilence's cards last {plural(turns, 'turn')}" if turns > 0 else ""
            hint += "; or, in an overlay's `numbers`, lower `turns` or `pestilence_draw`"
        yield f"{each.words}, and the {what} has {each.have}", hint


def _in_card_battle(deck: Deck, what: str) -> Iterator[tuple[str, str]]:
    hand = deck.numbers["hand"]
    for side in (PESTILENCE, APOTHECARY):
        have = sum(card.count for card in deck.cards if proper_side(card) == side)
        if 0 < have < hand:
            hint = f"add {hand - have} more" if what == "list" else "widen --where, or use --list"
            yield f"a hand is {plural(hand, 'card')}, and the {what} has {have} for {side.capitalize()}", hint
