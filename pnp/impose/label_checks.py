"""Whether a translation can stand in a sheet's margin, where no template measures it."""

from collections.abc import Iterator

from pnp.impose.legend import TYPE_SIZE
from pnp.model.findings import Finding
from pnp.model.language import Language
from pnp.model.places import TranslatedStr
from pnp.rules.layout import missing_glyph, text_overflow
from pnp.text.labels import Lettering

# In millimetres. It leaves room on A5 for the number of the sheet.
LONGEST = 115


def unfit(text: str, language: Language, may_be_cut: bool) -> Iterator[Finding]:
    lettering = Lettering(TYPE_SIZE, stand_ins=language.fonts)
    if not isinstance(text, TranslatedStr):
        return
    if missing := lettering.missing(text):
        yield missing_glyph.in_translation(missing_glyph.missing(text.place, [*dict.fromkeys(missing)], None))
    elif not may_be_cut and lettering.length(text) > LONGEST:
        yield text_overflow.overflows(text.place, text, TYPE_SIZE, None)
