"""Each dependency is used, and the manual names its licence."""

import re
import tomllib
from importlib.metadata import packages_distributions

from pnp.resources import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def names(requirements):
    return {re.match(r"[\w-]+", each)[0].lower().replace("_", "-") for each in requirements}


def test_the_page_on_installing_has_a_licence_for_just_the_dependencies():
    section = (ROOT / "docs/install.md").read_text(encoding="utf-8").partition("their licences")[2]
    cells = re.findall(r"^\| (`.*?) \|(?:.*\|)? \w[^|]* \|$", section, re.MULTILINE)
    declared = sum(PROJECT["optional-dependencies"].values(), PROJECT["dependencies"])
    assert names(re.findall(r"`(.*?)`", " ".join(cells))) == names(declared)


def test_pnp_uses_each_library_that_it_installs():
    source = "\n".join(path.read_text(encoding="utf-8") for path in ROOT.glob("pnp/**/*.py"))
    modules = set(re.findall(r'(?:^ *import |^ *from |files\(")(\w+)', source, re.MULTILINE))
    used = [
        name for module, owners in packages_distributions().items() if module in modules for name in owners
    ]
    # One with a marker is not installed on every machine.
    assert names(each for each in PROJECT["dependencies"] if ";" not in each) - names(used) == set()
