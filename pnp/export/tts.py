"""`pnp export tts`: a saved object for Tabletop Simulator, and its images."""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Generator, Iterator
from functools import partial
from itertools import count
from typing import Any, TypeAlias, TypeVar

from pnp.export import tts_sheets
from pnp.export.images import turned
from pnp.export.job import NOTHING_NEW, Job, Plan
from pnp.export.names import stem
from pnp.graphics.pages import Piece
from pnp.model.findings import UsageError
from pnp.model.language import capitalized, listing, phrase
from pnp.model.sizes import CARD_SIZES, Size
from pnp.model.words import quote
from pnp.pipeline.face_words import lines_of
from pnp.pipeline.field_words import as_plain_text, key_words
from pnp.pipeline.outputs import CARD_OUTPUTS
from pnp.progress import tracked

State: TypeAlias = dict[str, Any]
Result = TypeVar("Result")
# Yields image files as they are made, and returns what refers to them.
Making: TypeAlias = Generator[tuple[str, bytes], None, Result]

PRINTED_ON = "a pile in Tabletop Simulator"
CARD_TYPES = {"rectangle": 0, "hexagon": 3, "circle": 4}
TILE_TYPES = {"rectangle": 0, "hexagon": 1, "circle": 2}
# At a scale of 1, a card is about 3 of the table's units deep, and a tile 2.
CARD_DEPTH, TILE_DEPTH = 3, 2
UNIT = CARD_SIZES["poker"].height / CARD_DEPTH
ROW_LENGTH, GAP = 30, 0.6
BAG = Size(2.5 * UNIT, 2.5 * UNIT)
# Brackets would be read as BBCode, and braces as a translation.
NO_MARKUP = str.maketrans("[]{}", "()()")
# Each image's name is added at the end, which after a ? or # is no longer the path.
WEB_FOLDER = re.compile(r"(?i)https?://[^\s/?#][^\s?#]*")
# A card's id is a hundred times its sheet's, and must fit 32 bits. The game numbers its own sheets from 1.
SHEET_IDS = range(100_000, 20_000_000)


def plan(job: Job, url: str | None = None) -> Plan:
    if url is not None and not WEB_FOLDER.fullmatch(url):
        raise UsageError(
            f"{quote(url)} will not do for --url: give a folder on the web, with no ?, # or space, "
            "such as https://example.org/my-game/"
        )
    if not job.pieces:
        return NOTHING_NEW
    remarks = [f"Copy {job.deck.folder_name}.json into Tabletop Simulator's Saves/Saved Objects folder."]
    if url:
        remarks.append(f"Put the images at {url}")
    else:
        remarks.append("Only this computer can see the images. To play online, see --url.")
    address = url or job.folder.resolve().as_uri()
    return Plan(_Table(job, address.rstrip("/")).files(), remarks)


def _piles(job: Job) -> list[tuple[str, list[Piece]]]:
    """Cards that share a back are one pile. Those with a back of their own, or none, are piled by kind."""
    piles: dict[object, list[Piece]] = defaultdict(list)
    kinds: dict[object, dict[str, None]] = defaultdict(dict)
    for group in CARD_OUTPUTS:
        cards = job.pieces.get(group, [])
        uses = Counter(card.back for card in cards)
        for card in cards:
            kind = card.card.kind.name if card.card else group
            shared = card.back and uses[card.back] > 1 and not card.two_sided
            key = (group, card.size, card.outline, card.two_sided, card.back if shared else kind)
            piles[key].append(_as_cut(card))
            kinds[key][key_words(kind.replace("-", " ")) if card.card else phrase("reminders")] = None
    return [(capitalized(listing([*kinds[key]])), cards) for key, cards in piles.items()]


def _as_cut(piece: Piece) -> Piece:
    """The game's hexagons have their corners to the left and right."""
    return turned(piece) if piece.outline == "hexagon" and piece.size.height > piece.size.width else piece


