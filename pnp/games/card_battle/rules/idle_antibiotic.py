"""An antibiotic should destroy some pest.

Passes:

    extends: card-battle
    cards:
      - {name: Linezolid, kind: combatant, side: apothecary, cost: 4, first_line: [VRE]}

Fails:

    extends: card-battle
    cards:
      - {name: Linezolid, kind: combatant, side: apothecary, cost: 4}
"""

from collections.abc import Iterator

from pnp.games.card_battle.cures import Pairings
from pnp.model.deck import Deck
from pnp.model.findings import Finding


def check(deck: Deck) -> Iterator[Finding]:
    pairings = deck.analysed(Pairings)
    for antibiotic in pairings.unpaired(pairings.antibiotics):
        hint = f"list its pests under `first_line` or `second_line`, or remove {antibiotic.name} too"
        message = f"{antibiotic.name} destroys no pest"
        yield Finding(pairings.last_edit(antibiotic), message, hint, antibiotic.name, "warning")
