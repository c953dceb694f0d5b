"""Checking a deck: its rules, and everything laid out."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from pnp.loading import File, load
from pnp.model.deck import Deck, Project
from pnp.model.findings import Finding, has_errors
from pnp.model.pages import Piece
from pnp.stages.derive.changes import changes
from pnp.stages.rules.runner import run_rules

if TYPE_CHECKING:
    from pnp.model.cards import Card
    from pnp.stages.layout.deck_layout import DeckLayout


class Proof(NamedTuple):
    layout: DeckLayout
    cards: list[Card]
    pieces: dict[str, list[Piece]]
    findings: list[Finding]


def check(file: File | Project = None, game: str | None = None) -> list[Finding]:
    """Every finding, in the order of the files."""
    project = file if isinstance(file, Project) else load(file, game)
    proofs = [proof_of(deck, project, whole_box=_may_break_the_box(deck)) for deck in project.decks]
    return all_findings(project, proofs)


def _may_break_the_box(deck: Deck) -> bool:
    """The built-in reminders, pieces and boards hold whatever the rules let an overlay do."""
    return deck.base is None or (deck.place.source.folder / "templates").is_dir()


def proof_of(deck: Deck, project: Project, whole_box: bool, all_cards: bool = False) -> Proof:
    from pnp.stages.layout.deck_layout import DeckLayout

    findings = run_rules(deck)
    layout = DeckLayout(deck)
    cards = list(deck.cards if all_cards else deck.analysed(changes).reasons)
    whole = [
        card
        for card in cards
        if all(card.sound(name) for name, field in card.kind.fields.items() if field.required)
    ]
    pieces = {"cards": layout.cards(whole)}
    # These show the whole deck, so any mistake in it would be reported again through them.
    if whole_box and not has_errors([*project.findings, *findings, *layout.findings]):
        pieces |= {
            name: layout.pieces(deck.game.outputs[name])
            for name in ("reminders", "pieces", "board")
            if name in deck.game.outputs
        }
    return Proof(layout, cards, pieces, findings + layout.findings)


def all_findings(project: Project, proofs: list[Proof]) -> list[Finding]:
    findings = [*project.findings, *(finding for proof in proofs for finding in proof.findings)]
    distinct = {
        (finding.file, finding.line, finding.column, finding.message): finding for finding in findings
    }
    return sorted(distinct.values(), key=lambda finding: (finding.file, finding.line, finding.column))
