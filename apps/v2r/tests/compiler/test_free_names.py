import pytest

from v2r.compiler.pipeline import convert_app
from v2r.lang_vue2.project.infer import infer_app
from v2r.lang_vue2.script.free_names import find_free_names
from v2r.stacks.mapping import Mappings


@pytest.mark.parametrize(
    ("code", "is_free"),
    [
        ("if (old) x.go()", True),
        ("send({ x })", True),
        ("first(x => 1); second(() => x)", True),
        ("function a() { const x = 1 }\nfunction b() { return x }", True),
        ("this.x = y.x", False),
        ("import x from 'a'; x()", False),
        ("import { y as x } from 'a'; x()", False),
        ("go(() => x); function x() {}", False),
        ("const { a: [x] } = b; go(x)", False),
        ("go(({ x = 1 }) => () => x)", False),
        ("try {} catch (x) { go(x) }", False),
        ("for (const x of all) go(x)", False),
        ("class x {}\nnew x()", False),
    ],
)
def test_a_name_is_free_only_where_nothing_around_it_declares_it(tmp_path, code, is_free):
    (tmp_path / "a.js").write_text(code)
    assert ("x" in find_free_names(tmp_path / "a.js", {"x"})) == is_free


def test_an_undefined_name_in_the_source_is_a_note_and_not_a_type_error(tmp_path):
    script = "export default { methods: { go() {\nif (window.ancient) elem.msRequestFullscreen() } } }"
    (tmp_path / "A.vue").write_text(f'<template><a @click="go" /></template>\n<script>{script}</script>')
    conversion = convert_app(infer_app(tmp_path), Mappings(), jobs=1)
    assert conversion.type_errors == []
    assert [note.partition(",")[0] for note in conversion.notes] == ["A.vue:3 uses elem"]
