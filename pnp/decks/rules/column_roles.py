"""A column of a sheet with no project holds what its role needs.

A colour is a name, or a code such as `#cc3030`. A finished face has the proportions of its card, with or without
bleed, or else its edges are cut off. These are warnings. docs/reference/sheet-formats.md lists the roles.

Passes:

    name,colour
    Imp,#cc3030

Fails:

    name,colour
    Imp,#cc303
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pnp.model.findings import Finding
from pnp.model.places import Place
from pnp.model.words import column_letters, quote, series, some
from pnp.sources.rules import workbook_cells

_finding = partial(Finding, rule="column-roles", severity="warning")
_note = partial(Finding, rule="sheet-layout", severity="note")


def no_colour(place: Place) -> Finding:
    hint = "write a name such as `red`, or a code such as `#cc3030`"
    return _finding(place, f"{quote(place.excerpt)} is no colour, so it does not tint the card", hint)


def cropped(place: Place, share: float, size: str, is_saved: bool) -> Finding:
    message = f"faces of this shape do not have the card's proportions, so {share:.0%} of each is cut off"
    sides = f"[{size.replace('x', ', ')}]" if size[0].isdigit() else size
    how = f"give the kind `size: {sides}`" if is_saved else f"add --size {size}"
    return _finding(
        place, message, f"{how}, or give the column the role `art` to print them whole in a frame"
    )


def columns_taken(
    place: Place, look: str, readings: list[str], heading: str, roles: Sequence[str], is_saved: bool
) -> Finding:
    message, choices = f"printing {look} cards: {'; '.join(readings)}", series(roles, "or")
    if is_saved:
        return _note(
            place,
            message,
            f"under the project's `columns`, give each heading a role: {choices}",
            remedy="name-columns",
        )
    usual = (
        "`name`, `back` and `type`" if look == "flashcard" else "`name`, `count`, `text`, `flavor` and `art`"
    )
    hint = f"to choose for yourself, head the columns {usual}"
    flag = _flag("--column", f"{heading}=ROLE")
    return _note(place, message, hint, flags=f"{flag}, where ROLE is {choices}", remedy="name-columns")


def hidden_in_workbook(place: Place, columns: Sequence[int], is_saved: bool) -> Finding:
    letters = ",".join(map(column_letters, columns))
    how = "give it the role `hide`" if is_saved else f"add --column {letters}=hide"
    finding = workbook_cells.hidden_columns(place._replace(column=columns[0]), columns)
    return replace(
        finding, hint=f"to leave a column out, {how}; to keep it, show it again", remedy="hide-column"
    )


def tabs_left_out(place: Place, tabs: Sequence[str], is_saved: bool) -> Finding:
    message = f"{some([*map(quote, tabs)])} could hold cards too, but {'are' if tabs[1:] else 'is'} left out"
    how = "name it under the project's `tabs`" if is_saved else f"add {_flag('--tab', tabs[0])}"
    return _note(place, message, f"to print a tab, {how}")


def _flag(name: str, value: str) -> str:
    """Double quotes serve in every shell."""
    return f"{name} {value}" if re.fullmatch(r"[\w=-]+", value) else f'{name} "{value}"'
