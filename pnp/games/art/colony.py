"""Where bacteria lie: the form of one cell, and the arrangements that a microscope shows."""

import math
from random import Random
from typing import NamedTuple

from pnp.games.art.curves import bezier, heading, placed
from pnp.graphics.shapes import Point, polar

# The length of each shape's spine, in radii.
SPINES = {
    "coccus": 0.04,
    "coccobacillus": 1.0,
    "rod": 4.0,
    "curved": 5.4,
    "spiral": 24.0,
    "filament": 20.0,
    "club": 4.8,
    "fusiform": 8.5,
    "pleomorphic": 2.2,
}


class Cell(NamedTuple):
    spine: list[Point]
    radii: list[float]

    @property
    def radius(self) -> float:
        return max(self.radii)

    @property
    def centre(self) -> Point:
        return self.spine[len(self.spine) // 2]

    @property
    def slenderness(self) -> float:
        return math.dist(self.spine[0], self.spine[-1]) / self.radius

    def on(self, along: float, aside: float = 0) -> tuple[Point, float]:
        """A point in the cell, by its share of the spine and of the radius, and the spine's heading there."""
        position = along * (len(self.spine) - 1)
        index = min(max(int(position), 0), len(self.spine) - 2)
        (x, y), (u, v), t = self.spine[index], self.spine[index + 1], position - index
        angle = heading((x, y), (u, v))
        radius = self.radii[index + (t > 0.5)]
        return polar(x + (u - x) * t, y + (v - y) * t, aside * radius, angle + 90), angle

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Cell":
        return Cell(placed(self.spine, x, y, scale, turn), [radius * scale for radius in self.radii])


class Species(NamedTuple):
    shape: str
    length: float
    coffee_bean: bool
    dividing: bool = False

    def cell(self, rng: Random) -> Cell:
        """One cell of radius 1, along the x axis."""
        length, bend = self.length * rng.uniform(0.92, 1.08), rng.uniform(-0.22, 0.22)
        count = {"spiral": 37, "filament": 15, "coccus": 3, "coccobacillus": 3}.get(self.shape, 7)
        along = [2 * index / (count - 1) - 1 for index in range(count)]
        sway, radii = [bend * t * t * min(length / 4, 1) for t in along], [1.0] * count
        match self.shape:
            case "curved":
                sway = [1.5 * t * t - 0.6 for t in along]
                radii = [0.95 + 0.1 * t - 0.12 * t * t for t in along]
            case "spiral":
                sway = [1.8 * math.sin(t * 3 * math.pi) for t in along]
                radii = [0.85 - 0.35 * t**4 for t in along]
            case "filament":
                sway = [1.4 * math.sin(t * 3 + bend * 14) for t in along]
            case "rod" if self.dividing:
                radii[count // 2] = 0.66
            case "club":
                radii = [0.62, 0.6, 0.62, 0.7, 0.86, 1.08, 1.15]
            case "fusiform":
                radii = [1.05 - 0.92 * t * t for t in along]
            case "pleomorphic":
                length *= rng.choice((0.3, 0.6, 1, 1.7))
                swell = rng.choice((-1, 1)) * min(length * 0.13, 0.34)
                sway = [bend * length * 0.6 * t * t for t in along]
                radii = [0.9 + swell * math.sin(t * 1.7) for t in along]
        return Cell([(t * length / 2, y) for t, y in zip(along, sway, strict=True)], radii)

    def pair(self, rng: Random) -> list[Cell]:
        if self.coffee_bean:
            bean = Cell(bezier((0.86, -0.4), (0.98, 0), (0.86, 0.4), 4), [0.8, 0.86, 0.88, 0.86, 0.8])
            return [bean, bean.at(0, 0, turn=180)]
        cell = self.cell(rng)
        if self.shape == "coccus":
            cell = Cell([(-0.16, 0), (0, 0), (0.16, 0)], [1, 0.98, 0.93])
        cell = cell.at(cell.radii[0] * 0.95 - cell.spine[0][0], -cell.spine[0][1])
        return [cell, cell.at(0, 0, turn=180 + rng.uniform(-16, 16))]


def fitted(cells: list[Cell], right: float, bottom: float, largest: float = 30) -> list[Cell]:
    """The cells centred and scaled to fill a box, with no radius above `largest`."""
    discs = [disc for cell in cells for disc in zip(cell.spine, cell.radii, strict=True)]
    left, far = min(x - r for (x, _), r in discs), max(x + r for (x, _), r in discs)
    top, low = min(y - r for (_, y), r in discs), max(y + r for (_, y), r in discs)
    scale = min(2 * right / (far - left), 2 * bottom / (low - top), largest / max(r for _, r in discs))
    return [cell.at(-(left + far) / 2 * scale, -(top + low) / 2 * scale, scale) for cell in cells]


def turned(cells: list[Cell], turn: float) -> list[Cell]:
    return [cell.at(0, 0, turn=turn) for cell in cells]


def _joined(cell: Cell, start: Point, angle: float, scale: float = 1) -> tuple[Cell, Point]:
    """The cell with its tail on a point, and the point at which the next one starts."""
    cell = cell.at(cell.radii[0] * 0.86 - cell.spine[0][0], -cell.spine[0][1]).at(*start, scale, angle)
    return cell, polar(*cell.spine[-1], cell.radii[-1] * 0.86, angle)


def chain(rng: Random, species: Species) -> list[Cell]:
    count = max(2, round(rng.uniform(13, 19) / (species.length + 1.8)))
    phase, waves = rng.uniform(0, 6.3), rng.uniform(5, 8)
    swing = rng.uniform(34, 56) if count > 5 else 32
    cells, end = [], (0.0, 0.0)
    for index in range(count):
        t = index / count
        size = 0.8 + 0.35 * math.sin(math.pi * (t + 0.5 / count))
        cell, end = _joined(species.cell(rng), end, swing * math.sin(phase + waves * t), size)
        cells.append(cell)
    return turned(cells, rng.uniform(-12, 12) - heading((0, 0), end))


def cluster(rng: Random, species: Species) -> list[Cell]:
    """A bunch of grapes, or of sticks, drawn from the outside in so that it bulges."""
    stretch, course = 1 + species.length * 0.3, rng.uniform(-25, 25)
    cells = []
    for index in reversed(range(rng.randint(11, 17) if species.length < 2 else 9)):
        x, y = polar(0, 0, 0.98 * math.sqrt(index), index * 137.5 + course * 9)
        x, y = x * 1.4 * stretch, y * (0.85 + course / 250 * x) * stretch**0.5
        cells.append(species.cell(rng).at(x, y, 1.15 - index * 0.016, course + rng.uniform(-35, 35)))
    return cells


def palisade(rng: Random, species: Species) -> list[Cell]:
    """A fence of cells side by side, and the V that snapping division leaves."""
    count, lean = rng.randint(3, 5), rng.uniform(-10, 10)
    cells = [
        species.cell(rng).at(-2.15 * index, rng.uniform(-0.6, 0.6), 1, lean + rng.choice((-90, -90, 90)))
        for index in range(count)
    ]
    hinge = (3.4 + species.length * 0.4, species.length / 2 + 0.8)
    cells += [_joined(species.cell(rng), hinge, angle)[0] for angle in (-112, -52)]
    return turned(cells, rng.choice((0, 180)) + rng.uniform(-10, 10))


def branches(rng: Random, species: Species) -> list[Cell]:
    if species.length > 9:
        species = species._replace(length=9.5 if species.shape == "filament" else species.length)
    run = 3 if species.length < 2 else 1
    cells: list[Cell] = []

    def grow(start: Point, angle: float, size: float) -> Point:
        for _ in range(run):
            cell = species.cell(rng)
            if species.shape == "filament":
                # Hyphae run into one another, so they reach past the fork.
                cell = cell._replace(spine=[(x, y * 0.35) for x, y in cell.spine])
                start = polar(*start, -1.5 * size, angle)
            cell, start = _joined(cell, start, angle + rng.uniform(-8, 8), size)
            cells.append(cell)
        return start

    fork, side = (0.0, 0.0), rng.choice((-1, 1))
    for level in range(3):
        fork = grow(fork, -side * 10, 1 - level * 0.08)
        twig = grow(fork, side * rng.uniform(38, 55), 0.8)
        if level < 2:
            grow(twig, side * rng.uniform(-5, 15), 0.66)
        side = -side
    grow(fork, side * 20, 0.7)
    return turned(cells[::-1], rng.choice((0, 180)))


def brood(rng: Random, species: Species) -> list[Cell]:
    """The cells that fill a host's vacuole."""
    pitch, course = 1.5 + species.length * 0.3, rng.uniform(-50, 50)
    cells = []
    for index in range(rng.randint(7, 10) if species.length < 3 else 5):
        x, y = polar(0, 0, pitch * math.sqrt(index + 0.4), index * 137.5 + course)
        cells.append(species.cell(rng).at(x, y, rng.uniform(0.85, 1.1), course + rng.uniform(-25, 25)))
    return cells
