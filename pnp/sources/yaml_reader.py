"""YAML text to nodes. It is read as events, so that limits hold before anything is built."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from pnp.model.findings import DeckError, Finding
from pnp.model.places import Place, Source
from pnp.sources import files
from pnp.sources.allowance import Allowance, weight
from pnp.sources.nodes import Entries, Items, Node, Scalar
from pnp.sources.rules import limit, lost_text, yaml_syntax

Locate = Callable[[int, int, int], Place]
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# The parser's time grows with the square of the number of these.
TAG_DIRECTIVE = re.compile("(?<![^\r\n\x85\u2028\u2029])%TAG")


class _Composer:
    def __init__(self, text: str, locate: Locate, findings: list[Finding], allowance: Allowance) -> None:
        self.events = yaml.parse(text, Loader=yaml.CSafeLoader)
        self.has_comments = " #" in text
        self.locate = locate
        self.findings = findings
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.unused: dict[str, Place] = {}
        self.allowance = allowance
        self.deepest = 0

    def documents(self) -> list[Node]:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        documents = [self._node(next(self.events), 0) for _ in starts]
        self.findings += [lost_text.taken_as_anchor(place, name) for name, place in self.unused.items()]
        return documents

    def _node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark, event.end_mark
        place = self.locate(
            start.line + 1, start.column + 1, end.column - start.column if end.line == start.line else 1
        )
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", place, depth)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            raise DeckError(yaml_syntax.tagged(place))
        values_before, deepest_before, self.deepest = self.allowance.spent, self.deepest, 0
        is_scalar = isinstance(event, yaml.ScalarEvent)
        self._spend(place, weight(event.value) if is_scalar else 1, depth)
        node = self._scalar(event, place) if is_scalar else self._nest(event, place, depth)
        if event.anchor:
            self.anchors[event.anchor] = node, self.allowance.spent - values_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return node

    def _spend(self, place: Place, values: int, depth: int) -> None:
        self.allowance.spend(values, place)
        self.deepest = max(self.deepest, depth)
        limit.enforce_depth(depth, place)

    def _alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self.anchors:
            raise DeckError(yaml_syntax.unknown_alias(place, name))
        node, values, height = self.anchors[name]
        self.unused.pop(name, None)
        self._spend(place, values, depth + height)
        return node

    def _scalar(self, event: Any, place: Place) -> Scalar:
        if event.anchor:
            self.unused[event.anchor] = place
        if not event.style and self.has_comments and place.source.rows is None:
            self.findings += lost_text.taken_as_comment(place)
            limit.stop_if_hopeless(self.findings)
        return Scalar(event.value, place, quoted=bool(event.style))

    def _nest(self, event: Any, place: Place, depth: int) -> Node:
        children = []
        while not isinstance(child := next(self.events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(children, place)
        entries = []
        merged: dict[str, tuple[Scalar, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise DeckError(yaml_syntax.bracketed_key(place))
            if key.text == "<<":
                for other in reversed(value.items) if isinstance(value, Items) else [value]:
                    if not isinstance(other, Entries):
                        raise DeckError(yaml_syntax.bad_merge(key.place))
                    merged |= {entry[0].text: entry for entry in other.entries}
            else:
                entries.append((key, value))
        own = {key.text for key, _ in entries} if merged else ()
        return Entries([entry for text, entry in merged.items() if text not in own] + entries, place)


class _CellComposer(_Composer):
    def _alias(self, name: str, place: Place, depth: int) -> Node:
        # A cell was weighed by its text, so it may not stand for more.
        raise DeckError(yaml_syntax.unknown_alias(place, name))


def _documents(composer: _Composer, text: str) -> list[Node]:
    if found := UNPRINTABLE.search(text) or "%TAG" in text and TAG_DIRECTIVE.search(text):
        *above, line = files.LINE_BREAK.split(text[: found.start()])
        place = composer.locate(len(above) + 1, len(line) + 1, 1)
        raise DeckError(
            yaml_syntax.tagged(place) if found[0] == "%TAG" else yaml_syntax.unprintable(place, found[0])
        )
    try:
        return composer.documents()
    except yaml.MarkedYAMLError as error:
        finding = yaml_syntax.explained(error, composer.locate)
        # The parser reads ahead, and may meet its own limit first.
        raise DeckError(
            limit.too_deep(finding.place) if "nesting" in str(error.problem) else finding
        ) from None


def read_cell(text: str, place: Place, findings: list[Finding]) -> Node:
    """YAML in brackets that was typed as one value."""
    try:
        return _documents(_CellComposer(text, lambda *_: place, findings, Allowance()), text)[0]
    except DeckError as error:
        if error.is_limit or place.source.rows is None:
            raise
        raise DeckError(yaml_syntax.in_a_cell(error.findings[0])) from None


def read_yaml(
    path: Path, findings: list[Finding], allowance: Allowance | None = None
) -> tuple[list[Node], Place]:
    """The file's documents, and its start."""
    return read_yaml_text(path, files.read_text(path), findings, allowance)


def read_yaml_text(
    path: Path, text: str, findings: list[Finding], allowance: Allowance | None = None
) -> tuple[list[Node], Place]:
    source = Source(str(path), path.parent, files.LINE_BREAK.split(text))
    last = max(1, len(source.lines) - (source.lines[-1] == ""))

    def locate(line: int, column: int, length: int) -> Place:
        return Place(source, line if line < last else last, column, length)

    return _documents(_Composer(text, locate, findings, allowance or Allowance()), text), Place(source)
