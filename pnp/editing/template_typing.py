"""A template's settings as they are typed into a field: `width - 8`, `#ffffff`, `'a word'` or `[0.5, 0.2]`."""

import json
import re
from contextlib import suppress
from typing import Any

import yaml

from pnp.editing.change import Change, Refused
from pnp.editing.template_entries import holds_text, setting_keys
from pnp.editing.template_files import EntryId, TemplateFile
from pnp.editing.template_geometry import expression
from pnp.editing.yaml_text import Inline, Quoted
from pnp.editing.yaml_tree import Node, Tree
from pnp.model.deck import Deck
from pnp.model.words import quote, series
from pnp.templating.elements import LOOPS

ONE_EXPRESSION = re.compile(r"\{\{((?:(?!\}\}).)*)\}\}", re.DOTALL)
WORD = re.compile(r"'([^']*)'|\"([^\"]*)\"")


def typed(node: Node, is_text: bool = False) -> str:
    node = node.resolved
    if node.sort != "scalar":
        return _in_brackets(node)
    if is_text or not node.style:
        return node.text
    if found := ONE_EXPRESSION.fullmatch(node.text.strip()):
        return found[1].strip()
    # An `if` is an expression even in quotes.
    if node.text.startswith("#") or "{{" in node.text or node.name == "if":
        return node.text
    return f'"{node.text}"' if "'" in node.text else f"'{node.text}'"


def members(node: Node) -> dict[str, Node]:
    """A record's by name, and a list's by number."""
    return node.entries() or {str(index): each for index, each in enumerate(node.resolved.children)}


def _in_brackets(node: Node) -> str:
    node = node.resolved
    if node.sort == "mapping":
        return "{" + ", ".join(f"{name}: {_in_brackets(each)}" for name, each in node.entries().items()) + "}"
    if node.sort == "list":
        return f"[{', '.join(map(_in_brackets, node.children))}]"
    value = _value(node)
    return json.dumps(value, ensure_ascii=False) if isinstance(value, Quoted) else value


def _value(node: Node) -> Any:
    node = node.resolved
    if node.sort == "mapping":
        return Inline({name: _value(each) for name, each in node.entries().items()})
    if node.sort == "list":
        return [*map(_value, node.children)]
    return Quoted(node.text) if node.style else expression(node.text, True)


def _meant(text: str, in_flow: bool) -> Any:
    if text.startswith("#"):
        return Quoted(text)
    if found := WORD.fullmatch(text):
        return Quoted(found[1] or found[2] or "")
    if text.startswith(("[", "{")) and not text.startswith("{{"):
        # What is no YAML may be an expression, as `[a, b] | max` is.
        with suppress(yaml.YAMLError):
            (document,) = Tree(text).documents[:1]
            if document.end == len(text):
                return _value(document)
    return expression(text, in_flow)


def set_typed(deck: Deck, entry: EntryId, key: str, text: str, member: str | None = None) -> Change:
    """Sets a key, or one `member` of its list or record. No text takes the key out."""
    file = TemplateFile(deck, entry.template)
    node, sort, entry_type = file.entry(entry)
    is_text, keys = holds_text(key, entry_type), setting_keys(sort, entry_type)
    text = text if is_text else text.strip()
    if member is not None and not is_text:
        held = node.entries().get(key)
        if not held or not (old := members(held).get(member)):
            raise Refused(f"This {entry_type}'s `{key}` has no {quote(member)}.")
        if node not in old.upwards():
            raise Refused(f"This {entry_type} shares its `{key}` with another. Edit it in a text editor.")
        if not text:
            raise Refused("This needs a number or an expression.")
        file.replace(old, _meant(text, bool(held.style)))
    elif key not in keys:
        raise Refused(f"A {entry_type} has no {quote(key)}. It takes {series(keys)}.")
    elif text or is_text and key == entry_type:
        file.set(node, key, text if is_text or key in LOOPS else _meant(text, bool(node.style)))
    elif key in (entry_type, "box"):
        raise Refused(f"A {entry_type} needs its `{key}`. To be rid of it, remove the entry.")
    else:
        file.unset(node, key)
    return file.change()
