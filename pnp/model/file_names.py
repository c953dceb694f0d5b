"""What other systems make of a file's name."""

import re
import unicodedata

# With any ending, and in any folder, Windows takes these for devices.
DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\..*)?", re.IGNORECASE)


def is_device(name: str) -> bool:
    return bool(DEVICE.fullmatch(name))


def portable(stem: str) -> str:
    """For a name that pnp chooses, in a project that may move to Windows."""
    return f"{stem}_" if is_device(stem) else stem


def composed(name: str) -> str:
    """A Mac may name a file with `e` and an accent, where a keyboard types `é`."""
    return unicodedata.normalize("NFC", name)


def is_hidden(name: str) -> bool:
    """Such as the `._` twin that a Mac leaves beside each file on a stick, or an open workbook's lock."""
    return name.startswith((".", "~$"))
