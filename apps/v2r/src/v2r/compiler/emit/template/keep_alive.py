"""The children of a `<keep-alive>` that selects by name. Vue matches a component that has no name by its tag."""

from v2r.compiler.analyze.tags import find_dynamic_is, get_tag_name
from v2r.compiler.emit.template.opening_tag import ComponentTag
from v2r.compiler.jsx import nodes
from v2r.compiler.names import to_literal
from v2r.lang_vue2.parse.template_tags import Tag


def add_cache_name(opening: ComponentTag, element: nodes.Element) -> nodes.Element:
    """Wrap `element` in `<KeepAlive.Entry>` if `include` or `exclude` may refer to its tag."""
    template, tag = opening.template, opening.tag
    parent = next((other for other in reversed(template.path[:-1]) if other.name != "template"), None)
    if opening.resolved.kind == "built_in" or parent is None or not _selects_by_name(parent):
        return element
    directive = find_dynamic_is(tag)
    name = (
        template.expressions.emit_expression(directive.value, directive.line)
        if directive
        else to_literal(get_tag_name(tag))
    )
    attributes: list[nodes.JsxAttribute] = [*opening.key, nodes.Attribute("name", name)]
    return nodes.Element(f"{template.add_helper('KeepAlive')}.Entry", attributes, [element], element.lines)


def _selects_by_name(tag: Tag) -> bool:
    is_keep_alive = tag.name in ("keep-alive", "KeepAlive", "keepAlive")
    return is_keep_alive and any(tag.find_attribute(name) for name in ("include", "exclude"))
