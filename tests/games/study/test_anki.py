"""`pnp export anki`, read back as a zip that holds Anki's SQLite collection."""

import json
import re
import sqlite3
import zipfile
from contextlib import closing
from html import unescape
from tempfile import TemporaryDirectory

import pytest
from export_support import attempt, exported, project
from load_support import run
from support import overlay

from pnp.resources import DATABASE

DRUGS = ("Preferred", "Active", "Only as part of a combination")
BUGS = ("Preferred for", "Active against", "Only as part of a combination, against")


def notes(folder):
    """By name: each note's fields, its `guid`, and the `lists` of its answer by heading."""
    (path,) = folder.glob("*.apkg")
    with (
        TemporaryDirectory() as scratch,
        zipfile.ZipFile(path) as package,
        closing(sqlite3.connect(package.extract("collection.anki2", scratch))) as database,
    ):
        assert (package.namelist(), json.loads(package.read("media"))) == (["collection.anki2", "media"], {})
        version, models, decks = database.execute("select ver, models, decks from col").fetchone()
        rows = database.execute(
            "select guid, mid, did, flds from notes join cards on nid = notes.id"
        ).fetchall()
        assert (version, len(rows)) == (11, database.execute("select count(*) from notes").fetchone()[0])
    found = {}
    for guid, model, deck, fields in rows:
        names = [field["name"] for field in json.loads(models)[str(model)]["flds"]]
        note = dict(zip(names, fields.split("\x1f"), strict=True))
        lists = {
            head: text.split(", ") for head, text in re.findall("<p><b>(.*?)</b> (.*?)</p>", note["Answer"])
        }
        assert "no medical advice" in json.loads(decks)[str(deck)]["desc"]
        found[unescape(note["Name"])] = note | {"guid": (model, deck, guid), "lists": lists}
    assert len({note["guid"] for note in found.values()}) == len(rows)
    return found


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    out = tmp_path_factory.mktemp("anki")
    assert run("export", "anki", DATABASE, "--out", out).exit_code == 0
    return {game: notes(out / game / "anki") for game in ("soma", "card-battle")}


def listed(note, headings):
    return {name for heading in headings for name in note["lists"].get(heading, ())}


@pytest.mark.parametrize("game", ["soma", "card-battle"])
def test_the_notes_teach_the_chart_less_what_is_dated(study, game):
    cards = json.loads(run("list", DATABASE, "--game", game, "--format", "json").stdout)
    bugs = [card for card in cards if card.get("organism")]
    drugs = [card["name"] for card in cards if card.get("drug")]
    stated = {
        (bug["name"], drug)
        for bug in bugs
        for field in ("cured_by", "first_line", "second_line")
        for drug in bug.get(field) or ()
    }
    dated = {(bug["name"], drug) for bug in bugs for drug in bug.get("dated") or ()}
    taught = study[game]
    assert dated and dated < stated and len(taught) == len(bugs) + len(drugs)
    assert {
        (bug["name"], drug) for bug in bugs for drug in listed(taught[bug["name"]], DRUGS)
    } == stated - dated
    assert {(bug, drug) for drug in drugs for bug in listed(taught[drug], BUGS)} == stated - dated
    assert all(
        "unofficial reconstruction, and no medical advice" in note["Notice"] for note in taught.values()
    )


def test_no_drug_is_taught_alone_where_it_takes_several(study):
    for game, bug in [("soma", "Brucella"), ("card-battle", "H. pylori")]:
        assert [head for head in DRUGS if head in study[game][bug]["lists"]] == [
            "Only as part of a combination"
        ]
    assert study["soma"]["Listeria"]["lists"]["A combination"] == ["Ampicillin + Gentamicin"]
    assert "Listeria" not in study["soma"]["Gentamicin"]["Answer"]
    assert "A combination" not in study["soma"]["A.R.E."]["lists"]


def test_an_ability_of_the_game_is_no_clinical_claim(study, tmp_path):
    body = "change: {Gonorrhea: {rewards: [], cures: [Ceftriaxone, Gentamicin], abilities: [escape artist]}}"
    taught = notes(exported("anki", overlay(tmp_path, body)))
    assert list(taught["Gonorrhea"]["lists"]) == ["Active"]
    assert list(study["soma"]["V. vulnificus"]["lists"]) == ["Active", "A combination"]


