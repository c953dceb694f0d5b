"""The Look view, in a browser and through its routes."""

import base64
import re
from io import BytesIO

import pytest
from browser_support import accessibility_faults, scrolls_sideways, wait_until_saved
from PIL import Image
from playwright.sync_api import expect
from studio_support import edit, save

import pnp
from pnp.model.findings import UsageError
from pnp.model.looks import LOOKS
from pnp.studio.session import Studio
from pnp.studio.views import look

CARDS = """\
game: pond
kinds:
  beast: {size: [60, 90], fields: {power: number}}
cards:
  - {name: Newt, kind: beast, power: 1, text: Swims.}
  - {name: Heron, kind: beast, power: 4, text: Stands very still and then eats any one beast in the pond.}
"""
TEMPLATE = """\
# A beast.
draw:
  - {rect: [0, 0, width, height], fill: "#eef4ee"}
  - {text: "{{ card.name }}", box: [10, 10, 30, 8], size: 12}  # the title
  - text: "{{ card.text }}"
    box: [5, height - 30, width - 10, 20]
"""
SHEET = "Name,Cost,Type,Text,Attack\nFox,2,Beast,Bites.,2\nOwl,4,Bird,Sees in the dark and bites.,3\n"


@pytest.fixture
def template(tmp_path):
    save(tmp_path / "cards.yaml", CARDS)
    return save(tmp_path / "templates/beast.yaml", TEMPLATE)


def png():
    data = BytesIO()
    Image.new("RGB", (600, 600), "teal").save(data, "PNG")
    return data.getvalue()


def on_card(page, x, y):
    box = page.locator(".worked .over").bounding_box()
    return box["x"] + x * box["width"] / 60, box["y"] + y * box["width"] / 60


def drag(page, start, end):
    page.mouse.move(*on_card(page, *start))
    page.mouse.down()
    page.mouse.move(*on_card(page, *end), steps=2)
    page.mouse.up()


def setting(page, label):
    return page.get_by_role("region", name="Settings").get_by_label(label, exact=True)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_look_is_edited_with_the_pointer(studio, tmp_path, template):
    page = studio(tmp_path, "look", height=900)
    expect(page.locator(".fullest img")).to_have_attribute("alt", "Heron, front")
    parts = page.get_by_role("listbox").locator(".name")
    expect(parts).to_have_text(["Rectangle", "Name", "Text"])

    # It ends 0.3 mm short of the text's left edge, and snaps to that.
    drag(page, (20, 14), (15.3, 24))
    expect(setting(page, "X")).to_have_value("5")
    drag(page, (35, 28), (44, 30))
    expect(setting(page, "Width")).to_have_value("39")
    setting(page, "Font").select_option("title")
    setting(page, "Pick the colour").fill("#aa0000")
    setting(page, "Field").select_option("power")
    expect(parts).to_have_text(["Rectangle", "Power", "Text"])
    drag(page, (30, 70), (30, 66))
    expect(setting(page, "Y")).to_have_value("height - 34")

    page.get_by_role("button", name="Shape").click()
    page.get_by_role("button", name="Ellipse").click()
    expect(parts).to_have_text(["Rectangle", "Power", "Text", "Ellipse"])
    page.get_by_role("button", name="Lower").click(click_count=2)
    expect(parts).to_have_text(["Rectangle", "Ellipse", "Power", "Text"])
    page.get_by_role("button", name="Picture").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="From a file").click()
    chooser.value.set_files({"name": "reed.png", "mimeType": "image/png", "buffer": png()})
    expect(setting(page, "Picture")).to_have_value("pictures/reed.png")
    assert accessibility_faults(page) == []
    assert template.read_text().splitlines() == [
        *TEMPLATE.splitlines()[:3],
        '  - {ellipse: [18, 31, 24, 24], fill: "#d9d4cc"}',
        '  - {text: "{{ card.power }}", box: [5, 20, 39, 10], size: 12, font: title, colour: "#aa0000"}  # the title',
        '  - text: "{{ card.text }}"',
        "    box: [5, height - 34, width - 10, 20]",
        "  - {picture: pictures/reed.png, box: [15, 30, 30, 30]}",
    ]
    assert pnp.check(tmp_path) == []


def test_by_keyboard_in_a_narrow_window_a_mistake_shows_at_its_setting(studio, tmp_path, template):
    page = studio(tmp_path, "look", width=390, height=800)
    page.get_by_role("option", name="Name 12 pt").wait_for()
    page.get_by_role("listbox").focus()
    press(page, "ArrowDown", "ArrowDown", "Enter", *["ArrowRight"] * 6, "Shift+ArrowDown", "Alt+ArrowUp")
    expect(setting(page, "Y")).to_have_value("9.9")
    moved = TEMPLATE.replace("[10, 10, 30, 8]", "[13, 9.9, 30, 8.5]")
    assert template.read_text() == moved

    size = setting(page, "Size")
    size.fill("card.powr * 4")
    size.press("Enter")
    expect(size).to_have_attribute("aria-invalid", "true")
    expect(size).to_have_accessible_description(re.compile("powr"))
    assert (accessibility_faults(page), scrolls_sideways(page)) == ([], False)
    press(page, "Tab", "Enter")
    expect(size).to_have_value("12")
    expect(size).to_be_focused()
    assert template.read_text() == moved

    setting(page, "Text").press_sequentially(" Jr", delay=150)
    wait_until_saved(page)
    assert '"{{ card.name }} Jr"' in template.read_text()
    page.get_by_role("listbox").press("Delete")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(2)
    press(page, *["Control+z"] * 3)
    expect(page.get_by_role("button", name="Undo", exact=True)).to_be_disabled()
    assert template.read_text() == TEMPLATE


