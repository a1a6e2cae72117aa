"""Display and navigation components."""

import pytest

pytestmark = pytest.mark.slow


def test_buttons_links_tags_and_alerts_tell_of_clicks(open_scene):
    pair = open_scene("button")
    for text in ["Find", "Inner", "Details", "Gone", "alpha tag", "Back"]:
        pair.click_text(text)
    pair.click_selector(".el-tag:has-text('beta') .el-tag__close", ".el-tag:has-text('beta') .ant-tag-close-icon")
    pair.click_selector(".el-alert__closebtn", ".ant-alert-close-icon")
    pair.click_text("确定")
    assert pair.events == [["click"], ["inner"], ["link"], ["tag", "alpha tag"], ["back"], ["alert closed"]]
    assert pair.data["tags"] == ["alpha tag"]


def test_directives_and_native_listeners_on_a_button_follow_each_render(open_scene):
    pair = open_scene("details")
    pair.click_text("More")
    pair.click_text("More")
    pair.evaluate_in_both("document.querySelector('[data-count]').dataset.count", "2")
    pair.run_script("vm.names.reverse()")
    pair.click_text("Row 0")
    assert pair.events == [["native", "Bo"]]


def test_english_and_chinese_keep_elements_words(open_scene):
    pair = open_scene("details")
    old, new = (page.evaluate("words") for page in (pair.old, pair.new))
    actual = {
        (name, widget, key): text
        for name, widgets in new.items()
        for widget, words in widgets.items()
        if widget != "language"
        for key, text in words.items()
    }
    assert len(actual) > 50
    assert actual == {(name, widget, key): old[name][widget][key] for name, widget, key in actual}


def test_an_icon_that_is_chosen_while_running_is_drawn(open_scene):
    pair = open_scene("button")
    pair.run_script("vm.icon = 's-home'")
    assert "svg" in pair.new.evaluate("getComputedStyle(glyph, '::before').maskImage")


def test_widgets_that_only_show_things_follow_the_data(open_scene):
    pair = open_scene("display")
    pair.run_script("vm.count = 120; vm.step = 1; vm.events.reverse()")
    pair.click_text("Home")
    for text in ["99+", "60 of 100", "Loaded", "120,060.00", "crumb", "Shown later", "FAILED"]:
        assert text.replace(" ", "") in pair.visible_text.replace(" ", "")


def test_the_grid_puts_columns_in_the_same_places(open_scene):
    pair = open_scene("display")
    box = "[quarter, half, aside].map(each => each.getBoundingClientRect()).map(box => [box.x, box.width])"
    assert [width for _, width in pair.evaluate_in_both(box)] == [130, 280, 100]


def test_a_menu_reveals_its_active_item_and_routes(open_scene):
    pair = open_scene("menu")
    for text in ["Group 1", "Page 1", "Group 1"]:
        pair.click_text(text)
    pair.run_script("vm.active = ''")
    pair.run_script("vm.active = '2-1'")
    pair.click_text("More")
    pair.click_text("Route")
    assert pair.events == [["open", "1"], ["select", "1-1", ["1", "1-1"]], ["close", "1"]]
    assert pair.evaluate_in_both("location.hash") == "#/menu?from=menu"


def test_a_held_list_of_refs_to_links_follows_the_page(open_scene):
    pair = open_scene("menu")
    pair.run_script("window.held = vm.$refs.links; vm.visited.push('/tree')")
    pair.evaluate_in_both("held.map(link => [link.to, link.$el.tagName])", [["/tabs", "SPAN"], ["/tree", "SPAN"]])


def test_tabs_are_lazy_closable_and_can_refuse(open_scene):
    pair = open_scene("tabs")
    pair.evaluate_in_both("Boolean(scene().$refs.late)", False)
    for text in ["Tab barred", "Late", "Second"]:
        pair.click_text(text)
    pair.click_selector(".el-tabs__item .el-icon-close", ".ant-tabs-tab-remove", hover="text=Tab b")
    assert pair.data | {"open": ""} == {"name": "late", "names": ["a", "barred"], "unnamed": "1", "open": ""}


def test_an_accordion_and_a_carousel_show_one_item(open_scene):
    pair = open_scene("tabs")
    pair.click_text("Lower")
    pair.click_text("Lower")
    pair.run_script("vm.$refs.carousel.prev()")
    pair.run_script("vm.$refs.carousel.setActiveItem('s2')")
    assert pair.events == [["collapse", "l"], ["collapse", ""], ["slide", 2, 0], ["slide", 1, 2]]


def test_scrolling_loads_more_and_offers_the_way_back(open_scene):
    pair = open_scene("scrolling")
    pair.run_script("list.scrollTop = 999")
    assert pair.data["count"] == 6
    pair.run_script("vm.$refs.bar.$refs.wrap.scrollTop = 500")
    pair.click_selector(".el-backtop")
    assert pair.events == [["top"]]
    pair.run_step(lambda page: page.wait_for_function("!document.querySelector('.bar .el-scrollbar__wrap').scrollTop"))


def test_a_menu_knows_an_item_by_the_index_that_it_was_mounted_with(open_scene):
    pair = open_scene("stale-choice")
    pair.run_script("vm.active = 'b'; vm.items = ['b']")
    pair.evaluate_in_both("document.querySelectorAll('.reused .is-active').length", 0)
    pair.run_script("vm.items = ['b', 'c']; vm.active = 'c'")
    pair.evaluate_in_both("document.querySelector('.reused .is-active').innerText", "c")


def test_a_radio_button_that_the_model_refused_emits_once(open_scene):
    pair = open_scene("stale-choice")
    pair.click_text("editor")
    pair.click_text("editor")
    assert pair.events == [["role", "editor"]]


def test_a_watcher_created_in_mounted_runs_after_the_render(open_scene):
    pair = open_scene("late-watcher")
    pair.click_selector(".el-button")
    assert pair.events == [["text", "Count 1"]]