class _Table:
    def __init__(self, job: Job, address: str) -> None:
        self.job = job
        self.address = address
        self.written: set[str] = set()
        self.guids = count(0x100000)
        self.sheet_ids: set[int] = set()

    def files(self) -> Iterator[tuple[str, bytes]]:
        objects = []
        for name, cards in tracked(_piles(self.job), "Piles"):
            objects.append((yield from self._pile(name, cards)))
        for group in ("pieces", "board"):
            for piece in tracked(self.job.pieces.get(group, []), group.capitalize()):
                objects.append((yield from self._tiles(_as_cut(piece))))
        saved = {
            "SaveName": self._words(self.job.deck.game.title),
            "Note": self._words(self.job.deck.game.notice),
            "ObjectStates": list(_laid_out(objects)),
        }
        yield f"{self.job.deck.folder_name}.json", json.dumps(saved, indent=1).encode()

    def _words(self, text: str) -> str:
        return as_plain_text(text, self.job.deck.language).translate(NO_MARKUP)

    def _description(self, card: Piece) -> str:
        """What its front says, which a player can read by pointing at it, and search a deck for."""
        words = partial(as_plain_text, language=self.job.deck.language)
        lines = lines_of(card.front, words(card.name), lambda icon: words(key_words(icon)))
        return "\n".join(lines).translate(NO_MARKUP)

    def _image(self, name: str, side: str, data: bytes) -> Making[str]:
        """The game remembers an image by its address, so a changed image needs a new one."""
        file = f"{stem(name).encode('ascii', 'ignore').decode().strip('-') or 'cards'}-{side}"
        file += f"-{hashlib.sha256(data).hexdigest()[:10]}.png"
        if file not in self.written:
            self.written.add(file)
            yield file, data
        return f"{self.address}/{file}"

    def _object(self, sort: str, name: str, scale: float = 1, face_down: bool = False) -> State:
        place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
        return {
            "GUID": f"{next(self.guids):06x}",
            "Name": sort,
            "Nickname": self._words(name),
            "Transform": place | {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)},
            "ColorDiffuse": {"r": 0.713, "g": 0.713, "b": 0.713},
        }

    def _sheet(self, name: str, cards: list[Piece]) -> Making[State]:
        first, backs = cards[0], [card.back or () for card in cards]
        grid, unique = tts_sheets.grid_for(len(cards), first.size), len(set(backs)) > 1
        hidden = () if unique else backs[0]
        fronts = tts_sheets.sheet(first, [card.front for card in cards], hidden, grid)
        back = tts_sheets.sheet(first, backs, hidden, grid) if unique else tts_sheets.single(first, hidden)
        return {
            "FaceURL": (yield from self._image(name, "fronts", fronts)),
            "BackURL": (yield from self._image(name, "backs" if unique else "back", back)),
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            "BackIsHidden": True,
            "UniqueBack": unique,
            "Type": CARD_TYPES[first.outline],
        }

    def _sheet_id(self, sheet: State) -> int:
        """The game mixes up sheets that share an id on one table. So it comes from the names of the images."""
        images = json.dumps(sheet).replace(json.dumps(self.address)[1:-1], "")
        number = SHEET_IDS[int(hashlib.sha256(images.encode()).hexdigest(), 16) % len(SHEET_IDS)]
        while number in self.sheet_ids:
            number += 1
        self.sheet_ids.add(number)
        return number

    def _pile(self, name: str, pile: list[Piece]) -> Making[tuple[State, Size]]:
        first = pile[0]
        scale, face_down = first.size.height / UNIT / CARD_DEPTH, bool(first.back and not first.two_sided)
        sheets: State = {}
        contained = []
        for start in tracked(range(0, len(pile), tts_sheets.CARDS_ON_A_SHEET), "Sheets"):
            cards = pile[start : start + tts_sheets.CARDS_ON_A_SHEET]
            sheet = yield from self._sheet(name, cards)
            number = self._sheet_id(sheet)
            own = {str(number): sheet}
            sheets |= own
            shared = {"CustomDeck": own, "Hands": True, "HideWhenFaceDown": face_down}
            contained += [
                self._object("Card", card.name, scale, face_down)
                | {"Description": text, "CardID": 100 * number + slot}
                | shared
                for slot, (card, text) in enumerate(zip(cards, map(self._description, cards), strict=True))
                for _ in range(card.copies)
            ]
        # A deck holds at least two cards.
        if len(contained) == 1:
            return contained[0], first.size
        deck = self._object("DeckCustom", name, scale, face_down) | {
            "Description": self._words(self.job.deck.game.notice),
            "HideWhenFaceDown": face_down,
            "DeckIDs": [card["CardID"] for card in contained],
            "CustomDeck": sheets,
            "ContainedObjects": contained,
        }
        return deck, first.size

    def _tiles(self, piece: Piece) -> Making[tuple[State, Size]]:
        front = back = yield from self._image(piece.name, "front", tts_sheets.single(piece, piece.front))
        if piece.back:
            back = yield from self._image(piece.name, "back", tts_sheets.single(piece, piece.back))
        tile = {"Type": TILE_TYPES[piece.outline], "Thickness": 0.1, "Stackable": False, "Stretch": True}
        image = {"ImageURL": front, "ImageSecondaryURL": back, "CustomTile": tile}
        tiles = [
            self._object("Custom_Tile", piece.name, piece.size.height / UNIT / TILE_DEPTH)
            | {"CustomImage": image}
            for _ in range(piece.copies)
        ]
        if len(tiles) == 1:
            return tiles[0], piece.size
        return self._object("Bag", piece.name) | {"ContainedObjects": tiles}, BAG


def _laid_out(objects: list[tuple[State, Size]]) -> Iterator[State]:
    """In rows, with none on another."""
    x = z = depth = 0.0
    for state, size in objects:
        width, height = size.width / UNIT + GAP, size.height / UNIT + GAP
        if x and x + width > ROW_LENGTH:
            x, z, depth = 0, z + depth, 0
        place = {"posX": round(x + (width - ROW_LENGTH) / 2, 3), "posZ": round(z + height / 2, 3)}
        yield state | {"Transform": state["Transform"] | place}
        x, depth = x + width, max(depth, height)
