"""A cache key follows the content of the components that its subsystem imports."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import grimp
import pytest

from v2r.core.cache_keys import EXCLUDED_COMPONENTS, PACKAGES, locate_components

ENTRY_MODULES = {
    "compiler": "v2r.workflow.stages.survey",
    "coverage": "v2r.workflow.stages.coverage_check",
    "static": "v2r.workflow.stages.static_check",
    "recording": "v2r.workflow.stages.record",
    "comparison": "v2r.workflow.stages.compare",
    "workflow": "v2r.service.migration",
}
ALL_KEYS = set(ENTRY_MODULES)
PRINT_KEYS = """
import json
from v2r.core.cache_keys import EXCLUDED_COMPONENTS, get_cache_key
print(json.dumps({subsystem: get_cache_key(subsystem) for subsystem in EXCLUDED_COMPONENTS}))
"""


def compute_keys(site_directory):
    environment = os.environ | {"PYTHONPATH": str(site_directory)}
    return json.loads(subprocess.check_output([sys.executable, "-c", PRINT_KEYS], env=environment))


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    """A copy of the app and the packages, with its keys."""
    site_directory, components = tmp_path_factory.mktemp("site"), locate_components()
    for directory in (components["v2r.core"].parent, *(components[name] for name in PACKAGES)):
        shutil.copytree(directory, site_directory / directory.name, ignore=shutil.ignore_patterns("node_modules"))
    return site_directory, compute_keys(site_directory)


def test_every_package_is_a_component():
    assert set(PACKAGES) == {path.name for path in Path(__file__).parents[4].glob("packages/*/src/*/")}
    assert set().union(*EXCLUDED_COMPONENTS.values(), PACKAGES) <= locate_components().keys()


def test_no_subsystem_imports_a_component_that_its_key_excludes():
    assert EXCLUDED_COMPONENTS.keys() == ALL_KEYS
    graph = grimp.build_graph("v2r", *PACKAGES, cache_dir=None)
    # The context imports the types of all services. Each stage imports the code that computes its own nodes.
    graph.remove_module("v2r.workflow.context")
    chains = [
        graph.find_shortest_chain(entry, module)
        for subsystem, entry in ENTRY_MODULES.items()
        for module in sorted(graph.find_upstream_modules(entry))
        if any(f"{module}.".startswith(f"{component}.") for component in EXCLUDED_COMPONENTS[subsystem])
    ]
    assert chains == []


def test_modification_times_and_the_installation_directory_change_no_key(installation):
    site_directory, expected = installation
    for path in site_directory.rglob("*"):
        os.utime(path, (1e9, 1e9))
    assert compute_keys(site_directory) == expected == compute_keys("")


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("v2r/web/**/*.css", set()),
        ("v2r/cli/__init__.py", set()),
        ("v2r/browser/page/**/*.[jt]s", {"recording", "comparison", "workflow"}),
        ("v2r/runtime/**/*.ts", ALL_KEYS),
        ("cc_driver/pool.py", {"workflow"}),
        ("dep_analyzer/__init__.py", ALL_KEYS),
        ("flow_core/flow.py", ALL_KEYS),
    ],
)
def test_an_edit_changes_the_keys_of_the_subsystems_that_depend_on_the_file(installation, pattern, expected):
    site_directory, original_keys = installation
    path = min(site_directory.glob(pattern))
    content = path.read_bytes()
    path.write_bytes(content + b"\n")
    try:
        keys = compute_keys(site_directory)
    finally:
        path.write_bytes(content)
    assert {subsystem for subsystem in keys if keys[subsystem] != original_keys[subsystem]} == expected
