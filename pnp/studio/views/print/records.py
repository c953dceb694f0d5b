"""The manifest of each download, and of the command's last build: what a reprint is compared with."""

from pathlib import Path
from typing import Any

from pnp.model.deck import Deck
from pnp.model.findings import UsageError
from pnp.pipeline import manifest
from pnp.pipeline.folder import refuse_links, replace_files
from pnp.pipeline.planning import PlannedBuild
from pnp.studio.files import version
from pnp.studio.session import Studio
from pnp.studio.views.print.outputs import build_folder

DOWNLOADS = "downloads"
MOST_LISTED = 20


def keep(studio: Studio, planned: PlannedBuild) -> None:
    """Named by its content, so that the files of one deck are one record."""
    out, data = build_folder(studio), planned.files.others[manifest.NAME]
    refuse_links(out, folder := out / planned.deck.folder_name / DOWNLOADS)
    replace_files(folder, {f"{version(data)}.json": data})


def listed(studio: Studio, deck: Deck) -> list[dict[str, Any]]:
    """The newest first. `time` is in milliseconds."""
    paths = sorted(_paths(studio, deck), key=lambda path: path.stat().st_mtime, reverse=True)
    return [
        {"name": path.name, "time": path.stat().st_mtime * 1000, "isDownload": path.name != manifest.NAME}
        for path in paths[:MOST_LISTED]
    ]


def path_of(studio: Studio, deck: Deck, name: str) -> Path:
    if path := next((path for path in _paths(studio, deck) if path.name == name), None):
        return path
    raise UsageError("The record of that download is gone from the build folder. Choose another.")


def _paths(studio: Studio, deck: Deck) -> list[Path]:
    folder = studio.files.folder / "build" / deck.folder_name
    return [path for path in (folder / manifest.NAME, *folder.glob(f"{DOWNLOADS}/*.json")) if path.is_file()]
