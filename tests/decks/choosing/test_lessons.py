"""`--where`."""

import json

import pytest
from game_support import BATTLE, SOMA, built_in, card, findings, names
from load_support import changed, load_sheet, run, sound, write
from project_support import CARDS, POND, project
from support import faces, page_texts

import pnp
from pnp.decks.views import facts
from pnp.model.deck import Project
from pnp.pipeline.checking import check_deck


def lesson(*where, game=SOMA):
    return pnp.load(Project((built_in(game),), ()) if isinstance(game, str) else game, where=where)


def kept(*where, kind="pestilence", game=SOMA):
    return names(lesson(*where, game=game).decks[0].of_kind(kind))


def hashes(chosen):
    pieces = check_deck(chosen.decks[0], chosen, all_cards=True).pieces["cards"]
    return {piece.name: piece.front_hash for piece in pieces}


@pytest.mark.parametrize(
    ("game", "idle"),
    [
        (
            SOMA,
            "Ceftazidime/avibactam, Cefepime, Ceftazidime, Cefixime, Chloramphenicol, Aztreonam, Polymyxin",
        ),
        (BATTLE, "Aztreonam, Ceftazidime, Tobramycin"),
    ],
)
def test_a_lesson_prints_as_an_overlay_that_removes_the_other_bugs_and_the_idle_drugs(tmp_path, game, idle):
    whole = built_in(game)
    others = [each.name for each in whole.cards if facts(whole, each).get("stain") not in (None, "positive")]
    assert {"E. coli"} < set(others) and "MRSA" not in others
    overlay = write(
        tmp_path / "mine.yaml", f"extends: {game}\nremove: {json.dumps(others + idle.split(', '))}"
    )
    chosen = lesson("stain=positive", game=game)
    assert hashes(chosen) == hashes(pnp.load(overlay))
    (note,) = chosen.findings
    assert (note.rule, note.severity) == ("left-out", "note") and idle.split(", ")[0] in note.message


def test_a_lesson_from_an_overlay_is_printed_whole_into_its_own_folder(tmp_path):
    overlay = write(tmp_path / "mine.yaml", "extends: soma\nchange: {Listeria: {stain: negative}}\n")
    (built,) = pnp.build(overlay, where={"shape": "rod", "stain": "positive"}, out=tmp_path, only="cards")
    printed = {face["card"] for face in faces(built.folder)}
    assert built.folder.name == "mine-shape-rod-stain-positive"
    assert {"Anthrax", "Doxycycline", "Altruist"} <= printed and not {"Listeria", "MRSA"} & printed


def test_conditions():
    assert kept("Stain = Gram-positive") == kept("stain=positive") == kept("stain!=negative,none,acid-fast")
    assert kept("strain=MRSA", "strain=vre") == kept("strain=MRSA,VRE") == ["MRSA", "VRE"]
    assert kept("class=mutant", "stain=positive", "strain=") == ["C. diff"]
    assert kept("abilities=betrayer") == kept("last turn=yes") == ["C. diff"]
    assert kept("cost=2", kind="apothecary") == ["Ceftazidime/avibactam", "Tigecycline"]


def test_a_mutation_into_a_card_that_is_gone_goes_too():
    assert card(lesson("class!=mutant").decks[0], "E. coli")["mutates_to"] == ()


def test_a_lesson_on_drugs_loses_the_bugs_that_they_do_not_treat():
    assert kept("family=macrolide", kind="combatant", game=BATTLE)[:2] == ["Azithromycin", "B. anthracis"]
    assert kept("drug=fidaxomicin") == ["C. diff"]


@pytest.mark.parametrize(("game", "where"), [(SOMA, "kind=apothecary"), (BATTLE, "side=apothecary")])
def test_one_side_alone_is_printed_as_it_is(box, game, where):
    chosen = lesson(where, game=game)
    whole = {face["card"]: face["hash"] for face in faces(box / game)}
    printed = hashes(chosen)
    assert [(each.rule, each.severity) for each in findings(chosen)] == [("too-few-to-play", "note")]
    assert "Aztreonam" in printed and "MRSA" not in printed
    assert printed == {name: whole[name] for name in printed}


def test_an_authors_cards_keep_their_cures(tmp_path):
    overlay = write(tmp_path / "mine.yaml", "extends: soma\nchange: {MRSA: {author: Ana}}\n")
    (record,) = json.loads(run("list", overlay, "--where", "author=ana", "--format", "json").stdout)
    assert record["name"] == "MRSA" and "Vancomycin" in record["cured_by"]


