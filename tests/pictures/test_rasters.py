"""Photos and other pictures made of pixels, from their files to the page."""

import base64
import gc
import io
import random
import tracemalloc

import pytest
from picture_support import (
    BLUE,
    FIRST,
    GREEN,
    RED,
    WHITE,
    YELLOW,
    corners,
    deck,
    hashes,
    images_in,
    printed,
    quarters,
    reported,
)
from PIL import ExifTags, Image, ImageChops, ImageCms, ImageOps, ImageStat
from support import built

import pnp
from pnp.graphics.pages import Page
from pnp.layout.faces import DrawnEntries
from pnp.pipeline import pdfs
from pnp.pipeline.checking import check_deck
from pnp.render import pictures
from pnp.render.raster import render_images

QUARTERS = [*RED, *GREEN, *BLUE, *YELLOW]
# `quarters(64, 64)` as pillow-heif saves it.
HEIC = base64.b64decode(
    "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAVZtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAA"
    "ACJpbG9jAAAAAERAAAEAAQAAAAABegABAAAAAAAAAEIAAAAjaWluZgAAAAAAAQAAABVpbmZlAgAAAAABAABodmMxAAAAAA5waXRt"
    "AAAAAAABAAAA1mlwcnAAAAC3aXBjbwAAAHhodmNDAQNwAAAAkAAAAAAAHvAA/P34+AAADwNgAAEAGEABDAH//wNwAAADAJAAAAMA"
    "AAMAHroCQGEAAQArQgEBA3AAAAMAkAAAAwAAAwAeoCCBBZbqSSmubgIaDAgAAAMAyAAAAwAIQGIAAQAHRAHBcrAiQAAAABNjb2xy"
    "bmNseAABAA0ABoAAAAAUaXNwZQAAAAAAAABAAAAAQAAAABBwaXhpAAAAAAMICAgAAAAXaXBtYQAAAAAAAAABAAEEgQIDBAAAAEpt"
    "ZGF0AAAAPigBrwT4QTJp2//Jh////K9d2X+TE0F+582bP/3nv//00kZCff8WH9G/plhv/+uNhbGb/zgKf/9Jgv/8Mj/A"
)


def focused(focus, entry="picture"):
    start = "art: emblem, " if entry == "art" else ""
    return f'draw: [{{{start}picture: "{{{{ card.art }}}}", box: [0, 0, width, height], focus: {focus}}}]'


def noise(size, seed=0):
    return Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1]))


def difference(one, other):
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.webp", "a.gif", "a.tif", "a.TIFF"])
@pytest.mark.parametrize("side", [400, 2400])
def test_each_format_prints(tmp_path, name, side):
    quarters(side, side).save(tmp_path / name)
    assert reported(deck(tmp_path, name)) == []
    assert corners(printed(deck(tmp_path, name))[0]) == pytest.approx(QUARTERS, abs=4)


def test_a_heic_prints(tmp_path):
    (tmp_path / "a.heic").write_bytes(HEIC)
    assert reported(deck(tmp_path, "a.heic")) == [("low-resolution", "warning", FIRST)]
    assert corners(printed(deck(tmp_path, "a.heic"))[0]) == pytest.approx(QUARTERS, abs=8)


@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.webp", "a.gif", "a.tif", "a.heic"])
def test_a_picture_that_is_cut_short_fails_its_check(tmp_path, name):
    path = tmp_path / name
    path.write_bytes(HEIC) if name == "a.heic" else noise((400, 400)).save(path)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 9 // 10])
    assert reported(deck(tmp_path, name)) == [("picture", "error", FIRST)]


@pytest.mark.parametrize("suffix", ["jpg", "tif"])
def test_a_focus_is_a_point_of_the_upright_picture_however_it_is_stored(tmp_path, suffix):
    stored = noise((5, 3)).resize((1000, 600), Image.Resampling.BILINEAR)
    for orientation in range(1, 9):
        exif = stored.getexif()
        exif[ExifTags.Base.Orientation] = orientation
        stored.save(tmp_path / f"{orientation}.{suffix}", exif=exif)
    cards = printed(deck(tmp_path, *(f"{n}.{suffix}" for n in range(1, 9)), template=focused("[0, 1]")))
    for orientation, card in enumerate(cards, 1):
        with Image.open(tmp_path / f"{orientation}.{suffix}") as image:
            wanted = ImageOps.fit(ImageOps.exif_transpose(image), card.size, centering=(0, 1))
        assert difference(card, wanted) < 3, orientation


