"""Some Provoker or Opportunist must lead to every Mutant, since Mutants cannot be drawn.

The exception is one that has `last_turn: true`, as C. diff does.

Passes:

    extends: soma
    remove: [Typhoid, XDR Typhoid]

Fails:

    extends: soma
    remove: [Typhoid]
"""

from collections.abc import Iterator

from pnp.games.overlays import newest
from pnp.games.soma.cures import DROPPED
from pnp.games.soma.mutations import mutations, reached
from pnp.games.soma.terms import MUTANT
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.model.words import closest, plural


def check(deck: Deck) -> Iterator[Finding]:
    attackers = deck.of_kind("pestilence")
    if not all(attacker.sound("mutates_to", "last_turn") for attacker in attackers):
        return
    found = reached(deck, [card for card in attackers if card["class"] != MUTANT or card["last_turn"]])
    graph = deck.analysed(mutations)
    misnamed = {
        name for card in attackers for name in card["mutates_to"] if deck.find(name) not in graph[card]
    }
    lost = [card for card in attackers if card not in found and deck.find(card.name) is card]
    # What only a lost Mutant leads to is found again with it.
    led_to = {target for card in lost for target in graph[card]}
    for mutant in lost:
        if mutant in led_to or closest(mutant.name, misnamed):
            continue
        line = reached(deck, [mutant], beyond=found)
        found |= line
        later = f" and the {plural(len(line) - 1, 'Mutant')} after it" if len(line) > 1 else ""
        message = f"nothing mutates into {mutant.name}, so it{later} can never be played"
        hint = f"give an attacker `mutates_to: {mutant.name}`, or remove it too"
        place = newest(deck, mutant.place(DROPPED), mutant.place("class"), mutant.place("last_turn"))
        yield Finding(place, message, hint, mutant.name)
