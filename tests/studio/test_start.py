"""The Start view: each way to begin, and a sheet's columns."""

import base64
import io

import openpyxl
import pytest
from browser_support import accessibility_faults, scrolls_sideways, wait_until_saved
from PIL import Image
from playwright.sync_api import expect
from studio_support import opened, save, tiles_in

import pnp
from pnp.games.library import GAMES, PROJECTS
from pnp.games.starters import offers
from pnp.model.findings import UsageError
from pnp.model.looks import LOOKS
from pnp.studio.views import start

SHEET = "Title,Cost,Effect,Picture,To do\nCafé,4,Draw a card.,art/cafe.png,ask Bo\nMap,1,Look ahead.,,\n"


def picture():
    output = io.BytesIO()
    Image.new("RGB", (800, 600), "teal").save(output, "PNG")
    return output.getvalue()


def dropped(**files):
    return [{"name": name, "data": base64.b64encode(data).decode()} for name, data in files.items()]


def roles(folder):
    first, *_ = pnp.load(folder).decks[0].game.sheet.tables.values()
    return {column.heading: " ".join(column.roles) for column in first.columns}


def written(folder, handler, **body):
    studio = opened(folder)
    change = handler(studio, body)
    studio.history.apply(change, None)
    return change.answer


def test_a_dropped_sheet_becomes_cards_whose_columns_and_look_can_be_changed(studio, tmp_path):
    page = studio(tmp_path)
    files = dropped(**{"Night market.csv": SHEET.encode("cp1252"), "cafe.png": picture()})
    transfer = page.evaluate_handle(
        """(files) => {
            const transfer = new DataTransfer();
            for (const { name, data } of files)
                transfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
            return transfer;
        }""",
        files,
    )
    page.locator(".drop").dispatch_event("drop", {"dataTransfer": transfer})
    page.get_by_role("button", name="Read it").click()
    expect(page.get_by_alt_text("Café, front")).to_be_visible()
    assert (tmp_path / "art/cafe.png").read_bytes() == picture()
    expect(page.get_by_label("Picture", exact=True)).to_have_value("art")
    expect(page.get_by_label("Size")).to_have_value("poker")

    before = page.get_by_alt_text("Café, front").get_attribute("src")
    page.get_by_label("To do", exact=True).select_option("hide")
    expect(page.get_by_alt_text("Café, front")).not_to_have_attribute("src", before)
    page.get_by_role("radio", name="Trading").click()
    expect(page.get_by_label("Cost", exact=True)).to_have_value("cost")
    wait_until_saved(page)
    assert roles(tmp_path) == {
        "Title": "name",
        "Cost": "cost",
        "Effect": "text",
        "Picture": "art",
        "To do": "hide",
    }
    assert "ask Bo" not in tiles_in(page.server.state)[0]["words"]
    assert accessibility_faults(page) == []

    page.reload()
    expect(page.get_by_role("radio", name="Trading")).to_be_checked()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("radio", name="Plain")).to_be_checked()
    expect(page.get_by_label("Cost", exact=True)).to_have_value("value")
    page.set_viewport_size({"width": 390, "height": 750})
    expect(page.get_by_alt_text("Café, front")).to_be_in_viewport()
    assert not scrolls_sideways(page)


def test_a_game_is_begun_by_keyboard_in_a_narrow_window_and_undone(studio, tmp_path):
    page = studio(tmp_path, width=390)
    expect(page.get_by_role("group", name="Defenders of Soma")).to_be_visible()
    assert accessibility_faults(page) == [] and not scrolls_sideways(page)
    page.get_by_role("button", name="Choose files").focus()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    page.keyboard.type("Tides: 2\n")
    page.wait_for_url("**#cards")
    (deck,) = pnp.load(tmp_path).decks
    assert (deck.game.title, deck.cards[0].kind.look) == ("Tides: 2", "trading")

    page.get_by_role("button", name="Undo").press("Enter")
    page.get_by_role("link", name="Start").press("Enter")
    page.get_by_role("group", name="Infection: Humanity").get_by_role("button", name="Print").press("Enter")
    expect(page.get_by_role("button", name="Download cards.pdf")).to_be_visible()
    assert [*tmp_path.iterdir()] == []

    page.get_by_role("link", name="Start").press("Enter")
    page.get_by_role("group", name="Pathologic").get_by_role("button", name="Add cards").press("Enter")
    page.wait_for_url("**#cards")
    assert (tmp_path / "cards.yaml").read_text() == "extends: pathologic\n"
    assert [deck["title"] for deck in page.server.state["decks"]] == ["Pathologic"]


