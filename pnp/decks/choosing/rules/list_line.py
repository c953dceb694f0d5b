"""A deck list's line must be a card with a whole number of copies, a comment, a heading or a setting.

`2 $card`, `2x $card`, `$card x2` and `$card (2)` all mean two copies, and a bare name one. The settings
are `Game:` and `Format:`. A note says when a line that could be a card is taken for something else.

This list passes:

    Game: $game
    1 $card

This list fails:

    Game: $game
    1.5 $card
"""

from collections.abc import Collection
from functools import partial

from pnp.model.findings import Finding
from pnp.model.places import LocatedStr, Place
from pnp.model.words import quote, series, suggest

_finding = partial(Finding, rule="list-line")


def empty(start: Place) -> Finding:
    return _finding(
        start,
        "the list has no cards",
        "write a card on each line, with its count in front",
        remedy="add-cards",
    )


def bad_count(count: LocatedStr) -> Finding:
    return _finding(
        count.place, f"{quote(count)} is no number of copies", "write a whole number, such as `2`"
    )


def two_counts(place: Place) -> Finding:
    hint = (
        "keep one" if place.source.rows is None else "put the headings `name` and `count` above their columns"
    )
    return _finding(place, "this card has two numbers, and either may be its count", hint)


def no_name(place: Place) -> Finding:
    return _finding(place, "this count has no card", "write the card's name beside it")


def count_or_numbering(number: LocatedStr) -> Finding:
    message = f"{quote(number)} numbers a line, but the lines are not numbered in order"
    return _finding(
        number.place, message, f"for so many copies, write `{number[:-1]}` without the `{number[-1]}`"
    )


def taken_for_heading(text: LocatedStr) -> Finding:
    message = f"{quote(text)} is no card, and is taken for a heading"
    return _finding(text.place, message, "if it is one, end it with a colon", severity="note")


def card_as_heading(text: LocatedStr) -> Finding:
    message = f"{quote(text)} is written as a heading, so it adds no card"
    return _finding(text.place, message, "to add the card, write just its count and name", severity="warning")


def blank_count(place: Place) -> Finding:
    return _finding(place, "an empty count is taken as 1", "to leave a card out, write 0", severity="note")


def other_tab(start: Place, tab: str, read: str) -> Finding:
    message = f"the tab {quote(tab)} names cards too, but only {quote(read)} is read"
    return _finding(start, message, "keep each list in a file of its own", severity="warning")


def set_twice(value: LocatedStr, key: str, first: LocatedStr) -> Finding:
    return _finding(value.place, f"the list's {key} is {quote(first)} already, at {first.place}", "keep one")


def other_game(name: LocatedStr, games: Collection[str]) -> Finding:
    message = f"this list is for {quote(name)}, and the cards are those of {series(games)}"
    return _finding(
        name.place, message, suggest(name, games, "give that game's file, or its name with --game")
    )


def unknown_format(name: LocatedStr, formats: Collection[str]) -> Finding:
    otherwise = f"use {series([*formats, 'none'], 'or')}" if formats else "this game has none, so take it out"
    return _finding(name.place, f"there is no format {quote(name)}", suggest(name, formats, otherwise))


def first_format(start: Place, formats: Collection[str]) -> Finding:
    first, *others = formats
    hint = f"add the line `Format: {first}`, or name {series([*others, 'none'], 'or')} there"
    return _finding(start, f"the list names no format, so it is held to `{first}`", hint, severity="note")
