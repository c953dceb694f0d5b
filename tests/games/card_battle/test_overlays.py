"""Overlays on Card Battle. A comment such as `# <- timing error` marks each expected finding."""

import pytest
from game_support import BATTLE, as_marked, built_in, card, findings, loaded, names

from pnp.decks.views import Views
from pnp.pipeline.changes import changes


def overlay(folder, text):
    return as_marked(folder, f"extends: card-battle\n{text}")


def chart(deck):
    header, *rows = Views(deck).chart()
    return {
        (row[0], drug): cell for row in rows for drug, cell in zip(header[1:], row[1:], strict=True) if cell
    }


def moved(deck):
    """The chart's cells that differ from the built-in ones."""
    before, now = chart(built_in(BATTLE)), chart(deck)
    return {pair: now.get(pair) for pair in before | now if before.get(pair) != now.get(pair)}


@pytest.mark.parametrize(
    "text",
    [
        "change: {F. necrophorum: {cost: 4}}\nremove: [Metronidazole, Clindamycin]  # <- indestructible error",
        "remove: [B. fragilis, C. difficile, C. perfringens, F. necrophorum, H. pylori]  # <- idle-antibiotic warning",
        "change:\n  Metronidazole:\n    first_line: []\n    second_line: []  # <- idle-antibiotic warning",
        "remove: [Clindamycin]\nchange:\n  Metronidazole: {second_line: [H. pylori]}  # <- indestructible error",
        "remove: [Aztreonam]\nchange:\n  Shigella: {first_line: [Aztreonam]}  # <- pairing-target error",
        "change:\n  Vancomycin: {side: pestilence}  # <- wrong-side error",
        "change: {E. coli: {name: Coliform}, Cefepime: {name: Maxipime}}\nremove: [Aztreonam, H. influenzae]",
        "remove: [Penicillin]",
    ],
)
def test_findings(tmp_path, text):
    overlay(tmp_path, text)


@pytest.mark.parametrize(
    ("change", "line"),
    [
        ("H. pylori: {second_line: [Amox/clav, Tetracycline]}", None),
        ("Metronidazole: {second_line: [F. necrophorum, C. perfringens]}", None),
        ("H. pylori: {first_line: [Metronidazole], second_line: [Amox/clav, Tetracycline]}", "1"),
        (
            "Metronidazole: {first_line: [B. fragilis, C. difficile, H. pylori], "
            "second_line: [F. necrophorum, C. perfringens]}",
            "1",
        ),
    ],
)
def test_pairing_is_edited_from_either_card(tmp_path, change, line):
    deck = overlay(tmp_path, f"change:\n  {change}")
    assert moved(deck) == {("H. pylori", "Metronidazole"): line}
    assert names(changes(deck).reasons) == ["H. pylori", "Metronidazole"]


def test_restating_a_list_in_another_order_changes_nothing(tmp_path):
    deck = overlay(
        tmp_path, "change: {Metronidazole: {second_line: [h. pylori, F. necrophorum, C. perfringens]}}"
    )
    assert changes(deck) == ({}, [], [])


def test_conflicting_pairing_counts_as_second_line(tmp_path):
    deck = overlay(
        tmp_path,
        "change: {MRSA: {second_line: [Vancomycin]}}  # <- pairing-conflict warning",
    )
    assert moved(deck) == {("MRSA", "Vancomycin"): "2"}


def test_remove_takes_pairings_along(tmp_path):
    deck = overlay(tmp_path, "remove: [VRSA]")
    assert moved(deck) == {("VRSA", "Tigecycline"): None, ("VRSA", "Trimethoprim/sulfamethoxazole"): None}
    assert names(changes(deck).reasons) == ["Tigecycline", "Trimethoprim/sulfamethoxazole"]
    assert changes(deck).removed == ["VRSA"]


def test_reserved_name_is_ignored_until_a_deck_defines_it(tmp_path):
    text = "extends: card-battle\nchange: {VRSA: {first_line: [linezolid]}}  # <- reserved-name note"
    assert moved(as_marked(tmp_path, text, "middle.yaml")) == {}
    deck = as_marked(
        tmp_path,
        "extends: middle.yaml\ncards: [{name: Linezolid, kind: combatant, side: apothecary, cost: 4}]",
    )
    assert moved(deck) == {("VRSA", "Linezolid"): "1"}
    assert Views(deck).cards[card(deck, "Linezolid")]["first_line"] == ("VRSA",)


def test_overlay_on_overlay_is_blamed_for_its_own_removal(tmp_path):
    as_marked(tmp_path, "extends: card-battle\n\n\nremove: [Clindamycin]", "middle.yaml")
    as_marked(tmp_path, "extends: middle.yaml\nremove: [Metronidazole]  # <- indestructible error")


def test_retired_card_is_refused_with_the_reason(tmp_path):
    text = "extends: card-battle\ncards: [{name: Chlorhexidine, kind: item, side: apothecary, cost: 1, timing: anytime}]"
    assert [each.message for each in findings(loaded(tmp_path, text))] == [
        "Chlorhexidine is retired: the updated rules (edition 2.0) took it out of the game for good"
    ]
