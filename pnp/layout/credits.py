"""Whether the cards that have an author show it."""

from collections.abc import Iterable, Iterator

from pnp.graphics.pages import Piece
from pnp.graphics.shapes import Art, Group, Shape, Text
from pnp.model.cards import Card
from pnp.model.findings import Finding
from pnp.model.language import Language
from pnp.rules.layout import author_not_shown


def missing_credits(pieces: Iterable[Piece], language: Language) -> list[Finding]:
    """One finding for each kind of card. A face that could not be laid out has its own."""
    kinds: dict[str, list[Card]] = {}
    for piece in pieces:
        if piece.card and piece.front and (author := piece.card.author):
            shown = _letters("".join(_texts((*piece.front, *(piece.back or ())))))
            if not all(_letters(word) in shown for word in language.unnoted(author).split()):
                kinds.setdefault(piece.card.kind.name, []).append(piece.card)
    return [author_not_shown.uncredited(cards) for cards in kinds.values()]


def _letters(text: str) -> str:
    """A name may be broken over lines, or set in capitals."""
    return "".join(filter(str.isalnum, text.upper().casefold()))


def _texts(shapes: Iterable[Shape]) -> Iterator[str]:
    for shape in shapes:
        if type(shape) is Group:
            yield from _texts(shape.shapes)
        elif type(shape) is Art and shape.role == "group":
            yield from _texts(shape.make())
        elif type(shape) is Text:
            yield shape.text
