"""Start: a game that comes with pnp, a spreadsheet or a look, and what a sheet's columns are taken for."""

from typing import Any

from pnp.editing import sheet_choices
from pnp.editing.cards import start_overlay
from pnp.games.starters.offers import GAMES, LOOKS
from pnp.model.sizes import CARD_SIZES
from pnp.pipeline.loading import option
from pnp.studio.changes import Change
from pnp.studio.files import decoded
from pnp.studio.session import Studio
from pnp.studio.view import Body, View
from pnp.studio.views.start import columns, projects, samples, sheets

view = View(__file__, "Start", needs_cards=False)


@view.answer
def offers(studio: Studio, body: Body) -> dict[str, Any]:
    return {
        "games": [{"name": name, "about": about} for name, about in GAMES.items()],
        "looks": [{"name": name, "about": about} for name, about in LOOKS.items()],
        "sizes": {name: list(size) for name, size in CARD_SIZES.items()},
    }


@view.answer
def sample(studio: Studio, body: Body) -> dict[str, Any]:
    """A few cards of a game or a look."""
    return samples.sample_json(studio, option("game or look", body["name"], [*GAMES, *LOOKS]))


@view.answer
def project(studio: Studio, body: Body) -> dict[str, Any]:
    """What the folder holds now."""
    if studio.is_empty or studio.file is None:
        return {"isNew": True, "sheets": sheets.sheets_in(studio)}
    return {"isNew": False, **columns.project_json(studio.project.decks if studio.project else ())}


@view.answer
def show(studio: Studio, body: Body) -> bool:
    """Opens a `game` that comes with pnp, or else the folder's own project. It writes nothing."""
    studio.open(None, option("game", body["game"], GAMES) if body.get("game") else None)
    return True


@view.change
def add_to_game(studio: Studio, body: Body) -> Change:
    projects.require_no_project(studio)
    edits = start_overlay(option("game", body["game"], GAMES), studio.files.path("cards.yaml"))
    return Change("starting the project", studio.files.named(edits))


@view.change
def from_look(studio: Studio, body: Body) -> Change:
    projects.require_no_project(studio)
    return Change("starting the game", projects.of_look(body["look"], body["title"], body["size"]))


@view.change
def from_sheet(studio: Studio, body: Body) -> Change:
    """Of dropped `files`, a `sheet` in the folder, or the sheet that is open. With several tabs it asks first."""
    dropped = _dropped(body)
    name = body.get("sheet") or (sheets.sheet_among(dropped) if dropped else sheets.open_sheet_name(studio))
    projects.require_no_project(studio, apart_from=name)
    files, tabs = projects.of_sheet(studio, name, dropped, body.get("tabs"), body.get("encoding"))
    return Change("starting the project", files, answer={"tabs": tabs})


@view.change
def add_pictures(studio: Studio, body: Body) -> Change:
    """The answer has the roles that should follow, and the pictures that no cell names."""
    deck = studio.deck(None)
    dropped = _dropped(body)
    placed, unnamed = sheets.placed_pictures(deck, dropped, sheets.sheet_folder(studio, deck))
    answer = {"follow": columns.roles_for_pictures(deck, dropped), "unnamed": unnamed}
    return Change("adding pictures", placed, body["group"], answer)


@view.change
def set_roles(studio: Studio, body: Body) -> Change:
    edits = sheet_choices.set_roles(studio.deck(None), body["number"], body["roles"], body["kind"])
    return Change(body.get("label", "changing a column"), studio.files.named(edits), body.get("group", ""))


@view.change
def set_look(studio: Studio, body: Body) -> Change:
    """The answer has the roles that should follow, since a look has its own guesses."""
    deck, look, kind = studio.deck(None), body.get("look"), body["kind"]
    edits = sheet_choices.set_look(deck, look, body.get("size"), kind)
    follow = columns.roles_for_look(deck, kind, look) if look else []
    label = f"changing the {'look' if look else 'size'}"
    return Change(label, studio.files.named(edits), body.get("group", ""), {"follow": follow})


@view.change
def set_markup(studio: Studio, body: Body) -> Change:
    edits = sheet_choices.set_markup(studio.deck(None), body["on"])
    return Change("changing the markup", studio.files.named(edits))


def _dropped(body: Body) -> dict[str, bytes]:
    return {file["name"]: decoded(file["data"]) for file in body.get("files", ())}
