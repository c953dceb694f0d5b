"""The templates that a deck is laid out with, and what is found wrong in using them."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from typing import TypeVar

from pnp.layout.evaluator import TemplateEvaluator
from pnp.layout.faces import DrawnEntries, FaceLayout
from pnp.layout.mistakes import TemplateMistakes
from pnp.layout.problems import locate_problem
from pnp.layout.review import reviewed
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.findings import DeckError, Finding
from pnp.model.places import LocatedStr, Source
from pnp.resources import is_built_in
from pnp.rules.runner import relocated
from pnp.templating.templates import Template, Templates
from pnp.text.fonts import FAMILIES, Family
from pnp.workers import only_in_parent

Result = TypeVar("Result")


class DeckTemplates:
    def __init__(
        self,
        deck: Deck,
        drawn: DrawnEntries | None = None,
        fonts: Mapping[str, Family] | None = None,
        files: Templates | None = None,
    ) -> None:
        """`drawn` may outlive the deck, so that the next reading of its files draws only what has changed.

        `fonts` take the place of pnp's own families, in a template that leaves those as they are.
        """
        self._deck, self._fonts = deck, fonts
        self._drawn = DrawnEntries() if drawn is None else drawn
        self._files = files or Templates(
            deck.place.source.folder,
            *filter(None, [deck.game.folder]),
            sheet=deck.game.sheet,
            stand_ins=deck.language.fonts,
        )
        self.findings: list[Finding] = []
        self.warnings: list[Finding] = []
        # Other templates whose icons a text may name.
        self.lenders: Mapping[str, TemplateEvaluator] = {}
        self._mistakes = TemplateMistakes(self.findings)
        self._layouts: dict[str, FaceLayout] = {}

    def anew(self, deck: Deck) -> "DeckTemplates":
        """The same files, with findings of their own."""
        return DeckTemplates(deck, self._drawn, files=self._files)

    @property
    def sources(self) -> list[Source]:
        """The files of those that have been used."""
        return [file for layout in self._layouts.values() for file in layout.template.files]

    def get(self, name: str) -> Template:
        template = self._files.get(name, name.place if isinstance(name, LocatedStr) else self._deck.place)
        if not self._fonts:
            return template
        lent = {key: family for key, family in self._fonts.items() if template.fonts[key] is FAMILIES[key]}
        return replace(template, fonts=template.fonts | lent)

    def of_card(self, card: Card) -> list[Template]:
        try:
            return [self.get(name) for name in (card.kind.template, card.kind.back) if name]
        except DeckError:
            return []

    def is_built_in(self, template: str) -> bool:
        """Whether it comes with pnp, and so does all that it uses."""
        try:
            return self.get(template).built_in
        except DeckError:
            return False

    @cached_property
    def has_own(self) -> bool:
        folders = (folder / "templates" for folder in self._files.folders)
        return any(folder.is_dir() and not is_built_in(folder) for folder in folders)

    def is_in_template(self, finding: Finding) -> bool:
        """Whether it is a template's own mistake, and so no reason to leave other templates untried."""
        return finding.rule != "limit" and self._mistakes.is_in_template(finding)

    def attempt(
        self, name: str, work: Callable[[FaceLayout], Result], card: Card | None = None
    ) -> Result | None:
        """Tries again after each mistake in the template. With any mistake, there is no result."""
        while name not in self._mistakes.broken:
            try:
                layout = self._layouts.get(name) or self._layout(name)
                result = work(layout)
            except DeckError as error:
                tried = self._layouts.pop(name, None)
                if self._mistakes.got_past(name, error, card, is_of_card=bool(tried)):
                    continue
                if tried:
                    self._gather(name, tried.evaluator, card)
                return None
            is_sound = not layout.evaluator.errors and name not in self._mistakes.drafts
            self._gather(name, layout.evaluator, card)
            return result if is_sound else None
        return None

    def review(self, fields: Collection[str]) -> list[Finding]:
        """What is wrong in the deck's own templates whatever its cards say, and whether or not one met it."""
        game, templates, findings = self._deck.game, [], list[Finding]()
        kinds = [kind for kind in game.kinds.values() if kind.output != "none"]
        names = [
            *(name for kind in kinds for name in (kind.template, kind.back) if name),
            *game.outputs.values(),
        ]
        for name in dict.fromkeys(names):
            try:
                templates.append(self.get(name))
                misread = templates[-1].mistakes
            except DeckError as error:
                misread = error.findings
            is_needed = self._mistakes.was_opened(name) or name in game.outputs.values()
            findings += [each if is_needed else replace(each, severity="warning") for each in misread]
        return findings + reviewed(templates, self._deck.drawings, fields, self._mistakes.faulty_entries)

    def _layout(self, name: str) -> FaceLayout:
        only_in_parent()
        template = self._mistakes.opened(name, self.get(name))
        drawn = None if name in self._mistakes.drafts else self._drawn
        layout = self._layouts[name] = FaceLayout(template, self._deck.drawings, drawn, self._deck.language)
        layout.evaluator.lenders = self.lenders
        if self._deck.game.folder and name in self._deck.game.outputs.values():
            layout.borrow_icons(cache(self._lender_of))
        return layout

    def _lender_of(self, icon: str) -> FaceLayout | None:
        """The first of the project's own templates for cards that has this icon."""
        for kind in self._deck.game.kinds.values():
            for name in filter(None, (kind.template, kind.back)):
                # A template's mistakes are reported with its cards.
                with suppress(DeckError):
                    template = self.get(name)
                    entries = template.libraries["icons"].get(icon)
                    if entries and not is_built_in(entries[0].place.source.folder):
                        return FaceLayout(template, self._deck.drawings, None, self._deck.language)
        return None

    def _gather(self, name: str, evaluator: TemplateEvaluator, card: Card | None) -> None:
        draft, owner = self._mistakes.drafts.get(name), card.name if card else None
        for problem in evaluator.problems:
            if draft is None or draft.can_judge_fit(problem.origin.entry):
                self.findings += [
                    relocated(found, self._deck) for found in locate_problem(problem, card, self._deck)
                ]
        self.findings += [replace(found, card=owner) for found in evaluator.errors]
        self.warnings += [replace(found, card=owner) for found in evaluator.warnings]
        for noted in (evaluator.problems, evaluator.warnings, evaluator.errors):
            noted.clear()
