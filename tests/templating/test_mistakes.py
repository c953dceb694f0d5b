"""One run of `check` reports all of a template's mistakes, each once."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from project_support import as_marked, project
from support import built, face_text, faces

import pnp
from pnp.resources import EXAMPLES, TEMPLATES

GAME = """
    game: first
    kinds: {unit: {back: none, fields: {cost: number, tags: {type: list}}}}
    cards:
      - {name: Knight, cost: 3, text: Charge., tags: [brave]}
      - {name: Squire, cost: 1, text: Follow.}
      - {name: Ghost}
"""
FIRST_TEMPLATE = """
    let:
      accent: "#8a2b2b"
      pale: mix(acent, "#ffffff", 0.8)
    styles:
      title: {font: titel, size: 14, color: accent}
    icons:
      coin: [{circle: [5, 5, 4], fill: "#c09000"}]
    parts:
      badge:
        - {circle: [0, 0, 4], fill: pale}
        - {text: "{{ value + 1 }}", box: [-4, -4, 8, 8]}
    draw:
      - {rect: [0, 0, width, height], fil: pale, stroke: black}
      - {text: "{{ card.nmae }}", box: [4, 4, width - 8, 8], style: title, align: middle}
      - {part: bagde, at: [8, 20], with: {value: 1}}
      - {part: badge, at: [20, 20], with: {value: card.cost}}
      - {text: "Pay [[coinn]]: {{ card.text }}"}
      - if: card.cost == 9
        group: [{text: Legend, box: [4, 70, 50, 8], style: small}]
