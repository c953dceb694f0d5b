"""Which of the folder's files are offered as deck lists."""

from pnp.model.file_names import is_hidden
from pnp.studio.session import Studio


def deck_lists(studio: Studio) -> list[str]:
    folder = studio.files.folder
    read = {card.place().source.name for deck in studio.loaded().decks for card in deck.cards}
    paths = [*folder.glob("*.txt"), *folder.glob("decks/*.txt"), *folder.glob("lists/*.txt")]
    paths = [path for path in paths if not is_hidden(path.name)]
    return sorted(path.relative_to(folder).as_posix() for path in paths if str(path) not in read)
