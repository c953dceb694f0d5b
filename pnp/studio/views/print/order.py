"""What the page asks to print, as the arguments of `api`."""

from pathlib import Path
from typing import Any

from pnp import api
from pnp.model.deck import Project
from pnp.model.findings import DeckError, UsageError
from pnp.pipeline.planning import PlannedBuild
from pnp.pipeline.settings import READERS, settings_for
from pnp.studio.session import Studio
from pnp.studio.view import Body
from pnp.studio.views.print import records


class Order:
    def __init__(self, studio: Studio, body: Body) -> None:
        self._studio, self._body = studio, body
        if studio.project is None and studio.gallery.findings:
            raise DeckError(*studio.gallery.findings)
        self._whole = studio.loaded()
        if not self._whole.decks:
            raise DeckError(*self._whole.findings)
        self._written = studio.deck(body.get("deck"))
        self.deck = studio.in_language(self._written)
        self.sets = body.get("sets") or None

    @property
    def project(self) -> Project:
        chosen = self._body.get("list")
        one = self._whole._replace(decks=(self._written,))
        project = api.load(
            one, list=self._studio.files.path(chosen) if chosen else None, lang=self._studio.language
        )
        if not project.decks:
            raise DeckError(*project.findings)
        return project

    @property
    def press(self) -> dict[str, Any]:
        """Whole, since a game that comes with pnp would not find what is saved in this folder."""
        given = {name: value for name, value in self._body.get("press", {}).items() if name in READERS}
        return settings_for(self._studio.files.folder, given).press._asdict()

    @property
    def selection(self) -> dict[str, Any]:
        since: Path | None = None
        if name := self._body.get("since"):
            since = records.path_of(self._studio, self.deck, name)
        if self._body.get("cards") == []:
            raise UsageError("Tick the cards that you want to print.")
        cards = self._body.get("cards") or ()
        return {"all_cards": self._body.get("all") is True, "cards": cards, "changed_since": since}

    @property
    def is_recorded(self) -> bool:
        """Some cards are a proof or a spare, and no deck to compare with later."""
        return not (self._body.get("cards") or self._body.get("list"))

    def planned(self) -> PlannedBuild:
        planned = api.plan_build(self.project, press=self.press, sets=self.sets, **self.selection)
        if not planned:
            raise UsageError("None of those cards is printed.")
        return planned[0]
