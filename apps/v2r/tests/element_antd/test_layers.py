"""Dialogs, messages and popups."""

import pytest

pytestmark = pytest.mark.slow


def test_a_dialog_is_made_when_it_opens_and_asks_before_it_closes(open_scene):
    pair = open_scene("dialog")
    pair.click_text("Open")
    assert pair.events == [["made before", False], ["open"], ["focus", "Inside"], ["opened"]]
    pair.run_step(lambda page: page.mouse.click(20, 600))
    assert len(pair.events) == 4, "the entry has turned closing by a click beside it off"
    pair.click_text("More")
    pair.press_key("Escape")
    pair.press_key("Escape")
    pair.run_script("vm.allowed = true")
    pair.click_selector(".el-dialog__headerbtn", ".ant-modal-close")
    pair.click_text("Open")
    pair.click_text("Done")
    assert pair.events[4:9] == [["asked"], ["asked"], ["close"], ["closed"], ["made before", True]]


def test_a_drawer_closes_on_a_click_beside_it(open_scene):
    pair = open_scene("dialog")
    pair.run_script("vm.drawer = true")
    assert "Drawn" in pair.visible_text
    pair.run_step(lambda page: page.mouse.click(20, 400))
    assert pair.events == [["drawer open"], ["drawer close"]]


def test_messages_show_their_text_as_text(open_scene):
    pair = open_scene("services")
    pair.click_text("Toast")
    pair.click_text("Notify")
    pair.evaluate_in_both(
        "document.body.innerText.includes('<b>Saved</b>') && document.body.innerText.includes('It came')", True
    )


def test_message_boxes_answer_with_the_action(open_scene):
    pair = open_scene("services")
    for text in ["Confirm", "OK", "Confirm", "Cancel", "Confirm"]:
        pair.click_text(text)
    pair.press_key("Escape")
    pair.click_text("Prompt")
    pair.fill_input("Digits", "x", then="Enter")
    assert "Illegal" in pair.visible_text
    pair.fill_input("Digits", "42", then="Enter")
    for text in ["Alert", "OK", "Slow", "OK"]:
        pair.click_text(text)
    assert "Working" in pair.visible_text
    pair.run_script("finish()")
    answers = ["confirm", "cancel", "close", {"value": "42", "action": "confirm"}, "confirm", "confirm"]
    assert [answer for _, answer in pair.events] == answers


def test_a_message_box_gives_the_focus_back(open_scene):
    pair = open_scene("details")
    pair.fill_input("Ask", "", then="Enter")
    pair.click_text("OK")
    pair.evaluate_in_both("document.activeElement.placeholder", "Ask")


def test_masks_come_and_go(open_scene):
    pair = open_scene("services")
    assert "Wait" in pair.visible_text
    pair.run_script("vm.busy = false; vm.cover()")
    assert "Whole" in pair.visible_text
    pair.run_script("mask.close()")
    assert "loading" not in pair.visible_text


def test_popups_open_and_keep_their_clicks_to_themselves(open_scene):
    pair = open_scene("popups")
    pair.run_step(lambda page: page.get_by_text("Hover").hover())
    assert pair.data["hinted"]
    for text in ["Popover", "Shut", "Delete", "Yes", "Directive"]:
        pair.click_text(text)
    assert "afar" in pair.visible_text
    assert sorted(name for name, *_ in pair.events) == ["confirm", "hide", "outer", "outer", "show"]


def test_a_menu_stays_when_the_pointer_jumps_into_it(open_scene):
    pair = open_scene("details")
    pair.run_step(lambda page: page.get_by_text("Actions").hover())
    pair.click_text("Stay")
    assert (pair.events, "menu" in pair.visible_text) == ([["command", "a"]], True)


def test_a_dropdown_gives_the_command_of_its_item(open_scene):
    pair = open_scene("popups")
    for text in ["Actions", "First", "Actions", "Wrapped"]:
        pair.click_text(text)
    assert pair.events[:3] == [["menu", True], ["command", {"id": 1}], ["menu", False]]
    assert pair.data["wrapped"]


def test_a_popover_closes_on_an_outside_click_unless_a_select_stops_it(open_scene):
    pair = open_scene("gallery")
    pair.click_text("Show hint")
    pair.click_selector("#inline-form .el-select")
    assert "Popover text" in pair.visible_text
    pair.click_text("Aside")
    assert "Popover text" not in pair.visible_text
