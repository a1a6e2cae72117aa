"""Text and `{{ interpolations }}`."""

from v2r.compiler.emit.template.context import TemplateContext
from v2r.compiler.jsx import nodes
from v2r.compiler.jsx.escaping import WHITESPACE
from v2r.lang_vue2.parse.markup import Interpolation, Text
from v2r.lang_vue2.parse.template_tags import Child


def emit_text(template: TemplateContext, text: Text, siblings: list[Child], index: int) -> nodes.Text | None:
    """`text` is `siblings[index]`. Return None if it can never be visible."""
    parent, whitespace = template.path[-1] if template.path else None, template.whitespace
    if text.parts == [" "]:
        return None if whitespace.is_invisible(parent, siblings, index) else nodes.Text([" "])
    is_preformatted = whitespace.is_preformatted or any(tag.name in ("pre", "code") for tag in template.path)
    parts = list(text.parts)
    if not is_preformatted and whitespace.trims_content(parent):
        if index == 0 and isinstance(parts[0], str):
            parts[0] = parts[0].lstrip(WHITESPACE)
        if index == len(siblings) - 1 and isinstance(parts[-1], str):
            parts[-1] = parts[-1].rstrip(WHITESPACE)
    children = [
        part if isinstance(part, str) else nodes.Expression(emit_interpolation(template, part, text.line))
        for part in parts
        if part
    ]
    return nodes.Text(children, (text.line, text.end_line), is_preformatted) if children else None


def emit_interpolation(template: TemplateContext, interpolation: Interpolation, line: int) -> str:
    value = template.expressions.emit_filtered_value(interpolation.expression or "''", line)
    return value.code if value.kind in ("string", "number", "text") else template.call_helper("display", value.code)
