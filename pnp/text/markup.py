"""A template's `**bold**`, `*italic*` and `[[icon]]`.

They are turned into Unicode noncharacters before any card's text is put in. Loading refuses those in a
deck, so a card's own stars and brackets always print as typed.
"""

import re
from typing import NamedTuple

BOLD, ITALIC, ICON_START, ICON_END, NO_BREAK, RAISED, LOWERED = "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5\ufdd6"
# Each turns its style on, and the next of its kind turns it off.
SWITCHES = BOLD + ITALIC + RAISED + LOWERED
_SPELLINGS = {"**": BOLD, "*": ITALIC, "[[": ICON_START, "]]": ICON_END, "\u00a0": NO_BREAK}
# A star after a backslash, or between spaces, is only a star.
_SPELT = re.compile(r"(?P<star>\\\*|(?<= )\*(?= ))|" + "|".join(map(re.escape, _SPELLINGS)))
ICON = re.compile(f"{ICON_START}([^{ICON_END}]*){ICON_END}")
_WHOLE = re.compile(r"\[\[(?P<icon>(?:(?!\[\[|\]\]).)*)\]\]|" + _SPELT.pattern, re.DOTALL)
# Nearly every text has only such marks, and is then spared the search for partners.
_PLAINLY_PAIRED = re.compile(r"(?<![\w*\\)}])(\*\*?)\w[^*\[\]\\]*+(?<! )\1(?!\*)|(?<!\[)\[\[[\w:-]+\]\]")
_ANY_MARK = re.compile(r"\*|\[\[|\]\]")
# What stands on either side of the star in a product. Braces hold a card's field.
_OPERANDS = re.compile(r"[A-Za-z0-9)}][A-Za-z0-9({]")
_IN_BRACES = re.compile(r"\{\w+\}")
_MARKED = re.compile(f"{ICON.pattern}|[{SWITCHES}]")


class Stray(NamedTuple):
    """A mark that has no partner, and where it starts in its text."""

    at: int
    spelling: str


class _Stars(NamedTuple):
    """A `*` or `**`, with the nearest character on each side that is no star."""

    at: int
    spelling: str
    before: str
    after: str

    @property
    def is_inside_word(self) -> bool:
        return bool(_OPERANDS.fullmatch(self.before + self.after))

    @property
    def starts_word(self) -> bool:
        return self.before.isspace() and not self.after.isspace()


def marked_whole(text: str, is_open: bool = False) -> tuple[str, list[Stray]]:
    """A mark that has no partner stays as typed. Also gives those that may be slips.

    A template's own text `is_open`: it may be joined to more, so only a product or half an icon stays as typed.
    """
    if not _ANY_MARK.search(_PLAINLY_PAIRED.sub(" ", text)):
        for spelling, mark in _SPELLINGS.items():
            text = text.replace(spelling, mark)
        return text, []
    tokens = list(_WHOLE.finditer(text))
    halves = [mark for mark, half in (("[[", "]"), ("]]", "[")) if half in text or not is_open]
    strays = [Stray(token.start(), token[0]) for token in tokens if token[0] in halves]
    typed = {stray.at for stray in strays}
    for spelling in ("**", "*"):
        found = [_stars(token) for token in tokens if token[0] == spelling and not token["star"]]
        for stars in _unpaired(found, text):
            if is_open and not stars.is_inside_word:
                continue
            typed.add(stars.at)
            # One that stands alone at the start or end of a line is a bullet or a sign.
            is_alone = spelling == "*" and (stars.before + stars.after).isspace()
            strays += [] if is_alone else [Stray(stars.at, spelling)]

    def replaced(token: re.Match[str]) -> str:
        if token["icon"] is not None:
            return ICON_START + token["icon"].replace("\\*", "*").replace("\u00a0", NO_BREAK) + ICON_END
        return "*" if token["star"] else token[0] if token.start() in typed else _SPELLINGS[token[0]]

    return _WHOLE.sub(replaced, text), sorted(strays)


def _stars(token: re.Match[str]) -> _Stars:
    start, end = token.span()
    before, after = (
        token.string[max(0, start - 4) : start].rstrip("*"),
        token.string[end : end + 4].lstrip("*"),
    )
    return _Stars(token.start(), token[0], before[-1:] or " ", after[:1] or " ")


def _unpaired(found: list[_Stars], text: str) -> list[_Stars]:
    unpaired: list[_Stars] = []
    opener = None
    for stars in found:
        one_too_many = (len(found) - len(unpaired)) % 2
        if opener is None:
            opener = stars
        elif not _is_pair(opener, stars, text) or one_too_many and stars.starts_word:
            unpaired.append(opener)
            opener = stars
        elif one_too_many and stars.is_inside_word and stars is not found[-1]:
            unpaired.append(stars)
        else:
            opener = None
    return [*unpaired, opener] if opener else unpaired


def _is_pair(opener: _Stars, closer: _Stars, text: str) -> bool:
    """Not the products in `2*X and 3*Y`, nor the footnotes in `gold* and gems*`; but `un*believ*able` is."""
    if opener.is_inside_word and closer.is_inside_word:
        is_one_word = len(text[opener.at : closer.at].split()) == 1
        return is_one_word and not opener.before.isdigit()
    if opener.is_inside_word:
        return not closer.starts_word
    return opener.spelling == "**" or not (opener.after.isspace() or _ends_word(opener))


def _ends_word(stars: _Stars) -> bool:
    return stars.before.isalnum() and stars.after in ".,;:!?)"


def spelt_out(text: str) -> str:
    """For a file that holds only text: an icon is its name."""
    return plain(ICON.sub(lambda icon: icon[1], text))


def plain(text: str) -> str:
    return _MARKED.sub("", text).replace(NO_BREAK, " ")


def has_words(text: str, is_pattern: bool = False) -> bool:
    """Whether there is anything in it to translate. A pattern's names in braces are not."""
    words = plain(text)
    return any(map(str.isalpha, _IN_BRACES.sub("", words) if is_pattern else words))
