"""Form controls and form validation."""

import pytest

pytestmark = pytest.mark.slow


def test_text_boxes_keep_the_model_as_the_truth(open_scene):
    pair = open_scene("input")
    pair.type_into("Text", "ac")
    pair.press_key("ArrowLeft")
    pair.press_key("b")
    pair.press_key("Enter")
    pair.click_selector(".el-input__clear", hover="[placeholder=Text]")
    for placeholder, typed in [("Amount", "2"), ("Fixed", "x"), ("Digits", "1a2"), ("Note", "hi"), ("Secret", "pw")]:
        pair.type_into(placeholder, typed)
    assert pair.events[2:5] == [["input", "abc"], ["change", "abc"], ["enter"]]
    assert [pair.data[key] for key in ("text", "amount", "digits", "note")] == ["", 12, "12", "hi"]


def test_number_boxes_correct_the_model_and_commit_on_leaving(open_scene):
    pair = open_scene("input")
    assert (pair.data["count"], pair.data["price"]) == (1, 0)
    pair.click_selector(".el-input-number__increase")
    pair.fill_input("Count", "40", then="Tab")
    pair.fill_input("Price", "1.239", then="Enter")
    assert pair.events == [["count", 2, 1], ["count", 5, 2]]
    assert pair.data["price"] == 1.24


def test_suggestions_follow_the_typed_text(open_scene):
    pair = open_scene("input")
    pair.type_into("City", "Os")
    pair.click_text("Osaka")
    assert pair.events == [["select", {"value": "Osaka"}]]


def test_radios_checkboxes_and_switches_write_their_own_values(open_scene):
    pair = open_scene("choice")
    for text in ["Nobody", "Week", "Lone", "Agree", "Plum", "Fig", "Lime", "Power"]:
        pair.click_text(text)
    expected = {"role": None, "span": "Week", "lone": "x", "agreed": 1, "fruit": ["Plum", "Lime"], "power": "on"}
    assert expected.items() <= pair.data.items()


def test_rate_slider_colour_and_transfer_write_their_values(open_scene):
    pair = open_scene("choice")
    pair.click_selector(".el-rate__item:nth-child(3)", ".ant-rate-star:nth-child(3)")
    pair.click_selector(".el-slider__button", ".ant-slider-handle")
    pair.run_step(lambda page: page.locator(".el-slider__button-wrapper, .ant-slider-handle").press("ArrowRight"))
    pair.click_selector(".el-color-picker__trigger", ".ant-color-picker-trigger")
    pair.click_selector(".el-color-predefine__color-selector", ".ant-color-picker-presets-color")
    pair.click_text("OK")
    pair.click_text("Item 1")
    pair.click_selector(".el-transfer__button:last-child", ".ant-transfer-actions button:first-child")
    assert {"stars": 3, "volume": 15, "colour": "#336699", "moved": [3, 1]}.items() <= pair.data.items()


def test_a_select_takes_options_from_the_apps_own_components(open_scene):
    pair = open_scene("select")
    pair.click_selector(".one")
    pair.click_text("Zero")
    pair.run_script("vm.items[0].name = 'Nil'; vm.items.unshift({ id: 5, name: 'Five' }); vm.id = 1")
    pair.click_selector(".one")
    pair.click_text("Nil")
    pair.click_selector(".one .el-icon-circle-close", ".one .ant-select-clear", hover=".one")
    assert [event for event in pair.events if event[0] != "open"] == [
        ["change", 0],
        ["change", 0],
        ["change", ""],
        ["clear"],
    ]


def test_a_multiple_select_creates_and_removes_tags(open_scene):
    pair = open_scene("select")
    pair.click_selector(".many")
    pair.click_text("Green!")
    pair.type_keys("blue")
    pair.click_text("blue")
    pair.press_key("Escape")
    pair.click_selector(".many .el-tag__close", ".many .ant-select-selection-item-remove")
    pair.run_script("vm.tags.push('red')")
    assert pair.data["tags"] == ["blue", "red"]
    assert pair.events == [["removed", "green"]]


