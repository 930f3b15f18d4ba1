PYTHON ?= python3
# Twice the fewest cores, as browser tests spend much of their time waiting.
WORKERS ?= 4
BIN := .venv/bin
NODE_BIN := tests/js/node_modules/.bin
NODE_PACKAGES := tests/js/node_modules/.package-lock.json
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test test-js compile lint lint-python lint-js format bench tools

run: .venv/site-installed
	@$(BIN)/workings serve $(ARGS)

# Kernels check no bounds in use, so they do in the tests.
test: export NUMBA_BOUNDSCHECK = 1
test:
	@$(MAKE) --no-print-directory -j3 tools compile lint test-js
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal

test-js: $(NODE_PACKAGES)
	node --test tests/js/*/*.test.js

compile: .venv/tools-installed
	$(BIN)/workings compile

lint: lint-python lint-js

lint-python: .venv/tools-installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

lint-js: $(NODE_PACKAGES)
	$(NODE_BIN)/eslint --config tests/js/eslint.config.js .
	$(NODE_BIN)/prettier --check --log-level warn static/js static/css tests/js
	$(NODE_BIN)/tsc
	$(NODE_BIN)/tsc -p tsconfig.worker.json

format: tools
	$(BIN)/ruff format
	$(BIN)/python -m scripts.protocol
	$(NODE_BIN)/prettier --write --log-level warn static/js static/css tests/js

bench: tools
	@$(INSTALL) -e ".[peers]"
	@$(INSTALL) --no-deps genxword==2.2.0  # its libraries only draw, and need a C compiler
	@scripts/apt-install qxw sgt-puzzles || true
	$(BIN)/python -m benchmarks $(ARGS)

tools: .venv/tools-installed $(NODE_PACKAGES)
	@scripts/install-test-tools

$(BIN)/pip:
	@echo "Making a Python environment in .venv"
	@scripts/make-environment $(PYTHON)

.venv/site-installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Workings and its libraries"
	@$(INSTALL) -e .
	@touch $@

.venv/tools-installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the checkers and test tools"
	@$(INSTALL) -e ".[dev]"
	@touch $@ .venv/site-installed

# Making the environment may need apt too, and only one can use it at a time.
$(NODE_PACKAGES): tests/js/package-lock.json | $(BIN)/pip
	@command -v npm >/dev/null || scripts/apt-install nodejs npm
	cd tests/js && npm ci --no-audit --no-fund
