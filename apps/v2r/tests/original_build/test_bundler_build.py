"""The original is built by its own bundler, or else by the harness, with a doubt for what that leaves out."""

import json
import shutil
from pathlib import Path

import pytest
from tests.support.workspace import REGRESSIONS, read_tree, replace_in

from v2r.browser.original.build import build_original, get_build_directory
from v2r.browser.original.bundler_build import build_with_bundler
from v2r.browser.original.bundler_command import choose_command
from v2r.browser.original.packages import list_installers
from v2r.browser.original.scratch_copy import create_scratch_copy
from v2r.browser.original.unread_configuration import list_unread_configuration
from v2r.config.browser_settings import Original
from v2r.core.errors import UserError
from v2r.core.git import commit_paths, run_git
from v2r.lang_vue2.project.infer import infer_app
from v2r.toolchain import sandbox, target_tools
from v2r.toolchain.node_tools import install_manifest

HERE = Path(__file__).parent
DEAD_MIRROR = "http://127.0.0.1:1"


@pytest.fixture
def source(tmp_path):
    return shutil.copytree(HERE / "configured", tmp_path / "app")


def build_app(source, **settings):
    """The report of the build, and the text of its scripts."""
    built = build_original(infer_app(source), [], Original(**settings))
    return built.report, "".join(path.read_text("utf-8") for path in get_build_directory(built.name).rglob("*.js"))


def test_the_bundler_gets_the_scripts_mode_and_local_files_but_no_secret(source, monkeypatch):
    monkeypatch.setenv("TEST_SECRET", "secret")
    (source / ".npmrc").write_text("//registry.example/:_authToken=secret\n")
    (source / ".env.staging.local").write_text("VITE_LABEL=first-label\n")
    before = read_tree(source)
    report, code = build_app(source)
    assert report.notes == ["The original was built without these commands of its build script: exit 1."]
    assert report.doubts == []
    assert "beta false undefined" in code and "first-label" in code
    assert read_tree(source) == before
    installation = list_installers(infer_app(source), {})[0].install()
    assert "changed by the build" not in (installation / "node_modules/vue/README.md").read_text("utf-8")

    (source / ".env.staging.local").write_text("VITE_LABEL=second-label\n")
    assert "second-label" in build_app(source)[1]


def test_a_named_script_runs_without_its_pre_script(source):
    report, code = build_app(source, build="named", dist="site")
    assert report.notes == [] and "named false undefined" in code
    with pytest.raises(UserError, match="no script 'missing'"):
        build_app(source, build="missing")


def test_a_build_script_that_hides_the_bundler_leaves_a_doubt(source):
    replace_in(source / "package.json", "CHANNEL=beta vite build --mode staging && exit 1", "sh build.sh")
    [doubt] = build_app(source)[0].doubts
    assert "sh build.sh" in doubt.message and "browser.original.build" in doubt.fix


def test_the_old_webpack_template_is_built_without_its_build_script():
    built = build_original(infer_app(HERE / "webpack_template"), [], Original())
    files = read_tree(get_build_directory(built.name))
    assert built.report.notes == []
    assert sorted(files) == ["index.html", "static/js/app.js", "static/terms.txt"]
    assert b'src="/static/js/app.js"' in files["index.html"] and b'"north"' in files["static/js/app.js"]


@pytest.mark.parametrize("mechanism", ["landlock", "node"])
@pytest.mark.parametrize("name", ["configured", "webpack_template"])
def test_bundlers_work_under_the_weaker_mechanisms(monkeypatch, name, mechanism):
    if not sandbox.is_available(mechanism):
        pytest.skip(f"{mechanism} is not available on this machine")
    monkeypatch.setattr(sandbox, "detect_mechanism", lambda: mechanism)
    app, settings = infer_app(HERE / name), Original()
    with create_scratch_copy(app, []) as copy:
        build_with_bundler(app, choose_command(app, settings), settings, list_installers(app, {})[0].install(), copy)
        assert any(b"$mount" in path.read_bytes() for path in copy.output_directory.rglob("*.js"))


def test_the_harness_replaces_a_toolchain_that_fails_and_names_what_it_left_out(source):
    replace_in(source / "vite.config.js", "import vue", "import theme from 'vite-plugin-absent'\nimport vue")
    replace_in(source / "vite.config.js", "[vue()]", "[vue(), theme()]")
    report, code = build_app(source)
    assert "$mount" in code
    assert "built by V2R's harness" in report.notes[0] and "vite-plugin-absent" in report.notes[0]
    [doubt] = report.doubts
    assert "vite-plugin-absent" in doubt.message and "the value of define.SEEN" in doubt.message


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("build-script-deploys", ["tailwindcss"]),
        ("postcss-plugin", ["postcss-nested", "postcss-simple-vars"]),
        ("less-modify-vars", ["modifyVars"]),
        ("externals-ignored", ["externals"]),
        ("pwa-meta", ["@vue/cli-plugin-pwa", "pwa.themeColor"]),
        ("../../cases/plain", []),
        ("../../cases/admin", []),
    ],
)
def test_configuration_that_the_harness_lacks_is_listed(name, expected):
    assert list_unread_configuration(infer_app(REGRESSIONS / "gates" / name)) == expected


