PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench install

demo: install
	$(BIN)/folkmoot play werewolf --model local:folkmoot/werewolf --seed 3

test: install
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/pyright
	$(BIN)/python .ci/check_imports.py

bench: install .peers/installed
	.ci/servers bench 360M $$(getconf _NPROCESSORS_ONLN)
	.ci/chromium
	benchmarks/peers/build_llama
	$(BIN)/python -m benchmarks $(GROUPS)

install: .venv/installed

.peers/installed: benchmarks/peers/requirements.txt
	$(PYTHON) -m venv .peers
	.peers/bin/pip install -c constraints.txt torch
	.peers/bin/pip install -r $<
	touch $@

.venv/installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit("Folkmoot needs Python 3.11 or later: make PYTHON=..." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -c constraints.txt -e '.[social,dev]'
	touch $@
