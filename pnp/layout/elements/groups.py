"""Groups and parts."""

from functools import partial

from pnp.expressions.evaluator import PAINTED, SCALE, Scope
from pnp.expressions.values import as_float, as_numbers, one_of
from pnp.graphics import shapes
from pnp.graphics.shapes import Group, Shape
from pnp.layout.callers import called_by
from pnp.layout.elements.paths import PAINT_VALUES
from pnp.layout.evaluator import Plan, TemplateEvaluator
from pnp.templating.elements import Element


def group_plan(evaluator: TemplateEvaluator, element: Element) -> Plan:
    part = evaluator.reader(
        element, "part", one_of(evaluator.template.libraries["parts"]), element.children.get("group")
    )
    at, scale = (
        evaluator.reader(element, "at", lambda point: as_numbers(point, 2), (0, 0)),
        evaluator.reader(element, "scale", as_float, 1),
    )
    turn = evaluator.reader(element, "rotate", as_float, 0)
    clip = evaluator.reader(element, "clip", lambda box: shapes.rectangle(*as_numbers(box, 5)), None)
    has_arguments = "with" in element.bindings
    paint = {
        key: evaluator.reader(element, key, PAINT_VALUES[key])
        for key in PAINT_VALUES
        if key in element.values
    }

    is_users_call = element.type == "part" and not evaluator.template.built_in
    draw = partial(called_by, element, evaluator.draw) if is_users_call else evaluator.draw

    def plan(scope: Scope) -> Shape:
        inner, enlarged = scope | element.arguments(scope) if has_arguments else scope, scale(scope)
        if enlarged != 1:
            inner = inner | {SCALE: scope.get(SCALE, 1) * enlarged}
        if paint:
            inner = inner | {
                PAINTED: scope.get(PAINTED, {}) | {key: value(scope) for key, value in paint.items()}
            }
        with evaluator.nested(element):
            drawn = draw(part(scope), inner)
        x, y = at(scope)
        return Group(drawn, x, y, enlarged, turn(scope), clip(scope), element.origin)

    return plan
