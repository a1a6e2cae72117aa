from v2r.tickets.markup_queries import find_markup_queries


def test_only_searches_for_the_librarys_classes_are_found(tmp_path):
    lines = [
        "el.querySelector('.model-box')",
        "icon = 'el-icon-edit'",
        'el.querySelectorAll(".el-select__tags > span")',
    ]
    (tmp_path / "drag.js").write_text("\n".join(lines))
    [query] = find_markup_queries(tmp_path, ["drag.js"], ["el-"])
    assert (query.line, query.selector) == (3, ".el-select__tags > span")
