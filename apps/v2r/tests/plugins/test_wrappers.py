"""Each adapter must match the Vue wrapper that it replaces in markup, layout, canvas pixels and events."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from apps.v2r.tests.differential.harness import build_react, build_vue, convert_vue_app, launch_chromium

from v2r.compiler.pipeline import convert_app
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.catalog import BASE_STACK
from v2r.stacks.load import load_mappings
from v2r.stacks.releases import apply_library_releases

APP = Path(__file__).with_name("wrappers")
FONT_AWESOME = "@fortawesome/vue-fontawesome"


def write_oldest_app(directory):
    """Copy the page of icons with its wrapper's oldest mapped release. The other wrappers are mapped at one release."""
    shutil.copytree(APP, directory)
    for page in ("Charts", "Plots"):
        (directory / f"src/{page}.vue").write_text("<template><p /></template>", "utf-8")
    manifest = json.loads((APP / "package.json").read_text("utf-8"))
    oldest = load_mappings(BASE_STACK).releases[f"import:{FONT_AWESOME}"][FONT_AWESOME].since
    manifest["dependencies"][FONT_AWESOME] = oldest
    (directory / "package.json").write_text(json.dumps(manifest), "utf-8")
    return directory


@pytest.fixture(scope="module")
def conversion():
    return convert_vue_app(APP)


@pytest.fixture(scope="module")
def sites(tmp_path_factory, conversion):
    directory = tmp_path_factory.mktemp("wrappers")
    build_vue(APP, directory / "vue")
    build_vue(write_oldest_app(directory / "oldest-source"), directory / "oldest")
    build_react(conversion, directory / "react")
    with launch_chromium() as browser:
        yield browser, directory


@contextmanager
def open_page(sites, side, name):
    """Yield the page `name` of the site `side`, and the list that receives its console messages and errors."""
    browser, directory = sites
    with browser.new_context() as context:
        context.add_init_script(path=APP.with_name("observe_page.js"))
        page, messages = context.new_page(), []
        page.on("console", lambda message: messages.append(message.text) if message.type != "info" else None)
        page.on("pageerror", lambda error: messages.append(f"uncaught {error}"))
        page.route(
            "**/*",
            lambda route: route.fulfill(path=directory / side / (route.request.url.split("/", 3)[3] or "index.html")),
        )
        page.goto(f"http://localhost/#{name}")
        yield page, messages


def record_steps(sites, side, name, target):
    """Click `target` and type, then click each button. Return what the page showed and logged after each step."""
    steps = []
    with open_page(sites, side, name) as (page, messages):

        def record_step(label):
            steps.append({"step": label, **page.evaluate("observeStablePage()"), "messages": messages.copy()})
            messages.clear()

        page.wait_for_selector(target, state="attached")
        record_step("start")
        page.click(target)
        record_step("click")
        page.keyboard.press("x")
        record_step("type")
        for button in page.locator("button").all():
            button.click()
            record_step(button.inner_text())
        return steps


@pytest.mark.slow
def test_the_target_has_no_gap_and_no_wrapper_and_keeps_the_libraries(conversion):
    assert [gap for file in conversion.files for gap in file.gaps] + conversion.type_errors == []
    source = json.loads((APP / "package.json").read_text("utf-8"))["dependencies"]
    target = json.loads(conversion.scaffold["package.json"])["dependencies"]
    kept = {name: version for name, version in target.items() if name in source}
    assert kept == {name: version for name, version in source.items() if "vue" not in name}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "target", "side"),
    [
        ("icons", "#plain", "vue"),
        ("icons", "#plain", "oldest"),
        ("charts", "#bar", "vue"),
        ("plots", "#plot", "vue"),
        ("editor", "#editor", "vue"),
    ],
)
def test_an_adapter_behaves_as_the_wrapper(sites, name, target, side):
    expected, actual = (record_steps(sites, each, name, target) for each in (side, "react"))
    assert expected[1]["messages"]
    assert len({json.dumps([step["markup"], step["canvases"]]) for step in expected}) > 2
    for expected_step, actual_step in zip(expected, actual, strict=True):
        assert actual_step == expected_step


@pytest.mark.slow
def test_a_removed_echarts_chart_is_disposed(sites):
    """Not compared: on Vue 2 the wrapper leaks it, because the element is removed before its hook runs."""
    with open_page(sites, "react", "plots") as (page, _):
        page.click("text=read")
        assert not page.evaluate("lastChart.isDisposed()")
        page.click("text=toggle")
        page.wait_for_function("lastChart.isDisposed()")


@pytest.mark.parametrize(
    ("wrapper", "library", "is_mapped"),
    [
        ("2.0.8", "6.0.0", True),
        ("^2.0.10", "~6.4", True),
        ("2.0.7", "6.7.2", False),
        ("^2.0.2", "6.7.2", False),
        ("2.0.10", "1.2.36", False),
        ("2.0.10", ">=6.0.0", False),
        ("3.0.0-5", "6.7.2", False),
        ("latest", "6.7.2", False),
        ("2.0.10", None, False),
    ],
)
def test_a_mapping_applies_only_to_the_releases_that_it_names(wrapper, library, is_mapped):
    versions = {FONT_AWESOME: wrapper}
    versions |= {"@fortawesome/fontawesome-svg-core": library} if library else {}
    shipped = load_mappings(BASE_STACK)
    mappings = apply_library_releases(shipped, versions)
    assert (FONT_AWESOME in mappings.imports) is is_mapped
    assert ("font-awesome-icon" in mappings.components) is is_mapped
    assert "font-awesome-icon" in shipped.components
    assert "echarts" not in mappings.packages


def test_a_use_that_the_adapter_lacks_is_a_gap(tmp_path):
    shutil.copy(APP / "package.json", tmp_path)
    script = "import { codemirror } from 'vue-codemirror'\nexport default { components: { codemirror } }"
    (tmp_path / "Diff.vue").write_text(f"<script>{script}</script><template><codemirror merge /></template>")
    conversion = convert_app(infer_app(tmp_path), load_mappings(BASE_STACK), jobs=1, polish=False)
    assert [gap.code for file in conversion.files for gap in file.gaps] == ["unsupported-by-target"]
