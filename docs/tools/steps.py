"""Follows a page of the manual as its reader would: from top to bottom, in an empty folder.

| on the page                                                      | the step                               |
| a `sh` block, and perhaps a `text` block straight after it       | runs it, and finds those lines printed |
| "Save this as `FILE`" and a block, or a block headed `# FILE`    | writes the file                        |
| "Add this at the end of `FILE`", "below the line `X` in `FILE`"  | adds the block to it                   |
| "In `FILE`, change `OLD` to `NEW`", "change the Gull's `OLD`"    | edits it                               |
| `<!-- pnp ... -->`, `<!-- copy PATH FOLDER -->`                  | prepares what the prose takes as given |
| `<!-- draw Crab, back of Crab, chart.pdf 1 -->`, then an image   | cuts those out, for that image         |

`draw` cuts from the folder that pnp last wrote. If a file has changed since, it first builds `cards.yaml`.
Several can add to one image, and a `/` among the names starts a new row.
"""

import os
import re
import shlex
import shutil
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path

from click import UsageError
from click.testing import CliRunner
from PIL.Image import Image

from pnp.cli import main

from . import DOCS, ROOT
from .cutting import cut, on_table
from .generated import commands

STEP = re.compile(
    r"```sh\n(?P<commands>(?s:.*?))```(?:\n\n```text\n(?P<output>(?s:.*?))```)?"
    r"|<!-- (?P<hidden>pnp .*) -->"
    r"|<!-- copy (?P<copied>\S+) (?P<to>\S+) -->"
    r"|<!-- draw (?P<drawn>.*) -->"
    r"|!\[[^]]*\]\((?P<image>\S+)\)"
    r"|In\s`(?P<edited>\S+)`,\schange\s(?:the\s(?P<card>\w+)'s\s)?`(?P<old>[^`]+)`\sto\s`(?P<new>[^`]+)`"
    r"|(?:(?P<adds>[Aa]dd)\sthis\s(?:at\sthe\send\sof|below\sthe\sline\s`(?P<line>[^`]+)`\sin)|[Ss]ave\sthis\sas)"
    r"\s`(?P<file>\S+)`[^`]*```\w+\n(?P<lines>(?s:.*?))```"
    r"|```yaml\n# (?P<headed>\S+\.yaml)\n(?P<body>(?s:.*?))```"
)
# Their commands install pnp, time it, or are for those who change it.
NOT_FOLLOWED = {"architecture.md", "install.md", "speed.md", "studio-code.md"}
# These run until Ctrl-C, so only their arguments are checked.
SERVERS = {"preview", "studio"}
SETTING_UP = {"make", "pip", "pipx", "uv"}
# The variables that say where pnp keeps saved printer settings.
SETTINGS_FOLDERS = ("XDG_CONFIG_HOME", "APPDATA", "HOME")


class PageError(Exception):
    """A page says something that pnp does not do."""


def followed_pages() -> list[Path]:
    return [
        page for page in [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))] if page.name not in NOT_FOLLOWED
    ]


def follow(page: Path, folder: Path) -> dict[Path, Image]:
    """The pictures that the page's examples make, by the file that each belongs in."""
    with chdir(folder):
        return {(page.parent / link).resolve(): image for link, image in _Reader().read(page)}


class _Reader:
    def __init__(self) -> None:
        self.written: Path | None = None
        self.rows: list[list[Image]] = [[]]

    def read(self, page: Path) -> Iterator[tuple[str, Image]]:
        for step in STEP.finditer(page.read_text(encoding="utf-8")):
            if step["commands"] or step["hidden"]:
                self.type_in(step["commands"] or step["hidden"], step["output"] or "")
            elif step["copied"]:
                shutil.copytree(ROOT / step["copied"], step["to"], dirs_exist_ok=True)
            elif step["drawn"]:
                if not self.written:
                    self.type_in("pnp build --layout duplex", "")
                for wanted in step["drawn"].split(", "):
                    if wanted == "/":
                        self.rows.append([])
                    else:
                        self.rows[-1].append(cut(self.written, wanted))
            elif step["image"]:
                if self.rows[0]:
                    yield step["image"], on_table(self.rows)
                self.rows = [[]]
            else:
                self.written = None
                _write(step)

    def type_in(self, lines: str, expected: str) -> None:
        """An error or a warning is a fault of the page, unless the page shows it."""
        printed = "".join(_run(*shlex.split(line, comments=True)) for line in lines.splitlines())
        # A page shows paths as Linux and macOS print them.
        printed = printed.replace("\\", "/")
        missing = [line for line in expected.splitlines() if line.strip(" .") not in printed]
        unshown = [word for word in ("rror:", "warning:") if printed.count(word) > expected.count(word)]
        if missing or unshown:
            raise PageError(f"{lines}\nwas to print {missing or 'no mistake'}, and printed:\n{printed}")
        if folders := re.findall(r"^(\S+): .*\.(?:pdf|png|json|apkg|csv)\b", printed, re.MULTILINE):
            self.written = Path(folders[-1]).resolve()


def _run(program: str, *words: str) -> str:
    if program == "cd":
        # `follow` goes back to where it began.
        os.chdir(words[0])
    elif program == "pnp" and words[0] in SERVERS:
        try:
            dict(commands())[f"pnp {words[0]}"].make_context(words[0], list(words[1:]))
        except UsageError as error:
            raise PageError(f"pnp {shlex.join(words)}: {error}") from error
    elif program == "pnp":
        expanded = [each for word in words for each in (sorted(Path().glob(word)) if "*" in word else [word])]
        result = CliRunner().invoke(main, list(map(str, expanded)), catch_exceptions=False)
        if bool(result.exit_code) != ("rror:" in result.output):
            raise PageError(f"pnp {shlex.join(words)} ended with {result.exit_code}:\n{result.output}")
        return result.output
    elif program not in SETTING_UP:
        raise PageError(f"`{program}` cannot be followed")
    return ""


def _write(step: re.Match[str]) -> None:
    path = Path(step["edited"] or step["file"] or step["headed"])
    text = path.read_text(encoding="utf-8") if step["edited"] or step["adds"] else ""
    if step["edited"]:
        start = text.index(f"name: {step['card']}") if step["card"] else 0
        if text[start:].count(step["old"]) != 1:
            raise PageError(f"{path} does not hold `{step['old']}` exactly once")
        text = text[:start] + text[start:].replace(step["old"], step["new"])
    else:
        end = text.index(line := f"\n{step['line']}\n") + len(line) if step["line"] else len(text)
        text = text[:end] + (step["lines"] or step["body"]) + text[end:]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
