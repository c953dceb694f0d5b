"""The file must be well-formed YAML.

Indent with spaces, never tabs. Put quotes around text that holds a colon and a space, or that starts with
a sign such as `*`, `!`, `%` or `{`.

Passes:

    extends: $game
    change:
      $card:
        flavor: "Beware: it waits for years."

Fails:

    extends: $game
    change:
      $card:
        flavor: Beware: it waits for years.
"""

import re
from collections.abc import Callable
from functools import partial

import yaml

from pnp.model.findings import Finding
from pnp.model.places import Place

_finding = partial(Finding, rule="yaml-syntax")
PAIR = re.compile(r"[\s-]*+([^:\"']{1,80}): +(\S.*?)(?: # .*)?$")
CURLY = "“”‘’"
LONGEST_LINE = 300
# What is wrong in a line's first signs, how to put it right, and what to say of it.
SLIPS = [
    (re.compile(pattern), mended, message)
    for pattern, mended, message in [
        ("^([ -]*+(?:\\w+:)?)\xa0+", r"\1 ", "this is a no-break space, which YAML takes for a letter"),
        (r"^( *+)[–—•] *", r"\1- ", "a list needs the plain dash of the keyboard"),
        (r"^( *+)-(?=[^\W\d])", r"\1- ", "this dash needs a space after it"),
        (r"^([ -]*+[^\W\d]\w*):(?=[^\s/])", r"\1: ", "this colon needs a space after it"),
    ]
]
OPEN_QUOTE = re.compile(r"""[^"']*?: +("[^"]*|'[^']*)$""")


def _line(place: Place) -> str:
    return place.excerpt[:LONGEST_LINE] if place.source.rows is None else ""


def _quoted(place: Place) -> str:
    pair = PAIR.match(_line(place))
    if not pair or pair[2].count("{") == 1 or len(place.excerpt) > LONGEST_LINE:
        return "put quotes around the text"
    text = pair[2].rstrip()
    if text[0] in "'" + CURLY and text[-1] in "'" + CURLY:
        text = text[1:-1]
    text = text.replace("'", "''")
    return f"put {'straight ' if pair[2][0] in CURLY else ''}quotes around the text: `{pair[1]}: '{text}'`"


def slip(place: Place) -> Finding | None:
    """A slip of the keyboard in this line, which YAML notices late or never."""
    line = _line(place)
    for pattern, mended, message in SLIPS:
        if match := pattern.match(line):
            hint = f"type the line again as `{pattern.sub(mended, line).strip()}`"
            return _finding(place._replace(column=match.end(1) + 1, length=1), message, hint)
    return None


def _above(place: Place) -> list[Place]:
    """The few lines before this one that hold more than a comment, nearest first."""
    places = (place._replace(line=line) for line in range(place.line - 1, max(0, place.line - 20), -1))
    return [above for above in places if _line(above).strip()[:1] not in ("", "#")]


def _unclosed(place: Place) -> Finding:
    return _finding(place, "this quote is never closed", "end the text with the same kind of quote")


def _misaligned(place: Place) -> Finding:
    line = _line(place)
    place = place._replace(column=len(line) - len(line.lstrip()) + 1)
    if line.lstrip().lower().startswith("name:"):
        return no_dash(place)
    hint = (
        "start it in the same column as its neighbours, and see that the line above has `: ` after its field"
    )
    return _finding(place, "this line does not line up with those above it", hint)


def explained(error: yaml.MarkedYAMLError, locate: Callable[[int, int, int], Place]) -> Finding:
    found, began = (
        locate(mark.line + 1, mark.column + 1, 1) if mark else locate(1, 1, 1)
        for mark in (error.problem_mark, error.context_mark or error.problem_mark)
    )
    problem, context = error.problem or "", error.context or ""
    before, rest = found.excerpt[: found.column - 1], found.excerpt[found.column - 1 :]
    if rest.startswith("\t") or "tab character" in problem:
        return _finding(found, "YAML does not allow a tab here", "replace the tab with spaces")
    runs_on = "mapping values" in problem and ": " not in before
    suspects = [began] if "simple key" in context else [*_above(found)[:runs_on], found]
    if "quoted scalar" not in context and (slipped := next(filter(None, map(slip, suspects)), None)):
        return slipped
    if before.endswith(('"', "'")):
        # This line's opening quote may have closed one from above.
        opened = next((above for above in _above(found) if before[-1] in _line(above)), None)
        if opened and (match := OPEN_QUOTE.match(_line(opened))):
            return _unclosed(opened._replace(column=match.start(1) + 1))
    if "mapping values" in problem and ": " in before:
        return _finding(found, "this colon reads as the start of another field", _quoted(found))
    if "quoted scalar" in context and "escape" not in problem and "hexdecimal" not in problem:
        return _unclosed(began)
    if "quoted scalar" in context:
        hint = "use 'single quotes', or write `\\\\`"
        return _finding(found, "between double quotes a backslash starts an escape", hint)
    # After only a dash it starts the next item, and the bracket above is the one at fault.
    follows_words = before.rstrip(" -")[-1:] not in ("", *"]}\"'")
    if "flow" in context and rest.startswith(("[", "{")) and follows_words:
        hint = (
            'put quotes around the whole value, as in "Gain 1 [[coin]]", or "{{ room[0] }}" for an expression'
        )
        return _finding(found, "inside {...} or [...], a value without quotes cannot hold a bracket", hint)
    if "flow" in context:
        bracket = "}" if "mapping" in context else "]"
        hint = f"close it with `{bracket}`, put commas between its items, and quote any that hold a colon or bracket"
        return _finding(began, "this bracket is not closed where YAML expects", hint)
    if "simple key" in context:
        return _finding(
            began, "this line is no `field: value` pair", "put a colon and a space after the field's name"
        )
    if not before.strip() and "block" in context or runs_on:
        return _misaligned(found)
    return _finding(found, "a sign in this text has a meaning of its own in YAML", _quoted(found))


def in_a_cell(finding: Finding) -> Finding:
    """Whoever types in a spreadsheet need not know that YAML reads a cell's brackets."""
    hint = "part the items with commas, as in `Ox, Elk` or `pay: 1, draw: 2`, and leave out other signs"
    return _finding(finding.place, "this cell cannot be read as a list or as named values", hint)


def no_dash(place: Place) -> Finding:
    hint = "write `- name: ...`, and line up the card's other fields under `name`"
    return _finding(place, "a card starts here without its dash", hint)


def extra_dash(place: Place) -> Finding:
    hint = "keep the dash before `name`, and replace the card's other dashes with spaces"
    return _finding(place, "the dash before this field starts a new card", hint)


def tight_colon(place: Place, name: str, value: str) -> Finding:
    return _finding(place, "this colon needs a space after it", f"write `{name}: {value}`")


def bad_merge(place: Place) -> Finding:
    return _finding(place, "`<<` takes in a group of fields, and this is none", "write `<<: *anchor`")


def tagged(place: Place) -> Finding:
    return _finding(place, "a `!` starts a YAML tag, and decks have none", _quoted(place))


def unknown_alias(place: Place, name: str) -> Finding:
    return _finding(place, f"a `*` refers to a finished anchor, and there is no `&{name}`", _quoted(place))


def bracketed_key(place: Place) -> Finding:
    return _finding(place, "these brackets read as a group of fields, not as text", _quoted(place))


def unprintable(place: Place, character: str) -> Finding:
    message = f"the file holds the control character U+{ord(character):04X}"
    return _finding(place, message, "delete it, and save the file as plain text in UTF-8")
