"""Every attacker must have a healer that can kill it.

Passes:

    extends: soma
    remove: [Cefixime]

Fails:

    extends: soma
    remove: [Cefixime, Ceftriaxone]
"""

from collections.abc import Iterator

from pnp.games.soma.cures import Roster
from pnp.model.deck import Deck
from pnp.model.findings import Finding


def check(deck: Deck) -> Iterator[Finding]:
    roster = deck.analysed(Roster)
    for attacker in roster.attackers:
        if attacker.sound("cures", "rewards") and not roster.banners(attacker, "cures", "rewards"):
            hint = f"list a healer that works on it under `cures`, or remove {attacker.name} too"
            yield Finding(
                roster.last_edit(attacker), f"no healer can kill {attacker.name}", hint, attacker.name
            )
