"""The words of its own that a template may print, whichever way its choices go."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from jinja2 import nodes

from pnp.expressions.phrasing import counted
from pnp.expressions.values import MISTAKES, Value
from pnp.expressions.wordings import wordings
from pnp.model.findings import DeckError
from pnp.model.places import Place
from pnp.sources.nodes import Scalar
from pnp.templating.elements import Element
from pnp.templating.readings import LIBRARIES, choices
from pnp.templating.templates import Template

PRINTED_KEYS = ("text", "head", "bullet", "title", "bookmark")
SAME_TEXT = ("upper", "lower", "title", "capitalize", "markup", "fields")
SAME_ITEMS = ("selectattr", "rejectattr", "sort", "unique")
# Any item of a list, or any member of a record.
ANY = None
DEEPEST = 5

# The way from a value to the part of it that is printed.
Steps = tuple[str | None, ...]


class OwnWords(NamedTuple):
    """A pattern has names in braces."""

    text: str
    is_pattern: bool
    place: Place


def own_words(template: Template) -> list[OwnWords]:
    """Names are followed wherever the template sets them, so there may be a few words too many."""
    elements = _reachable(template)
    search = _Search(template, elements)
    for element in elements:
        for key in filter(element.values.__contains__, PRINTED_KEYS):
            search.follow(element.values[key], ())
    return search.found()


def _reachable(template: Template) -> list[Element]:
    found: dict[Element, None] = {}
    waiting = [*template.bodies.values()]
    for element in (inner for elements in waiting for each in elements for inner in each.walk()):
        if element not in found and element.type in LIBRARIES:
            library = template.libraries[LIBRARIES[element.type]]
            waiting += [library[name] for name in choices(element.values[element.type], library)]
        found[element] = None
    return [*found]


class _Search:
    def __init__(self, template: Template, elements: Iterable[Element]) -> None:
        self._waiting: dict[tuple[Value, Steps], None] = {}
        self._queue: list[tuple[Value, Steps]] = []
        # For each name, the values that it is set to or is an item of.
        self._set_to: dict[str, list[tuple[Value, Steps]]] = defaultdict(list)
        for name, value in template.constants.items():
            self._set_to[name].append((value, ()))
        for element in elements:
            for name, value in (each for values in element.bindings.values() for each in values.items()):
                self._set_to[name].append((value, ()))
            for name, items in element.loops.values():
                self._set_to[name].append((items, (ANY,)))

    def follow(self, value: Value, steps: Steps) -> None:
        if (value, steps) not in self._waiting and len(steps) <= DEEPEST:
            self._waiting[value, steps] = None
            self._queue.append((value, steps))

    def found(self) -> list[OwnWords]:
        words = []
        for value, steps in self._queue:
            # Whatever has a mistake is reported by a check.
            with suppress(DeckError, *MISTAKES):
                if isinstance(value.node, Scalar):
                    words += [
                        OwnWords(*each, value.node.place) for each in self._in(value.tree(value.node), steps)
                    ]
                for name, member in value.members.items() if steps else ():
                    if steps[0] in (ANY, name):
                        self.follow(member, steps[1:])
        return words

    def _in(self, node: nodes.Node | None, steps: Steps) -> Iterator[tuple[str, bool]]:
        match node:
            case nodes.Const(value=str(text)) if not steps:
                yield text, False
            case nodes.Concat() if not steps:
                for wording in wordings(node):
                    yield wording.pattern, bool(wording.slots)
                slots = {id(slot.node): slot for wording in wordings(node) for slot in wording.slots}
                for slot in slots.values():
                    yield from () if slot.is_verbatim else self._in(slot.node, ())
            case nodes.Name(name=name):
                for value, first in self._set_to[name]:
                    self.follow(value, first + steps)
            case nodes.Getattr(node=inner, attr=key) | nodes.Getitem(node=inner, arg=nodes.Const(value=key)):
                yield from self._in(inner, (str(key), *steps))
            case nodes.Getitem(node=inner, arg=key):
                yield from self._in(inner, steps if isinstance(key, nodes.Slice) else (ANY, *steps))
            case nodes.List(items=items) if steps:
                for number, item in enumerate(items):
                    yield from self._in(item, steps[1:]) if steps[0] in (ANY, str(number)) else ()
            case nodes.CondExpr(expr1=first, expr2=second) | nodes.Or(left=first, right=second):
                yield from (*self._in(first, steps), *self._in(second, steps))
            case nodes.And(right=second):
                yield from self._in(second, steps)
            case nodes.Filter():
                yield from self._through(node, steps)

    def _through(self, filter: nodes.Filter, steps: Steps) -> Iterator[tuple[str, bool]]:
        first: Any = getattr(next(iter(filter.args), None), "value", None)
        ways: dict[str, list[Steps]] = dict.fromkeys((*SAME_TEXT, *SAME_ITEMS), [steps])
        ways |= {
            "join": [(ANY,)],
            "series": [(ANY,)],
            "names": [(ANY, first or "name")],
            "batch": [steps[1:]],
        }
        ways |= {"map": [(ANY, str(first), *steps[1:])], "flatten": [steps, (ANY, *steps)]}
        for way in ways.get(filter.name, ()):
            yield from self._in(filter.node, way)
        if isinstance(first, str) and filter.name in ("plural", "join"):
            yield (counted(first), True) if filter.name == "plural" else (first, False)
