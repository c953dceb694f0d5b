"""Builds each game in full and in low ink, and compares the darkness of their rendered pages."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import ImageStat

import pnp

GAMES = ("soma", "card-battle", "infection", "pathologic")
DPI = 150
# For each column: the file, and which of its pages.
COLUMNS = {
    "card fronts": ("cards", slice(0, None, 2)),
    "card backs": ("cards", slice(1, None, 2)),
    **{name: (name, slice(None)) for name in ("reminders", "pieces", "board")},
}


def ink(folder: Path, name: str, which: slice) -> float:
    pages = list(pypdfium2.PdfDocument(folder / f"{name}.pdf"))[which]
    images = (page.render(scale=DPI / 72, grayscale=True).to_pil() for page in pages)
    return sum(255 - ImageStat.Stat(image).mean[0] for image in images)


def main() -> None:
    print(f"| game | {' | '.join(COLUMNS)} |\n|---|{'--:|' * len(COLUMNS)}")
    for game in GAMES:
        with tempfile.TemporaryDirectory() as out:
            full, low = (
                pnp.build(game=game, out=Path(out, way), paper="a4", layout="duplex", bleed=0, ink=way)[
                    0
                ].folder
                for way in ("full", "low")
            )
            shares = (f"{ink(low, *column) / ink(full, *column):.1%}" for column in COLUMNS.values())
            print(f"| {game} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main()
