"""What a face says, as plain lines. It is read from the face, so it has whatever a template adds or hides."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from pnp.graphics.outlines import Frame
from pnp.graphics.shapes import POINT, Art, Group, Shape, Text
from pnp.text.markup import plain

# Paragraphs that start within so many millimetres of the same height are one line.
SAME_LINE = 1
# A paragraph this short is a number or a bullet, which belongs with the next.
MARKER, BULLET = 3, "•"


def lines_of(shapes: Iterable[Shape], leaving_out: str, icon_words: Callable[[str], str]) -> list[str]:
    """In the order in which they are drawn."""
    lines: list[str] = []
    last, before = -math.inf, ""
    for height, words in _paragraphs(shapes, Frame(), icon_words):
        if words == leaving_out:
            continue
        if before == BULLET or abs(height - last) < SAME_LINE:
            lines[-1] += f" {words}" if len(before) <= MARKER else f" · {words}"
        else:
            lines.append(words)
        last, before = height, words
    return lines


def icons_in(shapes: Iterable[Shape]) -> list[str]:
    """The names of those that its lines mention."""
    names: list[str] = []

    def noted(name: str) -> str:
        names.append(name)
        return name

    lines_of(shapes, "", noted)
    return names


def _paragraphs(
    shapes: Iterable[Shape], frame: Frame, icon_words: Callable[[str], str]
) -> Iterator[tuple[float, str]]:
    for is_text, alike in groupby(shapes, _is_in_text):
        parts = list(alike)
        if is_text and (words := _joined(parts, icon_words)):
            first = next((part for part in parts if isinstance(part, Text)), None)
            is_bullet = first is None and len(parts) == 1
            yield frame.place(complex(first.x, first.y) if first else 0).imag, BULLET if is_bullet else words
        for shape in () if is_text else parts:
            if isinstance(shape, Group):
                yield from _paragraphs(shape.shapes, frame.within(shape), icon_words)
            elif isinstance(shape, Art) and shape.role == "group":
                yield from _paragraphs(shape.make(), frame, icon_words)


def _icon_name(shape: Shape) -> str:
    """Empty unless it is an icon within a text."""
    match shape:
        case Group(shapes=(Art(name=name),), origin=origin) if origin and origin.role != "icon":
            return name
    return ""


def _is_in_text(shape: Shape) -> bool:
    return isinstance(shape, Text) or bool(_icon_name(shape))


def _mended(words: str, rest: Text) -> str:
    """Without a hyphen that only parted a word of a translation, since a search would miss that word."""
    whole = plain(rest.origin.translation) if rest.origin else ""
    return words[:-1] if whole and words.split()[-1] + rest.text[:1] not in whole else words


def _joined(parts: list[Shape], icon_words: Callable[[str], str]) -> str:
    words, baseline = "", None
    for part in parts:
        if isinstance(part, Text):
            is_next_line = baseline is not None and part.y - baseline > 0.7 * part.size * POINT
            if is_next_line:
                words = _mended(words, part) if words.endswith("-") else f"{words} "
            words += part.text
            baseline = part.y
        else:
            words += f" ({icon_words(_icon_name(part))})"
    return " ".join(words.split())
