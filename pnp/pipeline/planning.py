"""A build that is laid out and not written, so that its pages can be looked at first."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from pnp.graphics.pages import Page
from pnp.model.deck import Deck, Project
from pnp.model.findings import Finding
from pnp.pipeline.building import checked_for
from pnp.pipeline.changes import Changes
from pnp.pipeline.checking import all_findings
from pnp.pipeline.files import DeckFiles, files_of
from pnp.pipeline.pdfs import pdf_title
from pnp.pipeline.picking import BuildSelection
from pnp.pipeline.settings import settings_for
from pnp.render.pdf import render_pdf


class PlannedBuild(NamedTuple):
    """`findings` are the deck's warnings and notes."""

    deck: Deck
    files: DeckFiles
    changes: Changes
    findings: list[Finding]

    @property
    def documents(self) -> dict[str, list[Page]]:
        return {file: pages for file, pages in self.files.documents.items() if pages}

    def pdf(self, file: str) -> bytes:
        return render_pdf(self.files.documents[file], pdf_title(self.deck, file))


def sheet_count(pages: list[Page]) -> int:
    return len(pages) - sum(page.flip is not None for page in pages) // 2


def plan(
    project: Project, wanted: BuildSelection, given: Mapping[str, Any], settings_in: Path | None
) -> list[PlannedBuild]:
    """A deck that has none of the picked cards is left out."""
    checked_decks, wanted, remarks = checked_for(project, wanted)
    planned = []
    with TemporaryDirectory() as empty:
        for checked in checked_decks:
            deck = checked.deck
            press = settings_for(settings_in or deck.place.source.folder, given).press
            if made := files_of(checked, wanted, press, Path(empty)):
                made.remarks.extend(remarks)
                planned.append(PlannedBuild(deck, made, checked.changes, all_findings(project, [checked])))
    return planned
