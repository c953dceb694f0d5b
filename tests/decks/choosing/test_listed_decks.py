"""What a deck list is warned of, prints and plays."""

import csv
import json
import re
from collections import Counter
from textwrap import dedent

import pytest
from game_support import BATTLE, SOMA, built_in, findings
from list_support import as_marked, counts, listed
from load_support import run, write
from project_support import CARDS, POND, project
from support import face_text, faces, page_texts

import pnp
from pnp.cli.explain import CHOSEN, rule_groups

EXAMPLE = re.compile(r"^This list (passes|fails):\n\n((?:    .*\n)+)", re.MULTILINE)
RULES = rule_groups()[CHOSEN]
WARD = "2 Vancomycin\nCeftriaxone\nMRSA\nE. coli\nTetracycline Resistant\nMaren the Merchant\n"


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.name)
def test_a_rules_examples(tmp_path, rule):
    examples = dict(EXAMPLE.findall(rule.explanation + "\n"))
    assert [*examples] == ["passes", "fails"] or rule.name == "left-out"
    for verdict, text in examples.items():
        game = re.search(r"Game: (\S+)", text)[1]
        found = {each.rule for each in findings(listed(tmp_path, text, game))}
        assert (rule.name in found) == (verdict == "fails")


@pytest.mark.parametrize("game", [SOMA, BATTLE])
def test_the_whole_box_as_a_list_has_no_finding(tmp_path, game):
    as_marked(tmp_path, "\n".join(f"{card.count} {card.name}" for card in built_in(game).cards), game)


def test_somas_warnings(tmp_path):
    text = """
        Healers:  # <- too-few-to-play warning, too-few-to-play warning, too-few-to-play warning
        2 Vancomycin  # <- more-than-box warning
        Doxycycline
        6 Study Cover
        MRSA  # <- missing-mutant warning
        Brucella  # <- uncured-bug warning
        Gonorrhea  # <- uncured-bug warning
        """
    assert [each.message for each in as_marked(tmp_path, text)] == [
        "setup takes 3 Provokers, and the list has 2",
        "setup takes 8 healers, and the list has 3",
        "setup takes 3 villagers, and the list has 0",
        "the list has 2 of Vancomycin, and the box holds 1",
        "MRSA mutates into VRSA, which is left out",
        "no listed drug kills Brucella, an Escape Artist that takes a reward or two colours",
        "no listed drug kills Gonorrhea",
    ]


def test_card_battles_warnings(tmp_path):
    text = """
        Vancomycin  # <- too-few-to-play warning, too-few-to-play warning
        MRSA
        T. pallidum  # <- uncured-bug warning
        """
    assert as_marked(tmp_path, text, BATTLE)[-1].hint.startswith("add Doxycycline, Penicillin or")


def test_one_sides_deck_is_judged_alone(tmp_path):
    for kind, lacking in (("apothecary", "attackers"), ("pestilence", "healers")):
        first, *others = (card.name for card in built_in(SOMA).of_kind(kind))
        (note,) = as_marked(tmp_path, "\n".join([f"{first}  # <- too-few-to-play note", *others]))
        assert note.message == f"these cards are no game by themselves: they have no {lacking} or villagers"


def test_an_overlay_can_silence_a_warning_and_its_own_errors_stop_the_list(tmp_path):
    quiet = write(tmp_path / "mine.yaml", "extends: soma\nsilence: [more-than-box]\n")
    as_marked(tmp_path, "8 Vancomycin  # <- too-few-to-play note", quiet)
    broken = write(tmp_path / "mine.yaml", "extends: soma\nchange: {MRSA: {cures: [Nothing]}}\n")
    assert [each.rule for each in findings(listed(tmp_path, "2 Vancomycin", broken))] == ["unknown-sigil"]


def test_it_prints_the_listed_cards_as_the_game_has_them(tmp_path, box):
    (built,) = pnp.build(listed(tmp_path, WARD), out=tmp_path)
    assert built.folder == tmp_path / "soma-list"
    printed = faces(built.folder)
    assert Counter(face["card"] for face in printed if face["side"] == "front") == {
        "Vancomycin": 2,
        **dict.fromkeys(WARD.splitlines()[1:], 1),
    }
    whole = {(face["card"], face["side"]): face for face in faces(box / "soma")}
    for face in printed:
        original = whole[face["card"], face["side"]]
        assert face["hash"] == original["hash"]
        assert face_text(built.folder, face) == face_text(box / "soma", original)

    assert [*csv.reader((built.folder / "chart.csv").read_text().splitlines())] == [
        ["attacker", "Ceftriaxone", "Vancomycin"],
        ["E. coli", "reward", ""],
        ["MRSA", "", "reward"],
    ]
    documents = " ".join(page_texts(built.folder / "chart.pdf"))
    # The rules, which come first, show cards of the whole game.
    documents += " ".join(page_texts(built.folder / "reference.pdf")).split("Families and mutations", 1)[1]
    assert "Ceftriaxone" in documents and not re.search("Linezolid|VRSA|Anthrax", documents)


