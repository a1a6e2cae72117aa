"""Lock files that the real package managers wrote, and configuration files that can't be read."""

import json
import shutil
from pathlib import Path

import pytest
from tests.support.workspace import REGRESSIONS, Workspace

from v2r.compiler.scaffold.manifest import choose_packages
from v2r.core.errors import UserError
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.load import choose_stack, load_mappings

CASES = sorted(path.parent for path in Path(__file__).with_name("lock_files").glob("*/installed.json"))
CONFLICT = b"<<<<<<< HEAD\n=======\n>>>>>>> topic\n"
GBK_COMMENT = "配置".encode("gbk")


def copy_case(name, tmp_path):
    root = shutil.copytree(CASES[0].with_name(name), tmp_path / name)
    return root / "apps/web" if (root / "apps").is_dir() else root


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_versions_are_those_that_the_package_manager_installed(case, newline, tmp_path):
    directory = copy_case(case.name, tmp_path)
    [lock_file] = (tmp_path / case.name).glob("*lock*")
    lock_file.write_bytes(lock_file.read_bytes().replace(b"\n", newline))
    app, expected = infer_app(directory), json.loads((case / "installed.json").read_text())
    assert {name: app.locked[name] for name in app.dependencies} == expected
    assert app.lock_file == lock_file
    # These two formats do not record peer dependencies.
    assert app.vue_peers == (set() if case.name in ("npm-v1", "yarn-classic") else {"vuex"})


def test_a_shrinkwrap_takes_precedence_and_an_alias_is_pinned(tmp_path):
    directory = copy_case("npm-v1", tmp_path)
    lock = (directory / "package-lock.json").read_text()
    (directory / "npm-shrinkwrap.json").write_text(lock.replace("1.8.36", "1.8.35"))
    packages = choose_packages(["old-ms"], app := infer_app(directory), load_mappings(choose_stack({}), None))
    assert (app.locked["dayjs"], packages.inherited) == ("1.8.35", {"old-ms": "npm:ms@1.0.0"})


def test_a_directory_outside_the_workspace_patterns_does_not_use_its_lock_file(tmp_path):
    directory = copy_case("yarn-classic", tmp_path)
    assert infer_app(directory.rename(directory.parents[1] / "example")).locked == {}


@pytest.mark.parametrize(
    ("case", "name", "version"), [("lock-pnpm", "axios", "0.27.2"), ("lock-workspace-root/apps/web", "dayjs", "1.8.36")]
)
def test_lock_regressions(case, name, version):
    assert infer_app(REGRESSIONS / "survey" / case).versions[name] == version


def test_survey_names_a_configuration_that_is_not_utf8(tmp_path):
    output, errors = Workspace.from_regression(tmp_path, "survey/config-not-utf8").run("survey", code=2)
    assert "vite.config.js is not UTF-8" in " ".join((output + errors).split())


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("vite.config.js", b"export default { base: '/admin/', plugins: [ }"),
        ("vite.config.ts", b"export default { base: '/admin/' as string; }"),
        ("vue.config.js", "module.exports = {}".encode("utf-16")),
        ("webpack.config.js", b"module.exports = {\n" + CONFLICT + b"}"),
        ("tsconfig.json", b'{"compilerOptions": {'),
        ("jsconfig.json", b"// " + GBK_COMMENT + b"\n{}"),
        (".env", b"VITE_A=" + GBK_COMMENT),
        (".env.production.local", "VITE_A=1".encode("utf-16-le")),
        ("package-lock.json", b'{"packages": {\n' + CONFLICT + b"}}"),
        ("npm-shrinkwrap.json", b'{"packages": ["vue"]}'),
        ("yarn.lock", b'vue@^2:\n  version "2.6.14"\n' + CONFLICT),
        ("pnpm-lock.yaml", b"importers:\n  .: {\n"),
        (".npmrc", b"; " + GBK_COMMENT),
        (".npmrc", b"@acme:registry https://npm.acme.example"),
        (".npmrc", b"registry=npm.acme.example"),
        (".yarnrc.yml", b"npmScopes: [acme"),
    ],
)
def test_an_unreadable_configuration_file_is_an_error_that_names_it(make_app, name, content):
    root = make_app({}).root
    (root / name).write_bytes(content)
    with pytest.raises(UserError) as error:
        infer_app(root)
    assert str(root / name) in error.value.cause


def test_a_module_that_the_configuration_imports_is_checked_too(make_app):
    with pytest.raises(UserError, match=r"paths\.js has a syntax error on line 2"):
        make_app({"vue.config.js": "module.exports = require('./paths')", "paths.js": "\nmodule.exports = { a: , }"})


@pytest.mark.parametrize("keyword", ["with", "assert"])
def test_import_attributes_are_no_syntax_error(make_app, keyword):
    config = f"import pkg from './package.json' {keyword} {{ type: 'json' }}\nexport default {{ base: '/a/' }}"
    assert make_app({"vite.config.ts": config}).base_url == "/a/"
