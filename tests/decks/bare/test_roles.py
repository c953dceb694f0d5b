"""What each column is taken for, and the flags that say otherwise."""

import pytest
from load_support import run, write
from PIL import Image
from sheet_support import from_csv, on_cards, picture, tabs, warned
from support import built, face_text, faces
from workbook_support import workbook

import pnp
from pnp.studio.live import Live

RULES = "Draw two cards, then discard one."
GUESSES = {
    "a question and its answer": (
        "Front,Back\nWhy is it dark?,Night\nHow many legs?,8",
        {},
        [{"text": "Why is it dark?", "back": "Night"}, {"text": "How many legs?", "back": "8"}],
    ),
    "a long answer is not the front's text": (f'Front,Back\nOx,"{RULES}"', {}, [{"name": "Ox", "back": RULES}]),
    "a back needs a front": ("Back\nOx\nElk", {}, [{"name": "Ox"}, {"name": "Elk"}]),
    "sums": ("Front,Back\n2+2,4", {}, [{"text": "2+2", "back": "4"}]),
    "armour is no back": ("Name,Front,Back\nTank,5,2", {}, [{"name": "Tank", "Front:": "5", "Back:": "2"}]),
    "a description beside rules": (
        f'title,description,abilities\nOx,It is very large indeed,"{RULES}"',
        {},
        [{"name": "Ox", "text": RULES, "flavor": "It is very large indeed"}],
    ),
    "a colour's code": ("Name,Hue\nOx,#CC3030\nElk,", {}, [{"name": "Ox", "colour": "#cc3030"}, {"name": "Elk"}]),
    "a colour's name": ("Name,Color\nOx,Teal", {}, [{"name": "Ox", "colour": "#008080", "Color:": "Teal"}]),
    "a serial number is no colour": ("Name,Ref\nOx,#100234", {}, [{"name": "Ox", "Ref:": "#100234"}]),
    "flags": (
        "Name,Flying,Rare,HP\nOx,FALSE,x,1\nBat,True,,0",
        {},
        [{"name": "Ox", "tags": "Rare", "HP:": "1"}, {"name": "Bat", "tags": "Flying", "HP:": "0"}],
    ),
    "an answer is no flag": (
        "Question,Answer\nIs it?,True\nWas it?,False",
        {},
        [{"text": "Is it?", "Answer:": "True"}, {"text": "Was it?", "Answer:": "False"}],
    ),
    "helpers": (
        "@layout,title,title length,wing,wing length\n{{ a }},Ox,2,red,7",
        {},
        [{"name": "Ox", "wing:": "red", "wing length:": "7"}],
    ),
    "a plain cost keeps its label": ("Name,Cost,Type\nOx,2,Beast", {}, [{"name": "Ox", "type": "Beast", "Cost:": "2"}]),
    "a trading card": (
        "Name,Mana cost,Type,Subtype\nOx,2,Beast,Cattle",
        {"look": "trading"},
        [{"name": "Ox", "cost": "2", "type": "Beast — Cattle"}],
    ),
    "a word list as flashcards": (
        "English,French\ncat,chat",
        {"look": "flashcard"},
        [{"name": "cat", "back": "chat"}],
    ),
    "a quiz as flashcards": (
        "Topic,Question,Answer\nSky,Is it blue?,True\nSea,Is it red?,False",
        {"look": "flashcard"},
        [{"type": "Sky", "text": "Is it blue?", "back": "True"}, {"type": "Sea", "text": "Is it red?", "back": "False"}],
    ),
    "a list with no header": ("Hop on it.\nSing a song.", {}, [{"text": "Hop on it."}, {"text": "Sing a song."}]),
    "only pictures and counts": ("Image,Qty\na.png,4", {}, [{"face": "a.png", "count": 4}]),
    "the same with no header": ("a.png,4\nb.png,2", {}, [{"face": "a.png", "count": 4}, {"face": "b.png", "count": 2}]),
    "two pictures": ("One,Other\na.png,b.png", {}, [{"face": "a.png", "back_art": "b.png"}]),
    "a picture and a name": ("Name,Image\nOx,a.png", {}, [{"name": "Ox", "art": "a.png"}]),
    "a picture and its answer": ("Image,Back\na.png,Ox", {}, [{"art": "a.png", "back": "Ox"}]),
    "only the back is a picture": ("Name,Back\nOx,b.png", {}, [{"name": "Ox", "back_art": "b.png"}]),
}  # fmt: skip
SHEET = "Title,Qty,Wood,Gold,Effect,Story,Rare\nOx,2,3,1,Moo.,It grazes.,x"
CHOICES = {
    "hide": (["Wood,gold=hide", "STORY=flavour", "rare=value"], {"flavor": "It grazes.", "Rare:": "x"}),
    "by letter": (["C=cost", "D,F,G=hide"], {"cost": "3"}),
    "joined in the order given": (
        ["Story=text", "Effect=text", "Gold,Wood=cost", "Rare=type"],
        {"text": "It grazes.\n\nMoo.", "Cost:": "1 Gold, 3 Wood", "type": "Rare"},
    ),
    "two roles": (["Wood=type", "Wood=value", "D,F,G=hide"], {"type": "Wood 3", "Wood:": "3"}),
    "in place of a guess": (
        ["Wood=count", "Story=back", "D,G=hide"],
        {"count": 3, "Qty:": "2", "back": "It grazes."},
    ),
    "a flag of digits": (["Gold=flag", "C,F,G=hide"], {"tags": "Gold"}),
}


