"""The outside of a box. Its colours, its lettering and its pictures come from the cards, so it suits any game."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from textwrap import shorten
from typing import NamedTuple

from PIL import Image

from pnp.export.box.measures import Measures
from pnp.graphics.colours import contrast, readable
from pnp.graphics.outlines import Outline
from pnp.graphics.pages import Page, Piece
from pnp.graphics.shapes import Art, Group, Path, Shape, Text, mix, rectangle
from pnp.impose.ink import in_low_ink
from pnp.impose.ink.colours import WHITE, chroma
from pnp.impose.packing import Box
from pnp.layout.deck_layout import DeckLayout
from pnp.layout.deck_templates import DeckTemplates
from pnp.model.deck import Deck
from pnp.model.language import verbatim
from pnp.render.raster import render_images
from pnp.text import fonts

TEMPLATE = "plain/box"
SLATE = "#2b3440"
# Where cards are fanned out: left, top, width and height, as shares of the panel.
WINDOWS = {"front": Box(0.06, 0.37, 0.88, 0.52), "back": Box(0.06, 0.15, 0.88, 0.52)}
# For one, two and three cards: each one's turn in degrees, from the undermost.
FANS = {1: (0,), 2: (-8, 8), 3: (-14, 14, 0)}
LONGEST_TITLE, LONGEST_NOTICE = 90, 200
LOW_INK_WEIGHT = 0.6
# The side of a card's thumbnail in millimetres, and how many colours the thumbnails are reduced to.
SAMPLE, COLOURS = 64, 24


class Artwork(NamedTuple):
    """`panels` are by name. `ground` is the colour that runs on over the flaps and past the cut."""

    panels: dict[str, tuple[Shape, ...]]
    ground: str


def artwork(deck: Deck, cards: Sequence[Piece], size: Measures, ink: str) -> Artwork:
    fronts, backs = _fronts(cards), _backs(cards)
    ground, accent = _colours(backs or fronts)
    title, _, subtitle = _cut(deck.title, LONGEST_TITLE).partition(": ")
    box = size._asdict() | {
        "title": verbatim(title),
        "subtitle": verbatim(subtitle),
        "edition": verbatim(_cut(deck.name.replace("-", " "), LONGEST_TITLE // 2))
        if deck.base or deck.choice
        else "",
        "notice": verbatim(_cut(deck.language.printed(deck.game.notice), LONGEST_NOTICE)),
        "cards": sum(card.copies for card in cards),
        "ink": ink,
        "ground": ground,
        "accent": accent,
    }
    layout = DeckLayout(deck, templates=DeckTemplates(deck, fonts=_fonts(fronts + backs)))
    pieces = layout.pieces(TEMPLATE, box=box)
    layout.require_sound()
    panels = {}
    for piece in pieces:
        shapes = _inked(piece, ink)
        if window := WINDOWS.get(piece.name):
            shapes += _fan(fronts if piece.name == "front" else backs or fronts[::-1], window, piece, ink)
        panels[str(piece.name)] = shapes
    painted = next((piece.front[0] for piece in pieces if piece.front), None)
    own = painted.fill if isinstance(painted, Path) and isinstance(painted.fill, str) else ground
    return Artwork(panels, WHITE if ink == "low" else own)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else shorten(text, most, placeholder="…").lstrip("…") or text[:most]


def _inked(piece: Piece, ink: str) -> tuple[Shape, ...]:
    return in_low_ink(piece.front, piece.size, piece.outline, LOW_INK_WEIGHT) if ink == "low" else piece.front


def _fronts(cards: Sequence[Piece]) -> list[Piece]:
    """One of each of the most numerous kinds. With fewer than three kinds, more cards from along the deck."""
    kinds: dict[str, list[Piece]] = {}
    for card in [each for each in cards if each.card and each.card.kind.output == "cards"] or cards:
        kinds.setdefault(card.card.kind.name if card.card else "", []).append(card)
    most = sorted(kinds.values(), key=lambda alike: -sum(card.copies for card in alike))
    along = (alike[len(alike) * third // 3] for third in range(3) for alike in most)
    return list({id(card): card for card in along}.values())[: len(FANS)]


def _backs(cards: Sequence[Piece]) -> list[Piece]:
    """The most common backs that hide their cards, each as a piece's front."""
    hiding = [card for card in cards if card.back and not card.two_sided]
    counts: Counter[str] = Counter()
    for card in hiding:
        counts[card.back_hash] += card.copies
    by_hash = {card.back_hash: card._replace(front=card.back or ()) for card in hiding}
    return [by_hash[back] for back, _ in counts.most_common(len(FANS))]