@pytest.mark.parametrize("entry", ["picture", "art"])
@pytest.mark.parametrize(("focus", "at"), [("[0.3, 0.5]", 200), ("[0.25, 0]", 300), ("[0, 1]", 400)])
def test_the_focus_is_as_near_the_middle_as_the_crop_allows(tmp_path, entry, focus, at):
    image = Image.new("RGB", (2000, 400), BLUE)
    image.paste(RED, (0, 0, 600, 400))
    image.save(tmp_path / "a.png")
    (card,) = printed(deck(tmp_path, "a.png", template=focused(focus, entry)))
    assert sum(card.getpixel((x, 200))[0] > 128 for x in range(card.width)) == pytest.approx(at, abs=2)


@pytest.mark.parametrize("focus", ["[50, 20]", "0.5", "[0.5]"])
def test_a_focus_that_is_no_pair_of_shares_is_a_mistake(tmp_path, focus):
    quarters().save(tmp_path / "a.png")
    assert reported(deck(tmp_path, "a.png", template=focused(focus))) == [("template", "error", 1)]


def test_a_hash_follows_the_bytes_and_the_focus_but_not_the_name(tmp_path):
    quarters().save(tmp_path / "a.png")
    quarters().save(tmp_path / "b.png")
    quarters(400, 402).save(tmp_path / "c.png")
    first, same, other = hashes(deck(tmp_path, "a.png", "b.png", "c.png", template=focused("[0, 0]")))
    assert first == same != other
    assert hashes(deck(tmp_path, "a.png", template=focused("[0, 1]"))) != [first]


@pytest.mark.parametrize(
    ("name", "mode"), [("a.jpg", "RGB"), ("a.png", "RGBA"), ("a.png", "P"), ("a.webp", "RGB")]
)
def test_a_colour_profile_is_honoured(tmp_path, name, mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"-XYZ").replace(b"gXYZ", b"rXYZ").replace(b"-XYZ", b"gXYZ")
    Image.new("RGB", (400, 400), RED).convert(mode).save(tmp_path / name, icc_profile=swapped)
    assert printed(deck(tmp_path, name))[0].getpixel((200, 200)) == pytest.approx((0, 255, 0), abs=8)


def test_what_does_not_print_as_it_looks_is_a_warning(tmp_path):
    quarters().save(tmp_path / "a.jpg", icc_profile=b"no profile")
    quarters().save(tmp_path / "b.gif", save_all=True, append_images=[noise((400, 400))])
    path = deck(tmp_path, "a.jpg", "b.gif")
    assert reported(path) == [
        ("picture-feature", "warning", FIRST),
        ("picture-feature", "warning", FIRST + 1),
    ]
    assert [corners(card) for card in printed(path)] == [pytest.approx(QUARTERS, abs=4)] * 2


@pytest.mark.parametrize(
    ("mode", "options"),
    [("P", {}), ("P", {"bits": 4}), ("L", {}), ("1", {}), ("LA", {}), ("RGB", {"transparency": RED})],
)
def test_each_sort_of_png_keeps_its_colours(tmp_path, mode, options):
    (quarters().quantize(4) if mode == "P" else quarters().convert(mode, dither=0)).save(
        tmp_path / "a.png", **options
    )
    with Image.open(tmp_path / "a.png") as image:
        wanted = Image.alpha_composite(Image.new("RGBA", image.size, WHITE), image.convert("RGBA"))
    assert corners(printed(deck(tmp_path, "a.png"))[0]) == corners(wanted.convert("RGB"))


def test_a_picture_that_needs_no_crop_or_scaling_is_not_encoded_again(tmp_path):
    exif, bare = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Artist] = "A private name"
    noise((400, 400)).save(tmp_path / "a.jpg", quality=50, exif=exif)
    noise((400, 400)).save(bare, "JPEG", quality=50)
    quarters().save(tmp_path / "b.png", compress_level=1)
    (_, jpeg), (_, png) = images_in(deck(tmp_path, "a.jpg", "b.png"))
    assert jpeg == bare.getvalue()
    assert png in (tmp_path / "b.png").read_bytes()


