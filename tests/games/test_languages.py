"""The games that come with pnp, in a test language and in Spanish."""

import ast
import contextlib
import csv
import re

import polib
import pytest
from support import face_text, faces, overlay, page_texts
from translation_support import translate, unmarked_words

import pnp
from pnp.resources import PACKAGE, TRANSLATIONS

# A paper's name, and the letters of a quiz's options.
SAME_EVERYWHERE = {"A4", "A", "C", "D"}


def unmarked_in(folder):
    texts = (text for path in sorted(folder.glob("*.pdf")) for text in page_texts(path))
    addresses = re.compile(r"http\S*(?: [!-~]*[-/_.=][!-~]*)*")
    return {word for text in texts for word in unmarked_words(addresses.sub("", text))} - SAME_EVERYWHERE


@pytest.mark.parametrize("game", ["soma", "card-battle", "infection", "pathologic"])
def test_a_test_language_leaves_no_word_unmarked(game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    translate(None, "xx", game=game)
    (result,) = pnp.build(None, game, lang="xx", layout="duplex", paper="a4")
    assert (result.folder.name, result.findings) == (f"{game}-xx", [])
    assert len([path for path in result.files if path.suffix == ".pdf"]) == 6
    if game in ("soma", "card-battle"):
        assert pnp.make_quiz(None, game, lang="xx")[0].findings == []
    assert unmarked_in(result.folder) == set()


def test_every_module_with_a_phrase_says_where_it_is_printed():
    def has_phrase(source):
        calls = (node.func for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
        return any(getattr(each, "id", "") == "phrase" for each in calls)

    sources = {path: path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}
    wording = [path for path, source in sources.items() if "phrase(" in source and has_phrase(source)]
    assert wording and [path for path in wording if "\nPRINTED_ON = " not in sources[path]] == []


def test_an_overlays_translation_changes_the_title_and_takes_no_card_out_of_the_box(tmp_path):
    deck = overlay(tmp_path, "")
    words = {
        "Healing Blade: Defenders of Soma": "Die Verteidiger",
        "Glossary": "Glossar",
        "Daptomycin": "Dapto-DE",
    }
    translate(deck, "de", words)
    (result,) = pnp.build(deck, lang="de", out=tmp_path / "out")
    reasons = {str(card.name): reason for card, reason in result.changes.reasons.items()}
    assert result.changes.removed == [] and set(reasons.values()) == {"translated"}
    assert {"Daptomycin", "MRSA"} <= reasons.keys() and "Tetracycline" not in reasons
    assert any("Glossar Die Verteidiger" in page for page in page_texts(result.folder / "reference.pdf"))


@pytest.fixture(scope="module")
def spanish(tmp_path_factory):
    out = tmp_path_factory.mktemp("spanish")
    with contextlib.chdir(out):
        return {each.deck.name: each for each in pnp.build(lang="es", out=out, layout="duplex")}


def test_the_spanish_is_whole_and_sound_and_has_nothing_spare(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert pnp.translate_deck(lang="es")[2:] == (0, 0, 0, 0, None)
    # The copy that this made is checked as a user's file is.
    assert pnp.check(lang="es") == []
    wanted = {entry.msgid for entry in polib.pofile("translations/healing-blade.es.po")}
    shipped = [entry.msgid for entry in polib.pofile(str(TRANSLATIONS / "healing-blade.es.po"))]
    assert shipped and [text for text in shipped if text not in wanted] == []


def test_every_spanish_sheet_says_that_nobody_has_reviewed_it(spanish):
    pages = [
        page for each in spanish.values() for path in each.folder.glob("*.pdf") for page in page_texts(path)
    ]
    assert len(pages) > 100 and all("Traducido por un modelo, sin revisar." in page for page in pages)


def test_the_spanish_chart_has_the_english_cures_under_spanish_names(spanish, box):
    def cures(folder, name=str):
        heading, *rows = csv.reader((folder / "chart.csv").read_text("utf-8-sig").splitlines())
        return {
            (name(row[0]), name(drug)): cell
            for row in rows
            for drug, cell in zip(heading[1:], row[1:], strict=True)
        }

    for game, each in spanish.items():
        assert cures(each.folder) == cures(box / game, each.deck.language.unnoted)
    assert cures(spanish["soma"].folder)["Carbunco", "Ciprofloxacino"] == "reward+duo"


def test_an_overlay_in_spanish_prints_only_its_own_cards_with_their_derived_text(tmp_path):
    deck = overlay(tmp_path, "change: {Minocycline: {skill: {pay: 1, draw: 2}, flavor: She wanders.}}")
    (result,) = pnp.build(deck, lang="es", out=tmp_path / "out")
    assert [(each.rule, each.line) for each in result.findings] == [("untranslated", 2)]
    (face,) = faces(result.folder)
    assert re.search("Minociclina.*Paga 1 moneda: roba 2 cartas.*She wanders", face_text(result.folder, face))
    made = pnp.translate_deck(deck, lang="es")
    assert made.untranslated == 1 and made.first_line < 40
