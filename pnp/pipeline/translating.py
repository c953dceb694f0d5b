"""`pnp translate`: writes or updates the file in which a translator works."""

from pathlib import Path
from typing import NamedTuple

from pnp.decks.translations.files import language_code, own_file, translators
from pnp.decks.translations.updating import updated
from pnp.model.deck import Project
from pnp.model.findings import DeckError, has_errors
from pnp.pipeline.checking import check
from pnp.pipeline.folder import refuse_links, replace_files
from pnp.pipeline.texts import Texts


class Translation(NamedTuple):
    """A translator's file. Of its `texts`, some are `untranslated` and some `out_of_date`.

    It keeps `unused` translations too, of texts that are no longer printed.
    """

    file: Path
    texts: int
    untranslated: int
    out_of_date: int
    unused: int


def translate(project: Project, given: str) -> Translation:
    """Raises DeckError if the deck has errors, since it would then print less than it should."""
    code = language_code(given)
    if has_errors(findings := check(project)):
        raise DeckError(*findings)
    path, texts, by_deck = own_file(project.decks[0], code), Texts(), translators(project.decks, code)
    for deck, translator in by_deck.items():
        texts.add(deck, translator)
    catalogues = {Path(each.source.name): each for one in by_deck.values() for each in one.catalogues}
    own = catalogues.pop(path, None)
    file = updated(
        project.decks[0].game.title, code, texts.in_order(), own, [*catalogues.values()], texts.in_cards
    )
    refuse_links(path.parent.parent, path)
    replace_files(path.parent, {path.name: str(file).encode()})
    entries = [
        entry
        for entry in file
        if not entry.obsolete and (entry.msgstr or entry.msgid not in translator.optional)
    ]
    return Translation(
        path,
        len(entries),
        sum(not entry.msgstr for entry in entries),
        sum(entry.fuzzy and bool(entry.msgstr) for entry in entries),
        len(file.obsolete_entries()),
    )
