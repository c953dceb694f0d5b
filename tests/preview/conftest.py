import pytest
from preview_support import DECK, save


@pytest.fixture
def deck(tmp_path):
    return save(tmp_path / "cards.yaml", DECK)
