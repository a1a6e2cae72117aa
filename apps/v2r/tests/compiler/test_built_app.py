"""Converts, checks and builds a webpack 4 app, and loads it in a browser."""

import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from v2r.browser.driver.chromium import find_chromium
from v2r.compiler.to_directory import convert_to_directory
from v2r.toolchain import target_tools

SECRET = "s3cr3t-value"


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    directory = shutil.copytree(
        Path(__file__).with_name("samples") / "webpack-app", tmp_path_factory.mktemp("a") / "旧 app"
    )
    lines = ["VUE_APP_TITLE=Tom's <Depot> #1".replace("=", '="') + '"', "VUE_APP_MOCK=no"]
    (directory / ".env").write_text("\n".join([*lines, f"VUE_APP_UNUSED={SECRET}", f"DATABASE_PASSWORD={SECRET}"]))
    (directory / ".env.local").write_text(f"VUE_APP_UNREAD={SECRET}")
    (directory / "public" / ".env").write_text(f"KEY={SECRET}")
    return directory


@pytest.fixture(scope="module")
def target(source):
    return source.with_name("new app")


@pytest.fixture(scope="module")
def conversion(source, target):
    return convert_to_directory(source, target).conversion


@pytest.fixture(scope="module")
def page(conversion, target):
    site = target.with_name("site")
    assert target_tools.build_target(target, site) == []
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            page.wait_for_selector("#branded")
            yield page
        server.shutdown()


def get_computed_style(page, selector, name):
    return page.eval_on_selector(selector, "(element, name) => getComputedStyle(element)[name]", name)


def test_it_passes_tsc_and_the_linter_and_leaves_no_extra_files(conversion, target):
    assert target_tools.typecheck_target(target) + target_tools.lint_target(target) == []
    written = {path.relative_to(target).as_posix() for path in target.rglob("*") if not path.is_dir()}
    assert written == conversion.get_contents().keys()


def test_every_form_of_require_returns_the_same_value_as_in_webpack(page):
    assert page.evaluate("facts") == {
        "title": "Tom's <Depot> #1",
        "version": "2.3.4",
        "settings": [25, 25, 25],
        "cookies": "function",
        "modules": [["./cart.js", "cart"], ["./user.js", "user"]],
        "icons": ["icon-crate"],
        "widgets": ["./Badge.vue", "./Note.vue"],
        "greeting": "Hallo",
        "sum": 5,
        "joined": "/b",
        "classic": "declared globally",
    }


def test_a_guarded_require_runs_only_if_its_condition_holds(page):
    assert page.evaluate("[window.mocked, window.unwanted]") == ["pages of 25", None]


def test_every_form_of_a_lazy_component_loads(page):
    page.wait_for_function("document.querySelectorAll('h2').length === 3")
    assert page.locator("h2").all_inner_texts() == ["Orders", "Stock", "Returns"]


def test_images_icons_and_public_files_are_served(page):
    page.wait_for_function("[...document.images].every((image) => image.complete)")
    assert page.evaluate("[...document.images].map((image) => image.naturalWidth)") == [11, 22]
    assert page.get_attribute("symbol#icon-crate", "viewBox") == "0 0 16 16"
    assert page.evaluate("fetch(document.querySelector('link[rel=icon]').href).then((reply) => reply.status)") == 200
    assert page.title() == "Tom's <Depot> #1"


@pytest.mark.parametrize(
    ("selector", "name", "value"),
    [
        ("#branded", "color", "rgb(200, 0, 0)"),
        ("#inner", "color", "rgb(0, 0, 0)"),
        ("#branded", "backgroundColor", "rgb(250, 240, 230)"),
        ("body", "backgroundColor", "rgb(250, 240, 230)"),
        (".badge b", "color", "rgb(0, 0, 200)"),
        (".note b", "color", "rgb(0, 200, 0)"),
        (".badge", "paddingLeft", "6px"),
        (".note", "paddingLeft", "9px"),
        ("#bound", "marginLeft", "7px"),
        ("#bound", "backgroundImage", "linear-gradient(rgb(255, 0, 0), rgb(0, 0, 255) 100%)"),
        ("#bound", "fontWeight", "700"),
    ],
)
def test_styles_of_every_language_apply_where_they_did(page, selector, name, value):
    assert get_computed_style(page, selector, name) == value


def test_a_build_breaking_construct_is_a_gap_with_its_line(conversion):
    gaps = {(gap.file, gap.line, gap.code) for file in conversion.files for gap in file.gaps}
    expected = [(2, "unmapped-import"), (7, "unavailable-package"), (13, "unmapped-import"), (14, "unmapped-style")]
    assert gaps == {("src/views/Chart.vue", line, code) for line, code in expected}


def test_the_manifest_lists_only_what_is_imported(conversion):
    manifest = json.loads(conversion.scaffold["package.json"])
    assert manifest["dependencies"].keys() == {"js-cookie", "mobx", "path-browserify", "react", "react-dom"}
    assert manifest["dependencies"]["js-cookie"] == "2.2.0"
    assert not [path for path in conversion.scaffold if "/router" in path or "/store" in path]


def test_no_value_that_the_page_does_not_read_is_copied(conversion):
    assert not [path for path, content in conversion.get_contents().items() if SECRET in str(content)]


def test_the_proxy_is_carried_over_and_a_template_loop_is_reported(conversion):
    assert "target: 'http://127.0.0.1:9'" in conversion.scaffold["vite.config.mts"]
    assert "<%" not in conversion.scaffold["index.html"]
    assert any(note.startswith("public/index.html:7:") for note in conversion.notes)


def test_the_tools_report_the_file_and_line_of_an_error(conversion, target):
    with target_tools.ToolWorkspace.copy_target(target) as workspace:
        workspace.write_files(
            {"src/settings.js": "const a = 1\n\na = 2\nimport './gone.js'", "src/bad.ts": "\nlet n: number = ''"}
        )
        assert [diagnostic[:4] for diagnostic in workspace.check_types()] == [("src/bad.ts", 2, 5, "TS2322")]
        assert ("src/settings.js", 3) in [diagnostic[:2] for diagnostic in workspace.run_linter()]
        assert "src/settings.js" in [diagnostic.file for diagnostic in workspace.build_site(target.with_name("unused"))]
