"""A project's kinds, fields, references and sources of cards."""

import csv
import json
import re
from textwrap import dedent

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from project_support import CARDS, POND, as_marked, messages, project
from support import built, face_text, faces

import pnp
from pnp.cli import main
from pnp.games.library import PROJECTS
from pnp.pipeline.changes import changes


def test_each_kind_is_printed_at_its_size_in_its_file(tmp_path):
    kinds = """
        game: sizes
        kinds:
          a: {size: Mini}
          b: {size: square, back: none}
          c: {size: [50, 70.5]}
          coin: {size: [20, 20], shape: circle, output: pieces}
          fact: {output: none}
        cards: [{name: A, kind: a}, {name: B, kind: b}, {name: C, kind: c}, {name: D, kind: coin, count: 2},
                {name: E, kind: fact}]
    """
    folder = built(project(tmp_path, kinds), layout="duplex")
    printed = [
        (face["file"], face["card"], face["side"], *sorted((face["width"], face["height"])))
        for face in json.loads((folder / "manifest.json").read_text())["faces"]
    ]
    assert sorted(printed) == [
        ("cards.pdf", "A", "back", 44.45, 63.5),
        ("cards.pdf", "A", "front", 44.45, 63.5),
        ("cards.pdf", "B", "front", 63.5, 63.5),
        ("cards.pdf", "C", "back", 50, 70.5),
        ("cards.pdf", "C", "front", 50, 70.5),
        ("pieces.pdf", "D", "front", 20, 20),
        ("pieces.pdf", "D", "front", 20, 20),
    ]


def test_values_take_their_fields_types_and_list_shows_them(tmp_path):
    game = """
        game: types
        kinds:
          thing:
            fields:
              weight: decimal
              tint: color
              rolls: {type: list, of: number}
              Hit Points: {type: number, default: 3}
              bonus: {type: record, fields: {draw: number, keep: flag}}
        cards: [{name: No, weight: "1,5", tint: ABC, rolls: "1; 2", bonus: {draw: 2}}]
    """
    result = CliRunner().invoke(main, ["list", str(project(tmp_path, game)), "--format", "json"])
    (card,) = json.loads(result.output)
    assert [card[key] for key in ("name", "kind", "weight", "tint", "rolls", "hit_points", "bonus")] == [
        *("No", "thing", 1.5, "#aabbcc", [1, 2], 3, {"draw": 2, "keep": False})
    ]


@pytest.mark.parametrize(
    ("kind", "rule", "words"),
    [
        ("{size: pokr}", "bad-value", "did you mean `poker`?"),
        ("{size: 63x88}", "declaration", "[63.5, 88.9]"),
        ("{size: [1, 80]}", "bad-value", "from 5 to 2,000"),
        ("{shape: star}", "bad-value", "`hexagon`"),
        ("{tempalte: x}", "unknown-field", "did you mean `template`?"),
        ("{two_sided: true}", "declaration", "needs a `back`"),
        ("{template: nowhere}", "template", "there is no template `nowhere`"),
        ("{template: ../../secret}", "template", "there is no template"),
        ("{fields: {cost: numbr}}", "bad-value", "did you mean `number`?"),
        ("{fields: {cost: {type: flag, minimum: 1}}}", "declaration", "a flag has no `minimum`"),
        ("{fields: {cost: {type: number, minimum: 3, maximum: 1}}}", "declaration", "swap them"),
        ("{fields: {cost: {type: number, maximum: 3, default: 4}}}", "bad-value", "up to 3"),
        ("{fields: {suit: choice}}", "declaration", "a choice needs `choices`"),
        ("{fields: {foe: {type: reference, to: animl}}}", "declaration", "did you mean `animal`?"),
        ("{fields: {a: {type: reference, to: animal, reverse: a}}}", "declaration", "also a field of animal"),
        ("{fields: {quantity: number}}", "declaration", "its own use for `count`"),
        ("{fields: {2nd: number}}", "declaration", "cannot name a field"),
        ("{fields: [cost]}", "declaration", "`key: value` pairs"),
    ],
)
def test_a_mistake_in_a_kind_is_one_finding_at_its_line(tmp_path, kind, rule, words):
    path = project(
        tmp_path, f"game: g\nkinds:\n  animal: {kind}  # <- {rule} error\ncards: [{{name: Pike}}]\n"
    )
    (finding,) = as_marked(path)
    assert words in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize("name", ["../up", "soma", "a/b", '".."'])
