"""A new target gets the pinned React; any other keeps the release that it declares."""

import json

import pytest
from tests.support.workspace import CASES

from v2r.compiler.pipeline import convert_app
from v2r.compiler.target.config import OutputConfig
from v2r.compiler.target.react_versions import REACT_ROUTER_7
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.load import choose_stack, load_mappings
from v2r.toolchain.tool_config import load_pinned_versions


def convert_into(directory, manifest=None):
    if manifest:
        (directory / "package.json").write_text(json.dumps(manifest))
    app = infer_app(CASES / "tiny")
    mappings = load_mappings(choose_stack(app.dependencies), None, fact_sources=[app.root])
    return convert_app(app, mappings, target=OutputConfig(directory), polish=False, jobs=1)


def test_a_new_target_gets_react_19_and_react_router_8(tmp_path):
    dependencies = json.loads(convert_into(tmp_path).scaffold["package.json"])["dependencies"]
    assert dependencies["react"].startswith("19.")
    assert dependencies["react-router"].startswith("8.")


def test_a_generated_target_keeps_the_react_that_it_declares(tmp_path):
    declared = {
        "config": {"scaffold": 1},
        "dependencies": {"react": "18.3.1", "react-dom": "18.3.1", "react-router": "7.18.1"},
        "devDependencies": {"@types/react": "18.3.33", "vite": "7.0.0"},
    }
    manifest = json.loads(convert_into(tmp_path, declared).scaffold["package.json"])
    assert manifest["dependencies"].items() >= declared["dependencies"].items()
    assert manifest["devDependencies"]["@types/react"] == "18.3.33"
    assert manifest["devDependencies"]["vite"] == load_pinned_versions()["vite"]


@pytest.mark.parametrize(
    ("react", "expected_router"),
    [("^18.2.0", REACT_ROUTER_7), ("19.1.0", REACT_ROUTER_7), ("~19.3.0", load_pinned_versions()["react-router"])],
)
def test_the_install_note_names_a_router_that_the_existing_react_supports(tmp_path, react, expected_router):
    notes = convert_into(tmp_path, {"dependencies": {"react": react, "react-dom": react}}).notes
    assert f"react-router@{expected_router}" in " ".join(notes)
