"""What a print guide can say of the very build that it is part of."""

from collections import Counter
from collections.abc import Collection, Mapping

from pnp.graphics.pages import Face, Page, Piece
from pnp.impose.options import PrintOptions
from pnp.model.deck import Deck, View
from pnp.model.language import phrase, verbatim
from pnp.model.papers import document_paper, paper_title

PRINTED_ON = "the print guide, of its paper and the edge on which that is turned"
EDGES = {"long": phrase("long"), "short": phrase("short")}


def printing(deck: Deck, pages: Mapping[str, list[Page]], press: PrintOptions, partial: bool) -> View:
    spans: dict[str, set[int]] = {}
    copies: Counter[str] = Counter()
    for number, page in enumerate(pages.get("cards", ()), 1):
        for face in page.faces:
            if card := face.piece.card:
                spans.setdefault(card.kind.name, set()).add(number)
                copies[card.kind.name] += face.side == "front"
    printed = {face.piece.card for each in pages.values() for page in each for face in page.faces}
    cards = {card for card in deck.cards if card.kind.output == "cards" and card.count}
    return {
        "paper": _paper(press.paper),
        "layout": press.layout,
        "duplex": press.layout == "duplex",
        "flip": EDGES[press.flip],
        "bleed": press.bleed,
        "ink": press.ink,
        "partial": partial,
        "whole": not partial and (not deck.base or printed >= cards),
        "lacks_cards": not deck.published.by_id.keys() <= deck.by_id.keys(),
        "pages": {name: len(each) for name, each in pages.items()},
        "files": tuple(name for name, each in pages.items() if each),
        "kinds": tuple(
            {"kind": kind, "cards": copies[kind], "pages": _ranges(numbers)}
            for kind, numbers in spans.items()
        ),
    }


def sample_pages(pieces: Mapping[str, list[Piece]]) -> dict[str, list[Page]]:
    """Each file as one page, which is enough for a document to tell of it, and much quicker than imposing."""
    return {
        output: [Page(0, 0, (), faces=tuple(Face(piece, 1, "front", 0, 0) for piece in each))] if each else []
        for output, each in pieces.items()
    }


def _paper(paper: str) -> str:
    title = verbatim(paper_title(paper))
    return (
        title if document_paper(paper) == paper else phrase("{paper} (chart and reference: A4)", paper=title)
    )


def _ranges(numbers: Collection[int]) -> str:
    firsts = sorted(number for number in numbers if number - 1 not in numbers)
    lasts = sorted(number for number in numbers if number + 1 not in numbers)
    return ", ".join(
        str(first) if first == last else f"{first}–{last}" for first, last in zip(firsts, lasts, strict=True)
    )