"""


def listed(path):
    return [(Path(each.file).name, each.line, each.severity, each.message) for each in pnp.check(path)]


def test_a_first_template_takes_one_run(tmp_path):
    no_colour = 'plain text needs quotes, and a colour is written as "#2f8a4c"'
    assert [each[1:] for each in listed(project(tmp_path, GAME, unit=FIRST_TEMPLATE))] == [
        (3, "error", "there is no `acent` here; did you mean `accent`?"),
        (5, "error", "there is no `titel`; did you mean `title`?"),
        (5, "error", "`color` has no meaning here"),
        (11, "error", "an empty value is no number; give its field a `default`, or write `(... or 0)`"),
        (13, "error", "`fil` has no meaning here"),
        (13, "error", f"there is no `black` here; {no_colour}"),
        (14, "error", "there is no `nmae` here; did you mean `name`?"),
        (14, "error", "there is no `middle`; use left, centre, center, right, start, end, justify"),
        (15, "error", "there is no `bagde`; did you mean `badge`?"),
        (17, "error", "this text needs `box`"),
        (17, "error", "there is no icon `coinn`"),
        (19, "warning", "there is no `small`; use title"),
    ]


def test_build_reports_the_same(tmp_path):
    path = project(tmp_path, GAME, unit=FIRST_TEMPLATE)
    with pytest.raises(pnp.DeckError) as raised:
        built(path)
    assert [each.as_json() for each in raised.value.findings] == [each.as_json() for each in pnp.check(path)]


@pytest.mark.parametrize(
    "template",
    [
        "draw: [{let: {a: 1 +, b: a * 2}, group: [{circle: [a, b, 1]}, {if: b, circle: [1, 1, a]}]}]",
        "{parts: {p: [{circle: [1, 1, r]}]}, draw: [{part: p, with: {r: nothing}}]}",
        "{parts: {p: [{circle: [1, 1, r]}]}, draw: [{part: p, arguments: {r: 1}}]}",
        "{constants: {r: 1}, draw: [{circle: [1, 1, r]}]}",
        "{components: {p: []}, draw: [{part: p}]}",
        "{extends: plain/look, draw: [{part: flourish}, {circle: [1, 1, 1], fill: accent}]}",
        "draw: [{group: [{part: absent}], at: ['{{ card.name | width(8) }}', 0]}]",
        "{drawing: [{circle: [1, 1, 1]}]}",
        "{front: [{circle: [1, 1, 1]}]}",
        "draw: {circle: [1, 1, 1]}",
        "draw: [{for: tag of card.tags, text: '{{ tag }}', box: [5, 5, 50, 9]}]",
        "draw: [{txt: Hello, box: [5, 5, 50, 9]}]",
        "{use: [absent], draw: [{part: p, at: [a, b]}, {icon: i, at: [1, 1], size: 1}]}",
        "{fonts: {big: absent.ttf}, draw: [{text: 漢, font: big, box: [5, 5, 50, 9]}]}",
        "{styles: {small: {size: 0}}, draw: [{text: Some words, style: small, box: [5, 5, 9, 1]}]}",
        "draw: [{box: [5, 5, 50, 20], flow: [{rows: t in card.tags, table: [{heading: A, text: B}]}]}]",
        "draw: [{box: [5, 5, 50, 20], flow: [{rows: t in card.tags, table: [{text: B}]}]}]",
        "draw: [{art: crest, box: [5, 5, 30, 30], with: {seed: 1, family: '\"\"', colour: red}}]",
    ],
    ids=lambda template: template[:50],
)
def test_one_mistake_brings_no_others(tmp_path, template):
    assert [each[:3] for each in listed(project(tmp_path, GAME, unit=template))] == [
        ("unit.yaml", 1, "error")
    ]


def test_every_template_is_heard_from_and_a_shared_mistake_once(tmp_path):
    templates = {
        "parts": "parts:\n  dot: [{circle: [1, 1], fill: '#000000'}]  # <- template error",
        "unit": "use: [parts]\ndraw: [{part: dot}, {oval: 1}]  # <- template error",
        "back": "use: [parts]\ndraw: [{part: dot}, {rect: [0, 0, w, 9]}]  # <- template error",
        "pieces": "pieces:\n- {name: A, front: [{part: dot}]}  # <- template error\n- {name: B, size: mini}",
        "reference": """
            page: []
            sections:
              - title: A  # <- template error
                flow: [{text: "{{ deck.unit[7].name }}"}]  # <- template error
              - {title: B, columns: 9}  # <- template error
        """,
    }
    templates["pieces"] = "use: [parts]\n" + templates["pieces"]
    path = project(tmp_path, GAME.replace("back: none, ", ""), **templates)
    as_marked(path, *(tmp_path / "templates" / f"{name}.yaml" for name in templates))


def test_a_card_that_cannot_be_read_hides_no_mistake_that_is_certain(tmp_path):
    template = """
        draw:
          - {text: "{{ card.cost + 1 }}", box: [5, 5, 50, 9]}
          - {text: "{{ card.nmae }}", box: [5, 15, 50, 9]}  # <- template error
          - {circle: [1, 1, 1], fil: "#000000"}  # <- template error
    """
    game = (
        "game: g\nkinds: {unit: {fields: {cost: number}}}\ncards: [{name: A, cost: x}]  # <- bad-value error"
    )
    as_marked(project(tmp_path, game, unit=template), tmp_path / "templates" / "unit.yaml")


def test_a_cards_own_mistake_hides_none_of_the_templates(tmp_path):
    template = """
        draw:
          - {text: "{{ card.text | markup }}", box: [5, 5, 50, 9]}
          - {circle: [1, 1, card.count / 0]}  # <- template error
    """
    game = "game: g\nkinds: {unit: {}}\ncards: [{name: A, text: '[[nope]]'}]  # <- template error"
    as_marked(project(tmp_path, game, unit=template), tmp_path / "templates" / "unit.yaml")


def test_text_that_does_not_fit_is_reported_with_them(tmp_path):
    template = "draw:\n- {text: '{{ card.text }}', box: [5, 5, 3, 3]}\n- {circle: [1]}  # <- template error"
    game = "game: g\nkinds: {unit: {}}\ncards: [{name: A, text: Far too long}]  # <- text-overflow error"
    as_marked(project(tmp_path, game, unit=template), tmp_path / "templates" / "unit.yaml")


def test_a_branch_that_no_card_takes_gives_warnings_and_still_builds(tmp_path):
    template = """
        styles:
          unused: {font: nope}  # <- template warning
        draw:
          - {text: "{{ card.name if true else card.nmae }}", box: [5, 5, 50, 9]}  # <- template warning
          - if: false
            group:
              - {text: "{{ card.name }}"}  # <- template warning
              - {text: "{{ 1 + }}", box: [5, 5, 50, 9]}  # <- template warning
              - {text: "{{ card.name | uper }}", box: [5, 5, width, 9]}  # <- template warning
              - {text: "{{ card.name }} [[nope]]", box: [5, 5, width, 9]}  # <- template warning
              - {rect: [0, 0, widht, 9]}  # <- template warning
              - {rect: [0, 0, width, 9], fill: "red"}  # <- template warning
              - {part: absent}  # <- template warning
              - {icon: absent, at: [width, 1], size: 3}  # <- template warning
              - {art: emblem, box: [0, 0, width, 9], with: {seed: card.name}}  # <- template warning
              - {box: [0, 0, 9, 9], flow: [{include: absent}]}  # <- template warning
              - {for: tag in card.tags, text: "{{ tag }}", box: [5, index, width, 9], size: index + 8}
    """
    path = project(tmp_path, GAME, unit=template)
    as_marked(path, tmp_path / "templates" / "unit.yaml")
    folder = built(path)
    assert [face_text(folder, face) for face in faces(folder)] == ["Knight", "Squire", "Ghost"]


def test_a_shared_part_may_need_what_only_one_template_has(tmp_path):
    templates = {
        "parts": "parts: {late: [{text: '{{ words }}', style: own, box: [5, 5, 50, 9]}]}",
        "unit": "{use: [parts], draw: []}",
        "back": "{use: [parts], styles: {own: {}}, let: {words: 1}, draw: [{if: false, part: late}]}",
    }
    assert listed(project(tmp_path, GAME.replace("back: none, ", ""), **templates)) == []


@pytest.mark.parametrize("game", ["infection", "pathologic", "soma", "card-battle"])
def test_a_copy_of_a_games_templates_is_clean(tmp_path, game):
    if (EXAMPLES / game).is_dir():
        shutil.copytree(EXAMPLES / game, tmp_path, dirs_exist_ok=True)
    else:
        project(tmp_path, f"extends: {game}")
    shutil.copytree(TEMPLATES, tmp_path / "templates", dirs_exist_ok=True)
    assert listed(tmp_path / "cards.yaml") == []


def test_a_limit_stops_at_once(tmp_path):
    template = "draw:\n- {for: a in range(999999), circle: [1, 1, 1]}\n- {circle: [1, 1, card.count / 0]}"
    assert [(each.rule, each.line) for each in pnp.check(project(tmp_path, GAME, unit=template))] == [
        ("limit", 2)
    ]


def test_hundreds_of_mistakes_end_at_the_limit(tmp_path):
    findings = pnp.check(project(tmp_path, GAME, unit="draw:\n" + "- {circle: [1, 1, r]}\n" * 900))
    assert [each.rule for each in findings].count("limit") == 1
    assert len(findings) < 450


SLIPS = [
    "{rect: [0, 0, 9], fill: '#000000'}",
    "{rect: [0, 0, 9, 9], fil: '#000000'}",
    "{text: Hello}",
    "{text: '{{ card.cost * 2 }}', box: [5, 5, 50, 9]}",
    "{part: absent}",
    "{for: x in 3, circle: [x, 1, 1]}",
    "{let: {x: card.nope}, circle: [x, 1, 1]}",
    "{if: card.cost > 1, circle: [1, 1, 1]}",
    "{path: M0 0L}",
    "{square: 3}",
]
SOUND = ["{circle: [1, 1, 1]}", "{text: '{{ card.name }}', box: [5, 5, 50, 9]}"]


def test_mistakes_together_are_reported_as_each_is_alone(tmp_path):
    @settings(max_examples=25)
    @given(st.lists(st.tuples(st.sampled_from(SLIPS + SOUND), st.booleans()), min_size=1, max_size=8))
    def check(entries):
        lines = [f"- {{group: [{entry}]}}\n" if is_nested else f"- {entry}\n" for entry, is_nested in entries]
        found = listed(project(tmp_path, GAME, unit="draw:\n" + "".join(lines)))
        wanted = [(line, "error") for line, (entry, _) in enumerate(entries, 2) if entry in SLIPS]
        assert [each[1:3] for each in found] == wanted

    check()


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("card.flavor | length", "`length` cannot work on an empty value"),
        ("card.count | plural", "`plural` cannot work on a number"),
        ("card.name > 3", "this compares text with a number"),
    ],
)
def test_a_value_of_the_wrong_sort_is_named_in_the_templates_terms(tmp_path, expression, message):
    template = f"draw: [{{text: '{{{{ {expression} }}}}', box: [5, 5, 50, 9]}}]"
    assert listed(project(tmp_path, GAME, unit=template)) == [("unit.yaml", 1, "error", message)]


def test_a_list_in_place_of_a_number_is_told_so(tmp_path):
    path = project(tmp_path, GAME, unit='draw: [{rect: [5, 5, 9, 9], stroke: "#000000", dash: [2, 1]}]')
    assert [each.message for each in pnp.check(path)] == [
        "one number belongs here, and not a list or a group of values"
    ]
