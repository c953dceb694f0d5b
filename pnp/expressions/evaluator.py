"""Jinja expressions, parsed once by Jinja and turned into closures.

Only the nodes listed here have a meaning, and they reach only data and the listed functions. No Python is
generated from a template, which is safer than Jinja's sandbox, and several times faster to start.
"""

import operator
from collections.abc import Callable, Mapping, Sequence, Sized
from functools import cache, partial
from typing import Any, TypeAlias

from jinja2 import Environment, nodes

from pnp.expressions import phrasing
from pnp.expressions.card_text import TEXT_FILTERS, TextUses
from pnp.expressions.functions import (
    EMPTY,
    FILTERS,
    FUNCTIONS,
    LARGEST_NUMBER,
    NUMBERS,
    as_number,
    as_text,
    join,
    single,
)
from pnp.model import limits
from pnp.model.deck import Link
from pnp.model.language import Language
from pnp.model.places import made_of
from pnp.model.words import plural, series, suggest
from pnp.text import markup

Scope: TypeAlias = dict[str, Any]
Expression: TypeAlias = Callable[[Scope], Any]

# No expression can spell these names. The scale and the paint are those of the groups around a shape.
BUDGET, SCALE, PAINTED = "the budget", "the scale", "the paint"
USES = "the uses of text"
# Only a deck that is printed in another language has this.
LANGUAGE = "the language"
ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
}
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
    "in": lambda item, items: item in items,
    "notin": lambda item, items: item not in items,
}
USUAL_CURE = 'plain text needs quotes, and a colour is written as "#2f8a4c"'
ORDERINGS = ("lt", "lteq", "gt", "gteq")
# It stands for an expression among a text's own words.
GAP = "\ufdef"
_PARSER = Environment(keep_trailing_newline=True)


class OverBudget(Exception):
    pass


