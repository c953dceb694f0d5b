"""Low ink, judged on rendered pages."""

import io

import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageStat
from support import Held, built, faces, overlay, page_texts

import pnp
from pnp.graphics.pages import Page
from pnp.graphics.shapes import Art, Group, Path, Picture, circle, hexagon, rectangle
from pnp.impose.ink import in_low_ink
from pnp.model.sizes import Size
from pnp.render.raster import render_images
from pnp.text.measuring import label

SIZE = Size(63.5, 88.9)
NAVY, WHITE, GREY = "#10204a", "#ffffff", "#39466a"
GROUND = Path(rectangle(0, 0, *SIZE), NAVY)
SOME = {"soma": ["Anthrax", "Penicillin", "Odile the Miller"], "card-battle": ["B. cereus", "Outbreak"]}


def ink(path):
    pages = (page.render(scale=150 / 72, grayscale=True).to_pil() for page in pypdfium2.PdfDocument(path))
    return sum(255 - ImageStat.Stat(page).mean[0] for page in pages)


def low(*shapes, weight=0.5):
    page = Page(*SIZE, in_low_ink(shapes, SIZE, "rectangle", weight))
    return next(render_images([page], 254)).convert("RGB")


def darkest(image, *box):
    return min(image.crop([10 * edge for edge in box]).get_flattened_data(), key=sum)


@pytest.mark.parametrize("game", SOME)
@pytest.mark.parametrize("output", ["reminders", "pieces", "board"])
def test_the_box_takes_a_quarter_of_the_ink_and_says_the_same(box, tmp_path, game, output):
    folder, file = built(overlay(tmp_path, "", game), only=output, ink="low"), f"{output}.pdf"
    assert ink(folder / file) < ink(box / game / file) / 4
    assert page_texts(folder / file) == page_texts(box / game / file)
    assert faces(folder, file) == faces(box / game, file)


@pytest.mark.parametrize("game", SOME)
def test_cards_and_their_backs_take_a_quarter_of_the_ink_and_say_the_same(tmp_path, game):
    path = overlay(tmp_path, f"change: {dict.fromkeys(SOME[game], {'count': 3, 'flavor': 'New.'})}", game)
    full, spared = (
        pnp.build(path, out=tmp_path / way, only="cards", layout="duplex", ink=way)[0].folder / "cards.pdf"
        for way in ("full", "low")
    )
    assert ink(spared) < ink(full) / 4
    assert page_texts(spared) == page_texts(full)


@pytest.mark.parametrize(("weight", "lightest"), [(0, 160), (1, 90)])
def test_white_text_and_icons_on_a_dark_band_take_its_colour(weight, lightest):
    icon = Group((Art("dot", lambda: (Path(circle(5, 5, 5), WHITE),)),), 40, 8, 0.4)
    image = low(GROUND, label(8, 12, "Name", "FiraSans-Bold", 9, WHITE), icon, weight=weight)
    for box in ((8, 8, 20, 13), (41, 9, 43, 11)):
        red, green, blue = darkest(image, *box)
        assert red < green < blue and green < lightest
    assert darkest(image, 5, 20, 58, 80) == (255, 255, 255)


@pytest.mark.parametrize("weight", [0, 1])
def test_a_small_solid_keeps_its_hue_and_the_number_on_it(weight):
    image = low(
        GROUND,
        Path(circle(20, 20, 2), "#c62f35"),
        label(19.2, 21, "1", "FiraSans-Bold", 8, WHITE),
        weight=weight,
    )
    red, green, _ = image.getpixel((185, 200))
    assert red > green + 40
    lightest, heaviest = reversed(image.convert("L").crop((190, 188, 211, 212)).getextrema())
    assert lightest - heaviest > 100


def test_lit_pips_still_differ_from_unlit_ones():
    pips = [
        Group((Art(colour, lambda colour=colour: (Path(circle(0, 0, 1.5), colour),)),), x, 20)
        for x, colour in ((10, WHITE), (20, GREY))
    ]
    image = low(GROUND, *pips).convert("L")
    assert image.getpixel((200, 200)) - image.getpixel((100, 200)) > 50


def test_the_colour_of_a_whole_face_is_still_shown():
    for colour, channel in (("#c02020", 0), ("#20a020", 1), ("#2020c0", 2)):
        shown = darkest(low(Path(rectangle(0, 0, *SIZE), colour)), 0, 30, 4, 40)
        assert shown.index(max(shown)) == channel and max(shown) - min(shown) > 40


