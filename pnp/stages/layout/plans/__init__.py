"""Each shape of a template as a function from a scope to what is drawn. What never varies is worked out once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pnp.stages.layout.elements import Element
from pnp.stages.layout.plans.art import art_plan
from pnp.stages.layout.plans.common import Plan
from pnp.stages.layout.plans.groups import cells_plan, group_plan
from pnp.stages.layout.plans.paths import icon_plan, path_plan
from pnp.stages.layout.plans.texts import flow_plan, text_plan

if TYPE_CHECKING:
    from pnp.stages.layout.setter import Setter

PLANNERS = {
    "text": text_plan,
    "flow": flow_plan,
    "icon": icon_plan,
    "group": group_plan,
    "part": group_plan,
    "row": cells_plan,
    "grid": cells_plan,
    "art": art_plan,
    "picture": art_plan,
}


def plan_for(setter: Setter, element: Element) -> Plan:
    return PLANNERS.get(element.type, path_plan)(setter, element)
