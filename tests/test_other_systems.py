"""What Windows and macOS do differently, as far as any system can show it."""

import os
import re
import subprocess
import sys
import unicodedata
from collections import Counter
from functools import partial

import pytest
from export_support import tree
from load_support import write
from picture_support import deck, hashes, quarters, reported

import pnp
from pnp.model.file_names import is_device
from pnp.resources import ROOT
from pnp.sources import files
from pnp.studio.files import STEP
from pnp.studio.pictures import picture_path
from pnp.studio.views.start.projects import of_look
from pnp.studio.views.start.sheets import file_key

decomposed = partial(unicodedata.normalize, "NFD")
SHEET = "name,text\nZoë Ж,Draw → two\n"


def test_a_picture_is_found_under_the_name_that_a_mac_gave_it(tmp_path):
    (folder := tmp_path / decomposed("été")).mkdir()
    quarters().save(folder / decomposed("café.png"))
    quarters().save(folder / "thé.png")
    path = deck(tmp_path, "été/café.png", "été\\thé.png")
    assert (reported(path), len(hashes(path))) == ([], 2)


def test_so_are_sheets_icons_and_dropped_pictures(tmp_path):
    sheet = write(tmp_path / decomposed("élèves.csv"), "name,text\nFox,Pay [[épée]]\n")
    (tmp_path / "icons").mkdir()
    quarters().save(tmp_path / "icons" / decomposed("épée.png"))
    assert [each.rule for each in pnp.check(sheet, markup=True)] == ["sheet-layout"]
    assert files.matching(tmp_path / "él*.csv") == [sheet]
    assert file_key(decomposed("épée.png")) == file_key("art/épée.png")
    assert picture_path(tmp_path, decomposed("épée.png"), b"").name == "épée.png"


def test_a_macs_hidden_twins_stay_out_of_a_new_project(tmp_path):
    (tmp_path / "templates/plain").mkdir(parents=True)
    write(tmp_path / "templates/plain/._card.yaml", b"\0\5\x16\7")
    pnp.init_project(tmp_path / "mine", write(tmp_path / "deck.csv", SHEET))
    assert [name for name in tree(tmp_path / "mine") if "card.yaml" in name] == ["templates/plain/card.yaml"]


def test_a_network_path_in_a_deck_is_refused_unvisited(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "realpath", lambda path: pytest.fail(f"{path} was followed"))
        assert files.inside(tmp_path, r"\\server\share\fox.png") is None


def test_the_studio_chooses_no_name_that_windows_reserves(tmp_path):
    assert picture_path(tmp_path, "AUX.png", b"").name == "AUX_.png"
    assert "con_.csv" in of_look("plain", "Con", "poker")


def test_windows_line_ends_print_the_same(tmp_path):
    pnp.init_project(folder := tmp_path / "mine")
    pnp.build(folder, out=tmp_path / "lf")
    for path in folder.rglob("*.yaml"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    pnp.build(folder, out=tmp_path / "crlf")
    assert tree(tmp_path / "crlf") == tree(tmp_path / "lf")


@pytest.mark.parametrize("command", ["build", "list", "stats", "export tts", "init mine --from"])
def test_no_command_relies_on_the_systems_encoding(tmp_path, command):
    """A pipe on Windows has an old code page, and so has a file that is opened with no encoding."""
    write(tmp_path / "Жук.csv", SHEET)
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONPATH": str(ROOT)}
    python = [sys.executable, "-X", "warn_default_encoding", "-W", "always::EncodingWarning"]
    result = subprocess.run(
        [*python, "-m", "pnp", *command.split(), "Жук.csv"],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
    )
    warned = re.findall(r"^(.*):\d+: EncodingWarning", result.stderr.decode("cp1252"), re.MULTILINE)
    assert (result.returncode, [path for path in warned if path.startswith(str(ROOT / "pnp"))]) == (0, [])


def test_workers_that_start_afresh_play_the_same_games():
    """Windows and macOS do not fork."""
    program = "import multiprocessing, pnp.cli; multiprocessing.set_start_method('spawn'); pnp.cli.main()"
    flags = ["--games", "60", "--no-pdf", "--format", "json", "--jobs"]
    command = [sys.executable, "-c", program, "simulate", *flags]
    assert subprocess.check_output([*command, "2"], cwd=ROOT) == subprocess.check_output(
        [*command, "1"], cwd=ROOT
    )


def test_every_system_can_hold_the_projects_own_files():
    paths = [
        path for top in ("pnp", "templates", "examples", "docs", "tests") for path in (ROOT / top).rglob("*")
    ]
    paths = [path for path in paths if not path.name.startswith(".")]
    assert [path for path in paths if is_device(path.name) or not STEP.fullmatch(path.name)] == []
    assert max(Counter(str(path).casefold() for path in paths).values()) == 1
