"""`pnp export print-shop`, against the sizes that the shops ask for."""

import pytest
from export_support import (
    BAND,
    SHARED,
    WHITE,
    attempt,
    back_of,
    dark_box,
    exported,
    front_of,
    index,
    middle,
    pngs,
    project,
)
from PIL import Image

# The cut card in inches, and the pixels that each shop adds on each side at 300 dpi.
INCHES = {
    "poker": (2.5, 3.5),
    "bridge": (2.25, 3.5),
    "tarot": (2.75, 4.75),
    "mini": (1.75, 2.5),
    "square": (2.5, 2.5),
}
BLEED = {"makeplayingcards": 36, "thegamecrafter": 37.5}


@pytest.mark.parametrize("size", INCHES)
def test_a_card_is_centred_at_full_size_in_solid_bleed(tmp_path, size):
    folder = exported("print-shop", project(tmp_path, [{"name": "Pike", "kind": "own"}], own={"size": size}))
    shops = ["thegamecrafter"] if size == "square" else list(BLEED)
    assert pngs(folder) == [
        f"{shop}/{size}/{side}s/001-pike-{side}.png" for shop in shops for side in ("back", "front")
    ]
    for name in pngs(folder):
        image, bleed = Image.open(folder / name), BLEED[name.split("/")[0]]
        width, height = image.size
        assert image.size == tuple(300 * inches + 2 * bleed for inches in INCHES[size])
        assert (image.mode, image.info["dpi"]) == ("RGB", pytest.approx((300, 300), abs=0.02))
        assert dark_box(image) == pytest.approx([bleed + edge for edge in (120, 120, 150, 150)], abs=1)
        ground = front_of(0) if "front" in name else SHARED
        strips = {
            (0, 0, width, 60): BAND,
            (0, 75, 60, height): ground,
            (width - 60, 75, width, height): ground,
        }
        for box, colour in (strips | {(0, height - 60, width, height): ground}).items():
            assert [each for _, each in image.crop(box).getcolors()] == [colour]


def test_fronts_and_backs_pair_up_in_order_and_tell_their_copies(tmp_path):
    cards = [
        {"name": "Pike", "count": 3},
        {"name": "Frog", "kind": "flip"},
        {"name": "Pike!", "kind": "bare"},
    ]
    result = attempt("print-shop", project(tmp_path, cards), "--shop", "thegamecrafter")
    (folder,) = (tmp_path / "out/pond/print-shop").glob("*/*")
    assert "thegamecrafter/poker: order 5 cards." in result.output
    assert pngs(folder / "fronts") == ["001-pike_x3-front.png", "002-frog-front.png", "003-pike-front.png"]
    assert pngs(folder) == [row[side] for side in ("back", "front") for row in index(folder)]
    assert [row["copies"] for row in index(folder)] == ["3", "1", "1"]
    colours = [middle(Image.open(folder / name)) for name in pngs(folder)]
    assert colours == [SHARED, back_of(1), WHITE, *map(front_of, range(3))]


def test_a_landscape_card_is_turned_with_both_tops_on_one_edge(tmp_path):
    path = project(tmp_path, [{"name": "Pike", "kind": "wide"}], wide={"size": [88, 63]})
    folder = exported("print-shop", path, "--shop", "makeplayingcards")
    back, front = (Image.open(folder / name) for name in pngs(folder))
    assert front.size == back.size == (822, 1122)
    assert [front.getpixel((x, 600)) for x in (0, 821)] == [front_of(0), BAND]
    assert [back.getpixel((x, 600)) for x in (0, 821)] == [BAND, SHARED]


def test_a_size_that_no_shop_has_is_named(tmp_path):
    odd = [{"name": name, "kind": "odd"} for name in ("Egg", "Roe")]
    kind = {"size": [63.5, 63.5], "shape": "circle"}
    said = "Left out for The Game Crafter: `Egg` and 1 other, a circle of 63.5 × 63.5 mm."
    refused = attempt("print-shop", project(tmp_path, odd, odd=kind))
    assert (refused.exit_code, said in refused.output, (tmp_path / "out").exists()) == (2, True, False)
    partial = attempt("print-shop", project(tmp_path, ["Pike", *odd], odd=kind))
    assert (partial.exit_code, said in partial.output, len(pngs(tmp_path / "out"))) == (0, True, 4)
