"""Environment variables, compared with what Vite and Vue CLI's dotenv packages load."""

import json
import random
import subprocess
from pathlib import Path

import pytest

from v2r.compiler.emit.bundler.environment import get_env_name
from v2r.compiler.scaffold.environment import quote_env_value, render_env_files
from v2r.core.errors import UserError
from v2r.lang_vue2.project.bundler.build_scripts import find_build_command
from v2r.lang_vue2.project.dotenv.loading import list_env_files, load_env
from v2r.lang_vue2.project.environment.undefined_variables import find_undefined_variables
from v2r.lang_vue2.project.frameworks.registry import get_framework
from v2r.lang_vue2.project.packages.build_command import BuildCommand
from v2r.toolchain.node_tools import install_manifest
from v2r.toolchain.tool_config import load_pinned_versions

VITE_VERSIONS = ["2.7.13", "2.9.18", "3.1.8", "3.2.11", "4.5.14", "5.0.13", "5.4.11", "6.3.5", "7.1.5"]
NAMES = ["HOST", "PORT", "VITE_A", "VITE_B", "VITE_C", "VITE_D"]
WORDS = ["api", "/v2", "a b", "商店", "#top", " # note", "x=1", "it's", r"\n", r"\$5", "https://", "-", ".", '"q"']
VITE = {"vite": "5.4.11"}


@pytest.fixture(scope="module")
def load_with_real_tool():
    tools = {f"vite-{version}": f"npm:vite@{version}" for version in [*VITE_VERSIONS, load_pinned_versions()["vite"]]}
    # Vite 2 looks up its client under the package's real name.
    tools |= {"dotenv": "10.0.0", "dotenv-expand": "5.1.0", "vite": "2.9.18"}
    directory = install_manifest(json.dumps({"private": True, "dependencies": tools}), ["--legacy-peer-deps"])

    def run_oracle(tool, mode, directories):
        command = ["node", Path(__file__).with_name("env_oracle.mjs"), tool, directory, mode, *directories]
        return json.loads(subprocess.check_output(command, timeout=120))

    return run_oracle


def generate_env_text(rng):
    """A variable refers only to names earlier in `NAMES`, because the real tools crash on a cycle."""
    lines = []
    for name in rng.sample(NAMES, rng.randint(1, 4)):
        forms = ["${{{}}}", "${}/", "${{{}:-fallback}}", "${{{}-fallback}}"]
        references = [form.format(other) for other in ["UNSET", *NAMES[: NAMES.index(name)]] for form in forms]
        value = "".join(rng.choice(rng.choice([WORDS, references])) for _ in range(rng.randint(0, 3)))
        quote = rng.choice(["", "", "'", '"', "`"])
        prefix, separator = rng.choice(["", "", "", "  ", "export "]), rng.choice(["=", "=", " = "])
        lines.append(f"{prefix}{name}{separator}{quote}{value}{quote}{rng.choice(['', '', ' ', ' # comment'])}")
        lines += rng.choice([[], [], [""], ["# VITE_A=commented"], ["// not a comment"], ['VITE_E="two', 'lines"']])
    return rng.choice(["", "\ufeff"]) + rng.choice(["\n", "\r\n"]).join(lines) + rng.choice(["", "\n"])


@pytest.mark.parametrize("tool", ["vue-cli", *(f"vite-{version}" for version in VITE_VERSIONS)])
def test_generated_env_files_load_as_in_the_real_tool(tool, tmp_path, load_with_real_tool):
    rng, directories = random.Random(13), [tmp_path / str(index) for index in range(200)]
    for directory in directories:
        directory.mkdir()
        for name in rng.sample([".env", ".env.local", ".env.prod", ".env.prod.local", ".env.production"], 3):
            (directory / name).write_bytes(generate_env_text(rng).encode())
    framework = get_framework("vue-cli" if tool == "vue-cli" else "vite")
    dialect = framework.select_env_dialect({"vite": tool.removeprefix("vite-")})
    for directory, expected in zip(directories, load_with_real_tool(tool, "prod", directories), strict=True):
        paths = list_env_files(directory, "prod")
        env = load_env(paths, dialect, BuildCommand(mode="prod"))
        actual = {name: value for name, value in env.items() if name.startswith("VITE_")}
        assert actual == expected, {path.name: path.read_text("utf-8") for path in paths}