def test_a_games_name_cannot_lead_elsewhere(tmp_path, name):
    as_marked(project(tmp_path, f"game: {name}  # <- deck-header error\nkinds: {{a: {{}}}}\n"))


def test_references_are_checked_and_nothing_else_fails_for_them(tmp_path):
    wrong = """\
  - {name: Heron, kind: animal, eats: [Pyke]}  # <- unknown-reference error
  - {name: Otter, kind: animal, home: Pike}  # <- unknown-reference error
"""
    template = "draw: [{text: \"{{ card.eats | map('size') | sum }}\", box: [5, 5, 50, 10]}]"
    findings = as_marked(project(tmp_path, POND, CARDS + wrong, animal=template))
    assert [(found.card, found.message, found.hint) for found in findings] == [
        ("Heron", "there is no card `Pyke`", "did you mean `Pike`?"),
        ("Otter", "Pike is of kind animal, and `home` takes place", "name a card of kind place"),
    ]


def test_a_reference_prints_as_its_cards_name_and_leads_to_its_fields(tmp_path):
    template = """
        draw:
          - box: [5, 5, 53, 70]
            text: >-
              {{ card.home.tint if card.home else 'homeless' }}; eats {{ card.eats | join('+') }};
              feeds {{ card.eaten_by | map('size') | join }}; {{ deck.named['Reeds'].dwellers | copies }} in the reeds
    """
    folder = built(project(tmp_path, POND, CARDS, animal=template))
    assert {face["card"]: face_text(folder, face) for face in faces(folder)} == {
        "Tadpole": "#2f8a4c; eats ; feeds 4; 8 in the reeds",
        "Roach": "#2f8a4c; eats ; feeds 4; 8 in the reeds",
        "Pike": "homeless; eats Tadpole+Tadpole+Roach; feeds ; 8 in the reeds",
    }


def test_cards_come_from_sheets_and_their_mistakes_point_there(tmp_path):
    (tmp_path / "animals.csv").write_text("Animals\n\nName;Qty;Size;Home\nNewt;2;1;Reeds\nCarp;;9;Reeds\n")
    cards = "cards:\n  - {name: Reeds, kind: place}\n  - {sheet: animals.csv, kind: animal}\n"
    loaded = pnp.load(project(tmp_path, POND, cards))
    assert [(card.name, card.kind.name, card.count) for card in loaded.decks[0].cards] == [
        *(("Reeds", "place", 1), ("Newt", "animal", 2), ("Carp", "animal", 1))
    ]
    assert [(found.file, found.line, found.column, found.rule) for found in pnp.check(loaded)] == [
        (str(tmp_path / "animals.csv"), 5, 3, "bad-value")
    ]


def test_a_sheet_may_have_a_field_called_action(tmp_path):
    (tmp_path / "moves.csv").write_text("name,action\nLunge,remove\n")
    path = project(tmp_path, "game: g\nkinds: {move: {fields: {action: line}}}\ncards: moves.csv\n")
    assert [card["action"] for card in pnp.load(path).decks[0].cards] == ["remove"]


def test_a_sheet_must_be_in_the_folder(tmp_path):
    (tmp_path / "secret.csv").write_text("name\nSecret\n")
    (tmp_path / "game").mkdir()
    path = project(tmp_path / "game", POND, "cards: ../secret.csv  # <- deck-header error\n")
    assert messages(path) == ["`../secret.csv` is outside this deck's folder"]


def test_an_overlay_prints_every_card_whose_face_it_changes(tmp_path):
    template = """
        draw:
          - {rect: [0, 0, width, height], fill: "{{ card.home.tint if card.home else '#ffffff' }}"}
          - {text: "{{ card.name }}", box: [5, 5, 50, 10]}
    """
    project(tmp_path, POND, CARDS, animal=template)
    overlay = project(tmp_path, "extends: cards.yaml\nchange: {Reeds: {tint: '#aa0000'}}\n", name="red.yaml")
    assert {face["card"] for face in faces(built(overlay))} == {"Tadpole", "Roach"}


