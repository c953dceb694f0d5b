"""Every pest must have an antibiotic that destroys it.

Passes:

    extends: card-battle
    remove: [Metronidazole]

Fails:

    extends: card-battle
    remove: [Metronidazole, Clindamycin]
"""

from collections.abc import Iterator

from pnp.games.card_battle.cures import Pairings
from pnp.model.deck import Deck
from pnp.model.findings import Finding


def check(deck: Deck) -> Iterator[Finding]:
    pairings = deck.analysed(Pairings)
    for pest in pairings.unpaired(pairings.pests):
        hint = f"list what destroys it under `first_line` or `second_line`, or remove {pest.name} too"
        yield Finding(pairings.last_edit(pest), f"no antibiotic destroys {pest.name}", hint, pest.name)
