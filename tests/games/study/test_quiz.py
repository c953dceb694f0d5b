"""`pnp quiz`, read back from its PDFs, and the choice of its questions over many seeds."""

import json
import re
from collections import Counter
from random import Random

import pypdfium2
import pytest
from export_support import project
from game_support import BATTLE, SOMA, built_in
from load_support import run
from support import MM, overlay, page_texts

import pnp
from pnp.decks.views import Views
from pnp.games import medicine
from pnp.games.medical.questions import choose
from pnp.games.medical.subjects import drug_of, organism_of
from pnp.games.medicine.knowledge import knowledge
from pnp.games.study.quiz_topics import topics_of
from pnp.games.study.quiz_versions import versions_of
from pnp.games.study.syllabus import syllabus
from pnp.resources import DATABASE

GAMES = [SOMA, BATTLE]


def topics(game, deck=None):
    deck = deck or built_in(game)
    return topics_of(deck, [built_in(each) for each in GAMES])


def options_for(found, bug):
    (topic,) = [each for each in found.topics if each.bug.name == bug]
    return {drug.name for drug in topic.answers}, {each.drug.name for each in topic.failures}


def on_overlay(tmp_path, body, game=SOMA):
    return topics(game, pnp.load(overlay(tmp_path, body, game)).decks[0])


def only(bugs, game=SOMA, drugs=()):
    """The lines of an overlay that takes out the other bugs, and these drugs."""
    others = [str(bug.name) for bug in syllabus(built_in(game)).bugs if bug.name not in bugs]
    return f"remove: {json.dumps([*others, *drugs])}\n"


def questions_in(text):
    """Each question's number, its words, and its options by letter."""
    found = re.findall(r"(\d+)\. Which drug (.+?)\? ((?:[A-D] \S{2,} ?)+)", text)
    return [(int(n), words, dict(re.findall(r"([A-D]) (\S+)", options))) for n, words, options in found]


@pytest.mark.parametrize("game", GAMES)
def test_the_key_gives_the_one_cure_of_each_printed_question(game, tmp_path):
    (quiz,) = pnp.make_quiz(DATABASE, game, versions=3, out=tmp_path, paper="letter")
    assert quiz.files == [tmp_path / game / "quiz.pdf", tmp_path / game / "key.pdf"]
    pages, key = page_texts(quiz.files[0]), " ".join(page_texts(quiz.files[1]))
    cards = {
        card["name"]: card for card in json.loads(run("list", "--game", game, "--format", "json").stdout)
    }
    assert len(pages) == 3
    for version, (page, asked) in enumerate(zip(pages, quiz.versions, strict=True), 1):
        assert all(words in page for words in ("Name", f"Version {version}", "/ 16", "no medical advice"))
        printed, rows = questions_in(page), []
        assert [number for number, _, _ in printed] == list(range(1, 17))
        for (number, words, options), question in zip(printed, asked, strict=True):
            bug = cards[question["bug"]]
            cures = {
                drug for field in ("cured_by", "first_line", "second_line") for drug in bug.get(field, ())
            }
            (letter,) = [letter for letter, drug in options.items() if drug in cures]
            assert bug["name"] in words and options[letter] not in bug["dated"]
            preferred = cures & {*bug.get("rewards", ()), *bug.get("drug_of_choice", ())}
            assert ("preferred" in words, "active" in words) == (bool(preferred), not preferred)
            assert options[letter] in (preferred or cures)
            rows.append(f"{number}. {letter} {options[letter]} {bug['name']}")
        assert f"Version {version} Answer Bug {' '.join(rows)}" in key


@pytest.mark.parametrize("game", GAMES)
def test_no_card_of_either_game_names_a_wrong_option(game):
    named = [
        (organism_of(bug), drug_of(drug))
        for each in GAMES
        for bug, drugs in syllabus(built_in(each)).named.items()
        for drug in drugs
    ]
    for bug, _, failures in topics(game).topics:
        organism = organism_of(bug)
        treating = {drug for other, drug in named if other.traits >= organism.traits}
        wrong = {drug_of(failure.drug) for failure in failures}
        assert treating and not treating & wrong
        assert all(medicine.why_not(organism, drug, combined=True) for drug in wrong)


