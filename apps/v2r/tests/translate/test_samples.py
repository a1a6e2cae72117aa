"""Each directory of `samples` holds an `input`, its `expected` output and, optionally, library `mappings.yaml`.

`-k NAME` selects one sample. `UPDATE_SAMPLES=1` rewrites `expected`.
"""

import json
import os
import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
import yaml
from pydantic import TypeAdapter
from tests.support.workspace import read_tree

from v2r.compiler.pipeline import convert_app
from v2r.compiler.postprocess.formatting import format_scripts
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.mapping import Mappings
from v2r.toolchain.target_tools import ToolWorkspace, install_packages
from v2r.toolchain.tool_config import TYPE_TOOLS, get_pinned_versions

SAMPLES = Path(__file__).parent / "samples"
NAMES = sorted(path.name for path in SAMPLES.iterdir())


@cache
def convert_sample(name):
    app, mappings_path = infer_app(SAMPLES / name / "input"), SAMPLES / name / "mappings.yaml"
    mappings = yaml.safe_load(mappings_path.read_text("utf-8")) if mappings_path.exists() else {}
    sources = set(app.files) - {"package.json"}
    return convert_app(app, TypeAdapter(Mappings).validate_python(mappings), only=sources, jobs=1, polish=False)


def collect_outputs(name):
    files = convert_sample(name).files
    outputs = {path.removeprefix("src/"): content for file in files for path, content in file.outputs.items()}
    gaps = "".join(f"{gap.file}:{gap.line} {gap.kind} {gap.code} {gap.subject}\n" for f in files for gap in f.gaps)
    return outputs | ({"gaps.txt": gaps} if gaps else {})


@pytest.fixture(scope="module")
def formatted_scripts(request):
    """Format the scripts of all selected samples in one run, because the formatter's start-up dominates its cost."""
    tests = [item for item in request.session.items if item.path == request.path and hasattr(item, "callspec")]
    scripts = {}
    for name in (test.callspec.params["name"] for test in tests):
        # A sample that raises must fail its own test only.
        with suppress(Exception):
            scripts |= {f"{name}/{path}": content for path, content in collect_outputs(name).items()}
    return format_scripts(scripts)[0]


@pytest.mark.parametrize("name", NAMES)
def test_a_sample_compiles_to_its_expected_output(name, formatted_scripts):
    outputs = {path: formatted_scripts.get(f"{name}/{path}", code) for path, code in collect_outputs(name).items()}
    actual = {path: content if isinstance(content, str) else content.decode() for path, content in outputs.items()}
    expected_directory = SAMPLES / name / "expected"
    if os.environ.get("UPDATE_SAMPLES"):
        shutil.rmtree(expected_directory, ignore_errors=True)
        for path, content in actual.items():
            (expected_directory / path).parent.mkdir(parents=True, exist_ok=True)
            (expected_directory / path).write_text(content, "utf-8")
    assert actual
    assert actual == {path: content.decode() for path, content in read_tree(expected_directory).items()}


@pytest.mark.slow
def test_all_samples_pass_strict_tsc_without_widening():
    files, packages = {}, get_pinned_versions(TYPE_TOOLS)
    for name in NAMES:
        contents = convert_sample(name).get_contents()
        files["tsconfig.json"] = contents["tsconfig.json"]
        packages |= json.loads(contents["package.json"])["dependencies"]
        # One program must hold the global declarations only once.
        files |= {
            path if path.endswith("/globals.d.ts") else f"src/{name}/{path}": content
            for path, content in contents.items()
            if path.startswith("src/")
        }
    with ToolWorkspace.create_empty() as workspace:
        workspace.link_packages(install_packages(packages))
        workspace.write_files(files)
        assert workspace.check_types() == []
