"""Reminder cards and the sections of a reference sheet, declared as data."""

from collections.abc import Mapping

from pnp.decks.declared.figures import Figure
from pnp.decks.declared.formulas import fields_of, kinds_named, optional_wording, text_of, wording
from pnp.decks.declared.views import label, reverse_lists, shown
from pnp.decks.settings import FLAG, LIST, TEXT, Settings, each, known, listed
from pnp.expressions.evaluator import Scope
from pnp.expressions.functions import sort_by
from pnp.expressions.values import spend
from pnp.model import limits
from pnp.model.cards import Card
from pnp.model.deck import Deck, View
from pnp.model.schema import AUTHOR, LINE, Field, Kind
from pnp.sources.nodes import Node
from pnp.sources.values import convert

KEYS = ("title", "text", "steps", "points", "table", "columns", "sort", "count")
SECTION_KEYS = (*KEYS, "show", "new_page")
COUNT = Field("number", minimum=1, maximum=limits.COPIES)


class Rows(tuple[tuple[str, ...], ...]):
    """A table's text. Templates see only that; layout also learns which cards and fields it comes from."""

    cards: list[View]
    columns: list[str]

    @classmethod
    def of(cls, cards: list[View], columns: list[str]) -> "Rows":
        rows = cls(tuple(shown(card.get(name)) for name in columns) for card in cards)
        rows.cards, rows.columns = cards, columns
        return rows


class Note:
    def __init__(self, node: Node, kinds: Mapping[str, Kind], is_section: bool) -> None:
        settings = Settings(node, SECTION_KEYS if is_section else KEYS, "a reminder or section")
        self.is_section = is_section
        self.title = wording(settings.get("title", LINE))
        self.text = optional_wording(settings, "text")
        # Unlike a card's list, these are never split at their commas.
        self.steps, self.points = (
            [wording(convert(item, TEXT, key, [])) for item in listed(settings.nodes.get(key))]
            for key in ("steps", "points")
        )
        self.figures = each(listed(settings.nodes.get("show")), Figure)
        self.new_page: bool = settings.get("new_page", FLAG, False)
        # The sections from one new page to the next have the same number.
        self.run = 0
        self.count: int = settings.get("count", COUNT, 1)
        has_table = any(key in settings for key in ("table", "columns", "sort"))
        self.kinds = kinds_named(settings, "table", kinds) if has_table else ()
        specs = {name: spec for kind in self.kinds for name, spec in kinds[kind].fields.items()}
        reverses = reverse_lists(kinds) if has_table else {}
        fields = fields_of(self.kinds, kinds) + [name for kind in self.kinds for name in reverses[kind]]
        usual = [
            name
            for name, spec in specs.items()
            if spec.printed and spec is not AUTHOR and name not in ("kind", "flavor", "art")
        ]
        self.columns = [known(name, fields, "field") for name in settings.get("columns", LIST, ())] or usual
        self.headings = tuple(label(name, specs.get(name)) for name in self.columns)
        self.order = known(settings.get("sort"), fields, "field") if "sort" in settings else None

    def view(self, deck: Deck, views: Mapping[Card, View], scope: Scope) -> View:
        cards = [views[card] for card in deck.of_kind(*self.kinds)] if self.kinds else []
        spend(self.title.node.place, scope, len(cards) * len(self.columns) / 4)
        return {
            "title": text_of(self.title, scope),
            "text": text_of(self.text, scope),
            "steps": tuple(text_of(step, scope) for step in self.steps),
            "points": tuple(text_of(point, scope) for point in self.points),
            "count": self.count,
            "headings": self.headings,
            "rows": Rows.of(
                list(sort_by(deck.language.order, cards, self.order)) if self.order else cards, self.columns
            ),
        } | self._shown(scope)

    def _shown(self, scope: Scope) -> View:
        """A reminder has no such keys, since its hash may cover all that it has."""
        if not self.is_section:
            return {}
        return {"show": tuple(figure.view(scope) for figure in self.figures), "run": self.run}
