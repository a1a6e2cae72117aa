"""Real Vue is the oracle: each scenario in `component_api/` must log the same values on Vue and on compat."""

import re
import subprocess
from pathlib import Path

import pytest
from apps.v2r.tests.differential.harness import launch_chromium

import v2r
from v2r.toolchain.target_tools import ToolWorkspace, install_packages
from v2r.toolchain.tool_config import get_pinned_versions

SCENARIO_DIRECTORY = Path(__file__).with_name("component_api")
RUNTIME_DIRECTORY = Path(v2r.__file__).with_name("runtime")
SCENARIO_NAMES = [
    name
    for path in sorted(SCENARIO_DIRECTORY.glob("*.js"))
    for name in re.findall(r"^export (?:async )?function (\w+)", path.read_text("utf-8"), re.MULTILINE)
]


def build_bundle():
    packages = get_pinned_versions(["vite", "mobx", "react", "react-dom"]) | {"vue": "2.7.16"}
    with ToolWorkspace.create_empty() as workspace:
        SCENARIO_DIRECTORY.copy(workspace.directory / "src")
        RUNTIME_DIRECTORY.copy(workspace.directory / "src/runtime")
        workspace.link_packages(install_packages(packages))
        command = [workspace.directory / "node_modules/.bin/vite", "build", "src", "--logLevel", "error"]
        result = subprocess.run(command, cwd=workspace.directory, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
        (bundle,) = (workspace.directory / "src/dist/assets").glob("*.js")
        return bundle.read_text("utf-8")


@pytest.fixture(scope="module")
def page():
    bundle = build_bundle()
    with launch_chromium() as browser:
        page = browser.new_page()
        page.add_script_tag(content=bundle, type="module")
        page.wait_for_function("window.runScenario !== undefined")
        yield page


@pytest.mark.parametrize("name", SCENARIO_NAMES)
def test_compat_behaves_like_vue(page, name):
    expected, actual = (page.evaluate("(args) => runScenario(...args)", [name, side]) for side in ("vue", "compat"))
    assert expected
    assert actual == expected


def test_require_returns_the_constructor(page):
    assert page.evaluate("RequiredVue === CompatVue")


@pytest.mark.parametrize("member", ["", ".prototype", ".util"])
def test_compat_has_every_member_of_vue(page, member):
    expected, actual = (
        page.evaluate(f"Object.getOwnPropertyNames({side}{member})") for side in ("RealVue", "CompatVue")
    )
    # `effect` is a helper of Vue's own tests, and is not part of its API.
    assert set(expected) - set(actual) <= {"effect"}
