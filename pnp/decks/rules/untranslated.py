"""With `--lang`, every printed text should have a translation. One that has none prints as it was written.

A text that stays the same, such as a species, takes itself as its translation.

Passes:

    msgid "Crab"
    msgstr "Cangrejo"

Fails:

    msgid "Crab"
    msgstr ""
"""

from functools import partial

from pnp.model.findings import Finding
from pnp.model.places import Place
from pnp.model.words import quote

ESSENTIAL = False
_finding = partial(Finding, rule="untranslated", severity="warning")


def empty(place: Place, text: str) -> Finding:
    return _finding(place, f"{quote(text)} is not translated", "write its translation between these quotes")


def not_in_file(place: Place, text: str, code: str) -> Finding:
    hint = f"run `pnp translate` with --lang {code}, and fill it in"
    return _finding(place, f"{quote(text)} is not translated", hint, remedy="update-translation")


def many(first: Finding, count: int) -> Finding:
    message = f"{count:,} more texts are not translated, and print as they were written"
    return _finding(first.place, message, first.hint, remedy=first.remedy)
