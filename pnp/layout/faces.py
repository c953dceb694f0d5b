"""The faces that one template makes, each with the hash of its description."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pnp.expressions.card_text import TextUses
from pnp.expressions.evaluator import BUDGET, USES, Budget, OverBudget, Scope
from pnp.graphics.shapes import Shape
from pnp.layout.elements import PLANNERS
from pnp.layout.evaluator import TemplateEvaluator
from pnp.model.drawings import Drawing
from pnp.model.findings import DeckError
from pnp.model.language import AS_WRITTEN, Language
from pnp.model.memory import Recent
from pnp.templating.describing import Describer
from pnp.templating.elements import Element
from pnp.templating.spelling import digest, file_digest
from pnp.templating.templates import Template


class Side(NamedTuple):
    shapes: tuple[Shape, ...]
    hash: str


class DrawnEntries(Recent[tuple[str, int, str], list[Shape]]):
    """Entries that are described alike are drawn once, and give the very same shapes."""

    def __init__(self) -> None:
        super().__init__(4096)


class FaceLayout:
    def __init__(
        self,
        template: Template,
        drawings: Mapping[str, Drawing],
        drawn: DrawnEntries | None,
        language: Language = AS_WRITTEN,
    ) -> None:
        """Without `drawn`, its faces are only tried: they are neither described nor kept."""
        self.template, self._drawn, self._files = template, drawn, digest(repr(template.sources))
        self.evaluator = TemplateEvaluator(template, PLANNERS, drawings, language)
        self.describer = Describer(template, self.evaluator.constants)

    def borrow_icons(self, lender_of: Callable[[str], "FaceLayout | None"]) -> None:
        """An icon that the template lacks is then drawn, and described, by the layout that has it."""
        self.evaluator.lender_of = lambda name: lender.evaluator if (lender := lender_of(name)) else None
        self.describer.lender_of = lambda name: lender.describer if (lender := lender_of(name)) else None

    def scope(self, offered: Scope, given: Scope, steps: int) -> Scope:
        """A template's constants hide what is `offered`, but not what is `given`."""
        return {**offered, **self.evaluator.constants, **given, BUDGET: Budget(steps), USES: TextUses()}

    def side(
        self, elements: list[Element], scope: Scope, whole: tuple[Element, Scope, str] | None = None
    ) -> Side:
        """Given a `whole` piece that measures, with its scope and which of its sides this is, that is described."""
        self.evaluator.pictures, self.describer.hides_pictures = [], False
        self.evaluator.translations, language = [], self.evaluator.language.code
        if (kept := self._drawn) is None:
            return Side(self.evaluator.draw(elements, scope), "")
        try:
            own = (whole[1] if whole else scope) | {BUDGET: Budget(scope[BUDGET].steps)}
            described = [self.describer.instances(each, own) for each in ([whole[0]] if whole else elements)]
        except (DeckError, OverBudget, RecursionError):
            # Only what comes out is left to go by. It may ask for a needless reprint, but never misses one.
            shapes = self.evaluator.draw(elements, scope)
            return Side(shapes, digest(repr(shapes)))
        texts = [text for each in described for text in each]
        if whole or language or self.describer.hides_pictures:
            shapes = self.evaluator.draw(elements, scope)
            texts += [whole[2]] if whole else []
            texts += sorted({file_digest(*picture) for picture in self.evaluator.pictures})
            # A description has the words as they were written.
            texts += [language, *sorted(set(self.evaluator.translations))] if language else []
        else:
            drawn = [
                self._entry(element, each, scope, kept)
                for element, each in zip(elements, described, strict=True)
            ]
            shapes = tuple([shape for each in drawn for shape in each])
        return Side(shapes, digest(";".join(texts)))

    def _entry(self, element: Element, described: list[str], scope: Scope, kept: DrawnEntries) -> list[Shape]:
        files, line = self._files, element.place.line
        known = [kept.get((files, line, text)) for text in described]
        if None not in known:
            return (
                known[0] or [] if len(known) == 1 else [shape for shapes in known for shape in shapes or ()]
            )
        noted = self.evaluator.noted() + scope[USES].count
        shapes = list(self.evaluator.draw([element], scope))
        if self.evaluator.noted() + scope[USES].count == noted:
            for index, text in enumerate(described):
                kept.keep((files, line, text), shapes if len(described) == 1 else [shapes[index]])
        return shapes
