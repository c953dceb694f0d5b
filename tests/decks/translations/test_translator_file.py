"""`pnp translate`: what the file holds, and that updating it loses nothing."""

import json

import polib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from project_support import project
from support import built, page_texts
from translation_support import translate

import pnp
from pnp.decks.translations.files import languages

GAME = """\
game: pond
title: The Pond
numbers: {hand: 4}
kinds:
  animal:
    fields:
      group: {type: choice, choices: [fish, bird]}
      eats: {type: list, of: {type: reference, to: animal}}
      drawing: {type: line}
reminders:
  - {title: Rules, text: "Deal **{{ numbers.hand }}** cards."}
"""
CARDS = """\
cards:
  - {name: Roach, group: fish, text: Draw 2 cards., drawing: fin}
  - {name: Pike, group: fish, eats: [Roach], text: Draw 2 cards., flavor: It waits., notes: Too strong.}
"""
ANIMAL = """\
let:
  sizes: {fish: "Swims", bird: "Flies"}
  colour: "#203040"
draw:
  - {text: "{{ card.name }}", box: [5, 5, 50, 8], colour: colour}
  - {text: "{{ card.group | upper }}: {{ sizes[card.group] }}", box: [5, 15, 50, 8]}
  - {text: "Eats {{ 'all of' if card.eats[1:] else 'only' }} {{ card.eats | series }}", box: [5, 25, 50, 8]}
  - {text: "[[{{ 'heart' if card.drawing else 'star' }}]] {{ card.text }}", box: [5, 35, 50, 8]}
  - {text: "{{ card.flavor }}", box: [5, 45, 50, 8]}
"""


@pytest.fixture
def pond(tmp_path):
    return project(tmp_path, GAME, CARDS, animal=ANIMAL)


def read(path):
    return polib.pofile(str(path))


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), encoding="utf-8")


def test_it_holds_each_printed_text_once_and_says_where(pond):
    path = pnp.translate_deck(pond, lang="de").file
    own = ("cards.yaml", "templates/animal.yaml")
    entries = [each for each in read(path) if each.occurrences and each.occurrences[0][0] in own]
    assert path == pond.parent / "translations/cards.de.po"
    assert [(each.msgid, each.comment.splitlines()[0], each.occurrences[0]) for each in entries] == [
        ("The Pond", "the game's title", ("cards.yaml", "2")),
        ("Roach", "Roach: name", ("cards.yaml", "13")),
        ("fish", "Roach: group", ("cards.yaml", "13")),
        ("Draw 2 cards.", "Roach: text", ("cards.yaml", "13")),
        ("fin", "Roach: drawing", ("cards.yaml", "13")),
        ("Pike", "Pike: name", ("cards.yaml", "14")),
        ("It waits.", "Pike: flavor", ("cards.yaml", "14")),
        ("Swims", "cards of the kind animal", ("templates/animal.yaml", "6")),
        ("Eats only {eats}", "cards of the kind animal", ("templates/animal.yaml", "7")),
        ("Rules", "reminders.pdf", ("cards.yaml", "11")),
        ("Deal **{hand}** cards.", "reminders.pdf", ("cards.yaml", "11")),
        ("Eats all of {eats}", "cards of the kind animal", ("templates/animal.yaml", "7")),
        ("Flies", "cards of the kind animal", ("templates/animal.yaml", "2")),
    ]
    texts = [each.msgid for each in read(path)]
    assert len(texts) == len(set(texts)) and {"bird", "Sheet {number} of {total}."} <= set(texts)
    assert not {"Too strong.", "#203040"} & set(texts)
    assert all(each.comment for each in read(path)) and str(pond.parent) not in path.read_text("utf-8")