@pytest.mark.parametrize(("text", "options", "cards"), GUESSES.values(), ids=GUESSES)
def test_guesses(tmp_path, text, options, cards):
    for name in ("a.png", "b.png"):
        picture(tmp_path / name, size=(75, 105))
    project = from_csv(tmp_path, text, **options)
    assert (on_cards(project), warned(project.findings)) == (cards, [])
    assert project.decks[0].cards[0].kind.two_sided == bool({"back", "back_art"} & cards[0].keys())


@pytest.mark.parametrize(("columns", "parts"), CHOICES.values(), ids=CHOICES)
def test_choices(tmp_path, columns, parts):
    cards = on_cards(from_csv(tmp_path, SHEET, columns=columns))
    assert cards == [{"name": "Ox", "count": 2, "text": "Moo."} | parts]


def test_the_note_shows_a_flag_that_works(tmp_path):
    path = write(tmp_path / "deck.csv", "Name,Hit points\nOx,3")
    assert 'or add: --column "Hit points=ROLE", where ROLE is name, count,' in run("check", path).stdout
    assert "`Hit points` is not printed" in run("check", path, "--column", "Hit points=hide").stdout


def test_each_word_under_colour_has_a_hue_and_a_broken_code_is_reported(tmp_path):
    text = "Name,Side\nA,Elves\nB,Orcs\nC,elves\nD,#cc303"
    project = from_csv(tmp_path, text, columns={"Side": "colour"}, look="trading")
    assert (on_cards(project), warned(project.findings)) == (
        [{"name": n} for n in "ABCD"],
        [("column-roles", 5, 2)],
    )
    (result,) = pnp.export_deck("png", project, out=tmp_path, dpi=72)

    frames = [Image.open(path).getpixel((9, 120)) for path in sorted(result.files) if "front" in str(path)]
    assert frames[0] == frames[2] != frames[1]


REFUSALS = {
    "--column Efect=text": "no column `Efect`: did you mean `Effect`?",
    "--column Effect": "needs a heading and a role",
    "--column Effect=txt": "no role `txt`: did you mean `text`?",
    "--column Wood,Gold=count": "Both `Wood` and `Gold` are given as the count",
    "--column Wood=hide --column Wood=cost": "cannot be both",
    "--tab Items": "only a workbook has tabs",
    "--size pokr": "did you mean `poker`?",
    "--size 2.5x3.5": "for inches, write 2.5x3.5in",
    "--font none.ttf": "There is no font file none.ttf",
    "--font deck.csv": "The file deck.csv",
    "--game soma --look party": "cannot take --look",
}


