# Each target sets up what it needs. Only Python, Node, git and make must be there.
UV_VERSION := 0.14.1
UV := .tools/bin/uv
BIN := .venv/bin
# tests/support/scheduling.py assigns the groups and orders them.
PYTEST := $(BIN)/pytest -n auto --dist loadgroup --no-loadscope-reorder -q
MANIFESTS := pyproject.toml $(wildcard packages/*/pyproject.toml apps/*/pyproject.toml)

.PHONY: test test-fast demo lint bench browser

test: browser
	$(PYTEST)

# V2R_CHROMIUM names no program, so a test that starts a browser fails with this name in its message.
# Bytecode caching is forced on, because compiling the imports on every run is slow.
test-fast: export PYTHONDONTWRITEBYTECODE :=
test-fast: .venv/.synced
	V2R_CHROMIUM=no-browser-in-fast-tests--add-pytest.mark.slow $(PYTEST) -m "not slow"

demo: browser
	$(BIN)/python tools/demo.py

lint: .venv/.synced
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python tools/lint_scripts.py
	$(BIN)/lint-imports
	$(BIN)/python tools/genericity.py
	$(BIN)/python tools/vocabulary.py

bench: browser
	$(UV) sync --quiet --inexact --group bench
	$(BIN)/python benchmarks/run.py

browser: .venv/.synced
	@$(BIN)/python -m v2r.browser.driver.chromium

.venv/.synced: $(MANIFESTS) | $(UV)
	$(UV) sync --quiet --inexact
	@touch $@

# Some systems ship Python without venv, and others without pip.
$(UV):
	python3 -m pip install --quiet --target .tools uv==$(UV_VERSION) \
		|| (python3 -m venv .tools && .tools/bin/python -m pip install --quiet uv==$(UV_VERSION))
