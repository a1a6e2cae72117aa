"""Invalid input is reported with its cause, its fix and exit code 2, and no file is written."""

import json
import socket

import pytest
from tests.support.workspace import Workspace, read_tree, replace_in

from v2r.config.home import Home
from v2r.config.profile import load_profile
from v2r.core.errors import UserError
from v2r.service.migration import migrate_pages
from v2r.service.projects import open_project
from v2r.workflow.selection import select_routes
from v2r.workflow.store.records import Request


def snapshot_files(workspace):
    return read_tree(workspace.root), sorted(workspace.root.rglob("*"))


def test_the_command_explains_a_vue_3_app_and_writes_nothing(fresh):
    replace_in(fresh.source / "package.json", '"2.7.16"', '"^3.4.0"')
    before = snapshot_files(fresh)
    out, errors = fresh.run("migrate", "old app", "--to", "other", "--json", code=2)
    assert "Vue 3" in errors and "Vue 3" in json.loads(out)["error"]
    assert snapshot_files(fresh) == before


@pytest.mark.parametrize(
    ("source", "target", "options", "cause"),
    [
        ("nowhere", "new", {}, "does not exist"),
        ("old app/index.html", "new", {}, "is a file"),
        ("old app", "old app/react", {}, "is inside the source"),
        ("old app", "old app", {}, "is the source"),
        ("old app", ".", {}, "holds the source"),
        ("old app", "home/projects/app/profile.yaml", {}, "is a file"),
        ("old app", "home", {}, "is inside the target"),
        ("old app", "new", {"pages": ["/countr"]}, "Did you mean '/counter'"),
        ("old app", "new", {"api": "localhost:8080"}, "--api"),
        ("old app", "new", {"command": "verify"}, "no package.json"),
    ],
)
def test_a_wrong_call_is_refused_before_anything_is_written(fresh, source, target, options, cause):
    before = snapshot_files(fresh)
    with pytest.raises(UserError, match=cause):
        migrate_pages(open_project(fresh.root / source, fresh.root / target, home=fresh.home), Request(**options))
    assert snapshot_files(fresh) == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("source:\n  repo: .\n  page_dir: src\n", r":3: unknown key 'source.page_dir'. Did you mean 'pages_dir'"),
        ("sorce: {repo: .}\n", r":1: unknown key 'sorce'. Did you mean 'source'"),
        ("source: {repo: .}\nbrowser:\n  sign_in:\n    steps:\n      - clik: Go\n", r":5: .*Did you mean 'click'"),
        ("source: {repo: .}\nsource: {repo: ..}\n", r":2: 'source' is given twice"),
        ("source:\n\trepo: .\n", r":2: .*\nIndent with spaces"),
        ("source: {repo: .}\nmin_exercised: 140\n", r":2: min_exercised"),
        ("source: {repo: ., pages_dir: ../other}\n", "inside the repository"),
        ("source: {repo: .}\nlegacy_url: 'javascript:alert(1)'\n", r":2: legacy_url"),
        ("source: {repo: .}\nversion: 2\n", r":2: version"),
        ("- a list\n", "expected keys and values"),
        ("", "'source' is missing"),
        ("a: &a [*a]\n", "more than"),
        ("source: " + "[" * 5000, "not usable YAML"),
    ],
)
def test_a_faulty_profile_is_explained_with_its_line(tmp_path, text, message):
    (tmp_path / "profile.yaml").write_text(text)
    with pytest.raises(UserError, match=message):
        load_profile(tmp_path / "profile.yaml")


def test_a_profile_reads_the_same_however_it_was_saved(tmp_path):
    text = "# 旧项目\nsource:\n  repo: 旧 应用\nstack: vue2 -> react-antd\nbrowser:\n"
    path = tmp_path / "profile.yaml"
    path.write_text(text, "utf-8")
    clean = load_profile(path)
    assert (clean.source.repo, clean.stack) == (tmp_path / "旧 应用", "vue2→react-antd")
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert load_profile(path) == clean
    path.write_bytes(text.encode("gbk"))
    with pytest.raises(UserError, match="not UTF-8"):
        load_profile(path)


