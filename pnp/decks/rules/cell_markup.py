"""With `--markup`, a sheet's tags and stars come in pairs, and its tokens name icons.

Whatever does not is printed as typed, with a warning. Without the flag all text prints as typed, and a note offers
the flag if cells look marked up. docs/reference/sheet-formats.md lists the tags and tokens.

Passes:

    <b>Flying.</b> Pay [[coin]] or {W}.

Fails:

    <b>Flying. Pay [[coyn]] or {W}.
"""

from functools import partial

from pnp.model.findings import Finding
from pnp.model.places import Place
from pnp.model.words import quote

MOST_WARNINGS = 50
_finding = partial(Finding, rule="cell-markup", severity="warning")
HINTS = {"*": "close it, or type `\\*` for a star", "[": "write an icon as `[[name]]`"}
HINTS["]"] = HINTS["["]


def no_partner(place: Place, mark: str) -> Finding:
    hint = HINTS.get(mark[0], "put the words between a pair, as in `<b>Flying</b>`")
    return _finding(place, f"{quote(mark)} has no partner, so it prints as typed", hint)


def unknown_tag(place: Place, tag: str) -> Finding:
    hint = "use `<b>`, `<i>`, `<sup>`, `<sub>` and `<br>`"
    return _finding(place, f"pnp does not know the tag {quote(tag)}, so it prints as typed", hint)


def unknown_icon(place: Place, token: str, hint: str) -> Finding:
    return _finding(place, f"there is no icon for {quote(token)}, so it prints as typed", hint)


def looks_marked_up(place: Place, sign: str, how: str) -> Finding:
    hint = f"for bold, italic, line breaks and icons, add {how}"
    return _finding(
        place,
        f"{quote(sign)} looks like markup, but prints as typed",
        hint,
        severity="note",
        remedy="use-markup",
    )
