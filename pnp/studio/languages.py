"""Choosing the language that the cards show in, and starting or updating its translator's file."""

from typing import Any

from pnp import api
from pnp.decks.translations.files import language_code, own_file
from pnp.editing.change import Refused
from pnp.studio.session import Studio
from pnp.studio.view import Body


def choose(studio: Studio, body: Body) -> None:
    """No `lang` stands for the deck as it was written."""
    studio.show_in(str(body.get("lang") or "") or None)


def translate(studio: Studio, body: Body) -> dict[str, Any]:
    """As `pnp translate`, which loses no translation, and so needs no undo. The cards then show in that language."""
    project, code = studio.with_decks(), language_code(str(body.get("lang") or ""))
    if studio.files.name_of(own_file(project.decks[0], code)) is None:
        raise Refused(
            "This game comes with pnp, and is not in the project's folder yet. "
            "Change or add a card, which makes it your own, and then translate it."
        )
    made = api.translate_deck(project, lang=code)
    studio.show_in(code)
    return made._asdict() | {"file": str(made.file.resolve()), "lang": code}
