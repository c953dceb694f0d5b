"""`--lang` on the commands that show a deck in other ways than a build. The test language marks every word."""

import csv
import html
import json
import re
import sqlite3
import zipfile
from contextlib import closing

import polib
import pytest
from load_support import run
from support import page_texts
from translation_support import marked, translate, unmarked_words

import pnp
from pnp.games.study.anki_package import COLLECTION, read_package

WOOD = """\
game: wood
title: Wild wood
notice: Not for sale.
kinds:
  beast:
    look: plain
    fields:
      cost: number
      home: {type: choice, choices: [den, nest], label: Lives in}
      hunts: {type: flag}
      hue: colour
  spell-card: {look: plain}
cards:
  - {name: Fox, kind: beast, id: no-1, cost: 1, home: den, hunts: yes, hue: "#ffaacc", count: 7, notes: Secret}
  - {name: Badger, kind: beast, cost: 2, home: den, text: "Dig.\\nThen rest.", count: 3}
  - {name: Wren, kind: beast, cost: 2, home: nest, text: "Dig.\\nThen rest.", count: 3}
  - {name: Gale, kind: spell-card, text: Draw a card.}
"""
MINE = """\
extends: soma
numbers: {turns: 7}
change:
  Cefuroxime: {occupation: guardian, text: Stand guard., source: An old book., author: Ann}
remove: [Tide of Rats]
"""


