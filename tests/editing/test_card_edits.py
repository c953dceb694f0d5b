"""Cards are edited where they live, and the project then loads with just that change."""

import random
import shutil
from difflib import unified_diff

import openpyxl
import pytest
from PIL import Image

import pnp
from pnp.editing import cards
from pnp.editing.card_writer import entry_of
from pnp.editing.change import ReadOnly, Refused, Stale
from pnp.editing.converting import convert_to_csv, read_only_files
from pnp.editing.deck_lists import set_counts
from pnp.editing.findings import apply_suggestion, place_findings
from pnp.editing.forms import card_values, kind_forms
from pnp.editing.pasting import paste_rows
from pnp.editing.sheet_choices import set_look, set_roles
from pnp.resources import EXAMPLES

GAME = """\
game: wood
kinds:
  beast:
    fields:
      cost: number
      speed: {type: choice, choices: [slow, fast]}
      eats: {type: list, of: {type: reference, to: [beast]}}
      skill: {type: record, fields: {draw: number, say: line}}
"""
INLINE = GAME + "cards:\n  - name: Fox  # Red.\n    eats: [Hare]\n\n  - {name: Hare, cost: 1}\n"
SHEET = 'Wood cards\r\n\r\nName;Cost;Eats\r\n"Fox";;Hare\r\nHare;1;\r\nOwl;2;"Hare, Fox"'
BARE = "Title,Cost,Effect,Qty\nFox,1,Draw a card.,2\nOwl,2,Look at a hand.,1\nHare,0,Run away now.,1\n"
PROJECTS = {
    "inline": {"cards.yaml": INLINE},
    "windows": {"cards.yaml": "\ufeff" + INLINE.replace("\n", "\r\n")},
    "merged": {"cards.yaml": GAME + "cards: beasts.csv\n", "beasts.csv": "\ufeff" + SHEET},
    "own headings": {
        "cards.yaml": GAME + "cards: [{sheet: b.csv, columns: {Beast: name, Price: cost, To do: hide}}]\n",
        "b.csv": "Beast,Price,Eats,To do\nFox,,Hare,art\nHare,1,,\nOwl,2,Fox,\n",
    },
    "bare": {"cards.csv": BARE},
    "saved": {
        "cards.yaml": "game: d\nkinds: {card: {look: plain}}\nsheet: d.tsv\n",
        "d.tsv": BARE.replace(",", "\t"),
    },
    "overlay": {"cards.yaml": "extends: soma\n"},
    "overlay sheet": {"cards.csv": "game,name,action,flavor\nsoma,Doxycycline,change,Ticks.\n"},
}
TEXTS = [
    "=1+1",
    "-",
    "'@a",
    'Say "no", then; go',
    "two\nlines",
    "a: b # c",
    "null",
    "0x7 ok",
    "é🦊",
    "[x]",
    "*a",
]


def made(folder, files):
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    return deck_in(folder)


def deck_in(path):
    return pnp.load(path).decks[0]


def write(change):
    """Gives what is needed to undo it."""
    before = {path: path.read_bytes() if path.exists() else None for path in change}
    for path, data in change.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return before


def text_of(change):
    (data,) = change.values()
    return data.decode()


def value_for(field, chance):
    match field.type:
        case "number":
            return chance.randint(
                int(field.minimum or 1), int(field.maximum or 9) if field.name != "count" else 3
            )
        case "choice":
            return chance.choice(field.choices)
        case "record":
            return {
                each.name: value_for(each, chance) for each in field.fields if each.type in ("number", "line")
            }
        case "list":
            return [chance.choice(TEXTS).replace("\n", " ") for _ in range(2)]
    return chance.choice(TEXTS).replace("\n", "\n" if field.type == "text" else " ")


def try_random_edits(path, rounds, free=("text", "flavor", "notes", "count", "invented")):
    chance = random.Random(1)
    for _ in range(rounds):
        deck = deck_in(path)
        before, card = card_values(deck), chance.choice(deck.cards)
        field = chance.choice([each for each in kind_forms(deck)[card.kind.name] if each.name in free])
        value = value_for(field, chance)
        change = cards.set_field(deck, card.id, field.name, value)
        old = write(change)
        after = card_values(edited := deck_in(path))
        had = before[card.id].get(field.name)
        assert after[card.id].pop(field.name, field.default) == value
        for values in (before[card.id], after[card.id]):
            values.pop(field.name, None), values.pop("stated", None)
        assert after == before
        for file, data in change.items():
            lines = [each.decode(errors="replace").splitlines() for each in (old[file], data)]
            lost = [line for line in unified_diff(*lines, n=0) if line.startswith("-")][1:]
            is_new_column = file.suffix != ".yaml" and data.count(field.name.encode()) > old[file].count(
                field.name.encode()
            )
            assert is_new_column or len(lost) <= 3
        if had is None and all(file.suffix == ".yaml" for file in change):
            assert cards.set_field(edited, card.id, field.name, None) == old