def test_card_battles_cards_keep_their_pairings_and_numbers(tmp_path, box):
    (built,) = pnp.build(listed(tmp_path, "MRSA\nVancomycin\nOutbreak", BATTLE), out=tmp_path, only="cards")
    whole = {face["card"]: face["hash"] for face in faces(box / BATTLE)}
    assert {face["card"]: face["hash"] for face in faces(built.folder)} == {
        name: whole[name] for name in ("MRSA", "Vancomycin", "Outbreak")
    }


def test_an_overlays_list_has_old_and_new_cards(tmp_path):
    text = "extends: soma\ncards: [{name: Telavancin, kind: apothecary, sigil: black, treats: [MRSA]}]\n"
    chosen = listed(tmp_path, "Telavancin\nMRSA\nAnthrax", write(tmp_path / "mine.yaml", text))
    (built,) = pnp.build(chosen, out=tmp_path, only="cards")
    texts = {face["card"]: face_text(built.folder, face) for face in faces(built.folder)}
    assert [*texts] == ["Anthrax", "MRSA", "Telavancin"] and "Telavancin" in texts["MRSA"]


def test_a_projects_card_still_names_those_left_out(tmp_path):
    chart = "chart: [{title: Food, rows: animal, columns: animal, field: eats}]\n"
    front = "draw: [{text: \"{{ card.eats | names }} {{ card.home.wet if card.home else '' }}\", box: [4, 4, 50, 20]}]"
    chosen = listed(tmp_path, "Pike\n2 Redfin", project(tmp_path, POND, chart, CARDS, animal=front))
    (built,) = pnp.build(chosen, out=tmp_path / "out")
    assert [face["card"] for face in faces(built.folder)] == ["Roach", "Roach", "Pike"]
    assert "Tadpole" in face_text(built.folder, faces(built.folder)[-1])
    assert "Tadpole" not in (built.folder / "chart.csv").read_text() and built.findings == []


def test_a_document_that_needs_other_cards_is_left_out_with_a_warning(tmp_path):
    reference = (
        'use: [plain/reference]\nsections: [{title: Second, flow: [{text: "{{ deck.animal[1].name }}"}]}]'
    )
    path = project(tmp_path, POND, CARDS, reference=reference)
    (built,) = pnp.build(listed(tmp_path, "Pike", path), out=tmp_path / "out")
    assert [file.name for file in built.files] == ["cards.pdf", "manifest.json"]
    assert [(each.rule, each.severity) for each in built.findings] == [("left-out", "warning")]


@pytest.mark.parametrize(("game", "card"), [("infection", "Centrifuge"), ("pathologic", "Paralysis")])
def test_one_card_of_a_game_that_is_data_alone(tmp_path, game, card):
    assert pnp.check(listed(tmp_path, card, game)) == []


def test_with_a_condition_too_it_is_the_listed_cards_of_the_lesson(tmp_path):
    chosen = listed(tmp_path, "MRSA\nE. coli\n2 Vancomycin\nAztreonam", where="stain=positive")
    assert counts(chosen) == {"Vancomycin": 2, "MRSA": 1}
    assert [(each.line, each.message) for each in chosen.findings] == [
        (2, "--where leaves out 2 listed cards: E. coli and Aztreonam")
    ]


def simulated(folder, text):
    path = write(folder / "list.txt", dedent(text))
    return run("simulate", "--list", path, "--games", 20, "--jobs", 1, "--no-pdf", "--format", "json")


def test_simulate_plays_the_list_and_borrows_what_it_has_none_of(tmp_path):
    def report(drug):
        return json.loads(simulated(tmp_path, f"30 {drug}\n30 Gonorrhea\n").stdout)

    cured, uncured = report("Ceftriaxone"), report("Vancomycin")
    assert {card["name"] for card in cured["cards"] if card["kind"] == "attacker"} == {"Gonorrhea"}
    assert uncured["apothecary_win_rate"] == 0 < cured["apothecary_win_rate"]
    assert cured["borrowed"] == ["villagers", "the Pregnant Villager", "resistance cards", "enchantments"]


def test_the_whole_box_as_a_list_plays_as_the_game(tmp_path):
    text = "\n".join(f"{card.count} {card.name}" for card in built_in(SOMA).cards)
    game = json.loads(run("simulate", "--games", 20, "--jobs", 1, "--no-pdf", "--format", "json").stdout)
    assert json.loads(simulated(tmp_path, text).stdout) == game | {"deck": "soma-list", "borrowed": []}


def test_simulate_refuses_a_list_that_cannot_be_set_up(tmp_path):
    result = simulated(tmp_path, "2 Vancomycin")
    assert result.exit_code == 1 and "setup takes 8 healers, and these cards have 2" in result.output