def test_a_remote_select_asks_once_and_holds_an_object(open_scene):
    pair = open_scene("select")
    pair.click_selector(".remote")
    pair.type_keys("Ib")
    pair.click_text("Ibson")
    assert pair.events == [["find", "Ib"]]
    assert pair.data["person"] == {"id": 7, "name": "Ibson"}


def test_cascaders_give_a_path_or_its_end(open_scene):
    pair = open_scene("select")
    for opener, first, second in [(".place", "Norway", "Oslo"), (".lazy", "Level 0", "Level 1")]:
        pair.click_selector(opener)
        pair.click_text(first)
        pair.click_text(second)
    assert (pair.data["path"], pair.data["last"]) == ([1, 11], 1)


def test_a_cascader_stays_open_until_its_value_changes(open_scene):
    pair = open_scene("cascader")
    pair.click_selector(".leaf")
    pair.click_text("Norway")
    pair.click_text("Oslo")
    assert "options" not in pair.visible_text
    pair.click_selector(".leaf")
    pair.click_text("Oslo")
    assert "options" in pair.visible_text
    pair.run_step(lambda page: page.mouse.click(900, 600))
    assert "options" not in pair.visible_text


def test_a_strict_cascader_chooses_by_its_marks_and_no_level_passes_it_on(open_scene):
    pair = open_scene("cascader")
    pair.click_selector(".level")
    pair.click_text("Norway")
    assert pair.data["level"] == []
    pair.click_selector(".el-cascader-node .el-radio", ".ant-cascader-menu-item .ant-radio-wrapper")
    pair.click_selector(".levels")
    pair.click_selector(".el-cascader-node .el-checkbox", ".ant-cascader-menu-item .ant-checkbox-wrapper")
    pair.click_selector(".el-cascader-node__label", ".ant-cascader-menu-item-expand-icon")
    pair.click_selector(".el-cascader-node:has-text('Oslo') label", ".ant-cascader-menu-item:has-text('Oslo') label")
    assert (pair.data["level"], pair.data["levels"]) == ([1], [[1], [1, 11]])


def test_ticking_a_level_of_a_cascader_takes_and_shows_what_is_below(open_scene):
    pair = open_scene("cascader")
    pair.click_selector(".leaves")
    pair.click_selector(".el-cascader-node .el-checkbox", ".ant-cascader-checkbox")
    assert pair.data["leaves"] == [[1, 11], [1, 12]]
    assert 'option "Bergen"' in pair.visible_text


def test_a_switch_takes_an_empty_text_for_on(open_scene):
    pair = open_scene("details")
    assert ('switch "" [checked]' in pair.visible_text, pair.data["blank"]) == (True, "")


def test_an_icon_in_a_text_box_takes_a_click_without_giving_the_focus(open_scene):
    pair = open_scene("details")
    pair.click_selector("#lens")
    assert pair.events == [["lens"]]


def test_suggestions_that_are_slow_are_waited_for_in_the_open_list(open_scene):
    pair = open_scene("details")
    pair.click_selector("[placeholder=City]")
    assert "options" in pair.visible_text
    pair.run_script("answer([{ value: 'Oslo' }])")
    assert 'option "Oslo"' in pair.visible_text


def test_a_transfer_keeps_its_other_ticks_and_says_when_nothing_matches(open_scene):
    pair = open_scene("details")
    pair.click_text("Item 2")
    pair.click_selector(".el-transfer__button:first-child", ".ant-transfer-actions button:last-child")
    assert [f'"Item {key}" [checked]' in pair.visible_text for key in (1, 2, 3)] == [True, True, False]
    pair.fill_input("Enter keyword", "none")
    assert "No matching data" in pair.visible_text


def test_the_cascader_panel_and_the_calendar_write_what_is_clicked(open_scene):
    pair = open_scene("panel")
    for text in ["Asia", "Japan", "2024-05-09"]:
        pair.click_text(text)
    assert pair.data == {"path": ["a", "j"], "day": "2024-05-09T00:00:00.000Z"}


