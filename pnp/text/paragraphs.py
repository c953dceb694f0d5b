"""A text in its style, as lines of positioned runs."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from pnp.graphics.glyphs import Run
from pnp.graphics.shapes import POINT, Group, Origin, Shape, Text
from pnp.text import directions, fonts, glyph_art, wrapping
from pnp.text.hyphenation import PartedWord, letter_by_letter
from pnp.text.markup import ICON_START
from pnp.text.measuring import SOFT_HYPHEN, Word, measurer

SMALLEST = 6.0
ICON_BOX = 10
SLACK = 1e-6
MOST_EVENED = 5
# A text as short as this often stands on many cards.
LONGEST_LABEL = 20
LONGEST_WORD_EMS = 15
# In ems, for each shift.
RISES = {0: 0, 1: 0.34, -1: -0.14}
# The shares of its size at which type is tried. At the last, a word that may be broken is cut to save room.
SCALES = (*(step / 100 for step in (*range(100, 70, -3), *range(70, 15, -6))), 0.159)
# The share of a line's spare room that goes to its left.
SHARES = {"left": 0.0, "centre": 0.5, "center": 0.5, "right": 1.0}
ALIGNMENTS = (*SHARES, "start", "end", "justify")

_setting, _text, _width = attrgetter("setting"), attrgetter("text"), attrgetter("width")


class Style(NamedTuple):
    font: fonts.Family = fonts.BODY
    size: float = 8
    min_size: float = SMALLEST
    bold: bool = False
    italic: bool = False
    colour: str = "#000000"
    align: str = "start"
    leading: float = 1.2
    tracking: float = 0
    break_words: bool = False
    hyphenate: bool = False
    lang: str = ""
    outline: glyph_art.Outline | None = None
    shadow: glyph_art.Shadow | None = None

    def size_at(self, scale: float) -> float:
        return _size_at(self.size, self.min_size, scale)


@lru_cache(maxsize=1024, typed=True)
def _size_at(size: float, least: float, scale: float) -> float:
    return max(round(size * scale, 2), min(size, least))


# Each passage's lines, with their runs in reading order.
Lines = list[list[list[Run]]]


class _Measured:
    """What follows from a text's letters and its style, wherever it was typed."""

    __slots__ = ("lines", "measurer", "missing", "passages", "shapes", "word_count")

    def __init__(self, text: str, style: Style) -> None:
        self.measurer = measurer(style.font, style.bold, style.italic, style.tracking, style.lang, 0)
        self.passages, self.word_count = self.measurer.passages(text), 0
        self.missing: list[str] = []
        for passage in self.passages:
            self.missing += passage.missing
            self.word_count += len(passage.words)
        # The last width and scale with their lines, and the last lines, width, size and origin with their shapes.
        self.lines: tuple[float, float, Lines | None] = 0, 0, None
        self.shapes: tuple[Lines | None, float, float, Origin | None, list[Shape]] = None, 0, 0, None, []


_measured_label = lru_cache(maxsize=1024)(_Measured)