@pytest.mark.parametrize("name", PROJECTS)
def test_any_edit_changes_just_its_value(tmp_path, name):
    made(tmp_path, PROJECTS[name])
    own = () if "overlay" in name else ("cost", "speed", "skill")
    try_random_edits(tmp_path, 25, ("text", "flavor", "notes", "count", "invented", *own))


SAMPLES = [
    *EXAMPLES.glob("*/cards.yaml"),
    *EXAMPLES.glob("homebrew/*.yaml"),
    *EXAMPLES.glob("starters/**/*.yaml"),
]


@pytest.mark.parametrize(
    "sample",
    sorted(path for path in SAMPLES if "templates" not in path.parts),
    ids=lambda path: f"{path.parent.name}/{path.stem}",
)
def test_the_examples_can_be_edited(tmp_path, sample):
    path = shutil.copytree(sample.parent, tmp_path / "copy") / sample.name
    try_random_edits(path, 4)
    deck = deck_in(path)
    card, before = deck.cards[-1], card_values(deck)
    old = write(cards.copy_card(deck, card.id))
    (copy,) = deck_in(path).by_id.keys() - before.keys()
    assert deck_in(path).by_id[copy].name == f"{card.name} copy"
    undone = cards.delete_cards(deck_in(path), [copy])
    write(undone)
    assert card_values(deck_in(path)) == before
    assert undone == old or entry_of(deck, card).former


@pytest.mark.parametrize("name", PROJECTS)
def test_cards_are_added_and_deleted(tmp_path, name):
    deck = made(tmp_path, PROJECTS[name])
    ids, first = [*deck.by_id], deck.cards[0]
    write(cards.edit_cards(deck, {}, [(first.kind.name, {"name": "New card", "text": "Hello there."})]))
    write(cards.copy_card(deck_in(tmp_path), "new card"))
    write(cards.delete_cards(deck_in(tmp_path), [first.id]))
    deck = deck_in(tmp_path)
    assert [*deck.by_id] == [*ids[1:], "new card", "new card copy"]
    assert deck.cards[-1]["text"] == "Hello there."


def test_a_sheet_keeps_its_title_separator_quotes_and_line_ends(tmp_path):
    deck = made(tmp_path, PROJECTS["merged"])
    change = cards.edit_cards(deck, {"fox": {"name": "Vixen", "text": "=a;b"}}, [("beast", {"name": "Elk"})])
    assert text_of(change) == (
        '\ufeffWood cards\r\n\r\nName;Cost;Eats;text\r\n"Vixen";;Hare;"\'=a;b"\r\nHare;1;;\r\n'
        'Owl;2;"Hare, Vixen";\r\nElk;;;'
    )


def test_a_sheet_keeps_its_own_headings(tmp_path):
    change = cards.edit_cards(made(tmp_path, PROJECTS["own headings"]), {"fox": {"name": "Vixen", "cost": 3}})
    assert text_of(change) == "Beast,Price,Eats,To do\nVixen,3,Hare,art\nHare,1,,\nOwl,2,Vixen,\n"


def test_a_sheet_keeps_its_encoding(tmp_path):
    (tmp_path / "d.csv").write_bytes("name,text\nCafé,Go.\n".encode("cp1252"))
    deck = pnp.load(tmp_path / "d.csv", encoding="cp1252").decks[0]
    assert [*cards.set_field(deck, "café", "text", "Ça.").values()] == [
        "name,text\nCafé,Ça.\n".encode("cp1252")
    ]
    with pytest.raises(Refused, match="saved as windows-1252, which has no `🦊`"):
        cards.set_field(deck, "café", "text", "🦊")


def test_an_empty_column_is_in_the_form_and_can_be_filled(tmp_path):
    deck = made(tmp_path, {"cards.csv": "Name,Power,Text\nFox,,\nOwl,,\n"})
    assert [each.name for each in kind_forms(deck)["card"]] == [
        "name",
        "power",
        "text",
        "count",
        "flavor",
        "art",
    ]
    write(cards.edit_cards(deck, {"fox": {"power": 3, "text": "Run."}}))
    assert card_values(deck_in(tmp_path))["fox"] == {
        "name": "Fox",
        "kind": "card",
        "power": "3",
        "text": "Run.",
    }


def test_a_picture_is_set_in_a_sheets_column_for_it(tmp_path):
    for name in ("a.png", "b.png"):
        Image.new("RGB", (9, 9)).save(tmp_path / name)
    write(cards.set_field(made(tmp_path, PROJECTS["bare"]), "fox", "art", "a.png"))
    write(cards.set_field(deck_in(tmp_path), "owl", "art", "b.png"))
    write(cards.copy_card(deck_in(tmp_path), "owl"))
    assert [card["art"] for card in deck_in(tmp_path).cards] == ["a.png", "b.png", "b.png", None]


