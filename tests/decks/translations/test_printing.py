"""What a deck prints in another language, read back from its PDFs, and what a check says of it."""

import json
import re
import shutil

import pdfplumber
import pytest
from project_support import project
from support import built, face_text, faces, page_texts
from translation_support import marked, translate, unmarked_words
from type_support import FONTS

import pnp
from docs.tools import DOCS

GAME = """\
game: pond
kinds:
  animal:
    fields:
      size: {type: number, default: 1}
      wet: flag
      eats: {type: list, of: {type: reference, to: animal}}
"""
CARDS = """\
cards:
  - {name: Roach}
  - {name: Tench}
  - {name: Eel}
  - {name: Pike, eats: [Roach, Tench, Eel], size: 2, text: "Pay 2 [[coins]]. **Bite** for {size}."}
"""


def pond(folder, text, cards=CARDS, more="", box="[3, 3, 57, 80]"):
    entry = {"text": text, "size": 9}
    return project(folder, GAME, more, cards, animal=f"draw:\n  - {json.dumps(entry)[:-1]}, box: {box}}}")


def printed(deck, lang):
    folder = built(deck, lang=lang)
    return [face_text(folder, face) for face in faces(folder)]


def said(deck, lang):
    """Each finding with the translator's line that it is at."""
    return [(each.rule, each.severity, each.place.excerpt) for each in pnp.check(deck, lang=lang)]


def keeping(words):
    return lambda text: words.get(text, text)


@pytest.mark.parametrize(
    ("lang", "names", "listed"),
    [
        ("es", ["Ñu", "Oso", "Nutria"], "Nutria, Ñu y Oso"),
        ("es", ["Ibis", "Águila", "Buey"], "Águila, Buey e Ibis"),
        ("de", ["Zander", "Äsche", "Barsch"], "Äsche, Barsch und Zander"),
        ("sv", ["Öring", "Ål", "Sik"], "Sik, Ål och Öring"),
    ],
)
def test_names_sort_and_are_listed_as_the_language_has_it(tmp_path, lang, names, listed):
    deck = pond(tmp_path, "{{ card.eats | sort | series }}")
    translate(deck, lang, dict(zip(["Roach", "Tench", "Eel"], names, strict=True)))
    assert printed(deck, lang)[-1] == listed


def test_a_translator_may_word_lists_and_must_where_the_language_is_unknown(tmp_path):
    deck = pond(tmp_path, "{{ card.eats | series('or') }}")
    translate(deck, "xx", lambda text: "" if text == "{others} or {last}" else text)
    assert said(deck, "xx") == [("untranslated", "warning", 'msgstr ""')]
    translate(deck, "xx", {"{others} or {last}": "{others} / {last}", ",": ";"})
    assert printed(deck, "xx")[-1] == "Roach; Tench / Eel"


POLISH = "{count, plural, one {# moneta} few {# monety} many {# monet} other {# monety}}"
COINS = "{count, plural, one {# coin} other {# coins}}"


def test_plurals_follow_the_languages_own_rules(tmp_path):
    cards = "cards:\n" + "".join(f"  - {{name: Fish {size}, size: {size}}}\n" for size in (1, 2, 5, 12, 22))
    deck = pond(tmp_path, "{{ card.size | plural('coin') }}", cards)
    translate(deck, "pl", keeping({COINS: POLISH}))
    assert said(deck, "pl") == []
    assert printed(deck, "pl") == ["1 moneta", "2 monety", "5 monet", "12 monet", "22 monety"]
    translate(deck, "pl", {COINS: "{count, plural, one {# moneta} other {# monet}}"})
    (found,) = pnp.check(deck, lang="pl")
    assert found.message == "this plural lacks the form `few`, as for 2 and `many`, as for 0"


def test_any_number_may_get_a_plural_and_an_apostrophe_is_an_apostrophe(tmp_path):
    deck = pond(tmp_path, "Size {{ card.size }} of {{ card.name }}")
    words = {
        "Size {size} of {name}": "{size, plural, one {# pas} other {# pattes}} d'{name}",
        "Eel": "Anguille",
    }
    translate(deck, "fr", words)
    assert printed(deck, "fr")[2:] == ["1 pas d'Anguille", "2 pattes d'Pike"]


def test_capitals_and_initials_are_those_of_the_translation(tmp_path):
    deck = pond(tmp_path, "{{ card.name | upper }} {{ card.name[0] }} {{ card.name | lower | capitalize }}")
    translate(deck, "tr", {"Roach": "istavrit"})
    assert printed(deck, "tr")[0] == "İSTAVRİT i İstavrit"


