"""A reference sheet shows the game's own pieces, and points at their parts."""

import pypdfium2
import pytest
from PIL import ImageStat
from project_support import as_marked, project
from support import built, characters, page_texts

import pnp
from pnp.graphics.outlines import Frame
from pnp.graphics.shapes import Art, Group, Path, circle, rectangle
from pnp.layout.callouts import PITCH, Callout, marks_of, pointers, target_of

GAME = """
    game: pond
    kinds:
      animal: {size: [60, 80], fields: {size: number, diet: line}}
      place: {output: none}
    cards:
      - {name: Pike, kind: animal, size: 4, diet: Roach}
      - {name: Newt, kind: animal, size: 2}
      - {name: Reeds, kind: place}
"""
TEMPLATES = {
    "animal": """
        icons: {dot: [{circle: [5, 5, 4], fill: colour}]}
        draw:
          - {rect: [0, 0, width, height], fill: "#204060"}
          - {text: "{{ card.name }}", box: [5, 5, 30, 10], colour: "#ffffff"}
          - {text: "size{{ card.size }}", box: [35, 35, 20, 10], align: right, colour: "#ffffff"}
          - {if: card.diet, text: "{{ card.diet }}", box: [5, 65, 30, 10], colour: "#ffffff"}
          - {icon: dot, at: [50, 50], size: 6}
    """,
    "back": "draw: [{text: Hidden, box: [5, 5, 50, 70]}]",
    "pieces": "pieces: [{name: Coin, size: [30, 30], shape: circle, front: [{text: Penny, box: [8, 10, 14, 10]}]}]",
}
DECLARED = """
    reference:
      - title: Animals
        show:
          - {name: Pike, callouts: [{field: size, text: How big}, {field: diet, text: What it eats}]}
          - {name: Pike, side: back, caption: Face down}
          - Coin
"""


def sheet(folder, *shapes):
    figure = "".join(f"\n          - {shape}" for shape in shapes)
    reference = "let: {margins: [0, 0, 0]}\npage: []\n"
    reference += f"sections:\n  - title: T\n    flow:\n      - height: 200\n        figure:{figure}\n"
    return project(folder, GAME, reference=reference, **TEMPLATES)


def middles(path):
    found = characters(built(path, only="reference") / "reference.pdf", 1)
    return {
        each["text"]: ((each["x0"] + each["x1"]) / 2, (each["top"] + each["bottom"]) / 2) for each in found
    }


def text(path, **options):
    return " ".join(page_texts(built(path, **options) / "reference.pdf"))


def test_a_card_is_scaled_and_turned_about_the_middle_of_its_box(tmp_path):
    x, y = middles(sheet(tmp_path, "{show: Pike, box: [20, 20, 60, 80]}"))["P"]
    half = middles(sheet(tmp_path, "{show: Pike, box: [20, 20, 60, 80], scale: 0.5}"))["P"]
    turned = middles(sheet(tmp_path, "{show: Pike, box: [30, 20, 40, 80], rotate: 90}"))["P"]
    assert (x, y) == pytest.approx((26, 30), abs=1)
    assert half == pytest.approx((50 + (x - 50) / 2, 60 + (y - 60) / 2), abs=0.1)
    assert turned == pytest.approx((50 - (y - 60) / 2, 60 + (x - 50) / 2), abs=0.1)


def test_each_marker_is_level_with_its_target_outside_the_nearer_edge(tmp_path):
    callouts = '[{field: "size", label: "A"}, {words: "roach", label: "B"}, {icon: "dot", label: "C"}, '
    callouts += '{spot: [20, 40], label: "D", from: "top"}]'
    at = middles(sheet(tmp_path, f"{{show: Pike, box: [20, 20, 60, 80], callouts: {callouts}}}"))
    wanted = {"A": (84.2, 60), "B": (15.8, 90), "C": (84.2, 73), "D": (40, 15.8)}
    for label, place in wanted.items():
        assert at[label] == pytest.approx(place, abs=0.7)


