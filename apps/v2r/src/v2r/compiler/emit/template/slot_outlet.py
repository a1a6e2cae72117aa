"""`<slot>`, which renders what the parent passes, or its own children as a fallback."""

from v2r.compiler.emit.template.context import TemplateContext, get_opening_lines
from v2r.compiler.jsx import nodes
from v2r.compiler.jsx.code import Span, js
from v2r.compiler.names import format_key, to_literal
from v2r.lang_vue2.parse.template_tags import Tag
from v2r.lang_vue2.script.options import to_camel_case


def emit_slot_outlet(template: TemplateContext, tag: Tag) -> nodes.JsxChild:
    expressions, name_attribute = template.expressions, tag.find_attribute("name")
    entries: list[str] = []
    for attribute in tag.directives:
        if attribute.kind not in ("static", "bind") or attribute is name_attribute:
            continue
        if not attribute.name:
            entries.insert(0, f"...{expressions.emit_attribute_value(attribute)}")
            continue
        if attribute.is_dynamic:
            key = f"[{expressions.emit_expression(attribute.name, attribute.line)}]"
        else:
            key = format_key(to_camel_case(attribute.name))
        value = expressions.emit_attribute_value(attribute)
        entries.append(key if key == value else f"{key}: {value}")
    name = expressions.emit_attribute_value(name_attribute) if name_attribute else to_literal("default")
    code = template.scope.emit_slot(name, "{ " + ", ".join(entries) + " }" if entries else "")
    if template.styles.attribute:
        code = template.call_helper("inScope", to_literal(template.styles.attribute), code)
    content, fallback = Span(get_opening_lines(tag), code), template.emit_children(tag.children)
    return nodes.Expression(js(t"{content} ?? {nodes.Operand(fallback)}") if fallback else content)
