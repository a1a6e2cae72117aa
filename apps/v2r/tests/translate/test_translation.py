import html
import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from tests.support.translation import create_component, translate_source

from v2r.compiler.layout import Layout
from v2r.compiler.translator import Translator
from v2r.lang_vue2.parse.syntax import find_first_error, get_string_value, parse_script, walk_tree
from v2r.lang_vue2.project.app import Entry, SourceApp
from v2r.stacks.mapping import ComponentMapping, EventRule, Mappings, PropRule


def create_counter(template, methods=""):
    return create_component(template, f"props: ['step'], data: () => ({{ n: 0, m: 0 }}), methods: {{ {methods} }}")


@pytest.mark.parametrize(
    "source",
    [
        create_counter('<a @click="n++">{{ n }}</a>'),
        create_counter('<a @click="go">{{ n }}</a>', "go() { this.m = this.n; this.n = 2 }"),
        create_counter('<p><a @click="n++" /><a @click="m = n" /></p>'),
    ],
)
def test_state_that_is_provably_simple_uses_hooks(tmp_path, source):
    assert "useState(" in translate_source(tmp_path, source)[1]


@pytest.mark.parametrize(
    "source",
    [
        create_counter('<a @click="n++; m = n" />'),
        create_counter('<a @click="go" />', "go() { this.add(); this.add() }, add() { this.n++ }"),
        create_counter('<a @click="go" />', "async go() { await 1; this.m = this.n }"),
        create_counter('<a @click="go" />', "go() { setTimeout(() => { this.m = this.step }) }"),
        create_counter('<a @click="go" />', "go() { for (const x of [1, 2]) this.n += x }"),
        create_counter('<p @click="m = n"><a @click="n++" /></p>'),
        create_counter('<input v-model="n" @input="m = n" />'),
        create_counter('<other @tick="n++" />'),
        create_counter('<other :done="go" />', "go() { this.n++ }"),
    ],
)
def test_state_that_a_snapshot_could_get_wrong_gets_a_model(tmp_path, source):
    code = translate_source(tmp_path, source)[1]
    assert "extends Model" in code
    assert "useState" not in code


def test_a_component_that_its_parent_holds_by_ref_gets_a_model(tmp_path):
    parent = "<template><inner ref='it' /></template><script>import Inner from './Page.vue'</script>"
    assert "extends Model" in translate_source(tmp_path, create_counter('<a @click="n++" />'), Parent=parent)[1]


def test_a_file_saved_on_windows_gives_the_same_output(tmp_path):
    source = create_counter('<p\n  title="名字">\n  你好 {{ n }}\n</p>', "go() {\n this.n++\n}")
    assert translate_source(tmp_path, "\ufeff" + source.replace("\n", "\r\n")) == translate_source(tmp_path, source)


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("<template><p>你好</p></template>".encode("gbk"), "file-encoding"),
        (create_component("<div>" * 500 + "</div>" * 500), "file-limit"),
        (create_component("<p/>", "data: () => ({ a: " + "[" * 5000 + "]" * 5000 + " })"), "file-limit"),
        (create_component("<p v-else />"), "syntax"),
        ("<script lang='coffee'>a = 1</script>", "block-language"),
        ("<script>export default wrap({})</script>", "component-shape"),
    ],
    ids=["encoding", "deep template", "deep script", "stray else", "language", "shape"],
)
def test_a_file_that_cannot_be_read_gets_a_gap_and_does_not_look_finished(tmp_path, source, code):
    converted, output = translate_source(tmp_path, source)
    assert [gap.code for gap in converted.gaps] == [code]
    assert "TODO(not migrated)" in output


def test_a_mapping_renames_what_it_lists_and_leaves_a_gap_for_the_rest(tmp_path):
    knob = ComponentMapping(
        module="knobs",
        export="Dial.Round",
        props={
            "value": PropRule(to="angle"),
            "size": PropRule(values={"mini": "small"}),
            "old": PropRule(drop="Moot."),
        },
        events={"input": EventRule(to="onTurn", payload="$0.angle")},
    )
    source = create_counter('<x-knob v-model="n" size="mini" old glow @spin="m++"><i slot="cap" /></x-knob>')
    converted, code = translate_source(tmp_path, source, Mappings(components={"x-knob": knob}))
    assert '<Dial.Round {...notMigrated("x-knob:glow")}' in code
    assert 'angle={snapshot(vm.n)} size="small"' in code
    assert "($0.angle)" in code
    assert [(gap.code, gap.subject) for gap in converted.gaps] == [
        ("unmapped-prop", "x-knob:glow"),
        ("unmapped-event", "x-knob:spin"),
        ("unmapped-slot", "x-knob:cap"),
    ]


