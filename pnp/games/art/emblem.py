"""One large object on a magical backdrop."""

from collections.abc import Callable
from random import Random

from pnp.games.art import omens, relics
from pnp.games.art.backdrop import backdrop
from pnp.games.art.paint import Figure, Stage, put, silhouette
from pnp.games.art.palette import lightness, retoned, tint
from pnp.graphics.shapes import Shape

_OBJECTS: dict[str, Callable[[str], Figure]] = {
    "book": relics.book,
    "coins": relics.coins,
    "hourglass": relics.hourglass,
    "lantern": relics.lantern,
    "shield": relics.shield,
    "chalice": relics.chalice,
    "herb": omens.herb,
    "hand": omens.hand,
    "skull": omens.skull,
    "miasma": omens.miasma,
    "rat": omens.rat,
    "chains": relics.chains,
    "eye": omens.eye,
    "moon": omens.moon,
    "flask": relics.flask,
    "arrow": relics.arrow,
    "cycle": relics.cycle,
    "prism": relics.prism,
}
_SINISTER = ("skull", "miasma", "rat", "chains")


def emblem(
    width: float, height: float, seed: str, motif: str, colour: str, dark: bool = False
) -> tuple[Shape, ...]:
    """An empty motif is picked by the seed, from those that suit the side."""
    rng = Random(f"emblem {seed}")
    stage = Stage.fitting(width, height, 134, 106)
    suitable = (
        (*_SINISTER, "eye", "moon", "hourglass") if dark else [m for m in _OBJECTS if m not in _SINISTER]
    )
    motif = motif or rng.choice(suitable)
    # A near-black accent would merge with the outlines.
    accent = colour if lightness(colour) > 0.2 else retoned(colour, 0.48)
    subject = omens.plasmid(rng, accent) if motif == "plasmid" else _OBJECTS[motif](accent)
    halo = silhouette(subject, tint(retoned(colour, 1), 0.35 if dark else 1), 1.3 if dark else 2.2)
    return stage.printed(
        [*backdrop(rng, stage, colour, dark), put([halo, *subject], turn=rng.uniform(-8, 8))]
    )