class Paragraph:
    def __init__(self, text: str, style: Style, original: str = "") -> None:
        """A translation has its `original`."""
        self.text, self.style, self.original = text, style, original
        is_label = len(text) <= LONGEST_LABEL
        self._measured = measured = _measured_label(str(text), style) if is_label else _Measured(text, style)
        self.passages, self.missing, self.word_count = (
            measured.passages,
            measured.missing,
            measured.word_count,
        )

    def lines(self, width: float, scale: float = 1) -> Lines | None:
        """None if some word is wider than a line, and may not be broken at this size."""
        last_width, last_scale, lines = self._measured.lines
        if width != last_width or scale != last_scale:
            lines = self._lines(width, scale)
            self._measured.lines = width, scale, lines
        return lines

    def _lines(self, width: float, scale: float) -> Lines | None:
        lines, room = [], width / self.style.size_at(scale) + SLACK
        for passage in self.passages:
            wrapped = self._wrapped(passage.words, room)
            if wrapped is None and (words := self._narrowed(passage.words, width, scale)):
                wrapped = self._wrapped(words, room)
            if wrapped is None:
                return None
            lines.append(wrapped or ([[]] if len(self.passages) > 1 else []))
        return lines

    def height(self, lines: Lines, size: float) -> float:
        return sum(map(len, lines)) * size * POINT * self.style.leading

    def _wrapped(self, words: list[Word], room: float) -> list[list[Run]] | None:
        """Centred lines are evened out, so that none is a stub."""
        style, lines = self.style, wrapping.filled(words, room)
        if not lines or len(lines) == 1:
            return lines
        if SHARES.get(style.align) == 0.5 and len(lines) <= MOST_EVENED and not self._parts_words:
            for share in range(95, 50, -5):
                narrower = wrapping.filled(words, room * share / 100)
                if not narrower or len(narrower) > len(lines):
                    break
                lines = narrower
        elif self._parts_words or style.align == "justify":
            return wrapping.balanced(words, room, self._parted, style.align == "justify")
        return lines

    @property
    def _parts_words(self) -> bool:
        return self.style.hyphenate or SOFT_HYPHEN in self.text

    def _parted(self, word: Word) -> PartedWord:
        freely = self.style.hyphenate or self.style.align == "justify"
        return PartedWord(word, self.style.lang, self.style.hyphenate, at_dashes=freely)

    def _narrowed(self, words: list[Word], width: float, scale: float) -> list[Word] | None:
        """The words, with those that are wider than a line in parts. None while smaller type would do better."""
        style, narrowed = self.style, list[Word]()
        room, most = (width / style.size_at(each) + SLACK for each in (scale, SCALES[-1]))
        for word in words:
            if word.width <= room:
                narrowed.append(word)
                continue
            could_shrink = word.width <= min(most, LONGEST_WORD_EMS * POINT)
            by_dictionary = style.hyphenate or style.break_words and not could_shrink
            parted = PartedWord(
                word, style.lang, by_dictionary, at_dashes=not could_shrink or style.hyphenate
            )
            is_last_try = style.break_words and scale == SCALES[-1]
            if not is_last_try and (parts := parted.within(room)):
                narrowed += parts
            elif is_last_try or style.break_words and not parted.within(most):
                narrowed += letter_by_letter(word)
            else:
                return None
        return narrowed

    def shapes(
        self, lines: Lines, width: float, size: float, icon: Callable[[str], Shape], origin: Origin | None
    ) -> list[Shape]:
        last = self._measured.shapes
        if last[0] is not lines or last[1] != width or last[2] != size or last[3] is not origin:
            last = lines, width, size, origin, self._shapes(lines, width, size, icon, origin)
            # An icon is its template's, and may have something to report each time.
            if ICON_START not in self.text:
                self._measured.shapes = last
        return last[4].copy()

    def _shapes(
        self, lines: Lines, width: float, size: float, icon: Callable[[str], Shape], origin: Origin | None
    ) -> list[Shape]:
        """Capitals and icons are centred on each line."""
        style = self.style
        shapes: list[Shape] = []
        drop, line_height = self._measured.measurer.cap_height * size / 2, size * POINT * style.leading
        for number, (x, line) in enumerate(self._aligned(lines, width / size)):
            x, middle = x * size, (number + 0.5) * line_height
            for setting, alike in groupby(line, _setting):
                runs, (font, tracking, level, shift) = tuple(alike), setting
                advance = sum(map(_width, runs)) * size
                if font:
                    letters = "".join(map(_text, runs[::-1] if level % 2 else runs))
                    y, own = (
                        middle + drop - RISES[shift] * size * POINT,
                        size * setting.scale if shift else size,
                    )
                    text = Text(
                        x, y, letters, font, own, style.colour, tracking * own * POINT, advance, origin, runs
                    )
                    shapes += [*glyph_art.in_colour(text), text] if fonts.font(font).has_colour else [text]
                else:
                    side = runs[0].width * size
                    shapes += [
                        Group(
                            (icon(run.text),), x + n * side, middle - side / 2, side / ICON_BOX, origin=origin
                        )
                        for n, run in enumerate(runs)
                    ]
                x += advance
        if style.outline or style.shadow:
            texts = [each for each in shapes if type(each) is Text]
            return [*glyph_art.beneath(texts, style.outline, style.shadow), *shapes]
        return shapes

    def _aligned(self, lines: Lines, room: float) -> Iterator[tuple[float, list[Run]]]:
        """Where each line starts, and its runs from left to right."""
        align = self.style.align
        for passage, wrapped in zip(self.passages, lines, strict=True):
            share = SHARES.get(align, passage.right_to_left != (align == "end"))
            for line in wrapped:
                if align == "justify" and (line is not wrapped[-1] or _inked(line) > room):
                    line = wrapping.justified(line, room - _inked(line))
                if passage.is_mixed:
                    line = directions.left_to_right(line)
                yield (room - _inked(line)) * share if share else 0.0, line


def _inked(line: list[Run]) -> float:
    """The last letter's tracking is no part of a line."""
    return float(sum(map(_width, line))) - (line[-1].setting.tracking * POINT if line else 0)
