"""Rewrites the pages that follow from the code, and draws the pictures from the pages' own examples.

Given pages, as in `python docs/generate.py docs/tutorial.md`, it draws only theirs.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tools import DOCS
from tools.cutting import differs
from tools.generated import pages
from tools.steps import SETTINGS_FOLDERS, follow, followed_pages

import pnp
from pnp.games.study.anki_dates import PUBLISHED, published_text
from pnp.games.study.anki_package import read_package
from pnp.resources import DATABASE


def published_notes() -> str:
    with TemporaryDirectory() as out:
        packages = [read_package(each.files[0]) or {} for each in pnp.export_deck("anki", DATABASE, out=out)]
    return published_text(note for package in packages for note in package.values())


def draw(page: Path) -> None:
    with TemporaryDirectory() as folder:
        # Your own saved printer settings must neither shape the pictures nor be changed by an example.
        os.environ.update(dict.fromkeys(SETTINGS_FOLDERS, folder))
        for file, image in follow(page, Path(folder)).items():
            # A picture that looks the same keeps its bytes, and so stays out of the next commit.
            if differs(image, file):
                image.save(file, quality=82, method=6)


if __name__ == "__main__":
    for name, text in pages().items():
        (DOCS / name).write_text(text, encoding="utf-8")
    if not sys.argv[1:]:
        PUBLISHED.write_text(published_notes(), encoding="utf-8")
    for page in [Path(name).resolve() for name in sys.argv[1:]] or followed_pages():
        draw(page)
