"""Checking a deck: its rules, and what it prints, laid out. Every command starts from this."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pnp.decks.views import Views
from pnp.expressions.rules.template import identity
from pnp.graphics.pages import Page, Piece
from pnp.impose.options import PrintOptions
from pnp.layout.credits import missing_credits
from pnp.layout.deck_layout import DeckLayout
from pnp.layout.faces import DrawnEntries
from pnp.layout.safe_zone import unsafe_text
from pnp.layout.shown import Repaint
from pnp.model import limits
from pnp.model.cards import Card
from pnp.model.deck import Deck, Project
from pnp.model.findings import DeckError, Finding, has_errors
from pnp.model.papers import document_paper, paper_size
from pnp.pipeline.changes import Changes, changes
from pnp.pipeline.guide import printing, sample_pages
from pnp.pipeline.outputs import DOCUMENTS, PIECES, files_of_pieces, without_unsuited_outputs
from pnp.resources import DATABASE
from pnp.rules.runner import is_silenced, relocated, run_rules
from pnp.rules.sheet_hints import for_a_bare_sheet

FOLLOWING_RULES = ("template", "text-field")
# A check names every text that is not translated, and any other command so many.
FEW = 5


class CheckedDeck(NamedTuple):
    """`pieces` are by output."""

    deck: Deck
    layout: DeckLayout
    pieces: dict[str, list[Piece]]
    findings: list[Finding]
    changes: Changes

    @property
    def all_pieces(self) -> list[Piece]:
        return [piece for each in self.pieces.values() for piece in each]


def check(project: Project) -> list[Finding]:
    return all_findings(
        project, [check_deck(deck, project, printing_it=False) for deck in project.decks], limits.MISTAKES
    )


def printable(project: Project, decks: Sequence[Deck], all_cards: bool) -> list[CheckedDeck]:
    """Raises DeckError on any error."""
    checked = [check_deck(deck, project, all_cards) for deck in decks]
    if has_errors(findings := all_findings(project, checked)):
        raise DeckError(*findings)
    return checked


def check_deck(
    deck: Deck,
    project: Project,
    all_cards: bool = False,
    printing_it: bool = True,
    drawn: DrawnEntries | None = None,
) -> CheckedDeck:
    """Of an overlay's cards it lays out the changed ones, or `all_cards`.

    Unless it is `printing_it`, it skips what is proven to fit, and tries the documents on the default paper.
    """
    drawn = DrawnEntries() if drawn is None else drawn
    findings = run_rules(deck)
    if deck.choice and not has_errors([*project.findings, *findings]):
        deck = without_unsuited_outputs(deck, drawn, findings)
    layout, changed = DeckLayout(deck, drawn), changes(deck, drawn)
    pieces: dict[str, list[Piece]] = {}
    for output in PIECES:
        cards = deck.cards if all_cards or output != "cards" else changed.reasons
        pieces[output] = layout.cards(
            card for card in cards if card.kind.output == output and _is_whole(card)
        )

    # The other outputs show the whole deck, so any mistake in its cards would be reported again through them.
    has_sound_cards = not has_errors([*project.findings, *findings])

    def is_due(output: str, proven: bool) -> bool:
        if output not in deck.game.outputs or not has_sound_cards:
            return False
        if has_errors(each for each in layout.findings if not layout.templates.is_in_template(each)):
            return False
        return not (
            proven
            and not deck.language.code
            and not deck.choice
            and _is_proven(deck, changed)
            and layout.templates.is_built_in(deck.game.outputs[output])
        )

    for output in [output for output in PIECES if is_due(output, bool(deck.base) and not printing_it)]:
        pieces[output] += layout.pieces(deck.game.outputs[output])
    pieces = {name: each for name, each in pieces.items() if each or name in files_of_pieces(deck)}
    if not printing_it:
        tried = [output for output in DOCUMENTS if is_due(output, True)]
        documents(layout, tried, sample_pages(pieces), PrintOptions(), partial=False)
        findings += _chart_mistakes(deck) if "chart" in tried else []
    if deck.language.code:
        from pnp.pipeline.texts import ask_for_margins, ask_for_the_rest

        findings += ask_for_margins(layout)
        if not printing_it:
            ask_for_the_rest(layout)
    # A template may well fail on a value that could not be read, and that is reported already.
    faulty = not has_sound_cards and any(card.faulty for card in deck.cards)
    findings += [each for each in layout.findings if not (faulty and each.rule in FOLLOWING_RULES)]
    if not printing_it or has_errors(layout.findings):
        further = [] if printing_it or has_errors(findings) else _in_unchanged_cards(deck, changed, drawn)
        findings += _not_among(findings, [*layout.review(), *further], deck)
    unshown = missing_credits((piece for each in pieces.values() for piece in each), deck.language)
    warnings = [each for each in (*layout.warnings, *unshown) if not is_silenced(each.rule, each, deck)]
    findings += [relocated(each, deck) for each in (*warnings, *unsafe_text(deck, pieces))]
    return CheckedDeck(deck, layout, pieces, [for_a_bare_sheet(each, deck) for each in findings], changed)


def documents(
    layout: DeckLayout,
    outputs: Sequence[str],
    pages: Mapping[str, list[Page]],
    press: PrintOptions,
    partial: bool,
) -> dict[str, list[Page]]:
    """A document may tell of the `pages` of the other files."""
    guide = printing(layout.deck, pages, press, partial) if outputs else {}
    templates, paper = layout.deck.game.outputs, paper_size(document_paper(press.paper))
    repaint: Repaint | None = None
    if press.ink == "low":
        from pnp.pipeline.low_ink import as_shown

        repaint = as_shown
    return {output: layout.document(templates[output], paper, repaint, printing=guide) for output in outputs}


def _is_proven(deck: Deck, changed: Changes) -> bool:
    """The built-in documents hold the built-in cards and what an overlay adds, but not just any deck."""
    whole = deck.base or deck
    is_built_in = (
        whole.place.source.folder.resolve() / Path(whole.place.source.name).name == DATABASE.resolve()
    )
    # A card's `source` is on no face, so only a document can show that it does not print.
    if deck.base and any(card["source"] for card in deck.cards):
        return False
    return deck.game.has_proven_templates and is_built_in and len(changed.removed) <= len(whole.cards) / 10


def _chart_mistakes(deck: Deck) -> list[Finding]:
    """chart.csv is written whether or not the chart's template shows the same cells."""
    try:
        deck.analysed(Views).chart()
    except DeckError as error:
        return error.findings
    return []


