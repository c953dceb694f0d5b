"""A spreadsheet has one header row, and a heading above every filled cell.

Titles above the header and empty rows are fine. A sheet for a game needs a `name` column; any other may be a plain
list with no header, and a note says what each column was taken for. A tab that is left out is named. A cell must hold
what is to be printed, not an error such as `#REF!`.

Passes:

    name,action,count
    $card,change,2

Fails:

    name,action,count
    $card,change,2,5
"""

from collections.abc import Collection
from functools import partial

from pnp.model.findings import Finding
from pnp.model.places import Place
from pnp.model.words import quote, series, suggest

_finding = partial(Finding, rule="sheet-layout")


def no_header(place: Place, is_in_project: bool) -> Finding:
    hint = "above the cards, add a row of headings such as `name`, `kind`, `flavor`; give a deck list with --list"
    if is_in_project:
        hint = (
            "head the columns with their fields, such as `name`, or say under `cards` which is which: "
            "`- {sheet: FILE, columns: {HEADING: name}}`"
        )
    return _finding(place, "no row near the top has a `name` heading", hint)


def no_heading(place: Place) -> Finding:
    hint = "give the column a heading; in a CSV, put double quotes around a cell that holds the separator"
    return _finding(place, f"{quote(place.excerpt)} is in a column with no heading", hint)


def bad_quotes(place: Place, error: Exception) -> Finding:
    hint = 'close the quote, and write a quote inside a quoted cell twice: "a ""big"" cell"'
    return _finding(place, f"a cell here is too long or its quotes do not match ({error})", hint)


def not_a_workbook(place: Place) -> Finding:
    hint = 'save it as "Excel Workbook (.xlsx)" without a password, or as "CSV UTF-8"'
    return _finding(place, "this is not an .xlsx, .ods or .xls workbook that can be read", hint)


def other_sheet(place: Place, title: str, read: str, is_alike: bool) -> Finding:
    likeness = "looks like" if is_alike else "could hold"
    noun, remedy = ("list", "") if place.source.origins else ("sheet", "; or hide the one that is not wanted")
    message = f"the {noun} {quote(title)} {likeness} cards too, but only {quote(read)} is read"
    hint = f"choose with `--tab`, or with `tab` beside a project's `sheet`{remedy}"
    return _finding(place, message, hint, severity="warning" if is_alike else "note")


def no_tab(place: Place, name: str, tabs: Collection[str]) -> Finding:
    hint = (
        suggest(name, tabs, f"use {series(map(quote, tabs), 'or')}") if tabs else "only a workbook has tabs"
    )
    return _finding(place, f"there is no tab {quote(name)}{', or it is hidden' * bool(tabs)}", hint)


def failed_formula(place: Place) -> Finding:
    hint = (
        "mend the formula, or type the value; start text that begins with `=`, `+` or `-` with an apostrophe"
    )
    return _finding(place, f"{quote(place.excerpt)} is a formula's error, not a value", hint)


def formula_without_value(place: Place) -> Finding:
    hint = "open the workbook in a spreadsheet program and save it, or type the value"
    return _finding(place, "this formula has no stored result", hint)


def no_cards(place: Place) -> Finding:
    hint = "put headings such as `name`, `count` and `text` in one row, and a card in each row below"
    return _finding(place, "the sheet has no card to print", hint)


def header_like_a_card(place: Place) -> Finding:
    message = "this row is taken for the headings, but it looks like a card"
    hint = "if it is one, add a row above it with headings such as `name`, `count` and `text`"
    return _finding(place, message, hint, severity="warning")


def no_headings(place: Place, has_title: bool) -> Finding:
    message = "this row looks like those below it, so it is a card, and the sheet has no headings"
    message += "; what is above it is left out" if has_title else ""
    hint = "if it holds the headings, use words such as `name`, `count` and `text`"
    return _finding(place, message, hint, severity="note")


def taken_for_headings(place: Place) -> Finding:
    hint = "if it is a card, add a row above it with headings such as `name` and `text`"
    return _finding(place, "this row is taken for the headings, so it is no card", hint, severity="note")


def units_left_out(place: Place) -> Finding:
    message = "this row gives the columns' units, so it is not printed"
    return _finding(place, message, "if it is a card, give it a name", severity="note")


def total_left_out(place: Place) -> Finding:
    message = "this row adds up the counts above it, so it is not printed"
    return _finding(place, message, "if it is a card, give it another name", severity="note")


def part_of_project(place: Place, project: str) -> Finding:
    message = (
        f"{project} beside this sheet names it, but alone it has none of that game's templates or constraints"
    )
    return _finding(place, message, f"give pnp the folder, or {project}, in its place", severity="warning")


def no_counts(place: Place) -> Finding:
    message = f"{quote(place.excerpt)} holds more than numbers, so it is printed, and each row is one card"
    hint = "if it says how many copies to print, write digits alone; if not, give it another heading"
    return _finding(place, message, hint, severity="warning")
