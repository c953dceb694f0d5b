"""The illustrations are repeatable, vary with each argument, and print."""

from collections import Counter
from collections.abc import Iterable
from inspect import signature
from itertools import combinations, product

import pypdfium2
import pytest

import pnp
from pnp.games.art import DRAWINGS
from pnp.games.art.charges import FAMILIES
from pnp.games.art.colony import SPINES
from pnp.games.art.crest import crest
from pnp.games.art.emblem import emblem
from pnp.games.art.hamlet import hamlet
from pnp.games.art.microbe import microbe
from pnp.games.art.pattern import STYLES, pattern
from pnp.games.art.poses import POSES, USUAL
from pnp.games.art.settings import SETTINGS
from pnp.games.art.specimens import SPECIMENS
from pnp.games.art.villager import villager
from pnp.games.medical.subjects import looks
from pnp.graphics.pages import Page
from pnp.graphics.shapes import Group, Path, Shape, rectangle
from pnp.render.pdf import render_pdf

PAINTERS = {draw.__name__: draw for draw in (microbe, crest, villager, hamlet, emblem, pattern)}
Drawing = tuple[Shape, ...]

GREEN = "#2f8a4c"
MOTIFS = tuple(filter(None, DRAWINGS["emblem"].arguments["motif"].words))
ARRANGEMENTS = ("single", "pairs", "chains", "clusters", "palisades", "branching", "intracellular")
STAINS = ("positive", "negative", "acid-fast", "none")
FEATURES = ("flagellum", "flagella", "capsule", "spores", "pili")
# Each shows only beside another feature.
REFINEMENTS = (("flagella", "tuft"), ("capsule", "mucoid"))
HABITS = ("comet", "bipolar", "vacuoles", "stout", "slender", "tiny", "swarming")
TRADES = (
    *("farmer", "baker", "smith", "fisher", "weaver", "herbalist", "scholar", "miller"),
    *("shepherd", "minstrel", "merchant", "guard", "innkeeper", "hunter", "beekeeper"),
)
STATES = ("healthy", "wounded", "pregnant", "allergic")
# Values for each argument of each drawing. The first is the one used while another argument varies.
COMMON = {"width": (56, 40), "height": (30, 50), "seed": [f"card {number}" for number in range(8)]}
COLOURS = (GREEN, "#c62f35")
ARGUMENTS = {
    "microbe": {
        "shape": ("rod", *(shape for shape in SPINES if shape != "rod"), *SPECIMENS),
        "arrangement": ARRANGEMENTS,
        "stain": STAINS,
        "features": ((), *((feature,) for feature in (*FEATURES, *HABITS, *SETTINGS)), *REFINEMENTS),
        "menace": (0, 1, 2),
    },
    "crest": {"colour": COLOURS, "family": (*FAMILIES, ""), "rank": range(8)},
    "villager": {
        "sex": ("female", "male"),
        "trade": (*TRADES, "astronaut"),
        "state": STATES,
        "pose": ("", *POSES),
    },
    "hamlet": {"landmark": ("", "cottage", "windmill", "belfry"), "dusk": (False, True)},
    "emblem": {"motif": MOTIFS, "colour": COLOURS, "dark": (False, True)},
    "pattern": {"style": tuple(STYLES), "colour": COLOURS},
}


def painted(name: str, **given: object) -> Drawing:
    usual = {argument: values[0] for argument, values in (COMMON | ARGUMENTS[name]).items()}
    return PAINTERS[name](**usual | given)


def path_count(shapes: Iterable[Shape]) -> int:
    return sum(path_count(shape.shapes) if isinstance(shape, Group) else 1 for shape in shapes)


def assert_prints(drawings: list[Drawing]) -> None:
    assert all(0 < path_count(shapes) <= 450 for shapes in drawings)
    assert render_pdf([Page(60, 90, shapes) for shapes in drawings], "art").startswith(b"%PDF")


def pixels(width: float, height: float, shapes: Drawing) -> bytes:
    document = pypdfium2.PdfDocument(render_pdf([Page(width, height, shapes)], "art"))
    image = document[0].render().to_pil()
    return bytes(image.crop((1, 1, image.width - 1, image.height - 1)).tobytes())


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_seed_always_gives_the_same_picture(name: str) -> None:
    assert painted(name) == painted(name)


@pytest.mark.parametrize(
    ("name", "argument"),
    [(name, argument) for name in DRAWINGS for argument in signature(PAINTERS[name]).parameters],
)
def test_each_value_of_an_argument_gives_its_own_picture(name: str, argument: str) -> None:
    values = (COMMON | ARGUMENTS[name])[argument]
    pictures = {value: pixels(56, 50, painted(name, **{argument: value})) for value in values}
    assert [pair for pair in combinations(values, 2) if pictures[pair[0]] == pictures[pair[1]]] == []


