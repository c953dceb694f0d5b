"""A deck's pages as the PDFs of a build."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import SpooledTemporaryFile

from pnp.cores import meanwhile
from pnp.graphics.pages import Page
from pnp.model.deck import Deck
from pnp.pipeline.folder import Content
from pnp.render.pdf import render_pdf, write_pdf

MOST_BYTES_IN_MEMORY = 8_000_000
# A longer file is quicker with its pages shared among the cores.
MOST_PAGES_FOR_A_WORKER = 100


class Pdfs:
    """They last until the `stack` is left."""

    def __init__(self, deck: Deck, folder: Path, stack: ExitStack) -> None:
        self._deck, self._folder, self._stack = deck, folder, stack
        self._begun: list[str] = []
        self._claimed: Callable[[str], bytes | None] = lambda _: None

    def begin(self, sheets: Mapping[str, list[Page]]) -> None:
        """Another core may draw these, while the documents that tell of them are laid out."""
        short = [file for file, pages in sheets.items() if 0 < len(pages) <= MOST_PAGES_FOR_A_WORKER]
        self._begun = sorted(short, key=lambda file: len(sheets[file]))
        self._claimed = self._stack.enter_context(
            meanwhile(self._begun, lambda file: render_pdf(sheets[file], pdf_title(self._deck, file)))
        )

    def finished(self, documents: Mapping[str, list[Page]]) -> dict[str, Content | None]:
        """An empty file is `None`, so that an earlier build's does not linger."""
        others = [file for file, pages in documents.items() if pages and file not in self._begun]
        pdfs = {file: self._written(file, documents[file]) for file in others}
        pdfs |= {file: self._claimed(file) or self._written(file, documents[file]) for file in self._begun}
        return {file: pdfs.get(file) for file in documents}

    def _written(self, file: str, pages: list[Page]) -> Content:
        """A large one waits in a nameless file on the disk that it is bound for, since /tmp may be memory."""
        near = next(filter(Path.is_dir, (self._folder, *self._folder.parents)))
        pdf = self._stack.enter_context(SpooledTemporaryFile(MOST_BYTES_IN_MEMORY, dir=str(near)))  # noqa: SIM115
        write_pdf(pages, pdf_title(self._deck, file), pdf)
        return pdf


def pdf_title(deck: Deck, file: str) -> str:
    return f"{deck.title}: {file.removesuffix('.pdf')}"
