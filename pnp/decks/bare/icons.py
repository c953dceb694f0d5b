"""The icon that a token in a cell names: a picture in the folder `icons`, a general icon, or a pip."""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from pnp.model.file_names import composed
from pnp.model.places import LocatedStr, Place
from pnp.model.words import closest
from pnp.pictures import general_icons
from pnp.pictures.files import SUFFIXES
from pnp.sources import files

FOLDER = "icons"
# As in `icon_weapon:large`.
TRIMMINGS = re.compile(r"^icon[-_ ]|:.*$|[/\\]")
PIP = re.compile(r"[A-Z]|\d{1,2}|[A-Z\d]/[A-Z]")
# What games call some of the general icons.
GAME_WORDS = {
    "sword": "attack weapon",
    "swords": "damage combat",
    "shield": "defense defence armor armour block",
    "heart": "life health hp",
    "zap": "energy stamina",
    "sparkles": "mana magic",
    "skull": "monster death",
    "castle": "dungeon",
    "backpack": "stash inventory",
    "gem": "artifact artefact treasure",
    "trophy": "vp victory",
    "dices": "dice die",
    "flame": "fire",
    "droplet": "water",
    "tree-pine": "wood",
    "mountain": "stone",
    "drumstick": "food",
    "footprints": "movement",
    "flask-round": "potion",
    "coin": "gold money",
}
MEANT = {word: icon for icon, words in GAME_WORDS.items() for word in words.split()}
# templates/common/symbols.yaml draws these.
SYMBOLS = ("coin",)


def _name(word: str) -> str:
    return re.sub(r"[\s_:]+", "-", composed(word).strip().casefold())


class Icons:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # The pictures that tokens have named, each at the first cell that did.
        self.used: dict[str, LocatedStr] = {}

    @cached_property
    def files(self) -> Mapping[str, str]:
        """By icon, the picture's name from the sheet's folder."""
        folder = files.inside(self.folder, FOLDER)
        # This lets a preview notice a new icon.
        files.is_file(self.folder / FOLDER)
        paths = sorted(folder.iterdir()) if folder and folder.is_dir() else []
        return {
            _name(path.stem): f"{FOLDER}/{path.name}" for path in paths if path.suffix.lower() in SUFFIXES
        }

    def named(self, word: str, place: Place, may_be_pip: bool) -> str | None:
        name = _name(TRIMMINGS.sub("", word.strip().casefold()))
        for own in (_name(word.partition(":")[0]), name):
            if own in self.files:
                self.used.setdefault(own, LocatedStr.at(place, self.files[own]))
                return own
        if may_be_pip and PIP.fullmatch(word):
            return f"pip:{word}"
        name = MEANT.get(name, name)
        # Lucide's `x` is a cross, which nobody means by `{x}`.
        return name if name in SYMBOLS or len(name) > 1 and name in general_icons.names() else None

    def advice(self, word: str) -> str:
        name = _name(TRIMMINGS.sub("", word.strip().casefold()))
        near = closest(name, self.files) or closest(name, [*SYMBOLS, *MEANT, *general_icons.names()])
        advice = f"save its picture beside the sheet as {FOLDER}/{name}.svg or .png"
        return f"{advice}, or did you mean `{near}`?" if near else advice
