"""Embedded fonts. Each cluster becomes one glyph, so that a reader of the PDF finds its letters whole."""

import hashlib
import io
import re
from typing import Any

from pnp.graphics.glyphs import EM, Glyph, Run
from pnp.render.reportlab_internals import pdf_string
from pnp.render.resources import Resources
from pnp.text.fonts import Font
from pnp.text.outlines import draw_outline

# PDF measures glyphs in thousandths of an em.
PER_MILLE = 1000 / EM
ESCAPES = {ord(each): f"\\{each}" for each in "()\\"} | {13: "\\r"}
# A font has 65,535 glyphs at most, and one line may add a few thousand.
ENOUGH_GLYPHS = 50_000
REMEMBERED_RUNS = 50_000
# Points further out would not fit a TrueType glyph.
FARTHEST = 16_000
SYMBOLIC = 4
TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class FontSubset(dict[Run, str]):
    """Gives each run as it stands inside the string of a TJ operator."""

    def __init__(self, font: Font, resources: Resources) -> None:
        super().__init__()
        self.font, self._file = font, resources.file
        self._reference = resources.file.reserve()
        self.name = resources.name("Font", self._reference)
        # For each cluster's letters and glyphs: its code as a string, and its advance before any kerning.
        self._codes: dict[tuple[str, tuple[Glyph, ...]], tuple[str, int]] = {("", ()): ("", 0)}
        self.is_full = False

    def __missing__(self, run: Run) -> str:
        if len(self) > REMEMBERED_RUNS:
            self.clear()
        parts = []
        for text, glyphs, advance in run.clusters:
            # Readers turn a right-to-left line around letter by letter, those of a ligature too.
            key = text[::-1] if run.setting.level % 2 else text, glyphs
            code, natural = self._codes.get(key) or self._add(key)
            parts.append(code if advance == natural else f"{code}){(natural - advance) * PER_MILLE:g}(")
        self[run] = encoded = "".join(parts)
        return encoded

    def _add(self, key: tuple[str, tuple[Glyph, ...]]) -> tuple[str, int]:
        self._file.only_in_writer()
        code = len(self._codes).to_bytes(2).decode("latin-1").translate(ESCAPES)
        natural = sum(self.font.shaper.get_glyph_h_advance(glyph.id) for glyph in key[1])
        self._codes[key] = code, min(max(natural, 0), 2 * FARTHEST)
        self.is_full = len(self._codes) > ENOUGH_GLYPHS
        return self._codes[key]

    def embed(self) -> None:
        font, file, program = self.font, self._file, self._program()
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(program).digest()[:6])
        name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', font.postscript_name)[:60]}"
        extents = font.shaper.get_font_extents("ltr")
        # A box of one em keeps a selection from taking in the next line.
        ascent = round(1000 * extents.ascender / max(extents.ascender - extents.descender, 1))
        about = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": SYMBOLIC,
            "ItalicAngle": 0,
            "StemV": 80,
        }
        about |= {"Ascent": ascent, "Descent": ascent - 1000, "CapHeight": ascent}
        about["FontBBox"] = [-1000, ascent - 1000, 2000, ascent]
        about["FontFile2"] = file.put_stream({"Length1": len(program)}, program)
        glyphs = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": {
                "Registry": pdf_string("Adobe"),
                "Ordering": pdf_string("Identity"),
                "Supplement": 0,
            },
            "CIDToGIDMap": "/Identity",
            "FontDescriptor": file.put(about),
            "W": [0, [advance * PER_MILLE for _, advance in self._codes.values()]],
        }
        whole = {"Type": "/Font", "Subtype": "/Type0", "BaseFont": name, "Encoding": "/Identity-H"}
        parts = {"DescendantFonts": [file.put(glyphs)], "ToUnicode": file.put_stream({}, self._to_unicode())}
        file.put(whole | parts, self._reference)

    def _to_unicode(self) -> bytes:
        pairs = [
            f"<{code:04X}> <{text[:100].encode('utf-16-be').hex()}>"
            for code, (text, _) in enumerate(self._codes)
            if text
        ]
        blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
        listed = "\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
        return TO_UNICODE.format(listed).encode()

    def _program(self) -> bytes:
        """TrueType, whatever the font was, and at the setting of its axes."""
        from fontTools.fontBuilder import FontBuilder

        builder, output = FontBuilder(EM), io.BytesIO()
        glyphs = {f"g{code}": self._glyph(placed) for code, (_, placed) in enumerate(self._codes)}
        builder.font.recalcTimestamp = False
        builder.updateHead(created=0, modified=0)
        builder.setupGlyphOrder(list(glyphs))
        builder.setupGlyf(glyphs)
        advances = (advance for _, advance in self._codes.values())
        builder.setupHorizontalMetrics({name: (next(advances), glyph.xMin) for name, glyph in glyphs.items()})
        builder.setupHorizontalHeader(ascent=EM, descent=0)
        builder.save(output)
        return output.getvalue()

    def _glyph(self, placed: tuple[Glyph, ...]) -> Any:
        from fontTools.pens.cu2quPen import Cu2QuPen
        from fontTools.pens.transformPen import TransformPen
        from fontTools.pens.ttGlyphPen import TTGlyphPen

        pen = TTGlyphPen(None)
        if self.font.has_colour:
            # Never seen, but a reader skips text that has no extent.
            pen.moveTo((0, 0))
            pen.lineTo((EM, 0))
            pen.lineTo((EM, EM // 2))
            pen.closePath()
        for glyph, x, y in () if self.font.has_colour else placed:
            curves = Cu2QuPen(pen, max_err=1)
            draw_outline(self.font, glyph, TransformPen(curves, (1, 0, 0, 1, x, y)) if x or y else curves)
        return pen.glyph(round=_on_grid)


def _on_grid(length: float) -> int:
    return min(max(round(length), -FARTHEST), FARTHEST)