def test_a_templates_choices_go_by_the_words_as_they_were_written(tmp_path):
    deck = pond(
        tmp_path,
        "{{ card.name }} {{ 1 if card.name | lower == 'pike' else 0 }} {{ deck.named[card.name].size }}",
    )
    translate(deck, "de", {"Pike": "Hecht", "Roach": "Pike"})
    assert printed(deck, "de")[::3] == ["Pike 0 1", "Hecht 1 2"]


def test_a_cards_own_markup_and_fields_work_in_its_translation(tmp_path):
    deck = pond(
        tmp_path, "{{ card.text | markup | fields(card) }}", more="reference: {title: All, table: animal}\n"
    )
    text = "Pay 2 [[coins]]. **Bite** for {size}."
    translate(deck, "de", keeping({text: "Zahle 2 [[coins]]. **Biss** von {name}: {size}.", "Pike": "Hecht"}))
    assert said(deck, "de") == []
    assert printed(deck, "de")[-1] == "Zahle 2 . Biss von Hecht: 2."
    assert "Zahle 2 . Biss von Hecht: 2." in page_texts(tmp_path / "out/pond-de/reference.pdf")[0]


def test_stars_and_braces_that_print_as_typed_do_so_in_a_translation_too(tmp_path):
    deck = pond(tmp_path, "{{ card.text }} in {curly} {{ card.size }}", "cards: [{name: Eel, text: '*Zap*'}]")
    translate(deck, "de", lambda text: text.replace("*Zap*", "*{Zack}*").replace("curly", "krumm"))
    assert printed(deck, "de") == ["*{Zack}* in {krumm} 1"]


def example(start):
    """The one in the reference that starts so."""
    page = (DOCS / "reference/translations.md").read_text("utf-8")
    (found,) = [each for each in re.findall(r"(?s)```po\n(.*?)```", page) if each.startswith(start)]
    return found


def test_the_references_plural_prints_each_form(tmp_path):
    cards = "cards:\n" + "".join(f"  - {{name: Fish {size}, size: {size}}}\n" for size in (1, 3, 5))
    template = "draw: [{let: {hand: card.size}, text: 'Deal {{ hand }} cards.', box: [3, 3, 57, 80]}]"
    deck = project(tmp_path, GAME, cards, animal=template)
    (tmp_path / "translations").mkdir()
    (tmp_path / "translations/cards.pl.po").write_text(example("msgid"), "utf-8")
    assert {rule for rule, *_ in said(deck, "pl")} == {"untranslated"}
    assert printed(deck, "pl") == ["Rozdaj 1 kartę.", "Rozdaj 3 karty.", "Rozdaj 5 kart."]


@pytest.fixture
def banks(tmp_path):
    deck = pond(tmp_path, "{{ card.text }}", "cards: [{name: Town, text: Bank}, {name: River, text: Bank}]")
    path = translate(deck, "fr", keeping({"Bank": "Banque"}))
    path.write_text(path.read_text("utf-8") + "\n" + example("msgctxt"), "utf-8")
    return deck


def test_one_spot_may_have_a_translation_of_its_own(banks):
    pnp.translate_deck(banks, lang="fr")
    assert printed(banks, "fr") == ["Banque", "Rive"] and said(banks, "fr") == []


def test_a_spot_that_is_gone_is_reported(banks):
    banks.write_text(banks.read_text().replace("River", "Rivers"))
    translate(banks, "fr", {"Rivers": "Fleuves"})
    (found,) = pnp.check(banks, lang="fr")
    assert (found.rule, found.place.excerpt) == ("translation-file", 'msgstr "Rive"')
    assert "`Rivers: text`" in found.hint


@pytest.mark.parametrize(
    ("translation", "words"),
    [
        ("[[coins]]: zahle 2, ziehe 2", "only 1 of the 2 `[[coins]]`"),
        ("[[coins]][[coins]]: zahle 2, ziehe 3", "only 1 of the 2 `2`"),
    ],
)
def test_an_icon_or_number_that_stands_twice_is_needed_twice(tmp_path, translation, words):
    text = "[[coins]][[coins]]: pay 2, draw 2"
    deck = pond(tmp_path, text)
    translate(deck, "de", keeping({text: translation}))
    (found,) = pnp.check(deck, lang="de")
    assert found.rule == "lost-in-translation" and words in found.message


def test_running_text_is_hyphenated_in_the_language(tmp_path):
    deck = pond(tmp_path, "{{ card.text }}", "cards: [{name: Eel, text: Slippery}]", box="[3, 3, 24, 80]")
    translate(
        deck,
        "de",
        {"Slippery": "Er ist so glatt wie die Donaudampfschifffahrtsgesellschaft es nie war, ja nie."},
    )
    folder = built(deck, lang="de")
    letters = pdfplumber.open(folder / "cards.pdf").pages[0].extract_text()
    assert "schiff-\nfahrts" in letters or "dampf-\nschiff" in letters


SENTENCE = "**{name}** pays 2 [[coins]] †"


