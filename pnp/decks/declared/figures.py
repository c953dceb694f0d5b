"""The cards and pieces that a section of a reference sheet shows, declared as data."""

from pnp.decks.declared.formulas import optional_wording, text_of
from pnp.decks.rules.declaration import mistake
from pnp.decks.settings import FLAG, Settings, listed
from pnp.expressions.evaluator import Scope
from pnp.model import limits
from pnp.model.deck import View
from pnp.model.schema import LINE, Field
from pnp.model.words import series
from pnp.sources.nodes import Node
from pnp.sources.rules import limit

KEYS = ("name", "side", "rotate", "original", "caption", "callouts")
TARGETS = ("field", "words", "icon", "spot")
CALLOUT_KEYS = (*TARGETS, "from", "text")
SIDE = Field("choice", choices=("front", "back"))
EDGE = Field("choice", choices=("left", "right", "top", "bottom"))
DEGREES = Field("number", minimum=-360, maximum=360)
SPOT = Field("list", of=Field("decimal"))


class Figure:
    def __init__(self, node: Node) -> None:
        settings = Settings(node, KEYS, "a card to show", main_key="name")
        self.settings = {
            "name": settings.get("name"),
            "side": settings.get("side", SIDE, "front"),
            "rotate": settings.get("rotate", DEGREES, 0),
            "original": settings.get("original", FLAG, False),
        }
        self.caption = optional_wording(settings, "caption")
        callouts = listed(settings.nodes.get("callouts"))
        limit.enforce(len(callouts), node.place, "this card has too many", limits.CALLOUTS, "callouts")
        self.callouts = [_Callout(each) for each in callouts]

    def view(self, scope: Scope) -> View:
        callouts = tuple(each.settings | {"text": text_of(each.text, scope)} for each in self.callouts)
        return self.settings | {"caption": text_of(self.caption, scope), "callouts": callouts}


class _Callout:
    def __init__(self, node: Node) -> None:
        settings = Settings(node, CALLOUT_KEYS, "a callout")
        targets = [key for key in TARGETS if key in settings]
        if len(targets) != 1:
            raise mistake(
                node.place, "a callout points at one thing", f"give it one of {series(TARGETS, 'or')}"
            )
        (by,) = targets
        target = settings.get(by, SPOT if by == "spot" else LINE)
        if by == "spot" and len(target) != 2:
            hint = "give millimetres from the card's top left, such as [10, 25]"
            raise mistake(settings.node(by).place, "a spot is two numbers", hint)
        self.settings = {by: target, "from": settings.get("from", EDGE, None)}
        self.text = optional_wording(settings, "text")
