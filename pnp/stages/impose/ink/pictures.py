"""A user's picture in little ink, as a tinted sketch."""

import io
from functools import lru_cache, reduce

from pnp.model.shapes import Picture
from pnp.stages.impose.ink.colours import WHITE

# Shares of a picture's ink: for its colours, and at most for its colours and edges together.
WASH, SKETCH = 0.09, 0.19
EDGE_RADIUS, EDGE_GAIN, EDGE_NOISE = 0.35, 3, 4


@lru_cache(maxsize=64)
def sketched(picture: Picture) -> tuple[Picture, str]:
    """The picture as a pale wash with its edges drawn in, and the average colour of the original."""
    from PIL import Image, ImageChops, ImageFilter, ImageStat

    with Image.open(io.BytesIO(picture.data)) as opened:
        kind, original = opened.format, opened.convert("RGBA")
    alpha = original.getchannel("A")
    seen = Image.alpha_composite(Image.new("RGBA", original.size, WHITE), original).convert("RGB")
    ink = ImageChops.invert(seen)
    around = ink.filter(ImageFilter.GaussianBlur(EDGE_RADIUS * seen.width / picture.width))
    steepest = reduce(ImageChops.lighter, ImageChops.subtract(ink, around).split())
    # No edge takes an ink that the picture lacks there, or it would have coloured fringes.
    edges = ImageChops.darker(
        ink, steepest.point(lambda level: max(level - EDGE_NOISE, 0) * EDGE_GAIN).convert("RGB")
    )
    spare = (SKETCH - WASH) * sum(ImageStat.Stat(ink).mean) / max(sum(ImageStat.Stat(edges).mean), 1e-6)
    # A line drawing is all edges. It keeps enough of them to be read, whatever that costs.
    strength = min(max(spare, 0.3), 1)
    result = ImageChops.invert(
        ImageChops.add(
            ink.point(lambda level: round(level * WASH)), edges.point(lambda level: round(level * strength))
        )
    )
    if alpha.getextrema()[0] != 255:
        result.putalpha(alpha)
    data = io.BytesIO()
    result.save(data, kind, quality=92)
    average = "#" + bytes(map(round, ImageStat.Stat(seen).mean)).hex()
    return picture._replace(data=data.getvalue()), average
