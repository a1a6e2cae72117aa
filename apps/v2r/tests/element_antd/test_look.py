"""The adapters have Element's sizes and colours, and the app's CSS has the same precedence as it had with Element."""

import pytest
from playwright.sync_api import expect
from tests.support.element_look import find_look_differences

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("size", ["", "medium", "small", "mini"])
def test_widgets_have_elements_layout_and_text_styles(open_scene, size):
    assert find_look_differences(open_scene("gallery", f"size={size}"), "section") == []


def test_popups_have_elements_layout_and_text_styles(open_scene):
    pair = open_scene("gallery")
    pair.click_text("Show hint")
    assert find_look_differences(pair, ".el-popover") == []
    pair.click_text("Show hint")
    pair.click_selector("#inline-form .el-select")
    assert find_look_differences(pair, ".el-select-dropdown") == []
    pair.press_key("Escape")
    pair.run_step(lambda page: page.get_by_text("More", exact=True).hover())
    assert find_look_differences(pair, ".el-dropdown-menu") == []
    pair.run_script("vm.isOpen = true")
    assert find_look_differences(pair, ".el-dialog") == []
    pair.run_script("vm.$confirm('Delete the order?', 'Careful', { type: 'warning' })")
    assert find_look_differences(pair, ".el-message-box") == []
    pair.run_script("vm.$message({ message: 'Saved', type: 'success', duration: 0 })")
    pair.run_step(lambda page: expect(page.locator(".el-message")).to_have_css("opacity", "1"))
    assert find_look_differences(pair, ".el-message") == []
    pair.run_script("vm.$notify({ title: 'Import', message: 'It failed', type: 'error', duration: 0 })")
    pair.run_step(lambda page: expect(page.locator(".el-notification")).to_have_css("opacity", "1"))
    assert find_look_differences(pair, ".el-notification") == []


RESET = """
    * { margin: 0; padding: 0; box-sizing: border-box }
    div, span, ul, li, a, label, table, th, td { border: 0; font: inherit; vertical-align: baseline }
    button, input { font-family: inherit; background: none }
    a { color: inherit; text-decoration: none }
"""
OVERRIDES = """
    .el-button { padding: 3px 30px; font-size: 17px }
    .el-button--primary { background: #602 }
    .el-input__inner { height: 50px; background: #123; color: #fe9 }
    .el-form-item__label { font-size: 18px; line-height: 20px }
    .el-checkbox__input.is-checked + .el-checkbox__label { color: #a00 }
    .el-radio-button__orig-radio:checked + .el-radio-button__inner { background: #060 }
    .el-table th { background: #ccc }
    .el-table td { padding: 1px 0 }
    .gallery .el-table .cell { line-height: 30px }
    .el-tabs__item { color: #909; font-size: 16px }
    .el-pager li.active { color: #f60 }
    .el-menu-item { height: 40px; color: #080; line-height: 40px }
    .el-card__body { padding: 2px }
    .el-tag { color: #000 }
"""


@pytest.mark.parametrize("sheet", [RESET, OVERRIDES], ids=["reset", "overrides"])
def test_the_apps_rules_have_the_same_effect(open_scene, sheet):
    pair = open_scene("gallery")
    initial_height = pair.old.evaluate("document.body.scrollHeight")
    pair.run_step(lambda page: page.add_style_tag(content=sheet))
    assert pair.old.evaluate("document.body.scrollHeight") != initial_height
    assert find_look_differences(pair, "section") == []


def test_a_reset_does_not_reach_the_parts_that_ant_design_styles(open_scene):
    pair = open_scene("dates")
    pair.click_selector("[placeholder=From]")
    panel = pair.new.locator(".ant-picker-panel-container")
    expected = panel.bounding_box()
    pair.new.add_style_tag(content=RESET)
    actual = panel.bounding_box()
    assert (actual["width"], actual["height"]) == (expected["width"], expected["height"])
