"""How near a piece's text comes to its cut."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pnp.graphics.outlines import Frame, Outline
from pnp.graphics.pages import Piece
from pnp.graphics.shapes import Art, Group, Shape, Text
from pnp.model.deck import Deck, rule_name
from pnp.model.findings import Finding
from pnp.model.sizes import Size
from pnp.model.words import quote
from pnp.rules.layout import safe_zone
from pnp.text.measuring import letters_box

# Text keeps this far inside the trim or, on a small piece, this share of its shorter side.
SAFE, SHARE = 3.0, 1 / 21
# Letters do not quite fill their boxes.
TOLERANCE = 0.15


class Stray(NamedTuple):
    """`depth` is how far inside the trim the text is, and `safe` how far it should be."""

    depth: float
    safe: float
    text: str
    side: str = "front"


class Zone(NamedTuple):
    """A print shop's own safe zone: the `size` that it cuts, and how far inside that it wants text."""

    shop: str
    size: Size
    safe: float


def unsafe_text(deck: Deck, pieces: Mapping[str, Iterable[Piece]], zone: Zone | None = None) -> list[Finding]:
    """One finding for each kind of card. `pieces` are by output."""
    alike: dict[tuple[str, str], list[tuple[Stray, Piece]]] = {}
    passed: defaultdict[tuple[Size, str], set[int]] = defaultdict(set)
    for output, each in pieces.items():
        for piece in each:
            silence = (*deck.silence, *(piece.card["silence"] if piece.card else ()))
            if silence and safe_zone.RULE in map(rule_name, silence):
                continue
            if stray := stray_text(piece, passed[piece.size, piece.outline], zone):
                alike.setdefault((output, piece.card.kind.name if piece.card else ""), []).append(
                    (stray, piece)
                )
    return [
        _finding(deck, output, *min(found, key=lambda each: each[0].depth), len(found) - 1, zone)
        for (output, _), found in alike.items()
    ]


def _finding(deck: Deck, output: str, stray: Stray, piece: Piece, others: int, zone: Zone | None) -> Finding:
    what = f"{quote(stray.text)} on the {stray.side} of {quote(piece.name)}"
    if card := piece.card:
        place, name = card.place(), card.name
        template = card.kind.template if stray.side == "front" else card.kind.back
    else:
        place, name, template = deck.place, None, deck.game.outputs[output]
    shop = zone.shop if zone else None
    return safe_zone.too_near(place, name, what, str(template), stray.depth, stray.safe, others, shop)


def stray_text(piece: Piece, passed: set[int] | None = None, zone: Zone | None = None) -> Stray | None:
    """The text that is nearest to the cut, if it is outside the safe zone.

    Layout gives the very same shape for what recurs, so those whose ids have `passed` are not measured again.
    """
    outline, safe = Outline(piece.outline, piece.size), min(SAFE, SHARE * min(piece.size))
    if zone:
        # A card is centred on the size that the shop cuts, which may be a little more or less than its own.
        cut = zone.size if piece.size.width <= piece.size.height else zone.size.turned()
        outline, safe = Outline(piece.outline, cut), zone.safe
    move = (complex(*outline.size) - complex(*piece.size)) / 2
    passed, strays = set() if passed is None else passed, []
    for side, shapes in (("front", piece.front), ("back", piece.back or ())):
        for shape in shapes:
            if id(shape) not in passed:
                near: list[tuple[float, str]] = []
                _find_nearer(safe - TOLERANCE, outline, (shape,), 1, move, near)
                if near:
                    strays += [Stray(depth, safe, text, side) for depth, text in near]
                else:
                    passed.add(id(shape))
    return min(strays) if strays else None


def _find_nearer(
    least: float,
    outline: Outline,
    shapes: Iterable[Shape],
    turn: complex,
    move: complex,
    found: list[tuple[float, str]],
) -> None:
    """`turn` and `move` are a Frame's. Most groups only move, and are many, so they get none of their own."""
    for shape in shapes:
        if type(shape) is Group:
            inner, x, y, scale, degrees, _, _, _ = shape
            if degrees or scale != 1:
                _find_nearer(least, outline, inner, *Frame(turn, move).within(shape), found)
            elif inner:
                _find_nearer(least, outline, inner, turn, turn * complex(x, y) + move, found)
        elif type(shape) is Text:
            if (depth := outline.box_depth(letters_box(shape), (turn, move))) < least and shape.text.strip():
                found.append((depth, shape.text.strip()))
        elif type(shape) is Art and shape.role == "group":
            _find_nearer(least, outline, shape.make(), turn, move, found)
