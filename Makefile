# Each target sets up what it needs: .venv, and the packages that tools/system_packages.py lists
# for it. ARGS is passed on: make play ARGS="--random".
PYTHON ?= python3
BIN := .venv/bin
SET_UP := @$(PYTHON) tools/set_up.py

.PHONY: help play web web-dist assets watch test test-long test-blender-4 lint bench dist pictures lock clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / {printf "  make %-15s %s\n", $$1, $$2}' Makefile

play: ## Play. Needs no Blender while build/ is current
	$(SET_UP) tools $@
	@$(BIN)/nightcat-assets verify >/dev/null 2>&1 || $(MAKE) --no-print-directory assets ARGS= \
		|| echo "The assets could not be rebuilt, so this is the last good build."
	$(BIN)/nightcat play $(ARGS)

web: ## Make the web site, and serve it on this machine
	$(SET_UP) tools $@
	$(BIN)/python tools/set_up_web.py
	$(BIN)/python packaging/make_web.py --serve $(ARGS)

web-dist: ## Write the web site to dist/web/, for any static host
	$(SET_UP) tools $@
	$(BIN)/python tools/set_up_web.py
	$(BIN)/python packaging/make_web.py $(ARGS)

assets: ## Build whatever is stale into build/
	$(SET_UP) assets $@
	$(BIN)/nightcat-assets build $(ARGS)

watch: ## Play, and rebuild and reload on every save
	$(SET_UP) assets $@
	$(BIN)/nightcat-assets watch $(ARGS)

test: ## Run the tests, with real Blender, GL, windows and browsers
	$(SET_UP) dev $@
	$(BIN)/pytest --numprocesses auto --dist loadfile -m "not long" $(ARGS)

test-long: ## Run the rest: soaks, win rates, installs, downloads and most of the web site
	$(SET_UP) dev $@
	$(BIN)/pytest --numprocesses auto --dist loadfile -m long $(ARGS)

test-blender-4: ## Run the Blender and replay tests on Python 3.11 and Blender 4.5
	$(SET_UP) dev $@
	$(BIN)/uv venv --quiet --allow-existing --python 3.11 .venv-3.11
	$(BIN)/uv pip install --quiet --python .venv-3.11 -e ".[assets,dev]" -c requirements.lock
	.venv-3.11/bin/pytest -k "blender or replay or determinism" -m "not long" $(ARGS)

lint: ## Run ruff, mypy, import-linter, Biome and tsc
	$(SET_UP) dev $@
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy benchmarks tools packaging
	$(BIN)/mypy --python-version 3.14 runtime/web/python
	$(BIN)/lint-imports
	$(BIN)/python tools/set_up_web.py
	npm run --silent --prefix runtime/web lint

bench: ## Measure speed against the stock tools
	$(SET_UP) dev $@
	$(BIN)/python -m benchmarks $(ARGS)

dist: ## Make standalone builds for Linux, Windows and macOS in dist/
	$(SET_UP) dev $@
	$(BIN)/python packaging/make_dist.py $(ARGS)

pictures: ## Redraw the pictures in the README and docs
	$(SET_UP) dev $@
	for script in tools/pictures/[a-z]*.py; do $(BIN)/python $$script || exit; done

lock: ## Rewrite requirements.lock from pyproject.toml (ARGS=--upgrade for newer versions)
	$(SET_UP) dev $@
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header \
		--no-annotate pyproject.toml -o requirements.lock $(ARGS)

clean: ## Remove environments, caches and scratch output. Spares build/
	rm -rf .venv .venv-3.11 .tools .watch preview dist tests/viewer/node_modules
	rm -rf runtime/web/node_modules runtime/web/python_modules
	rm -rf .mypy_cache .pytest_cache .ruff_cache .import_linter_cache .hypothesis
	find . -name __pycache__ -type d -prune -exec rm -rf {} +