@pytest.mark.parametrize(("flags", "message"), REFUSALS.items())
def test_a_flag_that_cannot_be_followed_is_refused(tmp_path, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    result = run("check", write(tmp_path / "deck.csv", SHEET).name, *flags.split())
    assert (result.exit_code, message in result.stderr) == (2, True), result.output


@pytest.mark.parametrize(
    "options",
    [{"columns": "A=name"}, {"tabs": "A"}, {"look": "plain"}, {"size": (50, 50)}, {"markup": True}]
    + [{"fonts": "a.ttf"}, {"encoding": "utf-8"}],
    ids=str,
)
def test_no_option_is_ignored_where_it_cannot_apply(tmp_path, options):
    project = write(tmp_path / "cards.yaml", "game: mine\nkinds: {card: {}}\ncards: [{name: Ox}]")
    for deck in (project, from_csv(tmp_path, SHEET)):
        with pytest.raises(pnp.UsageError, match=f"--{next(iter(options)).removesuffix('s')}"):
            pnp.check(deck, **options)
    with pytest.raises(pnp.UsageError, match="Only a spreadsheet"):
        pnp.init_project(tmp_path / "new", "soma", **options)


def test_explain_and_preview_take_the_flags(tmp_path):

    path = write(tmp_path / "deck.csv", SHEET)
    assert "name: Moo." in run("explain", "Moo.", "--file", path, "--column", "Effect=name").stdout
    live = Live(str(path), None, columns=["Story=name"])
    live.read()
    assert '"It grazes."' in live.news.latest["message"]


@pytest.mark.parametrize(
    ("size", "sides"), [("Tarot", (69.85, 120.65)), ("3.5x2.5in", (88.9, 63.5)), ("50×70", (50, 70))]
)
def test_sizes(tmp_path, size, sides):
    assert from_csv(tmp_path, SHEET, size=size).decks[0].cards[0].kind.size == sides


def test_each_tab_is_a_kind_with_its_own_columns(tmp_path):
    path = tabs(
        tmp_path / "deck.xlsx",
        Magic_items=[["Name", "Weight", "Note"], ["Rope", 1, "cut?"]],
        Events=[["Text", "Back"], ["It rains.", "Weather"]],
        Cards=[["Name", "Note"], ["Rope", "again"]],
        Spare=[["Name", "Text"], ["Ox", "Moo."]],
    )
    options = {"tabs": ["events", "Magic items", "Cards"], "columns": {"Note": "hide"}}
    listed = pnp.list_cards(path, **options)
    assert [(card["kind"], card["id"]) for card in listed] == [
        ("events", "row 2"), ("magic-items", "rope"), ("card", "rope (row 2)"),
    ]  # fmt: skip
    folder = built(path, **options)
    assert {face_text(folder, face) for face in faces(folder)} >= {"Weather", "Rope MAGIC ITEMS 1 Weight"}
    left_out = [each for each in pnp.check(path, **options) if "left out" in each.message]
    assert [(each.message[:7], each.hint) for each in left_out] == [
        ("`Spare`", "to print a tab, add --tab Spare")
    ]


def test_the_same_mistake_in_two_tabs_is_reported_in_each(tmp_path):
    rows = [["Name", "Count"], ["Ox", "many"]]
    findings = pnp.check(tabs(tmp_path / "deck.xlsx", A=rows, B=rows), tabs=["A", "B"])
    assert [each.as_json()["tab"] for each in findings if each.severity == "error"] == ["A", "B"]


def test_a_column_keeps_its_key_in_the_list_whatever_it_is_taken_for(tmp_path):
    path = write(tmp_path / "deck.csv", "Name,Snark,Type,Colour,Rare,Back\nOx,Moo.,Beast,#cc3030,x,Cow")
    (card,) = pnp.list_cards(path)
    own = {"snark": "Moo.", "type": "Beast", "colour": "#cc3030", "rare": "x", "back": "Cow"}
    assert card.items() >= own.items()
    listed = write(tmp_path / "again.csv", run("list", path, "--format", "csv").stdout_bytes)
    assert on_cards(pnp.load(listed)) == [on_cards(pnp.load(path))[0] | {"tags": "rare"}]


def test_a_choice_can_be_for_one_tab(tmp_path):
    rows = [["Name", "Level"], ["Ox", 2]]
    project = pnp.load(tabs(tmp_path / "deck.xlsx", A=rows, B=rows), tabs=["A", "B"], columns="b!Level=count")
    assert on_cards(project) == [{"name": "Ox", "Level:": "2"}, {"name": "Ox", "count": 2}]


def test_the_flag_for_a_hidden_column_ends_its_warning(tmp_path):
    def hide(tab):
        tab.column_dimensions["B"].hidden = tab.column_dimensions["C"].hidden = True

    path = write(tmp_path / "deck.xlsx", workbook(["Name", "Sum", "Odds"], ["Ox", 1, 2], edit=hide))
    (warning,) = (each for each in pnp.check(path, columns="Sum=hide") if each.severity == "warning")
    assert (warning.column, "add --column C=hide" in warning.hint) == (3, True)
    assert warned(pnp.check(path, columns="B,C=hide")) == []


def test_simulate_reads_an_overlay_in_another_encoding(tmp_path):
    path = write(tmp_path / "mine.csv", "name,action,flavor\nAnthrax,change,Café".encode("cp1252"))
    flags = ["--games", 2, "--edit-games", 2, "--jobs", 1, "--no-pdf"]
    assert "--encoding windows-1252" in run("simulate", path, *flags).stderr
    assert run("simulate", path, *flags, "--encoding", "windows-1252").exit_code == 0


def test_nothing_is_asked_that_the_flags_have_answered(tmp_path):
    def notes(**columns):
        project = from_csv(tmp_path, "Mot,Gloss\nSol,Sun\nMar,Sea\n", look="flashcard", columns=columns)
        return [each.hint for each in project.findings]

    doubt, guess = notes()
    assert "if it is a card" in doubt and "`name`, `back` and `type`" in guess
    assert notes(Mot="name") == [guess]
    assert notes(A="name", B="back") == [doubt]
    assert notes(Mot="name", Gloss="back") == []
