"""`pnp replay`: the rulebook's walkthrough, and records that are wrong."""

import json
from pathlib import Path
from textwrap import dedent

import pytest
from game_support import SOMA, built_in
from hypothesis import given, settings
from hypothesis import strategies as st
from load_support import run, write

from pnp import DeckError
from pnp.games.soma.referee import turns
from pnp.games.soma.referee.defense import fighters
from pnp.games.soma.replay.playback import play_record
from pnp.games.soma.replay.record import read_record
from pnp.resources import EXAMPLES

PATH = EXAMPLES / "records" / "walkthrough.yaml"
WALKTHROUGH = PATH.read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def refusal(text):
    try:
        return play_record(read_record(write(Path("game.yaml"), text)), built_in(SOMA)).refusal
    except DeckError as error:
        return error.findings


def test_the_walkthrough_has_the_rulebooks_coins_and_ending():
    result = run("replay", str(PATH), "--format", "json")
    outcome = json.loads(result.stdout)
    assert (result.exit_code, outcome["findings"]) == (0, [])
    assert (outcome["coins"][:7], outcome["winner"], outcome["killed"]) == (
        [0, 1, 1, 1, 0, 1, 1],
        "apothecary",
        2,
    )
    unlocked = [line.rsplit(". ", 1)[1] for line in outcome["narration"] if "unlocked" in line]
    assert [line.split()[0] for line in unlocked] == [
        "TMP-Sulfa",
        "Chloramphenicol",
        "Pen/Ceph",
        "Aminoglycoside",
    ]


def test_the_walkthrough_is_narrated():
    story = run("replay", str(PATH)).stdout
    assert "\n  Staph aureus is killed by Tetracycline and Meropenem.\n" in story
    assert "Gentamicin completes the DUO on Listeria, for 3 coins." in story
    assert story.endswith("\nThe Apothecary wins in turn 8, with 2 villagers killed.\n")


@pytest.mark.parametrize("seed", range(1, 6))
def test_the_cards_that_a_record_leaves_to_chance_do_not_matter(seed):
    assert refusal(f"seed: {seed}\n{WALKTHROUGH}") == []


@pytest.mark.parametrize("seed", range(3))
def test_the_walkthroughs_hand_has_no_cure_where_the_rulebook_says_so(seed, monkeypatch):
    held, defense_phase = {}, turns.defense_phase

    def watched(game):
        before = list(game.apothecary_hand)
        defense_phase(game)
        # In the last turn, the cure is drawn.
        hand = before + game.apothecary_hand * bool(game.table.turns_left)
        for foe in (foe for zone in game.table.zones for foe in zone.foes):
            held[game.table.turn, foe.card.name] = [card.name for card in hand if card.bit & fighters(foe)]

    monkeypatch.setattr(turns, "defense_phase", watched)
    assert refusal(f"seed: {seed}\n{WALKTHROUGH}") == []
    helpless = [(4, "Staph saprophyticus"), (5, "MRSE"), (6, "Typhoid"), (8, "MRSE")]
    assert [held[each] for each in helpless] == [[]] * 4


@pytest.mark.parametrize(
    ("answer", "play"),
    [
        ("assassinate: Tetra", "play: Anthrax, zone: 3"),
        ("revive: MRSE", "play: P. mirabilis, zone: 1"),
        ("mutate: MRSA", "play: Staph aureus, zone: 2"),
        ("recover: Tetra", "play: Typhoid, zone: 3"),
        ("villagers: Tobin the Fisher", "play: MRSE, zone: 2"),
    ],
)
def test_what_an_attacker_causes_in_battle_may_stand_on_its_move(answer, play):
    assert play in WALKTHROUGH
    assert refusal(WALKTHROUGH.replace(f"    {answer}\n", "").replace(play, f"{play}, {answer}")) == []


def test_revenge_on_a_move_belongs_to_that_attacker():
    record = """
        setup: {pestilence_draws: [Anthrax, Syphilis]}
        turns:
          - apothecary_draws: [Pen, Cipro]
            attack: [{play: Anthrax, zone: 3, assassinate: Pen}, {play: Syphilis, zone: 1, assassinate: Cipro}]
            defense: [{play: Pen, zone: 1}, {play: Cipro, zone: 3}]
    """
    story = run("replay", str(write(Path("game.yaml"), dedent(record)))).stdout
    assert "Anthrax assassinates Penicillin." in story and "Syphilis assassinates Ciprofloxacin." in story


def test_a_mutation_without_a_choice_may_be_left_out_before_one_with_a_choice():
    record = """
        setup: {pestilence_draws: [Shigella, E. faecalis]}
        turns:
          - apothecary_draws: [Cipro, Amp, Pen]
            attack: [{play: Shigella, zone: 1, discard: Pen}, {play: E. faecalis, zone: 3}]
            defense: [{play: Cipro, zone: 1}, {play: Amp, zone: 3}]
            mutate: VRE
    """
    result = run("replay", str(write(Path("game.yaml"), dedent(record))))
    assert result.exit_code == 0 and "Pestilence takes VRE." in result.stdout


