"""Which files a deck has. One that is chosen from a game may have fewer than the game."""

from dataclasses import replace

from pnp.decks.choosing.rules import left_out
from pnp.decks.views import Views
from pnp.impose.options import PrintOptions
from pnp.layout.deck_layout import DeckLayout
from pnp.layout.faces import DrawnEntries
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding
from pnp.model.sizes import PAPERS
from pnp.pipeline.guide import printing

CARD_OUTPUTS = ("cards", "reminders")
PIECES = (*CARD_OUTPUTS, "pieces", "board")
DOCUMENTS = ("chart", "reference")


def files_of_pieces(deck: Deck) -> list[str]:
    """Those that a document may tell of, though they be empty."""
    unchosen = {card.kind.output for card in deck.whole.cards} if deck.choice else ()
    return [name for name in PIECES if name in ("cards", *deck.whole.game.outputs, *unchosen)]


def without_unsuited_outputs(deck: Deck, drawn: DrawnEntries, findings: list[Finding]) -> Deck:
    """A game's own template may count on cards that are not chosen. That is no reason to print none of them."""
    assert deck.choice
    outputs = dict(deck.game.outputs)
    if deck.game.folder and _has_chart(deck.whole) and not _has_chart(deck):
        outputs.pop("chart", None)
    for output in [*outputs] if deck.game.folder or DeckLayout(deck).templates.has_own else ():
        if (found := _mistakes(deck, output, drawn)) and not _mistakes(deck.whole, output, drawn):
            findings.append(left_out.needs_others(deck.choice.place, output, found[0]))
            del outputs[output]
    return deck if outputs == deck.game.outputs else replace(deck, game=replace(deck.game, outputs=outputs))


def _has_chart(deck: Deck) -> bool:
    """Of a game that is data alone. A mistake in a chart is reported when it is laid out."""
    try:
        return bool(deck.analysed(Views).deck["charts"])
    except DeckError:
        return True


def _mistakes(deck: Deck, output: str, drawn: DrawnEntries) -> list[Finding]:
    layout, template = DeckLayout(deck, drawn), deck.game.outputs[output]
    if output in DOCUMENTS:
        guide = printing(deck, {name: [] for name in PIECES}, PrintOptions(), partial=False)
        layout.document(template, PAPERS["a4"], printing=guide)
    else:
        layout.pieces(template)
    return [each for each in layout.findings if each.rule == "template"]