class UnknownName(ValueError):
    """A name that nothing has set or defined."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


def language_scope(language: Language) -> Scope:
    return {LANGUAGE: language} if language.code else {}


class Budget:
    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.left: float = steps

    def spend(self, steps: float = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise OverBudget


def _metered(value: Any, scope: Scope) -> Any:
    """Charges for going through a text or a list."""
    if isinstance(value, str):
        scope[BUDGET].spend(len(value) / 1000)
    elif type(value) not in NUMBERS and isinstance(value, (tuple, list, dict, Sized)):
        scope[BUDGET].spend(len(value) / 20)
    return value


def _named(values: Mapping[str, Any], name: str) -> Any:
    if name not in values:
        known = [key for key in values if key not in (BUDGET, SCALE, PAINTED, USES, LANGUAGE)]
        advice = _advice(name, values) or suggest(name, known, USUAL_CURE)
        raise UnknownName(name, f"there is no `{name}` here; {advice}")
    return values[name]


def _advice(name: str, values: Mapping[str, Any]) -> str:
    if isinstance(card := values.get("card"), dict) and name in card:
        return f"did you mean `card.{name}`?"
    return "write `true` or `false`" if name.lower() in ("yes", "no") else ""


def _item(holder: Any, key: Any) -> Any:
    """Never an attribute of a Python object."""
    if type(holder) is dict and type(key) is str and key in holder:
        return holder[key]
    if isinstance(holder, (tuple, list)) and type(key) is int:
        if -len(holder) <= key < len(holder):
            return holder[key]
        raise ValueError(
            f"this list has {plural(len(holder), 'item')}, counted from 0, so there is no item {key}"
        )
    if isinstance(holder, Link) and isinstance(key, str):
        return _named(holder.view, key)
    if isinstance(holder, dict | Mapping):
        return _named(holder, as_text(key))
    if holder is None:
        raise ValueError(f"this is empty, so it has no `{as_text(key)}`; test it first with `if`")
    if isinstance(holder, Sequence) and isinstance(key, int | slice):
        return holder[key]
    raise ValueError(f"there is no `{as_text(key)}` here")


def _indexed(holder: Any, key: Any, scope: Scope) -> Any:
    item = _item(holder, key)
    return phrasing.item_of(item, holder, key) if LANGUAGE in scope else item


def closure(node: nodes.Node | None) -> Expression:
    match node:
        case None:
            return lambda _: None
        case nodes.Const(value=value):
            return lambda _: value
        case nodes.Name(name=name):
            return lambda scope: scope[name] if name in scope else _named(scope, name)
        case nodes.Getattr(node=nodes.Name(name=name), attr=attribute):
            return _field(name, attribute)
        case nodes.Getattr(node=inner, attr=attribute):
            holder = closure(inner)
            return lambda scope: _item(holder(scope), attribute)
        case nodes.Getitem(node=inner, arg=argument):
            holder, key = closure(inner), closure(argument)
            return lambda scope: _indexed(holder(scope), key(scope), scope)
        case nodes.Slice(start=start, stop=stop, step=None):
            first, last = closure(start), closure(stop)
            return lambda scope: slice(first(scope), last(scope))
        case nodes.List(items=items):
            parts = [closure(item) for item in items]
            return lambda scope: tuple([part(scope) for part in parts])
        case nodes.Concat(nodes=items):
            parts, sentence = [closure(item) for item in items], phrasing.Sentence(node, closure)
            return lambda scope: _metered(
                sentence(scope) if LANGUAGE in scope else join([part(scope) for part in parts]), scope
            )
        case nodes.CondExpr(test=test, expr1=then, expr2=otherwise):
            holds, first, last = closure(test), closure(then), closure(otherwise)
            return lambda scope: first(scope) if holds(scope) else last(scope)
        case nodes.Not(node=inner):
            holds = closure(inner)
            return lambda scope: not holds(scope)
        case nodes.Test(node=inner, name="none"):
            tested = closure(inner)
            return lambda scope: tested(scope) is None
        case nodes.Neg(node=inner):
            number = closure(inner)
            return lambda scope: -as_number(number(scope))
        case nodes.BinExpr():
            return _binary(node.operator, closure(node.left), closure(node.right))
        case nodes.Compare():
            return _comparison(node)
        case nodes.Filter(dyn_args=None, dyn_kwargs=None, kwargs=[]) if node.name in TEXT_FILTERS:
            return _text_filter(node)
        case nodes.Filter(dyn_args=None, dyn_kwargs=None):
            return _call(
                node.name, _named(FILTERS | TEXT_FILTERS, node.name), [node.node, *node.args], node.kwargs
            )
        case nodes.Call(node=nodes.Name(name=name), dyn_args=None, dyn_kwargs=None):
            return _call(name, _named(FUNCTIONS, name), node.args, node.kwargs)
    raise ValueError(f"templates have no {type(node).__name__} like this")


def _field(name: str, key: str) -> Expression:
    def field(scope: Scope) -> Any:
        holder = scope.get(name)
        return holder[key] if type(holder) is dict and key in holder else _item(_named(scope, name), key)

    return field


def _binary(sign: str, left: Expression, right: Expression) -> Expression:
    if sign == "and":
        return lambda scope: left(scope) and right(scope)
    if sign == "or":
        return lambda scope: left(scope) or right(scope)
    if sign not in ARITHMETIC:
        raise ValueError(f"templates have no `{sign}`")
    operate = ARITHMETIC[sign]

    def calculate(scope: Scope) -> Any:
        # `as_number` decides, but most numbers need not wait for it.
        if type(first := left(scope)) not in NUMBERS or not abs(first) <= LARGEST_NUMBER:
            as_number(first)
        if type(second := right(scope)) not in NUMBERS or not abs(second) <= LARGEST_NUMBER:
            as_number(second)
        return operate(first, second)

    return calculate


def _comparison(node: nodes.Compare) -> Expression:
    first, others = closure(node.expr), [(operand.op, closure(operand.expr)) for operand in node.ops]

    def compare(scope: Scope) -> bool:
        left = first(scope)
        for sign, other in others:
            right = _metered(other(scope), scope) if sign in ("in", "notin") else single(other(scope))
            if (left is None or right is None) and sign in ORDERINGS:
                raise ValueError(EMPTY)
            try:
                if not COMPARISONS[sign](single(left), right):
                    return False
            except TypeError:
                raise ValueError(f"this compares {_sort_of(left)} with {_sort_of(right)}") from None
            left = right
        return True

    return compare


def _sort_of(value: Any) -> str:
    if value is None or isinstance(value, str | int | float):
        return "an empty value" if value is None else "text" if isinstance(value, str) else "a number"
    return "a group of values" if isinstance(value, Mapping) else "a list"


def _call(
    name: str, function: Callable[..., Any], arguments: Sequence[nodes.Node | None], keywords: Sequence[Any]
) -> Expression:
    given = [closure(argument) for argument in arguments]
    named = {keyword.key: closure(keyword.value) for keyword in keywords}

    def call(scope: Scope) -> Any:
        values = []
        for value in given:
            values.append(each := value(scope))
            if type(each) not in NUMBERS and function is not len:
                _metered(each, scope)
        options = {key: _metered(value(scope), scope) for key, value in named.items()} if named else {}
        try:
            if LANGUAGE in scope:
                result = phrasing.called(name, function, values, options, scope[LANGUAGE])
            else:
                result = function(*values, **options)
        except (AttributeError, TypeError):
            described = series([*map(_sort_of, values), *(f"`{key}`" for key in options)]) or "nothing"
            raise ValueError(f"`{name}` cannot work on {described}") from None
        if isinstance(result, str):
            return made_of(_metered(result, scope), values)
        return _metered(result, scope) if function is FILTERS["flatten"] else result

    return call


def _text_filter(node: nodes.Filter) -> Expression:
    function, given = TEXT_FILTERS[node.name], [closure(each) for each in (node.node, *node.args)]

    def call(scope: Scope) -> Any:
        uses = scope.get(USES) or TextUses()
        values = [_metered(value(scope), scope) for value in given]
        # Each mark and brace is looked at.
        scope[BUDGET].spend(sum(map(as_text(values[0]).count, "*[{")) / 50)
        if LANGUAGE in scope:
            return _metered(
                phrasing.called(node.name, partial(function, uses), values, {}, scope[LANGUAGE]), scope
            )
        return _metered(function(uses, *values), scope)

    return call


@cache
def parsed(source: str) -> nodes.Expr:
    """Text with `{{ expressions }}`. One that stands alone keeps its type."""
    if "{{" not in source and "{%" not in source:
        return nodes.Const(join([markup.marked_whole(source, is_open=True)[0]]))
    if len(source) > limits.EXPRESSION_LENGTH:
        raise ValueError(f"this is longer than {limits.EXPRESSION_LENGTH:,} characters")
    body = _PARSER.parse(source).body
    if len(body) != 1 or not isinstance(body[0], nodes.Output):
        raise ValueError("templates have no {% statements %}; use `for`, `if` and `let` on the element")
    # The words around the expressions are marked as one text, since a mark's partner may stand beyond one.
    words = GAP.join(part.data for part in body[0].nodes if isinstance(part, nodes.TemplateData))
    first, last = (GAP * (not isinstance(body[0].nodes[end], nodes.TemplateData)) for end in (0, -1))
    marked = markup.marked_whole(first + words + last, is_open=True)[0].removeprefix(first)
    literals = iter(marked.split(GAP))
    parts = [
        nodes.Const(next(literals)) if isinstance(part, nodes.TemplateData) else part
        for part in body[0].nodes
    ]
    return parts[0] if len(parts) == 1 else nodes.Concat(parts)
