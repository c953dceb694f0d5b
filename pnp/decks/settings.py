"""Reading the parts of a game's declaration: groups of known keys, and lists of those."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, TypeVar

from pnp.decks.rules.declaration import mistake
from pnp.model import limits
from pnp.model.findings import DeckError, Finding
from pnp.model.places import LocatedStr
from pnp.model.schema import LINE, Field, field_name
from pnp.model.words import quote, series, suggest
from pnp.sources.nodes import Entries, Items, Node, Scalar, is_blank
from pnp.sources.rules import limit, yaml_syntax
from pnp.sources.values import convert, keyed, known_entries

Item = TypeVar("Item")
Result = TypeVar("Result")

FLAG, LIST, TEXT = Field("flag"), Field("list"), Field("text")


class Settings:
    """The keys of one kind, field, constraint or the like. Any mistake is raised.

    With a `main_key`, a value alone is short for `{main_key: value}`.
    """

    def __init__(self, node: Node, keys: Collection[str], owner: str, main_key: str = "") -> None:
        if main_key and isinstance(node, Scalar):
            node = Entries([(Scalar(main_key, node.place), node)], node.place)
        self.place, self.owner = node.place, owner
        findings: list[Finding] = []
        entries = known_entries(_entries(node, owner), keys, owner, findings)
        if findings:
            raise DeckError(*findings)
        self.nodes = {key: value for key, (_, value) in entries.items() if not is_blank(value)}

    def __contains__(self, key: str) -> bool:
        return key in self.nodes

    def node(self, key: str) -> Node:
        if key not in self.nodes:
            raise mistake(self.place, f"{self.owner} needs `{key}`")
        return self.nodes[key]

    def get(self, key: str, spec: Field = LINE, default: Any = ...) -> Any:
        if key not in self.nodes and default is not ...:
            return default
        return convert(self.node(key), spec, key, [])


def _entries(node: Node, owner: str) -> Entries:
    if is_blank(node):
        return Entries([], node.place)
    if not isinstance(node, Entries):
        if slip := yaml_syntax.slip(node.place):
            raise DeckError(slip)
        raise mistake(node.place, f"{owner} takes `key: value` pairs", "indent them below it, without dashes")
    return node


def each(items: Iterable[Item], read: Callable[[Item], Result]) -> list[Result]:
    """Reads on past a mistake, and raises them all together."""
    results, findings = [], []
    for item in items:
        try:
            results.append(read(item))
        except DeckError as error:
            findings += error.findings
            if error.is_limit:
                break
            limit.stop_if_hopeless(findings)
    if findings:
        raise DeckError(*findings)
    return results


def named(node: Node | None, key: str) -> list[tuple[Scalar, Node]]:
    if node is None:
        return []
    entries = _entries(node, f"`{key}`")
    limit.enforce(len(entries.entries), entries.place, f"`{key}` has too many", limits.FIELDS, "entries")
    findings: list[Finding] = []
    distinct = keyed(entries, findings)
    if findings:
        raise DeckError(*findings)
    return list(distinct.values())


def listed(node: Node | None) -> list[Node]:
    """A list of one needs no dash."""
    items: list[Node] = node.items if isinstance(node, Items) else [node] if node else []
    if surplus := items[limits.LIST_LENGTH :]:
        raise DeckError(limit.exceeded(surplus[0].place, "the list is too long", limits.LIST_LENGTH, "items"))
    return items


def known(name: LocatedStr, names: Collection[str], what: str) -> str:
    """A kind's or a field's name, as it was declared."""
    spelt = {field_name(option): option for option in names}
    if field_name(name) not in spelt:
        hint = suggest(name, names, f"use {series(names, 'or')}" if names else "declare it first")
        raise mistake(name.place, f"there is no {what} {quote(name)}", hint)
    return str(name) if name in names else spelt[field_name(name)]
