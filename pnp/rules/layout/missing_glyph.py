"""Every character must be in the fonts, or it would print as a blank.

pnp's fonts cover Latin, Greek, Cyrillic, Arabic, Hebrew, emoji and many symbols, and a template can add its own.

Passes:

    extends: $game
    change:
      $card: {flavor: From α to ω.}

Fails:

    extends: $game
    change:
      $card: {flavor: Take a 薬.}
"""

import unicodedata
from dataclasses import replace

from pnp.model.findings import Finding
from pnp.model.places import Place
from pnp.model.words import series

MOST_NAMED = 3


def missing(place: Place, characters: list[str], card: str | None) -> Finding:
    named = [f"U+{ord(each):04X} {unicodedata.name(each, '')}".strip() for each in characters[:MOST_NAMED]]
    more = [f"{len(characters) - MOST_NAMED} more"] if len(characters) > MOST_NAMED else []
    hint = "take it out, or add a font that has it under a template's `fonts`"
    return Finding(place, f"the fonts cannot print {series(named + more)}", hint, card, rule="missing-glyph")


def off_the_card(finding: Finding) -> Finding:
    """The card's own template may well have the font."""
    return replace(
        finding, hint=f"{finding.hint}; here a reminder, board, chart or reference sheet prints it"
    )


def in_translation(finding: Finding) -> Finding:
    hint = 'put a font that has it beside this file, and name it at the top: `"X-Fonts: MyFont.ttf\\n"`'
    return replace(finding, hint=hint)
