"""Decisions that depend on the Vue release, or on another file of the app."""

import pytest
from tests.support.translation import create_component, create_translator, translate_source

from v2r.lang_vue2.parse.template_parser import find_compiler_release, parse_template

LISTENING_PAGE = (
    '<template><Pager @size-change="count++" /></template>\n<script>\nimport Pager from "./Pager.vue"\n'
    "export default { components: { Pager }, data: () => ({ count: 0 }) }\n</script>\n"
)


@pytest.mark.parametrize(
    ("versions", "expected"),
    [
        ({"vue": "2.7.16"}, "a\xa0\xa0 b"),
        ({"vue": "2.6.13"}, "a\xa0\xa0 b"),
        ({"vue": "2.6.12"}, "a b"),
        ({"vue": "2.6.14", "vue-template-compiler": "2.6.10"}, "a b"),
        ({"vue": "^2.6.10"}, "a\xa0\xa0 b"),
        ({"vue": "~2.6.10"}, "a\xa0\xa0 b"),
        ({"vue": "2.5.22"}, "a\xa0\xa0  b"),
    ],
)
def test_condense_follows_the_locked_release(versions, expected):
    [paragraph] = parse_template("<p>a&nbsp;&nbsp;  b</p>", 1, "condense", find_compiler_release(versions))
    assert paragraph.children[0].parts == [expected]


def test_a_component_is_compiled_with_the_locked_release(tmp_path):
    translator = create_translator(tmp_path, {"Page.vue": create_component("<p>a&nbsp;&nbsp;b</p>")})
    translator.project.app.locked["vue"] = "2.6.10"
    translator.project.sources.clear()
    assert "<p>a b</p>" in "".join(translator.translate_file("Page.vue").outputs.values()).replace('{" "}', " ")


@pytest.mark.parametrize(
    ("handler", "is_passed"), [("$emit('sizeChange')", False), ("$emit('size-change')", True), ("$emit(name)", True)]
)
def test_a_listener_is_dropped_only_if_the_child_emits_another_spelling(tmp_path, handler, is_passed):
    pager = create_component(f'<button @click="{handler}" />', "props: ['name']")
    result, code = translate_source(tmp_path, LISTENING_PAGE, Pager=pager)
    assert ("onSizeChange" in code, result.gaps) == (is_passed, [])


@pytest.mark.parametrize(
    ("value", "is_marked"),
    [("this.user", True), ("this.findUser()", True), ("this.findUser", False), ("() => this.user", False)],
)
def test_getters_are_late_only_if_data_can_read_one(tmp_path, value, is_marked):
    options = f"data() {{ return {{ owner: {value} }} }}, computed: {{ user: () => 'ann' }}, "
    options += "methods: { findUser() { return this.user } }"
    _, code = translate_source(tmp_path, create_component("<p />", options))
    assert ("lateGetters" in code) == is_marked
