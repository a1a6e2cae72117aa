"""`<template>`, which groups its children without an element."""

from v2r.compiler.emit.template.context import TemplateContext, get_opening_lines
from v2r.compiler.jsx import nodes
from v2r.compiler.jsx.code import Concatenation, Span
from v2r.lang_vue2.parse.template_tags import Tag


def emit_fragment(template: TemplateContext, tag: Tag) -> nodes.JsxChild:
    children, lines = template.emit_children(tag.children), get_opening_lines(tag)
    for directive in tag.directives:
        template.drop_directive(directive, "Vue ignores attributes of <template>.")
    match children:
        case [nodes.Expression(code)]:
            return nodes.Expression(Concatenation([Span(lines, ""), code]))
        case [nodes.Element() | nodes.Fragment() | nodes.Unwrapped() as element]:
            return nodes.Unwrapped(element, lines)
    # Vue 2 keys the children of a repeated <template>, and React keys the fragment.
    first = next((child for child in tag.children if isinstance(child, Tag) and not child.loop), None)
    key = first.find_attribute("key") if first and tag.loop and first.condition is None else None
    if key is None:
        return nodes.Fragment(children, lines)
    attribute = nodes.Attribute("key", template.expressions.emit_attribute_value(key))
    return nodes.Fragment(children, lines, template.add_helper("Fragment"), [attribute])
