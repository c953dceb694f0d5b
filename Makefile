PYTHON ?= python3
BIN := .venv/bin

.PHONY: all test lint docs benchmark clean

all: .venv/.installed
	$(BIN)/pnp build cards.yaml $(FLAGS)

test: .venv/.developing
	$(BIN)/pytest -q -n auto

lint: .venv/.developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

docs: .venv/.developing
	$(BIN)/python docs/generate.py

benchmark: .venv/.installed
	$(BIN)/python benchmarks/check_speed.py

clean:
	rm -rf build/*

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.developing: .venv/.installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