@pytest.mark.parametrize(
    ("bug", "drug"),
    [
        ("Staph aureus", "Ertapenem"),  # works, though the card leaves it out
        ("E. faecalis", "Gentamicin"),  # given beside ampicillin
        ("E. faecalis", "Ceftriaxone"),
        ("Typhoid", "Gentamicin"),  # tests as active
        ("ESBL E. coli", "Cefepime"),
        ("CRE", "Imipenem"),
    ],
)
def test_a_drug_that_a_student_could_defend_is_no_wrong_option(bug, drug):
    answers, wrong = options_for(topics(SOMA), bug)
    assert built_in(SOMA).find(drug) and drug not in answers | wrong


def test_what_is_arguable_names_real_drugs_and_organisms():
    known = knowledge()
    traits = {trait for each in (*known.organisms.values(), *known.strains.values()) for trait in each.traits}
    drugs = {drug.name for drug in known.drugs.values()}
    assert all(rule.any_of <= traits and rule.drugs <= drugs for rule in known.arguable)


def test_a_cure_that_the_deck_insists_on_is_neither_right_nor_wrong(tmp_path):
    body = """
    silence: [ineffective-drug]
    change:
      Listeria: {cures: [Ampicillin, Ceftriaxone], duo: [Ampicillin, Cefepime]}
      MRSA: {cures: [Aztreonam]}
    """
    before, after = topics(SOMA), on_overlay(tmp_path, body)
    assert options_for(after, "Listeria") == (
        {"Ampicillin"},
        options_for(before, "Listeria")[1] - {"Ceftriaxone", "Cefepime"},
    )
    assert options_for(before, "Staph aureus")[1] - options_for(after, "Staph aureus")[1] == {"Aztreonam"}


def test_card_battle_asks_for_the_drug_of_choice_on_either_line():
    found, deck = topics(BATTLE), built_in(BATTLE)
    others = {bug.name: asks for bug, asks in found.asks.items() if asks != "preferred"}
    assert others == {"VRE": "active", "VRSA": "active"}
    assert options_for(found, "S. pyogenes")[0] == {"Penicillin"}
    lines = {
        drug.name in Views(deck).cards[bug]["first_line"]
        for bug, answers, _ in found.topics
        for drug in answers
    }
    assert lines == {True, False}


def test_a_cure_that_the_other_game_calls_dated_is_no_answer(tmp_path):
    found = on_overlay(tmp_path, "change: {Gonorrhea: {rewards: [], cures: [TMP-SMX, Cefixime]}}")
    assert options_for(found, "Gonorrhea")[0] == {"Cefixime"}


@pytest.mark.parametrize("game", GAMES)
def test_no_drug_is_in_more_than_a_quarter_of_the_questions_and_every_bug_gets_a_turn(game):
    found, asked = topics(game), set()
    for seed in range(100):
        questions = choose(found.topics, 16, Random(seed))
        assert len({question.bug for question in questions}) == 16
        assert max(Counter(drug for each in questions for drug in each.options).values()) <= 4
        asked |= {question.bug for question in questions}
    assert asked == {topic.bug for topic in found.topics}


@pytest.mark.parametrize("game", GAMES)
def test_the_options_of_the_reference_quiz_vary_too(game):
    questions = Views(built_in(game)).deck["quiz"]
    assert max(Counter(option["name"] for each in questions for option in each["options"]).values()) <= 6


@pytest.mark.parametrize("game", GAMES)
def test_versions_ask_the_same_and_neither_copying_nor_one_letter_pays(game):
    found = topics(game)
    for seed in range(10):
        questions = choose(found.topics, 16, Random(seed))
        versions = versions_of(questions, 3, Random(seed))
        assert versions[:2] == versions_of(questions, 2, Random(seed))
        for version, before in zip(versions[1:], versions, strict=False):
            assert {each.question for each in version} == set(questions)
            assert all(Counter(each.options) == Counter(each.question.options) for each in version)
            assert Counter(each.letter for each in version) == dict.fromkeys("ABCD", 4)
            assert sum(own.letter == other.letter for own, other in zip(version, before, strict=True)) <= 4


def test_a_seed_gives_the_same_bytes_and_another_seed_other_questions(tmp_path):
    first, again, other = (
        pnp.make_quiz(DATABASE, SOMA, seed=seed, versions=1, out=tmp_path / folder)[0]
        for folder, seed in [("a", 7), ("b", "7"), ("c", "week 2")]
    )
    assert [file.read_bytes() for file in first.files] == [file.read_bytes() for file in again.files]
    assert {each["bug"] for each in first.versions[0]} != {each["bug"] for each in other.versions[0]}


