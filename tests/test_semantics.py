"""Converts and builds `cases/semantics` once, then runs the app's own behaviour check for each page."""

import runpy
import subprocess
import sys

import pytest
from tests.support.workspace import CASES

from v2r.compiler.pipeline import convert_app
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.load import choose_stack, load_mappings
from v2r.toolchain.target_tools import ToolWorkspace

APP = CASES / "semantics"
CHECKS = runpy.run_path(str(APP / "checks.py"))
PAGES = [name.removeprefix("check_").replace("_", "-") for name in CHECKS if name.startswith("check_")]


@pytest.fixture(scope="module")
def conversion():
    app = infer_app(APP)
    return convert_app(app, load_mappings(choose_stack(app.dependencies), None, fact_sources=[APP]), jobs=1)


@pytest.fixture(scope="module")
def report_lines(conversion, tmp_path_factory):
    target, site = tmp_path_factory.mktemp("target"), tmp_path_factory.mktemp("site")
    for path, content in conversion.get_contents().items():
        (target / path).parent.mkdir(parents=True, exist_ok=True)
        (target / path).write_bytes(content if isinstance(content, bytes) else content.encode())
    with ToolWorkspace.copy_target(target) as workspace:
        assert workspace.run_linter() + workspace.build_site(site) == []
    command = [sys.executable, CASES / "check.py", APP, site]
    return subprocess.run(command, capture_output=True, text=True).stdout.splitlines()


def test_every_page_has_a_check_and_converts_without_a_gap_or_a_type_error(conversion):
    assert sorted(PAGES) == sorted(path.name for path in (APP / "src/pages").iterdir())
    assert [gap for file in conversion.files for gap in file.gaps] == []
    assert conversion.type_errors == []


@pytest.mark.parametrize("page", PAGES)
def test_a_page_passes_its_check_on_react(report_lines, page):
    assert [line for line in report_lines if line.split()[1].rstrip(":") == page] == [f"ok   {page}"]
