"""A healer should be able to fight something. The Golden Rule lets no other be played.

Passes:

    extends: soma
    cards:
      - {name: Telavancin, kind: apothecary, sigil: black, treats: [Staph aureus, MRSA]}

Fails:

    extends: soma
    cards:
      - {name: Telavancin, kind: apothecary, sigil: black}
"""

from collections.abc import Iterator

from pnp.games.soma.cures import DROPPED, FIGHTING_FIELDS, Roster
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.model.words import closest


def check(deck: Deck) -> Iterator[Finding]:
    roster = deck.analysed(Roster)
    if not all(attacker.sound(*FIGHTING_FIELDS) for attacker in roster.attackers):
        return
    banners = [
        banner for attacker in roster.attackers for banner in roster.banners(attacker, *FIGHTING_FIELDS)
    ]
    busy = {healer for banner in banners for healer in banner.healers} | roster.doubtful
    misspelt = [banner for banner in banners if not banner.healers]
    # A banner that admits no one may be meant for the idle healer, by name or by colour.
    names = {banner.written for banner in misspelt}
    meant = (banner.sigil.corrected() for banner in misspelt if banner.sigil)
    colours = {sigil.colour for sigil in meant if sigil}
    for healer in roster.healers:
        is_busy = healer in busy or healer["treats"] or not healer.sound("treats")
        if is_busy or roster.healer(healer.name) is not healer:
            continue
        if roster.sigils[healer].colour not in colours and not closest(healer.name, names):
            hint = "list the attackers that it cures under `treats`, or remove it"
            message = f"{healer.name} can fight no attacker"
            yield Finding(healer.place(DROPPED), message, hint, healer.name, "warning")