def test_a_small_deck_borrows_wrong_options_and_says_what_it_did(tmp_path):
    body = "silence: [too-few-cards, idle-healer]\n" + only(
        ["Staph aureus", "Listeria"], drugs=["Aztreonam", "Polymyxin"]
    )
    result = run("quiz", overlay(tmp_path, body), "--questions", 5, "--out", tmp_path)
    assert "2 questions in 2 versions, of 1 page each.\n  That is fewer than 5" in result.stdout
    assert "That is fewer than 16" in run("quiz", overlay(tmp_path, body), "--out", tmp_path).stdout
    assert re.search(r"Wrong options from the rest of the game: (Aztreonam|Polymyxin)", result.stdout)
    assert [len(options) for *_, options in questions_in(page_texts(tmp_path / "mine/quiz.pdf")[0])] == [4, 4]


def test_a_deck_s_own_bugs_are_marked_or_left_out_and_their_text_stays_text(tmp_path):
    common = {"kind": "combatant", "side": "pestilence", "cost": 2, "first_line": ["Cefepime"]}
    cards = [
        common | {"name": "**Rex** [[skull]]", "organism": "Proteus vulgaris"},
        common | {"name": "Novus", "organism": "Novus ignotus"},
    ]
    path = overlay(tmp_path, f"cards: {json.dumps(cards)}", BATTLE)
    (quiz,) = pnp.make_quiz(path, questions=200, versions=1, out=tmp_path)
    assert [remark for remark in quiz.remarks[2:] if "over a third" not in remark] == [
        "No question on H. pylori: too few of the game's drugs are sure to fail.",
        "No question on Novus: the medical check does not know the organism.",
        "Check the answer yourself for **Rex** [[skull]]: only mine.yaml says that it works.",
    ]
    pages, key = page_texts(quiz.files[0]), " ".join(page_texts(quiz.files[1]))
    assert "**Rex** [[skull]] (Proteus vulgaris)?" in " ".join(pages) and all(
        "Name" in page for page in pages
    )
    assert "Cefepime † **Rex** [[skull]]" in key and "† Unchecked: added by mine.yaml" in key


def test_a_lesson_asks_only_of_its_bugs_and_need_not_be_playable(tmp_path):
    (quiz,) = pnp.make_quiz(DATABASE, SOMA, where="stain=positive", out=tmp_path)
    assert {organism_of(built_in(SOMA).find(each["bug"])).stain for each in quiz.versions[0]} == {"positive"}
    assert [finding.rule for finding in quiz.findings] == ["left-out"]
    assert not any(each["added_by"] for each in quiz.versions[0])


@pytest.mark.parametrize(
    ("names", "asks", "answer"),
    [("Syphilis", "preferred", "Penicillin"), ("Syphilis\nDoxycycline", "active", "Doxycycline")],
)
def test_a_list_s_drugs_are_its_answers_if_it_has_any(tmp_path, names, asks, answer):
    (tmp_path / "week.txt").write_text(names)
    (quiz,) = pnp.make_quiz(DATABASE, SOMA, list=tmp_path / "week.txt", out=tmp_path)
    assert [(each["asks"], each["answer"], len(each["options"])) for each in quiz.versions[0]] == [
        (asks, answer, 4)
    ]


def test_saved_paper_is_used(tmp_path):
    (tmp_path / "printer.yaml").write_text("paper: letter")
    (quiz,) = pnp.make_quiz(overlay(tmp_path, "remove: [Brucella]"), out=tmp_path)
    for file in quiz.files:
        assert pypdfium2.PdfDocument(file)[0].get_size() == pytest.approx((215.9 * MM, 279.4 * MM), abs=0.01)


def test_small_paper_and_any_seed_hold_every_question(tmp_path):
    (quiz,) = pnp.make_quiz(DATABASE, BATTLE, seed="漢字", versions=1, paper="a5", out=tmp_path)
    assert " ".join(page_texts(quiz.files[0])).count("Which drug") == 16


def test_what_cannot_be_done_is_refused_and_writes_nothing(tmp_path):
    broken = overlay(tmp_path, "change: {Listeria: {cures: [Nothing]}}")
    for arguments, status, words in [
        ([project(tmp_path / "pond", ["Pike"])], 2, "pond has no bugs and drugs to ask about"),
        ([DATABASE, "--questions", 0], 2, "from 1 to 200 questions"),
        ([DATABASE, "--versions", 51], 2, "from 1 to 50 versions"),
        ([broken], 1, "mine.yaml:2"),
    ]:
        result = run("quiz", *arguments, "--out", tmp_path / "out")
        assert (result.exit_code, words in result.output) == (status, True), result.output
    assert not (tmp_path / "out").exists()