def test_a_faulty_profile_is_reported_and_not_replaced_by_a_new_project(fresh):
    fresh.profile.write_text(fresh.profile.read_text() + "stak: x\n")
    with pytest.raises(UserError, match="Did you mean 'stack'"):
        open_project(fresh.source, fresh.target, home=fresh.home)


def test_the_home_is_never_inside_the_source(fresh, monkeypatch):
    (fresh.source / "projects").mkdir()
    monkeypatch.chdir(fresh.source)
    monkeypatch.delenv("V2R_HOME", raising=False)
    assert not Home.find(None, [fresh.source]).root.is_relative_to(fresh.source)
    with pytest.raises(UserError, match="only reads"):
        Home.find(fresh.source / "state", [fresh.source])


def test_each_target_of_a_source_gets_a_project_with_the_same_settings(fresh):
    fresh.profile.write_text("# Keep me.\nsource: {repo: ../../../old app}\nmin_exercised: 50\n")
    projects = []
    for target in ("one", "two", "one"):
        projects.append(open_project(fresh.source, fresh.root / target, home=fresh.home))
        projects[-1].save_profile()
    assert [project.name for project in projects] == ["app", "app-two", "app"]
    assert open_project(name="app-two", home=fresh.home).profile.min_exercised == 50
    assert fresh.profile.read_text().startswith("# Keep me.")


def test_pages_are_chosen_by_route_or_glob():
    routes = ["/", "/a", "/a/:id(\\d+)", "/a/[x]", "*"]
    assert select_routes(routes, ["/a/*"]) == {"/a/:id(\\d+)", "/a/[x]"}
    assert select_routes(routes, ["/a/[x]", "#/a/", "/"]) == {"/a/[x]", "/a", "/"}
    assert select_routes(routes, ["*"]) == {"*"}
    assert select_routes(routes[:-1], ["*"]) == select_routes(routes[:-1], []) == set(routes[:-1])


@pytest.mark.parametrize("written", ["012345", "12:30", "2.10", "No", "2024-05-01", "8679", "1_000"])
def test_a_value_that_is_text_stays_as_it_was_written(tmp_path, written):
    steps = f"  sign_in:\n    steps:\n      - fill: Code\n        value: {written}\n        nth: 2\n"
    text = f"source:\n  repo: {written}\nbrowser:\n  params:\n    {written}: {written}\n{steps}"
    (tmp_path / "profile.yaml").write_text(text)
    profile = load_profile(tmp_path / "profile.yaml")
    (step,) = profile.browser.sign_in.steps
    assert (profile.source.repo.name, profile.browser.params) == (written, {written: written})
    assert (step.value, step.nth) == (written, 2)


def test_a_section_whose_lines_are_commented_out_has_its_defaults(tmp_path):
    (tmp_path / "profile.yaml").write_text("source:\n  repo: .\n  env:\n  # A: b\nbrowser:\n  sign_in:\n  # route: /\n")
    profile = load_profile(tmp_path / "profile.yaml")
    assert (profile.source.env, profile.browser.sign_in.steps) == ({}, [])


def test_a_faulty_scenario_stops_the_run_before_it_starts(tmp_path):
    workspace = Workspace.from_case(tmp_path)
    (workspace.profile.parent / "scenarios").mkdir()
    (workspace.profile.parent / "scenarios/a.yaml").write_text("scenarios: [{page: /about, steps: [{clik: Add}]}]")
    assert "Did you mean 'click'" in workspace.run("migrate", "--yes", code=2)[1]
    assert not (workspace.home / "artifacts").exists()


def test_a_scheduler_that_does_not_answer_is_an_error(tmp_path):
    with socket.socket() as unlistening:
        unlistening.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unlistening.getsockname()[1]}"
        assert "can't be reached" in Workspace.from_case(tmp_path).run("migrate", "--cluster", address, code=2)[1]
