"""An ESCAPE ARTIST needs a reward, or cures of two colours. Nothing else can kill it.

Passes:

    extends: soma
    change:
      Brucella: {cures: [Doxycycline, Rifampin]}

Fails:

    extends: soma
    change:
      Brucella: {cures: [Doxycycline, Tetracycline]}
"""

from collections.abc import Iterator

from pnp.games.soma.cures import Roster
from pnp.model.deck import Deck
from pnp.model.findings import Finding


def check(deck: Deck) -> Iterator[Finding]:
    roster = deck.analysed(Roster)
    for attacker in roster.attackers:
        cures = roster.cured_by(attacker)
        if cures and roster.is_clear(attacker, "cures", "rewards") and not roster.kills(attacker, cures):
            colour = roster.sigils[next(iter(cures))].colour
            message = f"{attacker.name} is an ESCAPE ARTIST with no reward and only {colour} cures"
            hint = "add a cure of another colour, or move one to `rewards`"
            yield Finding(roster.last_edit(attacker, "abilities"), message, hint, attacker.name)