def test_a_removed_card_leaves_lists_but_a_single_reference_is_reported(tmp_path):
    project(tmp_path, POND, CARDS)
    fewer = project(tmp_path, "extends: cards.yaml\nremove: [Tadpole]\n", name="fewer.yaml")
    assert pnp.check(fewer) == [] and pnp.load(fewer).decks[0].find("Pike")["eats"] == ("redfin",)
    dry = "extends: cards.yaml\nremove: [Reeds]  # <- unknown-reference error, unknown-reference error\n"
    assert messages(project(tmp_path, dry, name="dry.yaml")) == [
        "Tadpole still names Reeds under `home`",
        "Roach still names reeds under `home`",
    ]


WHOLE = (
    POND
    + CARDS
    + dedent("""\
    constraints:
      - {name: a, kind: animal, for: prey in card.eats, each: prey.size < card.size}
      - {name: b, kind: animal, per: group, sum: size, is: {max: 20}}
      - {name: c, unique: [size, home]}
      - {name: d, kind: place, named_by: animal.home}
      - {name: e, box: {animal: 9}}
    reminders: [{title: T, steps: ["{{ numbers.hand }}"], table: animal, columns: [name], sort: size}]
    chart: [{title: C, rows: animal, columns: place, field: home}]
""")
)
WORDS = re.findall(r"[\w.#]+|[^\w.#]", WHOLE)
SCRAPS = [
    "",
    "[]",
    "{}",
    "~",
    "0",
    "[[a]]",
    "{a: b}",
    "eats",
    "animal",
    "place",
    "list",
    "record",
    "card",
    "deck",
]


@settings(max_examples=150)
@given(st.sampled_from([n for n, word in enumerate(WORDS) if word[0].isalnum()]), st.sampled_from(SCRAPS))
def test_no_slip_in_a_project_gives_a_traceback(tmp_path_factory, position, scrap):
    text = "".join([*WORDS[:position], scrap, *WORDS[position + 1 :]])
    for finding in pnp.check(project(tmp_path_factory.mktemp("slip"), text)):
        assert finding.rule and finding.hint and finding.file.endswith("cards.yaml")


def test_choices_that_differ_only_in_case_stay_apart(tmp_path):
    game = """
        game: peas
        kinds: {pea: {fields: {genes: {type: choice, choices: [AA, Aa, aa]}}}}
        constraints: [{name: once, unique: genes}, {name: each-once, per: genes, count: 1}]
        cards:
          - {name: a, genes: AA}
          - {name: b, genes: Aa}
          - {name: c, genes: aa}
    """
    path = project(tmp_path, game)
    assert pnp.check(path) == [] and [card["genes"] for card in pnp.load(path).decks[0].cards] == [
        "AA",
        "Aa",
        "aa",
    ]
    path.write_text(path.read_text() + "  - {name: d, genes: aA}  # <- bad-value error\n")
    as_marked(path)


def test_a_sheets_row_of_totals_is_no_card(tmp_path):
    (tmp_path / "moves.csv").write_text("name,count\nLunge,3\nTotal,3\n")
    loaded = pnp.load(project(tmp_path, "game: g\nkinds: {move: {}}\ncards: moves.csv\n"))
    assert [card.name for card in loaded.decks[0].cards] == ["Lunge"]
    assert [(found.line, found.severity) for found in loaded.findings] == [(3, "note")]


@pytest.mark.parametrize("game", PROJECTS)
def test_a_bundled_games_list_reads_back_as_no_change(tmp_path, game):
    (tmp_path / "a.csv").write_bytes(
        CliRunner().invoke(main, ["list", "--game", game, "--format", "csv"]).stdout_bytes
    )
    loaded = pnp.load(tmp_path / "a.csv")
    assert loaded.findings == () and changes(loaded.decks[0]) == ({}, [], [])
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["name"] for row in csv.DictReader(file)] == [card.name for card in loaded.decks[0].cards]


def test_boards_have_a_limit_of_area(tmp_path):
    game = "game: g\nkinds: {map: {size: [2000, 2000], output: board}}\n"
    as_marked(project(tmp_path, game, "cards: [{name: World, count: 26}]  # <- limit error\n"))