def test_a_sheet_of_one_column_gets_a_second(tmp_path):
    deck = made(tmp_path, {"cards.csv": "name\nFox\nOwl, barn\nElk\nHare\n"})
    assert (
        text_of(cards.set_field(deck, "fox", "count", 2)) == 'name,count\nFox,2\n"Owl, barn",\nElk,\nHare,\n'
    )


def test_references_and_bans_follow_a_new_name(tmp_path):
    text = INLINE + "formats:\n  open: {banned: [Hare]}\n"
    deck = made(tmp_path, {"cards.yaml": text})
    assert text_of(cards.set_field(deck, "hare", "name", "Rabbit")) == text.replace("Hare", "Rabbit")
    with pytest.raises(Refused, match="Another card is called `fox`"):
        cards.set_field(deck, "hare", "name", "fox")


def test_a_built_in_card_is_changed_in_an_overlay_and_back(tmp_path):
    built_in = pnp.load(game="soma").decks[0]
    with pytest.raises(Refused, match="Start an overlay"):
        cards.set_field(built_in, "doxycycline", "flavor", "New.")
    write(cards.start_overlay("soma", path := tmp_path / "cards.yaml"))
    write(cards.edit_cards(deck_in(path), {"doxycycline": {"flavor": None, "name": "Ranger"}}))
    assert path.read_text() == "extends: soma\nchange:\n  Doxycycline:\n    flavor:\n    name: Ranger\n"
    assert (
        text_of(cards.delete_cards(deck_in(path), ["doxycycline"]))
        == "extends: soma\nremove: [Doxycycline]\n"
    )
    former = {"flavor": built_in.by_id["doxycycline"]["flavor"], "name": "Doxycycline"}
    write(cards.edit_cards(deck_in(path), {"doxycycline": former}))
    assert path.read_text() == "extends: soma\n"
    write(cards.delete_cards(deck_in(path), ["doxycycline"]))
    assert text_of(cards.restore_card(deck_in(path), "Doxycycline")) == "extends: soma\n"


def test_a_sheets_change_that_is_edited_back_loses_its_row(tmp_path):
    deck = made(tmp_path, PROJECTS["overlay sheet"])
    assert text_of(cards.set_field(deck, "doxycycline", "flavor", "")).endswith("change,-\n")
    former = deck.base.by_id["doxycycline"]["flavor"]
    assert text_of(cards.set_field(deck, "doxycycline", "flavor", former)) == "game,name,action,flavor\n"


@pytest.mark.parametrize("name", ["inline", "merged"])
def test_a_file_that_changed_since_it_was_loaded_is_not_edited(tmp_path, name):
    deck = made(tmp_path, PROJECTS[name])
    made(tmp_path, {file: text.replace("Fox", "Cat") for file, text in PROJECTS[name].items()})
    with pytest.raises(Stale):
        cards.set_field(deck, "hare", "cost", 3)


@pytest.mark.parametrize("name", ["inline", "merged"])
def test_a_finding_stands_at_its_field_and_its_spelling_is_applied(tmp_path, name):
    deck = made(tmp_path, PROJECTS[name])
    write(cards.edit_cards(deck, {"fox": {"eats": ["Fox", "Haare"], "cost": "x"}, "hare": {"speed": "fsat"}}))
    project = pnp.load(tmp_path)
    placed = place_findings(
        project.decks[0], [each for each in pnp.check(project) if each.severity == "error"]
    )
    assert {each[1:] for each in placed} == {
        ("fox", "eats", ("Haare", "Hare")),
        ("fox", "cost", None),
        ("hare", "speed", ("fsat", "fast")),
    }
    assert card_values(project.decks[0])["fox"]["cost"] == "x"
    for each in (each for each in placed if each.suggestion):
        old = write(apply_suggestion(each.finding))
        assert card_values(deck_in(tmp_path))[each.card][each.field] in (["Fox", "Hare"], "fast")
        write(old)


def test_a_missing_field_is_reported_at_that_field(tmp_path):
    write(cards.add_card(made(tmp_path, PROJECTS["overlay"]), "pestilence"))
    project = pnp.load(tmp_path)
    assert [each[1:3] for each in place_findings(project.decks[0], project.findings)] == [
        ("new card", "class")
    ]


def test_a_pairing_that_another_card_states_is_edited_there(tmp_path):
    shutil.copy(EXAMPLES / "homebrew/card-battle-reserves.yaml", tmp_path / "cards.yaml")
    deck = deck_in(tmp_path)
    first, *others, added = deck.by_id["mrsa"]["first_line"]
    with pytest.raises(Refused, match=f"`{added}` is on this card because of line"):
        cards.set_field(deck, "mrsa", "first_line", [first, *others])
    write(cards.set_field(deck, "mrsa", "first_line", [*others, added]))
    assert deck_in(tmp_path).by_id["mrsa"]["first_line"] == (*others, added)