def test_updating_with_no_change_gives_the_same_bytes(pond):
    path = translate(pond, "de")
    assert pnp.translate_deck(pond, lang="de")[2:5] == (0, 0, 0)
    before = path.read_bytes()
    pnp.translate_deck(pond, lang="de")
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("file", "old", "new", "text"),
    [
        ("cards.yaml", "It waits.", "Nothing like before.", "Nothing like before."),
        ("cards.yaml", "** cards.", "** cards each.", "Deal **{hand}** cards each."),
        ("templates/animal.yaml", "Swims", "Swims on", "Swims on"),
    ],
)
def test_a_changed_text_is_out_of_date_until_its_translator_says_otherwise(pond, file, old, new, text):
    path = translate(pond, "de")
    edit(pond.parent / file, old, new)
    (found,) = pnp.check(pond, lang="de")
    assert (found.rule, found.file) == ("old-translation", str(path)) and found.place.excerpt.startswith(
        "msgstr"
    )
    assert pnp.translate_deck(pond, lang="de")[2:5] == (0, 1, 1)
    entry = read(path).find(text)
    assert entry.fuzzy and old.strip("* ") in entry.previous_msgid and entry.msgstr in found.place.excerpt
    assert [each.rule for each in pnp.check(pond, lang="de")] == ["old-translation"]
    folder = built(pond, lang="de")
    assert new.strip("* ") in " ".join(
        page_texts(folder / "cards.pdf") + page_texts(folder / "reminders.pdf")
    )
    edit(path, "#, fuzzy, ", "#, ") if "{" in text else edit(path, "#, fuzzy\n", "")
    assert pnp.check(pond, lang="de") == []


def test_a_text_that_comes_back_has_its_translation_and_its_comment_again(pond):
    path = translate(pond, "de", {"It waits.": "Er lauert."})
    edit(path, "#. Pike: flavor", "# Ask Jo about this.\n#. Pike: flavor")
    edit(pond, " flavor: It waits.,", "")
    assert pnp.translate_deck(pond, lang="de").unused == 1
    edit(pond, "eats: [Roach],", "eats: [Roach], flavor: It waits.,")
    assert pnp.translate_deck(pond, lang="de").unused == 0
    entry = read(path).find("It waits.")
    assert (entry.msgstr, entry.tcomment, entry.fuzzy) == ("Er lauert.", "Ask Jo about this.", False)


TEXTS = st.sampled_from(
    ["Draw 1.", "Draw 2.", 'Say "no".', "a\\b", "Two\nlines", "#1 {x}", "2 * 3 is six", "É #~ ü"]
)


@settings(max_examples=12)
@given(st.lists(st.lists(TEXTS, min_size=1, max_size=3), min_size=2, max_size=3))
def test_no_run_of_edits_loses_a_translation(tmp_path_factory, versions):
    folder, written = tmp_path_factory.mktemp("edits"), {}
    for texts in versions:
        cards = [{"name": f"Card {number}", "text": text} for number, text in enumerate(texts)]
        deck = project(folder, f"game: pond\nkinds: {{card: {{}}}}\ncards: {json.dumps(cards)}")
        new = {text: f"«{text}»" for text in texts if text not in written}
        path = translate(deck, "fr", new)
        written |= new
        assert written.items() <= {(each.msgid, each.msgstr) for each in read(path) if not each.fuzzy}


def test_a_file_that_cannot_be_read_is_left_as_it_is(pond):
    path = translate(pond, "de", {"Pike": "Hecht"})
    edit(path, '"Hecht"', '"Hecht')
    before = path.read_bytes()
    with pytest.raises(pnp.DeckError) as raised:
        pnp.translate_deck(pond, lang="de")
    assert [(each.rule, each.place.excerpt) for each in raised.value.findings] == [
        ("translation-file", 'msgstr "Hecht')
    ]
    assert path.read_bytes() == before


def test_a_deck_with_errors_gets_no_file(pond):
    edit(pond, "[Roach]", "[Perch]")
    with pytest.raises(pnp.DeckError):
        pnp.translate_deck(pond, lang="de")
    assert not (pond.parent / "translations").exists()


@pytest.mark.parametrize(("given", "name"), [("PT_br", "pt-BR"), ("zh-hant", "zh-Hant"), (" de ", "de")])
def test_a_code_may_be_typed_in_any_way(pond, given, name):
    assert pnp.translate_deck(pond, lang=given).file.name == f"cards.{name}.po"


