"""A game from the keys of its file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from pnp.decks.declared.charts import Chart, csv_rows, enforce_size
from pnp.decks.declared.formulas import deck_scope
from pnp.decks.declared.notes import Note
from pnp.decks.declared.references import settle
from pnp.decks.declared.views import card_views, printed_lists, reverse_lists
from pnp.decks.field_reader import read_numbers
from pnp.decks.kind_reader import OUTPUTS, own_template, read_outputs
from pnp.decks.settings import each, listed
from pnp.model.deck import Deck, Derived, Game, LazyView, View
from pnp.model.places import LocatedStr
from pnp.model.schema import LINE, Kind
from pnp.sources.nodes import Node
from pnp.sources.values import convert

RULES = "pnp.rules.declared"
NOTES = ("reminders", "reference")


def data_game(name: str, title: str, kinds: Mapping[str, Kind], folder: Path) -> Game:
    """One that has cards and nothing else."""
    reverses = [name for names in reverse_lists(kinds).values() for name in names]
    return Game(
        name=name,
        title=title,
        notice="",
        kinds=kinds,
        numbers={},
        outputs={},
        listed=list(dict.fromkeys(reverses)),
        statistics=(),
        unprinted=("details", *reverses),
        rules=(RULES,),
        retired={},
        settle=settle,
        derive=partial(_derive, dict.fromkeys(NOTES, ()), []),
        folder=folder,
    )


def read_game(name: LocatedStr, nodes: Mapping[str, Node], kinds: Mapping[str, Kind]) -> Game:
    folder = name.place.source.folder
    words = {key: convert(nodes[key], LINE, key, []) for key in ("title", "notice") if key in nodes}
    outputs = {
        output: template
        for output in OUTPUTS
        if (template := own_template(folder, output) or output in nodes and f"plain/{output}")
        # A kind called `board` has the template of that name for itself.
        and all(kind.template != template for kind in kinds.values())
    }
    game = data_game(str(name), words.get("title") or name.replace("-", " ").capitalize(), kinds, folder)
    numbers = read_numbers(nodes.get("numbers"))
    outputs |= read_outputs(nodes.get("outputs"))
    notes = {
        key: each(listed(nodes.get(key)), partial(Note, kinds=kinds, is_section=key == "reference"))
        for key in NOTES
    }
    for before, section in pairwise(notes["reference"]):
        section.run = before.run + section.new_page
    charts = each(listed(nodes.get("chart")), lambda node: Chart(node, kinds))
    derive = partial(_derive, notes, charts)
    return replace(game, notice=words.get("notice", ""), numbers=numbers, outputs=outputs, derive=derive)


def _derive(notes: Mapping[str, Sequence[Note]], charts: list[Chart], deck: Deck) -> Derived:
    views = deck.analysed(card_views)
    lists = partial(deck.analysed, printed_lists)

    def note_views(key: str) -> tuple[View, ...]:
        scope = deck_scope(deck, lists())
        return tuple(each(notes[key], lambda note: note.view(deck, views, scope)))

    def chart_views() -> tuple[View, ...]:
        enforce_size(charts, deck)
        scope = deck_scope(deck, lists())
        made = each(charts, lambda chart: chart.view(deck, views, scope))
        return tuple(view for view in made if not deck.choice or view["rows"] and view["columns"])

    whole = LazyView(lists, {key: partial(note_views, key) for key in notes} | {"charts": chart_views})
    return Derived(
        views, lambda _: whole, lambda: csv_rows(whole["charts"][0], deck.language) if whole["charts"] else []
    )
