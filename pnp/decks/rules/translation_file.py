"""A translator's file must be a sound PO file, and its names in braces must be those of the original.

Passes:

    msgid "Starts with {cubes}"
    msgstr "Empieza con {cubes}"

Fails:

    msgid "Starts with {cubes}"
    msgstr "Empieza con {cubos}"
"""

from collections.abc import Iterable
from functools import partial

from pnp.model.findings import Finding
from pnp.model.places import Place
from pnp.model.words import quote, suggest

_finding = partial(Finding, rule="translation-file")
KEEP_NAMES = "keep each name in braces as the original has it"


def unreadable(place: Place) -> Finding:
    hint = 'write it as `msgstr "the words"` on one line, with `\\"` for a quote and `\\\\` for a backslash inside them'
    return _finding(place, "this line of the translation cannot be read", hint)


def out_of_order(place: Place) -> Finding:
    hint = "give each `msgid` one `msgstr`, right below it"
    return _finding(place, "this line of the translation does not belong here", hint)


def repeated(place: Place, first: Place) -> Finding:
    message = f"this text is translated already, on line {first.line}"
    return _finding(place, message, "keep one, or give this one a `msgctxt` that says which spot it is for")


def no_spot(place: Place, spot: str, spots: Iterable[str]) -> Finding:
    message = f"this translation is never printed: its `msgctxt` {quote(spot)} is no card's field and no file"
    hint = suggest(spot, spots, "name a card and its field, as in `River: text`, or a template's file")
    return _finding(place, message, hint, severity="warning")


def bad_pattern(place: Place, why: str) -> Finding:
    return _finding(place, f"this translation cannot be filled in: {why}", KEEP_NAMES)


def unusable(place: Place, why: str) -> Finding:
    """What shows only once the values are known."""
    return _finding(
        place, f"the original is printed for this translation: {why}", KEEP_NAMES, severity="warning"
    )
