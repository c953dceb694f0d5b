"""The teacher's page, followed word for word."""

import re
import shlex
from collections import Counter
from pathlib import Path

from load_support import run
from support import face_text, faces, page_texts

PAGE = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text(encoding="utf-8")
STEP = re.compile(
    r"```sh\npnp (?P<command>.*)\n```\n\n```text\n(?P<output>(?:.*\n)*?)```"
    r"|In `(?P<edited>\S+)`, change `(?P<old>[^`]+)` to `(?P<new>[^`]+)`"
    r"|[Ss]ave this as `(?P<file>\S+)`:\n\n```\w+\n(?P<lines>[^`]*)```"
)


def type_in(command, output):
    words = shlex.split(command)
    result = run(*(each for word in words for each in (sorted(Path().glob(word)) if "*" in word else [word])))
    assert result.exit_code == output.count("error:") == result.output.count("error:"), result.output
    assert [line for line in output.splitlines() if line not in result.output] == [], result.output


def test_every_block_and_change_on_the_page_is_a_step():
    assert re.findall("```|, change ", STEP.sub("", PAGE)) == []


def test_the_steps_lead_to_twelve_sets_a_marked_class_and_a_quiz(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for step in STEP.finditer(PAGE):
        if step["command"]:
            type_in(step["command"], step["output"])
        elif step["edited"]:
            path = Path(step["edited"])
            path.write_text(path.read_text().replace(step["old"], step["new"]))
        else:
            Path(step["file"]).parent.mkdir(exist_ok=True)
            Path(step["file"]).write_text(step["lines"])

    lesson, designs = Path("build/lesson-stain-positive"), Path("build/class")
    fronts = [face for face in faces(lesson) if face["side"] == "front"]
    assert Counter(face["set"] for face in fronts) == dict.fromkeys(range(1, 13), 94)
    names = {face["card"] for face in fronts}
    assert {"MRSA", "Vancomycin"} <= names and not {"E. coli", "Aztreonam"} & names
    assert "Set 12" in face_text(lesson, fronts[-1])
    stated = dict(re.findall(r"^\| `(\w+\.pdf)` \| (\d+) \|", PAGE, re.MULTILINE))
    assert len(stated) == 6 and stated == {name: str(len(page_texts(lesson / name))) for name in stated}
    assert "turn 4 ends first" in page_texts(lesson / "reference.pdf")[1]

    assert Counter(face["card"] for face in faces(designs)) == {"Strep mutans": 12, "Diphtheria": 12}
    assert "by Ben" in face_text(designs, faces(designs)[-1])
    quiz = page_texts(lesson / "quiz.pdf")
    assert len(quiz) == 3 and all("MRSA" in page and "E. coli" not in page for page in quiz)
