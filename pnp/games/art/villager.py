"""A villager's portrait. One seed is one person, in whatever state."""

from random import Random

from pnp.games.art import attire, portrait
from pnp.games.art.curves import sleeve
from pnp.games.art.paint import Figure, Stage, line, put, silhouette, solid
from pnp.games.art.palette import IVORY, lightness, retoned, shade
from pnp.games.art.poses import EMPTY_HANDED, POSES, USUAL, fist, posed
from pnp.games.art.props import prop
from pnp.games.art.village import village
from pnp.graphics.shapes import Shape, mix


def _holding(who: portrait.Person, tool: Figure, side: int, y: float) -> Figure:
    forearm = sleeve([(side * 42, y + 11), (side * 41, y + 26), (side * 35, y + 44)], [6, 8.5, 9])
    arm = solid(forearm, who.cloth, line(f"M{side * 42 - 9} {y + 7}h18", IVORY, 7), edge=1.1)
    return [arm, put([*tool, fist(who)], side * 42, y, 1, side * 5)]


def villager(
    width: float, height: float, seed: str, sex: str, trade: str, state: str = "healthy", pose: str = ""
) -> tuple[Shape, ...]:
    rng = Random(f"villager {seed}")
    who = portrait.person(rng, sex == "female")
    side, hat = rng.choice((-1, 1)), attire.headgear(rng, who, trade)
    if state == "wounded":
        who = who._replace(
            skin=mix(who.skin, retoned("#d8e4d4", lightness(who.skin) + 0.16), 0.34),
            cloth=shade(who.cloth, 0.22),
            tilt=-side * 8,
        )
        hat = portrait.bandage()

    if state == "allergic" and not who.female:
        who = who._replace(style=portrait.SHAVEN)

    if pose and state != "pregnant":
        stance = POSES[USUAL.get(trade) or rng.choice(EMPTY_HANDED)] if pose == "usual" else POSES[pose]
        stage = Stage.fitting(width, height, 134, 122)
        return _in_village(stage, seed, state, posed(rng, who, hat, trade, state, stance, side), 0, -3)
    # A low box closes in on the face, but a pregnancy needs the half figure.
    top, foot = (-56, 54) if width < height * 1.4 else (-52, 42) if width < height * 2 else (-48, 32)
    if state == "pregnant":
        top, foot = -48, 80
        who = who._replace(hair=portrait.HAIRS[1]) if who.hair == portrait.GREY_HAIR else who
    stage = Stage.fitting(width, height, 112, foot - top)
    clothes = attire.expectant(who) if state == "pregnant" else attire.bust(rng, who, trade, state)
    figure: Figure = [
        put(portrait.hair_behind(who), turn=who.tilt),
        *clothes,
        put([*portrait.head(who, state), *hat], turn=who.tilt),
    ]
    tool = [] if state == "pregnant" else prop(trade, who.accent)
    if tool:
        figure += _holding(who, tool, side, min(foot - 12, 32))
    x = -side * 6 if tool else 0
    y = -(top + foot) / 2 + (stage.bottom - (foot - top) / 2) * 0.3
    return _in_village(stage, seed, state, figure, x, y)


def _in_village(stage: Stage, seed: str, state: str, figure: Figure, x: float, y: float) -> tuple[Shape, ...]:
    halo = silhouette(figure, "#e8a070" if state == "wounded" else IVORY, 1.1)
    return stage.printed(
        [*village(Random(f"village {seed}"), stage, state == "wounded"), put([halo, *figure], x, y)]
    )
