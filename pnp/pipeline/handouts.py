"""Documents that a command of their own writes beside a deck's build."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from pnp.graphics.pages import Page
from pnp.layout.deck_layout import DeckLayout
from pnp.model.deck import Deck
from pnp.model.findings import UsageError
from pnp.model.sizes import Size
from pnp.pipeline.folder import refuse_links, replace_files
from pnp.pipeline.settings import settings_for

NARROWEST_PAPER = 148


class Destination(NamedTuple):
    """`given` are the ways of printing that were asked for. The others are saved in `settings_in`, or by the deck."""

    out: Path
    given: Mapping[str, Any]
    settings_in: Path | None

    def paper(self, deck: Deck) -> Size:
        paper = settings_for(self.settings_in or deck.place.source.folder, self.given).press.sheet
        if min(paper) < NARROWEST_PAPER:
            raise UsageError(
                f"These pages need paper at least {NARROWEST_PAPER} mm wide, such as A5. Give another --paper."
            )
        return paper

    def write(self, deck: Deck, files: Mapping[str, bytes]) -> list[Path]:
        folder = self.out / deck.folder_name
        refuse_links(self.out, folder)
        replace_files(folder, files)
        return [folder / name for name in files]


def laid_out(deck: Deck, template: str, paper: Size, copies: Iterable[Mapping[str, Any]]) -> list[list[Page]]:
    """The pages of a document, once for each set of values. Raises DeckError on any mistake."""
    layout = DeckLayout(deck)
    pages = [layout.document(template, paper, **values) for values in copies]
    layout.require_sound()
    return pages
