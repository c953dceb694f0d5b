"""Hedgerow's starter lists, and each way of breaking its format."""

from collections import Counter

import pytest
from list_support import as_marked, listed
from load_support import run, write
from project_support import CARDS, POND, project
from project_support import as_marked as project_as_marked
from support import faces

import pnp
from pnp.resources import EXAMPLES

FOLDER = EXAMPLES / "hedgerow"
MEADOW = (FOLDER / "decks/meadow.txt").read_text()


@pytest.fixture(scope="module")
def game():
    return pnp.load(FOLDER)


@pytest.mark.parametrize(("name", "card"), [("meadow", "Hare"), ("river", "Shrimp")])
def test_a_starter_list_is_legal_and_prints(tmp_path, game, name, card):
    (built,) = pnp.build(game, list=FOLDER / f"decks/{name}.txt", out=tmp_path)
    printed = Counter(face["card"] for face in faces(built.folder))
    assert (built.findings, printed.total(), printed[card]) == ([], 15, 3)


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        (
            {"2 Downpour": "2 Downpour\n1 Beetle  # <- deck-size error"},
            "the list has 16 cards, and should have 15",
        ),
        ({"2 Downpour": "1 Downpour  # <- deck-size error"}, "the list has 14 cards, and should have 15"),
        (
            {"2 Beetle": "1 Beetle", "3 Harvest Mouse": "4 Harvest Mouse  # <- max-copies error"},
            "the list has 4 of Harvest Mouse, and may have at most 3",
        ),
        (
            {"2 Skylark": "1 Skylark\nmouse  # <- max-copies error"},
            "the list has 4 of Harvest Mouse, and may have at most 3",
        ),
        (
            {"2 Beetle": "2 Pond Snail  # <- one-habitat error"},
            "Pond Snail is of the River, and a deck keeps to one habitat",
        ),
        (
            {
                "2 Beetle": "1 Beetle",
                "1 Sheepdog": "2 Sheepdog",
                "2 Downpour": "2 Downpour  # <- budget error",
            },
            "the cards cost 39 in all, and may cost at most 36",
        ),
        ({"1 Sheepdog": "1 Wildfire  # <- banned error"}, "Wildfire is banned"),
        (
            {"3 Hare": "1 Hare", "2 Downpour": "2 Downpour\n2 Hard Frost  # <- little-weather error"},
            "the list has 4 Weather cards, and may have at most 3",
        ),
    ],
    ids=["too many", "too few", "copies", "copies by alias", "factions", "points", "banned", "kind of card"],
)
def test_each_way_of_breaking_the_format_is_caught_at_its_line(tmp_path, game, edits, message):
    text = MEADOW
    for old, new in edits.items():
        text = text.replace(old, new)
    assert [each.message for each in as_marked(tmp_path, text, game)] == [f"{message} (format `standard`)"]
    with pytest.raises(pnp.DeckError):
        pnp.build(listed(tmp_path, text, game), out=tmp_path)


def test_a_total_is_blamed_on_the_line_that_goes_over(tmp_path, game):
    as_marked(tmp_path, "Format: open\n20 Hare\n11 Pike  # <- deck-size error\n1 Heron\n", game)


def test_which_format_holds(tmp_path, game):
    as_marked(tmp_path, "Format: Open\n15 Wildfire", game)
    as_marked(tmp_path, "Format: none\n1 Wildfire", game)
    as_marked(tmp_path, "Format: standard\n15 Wildfire", game, deck_format="open")
    as_marked(tmp_path, "1 Hare  # <- deck-size error, list-line note", game)
    (unknown,) = as_marked(tmp_path, "Format: standart  # <- list-line error\n1 Hare", game)
    assert unknown.hint == "did you mean `standard`?"
    with pytest.raises(pnp.UsageError, match="There is no format `legacy`"):
        listed(tmp_path, "1 Hare", game, deck_format="legacy")


def test_an_unknown_name_does_not_also_put_the_size_out(tmp_path, game):
    as_marked(tmp_path, MEADOW.replace("3 Hare", "3 Haer  # <- list-name error"), game)


def test_explain_knows_a_formats_rules():
    assert "none of: Wildfire" in run("explain", "banned", "--file", FOLDER).output


def test_an_overlay_gives_a_built_in_game_a_format(tmp_path):
    overlay = write(
        tmp_path / "club.yaml", "extends: soma\nformats: {club: {max_copies: 8, banned: [pip/tazo]}}"
    )
    text = (
        "8 Vancomycin  # <- too-few-to-play note\n9 Linezolid  # <- max-copies error\n"
        "Piperacillin/tazobactam  # <- banned error"
    )
    as_marked(tmp_path, text, overlay)


def test_a_games_own_constraints_do_not_judge_a_list(tmp_path):
    as_marked(tmp_path, "Pike", project(tmp_path, POND, "constraints: [{name: all, count: 10}]\n", CARDS))


def test_mistakes_in_a_format(tmp_path):
    formats = """
        formats:
          a: {banned: [Pyke]}  # <- declaration error
          b: {copies: 3}  # <- unknown-field error
          c: {constraints: [{name: one, distinct: grup, is: 1}]}  # <- declaration error
          none: {size: 3}  # <- declaration error
        """
    found = project_as_marked(project(tmp_path, POND, formats, CARDS))
    assert "max_copies" in found[1].hint
