PYTHON ?= $(if $(filter Windows_NT,$(OS)),python,python3)
# Asked anew for each recipe, since an earlier one may have made the environment.
BIN = .venv/$(shell test -d .venv/Scripts && echo Scripts || echo bin)
PAGE_TOOL := micromamba run --prefix $(CURDIR)/.venv/page-tools
GAMES := cards.yaml examples/infection/cards.yaml examples/pathologic/cards.yaml

.PHONY: all test lint docs benchmark clean

all: .venv/.installed
	for deck in $(GAMES); do $(BIN)/pnp build $$deck $(FLAGS) || exit; done

test: .venv/.developing
	$(BIN)/pytest -q -n auto

lint: .venv/.developing .venv/page-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(PAGE_TOOL) biome ci --error-on-warnings
	$(PAGE_TOOL) tsc

docs: .venv/.developing
	$(BIN)/python docs/generate.py

benchmark: .venv/.benchmarking
	$(BIN)/python benchmarks/run.py $(FLAGS)

clean:
	rm -rf build/*

.venv/.made:
	$(PYTHON) -m venv .venv
	touch $@

.venv/.installed: pyproject.toml | .venv/.made
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.developing: .venv/.installed
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@

# These only check the studio's page, which has no build step.
.venv/page-tools: | .venv/.installed
	micromamba create --yes --quiet --prefix $(CURDIR)/$@ --channel conda-forge biome=2.4 typescript=5.9

.venv/.benchmarking: .venv/.developing
	$(BIN)/python -m pip install --quiet --editable '.[benchmark]'
	touch $@
