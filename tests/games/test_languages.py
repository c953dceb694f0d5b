"""The games that come with pnp, in a test language and in Spanish."""

import ast
import re

import pytest
from support import overlay, page_texts
from translation_support import translate, unmarked_words

import pnp
from pnp.resources import PACKAGE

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
