"""Evaluating a template's shapes."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, TypeVar

from pnp.expressions.evaluator import BUDGET, PAINTED, SCALE, Budget, Scope, language_scope
from pnp.expressions.functions import as_share
from pnp.expressions.recall import recalled
from pnp.expressions.rules.template import mistake
from pnp.expressions.values import Value, bound, one_of
from pnp.graphics.shapes import Art, Group, Shape, shared
from pnp.layout.problems import LayoutProblem
from pnp.layout.shown import Repaint, Shown
from pnp.layout.type_styles import STYLE_VALUES, departures, in_language
from pnp.model import limits
from pnp.model.drawings import Drawing
from pnp.model.findings import DeckError, Finding
from pnp.model.language import AS_WRITTEN, Language
from pnp.model.places import Place, typed_parts
from pnp.model.words import suggest
from pnp.pictures import general_icons
from pnp.sources.rules import limit
from pnp.templating.elements import Element
from pnp.templating.templates import Template
from pnp.text import markup
from pnp.text.paragraphs import ICON_BOX, SMALLEST, Lines, Paragraph, Style

Result = TypeVar("Result")
# An entry, ready to be drawn in any scope.
Plan = Callable[[Scope], Shape]

# An icon in a line of text is printed at well under its box's size.
ICON_SCALE = 0.5
VERTICAL = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
SMALLEST_BOX = 0.1
# The entries that hold no others, and whose shapes follow from their own values.
RECALLED = {"rect", "circle", "hexagon", "ellipse", "polygon", "line", "path", "text"}
USE_ICON = "define it under `icons` in each template that prints it, or in one that they all `use`"
# No deck can hold this character.
LENT = "\ufdee"


class _Nesting:
    """`with nesting(element):` goes one level down."""

    def __init__(self) -> None:
        self._depth = 0

    def __call__(self, element: Element) -> Self:
        if self._depth > limits.NESTING:
            limit.enforce(self._depth, element.place, "parts are nested too deeply", limits.NESTING, "levels")
        return self

    def __enter__(self) -> None:
        self._depth += 1

    def __exit__(self, *_: object) -> None:
        self._depth -= 1


class TemplateEvaluator:
    """Draws from one template, and gathers what does not fit. `planners` has one for each sort of shape."""

    def __init__(
        self,
        template: Template,
        planners: Mapping[str, Callable[["TemplateEvaluator", Element], Plan]],
        drawings: Mapping[str, Drawing],
        language: Language = AS_WRITTEN,
    ) -> None:
        self.language = language
        self.template, self.drawings, self._planners = template, drawings, planners
        self.problems: list[LayoutProblem] = []
        self.warnings: list[Finding] = []
        # Mistakes in a card's own values, such as a missing picture. Each stops only the entry that met it.
        self.errors: list[Finding] = []
        # Other templates whose icons a text may name, by what stands before LENT in the name.
        self.lenders: Mapping[str, TemplateEvaluator] = {}
        self.lender_of: Callable[[str], TemplateEvaluator | None] = lambda _: None
        # Only a document has these. A face's hash would not follow a change to the pieces that it showed.
        self.find_shown: Callable[[str, bool, Place], Shown] | None = None
        self.repaint_shown: Repaint | None = None
        # The folder and name of each that was drawn.
        self.pictures: list[tuple[Path, str]] = []
        # In another language, the texts that were printed.
        self.translations: list[str] = []
        # A document must hold any name that fits a card, however narrow its columns.
        self.breaks_words = False
        self.constants = bound(
            {BUDGET: Budget(limits.TEMPLATE_STEPS)} | language_scope(language), template.constants
        )
        self._style_values = {"font": one_of(template.fonts), **STYLE_VALUES}
        self._icons: dict[tuple[str, str, str, float], tuple[Art, list[tuple[Path, str]], list[str]]] = {}
        self._plans: dict[Element, Plan] = {}
        self._stylers: dict[object, Callable[[Scope], Style]] = {}
        self._said: set[Finding] = set()
        self.nested = _Nesting()

    def draw(self, elements: list[Element], scope: Scope) -> tuple[Shape, ...]:
        drawn, plans = [], self._plans
        if elements:
            elements[0].spend(scope, len(elements))
        for element in elements:
            try:
                if element.is_plain and element in plans:
                    drawn.append(plans[element](scope))
                    continue
                for inner in element.instances(scope):
                    if element not in plans:
                        plans[element] = self._plan(element)
                    drawn.append(plans[element](inner))
            except DeckError as error:
                if error.is_limit or error.findings[0].place.source in self.template.files:
                    raise
                self.errors += error.findings
        return tuple(drawn)

    def noted(self) -> int:
        """It grows with whatever only drawing finds, such as text that does not fit, which each card must find again.

        So does a picture, whose shape refers to its own file. That may change while a copy, described alike, does not.
        """
        return len(self.problems) + len(self.warnings) + len(self.errors) + len(self.pictures)

    def _plan(self, element: Element) -> Plan:
        plan = self._planners[element.type](self, element)
        if element.type in RECALLED:
            styles = self.template.styles.values() if element.type == "text" else ()
            values = [value for settings in (element.values, *styles) for value in settings.values()]
            code = "\n".join(value.code for value in values if self.template.varies(value))
            plan = recalled(plan, code, [PAINTED] * (element.type != "text"), self.noted)
        if "opacity" not in element.values:
            return plan
        opacity = self.reader(element, "opacity", as_share)
        return lambda scope: Group((plan(scope),), origin=element.origin, opacity=opacity(scope))

    def reader(
        self, element: Element, key: str, convert: Callable[[Any], Result], default: Any = ...
    ) -> Callable[[Scope], Result]:
        if key not in element.values:
            default = element.get(key, {}, convert, default)
            return lambda _: default
        value = element.values[key]
        return self.once(lambda scope: value.of(scope, convert), [value])

    def once(self, work: Callable[[Scope], Result], values: Iterable[Value]) -> Callable[[Scope], Result]:
        """`work` reads only these values. If they never vary, it is done only the first time."""
        if any(map(self.template.varies, values)):
            return work
        done: list[Result] = []

        def first_time(scope: Scope) -> Result:
            if not done:
                done.append(work(scope))
            return done[0]

        return first_time

    def icon(
        self, spelt: str, colour: str, element: Element, scope: Scope, size: float = 0, text: str = ""
    ) -> Art:
        """`text` is the one that names it, if any."""
        lender, _, lent = spelt.partition(LENT)
        if lent and lender in self.lenders:
            return self.lenders[lender].icon(lent, colour, element, scope, size)
        name, _, variant = spelt.partition(":")
        icons = self.template.libraries["icons"]
        if name not in icons and (other := self.lender_of(name)):
            other.pictures, other.translations, other.errors = self.pictures, self.translations, self.errors
            return other.icon(spelt, colour, element, scope, size)
        if name not in icons and name in general_icons.names():
            return general_icons.general_icon(name, colour, ICON_BOX)
        # It decides how finely a picture in the icon is kept, and whether it is called blurred.
        scale = max(ICON_SCALE, math.ceil(size / ICON_BOX))
        if size and [entry.type for entry in icons.get(name, ())] == ["picture"]:
            scale = math.ceil(size * abs(scope.get(SCALE, 1))) / ICON_BOX
        if (name, variant, colour, scale) not in self._icons:
            if name not in icons:
                typed = (
                    part
                    for part in typed_parts([text])
                    if spelt in markup.ICON.findall(markup.marked_whole(part)[0])
                )
                place = next((part.place for part in typed), element.place)
                general = suggest(name, general_icons.names(), USE_ICON)
                raise mistake(place, f"there is no icon `{name}`", suggest(name, icons, general))
            own = {
                **self.constants,
                BUDGET: scope[BUDGET],
                "colour": colour,
                "variant": variant,
                SCALE: scale,
            }
            pictures_before, texts_before = len(self.pictures), len(self.translations)
            with self.nested(element):
                drawn = self.draw(self.template.libraries["icons"][name], own)
            self._icons[name, variant, colour, scale] = (
                shared(drawn, "icon", name),
                self.pictures[pictures_before:],
                self.translations[texts_before:],
            )
        icon, pictures, translations = self._icons[name, variant, colour, scale]
        self.pictures += pictures
        self.translations += translations
        return icon

    def style(self, element: Element | None, scope: Scope, *fallbacks: dict[str, Value]) -> Style:
        key = (element, *map(id, filter(None, fallbacks))) if fallbacks else element
        if key not in self._stylers:
            self._stylers[key] = self.styler(element, *fallbacks)
        return self._stylers[key](scope)

    def styler(self, element: Element | None, *fallbacks: dict[str, Value]) -> Callable[[Scope], Style]:
        styles = self.template.styles
        beneath = (styles.get("default", {}), *fallbacks)
        if element is None or "style" not in element.values:
            return self._layered(*beneath, element.values if element else {})
        by_name: dict[str, Callable[[Scope], Style]] = {}
        chosen = self.reader(element, "style", one_of({name: name for name in styles}))

        def named(scope: Scope) -> Style:
            if (name := chosen(scope)) not in by_name:
                by_name[name] = self._layered(*beneath, styles[name], element.values)
            return by_name[name](scope)

        return named

    def _layered(self, *layers: dict[str, Value]) -> Callable[[Scope], Style]:
        converters = self._style_values
        values = {key: layer[key] for layer in layers for key in converters if key in layer}
        steady = {key: value for key, value in values.items() if not self.template.varies(value)}
        varying = {key: value for key, value in values.items() if key not in steady}

        def changed(style: Style, settings: dict[str, Value], scope: Scope) -> Style:
            return style._replace(**{key: value(scope, converters[key]) for key, value in settings.items()})

        base = self.once(lambda scope: changed(Style(self.template.fonts["body"]), steady, scope), ())
        if not varying:
            return base
        code = "\n".join(value.code for value in varying.values())
        return recalled(lambda scope: changed(base(scope), varying, scope), code)

    def printed(self, text: str, element: Element) -> str:
        """In the deck's language."""
        try:
            return self.language.printed(text, element.place)
        except (ValueError, RecursionError) as error:
            raise mistake(element.place, f"this text cannot be translated: {str(error)[:200]}") from None

    def paragraph(self, text: str, style: Style, element: Element, scope: Scope) -> Paragraph:
        original = ""
        if self.language.code:
            self.translations.append(translation := self.printed(text, element))
            if translation != text:
                text, original, style = translation, text, in_language(style, translation, self.language.code)
        element.spend(scope, 5 + len(text) / 10)
        paragraph = Paragraph(
            text, style._replace(break_words=True) if self.breaks_words else style, original
        )
        if style.font.lacks or style.hyphenate:
            unsaid = [each for each in departures(text, style, element.place) if each not in self._said]
            self._said.update(unsaid)
            self.warnings += unsaid
        if paragraph.missing:
            self.problems.append(
                LayoutProblem(element.origin, [text], missing=tuple(dict.fromkeys(paragraph.missing)))
            )
        return paragraph

    def typeset(
        self,
        paragraph: Paragraph,
        lines: Lines,
        width: float,
        size: float,
        element: Element,
        scope: Scope,
    ) -> list[Shape]:
        def icon(name: str) -> Shape:
            return self.icon(name, paragraph.style.colour, element, scope, text=paragraph.text)

        origin = (
            replace(element.origin, original=paragraph.original, translation=paragraph.text)
            if paragraph.original
            else element.origin
        )
        return paragraph.shapes(lines, width, size, icon, origin)

    def overflow(self, element: Element, paragraphs: Iterable[Paragraph]) -> None:
        texts = {paragraph.text: paragraph.style.size_at(0) for paragraph in paragraphs}
        self.problems.append(
            LayoutProblem(element.origin, list(texts), min(texts.values(), default=SMALLEST))
        )
