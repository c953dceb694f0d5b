"""Nodes to typed values, by the schema."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any

from pnp.model import limits
from pnp.model.findings import DeckError, Finding
from pnp.model.places import LocatedStr, Place
from pnp.model.schema import Field, field_name, meant_field
from pnp.model.words import BREAK_HINTS, fold, without_hints
from pnp.sources import yaml_reader
from pnp.sources.nodes import Entries, Items, Nested, Node, Scalar, Shown, is_blank
from pnp.sources.rules import bad_value, duplicate_key, limit, missing_field, unknown_field, yaml_syntax

# Spreadsheets write 2 as 2.0 or 2,00. With three zeros it could be two thousand.
WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0{1,2})?")
# Programs write a small number with an exponent, as in 1e-05.
DECIMAL = re.compile(
    r"[+-]?(?:[0-9]{1,9}(?:\.[0-9]*|,[0-9]{1,2})?|\.[0-9]+|[0-9](?:\.[0-9]+)?[eE](?:-[0-9]{1,2}|\+?0?[0-8]))"
)
COLOUR = re.compile("#?([0-9a-f]{6}|[0-9a-f]{3})")
FLAGS = dict.fromkeys(("true", "yes", "y", "on", "x", "1"), True)
FLAGS |= dict.fromkeys(("false", "no", "n", "off", "0"), False)
LOOSE_HINTS = re.compile(rf"(?<![^\s{BREAK_HINTS}])[{BREAK_HINTS}]|[{BREAK_HINTS}](?![^\s{BREAK_HINTS}])")
# Control characters, and the noncharacters that layout keeps for its own markup.
UNPRINTABLE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufdd0-\ufdef]"
# What parts a record's fields in a cell, and the quoted text in which it does not.
RECORD_SIGN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[;\n:]')
LIST_ITEM = re.compile(r"[^,;\s](?:[^,;\n]*[^,;\s])?")


@dataclass
class Record:
    """Fields as read. A field with a place but no value was left blank, or is `faulty`."""

    values: dict[str, Any] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    faulty: set[str] = field(default_factory=set)


def tidy(text: str, is_printed: bool = False) -> str:
    """Text that is printed keeps the unseen characters inside it that say where its lines may break."""
    if text.isascii() and text.isprintable():
        return text.strip()
    text = unicodedata.normalize("NFC", text).replace("\ufeff", "").replace("\t", " ")
    text = LOOSE_HINTS.sub("", text) if is_printed else without_hints(text)
    return "\n".join(line.strip() for line in text.strip().splitlines())


def keyed(
    node: Entries, findings: list[Finding], key: Callable[[str], str] = field_name
) -> dict[str, tuple[Scalar, Node]]:
    entries: dict[str, tuple[Scalar, Node]] = {}
    for entry in node.entries:
        first = entries.setdefault(key(entry[0].text), entry)
        if first is not entry:
            findings.append(duplicate_key.repeated(entry[0], first[0]))
    return entries


def known_entries(
    node: Entries,
    names: Collection[str],
    owner: str,
    findings: list[Finding],
    unoffered: Collection[str] = (),
) -> dict[str, tuple[Scalar, Node]]:
    """A misspelt key is reported and then read as meant, so that nothing else fails for want of it.

    No hint offers the `unoffered` names, which the caller will refuse.
    """
    limit.enforce(len(node.entries), node.place, "this has too many fields", limits.FIELDS, "fields")
    entries = keyed(node, findings)
    unknown, after_comma = [name for name in entries if name not in names], False
    offered = [name for name in names if name not in unoffered] if unknown else []
    for name in unknown:
        key, value = entries.pop(name)
        bare = unknown_field.is_bare(key, value)
        start, colon, rest = key.text.partition(":")
        if bare and colon and field_name(start) in names:
            findings.append(yaml_syntax.tight_colon(key.place, start, rest))
            entries[field_name(start)] = key, key._replace(text=rest)
            continue
        meant = None if bare else meant_field(name, (other for other in offered if other not in entries))
        if not (bare and after_comma):
            findings.append(unknown_field.unknown(key, value, owner, meant, offered))
        after_comma = bare
        if meant:
            entries[meant] = key, value
    return entries


def read_record(node: Entries, fields: Mapping[str, Field], owner: str, findings: list[Finding]) -> Record:
    record = Record()
    for name, (key, value) in known_entries(node, fields, owner, findings).items():
        if type(value) is Scalar and type(value.text) is Shown and not value.text:
            # A format that hides a number leaves a text empty, but a cost of 0 is still 0.
            value = _formatted(value, value.text, fields[name])
        blank = is_blank(value)
        record.places[name] = value.place if value.place.line == key.place.line and not blank else key.place
        if blank and not (name == "name" and isinstance(value, Scalar) and value.text.strip()):
            continue
        try:
            record.values[name] = convert(value, fields[name], name, findings)
        except DeckError as error:
            findings += error.findings
            record.faulty.add(name)
    return record


def require(
    record: Record, fields: Mapping[str, Field], owner: str, place: Place, findings: list[Finding]
) -> None:
    for name, spec in fields.items():
        if spec.required and name not in record.values and name not in record.faulty:
            findings.append(missing_field.missing(record.places.get(name, place), owner, name, spec))
            record.faulty.add(name)


def convert(node: Node, spec: Field, name: str, findings: list[Finding]) -> Any:
    if type(node) is Scalar and type(node.text) is Shown:
        node = _formatted(node, node.text, spec)
    elif type(node) is Scalar and type(node.text) is Nested and spec.type in ("list", "record"):
        node = node.text.node
    # Most values of a large deck are a keyword or a small number, typed just so.
    if type(node) is Scalar and (exact := spec.exact_values.get(node.text)) is not None:
        return exact if type(exact) is int else LocatedStr.at(node.place, node.text)
    if isinstance(node, Scalar) and len(node.text) > limits.TEXT_LENGTH:
        raise DeckError(limit.exceeded(node.place, f"`{name}` is too long", limits.TEXT_LENGTH, "characters"))
    if spec.type == "list":
        return _list(node, spec, name, findings)
    if spec.type == "record":
        return _record(node, spec, name, findings)
    if not isinstance(node, Scalar):
        raise DeckError(bad_value.not_single(node, name))
    text = tidy(node.text, spec.type in ("text", "line"))
    if not text or not text.isprintable() and re.search(UNPRINTABLE, text):
        raise DeckError(bad_value.unprintable(node, name))
    match spec.type:
        case "number" | "decimal":
            return _number(node, text, spec, name)
        case "colour":
            if not (match := COLOUR.fullmatch(text.lower())):
                raise DeckError(bad_value.not_a_colour(node, name))
            return "#" + "".join(digit * (6 // len(match[1])) for digit in match[1])
        case "flag" if fold(text) in FLAGS:
            return FLAGS[fold(text)]
        case "choice" if text in spec.choices:
            return LocatedStr.at(node.place, text)
        case "choice" if word := spec.spellings.get(field_name(text)):
            return LocatedStr.at(node.place, word)
        case "flag" | "choice":
            raise DeckError(bad_value.not_a_choice(node, name, spec.choices or ("true", "false")))
    return LocatedStr.at(node.place, text if spec.type == "text" else " ".join(text.split()))


def _formatted(node: Scalar, cell: Shown, spec: Field) -> Node:
    """Text is what a workbook's cell shows, and anything else what it holds."""
    if spec.type == "list":
        # The comma of 1,000 parts no items.
        return Items([node], node.place)
    is_rounded = spec.type == "number" and not WHOLE_NUMBER.fullmatch(cell.value)
    is_text = spec.type in ("text", "line") or cell in spec.choices
    return node if is_text or is_rounded else node._replace(text=cell.value)


