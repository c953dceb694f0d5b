"""What is recalled from an earlier card is just what would have been worked out again."""

import json
import random

import pytest
from project_support import project

import pnp
from pnp.expressions import recall

GAME = """
    game: pond
    kinds:
      animal:
        fields:
          size: decimal
          wild: flag
          home: line
          colours: {type: list, of: {type: choice, choices: [red, blue]}}
          marks: {type: list, of: number}
"""
ANIMAL = """
    let:
      hues: {red: "#aa0000", blue: "#0000aa"}
    icons:
      dot: [{circle: [5, 5, 4], fill: colour}]
    styles:
      default: {italic: card.wild}
      loud: {size: 8 + card.size}
    draw:
      - for: colour in card.colours
        at: [5 + 11 * index, 60]
        fill: "{{ hues[card.colours[0]] }}"
        group:
          - {rect: [0, 0, 9, 9], fill: "{{ hues[colour] }}"}
          - {if: card.wild, circle: [3, 12, 1]}
          - text: "{{ card.marks[index] }}[[dot]]"
            box: [0, 0, 9, 9]
            style: "{{ 'loud' if card.home else 'default' }}"
      - group:
          - {for: mark in card.marks, text: "{{ card.marks[index] }}", box: [5 + 9 * index, 40, 9, 9]}
      - group:
          - {let: {place: "{{ card.marks[0] % 2 }}"}, text: "{{ card.colours[place] }}", box: [5, 30, 30, 9]}
      - {text: "{{ card.size if card.wild else card.marks[1] }} {{ card.home }} {{ card.wild }}", box: [5, 15, 50, 9]}
"""


@pytest.mark.parametrize("seed", range(3))
def test_a_build_is_the_same_with_and_without_recalling(tmp_path, monkeypatch, seed):
    choose = random.Random(seed).choice
    cards = [
        {
            "name": f"Fish {number}",
            "size": choose([0, 1, 1.5]),
            "wild": choose([True, False]),
            "home": choose(["", "1", "Reeds"]),
            "colours": [choose(["red", "blue"]) for _ in range(3)],
            "marks": [choose([0, 1, 2]) for _ in range(3)],
        }
        for number in range(80)
    ]
    path = project(tmp_path, GAME, f"cards: {json.dumps(cards)}", animal=ANIMAL)

    def files(name):
        return [file.read_bytes() for file in pnp.build(path, out=tmp_path / name)[0].files]

    recalled = files("with")
    monkeypatch.setattr(recall, "PATIENCE", 0)
    assert files("without") == recalled
