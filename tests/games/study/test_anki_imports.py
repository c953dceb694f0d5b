"""Importing one export after another, with Anki's own library."""

import shutil
import sqlite3
import sys
import time
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from support import overlay

import pnp
from pnp.resources import DATABASE

if sys.version_info >= (3, 15):
    pytest.skip("Anki's library is not installed on this Python", allow_module_level=True)

from anki.collection import Collection, ImportAnkiPackageOptions, ImportAnkiPackageRequest
from anki.import_export_pb2 import IMPORT_ANKI_PACKAGE_UPDATE_CONDITION_ALWAYS as ALWAYS

# `pnp export anki --game soma`, as the first release wrote it.
RELEASED = Path(__file__).with_name("released.apkg")
OWN_CARD = (
    "cards: [{name: Rex, kind: pestilence, class: provoker, organism: Proteus vulgaris, cures: [Cefepime]}]\n"
)
FEWER_CURES = "change: {Plague: {cures: [Doxycycline]}}\n"
# Plague, and the drugs that no longer treat it.
CHANGED = {"Plague", "Amikacin", "Chloramphenicol", "Moxifloxacin", "Tetracycline", "TMP-SMX", "Tobramycin"}


class Student:
    def __init__(self, path):
        self.collection = Collection(str(path))

    def imports(self, package, **options):
        """The names of the notes that it updated."""
        request = ImportAnkiPackageRequest(
            package_path=str(package), options=ImportAnkiPackageOptions(**options)
        )
        log = self.collection.import_anki_package(request).log
        assert not log.conflicting
        return {note.fields[0] for note in log.updated}

    def note(self, name):
        (found,) = self.collection.find_notes(f'"Name:{name}"')
        return self.collection.get_note(found)

    def edits(self, *names):
        for note in map(self.note, names):
            note["Memory aid"] = "my own words"
            note.add_tag("hard")
            self.collection.update_note(note)

    def has_edits(self, name):
        return self.note(name)["Memory aid"] == "my own words" and self.note(name).has_tag("hard")

    def tagged(self, tag):
        return {self.collection.get_note(each)["Name"] for each in self.collection.find_notes(f"tag:{tag}")}


@pytest.fixture
def student(tmp_path):
    student = Student(tmp_path / "student.anki2")
    yield student
    student.collection.close()


@pytest.fixture
def export(tmp_path, monkeypatch):
    """Each export is an hour after the one before, so that none shares a second with an edit."""
    hours, start = iter(range(1, 10)), time.time()

    def export(body=None, out="out", hour=None, **options):
        now = start + 3600 * (next(hours) if hour is None else hour)
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: now)
            deck = DATABASE if body is None else overlay(tmp_path, body)
            (exported,) = pnp.export_deck("anki", deck, "soma", out=tmp_path / out, **options)
        return exported

    return export


def test_notes_are_tagged_by_stain_and_class(student, export):
    made_up = "cards: [{name: Novus, kind: pestilence, class: provoker, cures: [Cefepime]}]"
    student.imports(export(made_up).files[0])
    assert student.tagged("class::carbapenem") == {"Doripenem", "Ertapenem", "Imipenem", "Meropenem"}
    assert student.tagged("class::*") == student.tagged("drug")
    assert student.tagged("stain::*") == student.tagged("bug") - {"Novus"}
    assert [sorted(student.note(name).tags) for name in ("MRSA", "Plague", "Syphilis", "TMP-SMX")] == [
        ["bug", "soma", "stain::gram-positive"],
        ["bug", "soma", "stain::gram-negative"],
        ["bug", "soma", "stain::none"],
        ["class::folate-antagonist", "drug", "soma"],
    ]


def test_only_a_changed_note_is_replaced(student, export):
    student.imports(export(OWN_CARD, hour=-1).files[0])
    student.edits("Listeria", "Rex", "Plague")
    style = student.note("Rex").note_type()
    student.collection.models.update_dict(style | {"css": ".card { color: teal }"})
    again = export(OWN_CARD)
    assert student.imports(again.files[0]) == set()
    assert again.remarks[-1] == "No note has changed since the last export."
    changed = export(OWN_CARD + FEWER_CURES)
    assert student.imports(changed.files[0]) == CHANGED
    assert changed.remarks[-1].startswith("An import replaces 7 changed notes: Plague, ")
    assert student.has_edits("Listeria") and student.has_edits("Rex")
    assert "Chloramphenicol" not in student.note("Plague")["Answer"]
    assert student.note("Rex").note_type()["css"] == ".card { color: teal }"
    assert student.collection.note_count() == 102


def test_the_game_s_own_notes_come_back_after_an_overlay_s(student, export):
    student.imports(export().files[0])
    student.edits("Listeria")
    assert student.imports(export(FEWER_CURES).files[0]) == CHANGED
    assert student.imports(export().files[0]) == CHANGED
    assert "Chloramphenicol" in student.note("Plague")["Answer"] and student.has_edits("Listeria")


def test_from_an_empty_folder_they_come_back_only_if_anki_is_told_to(student, export):
    student.imports(export(FEWER_CURES).files[0])
    student.collection.sched.set_due_date(student.note("Plague").card_ids(), "9")
    (whole,) = export(out="elsewhere").files
    assert student.imports(whole) == set()
    assert student.imports(whole, update_notes=ALWAYS) == CHANGED
    assert student.collection.find_notes("prop:due=9") == [student.note("Plague").id]


def test_one_lesson_after_another_adds_notes_and_replaces_none(student, export):
    student.imports(export(where="stain=positive").files[0])
    student.edits("Doxycycline")
    assert student.tagged("stain::*") == student.tagged("stain::gram-positive")
    assert student.imports(export(where="stain=negative").files[0]) == set()
    assert student.has_edits("Doxycycline") and "Plague" in student.tagged("stain::gram-negative")
    assert all(bug in student.note("Doxycycline")["Answer"] for bug in ("Anthrax", "Plague"))


@pytest.fixture
def released(tmp_path):
    """In its folder, and dated before any note had its sources."""
    path = tmp_path / "out/soma/anki/soma.apkg"
    path.parent.mkdir(parents=True)
    with zipfile.ZipFile(RELEASED) as package:
        package.extractall(tmp_path / "unpacked")
    with closing(sqlite3.connect(tmp_path / "unpacked/collection.anki2")) as database, database:
        database.execute("update notes set mod = ?", [1_700_000_000])
    return Path(shutil.make_archive(path, "zip", tmp_path / "unpacked")).rename(path)


@pytest.mark.parametrize("out", ["out", "elsewhere"])
def test_the_first_release_s_notes_get_their_sources_and_tags(student, export, released, out):
    student.imports(released)
    assert (
        len(student.imports(export(FEWER_CURES, out=out).files[0])) == student.collection.note_count() == 101
    )
    assert "CDC on pertussis" in student.note("Pertussis")["Answer"]
    assert student.tagged("stain::*") == student.tagged("bug")


def test_built_in_notes_from_a_new_folder_leave_a_student_s_edits(student, export):
    """If this fails after a change to the built-in cards, `make docs` mends it."""
    student.imports(export().files[0])
    student.edits("Listeria")
    assert student.imports(export(FEWER_CURES, out="elsewhere").files[0]) == CHANGED
    assert student.has_edits("Listeria")


def test_a_damaged_earlier_export_is_named(export, released):
    released.write_bytes(released.read_bytes()[:500])
    assert export(FEWER_CURES).remarks[-1] == f"{released} cannot be read, so its notes' dates are lost."
