import sys

import pytest
from hypothesis import HealthCheck, settings

import pnp
from pnp.resources import DATABASE

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def no_saved_settings(tmp_path_factory):
    """No test, and no process that one starts, sees the settings of whoever runs the tests."""
    home = str(tmp_path_factory.mktemp("home"))
    with pytest.MonkeyPatch.context() as patch:
        for variable in ("XDG_CONFIG_HOME", "APPDATA", *["HOME"] * (sys.platform == "darwin")):
            patch.setenv(variable, home)
        yield


@pytest.fixture(scope="session")
def box(tmp_path_factory):
    """Both games, built as `make` builds them."""
    out = tmp_path_factory.mktemp("box")
    pnp.build(DATABASE, out=out)
    return out
