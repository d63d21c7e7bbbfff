PYTHON ?= python3
NPM ?= $(shell command -v npm)
BIN := .venv/bin
READY := .venv/.ready
NODE_READY := $(if $(NPM),node_modules/.ready)

# A notebook's cells share a kernel, so each file has to stay with one worker.
# Reordering would leave the slowest files, which have few tests, to the end.
PYTEST := $(BIN)/pytest -n auto --maxprocesses=4 --dist=loadfile --no-loadscope-reorder

SCRIPTS_AND_STYLES := 'src/**/*.{js,cjs,css}' 'tests/*/*.js' *.mjs

.PHONY: lab edit test quick lint notebooks messages bench site

lab: $(READY) ## open your copies, in cell-by-cell/; pass options as in: make lab ARGS="--port=9000"
	$(BIN)/cellbycell lab $(ARGS)

edit: $(READY) ## for authors: open the notebooks that git tracks
	env -u CELLBYCELL_LANG $(BIN)/jupyter lab --allow-root --notebook-dir=notebooks $(ARGS)

test: $(READY) $(NODE_READY) ## every test, with strict nbval
	$(PYTEST) --nbval $(ARGS)

quick: lint ## for everyday edits: no browser, no notebook, no test marked slow
	$(PYTEST) --quiet -m "not slow" $(ARGS)

lint: $(READY) $(NODE_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo
	$(if $(NPM),node_modules/.bin/eslint src)
	$(if $(NPM),node_modules/.bin/prettier --check $(SCRIPTS_AND_STYLES))

notebooks: $(READY) ## re-run the notebooks and store them in their normal form
	$(BIN)/python -m tests.book.refresh

messages: $(READY) ## bring the Korean catalogue up to date with the source, and compile it
	$(BIN)/python -m tests.translation.messages

bench: $(READY) $(NODE_READY) ## ARGS=--smoke only shows that it runs
	$(BIN)/python -m tests.benchmark $(ARGS)

site: $(READY) $(NODE_READY) ## build the web edition in site/
ifeq ($(NPM),)
	@echo "npm is not on PATH, so this is the plain edition, without Python in the page."
	$(BIN)/cellbycell site site $(ARGS)
else
	$(BIN)/cellbycell site site --pyodide node_modules/pyodide $(ARGS)
endif

$(READY): pyproject.toml $(shell find etc -type f)
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[test,lint]"
	touch $@

node_modules/.ready: package.json
	$(NPM) install --include=dev --no-package-lock --ignore-scripts --no-audit --no-fund
	touch $@
