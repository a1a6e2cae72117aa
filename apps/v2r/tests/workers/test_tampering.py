import pytest

from v2r.core.git import commit_paths, run_git
from v2r.gates.tampering import find_tampering

EDITABLE = "src/我的 page.tsx"
DRAFT = "// eslint-disable-next-line no-console\nconsole.log(1)\n"


@pytest.fixture
def worktree(tmp_path):
    files = {
        EDITABLE: DRAFT,
        "src/Other.tsx": "",
        "tsconfig.json": "{}",
        "tests/page.json": "{}",
        ".gitignore": "dist/\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    run_git(tmp_path, "init", "--quiet")
    commit_paths(tmp_path, list(files), "Draft")
    return tmp_path


def list_tampering(worktree):
    return [
        (finding.code, finding.target_file, finding.target_line) for finding in find_tampering(worktree, [EDITABLE])
    ]


def test_editing_ones_own_file_and_keeping_its_inherited_comment_is_fine(worktree):
    (worktree / EDITABLE).write_text(f"/* global state is kept here */\n{DRAFT}")
    assert list_tampering(worktree) == []


@pytest.mark.parametrize("path", ["src/Other.tsx", "tsconfig.json", "tests/page.json", ".oxlintrc.json", "dist/a.js"])
def test_a_change_to_any_other_file_is_found_even_if_git_ignores_it(worktree, path):
    (worktree / path).parent.mkdir(exist_ok=True)
    (worktree / path).write_text("changed")
    assert list_tampering(worktree) == [("foreign-change", path, None)]


@pytest.mark.parametrize(
    "comment",
    [
        "// @ts-ignore",
        "// @TS-NOCHECK",
        "{/* @ts-expect-error: later */}",
        "/* eslint-disable */",
        "// eslint-disable-next-line no-console",
        "// oxlint-disable-line",
        '/* eslint no-undef: "off" */',
        "/* global missing, other:writable */",
    ],
)
def test_an_added_suppression_is_found_with_its_line(worktree, comment):
    (worktree / EDITABLE).write_text(f"{DRAFT}{comment}\n")
    assert list_tampering(worktree) == [("suppression-added", EDITABLE, 3)]


def test_a_removed_file_and_a_symlink_replacement_are_found(worktree):
    (worktree / EDITABLE).unlink()
    assert list_tampering(worktree) == [("output-removed", EDITABLE, None)]
    (worktree / EDITABLE).symlink_to("Other.tsx")
    assert list_tampering(worktree) == [("output-removed", EDITABLE, None)]
