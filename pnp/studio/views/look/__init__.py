"""The Look view: a card's template, edited on the card."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pnp.editing.forms import FormField, kind_form
from pnp.editing.template_entries import add_entry, remove_entry, restack_entry
from pnp.editing.template_files import entry_id, templates_of
from pnp.editing.template_geometry import move_entry
from pnp.editing.template_typing import set_typed
from pnp.layout.tracing import trace
from pnp.model.deck import Deck
from pnp.studio.changes import Change
from pnp.studio.files import decoded
from pnp.studio.pictures import picture_path
from pnp.studio.session import Studio
from pnp.studio.view import Body, View
from pnp.studio.views.look.addresses import Address, entry_at
from pnp.studio.views.look.neighbours import neighbour
from pnp.studio.views.look.parts import Parts
from pnp.studio.views.look.places import guides_json, places_json
from pnp.studio.views.look.samples import drawn_kinds, sample

OUTSIDE = "This deck is not in the studio's folder. Add cards to it under Start, and edit those."

view = View(__file__, "Look")


@view.answer
def face(studio: Studio, body: Body) -> dict[str, Any]:
    shown, has_decks = sample(studio, body), len(studio.loaded().decks) > 1
    parts = Parts(shown.deck, shown.template)
    drawn = trace(studio.in_language(shown.deck), shown.card, shown.template)
    kinds = [
        [key, f"{deck.game.title}: " * has_decks + cards[0].kind.name.replace("-", " ").capitalize()]
        for key, (deck, cards) in drawn_kinds(studio).items()
    ]
    fields = filter(_can_be_shown, kind_form(shown.deck.whole, shown.kind))
    return {
        "kinds": kinds,
        "kind": f"{shown.deck.name}/{shown.kind.name}",
        "deck": shown.deck.name,
        "cards": [[card.id, card.name] for card in shown.cards],
        "card": shown.card.id,
        "fullest": shown.fullest.id,
        "side": shown.side,
        "hasBack": bool(shown.kind.back),
        "size": shown.kind.size,
        "guides": guides_json(shown.kind),
        "fields": [{"name": each.name, "label": each.label, "type": each.type} for each in fields],
        "parts": parts.as_json(drawn, studio.gallery.findings, body.get("part", "")),
        "places": places_json(drawn, parts.key_of),
    }


@view.change
def move(studio: Studio, body: Body) -> Change:
    """An expression gets an offset, and so goes on following the card."""
    deck, (x, y, width, height) = sample(studio, body).deck, body["by"]
    files = move_entry(deck, entry_at(deck, body["part"])[0], x, y, width, height, with_offsets=True)
    return _change(studio, "resizing" if width or height else "moving", body, files)


@view.change
def set_value(studio: Studio, body: Body) -> Change:
    deck, key = sample(studio, body).deck, body["setting"]
    text, picture = _content(deck, body)
    files = set_typed(deck, entry_at(deck, body["part"])[0], key, text, body.get("member"))
    return _change(studio, f"setting the {key.replace('_', ' ')} of", body, files | picture)


@view.change
def add(studio: Studio, body: Body) -> Change:
    """Answers with the new part's key."""
    shown, entry_type = sample(studio, body), body["type"]
    deck, template = shown.deck, shown.template
    content, picture = _content(deck, body)
    beside = neighbour(shown)
    files = add_entry(deck, template, entry_type, body["box"], content, beside)
    draw = templates_of(deck).get(template, deck.place).bodies.get("draw")
    beside = beside or (entry_id(draw[0].place) if draw else None)
    last = Parts(deck, template).addresses[beside] if beside else Address(template, "draw", 0, "", 0)
    key = last._replace(number=last.length, type=entry_type).key
    return _change(studio, "adding", body, files | picture)._replace(answer=key)


@view.change
def remove(studio: Studio, body: Body) -> Change:
    deck = sample(studio, body).deck
    return _change(studio, "removing", body, remove_entry(deck, entry_at(deck, body["part"])[0]))


@view.change
def restack(studio: Studio, body: Body) -> Change:
    """Answers with the part's new key."""
    deck, steps = sample(studio, body).deck, body["steps"]
    entry, address = entry_at(deck, body["part"])
    key = address._replace(number=max(0, min(address.number + steps, address.length - 1))).key
    return _change(studio, "restacking", body, restack_entry(deck, entry, steps))._replace(answer=key)


def _can_be_shown(field: FormField) -> bool:
    """A record has no text of its own."""
    inner = field.item or field
    return (field.printed or field.type == "picture") and not (inner.fields or inner.item)


def _content(deck: Deck, body: Body) -> tuple[str, dict[Path, bytes]]:
    """The text that was sent, or else the name of the picture that was, with its file."""
    if "file" not in body:
        return body["text"], {}
    folder, data = deck.place.source.folder, decoded(body["file"]["data"])
    path = picture_path(folder, body["file"]["name"], data, "pictures")
    return path.relative_to(folder).as_posix(), {path: data}


def _change(studio: Studio, verb: str, body: Body, files: Mapping[Path, bytes]) -> Change:
    label = f"{verb} {body.get('name', 'a part')}"
    return Change(label, studio.files.named(files, OUTSIDE), body.get("group", ""))
