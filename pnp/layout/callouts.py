"""What a callout points at on a face, and where its marker stands. A point is `x + yj`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from pnp.expressions.functions import as_text
from pnp.expressions.values import as_numbers, one_of
from pnp.graphics import regions
from pnp.graphics.outlines import Frame, box_corners
from pnp.graphics.shapes import Art, Group, Origin, Path, Picture, Shape, Text
from pnp.model import limits
from pnp.model.words import fold, quote, series, suggest
from pnp.text import markup
from pnp.text.measuring import letters_box
from pnp.text.paragraphs import ICON_BOX

TARGETS = ("field", "words", "icon", "spot")
KEYS = (*TARGETS, "label", "from", "text")
# The way out of a piece through each of its edges.
EDGES = {"left": -1 + 0j, "right": 1 + 0j, "top": -1j, "bottom": 1j}
# A marker's radius, how far its middle is from the piece and from the next, and how far a line stops short.
RADIUS, OFFSET, PITCH, CLEARANCE = 2.3, 4.2, 5.2, 0.6
# In millimetres, the largest shape behind a target that counts as part of it.
BADGE = 12

Bounds = tuple[float, float, float, float]


class Callout(NamedTuple):
    """`by` is one of TARGETS. With no `edge`, it takes the nearer of left and right."""

    by: str
    target: Any
    label: str
    edge: complex | None


class Pointer(NamedTuple):
    label: str
    marker: complex
    tip: complex


def as_callouts(values: Any) -> list[Callout]:
    if not isinstance(values, tuple | list) or not all(isinstance(each, Mapping) for each in values):
        raise ValueError('a list of callouts belongs here, such as [{field: "cost"}]')
    if len(values) > limits.CALLOUTS:
        raise ValueError(f"a piece has at most {limits.CALLOUTS} callouts")
    return [_callout(each, number) for number, each in enumerate(values, 1)]


def _callout(settings: Mapping[str, Any], number: int) -> Callout:
    given = {key: value for key, value in settings.items() if value not in (None, "", ())}
    for key in given:
        if key not in KEYS:
            raise ValueError(
                f"a callout has no {quote(key)}; {suggest(key, KEYS, 'use ' + series(KEYS, 'or'))}"
            )
    targets = [key for key in TARGETS if key in given]
    if len(targets) != 1:
        raise ValueError(f"a callout points at just one of {series(TARGETS, 'or')}")
    (by,) = targets
    target = complex(*as_numbers(given[by], 2)) if by == "spot" else as_text(given[by])
    edge = one_of(EDGES)(given["from"]) if "from" in given else None
    return Callout(by, target, as_text(given.get("label", number)), edge)


class Mark(NamedTuple):
    """Something drawn on a face, with the origins of the groups around it and, last, its own."""

    shape: Shape
    frame: Frame
    origins: tuple[Origin, ...]

    def corners(self) -> Iterable[complex]:
        match shape := self.shape:
            case Path():
                return regions.box_around(shape.d, self.frame)
            case Group():
                return regions.box_around(shape.clip or "", self.frame)
            case Text():
                box = letters_box(shape)
            case Picture():
                box = shape.x, shape.y, shape.x + shape.width, shape.y + shape.height
            case _:
                box = 0, 0, ICON_BOX, ICON_BOX
        return map(self.frame.place, box_corners(*box))


def marks_of(shapes: Iterable[Shape], frame: Frame, origins: tuple[Origin, ...] = ()) -> Iterator[Mark]:
    """A drawing, a picture and an icon are each one mark."""
    for shape in shapes:
        own = (*origins, origin) if (origin := getattr(shape, "origin", None)) else origins
        if isinstance(shape, Group):
            if shape.clip and origin and origin.role in ("drawing", "picture"):
                yield Mark(shape, frame.within(shape), own)
            else:
                yield from marks_of(shape.shapes, frame.within(shape), own)
        elif isinstance(shape, Art) and shape.role == "group":
            yield from marks_of(shape.make(), frame, own)
        elif not isinstance(shape, Art) or shape.role == "icon":
            yield Mark(shape, frame, own)


def _as_written(text: Text) -> str:
    """In a translation, words are found by the paragraph that had them."""
    return markup.plain(text.origin.original) if text.origin and text.origin.original else text.text


def target_of(callout: Callout, marks: Sequence[Mark], frame: Frame) -> Bounds | None:
    """The box around the first thing on the face that answers to it."""
    if callout.by == "spot":
        return regions.bounds_of([frame.place(callout.target)])
    if callout.by == "field":
        found = _showing(callout.target, marks)
    elif callout.by == "icon":
        found = [each for each in marks if isinstance(each.shape, Art) and each.shape.name == callout.target][
            :1
        ]
    else:
        texts = [(fold(_as_written(each.shape)), each) for each in marks if isinstance(each.shape, Text)]
        words = fold(callout.target)
        found = (
            [each for text, each in texts if text == words] or [each for text, each in texts if words in text]
        )[:1]
    if not found:
        return None
    box = regions.bounds_of([corner for each in found for corner in each.corners()])
    return _with_badge(box, marks, BADGE * abs(frame.turn))


def _with_badge(box: Bounds, marks: Sequence[Mark], largest: float) -> Bounds:
    """A number on a disc is pointed at from outside the disc, so that the line does not cover it."""
    x, y, corners = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2, list(box_corners(*box))
    for mark in marks:
        if isinstance(mark.shape, Path | Art):
            left, top, right, bottom = own = regions.bounds_of([*mark.corners()])
            if left < x < right and top < y < bottom and max(right - left, bottom - top) <= largest:
                corners += box_corners(*own)
    return regions.bounds_of(corners)


def _showing(field: str, marks: Sequence[Mark]) -> list[Mark]:
    """All that one entry drew. One that prints the field is preferred to one that only takes a colour from it."""
    origins = [origin for each in marks for origin in each.origins if origin.card_field == field]
    best = min(origins, key=lambda origin: origin.role in ("shape", "group"), default=None)
    return [each for each in marks if best and any(origin.entry == best.entry for origin in each.origins)]


def pointers(targets: Sequence[tuple[Callout, Bounds]], piece: Bounds) -> list[Pointer]:
    """Markers stand outside the piece, level with their targets as far as their neighbours allow."""
    by_edge: dict[complex, list[tuple[str, complex]]] = {}
    for callout, box in targets:
        edge = callout.edge or EDGES["left" if box[0] - piece[0] <= piece[2] - box[2] + 1 else "right"]
        clearance = 0 if callout.by == "spot" else CLEARANCE
        by_edge.setdefault(edge, []).append((callout.label, _side_of(box, edge) + clearance * edge))
    found = []
    for edge, tips in by_edge.items():
        middle, along = _side_of(piece, edge) + OFFSET * edge, 1j if edge.real else 1
        tips.sort(key=lambda each: (each[1] / along).real)
        places = _spread([((tip - middle) / along).real for _, tip in tips])
        found += [
            Pointer(label, middle + at * along, tip) for (label, tip), at in zip(tips, places, strict=True)
        ]
    return found


def _side_of(box: Bounds, edge: complex) -> complex:
    left, top, right, bottom = box
    return complex(left + right + edge.real * (right - left), top + bottom + edge.imag * (bottom - top)) / 2


def _spread(places: list[float]) -> list[float]:
    """Sorted places, with each run that is too close spaced out about its mean."""
    runs: list[list[float]] = []
    for number, place in enumerate(places):
        runs.append([place - number * PITCH])
        while len(runs) > 1 and sum(runs[-2]) / len(runs[-2]) > sum(runs[-1]) / len(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    means = (sum(run) / len(run) for run in runs for _ in run)
    return [mean + number * PITCH for number, mean in enumerate(means)]
