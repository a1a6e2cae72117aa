"""An app's theme, from Sass variables or from a generated sheet, reaches the adapters."""

import re
import shutil

import pytest
from tests.support.element_look import find_look_differences
from tests.support.element_pair import PROJECTION_PATH, SCENES_DIRECTORY, build_both_apps, launch_scene_opener
from tests.support.workspace import replace_in
from tools.cite_stack import install_sources

from v2r.compiler.scaffold.imports import ImportCollector
from v2r.compiler.target.config import OutputConfig
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.load import choose_stack, load_mappings

THEME_IMPORT = "import 'element-ui/lib/theme-chalk/index.css'\n"
PRIMARY = "rgb(136, 34, 170)"
SASS_THEME = """
$brand: #82a;
$--color-primary: $brand;
$--color-danger: darkred;
$--button-font-weight: 400;
$--table-border: 1px solid #dfe6ec;
$--font-path: '~element-ui/lib/theme-chalk/fonts';
@import '~element-ui/packages/theme-chalk/src/index';
.gallery b { color: $--color-success; }
"""


def write_sass_theme(source):
    (source / "theme.scss").write_text(SASS_THEME)
    replace_in(source.parent / "package.json", '"vue":', '"sass": "1.32.13", "vue":')
    return "theme.scss"


def write_generated_theme(source):
    element = install_sources(PROJECTION_PATH.parent)["element-ui@2.15.14"] / "lib/theme-chalk"
    shutil.copytree(element / "fonts", source / "fonts")
    sheet = (element / "index.css").read_text("utf-8")
    (source / "theme.css").write_text(re.sub("#409eff", "#8822aa", sheet, flags=re.IGNORECASE), "utf-8")
    return "theme.css"


@pytest.mark.slow
@pytest.mark.parametrize("write_theme", [write_sass_theme, write_generated_theme])
def test_the_apps_theme_colours_all_widgets(tmp_path, write_theme):
    source = shutil.copytree(SCENES_DIRECTORY, tmp_path / "scenes") / "src"
    for scene in (source / "scenes").iterdir():
        if scene.stem != "gallery":
            scene.unlink()
    replace_in(source / "main.js", THEME_IMPORT, "")
    replace_in(source / "main.js", "import Vue from 'vue'", f"import './{write_theme(source)}'\nimport Vue from 'vue'")
    build_both_apps(source.parent, tmp_path)
    with launch_scene_opener(tmp_path) as open_scene:
        pair = open_scene("gallery")
        pair.evaluate_in_both(
            "getComputedStyle(document.querySelector('.el-button--primary')).backgroundColor", PRIMARY
        )
        assert find_look_differences(pair, "section") == []
        # Ant Design colours the calendar from its tokens.
        pair.click_selector("#inline-form .el-date-editor input")
        selected_day = pair.new.locator(".ant-picker-cell-selected .ant-picker-cell-inner")
        assert selected_day.evaluate("day => getComputedStyle(day).backgroundColor") == PRIMARY
        pair.press_key("Escape")
        pair.run_script("vm.isOpen = true")
        assert find_look_differences(pair, ".el-dialog") == []


@pytest.mark.parametrize(
    ("app_sheet", "adapters_import_it"), [("element.css", False), ("element.scss", False), ("display.css", True)]
)
def test_the_adapters_import_the_sheet_unless_the_app_does(app_sheet, adapters_import_it):
    app = infer_app(SCENES_DIRECTORY)
    imports = ImportCollector(OutputConfig().create_layout(app, [], ()), load_mappings(choose_stack(app.dependencies)))
    imports.add_outputs({"src/main.ts": f"import './ui/Button'\nimport './ui/{app_sheet}'\n"})
    assert ("import './element.css'" in imports.support_files["src/ui/adapter.ts"]) == adapters_import_it
    assert "src/ui/styles/button.css" in imports.support_files
