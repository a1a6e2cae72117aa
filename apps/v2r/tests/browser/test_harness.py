"""The harness builds the common Vue dialects without the app's bundler."""

import shutil
from pathlib import Path

import pytest
from tests.support.parity_desk import compare_routes, record_routes
from tests.support.workspace import replace_in

from v2r.browser.network.backend import Access
from v2r.browser.original.build import get_build_directory

DIALECTS = Path(__file__).parent / "dialects"


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    return record_routes(DIALECTS, tmp_path_factory.mktemp("dialects"), ["/"], Access())["/"]


def test_typescript_jsx_pug_globs_and_every_style_language_are_built(recording):
    frame = recording.scenarios[0].steps[0].frame
    assert frame["page"] == ["jsx", "pug", "typed", "6px production", "Due", 'button ""']
    for padding in ("0px 9px 0px 0px", "5px 0px 0px", "0px 0px 0px 7px"):
        assert any(f"padding: {padding};" in line for line in frame["styles"])


def test_a_hover_rule_is_tried_and_a_form_for_the_server_is_noted_with_its_fields(recording):
    frames = [step.frame for scenario in recording.scenarios for step in scenario.steps]
    assert any("padding: 0px 0px 0px 8px;" in line for frame in frames for line in frame.get("styles", []))
    assert ["submits POST /export format=csv"] in [frame.get("effects") for frame in frames]


def test_across_libraries_markup_is_free_but_the_apps_own_highlight_is_compared(tmp_path):
    (tmp_path / "rules.yaml").write_text("rules: []")
    recording = record_routes(DIALECTS, tmp_path, ["/"], Access(), projection=tmp_path / "rules.yaml")["/"]
    dist = shutil.copytree(get_build_directory(recording.original), tmp_path / "dist")
    [script] = [path for path in dist.rglob("*.js") if "'green'" in path.read_text("utf-8")]
    replace_in(script, "_c('main'", "_c('article'")
    assert compare_routes(tmp_path, ["/"], dist, min_exercised=0)["/"].status == "verified"
    replace_in(script, "'red'", "'green'")
    finding = compare_routes(tmp_path, ["/"], dist)["/"].verdict.findings[0]
    assert finding.details["expected"] == {"authored": ['"Due" has color rgb(255, 0, 0)']}