def test_every_game_and_look_is_offered():
    assert ({*offers.GAMES}, (*offers.LOOKS,)) == ({*GAMES, *PROJECTS}, LOOKS)


@pytest.mark.parametrize("look", LOOKS)
def test_a_game_begun_from_a_look_has_no_finding(look, tmp_path):
    written(tmp_path, start.from_look, look=look, title="Soma", size="bridge")
    assert pnp.check(tmp_path) == []


def test_a_workbook_with_several_tabs_asks_which(tmp_path):
    book, output = openpyxl.Workbook(), io.BytesIO()
    for tab in ("Heroes", "Events"):
        for row in (["Name", "Text"], [f"One of {tab}", "Draw a card."]):
            (book[tab] if tab in book else book.create_sheet(tab)).append(row)
    book.save(output)
    files = dropped(**{"deck.xlsx": output.getvalue()})
    assert written(tmp_path, start.from_sheet, files=files) == {"tabs": ["Heroes", "Events"]}
    assert [*tmp_path.iterdir()] == []
    written(tmp_path, start.from_sheet, files=files, tabs=["Heroes", "Events"])
    assert [*pnp.load(tmp_path).decks[0].game.kinds] == ["heroes", "events"]


def test_pictures_that_come_later_go_where_the_cells_look_for_them(tmp_path):
    save(tmp_path / "deck.csv", SHEET)
    written(tmp_path, start.from_sheet, sheet="deck.csv")
    files = dropped(**{"CAFE.png": picture(), "spare.png": picture()})
    answer = written(tmp_path, start.add_pictures, files=files, group="")
    assert answer == {"follow": [{"kind": "card", "number": 4, "roles": ["art"]}], "unnamed": ["spare.png"]}
    assert (tmp_path / "art/cafe.png").is_file()


@pytest.mark.parametrize(
    ("there", "names", "cause"),
    [
        ("notes.md", ["a.png"], "no spreadsheet"),
        ("notes.md", ["a.csv", "b.csv"], "one spreadsheet at a time"),
        ("notes.md", ["a.csv", "a.pdf"], "not a picture"),
        ("cards.yaml", ["a.csv"], "has a project already"),
    ],
)
def test_a_drop_that_cannot_be_used_says_why_and_writes_nothing(there, names, cause, tmp_path):
    save(tmp_path / there, "extends: soma\n")
    with pytest.raises(UsageError, match=cause):
        written(tmp_path, start.from_sheet, files=dropped(**dict.fromkeys(names, SHEET.encode())))
    assert [path.name for path in tmp_path.iterdir()] == [there]


@pytest.mark.parametrize("handler", [start.set_markup, start.set_look, start.set_roles, start.add_pictures])
def test_a_choice_for_a_project_that_has_lost_its_deck_is_refused(handler, tmp_path):
    save(tmp_path / "cards.yaml", "game: [\n")
    with pytest.raises(UsageError, match="cannot be read"):
        written(tmp_path, handler, on=True, kind="card", number=1, roles=[], files=[], group="")


def test_a_hint_names_the_studios_control_in_place_of_a_flag(studio, tmp_path):
    (tmp_path / "cards.csv").write_text("Name,Text\nFox,Draw <b>two</b> cards.\n", encoding="utf-8")
    page = studio(tmp_path / "cards.csv")
    expect(page.get_by_role("button", name="Add card")).to_be_visible()
    problems = page.locator("#problems")
    expect(problems).to_contain_text("tick “Use markup” under Start")
    expect(problems).to_contain_text("say what each column is under Start")
    expect(problems).not_to_contain_text("--markup")
