"""The manual agrees with the product."""

import re
import runpy
from pathlib import Path

import click

import pnp
from pnp.cli import main
from pnp.model import limits

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = {path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *DOCS.glob("*.md")]}


def test_the_generated_pages_are_current():
    pages = runpy.run_path(str(DOCS / "generate.py"))["pages"]()
    stale = [name for name, text in pages.items() if (DOCS / name).read_text(encoding="utf-8") != text]
    assert stale == [], "run `make docs`"


def test_every_command_and_flag_is_in_the_manual():
    manual = "\n".join(PAGES.values())
    names = [f"pnp {name}" for name in main.commands]
    names += [
        each.opts[0]
        for command in main.commands.values()
        for each in command.params
        if isinstance(each, click.Option)
    ]
    assert [name for name in names if name not in manual] == []


def test_every_limit_is_in_the_manual():
    figures = re.findall(r"\d(?:[\d,]*\d)?", PAGES[DOCS / "limits.md"])
    assert [
        name for name, limit in vars(limits).items() if name.isupper() and f"{limit:,}" not in figures
    ] == []


def test_links_lead_somewhere():
    links = [(path, link) for path, text in PAGES.items() for link in re.findall(r"\]\(([\w./-]+)\)", text)]
    assert links and [link for path, link in links if not (path.parent / link).exists()] == []


def test_the_overlays_in_the_manual_are_clean(tmp_path):
    for page in (ROOT / "README.md", DOCS / "homebrew.md"):
        (tmp_path / "mine.yaml").write_text(re.search(r"```yaml\n(.*?)```", PAGES[page], re.DOTALL)[1])
        assert pnp.check(tmp_path / "mine.yaml") == []
