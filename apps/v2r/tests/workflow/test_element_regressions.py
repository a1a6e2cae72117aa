"""Element pages that were verified while they differed from the original."""

import pytest
from tests.support.workspace import Workspace, get_statuses, replace_in

SHORT_EXPLORATION = "browser:\n  max_steps: 16\n"
NOTIFY_CHANGES = {
    "toast type": ("Message.error", "Message.success", 'toast "Purge" [error]'),
    "tooltip": ("for good", "for now", 'tooltip "Deletes all orders for good"'),
    "slider": ("value={30}", "value={60}", 'slider "" = "30%"'),
    "rating": ("value={2}", "value={4}", 'rating "" = "2"'),
    "active step": ("active={1}", "active={2}", 'step "" [done]'),
    "tag type": ('<Tag type="danger"', '<Tag type="success"', 'tag "" [danger]'),
}


def create_workspace(directory, name, settings=SHORT_EXPLORATION):
    workspace = Workspace.from_regression(directory, f"gates/{name}")
    workspace.profile.write_text(workspace.profile.read_text() + settings)
    return workspace


@pytest.fixture(scope="module")
def appearance(tmp_path_factory):
    workspace = create_workspace(tmp_path_factory.mktemp("appearance"), "element-appearance")
    assert get_statuses(workspace.pages("migrate", "--yes")) == {"/layout": "verified", "/notify": "verified"}
    return workspace


def verify_changed(workspace, directory, route, file, old, new):
    changed = workspace.copy(directory)
    replace_in(changed.target / "src" / file, old, new)
    page = changed.pages("verify", "--page", route, code=1)[route]
    assert page["status"] == "failed"
    return page["findings"][0]["message"]


@pytest.mark.parametrize("change", NOTIFY_CHANGES)
def test_a_change_of_a_widgets_value_or_severity_fails(appearance, tmp_path, change):
    old, new, expected = NOTIFY_CHANGES[change]
    assert expected in verify_changed(appearance, tmp_path, "/notify", "pages/notify.tsx", old, new)


def test_white_text_on_white_fails(appearance, tmp_path):
    card = ".el-card { background: "
    message = verify_changed(appearance, tmp_path, "/layout", "pages/layout.css", f"{card}transparent", f"{card}#fff")
    assert 'text "Balance 120" is hard to read' in message


def test_a_range_picker_is_operated_and_its_limit_is_compared(tmp_path):
    workspace = create_workspace(tmp_path / "migrated", "date-range-on-pick")
    assert get_statuses(workspace.pages("migrate", "--yes", "--page", "/report2")) == {"/report2": "verified"}
    message = verify_changed(workspace, tmp_path / "changed", "/report2", "components/WeekRange.tsx", "> 6 *", "> 7 *")
    assert "disabled cells: 1 2 3 17" in message


def test_a_fault_holds_up_its_own_page_only(tmp_path):
    scenario = '  scenarios: [{page: /scenario-label, name: typing, steps: [{fill: "Name:", value: Ann}]}]\n'
    workspace = create_workspace(tmp_path, "element-faults", SHORT_EXPLORATION + scenario)
    pages = get_statuses(workspace.pages("migrate", "--yes", code=1))
    assert pages.pop("/sloppy-package") == "failed"
    assert pages == dict.fromkeys(pages, "verified") and len(pages) == 6
