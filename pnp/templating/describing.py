"""What a face says and how its template styles it, before any text is measured.

A description holds each drawn entry with its values. An entry that measures, a figure that grows, a table and an
icon are described by a Reading. Users keep the hashes of descriptions, so their spelling must not change.
"""

from collections.abc import Callable
from functools import partial

from pnp.expressions.evaluator import BUDGET, Budget, OverBudget, Scope
from pnp.expressions.functions import as_text, single
from pnp.expressions.values import Value, one_of
from pnp.model import limits
from pnp.templating.elements import Element
from pnp.templating.readings import LIBRARIES, Reading
from pnp.templating.spelling import digest, file_digest, spelt
from pnp.templating.templates import Template
from pnp.text import markup
from pnp.workers import only_in_parent

# These choose what else is described, or say nothing of how a face looks.
UNSAID = ("if", "style", "part", "include", "picture", "bookmark")

# These may name icons.
WORDED = ("text", "bullet", "icon")
# The width that every block of a flow starts with. No expression can spell this name.
FLOW = "the flow"

Describe = Callable[[Scope], str]


class Describer:
    """It raises DeckError on a mistake, and OverBudget if there is too much to describe."""

    def __init__(self, template: Template, constants: Scope) -> None:
        self.template, self._constants = template, constants
        # Set when it meets a picture whose file only layout can tell.
        self.hides_pictures = False
        self._plans: dict[tuple[Element, str], Describe] = {}
        self._readings: dict[Element, Reading] = {}
        # The entries that always appear once and have one plan.
        self._plain: dict[Element, Describe] = {}
        self._follows_measuring: dict[Element, bool] = {}
        self._icons: dict[str, tuple[str, bool]] = {}
        self.lender_of: Callable[[str], Describer | None] = lambda _: None
        self._depth = 0

    def is_read(self, element: Element) -> bool:
        """Whether it is described by a Reading, which stands for all its instances."""
        if element not in self._follows_measuring:
            styles = [value for style in self.template.styles.values() for value in style.values()]
            values = element.all_values + (styles if element.type == "text" else [])
            self._follows_measuring[element] = (
                element.type in ("table", "beside")
                or "grow" in element.values
                or any(map(self.template.measures, values))
            )
        return self._follows_measuring[element]

    def instances(self, element: Element, scope: Scope) -> list[str]:
        if plan := self._plain.get(element):
            return [plan(scope)]
        if self.is_read(element):
            if element not in self._readings:
                self._readings[element] = Reading(self.template, [element], scope)
            return [self._read(self._readings[element], scope)]
        if element.is_plain:
            return [self._content(element, scope)]
        return [self._content(element, inner) for inner in element.instances(scope)]

    def _read(self, reading: Reading, scope: Scope) -> str:
        self.hides_pictures |= reading.hides_pictures
        text = reading.described(scope)
        return text + "".join(
            [self.icon(name) for name in (*sorted(reading.icons), *markup.ICON.findall(text))]
        )

    def icon(self, spelling: str) -> str:
        """An icon sees no card. Its colour and variant are described where it is used."""
        name = spelling.partition(":")[0]
        if name not in self.template.libraries["icons"] and (other := self.lender_of(name)):
            described = other.icon(name)
            self.hides_pictures |= other.hides_pictures
            return described
        if name not in self._icons:
            if not self.template.built_in:
                # A deck's own icons may hold each other, and then the first to be met is described whole.
                only_in_parent()
            # An icon may hold itself, in another variant.
            self._icons[name], scope = (
                (name, False),
                self._constants | {BUDGET: Budget(limits.TEMPLATE_STEPS)},
            )
            entries = self.template.libraries["icons"].get(name, [])
            reading = Reading(self.template, entries, scope, ("colour", "variant"))
            self._icons[name] = digest(self._read(reading, scope)), reading.hides_pictures
        self.hides_pictures |= self._icons[name][1]
        return self._icons[name][0]

    def _all(self, elements: list[Element], scope: Scope) -> str:
        scope[BUDGET].spend(len(elements))
        if self._depth > limits.NESTING:
            raise OverBudget
        self._depth += 1
        try:
            return f"({';'.join([text for element in elements for text in self.instances(element, scope)])})"
        finally:
            self._depth -= 1

    def _content(self, element: Element, scope: Scope) -> str:
        style = element.text("style", scope) if "style" in element.values else ""
        if (element, style) not in self._plans:
            self._plans[element, style] = self._plan(element, style, scope)
            if element.is_plain and "style" not in element.values:
                self._plain[element] = self._plans[element, style]
        return self._plans[element, style](scope)

    def _plan(self, element: Element, style: str, scope: Scope) -> Describe:
        """The settings of a text's styles count as its own. Those that never vary are spelt now."""
        values, styles, parts = element.values, self.template.styles, [element.type]
        if element.type == "text":
            values = styles.get("default", {}) | styles.get(style, {}) | values
            parts += [] if "font" in values else [f"font={self.template.fonts['body'].identity}"]
            parts += [f"no style {style}"] if style and style not in styles else []
        varying: list[tuple[int, Describe]] = []
        for key in sorted(values.keys() - UNSAID, key=lambda key: (key != "font", key)):
            setting = self._setting(key, values[key])
            varies = key in WORDED or self.template.varies(values[key])
            varying += [(len(parts), setting)] if varies else []
            parts.append("" if varies else setting(scope))
        if element.children or element.type in (*LIBRARIES, "art", "picture"):
            varying.append((len(parts), partial(self._inside, element)))
            parts.append("")

        def described(scope: Scope) -> str:
            texts = parts.copy()
            for index, setting in varying:
                texts[index] = setting(scope)
            return " ".join(texts)

        steady = " ".join(parts)
        return described if varying else lambda _: steady

    def _setting(self, key: str, value: Value) -> Describe:
        def words(scope: Scope) -> str:
            text = value.of(scope, as_text)
            icons = (
                [text] if key == "icon" else markup.ICON.findall(text) if markup.ICON_START in text else ()
            )
            return f"{key}={len(text)}:{text}{''.join(map(self.icon, icons))}"

        if key == "font":
            return lambda scope: f"font={value(scope, one_of(self.template.fonts)).identity}"
        return words if key in WORDED else lambda scope: f"{key}={spelt(value.of(scope), scope)}"

    def _inside(self, element: Element, scope: Scope) -> str:
        sort, children = element.type, element.children
        match sort:
            case "group":
                return self._all(children[sort], scope)
            case "part" | "include":
                entries = element.choose(sort, scope, self.template.libraries[LIBRARIES[sort]])
                scope = scope | element.arguments(scope)
                return self._all(entries, scope | {"width": scope[FLOW]} if sort == "include" else scope)
            case "flow":
                scope = scope | dict.fromkeys(("width", FLOW), element.numbers("box", scope, 4)[2])
            case "blocks":
                scope = scope | {"width": scope[FLOW]}
            case "figure":
                scope = scope | {"height": element.number("height", scope)}
            case "row" | "grid":
                cell = dict(zip(("width", "height"), element.numbers("cell", scope, 2), strict=True))
                cells = element.repeated("of", scope | cell, over=scope)
                return "".join([self._all(children[sort], inner) for inner in cells])
            case "art" | "picture":
                if name := element.get("picture", scope, single, None):
                    return file_digest(element.picture_at(name)[1], as_text(name))
                return spelt(sorted(element.arguments(scope).items()), scope)
        return "".join([self._all(children[key], scope) for key in sorted(children)])
