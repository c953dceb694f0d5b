"""A chart of any relation between two kinds, declared as data."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

from pnp.decks.declared.formulas import expression, fields_of, kinds_named, optional_wording, text_of, wording
from pnp.decks.declared.references import mentions, referring_fields
from pnp.decks.kind_reader import references
from pnp.decks.rules.declaration import mistake
from pnp.decks.settings import Settings, known
from pnp.expressions.evaluator import BUDGET, Budget, Scope
from pnp.expressions.functions import as_text
from pnp.model import limits
from pnp.model.cards import Card
from pnp.model.deck import Deck, View
from pnp.model.language import Language
from pnp.model.places import LocatedStr
from pnp.model.schema import Kind
from pnp.sources.nodes import Node
from pnp.sources.rules import limit
from pnp.text import markup

KEYS = ("title", "text", "rows", "columns", "field", "cell")
STEPS_PER_CELL = 20


def _cell_text(value: Any) -> str:
    return ("1" if value else "") if isinstance(value, bool) else as_text(value)


class Chart:
    def __init__(self, node: Node, kinds: Mapping[str, Kind]) -> None:
        settings = Settings(node, KEYS, "a chart")
        self.place = node.place
        self.title, self.text = wording(settings.get("title")), optional_wording(settings, "text")
        self.rows, self.columns = (kinds_named(settings, key, kinds) for key in ("rows", "columns"))
        if ("field" in settings) == ("cell" in settings):
            raise mistake(node.place, "a chart needs either `field` or `cell`")
        self.cell = expression(settings.node("cell")) if "cell" in settings else None
        self.field = None if self.cell else self._relation(settings.get("field"), kinds)

    def _relation(self, name: LocatedStr, kinds: Mapping[str, Kind]) -> str:
        field = known(name, fields_of((*self.rows, *self.columns), kinds), "field")
        for owners, others in ((self.rows, self.columns), (self.columns, self.rows)):
            specs = [kinds[kind].fields[field] for kind in owners if field in referring_fields(kinds[kind])]
            if any(kind in spec.to for spec in references(specs) for kind in others):
                self.rows_name_columns = owners is self.rows
                return field
        hint = "name a reference field of one kind that is `to` the other, or give a `cell`"
        raise mistake(name.place, f"`{field}` does not lead from the rows to the columns, or back", hint)

    def size(self, deck: Deck) -> int:
        return len(deck.of_kind(*self.rows)) * len(deck.of_kind(*self.columns))

    def _cells(self, deck: Deck, views: Mapping[Card, View], scope: Scope) -> Callable[[Card, Card], str]:
        if cell := self.cell:
            own = scope | {BUDGET: Budget(limits.TEMPLATE_STEPS + STEPS_PER_CELL * self.size(deck))}
            return lambda row, column: cell(own | {"row": views[row], "column": views[column]}, _cell_text)
        pairs = Counter(
            (card, deck.find(name)) for card, field, name, _ in deck.analysed(mentions) if field == self.field
        )
        return lambda row, column: _cell_text(
            pairs.get((row, column) if self.rows_name_columns else (column, row))
        )

    def view(self, deck: Deck, views: Mapping[Card, View], scope: Scope) -> View:
        cell, columns = self._cells(deck, views, scope), deck.of_kind(*self.columns)
        return {
            "title": text_of(self.title, scope),
            "text": text_of(self.text, scope),
            "columns": tuple(views[column] for column in columns),
            "rows": tuple(
                {"card": views[row], "cells": tuple(cell(row, column) for column in columns)}
                for row in deck.of_kind(*self.rows)
            ),
        }


def enforce_size(charts: list[Chart], deck: Deck) -> None:
    cells = 0
    for chart in charts:
        cells += chart.size(deck)
        limit.enforce(cells, chart.place, "the charts are too large", limits.CHART_CELLS, "cells")


def csv_rows(chart: View, language: Language) -> list[list[str]]:
    """Rows and columns in alphabetical order."""
    names = [card["name"] for card in chart["columns"]]
    order = sorted(range(len(names)), key=lambda column: language.order(names[column]))
    printed = language.printed
    rows = [
        [printed(row["card"]["name"]), *(markup.spelt_out(printed(row["cells"][column])) for column in order)]
        for row in sorted(chart["rows"], key=lambda row: language.order(row["card"]["name"]))
    ]
    return [["name", *(printed(names[column]) for column in order)], *rows]
