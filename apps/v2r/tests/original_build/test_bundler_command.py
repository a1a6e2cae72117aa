"""The bundler's invocation is taken from a package script, and the script's other commands are left out."""

import json
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from v2r.browser.original.bundler_command import choose_command, format_command
from v2r.config.browser_settings import Original
from v2r.lang_vue2.project.infer import infer_app
from v2r.toolchain.package_scripts import Command, list_commands

WORDS = st.lists(st.from_regex(r"[a-z][a-z '\"=.&;-]{0,6}", fullmatch=True), max_size=3).map(tuple)
COMMANDS = st.builds(
    Command,
    st.sampled_from(["vite", "rsync", "vue-cli-service"]),
    WORDS,
    st.dictionaries(st.from_regex(r"[A-Z]{1,3}_", fullmatch=True), st.from_regex(r"[a-z /:]{0,5}", fullmatch=True)),
)


@given(st.lists(COMMANDS, min_size=1, max_size=4), st.sampled_from([" && ", "; ", " || ", "&&"]))
def test_formatted_commands_parse_back(commands, operator):
    assert list_commands({"build": operator.join(map(str, commands))}, "build") == commands


@given(st.text(alphabet="npm run build&|;<>()$'\"\\{}=-e dotenv", max_size=40))
def test_any_script_parses_to_commands_with_a_program(script):
    assert all(command.program for command in list_commands({"build": script}, "build"))


@pytest.mark.parametrize(
    ("scripts", "expected"),
    [
        ({"build": "vue-tsc && vite build --mode staging && rsync -a dist/ host:"}, "vite build --mode staging"),
        ({"build": "cross-env API='a b' npx vite build > log 2>&1"}, "API='a b' vite build"),
        ({"build": "export A=1 && npm run bundle -- -m x", "bundle": "vite build"}, "A=1 vite build -m x"),
        ({"build": "run-s lint bundle:*", "bundle:app": "vite build", "lint": "eslint"}, "vite build"),
        ({"build:prod": "node --max-old-space-size=4096 node_modules/vite/bin/vite.js build"}, "vite build"),
        ({"build": "dotenv -e .env.qa -- vue-cli-service build"}, "dotenv -e .env.qa -- vue-cli-service build"),
        ({"build": "NODE_ENV=production webpack -p --config a.js"}, "NODE_ENV=production webpack -p --config a.js"),
        ({"build": "./deploy.sh"}, "vite build"),
        ({"build": "npm run build"}, "vite build"),
        ({}, "vite build"),
    ],
)
def test_only_the_bundler_is_chosen(tmp_path, scripts, expected):
    manifest = {"scripts": scripts, "dependencies": {"vue": "2.7.16", "vite": "5.4.11"}}
    (tmp_path / "package.json").write_text(json.dumps(manifest))
    assert shlex.split(format_command(choose_command(infer_app(tmp_path), Original()))) == shlex.split(expected)
