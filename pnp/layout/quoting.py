"""A card's text in a reference table or a chart, with the markup, icons and fields that it has on the card."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pnp.decks.declared.notes import Rows
from pnp.decks.declared.views import shown
from pnp.expressions.card_text import FinishedStr, TextUses, filled, marked
from pnp.expressions.phrasing import CardFields
from pnp.layout.evaluator import LENT, TemplateEvaluator
from pnp.layout.faces import FaceLayout
from pnp.model.deck import LazyView, Link, View
from pnp.model.language import Phrase, Translating
from pnp.model.places import LocatedStr, made_of
from pnp.text import markup


class FaceText(NamedTuple):
    """What one side of a card did with its text, and the layout that has its icons."""

    uses: TextUses
    layout: FaceLayout


class Quoter:
    """`sides` gives those of the card with this name that took any text as markup, or filled it."""

    def __init__(self, sides: Callable[[str], list[FaceText]]) -> None:
        self._sides = sides
        # The evaluators of the faces whose icons are quoted, by the start of those icons' names.
        self.lenders: dict[str, TemplateEvaluator] = {}

    def deck(self, view: Mapping[str, Any], keys: tuple[str, ...]) -> Mapping[str, Any]:
        """The deck's view, with each of these lists of tables quoted when it is first read."""
        parts = {key: lambda key=key: tuple(map(self._table, view[key])) for key in keys}
        return LazyView(lambda: view, parts)

    def _table(self, table: View) -> View:
        rows = table["rows"]
        if isinstance(rows, Rows):
            quoted = (
                tuple(
                    self._cell(cell, card.get(name), card)
                    for cell, name in zip(row, rows.columns, strict=True)
                )
                for row, card in zip(rows, rows.cards, strict=True)
            )
            return table | {"rows": tuple(quoted)}
        return table | {"rows": tuple(self._chart_row(row, table["columns"]) for row in rows)}

    def _chart_row(self, row: View, columns: tuple[View, ...]) -> View:
        cells = zip(row["cells"], columns, strict=True)
        return row | {"cells": tuple(self._cell(cell, cell, row["card"], column) for cell, column in cells)}

    def _cell(self, text: str, value: Any, *cards: View) -> str:
        """The `text` that shows a `value` of one of these cards."""
        for card in cards if type(value) is not str else ():
            for side in self._sides(card["name"]):
                if (quoted := self._quoted(value, card, side)) != value:
                    return _finished(shown(quoted), text)
        return text

    def _quoted(self, value: Any, card: View, side: FaceText) -> Any:
        if isinstance(value, tuple):
            return tuple(self._quoted(item, card, side) for item in value)
        if isinstance(value, dict):
            return {key: self._quoted(item, card, side) for key, item in value.items()}
        if not isinstance(value, LocatedStr) or isinstance(value, Link):
            return value

        def as_on_card(text: str, fields: Mapping[str, Any]) -> str:
            result = marked(TextUses(), text) if value.place in side.uses.marked else text
            result = filled(TextUses(), result, fields) if value.place in side.uses.filled else result
            return made_of(markup.ICON.sub(lambda icon: self._lent(icon[1], side.layout), result), [text])

        return Phrase.of(
            as_on_card(value, card),
            lambda language: as_on_card(language.printed(value), CardFields(card, language)),
        )

    def _lent(self, spelt: str, layout: FaceLayout) -> str:
        """The icon's hash is in its new name, so a reminder that quotes it is reprinted when it is redrawn."""
        lender = layout.describer.icon(spelt)
        self.lenders[lender] = layout.evaluator
        return f"{markup.ICON_START}{lender}{LENT}{spelt}{markup.ICON_END}"


def _finished(text: str, source: str) -> FinishedStr:
    def remake(language: Translating) -> str:
        return _finished(printed := language.printed(text), printed)

    return FinishedStr.of(text, remake, [source])
