"""Tables, trees and paging."""

import pytest

pytestmark = pytest.mark.slow


def test_a_table_selects_and_drops_the_selection_with_its_data(open_scene):
    pair = open_scene("table")
    pair.click_selector("tbody label")
    pair.click_selector("thead label")
    pair.run_script("vm.rows.shift()")
    pair.run_script("vm.rows = [...vm.rows]")
    pair.run_script("vm.$refs.table.toggleRowSelection(vm.rows[1], true)")
    selections = [event[1] for event in pair.events if event[0] == "selection"]
    assert selections == [["Bo"], ["Bo", "Al"], ["Al"], [], ["Cy"]]


def test_a_table_follows_changed_rows_and_columns(open_scene):
    pair = open_scene("table")
    pair.run_script("vm.rows[1].home.town = 'Bergen'; vm.rows[1].size = 7; vm.extra = { unit: 'kg' }")
    pair.run_script("vm.fields.reverse()")
    assert pair.evaluate_in_both("document.querySelectorAll('tr.big').length") == 2
    assert "kg7" in pair.visible_text
    pair.run_script("vm.extra = null")
    pair.click_text("Bergen!")
    assert pair.events[-1] == ["row", "Al", None]


def test_scripts_find_a_tables_rows_and_its_header_to_drag_them(open_scene):
    pair = open_scene("table")
    for selector in (".el-table__body-wrapper > table > tbody", ".el-table__header-wrapper tr"):
        pair.evaluate_in_both(f"Boolean(scene().$refs.table.$el.querySelector('{selector}'))", True)


def test_a_column_is_hidden_and_shown_through_the_tables_store(open_scene):
    pair = open_scene("table")
    pair.run_script("window.column = vm.$refs.table.$children.find(child => child.prop === 'size')")
    pair.run_script("column.owner.store.commit('removeColumn', column.columnConfig, null)")
    assert "Size" not in pair.visible_text
    pair.run_script("column.owner.store.commit('insertColumn', column.columnConfig, 1, null)")
    pair.evaluate_in_both("scene().$refs.table.store.states.columns[1].property", "size")


def test_no_cell_is_drawn_with_an_old_row_and_new_state(open_scene):
    pair = open_scene("keyed-table")
    pair.run_script("vm.rows = [{ id: 2 }]; vm.notes = { 2: { text: 'Second' } }")
    assert "SecondSecond" in pair.visible_text.replace(" ", "")


def test_a_table_sorts_and_filters(open_scene):
    pair = open_scene("table")
    for _ in range(3):
        pair.click_text("Size")
    pair.run_script("vm.$refs.table.sort('size', 'descending')")
    assert [event[2] for event in pair.events] == ["ascending", "descending", None, "descending"]
    pair.click_selector(".el-table__column-filter-trigger", ".ant-table-filter-trigger")
    pair.click_text("Only Al")
    pair.click_text("Confirm")
    assert "Bo" not in pair.visible_text
    pair.run_script("vm.$refs.table.clearFilter(); vm.$refs.table.clearSort()")


def test_table_rows_open_to_children_and_panels(open_scene):
    pair = open_scene("nested-table")
    pair.click_selector(".tree .el-table__expand-icon")
    pair.click_selector(".tree tr:last-child .el-table__expand-icon")
    pair.click_selector(".panels .el-table__expand-icon")
    assert pair.events == [["tree", 1, True], ["tree", 3, True], ["panel", [{"id": 5}]]]


def test_pagination_tells_of_a_new_size_once_and_reaches_the_same_pages(open_scene):
    pair = open_scene("pagination")
    pair.click_text("6")
    pair.click_selector(".btn-next", ".ant-pagination-next")
    pair.click_selector(".el-pagination__sizes")
    pair.click_text("50/page")
    pair.jump_to_page("2")
    pair.run_script("vm.total = 10")
    assert pair.events == [["page", 6], ["next", 7], ["page", 7], ["size", 50], ["page", 4], ["page", 2]]
    assert pair.data["page"] == 1


def test_a_pager_without_a_total_has_only_its_arrows(open_scene):
    pair = open_scene("pagination")
    pair.run_script("vm.total = null")
    assert 'page "1"' not in pair.visible_text
    pair.click_selector(".btn-next", ".ant-pagination-next")
    assert pair.data["page"] == 2


def test_the_jumper_tells_of_a_page_once(open_scene):
    pair = open_scene("pagination")
    for number in ("3", "3", "99", "99"):
        pair.jump_to_page(number)
    pair.run_script("vm.page = 1")
    pair.jump_to_page("20")
    assert pair.events == [["page", 3], ["page", 20], ["page", 20]]


def test_a_tree_checks_branches_and_loads_lazily(open_scene):
    pair = open_scene("tree")
    pair.click_selector(".el-tree-node__children label", ".ant-tree-treenode:has-text('Fig') .ant-tree-checkbox")
    for text in ["Nuts", "Fruit", "[Level 0]"]:
        pair.click_text(text)
    assert pair.events[:3] == [["check", 2, [2], [1]], ["expand", 4], ["click", 4, 1]]
    assert "[Level1]" in pair.visible_text.replace(" ", "")


def test_a_trees_methods_work_on_its_data(open_scene):
    pair = open_scene("tree")
    pair.run_script("vm.$refs.tree.setCheckedKeys([4, 3, 8])")
    pair.evaluate_in_both("scene().$refs.tree.getCheckedKeys()", [3, 4, 5])
    pair.run_script("vm.$refs.tree.append({ id: 6, name: 'Plum' }, 1); vm.$refs.tree.remove(2)")
    pair.run_script("vm.items[1].children.push({ id: 7, name: 'Pine' })")
    pair.run_script("vm.$refs.tree.filter('Pi')")
    assert "Pine" in pair.visible_text
    assert "Fruit" not in pair.visible_text
    pair.run_script("vm.$refs.tree.getNode(5).expand(); vm.$refs.tree.getNode(4).collapse(); vm.$refs.tree.filter('?')")
    pair.run_script("vm.$refs.tree.filter('')")
    assert "Pecan" not in pair.visible_text
    pair.run_script("vm.items = [{ id: 8, name: 'Late' }]")
    pair.evaluate_in_both("scene().$refs.tree.getCheckedKeys()", [8])
