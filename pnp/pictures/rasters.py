"""Photos and other pictures made of pixels."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from PIL import ExifTags, Image

from pnp.graphics.pictures import Crop, Source, glimpse_size
from pnp.model import limits
from pnp.pictures.decoding import conversion_for, eight_bit, in_srgb, opened
from pnp.pictures.files import PictureFile
from pnp.pictures.rules.picture_feature import Feature
from pnp.workers import only_in_parent

# What each EXIF orientation needs to stand upright.
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
SIDEWAYS, RIGHT_TO_LEFT, BOTTOM_UP = (5, 6, 7, 8), (2, 3, 6, 7), (3, 4, 7, 8)
# In HEIF's own description of colours, these primaries are sRGB's or are not stated.
SRGB_PRIMARIES = (1, 2)
FRAMES = Feature("several frames or pages, and only the first prints", "save the one that you want as a PNG")
PROFILE = Feature("a colour profile that cannot be used, so its colours may be off", "save it again in sRGB")


class RasterFacts(NamedTuple):
    """`size` is upright. A `plain` file is an upright JPEG or PNG in sRGB, and opaque."""

    size: tuple[int, int]
    orientation: int
    is_photo: bool
    has_profile: bool
    is_plain: bool
    has_alpha: bool
    unsupported: tuple[Feature, ...]


@lru_cache(maxsize=limits.CARDS)
def raster_facts(file: PictureFile) -> RasterFacts:
    """It decodes all of the file, so that a picture which passes a check also prints."""
    # Printing asks again, and must not have to decode again.
    only_in_parent()
    with file.read() as data, opened(data) as image:
        size, unsupported = image.size, []
        try:
            has_profile = conversion_for(image) is not None
        except ValueError:
            has_profile, unsupported = False, [PROFILE]
        if image.info.get("nclx_profile", {}).get("color_primaries", 1) not in SRGB_PRIMARIES:
            unsupported = unsupported if image.info.get("icc_profile") else [PROFILE]
        # A camera's JPEG or HEIC may hold previews beside the photo.
        if image.format not in ("MPO", "HEIF") and getattr(image, "is_animated", False):
            unsupported.append(FRAMES)
        is_photo, mode = _is_photo(image, data), image.mode
        is_plain = image.format in ("JPEG", "PNG") and mode in ("RGB", "L", "P") and not has_profile
        if image.format in ("JPEG", "MPO"):
            # Damage shows as well at an eighth of the size, in a fraction of the time.
            image.draft("L", (1, 1))
        image.load()
        eight_bit(image.crop((0, 0, 1, 1)))
        # Pillow has turned a TIFF or a HEIC by now, and taken its orientation away.
        orientation = _orientation(image)
        has_alpha = image.has_transparency_data
        is_plain &= orientation == 1 and not has_alpha
    upright = size[::-1] if orientation in SIDEWAYS else size
    return RasterFacts(upright, orientation, is_photo, has_profile, is_plain, has_alpha, tuple(unsupported))


def _is_photo(image: Image.Image, data: bytes) -> bool:
    if image.format == "WEBP":
        return b"VP8L" not in data[:4096]
    return image.format in ("JPEG", "MPO", "HEIF") or image.info.get("compression") == "jpeg"


def _orientation(image: Image.Image) -> int:
    try:
        orientation = image.getexif().get(ExifTags.Base.Orientation)
    except (OSError, SyntaxError, ValueError):
        return 1
    return int(orientation) if orientation in TURNS else 1


@dataclass(frozen=True)
class Raster(Source):
    """A part of a file, at a `size` in pixels."""

    file: PictureFile
    crop: Crop
    size: tuple[int, int]

    @property
    def is_photo(self) -> bool:
        return raster_facts(self.file).is_photo

    @property
    def is_translucent(self) -> bool:
        return raster_facts(self.file).has_alpha

    def original(self) -> bytes | None:
        facts = raster_facts(self.file)
        if not facts.is_plain or self.size != facts.size:
            return None
        with self.file.read() as data:
            return data

    def glimpse(self) -> Image.Image:
        return replace(self, size=glimpse_size(self.size)).pixels()

    def pixels(self) -> Image.Image:
        """It is turned and converted last, when it is smallest."""
        facts = raster_facts(self.file)
        crop = _as_stored(self.crop, facts.orientation)
        size = self.size[::-1] if facts.orientation in SIDEWAYS else self.size
        with self.file.read() as data, opened(data) as image:
            conversion = conversion_for(image) if facts.has_profile else None
            if image.format in ("JPEG", "MPO"):
                # A JPEG can be decoded at a half, a quarter or an eighth of its size.
                whole = size[0] / (crop.right - crop.left), size[1] / (crop.bottom - crop.top)
                image.draft(None, (round(whole[0]), round(whole[1])))
            image.load()
            # Hamming shrinks as sharply as the default filter, in about half the time.
            scaled = eight_bit(image).resize(size, Image.Resampling.HAMMING, crop.in_pixels(*image.size))
        scaled = in_srgb(scaled, conversion)
        scaled.info.clear()
        return scaled.transpose(TURNS[facts.orientation]) if facts.orientation in TURNS else scaled


def _as_stored(crop: Crop, orientation: int) -> Crop:
    left, top, right, bottom = crop
    if orientation in RIGHT_TO_LEFT:
        left, right = 1 - right, 1 - left
    if orientation in BOTTOM_UP:
        top, bottom = 1 - bottom, 1 - top
    return Crop(top, left, bottom, right) if orientation in SIDEWAYS else Crop(left, top, right, bottom)
