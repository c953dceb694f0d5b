"""Several sets in one build: their packing, their marks and their reprints."""

import json
import re
from collections import Counter

import pytest
from export_support import project
from load_support import run
from PIL import Image, ImageChops
from support import built, face_image, face_text, faces, page_texts

import pnp
from pnp.resources import EXAMPLES

CARDS = [{"name": "Newt", "count": 3}, {"name": "Frog", "hue": "#c80032"}]
ROWS = "name,type,cost,text\nDrake,Creature,4,Deal 2 damage.\nRain,Spell,2," + "Restore some life. " * 22


def pond(folder, cards=CARDS, **kinds):
    return project(folder, [{"hue": "#c80032"} | card for card in cards], **kinds)


def counted(folder, file="cards.pdf"):
    return Counter((face.get("set"), face["card"]) for face in faces(folder, file) if face["side"] == "front")


def test_sets_follow_each_other_with_no_gap_and_so_do_tokens(tmp_path):
    coin = {"output": "pieces", "size": [20, 20], "shape": "circle"}
    folder = built(pond(tmp_path, [*CARDS, {"name": "Coin", "kind": "coin", "count": 5}], coin=coin), sets=12)
    cards, coins = faces(folder), faces(folder, "pieces.pdf")
    assert [face["set"] for face in cards] == [number for number in range(1, 13) for _ in range(4)]
    assert list(Counter(face["page"] for face in cards).values()) == [9, 9, 9, 9, 9, 3]
    assert [face["copy"] for face in cards if face["card"] == "Newt"] == list(range(1, 37))
    assert (len(coins), {face["page"] for face in coins}) == (60, {1})
    assert "Set" not in page_texts(folder / "pieces.pdf")[0]


@pytest.mark.parametrize(
    "ways",
    [{}, {"layout": "duplex", "bleed": 3, "back_offset": "1,1"}, {"layout": "gutterfold", "ink": "low"}],
    ids=str,
)
def test_each_front_says_its_set_and_no_back_does(tmp_path, ways):
    folder = built(pond(tmp_path), sets="9-11", **ways)
    said = Counter((face["side"], face["set"], face_text(folder, face)) for face in faces(folder))
    expected = {("front", number, f"Set {number}"): 4 for number in (9, 10, 11)}
    assert said == expected | {("back", number, ""): 4 for number in (9, 10, 11) if ways}


@pytest.mark.parametrize("ink", ["full", "low"])
@pytest.mark.parametrize("deck", ["sheet", "project"])
def test_the_mark_lies_on_a_blank_spot_and_changes_nothing_else(tmp_path, deck, ink):
    path = tmp_path / "duel.csv"
    path.write_text(ROWS)
    path = path if deck == "sheet" else EXAMPLES / "starters/game"
    plain, marked = (
        pnp.build(path, out=tmp_path / str(sets), only="cards", ink=ink, sets=sets)[0].folder
        for sets in (None, "12-12")
    )
    assert [face["hash"] for face in faces(plain)] == [face["hash"] for face in faces(marked)]
    for face in list({face["card"]: face for face in faces(plain)}.values())[:3]:
        before, after = (face_image(folder, face, 127) for folder in (plain, marked))
        box = (
            ImageChops.difference(before, after).convert("L").point(lambda grey: 255 * (grey > 40)).getbbox()
        )
        left, top, right, bottom = (edge / 5 for edge in box)
        assert 6 < right - left < 9.5 and 2 < bottom - top < 3
        assert min(left, top, face["width"] - right, face["height"] - bottom) > 2.2
        assert len(before.crop(box).getcolors()) == 1


def test_a_card_with_no_blank_spot_is_marked_off_its_text_with_a_warning(tmp_path):
    path = pond(tmp_path)
    squares = bytes(255 * ((x + y) % 2) for y in range(90) for x in range(60))
    Image.frombytes("L", (60, 90), squares).resize((900, 1350), 0).save(tmp_path / "busy.png")
    (tmp_path / "templates/face.yaml").write_text(
        "draw:\n- {picture: busy.png, box: [0, 0, width, height]}\n"
        "- {text: Wide words all along the whole of the foot, box: [3, 81, 57.5, 5], size: 9, align: centre}\n"
    )
    (result,) = pnp.build(path, out=tmp_path / "out", sets=2)
    assert result.remarks[0].startswith("Warning: there is no blank spot on")
    above_the_words = faces(result.folder)[0] | {"height": 82}
    assert "Set 1" in face_text(result.folder, above_the_words)