@pytest.mark.parametrize(
    ("translation", "rule", "severity", "words"),
    [
        ("", "untranslated", "warning", "is not translated"),
        ("**{name}** zahlt 2 †", "lost-in-translation", "warning", "lacks the `[[coins]]`"),
        ("**{name}** zahlt 3 [[coins]] †", "lost-in-translation", "warning", "lacks the `2`"),
        ("**{name}** zahlt 2 [[coins]]", "lost-in-translation", "warning", "lacks the `†`"),
        ("**Er** zahlt 2 [[coins]] †", "lost-in-translation", "warning", "lacks the `{name}`"),
        ("**{name} zahlt 2 [[coins]] †", "lost-in-translation", "warning", "with no partner"),
        ("**{name}** zahlt 2 [[coins]] [[munze]] †", "template", "error", "there is no icon `munze`"),
        ("**{name}** zahlt 2 [[coins]] † 薬", "missing-glyph", "error", "U+85AC"),
        ("**{name}** zahlt 2 [[coins]] †" + " und so weiter" * 300, "text-overflow", "error", "does not fit"),
        ("**{Name}** zahlt 2 [[coins]] †", "translation-file", "error", "the original has no `{Name}`"),
        ("**{name** zahlt 2 [[coins]] †", "translation-file", "error", "starts neither"),
        ("{name, date} zahlt 2 [[coins]] †", "translation-file", "error", "starts neither"),
        (
            "{name, plural, one {#} other {#}} zahlt 2 [[coins]] †",
            "translation-file",
            "warning",
            "is no number",
        ),
    ],
    ids=range(13),
)
def test_each_fault_is_reported_once_at_the_translators_line(tmp_path, translation, rule, severity, words):
    deck = pond(tmp_path, "**{{ card.name }}** pays 2 [[coins]] †", "cards: [{name: Eel}]")
    translate(deck, "de", keeping({SENTENCE: translation}))
    found = pnp.check(deck, lang="de")
    assert (rule, severity, f'msgstr "{translation}"') in said(deck, "de") and words in str(found)
    assert len({(each.line, each.file, each.severity) for each in found}) == len(found)


def test_a_cards_translation_that_does_not_fit_is_blamed_and_nothing_is_written(tmp_path):
    deck = pond(tmp_path, "{{ card.name }}", box="[3, 3, 20, 4]")
    translate(deck, "de", keeping({"Eel": "Europäischer Flussaal aus der Sargassosee"}))
    assert said(deck, "de") == [
        ("text-overflow", "error", 'msgstr "Europäischer Flussaal aus der Sargassosee"')
    ]
    with pytest.raises(pnp.DeckError):
        built(deck, lang="de")
    assert not (tmp_path / "out/pond-de/cards.pdf").exists()


def test_numbers_may_be_written_in_the_languages_way(tmp_path):
    deck = pond(tmp_path, "{{ card.text }}", "cards: [{name: Eel, text: '1,000 eggs of 2.5 mm'}]")
    translate(deck, "ar", keeping({"1,000 eggs of 2.5 mm": "١٠٠٠ بيضة 2,5 مم"}))
    assert said(deck, "ar") == []


def test_two_cards_may_not_come_to_have_one_name(tmp_path):
    deck = pond(tmp_path, "{{ card.name }}")
    translate(deck, "de", keeping({"Roach": "Fisch", "Eel": "fisch"}))
    assert said(deck, "de") == [("lost-in-translation", "warning", 'msgstr "fisch"')]


def test_nor_may_a_card_that_a_listed_one_names_take_anothers_name_or_alias(tmp_path):
    cards = CARDS.replace("{name: Tench}", "{name: Tench, aliases: [Doc]}")
    deck = pond(tmp_path, "{{ card.eats | join(', ') }}", cards)
    (tmp_path / "mine.txt").write_text("1 Pike\n")
    for words in ({"Roach": "Eel"}, {"Roach": "Doc"}):
        translate(deck, "de", keeping(words))
        found = pnp.check(deck, lang="de", list=tmp_path / "mine.txt")
        assert [each.place.excerpt for each in found if "same name" in each.message] == [
            f'msgstr "{words["Roach"]}"'
        ]


def test_a_new_text_is_reported_where_it_was_written(tmp_path):
    deck = pond(tmp_path, "{{ card.name }}")
    translate(deck, "de")
    deck.write_text(deck.read_text() + "  - {name: Zander}\n")
    assert said(deck, "de") == [("untranslated", "warning", "  - {name: Zander}")]
    deck.write_text(deck.read_text() + "silence: [untranslated]\n")
    assert said(deck, "de") == []


def test_a_check_names_every_gap_and_a_build_only_a_few(tmp_path):
    deck = pond(tmp_path, "{{ card.name }}")
    pnp.translate_deck(deck, lang="de")
    (result,) = pnp.build(deck, lang="de", out=tmp_path / "out")
    more = len(pnp.check(deck, lang="de")) - 5
    assert (
        len(result.findings) == 6 and f"{more} more texts are not translated" in result.findings[-1].message
    )


