"""YAML as someone types it who has never seen any."""

import pytest
from load_support import HEALER, changed, found, load, sound

SECOND = "  - name: Other\n    kind: villager\n"
CHANGE = "extends: soma\nchange:\n"


def typed(old, new):
    assert old in HEALER
    return HEALER.replace(old, new)


def flavor(text):
    return f"{HEALER}    flavor: {text}\n"


SYNTAX = {
    "tab": (typed("    sigil", "\tsigil"), 5, 1, "tab"),
    "no-break indent": (typed("    sigil", "\xa0\xa0\xa0\xa0sigil"), 5, 1, "no-break space"),
    "too far in": (typed("    sigil", "     sigil"), 5, 6, "line up"),
    "too far out": (typed("    sigil", "   sigil"), 5, 4, "line up"),
    "no colon": (typed("sigil:", "sigil"), 5, 5, "colon"),
    "tight colon": (typed("kind: ", "kind:"), 4, 9, "`kind: apothecary`"),
    "tight colon after a dash": (typed("name: ", "name:"), 3, 9, "`- name: Gemi`"),
    "tight colon first": (typed("extends: ", "extends:"), 1, 8, "`extends: soma`"),
    "tight colon alone": ("extends:soma\n", 1, 8, "`extends: soma`"),
    "tight colon in braces": (CHANGE + "  Meropenem: {cost:2}\n", 3, 15, "`cost: 2`"),
    "tight colon in a change": (CHANGE + "  Meropenem:\n    cost:2\n", 4, 9, "`cost: 2`"),
    "tight dash": (typed("- ", "-"), 3, 3, "`- name: Gemi`"),
    "en dash": (typed("- ", "– "), 3, 3, "`- name: Gemi`"),
    "no first dash": (typed("- ", "  "), 3, 5, "without its dash"),
    "no second dash": (HEALER + SECOND.replace("- ", "  "), 7, 5, "without its dash"),
    "no dash or its room": (HEALER + SECOND.replace("- ", ""), 7, 3, "without its dash"),
    "a dash on every line": (typed("\n    ", "\n  - "), 4, 5, "starts a new card"),
    "colon in text": (flavor("Beware: it's bad  # note"), 7, 19, "`flavor: 'Beware: it''s bad'`"),
    "curly quotes": (flavor("“Beware: bad”"), 7, 20, "straight quotes"),
    "apostrophe in quotes": (flavor("'it's bad'"), 7, 17, "`flavor: 'it''s bad'`"),
    "open quote": (flavor('"abc'), 7, 13, "never closed"),
    "open quote above another": (flavor('"abc\n    text: "def"'), 7, 13, "never closed"),
    "backslash": (flavor(r'"C:\data"'), 7, 16, "backslash"),
    "icon in braces": (CHANGE + "  Meropenem: {flavor: Pay [[coin]]}\n", 3, 27, "put quotes"),
    "open brace above an item": ("extends: soma\ncards:\n  - {name: A\n  - {name: B}\n", 3, 5, "`}`"),
    "open bracket": (typed("a]", "a") + "    flavor: x\n", 6, 13, "`]`"),
    "open brace": (CHANGE + "  Meropenem: {cost: 2\nremove: [Brucella]\n", 3, 14, "`}`"),
    "double braces": (flavor("{{ 7*7 }}"), 7, 13, "`flavor: '{{ 7*7 }}'`"),
    "percent": (flavor("%s"), 7, 13, "`flavor: '%s'`"),
    "star": (flavor("*bold"), 7, 13, "`flavor: '*bold'`"),
    "tag": (flavor("!!python/name:os.getcwd x"), 7, 13, "tag"),
    "tag directive": ("%TAG ! x\n---\n" + HEALER, 1, 1, "tag"),
    "merge of text": (HEALER + "    <<: x\n", 7, 5, "`<<`"),
    "control character": (flavor("a\x07"), 7, 14, "U+0007"),
}
OTHERS = {
    "empty file": ("", "deck-header", 1, 1, "`pnp init`"),
    "no game": (typed("extends: soma\n", ""), "deck-header", 1, 1, "`extends: soma`"),
    "misspelt game": (typed("soma", "some"), "deck-header", 1, 10, "`soma`"),
    "unknown game": ("game: chess\n", "deck-header", 1, 7, "card-battle"),
    "two games": ("game: card-battle\nextends: soma\n", "deck-header", 2, 10, "`game`"),
    "one game twice": ("extends: soma\n---\nextends: soma\n", "deck-header", 3, 10, "one deck"),
    "later format": ("format: 2\n" + HEALER, "deck-header", 1, 9, "`format: 1`"),
    "removal from a whole deck": ("game: soma\nremove: [A]\n", "deck-header", 2, 9, "`extends: soma`"),
    "misspelt extends": (typed("extends", "extend"), "unknown-field", 1, 1, "`extends`"),
    "misspelt name key": (typed("name", "nmae"), "unknown-field", 3, 5, "`name`"),
    "misspelt kind key": (typed("kind", "knid"), "unknown-field", 4, 5, "`kind`"),
    "guessed kind key": (typed("kind", "type"), "unknown-field", 4, 5, "`kind`"),
    "field outside its card": (typed("    treats", "treats"), "unknown-field", 6, 1, "indentation"),
    "commas in braces": (CHANGE + "  Anthrax: {flavor: Big, bad, old}\n", "unknown-field", 3, 26, "comma"),
    "no name": (typed("name: Gemi\n    ", ""), "missing-field", 3, 5, "`name`"),
    "no kind": (typed("    kind: apothecary\n", ""), "missing-field", 3, 11, "`kind: apothecary`"),
    "blank sigil": (typed(" pink", ""), "missing-field", 5, 5, "`sigil`"),
    "misspelt kind": (typed("apothecary", "apothcary"), "bad-value", 4, 11, "`apothecary`?"),
    "kind in brackets": (typed("apothecary", "[apothecary]"), "bad-value", 4, 11, "one value"),
    "fraction": (HEALER + "    cost: 1.5\n", "bad-value", 7, 11, "whole number"),
    "time for a number": (HEALER + "    cost: 1:30\n", "bad-value", 7, 11, "whole number"),
    "thousand or one": (HEALER + "    count: 1.000\n", "bad-value", 7, 12, "whole number"),
    "no copies": (HEALER + "    count: 0\n", "bad-value", 7, 12, "from 1 to 1,000"),
    "flag": (HEALER + "    escort: maybe\n", "bad-value", 7, 13, "`true`"),
    "record": (HEALER + "    skill: draw 2\n", "bad-value", 7, 12, "{pay: 1, draw: 2}"),
    "change not indented": (CHANGE + "  Meropenem:\n  cost: 2\n  flavor: x\n", "bad-value", 3, 3, "indent"),
    "change of kind": (CHANGE + "  Anthrax: {kind: villager, sex: male}\n", "bad-value", 3, 19, "remove"),
    "field twice": (HEALER + "    Sigil: red\n", "duplicate-key", 7, 5, "line 5"),
    "changed twice": (CHANGE + "  Doxy: {count: 2}\n  Doxycycline: {}\n", "duplicate-key", 4, 3, "line 3"),
    "comment in text": (flavor("The #1 fear"), "lost-text", 7, 17, "`#1`"),
    "anchor in text": (flavor("&c and so on"), "lost-text", 7, 13, "`&c`"),
    "misspelt removal": ("extends: soma\nremove: [Brucela]\n", "unknown-target", 2, 10, "`Brucella`"),
    "changed and removed": (CHANGE + "  Brucella: {}\nremove: Brucella\n", "unknown-target", 3, 3, "line 4"),
    "not UTF-8": (flavor("Café").encode("cp1252"), "encoding", 7, 16, "UTF-8"),
    "name not UTF-8": (HEALER.replace("Gemi", "Gémi").encode("cp1252"), "encoding", 3, 12, "UTF-8"),
}
MISTAKES = {name: (text, "yaml-syntax", *rest) for name, (text, *rest) in SYNTAX.items()} | OTHERS


