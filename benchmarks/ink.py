"""Builds each game in full and in low ink, and compares the darkness of their rendered pages."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import ImageStat

import pnp

GAMES = ("soma", "card-battle", "infection", "pathologic")
SHEET = """Title,Qty,Cost,Type,Description
Lantern,3,2,Tool,Look at the top card of the deck.
Old Map,6,5,Treasure,"Draw two cards, then discard one."
"""
DPI = 150
# For each column: the file, and which of its pages.
COLUMNS = {
    "card fronts": ("cards", slice(0, None, 2)),
    "card backs": ("cards", slice(1, None, 2)),
    **{name: (name, slice(None)) for name in ("reminders", "pieces", "board")},
}


def ink(folder: Path, name: str, which: slice) -> float:
    path = folder / f"{name}.pdf"
    pages = list(pypdfium2.PdfDocument(path))[which] if path.exists() else []
    images = (page.render(scale=DPI / 72, grayscale=True).to_pil() for page in pages)
    return sum(255 - ImageStat.Stat(image).mean[0] for image in images)


def row(label: str, out: Path, path: Path | None = None, game: str | None = None) -> str:
    full, low = (
        pnp.build(path, game=game, out=out / way, paper="a4", layout="duplex", bleed=0, ink=way)[0].folder
        for way in ("full", "low")
    )
    shares = (
        f"{ink(low, *column) / whole:.1%}" if (whole := ink(full, *column)) else ""
        for column in COLUMNS.values()
    )
    return f"| {label} | {' | '.join(shares)} |"


def main() -> None:
    print(f"| game | {' | '.join(COLUMNS)} |\n|---|{'--:|' * len(COLUMNS)}")
    with tempfile.TemporaryDirectory() as name:
        out = Path(name)
        for game in GAMES:
            print(row(game, out, game=game))
        subprocess.run([sys.executable, "-m", "pnp", "init", out / "new"], check=True, capture_output=True)
        print(row("`pnp init`'s game", out, out / "new/cards.yaml"))
        (out / "deck.csv").write_text(SHEET)
        print(row("a plain sheet", out, out / "deck.csv"))


if __name__ == "__main__":
    main()
