"""The settings of type, each with what turns a template's value into it."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from pnp.expressions.functions import as_number, as_text
from pnp.expressions.values import as_colour, as_float, as_numbers, one_of
from pnp.model.findings import Finding
from pnp.model.language import STOPS
from pnp.model.places import Place
from pnp.model.words import quote, series, suggest
from pnp.rules.layout import type_style
from pnp.text import fonts, hyphenation, markup
from pnp.text.glyph_art import Outline, Shadow
from pnp.text.paragraphs import ALIGNMENTS, Style

LANGUAGE_TAG = re.compile("[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}")
WIDEST_EFFECT = 20
# A translation with so many words is running text.
WORDS_TO_HYPHENATE = 10


def _type_size(value: Any) -> float:
    if not 1 <= as_number(value) <= 200:
        raise ValueError("a type size is from 1 to 200 pt")
    return float(value)


def _language(value: Any) -> str:
    tag = as_text(value).strip().lower().replace("_", "-")
    if tag and not LANGUAGE_TAG.fullmatch(tag):
        raise ValueError(f"{quote(as_text(value))} is no language code such as de, pt-BR or zh-Hant")
    return tag


def _effect(value: Any, name: str, defaults: Mapping[str, Any]) -> dict[str, Any] | None:
    """It may be only a colour, or only `true`."""
    if value is None or value is False:
        return None
    given = value if isinstance(value, dict) else {} if value is True else {"colour": value}
    for key in sorted(given.keys() - defaults.keys()):
        raise ValueError(f"{name} has no {quote(key)}; {suggest(key, defaults, f'use {series(defaults)}')}")
    settings = {**defaults, **given}
    settings["colour"] = as_colour(settings["colour"])
    return settings if settings["colour"] else None


def _reach(value: Any, key: str) -> float:
    if not 0 <= as_float(value) <= WIDEST_EFFECT:
        raise ValueError(f"`{key}` is from 0 to {WIDEST_EFFECT} mm")
    return as_float(value)


def _outline(value: Any) -> Outline | None:
    own = _effect(value, "an outline", {"colour": "#000000", "width": 0.25})
    return Outline(own["colour"], _reach(own["width"], "width")) if own else None


def _shadow(value: Any) -> Shadow | None:
    if not (own := _effect(value, "a shadow", {"colour": "#000000", "offset": (0.3, 0.3), "blur": 0})):
        return None
    x, y = as_numbers(own["offset"], 2)
    return Shadow(own["colour"], (x, y), _reach(own["blur"], "blur"))


STYLE_VALUES: dict[str, Callable[[Any], Any]] = {
    "size": _type_size,
    "min_size": _type_size,
    "bold": bool,
    "italic": bool,
    "colour": lambda value: as_colour(as_text(value)),
    "align": one_of({name: name for name in ALIGNMENTS}),
    "leading": as_number,
    "tracking": as_number,
    "break_words": bool,
    "hyphenate": bool,
    "lang": _language,
    "outline": _outline,
    "shadow": _shadow,
}


def in_language(style: Style, text: str, code: str) -> Style:
    """A translation is often longer than the text that its box was made for, so running text is hyphenated."""
    lang = code.lower()
    # A list of names has no full stop at its end.
    is_sentence = markup.plain(text).rstrip().endswith(STOPS)
    is_running = (
        is_sentence and text.count(" ") >= WORDS_TO_HYPHENATE and style.align not in ("centre", "center")
    )
    can_hyphenate = (is_running or style.hyphenate) and bool(hyphenation.dictionary(lang))
    return style._replace(lang=lang, hyphenate=can_hyphenate)


def departures(text: str, style: Style, place: Place) -> Iterator[Finding]:
    """Where a text will not print as its style asks."""
    asked = {"bold": style.bold or markup.BOLD in text, "italic": style.italic or markup.ITALIC in text}
    for lacking in filter(asked.get, style.font.lacks):
        yield type_style.no_face(place, quote(fonts.font(style.font.faces[0]).full_name), lacking)
    if style.hyphenate and not hyphenation.dictionary(style.lang):
        yield type_style.no_hyphenation(place, style.lang)
