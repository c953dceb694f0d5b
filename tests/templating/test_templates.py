"""A deck's own templates: what they can do, and what they cannot."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import built, face_text, faces, overlay

import pnp
from pnp.expressions.card_text import TEXT_FILTERS
from pnp.expressions.functions import FILTERS, FUNCTIONS
from pnp.layout.deck_layout import DeckLayout


def with_template(folder, text, name="attacker"):
    path = folder / "templates" / "soma" / f"{name}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return overlay(folder, "change: {Anthrax: {flavor: New.}, Plague: {flavor: New.}}")


def located(path):
    return [(finding.rule, Path(finding.file).name, finding.line) for finding in pnp.check(path)]


def showing(expression):
    return f'draw:\n  - box: [4, 4, 55, 80]\n    text: "{expression}"\n'


def test_a_decks_template_replaces_the_built_in_one(tmp_path):
    template = """
use: [soma/parts]
draw:
  - {text: "**{{ card.name | upper }}** [[coin]] {{ 6 * 7 }}", box: [4, 4, 55, 8]}
  - {for: step in range(3), if: "step != 1", text: "row {{ step }}", box: [4, 20 + step * 8, 55, 8]}
"""
    folder = built(with_template(tmp_path, template), only="cards")
    assert [face_text(folder, face) for face in faces(folder)] == [
        "ANTHRAX 42 row 0 row 2",
        "PLAGUE 42 row 0 row 2",
    ]


@pytest.mark.parametrize(
    "expression",
    [
        "{{ card.nmae }}",
        "{{ nothing }}",
        "{{ 1 + }}",
        "{{ 1 / 0 }}",
        "{{ card.name.__class__ }}",
        "{{ card.name.place.source.folder }}",
        "{{ card.name['place'] }}",
        "{{ card.name.upper() }}",
        "{{ card.name | attr('place') }}",
        "{{ range.__globals__ }}",
        "{{ self }}",
        "{{ card }}",
        "{{ card == card }}",
        "{% include '/etc/hostname' %}",
        "{% for a in range(9) %}{% endfor %}",
        "{{ 9 ** 99999999 }}",
        "{{ 'x' * 999999 }}",
        "{{ '%999999999d' % 1 }}",
        "{{ range(999) | join(range(999) | join) }}",
        "{{ " + "(" * 400 + "1" + ")" * 400 + " }}",
        "[[no-such-icon]]",
    ],
)
def test_a_bad_expression_is_one_located_finding(tmp_path, expression):
    line = 2 if expression.startswith("[[") else 3
    assert located(with_template(tmp_path, showing(expression))) == [("template", "attacker.yaml", line)]


@pytest.mark.parametrize(
    "template",
    [
        "draw: [{for: a in range(999999), group: [{for: b in range(999999), circle: [1, 1, 1]}]}]",
        "draw: [{for: a in range(999999), if: false, circle: [1, 1, 1]}]",
        "draw: [{circle: [1, 1, range(999999) | sum]}]",
        "{parts: {loop: [{part: loop}]}, draw: [{part: loop}]}",
        "{icons: {loop: [{icon: loop, at: [0, 0], size: 1}]}, draw: [{icon: loop, at: [0, 0], size: 1}]}",
        "{snippets: {loop: [{include: loop}]}, draw: [{box: [0, 0, 9, 9], flow: [{include: loop}]}]}",
        "draw: [" + ", ".join(f"{{circle: [1 + {number}, 1, 1]}}" for number in range(1100)) + "]",
        "let: {long: [" + "1, " * 10_000 + "]}",
        "draw: [{for: a in range(999), art: crest, box: [0, 0, 50, 50],"
        " with: {seed: a, colour: '#2f8a4c', family: none}}]",
        "{icons: {a: [{if: (variant | length) < 9, for: n in range(9), icon: a, variant: variant ~ n,"
        " at: [0, 0], size: 1}]}, draw: [{icon: a, at: [0, 0], size: 1}]}",
    ],
    ids=lambda template: template[:40],
)
def test_endless_work_is_refused(tmp_path, template):
    assert located(with_template(tmp_path, template)) == [("limit", "attacker.yaml", 1)]


@pytest.mark.parametrize(
    "entry",
    [
        "{rect: [0, 0, 9], fill: '#000000'}",
        "{rect: [0, 0, 9, 9], fil: '#000000'}",
        "{rect: [0, 0, 9, 9], fill: '0 0 0 rg'}",
        "{path: 'M0 0 ) Tj', stroke: '#000000'}",
        "{path: 'M0 0L', stroke: '#000000'}",
        "{text: Hello}",
        "{text: Hello, box: [0, 0, 50, 9], size: 0}",
        "{part: absent}",
        "{art: os, box: [0, 0, 50, 50]}",
        "{art: crest, box: [0, 0, 50, 50], with: {sed: 1, colour: '#2f8a4c', family: none}}",
        "{square: 3}",
    ],
)
def test_a_bad_shape_is_one_located_finding(tmp_path, entry):
    with pytest.raises(pnp.DeckError) as raised:
        built(with_template(tmp_path, f"draw:\n  - {entry}\n"), only="cards")
    assert [(finding.rule, finding.line) for finding in raised.value.findings] == [("template", 2)]


@pytest.mark.parametrize(
    ("length", "last", "words"),
    [(10, "", []), (11, "", ["the limit is 10"]), (3, "use: [soma/p1]\n", ["without end"])],
)
def test_a_long_chain_is_not_called_endless(tmp_path, length, last, words):
    for number in range(1, length):
        with_template(tmp_path, f"use: [soma/p{number + 1}]", f"p{number}")
    with_template(tmp_path, last + "let: {a: 1}", f"p{length}")
    findings = pnp.check(with_template(tmp_path, "use: [soma/p1]\ndraw: []"))
    assert [each in finding.message for each, finding in zip(words, findings, strict=True)] == [True] * len(
        words
    )


@pytest.mark.parametrize("used", ["../../secret", "/etc/hostname", "soma/attacker", "soma/link"])
def test_a_template_uses_nothing_outside_its_folder(tmp_path, used):
    deck = tmp_path / "deck"
    path = with_template(deck, f"use: [{used}]\ndraw: []\n")
    (tmp_path / "secret.yaml").write_text("let: {a: 1}")
    (deck / "templates" / "soma" / "link.yaml").symlink_to(tmp_path / "secret.yaml")
    assert located(path) == [("template", "attacker.yaml", 1)]


SIGNS = "| | . ( ) ( ) [ ] , : ~ + - * / // % == < in not if else 0 1 -3 2.5 1e99 'a' none"
TOKENS = [*FILTERS, *TEXT_FILTERS, *FUNCTIONS, *SIGNS.split()]
TOKENS += ["card", "card.name", "card.banners", "card.looks", "width"]


def test_no_expression_gives_a_traceback(tmp_path):
    deck = pnp.load(with_template(tmp_path, "")).decks[0]

    @settings(max_examples=300)
    @given(st.lists(st.sampled_from(TOKENS), min_size=1, max_size=7))
    def lay_out(tokens):
        with_template(tmp_path, showing("{{ " + " ".join(tokens) + " }}"))
        layout = DeckLayout(deck)
        layout.cards([deck.find("Anthrax")])
        assert {finding.rule for finding in layout.findings} <= {"template", "limit"}

    lay_out()
