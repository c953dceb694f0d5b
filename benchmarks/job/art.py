"""The picture jobs' files. The same number always gives the same picture."""

import random
from functools import cache
from pathlib import Path

from PIL import Image, ImageChops

PHOTO, PNG = (4000, 3000), (750, 1050)


def _noise(size: tuple[int, int], levels: int, chance: random.Random) -> Image.Image:
    image = Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1]))
    return image.point(lambda level: level * levels // 256)


def _scene(size: tuple[int, int], grain: Image.Image, chance: random.Random) -> Image.Image:
    return ImageChops.add(_noise((12, 9), 200, chance).resize(size, Image.Resampling.BILINEAR), grain)


def _grain(chance: random.Random) -> Image.Image:
    return _noise((PHOTO[0] // 2, PHOTO[1] // 2), 30, chance).resize(PHOTO, Image.Resampling.BILINEAR)


@cache
def _shared_grain(number: int) -> Image.Image:
    return _grain(random.Random(number))


def photo(path: Path, number: int, grains: int = 0) -> None:
    """12 megapixels, in about 2.8 MB. Many are made more quickly if their scenes share so many `grains`."""
    chance = random.Random(number)
    _scene(PHOTO, _shared_grain(number % grains) if grains else _grain(chance), chance).save(path, quality=88)


def png(path: Path, number: int) -> None:
    """A poker card at 300 dpi, in about 1.9 MB."""
    chance = random.Random(number)
    _scene(PNG, _noise(PNG, 56, chance), chance).save(path)


def drawing(path: Path, number: int) -> None:
    """A gradient, circles and curves, in about 2 kB."""
    chance = random.Random(number)

    def colour() -> str:
        return f"#{chance.randbytes(3).hex()}"

    def point() -> str:
        return f"{chance.randrange(250)} {chance.randrange(350)}"

    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350"><linearGradient id="sky" x2="0" y2="1">',
        f'<stop stop-color="{colour()}"/><stop offset="1" stop-color="{colour()}"/></linearGradient>',
        '<rect width="250" height="350" fill="url(#sky)"/>',
    ]
    for _ in range(13):
        x, y = point().split()
        parts += [
            f'<circle cx="{x}" cy="{y}" r="{chance.randrange(5, 40)}" fill="{colour()}"/>',
            f'<path d="M{point()}Q{point()} {point()}" fill="none" stroke="{colour()}" stroke-width="3"/>',
        ]
    path.write_text("\n".join([*parts, "</svg>"]))
