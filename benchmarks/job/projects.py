"""The folders that the tools are run in, and the release that Soma is timed against."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from job import deck

HERE = Path(__file__).resolve().parent.parent
ROOT = HERE.parent
RELEASE = "5bee70e"
PROJECT = "game: pictures\nkinds:\n  card: {template: card}\ncards: cards.csv\n"
TEMPLATE = 'draw:\n  - {picture: "{{ card.art }}", box: [0, 0, width, height]}\n'


def text(folder: Path, cards: list[dict[str, str]]) -> Path:
    """It holds pnp's project, Typst's template and its fonts."""
    shutil.copytree(HERE / "job/templates", folder / "templates", dirs_exist_ok=True)
    for source in ("job/cards.yaml", "peers/cards.typ"):
        shutil.copy(HERE / source, folder)
    (folder / "fonts").mkdir(exist_ok=True)
    for weight in ("Regular", "Bold"):
        shutil.copy(ROOT / f"pnp/fonts/FiraSans-{weight}.ttf", folder / "fonts")
    return sheet(folder, cards)


def sheet(folder: Path, cards: list[dict[str, str]]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    deck.write_csv(cards, folder / "cards.csv")
    return folder


def pictures(folder: Path, make: Callable[[Path, int], None], suffix: str, count: int) -> Path:
    """Cards that are each filled by a picture of their own."""
    for name in ("art", "templates", "fonts"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    names = [f"art/{number}.{suffix}" for number in range(count)]
    missing = [number for number, name in enumerate(names) if not (folder / name).exists()]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(lambda number: make(folder / names[number], number), missing))
    (folder / "cards.yaml").write_text(PROJECT, encoding="utf-8")
    (folder / "templates/card.yaml").write_text(TEMPLATE, encoding="utf-8")
    shutil.copy(HERE / "peers/pictures.typ", folder / "cards.typ")
    return sheet(folder, [{"name": f"Card {number}", "art": name} for number, name in enumerate(names)])


def release(folder: Path) -> Path:
    """Installs it from this repository's history, and gives its `pnp`."""
    if not (program := folder / "venv/bin/pnp").exists():
        archive = subprocess.run(["git", "archive", "--format=zip", RELEASE], cwd=ROOT, capture_output=True)
        if archive.returncode:
            sys.exit(f"This checkout lacks the commit {RELEASE}. Fetch it, or give that pnp with --release.")
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder / "source")
        for command in (
            [sys.executable, "-m", "venv", folder / "venv"],
            [folder / "venv/bin/pip", "install", "--quiet", folder / "source"],
        ):
            if subprocess.run(command, env=os.environ | {"PYTHONPATH": ""}).returncode:
                sys.exit(f"{RELEASE} could not be installed. Give that pnp with --release.")
    return program
