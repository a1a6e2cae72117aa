import pytest

from v2r.compiler.jsx import nodes
from v2r.compiler.jsx.code import CopiedText, LineAnchor, Span, js
from v2r.compiler.jsx.printer import print_code


def list_links(code):
    return [
        (link.source_start, link.source_end, link.target_start, link.target_end) for link in print_code(code, "a")[1]
    ]


def test_a_span_covers_every_output_line_of_its_code():
    assert list_links(js(t"first\n{Span((7, 9), 'a\nb')}\n{LineAnchor(12)}last")) == [(7, 9, 2, 3), (12, 12, 4, 4)]


def test_copied_text_links_its_further_lines_unless_they_are_blank():
    assert list_links(CopiedText("a\n  \nb", 5)) == [(7, 7, 3, 3)]


def test_an_element_links_its_opening_tag_and_escapes_its_text():
    text = nodes.Text(["<a> ", nodes.Expression("count")], (4, 4))
    element = nodes.Element("p", [nodes.Attribute("title", '"a&b"'), nodes.Attribute("id", '"c"')], [text], (3, 3))
    assert print_code(element, "a")[0] == '<p title={"a&b"} id="c">&lt;a&gt;{" "}{count}</p>'
    assert list_links(element) == [(3, 3, 1, 1), (4, 4, 1, 1)]


def test_control_characters_in_code_are_printed_as_they_are():
    assert print_code(js(t"'{Span((1, 1), '\0 \1 \2')}'"), "a")[0] == "'\0 \1 \2'"


def test_formatting_a_node_as_a_string_is_an_error():
    with pytest.raises(TypeError, match="loses its source lines"):
        format(Span((1, 1), "a"))
