"""A comment is copied to the output, and changes nothing else: neither in its own file nor in another."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.support.translation import create_translator

FILES = {
    "Page.vue": """<template>
<div class="page">
  <!--MARK-->
  <child v-focus="count" @pick="count = 1" />
  <b v-if="open" :style="{ color: 'red' }" @click.stop="toggle">{{ count | twice }}</b>
  <i @click="log" />
</div>
</template>
<script>
import Child from './Child.vue'
import helper from './helper.js'
/*MARK*/
export default {
  name: 'Page',
  components: { Child },
  data: () => ({ open: true, count: 0, form: { id: 1 }, picture: require('./helper.js') /*MARK*/ }),
  computed: { silent() { /*MARK*/ helper() } },
  watch: { count(value) { /*MARK*/ const table = { a: value } } },
  methods: { toggle() { /*MARK*/ this.open = !this.open }, log(event) { /*MARK*/ helper(event.target) } },
}
</script>
<style scoped>.page { top: 0 } /*MARK*/</style>
""",
    "Child.vue": """<template><p @click="clicks++"><slot />{{ clicks }}</p></template>
<script>export default { name: 'Child', data: () => ({ clicks: 0 }) /*MARK*/ }</script>
""",
    "helper.js": "/*MARK*/\nexport default function helper() {}\n",
}
MISLEADING_TEXTS = [
    "this.$children",
    "this.$parent.x",
    "Vue.mixin({})",
    "Vue.filter('twice', f)",
    "Vue.component(name, c)",
    "<child ref='a'>",
    "mixins: [Child]",
    "Child.name $options.name",
    "binding.expression",
    "this.open = 0; this.count = 'a'; this.form = {}",
    "form.other table[a] delete table.a",
    "return arguments",
    "event.offsetX",
    "!important white-space: pre classList",
    "toggle(1, 2)",
    "new Vue({ data() {} })",
    "module.exports = helperModule",
    "vm setup display",
]


def translate_with_comment(directory, text):
    files = {path: source.replace("MARK", f"MARK {text} END") for path, source in FILES.items()}
    translator = create_translator(directory, files)
    outputs = {name: code for path in files for name, code in translator.translate_file(path).outputs.items()}
    return {name: re.sub("MARK .*? END", "MARK", code) for name, code in outputs.items()}


@pytest.fixture
def expected(tmp_path):
    outputs = translate_with_comment(tmp_path, "plain")
    assert "useState" in outputs["src/Child.tsx"] and outputs["src/Page.tsx"].count("MARK") == 7
    return outputs


@pytest.mark.parametrize("text", MISLEADING_TEXTS)
def test_a_comment_that_looks_like_code_changes_no_output(tmp_path, expected, text):
    assert translate_with_comment(tmp_path, text) == expected


@given(st.lists(st.sampled_from(MISLEADING_TEXTS), max_size=4))
def test_no_combination_of_comments_changes_the_output(tmp_path_factory, texts):
    directory = tmp_path_factory.mktemp("comments")
    assert translate_with_comment(directory, " ".join(texts)) == translate_with_comment(directory, "plain")


@pytest.mark.parametrize("code", ["export default (vm) => vm.$children", "export default (vm) => vm['$children']"])
def test_code_that_uses_children_still_gives_every_component_an_instance(tmp_path, code):
    translator = create_translator(tmp_path, FILES | {"helper.js": code})
    assert "extends Model" in translator.translate_file("Child.vue").outputs["src/Child.tsx"]
