# Every target sets up .venv by itself. Pass options in ARGS: make test ARGS="-k draft"
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e

.PHONY: help run demo test lint bench

help:
	@echo "make demo    play in a browser, without Discord"
	@echo "make run     run the bot; see docs/hosting.md"
	@echo "make test    run the tests on all cores"
	@echo "make lint    check style, types and imports"
	@echo "make bench   run the benchmarks, which take most of an hour"

run: .venv/for-running
	@exec $(BIN)/turnwise run $(ARGS)

demo: .venv/for-running
	@exec $(BIN)/turnwise demo $(ARGS)

test: .venv/for-developing
	$(BIN)/pytest -q -n logical --dist worksteal $(ARGS)

lint: .venv/for-developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# A missed goal fails the target, but only after every benchmark has given its figures.
bench: .venv/for-benchmarks
	@status=0; for script in engine.py "pace.py --games 100 --duels 2000 --hand-offs" speed.py \
		"soak.py --kills 200 --seed 1"; do \
		echo "== benchmarks/$$script"; $(BIN)/python benchmarks/$$script || status=1; \
	done; exit $$status

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("Turnwise needs Python 3.11 or later, as in: make PYTHON=python3.12" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/for-running: EXTRAS := postgres,metrics
.venv/for-developing: EXTRAS := dev
.venv/for-benchmarks: EXTRAS := dev,bench
.venv/for-%: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into .venv. The first time takes a minute."
	$(INSTALL) ".[$(EXTRAS)]"
	@touch $@
