"""Reading a tool's output back, so that no time counts for work that was not done."""

import json
import sys
from pathlib import Path

import pypdfium2
from PIL import ImageStat

CARDS_ON_A_PAGE = 9
A4_POINTS = (595, 842)


def has_words(cards: list[dict[str, str]], out: Path) -> None:
    """The PDF has every A4 page, and each card's words on its own page."""
    (path,) = out.rglob("cards.pdf")
    with pypdfium2.PdfDocument(path) as document:
        sheets = [cards[first : first + CARDS_ON_A_PAGE] for first in range(0, len(cards), CARDS_ON_A_PAGE)]
        if len(document) != len(sheets):
            sys.exit(f"{path} has {len(document)} pages, not {len(sheets)}.")
        for number, (page, sheet) in enumerate(zip(document, sheets, strict=True), 1):
            if tuple(map(round, page.get_size())) != A4_POINTS:
                sys.exit(f"Page {number} of {path} is not A4.")
            text = _letters(page.get_textpage().get_text_range())
            page.close()
            wanted = (
                card[key] for card in sheet for key in ("name", "type_line", "keyword", "text", "strengths")
            )
            if lost := [words for words in wanted if _letters(words) not in text]:
                sys.exit(f"Page {number} of {path} lacks `{lost[0]}`.")


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def has_pictures(count: int, out: Path) -> None:
    """Every card of pnp's PDF has colours of its own."""
    (path,) = out.rglob("cards.pdf")
    faces, colours = json.loads(path.with_name("manifest.json").read_bytes())["faces"], set()
    for number in {face["page"] for face in faces}:
        with pypdfium2.PdfDocument(path) as document:
            page = document[number - 1].render(scale=25.4 / 72).to_pil()
        for face in (face for face in faces if face["page"] == number):
            box = face["x"] + 2, face["y"] + 2, face["x"] + face["width"] - 2, face["y"] + face["height"] - 2
            colours.add(tuple(ImageStat.Stat(page.crop(box)).mean))
    if len(colours - {(255, 255, 255)}) != count:
        sys.exit(f"Only {len(colours)} of {count} cards in {path} show a picture of their own.")