class Editor:
    """The view's routes, with no server."""

    def __init__(self, folder, **choice):
        self.studio, self.choice = Studio(folder), choice
        self.studio.read()

    def face(self):
        self.studio.refresh()
        return look.face(self.studio, self.choice)

    def change(self, handler, **body):
        change = handler(self.studio, self.choice | body)
        self.studio.write(lambda: self.studio.history.apply(change, None))
        return change.answer

    def place(self, key):
        return next(each for each in self.face()["places"] if each["key"] == key)


@pytest.mark.parametrize("name", LOOKS)
def test_a_built_in_look_moves_as_dragged_and_takes_a_part_on_one_side(tmp_path, name):
    pnp.init_project(tmp_path / "mine", save(tmp_path / "deck.csv", SHEET), look=name)
    editor = Editor(tmp_path / "mine", side="back")
    back = editor.face()["places"]
    editor.choice = {}
    box = next(each["key"] for each in editor.face()["parts"] if each["type"] == "flow")
    x, y, width, height = editor.place(box)["box"]
    editor.change(look.move, part=box, by=[1, -0.5, -2, 0])
    assert editor.place(box)["box"] == pytest.approx((x + 1, y - 0.5, width - 2, height))

    new = editor.change(look.add, type="rect", text="", box=[5, 6, 7, 8])
    assert editor.place(new)["bounds"] == pytest.approx((5, 6, 12, 14))
    steps = next(each["lower"] for each in editor.face()["parts"] if each["key"] == new)
    lowered = editor.change(look.restack, part=new, steps=steps)
    assert editor.place(lowered)["box"] == (5, 6, 7, 8)
    assert editor.face()["places"][0]["key"] != lowered != editor.face()["places"][-1]["key"]
    editor.choice = {"side": "back"}
    assert editor.face()["places"] == back


@pytest.mark.parametrize(
    ("key", "text", "written"),
    [
        ("size", "max(9, card.power)", 'size: "{{ max(9, card.power) }}"'),
        ("size", "[9, 10] | max", 'size: "{{ [9, 10] | max }}"'),
        ("colour", "#112233", 'colour: "#112233"'),
        ("outline", '{colour: "#ffffff", width: 0.3}', 'outline: {colour: "#ffffff", width: 0.3}'),
        ("if", "card.name != 'Owl'", "if: card.name != 'Owl'"),
        ("for", "step in range(2)", "for: step in range(2)"),
    ],
)
def test_a_setting_reads_back_as_it_was_typed(tmp_path, template, key, text, written):
    editor = Editor(tmp_path)
    editor.change(look.set_value, part="beast draw/1 text", setting=key, text=text)
    part = editor.face()["parts"][1]
    assert written in template.read_text()
    assert ({each["key"]: each["text"] for each in part["settings"]}[key], part["mistakes"]) == (text, [])


def test_a_mistake_from_outside_is_placed_and_a_part_that_has_gone_is_refused(tmp_path, template):
    edit(template, "width - 10", "widht - 10")
    editor = Editor(tmp_path)
    mistakes = {
        part["key"]: [each["setting"] for each in part["mistakes"]] for part in editor.face()["parts"]
    }
    assert mistakes == {"beast draw/0 rect": [], "beast draw/1 text": [], "beast draw/2 text": ["box 2"]}
    with pytest.raises(UsageError, match="no longer in the template"):
        editor.change(look.remove, part="beast draw/0 text")


def test_a_new_picture_leaves_another_of_its_name_alone(tmp_path, template):
    other, editor = save(tmp_path / "pictures/reed.png", "another"), Editor(tmp_path)
    file = {"name": "reed.png", "data": base64.b64encode(png()).decode()}
    editor.change(look.add, type="picture", file=file, box=[5, 5, 20, 20])
    assert (other.read_text(), other.with_stem("reed-2").read_bytes()) == ("another", png())
    with pytest.raises(UsageError, match="is no picture"):
        editor.change(look.add, type="picture", file=file | {"name": "cards.yaml"}, box=[5, 5, 20, 20])


@pytest.mark.parametrize(("given", "kept"), [("AUX.png", "AUX_.png"), ("reed: {2}?.PNG", "reed-2.png")])
def test_a_new_picture_gets_a_name_that_any_system_can_hold(given, kept, tmp_path, template):
    file = {"name": given, "data": base64.b64encode(png()).decode()}
    Editor(tmp_path).change(look.add, type="picture", file=file, box=[5, 5, 20, 20])
    assert [path.name for path in (tmp_path / "pictures").iterdir()] == [kept]
    assert f"picture: pictures/{kept}" in template.read_text(encoding="utf-8")


def test_a_part_added_to_a_look_that_is_only_used_stays_on_its_side(tmp_path, template):
    edit(tmp_path / "cards.yaml", "size: [60, 90]", "back: flashcard/back")
    save(template, "use: [flashcard/card]\n")
    editor = Editor(tmp_path)
    new = editor.change(look.add, type="line", text="", box=[5, 6, 7, 0])
    assert (editor.place(new)["box"], (tmp_path / "templates/flashcard/card.yaml").is_file()) == (
        (5, 6, 7, 0),
        True,
    )
    editor.choice = {"side": "back"}
    assert new not in [each["key"] for each in editor.face()["places"]]