def test_a_projects_lists_lose_the_cards_that_go(tmp_path):
    deck = sound(lesson("group=fish", game=project(tmp_path, POND, CARDS)))
    assert names(deck.cards) == ["Pike", "Reeds", "Roach"] and card(deck, "Pike")["eats"] == ("redfin",)


def test_a_sheets_own_column(tmp_path):
    sheet = write(tmp_path / "words.csv", 'name,Unit,Topic\ncat,1,"pets, farm"\ndog,2,pets\ncow,1,farm\n')
    assert kept("unit=1", kind="card", game=sheet) == ["cat", "cow"]
    assert kept("Topic=pets, farm", kind="card", game=sheet) == ["cat"]


def test_of_two_games_only_those_with_the_field_are_chosen():
    assert [deck.name for deck in pnp.load(where="class=mutant").decks] == ["soma-class-mutant"]


@pytest.mark.parametrize(
    ("where", "message"),
    [
        (["stian=positive"], "no card has a field `stian`: did you mean `stain`?"),
        (["stain=postive"], "no card has `postive` under `stain`: did you mean `positive`?"),
        (["stain!=postive"], "no card has `postive` under `stain`: did you mean `positive`?"),
        (["class=provoker,boss"], "no card has `boss` under `class`: the cards have `mutant`, `opportunist`"),
        (["positive"], "takes FIELD=VALUE or FIELD!=VALUE"),
        (["cost<=2"], "takes FIELD=VALUE or FIELD!=VALUE"),
        (["strain=MRSA", "stain=negative"], "No card meets every --where"),
    ],
)
def test_a_condition_that_chooses_nothing_is_refused(where, message):
    with pytest.raises(pnp.UsageError) as raised:
        lesson(*where)
    assert message in str(raised.value)


@pytest.mark.parametrize("game", [SOMA, BATTLE])
def test_list_shows_what_is_derived(game):
    records = {
        each["name"]: each for each in json.loads(run("list", "--game", game, "--format", "json").stdout)
    }
    assert all(each["stain"] for each in records.values() if each.get("organism"))
    assert [records["MRSA"][key] for key in ("stain", "shape", "arrangement")] == [
        "positive",
        "coccus",
        "clusters",
    ]
    assert (records["Vancomycin"].get("stain"), records["Vancomycin"]["drug_class"]) == (None, "glycopeptide")
    assert "stain positive" in run("list", "--game", game, "--where", "organism=Bacillus anthracis").stdout


def test_a_derived_stain_that_is_read_back_is_no_change_and_follows_the_organism(tmp_path):
    sheet = run("list", "--game", SOMA, "--format", "csv").stdout
    deck = sound(load_sheet(tmp_path, sheet))
    assert changed(deck) == {} == deck.edits
    deck = sound(load_sheet(tmp_path, sheet.replace("Listeria monocytogenes", "Proteus vulgaris")))
    assert facts(deck, card(deck, "Listeria"))["stain"] == "negative"


def test_a_lesson_names_the_cards_of_its_own_overlay_that_it_leaves_out(tmp_path):
    body = "{name: Rex, kind: pestilence, class: provoker, organism: Proteus vulgaris, cures: [Gentamicin]}"
    overlay = write(tmp_path / "mine.yaml", f"extends: soma\ncards:\n  - {body}\n")

    def own(where):
        found = lesson(where, game=overlay).findings
        return [(each.line, each.message) for each in found if "your own" in each.message]

    assert own("organism=Vibrio cholerae") == [(3, "--where leaves out 1 card of your own: Rex")]
    assert own("organism=Vibrio cholerae,Proteus vulgaris") == own("kind=villager") == []


def test_long_choices_that_differ_at_their_end_have_folders_of_their_own():
    start = "organism=Vibrio cholerae,Salmonella Typhi,Shigella dysenteriae,Campylobacter jejuni"
    first, second = (lesson(start + end).decks[0].name for end in ("", ",Escherichia coli"))
    assert first != second and len(first) == len(second) <= len("soma-") + 60


@pytest.mark.parametrize("game", [SOMA, BATTLE])
def test_a_lessons_setup_says_to_skip_the_cards_that_it_lacks(tmp_path, box, game):
    (built,) = pnp.build(game=game, where="stain=positive", only="reference", out=tmp_path)
    said = [
        " ".join(" ".join(page_texts(each / "reference.pdf")).split()) for each in (built.folder, box / game)
    ]
    assert [text.count("Your deck has only some of") for text in said] == [1, 0]
