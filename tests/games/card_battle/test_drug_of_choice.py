"""Card Battle's drugs of choice."""

import pytest
from game_support import BATTLE, as_marked, built_in, card, loaded

import pnp
from pnp.decks.views import Views


def shown(deck, name):
    view = Views(deck).cards[card(deck, name)]
    return [foe["name"] for foe in view["chosen"]], list(view["chosen_outside"])


def test_both_cards_of_a_pair_show_it():
    deck = built_in(BATTLE)
    assert shown(deck, "S. pyogenes") == (["Penicillin"], [])
    assert "S. pyogenes" in shown(deck, "Penicillin")[0]
    assert shown(deck, "C. difficile") == (["Vancomycin"], ["Fidaxomicin"])
    assert Views(deck).cards[card(deck, "Tigecycline")]["never_chosen"]


@pytest.mark.parametrize(
    "edit",
    [
        "remove: [Penicillin]",
        "change: {T. pallidum: {first_line: [Doxycycline]}}",
        "change: {T. pallidum: {dated: [Penicillin]}}",
        "change: {T. pallidum: {organism: Leptospira interrogans}}",
    ],
)
def test_an_inherited_choice_goes_with_what_it_rested_on(tmp_path, edit):
    deck = as_marked(tmp_path, f"extends: card-battle\n{edit}")
    assert shown(deck, "T. pallidum") == ([], [])


def test_a_choice_that_cannot_be_right_is_reported_and_not_shown(tmp_path):
    text = """
        extends: card-battle
        change:
          R. rickettsii:
            drug_of_choice:
              - Doxycycline
              - Chloramphenicol  # <- drug-of-choice warning
              - Meropenem  # <- drug-of-choice warning
              - Doxycyclin  # <- drug-of-choice warning
          Penicillin: {drug_of_choice: [T. pallidum]}  # <- drug-of-choice warning
        """
    assert shown(as_marked(tmp_path, text), "R. rickettsii") == (["Doxycycline"], [])


def test_the_fullest_antibiotic_has_room_for_a_dozen_more_pests(tmp_path):
    pest = "kind: combatant, side: pestilence, cost: 1, first_line: [Levofloxacin]"
    pests = "".join(f"  - {{name: B. imaginarius {number}, {pest}}}\n" for number in range(12))
    project = loaded(tmp_path, f"extends: card-battle\ncards:\n{pests}")
    assert [each.message for each in pnp.check(project) if each.severity != "note"] == []
