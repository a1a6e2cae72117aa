"""What one file does with a component decides how that component's own file compiles."""

import pytest
from tests.support.translation import create_component, create_translator

CHILD = create_component('<p @click="n++">{{ n }}</p>', "data: () => ({ n: 0 })")
IMPORT = "import Kid from './Kid.vue'\n"


def translate_child(directory, files):
    return create_translator(directory, {"Kid.vue": CHILD} | files).translate_file("Kid.vue").outputs["src/Kid.tsx"]


@pytest.mark.parametrize(
    "script",
    [
        IMPORT + "export default { mixins: [Kid] }",
        IMPORT + "export default { mixins: [window.a ? Kid : {}] }",
        IMPORT + "export default { extends: Kid || other }",
        IMPORT + "options.mixins = [a && Kid]",
        IMPORT + "options.mixins.push(Kid)",
        IMPORT + "const mixinsList = [Kid]",
        IMPORT + "class Other extends mixins(Kid) {}",
        IMPORT + "const template = '<div>' + '<kid ref=\"a\" />' + '</div>'",
        IMPORT + "export default { render() { return <Kid ref='a' /> } }",
        "let Kid\nKid = () => import('./Kid.vue')\nnew Vue({ template: '<component :is=\"a\" ref=\"b\" />' })",
        "get(vm, '$children[0]')",
    ],
)
def test_a_component_that_other_code_can_reach_gets_an_instance(tmp_path, script):
    assert "extends Model" in translate_child(tmp_path, {"other.js": script})


def test_a_ref_in_an_invalid_template_still_counts(tmp_path):
    parent = f'<template><p><kid ref="a" /><i v-else /></p></template><script>{IMPORT}</script>'
    assert "extends Model" in translate_child(tmp_path, {"Parent.vue": parent})


@pytest.mark.parametrize(
    "script",
    [IMPORT + "export default { mixins: [other], components: { Kid } }", IMPORT + "routes.push({ component: Kid })"],
)
def test_a_component_that_is_only_rendered_needs_no_instance(tmp_path, script):
    assert "useState" in translate_child(tmp_path, {"other.js": script})


@pytest.mark.parametrize(
    "script",
    [
        "import { a b } from './x'",
        "import { a,, b } from './x'",
        "import {\n<<<<<<< HEAD\na\n=======\nb\n>>>>>>> other\n} from './x'",
        "x = { name: '\\u{110000}' }",
        "x = { template: '<a :title=\"$attrs.x + `\\uD83D\\uDE00`\" />' }",
    ],
)
def test_one_invalid_file_does_not_stop_the_others(tmp_path, script):
    assert "export default" in translate_child(tmp_path, {"bad.js": script})


@pytest.mark.parametrize(
    "script",
    [
        "Vue.config.keyCodes.save = 83",
        "Vue.config.keyCodes = { save: 83 }",
        "const codes = { save: 83 }\nVue.config.keyCodes = codes",
    ],
)
def test_a_custom_key_code_is_found(tmp_path, script):
    files = {"Kid.vue": create_component('<input @keyup.save="a = 1" />'), "keys.js": script}
    assert "event.keyCode !== 83" in translate_child(tmp_path, files)


@pytest.mark.parametrize(
    "script",
    [
        "Vue.prototype.$api = 1",
        "Object.defineProperty(Vue.prototype, '$api', {})",
        "const entry = { name: '$api' }",
        "['$other', '$api'].forEach((name) => (Vue.prototype[name] = 1))",
    ],
)
def test_a_member_that_the_app_may_define_is_no_gap(tmp_path, script):
    files = {"Kid.vue": create_component("<p>{{ $api }}{{ $unknown }}</p>"), "globals.js": script}
    assert [gap.subject for gap in create_translator(tmp_path, files).translate_file("Kid.vue").gaps] == ["$unknown"]


def test_a_class_expression_in_a_template_is_no_compiler_fault(tmp_path):
    assert "extends Model" in translate_child(tmp_path, {"Kid.vue": create_component('<a :title="class A {}" />')})
