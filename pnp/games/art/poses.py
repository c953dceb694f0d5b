"""How a villager stands. Poses are given for a tool on the picture's right, and are mirrored for the left."""

from random import Random
from typing import Literal, NamedTuple

from pnp.games.art import attire, portrait
from pnp.games.art.curves import heading, oval, sleeve
from pnp.games.art.paint import Figure, line, put, solid
from pnp.games.art.palette import INK, IVORY, shade
from pnp.games.art.props import prop
from pnp.graphics.shapes import Group, Point, polar, rectangle

WAIST = 70


class Arm(NamedTuple):
    elbow: Point
    hand: Point
    grip: Literal["fist", "open", "flat"] = "fist"


class Pose(NamedTuple):
    """The `tool` is turned by so many degrees in the hand of the `working` arm. The body leans from the waist."""

    working: Arm
    free: Arm
    tool: float = 0
    lean: float = 0
    tilt: float = 0
    glance: float = 0
    shift: float = 0
    tool_at: Point | None = None


_ON_HIP = Arm((-53, 48), (-30, 60))
POSES = {
    "waving": Pose(Arm((44, 56), (46, 34)), Arm((-46, 38), (-50, 4), "open"), 8, 3, -7, -2),
    "shouldering": Pose(Arm((40, 58), (13, 44)), _ON_HIP, 38, -4, -5, -3.5, -2),
    "folded": Pose(Arm((39, 55), (-20, 46), "flat"), Arm((-39, 57), (24, 48)), 30, -2, 3, 3, -6, (26, 44)),
    "offering": Pose(
        Arm((47, 58), (42, 50), "flat"), Arm((-30, 62), (24, 54), "flat"), 6, 5, 7, 3.5, -14, (35, 52)
    ),
    "raising": Pose(Arm((46, 28), (52, -2)), _ON_HIP, 10, -6, -6, 3.5, -2),
    "playing": Pose(Arm((42, 62), (28, 37)), Arm((-42, 54), (-14, 54), "flat"), 62, 5, 9, -2.5, -4, (-4, 54)),
    "thinking": Pose(Arm((44, 62), (40, 52)), Arm((-26, 56), (-7, 21)), 14, -2, -9, -3.5, -6),
    "looking": Pose(Arm((44, 56), (48, 32)), Arm((-52, 8), (-20, -21), "flat"), 3, -7, 2, -4, 6),
    "leaning": Pose(Arm((48, 50), (38, 22)), Arm((-18, 60), (37, 37)), 4, 8, 10, 2, -18),
    "akimbo": Pose(Arm((50, 52), (48, 28)), _ON_HIP, -3, 0, -3, 0, -1),
    "showing": Pose(Arm((42, 54), (46, 30)), Arm((-36, 58), (-52, 42), "open"), 0, -1, 8, 3, 0),
}
USUAL = {
    "farmer": "shouldering",
    "baker": "playing",
    "smith": "folded",
    "fisher": "raising",
    "weaver": "showing",
    "herbalist": "offering",
    "scholar": "thinking",
    "miller": "waving",
    "shepherd": "leaning",
    "minstrel": "playing",
    "merchant": "showing",
    "guard": "akimbo",
    "innkeeper": "raising",
    "hunter": "looking",
    "beekeeper": "offering",
}
EMPTY_HANDED = ("waving", "folded", "thinking", "looking")
# A wounded villager's free hand goes to the head, the heart or the belly.
_HURT = (
    Arm((-48, 24), (-24, -14), "flat"),
    Arm((-38, 58), (2, 42), "flat"),
    Arm((-44, 50), (-4, 56), "flat"),
)
_LOWERED = Arm((40, 62), (43, 44))


def fist(who: portrait.Person, side: int = 1) -> Group:
    """Upright, at the origin."""
    d = "".join(f"M{-6 * side} {y}L{side} {y}" for y in (-2.4, 0.8, 3.8))
    return solid(
        rectangle(-6, -6, 12, 13, 4.4), who.skin, line(d, shade(who.skin, 0.55), 0.7), depth=1.5, edge=1
    )


def _hand(who: portrait.Person, grip: str, side: int) -> Figure:
    """At the origin. Any but a fist points along x, with its thumb to one `side`."""
    if grip == "fist":
        return [fist(who, side)]
    fan = 13 if grip == "open" else 2
    digits = [[(1, y * 2.7), polar(1, y * 2.7, 10.5 - abs(y) * 1.3, y * fan)] for y in (-1.5, -0.5, 0.5, 1.5)]
    thumb = [(-2, side * 3), polar(-2, side * 3, 8, side * (30 + fan * 2.5))]
    d = oval(0, 0, 6) + "".join(sleeve(digit, [1.8, 1.6]) for digit in (*digits, thumb))
    creases = line(
        "".join(f"M5 {y * (1 + fan / 30):.1f}L13 {y * (1 + fan / 11):.1f}" for y in (-2.8, 0, 2.8)),
        shade(who.skin, 0.55),
        0.6,
    )
    return [solid(d, who.skin, creases, depth=1, edge=0.9)]


def _arm(who: portrait.Person, arm: Arm, shoulder: Point, side: int) -> tuple[Figure, Figure, Figure]:
    """The upper arm, the forearm and the hand."""
    elbow, hand = ((x * side, y) for x, y in (arm.elbow, arm.hand))
    course = heading(elbow, hand)
    wrist = polar(*hand, -8, course)
    cuff = put([line("M2 -9L2 9", IVORY, 9), line("M-2.5 -9L-2.5 9", INK, 0.7)], *wrist, 1, course)
    thumb = 1 if abs(course) > 90 else -1
    return (
        [solid(sleeve([(shoulder[0] * side, shoulder[1]), elbow], [9, 8]), who.cloth, edge=1.2)],
        [solid(sleeve([elbow, wrist], [8, 5.8]), who.cloth, cuff, depth=2.6, edge=1.1)],
        [
            put(
                _hand(who, arm.grip, side if arm.grip == "fist" else thumb),
                *hand,
                1,
                0 if arm.grip == "fist" else course,
            )
        ],
    )


def posed(
    rng: Random, who: portrait.Person, hat: Figure, trade: str, state: str, pose: Pose, side: int
) -> Figure:
    """A half figure, whose head is near the origin."""
    tool, hurt = prop(trade, who.accent), rng.choice(_HURT)
    if state == "wounded":
        away = 1 if pose.lean > 0 else -1
        pose = Pose(
            _LOWERED,
            hurt,
            12,
            away * 6,
            -11 if hurt is _HURT[0] else away * 9,
            pose.glance / 2,
            -4 - away * 4,
        )
    if not tool and pose.working.grip == "fist":
        pose = pose._replace(working=Arm((38, 62), (38, 92)))
    reach = attire.shoulders(who) - 13
    working, free = _arm(who, pose.working, (reach, 34), side), _arm(who, pose.free, (-reach, 34), side)
    x, y = pose.tool_at or pose.working.hand
    figure = [
        put(portrait.hair_behind(who), turn=pose.tilt * side),
        *working[0],
        *free[0],
        *attire.bust(rng, who, trade, state, arms=False),
        put([*portrait.head(who, state, pose.glance * side), *hat], turn=pose.tilt * side),
        *working[1],
        *free[1],
        put(tool, x * side, y, 1, pose.tool * side),
        *working[2],
        *free[2],
    ]
    return [put([put(figure, y=-WAIST)], pose.shift * side, WAIST, 1, pose.lean * side)]