def test_the_mark_keeps_out_from_between_the_lines_of_a_full_card(tmp_path):
    path = pond(tmp_path)
    lines = (
        ["Words that go right across the card"] * 9 + ["Short."] + ["Words that go right across the card"] * 7
    )
    text = "\\n".join(lines)
    (tmp_path / "templates/face.yaml").write_text(
        f'draw: [{{text: "{text}", box: [3, 12, 57.5, 74], size: 10, valign: bottom, align: left}}]'
    )
    (result,) = pnp.build(path, out=tmp_path / "out", sets=2)
    assert face_text(result.folder, faces(result.folder)[0] | {"height": 13}).strip() == "Set 1"


def test_a_reprint_is_for_each_printed_set_and_a_further_set_is_whole(tmp_path):
    def reprint(since, out, **more):
        return pnp.build(tmp_path, out=tmp_path / out, changed_since=since, **more)[0]

    first = built(pond(tmp_path), sets=2, layout="duplex")
    assert reprint(first, "same").reprint == ([], [])
    pond(tmp_path, [CARDS[0], {"name": "Frog", "hue": "#00c832"}])
    second = reprint(first, "second")
    assert second.reprint == ([("Frog", 1, "changed")], [("Frog", 1, "old version")])
    assert counted(second.folder) == {(1, "Frog"): 1, (2, "Frog"): 1}
    assert second.remarks == ["Printed for sets 1 to 2. The counts above are for each."]
    third = reprint(second.folder, "third", sets=3)
    assert counted(third.folder) == {(3, "Newt"): 3, (3, "Frog"): 1}
    assert third.remarks == ["Printed whole, as not in the earlier build: set 3."]
    pond(tmp_path, [{"name": "Newt", "count": 4}, {"name": "Frog", "hue": "#00c832"}])
    assert counted(reprint(third.folder, "fourth").folder) == {(1, "Newt"): 1, (2, "Newt"): 1, (3, "Newt"): 1}
    with pytest.raises(pnp.UsageError, match="records only sets 1 to 2"):
        reprint(first, "picked", sets=3, cards="Frog")


def test_a_build_without_sets_says_nothing_of_them_and_is_the_first_set(tmp_path):
    folder = built(pond(tmp_path))
    assert '"set' not in (folder / "manifest.json").read_text()
    assert not any("Set" in text for text in page_texts(folder / "cards.pdf"))
    assert counted(built(tmp_path / "cards.yaml", sets=2, changed_since=folder)) == {
        (2, "Newt"): 3,
        (2, "Frog"): 1,
    }


def test_each_file_remembers_its_own_sets(tmp_path):
    coin = {"output": "pieces", "size": [20, 20]}
    path = pond(tmp_path, [*CARDS, {"name": "Coin", "kind": "coin"}], coin=coin)
    built(path, sets=2)
    folder = built(path, sets=5, only="cards")
    assert json.loads((folder / "manifest.json").read_text())["sets"] == {
        "pieces.pdf": [1, 2],
        "cards.pdf": [1, 5],
    }


def test_each_set_has_a_board_that_names_it(tmp_path):
    path = pond(tmp_path, [{"name": "Mat", "kind": "mat"}], mat={"output": "board", "size": [150, 200]})
    texts = page_texts(built(path, sets=2) / "board.pdf")
    assert [re.search(r"Mat, set \d", text)[0] for text in texts] == ["Mat, set 1", "Mat, set 2"]


@pytest.mark.parametrize("sets", ["0", "-1", "201", "5-3", "two", "1.5", ""])
def test_a_wrong_number_of_sets_is_refused(tmp_path, sets):
    result = run("build", pond(tmp_path), "--out", tmp_path / "out", "--sets", sets)
    assert result.exit_code == 2 and "--sets takes a count from 1 to 200" in result.output
    assert not (tmp_path / "out").exists()


def test_too_many_pieces_are_refused(tmp_path):
    with pytest.raises(pnp.UsageError, match="31,000 pieces"):
        built(pond(tmp_path, [{"name": "Newt", "count": 1000}]), sets=31)