def _colours(faces: Sequence[Piece]) -> tuple[str, str]:
    """The first face's most common colour that carries white letters, and its most common strong colour on that."""
    face = faces[0]
    scale = SAMPLE / max(face.size)
    page = Page(face.size.width * scale, face.size.height * scale, (Group(face.front, scale=scale),))
    (image,) = render_images([page], 150)
    reduced = image.quantize(COLOURS, Image.Quantize.FASTOCTREE).convert("RGB")
    pixels = reduced.tobytes()
    counts = Counter(pixels[at : at + 3] for at in range(0, len(pixels), 3))
    colours = [f"#{colour.hex()}" for colour, _ in counts.most_common()]
    strong = [colour for colour in colours if chroma(colour) > 0.3]
    dark = (colour for colour in colours if contrast(colour, WHITE) >= 4.5)
    ground = readable(next(dark, strong[0] if strong else SLATE), WHITE, 7)
    bright = (colour for colour in (*strong, *colours) if contrast(colour, ground) >= 3.5)
    return ground, readable(next(bright, mix(ground, WHITE, 0.8)), ground, 6.5)


def _texts(shapes: Iterable[Shape]) -> Iterator[Text]:
    for shape in shapes:
        if isinstance(shape, Text):
            yield shape
        elif isinstance(shape, Group):
            yield from _texts(shape.shapes)
        elif isinstance(shape, Art) and shape.role == "group":
            yield from _texts(shape.make())


def _fonts(faces: Sequence[Piece]) -> dict[str, fonts.Family]:
    """The title is in the deck's own font, if its largest words are. Its other fonts fill in for missing letters."""
    words = [text for face in faces for text in _texts(face.front) if any(map(str.isalpha, text.text))]
    used = list(dict.fromkeys(text.font for text in sorted(words, key=lambda text: -text.size)))
    own = tuple((font,) * 4 for font in used if fonts.is_added(font))
    families = {name: family._replace(fallbacks=own) for name, family in fonts.FAMILIES.items()}
    if used and fonts.is_added(used[0]):
        families["title"] = fonts.Family(own[0], own[1:])
    return families


def _fan(faces: Sequence[Piece], window: Box, panel: Piece, ink: str) -> tuple[Shape, ...]:
    """The first face lies on top."""
    width, height = window.width * panel.size.width, window.height * panel.size.height
    middle = (
        (window.x + window.width / 2) * panel.size.width,
        (window.y + window.height / 2) * panel.size.height,
    )
    shapes = []
    for face, turn in zip(reversed(faces), FANS[len(faces)], strict=True):
        across, down = face.size
        scale = min(1, width * (0.8 if len(faces) == 1 else 0.53) / across, 0.96 * height / down)
        is_card = face.outline == "rectangle"
        edge = (
            rectangle(0, 0, across, down, min(face.size) / 20)
            if is_card
            else Outline(face.outline, face.size).path()
        )
        shadow = (Group((Path(edge, "#00000050"),), 0.3 / scale, 0.7 / scale),) if ink == "full" else ()
        card = (
            *shadow,
            Path(edge, WHITE),
            Group(_inked(face, ink), clip=edge),
            Path(edge, stroke=WHITE if ink == "full" else "#8a8a8a", width=0.2 / scale),
        )
        x, y = middle[0] + width * turn / 80, middle[1] + height * abs(turn) / 500
        scale *= 1 - abs(turn) / 140
        shapes.append(Group((Group(card, -across / 2, -down / 2),), x, y, scale, turn))
    return tuple(shapes)
