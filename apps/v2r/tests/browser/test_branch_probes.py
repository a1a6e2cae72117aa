"""Probes in expressions, run through the compiler of vue-loader 15 and an ES5 parser."""

import json
import subprocess
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from v2r.browser.original.probes import Probes
from v2r.browser.original.script_probes import instrument_script
from v2r.browser.original.template_probes import instrument_template
from v2r.browser.page.bundle import PAGE_DIRECTORY
from v2r.core.executables import find_executable
from v2r.lang_vue2.parse.syntax import parse_script
from v2r.toolchain.node_tools import install_toolset

TEMPLATES = [
    "<p>a {{ EXPRESSION }} b\n{{ EXPRESSION | pair(EXPRESSION) }}</p>",
    '<p :title="EXPRESSION | pair" v-text="EXPRESSION" v-custom:argument="EXPRESSION" />',
    '<p><i v-if="EXPRESSION">a</i><b v-else-if="EXPRESSION">b</b><u v-else v-show="EXPRESSION" /></p>',
    '<p><i v-for="item in [EXPRESSION].map(each => each || 1)">{{ item }}</i></p>',
    '<p @a="EXPRESSION;" @b="event => EXPRESSION" @c="function () { if (EXPRESSION) return 1 }" />',
    "<p>{{ [1].map(function (n) { if (n) return EXPRESSION}) }}</p>",
]
SCRIPTS = [
    "function run() { return EXPRESSION }",
    "function run() { var a = 1\nread(0) || EXPRESSION\n"
    "if (EXPRESSION) a = EXPRESSION // comment\nreturn [a, EXPRESSION] }",
]
expressions = st.recursive(
    st.sampled_from(["read(0)", "read(1)", "read(2)", "'a | b ? 名'", "/a|b/.test(read(0))"]),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["{} && {}", "{} || {}", "{} ? {} : {}", "({})", "!({})", "[{}, {}]", "{}\n|| {}"]),
        inner,
        inner,
        inner,
    ),
    max_leaves=9,
)
values = st.lists(st.sampled_from([0, 1, "", "text", None, False]), min_size=3, max_size=3)


@pytest.fixture(scope="module")
def run_code():
    script = install_toolset(Path(__file__).with_name("legacy_compiler")) / "run.js"
    command = [find_executable("node"), script, PAGE_DIRECTORY.as_uri()]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:

        def send_request(**request):
            process.stdin.write(json.dumps(request).encode() + b"\n")
            process.stdin.flush()
            return json.loads(process.stdout.readline())

        yield send_request


def list_counted(probes):
    return [probe.how for probe in probes.probes if probe.kind != "guide"]


@settings(derandomize=True, max_examples=120, deadline=None)
@given(st.sampled_from(TEMPLATES), expressions, values)
def test_probes_preserve_a_templates_output_evaluation_order_and_line_count(run_code, template, expression, inputs):
    markup = template.replace("EXPRESSION", expression)
    probed = instrument_template(markup, "A.vue", 1, Probes())
    expected, actual = (run_code(template=each, values=inputs) for each in (markup, probed))
    assert (actual["result"], actual["reads"]) == (expected["result"], expected["reads"])
    assert probed.count("\n") == markup.count("\n")


@settings(derandomize=True, max_examples=80, deadline=None)
@given(st.sampled_from(SCRIPTS), expressions, values)
def test_probes_preserve_a_scripts_result_and_evaluation_order_in_es5(run_code, script, expression, inputs):
    code = script.replace("EXPRESSION", expression)
    probed = instrument_script(code, parse_script(code), "a.js", 1, Probes())
    expected, actual = (run_code(script=each, values=inputs) for each in (code, probed))
    assert (actual["result"], actual["reads"]) == (expected["result"], expected["reads"])


@pytest.mark.parametrize(
    ("markup", "expected_missed"),
    [
        ("<p>{{ read(0) ? read(1) : '-' }}</p>", ["read(0) is true"]),
        ("<p>{{ read(0) &amp;&amp; read(1) &lt; 2 }}</p>", ["read(0) is true"]),
        ("<p>{{ 1 | pair(read(0) || '-') }}</p>", ["read(0) is true"]),
        ("<p :title=\"!read(0) || '-'\" />", ["!read(0) is false"]),
        ('<p @click="read(0) && read(1)" />', ["read(0) is true"]),
        ('<p v-show="!read(0) || read(1)" />', ["!read(0) is false"]),
        ("<p>{{ read(0) ? 1 : read(1) ? 2 : 3 }}</p>", ["read(0) is true", "read(1) is true"]),
    ],
)
def test_a_branch_is_missed_until_an_input_takes_it(run_code, markup, expected_missed):
    probes = Probes()
    probed = instrument_template(markup, "A.vue", 1, probes)
    counted = {index for index, probe in enumerate(probes.probes) if probe.kind != "guide"}
    hits = [set(run_code(template=probed, values=inputs)["hits"]) for inputs in product((0, 1), repeat=2)]
    assert [probes.probes[index].how.partition(" while ")[2] for index in sorted(counted - hits[0])] == expected_missed
    assert counted <= set().union(*hits)


def test_nullish_coalescing_counts_both_results_and_runs_without_the_probe_functions():
    code, probes = "const f = (a) => a ?? 'none'\nconsole.log(f(0), f(null))", Probes()
    probed = instrument_script(code, parse_script(code), "a.js", 1, probes)
    assert list_counted(probes)[1:] == ["make f() run while a is defined", "make f() run while a is null or undefined"]
    assert subprocess.run([find_executable("node")], input=probed, capture_output=True, text=True).stdout == "0 none\n"


def test_what_a_bundler_evaluates_is_left_intact():
    code = "function f(a) { g(process.env.URL || '/'); return require(a ? './a.png' : './b.png') }"
    probes = Probes()
    probed = instrument_script(code, parse_script(code), "a.js", 1, probes)
    assert "g(process.env.URL || " in probed and " ? './a.png' : './b.png')" in probed
    assert list_counted(probes)[-2:] == ["make f() run while a is true", "make f() run while a is false"]


def test_assignment_targets_slot_parameters_and_uncompiled_text_get_no_probes():
    unchanged = [
        'v-model="a[b ? 0 : 1]"',
        ':c.sync="a[b || 0]"',
        'v-slot="{ d = b || 1 }"',
        'v-e="b || c"',
        "{{ a || b }}",
    ]
    markup = f"<a-b {' '.join(unchanged[:4])}><p v-pre>{unchanged[4]}</p></a-b>"
    probed = instrument_template(markup, "A.vue", 1, Probes(), preserve_directives=True)
    assert [text for text in unchanged if text not in probed] == []


def test_the_top_level_branches_of_script_setup_are_counted():
    code, probes = "const size = wide ? 2 : 1\nif (wide) grow()", Probes()
    instrument_script(code, parse_script(code), "A.vue", 1, probes, is_setup=True)
    assert [probe.line for probe in probes.probes] == [1, 1, 2]
