"""Sheets with headings of their own, merged into one deck."""

import pytest
from load_support import run, sound, write

import pnp

CLASS = "game: class\nkinds: {card: {look: flashcard, fields: {back: text}}}\n"


@pytest.fixture
def merged(tmp_path):
    write(tmp_path / "mia.csv", "Element,Use,To do\nNeon,Red signs,check\n")
    write(tmp_path / "theo.csv", "Name;My word\nWires;Copper\n")
    return lambda text: pnp.load(write(tmp_path / "class.yaml", CLASS + text))


def test_each_sheet_says_which_field_a_heading_is(merged):
    project = merged("""\
cards:
  - {sheet: mia.csv, columns: {element: name, Use: back, To do: hide}}
  - {sheet: theo.csv, columns: {My word: name, Name: back}}
""")
    assert {card.name: card["back"] for card in sound(project).cards} == {
        "Neon": "Red signs",
        "Copper": "Wires",
    }


@pytest.mark.parametrize(
    ("text", "message", "hint"),
    [
        ("cards: mia.csv", "no row near the top has a `name` heading", "columns: {HEADING: name}"),
        ("cards: theo.csv", "`My word` is not a field", "`columns: {My word: FIELD}`"),
        ("cards: [{sheet: theo.csv, columns: {My word: bakc}}]", "there is no field `bakc`", "`back`"),
        ("cards: [{sheet: theo.csv, columns: {My word: name}}]", "`name`", ""),
        ("cards: [{sheet: theo.csv, columns: [name]}]", "`columns` takes `key: value` pairs", ""),
        ('sheet: "*.csv"', "`sheet` takes just one file", 'cards: "*.csv"'),
    ],
)
def test_a_mistake_leads_to_what_works(merged, text, message, hint):
    (found,) = merged(text).findings
    assert found.severity == "error" and message in found.message and hint in found.hint


def test_every_file_of_a_pattern_is_reported(tmp_path, merged):
    ana = write(tmp_path / "ana.csv", "Word,Use\nTin,Cans\n")
    assert {str(ana), str(tmp_path / "mia.csv")} < {found.file for found in merged('cards: "*.csv"').findings}


def test_a_command_that_is_given_several_sheets_says_how_to_merge_them():
    result = run("build", "mia.csv", "theo.csv")
    assert result.exit_code == 2 and "list them under `cards`" in result.output
