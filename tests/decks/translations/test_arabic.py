"""The starter game, from right to left."""

import shutil
from pathlib import Path

import pytest
from support import characters, faces, page_texts

import pnp


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("arabic") / "rock-pool"
    pnp.init_project(folder)
    (folder / "translations").mkdir()
    shutil.copy(Path(__file__).with_name("rock-pool.ar.po"), folder / "translations/cards.ar.po")
    return folder


@pytest.fixture(scope="module")
def out(game):
    return pnp.build(game, lang="ar", out=game / "build", layout="duplex")[0].folder


def lines(path, face):
    """Each line's letters from right to left, and where the line starts."""
    rows = {}
    for each in characters(path, face["page"]):
        if 0 < each["x0"] - face["x"] < face["width"] and 0 < each["top"] - face["y"] < face["height"]:
            rows.setdefault(round(each["bottom"] / 2), []).append(each)
    ordered = (sorted(row, key=lambda each: -each["x1"]) for row in rows.values())
    return {"".join(each["text"] for each in row): row[0]["x1"] - face["x"] for row in ordered}


def test_it_is_whole_and_leaves_no_latin_letter(game, out):
    assert pnp.check(game, lang="ar") == []
    text = " ".join(page for path in out.glob("*.pdf") for page in page_texts(path))
    assert (
        "؟" in text
        and [letter for letter in text if letter.isascii() and (letter.isalpha() or letter == "?")] == []
    )


def test_a_cards_lines_start_at_the_right_and_its_lists_have_arabic_commas(out):
    crab = next(face for face in faces(out) if face["id"] == "crab")
    starts = lines(out / "cards.pdf", crab)
    (eats,) = [text for text in starts if "حلزون،سمكة،نجم" in text]
    assert starts[eats] == pytest.approx(63.5 - 6.5, abs=0.3)


@pytest.mark.parametrize(("hand", "words"), [(2, "بطاقتين"), (3, "3بطاقات")])
def test_the_reminder_counts_in_arabic(game, tmp_path, hand, words):
    copy = shutil.copytree(game, tmp_path / "copy") / "cards.yaml"
    copy.write_text(copy.read_text("utf-8").replace("hand: 3", f"hand: {hand}"), "utf-8")
    folder = pnp.build(copy, lang="ar", out=tmp_path, only="reminders")[0].folder
    assert words in "".join(lines(folder / "reminders.pdf", faces(folder, "reminders.pdf")[0]))


def test_the_chart_is_in_arabic_order(out):
    heading = (out / "chart.csv").read_text("utf-8-sig").splitlines()[0]
    assert heading.split(",")[1:] == ["أخطبوط", "حلزون", "سلطعون", "سمكة", "طحلب", "نجم البحر"]
