"""`pnp init --from SHEET`: the project prints what the flags did, and can go further."""

import json

import jsonschema
import pytest
import yaml
from load_support import as_csv, run, write
from sheet_support import on_cards, picture, tabs, warned
from support import built, face_text, faces

import pnp
from pnp.model.looks import LOOKS
from pnp.text import fonts

ROWS = [
    ["Title", "@count", "Cost", "no", "Art", "Says: #1", "Story", "Colour", "x", "x", ""],
    ["Café", 2, 2, "x", "art/ox.png", "<b>Pay</b> [[gem]] {W}", "Moo.", "Red", 1, 2, "spare"],
    ["Café", 1, 7, "", "", "Rest.", "", "", 3, "", ""],
]


@pytest.fixture
def sheet(tmp_path):
    for name in ("art", "icons"):
        (tmp_path / "old" / name).mkdir(parents=True)
    picture(tmp_path / "old/art/ox.png")
    picture(tmp_path / "old/icons/gem.png", size=(200, 200))
    return write(tmp_path / "old" / "My deck.csv", as_csv([[*row, "end"] for row in ROWS]).encode("cp1252"))


@pytest.fixture
def project(tmp_path):
    path = write(tmp_path / "cards.csv", "Name,Cost,Text\nOx,2,Moo.\nElk,7,Run.")
    assert run("init", tmp_path, "--from", path, "--look", "trading").exit_code == 0
    return tmp_path / "cards.yaml"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def hashes(folder):
    return [(face["card"], face["side"], face["width"], face["hash"]) for face in faces(folder)]


@pytest.mark.parametrize("look", LOOKS)
def test_the_project_prints_the_same_faces_with_nothing_outside_it(tmp_path, sheet, look):
    options = {"look": look, "size": "60x90", "markup": True, "encoding": "windows-1252"}
    options |= {"columns": ["Story=text", "Says: #1=text", "J=hide", "end=hide"]}
    options |= {"fonts": [fonts.FOLDER / f"FiraSansCondensed-{each}.ttf" for each in ("Regular", "SemiBold")]}
    before = hashes(built(sheet, layout="duplex", **options))
    started = pnp.init_project(tmp_path / "new", sheet, **options)
    sheet.parent.rename(tmp_path / "gone")
    assert started.cards == tmp_path / "new" / "My deck.csv"
    assert pnp.check(started.deck) == []
    assert hashes(built(started.deck, layout="duplex")) == before
    schema = json.loads((started.deck / "pnp.schema.json").read_text())
    jsonschema.validate(yaml.safe_load((started.deck / "cards.yaml").read_bytes()), schema)


def test_tabs_are_saved_as_kinds(tmp_path):
    items = [["Name", "Effect", "Description"], ["Rope", "Climb.", "It is long and grey."]]
    path = tabs(tmp_path / "deck.xlsx", Magic_items=items, Charts=[["Description"], ["It rains."]])
    options = {"tabs": ["Magic items", "charts"]}
    folder = pnp.init_project(tmp_path / "new", path, **options).deck
    assert on_cards(pnp.load(folder)) == on_cards(pnp.load(path, **options))
    edit(folder / "cards.yaml", "tab-charts:\n    look: plain\n    size: poker", "tab-charts: {size: mini}")
    assert [card.kind.size.width for card in pnp.load(folder).decks[0].cards] == [63.5, 44.45]


def test_a_sheet_in_the_folder_stays_the_source_and_the_look_can_be_edited(project):
    edit(project.parent / "cards.csv", "Moo.", "Low.")
    edit(
        project.parent / "templates/trading/card.yaml", "{{ serial.number }} /", "No. {{ serial.number }} of"
    )
    folder = built(project)
    assert face_text(folder, faces(folder)[0]) == "Ox 2 Low. Cards No. 1 of 2"


def test_a_typed_column_is_checked_and_constrained(project):
    edit(project, "    size: poker", "    fields: {cost: {type: number, required: yes}}")
    write(
        project, project.read_text() + "constraints:\n  - {name: cheap, each: card.cost < 5, message: dear}\n"
    )
    assert warned(pnp.check(project)) == [("cheap", 3, 2)]
    write(project.parent / "cards.csv", "Name,Cost,Text\nOx,X,Moo.\nElk,,Run.")
    assert warned(pnp.check(project)) == [("bad-value", 2, 2), ("missing-field", 3, 2)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Cost: cost", "Kost: cost", "the sheet has no column `Kost`"),
        ("Cost: cost", "Cost: price", "there is no role `price`"),
        ("  card:", "  spell:", "no tab of the sheet is read as the kind `spell`"),
        ("file: cards.csv", "file: ../cards.csv", "outside"),
        ("markup: false", "fonts: [../a.ttf]", "outside"),
        ("markup: false", "tabs: [Spells]", "has no tab `Spells`"),
        ("title: Cards", "cards: [{name: Imp}]", "takes all its cards from there"),
    ],
)
def test_a_mistake_in_the_saved_choices_is_found_at_its_line(project, old, new, message):
    edit(project, old, new)
    (error,) = (each for each in pnp.check(project) if each.severity == "error")
    assert message in error.message and new.strip() in error.place.excerpt


def test_nothing_is_written_for_a_sheet_with_errors_or_over_a_project(tmp_path, project):
    before = project.read_text()
    assert run("init", tmp_path, "--from", tmp_path / "cards.csv").exit_code == 2
    assert (
        run("init", tmp_path / "new", "--from", write(tmp_path / "bad.csv", "Name,Count\nOx,x")).exit_code
        == 1
    )
    assert "did you mean `soma`" in run("init", tmp_path / "new", "--from", "somma").stderr
    assert (project.read_text(), (tmp_path / "new").exists()) == (before, False)
