"""A Mutant should have no cure that its parent lacks, when both are of one species.

Resistance takes cures away, so such a card would teach that a drug fails on the ordinary strain. A mutation that
changes species is exempt. So is a healer that the parent has in its DUO, as the rulebook's Klebsiella does.

Passes:

    extends: soma
    change:
      Minocycline: {treats: [Staph epidermidis, MRSE]}

Fails:

    extends: soma
    change:
      Minocycline: {treats: [MRSE]}
"""

from collections.abc import Iterator

from pnp.games.medical.subjects import organism_of, why_not
from pnp.games.overlays import newest
from pnp.games.soma.cures import FIGHTING_FIELDS, Roster
from pnp.games.soma.mutations import cycles, mutations
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.model.words import fold, series


def check(deck: Deck) -> Iterator[Finding]:
    roster = deck.analysed(Roster)
    looping = {card for loop in cycles(deck) for card in loop}
    for parent, mutants in deck.analysed(mutations).items():
        for mutant in mutants:
            if parent in looping or not _are_one_species(parent, mutant):
                continue
            if not all(roster.is_clear(card, *FIGHTING_FIELDS) for card in (parent, mutant)):
                continue
            inherited = roster.admitted(parent, *FIGHTING_FIELDS).keys() | _in_first_duo(parent, deck)
            # A cure that cannot work is reported as that.
            gained = {
                healer: banner
                for healer, banner in roster.cured_by(mutant).items()
                if healer not in inherited and healer not in roster.doubtful and not why_not(mutant, healer)
            }
            if gained:
                names = tuple(healer.name for healer in gained)
                causes = [
                    *(banner.written.place for banner in gained.values()),
                    roster.last_edit(parent, "mutates_to", "organism"),
                    mutant.place("organism"),
                    *(healer.place("sigil") for healer in gained),
                ]
                message = f"{mutant.name} is cured by {series(names)}, but its parent {parent.name} is not"
                hint = (
                    f"add {series(names)} to the `cures` of {parent.name}: a resistant strain gains no cure"
                )
                place = newest(deck, *causes)
                yield Finding(place, message, hint, mutant.name, "warning", involves=(parent.name, *names))


def _in_first_duo(parent: Card, deck: Deck) -> set[Card | None]:
    """A DUO goes when an overlay removes one half of it, which says nothing of the other half."""
    former = deck.former(parent)
    healers = deck.base.analysed(Roster).admitted(former, "duo") if deck.base and former else ()
    return {deck.find(healer.name) for healer in healers}


def _are_one_species(parent: Card, mutant: Card) -> bool:
    first, second = organism_of(parent), organism_of(mutant)
    if first and second and " " in first.name + second.name:
        return first.name == second.name
    # Two species that pnp knows only by their genus are told apart by how they are written.
    return bool(parent["organism"]) and fold(parent["organism"]) == fold(mutant["organism"] or "")
