"""A small deck, and the preview of it: in this process, or as a user starts it."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from pnp.preview.live import Live

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "pnp", "preview"]
DECK = """\
game: soma
silence: [too-few-cards]
cards:
  - name: Ann
    kind: villager
    flavor: Bakes bread.
  - name: Zoë
    kind: villager
    flavor: Keeps bees.
  - name: Gift
    kind: altruist
    choices: [{draw: 3}, {coins: 2}]
"""
BROKEN = DECK.replace("flavor: Keeps", "flavor: [Keeps")
RED_FACE = 'draw:\n  - {rect: [0, 0, width, height], fill: "#ff0000"}\n'


def save(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    save(path, text.replace(old, new))


def tiles_in(state):
    return [tile for deck in state["decks"] for section in deck["sections"] for tile in section["tiles"]]


class Viewer:
    """What a page would show now."""

    def __init__(self, file, game=None):
        self.live = Live(file and str(file), game)

    @property
    def state(self):
        self.live.work()
        return json.loads(self.live.state_after("", 0))

    @property
    def tiles(self):
        return {tile["name"]: tile for tile in tiles_in(self.state)}

    @property
    def keys(self):
        return {(name, side): tile[side] for name, tile in self.tiles.items() for side in ("front", "back")}

    def redrawn_since(self, before):
        return [side for side, key in self.keys.items() if before.get(side) != key]

    def png(self, key, dpi=75):
        with ThreadPoolExecutor() as pool:
            image = pool.submit(self.live.png, key, dpi)
            while not image.done():
                self.live.work()
        return image.result()


@contextmanager
def running(*arguments):
    """Yields the process and the address that it printed."""
    command = [*COMMAND, *map(str, arguments), "--port", "0"]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            line = process.stdout.readline()
            assert line.startswith("Preview at "), process.stderr.read()
            yield process, line.split()[2]
        finally:
            process.kill()
