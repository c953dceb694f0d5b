"""Pages of shapes as a PDF. The same pages always give the same bytes."""

import io
from collections.abc import Iterable
from contextlib import closing
from typing import IO, Any, NamedTuple

from pnp.cores import shared_out
from pnp.graphics.pages import Page
from pnp.graphics.shapes import POINT, Group
from pnp.render.painter import Painter
from pnp.render.reportlab_internals import PdfFile, pdf_string
from pnp.render.resources import Resources

PAGES_AT_ONCE = 400


class _Contents(NamedTuple):
    """A page's compressed operators, and the names of the resources that they use."""

    stream: bytes
    names: list[str]


def render_pdf(pages: Iterable[Page], title: str) -> bytes:
    output = io.BytesIO()
    write_pdf(pages, title, output)
    return output.getvalue()


def write_pdf(pages: Iterable[Page], title: str, output: IO[bytes], is_temporary: bool = False) -> None:
    file = PdfFile(output, is_temporary)
    resources = Resources(file)
    painter, tree, pages = Painter(resources), file.reserve(), list(pages)

    def drawn(page: Page) -> _Contents:
        operators = painter.operators([Group(page.shapes, y=-page.height)])
        return _Contents(file.compressed(operators.encode("latin-1")), resources.names_in(operators))

    def put(page: Page, ready: _Contents | None) -> Any:
        stream, names = ready if ready and not painter.encoder.has_full_subset else drawn(page)
        entries = {
            "Type": "/Page",
            "Parent": tree,
            "MediaBox": [0, 0, page.width / POINT, page.height / POINT],
            "Resources": resources.listed(names),
            "Contents": file.put_stream({"Filter": "/FlateDecode"}, stream),
        }
        return file.put(entries)

    # A worker declines a page that needs any new glyph, form or picture, since those are numbered in order.
    with closing(painter.pictures):
        written = shared_out(pages, drawn, put, "Drawing", at_once=PAGES_AT_ONCE)
        painter.finish()
    bookmarks = [(title, each) for page, each in zip(pages, written, strict=True) for title in page.bookmarks]
    preferences = {"PrintScaling": "/None"}
    for flip in filter(None, (page.flip for page in pages)):
        preferences["Duplex"] = f"/DuplexFlip{flip.capitalize()}Edge"
    catalog = {
        "Type": "/Catalog",
        "Pages": file.put({"Type": "/Pages", "Kids": written, "Count": len(written)}, tree),
        "ViewerPreferences": preferences,
    }
    if bookmarks:
        catalog["Outlines"] = _outlines(file, bookmarks)
    file.close(catalog, {"Title": pdf_string(title), "Creator": pdf_string("pnp")})


def _outlines(file: PdfFile, bookmarks: list[tuple[str, Any]]) -> Any:
    root, items = file.reserve(), [file.reserve() for _ in bookmarks]
    for index, (title, page) in enumerate(bookmarks):
        entries = {"Title": pdf_string(title), "Parent": root, "Dest": [page, "/Fit"]}
        entries |= {"Prev": items[index - 1]} if index else {}
        entries |= {"Next": items[index + 1]} if index + 1 < len(items) else {}
        file.put(entries, items[index])
    return file.put({"Type": "/Outlines", "First": items[0], "Last": items[-1], "Count": len(items)}, root)
