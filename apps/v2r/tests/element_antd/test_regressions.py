"""The Element apps in tests/regressions/gates, each built with Element and with the adapters."""

import shutil

import pytest
from tests.support.element_look import find_look_differences
from tests.support.element_pair import SCENES_DIRECTORY, build_both_apps, launch_scene_opener

pytestmark = pytest.mark.slow

REGRESSIONS = SCENES_DIRECTORY.parents[4] / "tests/regressions/gates"
COPIED_FILES = {
    "element-appearance/src/pages/layout.vue": "scenes/layout.vue",
    "element-faults/src/MenuFlex.vue": "scenes/menu-flex.vue",
    "element-faults/src/Looks.vue": "scenes/looks.vue",
    "element-faults/src/RefsLayout.vue": "scenes/refs-in-layout.vue",
    "element-faults/src/Probe.vue": "scenes/Probe.vue",
    "element-faults/src/app.css": "app.css",
    "date-range-on-pick/src/pages/report2.vue": "scenes/report.vue",
    "date-range-on-pick/src/components/WeekRange.vue": "components/WeekRange.vue",
}


@pytest.fixture(scope="module")
def open_scene(tmp_path_factory):
    """Combine the pages of the three apps into one, because each build is slow."""
    directory = tmp_path_factory.mktemp("regressions")
    source = (
        shutil.copytree(SCENES_DIRECTORY, directory / "scenes", ignore=lambda _, names: {"scenes"} & set(names)) / "src"
    )
    for origin, destination in COPIED_FILES.items():
        (source / destination).parent.mkdir(exist_ok=True)
        shutil.copy(REGRESSIONS / origin, source / destination)
    with (source / "main.js").open("a") as entry:
        entry.write("import './app.css'\n")
    build_both_apps(source.parent, directory)
    with launch_scene_opener(directory) as open_pair:
        yield open_pair


@pytest.mark.parametrize(("scene", "size"), [("layout", ""), ("menu-flex", "mini"), ("looks", "mini")])
def test_a_page_with_overrides_looks_as_it_did(open_scene, scene, size):
    assert find_look_differences(open_scene(scene, f"size={size}"), "#app") == []


def test_a_layout_renders_again_on_navigation_and_passes_its_ref(open_scene):
    pair = open_scene("refs-in-layout")
    assert "no element" in pair.visible_text
    pair.click_text("Navigate")
    assert "has element" in pair.visible_text


DAYS = (
    ".el-picker-panel__content.is-left td:not(.prev-month, .next-month),"
    ".ant-picker-panel:first-child .ant-picker-cell-in-view"
)
ENABLED_DAYS = f"""[...document.querySelectorAll({DAYS!r})]
    .filter(cell => !cell.matches('.disabled, .ant-picker-cell-disabled')).map(cell => Number(cell.innerText))"""


def pick_day(pair, day):
    pair.run_step(lambda page: page.locator(DAYS).nth(day - 1).click(force=True))


@pytest.mark.parametrize("input_index", [0, 1])
def test_on_pick_limits_a_range_to_seven_days(open_scene, input_index):
    pair = open_scene("report")
    pair.run_step(lambda page: page.locator("input").nth(input_index).click())
    pick_day(pair, 10)
    pair.evaluate_in_both(ENABLED_DAYS, list(range(4, 17)))
    pick_day(pair, 25)
    assert pair.data["range"] == ["2024-05-20", "2024-05-24"]
    pick_day(pair, 5)
    assert pair.data["range"] == ["2024-05-05", "2024-05-10"]


def test_clearing_a_range_does_not_call_on_pick(open_scene):
    pair = open_scene("report")
    pair.click_selector(".el-range__close-icon", ".ant-picker-clear", hover=".el-range-editor")
    assert pair.data["range"] is None
