"""Habits of real apps' shells. A gap in any of these would hold up every page."""

import json

import pytest

from v2r.compiler.pipeline import convert_app
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.load import load_mappings

MOUNT = "import Vue from 'vue'\nimport App from './App.vue'\nnew Vue({ render: h => h(App) }).$mount('#app')\n"


@pytest.fixture
def convert(tmp_path):
    def convert_files(main, **others):
        dependencies = dict.fromkeys(["vue", "element-ui", "vue2-animate", "vue-charts"], "2.7.16")
        files = {
            "package.json": json.dumps({"dependencies": dependencies}),
            "src/main.js": f"{main}\n{MOUNT}",
            "src/App.vue": "<template><p /></template>",
        }
        for name, text in (files | {f"src/{name}": text for name, text in others.items()}).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        conversion = convert_app(infer_app(tmp_path), load_mappings("vue2→react-antd"), jobs=1, polish=False)
        return [gap.subject for file in conversion.files for gap in file.gaps], conversion.get_contents()

    return convert_files


def test_a_style_sheet_needs_vue_only_if_its_packages_code_is_used(convert):
    gaps, files = convert("import 'vue2-animate/a.css'\nimport C from 'vue-charts'\nimport 'vue-charts/c.css'\nC()")
    assert gaps == ["vue-charts", "vue-charts/c.css"]
    assert "vue2-animate" in json.loads(files["package.json"])["dependencies"]


def test_a_script_that_writes_a_style_tag_is_read_to_its_end(convert):
    printing = "import Vue from 'vue'\nconst page = '<style></style>'\nVue.prototype.$print = () => page\n"
    app = """<template><p @click="$print()" /></template><script>import 'vue2-animate/a.css'</script>"""
    gaps, _ = convert("import C from 'vue-charts'\nimport './print'\nC()", **{"print.js": printing, "App.vue": app})
    assert gaps == ["vue-charts"]


def test_a_language_that_is_named_while_running_is_found_among_the_mapped_ones(convert):
    gaps, files = convert("window.words = require(`element-ui/lib/locale/lang/${navigator.language}`).default")
    assert gaps == []
    assert "'zh-CN': zh" in files["src/main.tsx"] and ".get(navigator.language)" in files["src/main.tsx"]


def test_a_directory_that_is_named_after_a_colour_is_found_and_renamed(convert):
    gaps, files = convert("import './theme-#17B3A3/index.css'", **{"theme-#17B3A3/index.css": "p { color: red }"})
    assert gaps == []
    assert "./theme-_17B3A3/index.css" in files["src/main.tsx"] and "src/theme-_17B3A3/index.css" in files
