"""`pnp translate`: writes or updates the file in which a translator works."""

from pathlib import Path
from typing import NamedTuple

import polib

from pnp.decks.translations.files import lacks_a_game, language_code, own_file, translators
from pnp.decks.translations.updating import updated
from pnp.model.deck import Project
from pnp.model.findings import DeckError, has_errors
from pnp.pipeline.checking import check
from pnp.pipeline.folder import refuse_links, replace_files
from pnp.pipeline.texts import Texts


class Translation(NamedTuple):
    """A translator's file. Of its `texts`, some are `untranslated` and some `out_of_date`.

    It keeps `unused` translations too, of texts that are no longer printed. So many `others` have none, but are
    in no build of the deck. `first_line` is that of the first text to work on.
    """

    file: Path
    texts: int
    untranslated: int
    out_of_date: int
    unused: int
    others: int
    first_line: int | None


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
    title, beneath = project.decks[0].game.title, [*catalogues.values()]
    file = updated(title, code, texts.in_order(), own, beneath, texts.in_cards, lacks_a_game(project))
    refuse_links(path.parent.parent, path)
    text = str(file)
    replace_files(path.parent, {path.name: text.encode()})
    written = polib.pofile(text, encoding="utf-8")
    entries = [entry for entry in written if not entry.obsolete and entry.msgid in texts.wanted]
    optional = by_deck[project.decks[0]].optional
    empty = [entry for entry in entries if not entry.msgstr.strip() and entry.msgid not in optional]
    due = [entry for entry in empty if entry.msgid in texts.needed]
    stale = [entry for entry in entries if entry.fuzzy and entry.msgstr]
    first_line = min((entry.linenum or 1 for entry in (*due, *stale)), default=None)
    unused = len(file.obsolete_entries())
    return Translation(path, len(entries), len(due), len(stale), unused, len(empty) - len(due), first_line)
