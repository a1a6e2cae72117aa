"""An app on Buefy and on one small package, migrated with no mapping and no ticket answered."""

import json
import shutil

import pytest
from tests.support.workspace import Workspace, get_statuses

from v2r.toolchain.node_tools import run_npm


@pytest.fixture(scope="module")
def migration(tmp_path_factory):
    workspace = Workspace.from_case(tmp_path_factory.mktemp("hosted"), "hosted")
    return workspace, workspace.pages("migrate", "--project", "app", "--yes")


def test_every_page_is_verified(migration):
    assert get_statuses(migration[1]) == {"/": "verified", "/order": "verified"}


def test_the_target_installs_no_vue(migration, tmp_path):
    target = shutil.copytree(migration[0].target, tmp_path / "target")
    run_npm(["install", "--package-lock-only", "--no-audit"], target)
    packages = json.loads((target / "package-lock.json").read_text())["packages"]
    assert packages["node_modules/buefy"]["version"] == "0.9.29"
    assert not [path for path, entry in packages.items() if path.endswith("/vue") and not entry.get("link")]


def test_status_and_reports_name_each_package_with_its_licence_and_pages(migration, tmp_path):
    workspace = migration[0]
    (project,) = json.loads(workspace.run("status", "--json")[0])["projects"]
    assert [(each["name"], each["license"], each["pages"]) for each in project["hosted"]] == [
        ("buefy", "MIT", ["/", "/order"]),
        ("vue-star-rating", "MIT", ["/order"]),
    ]
    for name in ("report.md", "report.html"):
        workspace.run("report", "--project", "app", "--out", tmp_path / name)
        assert "vue-star-rating" in (tmp_path / name).read_text().partition("Hosted packages")[2]


def test_each_package_has_an_open_ticket(migration):
    tickets = json.loads(migration[0].run("tickets", "--state", "open", "--json")[0])["tickets"]
    assert [ticket["id"] for ticket in tickets] == ["hosted-package-buefy", "hosted-package-vue-star-rating"]