def _number(node: Scalar, text: str, spec: Field, name: str) -> float:
    is_whole = spec.type == "number"
    match = (WHOLE_NUMBER if is_whole else DECIMAL).fullmatch(text)
    if not match:
        raise DeckError(bad_value.not_whole(node, name) if is_whole else bad_value.not_a_number(node, name))
    number = int(match[1]) if is_whole else float(match[0].replace(",", "."))
    least, most = spec.minimum, spec.maximum
    if least is not None and number < least or most is not None and number > most:
        raise DeckError(bad_value.out_of_range(node, name, spec))
    return number


def _list(node: Node, spec: Field, name: str, findings: list[Finding]) -> tuple[Any, ...]:
    if isinstance(node, Scalar):
        text = node.text.strip()
        if text.startswith("[") and text.endswith("]"):
            node = yaml_reader.read_cell(text, node.place, findings)
        elif spec.item.type != "record":
            texts = LIST_ITEM.findall(text)
            exact = [*map(spec.item.exact_values.get, texts)]
            if (
                None not in exact
                and len(exact) <= limits.LIST_LENGTH
                and "null" not in text
                and "~" not in text
            ):
                return tuple(
                    [each if type(each) is int else LocatedStr.at(node.place, str(each)) for each in exact]
                )
            node = Items([Scalar(item, node.place, node.quoted) for item in texts], node.place)
    items = node.items if isinstance(node, Items) else [node]
    limit.enforce(len(items), node.place, f"`{name}` is too long", limits.LIST_LENGTH, "items")
    values, mistakes, each = [], [], spec.item
    for item in items:
        try:
            if not is_blank(item):
                values.append(convert(item, each, name, findings))
        except DeckError as error:
            mistakes += error.findings
        if len(mistakes) > limits.MISTAKES:
            break
    if mistakes:
        raise DeckError(*mistakes)
    return tuple(values)


def _record(node: Node, spec: Field, name: str, findings: list[Finding]) -> Mapping[str, Any]:
    if isinstance(node, Scalar) and ":" in node.text:
        pairs = node.text.strip().removeprefix("{").removesuffix("}")
        pairs = RECORD_SIGN.sub(lambda sign: {";": ",", "\n": ",", ":": ": "}.get(sign[0], sign[0]), pairs)
        node = yaml_reader.read_cell("{" + pairs + "}", node.place, findings)
    if not isinstance(node, Entries):
        raise DeckError(bad_value.not_a_record(node, name, spec))
    mistakes: list[Finding] = []
    record = read_record(node, spec.fields, f"`{name}`", mistakes)
    if mistakes:
        raise DeckError(*mistakes)
    return MappingProxyType(record.values)
