# Each target makes the environment it needs, from Python 3.11 or later.
PYTHON ?= python3
DATA ?= datasets/synthetic-tweets.jsonl.gz
OPTIONS ?=
BIN := .venv/bin

# The shell reads these from its environment, so any file name is safe.
export DATA

.PHONY: demo test lint benchmark

demo: .venv/installed
	$(BIN)/dyncent run "$$DATA" $(OPTIONS)

test: .venv/has-test
	$(BIN)/python -m pytest -n auto

lint: .venv/has-lint .venv/has-test
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check .
	$(BIN)/python -m mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/sqruff lint sql

benchmark: .venv/has-benchmark
	$(BIN)/python -m benchmarks $(OPTIONS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@
