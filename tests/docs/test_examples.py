"""Each page of the manual, followed word for word."""

import re
from collections import Counter

import pytest
from support import face_text, faces, page_texts

from docs.tools import DOCS, ROOT
from docs.tools.cutting import differs
from docs.tools.steps import SETTINGS_FOLDERS, STEP, PageError, follow, followed_pages


def the_tutorial_leads_to_a_changed_game(folder):
    first, last = folder / "mine/build/rock-pool", folder / "mine/build/seashore"
    assert len(faces(first)) == 27
    fronts = Counter(face["card"] for face in faces(last) if face["side"] == "front")
    assert fronts - Counter(face["card"] for face in faces(first)) == {"Gull": 3, "High Tide": 3}
    assert page_texts(last / "chart.pdf")[0].count("Gull") == 2


def the_project_prints_its_whole_box(folder):
    pond = folder / "build/pond"
    assert {face["width"] for face in faces(pond)} == {57.15}
    assert "Draw up to 4 cards." in face_text(pond, faces(pond, "reminders.pdf")[0])
    assert (pond / "chart.csv").read_text() == "name,Newt,Pike,Tadpole\nNewt,,,1\nPike,1,,1\nTadpole,,,\n"


def the_lesson_has_twelve_sets_a_marked_class_and_a_quiz(folder):
    lesson, designs = folder / "build/lesson-stain-positive", folder / "build/class"
    fronts = [face for face in faces(lesson) if face["side"] == "front"]
    assert Counter(face["set"] for face in fronts) == dict.fromkeys(range(1, 13), 94)
    names = {face["card"] for face in fronts}
    assert {"MRSA", "Vancomycin"} <= names and not {"E. coli", "Aztreonam"} & names
    assert "Set 12" in face_text(lesson, fronts[-1])
    page = (DOCS / "teaching.md").read_text(encoding="utf-8")
    stated = dict(re.findall(r"^\| `(\w+\.pdf)` \| (\d+) \|", page, re.MULTILINE))
    assert len(stated) == 6 and stated == {name: str(len(page_texts(lesson / name))) for name in stated}
    assert "turn 4 ends first" in page_texts(lesson / "reference.pdf")[1]

    assert Counter(face["card"] for face in faces(designs)) == {"Strep mutans": 12, "Diphtheria": 12}
    assert "by Ben" in face_text(designs, faces(designs)[-1])
    quiz = page_texts(lesson / "quiz.pdf")
    assert len(quiz) == 3 and all("MRSA" in page and "E. coli" not in page for page in quiz)


# What a page's prose promises, beyond its printed lines and its pictures.
OUTCOMES = {
    DOCS / "tutorial.md": the_tutorial_leads_to_a_changed_game,
    DOCS / "projects.md": the_project_prints_its_whole_box,
    DOCS / "teaching.md": the_lesson_has_twelve_sets_a_marked_class_and_a_quiz,
}


@pytest.mark.parametrize("page", followed_pages(), ids=lambda page: page.relative_to(ROOT).as_posix())
def test_a_pages_examples_work_and_look_like_its_pictures(page, tmp_path, monkeypatch):
    # An example saves printer settings, which no other test may see.
    for variable in SETTINGS_FOLDERS:
        monkeypatch.setenv(variable, str(tmp_path))
    pictures = follow(page, tmp_path)
    assert [file.name for file, image in pictures.items() if differs(image, file)] == [], "run `make docs`"
    if page in OUTCOMES:
        OUTCOMES[page](tmp_path)


def test_every_example_is_a_step():
    prose = {page: STEP.sub("", page.read_text(encoding="utf-8")) for page in followed_pages()}
    missed = {
        page: re.findall(r"```(?!json|po)\w+|,\schange\s`|<!-- (?!Written)", text)
        for page, text in prose.items()
    }
    assert {page: found for page, found in missed.items() if found} == {}


def followed(folder, text):
    folder.mkdir()
    (folder / "page.md").write_text(text, encoding="utf-8")
    return follow(folder / "page.md", folder)


DECK = (
    "```yaml\n# cards.yaml\ngame: wood\nkinds: {card: {}}\ncards: [{name: Fox, text: Draw 2 cards.}]\n```\n"
)


@pytest.mark.parametrize(
    "steps",
    [
        "```sh\npnp check\n```\n\n```text\nAll is well.\n```",
        "```sh\npnp studio --colour\n```",
        "```sh\npnp build --paper a9\n```",
        "In `cards.yaml`, change `text` to `txet`.\n<!-- pnp check -->",
        "In `cards.yaml`, change `Wolf` to `Owl`.",
    ],
)
def test_a_page_that_says_something_untrue_fails(steps, tmp_path):
    with pytest.raises(PageError):
        followed(tmp_path / "page", DECK + steps)


def test_a_picture_is_stale_once_a_digit_on_it_changes(tmp_path):
    page = DECK + "<!-- draw Fox -->\n![A fox](fox.png)"
    ((file, image),) = followed(tmp_path / "before", page).items()
    image.save(file)
    (changed,) = followed(tmp_path / "after", page.replace("Draw 2", "Draw 3")).values()
    assert not differs(image, file) and differs(changed, file)
