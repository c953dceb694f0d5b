"""`pnp export print-shop`: fronts and backs with bleed, at the pixel sizes that each shop asks for."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

from pnp.export.faces import FaceFile, face_files
from pnp.export.images import ImagePlan, turned
from pnp.export.job import NOTHING_NEW, Job, Plan, Unsuited
from pnp.export.names import stem
from pnp.graphics.pages import Piece
from pnp.graphics.shapes import Group, Shape
from pnp.impose.bleed import bled
from pnp.layout.safe_zone import Zone, unsafe_text
from pnp.model.findings import Finding
from pnp.model.language import Language
from pnp.model.places import Place
from pnp.model.sizes import CARD_SIZES, INCH
from pnp.model.words import plural, quote, series
from pnp.pipeline.field_words import as_plain_text
from pnp.pipeline.loading import option
from pnp.pipeline.tables import csv_bytes
from pnp.rules.sheet_hints import for_a_bare_sheet

DPI = 300
# Millimetres by which a card may differ from a shop's, as 63 by 88 does from poker. It is centred, never scaled.
TOLERANCE = 1


class Shop(NamedTuple):
    """`pixels` are those of an upload, bleed included, for each card size.

    Text should keep so many pixels inside the cut, to be `safe`. docs/reference/exports.md has the sources.
    """

    title: str
    pixels: dict[str, tuple[int, int]]
    safe: float


SHOPS = {
    "makeplayingcards": Shop(
        "MakePlayingCards",
        {"poker": (822, 1122), "bridge": (747, 1122), "tarot": (897, 1497), "mini": (597, 822)},
        safe=36,
    ),
    "thegamecrafter": Shop(
        "The Game Crafter",
        {
            "poker": (825, 1125),
            "bridge": (750, 1125),
            "tarot": (900, 1500),
            "mini": (600, 825),
            "square": (825, 825),
        },
        safe=37.5,
    ),
}


def plan(job: Job, shop: str | None = None) -> Plan:
    if not job.pieces:
        return NOTHING_NEW
    orders = []
    remarks: list[str] = []
    unsafe: dict[Place, Finding] = {}
    for name in [option("shop", shop, SHOPS)] if shop else SHOPS:
        sizes: dict[str | None, list[Piece]] = defaultdict(list)
        for card in job.cards:
            sizes[_size_sold(card, SHOPS[name])].append(card)
        remarks += _unsold(sizes.get(None, []), SHOPS[name])
        for size, pieces in sizes.items():
            if size:
                orders.append(_order(f"{name}/{size}", pieces, SHOPS[name].pixels[size], job.deck.language))
                # Where both shops would warn of a card, the later and stricter one does.
                unsafe |= {each.place: each for each in _unsafe(job, pieces, size, SHOPS[name])}
                remarks.append(
                    f"{name}/{size}: order {plural(sum(piece.copies for piece in pieces), 'card')}."
                )
    if others := job.other_outputs:
        remarks.append(f"Only cards are exported. Print the {series(others)} with `pnp build`.")
    if not orders:
        raise Unsuited("\n".join([f"{job.deck.name} has no card of a print shop's size.", *remarks]))
    return Plan(chain.from_iterable(orders), remarks, list(unsafe.values()))


def _size_sold(card: Piece, shop: Shop) -> str | None:
    for name in shop.pixels:
        sides = zip(sorted(card.size), CARD_SIZES[name], strict=True)
        if card.outline == "rectangle" and all(abs(own - sold) <= TOLERANCE for own, sold in sides):
            return name
    return None


def _unsafe(job: Job, cards: list[Piece], size: str, shop: Shop) -> list[Finding]:
    ordered = set(map(id, cards))
    pieces = {
        output: [piece for piece in each if id(piece) in ordered] for output, each in job.pieces.items()
    }
    zone = Zone(shop.title, CARD_SIZES[size], shop.safe * INCH / DPI)
    return [for_a_bare_sheet(each, job.deck) for each in unsafe_text(job.deck, pieces, zone)]


def _unsold(cards: list[Piece], shop: Shop) -> Iterator[str]:
    alike = defaultdict(list)
    for card in cards:
        alike[card.size, card.outline].append(card)
    for ((width, height), outline), (first, *rest) in alike.items():
        which = quote(first.name) + (f" and {plural(len(rest), 'other')}" if rest else "")
        yield (
            f"Left out for {shop.title}: {which}, a {outline} of {width:g} × {height:g} mm. "
            f"pnp knows its {series(shop.pixels)} cards."
        )


def _order(
    folder: str, cards: list[Piece], pixels: tuple[int, int], language: Language
) -> Iterator[tuple[str, bytes]]:
    """Fronts and backs sort into the same order, which is how a shop's uploader pairs them."""
    faces = []
    index = [["name", "copies", "front", "back"]]
    digits = max(3, len(str(len(cards))))
    for number, card in enumerate(cards, 1):
        name = f"{number:0{digits}}-{stem(card.name)}" + (f"_x{card.copies}" if card.copies > 1 else "")
        front, back = f"fronts/{name}-front.png", f"backs/{name}-back.png"
        upright = turned(card) if card.size.width > card.size.height else card
        faces.append(FaceFile(f"{folder}/{front}", upright, upright.front))
        faces.append(FaceFile(f"{folder}/{back}", upright, upright.back or ()))
        index.append([as_plain_text(card.name, language), str(card.copies), front, back])
    yield from face_files(faces, partial(_with_bleed, pixels), folder)
    yield f"{folder}/index.csv", csv_bytes(index)


def _with_bleed(pixels: tuple[int, int], card: Piece, shapes: tuple[Shape, ...]) -> ImagePlan:
    x, y = ((count * INCH / DPI - length) / 2 for count, length in zip(pixels, card.size, strict=True))
    # A pixel more than the image shows, so that its outermost ones are solid.
    return ImagePlan((Group(bled(shapes, card.size, max(x, y) + INCH / DPI), x, y),), pixels, DPI)