def saved(folder, text, name="cards.yaml"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


@pytest.fixture
def wood(tmp_path):
    translate(deck := saved(tmp_path, WOOD), "de")
    return deck


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    translate(deck := saved(tmp_path_factory.mktemp("soma"), MINE, "mine.yaml"), "de")
    return deck


@pytest.fixture(scope="module")
def battle(tmp_path_factory):
    translate(deck := saved(tmp_path_factory.mktemp("battle"), "extends: card-battle\n", "duel.yaml"), "de")
    return deck


def in_german(*command, deck):
    """Everything that it prints must have been in the translator's file."""
    result = run(
        *command, deck, "--lang", "de", *(() if "list" in command else ("--out", deck.parent / "out"))
    )
    assert result.exit_code == 0 and "not translated" not in result.output, result.output
    return result


def unmarked_in(pdf):
    return unmarked_words(" ".join(page_texts(pdf)))


def forget(deck, text):
    path = next((deck.parent / "translations").iterdir())
    file = polib.pofile(str(path), wrapwidth=0)
    file.find(text).msgstr = ""
    file.save()


def test_a_list_has_translated_words_and_the_same_ids_and_keys(wood):
    not_for_print = {"hue", "ffaacc", "id", "no-1", "notes", "Secret"}
    assert unmarked_words(in_german("list", deck=wood).stdout) == not_for_print
    cards = json.loads(in_german("list", "--format", "json", deck=wood).stdout)
    rows = [
        *csv.DictReader(
            in_german("list", "--format", "csv", deck=wood).stdout.lstrip("\ufeff").splitlines(True)
        )
    ]
    originals = pnp.list_cards(wood)
    for card, row, original in zip(cards, rows, originals, strict=True):
        words = {key: marked(original[key]) for key in ("name", "text", "home") if original.get(key)}
        assert card == original | words
        assert row == row | words | {"id": original["id"], "kind": original["kind"]}
    assert pnp.list_cards(wood, lang="de") == cards


@pytest.mark.parametrize("deck", ["mine", "battle"])
def test_the_list_of_a_built_in_game_is_translated_whole(deck, request):
    deck = request.getfixturevalue(deck)
    assert unmarked_words(in_german("list", deck=deck).stdout) <= {"source", "An", "old", "book"}
    cards = json.loads(in_german("list", "--format", "json", deck=deck).stdout)
    cures = [each for card in cards for each in card.get("evidence", {}).items()]
    words = [word for drug, sources in cures for each in sources for word in (drug, *each.values())]
    assert words and unmarked_words(" ".join(words)) == set()


def test_a_list_says_apart_from_its_data_what_is_untranslated(wood):
    forget(wood, "Badger")
    result = run("list", wood, "--lang", "de", "--format", "json")
    assert json.loads(result.stdout)[1]["name"] == "Badger" and "`Badger` is not translated" in result.stderr


@pytest.mark.parametrize("flags", [(), ("--by", "name", "--by", "home"), ("--where", "home=nest")])
def test_the_plots_of_a_deck_are_translated_whole(wood, flags):
    in_german("stats", *flags, deck=wood)
    (pdf,) = wood.parent.glob("out/*-de/stats.pdf")
    assert unmarked_in(pdf) <= {"ffaacc", pdf.parent.name.removesuffix("-de")}
    assert marked("Wild wood") in page_texts(pdf)[0]


@pytest.mark.parametrize("deck", ["mine", "battle"])
def test_the_plots_of_a_built_in_game_are_translated_whole(deck, request):
    deck = request.getfixturevalue(deck)
    in_german("stats", deck=deck)
    assert unmarked_in(deck.parent / f"out/{deck.stem}-de/stats.pdf") == {deck.stem}


def test_the_figures_keep_the_decks_own_words_and_the_plots_take_the_languages_decimal_sign(wood):
    plain = run("stats", wood, "--format", "json", "--no-pdf").stdout
    assert in_german("stats", "--format", "json", deck=wood).stdout == plain
    assert marked("mean 1,46, median 1") in page_texts(wood.parent / "out/wood-de/stats.pdf")[0]


def test_a_field_that_is_not_for_print_is_asked_of_no_translator(wood):
    in_german("stats", "--by", "notes", deck=wood)
    assert "Secret" in page_texts(wood.parent / "out/wood-de/stats.pdf")[0]
    assert "Secret" not in next(wood.parent.glob("translations/*")).read_text(encoding="utf-8")


def test_a_word_of_the_plots_is_missed_by_stats_but_not_by_a_check(wood):
    forget(wood, "One given card")
    assert pnp.check(wood, lang="de") == []
    result = run("stats", wood, "--lang", "de", "--out", wood.parent / "out")
    assert result.exit_code == 0 and "`One given card` is not translated" in result.stderr


def test_a_translation_that_the_fonts_lack_does_not_stop_the_plots(tmp_path):
    translate(deck := saved(tmp_path, WOOD), "ja", {"Kinds": "種類"})
    ((_, pdf),) = pnp.deck_stats(deck, lang="ja", out=tmp_path)
    assert "□□" in page_texts(pdf)[0] and "stands for a letter" in page_texts(pdf)[-1]


def test_a_simulation_is_translated_whole_and_plays_the_same_games(mine):
    command = ("simulate", "--games", "4", "--jobs", "1", "--crazy", "--format", "json")
    assert in_german(*command, deck=mine).stdout == run(*command, mine, "--no-pdf").stdout
    # A number's key, and a card that is gone, are not the translator's.
    assert unmarked_in(mine.parent / "out/mine-de/simulation.pdf") == {"mine", "turns", "Tide", "of", "Rats"}


def test_a_simulation_says_what_is_untranslated(tmp_path):
    translate(deck := saved(tmp_path, "extends: soma\n", "mine.yaml"), "de", {})
    result = run("simulate", deck, "--games", "1", "--lang", "de", "--out", tmp_path)
    assert result.exit_code == 0 and "more texts are not translated" in result.stderr


def study_deck(package, folder):
    with zipfile.ZipFile(package) as file, closing(sqlite3.connect(file.extract(COLLECTION, folder))) as base:
        decks = json.loads(base.execute("select decks from col").fetchone()[0])
    return next(each for each in decks.values() if each["id"] != 1)


@pytest.mark.parametrize("deck", ["mine", "battle"])
def test_study_notes_are_translated_whole_and_stand_beside_the_english_ones(deck, request, tmp_path):
    deck = request.getfixturevalue(deck)
    in_german("export", "anki", deck=deck)
    package = deck.parent / f"out/{deck.stem}-de/anki/{deck.stem}-de.apkg"
    (original,) = pnp.export_deck("anki", deck, out=tmp_path)[0].files
    notes, originals = read_package(package), read_package(original)
    text = " ".join(field for note in notes.values() for field in note.fields)
    assert unmarked_words(html.unescape(re.sub("<.*?>", " ", text))) == set()
    assert len(notes) == len(originals) and notes.keys().isdisjoint(originals)
    own, other = study_deck(package, tmp_path), study_deck(original, tmp_path)
    assert own["name"] == f"{marked(other['name'])} (de)" and own["id"] != other["id"]


def words_on_the_table(state):
    for key, value in state.items():
        if key in ("SaveName", "Note", "Nickname", "Description"):
            yield value
        elif key in ("ObjectStates", "ContainedObjects"):
            yield from (words for each in value for words in words_on_the_table(each))


def test_a_table_is_translated_whole(wood):
    result = in_german("export", "tts", deck=wood)
    words = [*words_on_the_table(json.loads((wood.parent / "out/wood-de/tts/wood-de.json").read_text()))]
    assert unmarked_words(" ".join(words)) == set() and "Copy wood-de.json" in result.stdout
    assert {marked("Gale"), marked("Beast and spell card")} <= {*words}
    assert any(marked("Draw a card.") in each and marked("Gale") not in each for each in words)


def test_a_description_has_no_hyphen_that_only_ends_a_line(tmp_path):
    text = " ".join(["Donaudampfschifffahrtsgesellschaft Nord-Süd-Eisenbahnverbindungen"] * 4)
    translate(deck := saved(tmp_path, WOOD), "de", {"Draw a card.": text})
    (printed,) = pnp.build(deck, lang="de", cards="Gale", out=tmp_path)
    # PDFium reads a hyphen at the end of a line as this.
    assert "\ufffe" in page_texts(printed.folder / "cards.pdf")[0]
    folder = pnp.export_deck("tts", deck, lang="de", cards="Gale", out=tmp_path)[0].folder
    assert text in json.loads((folder / "wood-de.json").read_text())["ObjectStates"][0]["Description"]


def test_the_icons_and_pieces_of_a_built_in_game_are_named_in_the_language(mine, monkeypatch):
    for name in ("sheet", "single"):
        monkeypatch.setattr(f"pnp.export.tts_sheets.{name}", lambda *_: b"")
    in_german("export", "tts", "--all", deck=mine)
    words = " ".join(
        words_on_the_table(json.loads((mine.parent / "out/mine-de/tts/mine-de.json").read_text()))
    )
    assert unmarked_words(words) == set() and marked("Reminders") in words


@pytest.mark.parametrize("export", ["png", "print-shop"])
def test_an_index_of_images_has_translated_names_and_the_same_files(wood, export, tmp_path):
    def rows(folder):
        return [*csv.DictReader(min(folder.rglob("index.csv")).read_text(encoding="utf-8-sig").splitlines())]

    in_german("export", export, "--card", "Fox", deck=wood)
    original = pnp.export_deck(export, wood, cards="Fox", out=tmp_path)[0].folder
    folder = wood.parent / "out/wood-de" / export
    assert rows(folder) == [row | {"name": marked("Fox")} for row in rows(original)]
    assert min(folder.rglob("*front.png")).read_bytes() != min(original.rglob("*front.png")).read_bytes()
