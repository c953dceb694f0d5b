"""The page, in Chromium, served by the command."""

import io
from contextlib import ExitStack

import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright
from preview_support import BROKEN, DECK, RED_FACE, edit, running, save
from support import program

OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Whether each covers a corner, a point near the rim, and the centre.
OUTLINES = {"rectangle": [True, True, True], "circle": [False, True, True], "hexagon": [False, False, True]}
PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def visit(browser):
    """Opens the preview of a deck. No page may throw, break its policy or ask another server for anything."""
    complaints = []
    with ExitStack() as stack:

        def opened(deck):
            process, url = stack.enter_context(running(deck))
            page = stack.enter_context(browser.new_page(viewport={"width": 1280, "height": 720}))
            page.set_default_timeout(PATIENCE)
            page.process = process
            page.on("pageerror", lambda error: complaints.append(error))
            page.on("console", lambda said: "Failed to load" in said.text or complaints.append(said.text))
            page.on("request", lambda request: request.url.startswith(url) or complaints.append(request.url))
            page.goto(url)
            return page

        yield opened
    assert complaints == []


def tile(page, name):
    return page.locator(".tile", has=page.get_by_role("button", name=name, exact=True, include_hidden=True))


def image(page, name, side="front"):
    return tile(page, name).locator(f".{side} img")


def colour(element, across=0.5, down=0.5):
    shot = Image.open(io.BytesIO(element.screenshot())).convert("RGB")
    return shot.getpixel((int(shot.width * across), int(shot.height * down)))


def names(page):
    return page.locator(".tile:visible .name")


def test_search_finds_names_and_text_whatever_the_accents(visit, deck):
    page = visit(deck)
    for typed, found in (("ZOE", ["Zoë"]), ("bread bakes", ["Ann"]), ("xyzzy", [])):
        page.get_by_role("searchbox").fill(typed)
        expect(names(page)).to_have_text(found)
    expect(page.get_by_text("No card matches.")).to_be_visible()


def test_backs_greyscale_and_the_large_view(visit, deck):
    save(deck.parent / "templates/soma/altruist.yaml", RED_FACE)
    save(deck.parent / "templates/soma/back.yaml", RED_FACE.replace("ff0000", "0000ff"))
    page = visit(deck)
    page.get_by_role("searchbox").fill("gift")
    front, back = image(page, "Gift"), image(page, "Gift", "back")
    assert colour(front) == (255, 0, 0)
    page.get_by_label("Backs").check()
    assert colour(back) == (0, 0, 255)
    expect(front).to_be_hidden()
    page.get_by_label("Both").check()
    page.get_by_label("Greyscale").check()
    assert [len(set(colour(side))) for side in (front, back)] == [1, 1]
    page.get_by_label("Greyscale").uncheck()

    front.click()
    large = page.locator("#large .front img")
    assert (
        colour(large) == (255, 0, 0) and large.bounding_box()["width"] > 1.5 * front.bounding_box()["width"]
    )
    expect(page.locator("#large .about")).to_have_text("63.5 × 88.9 mm · 1 copy")
    edit(deck, "Gift", "Gift horse")
    expect(page.locator("#large h2")).to_have_text("Gift horse")
    page.keyboard.press("Escape")
    expect(page.locator("#large")).to_be_hidden()


def test_pieces_have_their_true_sizes_and_outlines(visit, deck):
    red = '[{rect: [0, 0, width, height], fill: "#ff0000"}]'
    pieces = [f"  - {{name: {shape}, shape: {shape}, size: [30, 30], front: {red}}}" for shape in OUTLINES]
    save(deck.parent / "templates/soma/pieces.yaml", "\n".join(["pieces:", *pieces]))
    page = visit(deck)
    card = image(page, "Ann").bounding_box()
    page.get_by_role("button", name="Pieces").click()
    for shape, inside in OUTLINES.items():
        token = image(page, shape)
        assert token.bounding_box()["width"] / card["height"] == pytest.approx(30 / 88.9, rel=0.01)
        assert [
            colour(token, *spot) == (255, 0, 0) for spot in ((0.05, 0.05), (0.09, 0.26), (0.5, 0.5))
        ] == inside


def test_a_save_replaces_one_image_and_keeps_search_and_scroll(visit, deck):
    folk = "".join(f"  - {{name: Weaver {n}, kind: villager, flavor: Loom {n}.}}\n" for n in range(100))
    save(deck, DECK + folk)
    save(deck.parent / "templates/soma/villager-wounded.yaml", RED_FACE)
    page = visit(deck)
    page.get_by_role("searchbox").fill("weaver")
    expect(names(page)).to_have_count(100)
    tile(page, "Weaver 98").scroll_into_view_if_needed()
    expect(page.locator(".tile:visible img").last).to_have_attribute("alt", "Weaver 99, front")
    neighbour, before = (
        image(page, "Weaver 97").element_handle(),
        image(page, "Weaver 98").get_attribute("src"),
    )
    scrolled = page.locator("main").evaluate("main => main.scrollTop")

    edit(deck, "Loom 98.", "A new loom.")
    expect(image(page, "Weaver 98")).not_to_have_attribute("src", before)
    expect(page.locator("#status button")).to_have_text(["Weaver 98"])
    assert neighbour.evaluate("image => image.isConnected")
    assert page.locator("main").evaluate("main => main.scrollTop") == scrolled > 0
    expect(page.get_by_role("searchbox")).to_have_value("weaver")
    expect(names(page)).to_have_count(100)
    expect(image(page, "Weaver 50")).to_have_count(0)


def test_a_broken_file_shows_its_error_beside_the_last_good_cards(visit, deck):
    page = visit(save(deck, BROKEN))
    problems = page.locator("#problems")
    expect(problems).to_contain_text("cards.yaml, line 9")
    save(deck, DECK)
    good = image(page, "Zoë").get_attribute("src")
    expect(problems).to_be_hidden()

    save(deck, BROKEN)
    expect(problems.locator("pre")).to_have_text("flavor: [Keeps bees.")
    expect(problems).to_be_in_viewport()
    expect(image(page, "Zoë")).to_be_in_viewport()
    expect(image(page, "Zoë")).to_have_attribute("src", good)
    expect(tile(page, "Zoë")).to_contain_text("last good")

    save(deck, DECK.replace("flavor: Keeps", "flavr: Keeps"))
    expect(tile(page, "Zoë").locator(".place")).to_contain_text("cards.yaml, line 9")
    expect(tile(page, "Zoë").locator(".hint")).to_have_text("did you mean flavor?")
    expect(problems).to_be_hidden()
    page.get_by_label("1 error").check()
    expect(names(page)).to_have_text(["Zoë"])

    page.process.kill()
    expect(page.locator("#status")).to_contain_text("has ended")


def test_a_decks_words_stay_text(visit, tmp_path):
    markup = "<i id=x>a</i>"
    text = DECK.replace("Ann", markup).replace("flavor: Bakes", f"{markup}: Bakes")
    page = visit(save(tmp_path / "&lt;i.yaml", text.replace("too-few-cards", f"too-few-cards, {markup}")))
    expect(page.locator("#title")).to_have_text("&lt;i.yaml")
    expect(names(page).first).to_have_text(markup)
    expect(page.locator("#problems .message")).to_contain_text(markup)
    expect(tile(page, markup).locator(".message")).to_contain_text(markup)
    image(page, markup).click()
    expect(page.locator("#large h2")).to_have_text(markup)
    expect(page.locator("#x")).to_have_count(0)
