"""Widening makes strict tsc accept untyped JavaScript, preserves its behaviour, and hides no real error."""

import json
import subprocess
from pathlib import Path

import pytest

from v2r.compiler.layout import Layout
from v2r.compiler.postprocess.type_check import widen_types
from v2r.compiler.scaffold.manifest import Packages
from v2r.compiler.scaffold.model import Scaffold
from v2r.compiler.target.config import OutputConfig
from v2r.core.conversion import ConvertedFile
from v2r.core.executables import find_executable
from v2r.toolchain.target_tools import ToolWorkspace, install_packages
from v2r.toolchain.tool_config import TYPE_TOOLS, get_pinned_versions

BODIES = [
    line.replace("⏎", "\n")
    for line in Path(__file__).with_name("samples").joinpath("untyped.txt").read_text("utf-8").splitlines()
]
UNTYPED_MODULES = {
    f"src/case{number}.tsx": f"export default function () {{\n{body}\n}}\n" for number, body in enumerate(BODIES)
}
MODEL = """export class Cart {
  owner = { name: '' }
  count = 0
  add(item: Untyped, note: Untyped) {
    this.timer = this.owner.age
    return [item, note, this.add(1)]
  }
}
export const view = (vm: Cart) => (
  <input maxLength="3" colour="red" tabIndex={vm.owner} />
)
"""
OTHER_MODULES = {
    "src/model.tsx": MODEL,
    "src/faults.ts": "import { x } from './gone'\nexport const y = x + nowhere + tracker\n",
    "src/typed.ts": "export const size: number = 1\nexport function f(text: string) {\n  return text.nothing\n}\n",
}


@pytest.fixture(scope="module")
def widening_result(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    (source / "src").mkdir()
    # The source declares `nowhere` and the output does not, which simulates a compiler bug.
    (source / "src/faults.ts").write_text("const nowhere = 1\nexport const y = nowhere")
    files = {
        path: ConvertedFile(path, {path: code}, fields=2) for path, code in (UNTYPED_MODULES | OTHER_MODULES).items()
    }
    scaffold = Scaffold(
        {"src/globals.d.ts": "type Untyped = any\n"},
        Packages(get_pinned_versions(["react"])),
        known_globals={"tracker"},
    )
    diagnostics = widen_types(list(files.values()), scaffold, Layout([]), OutputConfig(), source)
    return files, diagnostics


def run_cases(files, transpile):
    with ToolWorkspace.create_empty() as workspace:
        workspace.write_files(files | {"src/globals.d.ts": "type Untyped = any\n"})
        if transpile:
            tsc = install_packages(get_pinned_versions(TYPE_TOOLS) | get_pinned_versions(["react"])) / ".bin" / "tsc"
            options = ["--noCheck", "--module", "esnext", "--target", "esnext", "--jsx", "react-jsx"]
            subprocess.run([tsc, *options, *files], cwd=workspace.directory, check=True)
        workspace.write_files(
            {"package.json": '{"type": "module"}', "run.js": Path(__file__).with_name("run_cases.js").read_text()}
        )
        result = subprocess.run(
            [find_executable("node"), "run.js", str(len(files))],
            cwd=workspace.directory,
            capture_output=True,
            check=True,
        )
        return json.loads(result.stdout)


@pytest.mark.parametrize("path", UNTYPED_MODULES, ids=BODIES)
def test_untyped_code_is_widened_until_tsc_accepts_it_on_the_same_lines(widening_result, path):
    files, diagnostics = widening_result
    widened = files[path].outputs[path]
    assert [diagnostic.message for diagnostic in diagnostics if diagnostic.file == path] == [], widened
    assert "Untyped" in widened
    assert widened.count("\n") == UNTYPED_MODULES[path].count("\n")


def test_widening_preserves_behavior(widening_result):
    before = run_cases({path.replace(".tsx", ".js"): code for path, code in UNTYPED_MODULES.items()}, transpile=False)
    assert (
        run_cases({path: widening_result[0][path].outputs[path] for path in UNTYPED_MODULES}, transpile=True) == before
    )


def test_a_field_is_widened_once_where_it_is_declared_and_counted(widening_result):
    file = widening_result[0]["src/model.tsx"]
    code = file.outputs["src/model.tsx"]
    assert "owner: Untyped = {" in code and "count = 0" in code
    assert "declare timer: Untyped" in code and "note?: Untyped" in code
    assert file.untyped_fields == 1


def test_explicit_types_are_preserved(widening_result):
    code = widening_result[0]["src/typed.ts"].outputs["src/typed.ts"]
    assert code == OTHER_MODULES["src/typed.ts"].replace("text.nothing", "(text as Untyped).nothing")


def test_a_missing_module_and_an_undefined_name_stay_errors_but_a_known_global_does_not(widening_result):
    assert [(diagnostic.file, diagnostic.code) for diagnostic in widening_result[1]] == [
        ("src/faults.ts", "TS2307"),
        ("src/faults.ts", "TS2304"),
    ]
    assert "'nowhere'" in widening_result[1][1].message
