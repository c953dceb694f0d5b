"""The manual agrees with the product, and its links lead somewhere. tests/docs runs its examples."""

import re

from docs.tools import DOCS, ROOT
from docs.tools.generated import commands, pages
from pnp.model import limits

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *DOCS.rglob("*.md"), *ROOT.glob("examples/*/README.md")]
}
GENERATED = {DOCS / name: text for name, text in pages().items()}


def prose(text):
    return re.sub(r"```.*?```", "", text, flags=re.DOTALL)


def links(page):
    """Each link to a file of the project, as that file and an anchor."""
    found = re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", prose(PAGES[page]))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def leads_somewhere(file, anchor):
    headings = re.findall(r"^#+ (.*)", prose(PAGES.get(file, "")), re.MULTILINE)
    anchors = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    return file.exists() and anchor in {"", *anchors}


def test_the_generated_pages_are_current():
    stale = [path.name for path, text in GENERATED.items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "run `make docs`"


def test_each_command_is_explained_outside_the_list_of_commands():
    written = "\n".join(text for path, text in PAGES.items() if path not in GENERATED)
    assert [name for name, _ in commands() if name not in written] == []


def test_each_limit_has_its_figure_in_its_own_row():
    rows = re.findall(r"^\|.*\|(.*)\| (`.*`) \|$", PAGES[DOCS / "reference/limits.md"], re.MULTILINE)
    stated = {
        pair
        for figures, names in rows
        for pair in zip(re.findall(r"\w+", names), re.findall(r"\d(?:[\d,]*\d)?", figures), strict=True)
    }
    assert stated == {(name, f"{limit:,}") for name, limit in vars(limits).items() if name.isupper()}


def test_links_and_their_anchors_lead_somewhere():
    every = [(page.name, *link) for page in PAGES for link in links(page)]
    assert every and [link for link in every if not leads_somewhere(*link[1:])] == []


def test_the_pages_that_messages_and_comments_name_exist():
    files = [*ROOT.glob("pnp/**/*.py"), *ROOT.glob("pnp/**/*.js"), *ROOT.glob("templates/**/*.yaml")]
    files += ROOT.glob("examples/**/*.yaml")
    texts = "\n".join(file.read_text(encoding="utf-8") for file in files)
    named = set(re.findall(r"(docs/[\w/-]+\.md)#?([\w-]*)", texts))
    assert (
        named and [(file, anchor) for file, anchor in named if not leads_somewhere(ROOT / file, anchor)] == []
    )


def test_every_page_is_on_the_first_one():
    first = DOCS / "README.md"
    assert {*DOCS.rglob("*.md")} - {first, *(file for file, _ in links(first))} == set()


def test_every_image_is_on_a_page():
    assert {*DOCS.glob("images/*")} - {file for page in PAGES for file, _ in links(page)} == set()
