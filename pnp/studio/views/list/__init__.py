"""Deck list: clicking cards into a list, with its verdict, its statistics and a simulation."""

from typing import Any

from pnp import api
from pnp.editing import deck_lists as editing
from pnp.editing.cards import card_of
from pnp.editing.change import Refused
from pnp.games.simulating import Simulation, has_referee
from pnp.model.deck import NO_FORMAT
from pnp.model.findings import DeckError, UsageError, has_errors
from pnp.model.words import quote
from pnp.stats.plots import plots
from pnp.studio.changes import Change
from pnp.studio.list_names import deck_lists
from pnp.studio.session import Studio
from pnp.studio.state import finding_json
from pnp.studio.view import Body, View
from pnp.studio.views.list import runs
from pnp.studio.views.list.open_list import OpenList

view = View(__file__, "Deck list")


@view.answer
def contents(studio: Studio, body: Body) -> dict[str, Any]:
    """The lists, and what is on the one that is asked for, or else on the first."""
    names = deck_lists(studio)
    name = body["list"] if body.get("list") in names else next(iter(names), None)
    deck, counts, written_format, trouble = studio.deck(None), {}, None, ""
    try:
        if name:
            studio.follow(name)
            opened = OpenList(studio, name)
            deck, counts, written_format = opened.deck, dict(opened.counts), opened.format
    except DeckError as error:
        # The verdict has the whole finding, and another list can still be chosen.
        trouble = error.findings[0].message
    except (UsageError, OSError) as error:
        trouble = str(error)
    return {
        "lists": names,
        "list": name,
        "trouble": trouble,
        "deck": deck.name,
        "cards": [{"id": key, "name": deck.by_id[key].name, "count": n} for key, n in counts.items()],
        "formats": [(each.name, each.about) for each in deck.formats.values()],
        "format": written_format or next(iter(deck.formats), NO_FORMAT),
        "hasReferee": has_referee(deck),
    }


@view.answer
def verdict(studio: Studio, body: Body) -> dict[str, Any]:
    """As `pnp check --list` and `pnp stats --list`."""
    try:
        project = api.load(studio.with_decks(), list=studio.files.path(body["list"]))
    except DeckError as error:
        return {"findings": [finding_json(each) for each in error.findings], "plots": None}
    stats = None if has_errors(project.findings) else api.deck_stats(project, pdf=False)[0]
    return {
        "findings": [finding_json(each) for each in api.check(project)],
        "plots": plots(stats.figures, names_flags=False) if stats else None,
    }


@view.change
def begin(studio: Studio, body: Body) -> Change:
    title = " ".join(body["title"].split()).removesuffix(".txt")
    if not title or "/" in title:
        raise Refused("Give the list a name, with no slash in it.")
    name = f"decks/{title}.txt"
    if studio.files.path(name).exists():
        raise Refused(f"There is a list {quote(name)} already. Give this one another name.")
    text = editing.new_list(studio.deck(body.get("deck")), title, len(studio.loaded().decks) > 1)
    return Change(f"beginning {name}", {name: text}, answer=name)


@view.change
def step(studio: Studio, body: Body) -> Change:
    """One copy more or fewer than the file now has, so that quick clicks all count."""
    opened, is_more = OpenList(studio, body["list"]), body["by"] > 0
    card = card_of(opened.deck, body["card"])
    count = max(0, opened.counts[card.id] + (1 if is_more else -1))
    edit = editing.set_counts(opened.deck, opened.path, {card.id: count})
    return Change(f"{'adding' if is_more else 'taking out'} {card.name}", studio.files.named(edit))


@view.change
def set_format(studio: Studio, body: Body) -> Change:
    opened = OpenList(studio, body["list"])
    edit = editing.set_format(opened.deck, opened.path, body["format"])
    return Change("the list's format", studio.files.named(edit))


@view.answer
def simulate(studio: Studio, body: Body) -> None:
    """Only starts it. Its progress and its report are news."""
    project = studio.with_decks()._replace(decks=(studio.deck(body.get("deck")),))
    path = studio.files.path(body["list"]) if body.get("list") else None
    runs.start(studio, Simulation(project, path), body.get("games"))


@view.answer
def stop(studio: Studio, body: Body) -> None:
    runs.stop(studio)
