"""Migrates a whole app with one command, then runs the app's behaviour checks on the result."""

import json
import subprocess
import sys

from tests.support.workspace import CASES, Workspace, get_statuses, read_tree, start_backend

from v2r.core.executables import find_executable
from v2r.core.git import run_git


def test_every_page_of_the_plain_app_is_verified_and_passes_its_own_checks(tmp_path):
    workspace = Workspace.from_case(tmp_path, "plain")
    workspace.profile.unlink()
    before = read_tree(workspace.source)
    with start_backend("plain") as api:
        options = ["--api", api, "--allow-writes", "--min-exercised", "0", "--yes"]
        pages = workspace.pages("migrate", workspace.source, "--to", workspace.target, *options)

    assert len(pages) >= 29
    assert set(get_statuses(pages).values()) == {"verified"}
    assert sum(page["exercised"] >= 80 for page in pages.values()) >= 27
    for route, page in pages.items():
        assert page["tokens"] == 0
        assert f"Migrate {route}" in workspace.list_commit_subjects()
        nodes = (workspace.home / "artifacts" / page["run_id"] / "nodes").glob("*.json")
        assert {"G0", "G1", "G2", "G3", "G4"} <= {json.loads(node.read_text("utf-8"))["name"] for node in nodes}
    assert read_tree(workspace.source) == before
    assert run_git(workspace.target, "status", "--porcelain") == ""

    for step in (["install", "--no-audit", "--no-fund", "--prefer-offline"], ["run", "build"]):
        result = subprocess.run([find_executable("npm"), *step], cwd=workspace.target, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout + result.stderr
    check = [sys.executable, CASES / "check.py", CASES / "plain", workspace.target / "dist"]
    report = subprocess.run(check, capture_output=True, text=True).stdout
    assert "29 passed, 0 failed" in report, report