@pytest.mark.parametrize(
    ("written", "hint"),
    [
        ("play: research", "{use: research}"),
        ("play: Teacher, zone: 1", "{use: teacher}"),
        ("use: teach", "{use: teacher}"),
        ("use: Research 2", "{use: research}"),
    ],
)
def test_a_slip_in_a_default_skill_is_shown_the_move(written, hint):
    (finding,) = refusal(WALKTHROUGH.replace("use: teacher", written, 1))
    assert hint in finding.hint


def test_research_may_have_the_rulebooks_name():
    assert refusal(WALKTHROUGH.replace("use: research", "use: Research 1")) == []


def move(text):
    return f"\n      - {{{text}}}"


# The refusal must point at the last line of what is put in.
ALTERED = [
    ("{play: Staph aureus, zone: 2}", "{play: Staph aureus, zone: 3}", "attack-restriction"),
    ("{play: Anthrax, zone: 3}", "{play: Anthrax, zone: 1}", "attack-slots"),
    ("{play: Anthrax, zone: 3}", "{play: Plague, zone: 3}", "not-in-hand"),
    ("{play: Anthrax, zone: 3}", "{play: Antrax, zone: 3}", "unknown-card"),
    ("{play: Anthrax, zone: 3}", "{play: Anthrax, zone: 3, resistance: Macrolide}", "resistance-locked"),
    ("{play: Anthrax, zone: 3}", "{play: Anthrax, zone: 3, face_down: yes}", "masked"),
    (
        "{play: Anthrax, zone: 3}",
        "{play: Anthrax, zone: 3}" + move("play: Gonorrhea, zone: 3"),
        "attacker-limit",
    ),
    ("{play: Anthrax, zone: 3}", "{play: Anthrax, zone: 3}" + move("play: Pen, zone: 3"), "turn-order"),
    ("{play: Anthrax, zone: 3}", "{play: Anthrax, zone: 3, banish: Pen}", "not-due"),
    ("{play: Pertussis, zone: 1}", "{play: Pertussis, zone: 1, assassinate: Tetra}", "not-due"),
    ("{play: Anthrax, zone: 3}", "{play: Anthrax, zone: 3, apothecary_draws: Vanco}", "not-due"),
    ("{play: Anthrax, zone: 3}", "{play: Anthrax}", "record"),
    ("{play: Anthrax, zone: 3}", "{play: Anthrax, zone: 4}", "bad-value"),
    ("{play: Anthrax, zone: 3}", "{play: Anthrax, zome: 3}", "unknown-field"),
    ("{play: Anthrax, zone: 3}", "Anthrax", "record"),
    ("{play: TMP-Sulfa, zone: 1}", "{play: Pen, zone: 1}", "not-listed"),
    ("{play: TMP-Sulfa, zone: 1}", "{play: TMP-Sulfa, zone: 1, resistance: Macrolide}", "record"),
    ("{play: Tetra, zone: 2}", "{use: research}" + move("play: Meropenem, zone: 2"), "cost"),
    (
        "{play: Clindamycin, zone: 3}",
        "{play: Clindamycin, zone: 3}" + move("play: Pen, zone: 3"),
        "golden-rule",
    ),
    ("{play: Clindamycin, zone: 3}", "{play: Clindamycin, zone: 3}" + move("use: Clindamycin"), "cost"),
    (
        "{play: Chloramphenicol, zone: 1}",
        "{play: Chloramphenicol, zone: 1}" + move("play: Pen, zone: 1"),
        "masked",
    ),
    ("{use: Chloramphenicol}", "{use: Chloramphenicol}" + move("use: Chloramphenicol"), "skill"),
    ("assassinate: Tetra", "assassinate: Pen", "assassinate"),
    ("discard: Clindamycin", "discard: Tetra", "not-in-hand"),
    ("[Staph aureus, Shigella, Gonorrhea]", "[Staph aureus, Shigella, MRSA]", "draw"),
    ("[Staph aureus, Shigella, Gonorrhea]", "[Staph aureus, Shigella, Anthrax]", "draw"),
    ("[Staph aureus, Shigella, Gonorrhea]", "[Staph aureus, Shigella, Gonorrhea, Plague]", "not-due"),
    ("[P. mirabilis, Acinetobacter, opportunist]", "C. diff", "draw"),
    ("apothecary_draws: Cipro", "apothecary_draws: Doripenem", "draw"),
    ("banish: yellow 3", "banish: Vanco", "banish"),
    (", banish: yellow 3}", "}", "banish"),
    ("{play: Ceftazidime, zone: 1}", "{play: Gent, zone: 1}", "banisher"),
    ("{play: E. coli, zone: 1,", "{play: E. coli, zone: 1, resistance: TMP-Sulfa,", "ongoing-effect"),
    ("{play: Listeria, zone: 2}", "{play: Listeria, zone: 2, resistance: Pen/Ceph}", "resistance-in-use"),
    ("{play: Amp, zone: 2}", "{play: Gent, zone: 2}", "not-listed"),
    ("{play: Amp, zone: 2}", "{play: Amp, zone: 3}", "resisted"),
    ("revive: MRSE", "revive: VRSA", "revive"),
    ("betray: 3", "betray: 1", "betray"),
    ("add_cube: Tetracycline", "add_cube: Pen/Ceph", "add-cube"),
    ("coins: 0", "coins: 2", "outcome"),
    ("winner: apothecary", "winner: pestilence", "outcome"),
    ("{play: Gent, zone: 1}", "{play: Gent, zone: 1}\n  - {}", "game-over"),
    ("    assassinate: Tetra", "    assassinate: Tetra\n    assassinate: Tetra", "duplicate-key"),
]


