"""The kinds of card that a game has, and their fields."""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, Literal

from pnp.model import limits
from pnp.model.sizes import Size
from pnp.model.words import closest, fold

FieldType = Literal[
    "line", "text", "number", "decimal", "flag", "choice", "colour", "picture", "reference", "list", "record"
]


@dataclass(frozen=True)
class Field:
    """A `line` is text with its spaces tidied. `offers` are values for editors to offer; a rule judges them."""

    type: FieldType
    about: str = ""
    required: bool = False
    default: Any = None
    choices: tuple[str, ...] = ()
    synonyms: Mapping[str, str] = field(default_factory=dict)
    offers: tuple[str, ...] = ()
    minimum: float | None = None
    maximum: float | None = None
    of: "Field | None" = None
    fields: Mapping[str, "Field"] = field(default_factory=dict)
    printed: bool = True
    # A list that mostly holds one item, and is then shown without brackets.
    singular: bool = False
    label: str = ""
    # A reference's kinds, and the list on those cards of the cards that name them.
    to: tuple[str, ...] = ()
    reverse: str = ""

    @property
    def item(self) -> "Field":
        return self.of or LINE

    @cached_property
    def empty(self) -> Any:
        """The value of a field that a card leaves out."""
        return {"list": (), "flag": False}.get(self.type) if self.default is None else self.default

    @cached_property
    def exact_values(self) -> dict[str, int | str]:
        least = -math.inf if self.minimum is None else self.minimum
        most = math.inf if self.maximum is None else self.maximum
        numbers = range(100) if self.type == "number" else ()
        return {str(number): number for number in numbers if least <= number <= most} | {
            word: word for word in self.choices
        }

    @cached_property
    def spellings(self) -> dict[str, str]:
        """Choices that differ only in case, such as `AA` and `Aa`, must be spelt exactly."""
        words: dict[str, set[str]] = {}
        for text in (*self.choices, *self.synonyms):
            words.setdefault(field_name(text), set()).add(self.synonyms.get(text, text))
        return {spelling: meant.pop() for spelling, meant in words.items() if len(meant) == 1}


LINE = Field("line")
SILENCE = Field("list", "Rules whose findings are not wanted.", printed=False)
HOUSE_RULES = Field("list", "Rules of the game that are changed on purpose.", printed=False)
ID = Field(
    "line", "Tells the card from all others, whatever it is called. By default, its name.", printed=False
)
AUTHOR = Field("line", "Who made the card. It is credited on the card.", label="By")
# Every card may have these too, unless its game has a use of its own for the name.
YIELDING_FIELDS = {
    "id": ID,
    "author": AUTHOR,
    "source": Field("text", "Where the card's facts come from. It is not printed.", printed=False),
    "notes": Field("text", "Anything that you want to keep with the card. It is not printed.", printed=False),
}
COMMON_FIELDS = {
    "name": Field("line", "The card's name, unique in its deck.", required=True),
    "kind": Field("line", "What sort of card this is.", required=True),
    "count": Field("number", "How many copies to print.", default=1, minimum=1, maximum=limits.COPIES),
    "aliases": Field("list", "Other names for the card. The first stands in for a long name.", printed=False),
    "text": Field("text", "Rules text, printed as typed."),
    "flavor": Field("text", "A line of story or a fact to remember."),
    "art": Field("line", "A picture in the deck's folder, printed in place of the drawing."),
    "stated": Field("list", "What the rulebook states: `field`, or `field=item` for a list.", printed=False),
    "invented": Field("list", "Fields for which the rulebook gives no basis at all.", printed=False),
    "silence": SILENCE,
    "house_rules": HOUSE_RULES,
}
SYNONYMS = {"qty": "count", "quantity": "count", "copies": "count", "flavour": "flavor", "alias": "aliases"}
# What people call a field when they guess. These are mistakes, but the hint can name the right word.
GUESSES = {"type": "kind", "card_type": "kind", "title": "name", "card": "name", "card_name": "name"}
# A column of one's own notes is no misspelt field, though `remarks` looks like `rewards`.
NOTES = ("remark", "remarks", "note", "notes", "comment", "comments")


@lru_cache(maxsize=4096)
def field_name(text: str) -> str:
    name = fold(text.replace("-", " ").replace("_", " ")).replace(" ", "_")
    return SYNONYMS.get(name, name)


def meant_field(name: str, names: Iterable[str]) -> str | None:
    return None if name in NOTES else closest(GUESSES.get(name, name), names)


@dataclass(frozen=True)
class Kind:
    """`back` names a template. The back of a `two_sided` kind is part of the game and always printed."""

    name: str
    fields: Mapping[str, Field]
    size: Size
    template: str
    back: str | None
    two_sided: bool = False
    about: str = ""
    outline: str = "rectangle"
    output: str = "cards"
    # The built-in look whose back it has, if it asked for one.
    look: str = ""

    @cached_property
    def blanks(self) -> dict[str, Any]:
        return {name: field.empty for name, field in self.fields.items()}


def all_fields(own: Mapping[str, Field], taken: Collection[str] = ()) -> dict[str, Field]:
    """Own fields come second, where lists and spreadsheets are read first."""
    fields = {key: COMMON_FIELDS[key] for key in ("name", "kind")} | dict(own) | COMMON_FIELDS | dict(own)
    return fields | {name: spec for name, spec in YIELDING_FIELDS.items() if name not in (*own, *taken)}