def test_a_callout_stops_at_the_edge_of_a_disc_behind_its_target():
    disc, panel = Path(circle(20, 20, 4), "#000000"), Path(rectangle(0, 0, 60, 80), "#ffffff")
    marks = list(marks_of([panel, disc, Group((Art("dot", tuple, "icon", "dot"),), 19, 19, 0.2)], Frame()))
    assert target_of(Callout("icon", "dot", "1", None), marks, Frame()) == pytest.approx(
        (16, 16, 24, 24), abs=0.01
    )


def test_crowded_markers_keep_apart_and_in_order():
    targets = [(Callout("spot", 0, str(y), None), (5, y, 5, y)) for y in (31, 30, 32, 70, 37)]
    found = pointers(targets, (0, 0, 60, 80))
    assert [each.label for each in found] == ["30", "31", "32", "37", "70"]
    downs = [each.marker.imag for each in found]
    assert downs == pytest.approx([32.5 + step * PITCH for step in (-1.5, -0.5, 0.5, 1.5)] + [70])


def test_a_declared_section_shows_cards_backs_and_tokens(tmp_path):
    path = project(tmp_path, GAME, DECLARED, **TEMPLATES)
    assert pnp.check(path) == []
    words = text(path)
    assert all(each in words for each in ("size4", "How big", "Hidden", "Face down", "Penny"))


@pytest.mark.parametrize(
    ("change", "shown"),
    [("change: {Pike: {size: 5, diet: ''}}", "size5"), ("remove: [Pike]", "size4")],
)
def test_an_overlay_may_change_or_remove_the_card(tmp_path, change, shown):
    project(tmp_path, GAME, DECLARED, **TEMPLATES)
    mine = project(tmp_path, f"extends: cards.yaml\n{change}\n", name="mine.yaml")
    assert pnp.check(mine) == []
    assert shown in text(mine) and "What it eats" in text(mine)


def test_an_original_ignores_the_overlay(tmp_path):
    sheet(tmp_path, "{show: Pike, box: [20, 20, 60, 80], original: true}")
    assert "size4" in text(
        project(tmp_path, "extends: cards.yaml\nchange: {Pike: {size: 5}}", name="mine.yaml")
    )


def test_a_card_that_was_not_chosen_is_still_shown(tmp_path):
    path = project(tmp_path, GAME, DECLARED, **TEMPLATES)
    (tmp_path / "list.txt").write_text("1 Newt\n")
    assert "size4" in text(path, where=["size=2"])
    assert "size4" in text(path, list=tmp_path / "list.txt")


def test_low_ink_reaches_the_shown_card(tmp_path):
    path = sheet(tmp_path, "{show: Pike, box: [20, 20, 60, 80]}")

    def ink(**options):
        page = pypdfium2.PdfDocument(built(path, **options) / "reference.pdf")[0]
        return 255 - ImageStat.Stat(page.render().to_pil().convert("L")).mean[0]

    assert ink(ink="low") < ink(ink="full") / 4


def test_mistakes_are_reported_where_they_were_written(tmp_path):
    declared = """
        reference:
          - title: Animals
            show:
              - Pyke  # <- template error
              - Reeds  # <- template error
              - {name: Coin, side: back}  # <- template error
              - {name: Newt, callouts: [{field: diet}]}  # <- template warning
    """
    assert [found.message for found in as_marked(project(tmp_path, GAME, declared, **TEMPLATES))] == [
        "there is no card or piece `Pyke` to show",
        "`Reeds` is data alone, and has no face",
        "`Coin` has no back to show",
        "the front of `Newt` shows no field `diet`, so a callout is left off",
    ]


def test_a_face_cannot_show_another(tmp_path):
    path = project(tmp_path, GAME, animal="draw: [{show: Pike, box: [0, 0, 9, 9]}]")
    assert [found.message for found in pnp.check(path)] == [
        "only a reference sheet or a chart can `show` a piece"
    ]


