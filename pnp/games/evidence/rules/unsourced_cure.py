"""A cure that you add gets a note if pnp knows no source for it, and a question mark on the chart.

A cure has one of three verdicts. It cannot work, which `ineffective-drug` reports. It has a source, which
`pnp explain` shows. Or no source is known, which does not make it wrong. A card's own `source` is shown as its
author's, and changes no verdict.

Passes:

    extends: soma
    change:
      Pertussis: {cures: [Erythromycin, TMP-SMX]}

Fails:

    extends: soma
    change:
      Pertussis: {cures: [Erythromycin, TMP-SMX, Levofloxacin]}
"""

from collections.abc import Iterator
from pathlib import Path

from pnp.games.evidence.verdicts import judged
from pnp.games.library import LIBRARY
from pnp.games.medical.claims import claims_of
from pnp.games.medical.subjects import Claim, drug_of, organism_of, strains_of
from pnp.games.overlays import newest
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.findings import Finding
from pnp.model.words import series
from pnp.pipeline.loading import load
from pnp.resources import DATABASE


def check(deck: Deck) -> Iterator[Finding]:
    if _is_built_in(deck):
        return
    built_in = _built_in(deck)
    inherited = {*map(_subjects, built_in.analysed(claims_of))}
    drugs = {drug_of(claim.drug) for claim in built_in.analysed(claims_of)}
    unsourced: dict[Card, list[Claim]] = {}
    for claim in deck.analysed(claims_of):
        # An organism or drug that pnp does not know has a note of its own.
        if _subjects(claim) not in inherited and organism_of(claim.bug) and (drug := drug_of(claim.drug)):
            verdict = judged(claim)
            if not verdict.objection and not verdict.citations:
                unsourced.setdefault(claim.bug if drug in drugs else claim.drug, []).append(claim)
    for card, claims in unsourced.items():
        yield _note(deck, card, claims)


def _is_built_in(deck: Deck) -> bool:
    return Path(deck.place.source.name) == DATABASE


def _built_in(deck: Deck) -> Deck:
    if deck.base and _is_built_in(deck.base):
        return deck.base
    return load(LIBRARY, DATABASE, deck.game.name).decks[0]


def _subjects(claim: Claim) -> tuple[object, ...]:
    return organism_of(claim.bug), strains_of(claim.bug), drug_of(claim.drug)


def _note(deck: Deck, card: Card, claims: list[Claim]) -> Finding:
    bugs = tuple(dict.fromkeys(claim.bug.name for claim in claims))
    drugs = tuple(dict.fromkeys(claim.drug.name for claim in claims))
    first = claims[0]
    causes = first.bug.place("organism"), first.bug.place("strain", "organism"), first.drug.place("drug")
    silence = "`silence: [unsourced-cure]`"
    if card["source"]:
        hint = f"its `source` is shown as its author's; if that bears this out, add {silence} to {card.name}"
    else:
        hint = f"look it up, then give {card.name} a `source` and {silence}"
    message = f"no source is known for {series(drugs)} against {series(bugs)}"
    return Finding(
        newest(deck, first.place, *causes), message, hint, card.name, "note", involves=(*drugs, *bugs)
    )
