"""An HTML or SVG element."""

from v2r.compiler.analyze import html
from v2r.compiler.emit.template import directives
from v2r.compiler.emit.template.class_and_style import add_class, add_style
from v2r.compiler.emit.template.context import TemplateContext, get_opening_lines
from v2r.compiler.emit.template.custom_directive import add_custom_directive
from v2r.compiler.emit.template.opening_tag import ElementTag
from v2r.compiler.emit.template.text import emit_interpolation
from v2r.compiler.jsx import nodes
from v2r.compiler.jsx.code import Span
from v2r.compiler.names import to_literal
from v2r.lang_vue2.parse.markup import Interpolation, Text
from v2r.lang_vue2.parse.template_tags import Tag


def emit_element(template: TemplateContext, tag: Tag, name: str) -> nodes.JsxChild:
    opening = ElementTag(template, tag, name)
    _add_attributes(opening)
    if name in ("script", "style"):
        template.report.drop_lines(tag.line, tag.end_line, f"Vue leaves <{name}> out of a template.")
        return nodes.Expression("null")
    children = _emit_content(opening)
    if template.styles.attribute and template.scoped_selectors.may_match_element(template.path, name):
        opening.props[template.styles.attribute] = None
    is_typed = html.is_html_tag(name) and name not in html.OBSOLETE_TAGS
    return opening.build_element(name if is_typed else template.references.emit_untyped_tag(name), children)


def _add_attributes(opening: ElementTag) -> None:
    add_class(opening)
    # `v-model` comes last: its ref must see the element's final `type` and `value`.
    for directive in directives.sort_directives(opening.tag, is_model_first=False):
        if module := directives.find_module(directive):
            module.emit_on_element(opening, directive)
    if opening.untyped_attributes:
        opening.spreads.append("{ " + ", ".join(opening.untyped_attributes) + " }")
    if opening.dom_attributes:
        values = "{ " + ", ".join(opening.dom_attributes) + " }"
        opening.element_refs.insert(0, opening.template.call_helper("attributes", values, "[]", "'own'"))
    opening.element_refs += opening.dom_listeners
    if _has_initial_text(opening) and not all(isinstance(part, str) for part in _list_text_parts(opening.tag)):
        opening.element_refs.append(opening.template.call_helper("followDefaultValue"))
    add_style(opening)
    for directive in opening.tag.directives:
        if directives.find_module(directive) is None:
            add_custom_directive(opening, directive)
    if refs := [*filter(None, [opening.emit_instance_ref()]), *opening.element_refs]:
        opening.props["ref"] = opening.combine_values("mergeRefs", refs)


def _has_initial_text(opening: ElementTag) -> bool:
    return opening.name == "textarea" and bool(opening.tag.children) and not opening.tag.find_directive("model")


def _list_text_parts(tag: Tag) -> list[str | Interpolation]:
    return [part for child in tag.children if isinstance(child, Text) for part in child.parts]


def _emit_content(opening: ElementTag) -> list[nodes.JsxChild]:
    template, tag = opening.template, opening.tag
    if _has_initial_text(opening):
        parts = [
            to_literal(part) if isinstance(part, str) else f"({emit_interpolation(template, part, tag.line)})"
            for part in _list_text_parts(tag)
        ]
        opening.props["defaultValue"] = Span((tag.line, tag.end_line), " + ".join(parts) or '""')
    if opening.content is None and opening.name != "textarea" and opening.name not in html.VOID_TAGS:
        return template.emit_children(tag.children)
    if tag.children and "defaultValue" not in opening.props:
        template.report.drop_lines(tag.open_end_line, tag.end_line, "The element's content is replaced.")
    return [nodes.Expression(Span(get_opening_lines(tag), opening.content))] if opening.content else []
