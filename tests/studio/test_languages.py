"""The studio and the preview in another language."""

import io
import json

import pdfplumber
import pytest
from browser_support import accessibility_faults, download_of, go_to, scrolls_sideways, wait_until_saved
from playwright.sync_api import expect
from studio_support import COMMAND, PNP, Served, edit, opened, save, tiles_in
from translation_support import marked, translate, unmarked_words

from pnp.model.findings import DeckError, UsageError
from pnp.studio import languages
from pnp.studio.session import Studio
from pnp.studio.views import cards, look
from pnp.studio.views import list as lists
from pnp.studio.views import print as printing

WOOD = """\
game: wood
title: Wild wood
kinds: {card: {look: plain}}
cards:
  - {name: Fox, text: Draw a card., count: 2}
  - {name: Owl, text: Look ahead.}
"""


@pytest.fixture
def wood(tmp_path):
    return save(tmp_path / "cards.yaml", WOOD)


def in_german(folder):
    studio = Studio(folder, "DE")
    studio.read()
    return studio


def shown(studio):
    studio.refresh()
    return json.loads(studio.news.latest["message"])


def text_of(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return " ".join(page.extract_text() for page in document.pages)


def test_the_preview_follows_the_translators_file(wood):
    file = translate(wood, "de", {"Draw a card.": "Zieh eine Karte."})
    with Served(*COMMAND, wood, "--lang", "de") as served:
        before = tiles_in(served.state)[0]
        edit(file, "Zieh eine", "Nimm eine")
        with served.response("GET", "/events") as events:
            assert any(b"Nimm eine Karte." in line for line in events)
        assert "Zieh eine Karte." in before["words"] and tiles_in(served.state)[0]["front"] != before["front"]


def test_what_is_printed_and_exported_is_in_the_language_and_in_its_folder(wood):
    translate(wood, "de")
    studio = in_german(wood.parent)
    name, pdf = printing.pdfs(studio, {"file": "cards.pdf"})
    assert name == "wood-de-cards.pdf" and marked("Look ahead.") in text_of(pdf)
    assert unmarked_words(text_of(pdf)) <= {"A4"}
    assert printing.export(studio, {"target": "tts"})["folder"] == "wood-de/tts"
    assert len(printing.choices(studio, {})["records"]) == 1
    languages.choose(studio, {"lang": ""})
    assert printing.choices(studio, {})["records"] == []
    assert "Look ahead." in text_of(printing.pdfs(studio, {"file": "cards.pdf"}).data)


def test_the_quiz_is_in_the_language(tmp_path):
    save(tmp_path / "mine.yaml", "extends: soma\n")
    entry = 'msgid "Healing Blade: Defenders of Soma"\nmsgstr "Hüter von Soma"\n'
    save(tmp_path / "translations/mine.de.po", entry)
    made = printing.export(in_german(tmp_path / "mine.yaml"), {"target": "quiz", "settings": {"versions": 1}})
    assert "Hüter von Soma" in text_of((tmp_path / "build/mine-de/quiz.pdf").read_bytes())
    assert {each["rule"] for each in made["findings"]} == {"untranslated"}


@pytest.mark.parametrize(
    "translation, rule", [('"Zieh', "translation-file"), (f'"{"Zieh Karten. " * 300}"', "text-overflow")]
)
def test_an_error_in_the_translators_file_is_shown_and_stops_only_printing(wood, translation, rule):
    file = translate(wood, "de", lambda text: "Zieh" if text == "Draw a card." else text)
    studio = in_german(wood.parent)
    edit(file, '"Zieh"', translation)
    state = shown(studio)
    (found,) = [*state["findings"], *(each for tile in tiles_in(state) for each in tile["findings"])]
    assert (found["rule"], found["file"]) == (rule, str(file)) and found["excerpt"].startswith('msgstr "Zieh')
    assert tiles_in(state)[0]["front"] and state["studio"]["language"] == "de"
    assert cards.table(studio, {})["rows"][0]["values"]["text"] == "Draw a card."
    assert look.face(studio, {})["parts"] and lists.contents(studio, {})["deck"] == "wood"
    assert printing.choices(studio, {})["deck"] == "wood"
    with pytest.raises(DeckError):
        printing.pages(studio, {})


def test_a_language_that_the_deck_lacks_shows_once_it_has_a_file(wood):
    studio = in_german(wood.parent)
    state = shown(studio)
    assert "no translation into `de`" in state["remarks"][0] and "Draw a card." in tiles_in(state)[0]["words"]
    translate(wood, "de")
    state = shown(studio)
    assert state["remarks"] == [] and marked("Draw a card.") in tiles_in(state)[0]["words"]


def test_no_translators_file_is_written_outside_the_project(wood, tmp_path_factory, monkeypatch):
    monkeypatch.chdir(elsewhere := tmp_path_factory.mktemp("elsewhere"))
    studio = opened(wood.parent)
    with pytest.raises(UsageError, match="no language code"):
        languages.translate(studio, {"lang": "../de"})
    studio.open(None, "card-battle")
    with pytest.raises(UsageError, match="comes with pnp"):
        languages.translate(studio, {"lang": "de"})
    assert not [*elsewhere.iterdir()] and [*wood.parent.iterdir()] == [wood]


def test_a_translation_is_started_followed_and_left_in_the_browser(studio, wood):
    page = studio(wood.parent)
    picker, start = page.get_by_label("Language of the cards"), page.get_by_role("button", name="Translate…")
    expect(start).to_be_visible()
    expect(picker).to_be_hidden()
    start.click()
    page.get_by_label("Language code").fill("de")
    page.keyboard.press("Enter")
    report = page.get_by_role("dialog", name="The file for German is ready")
    file = wood.parent / "translations/cards.de.po"
    expect(report).to_contain_text(str(file))
    expect(report).to_contain_text("to translate, 0 out of date.")
    assert accessibility_faults(page) == []
    report.get_by_role("button", name="Close").click()
    expect(picker).to_have_value("de")
    expect(page.locator("#problems")).to_contain_text("cards.de.po, line")

    translate(wood, "de")
    expect(page.locator("#problems")).to_be_hidden()
    expect(page.get_by_label("Text", exact=True)).to_have_value("Draw a card.")
    page.get_by_label("Text", exact=True).fill("Draw two cards.")
    wait_until_saved(page)
    assert "Draw two cards." in wood.read_text(encoding="utf-8")
    expect(page.locator("#problems")).to_contain_text("update the translator’s file with “Translate…”")
    start.click()
    page.keyboard.press("Enter")
    expect(report).to_contain_text("0 to translate, 1 out of date.")
    page.keyboard.press("Escape")
    picker.select_option(label="As written")
    expect(page.locator("#problems")).to_be_hidden()


def test_the_flag_sets_the_picker_and_a_narrow_page_downloads_that_language(visit, wood):
    translate(wood, "de")
    page = visit(Served(*PNP, "studio", wood.parent, "--lang", "de"), width=360)
    expect(page.get_by_label("Language of the cards")).to_have_value("de")
    go_to(page, "Print")
    expect(page.locator(".pages h2")).to_have_text("1 sheet of A4")
    name, pdf = download_of(page, page.get_by_role("button", name="Download cards.pdf").click)
    assert name == "wood-de-cards.pdf" and marked("Look ahead.") in text_of(pdf)
    assert not scrolls_sideways(page) and accessibility_faults(page) == []