@pytest.mark.parametrize(("name", "height"), list(product(DRAWINGS, (17.5, 78))))
def test_nothing_shows_through_a_picture(name: str, height: float) -> None:
    shapes = painted(name, height=height)
    black = Path(rectangle(0, 0, 56, height), "#000000")
    assert pixels(56, height, shapes) == pixels(56, height, (black, *shapes))


@pytest.mark.parametrize("shape", [*SPINES, *SPECIMENS])
def test_every_shape_prints_in_every_arrangement(shape: str) -> None:
    assert_prints(
        [
            microbe(56, 26, shape + arrangement, shape, arrangement, STAINS[i % 4], FEATURES[i % 6 :], i % 3)
            for i, arrangement in enumerate(ARRANGEMENTS, len(shape))
        ]
    )


def test_a_protozoan_is_drawn_by_how_it_lives_and_moves() -> None:
    lives = [("single", ()), ("single", ("flagellum",)), ("single", ("flagella",)), ("intracellular", ())]
    drawings = [microbe(56, 30, "one", "protozoan", where, "none", features) for where, features in lives]
    assert_prints(drawings)
    assert len({pixels(56, 30, drawing) for drawing in drawings}) == 4


@pytest.mark.parametrize("shape", SPECIMENS)
def test_only_bacteria_take_a_gram_stain(shape: str) -> None:
    assert len({painted("microbe", shape=shape, stain=stain) for stain in STAINS}) == 1


def test_every_family_prints() -> None:
    assert_prints([crest(56, 36, family, GREEN, family, rank) for family in FAMILIES for rank in range(3)])


def test_healers_without_a_family_print() -> None:
    assert_prints([crest(56, 20, str(number), "#26242b", "") for number in range(30)])


def test_every_trade_prints() -> None:
    people = enumerate(product((*TRADES, "astronaut"), ("female", "male")))
    assert_prints([villager(56, 36, str(i), sex, trade, STATES[i // 2 % 4]) for i, (trade, sex) in people])


def test_every_pose_prints_in_every_state() -> None:
    stances = enumerate(product((*POSES, "usual"), STATES))
    assert_prints(
        [
            villager(56, 50, str(i), "female", (*TRADES, "")[i % 16], state, pose)
            for i, (pose, state) in stances
        ]
    )


def test_no_pose_is_usual_for_more_than_two_trades() -> None:
    assert set(USUAL) == set(TRADES) and max(Counter(USUAL.values()).values()) == 2


def test_every_feature_prints_on_every_shape() -> None:
    words, shapes = DRAWINGS["microbe"].arguments["features"].words, [*SPINES, *SPECIMENS]
    assert_prints(
        [
            microbe(
                56,
                22,
                word,
                shapes[i % len(shapes)],
                ARRANGEMENTS[i % 7],
                "negative",
                (word, words[i * 7 % len(words)]),
                i % 3,
            )
            for i, word in enumerate(words * 3)
        ]
    )


@pytest.mark.parametrize("game", ["soma", "card-battle"])
def test_no_two_gram_negative_rods_share_a_setting(game: str) -> None:
    (deck,) = pnp.load(game=game).decks
    settings = {
        card["organism"].split()[0]: [word for word in drawn["features"] if word in SETTINGS]
        for card in deck.cards
        if card.kind.name in ("pestilence", "combatant")
        and card["organism"]
        and (drawn := looks(card))["stain"] == "negative"
        if drawn["shape"] in ("rod", "coccobacillus")
    }
    assert len(settings) > 12 and all(len(each) == 1 for each in settings.values())
    assert len({each[0] for each in settings.values()}) == len(settings)


def test_every_motif_prints() -> None:
    assert_prints([emblem(56, 34, motif, motif, GREEN, i % 2 == 0) for i, motif in enumerate((*MOTIFS, ""))])


def test_every_pattern_prints() -> None:
    assert_prints([pattern(57, 83, "back", style, GREEN) for style in STYLES])


@pytest.mark.parametrize("name", DRAWINGS)
def test_the_arguments_that_check_knows_are_those_that_are_drawn(name: str) -> None:
    _, _, *parameters = signature(PAINTERS[name]).parameters.values()
    declared = DRAWINGS[name].arguments
    assert {key: each.required for key, each in declared.items()} == {
        each.name: each.default is each.empty for each in parameters
    }
    for key in [key for key, each in declared.items() if each.words]:
        drawn = {word for each in ARGUMENTS[name][key] for word in (each if key == "features" else [each])}
        assert set(declared[key].words) - {"", "usual"} == drawn - {""}
