"""The manual shows every element of the template language, and gives every key its type."""

import re

import yaml

from docs.tools import DOCS
from docs.tools.steps import STEP
from pnp.expressions.card_text import TEXT_FILTERS
from pnp.expressions.functions import FILTERS, FUNCTIONS
from pnp.templating.elements import CONTROL, LANGUAGE, NESTED
from pnp.templating.templates import BODIES

REFERENCE = (DOCS / "reference/templates.md").read_text(encoding="utf-8")


def elements_in(holder, sorts):
    for key in holder.keys() & sorts.keys():
        for entry in holder[key]:
            yield sorts[key], next(name for name in entry if name in LANGUAGE[sorts[key]])
            yield from elements_in(entry, NESTED)


def pictured(section):
    """The elements of a section's example that its words name, if the example is then drawn."""
    steps = list(STEP.finditer(section))
    if [step.lastgroup for step in steps] != ["body", "drawn", "image"]:
        return set()
    named = re.findall(r"`(\w+)`", STEP.sub("", section))
    return {
        (sort, name) for sort, name in elements_in(yaml.safe_load(steps[0]["body"]), BODIES) if name in named
    }


def test_every_element_has_an_example_and_its_picture():
    sections = re.split(r"^##+ ", (DOCS / "elements.md").read_text(encoding="utf-8"), flags=re.MULTILINE)
    every = {(sort, name) for sort, elements in LANGUAGE.items() for name in elements}
    assert every - set().union(*map(pictured, sections)) == set()


def test_every_key_has_a_row_with_its_type():
    tables = "".join(re.findall(r"^\| key \| type \|.*\n((?:\|.*\n)+)", REFERENCE, re.MULTILINE))
    typed = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| ([^|]+) \| [^|]", tables, re.MULTILINE)))
    keys = {
        key for elements in LANGUAGE.values() for name, others in elements.items() for key in (name, *others)
    }
    assert {*keys, *CONTROL} - {*typed} == set()


def test_every_filter_and_function_is_named():
    assert {*FILTERS, *TEXT_FILTERS, *FUNCTIONS} - {*re.findall(r"`(\w+)", REFERENCE)} == set()
