"""A template's entries, checked against the template language and ready to evaluate."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

from pnp.expressions.evaluator import BUDGET, Scope
from pnp.expressions.functions import as_text
from pnp.expressions.rules.template import MissingKey, mistake
from pnp.expressions.values import (
    Value,
    as_float,
    as_items,
    as_numbers,
    as_test,
    bound,
    entries_of,
    named_values,
    one_of,
    read_loop,
    too_much_work,
)
from pnp.graphics.shapes import Origin, Role
from pnp.model.findings import DeckError, Finding
from pnp.model.places import LocatedStr, Place
from pnp.model.sizes import CARD_SIZES
from pnp.model.words import closest, quote
from pnp.sources.nodes import Entries, Items, Node, Scalar

Result = TypeVar("Result")

PAINT = ("fill", "stroke", "line_width", "dash")
TYPE: tuple[str, ...] = (
    "style",
    "font",
    "size",
    "min_size",
    "bold",
    "italic",
    "colour",
    "align",
    "leading",
    "tracking",
)
TYPE += ("break_words", "hyphenate", "lang", "outline", "shadow")
CELLS = ("of", "box", "cell", "gap", "align", "valign")
TRANSFORM = ("at", "scale", "rotate", "clip", *PAINT)
SPACING = ("before", "after", "keep", "bookmark")
# For each sort of entry: the keys that start one, and what else each takes.
LANGUAGE: dict[str, dict[str, tuple[str, ...]]] = {
    "shape": {
        "rect": (*PAINT, "radius"),
        "circle": PAINT,
        "hexagon": PAINT,
        "ellipse": PAINT,
        "polygon": PAINT,
        "line": PAINT,
        "path": PAINT,
        "text": (*TYPE, "box", "valign", "rotate"),
        "flow": ("box", "valign", "rotate"),
        "icon": ("at", "size", "colour", "variant"),
        "art": ("box", "radius", "with", "picture", "focus"),
        "picture": ("box", "radius", "fit", "focus", "colour"),
        "show": ("box", "side", "scale", "rotate", "original", "callouts", "colour"),
        "row": CELLS,
        "grid": (*CELLS, "columns"),
        "group": TRANSFORM,
        "part": (*TRANSFORM, "with"),
    },
    "block": {
        "text": (*TYPE, *SPACING, "bullet", "bullet_colour", "indent"),
        "figure": (*SPACING, "height", "grow"),
        "table": (*SPACING, "rows", "style", "head_style", "stripe", "striped", "rule"),
        "blocks": (*SPACING, "header", "together"),
        "beside": (*SPACING, "widths", "gap"),
        "include": ("with",),
    },
    "column": {"head": (*TYPE, "text", "share")},
    "piece": {"name": ("size", "shape", "count", "front", "back", "two_sided")},
    "section": {"title": ("lead", "flow", "columns", "landscape", "one_page")},
}
LANGUAGE["shape"] = {name: (*keys, "opacity") for name, keys in LANGUAGE["shape"].items()}
CONTROL = ("for", "if", "let")
LOOPS, BINDINGS = ("for", "rows", "of"), ("let", "with")
# Keys that hold entries, and the sort of those.
NESTED = dict.fromkeys(("group", "row", "grid", "figure", "front", "back"), "shape") | {"table": "column"}
NESTED |= dict.fromkeys(("flow", "blocks", "beside", "header", "lead"), "block")
# Keys whose value is text even without quotes. Elsewhere a bare value is an expression.
WORDS = {"text", "head", "bullet", "path", "icon", "art", "part", "include", "name", "title", "bookmark"}
WORDS |= {"style", "head_style", "font", "align", "valign", "shape", "fit", "lang", "show", "side"}
ROLES: dict[str, Role] = {
    "text": "text",
    "head": "text",
    "icon": "icon",
    "art": "drawing",
    "picture": "picture",
}
CARD_FIELD = re.compile(r"\bcard\.(\w+)")


class Misreadings:
    """The mistakes found in reading, and the names that whatever could not be read would have set."""

    def __init__(self) -> None:
        self.findings: list[Finding] = []
        self.lost_names: set[str] = set()
        # The values of misspelt keys. If one does not suit the key that was guessed, the guess was wrong.
        self.guessed: list[Node] = []

    @contextmanager
    def reading(self, node: Node) -> Iterator[None]:
        """A mistake ends the reading of this node alone."""
        try:
            yield
        except DeckError as error:
            if error.is_limit:
                raise
            self.findings += [] if node in self.guessed else error.findings
            self.lose(node)

    def lose(self, node: Node) -> None:
        if isinstance(node, Scalar):
            self.lost_names.update(re.findall(r"(\w+)(?:,| *=| +(?:in|of)\b)", node.text))
        elif isinstance(node, Entries):
            self.lost_names.update(key.text for key, _ in node.entries)
        else:
            for item in node.items:
                self.lose(item)


def read_settings(
    node: Node, allowed: tuple[str, ...], misread: Misreadings | None = None, needed: str = ""
) -> dict[str, Node]:
    """Given `misread`, it reads on, and takes a misspelt key as meant so that nothing fails for want of it."""
    found = misread or Misreadings()
    entries, settings = entries_of(node, found.findings), dict[str, Node]()
    lacking = [needed] if needed and needed not in entries else []
    for name, (key, value) in entries.items():
        meant = name if name in allowed else closest(name, lacking) or closest(name, allowed)
        if meant != name:
            hint = f"did you mean `{meant}`?" if meant else f"use {', '.join(allowed)}"
            found.findings += mistake(key.place, f"{quote(name)} has no meaning here", hint).findings
        if meant and (meant == name or meant not in (*entries, *settings)):
            settings[meant] = value
            found.guessed += [value] if meant != name else []
        else:
            found.lose(value)
    if found.findings and not misread:
        raise DeckError(*found.findings)
    return settings


def read_elements(node: Node, sort: str, parent: "Element | None" = None) -> list["Element"]:
    if not isinstance(node, Items):
        raise mistake(node.place, f"a list of {sort}s belongs here", "start each with a dash")
    return [Element(item, sort, parent) for item in node.items]


def _type_of(node: Node, sort: str) -> str:
    types, keys = LANGUAGE[sort], entries_of(node, [])
    starters = [name for name in keys if name in types]
    if not starters:
        known = {*CONTROL, *(key for others in types.values() for key in others)}
        starters = [meant for key in keys if key not in known and (meant := closest(key, types))]
    if not starters:
        raise mistake(
            node.place, f"this {sort} does not say what it is", f"give it one of: {', '.join(types)}"
        )
    # An `art` may name a `picture` to print in its place.
    return "art" if "art" in starters else starters[0]


class Element:
    """Its own mistakes are in `misread`. It is left out if they leave nothing to try."""

    def __init__(self, node: Node, sort: str, parent: "Element | None") -> None:
        self.place, self.sort, self.parent, self.type = node.place, sort, parent, ""
        self.misread, self.is_left_out = Misreadings(), False
        # The keys and arguments that it goes without, since their values are mistakes.
        self.set_aside: set[str] = set()
        self.children: dict[str, list[Element]] = {}
        self.loops: dict[str, tuple[str, Value]] = {}
        self.bindings: dict[str, dict[str, Value]] = {}
        nodes: dict[str, Node] = {}
        with self.misread.reading(node):
            self.type = _type_of(node, sort)
            nodes = read_settings(
                node, (self.type, *LANGUAGE[sort][self.type], *CONTROL), self.misread, self.type
            )
        loops = [key for key in LOOPS if key in nodes]
        for key in [*filter(NESTED.__contains__, nodes), *loops, *filter(nodes.__contains__, BINDINGS)]:
            self._read(key, nodes.pop(key))
        if isinstance(condition := nodes.get("if"), Scalar):
            nodes["if"] = as_test(condition)
        if sort == "piece" and isinstance(size := nodes.get("size"), Scalar) and size.text in CARD_SIZES:
            nodes["size"] = size._replace(quoted=True)
        self.values = {
            key: Value(value, key in WORDS or key == self.type == "picture") for key, value in nodes.items()
        }
        self.is_plain = not ("for" in self.loops or "if" in self.values or "let" in self.bindings)
        lacks_content = self.mistakes and self.children.get(self.type) == []
        if not self.type or len(self.loops) < len(loops) or lacks_content:
            self.leave_out()

    def _read(self, key: str, node: Node) -> None:
        with self.misread.reading(node):
            if key in NESTED:
                self.children[key] = []
                self.children[key] = read_elements(node, NESTED[key], self)
            elif key in LOOPS:
                self.loops[key] = read_loop(node)
            else:
                self.bindings[key] = named_values(node, self.misread.findings)

    @property
    def mistakes(self) -> list[Finding]:
        return self.misread.findings

    @cached_property
    def origin(self) -> Origin:
        is_group = bool(self.children) or self.type in ("part", "include")
        shown = [self.values[key] for key in ("text", "picture") if key in self.values]
        shown += [items for key, (_, items) in self.loops.items() if key != "for"]
        card_field = next(filter(None, map(self._field_in, [*shown, *self.all_values])), None)
        return Origin(ROLES.get(self.type, "group" if is_group else "shape"), self.place, card_field)

    def _field_in(self, value: Value) -> str | None:
        """The card's field that a value reads, itself or through a `for` or `let` around it."""
        if match := CARD_FIELD.search(value.code):
            return match[1]
        bound = dict(self.loops.values()) | self.bindings.get("let", {})
        code = [bound[name] for name in sorted(value.names & bound.keys())]
        found = (match[1] for each in code if (match := CARD_FIELD.search(each.code)))
        return next(found, None) or (self.parent._field_in(value) if self.parent else None)

    @property
    def all_values(self) -> list[Value]:
        bound = (value for values in self.bindings.values() for value in values.values())
        return [*self.values.values(), *(items for _, items in self.loops.values()), *bound]

    def walk(self) -> Iterator["Element"]:
        yield self
        for children in self.children.values():
            for child in children:
                yield from child.walk()

    def copy(self, parent: "Element | None" = None) -> "Element":
        """It can be changed without changing this one."""
        own = copy(self)
        own.parent, own.values, own.loops = parent, dict(self.values), dict(self.loops)
        own.bindings = {key: dict(values) for key, values in self.bindings.items()}
        own.children = {key: [child.copy(own) for child in each] for key, each in self.children.items()}
        own.set_aside = set(self.set_aside)
        return own

    def leave_out(self) -> None:
        self.loops.pop("for", None)
        self.values["if"] = Value(Scalar("false", self.place))
        self.is_plain, self.is_left_out = False, True

    @property
    def own_names(self) -> list[str]:
        """Those that its `for` and `let` set."""
        return [*(self.loops["for"][:1] if "for" in self.loops else ()), *self.bindings.get("let", ())]

    def instances(self, scope: Scope) -> Iterable[Scope]:
        """A scope for each time that the element appears: `for`, then `if`, then `let`."""
        if "for" not in self.loops:
            return self._instance(scope)
        return chain.from_iterable(map(self._instance, self.repeated("for", scope)))

    def _instance(self, scope: Scope) -> tuple[Scope, ...]:
        self.spend(scope, 1)
        if "if" in self.values and not self.values["if"].of(scope):
            return ()
        return (bound(scope, self.bindings["let"]) if "let" in self.bindings else scope,)

    def repeated(self, key: str, scope: Scope, over: Scope | None = None) -> Iterator[Scope]:
        """`over` is the scope that gives the list, if it is another."""
        if key not in self.loops:
            yield scope
            return
        name, items = self.loops[key]
        for index, item in enumerate(items(over or scope, as_items)):
            yield {**scope, name: item, "index": index}

    def spend(self, scope: Scope, steps: float) -> None:
        budget = scope[BUDGET]
        budget.left -= steps
        if budget.left < 0:
            raise too_much_work(self.place, scope)

    def picture_at(self, name: object) -> tuple[Place, Path]:
        """Where a picture's name was written, and the folder that it is looked for in."""
        if isinstance(name, LocatedStr):
            return name.place, name.place.source.folder
        place = self.values["picture"].node.place
        return place, project_folder(place)

    def arguments(self, scope: Scope) -> Scope:
        return {name: value.of(scope) for name, value in self.bindings.get("with", {}).items()}

    def get(self, key: str, scope: Scope, convert: Callable[[Any], Result], default: Any = ...) -> Result:
        if key in self.values:
            default = self.values[key].of(scope, convert)
        elif default is ...:
            raise MissingKey(
                key, self.place, f"this {self.type if self.sort in ('shape', 'block') else self.sort}"
            )
        result: Result = default
        return result

    def number(self, key: str, scope: Scope, default: Any = ...) -> float:
        return self.get(key, scope, as_float, default)

    def numbers(self, key: str, scope: Scope, count: int, default: Any = ...) -> tuple[float, ...]:
        return self.get(key, scope, lambda values: as_numbers(values, count), default)

    def text(self, key: str, scope: Scope, default: Any = ...) -> str:
        return self.get(key, scope, as_text, default)

    def choose(self, key: str, scope: Scope, options: Mapping[str, Result], default: Any = ...) -> Result:
        return self.get(key, scope, one_of(options), default)


def project_folder(place: Place) -> Path:
    """The folder that holds the `templates` in which a place is."""
    folder = place.source.folder
    return folder.parent if folder.name == "templates" else folder.parent.parent
