"""Any paper: how it is spelt, how much it holds, and what a PDF tells the print dialog."""

import io
import re
from pathlib import Path

import pdfplumber
import pypdfium2
import pytest
from export_support import project
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageChops, ImageOps
from support import MM, built, faces, page_texts

import pnp
from pnp.graphics.pages import Piece
from pnp.graphics.shapes import Group
from pnp.impose.calibration import calibration
from pnp.impose.options import PrintOptions
from pnp.impose.sheets import impose
from pnp.model.papers import read_paper
from pnp.model.sizes import CARD_SIZES
from pnp.render.pdf import render_pdf
from pnp.resources import EXAMPLES

POKER = CARD_SIZES["poker"]
RAW = pypdfium2.raw


def cards(copies):
    return [Piece("Newt", POKER, (), back=(Group(()),), copies=copies)]


def on_the_first_sheet(**ways):
    pages = impose(cards(400), PrintOptions(**ways), "")
    return sum(face.side == "front" for face in pages[0].faces)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("A3", "a3"),
        ("450x320", "320x450"),
        ("320 × 450 mm", "320x450"),
        ("32X45cm", "320x450"),
        ("4x6in", "101.6x152.4"),
        ("4in x 150mm", "101.6x150"),
        ("8,5x11in", "letter"),
    ],
)
def test_paper_as_people_type_it(typed, meant):
    assert read_paper(typed) == read_paper(meant) == meant


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("legel", "did you mean `legal`"),
        ("200x", "There is no paper `200x`"),
        ("8.5x11", "is 8.5 × 11 mm. For inches or centimetres, add the unit"),
        ("0x300", "from 75 to 1,500 mm"),
        ("300x9000", "from 75 to 1,500 mm"),
    ],
)
def test_wrong_paper(typed, message):
    with pytest.raises(pnp.UsageError, match=message):
        read_paper(typed)


def test_the_manual_has_the_number_of_cards_on_each_paper():
    page = (Path(__file__).parents[2] / "docs/reference/printing.md").read_text(encoding="utf-8")
    head, _, *rows = re.search(r"\| poker cards to a sheet.*?\n\n", page, re.DOTALL)[0].strip().splitlines()
    papers = re.findall(r"\| ([A-Z]\w+)", head)
    assert [[int(count) for count in re.findall(r"\| (\d+)", row)] for row in rows] == [
        [on_the_first_sheet(paper=paper.lower(), **ways) for paper in papers]
        for ways in ({}, {"bleed": 3}, {"layout": "gutterfold"})
    ]


@given(st.integers(105, 500), st.integers(105, 700))
def test_no_grid_needs_fewer_sheets(width, height):
    # The margins take 10 mm each way, and the ruler and the label 6 mm of either.
    rooms = [
        (a - 10 - x, b - 10 - y) for a, b in ((width, height), (height, width)) for x, y in ((0, 6), (6, 0))
    ]
    most = max(int(a / POKER.width + 1e-9) * int(b / POKER.height + 1e-9) for a, b in rooms)
    pages = impose(cards(100), PrintOptions(read_paper(f"{width}x{height}")), "")
    assert len(pages) == -(-100 // most) or len(pages[0].faces) >= 1.2 * most and len(pages) < -(-100 // most)
    assert {tuple(sorted(page[:2])) for page in pages} == {tuple(sorted((width, height)))}


@pytest.mark.parametrize("offset", ["0,0", "1,2"])
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["a4", "legal"])
def test_tarot_cards_lie_both_ways_with_each_back_behind_its_front(tmp_path, paper, flip, offset):
    path = project(tmp_path, [{"name": "Sun", "kind": "tall", "count": 6}], tall={"size": "tarot"})
    folder = built(path, paper=paper, layout="duplex", flip=flip, back_offset=offset)
    printed, pdf = faces(folder), pypdfium2.PdfDocument(folder / "cards.pdf")
    assert len(pdf) == 2 and len({face["width"] for face in printed}) == 2
    # Held up to the light, the bands along the top of the two sides of each card coincide.
    front, back = (page.render(scale=2 / MM).to_pil().convert("RGB") for page in pdf)
    back = ImageChops.offset(back, *(-2 * int(length) for length in offset.split(",")))
    about_upright_edge = (front.height > front.width) == (flip == "long")
    back = ImageOps.mirror(back) if about_upright_edge else ImageOps.flip(back)
    bands = [
        ImageChops.darker(side.getchannel("G"), ImageOps.invert(side.getchannel("B"))).point(
            lambda level: 255 * (level > 190)
        )
        for side in (front, back)
    ]
    assert ImageChops.darker(*bands).histogram()[255] > 6 * 0.5 * (69.85 * 2.54 * 4)
    assert pnp.build(path, out=tmp_path / "again", layout="duplex", changed_since=folder)[0].reprint == (
        [],
        [],
    )


@pytest.mark.parametrize("paper", ["a5", "101.6x152.4", "80x110"])
def test_the_ruler_and_the_label_stay_on_small_paper(paper):
    pages = impose(cards(1), PrintOptions(paper), "A game with a long name. " * 9)
    pages += calibration(PrintOptions(paper)) if paper == "a5" else []
    with pdfplumber.open(io.BytesIO(render_pdf(pages, ""))) as pdf:
        for page in pdf.pages:
            drawn = page.chars + page.lines + page.curves
            gaps = [(o["x0"], o["top"], page.width - o["x1"], page.height - o["bottom"]) for o in drawn]
            assert min(map(min, gaps)) / MM > 4.7


def test_documents_leave_small_paper_to_the_cards(tmp_path):
    (result,) = pnp.build(EXAMPLES / "starters/game", out=tmp_path, paper="a5")
    sizes = {
        name: sorted(round(side / MM) for side in pypdfium2.PdfDocument(result.folder / name)[0].get_size())
        for name in ("cards.pdf", "chart.pdf")
    }
    assert sizes == {"cards.pdf": [148, 210], "chart.pdf": [210, 297]}
    assert result.remarks == ["Print chart.pdf on A4 paper: A5 is too small for that."]


@pytest.mark.parametrize(
    ("kind", "ways", "told"),
    [
        ("card", {"layout": "duplex"}, RAW.DuplexFlipLongEdge),
        ("card", {"layout": "duplex", "flip": "short", "back_offset": "1,1"}, RAW.DuplexFlipShortEdge),
        ("card", {"layout": "gutterfold"}, RAW.DuplexUndefined),
        ("bare", {"layout": "duplex"}, RAW.DuplexUndefined),
    ],
)
def test_only_a_file_that_is_printed_on_both_sides_names_its_flip_edge(tmp_path, kind, ways, told):
    file = built(project(tmp_path, [{"name": "Newt", "kind": kind}]), **ways) / "cards.pdf"
    assert RAW.FPDF_VIEWERREF_GetDuplex(pypdfium2.PdfDocument(file)) == told
    assert ("Flip on the" in page_texts(file)[0]) == (told != RAW.DuplexUndefined)
