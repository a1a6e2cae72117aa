"""Apps whose build does more than V2R reads from it. A page is verified only if it equals the app's own build."""

import json

from tests.support.workspace import Workspace, replace_in

from v2r.browser.recording import load_recording
from v2r.core.git import commit_paths


def run_migration(workspace, code):
    """Return the only page, the result's notes, and the first recorded frame."""
    result = json.loads(workspace.run("migrate", "--yes", "--json", "--jobs", "1", code=code)[0])
    [page] = result["pages"]
    [directory] = (path for path in workspace.home.glob(f"artifacts/**/{page['recording']}"))
    recording = load_recording(directory)
    assert recording.problem is None
    return page, result["notes"], recording.scenarios[0].steps[0].frame


def edit_source(workspace, path, old, new):
    replace_in(workspace.source / path, old, new)
    commit_paths(workspace.source, [path], "Edit")


def test_the_plan_names_the_bundler_and_the_deploy_step_never_runs(tmp_path):
    workspace = Workspace.from_regression(tmp_path, "gates/build-script-deploys")
    edit_source(workspace, "package.json", "DEPLOY_DIRECTORY", str(tmp_path / "live"))
    process = workspace.start("migrate")
    assert "Runs code: `vite build` builds the original. It executes the app's config" in process.communicate()[0]

    page, _, frame = run_migration(workspace, code=1)
    assert page["executes"][0].startswith("`vite build` builds the original.")
    assert not (tmp_path / "live").exists()
    assert any("rgb(220, 38, 38)" in line for line in frame["usability"])
    assert page["status"] == "failed"


def test_the_reference_has_the_apps_postcss_plugins(tmp_path):
    page, _, frame = run_migration(Workspace.from_regression(tmp_path, "gates/postcss-plugin"), code=1)
    assert "Invoice" in str(frame["page"]) and "Internal margin" not in str(frame["page"])
    assert page["status"] == "failed"


def test_less_variables_of_the_configuration_win_on_both_sides(tmp_path):
    page, _, frame = run_migration(Workspace.from_regression(tmp_path, "gates/less-modify-vars"), code=0)
    assert any("rgb(208, 0, 0)" in line for line in frame["styles"])
    assert page["status"] == "verified"


def test_an_external_is_the_global_of_its_script_tag(tmp_path):
    page, _, frame = run_migration(Workspace.from_regression(tmp_path, "gates/externals-ignored"), code=1)
    assert frame["page"] == ["3-from-script-tag"]
    assert page["status"] == "failed"


def test_a_tag_that_a_plugin_adds_is_in_the_reference(tmp_path):
    page, _, frame = run_migration(Workspace.from_regression(tmp_path, "gates/pwa-meta"), code=1)
    assert frame["page"] == ["Hello"]
    assert page["status"] == "failed" and "Repair the original" not in json.dumps(page)


def test_a_page_is_unproven_if_the_harness_left_configuration_out(tmp_path):
    workspace = Workspace.from_regression(tmp_path, "gates/postcss-plugin")
    edit_source(workspace, "postcss.config.js", "'postcss-simple-vars': {}, 'postcss-nested'", "'postcss-absent'")
    page, notes, _ = run_migration(workspace, code=1)
    assert page["status"] == "unproven"
    assert any(
        each["code"] == "original-approximated" and "postcss-absent" in each["message"] for each in page["findings"]
    )
    assert any("built by V2R's harness" in note for note in notes)
