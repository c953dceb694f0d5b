"""`pnp list`, and reading back the CSV that it writes."""

import codecs
import csv
import io
import json

import pytest
from export_support import tree
from game_support import built_in
from load_support import as_csv, as_xlsx, changed, load, run, sound, write

import pnp
from pnp.games.library import GAMES
from pnp.resources import DATABASE, EXAMPLES

AWKWARD = [
    "=1+1",
    "+1",
    "-1",
    "@home",
    "-",
    "'-",
    "'=x",
    "'quoted'",
    'a, "b"; c',
    "a\nb",
    "null",
    "[é]",
    "x: y",
]


def listed(*arguments, form="csv"):
    result = run("list", *(arguments or [DATABASE]), "--format", form)
    assert result.exit_code == 0, result.output
    return result.stdout_bytes


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("game", GAMES)
def test_the_unedited_list_changes_nothing(tmp_path, game):
    data = listed(DATABASE, "--game", game)
    # A card that the list left out would not change either.
    assert [row[0] for row in rows_of(data)[1:]] == [card.name for card in built_in(game).cards]
    assert changed(sound(load(tmp_path, data, "csv"))) == {}
    assert changed(sound(load(tmp_path, as_xlsx(rows_of(data)), "xlsx"))) == {}


def test_the_list_of_both_games_changes_nothing(tmp_path):
    project = load(tmp_path, listed(), "csv")
    assert project.findings == ()
    assert {deck.game.name: changed(deck) for deck in project.decks} == {"soma": {}, "card-battle": {}}


@pytest.mark.parametrize("game", GAMES)
def test_an_edited_list_changes_just_that(tmp_path, game):
    header, *rows = rows_of(listed(DATABASE, "--game", game))
    rows[0][header.index("count")] = "7"
    rows[1][header.index("flavor")] = ""
    deck = sound(load(tmp_path, as_csv([header, *rows]), "csv"))
    assert changed(deck) == {rows[0][0]: "changed count", rows[1][0]: "changed flavor"}


def test_a_pairing_added_in_one_row_reaches_both_cards(tmp_path):
    header, *rows = rows_of(listed(DATABASE, "--game", "card-battle"))
    next(row for row in rows if row[0] == "MRSA")[header.index("second_line")] += ", Ciprofloxacin"
    deck = sound(load(tmp_path, as_csv([header, *rows]), "csv"))
    assert changed(deck) == dict.fromkeys(["MRSA", "Ciprofloxacin"], "changed second_line")


def assert_reads_back(path, folder):
    def cards(file):
        records = json.loads(listed(file, form="json"))
        return {card["name"]: card | {"stated": None} for card in records}

    data = listed(path)
    assert not [cell for row in rows_of(data) for cell in row if cell.startswith(tuple("=+-@"))]
    assert cards(write(folder / "back.csv", data)) == cards(path)
    assert cards(write(folder / "back.xlsx", as_xlsx(rows_of(data)))) == cards(path)


@pytest.mark.parametrize("game", GAMES)
def test_an_overlay_reads_back_with_its_removals(tmp_path, game):
    assert_reads_back(EXAMPLES / "starters" / f"{game}.yaml", tmp_path)


def test_awkward_text_reads_back_and_is_no_formula(tmp_path):
    cards = [
        {"name": text, "kind": "enchantment", "side": "apothecary", "flavor": text, "aliases": [text]}
        | {"effect": {"start_with": [text, "x"]}}
        for text in AWKWARD
    ]
    assert_reads_back(
        write(tmp_path / "mine.yaml", json.dumps({"extends": "soma", "cards": cards})), tmp_path
    )


def test_json_holds_fields_and_what_is_derived():
    cards = {card["name"]: card for card in json.loads(listed(DATABASE, "--game", "soma", form="json"))}
    assert (cards["Doxycycline"]["sigil"], cards["Doxycycline"]["count"]) == ("green 2", 1)
    assert set(cards["Doxycycline"]["stats"]) == set("pomr")
    assert "Doxycycline" in cards["Brucella"]["cured_by"]


def test_the_table_has_a_line_for_each_card(tmp_path):
    text = "game: soma\ncards:\n- {name: Wren, kind: villager, sex: female, count: 2}\n"
    assert run("list", write(tmp_path / "mine.yaml", text)).stdout.splitlines() == [
        "Healing Blade: Defenders of Soma: 2 cards",
        "",
        "Name  Kind      Count  Details",
        "Wren  villager      2  sex female",
    ]


def test_a_deck_that_cannot_be_read_is_not_listed(tmp_path):
    result = run("list", write(tmp_path / "mine.yaml", "a: b: c"))
    assert (result.exit_code, result.stdout) == (1, "")


def test_a_cost_of_0_is_listed(tmp_path):
    game = "game: g\nkinds: {a: {fields: {cost: number, wet: flag}}}\ncards: [{name: Imp, cost: 0, wet: no}]"
    listed = run("list", write(tmp_path / "mine.yaml", game)).stdout
    assert "cost 0" in listed
    assert "wet" not in listed


WREN = "game: soma\ncards:\n- {{name: {}, kind: villager, sex: female}}\n"


@pytest.mark.parametrize("name", ["Wren", "Zoë Ж"])
def test_a_saved_csv_is_marked_as_utf8_once_and_reads_back(tmp_path, name):
    deck, out = write(tmp_path / "mine.yaml", WREN.format(name)), tmp_path / "new/cards.CSV"
    assert run("list", deck, "--out", out).output == f"Saved {out}.\n"
    assert out.read_bytes() == codecs.BOM_UTF8 + listed(deck).removeprefix(codecs.BOM_UTF8)
    assert name in [card["name"] for card in pnp.list_cards(out)]
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize(
    ("name", "flags", "form"),
    [("a.json", [], "json"), ("a.txt", [], "table"), ("a.csv", ["--format", "table"], "table")],
)
def test_the_ending_chooses_the_format_unless_one_is_given(tmp_path, name, flags, form):
    deck, out = write(tmp_path / "mine.yaml", WREN.format("Zoë")), write(tmp_path / name, "old")
    run("list", deck, "--out", out, *flags)
    assert out.read_text(encoding="utf-8").splitlines() == listed(deck, form=form).decode().splitlines()


def test_python_saves_the_list_too(tmp_path):
    cards = pnp.list_cards(write(tmp_path / "mine.yaml", WREN.format("Wren")), out=tmp_path / "a.json")
    assert json.loads((tmp_path / "a.json").read_bytes()) == cards != []


@pytest.mark.parametrize(
    ("out", "said"),
    [
        ("deck.csv", "are read from"),
        ("few.txt", "are read from"),
        ("cards.xlsx", "which format"),
        ("", "is not a file"),
    ],
)
def test_a_list_that_cannot_be_saved_changes_nothing(tmp_path, out, said):
    deck, few = write(tmp_path / "deck.csv", "name\nFox\n"), write(tmp_path / "few.txt", "2 Fox\n")
    before = tree(tmp_path)
    result = run("list", deck, "--list", few, "--out", tmp_path / out)
    assert (result.exit_code, said in result.output, tree(tmp_path)) == (2, True, before)
    with pytest.raises(pnp.UsageError, match="are read from"):
        pnp.list_cards(pnp.load(deck), out=deck)


def test_a_deck_with_errors_leaves_the_saved_list_as_it_was(tmp_path):
    out = write(tmp_path / "a.csv", "old")
    result = run("list", write(tmp_path / "mine.yaml", "a: b: c"), "--out", out)
    assert (result.exit_code, out.read_bytes()) == (1, b"old")
