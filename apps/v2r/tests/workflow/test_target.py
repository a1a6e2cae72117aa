"""What a delivery does to a repository that people work in too."""

import pytest
from tests.support.workspace import read_tree

from v2r.core.errors import UserError
from v2r.core.findings import Finding
from v2r.core.git import commit_paths, run_git
from v2r.gates.audit import Audit
from v2r.gates.static import attribute_findings
from v2r.workflow.delivery import repository as target_module
from v2r.workflow.delivery.log import Delivery
from v2r.workflow.delivery.repository import TargetRepository

FIRST = "one\ntwo\nthree\nfour\nfive\n"


def deliver_files(tmp_path, files, directory="target"):
    target = TargetRepository(tmp_path / directory, tmp_path / "state")
    target.recover_pending_delivery()
    changes = target.plan_changes(target.blobs.store_files(files), target.list_uncommitted(), for_page=True)
    if not changes.conflicts:
        target.commit_delivery(Delivery(message="Deliver", generated=changes.generated), changes.contents)
    return {path: conflict.kind for path, conflict in changes.conflicts.items()}


@pytest.fixture
def root(tmp_path):
    deliver_files(tmp_path, {"src/页 [id].tsx": FIRST, "other": "x"})
    return tmp_path / "target"


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_an_edit_by_hand_survives_two_later_deliveries(tmp_path, root, ending):
    page = root / "src/页 [id].tsx"
    page.write_bytes(FIRST.replace("one", "by hand").replace("\n", ending).encode())
    commit_paths(root, ["src/页 [id].tsx"], "Edit")
    for word in ("5", "V"):
        assert deliver_files(tmp_path, {"src/页 [id].tsx": FIRST.replace("five", word)}) == {}
        assert page.read_bytes() == f"by hand\ntwo\nthree\nfour\n{word}\n".replace("\n", ending).encode()
    assert run_git(root, "status", "--porcelain") == ""


def test_nothing_is_overwritten_that_people_wrote(tmp_path, root):
    (root / "other").write_text("committed")
    commit_paths(root, ["other"], "Edit")
    (root / "src/页 [id].tsx").write_text(FIRST + "uncommitted\n")
    (root / "theirs").write_text("theirs")
    (root / "link").symlink_to(tmp_path / "state", target_is_directory=True)
    before = read_tree(root)
    assert deliver_files(
        tmp_path, dict.fromkeys(["other", "src/页 [id].tsx", "theirs", "link/new", "theirs/new"], "new")
    ) == {
        "other": "merge-conflict",
        "src/页 [id].tsx": "uncommitted-work",
        "theirs": "foreign-file",
        "link/new": "foreign-file",
        "theirs/new": "foreign-file",
    }
    assert read_tree(root) == before


def test_other_work_stays_staged_or_untracked_and_no_hook_runs(tmp_path, root):
    (root / "other").write_text("staged")
    run_git(root, "add", "other")
    (root / "notes").write_text("untracked")
    (root / ".git/hooks").mkdir(exist_ok=True)
    (root / ".git/hooks/post-commit").write_text("#!/bin/sh\ntouch hook-ran\n")
    (root / ".git/hooks/post-commit").chmod(0o755)
    deliver_files(tmp_path, {"logs/a": "x", ".gitignore": "logs\ntests\n.env*\n", "tests/recorded": "x", ".env": "x"})
    assert run_git(root, "status", "--porcelain").splitlines() == ["M  other", "?? notes"]
    assert run_git(root, "show", "--format=", "--name-only").split() == [".gitignore", "logs/a"]
    assert ".env" in TargetRepository(root, tmp_path / "state").hash_files(committed=True)


def test_a_tracked_directory_of_a_larger_repository_is_committed_there(tmp_path):
    (tmp_path / "mono/web").mkdir(parents=True)
    (tmp_path / "mono/web/package.json").write_text("{}")
    run_git(tmp_path / "mono", "init", "--quiet")
    commit_paths(tmp_path / "mono", ["web/package.json"], "Start")
    deliver_files(tmp_path, {"src/a": "x"}, "mono/web")
    assert run_git(tmp_path / "mono", "show", "--format=", "--name-only").split() == ["web/src/a"]
    assert not (tmp_path / "mono/web/.git").exists()


def test_nothing_is_committed_into_a_merge_that_is_under_way(tmp_path, root):
    (root / ".git/MERGE_HEAD").write_text(run_git(root, "rev-parse", "HEAD"))
    with pytest.raises(UserError, match="merge is under way"):
        deliver_files(tmp_path, {"new": "x"})
    assert not (root / "new").exists()


@pytest.mark.parametrize("failing", ["write_durably", "commit_paths"])
def test_a_delivery_that_met_a_full_disk_is_finished_later(tmp_path, root, monkeypatch, failing):
    def raise_disk_full(*arguments):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(target_module, failing, raise_disk_full)
        deliver_files(tmp_path, {"other": "y", "new": "z"})
    TargetRepository(root, tmp_path / "state").recover_pending_delivery()
    assert (run_git(root, "show", "HEAD:other"), run_git(root, "show", "HEAD:new")) == ("y", "z")
    assert run_git(root, "status", "--porcelain") == ""


def test_a_directory_that_git_ignores_is_audited_by_content(tmp_path):
    run_git(tmp_path, "init", "--quiet")
    (tmp_path / ".gitignore").write_text("ignored\n")
    (tmp_path / "ignored").mkdir()
    (tmp_path / "ignored/a").write_text("1")
    audit = Audit([tmp_path / "ignored"])
    assert audit.collect_findings() == []
    (tmp_path / "ignored/a").write_text("2")
    assert [finding.details["line"] for finding in audit.collect_findings()] == [" M a"]


def test_a_build_error_that_names_no_file_is_traced_to_its_pages():
    def check_routes(routes):
        return [Finding(gate="G2", code="build", message="broken")] if routes & {"/3", "/6"} else []

    assert set(attribute_findings(check_routes, {f"/{number}": [] for number in range(9)})) == {"/3", "/6"}
