"""Colours, the families that fly them, and reading a sigil as people write it."""

import re
from typing import NamedTuple

from pnp.model.language import joined, phrase
from pnp.model.words import closest, fold

PRINTED_ON = "a banner for a whole colour"
BLACK = "black"
HIGHEST = 99
FAMILIES = {
    "green": "tetracycline",
    "gray": "macrolide",
    "pink": "fluoroquinolone",
    "yellow": "aminoglycoside",
    "red": "carbapenem",
    "orange": "beta-lactamase inhibitor",
    "blue": "penicillin",
    "light blue": "cephalosporin",
    BLACK: None,
}
COLOURS = tuple(FAMILIES)
SPELLINGS = {"grey": "gray", "dark blue": "blue", "darkblue": "blue", "lightblue": "light blue"}
# Banners print a star as its family, so a family's name may stand for its colour.
SPELLINGS |= {family.replace("-", " "): colour for colour, family in FAMILIES.items() if family}
SPELLINGS |= {"blue penicillin": "blue", "quinolone": "pink"}
SPELLINGS |= {f"{name}s": colour for name, colour in SPELLINGS.items()}
SIGIL = re.compile(
    r"(?:the )?(?P<any>any |all )?(?P<colour>[a-z ]{1,30}?) ?(?:(?P<number>[0-9]{1,3})|(?P<star>[*★]| star))?"
)


class Sigil(NamedTuple):
    """`colour` is as written, and may be none of the game's."""

    colour: str
    number: int | None = None
    star: bool = False

    def __str__(self) -> str:
        return str(self.worded)

    @property
    def worded(self) -> str:
        if self.star:
            return phrase("any {colour}", colour=self.colour)
        return self.colour if self.number is None else joined([self.colour, str(self.number)], " ")

    @property
    def order(self) -> tuple[int, int]:
        return COLOURS.index(self.colour), self.number or 0

    @property
    def is_for_a_healer(self) -> bool:
        return not self.star and (self.number is None or 1 <= self.number <= HIGHEST)

    def corrected(self) -> "Sigil | None":
        """The same in the colour that was most likely meant."""
        colour = self.colour if self.colour in COLOURS else closest(self.colour, COLOURS)
        return self._replace(colour=colour) if colour else None


BLACK_STAR = Sigil(BLACK, star=True)


def parse_sigil(text: str) -> Sigil | None:
    match = SIGIL.fullmatch(fold(text.replace("-", " ")))
    if not match or match["any"] and match["number"]:
        return None
    colour = SPELLINGS.get(match["colour"], match["colour"])
    return Sigil(
        colour, int(match["number"]) if match["number"] else None, bool(match["any"] or match["star"])
    )


def colour_of_family(family: str | None) -> str:
    return next(colour for colour, flown in FAMILIES.items() if flown == family)