@pytest.mark.parametrize(
    ("bound", "writes"),
    [
        ("step.open > 0", "onUpdateOpen={(value: Untyped) => {  }}"),
        ("step ? n : m", "if (!(vm.props.step)) vm.m = value"),
    ],
)
def test_a_two_way_binding_to_what_cannot_be_assigned_does_what_vue_does(tmp_path, bound, writes):
    converted, code = translate_source(
        tmp_path, create_counter(f'<router-link :open.sync="{bound}" @x="$forceUpdate()" />')
    )
    assert converted.gaps == []
    assert writes in code


@pytest.mark.parametrize(
    ("css", "marked"),
    [
        (".a { color: #fff; margin: 0 .5em; }", "div b"),
        (".a { &-wide { top: 0 } } i:hover { top: 0 }", "div b i u"),
        ("div > * { top: 0 }", "div b i u"),
        ("div :first-child { top: 0 }", "div b i u"),
        ("div { @include links; }", "div b i u"),
    ],
)
def test_only_elements_that_a_scoped_selector_may_match_get_its_attribute(tmp_path, css, marked):
    template = '<div><b class="a" /><i /><u class="a-wide" /></div>'
    code = translate_source(tmp_path, f'{create_component(template)}<style lang="scss" scoped>{css}</style>')[1]
    assert re.findall(r"<(\w+)[^<>]* data-s-", code) == marked.split()


def test_a_root_without_a_template_takes_its_element_from_the_page(tmp_path):
    (tmp_path / "index.html").write_text('<body><div id="app">\n<router-view></router-view></div></body>')
    (tmp_path / "main.js").write_text(
        "import Vue from 'vue'\nnew Vue({ router }).$mount('#app')\nnew Vue({ el: '#gone' })"
    )
    app = SourceApp(tmp_path, entries=[Entry("main.js", html="index.html")])
    converted = Translator(app, Mappings(), ["main.js"], Layout(["main.js"], "")).translate_file("main.js")
    assert re.search(r'<div id="app">.*<RouterView />', converted.outputs["src/main.tsx"], re.DOTALL)
    assert [(gap.code, gap.line) for gap in converted.gaps] == [("runtime-template", 3)]


@pytest.mark.parametrize(
    ("version", "imported"),
    [
        ("3.0.1", "{ Router30 as Router }"),
        ("3.1.3", "{ Router31 as Router }"),
        ("^3.0.1", "Router"),
        ("3.6.5", "Router"),
    ],
)
def test_the_router_follows_the_release_that_the_app_is_locked_to(tmp_path, version, imported):
    (tmp_path / "router.js").write_text("import Router from 'vue-router'\nexport default new Router()")
    app = SourceApp(tmp_path, dependencies={"vue-router": version})
    converted = Translator(app, Mappings(), ["router.js"], Layout(["router.js"], "")).translate_file("router.js")
    assert converted.outputs["src/router.js"].startswith(f"import {imported} from")


def test_each_handler_is_linked_to_the_line_that_it_became(tmp_path):
    converted, code = translate_source(
        tmp_path, create_counter('<p>\n<a @click="first" />\n<b @click="second" />\n</p>')
    )
    lines = code.split("\n")
    for line, name in ((3, "first"), (4, "second")):
        (link,) = [link for link in converted.links if link.source_start == line]
        assert name in "".join(lines[link.target_start - 1 : link.target_end])


hostile_text = st.text(
    st.sampled_from([*"ab\"'`\\/*{}<>&$;#你\u00a0\u2028\u3000😀", "\n", " "]), min_size=1, max_size=12
)


@given(hostile_text)
def test_text_in_an_attribute_and_a_comment_stays_text(tmp_path_factory, written):
    quoted = html.escape(written, quote=False).replace('"', "&quot;")
    template = f'<p title="{quoted}"><!--{written}-->{html.escape(written).replace("{", "{ ")}</p>'
    converted, code = translate_source(tmp_path_factory.mktemp("text"), create_component(template))
    root = parse_script(code)
    assert (converted.gaps, find_first_error(root)) == ([], None)
    (title,) = [node.named_children[1] for node in walk_tree(root) if node.type == "jsx_attribute"]
    shown = title.text.decode()[1:-1] if title.type == "string" else get_string_value(title.named_children[0])
    assert shown == written, json.dumps(code)
    assert [node.type for node in walk_tree(root)].count("call_expression") == 2
