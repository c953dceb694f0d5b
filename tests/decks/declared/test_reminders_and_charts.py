"""Reminders, reference tables and charts that a project declares."""

import pytest
from project_support import CARDS, POND, as_marked, project
from support import built, face_text, faces, page_texts


@pytest.mark.parametrize(
    ("chart", "rows"),
    [
        (
            "rows: animal, columns: animal, field: eats",
            "name,Pike,Roach,Tadpole Pike,,1,2 Roach,,, Tadpole,,,",
        ),
        ("rows: place, columns: animal, cell: column.size - 1", "name,Pike,Roach,Tadpole Reeds,3,1,0"),
        ("rows: place, columns: animal, field: home", "name,Pike,Roach,Tadpole Reeds,,1,1"),
        (
            "rows: animal, columns: animal, cell: row.size - column.size if row.size > column.size",
            "name,Pike,Roach,Tadpole Pike,,2,3 Roach,,,1 Tadpole,,,",
        ),
    ],
)
def test_a_chart_of_any_relation(tmp_path, chart, rows):
    folder = built(project(tmp_path, POND, CARDS, f"chart: [{{title: Ties, {chart}}}]\n"), only="chart")
    assert (folder / "chart.csv").read_text().split() == rows.split()
    assert all(word in page_texts(folder / "chart.pdf")[0] for word in ("Ties", "Pike", "Roach", "Tadpole"))


def test_a_table_is_sorted_and_a_reminder_has_its_copies(tmp_path):
    sheets = """
        reminders:
          - title: Turn
            count: 2
            steps:
              - Draw, then play.
        reference: [{title: Beasts, table: animal, columns: [name, count, eats], sort: count}]
    """
    folder = built(project(tmp_path, POND, CARDS, sheets))
    assert "Pike 1 2 × Tadpole, Roach Roach 2 Tadpole 6" in page_texts(folder / "reference.pdf")[0]
    assert ["1 Draw, then play." in face_text(folder, face) for face in faces(folder, "reminders.pdf")] == [
        True
    ] * 2


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("reminders: [{title: Long, text: " + "word " * 900 + "}]", "text-overflow"),
        ("reminders: [{title: Pill, text: Take a 薬}]", "missing-glyph"),
        ("reminders: [{title: Hand, text: '{{ numbers.hands }}'}]", "template"),
        ("reference: [{title: Hand, text: '{{ numbers.hands }}'}]", "template"),
        ("reference: [{title: Pill, text: Take a 薬}]", "missing-glyph"),
        ("reference: [{title: Beasts, table: animal, columns: [nmae]}]", "declaration"),
        ("reference: [{text: Untitled}]", "declaration"),
        ("chart: [{title: Ties, rows: place, columns: place, field: wet}]", "declaration"),
        ("chart: [{title: Ties, rows: place, columns: animal}]", "declaration"),
        ("chart: [{title: Ties, rows: place, columns: animal, cell: row.size}]", "template"),
    ],
    ids=lambda value: value[:50],
)
def test_check_finds_a_mistake_in_them_at_its_line(tmp_path, line, rule):
    as_marked(project(tmp_path, POND, CARDS, f"{line}  # <- {rule} error\n"))