def test_showing_counts_against_the_budget(tmp_path):
    path = sheet(
        tmp_path, "{for: a in range(100), group: [{for: b in range(100), show: Pike, box: [0, 0, 9, 9]}]}"
    )
    assert [found.rule for found in pnp.check(path)] == ["limit"]


def test_blocks_stand_beside_each_other(tmp_path):
    reference = """
        let: {margins: [0, 10, 0]}
        page: []
        sections: [{title: T, flow: [{beside: [{text: A}, {text: B}, {text: C}], widths: [30], gap: 5}]}]
    """
    found = characters(built(project(tmp_path, GAME, reference=reference), paper="a4") / "reference.pdf", 1)
    assert [each["x0"] for each in found] == pytest.approx([10, 45, 125], abs=0.1)


def figures(folder, *blocks):
    flow = "".join(f"\n      - {block}" for block in blocks)
    reference = f"use: [plain/sheets, common/figures]\nsections:\n  - title: T\n    flow:{flow}\n"
    return project(folder, GAME, reference=reference, **TEMPLATES)


def test_a_figure_needs_only_the_name_of_its_card(tmp_path):
    path = figures(
        tmp_path,
        '{include: labelled, with: {shown: {name: "Pike", callouts: [{field: "size", text: "Big"}]},'
        " room: [60, 80], size: 9}}",
        '{include: labelled, with: {shown: {name: "Coin"}, room: [30, 30], size: 9}}',
        '{include: gallery, with: {cards: [{name: "Newt"}], room: [30, 40]}}',
    )
    (text,) = page_texts(built(path, only="reference") / "reference.pdf")
    assert all(word in text for word in ("Pike", "Big", "Penny", "Newt"))


def test_a_mistake_inside_a_built_in_snippet_or_part_is_put_at_the_users_entry(tmp_path):
    path = figures(
        tmp_path,
        '{include: gallery, with: {cards: [{name: "Newt"}], room: [30, 40]}}',
        '{include: gallery, with: {cards: [{title: "Newt"}], room: [30, 40]}}  # <- template error',
        '{include: labelled, with: {shown: {name: "Pike"}}}  # <- template error',
        "{height: 10, figure: [{part: frame}]}  # <- template error",
    )
    found = as_marked(path, tmp_path / "templates" / "reference.yaml")
    assert sorted(each.message.rpartition("there is no ")[2] for each in found) == [
        "`band`",
        "`name`",
        "`room`",
    ]


def test_a_section_can_start_a_page(tmp_path):
    sections = """
        reference:
          - {title: One, text: First., new_page: true}
          - {title: Two, text: Second.}
          - {title: Three, text: Third., new_page: true}
    """
    first, second = page_texts(built(project(tmp_path, GAME, sections), only="reference") / "reference.pdf")
    assert "First." in first and "Second." in first and "Third." in second and "Second." not in second


def test_the_last_row_of_a_sections_pieces_stays_with_the_one_before(tmp_path):
    sections = """
        reference:
          - {title: Goal, text: Win.}
          - {title: Setting up, steps: [Shuffle., Deal.], show: [Pike, Newt, Coin]}
    """
    folder = built(project(tmp_path, GAME, sections, **TEMPLATES), only="reference")
    with pypdfium2.PdfDocument(folder / "reference.pdf") as document:
        text = document[0].get_textpage()
        pike, coin = (text.get_charbox(text.search(word).get_next()[0]) for word in ("Pike", "Penny"))
    assert abs(coin[0] - pike[0]) < 60 and coin[1] < pike[1] - 100


def test_a_document_without_a_page_is_told_how_to_have_a_bare_one(tmp_path):
    reference = "let: {margins: [9, 9, 9]}\nsections: [{title: T, flow: [{text: Hi}]}]"
    (found,) = pnp.check(project(tmp_path, GAME, reference=reference))
    assert found.message == "this template needs `page`" and "`page: []`" in found.hint