@pytest.mark.parametrize("code", ["German", "../de", "", "de/../x"])
def test_what_is_no_code_is_refused(pond, code):
    with pytest.raises(pnp.UsageError, match="is no language code"):
        pnp.translate_deck(pond, lang=code)


def test_a_language_with_no_file_says_how_to_start(pond):
    with pytest.raises(pnp.UsageError, match=r"cards.de.po. To start it, run `pnp translate`"):
        pnp.check(pond, lang="de")
    assert built(pond, lang="en").name == "pond"


def test_a_file_outside_the_folder_is_not_read(pond, tmp_path_factory):
    path = translate(pond, "de")
    path.symlink_to(path.rename(tmp_path_factory.mktemp("elsewhere") / "secret.po"))
    with pytest.raises(pnp.UsageError, match="links outside"):
        pnp.check(pond, lang="de")


def test_what_it_says_is_left_to_translate_is_what_a_check_asks_for(pond):
    edit(pond, "{name: Roach,", "{name: Roach, author: Ms Okafor,")
    edit(pond.parent / "templates/animal.yaml", "{{ card.flavor }}", "{{ card.flavor }} {{ card.author }}")
    made, found = pnp.translate_deck(pond, lang="de"), pnp.check(pond, lang="de")
    assert made.untranslated == len(found) and made.others > 0
    assert 0 < found[0].line - made.first_line < 8
    assert not [each for each in found if "row {row}" in each.message or "Okafor" in each.message]
    translate(pond, "de")
    assert pnp.check(pond, lang="de") == []


def test_a_translation_of_only_spaces_is_still_to_do(pond):
    translate(pond, "de")
    translate(pond, "de", {"Pike": " "})
    assert pnp.translate_deck(pond, lang="de").untranslated == len(pnp.check(pond, lang="de")) == 1


def typed(deck, text, code="de"):
    path = deck.parent / f"translations/{deck.stem}.{code}.po"
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    return path


@pytest.mark.parametrize("comment", ["#.", "#,", "#:", "#~", '#~| msgid "Pyke"', "#Ask Jo.", "# Ask Jo."])
def test_no_comment_at_the_end_loses_the_last_translation(pond, comment):
    path = typed(pond, f'msgid "Pike"\nmsgstr "Hecht"\n{comment}\n')
    pnp.translate_deck(pond, lang="de")
    assert read(path).find("Pike").msgstr == "Hecht"


def test_a_comments_mark_needs_no_space(pond):
    path = typed(pond, '#,fuzzy\nmsgid "Pike"\nmsgstr "Hecht"\n\n#~msgid "Roach"\n#~msgstr "Plötze"\n')
    assert pnp.translate_deck(pond, lang="de").out_of_date == 1
    assert read(path).find("Roach").msgstr == "Plötze"


def test_a_text_that_stands_in_use_and_at_the_end_keeps_both_translations(pond):
    path = typed(pond, 'msgid "Pike"\nmsgstr "Hecht"\n\n#~ msgid "Pike"\n#~ msgstr "Esox"\n')
    pnp.translate_deck(pond, lang="de")
    kept = [(each.msgstr, bool(each.obsolete)) for each in read(path) if each.msgid == "Pike"]
    assert kept == [("Hecht", False), ("Esox", True)]


def as_gettext_saves(path):
    """It wraps long lines, and drops the flags that it does not know."""
    file = polib.pofile(str(path), wrapwidth=24)
    for entry in file:
        entry.flags = [flag for flag in entry.flags if flag == "fuzzy"]
    file.save()


def test_a_file_that_gettext_saved_is_checked_and_updated_alike(pond):
    deal = "Deal **{hand}** cards."
    path = translate(pond, "pl", str)
    translate(pond, "pl", {deal: "Rozdaj {hand, plural, one {# kartę} other {# kart}}."})
    before = path.read_bytes()
    as_gettext_saves(path)
    (found,) = pnp.check(pond, lang="pl")
    assert "lacks the form `few`" in found.message and found.place.excerpt.startswith('"Rozdaj')
    pnp.translate_deck(pond, lang="pl")
    assert read(path).find(deal).msgstr == polib.pofile(before.decode()).find(deal).msgstr


