"""Letters to glyphs: which font serves, and what HarfBuzz makes of them there."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any

import uharfbuzz as harfbuzz

from pnp.graphics.glyphs import EM, Cluster, Glyph, Run, Setting
from pnp.graphics.shapes import POINT
from pnp.text import fonts
from pnp.text.boundaries import graphemes, script_parts

# Tracking would pull their letters apart.
JOINED_SCRIPTS = {"Arab", "Syrc", "Nkoo", "Mong", "Adlm", "Deva", "Beng", "Guru"}
NO_LIGATURES = dict.fromkeys(("liga", "clig"), False)
AS_EMOJI, AS_TEXT = "\ufe0f", "\ufe0e"
UNSEEN = AS_EMOJI + AS_TEXT + "\u200d"
FIRST_PICTOGRAPH = "\U0001f000"
# A cluster becomes one glyph of the PDF's font, and a glyph has a limit to its points.
MOST_GLYPHS = 16

_cluster, _glyph, _advance = attrgetter("cluster"), attrgetter("codepoint"), attrgetter("advance")
_placement = attrgetter("x_offset", "y_offset", "x_advance")
# A line is split where its setting changes, and the very same settings are the quickest to compare.
_setting = lru_cache(maxsize=256)(Setting)


def shape(text: str, setting: Setting, lang: str = "") -> Run:
    """The text is all of one script. A letter that the font lacks gives glyph 0."""
    buffer = harfbuzz.Buffer()
    buffer.add_str(str(text))
    buffer.direction = "rtl" if setting.level % 2 else "ltr"
    # Otherwise the computer's own language would choose the forms.
    buffer.language = lang or "und"
    buffer.guess_segment_properties()
    if setting.tracking and buffer.script in JOINED_SCRIPTS:
        setting = setting._replace(tracking=0)
    font = fonts.font(setting.font or fonts.DEFAULT)
    harfbuzz.shape(font.shaper, buffer, NO_LIGATURES if setting.tracking else None)
    infos, placements = buffer.glyph_infos, map(_placement, buffer.glyph_positions or ())
    starts, glyphs = list(map(_cluster, infos)), list(map(_glyph, infos))
    if font.has_colour:
        glyphs = [glyph if _is_whole(font, glyph) else 0 for glyph in glyphs]
    if starts == list(range(len(text))):
        clusters = list(map(_alone, text, glyphs, placements))
    else:
        clusters = _clusters(text, zip(starts, glyphs, placements, strict=True), sorted(set(starts)))
    return run_of(clusters, setting, text, all(glyphs))


@lru_cache(maxsize=4096)
def _alone(letters: str, glyph: int, placement: tuple[int, int, int]) -> Cluster:
    x, y, advance = placement
    return Cluster(letters, (Glyph(glyph, x, y),), advance)


def _clusters(text: str, placed: Iterable[tuple[int, int, Any]], starts: list[int]) -> list[Cluster]:
    letters = {start: text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)}
    clusters: list[Cluster] = []
    last = None
    for start, glyph, placement in placed:
        if start == last and len(clusters[-1].glyphs) < MOST_GLYPHS:
            (own, glyphs, pen), (x, y, advance) = clusters[-1], placement
            clusters[-1] = Cluster(own, (*glyphs, Glyph(glyph, pen + x, y)), pen + advance)
        else:
            clusters.append(_alone(letters.pop(start, ""), glyph, placement))
        last = start
    return clusters


def run_of(clusters: list[Cluster], setting: Setting, text: str, has_every_glyph: bool = False) -> Run:
    ems = sum(map(_advance, clusters)) / EM + setting.tracking * len(clusters)
    return Run(text, setting, ems * POINT * setting.scale, tuple(clusters), has_every_glyph)


def _is_whole(font: fonts.Font, glyph: int) -> bool:
    try:
        font.png(glyph)
    except OSError:
        return False
    return True


def lacking(runs: Iterable[Run]) -> list[str]:
    """The letters that would print as boxes."""
    letters: list[str] = []
    for run in runs:
        for text, glyphs, _ in () if run.has_every_glyph else run.clusters:
            if not all(map(itemgetter(0), glyphs)):
                mapped = fonts.font(run.setting.font or fonts.DEFAULT).shaper.get_nominal_glyph
                letters += [each for each in text if not mapped(ord(each)) and each not in UNSEEN] or text
    return letters


class Shaper:
    """One style of a family, with the fonts that stand in for it."""

    def __init__(self, family: fonts.Family, bold: bool, italic: bool, tracking: float, lang: str) -> None:
        self._tracking, self._lang = tracking, lang
        first, *others = (faces[bold + 2 * italic] for faces in (family.faces, *family.fallbacks))
        self._coloured = [name for name in (first, *others) if fonts.font(name).has_colour]
        # An emoji font has digits too, which are only there for its keycaps.
        self._own = [first, *(name for name in others if name not in self._coloured)]
        self._for_words = list(dict.fromkeys([*self._own, fonts.BODY.face(bold, italic)]))

    def runs(self, text: str, level: int = 0, shift: int = 0) -> list[Run]:
        """A word in the first font that has all of it, or else in parts. They are in reading order."""
        return [run for part in script_parts(text) for run in self._in_one_script(part, level, shift)]

    def _in_one_script(self, text: str, level: int, shift: int) -> Iterator[Run]:
        if text.isascii() or not any(map(_is_emoji, graphemes(text))):
            for name in self._for_words:
                run = shape(text, _setting(name, self._tracking, level, shift), self._lang)
                if run.has_every_glyph or not lacking([run]):
                    yield run
                    return
        for name, letters in groupby(graphemes(text), self._font_for):
            yield shape("".join(letters), _setting(name, self._tracking, level, shift), self._lang)

    def _font_for(self, grapheme: str) -> str:
        lettered = [*self._for_words, fonts.DEFAULT, fonts.SYMBOLS]
        # The emoji font keeps logos among the private characters, which a deck means for a font of its own.
        emoji = [] if unicodedata.category(grapheme[0]) == "Co" else [fonts.EMOJI]
        names = [*lettered, *self._coloured, *emoji]
        if _is_emoji(grapheme):
            names = [*self._coloured, *(self._own if len(grapheme) == 1 else ()), *emoji, *lettered]
        return next((name for name in names if not lacking([shape(grapheme, Setting(name))])), fonts.DEFAULT)


def _is_emoji(grapheme: str) -> bool:
    """Whether it shows in colour unless told otherwise. Unicode makes those symbols wide."""
    first = grapheme[0]
    is_pictured = first >= FIRST_PICTOGRAPH or unicodedata.east_asian_width(first) == "W"
    is_symbol = unicodedata.category(first) in ("So", "Sk", "Cn")
    return AS_EMOJI in grapheme or is_pictured and is_symbol and AS_TEXT not in grapheme