@pytest.mark.parametrize(("old", "new", "rule"), ALTERED)
def test_an_altered_walkthrough_is_refused_at_the_alteration(old, new, rule):
    line = WALKTHROUGH[: WALKTHROUGH.index(old)].count("\n") + new.count("\n") + 1
    assert [(each.rule, each.line) for each in refusal(WALKTHROUGH.replace(old, new, 1))] == [(rule, line)]


def test_a_refusal_follows_the_story_so_far():
    write(Path("game.yaml"), WALKTHROUGH.replace("{play: Amp, zone: 2}", "{play: Gent, zone: 2}"))
    result = run("replay", "game.yaml")
    assert (result.exit_code, result.stdout.split("\n")[-3]) == (1, "  Listeria attacks zone 2.")
    where, _, _, hint = result.stderr.splitlines()
    assert where.startswith("game.yaml:") and hint.startswith("  hint: play a healer")
    assert where.endswith("error: Gentamicin is not a cure of any attacker in zone 2 [not-listed]")


def test_a_short_record_on_an_overlay_with_the_special_cards():
    write(Path("mine.yaml"), "extends: soma\nchange: {Altruist: {choices: [{draw: 1}, {coins: 4}]}}")
    record = """
        deck: mine.yaml
        enchantments: [Source Control]
        setup:
          villagers: [Maren the Merchant, Bram the Guard]
          wounded: 1
          pestilence_draws: [Allergic Villager, Listeria, Syphilis]
        turns:
          - apothecary_draws: [Altruist, Amp]
            attack: [{play: Syphilis, zone: 2}]
            defense: [{use: Altruist, choice: 2}]
            coins: 5
          - attack: [{use: Pregnant Villager, zone: 1}, {play: Listeria, zone: 1}]
            defense: [{play: Amp, zone: 1}, {use: Source Control, heal: Bram the Guard}]
            villagers: Tobin the Fisher
            allergy: 1
    """
    result = run("replay", str(write(Path("game.yaml"), dedent(record))))
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Pestilence slips Allergic Villager under Tobin the Fisher." in result.stdout
    assert result.stdout.endswith("The record ends here, before the game does.\n")


def test_a_solitaire_record_names_the_cards_turned_up():
    record = """
        solitaire: yes
        enchantments: Tide of Rats
        setup: {villagers: [Bram the Guard, Maren the Merchant, Sable the Hunter]}
        turns:
          - pestilence_draws: [Gonorrhea, Serratia, Listeria]
            apothecary_draws: Ceftriaxone
            defense: [{play: Ceftriaxone, zone: 1}]
            coins: 1
        killed: 1
    """
    assert refusal(dedent(record)) == []
    attacked = dedent(record).replace("coins: 1", "attack: [{play: Plague, zone: 1}]")
    assert [each.rule for each in refusal(attacked)] == ["solitaire"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "a record is one game"),
        ("seed: 1", "has no turns"),
        ("extends: soma\ncards: []", "this is a deck"),
        ("turns: [{", "yaml-syntax"),
        ("deck: ../other.yaml\nturns: [{}]", "no deck `../other.yaml` beside the record"),
    ],
)
def test_a_file_that_is_no_record(text, words):
    result = run("replay", str(write(Path("game.yaml"), text)))
    assert result.exit_code == 1 and words in result.stderr


def test_a_missing_file_cannot_be_played():
    assert run("replay", "none.yaml").exit_code == 2


LINES = WALKTHROUGH.splitlines()
WORDS = [
    "",
    "1",
    "[]",
    "{}",
    "yes",
    "Altruist",
    "Study Cover",
    "Beginner",
    "any red",
    "provoker",
    "Macrolide Resistant",
    "Pregnant Villager",
    "Allergic Villager",
]


@settings(max_examples=100)
@given(st.integers(0, len(LINES) - 1), st.integers(0, 3), st.sampled_from(WORDS))
def test_a_damaged_record_is_played_or_refused_with_a_line_and_a_hint(number, colon, word):
    parts = LINES[number].split(": ")
    parts[-1 - colon % len(parts)] = word + "}" * (colon == 0 and parts[-1].endswith("}"))
    found = refusal("\n".join([*LINES[:number], ": ".join(parts), *LINES[number + 1 :]]))
    assert all(each.rule and each.hint and each.file == "game.yaml" for each in found)