def test_the_target_gets_references_expanded_across_files(make_app, tmp_path, load_with_real_tool):
    files = {
        ".env": "VITE_API=${API_HOST}/v2\nVITE_CDN=https://$HOST/x\n",
        ".env.production": "API_HOST=https://api.shop.example\nHOST=cdn.shop.example\n",
    }
    app = make_app(files, VITE)
    for name, text in render_env_files(app, {"a.js": "import.meta.env.VITE_API, import.meta.env.VITE_CDN"}).items():
        (tmp_path / name).write_text(text)
    [expected] = load_with_real_tool("vite-5.4.11", "production", [app.root])
    assert expected == {"VITE_API": "https://api.shop.example/v2", "VITE_CDN": "https://cdn.shop.example/x"}
    assert load_with_real_tool(f"vite-{load_pinned_versions()['vite']}", "production", [tmp_path]) == [expected]


def test_the_targets_vite_reads_back_every_value(tmp_path, load_with_real_tool):
    rng, alphabet = random.Random(13), [*WORDS, "$HOME", "${X}", "\n", " ", "`", "$$", "\\"]
    values = ["".join(rng.choices(alphabet, k=rng.randint(0, 3))) for _ in range(300)]
    expected = {f"VITE_{index}": value for index, value in enumerate(values)}
    lines = [f"{name}={quote_env_value(value)}\n" for name, value in expected.items()]
    (tmp_path / ".env").write_text("".join(lines), "utf-8")
    assert load_with_real_tool(f"vite-{load_pinned_versions()['vite']}", "production", [tmp_path]) == [expected]


@pytest.mark.parametrize(
    ("scripts", "mode", "variables"),
    [
        ({"dev": "vite --mode dev", "build:prod": "vite build --mode prod"}, "prod", {}),
        ({"build:stage": "vue-cli-service build --mode qa", "build:prod": "vue-cli-service build"}, "production", {}),
        ({"build": "tsc && cross-env A=1 B='x y' vite build -m=live && ./up --mode x"}, "live", {"A": "1", "B": "x y"}),
        ({"build": "npm run site -- --mode cn", "site": "set A=1&& vite build"}, "cn", {"A": "1"}),
        ({"build": "NODE_ENV=production node build/build.js"}, "production", {"NODE_ENV": "production"}),
        ({"release": "vite build --mode online", "preview": "vite preview --mode x"}, "online", {}),
        ({"build": "npm run build"}, "production", {}),
    ],
)
def test_the_build_script_gives_the_mode_and_variables(scripts, mode, variables):
    command = find_build_command(scripts)
    assert (command.mode, command.variables) == (mode, variables)


def format_manifest(scripts, dependencies):
    return json.dumps({"scripts": scripts, "dependencies": {"vue": "^2.6.14", **dependencies}})


def test_the_profile_selects_the_build_script(make_app):
    scripts = {"build": "vite build", "build:qa": "cross-env VITE_B=script vite build --mode qa"}
    files = {"package.json": format_manifest(scripts, VITE), ".env.qa": "VITE_A=${VITE_B}\nVITE_B=file"}
    app = make_app(files, build_script="build:qa")
    assert (app.env["VITE_A"], app.env["VITE_B"]) == ("script", "script")
    assert (
        render_env_files(app, {"a.js": f"import.meta.env.{get_env_name('MODE', app)}"})[".env.production"]
        == "VITE_MODE=qa\n"
    )
    with pytest.raises(UserError, match="build, build:qa"):
        make_app(files, build_script="qa")


@pytest.mark.parametrize(("text", "expected"), [("", "development"), ("NODE_ENV=production", "production")])
def test_vue_cli_builds_a_custom_mode_for_development_unless_its_file_says_otherwise(make_app, text, expected):
    manifest = format_manifest({"build": "vue-cli-service build --mode qa"}, {"@vue/cli-service": "^5"})
    assert make_app({"package.json": manifest, ".env.qa": text}).env["NODE_ENV"] == expected


