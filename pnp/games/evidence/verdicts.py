"""Each of a deck's cures with its verdict: it cannot work, it has a source, or no source is known."""

from collections import defaultdict
from typing import NamedTuple

from pnp.games.evidence.citations import Citation, citations
from pnp.games.medical.claims import claims_of
from pnp.games.medical.subjects import Claim, drug_of, organism_of, strains_of, why_not
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.language import phrase

PRINTED_ON = "the sources of the cures"
NO_SOURCE, CANNOT_WORK = phrase("no source known"), phrase("cannot work")


class Verdict(NamedTuple):
    """A cure with an `objection` has no citations, though a table may hold a breakpoint for it."""

    claim: Claim
    objection: str | None
    citations: list[Citation]


class Verdicts:
    def __init__(self, deck: Deck) -> None:
        ordered = sorted(
            deck.analysed(claims_of),
            key=lambda claim: (deck.alphabetical(claim.bug), deck.alphabetical(claim.drug)),
        )
        self.every = [*map(judged, ordered)]
        self._of: dict[Card, list[Verdict]] = defaultdict(list)
        for verdict in self.every:
            self._of[verdict.claim.bug].append(verdict)
            self._of[verdict.claim.drug].append(verdict)

    def of(self, card: Card) -> list[Verdict]:
        """A bug's cures, or those that a drug is."""
        return self._of.get(card, [])


def partner(card: Card, verdict: Verdict) -> Card:
    return verdict.claim.drug if card is verdict.claim.bug else verdict.claim.bug


def own_source(card: Card) -> str | None:
    """What the card gives as its `source`, in words that leave it its author's."""
    author, source = card["author"], card["source"]
    if source and author:
        return phrase(
            "{author}, the card's author, gives this source, which pnp has not checked: {source}",
            author=author,
            source=source,
        )
    return source and phrase(
        "The card's author gives this source, which pnp has not checked: {source}", source=source
    )


def judged(claim: Claim) -> Verdict:
    organism, drug = organism_of(claim.bug), drug_of(claim.drug)
    objection = why_not(claim.bug, claim.drug, claim.combined)
    if objection or not (organism and drug):
        return Verdict(claim, objection, [])
    return Verdict(claim, None, citations(organism, strains_of(claim.bug), drug))
