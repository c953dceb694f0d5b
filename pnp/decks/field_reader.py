"""A game's fields and numbers, as it declares them."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any, get_args

from pnp.decks.rules.declaration import mistake
from pnp.decks.settings import FLAG, LIST, Settings, each, known, named
from pnp.model.schema import COMMON_FIELDS, LINE, Field, FieldType, field_name
from pnp.model.words import quote
from pnp.sources.nodes import Node, Scalar
from pnp.sources.values import convert

TYPE = Field(
    "choice",
    choices=get_args(FieldType),
    synonyms={"string": "line", "integer": "number", "int": "number", "float": "decimal", "boolean": "flag"}
    | {"bool": "flag", "color": "colour", "image": "picture", "ref": "reference", "enum": "choice"},
)
GENERAL_KEYS = ("type", "required", "default", "label", "about", "printed", "offers")
OWN_KEYS = {
    "number": ("minimum", "maximum"),
    "decimal": ("minimum", "maximum"),
    "choice": ("choices", "synonyms"),
    "reference": ("to", "reverse"),
    "list": ("of", "singular"),
    "record": ("fields",),
}
KEYS = (*GENERAL_KEYS, *dict.fromkeys(key for keys in OWN_KEYS.values() for key in keys))
NAME = re.compile(r"[^\W\d]\w{0,59}")
# A kind may say more of these, such as that they are required.
REDECLARABLE = ("text", "flavor", "art")
RESERVED = (*(name for name in COMMON_FIELDS if name not in REDECLARABLE), "details", "game")


def declared_name(key: Scalar, what: str, reserved: Collection[str] = ()) -> str:
    name = field_name(key.text)
    if not NAME.fullmatch(name):
        hint = "use letters, digits and `_`, starting with a letter"
        raise mistake(key.place, f"{quote(key.text)} cannot name a {what}", hint)
    if name in reserved:
        raise mistake(key.place, f"pnp has its own use for `{name}`", f"give this {what} another name")
    return name


def read_fields(
    node: Node | None, kinds: Collection[str], reserved: Collection[str] = ()
) -> dict[str, Field]:
    def read(entry: tuple[Scalar, Node]) -> tuple[str, Field]:
        name, field = declared_name(entry[0], "field", reserved), _field(entry[1], kinds)
        if reserved and name in REDECLARABLE and field.type not in ("line", "text", "picture"):
            raise mistake(entry[0].place, f"`{name}` is text on every card", "give this field another name")
        return name, field

    return dict(each(named(node, "fields"), read))


def _field(node: Node, kinds: Collection[str]) -> Field:
    settings = Settings(node, KEYS, "a field", main_key="type")
    sort: Any = str(settings.get("type", TYPE))
    for key, value in settings.nodes.items():
        if key not in (*GENERAL_KEYS, *OWN_KEYS.get(sort, ())):
            raise mistake(value.place, f"a {sort} has no `{key}`", "take it out, or change the `type`")
    settings.owner = f"a {sort}"
    choices = tuple(map(str, settings.get("choices", LIST))) if sort == "choice" else ()
    field = Field(
        sort,
        about=str(settings.get("about", LINE, "")),
        label=str(settings.get("label", LINE, "")),
        required=settings.get("required", FLAG, False),
        printed=settings.get("printed", FLAG, True),
        offers=tuple(map(str, settings.get("offers", LIST, ()))),
        choices=choices,
        synonyms={
            key.text: known(convert(word, LINE, "synonyms", []), choices, "choice")
            for key, word in named(settings.nodes.get("synonyms"), "synonyms")
        },
        to=tuple(known(kind, kinds, "kind") for kind in settings.get("to", LIST))
        if sort == "reference"
        else (),
        reverse=_reverse(settings),
        of=_field(settings.node("of"), kinds) if "of" in settings else None,
        singular=settings.get("singular", FLAG, False),
        fields=read_fields(settings.node("fields"), kinds) if sort == "record" else {},
    )
    if sort in ("choice", "reference", "record") and not (field.choices or field.to or field.fields):
        raise mistake(node.place, f"this {sort} has an empty `{OWN_KEYS[sort][0]}`", "list at least one")
    return _bounded(field, settings)


def _reverse(settings: Settings) -> str:
    name = settings.get("reverse", LINE, None)
    return declared_name(Scalar(name, name.place), "list", (*RESERVED, *COMMON_FIELDS)) if name else ""


def _bounded(field: Field, settings: Settings) -> Field:
    least, most = (settings.get(key, field, None) for key in ("minimum", "maximum"))
    if least is not None and most is not None and least > most:
        raise mistake(settings.node("minimum").place, "`minimum` is above `maximum`", "swap them")
    field = replace(field, minimum=least, maximum=most)
    return replace(field, default=settings.get("default", field)) if "default" in settings else field


def read_numbers(node: Node | None) -> dict[str, Field]:
    def read(entry: tuple[Scalar, Node]) -> tuple[str, Field]:
        key, value = entry
        name = declared_name(key, "number")
        if isinstance(value, Scalar):
            return name, Field("number", default=convert(value, Field("number"), name, []))
        settings = Settings(value, ("default", "minimum", "maximum", "about"), "a number")
        settings.node("default")
        return name, _bounded(Field("number", str(settings.get("about", LINE, ""))), settings)

    return dict(each(named(node, "numbers"), read))
