"""A translation should keep the icons, numbers, daggers and names in braces of its original.

A plural should have each form that its language has, stars should stay in pairs, and two cards should not come to
have one name.

Passes:

    msgid "Pay 2 [[coin]]."
    msgstr "Paga 2 [[coin]]."

Fails:

    msgid "Pay 2 [[coin]]."
    msgstr "Paga 3 monedas."
"""

from collections.abc import Mapping, Sequence
from functools import partial

from pnp.model.findings import Finding
from pnp.model.places import Place
from pnp.model.words import quote, series, some

ESSENTIAL = False
_finding = partial(Finding, rule="lost-in-translation", severity="warning")
KEEP = "keep icons, names in braces and numbers as the original has them"


def lost(place: Place, parts: Sequence[str], original: str) -> Finding:
    message = f"this translation lacks the {some([*map(quote, parts)])} of {quote(original)}"
    return _finding(place, message, KEEP)


def fewer(place: Place, parts: Sequence[str], kept: int, original: str) -> Finding:
    message = f"this translation has only {kept} of the {len(parts)} {quote(parts[0])} in {quote(original)}"
    return _finding(place, message, KEEP)


def lacks_forms(place: Place, forms: Mapping[str, Sequence[int]]) -> Finding:
    named = series(f"`{form}`, as for {counts[0]}" for form, counts in forms.items())
    return _finding(
        place, f"this plural lacks the form {named}", "add it, in the way that `other` is written"
    )


def unpaired(place: Place, mark: str) -> Finding:
    return _finding(
        place, f"this translation has a {quote(mark)} with no partner", "put one on each side of its words"
    )


def same_name(place: Place, names: Sequence[str]) -> Finding:
    message = f"{series(map(quote, names))} have the same name in this language"
    return _finding(place, message, "give each a name of its own, since other cards may list one of them")
