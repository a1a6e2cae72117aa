import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.support.vue_compiler import parse_with_v2r, start_vue_compiler

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.markup import Comment, Interpolation
from v2r.lang_vue2.parse.template_parser import MAX_NESTING, parse_template

MODES = ["preserve", "condense", "drop"]
SAMPLES = [
    "<p>{{ a < b }} and {{ c > d | money('$') }}</p>",
    "<ul><li>one<li>two <b>2</b>\n<li>three</ul>",
    "<div><p>one<p>two<div>block</div></p></br></div>",
    "<Row><Col>wide</Col><col><Input>x</Input><input>after</Row>",
    "<DIV><SPAN>shouted</span></div>",
    "<pre>\n  kept  {{ a }}\n   <b> in </b> \n</pre>",
    "<div><textarea>\n a <b>no tag</b> &amp; {{ x }}</textarea> </div>",
    "<div><textarea>\n\n\na</textarea><pre>\n\nb</pre></div>",
    "<div><span v-pre>{{ raw }} <i v-else>x</i></span> {{ cooked }}</div>",
    '<a title="&lt;&amp;&nbsp;&#39;" href=/a/b data-x=\'"\' hidden>&copy; &nbsp; &#x4e2d; &bogus; a &amp b</a>',
    "<div><b>a</b> <!-- note --> <i>b</i>\n<!-- last -->\n</div>",
    '<div><b v-if="a">a</b>\n<!-- why -->\n<i v-else-if="b"/> lost <u v-else/> </div>',
    '<x-card> <template #head>h</template> <template v-slot:foot="p">f</template> </x-card>',
    '<x-table> <b slot-scope="row">r</b> text <i slot="a"/> </x-table>',
    '<p :[key]="v" @[name].stop="go" v-bind:[a+b]="c" class="a""  id = "b">全角\u3000空格\u00a0</p>',
    "<div>\u00a0<b/>\u3000<i/>\ufeff</div>",
    "<div>a <style>p{}</style> <script>1<2</script> b<![if IE]>c</div>",
    "<p>{{}} {{ a }}} {{{ b }} 1 < 2 <3 {{ open</p>",
    '<template v-if="a">\n\t<template><i title="</template>"/></template>\n</template>',
]

texts = st.lists(
    st.sampled_from(
        [" ", "  ", "\n", "\n  ", "\t", "a", "中", "&nbsp;", "&lt;", "\u00a0", "{{ a }}", "{{a < b}}", "< "]
    ),
    max_size=4,
).map("".join)
attribute_lists = st.lists(
    st.sampled_from([" a", ' b="1 > 0"', "\n:c='d'", " e=f ", ' @g.h="i(&quot;)"', " v-pre"]), max_size=3, unique=True
).map("".join)
names = st.sampled_from(["div", "p", "li", "td", "pre", "span", "br", "Br", "x-y", "textarea", "h1"])
pieces = st.one_of(
    texts,
    st.just("<!-- c -->"),
    st.builds("</{}>".format, names),
    st.builds("<{}{}{}>".format, names.filter("textarea".__ne__), attribute_lists, st.sampled_from(["", "/"])),
    st.builds("<textarea>{}</textarea>".format, texts),
    st.builds('<b v-if="a"/>{}<i v-else/>'.format, texts),
)


@pytest.fixture(scope="module")
def vue():
    with start_vue_compiler() as compile_template:
        yield compile_template


@pytest.mark.parametrize("whitespace", MODES)
@pytest.mark.parametrize("sample", SAMPLES)
def test_samples_parse_as_in_vue(vue, sample, whitespace):
    component = f"<template>\n  {sample}\n</template>"
    assert parse_with_v2r(component, whitespace) == vue(component, whitespace)


@settings(max_examples=400)
@given(fragments=st.lists(pieces, max_size=14), whitespace=st.sampled_from(MODES))
def test_generated_markup_parses_as_in_vue(vue, fragments, whitespace):
    component = f"<template><main>{''.join(fragments)}</main></template>"
    assert parse_with_v2r(component, whitespace) == vue(component, whitespace)


def test_nodes_have_file_line_numbers():
    [root] = parse_template('\n<div\n  a="1\n2"\n  b>\n  one\n  {{ two }}\n  <!-- c\n -->\n  <li>x\n</div>', line=10)
    text, comment, item = root.children
    assert (root.line, root.open_end_line, root.end_line) == (11, 14, 20)
    assert [(attribute.name, attribute.value, attribute.line) for attribute in root.attrs] == [
        ("a", "1\n2", 12),
        ("b", None, 14),
    ]
    assert (text.parts, text.line, text.end_line) == ([" one ", Interpolation("two"), " "], 15, 16)
    assert comment == Comment(" c\n ", 17, 18)
    assert (item.line, item.end_line) == (19, 19)


@pytest.mark.parametrize(
    ("template", "code", "line"),
    [
        ("<div>\n<a href='x>text</a></div>", "syntax", 2),
        ("<div>\n\n<!-- open</div>", "syntax", 3),
        ("<div><textarea></div>", "syntax", 1),
        ("<i>" * (MAX_NESTING + 1), "file-limit", 1),
    ],
)
def test_invalid_markup_raises_with_its_line(template, code, line):
    with pytest.raises(TranslationError) as error:
        parse_template(template)
    assert (error.value.code, error.value.line) == (code, line)
