import json
from typing import get_args

import pytest

from v2r.lang_vue2.project.app import Bundler, Entry
from v2r.lang_vue2.project.frameworks import registry
from v2r.lang_vue2.project.frameworks.base import Framework
from v2r.toolchain.package_scripts import Command

BOTH_CONFIGS = ["vite.config.js", "vue.config.js"]


def test_every_bundler_name_has_one_framework():
    assert sorted(framework.name for framework in registry.FRAMEWORKS) == sorted(get_args(Bundler))


@pytest.mark.parametrize(
    ("config_files", "build_script", "expected"),
    [
        (BOTH_CONFIGS, "vite build", "vite"),
        (BOTH_CONFIGS, "vue-cli-service build", "vue-cli"),
        (["vue.config.js", "webpack.config.js"], "webpack", "vue-cli"),
        (["build/webpack.prod.conf.js"], "node build/build.js", "webpack"),
        (["webpack.dll.config.js"], "", "none"),
    ],
)
def test_the_framework_is_detected_from_config_files_and_the_build_script(
    make_app, config_files, build_script, expected
):
    manifest = json.dumps({"scripts": {"build": build_script}, "dependencies": {"vue": "^2.6.14"}})
    assert make_app(dict.fromkeys(config_files, "") | {"package.json": manifest}).bundler == expected


@pytest.mark.parametrize(
    ("command_line", "expected"),
    [
        ("vite", "serve"),
        ("vite preview", None),
        ("vite build --ssr", None),
        ("vue-cli-service build", "build"),
        ("vue-cli-service lint", None),
        ("webpack", "build"),
        ("webpack-dev-server", "serve"),
        ("tsc", None),
    ],
)
def test_commands_are_classified_by_task(command_line, expected):
    program, *arguments = command_line.split()
    assert registry.classify_command(Command(program, tuple(arguments))) == expected


class CustomFramework(Framework):
    name = "custom"
    env_prefixes = ("CUSTOM_",)
    public_path_keys = (("router", "base"),)

    def list_config_files(self, directory, command, development):
        return ["custom.config.js"]

    def get_default_aliases(self, source_dir):
        return {"~": source_dir}

    def read_entries(self, config):
        return [Entry(config.get_string("start"))]


def test_a_registered_subclass_is_enough_to_infer_an_app(make_app, monkeypatch):
    monkeypatch.setattr(registry, "FRAMEWORKS", (CustomFramework(), *registry.FRAMEWORKS))
    config = "export default { start: 'src/boot.js', router: { base: '/shop' } }"
    app = make_app({"custom.config.js": config, "src/boot.js": "", ".env": "CUSTOM_A=1\nVITE_B=2"})
    assert (app.bundler, app.entries, app.aliases) == ("custom", [Entry("src/boot.js")], {"~": "src"})
    assert app.env == {"CUSTOM_A": "1", "NODE_ENV": "production", "BASE_URL": "/shop/"}