def test_a_form_validates_on_its_triggers_with_the_same_messages(open_scene):
    pair = open_scene("form")
    pair.type_into("Name", "root")
    assert "Taken" in pair.visible_text
    pair.fill_input("Name", "", then="Tab")
    pair.click_selector(".el-select")
    pair.press_key("Escape")
    pair.fill_input("Age", "")
    assert "kind is required" not in pair.visible_text, "leaving a select is no trigger"
    assert "age is not a number" in pair.visible_text
    pair.fill_input("Age", "100")
    pair.click_text("Save")
    assert pair.events[-2][:3] == ["submit", False, ["name", "age", "kind", "lines.0.text"]]
    pair.run_script("vm.form.kind = 'Cat'; vm.refusal = 'Refused'")
    assert "Refused" in pair.visible_text


def test_a_form_resets_to_its_first_values_and_follows_its_fields(open_scene):
    pair = open_scene("form")
    pair.run_script("Object.assign(vm.form, { name: 'root', age: 'x', kind: 'Cat' })")
    pair.run_script("vm.$refs.form.resetFields()")
    assert pair.data["form"]["age"] == 3
    pair.run_script("vm.form.lines = []; vm.form.name = 'Al'; vm.form.kind = 'Cat'")
    pair.run_script("vm.$refs.form.validate().then(valid => vm.$log('promise', valid))")
    pair.run_script("vm.$refs.form.validateField('name', message => vm.$log('field', message)); vm.locked = true")
    assert ["promise", True] in pair.events


def test_pickers_read_and_write_the_models_format(open_scene):
    pair = open_scene("dates")
    pair.click_selector("[placeholder=Day]")
    pair.click_text("17")
    pair.fill_input("Moment", "2023-01-02 03:04:05", then="Enter")
    pair.fill_input("Month", "2024年3月", then="Enter")
    pair.fill_input("Time", "10:20:30", then="Enter")
    pair.click_selector(".slot")
    pair.click_text("08:45")
    expected = {"day": "2024/05/17", "moment": "2023-01-02T03:04:05.000Z", "stamp": 1709251200000, "slot": "08:45"}
    assert expected.items() <= pair.data.items()


def test_a_range_takes_default_times_and_shortcuts(open_scene):
    pair = open_scene("dates")
    pair.click_selector("[placeholder=From]")
    pair.run_step(
        lambda page: [page.get_by_text(day, exact=True).filter(visible=True).first.click() for day in ("14", "16")]
    )
    assert pair.data["range"] == ["2024-05-14 00:00:00", "2024-05-16 23:59:59"]
    pair.click_selector("[placeholder=From]")
    pair.click_text("Leap")
    assert pair.data["range"] == ["2024-02-28 00:00:00", "2024-02-29 12:00:00"]


def test_code_opens_the_file_dialog_through_the_uploads_inner_part(open_scene):
    pair = open_scene("upload")
    pair.run_script("document.querySelector('[type=file]').click = () => vm.$log('dialog')")
    pair.run_script(
        "vm.$refs.upload.$children[0].$refs.input.click(); vm.$refs.upload.$refs['upload-inner'].handleClick()"
    )
    assert pair.events == [["dialog"], ["dialog"]]


def test_an_upload_runs_its_hooks_in_order_and_sends_the_same_form(open_scene):
    pair = open_scene("upload")

    def echo_form_fields(route):
        fields = [word for word in ("kind", "note", 'name="file"', "a.txt") if word in route.request.post_data]
        route.fulfill(json=[route.request.headers["x-token"], *fields])

    def choose_files(*names):
        files = [{"name": name, "mimeType": "text/plain", "buffer": b"text"} for name in names]
        pair.run_step(lambda page: page.locator("[type=file]").first.set_input_files(files))

    pair.run_step(lambda page: page.route("**/upload", echo_form_fields))
    choose_files("a.txt")
    choose_files("bad.txt")
    choose_files("b.txt", "c.txt")
    pair.click_selector(".el-upload-list .el-icon-close", ".ant-upload-list-item-action", hover="text=old.txt")
    assert pair.events[1] == ["success", ["t", "kind", "note", 'name="file"', "a.txt"], 2]
    assert pair.events[-3:] == [["remove", "bad.txt", 2], ["exceed", 2], ["remove", "old.txt", 1]]
