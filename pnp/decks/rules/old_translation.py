"""A translation whose original has changed is out of date. It is not printed, since it may state an old rule.

`pnp translate` offers it for the new original, marked `fuzzy`, which translation tools show as "needs work".

Passes:

    msgid "Draw 3 cards."
    msgstr "Roba 3 cartas."

Fails:

    #, fuzzy
    msgid "Draw 3 cards."
    msgstr "Roba 2 cartas."
"""

from functools import partial

from pnp.model.findings import Finding
from pnp.model.places import Place
from pnp.model.words import quote

ESSENTIAL = False
_finding = partial(Finding, rule="old-translation", severity="warning")


def changed(place: Place, text: str, code: str) -> Finding:
    message = f"this translation is out of date, so its new original is printed: {quote(text)}"
    return _finding(
        place,
        message,
        f"run `pnp translate` with --lang {code}, and then bring it up to date",
        remedy="update-translation",
    )


def marked(place: Place, text: str) -> Finding:
    message = f"this translation is marked as out of date, so its original is printed: {quote(text)}"
    return _finding(place, message, "bring it up to date, and take `fuzzy` (needs work) off it")
