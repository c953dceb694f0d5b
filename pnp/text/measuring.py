"""Marked-up text to measured words."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pnp.graphics.glyphs import Run, Setting
from pnp.graphics.shapes import POINT, Text
from pnp.model.memory import Recent
from pnp.model.words import BREAK_HINTS
from pnp.text import boundaries, directions, fonts
from pnp.text.markup import BOLD, ICON_END, ICON_START, ITALIC, LOWERED, NO_BREAK, RAISED, SWITCHES
from pnp.text.shaping import Shaper, lacking, shape

# An inline icon's side, in ems.
ICON_EMS = 1.15
TOKEN = re.compile(
    f"(?P<mark>[{SWITCHES}])|{ICON_START}(?P<icon>[^{ICON_END}]*){ICON_END}"
    f"|[^{SWITCHES}{ICON_START}{ICON_END}]+"
)
SHIFTS = {RAISED: 1, LOWERED: -1}
SOFT_HYPHEN, OBJECT, NO_BREAK_SPACE = "\u00ad", "\ufffc", "\u00a0"
REMEMBERED_WORDS = 20_000
WIDEST_GAP = 3
ASCENT, DESCENT = 0.72 * POINT, 0.2 * POINT
DESCENDERS = frozenset("gjpqyQβµ(),;[]")


class Word(NamedTuple):
    """What stays together on a line. `spaced` is the same with the space before it.

    `soft` and `dashes` say after how many letters it has a soft hyphen, or could break for want of room.
    """

    runs: tuple[Run, ...]
    width: float
    spaced: tuple[Run, ...]
    spaced_width: float
    soft: tuple[int, ...] = ()
    dashes: tuple[int, ...] = ()

    @classmethod
    def of(cls, runs: tuple[Run, ...], gap: tuple[Run, ...] = ()) -> "Word":
        width = sum([run.width for run in runs])
        return cls(runs, width, gap + runs, width + sum([run.width for run in gap]))

    @property
    def gap(self) -> tuple[Run, ...]:
        return self.spaced[: len(self.spaced) - len(self.runs)]


class Passage(NamedTuple):
    """The words between two line ends of a text, and the measurer that their marks leave in hand."""

    words: list[Word]
    missing: list[str]
    after: "TextMeasurer"
    right_to_left: bool = False
    is_mixed: bool = False


class _Letter(NamedTuple):
    text: str
    measurer: "TextMeasurer"
    icon: str | None = None


class TextMeasurer:
    """A family at one weight, slant and tracking, in one language. It shapes each word once."""

    def __init__(
        self,
        family: fonts.Family,
        bold: bool = False,
        italic: bool = False,
        tracking: float = 0,
        lang: str = "",
        shift: int = 0,
    ) -> None:
        self.family, self.bold, self.italic, self.tracking, self.lang = family, bold, italic, tracking, lang
        self.shift = shift
        self.cap_height = fonts.font(family.face(bold, italic)).cap_height
        self._shaper = Shaper(family, bold, italic, tracking, lang)
        self._shaped: Recent[tuple[str, int], tuple[Run, ...]] = Recent(REMEMBERED_WORDS)
        self._known: Recent[str, Passage | None] = Recent(REMEMBERED_WORDS)

    def runs(self, text: str, level: int = 0) -> tuple[Run, ...]:
        key = text, level
        return self._shaped.get(key) or self._shaped.keep(
            key, tuple(self._shaper.runs(text, level, self.shift))
        )

    def passages(self, text: str) -> list[Passage]:
        passages, current = [], self
        for line in text.strip(" \n").split("\n"):
            passages.append(current._passage(line.strip(" ")))
            current = passages[-1].after
        return passages

    def _passage(self, text: str) -> Passage:
        """Most text is words that need nothing of their neighbours, and those are read once."""
        if ICON_START in text or "  " in text:
            return self._read(text)
        words: list[Word] = []
        missing: list[str] = []
        current = self
        for chunk in text.split(" "):
            known = current._known.get(chunk) or current._learn(chunk)
            if known is None:
                return self._read(text)
            own, lacked, current, _, _ = known
            words += own
            missing += lacked
        return Passage(words, missing, current)

    def _learn(self, chunk: str) -> Passage | None:
        if chunk in self._known:
            return None
        if chunk.isascii() and chunk.rstrip(".,").isalnum():
            word = Word.of(tuple(self._shaper.runs(chunk, 0, self.shift)), self.runs(" "))
            return self._known.keep(chunk, Passage([word], lacking(word.spaced), self))
        spelt = _for_breaking(self._letters(chunk)[0])
        stands_alone = {2, len(spelt) + 3} <= {*boundaries.line_breaks(f"a {spelt} a", self.lang)}
        is_alone = spelt and stands_alone and not directions.turns(spelt)
        return self._known.keep(chunk, self._read(f" {chunk}") if is_alone else None)

    def _letters(self, text: str) -> tuple[list[_Letter], "TextMeasurer"]:
        letters, current = [], self
        for token in TOKEN.finditer(text):
            if token.lastgroup == "mark":
                current = current._switched(token[0])
            elif token.lastgroup == "icon":
                letters.append(_Letter(OBJECT, current, token["icon"]))
            else:
                composed = unicodedata.normalize("NFC", token[0]).replace(NO_BREAK, NO_BREAK_SPACE)
                letters += [_Letter(letter, current) for letter in composed]
        return letters, current

    def _switched(self, mark: str) -> "TextMeasurer":
        bold, italic = self.bold ^ (mark == BOLD), self.italic ^ (mark == ITALIC)
        shift = 0 if SHIFTS.get(mark) == self.shift else SHIFTS.get(mark, self.shift)
        return measurer(self.family, bold, italic, self.tracking, self.lang, shift)

    def _read(self, text: str) -> Passage:
        letters, after = self._letters(text)
        spelt = _for_breaking(letters)
        base, levels = directions.levels("".join([letter.text for letter in letters]), self.lang)
        words, gap = [], tuple[Run, ...]()
        start, soft, dashes = 0, list[int](), list[int]()
        for end in boundaries.line_breaks(spelt, self.lang):
            is_soft = end < len(spelt) and spelt[end - 1] == SOFT_HYPHEN
            if is_soft or end < len(spelt) and boundaries.is_poor_break(spelt, end):
                (soft if is_soft else dashes).append(end)
                continue
            last = start + len(spelt[start:end].rstrip(" "))
            if runs := tuple(_runs(letters[start:last], levels[start:last])):
                word = Word.of(runs, gap)
                words.append(
                    word._replace(soft=_seen(spelt, start, soft), dashes=_seen(spelt, start, dashes))
                )
            spaces = slice(last, min(end, last + WIDEST_GAP))
            gap = tuple(_runs(letters[spaces], levels[spaces])) or (() if runs else gap)
            start, soft, dashes = end, [], []
        missing = lacking([run for word in words for run in word.spaced])
        return Passage(words, missing, after, bool(base), any(levels))


def _for_breaking(letters: list[_Letter]) -> str:
    """An icon stays with what it touches, as a letter does."""
    return "".join([letter.text if letter.icon is None else "x" for letter in letters])


def _seen(text: str, start: int, offsets: list[int]) -> tuple[int, ...]:
    """For each offset, how many letters are printed between the start and there."""
    return tuple(end - start - sum(text.count(each, start, end) for each in BREAK_HINTS) for end in offsets)


def _runs(letters: list[_Letter], levels: list[int]) -> Iterator[Run]:
    """A space is a run of its own, so that it can be widened."""
    keyed = [
        ((letter.measurer, letter.icon, level, letter.text in (" ", NO_BREAK_SPACE)), letter.text)
        for letter, level in zip(letters, levels, strict=True)
        if letter.text not in BREAK_HINTS
    ]
    for (own, icon, level, is_space), alike in groupby(keyed, lambda each: each[0]):
        texts = [text for _, text in alike]
        if icon is None:
            yield from own.runs(" " * len(texts) if is_space else "".join(texts), level)
        else:
            yield from [Run(icon, Setting(None, level=level), ICON_EMS * POINT)] * len(texts)


measurer = lru_cache(maxsize=256)(TextMeasurer)


@lru_cache(maxsize=1024)
def width(text: str, family: fonts.Family = fonts.BODY, bold: bool = False, italic: bool = False) -> float:
    """Of a text on one line, in millimetres for each point of type size."""
    return sum([run.width for run in measurer(family, bold, italic).runs(text)])


def unprintable(text: str) -> list[str]:
    """The letters that none of pnp's own fonts has."""
    return lacking(measurer(fonts.BODY).runs(text))


def label(x: float, y: float, text: str, font: str, size: float, colour: str, align: float = 0) -> Text:
    """One line in one font. `align` is the share of it that lies to the left of `x`."""
    run = shape(text, Setting(font))
    return Text(
        x - run.width * size * align, y, text, font, size, colour, width=run.width * size, runs=(run,)
    )


def unlabelled(text: str) -> list[str]:
    """The letters that a label in the default font cannot show."""
    return lacking([shape(text, Setting(fonts.DEFAULT))])


def letters_box(run: Text) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of a run's letters."""
    x, y, text, _, size, _, tracking, width, _, _ = run
    drop = 0 if DESCENDERS.isdisjoint(text) else DESCENT * size
    return x, y - ASCENT * size, x + width - tracking, y + drop
