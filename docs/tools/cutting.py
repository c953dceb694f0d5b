"""Cuts cards and pages out of the PDFs that pnp wrote, and lays them on a table."""

import json
import re
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from pnp.graphics.outlines import Outline
from pnp.impose.tiles import SEAM
from pnp.model.sizes import Size

POINTS_PER_MM = 72 / 25.4
# Pixels to the millimetre.
FACE_SCALE, PAGE_SCALE, PART_SCALE = 4, 2, 4
CORNER_MM = 3
TABLE, SHADOW = "#e6e1d6", "#8b8578"
GAP = 18
PAGE = re.compile(r"(?:top (?P<share>\d+)% of )?(?P<file>\S+\.pdf) (?P<page>\d+)")


def cut(folder: Path, wanted: str) -> Image.Image:
    """`wanted` is like `Crab`, `back of Crab`, `chart.pdf 1` or `top 40% of chart.pdf 1`."""
    if page := PAGE.fullmatch(wanted):
        image = _rendered(
            folder / page["file"], int(page["page"]), PART_SCALE if page["share"] else PAGE_SCALE
        )
        return image.crop((0, 0, image.width, image.height * int(page["share"] or 100) // 100))
    name = wanted.removeprefix("back of ")
    side = "front" if name == wanted else "back"
    faces = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))["faces"]
    copies = [face for face in faces if (face["card"], face["side"]) == (name, side)]
    if not copies:
        raise LookupError(f"{folder} has no {side} of {name}")
    if "board" in copies[0]:
        return _glued(folder, copies)
    image = _face(folder, copies[0], FACE_SCALE)
    image.putalpha(_mask(copies[0], image.size))
    return image


def _face(folder: Path, face: dict[str, Any], scale: float) -> Image.Image:
    box = (face["x"], face["y"], face["x"] + face["width"], face["y"] + face["height"])
    return _rendered(folder / face["file"], face["page"], scale, box).rotate(face.get("turn", 0), expand=True)


def _glued(folder: Path, tiles: list[dict[str, Any]]) -> Image.Image:
    """A board's sheets, each cut on its seams and laid over the one before."""
    size = tiles[0]["board"]
    board = Image.new("RGBA", (int(size["width"] * PAGE_SCALE), int(size["height"] * PAGE_SCALE)))
    for tile in tiles:
        image, corner = _face(folder, tile, PAGE_SCALE), (tile["board"]["left"], tile["board"]["top"])
        left, top = (round(SEAM * PAGE_SCALE) if edge else 0 for edge in corner)
        at = (round(corner[0] * PAGE_SCALE) + left, round(corner[1] * PAGE_SCALE) + top)
        board.paste(image.crop((left, top, *image.size)), at)
    return board


def _rendered(file: Path, number: int, scale: float, box: tuple[float, ...] | None = None) -> Image.Image:
    with pypdfium2.PdfDocument(file.read_bytes()) as document:
        page = document[number - 1]
        width, height = page.get_size()
        left, top, right, bottom = [edge * POINTS_PER_MM for edge in box] if box else (0, 0, width, height)
        margins = (left, height - bottom, width - right, top)
        # Thin lines and small type come out better from twice the size.
        image = page.render(scale=2 * scale / POINTS_PER_MM, crop=margins).to_pil()
    # Where a card lies on its sheet must not change its size by a pixel.
    size = [round(round(length * scale / POINTS_PER_MM, 2)) for length in (right - left, bottom - top)]
    return image.resize(size, Image.Resampling.HAMMING).convert("RGBA")


def _mask(face: dict[str, Any], size: tuple[int, int]) -> Image.Image:
    fine = 4
    width, height = size[0] * fine, size[1] * fine
    mask = Image.new("L", (width, height))
    pen = ImageDraw.Draw(mask)
    if face["shape"] == "circle":
        pen.ellipse((0, 0, width, height), 255)
    elif face["shape"] == "hexagon":
        path = Outline("hexagon", Size(width, height)).path()
        pen.polygon([float(each) for each in re.findall(r"-?[\d.]+", path)], 255)
    else:
        pen.rounded_rectangle((0, 0, width, height), CORNER_MM * FACE_SCALE * fine, 255)
    return mask.reduce(fine)


def on_table(rows: list[list[Image.Image]]) -> Image.Image:
    heights = [max(image.height for image in row) for row in rows]
    laid = Image.new("RGBA", (max(map(_length, rows)), sum(heights) + GAP * (len(rows) + 1)))
    for number, (row, height) in enumerate(zip(rows, heights, strict=True)):
        top = sum(heights[:number]) + GAP * (number + 1)
        for index, image in enumerate(row):
            laid.paste(image, (_length(row[:index]), top + (height - image.height) // 2))
    table = Image.new("RGB", laid.size, TABLE)
    table.paste(
        SHADOW, mask=ImageChops.offset(laid.getchannel("A"), 0, 2).filter(ImageFilter.GaussianBlur(3))
    )
    table.paste(laid, mask=laid)
    return table


def _length(row: list[Image.Image]) -> int:
    return sum(image.width + GAP for image in row) + GAP


def differs(image: Image.Image, file: Path) -> bool:
    """By more than compression, or another version of the renderer, would explain."""
    if not file.exists():
        return True
    with Image.open(file) as saved:
        if saved.size != image.size:
            return True
        new, old = (each.convert("RGB").filter(ImageFilter.BoxBlur(2)) for each in (image, saved))
    return ImageChops.difference(new, old).convert("L").getextrema()[1] > 20