def test_a_file_that_a_wrapper_loads_overrides_the_bundlers_own(make_app):
    manifest = format_manifest({"build": "env-cmd -f .env.cn vite build"}, VITE)
    assert make_app({"package.json": manifest, ".env.cn": "VITE_A=cn", ".env": "VITE_A=all"}).env["VITE_A"] == "cn"


def test_env_dir_and_env_prefix_apply(make_app):
    config = "export default ({ mode }) => ({ envDir: 'env', envPrefix: ['APP_'], base: `/${mode}/` })"
    files = {"vite.config.js": config, ".env": "APP_A=root", "env/.env.qa": "APP_A=inner\nVITE_B=1"}
    app = make_app(files | {"package.json": format_manifest({"build": "vite build --mode qa"}, VITE)})
    assert app.env == {"APP_A": "inner", "NODE_ENV": "production", "MODE": "qa", "BASE_URL": "/qa/"}


def test_a_circular_reference_is_an_error(make_app):
    with pytest.raises(UserError, match=r"VITE_A in .*\.env has a circular reference"):
        make_app({".env": "VITE_A=x${VITE_B}\nVITE_B=y${VITE_A}"}, VITE)


@pytest.mark.parametrize(
    ("code", "is_reported"),
    [
        ("fetch(`${ENV.VITE_X}/orders`)", True),
        ("axios.create({ baseURL: ENV['VITE_X'] })", True),
        ("fetch(other || ENV.VITE_X)", True),
        ("export const url = ENV.VITE_X", True),
        ("const { VITE_X: url } = ENV; fetch(url + '/a')", True),
        ("const env = ENV; fetch(env.VITE_X)", True),
        ("if (ENV.PROD) fetch(ENV.VITE_X)", True),
        ("setTimeout(poll, Number(ENV.VITE_X))", True),
        ("if (ENV.VITE_X) a(); else fetch(ENV.VITE_X)", True),
        ("ENV.VITE_X.split(',') || []", True),
        ("fetch(ENV.VITE_DEFINED + ENV.BASE_URL + ENV.MODE)", False),
        ("fetch((ENV.VITE_X || '') + (ENV.VITE_X ?? '/api'))", False),
        ("if (ENV.VITE_X) fetch(ENV.VITE_X)", False),
        ("use(ENV.VITE_X ? `${ENV.VITE_X}/a` : '', !ENV.VITE_X, ENV.VITE_X === 'true', Boolean(ENV.VITE_X))", False),
        ("ENV.VITE_X && report(ENV.VITE_X)", False),
        ("use(Number(ENV.VITE_X) || 10, ENV.VITE_X?.split(',') ?? [])", False),
        ("const { VITE_X = '/api' } = ENV; fetch(VITE_X)", False),
        ("function init() { const dsn = ENV.VITE_X; if (!dsn) return; report(dsn) }", False),
        ("fetch(ENV.NODE_ENV === 'development' ? ENV.VITE_X : '/api')", False),
        ("if (ENV.DEV) fetch(ENV.VITE_X)", False),
        ("// fetch(ENV.VITE_X)", False),
    ],
)
def test_only_an_unhandled_read_of_an_undefined_variable_is_reported(make_app, code, is_reported):
    component = f"<template><p/></template>\n<script>\n{code.replace('ENV', 'import.meta.env')}\n</script>"
    component = component.replace("NODE_import.meta.env", "NODE_ENV")
    files = {"src/App.vue": component, "src/unused.js": "fetch(import.meta.env.VITE_Y)", ".env": "VITE_DEFINED="}
    reads = find_undefined_variables(make_app(files, VITE))
    assert [read[:4] for read in reads if read.prevents_proof] == (
        [("VITE_X", "src/App.vue", 3, "production")] if is_reported else []
    )


@pytest.mark.parametrize(
    ("code", "prevents_proof"),
    [("axios.create({ baseURL: process.env.API })", False), ("use(process.env.API, process.env.API + '/a')", True)],
)
def test_a_name_that_no_deployment_can_define_prevents_proof_only_inside_a_string(make_app, code, prevents_proof):
    app = make_app({"src/App.vue": f"<script>{code}</script>", ".env": "API=/api"}, {"@vue/cli-service": "^5"})
    [read] = find_undefined_variables(app)
    assert (read.prevents_proof, "Rename it" in read.fix) == (prevents_proof, True)
