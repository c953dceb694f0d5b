"""The values of a template, and the checks that make them numbers, colours and choices."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeVar

import jinja2
from jinja2 import nodes

from pnp.expressions.evaluator import BUDGET, Expression, OverBudget, Scope, UnknownName, closure, parsed
from pnp.expressions.functions import COLOUR, LARGEST_NUMBER, NUMBERS, as_number, as_text
from pnp.expressions.recall import CONSTANT_WORDS, NAME, READ, recalled
from pnp.expressions.rules.template import NoSuchName, mistake
from pnp.model.findings import DeckError, Finding
from pnp.model.places import Place
from pnp.model.words import quote, suggest
from pnp.resources import is_built_in
from pnp.sources.nodes import Entries, Items, Node, Scalar
from pnp.sources.rules import limit
from pnp.sources.values import keyed
from pnp.text import markup
from pnp.workers import only_in_parent

Result = TypeVar("Result")

NUMBER = re.compile(r"-?[0-9]{1,6}(\.[0-9]+)?")
LOOP = re.compile(r"([a-z_]+) in (.+)", re.DOTALL)
MEASURING = re.compile(r"\|\s*(width|widest)\b")
# Evaluating anything shorter takes less time than recalling it.
LONG_CODE = 16
# The key that holds a gradient's stops, and what else each takes.
GRADIENT_KEYS = {"linear": ("angle",), "radial": ("centre", "radius")}
BRACED = re.compile(r"\{\{([^{}]*)\}\}")
MISTAKES = (
    jinja2.TemplateError,
    ArithmeticError,
    AttributeError,
    LookupError,
    RecursionError,
    SyntaxError,
    TypeError,
    ValueError,
)


class Value:
    """One value of a template. It is compiled when first needed."""

    def __init__(self, node: Node, is_text: bool = False) -> None:
        self.node = node
        self.is_text = is_text
        self._was_only_compiled = False
        self.steps = 0.25 + (len(node.text) / 40 if isinstance(node, Scalar) else 0)

    @cached_property
    def expression(self) -> Expression:
        if not is_built_in(self.node.place.source.folder):
            # The review of a deck's own templates asks what was evaluated.
            only_in_parent()
        members = self.members
        if isinstance(self.node, Entries):
            return lambda scope: {name: value.of(scope) for name, value in members.items()}
        if isinstance(self.node, Scalar):
            whole = closure(self.tree(self.node))
        else:
            items = list(members.values())

            def whole(scope: Scope) -> Any:
                return tuple([item.of(scope) for item in items])

            if not all(isinstance(item.node, Scalar) for item in items):
                return whole
        is_long = len(self.code) >= LONG_CODE and not READ.fullmatch(self.code.strip("{ }"))
        return recalled(whole, self.code) if is_long or members else whole

    @cached_property
    def members(self) -> dict[str, "Value"]:
        """Those of a list or a record."""
        if isinstance(self.node, Items):
            return {str(index): Value(item, self.is_text) for index, item in enumerate(self.node.items)}
        return named_values(self.node) if isinstance(self.node, Entries) else {}

    def walk(self) -> Iterator["Value"]:
        yield self
        with suppress(DeckError):
            for member in self.members.values():
                yield from member.walk()

    @property
    def was_evaluated(self) -> bool:
        return "expression" in vars(self) and not self._was_only_compiled

    @property
    def markup_slip(self) -> tuple[str, markup.Stray] | None:
        """Its own words, and the first mark in them that prints as typed."""
        if not isinstance(self.node, Scalar) or not (self.is_text or self.node.quoted):
            return None
        words = BRACED.sub("…", self.node.text)
        strays = markup.marked_whole(words, is_open=True)[1] if "*" in words or "]" in words else []
        return (words, strays[0]) if strays and "{{" not in words else None

    def tree(self, node: Scalar) -> nodes.Expr:
        if self.is_text or node.quoted:
            return parsed(node.text)
        if NUMBER.fullmatch(node.text):
            return nodes.Const(float(node.text) if "." in node.text else int(node.text))
        return parsed("{{ " + node.text + " }}")

    @cached_property
    def code(self) -> str:
        """The part of its text that holds expressions."""
        if not isinstance(self.node, Scalar):
            return "\n".join(member.code for member in self.members.values())
        return (
            "".join(self.node.text.partition("{{")[1:])
            if self.is_text or self.node.quoted
            else self.node.text
        )

    @cached_property
    def names(self) -> frozenset[str]:
        """Every name that it may read, and perhaps a few words that only look like one."""
        return frozenset(NAME.findall(self.code)) - CONSTANT_WORDS

    @cached_property
    def measures(self) -> bool:
        return bool(MEASURING.search(self.code))

    def compiled(self) -> "Value":
        """Reports a mistake in its syntax now, though it may never be needed."""
        self._was_only_compiled = not self.was_evaluated
        try:
            self.expression  # noqa: B018
        except MISTAKES as error:
            raise self._mistake(error) from None
        return self

    def _mistake(self, error: Exception) -> DeckError:
        source = self.node.text if isinstance(self.node, Scalar) else ""
        if not source.strip() and isinstance(self.node, Scalar):
            return mistake(
                self.node.place,
                "this value is empty",
                'a `#` starts a comment, so write a colour as "#2f8a4c"',
            )
        if isinstance(error, RecursionError):
            return mistake(
                self.node.place, "this expression is nested too deeply", "give its parts names with `let`"
            )
        if isinstance(error, jinja2.TemplateSyntaxError) and source.count("(") > source.count(")"):
            hint = 'close it; inside {...} or [...], YAML ends a value at a comma, so write it as "{{ f(a, b) }}"'
            return mistake(self.node.place, f"{quote(source)} has an open bracket", hint)
        if isinstance(error, jinja2.TemplateSyntaxError):
            return mistake(self.node.place, f"{quote(source)} cannot be read: {str(error)[:200]}")
        plain = mistake(self.node.place, str(error)[:200])
        return NoSuchName(error.name, *plain.findings) if isinstance(error, UnknownName) else plain

    def of(self, scope: Scope, convert: Callable[[Any], Any] | None = None) -> Any:
        try:
            budget = scope[BUDGET]
            budget.left -= self.steps
            if budget.left < 0:
                raise OverBudget
            result = self.expression(scope)
            return convert(result) if convert else result
        except OverBudget:
            raise too_much_work(self.node.place, scope) from None
        except MISTAKES as error:
            raise self._mistake(error) from None

    # Python calls a method more quickly than an object, so the busiest loops use `of`.
    __call__ = of


def as_test(node: Scalar) -> Scalar:
    """As text, `"cost > 3"` or `"{{ cost }} > 3"` would always hold, so each is read as an expression."""
    if "{{" in node.text and not BRACED.sub("", node.text):
        return node._replace(quoted=True)
    return node._replace(text=BRACED.sub(r"(\1)", node.text), quoted=False)


def spend(place: Place, scope: Scope, steps: float) -> None:
    budget = scope[BUDGET]
    budget.left -= steps
    if budget.left < 0:
        raise too_much_work(place, scope)


def too_much_work(place: Place, scope: Scope) -> DeckError:
    return DeckError(limit.exceeded(place, "the template does too much work", scope[BUDGET].steps, "steps"))


def entries_of(node: Node, findings: list[Finding] | None = None) -> dict[str, tuple[Scalar, Node]]:
    """Given `findings`, it adds a repeated key to them and reads on."""
    if not isinstance(node, Entries):
        raise mistake(node.place, "`key: value` pairs belong here")
    repeated: list[Finding] = []
    entries = keyed(node, repeated if findings is None else findings, str)
    if repeated:
        raise DeckError(*repeated)
    return entries


def named_values(node: Node, findings: list[Finding] | None = None) -> dict[str, Value]:
    return {name: Value(value) for name, (_, value) in entries_of(node, findings).items()}


def read_loop(node: Node) -> tuple[str, Value]:
    if not isinstance(node, Scalar) or not (match := LOOP.fullmatch(node.text)):
        raise mistake(node.place, "this is no loop", "write it like `banner in card.banners`")
    return match[1], Value(Scalar(match[2], node.place))


def bound(scope: Scope, values: Mapping[str, Value]) -> Scope:
    scope = dict(scope)
    for name, value in values.items():
        scope[name] = value.of(scope)
    return scope


def as_items(value: Any) -> Iterator[Any]:
    if isinstance(value, int | float):
        raise ValueError("a list belongs here; to repeat so many times, write `range(...)`")
    return iter(() if value is None else value)


def as_float(value: Any) -> float:
    return float(as_number(value))


def as_numbers(values: Any, count: int) -> tuple[float, ...]:
    if not isinstance(values, (tuple, list)) or len(values) != count:
        raise ValueError(f"a list of {count} numbers belongs here")
    for value in values:
        if type(value) not in NUMBERS or not -LARGEST_NUMBER <= value <= LARGEST_NUMBER:
            as_number(value)
    return tuple(values)


def as_colour(value: Any) -> str | None:
    if isinstance(value, tuple | dict):
        raise ValueError("one colour belongs here; only a shape's `fill` can be a gradient")
    if value is not None and not COLOUR.fullmatch(as_text(value)):
        raise ValueError(f'{quote(as_text(value))} is no colour such as "#2f8a4c"')
    return None if value is None else str(value)


def one_of(options: Mapping[str, Result]) -> Callable[[Any], Result]:
    def chosen(value: Any) -> Result:
        name = as_text(value)
        if name not in options:
            otherwise = f"use {', '.join(options)}" if options else "the template defines none"
            raise UnknownName(name, f"there is no {quote(name)}; {suggest(name, options, otherwise)}")
        return options[name]

    return chosen
