"""Low ink, judged on rendered pages."""

import io

import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageStat
from support import built, faces, overlay, page_texts

import pnp
from pnp.model.pages import Page, Size
from pnp.model.shapes import Art, Group, Path, Picture, Text, circle, rectangle
from pnp.stages.draw.raster import render_images
from pnp.stages.impose.ink import sparing

SIZE = Size(63.5, 88.9)
NAVY, WHITE, GREY = "#10204a", "#ffffff", "#39466a"
GROUND = Path(rectangle(0, 0, *SIZE), NAVY)
SOME = {"soma": ["Anthrax", "Penicillin", "Odile the Miller"], "card-battle": ["B. cereus", "Outbreak"]}


def ink(path):
    pages = (page.render(scale=150 / 72, grayscale=True).to_pil() for page in pypdfium2.PdfDocument(path))
    return sum(255 - ImageStat.Stat(page).mean[0] for page in pages)


def low(*shapes, weight=0.5):
    page = Page(*SIZE, sparing(shapes, SIZE, "rectangle", weight))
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
    image = low(GROUND, Text(8, 12, "Name", "FiraSans-Bold", 9, WHITE), icon, weight=weight)
    for box in ((8, 8, 20, 13), (41, 9, 43, 11)):
        red, green, blue = darkest(image, *box)
        assert red < green < blue and green < lightest
    assert darkest(image, 5, 20, 58, 80) == (255, 255, 255)


@pytest.mark.parametrize("weight", [0, 1])
def test_a_small_solid_keeps_its_hue_and_the_number_on_it(weight):
    image = low(
        GROUND,
        Path(circle(20, 20, 2), "#c62f35"),
        Text(19.2, 21, "1", "FiraSans-Bold", 8, WHITE),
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
    spared = low(Picture(data.getvalue(), 0, 0, *SIZE))
    before, after = (255 - ImageStat.Stat(each.convert("L")).mean[0] for each in (image, spared))
    assert after < before / 5
    assert sum(darkest(spared, 18, 35, 22, 45)) < 450
    red, green, _ = spared.getpixel((50, 50))
    assert red > green + 5
