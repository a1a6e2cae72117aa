"""Runs the same steps against common Vue plugins and against their React adapters."""

import json
from pathlib import Path

import pytest
from apps.v2r.tests.differential.harness import build_react, build_vue, convert_vue_app, launch_chromium
from playwright.sync_api import expect
from tests.support.support_code import check_support
from tools.cite_stack import install_sources

from knowledge import find_rejection_reasons, read_entry
from v2r.compiler.pipeline import convert_app
from v2r.lang_vue2.project.infer import infer_app
from v2r.stacks.catalog import BASE_STACK, find_shipped_stacks
from v2r.stacks.load import load_mappings

APP = Path(__file__).with_name("app")


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    directory = tmp_path_factory.mktemp("plugins")
    conversion = convert_vue_app(APP)
    assert [gap for file in conversion.files for gap in file.gaps] + conversion.type_errors == []
    build_vue(APP, directory / "vue")
    build_react(conversion, directory / "react")
    with launch_chromium() as browser:
        yield browser, directory


@pytest.fixture(params=["vue", "react"])
def page(sites, request):
    browser, directory = sites
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        site = directory / request.param
        page.route(
            "**/*", lambda route: route.fulfill(path=site / (route.request.url.split("/", 3)[3] or "index.html"))
        )
        page.goto("http://localhost/")
        expect(page.locator("#notes")).to_have_text('"counted"', timeout=30_000)
        yield page
    assert errors == []


def drag_item(page, item, onto):
    start, end = (page.locator(f"#{name}").bounding_box() for name in (item, onto))
    page.mouse.move(start["x"] + 9, start["y"] + 9)
    page.mouse.down()
    page.mouse.move(start["x"] + 20, start["y"] + 9, steps=2)
    page.locator(".sortable-fallback").wait_for(state="attached")
    page.mouse.move(end["x"] + 20, end["y"] + end["height"] - 3)
    # Sortable's drag clone (.sortable-fallback) has the same id; .sortable-ghost is the original element.
    page.locator(f"#{onto} + #{item}.sortable-ghost:not(.sortable-fallback)").wait_for(state="attached")
    page.mouse.up()


def test_axios_is_on_every_component_and_a_number_counts_to_its_end(page):
    expect(page.locator("#client")).to_have_text("true /api")
    expect(page.locator("#count")).to_have_text("$12,345.7")


def test_only_the_named_state_survives_a_reload(page):
    page.click("#store", click_count=2)
    page.reload()
    expect(page.locator("#store")).to_have_text("2 0")
    assert page.evaluate("localStorage.vuex") == '{"kept":{"clicks":2}}'


def test_cookies_preserve_objects_and_special_characters(page):
    page.click("#cookies")
    expect(page.locator("#notes")).to_contain_text('[true,false,["a b","plain"]] [{"n":[1]},"x=y; z",null]')


def test_a_single_cookie_is_set_and_deleted(page):
    page.click("#cookie")
    expect(page.locator("#notes")).to_contain_text('["a b;c",null]')


def test_an_icon_is_drawn_when_it_is_registered(page):
    page.evaluate("addIcon()")
    expect(
        page.locator("#dot.svg-icon.svg-fill.svg-up[viewBox='0 0 8 4'] > path[fill=red] + [stroke=blue]")
    ).to_be_attached()
    expect(page.locator("#big:not(.svg-fill)")).to_have_css("width", "16px")
    page.click("#dot")
    expect(page.locator("#notes")).to_contain_text('"dot"')


def test_the_clipboard_gets_the_latest_text(page):
    for button in ("#store", "#copy", "#copy-text"):
        page.click(button)
    expect(page.locator("#notes")).to_contain_text('"clicks 1" "by hand"')


def test_a_drag_reorders_a_list_and_moves_an_item_to_another(page):
    drag_item(page, "wash", "fold")
    expect(page.locator("#lists")).to_have_text("dry,fold,wash / sort")
    drag_item(page, "fold", "sort")
    expect(page.locator("#lists")).to_have_text("dry,wash / sort,fold")
    expect(page.locator("div > p[id]:not(#client)")).to_have_text(["dry", "wash", "sort", "fold"])
    expect(page.locator("#notes")).to_contain_text(
        '{"moved":{"element":"wash","oldIndex":0,"newIndex":2}} {"added":{"element":"fold","newIndex":1}}'
        ' {"removed":{"element":"fold","oldIndex":1}}'
    )


def test_the_entries_cite_the_packages_and_the_adapters_pass_types_and_lint():
    (stack,) = find_shipped_stacks(BASE_STACK)
    sources = install_sources(stack.directory)
    entries = [read_entry(path) for path in (stack.directory / "entries").glob("*.yaml")]
    assert entries
    assert [objection for entry in entries for objection in find_rejection_reasons(entry, sources)] == []
    assert check_support(load_mappings(BASE_STACK)) == []


def test_an_adapter_brings_its_types_although_the_app_has_its_own(tmp_path):
    dependencies = {"vue": "2.7.16", "vuedraggable": "2.24.3", "sortablejs": "1.15.0", "@types/sortablejs": "1.15.0"}
    (tmp_path / "package.json").write_text(json.dumps({"dependencies": dependencies}))
    script = "import draggable from 'vuedraggable'\nexport default { components: { draggable } }"
    (tmp_path / "List.vue").write_text(f"<script>{script}</script><template><draggable /></template>")
    conversion = convert_app(infer_app(tmp_path), load_mappings(BASE_STACK), jobs=1, polish=False)
    assert "@types/sortablejs" in conversion.scaffold["package.json"]


def test_a_package_that_the_app_imports_itself_keeps_its_version(tmp_path):
    (tmp_path / "package.json").write_text('{"dependencies": {"vue": "2.7.16", "clipboard": "2.0.4"}}')
    (tmp_path / "Copy.vue").write_text("<script>import 'clipboard'</script><template><p /></template>")
    conversion = convert_app(infer_app(tmp_path), load_mappings(BASE_STACK), jobs=1, polish=False)
    assert json.loads(conversion.scaffold["package.json"])["dependencies"]["clipboard"] == "2.0.4"