def test_what_an_overlay_adds_is_marked_as_its_own(study, tmp_path):
    body = """
    change:
      Listeria: {cures: [Ampicillin], rewards: [Nitrofurantoin, Meropenem], duo: [Ampicillin, Rifampin]}
      Plague: {name: Black Death}
      Brucella: {organism: Brucella canis}
    """
    taught, mark = notes(exported("anki", overlay(tmp_path, body))), " (unchecked: added by mine.yaml)"
    assert taught["Listeria"]["lists"] == {
        "Preferred": ["Meropenem" + mark, "Nitrofurantoin" + mark],
        "Active": ["Ampicillin"],
        "A combination": ["Ampicillin + Rifampin" + mark],
    }
    assert "Listeria" + mark in taught["Nitrofurantoin"]["lists"]["Preferred for"]
    assert all(name.endswith(mark) for name in listed(taught["Brucella"], DRUGS))
    assert taught["Black Death"]["lists"] == study["soma"]["Plague"]["lists"]
    assert "added by" not in str(study)


def test_so_is_what_an_edited_copy_of_the_database_adds(tmp_path):
    lines = "second_line: [Clindamycin, Metronidazole]"
    text = DATABASE.read_text(encoding="utf-8").replace(lines, lines.replace("]", ", Penicillin]"))
    (tmp_path / "copy.yaml").write_text(text, encoding="utf-8")
    attempt("anki", tmp_path / "copy.yaml", "--game", "card-battle")
    taught = notes(tmp_path / "out/card-battle/anki")
    assert [name for name in taught if "(unchecked: added by copy.yaml)" in taught[name]["Answer"]] == [
        "F. necrophorum",
        "Penicillin",
    ]


def test_notes_keep_their_identity_when_cards_change(study, tmp_path):
    body = """
    change:
      Listeria: {cures: [Ampicillin], flavor: Other words.}
      Plague: {name: Black Death}
    remove: [Bartonella]
    """
    before, after = study["soma"], notes(exported("anki", overlay(tmp_path, body)))
    assert after["Listeria"]["lists"]["Active"] == ["Ampicillin"] != before["Listeria"]["lists"]["Active"]
    after["Plague"] = after.pop("Black Death")
    assert {name: note["guid"] for name, note in after.items()} == {
        name: note["guid"] for name, note in before.items() if name != "Bartonella"
    }
    assert before["Vancomycin"]["guid"][2] != study["card-battle"]["Vancomycin"]["guid"][2]
    # Students' collections hold this, so it may never change.
    assert before["Listeria"]["guid"] == (1734920611, 1023380170912, "suCBsHpcA7")


def test_a_false_or_dated_cure_is_left_out_everywhere(tmp_path):
    body = """
    silence: [ineffective-drug]
    change:
      Listeria: {cures: [Ampicillin, Ceftriaxone], duo: [Ampicillin, Cefepime]}
      R. rickettsii: {dated: [Doxycycline]}
    """
    result = attempt("anki", overlay(tmp_path, body))
    taught = notes(tmp_path / "out/mine/anki")
    assert "Left out: Ceftriaxone for Listeria, since it cannot work." in result.output
    assert taught["Listeria"]["lists"] == {"Active": ["Ampicillin"]}
    assert "Listeria" not in taught["Ceftriaxone"]["Answer"]
    assert (
        "Doxy" not in str(taught["R. rickettsii"]) and "R. rickettsii" not in taught["Doxycycline"]["Answer"]
    )


def test_text_stays_text_and_a_made_up_bug_is_marked(tmp_path):
    name, flavor = "<img src=x> & [$]", r"<script>x</script> [sound:a.mp3] {{Answer}} \(x\)"
    card = {"name": name, "kind": "combatant", "side": "pestilence", "cost": 2, "organism": "<i>Novus</i>"}
    card |= {"first_line": ["Vancomycin"], "flavor": flavor}
    taught = notes(exported("anki", overlay(tmp_path, f"cards: [{json.dumps(card)}]", "card-battle")))
    note = taught[name]
    assert unescape(note["Memory aid"]).replace("\u2060", "") == flavor
    assert "Unchecked" in note["lists"] and f"{name} (unchecked: added by mine.yaml)" in unescape(
        taught["Vancomycin"]["Answer"]
    )
    fields = note["Name"] + note["Detail"] + note["Memory aid"] + taught["Vancomycin"]["Answer"]
    assert not re.search(r"<(?!(/?[pb]|br|p style=\"font-size: .65em\")>)|[\[{]|\\\(", fields)


def test_a_game_with_no_bugs_and_drugs_is_told_so(tmp_path):
    result = attempt("anki", project(tmp_path, ["Pike"]))
    assert (result.exit_code, (tmp_path / "out").exists()) == (2, False)
    assert "pond has no bugs and drugs to study" in result.output
