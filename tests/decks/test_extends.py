"""Overlays on overlays, and the folder that they may not leave."""

import pytest
from load_support import HEALER, changed, found, load, sound, write

ON_BASE = "extends: base.yaml\nchange:\n  Gemi: {count: 2}\n"


def test_an_overlay_changes_the_cards_of_the_one_it_extends(tmp_path):
    write(tmp_path / "base.yaml", HEALER)
    deck = sound(load(tmp_path, ON_BASE))
    assert deck.find("Gemi").count == 2
    assert changed(deck) == {"Listeria": "changed cures", "Gemi": "new"}


def test_a_syntax_error_in_the_extended_file_is_reported_there_alone(tmp_path):
    base = write(tmp_path / "base.yaml", HEALER + "    flavor: a: b\n")
    project = load(tmp_path, ON_BASE)
    assert found(project) == [("yaml-syntax", 7, 14)]
    assert project.findings[0].file == str(base)


def test_a_circle_is_refused(tmp_path):
    write(tmp_path / "base.yaml", "\nextends: mine.yaml\n")
    assert found(load(tmp_path, ON_BASE)) == [("deck-header", 2, 10)]


def test_a_file_of_two_games_needs_one_picked(tmp_path):
    write(tmp_path / "base.yaml", HEALER + "---\nextends: card-battle\n")
    assert found(load(tmp_path, ON_BASE)) == [("deck-header", 1, 10)]
    assert sound(load(tmp_path, "game: soma\n" + ON_BASE)).find("Gemi").count == 2


@pytest.mark.parametrize(
    "name", ["../base.yaml", "..\\base.yaml", "{}/base.yaml", "link.yaml", "up/base.yaml"]
)
def test_extends_cannot_leave_the_folder(tmp_path, name):
    folder = tmp_path / "deck"
    folder.mkdir()
    (folder / "link.yaml").symlink_to(write(tmp_path / "base.yaml", HEALER))
    (folder / "up").symlink_to(tmp_path)
    project = load(folder, f"extends: {name.format(tmp_path)}\n")
    assert found(project) == [("deck-header", 1, 10)]
    assert "outside" in project.findings[0].message


@pytest.mark.parametrize("name", ["missing.yaml", "loop.yaml", ".", "x" * 400], ids=lambda name: name[:12])
def test_what_is_no_file_cannot_be_extended(tmp_path, name):
    (tmp_path / "loop.yaml").symlink_to("loop.yaml")
    assert found(load(tmp_path, f"extends: {name}\n")) == [("deck-header", 1, 10)]
