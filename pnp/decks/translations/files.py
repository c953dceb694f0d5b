"""Which files translate a deck, and the deck in their language."""

import re
from collections.abc import Iterator
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path

from pnp.decks.bare.fonts import read_fonts
from pnp.decks.rules import translation_file
from pnp.decks.translations.catalogue import Catalogue
from pnp.decks.translations.spots import card_spots, is_file_name, spot
from pnp.decks.translations.translator import Translator, translator_of
from pnp.model import limits
from pnp.model.deck import Deck, Project
from pnp.model.findings import DeckError, Finding, UsageError
from pnp.model.places import LocatedStr, Source
from pnp.model.words import quote
from pnp.resources import TRANSLATIONS, built_in_name
from pnp.sources import files

CODE = re.compile("([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|[0-9]{3}))?")
FOLDER = "translations"
# The name of the file that has the words which pnp prints for any game.
GENERAL = "general"
FONTS_HEADER = "X-Fonts"
OWN_CODE = "en"


def language_code(given: str) -> str:
    if not (match := CODE.fullmatch(given.strip().lower().replace("_", "-"))):
        raise UsageError(f"{quote(given)} is no language code. Give one such as de, pt-BR or zh-Hant.")
    language, script, region = match.groups("")
    return "-".join(filter(None, (language, script.title(), region.upper())))


def own_file(deck: Deck, code: str) -> Path:
    """Where its translator works. For a game that comes with pnp, that is under the working folder."""
    return _file(deck.place.source, _folder(deck), code)


def _built_in(source: Source) -> str | None:
    return built_in_name(source.folder, source.name)


def _folder(deck: Deck) -> Path:
    return Path() if _built_in(deck.place.source) else deck.place.source.folder


def _file(source: Source, folder: Path, code: str) -> Path:
    name = _built_in(source)
    stem = name or files.folder_name(Path(source.name))
    return (folder if name else source.folder) / FOLDER / f"{stem}.{code}.po"


def fallbacks(code: str) -> list[str]:
    """Itself first. es-MX falls back on es."""
    return [code.rsplit("-", cut)[0] for cut in range(code.count("-") + 1)]


def _candidates(deck: Deck, code: str) -> Iterator[Path]:
    """The deck's own file, those of the decks beneath it, and pnp's."""
    whole = deck.whole
    beneath = sorted(whole.inherited, key=lambda source: (bool(_built_in(source)), source.name))
    sources = [whole.place.source, *beneath, *([whole.base.place.source] if whole.base else [])]
    codes = fallbacks(code)
    yield from (_file(source, _folder(whole), each) for source in sources for each in codes)
    names = [*filter(None, [deck.game.translations]), GENERAL]
    yield from (TRANSLATIONS / f"{name}.{each}.po" for name in names for each in codes)


def languages(deck: Deck) -> list[str]:
    """The codes of those that it, or a deck beneath it, has a file for."""
    patterns = (path for path in _candidates(deck, "*") if path != TRANSLATIONS / f"{GENERAL}.*.po")
    codes = {path.suffixes[-2][1:] for pattern in patterns for path in files.matching(pattern)}
    return sorted(code for code in codes if CODE.fullmatch(code.lower()) and language_code(code) == code)


def is_own(catalogue: Catalogue) -> bool:
    """Whether its user can edit it."""
    return catalogue.source.folder != TRANSLATIONS


def with_and_without_own(deck: Deck) -> tuple[Translator, Translator] | None:
    """Translators whose questions go unheard. None if the deck has no file of its own."""
    translator = translator_of(deck)
    own = own_file(deck, translator.code)
    beneath = [each for each in translator.catalogues if Path(each.source.name) != own]
    return (translator.anew(), translator.anew(beneath)) if beneath != translator.catalogues else None


def translators(decks: tuple[Deck, ...], code: str) -> dict[Deck, Translator]:
    """Raises DeckError if a file cannot be read."""
    read = cache(_read)
    made = {}
    for deck in decks:
        catalogues = [read(path) for path in dict.fromkeys(_candidates(deck, code)) if files.is_file(path)]
        fonts = tuple(face for each in catalogues for face in _fonts(each))
        made[deck] = Translator(code, catalogues, partial(spot, deck.whole), fonts)
    return made


def _read(path: Path) -> Catalogue:
    if path.parent != TRANSLATIONS and not files.inside(path.parent.parent, f"{FOLDER}/{path.name}"):
        raise UsageError(f"{path} links outside its deck's folder. Copy the file into the folder.")
    return Catalogue(path)


def _fonts(catalogue: Catalogue) -> tuple[str, ...]:
    names, place = catalogue.header(FONTS_HEADER)
    return read_fonts([LocatedStr.at(place, name.strip()) for name in names.split(",") if name.strip()])


def lacks_a_game(project: Project) -> bool:
    """Whether its translator's file serves another game too, which `--game` left out."""
    return len(project.decks) == 1 and project.decks[0].shares_file


def _unknown_spots(project: Project, deck: Deck, translator: Translator) -> Iterator[Finding]:
    """Where a card was renamed, say, its text would silently take the other meaning."""
    path = own_file(deck.whole, translator.code)
    own = (entry for each in translator.catalogues if Path(each.source.name) == path for entry in each)
    named = [each for each in own if each.stored.msgctxt and each.translation and not each.stored.obsolete]
    if named and not lacks_a_game(project):
        spots = {spot for each in project.decks for spot in each.whole.analysed(card_spots).values()}
        for entry in named:
            if (name := entry.stored.msgctxt or "") not in spots and not is_file_name(deck.whole, name):
                yield translation_file.no_spot(entry.place, name, sorted(spots))


def translated(project: Project, given: str) -> Project:
    code = language_code(given)
    try:
        made = translators(project.decks, code)
    except DeckError as error:
        return Project((), (*project.findings, *error.findings))
    if made and not any(each.catalogues for each in made.values()):
        if code.partition("-")[0] == OWN_CODE:
            return project
        raise UsageError(
            f"There is no {own_file(project.decks[0].whole, code)}. To start it, run `pnp translate` with --lang {code}."
        )
    findings: dict[Finding, None] = {}
    for deck, translator in made.items():
        mistakes = (each for own in filter(is_own, translator.catalogues) for each in own.mistakes(code))
        found = chain(mistakes, _unknown_spots(project, deck, translator))
        heard = (each for each in found if each.severity == "error" or not deck.silences(each.rule))
        findings |= dict.fromkeys(islice(heard, limits.MISTAKES))
    return Project(tuple(deck.in_language(made[deck]) for deck in made), (*project.findings, *findings))
