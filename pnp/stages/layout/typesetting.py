"""Marked-up text to wrapped lines of positioned runs."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pnp.model.shapes import POINT, Group, Shape, Text
from pnp.stages.layout import fonts
from pnp.stages.layout.markup import BOLD, ICON_END, ICON_START, ITALIC, MARKS, NO_BREAK

SMALLEST = 6.0
ICON_BOX = 10
# An inline icon's side, in ems.
ICON_EMS = 1.15
SLACK = 1e-6
MOST_EVENED = 5
ALIGNMENTS = {"left": 0.0, "centre": 0.5, "center": 0.5, "right": 1.0}
# Chinese and Japanese have no spaces to break a line at.
UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
# A line may break at a space, and at a dash or slash that follows a long word.
TOKEN = re.compile(
    f"(?P<mark>[{BOLD}{ITALIC}])|{ICON_START}(?P<icon>[^{ICON_END}]*){ICON_END}|(?P<newline>\n)|(?P<space> +)"
    f"|(?P<letters>[^ \n{MARKS[:4]}]+?(?:(?<=[^\\W\\d]{{7}}[-/–—])|(?=[ \n{MARKS[:4]}]|\\Z)))"
)


class Style(NamedTuple):
    font: fonts.Family = fonts.BODY
    size: float = 8
    min_size: float = SMALLEST
    bold: bool = False
    italic: bool = False
    colour: str = "#000000"
    align: float = 0
    leading: float = 1.2
    tracking: float = 0
    break_words: bool = False

    def size_at(self, scale: float) -> float:
        return max(round(self.size * scale, 2), min(self.size, self.min_size))


class Run(NamedTuple):
    """Letters in one font or, with no font, an icon's name. `width` is for each point of type size."""

    text: str
    font: str | None
    width: float


class Word(NamedTuple):
    """What cannot be broken. `gap` is the space before it, and `breaks` the new lines."""

    runs: list[Run]
    gap: Run | None
    breaks: int


class Paragraph:
    def __init__(self, text: str, style: Style, breaks_words: bool = False) -> None:
        self.breaks_words = breaks_words or style.break_words or bool(UNSPACED.search(text))
        self.text = text
        self.style = style
        self.missing: list[str] = []
        self.words = self._words()

    def _runs(self, letters: str, bold: bool, italic: bool) -> list[Run]:
        spans = fonts.spans(letters.replace(NO_BREAK, " "), self.style.font, bold, italic)
        self.missing += [character for text, font in spans if not font for character in text]
        return [self._measured(text, font or fonts.DEFAULT) for text, font in spans]

    def _measured(self, letters: str, font: str) -> Run:
        return Run(letters, font, fonts.width(letters, font) + self.style.tracking * POINT * len(letters))

    def _words(self) -> list[Word]:
        words: list[Word] = []
        bold, italic = self.style.bold, self.style.italic
        gap, breaks, joined = None, 0, False
        for token in TOKEN.finditer(self.text.strip(" \n")):
            match token.lastgroup:
                case "mark":
                    bold, italic = bold ^ (token[0] == BOLD), italic ^ (token[0] == ITALIC)
                case "newline":
                    breaks, joined = breaks + 1, False
                case "space":
                    gap, joined = self._runs(token[0][:3], bold, italic)[0], False
                case kind:
                    runs = (
                        [Run(token["icon"], None, ICON_EMS * POINT)]
                        if kind == "icon"
                        else self._runs(token[0], bold, italic)
                    )
                    if not joined:
                        words.append(Word([], gap, breaks))
                    words[-1].runs.extend(runs)
                    gap, breaks, joined = None, 0, kind == "icon" or token[0][-1] not in "-/–—"
        return words

    def lines(self, width: float, size: float) -> list[list[Run]] | None:
        """None if some word is wider than a line. Centred lines are evened out, so that none is a stub."""
        lines = self._wrapped(width, size)
        if lines and self.style.align == ALIGNMENTS["centre"] and 1 < len(lines) <= MOST_EVENED:
            for share in range(95, 50, -5):
                narrower = self._wrapped(width * share / 100, size)
                if not narrower or len(narrower) > len(lines):
                    break
                lines = narrower
        return lines

    def _wrapped(self, width: float, size: float) -> list[list[Run]] | None:
        room = width / size + SLACK
        lines: list[list[Run]] = []
        used = 0.0
        for word in self._broken(room) if self.breaks_words else self.words:
            needed = sum(run.width for run in word.runs)
            if needed > room:
                return None
            spaced = needed + (word.gap.width if word.gap else 0)
            if lines and not word.breaks and used + spaced <= room:
                lines[-1] += [word.gap, *word.runs] if word.gap else word.runs
                used += spaced
            else:
                lines += [[] for _ in range(word.breaks - 1)] + [list(word.runs)]
                used = needed
        return lines

    def _broken(self, room: float) -> Iterator[Word]:
        """The words, with any that is wider than a line taken letter by letter."""
        for word in self.words:
            if sum(run.width for run in word.runs) <= room:
                yield word
                continue
            letters = (
                self._measured(letter, run.font) if run.font else run
                for run in word.runs
                for letter in (run.text if run.font else " ")
            )
            yield word._replace(runs=[next(letters)])
            yield from (Word([letter], None, 0) for letter in letters)

    def line_height(self, size: float) -> float:
        return size * POINT * self.style.leading

    def shapes(
        self, lines: list[list[Run]], width: float, size: float, icon: Callable[[str], Shape]
    ) -> list[Shape]:
        """Capitals and icons are centred on each line."""
        style = self.style
        shapes: list[Shape] = []
        cap_height = fonts.font(style.font.face(style.bold, style.italic)).cap_height * size
        tracking = style.tracking * size * POINT
        for number, line in enumerate(lines):
            x = (width - sum(run.width for run in line) * size + tracking) * style.align
            middle = (number + 0.5) * self.line_height(size)
            for position, run in enumerate(line):
                if run.font is None:
                    side = run.width * size
                    shapes.append(Group((icon(run.text),), x, middle - side / 2, side / ICON_BOX))
                elif position and isinstance(last := shapes[-1], Text) and last.font == run.font:
                    shapes[-1] = last._replace(text=last.text + run.text)
                else:
                    shapes.append(
                        Text(x, middle + cap_height / 2, run.text, run.font, size, style.colour, tracking)
                    )
                x += run.width * size
        return shapes