def test_a_script_that_pnps_fonts_lack_takes_the_translators_font(tmp_path):
    deck = pond(tmp_path, "{{ card.name }}")
    path = translate(deck, "th", keeping({"Eel": "ปลาไหล", "Print at 100%, on one side.": "พมพ 100%"}))
    assert said(deck, "th") == [
        ("missing-glyph", "error", f'msgstr "{each}"') for each in ("ปลาไหล", "พมพ 100%")
    ]
    header = example('"X-Fonts')
    for name in re.findall(r"[\w-]+\.ttf", header):
        shutil.copy(FONTS["thai"], path.parent / name)
    path.write_text(path.read_text("utf-8").replace('"Language:', header + '"Language:'), "utf-8")
    assert said(deck, "th") == []
    (page,) = page_texts(built(deck, lang="th") / "cards.pdf")
    assert "ปลาไหล" in page and "พมพ" in page


def test_a_region_falls_back_on_its_language(tmp_path):
    deck = pond(tmp_path, "{{ card.name }}")
    translate(deck, "pt", {"Eel": "Enguia", "Pike": "Lúcio"})
    (tmp_path / "translations/cards.pt-BR.po").write_text('msgid "Pike"\nmsgstr "Traíra"\n', "utf-8")
    assert printed(deck, "pt-BR")[2:] == ["Enguia", "Traíra"]


def test_cards_keep_their_ids_and_a_changed_translation_reprints_only_its_cards(tmp_path):
    deck = pond(tmp_path, "{{ card.name }} {{ card.eats | join(', ') }}")
    translate(deck, "de")
    own, german = built(deck), built(deck, lang="de")
    assert (own.name, german.name) == ("pond", "pond-de")
    assert [(face["card"], face["id"]) for face in faces(own)] == [
        (face["card"], face["id"]) for face in faces(german)
    ]
    translate(deck, "de", {"Eel": "Aal"})
    built(deck, lang="de", changed_since=german / "manifest.json")
    assert [face["id"] for face in faces(german)] == ["eel", "pike"]


def test_a_deck_list_names_the_originals(tmp_path):
    deck = pond(tmp_path, "{{ card.name }}")
    translate(deck, "de", {"Eel": "Aal"})
    (tmp_path / "mine.txt").write_text("2 Eel\n")
    folder = built(deck, lang="de", list=tmp_path / "mine.txt")
    assert (folder.name, [face_text(folder, face) for face in faces(folder)]) == (
        "pond-mine-de",
        ["Aal", "Aal"],
    )


@pytest.mark.parametrize("look", ["plain", "trading", "flashcard", "party"])
def test_a_sheet_with_no_project_is_translated_whole(tmp_path, look):
    sheet = tmp_path / "words.csv"
    sheet.write_text(
        "Name,Type,Race,Cost,Text,Rare,Habitat,Back\n"
        "Otter,Beast,Swimmer,2,<b>Dive</b> for H<sub>2</sub>O,yes,River,It floats\n"
        "Kite,Bird,Flier,1,Soar,,Sky,It hunts\n"
    )
    options = {"look": look, "markup": True, "columns": ["Type,Race=type", "Habitat=value"]}
    translate(sheet, "xx", **options)
    assert {each.severity for each in pnp.check(sheet, lang="xx", **options)} <= {"note"}
    text = " ".join(page_texts(built(sheet, lang="xx", **options) / "cards.pdf"))
    assert unmarked_words(text) == set() and marked("Dive") in text


@pytest.mark.parametrize(
    ("step", "length", "translation", "words"),
    [
        ("{{ a%d }}{{ a%d }}", 14, "x" * 5000, "more than 50,000 characters"),
        ("{{ a%d }}{{ '' if a%d else '' }}", 900, "x", "cannot be translated"),
    ],
    ids=["doubling", "chain"],
)
def test_a_template_cannot_make_a_translation_grow_without_bound(tmp_path, step, length, translation, words):
    lets = "".join(f'  a{number + 1}: "{step % (number, number)}"\n' for number in range(length))
    template = f'let:\n  a0: "w"\n{lets}draw: [{{text: "{{{{ a{length}[0] }}}}", box: [3, 3, 50, 50]}}]'
    deck = project(tmp_path, GAME, CARDS, animal=template)
    (tmp_path / "translations").mkdir()
    (tmp_path / "translations/cards.de.po").write_text(f'msgid "w"\nmsgstr "{translation}"\n')
    errors = [each for each in pnp.check(deck, lang="de") if each.severity == "error"]
    assert [(each.rule, words in each.message) for each in errors] == [("template", True)]