def test_a_photo_is_kept_at_no_more_than_600_dpi(tmp_path):
    quarters(3000, 2000).save(tmp_path / "a.jpg")
    assert [size for size, _ in images_in(deck(tmp_path, "a.jpg"))] == [(945, 945)]


def test_the_bytes_do_not_depend_on_the_number_of_cores(tmp_path, monkeypatch):
    for number in range(20):
        noise((330 + 40 * (number % 7), 320), number).save(tmp_path / f"{number}.jpg")
    path, results = deck(tmp_path, *(f"{number}.jpg" for number in range(20))), set()
    for cores in (1, 5):
        monkeypatch.setattr(pictures, "cores", lambda cores=cores: cores)
        results.add((built(path, only="cards", bleed=3) / "cards.pdf").read_bytes())
    assert len(results) == 1


def test_neither_the_pictures_nor_the_pdf_are_held_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(pdfs, "MOST_BYTES_IN_MEMORY", 100_000)
    for number in range(120):
        noise((320, 320), number).save(tmp_path / f"{number}.png", compress_level=0)
    built(deck(tmp_path, "0.png"), only="cards")
    gc.collect()
    tracemalloc.start()
    try:
        out = built(deck(tmp_path, *(f"{number}.png" for number in range(120))), only="cards")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < (out / "cards.pdf").stat().st_size / 3
    assert sorted(path.name for path in out.iterdir()) == ["cards.pdf", "manifest.json"]


def laid_out(path, drawn):
    project = pnp.load(path)
    return [
        Page(*card.size, card.front)
        for card in check_deck(project.decks[0], project, drawn=drawn).pieces["cards"]
    ]


def test_editing_one_of_two_copies_changes_only_its_own_card(tmp_path):
    path, drawn = deck(tmp_path, "a.png", "b.png"), DrawnEntries()
    for name, colour in (("a.png", RED), ("b.png", RED)):
        Image.new("RGB", (400, 400), colour).save(tmp_path / name)
    before = laid_out(path, drawn)
    Image.new("RGB", (400, 400), BLUE).save(tmp_path / "a.png")
    assert [card.getpixel((9, 9)) for card in render_images(laid_out(path, drawn), 20)] == [BLUE, RED]
    with pytest.raises(pnp.DeckError, match="`a.png` changed after it was checked"):
        list(render_images(before, 20))


def test_a_missing_picture_is_offered_its_near_name(tmp_path):
    (tmp_path / "Art").mkdir()
    quarters().save(tmp_path / "Art/Dragon.png")
    hints = [
        found.hint for found in pnp.check(deck(tmp_path, "Art/dargon.png", "Art/Dragon.jpg", "none/x.png"))
    ]
    assert hints == ["did you mean `Art/Dragon.png`?"] * 2 + [
        "give its path from the folder of the deck's file"
    ]


def test_a_bare_sheet_warns_of_each_cell_that_only_looks_like_a_picture(tmp_path):
    for name in ("plain.jpg", "good.webp", "old.bmp"):
        quarters(800, 800).save(tmp_path / name)
    (tmp_path / "bad.gif").write_text("no picture")
    cells = [
        "plain.jpg",
        "good.webp",
        "a dragon",
        "missing.png",
        "PLAIN.jpg",
        "bad.gif",
        "old.bmp",
        "../up.png",
    ]
    sheet = tmp_path / "deck.csv"
    sheet.write_text("Name,Art\n" + "".join(f"Card {n},{cell}\n" for n, cell in enumerate(cells)))
    lines = [5, 7, 8, 9] if (tmp_path / "PLAIN.jpg").exists() else [5, 6, 7, 8, 9]
    assert reported(sheet) == [("sheet-layout", "note", 1), *(("picture", "warning", line) for line in lines)]
    if 6 in lines:
        assert pnp.check(sheet)[2].hint == "did you mean `plain.jpg`?"
        assert len(images_in(sheet)) == 2


def test_a_bare_sheet_with_no_picture_at_all_still_warns(tmp_path):
    (tmp_path / "deck.csv").write_text("Name,Image,File\nA,a.png,b.png\n")
    found = [(each.rule, each.line, each.column) for each in pnp.check(tmp_path / "deck.csv")]
    assert found == [("sheet-layout", 1, 1), ("picture", 2, 2)]
