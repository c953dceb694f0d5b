"""What a bare sheet's card shows: its cells as they print, sorted by their columns' roles."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pnp.decks.bare.colours import colour_of
from pnp.decks.bare.columns import NO, RANKS, YES, Column, key
from pnp.decks.bare.fields import Reading
from pnp.decks.bare.rows import PICTURES, TYPED_NAME, printed
from pnp.decks.declared.views import shown
from pnp.decks.looks import SORTED, length
from pnp.model.cards import Card
from pnp.model.deck import Deck, Derived, View
from pnp.model.language import Phrase, joined
from pnp.model.places import made_of
from pnp.model.words import fold
from pnp.sources.sheet_header import NUMBER
from pnp.text.markup import ICON_END, ICON_START

# A column whose cells and heading are all this short is printed as big figures.
LONGEST_FIGURE, LONGEST_FIGURE_LABEL = 4, 14
# What stands between the cells of columns that share a role.
JOINTS = {"cost": ", ", "type": " — ", "back": "\n"}
# A column of pictures prints, as a value, any cell that names none.
LISTED_ROLES = ("value", "flag", "art", "face")
NUMBER_PIP = re.compile(rf"{ICON_START}pip:(\d+){ICON_END}")
TICKS = dict.fromkeys((*YES, "1", "on"), True) | dict.fromkeys((*NO, "0", "off"), False)


class Listed(NamedTuple):
    field: str
    label: str
    role: str
    is_brief: bool
    is_ticks: bool


class Faces:
    """Of one tab. `title` is its kind's name as people read it, and `labels` are the headings as they print."""

    def __init__(self, reading: Reading, cards: list[Card], title: str, labels: Mapping[int, str]) -> None:
        self._title, kind = title, reading.kind

        def listed(column: Column, role: str) -> Listed:
            name = reading.fields[column.number]
            label = kind.fields[name].label
            label = labels.get(column.number, label) if label == column.heading else label
            role = "flag" if kind.fields[name].type == "flag" else role
            role = "value" if role == "back" and not kind.back else role
            is_ticks = role == "type" and key(label) not in RANKS["type"] and column.is_ticks
            return Listed(name, label, role, _is_brief(name, label, cards), is_ticks)

        every = [
            (column.number, listed(column, role))
            for role in (*JOINTS, *LISTED_ROLES)
            for column in reading.roles.get(role, ())
            if kind.fields[reading.fields[column.number]].printed
        ]
        self._listed = [each for _, each in sorted(every, key=lambda pair: pair[0])]
        self._joined = {
            role: parts for role in JOINTS if (parts := [each for _, each in every if each.role == role])
        }
        self._colour = next((reading.fields[each.number] for each in reading.roles.get("colour", ())), None)
        self._has_pictures = {"art", "face", "back"} & reading.roles.keys() or any(
            column.pasted for column in reading.columns
        )

    def of(self, card: Card) -> View:
        values = card.values
        face: View = {
            "name": printed(values.get(TYPED_NAME, card.name)),
            "text": printed(values.get("text")),
            "flavor": printed(values.get("flavor")),
        }
        sorted_: View = {"kind": self._title}
        if self._has_pictures:
            art, whole, back = map(values.get, PICTURES.values())
            face["art"] = values.get("art") or art or whole
            sorted_ |= {"face": whole or "", "back_art": back or ""}
            values = {name: value for name, value in values.items() if not _is_one_of(value, whole, back)}
        for role, parts in self._joined.items():
            sorted_[role] = _joined(role, parts, values)
        if self._colour and (word := shown(values.get(self._colour))):
            # Words that name no colour, such as factions, get one each.
            sorted_ |= {"colour": colour_of(word), "group": fold(word)}
        details = (_detail(each, values[each.field]) for each in self._listed if each.field in values)
        return face | {"details": tuple(filter(None, details)), SORTED: sorted_}


def derive(plain: Callable[[Deck], Derived], faces: Mapping[str, Faces], deck: Deck) -> Derived:
    """A card is listed and printed with the name that was typed, though its own is made unique."""
    derived = plain(deck)
    shown_on = {card: faces[card.kind.name].of(card) for card in deck.cards}
    for card, view in derived.cards.items():
        view["name"], view["details"] = card.values.get(TYPED_NAME, card.name), shown_on[card]["details"]
    return derived._replace(faces=shown_on)


def _is_one_of(value: Any, *pictures: Any) -> bool:
    return any(picture and value == picture for picture in pictures)


def _text(value: Any) -> str:
    return shown(printed(value))


def _joined(role: str, parts: list[Listed], values: Mapping[str, Any]) -> str:
    """A tick or a number says nothing without its heading, unless it is the only cost."""
    texts = []
    for each in parts:
        text = _text(values.get(each.field))
        if each.is_ticks:
            text = _ticked(each.label, text) if TICKS.get(text.casefold()) else ""
        elif role == "type" and each.label and NUMBER.fullmatch(text):
            text = joined([each.label, text], " ")
        elif role == "cost" and text and parts[1:]:
            text = joined([text, each.label], " ")
        elif role == "cost" and (number := NUMBER_PIP.fullmatch(text)):
            # The coin is a disc already.
            text = made_of(number[1], [text])
        texts += [text] if text else []
    return texts[0] if len(texts) == 1 else joined(texts, JOINTS[role])


def _ticked(label: str, tick: str) -> str:
    return Phrase.of(label, lambda language: language.printed(label), [tick])


def _detail(listed: Listed, value: Any) -> View | None:
    """A flag that is set is its label alone. A value with a `role` is here for templates that know no `look`."""
    text, detail = _text(value), {"label": listed.label, "brief": listed.is_brief}
    if (
        listed.role == "flag"
        and (tick := TICKS.get(shown(value).casefold(), None if text else False)) is not None
    ):
        return detail | {"value": "", "brief": False} if tick else None
    detail["value"] = text
    return (detail | {"role": listed.role} if listed.role in JOINTS else detail) if text else None


def _is_brief(name: str, label: str, cards: list[Card]) -> bool:
    texts = (_text(card.values.get(name)) for card in cards)
    return length(label) <= LONGEST_FIGURE_LABEL and all(
        length(text) <= LONGEST_FIGURE and "\n" not in text for text in texts
    )