@pytest.mark.parametrize("form", ["PNG", "JPEG"])
def test_a_picture_keeps_its_lines_and_hues_in_a_fifth_of_the_ink(form):
    image, data = Image.new("RGB", (635, 889), "#802020"), io.BytesIO()
    ImageDraw.Draw(image).rectangle((200, 300, 400, 500), "#ffffff")
    image.save(data, form)
    spared = low(Picture(Held(data.getvalue()), 0, 0, *SIZE))
    before, after = (255 - ImageStat.Stat(each.convert("L")).mean[0] for each in (image, spared))
    assert after < before / 5
    assert sum(darkest(spared, 18, 35, 22, 45)) < 450
    red, green, _ = spared.getpixel((50, 50))
    assert red > green + 5


def tone(image, x, y):
    return 1 - image.convert("L").getpixel((round(10 * x), round(10 * y))) / 255


@pytest.mark.parametrize("colour", ["#000000", "#16293d", "#999999"])
def test_small_text_keeps_a_contrast_of_four_and_a_half(colour):
    image = low(label(8, 12, "Hill", "FiraSans-Bold", 10, colour), weight=0).convert("L")
    assert image.getextrema()[0] <= 0x76


@pytest.mark.parametrize("fill", [None, "#eef4f7", WHITE])
@pytest.mark.parametrize("side", [3, 9, 40])
def test_a_pale_grid_stays_visible(fill, side):
    image = low(Path(hexagon(10, 10, side, 0.87 * side), fill, "#c3d2de", 0.3), weight=0).convert("L")
    assert image.getextrema()[0] < 0.82 * 255


@pytest.mark.parametrize("weight", [0, 1])
@pytest.mark.parametrize("radius", [1.5, 4, 15])
@pytest.mark.parametrize("ground", [WHITE, "#335533"])
def test_black_grey_and_white_discs_still_differ(weight, radius, ground):
    field = Path(rectangle(0, 0, *SIZE), ground)
    black, grey, white = (
        tone(low(field, Path(circle(30, 30, radius), fill, "#000000"), weight=weight), 30, 30)
        for fill in ("#000000", "#888888", WHITE)
    )
    assert black > grey + 0.08 and grey > white + 0.03


def test_a_black_icon_is_much_darker_than_a_grey_one():
    black, grey = (
        tone(low(Group((Art(fill, lambda fill=fill: (Path(circle(30, 30, 4), fill),)),)), weight=0), 30, 30)
        for fill in ("#26242b", "#7b828c")
    )
    assert black > 2 * grey > 0.1


def test_pale_regions_keep_their_colour_along_their_edge():
    tan, blue = "#f1e2c6", "#e0eaeb"
    image = low(*(Path(circle(30, y, 18), fill, "#000000") for y, fill in ((22, tan), (66, blue))), weight=0)
    seen = ["#" + bytes(image.getpixel(at)).hex() for at in ((125, 220), (125, 660), (300, 220), (115, 220))]
    assert seen == [tan, blue, WHITE, WHITE]


def test_a_dashed_fringe_still_shows_beside_the_region_that_half_covers_it():
    region = rectangle(10, 10, 40, 40)
    image = low(Path(region, None, "#b0492a", 1.2, 2), Path(region, "#fffbf0", "#000000", 0.4), weight=0)
    red, green, _ = darkest(image, 15, 9, 45, 9.7)
    assert red > green + 25


@pytest.mark.parametrize(("letters", "ground"), [(WHITE, NAVY), ("#e63232", NAVY), (NAVY, "#f0e0c0")])
def test_lettering_in_a_picture_is_dark_on_a_clean_ground(letters, ground):
    mask, data = Image.new("L", (635, 889)), io.BytesIO()
    ImageDraw.Draw(mask).text((100, 400), "Draw 2 cards", 255, ImageFont.load_default(45))
    Image.composite(*(Image.new("RGB", mask.size, each) for each in (letters, ground)), mask).save(
        data, "PNG"
    )
    spared, box = low(Picture(Held(data.getvalue()), 0, 0, *SIZE)).convert("L"), mask.getbbox()
    on, off = (
        ImageStat.Stat(spared.crop(box), mask.crop(box).point(lambda level, of=of: 255 * (level == of))).mean[
            0
        ]
        for of in (255, 0)
    )
    assert on < 150 and off > 215
