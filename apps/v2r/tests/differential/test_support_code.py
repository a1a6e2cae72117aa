"""The support code is copied into targets, so it must pass a target's type check and lint rules."""

import json
import re
from pathlib import Path

import pytest
from tests.support.support_code import check_support

from v2r.compiler.runtime_exports import RUNTIME_DIRECTORY
from v2r.compiler.scaffold.imports import get_support_files
from v2r.stacks.load import load_mappings
from v2r.toolchain.tool_config import render_tsconfig

FILES = sorted(RUNTIME_DIRECTORY.rglob("*.ts*"))
MANUAL = Path(__file__).parents[4] / "docs/emitted-code.md"


@pytest.mark.slow
def test_the_support_code_passes_strict_types_and_lint():
    assert check_support(load_mappings("vue2->react", None, fact_sources=[])) == []


def test_only_typescript_modules_of_the_runtime_are_offered_to_targets():
    offered = get_support_files(load_mappings("vue2->react", None, fact_sources=[]))
    expected = [path.relative_to(RUNTIME_DIRECTORY.parent).as_posix() for path in FILES]
    assert [name for name in offered if name.startswith("runtime/")] == expected


def test_the_runtime_is_checked_with_the_compiler_options_of_a_target():
    target_config = json.loads(render_tsconfig("src"))
    runtime_config = json.loads((RUNTIME_DIRECTORY / "tsconfig.json").read_text("utf-8"))
    # These two options only locate the packages in .tools/node_modules.
    options = {
        name: value for name, value in runtime_config["compilerOptions"].items() if name not in ("paths", "typeRoots")
    }
    assert options == target_config["compilerOptions"]


def test_no_support_file_switches_a_check_off():
    suppression = re.compile(r"@ts-(ignore|nocheck|expect-error)|lint-disable")
    assert [path.name for path in FILES if suppression.search(path.read_text("utf-8"))] == []


def test_the_manual_names_every_support_module():
    manual = MANUAL.read_text("utf-8")
    names = {path.relative_to(RUNTIME_DIRECTORY).parts[0].partition(".")[0] for path in FILES}
    assert [name for name in sorted(names) if not re.search(rf"`{name}/?`", manual)] == []
