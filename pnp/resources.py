"""Where the built-in database, templates and examples are."""

from functools import lru_cache
from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel carries them inside the package; a checkout has them at its top.
ROOT = PACKAGE / "data" if (PACKAGE / "data" / "cards.yaml").exists() else PACKAGE.parent
DATABASE = ROOT / "cards.yaml"
DATABASE_NAME = "healing-blade"
TEMPLATES = ROOT / "templates"
EXAMPLES = ROOT / "examples"
TRANSLATIONS = PACKAGE / "translations"
# The games that are data alone. Any other project among the examples is treated as a user's own.
GAME_FOLDERS = (EXAMPLES / "infection", EXAMPLES / "pathologic")


def comes_with_pnp(path: Path) -> bool:
    return path == DATABASE or path.parent in GAME_FOLDERS


def built_in_name(folder: Path, file: str) -> str | None:
    """What the translations of a deck's file are called, if it comes with pnp."""
    path = (folder / Path(file).name).resolve()
    if path == DATABASE.resolve():
        return DATABASE_NAME
    return next((each.name for each in GAME_FOLDERS if path == (each / DATABASE.name).resolve()), None)


@lru_cache(maxsize=64)
def is_built_in(folder: Path) -> bool:
    """Whether the templates in this folder come with pnp."""
    return any(folder.resolve().is_relative_to(own.resolve()) for own in (TEMPLATES, *GAME_FOLDERS))
