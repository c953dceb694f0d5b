"""What a card's template sees as `look`: its values, sorted by the part that they play on a face."""

import re
from collections.abc import Iterator

from pnp.decks.declared.views import Details, shown
from pnp.decks.views import Views
from pnp.expressions.functions import COLOUR
from pnp.model.deck import Deck, View
from pnp.model.schema import AUTHOR, Field, Kind
from pnp.model.words import fold
from pnp.text import markup

# A longer cost or type has no room in its own place, and is a labelled line.
LONGEST_COST, TYPE_LETTERS_PER_MM = 12, 0.7
# More colours are hard to tell apart, so "Creature — Elf" and "Creature — Orc" then share one.
MOST_COLOURS, SUBTYPE = 8, re.compile(" [-–—] ")
FRONT_ROLES, BACK_ROLES = ("cost", "type", "colour"), ("back", "back_art")
# Where a game has several kinds, these print a card's kind before its type, and must not say one word twice.
KIND_AND_TYPE = ("plain/card", "trading/card")
# A sheet's card has its values under this key, sorted by their columns' roles. No field's name has a space.
SORTED = "sorted values"


class Looks:
    def __init__(self, deck: Deck) -> None:
        views, self._names_kinds = deck.analysed(Views).faces, len(deck.game.kinds) > 1
        self._roles = {
            name: tuple(_roles(kind, next((views[card] for card in deck.of_kind(name)), {})))
            for name, kind in deck.game.kinds.items()
        }
        groups = list(dict.fromkeys(self._group(card.kind, view) for card, view in views.items()))
        if not any(isinstance(group, str) for group in groups):
            groups = [(name,) for name in deck.game.kinds]
        heads = [SUBTYPE.split(group)[0] if isinstance(group, str) else group for group in groups]
        shared = heads if len(groups) > MOST_COLOURS and len(set(heads)) > 1 else groups
        numbers = {each: number for number, each in enumerate(dict.fromkeys(shared))}
        self._numbers = {group: numbers[each] for group, each in zip(groups, shared, strict=True)}

    def _group(self, kind: Kind, view: View) -> str | tuple[str]:
        """Cards of one group have one colour."""
        if (own := view.get(SORTED)) is not None:
            return own.get("group") or fold(own.get("type", "")) or (kind.name,)
        return "type" in self._roles[kind.name] and fold(shown(view["type"])) or (kind.name,)

    def of(self, kind: Kind, view: View) -> View:
        roles = self._roles[kind.name]
        look: View = dict.fromkeys((*FRONT_ROLES, *BACK_ROLES, "face"), "") | {"kind": kind.name}
        look |= view.get(SORTED) or {key: shown(view[key]) for key in roles}
        if not COLOUR.fullmatch(look["colour"]):
            look["colour"] = ""
        named = {
            key: {"label": key.capitalize(), "value": look[key], "brief": False}
            for key in ("type", "cost")
            if look[key]
        }
        details = view.get("details", ())
        if isinstance(details, Details):
            others = list(details.without(roles))
            look["details"] = tuple(details.without(set(roles) - named.keys(), as_tags=False))
        else:
            others = [each for each in details if "role" not in each]
            look["details"] = (*named.values(), *others)
        for key, most in (("cost", LONGEST_COST), ("type", kind.size.width * TYPE_LETTERS_PER_MM)):
            if length(look[key]) > most or "\n" in look[key]:
                look[key] = ""
                others.insert(0, named[key])
        if self._names_kinds and kind.template in KIND_AND_TYPE and fold(look["type"]) == fold(kind.name):
            look["type"] = ""
        story = [shown(view["text"]), shown(view["flavor"])]
        texts = [*story, *[each["value"] for each in others]]
        look |= {
            "cost_length": length(look["cost"]),
            "group": self._numbers.get(self._group(kind, view), 0),
            "two_sided": kind.two_sided,
            "figures": tuple([each for each in others if each["value"] and each["brief"]]),
            "lines": tuple([each for each in others if each["value"] and not each["brief"]]),
            "tags": tuple([each["label"] for each in others if not each["value"]]),
            "letters": sum(map(length, texts)),
            "breaks": sum([text.count("\n") for text in story]),
        }
        if kind.fields.get("author") is AUTHOR and view["author"]:
            # Only such a card has this key, since every key is part of a face's hash.
            lines = tuple(
                line
                for line in look["lines"]
                if (line["label"], line["value"]) != (AUTHOR.label, view["author"])
            )
            look["uncredited"] = look | {"lines": lines}
        return look


def _roles(kind: Kind, sample: View) -> Iterator[str]:
    """The fields that play a part of their own. A sheet has had its columns sorted already."""
    is_declared = isinstance(sample.get("details"), Details)
    for key in () if SORTED in sample else (*FRONT_ROLES, *BACK_ROLES):
        if key in sample and (not is_declared or _plays(kind, key, kind.fields.get(key))):
            yield key


def _plays(kind: Kind, key: str, spec: Field | None) -> bool:
    if spec is None or spec.type == "flag":
        return False
    if key == "colour":
        return spec.type == "colour"
    if key in BACK_ROLES:
        is_picture = spec.type == "picture"
        return bool(kind.look) and kind.two_sided and spec.printed and is_picture == (key == "back_art")
    # A label of its own would be lost.
    return spec.printed and fold(spec.label or key) == key


def length(text: str) -> int:
    """In letters, of which an icon takes the room of two."""
    return len(text if text.isascii() else markup.plain(markup.ICON.sub("..", text)))