def format_npm_lock():
    def create_entry(name, version, **rest):
        return {"version": version, "resolved": f"{DEAD_MIRROR}/{name}/download/{name}-{version}.tgz", **rest}

    packages = {
        "": {"dependencies": {"debug": "^3.2.6"}},
        "node_modules/debug": create_entry("debug", "3.2.6", dependencies={"ms": "^2.1.1"}),
        "node_modules/ms": create_entry("ms", "2.1.1"),
    }
    return json.dumps({"lockfileVersion": 3, "packages": packages})


LOCK_FILES = {
    "package-lock.json": format_npm_lock(),
    "yarn.lock": (
        f'debug@^3.2.6:\n  version "3.2.6"\n  resolved "{DEAD_MIRROR}/debug/-/debug-3.2.6.tgz"\n'
        '  dependencies:\n    ms "^2.1.1"\n\nms@2.0.0:\n  version "2.0.0"\n\nms@^2.1.1:\n  version "2.1.1"\n'
    ),
    "pnpm-lock.yaml": (
        "lockfileVersion: '9.0'\nimporters:\n  .:\n    dependencies:\n"
        "      debug: {specifier: ^3.2.6, version: 3.2.6}\n"
        "packages:\n  debug@3.2.6: {resolution: {}}\n  ms@2.1.1: {resolution: {}}\n"
    ),
}


@pytest.mark.parametrize("lock_file", LOCK_FILES)
def test_indirect_dependencies_are_installed_as_locked(tmp_path, lock_file):
    (tmp_path / "package.json").write_text(json.dumps({"dependencies": {"debug": "^3.2.6"}}))
    (tmp_path / "App.vue").write_text("<template><p /></template>")
    (tmp_path / lock_file).write_text(LOCK_FILES[lock_file])
    modules = list_installers(infer_app(tmp_path), {})[0].install() / "node_modules"
    versions = [json.loads((modules / name / "package.json").read_text())["version"] for name in ("debug", "ms")]
    assert versions == ["3.2.6", "2.1.1"]


def test_a_package_that_fails_its_integrity_check_is_not_installed_another_way(source):
    package = {"version": "2.1.1", "integrity": f"sha512-{'A' * 86}=="}
    lock = {"lockfileVersion": 3, "packages": {"": {"dependencies": {"ms": "2.1.1"}}, "node_modules/ms": package}}
    (source / "package.json").write_text(json.dumps({"dependencies": {"ms": "2.1.1"}}))
    (source / "App.vue").write_text("<template><p /></template>")
    (source / "package-lock.json").write_text(json.dumps(lock))
    with pytest.raises(UserError, match="differs from the one in the lock file"):
        build_app(source)


@pytest.mark.parametrize("script", ["preinstall", "postinstall", "prepare", "prepack"])
def test_a_git_dependencys_scripts_do_not_run(tmp_path, script, monkeypatch):
    monkeypatch.setenv("V2R_CACHE", str(tmp_path / "cache"))
    repository = tmp_path / "library"
    repository.mkdir()
    manifest = {"name": "library", "version": "1.0.0", "scripts": {script: f"touch '{tmp_path}/ran'"}}
    (repository / "package.json").write_text(json.dumps(manifest))
    run_git(repository, "init", "--quiet")
    commit_paths(repository, ["package.json"], "Add library")
    installation = install_manifest(json.dumps({"dependencies": {"library": f"git+{repository.as_uri()}"}}))
    assert (installation / "node_modules/library/package.json").is_file() and not (tmp_path / "ran").exists()


def test_a_targets_build_runs_only_its_bundler(source, tmp_path):
    replace_in(source / "vite.config.js", "appendFileSync('node_modules/vue/README.md', 'changed by the build')", "")
    assert target_tools.build_target(source, tmp_path / "site") == []
    assert any("beta false undefined" in path.read_text("utf-8") for path in (tmp_path / "site").rglob("*.js"))

    replace_in(source / "package.json", "CHANNEL=beta vite build --mode staging", f"touch '{tmp_path}/deployed'")
    [problem] = target_tools.build_target(source, tmp_path / "site")
    assert "V2R runs no package script" in problem.message and not (tmp_path / "deployed").exists()


def test_a_targets_script_runs_if_it_is_named(tmp_path):
    (tmp_path / "target").mkdir()
    (tmp_path / "target/package.json").write_text('{"scripts": {"site": "mkdir dist && echo built > dist/index.html"}}')
    with target_tools.ToolWorkspace.copy_target(tmp_path / "target") as bench:
        assert bench.build_site(tmp_path / "site", "site") == []
    assert (tmp_path / "site/index.html").read_text() == "built\n"


def test_a_targets_configuration_cannot_change_the_cached_packages(source, tmp_path):
    [problem] = target_tools.build_target(source, tmp_path / "site")
    assert "README.md" in problem.message
