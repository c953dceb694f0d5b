"""A small game whose faces are plain colours, so that a pixel says which card an image shows."""

import csv
import json

from load_support import run

KINDS = {
    "card": {"back": "shared"},
    "flip": {"back": "own", "two_sided": True},
    "bare": {"back": "none"},
}
SHARED, BAND, WHITE = (10, 20, 200), (250, 200, 0), (255, 255, 255)
# A band along the top shows which way up a face is, and a square 10 mm in shows where it lies.
FACE = """\
draw:
  - {rect: [0, 0, width, height], fill: "%s"}
  - {rect: [0, 0, width, 2.54], fill: "#fac800"}
  - {rect: [10.16, 10.16, 2.54, 2.54], fill: "#000000"}
"""


def front_of(number):
    return (200, number, 50)


def back_of(number):
    return (50, number, 100)


def project(folder, cards, **kinds):
    """Each card is a name or its fields. `kinds` are added to the three that there always are."""
    (folder / "templates").mkdir(parents=True, exist_ok=True)
    for name, fill in {"face": "{{ card.hue }}", "own": "{{ card.rear }}", "shared": "#0a14c8"}.items():
        (folder / "templates" / f"{name}.yaml").write_text(FACE % fill)
    common = {"template": "face", "back": "shared", "fields": {"hue": "colour", "rear": "colour"}}
    game = {
        "game": "pond",
        "title": "The [b]Pond",
        "kinds": {name: common | kind for name, kind in (KINDS | kinds).items()},
        "cards": [
            {"kind": "card", "hue": f"#{bytes(front_of(n)).hex()}", "rear": f"#{bytes(back_of(n)).hex()}"}
            | (card if isinstance(card, dict) else {"name": card})
            for n, card in enumerate(cards)
        ],
    }
    (folder / "cards.yaml").write_text(json.dumps(game, ensure_ascii=False, indent=1), encoding="utf-8")
    return folder / "cards.yaml"


def attempt(name, path, *flags):
    return run("export", name, path, "--out", path.parent / "out", *flags)


def exported(name, path, *flags):
    result = attempt(name, path, *flags)
    assert result.exit_code == 0, result.output
    return path.parent / "out" / ("pond" if path.stem == "cards" else path.stem) / name


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }


def pngs(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.png"))


def index(folder):
    with (folder / "index.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def middle(image):
    return image.getpixel((image.width // 2, image.height * 2 // 3))[:3]


def dark_box(image):
    """Where the black square is, in pixels."""
    return image.convert("L").point(lambda grey: 255 * (grey < 12)).getbbox()
