"""Describing, adding, removing and restacking a template's entries."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from pnp.editing.change import Change, Refused
from pnp.editing.template_files import EntryId, TemplateFile, entry_id, templates_of
from pnp.editing.template_geometry import is_number, movable
from pnp.editing.yaml_file import child
from pnp.editing.yaml_text import Inline, Quoted
from pnp.editing.yaml_tree import Node
from pnp.model.deck import Deck
from pnp.model.findings import DeckError
from pnp.model.words import series
from pnp.templating.elements import CONTROL, LANGUAGE, NESTED, WORDS
from pnp.templating.templates import Template

CHOICES = {
    "align": ("left", "centre", "right"),
    "valign": ("top", "middle", "bottom"),
    "fit": ("fill", "fit", "bleed"),
}
NEW_TYPES = ("text", "picture", "rect", "ellipse", "hexagon", "line")


class Setting(NamedTuple):
    """A list is an expression if any of its items is."""

    key: str
    is_expression: bool
    offers: tuple[str, ...]


class Entry(NamedTuple):
    """`moves` says for x and y whether it can be dragged, and `offsets` whether it could with an offset."""

    type: str
    settings: list[Setting]
    moves: tuple[bool, bool]
    offsets: bool
    is_borrowed: bool


def setting_keys(sort: str, entry_type: str) -> list[str]:
    """Those that hold no entries of their own."""
    return [key for key in (entry_type, *LANGUAGE[sort][entry_type], *CONTROL) if key not in NESTED]


def holds_text(key: str, entry_type: str) -> bool:
    return key in WORDS or key == entry_type == "picture"


def _is_expression(node: Node, is_text: bool) -> bool:
    node = node.resolved
    if node.sort != "scalar":
        return node.sort == "mapping" or any(_is_expression(each, is_text) for each in node.children)
    if is_text or node.style:
        return "{{" in node.text
    return not is_number(node) and node.text not in ("true", "false")


def _template(deck: Deck, name: str) -> Template:
    try:
        return templates_of(deck).get(name, deck.place)
    except DeckError as error:
        raise Refused(f"The template cannot be read: {error.findings[0].message}.") from None


def described(file: TemplateFile, template: Template, entry: EntryId) -> Entry:
    """`template` offers the fonts and styles."""
    node, sort, entry_type = file.entry(entry)
    held = node.entries()
    offers = CHOICES | {"font": tuple(template.fonts), "style": tuple(template.styles)}
    settings = [
        Setting(
            key, key in held and _is_expression(held[key], holds_text(key, entry_type)), offers.get(key, ())
        )
        for key in setting_keys(sort, entry_type)
    ]
    return Entry(entry_type, settings, *movable(node, sort, entry_type), file.is_borrowed)


def drawn_entries(deck: Deck, template: str) -> list[EntryId]:
    """Those of its `draw`, from the bottom up. They may be in a template that it uses."""
    return [entry_id(element.place) for element in _template(deck, template).bodies.get("draw", ())]


def add_entry(
    deck: Deck,
    template: str,
    entry_type: str,
    box: Sequence[float],
    content: str = "",
    beside: EntryId | None = None,
) -> Change:
    """It goes last in the `drawn_entries`, or in the list of `beside`. `content` is a text's or a picture's."""
    if entry_type not in NEW_TYPES:
        raise Refused(f"A new entry is a {series(NEW_TYPES, 'or')}.")
    if len(box) != 4 or not all(map(math.isfinite, box)) or min(box[2:]) < 0:
        raise Refused("A box is four numbers: x, y, width and height.")
    x, y, width, height = box = [round(number, 2) for number in box]
    new: dict[str, Any] = {entry_type: box, "fill": Quoted("#d9d4cc")}
    if entry_type == "text":
        new = {"text": content or "Text", "box": box, "size": 9}
    elif entry_type == "picture":
        new = {"picture": content or "{{ card.art }}", "box": box}
    elif entry_type == "line":
        ends = [x, y, round(x + width, 2), round(y + height, 2)]
        new = {"line": ends, "stroke": Quoted("#221c26"), "line_width": 0.3}
    drawn = [beside] if beside else drawn_entries(deck, template)
    file = TemplateFile(deck, drawn[-1].template if drawn else template)
    draw = file.entry(beside)[0].parent if beside else child(file.tree.documents[0], "draw")
    if draw and draw.sort != "scalar":
        file.insert(draw, Inline(new))
    else:
        file.set(file.tree.documents[0], "draw", [Inline(new)])
    return file.change()


def remove_entry(deck: Deck, entry: EntryId) -> Change:
    file = TemplateFile(deck, entry.template)
    file.remove(file.entry(entry)[0])
    return file.change()


def restack_entry(deck: Deck, entry: EntryId, steps: int) -> Change:
    """Moves it so many places later in its list, where it is drawn over those before it."""
    file = TemplateFile(deck, entry.template)
    node = file.entry(entry)[0]
    assert node.parent
    file.move(node, node.parent.children.index(node) + steps)
    return file.change()