def test_a_translation_that_prints_from_the_files_end_is_checked(pond):
    translate(pond, "de")
    translate(pond, "de", {"Draw 2 cards.": "Ziehe 3 Karten."})
    edit(pond, "Draw 2 cards.", "Pass.")
    translate(pond, "de", {"Pass.": "Passe."})
    assert pnp.check(pond, lang="de") == []
    edit(pond, "Pass.", "Draw 2 cards.")
    assert [(each.rule, each.place.excerpt) for each in pnp.check(pond, lang="de")] == [
        ("lost-in-translation", '#~ msgstr "Ziehe 3 Karten."')
    ]


def test_a_new_card_does_not_put_a_like_cards_translation_out_of_date(pond):
    mine = project(pond.parent, "extends: cards.yaml\n", name="mine.yaml")
    translate(pond, "de")
    mine.write_text("extends: cards.yaml\ncards: [{name: Eel, group: fish, flavor: It waits!}]\n")
    assert [(each.rule, each.file) for each in pnp.check(mine, lang="de")] == [
        ("untranslated", str(mine))
    ] * 2


def test_copying_a_translation_brings_along_those_for_single_spots(pond):
    general = 'msgid "Draw 2 cards."\nmsgstr "Tira 2."\n'
    typed(pond, f'{general}\nmsgctxt "Pike: text"\nmsgid "Draw 2 cards."\nmsgstr "Saca 2."\n', "pt")
    path = pnp.translate_deck(pond, lang="pt-BR").file
    copies = [(each.msgctxt, each.msgstr) for each in read(path) if each.msgid == "Draw 2 cards."]
    assert copies == [(None, "Tira 2."), ("Pike: text", "Saca 2.")]


TWO_GAMES = """\
game: pond
kinds: {card: {}}
cards: [{name: Pike, text: It bites.}]
---
game: wood
kinds: {card: {}}
cards: [{name: Fox, text: It bites too.}]
"""


def test_updating_for_one_game_leaves_the_others_translations_in_use(tmp_path):
    deck = project(tmp_path, TWO_GAMES)
    path = translate(deck, "de")
    before = {each.msgid: each.msgstr for each in read(path)}
    assert pnp.translate_deck(deck, "pond", lang="de")[2:5] == (0, 0, 0)
    assert {each.msgid: each.msgstr for each in read(path) if not each.obsolete} == before
    edit(deck, "It bites.", "It bites more.")
    assert [each.file for each in pnp.check(deck, "pond", lang="de")] == [str(deck)]
    assert pnp.translate_deck(deck, lang="de")[2:5] == (0, 1, 1)


def test_a_sheets_names_are_told_as_names_whatever_its_file_is_called(tmp_path):
    sheet = tmp_path / "general-knowledge.csv"
    sheet.write_text("name,text\nCrab,Draw.\n")
    assert read(pnp.translate_deck(sheet, lang="de").file).find("Crab").comment == "Crab: name"
    assert languages(pnp.load(sheet).decks[0]) == ["de"]


def test_a_check_asks_for_just_the_texts_that_are_not_marked_optional(tmp_path):
    pond = project(tmp_path, GAME, CARDS, "reference: [{title: Goal, text: Win.}]", animal=ANIMAL)
    file = read(path := pnp.translate_deck(pond, lang="de").file)
    needed = [each for each in file if "Optional:" not in each.comment]
    assert "Win." in {each.msgid for each in needed} and "long" not in {each.msgid for each in needed}
    assert sum(each.rule == "untranslated" for each in pnp.check(pond, lang="de")) == len(needed)
    for entry in needed:
        entry.msgstr = entry.msgid
    file.save(str(path))
    assert pnp.check(pond, lang="de") == []
