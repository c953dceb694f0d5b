"""A DUO is two banners for two healers, and at least one of them must be a cure that can be played alone.

Passes:

    extends: soma
    change:
      Listeria: {duo: [Ampicillin, Gentamicin]}

Fails:

    extends: soma
    change:
      Listeria: {duo: [Vancomycin, Gentamicin]}
"""

from collections.abc import Iterator

from pnp.games.overlays import newest
from pnp.games.soma.cures import Roster
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.model.words import quote


def check(deck: Deck) -> Iterator[Finding]:
    roster = deck.analysed(Roster)
    for attacker in roster.attackers:
        halves, healers = roster.banners(attacker, "duo"), roster.admitted(attacker, "duo")
        if not halves:
            continue
        place, cures = attacker.place("duo"), roster.cured_by(attacker)
        if len(halves) != 2:
            message = f"a DUO is two banners, and this has {len(halves)}"
            yield Finding(place, message, "write it like `duo: [Ampicillin, Gentamicin]`", attacker.name)
        elif not roster.is_clear(attacker, "duo", "cures", "rewards"):
            continue
        elif len(healers) < 2:
            yield Finding(
                place, "both halves of this DUO are the same healer", "name two healers", attacker.name
            )
        elif cures and cures.keys().isdisjoint(healers):
            message = f"neither half of the DUO on {attacker.name} is a cure, so it can never be started"
            hint = f"add {quote(halves[0].written)} to `cures`, or change the `duo`"
            yield Finding(newest(deck, place, roster.last_edit(attacker)), message, hint, attacker.name)
