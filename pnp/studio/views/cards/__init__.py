"""Cards: a table and a form, beside the card as it prints."""

from typing import Any

from pnp.editing import cards, converting
from pnp.editing.card_writer import entry_of
from pnp.editing.change import Refused
from pnp.editing.findings import apply_suggestion
from pnp.editing.open_files import path_of
from pnp.editing.pasting import paste_rows
from pnp.model.words import plural
from pnp.studio.changes import Change
from pnp.studio.files import decoded
from pnp.studio.pictures import picture_path
from pnp.studio.session import Studio
from pnp.studio.view import Body, View
from pnp.studio.views.cards.open_deck import OpenDeck
from pnp.studio.views.cards.table import table_json

view = View(__file__, "Cards", needs_cards=False)


@view.answer
def table(studio: Studio, body: Body) -> dict[str, Any]:
    return table_json(OpenDeck(studio, body))


@view.change
def set_field(studio: Studio, body: Body) -> Change:
    opened, field = OpenDeck(studio, body), body["field"]
    card = opened.card(body["card"])
    return opened.change(
        f"the {field.replace('_', ' ')} of {card.name}",
        lambda deck: cards.set_field(deck, card.id, field, body["value"]),
        body.get("group", ""),
    )


@view.change
def set_picture(studio: Studio, body: Body) -> Change:
    opened, data = OpenDeck(studio, body), decoded(body["file"]["data"])
    card = opened.card(body["card"])
    place = None if opened.is_built_in else entry_of(opened.deck, card).place
    folder = (path_of(place.source) if place else opened.path).parent
    path = picture_path(folder, body["file"]["name"], data)
    name = path.relative_to(folder).as_posix()
    return opened.change(
        f"the picture of {card.name}",
        lambda deck: cards.set_field(deck, card.id, body["field"], name) | {path: data},
    )


@view.change
def add(studio: Studio, body: Body) -> Change:
    return OpenDeck(studio, body).change("adding a card", lambda deck: cards.add_card(deck, body["kind"]))


@view.change
def copy(studio: Studio, body: Body) -> Change:
    opened = OpenDeck(studio, body)
    card = opened.card(body["card"])
    return opened.change(f"copying {card.name}", lambda deck: cards.copy_card(deck, card.id))


@view.change
def delete(studio: Studio, body: Body) -> Change:
    opened = OpenDeck(studio, body)
    chosen = [opened.card(each) for each in body["cards"]]
    what = chosen[0].name if len(chosen) == 1 else plural(len(chosen), "card")
    return opened.change(f"deleting {what}", lambda deck: cards.delete_cards(deck, [c.id for c in chosen]))


@view.change
def restore(studio: Studio, body: Body) -> Change:
    name = body["name"]
    return OpenDeck(studio, body).change(f"restoring {name}", lambda deck: cards.restore_card(deck, name))


@view.change
def paste(studio: Studio, body: Body) -> Change:
    opened = OpenDeck(studio, body)
    onto = [opened.card(each).id for each in body["onto"]]
    return opened.change(
        "pasting", lambda deck: paste_rows(deck, body["text"], body["kind"], body["fields"], onto)
    )


@view.change
def respell(studio: Studio, body: Body) -> Change:
    opened = OpenDeck(studio, body)
    wanted = (opened.card(body["card"]).id, body["field"], body["message"])
    for finding, card_id, field, suggestion in opened.findings():
        if suggestion and (card_id, field, finding.message) == wanted:
            return Change(
                f"the spelling of {suggestion.meant}", studio.files.named(apply_suggestion(finding))
            )
    raise Refused("That has been mended already.")


@view.change
def convert(studio: Studio, body: Body) -> Change:
    opened = OpenDeck(studio, body)
    for path in converting.read_only_files(opened.deck):
        if path.name == body["file"]:
            files, project, notes = converting.convert_to_csv(opened.deck, path)
            named = studio.files.named(files)
            if project in files and not project.exists() and (name := studio.files.name_of(project)):
                studio.open_once_made(name)
            copies = [each.name for each in files if each.suffix == ".csv"]
            answer = {"copies": copies, "notes": notes}
            return Change(f"converting {path.name}", named, answer=answer)
    raise Refused("The deck does not use that workbook any more.")
