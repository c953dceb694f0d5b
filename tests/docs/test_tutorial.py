"""The tutorial, followed word for word from its own page."""

import re
import shlex
from collections import Counter
from pathlib import Path

from load_support import run
from support import face_image, face_text, faces, page_texts

PAGE = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")
STEP = re.compile(
    r"```sh\n(?P<commands>[^`]*)```\n\n```text\n(?P<output>[^`]*)```"
    r"|In `(?P<edited>\S+)`, change (?:the (?P<card>\w+)'s )?`(?P<old>[^`]+)` to `(?P<new>[^`]+)`"
    r"|(?:Add this (?:at the end of|below the line `(?P<line>\S+)` in)|Save this as) `(?P<file>\S+)`[^`]*"
    r"```yaml\n(?P<lines>[^`]*)```"
)


def type_in(commands, output, monkeypatch):
    for program, *arguments in map(shlex.split, commands.splitlines()):
        if program == "cd":
            monkeypatch.chdir(*arguments)
        else:
            result = run(*arguments)
            assert result.exit_code == output.count("error:"), result.output
    assert [line for line in output.splitlines() if line not in result.output] == [], result.output
    assert result.output.count("error:") == output.count("error:")


def change(path, card, old, new):
    text = path.read_text()
    start = text.index(f"name: {card}") if card else 0
    assert text[start:].count(old) == 1
    path.write_text(text[:start] + text[start:].replace(old, new))


def add(path, line, lines):
    text = path.read_text() if path.exists() else ""
    end = text.index(f"\n{line}\n") + len(line) + 2 if line else len(text)
    path.write_text(text[:end] + lines + text[end:])


def test_every_block_and_change_on_the_page_is_a_step():
    assert re.findall("```|, change ", STEP.sub("", PAGE)) == []


def test_the_steps_lead_to_a_printed_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for step in STEP.finditer(PAGE):
        if step["commands"]:
            type_in(step["commands"], step["output"], monkeypatch)
        elif step["edited"]:
            change(Path(step["edited"]), step["card"], step["old"], step["new"])
        else:
            add(Path(step["file"]), step["line"], step["lines"])

    first, folder = Path("build/rock-pool"), Path("build/seashore")
    assert len(faces(first)) == 27
    fronts = [face for face in faces(folder) if face["side"] == "front"]
    added = Counter(face["card"] for face in fronts) - Counter(face["card"] for face in faces(first))
    assert added == {"Gull": 3, "High Tide": 3}
    cards = {face["card"]: face for face in fronts}
    assert "Eaten by Octopus, Gull" in face_text(folder, cards["Crab"])
    assert "Cards drawn" in face_text(folder, cards["High Tide"])
    for name, colour in {"Crab": "d5ecdf", "High Tide": "2b5797"}.items():
        colours = face_image(folder, cards[name], dpi=150).getcolors(100_000)
        assert tuple(bytes.fromhex(colour)) in {each for _, each in colours}
    assert page_texts(folder / "chart.pdf")[0].count("Gull") == 2
    assert "The Seashore" in face_text(folder, faces(folder)[-1])