def test_a_misspelt_key_is_mended(tmp_path):
    (tmp_path / "cards.yaml").write_text(INLINE.replace("cost: 1", "cots: 1"))
    project = pnp.load(tmp_path)
    (placed,) = place_findings(project.decks[0], project.findings)
    assert placed[1:3] == ("hare", "cost") and text_of(apply_suggestion(placed.finding)) == INLINE


def test_pasted_rows_fill_cards_and_then_add_some(tmp_path):
    deck = made(tmp_path, PROJECTS["inline"])
    write(
        paste_rows(
            deck, 'Name\tCost\tText\r\nHare\t\tHop.\r\nElk\t4\t"Two\nlines"\r\n', "beast", onto=["hare"]
        )
    )
    values = card_values(deck_in(tmp_path))
    assert values["hare"] == {"name": "Hare", "kind": "beast", "text": "Hop."}
    assert values["elk"] == {"name": "Elk", "kind": "beast", "cost": 4, "text": "Two\nlines"}
    with pytest.raises(Refused, match="more cells"):
        paste_rows(deck, "1\t2", "beast", ["cost"], ["fox"])


def test_a_form_says_what_each_field_takes(tmp_path):
    form = {each.name: each for each in kind_forms(made(tmp_path, PROJECTS["inline"]))["beast"]}
    assert (form["speed"].choices, form["eats"].item.to, form["art"].type) == (
        ("slow", "fast"),
        ("beast",),
        "picture",
    )
    soma = {each.name: each for each in kind_forms(pnp.load(game="soma").decks[0])["pestilence"]}
    assert soma["cures"].item.to == ("apothecary",)


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        (
            "l.txt",
            "# Mine\r\n2x Fox # red\r\nHare # old\r\n# End",
            "# Mine\r\n3x Fox # red\r\n# old\r\n2 Owl\r\n# End",
        ),
        ("l.txt", "Fox\n1 Fox\nHare", "3 Fox\n2 Owl\n"),
        ("l.csv", "Card;Count\nFox;1\nHare;2\n", "Card;Count\nFox;3\nOwl;2\n"),
    ],
)
def test_a_deck_lists_counts_are_set_in_place(tmp_path, name, before, after):
    deck = made(tmp_path, PROJECTS["merged"] | {name: before})
    assert text_of(set_counts(deck, tmp_path / name, {"fox": 3, "hare": 0, "owl": 2})) == after


@pytest.mark.parametrize("is_made_by_init", [True, False])
def test_a_projects_columns_and_look_are_changed(tmp_path, is_made_by_init):
    made(tmp_path, PROJECTS["saved"])
    if is_made_by_init:
        tmp_path = pnp.init_project(tmp_path / "new", tmp_path / "d.tsv") and tmp_path / "new"
    write(set_roles(deck_in(tmp_path), 2, ["count"]))
    write(set_look(deck_in(tmp_path), "trading", "tarot"))
    write(cards.set_field(deck_in(tmp_path), "fox", "flavor", "Sly."))
    deck = deck_in(tmp_path)
    (table,), fox = deck.game.sheet.tables.values(), deck.cards[0]
    assert [role for each in table.columns for role in each.roles] == [
        "name",
        "count",
        "text",
        "value",
        "flavor",
    ]
    assert (fox.kind.template, fox.kind.size.height > 100, fox["flavor"]) == ("trading/card", True, "Sly.")


@pytest.mark.parametrize(
    "project",
    [
        None,
        GAME + "cards:\n  - {sheet: d.xlsx, tab: Beast}\n",
        "game: d\nkinds: {beast: {look: plain}}\nsheet: {file: d.xlsx, tabs: [Beast]}\n",
    ],
)
def test_a_workbook_is_read_only_until_a_copy_is_converted(tmp_path, project):
    book, path = openpyxl.Workbook(), tmp_path / "d.xlsx"
    book.active.title = "Beast"
    for row in (["Name", "Cost", "Text"], ["Fox", 1, "+1 card, é."], ["Owl", 2, "Look."]):
        book.active.append(row)
    book.save(path)
    deck = made(tmp_path, {"cards.yaml": project}) if project else deck_in(path)
    with pytest.raises(ReadOnly):
        cards.set_field(deck, "fox", "cost", 3)
    assert read_only_files(deck) == [path]
    converted = convert_to_csv(deck, path)
    assert path not in write(converted.change)
    write(cards.set_field(deck_in(converted.project), "fox", "cost", 3))
    assert [(str(card["cost"]), card["text"]) for card in deck_in(converted.project).cards] == [
        ("3", "+1 card, é."),
        ("2", "Look."),
    ]