def _in_unchanged_cards(deck: Deck, changed: Changes, drawn: DrawnEntries) -> list[Finding]:
    """What only a build of all of an overlay's cards would meet, as warnings."""
    layout = DeckLayout(deck, drawn)
    if deck.base and layout.templates.has_own:
        layout.cards(
            card for card in deck.cards if card.kind.output == "cards" and card not in changed.reasons
        )
    return [
        replace(each, severity="warning", hint=f"{each.hint} (it stops a build with --all)")
        for each in layout.findings
    ]


def _not_among(reported: list[Finding], others: list[Finding], deck: Deck) -> list[Finding]:
    """Each once, and as an error if it is one anywhere."""
    known, new = set(map(identity, reported)), {}
    for each in sorted(others, key=lambda finding: finding.severity == "error"):
        is_heard = each.severity == "error" or not is_silenced(each.rule, each, deck)
        if is_heard and identity(each) not in known:
            new[identity(each)] = each
    return list(new.values())


def _is_whole(card: Card) -> bool:
    return not any(card.kind.fields[name].required for name in card.faulty)


def all_findings(
    project: Project, checked: Sequence[CheckedDeck], most_untranslated: int = FEW
) -> list[Finding]:
    """In the order of the files."""
    findings = [*project.findings, *(finding for each in checked for finding in each.findings)]
    findings += [found for each in checked for found in translation_gaps(each.deck, most_untranslated)]
    distinct = {(*_position(finding), finding.message): finding for finding in findings}
    return sorted(distinct.values(), key=_position)


def translation_gaps(deck: Deck, most: int = FEW) -> list[Finding]:
    """Of what has been laid out so far."""
    if not deck.language.code:
        return []
    from pnp.decks.translations.gaps import gaps

    return gaps(deck, most)


def _position(finding: Finding) -> tuple[str, str, int, int]:
    return finding.file, finding.place.source.tab, finding.line, finding.column
