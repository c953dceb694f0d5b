"""A small deck, and the preview or studio of it: in this process, or as a user starts it."""

import json
import os
import re
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from pnp.studio.live import Live
from pnp.studio.session import Studio

ROOT = Path(__file__).parents[1]
PNP = [sys.executable, "-m", "pnp"]
COMMAND = [*PNP, "preview"]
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


def opened(folder):
    studio = Studio(folder)
    studio.read()
    return studio


class Viewer:
    """What a page would show now."""

    def __init__(self, file):
        self.live = Live(file and str(file), None)
        self.live.read()

    @property
    def state(self):
        self.live.refresh()
        return json.loads(self.live.news.latest["message"])

    @property
    def tiles(self):
        return {tile["name"]: tile for tile in tiles_in(self.state)}

    @property
    def keys(self):
        return {(name, side): tile[side] for name, tile in self.tiles.items() for side in ("front", "back")}

    def redrawn_since(self, before):
        return [side for side, key in self.keys.items() if before.get(side) != key]

    def png(self, key, dpi=75):
        self.live.refresh()
        return self.live.png(key, dpi)


class Served:
    """A command that serves, on a free port, for the length of a `with`."""

    def __init__(self, *command):
        self.command, self.port = [*map(str, command)], 0

    def start(self):
        """After `stop`, on the same port."""
        command = [*self.command, "--port", str(self.port)]
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        self.process = subprocess.Popen(
            command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        line = self.process.stdout.readline()
        assert re.match("(Preview|Studio) at ", line), self.process.stderr.read()
        self.url = line.split()[2]
        self.port, self.query = urlsplit(self.url).port, urlsplit(self.url).query
        return self

    def stop(self):
        """The terminal must have shown no traceback."""
        if self.process.returncode is None:
            self.process.kill()
            errors = self.process.communicate()[1]
            assert errors == "", errors

    __enter__ = start

    def __exit__(self, *_):
        self.stop()

    @contextmanager
    def response(self, method, path, body=None, **headers):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body, headers)
            with connection.getresponse() as response:
                yield response

    @property
    def state(self):
        with self.response("GET", f"/events?{self.query}") as response:
            return json.loads(next(line for line in response if line.startswith(b"data:"))[5:])

    def post(self, action, **body):
        """The status, and the JSON or a download's bytes. By default a change has `seen` the files as they are."""
        sent = json.dumps({"seen": self.state["studio"]["files"], **body})
        origin = f"http://127.0.0.1:{self.port}"
        with self.response("POST", f"/api/{action}?{self.query}", sent, Origin=origin) as response:
            is_json = response.headers.get_content_type() == "application/json"
            return response.status, json.load(response) if is_json else response.read()


def studio_of(folder):
    return Served(*PNP, "studio", folder)


@contextmanager
def running(*arguments):
    """Yields a preview's process and the address that it printed."""
    with Served(*COMMAND, *arguments) as served:
        yield served.process, served.url


def sample_studio_of(folder):
    return Served(sys.executable, ROOT / "tests/studio/sample/serve.py", "studio", folder)
