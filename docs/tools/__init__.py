"""What `make docs` and the manual's tests share."""

from pathlib import Path

DOCS = Path(__file__).parents[1]
ROOT = DOCS.parent