@pytest.mark.parametrize(("text", "rule", "line", "column", "words"), MISTAKES.values(), ids=MISTAKES)
def test_one_mistake_is_one_finding_at_its_place(tmp_path, text, rule, line, column, words):
    project = load(tmp_path, text)
    assert found(project) == [(rule, line, column)]
    assert words in f"{project.findings[0].message} {project.findings[0].hint}"


@pytest.mark.parametrize(
    "text", ["Beware: it's bad", "%s", "{{ 7*7 }}", "*bold* x", '"Run" she said', "[sic] x"]
)
def test_typing_the_hint_gives_the_text_that_was_meant(tmp_path, text):
    (finding,) = load(tmp_path, flavor(text)).findings
    mended = f"{HEALER}    {finding.hint.split('`')[1]}\n"
    assert sound(load(tmp_path, mended)).find("Gemi")["flavor"] == text


@pytest.mark.parametrize("name", ["No", "null", "010", "1:30", "1e3", "2021-01-02"])
def test_a_name_is_the_text_that_was_typed(tmp_path, name):
    assert sound(load(tmp_path, typed("Gemi", name))).cards[-1].name == name


@pytest.mark.parametrize(("text", "number"), [("010", 10), ("2.0", 2), ("'3'", 3)])
def test_a_number_is_what_it_looks_like(tmp_path, text, number):
    assert sound(load(tmp_path, f"{HEALER}    cost: {text}\n")).find("Gemi")["cost"] == number


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + HEALER,
        HEALER.replace("\n", "\r\n"),
        HEALER.replace("\n", "\r"),
        typed("kind: apothecary", "KIND:   Apothecary").replace("extends: soma", "Extends: Soma"),
        typed("[Listeria]", "listeria"),
        typed("kind: apothecary", "<<: [{kind: apothecary}, {kind: villager, sigil: red}]"),
    ],
)
def test_other_ways_to_write_the_same_card(tmp_path, text):
    deck = sound(load(tmp_path, text))
    assert changed(deck) == {"Listeria": "changed cures", "Gemi": "new"}
    assert dict(deck.find("Gemi").values) == dict(sound(load(tmp_path, HEALER)).find("Gemi").values)


def test_places_hold_after_a_byte_order_mark_and_crlf(tmp_path):
    project = load(tmp_path, "\ufeff" + (HEALER + "    cost: x\n").replace("\n", "\r\n"))
    assert found(project) == [("bad-value", 7, 11)]
    assert project.findings[0].place.excerpt == "    cost: x"


def test_separate_mistakes_come_in_one_run(tmp_path):
    text = HEALER + "    cost: x\n    flavr: y\nremove: [Nobody]\n"
    assert found(load(tmp_path, text)) == [
        ("bad-value", 7, 11),
        ("unknown-field", 8, 5),
        ("unknown-target", 9, 10),
    ]
