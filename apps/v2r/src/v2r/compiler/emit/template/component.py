"""The tag of a component: the app's own, a built-in one, or a mapped library component."""

from v2r.compiler.analyze.ref_members import find_ref_members
from v2r.compiler.analyze.tags import ResolvedTag, find_dynamic_is
from v2r.compiler.emit.template import directives
from v2r.compiler.emit.template.class_and_style import add_class, add_style
from v2r.compiler.emit.template.context import TemplateContext, get_opening_lines
from v2r.compiler.emit.template.custom_directive import add_custom_directive
from v2r.compiler.emit.template.keep_alive import add_cache_name
from v2r.compiler.emit.template.opening_tag import ComponentTag
from v2r.compiler.emit.template.slot_content import emit_slot_content
from v2r.compiler.emit.template.transition import add_transition_visibility
from v2r.compiler.jsx import nodes
from v2r.compiler.names import to_literal
from v2r.lang_vue2.parse.template_tags import Directive, Tag


def emit_component_tag(template: TemplateContext, tag: Tag, tag_name: str, resolved: ResolvedTag) -> nodes.JsxChild:
    reference = _emit_reference(template, tag, resolved)
    opening = ComponentTag(template, tag, resolved)
    if resolved.error is not None:
        template.report.add_gap(resolved.error.code, resolved.error.subject, tag.line)
    if resolved.kind == "dropped":
        template.report.drop_lines(tag.line, tag.end_line, resolved.drop_reason)
        return nodes.Expression("null")
    name = _select_jsx_name(opening, tag_name, reference)
    if resolved.kind == "built_in" and resolved.name == "Transition":
        add_transition_visibility(opening)
    _add_props(opening)
    # A library's own component has no `rootRef` prop, so a wrapper has to find its element.
    needs_wrapper = opening.element_refs and opening.mapping is not None and not opening.mapping.adapter
    if opening.element_refs and not needs_wrapper:
        opening.props["rootRef"] = opening.combine_values("mergeRefs", opening.element_refs)
    children = emit_slot_content(opening)
    if template.styles.attribute and template.scoped_selectors.may_match_component(template.path, resolved.library_tag):
        opening.props[template.styles.attribute] = None
    element = opening.build_element(name, children)
    if not needs_wrapper:
        return add_cache_name(opening, element)
    root_ref = nodes.Attribute("rootRef", opening.combine_values("mergeRefs", opening.element_refs))
    return nodes.Element(template.add_helper("WithRoot"), [*opening.key, root_ref], [element], get_opening_lines(tag))


def _emit_reference(template: TemplateContext, tag: Tag, resolved: ResolvedTag) -> str:
    """Return the component's JSX name, or an expression for a component that is selected at run time."""
    if directive := find_dynamic_is(tag):
        return template.references.emit_lookup(template.expressions.emit_expression(directive.value, directive.line))
    if resolved.kind == "setup_binding":
        return f"{template.scope.emit_instance()}.{resolved.name}"
    return template.references.emit_reference(resolved)


def _select_jsx_name(opening: ComponentTag, tag_name: str, reference: str) -> str:
    template, resolved = opening.template, opening.resolved
    if resolved.kind == "gap":
        opening.leading_attributes.append(nodes.Attribute("what", to_literal(tag_name)))
        return template.add_helper("NotMigrated")
    if not resolved.needs_instance:
        return reference
    if resolved.kind == "dynamic" and opening.tag.find_attribute("is") is None:
        # It must follow the spread that it comes from, whose `is` is only a name.
        opening.props["is"] = reference
    else:
        value = reference or template.references.emit_lookup(to_literal(tag_name))
        opening.leading_attributes.append(nodes.Attribute("is", value))
    return template.add_helper("Dynamic")


def _add_props(opening: ComponentTag) -> None:
    add_class(opening)
    # Vue calls the listener of `v-model` before any other.
    for directive in directives.sort_directives(opening.tag, is_model_first=True):
        if module := directives.find_module(directive):
            module.emit_on_component(opening, directive)
        else:
            add_custom_directive(opening, directive)
    add_style(opening)
    if opening.camel_case_attributes:
        opening.props["camelCaseAttributes"] = to_literal(" ".join(opening.camel_case_attributes))
    for name, value in opening.mapping.fixed.items() if opening.mapping else ():
        opening.props.setdefault(name, to_literal(value))
    if ref := opening.emit_instance_ref():
        opening.props["ref"] = ref
        _check_ref_members(opening)


def _check_ref_members(opening: ComponentTag) -> None:
    """Each member that the file reads from a ref to a library component must exist on its replacement."""
    attribute, mapping = opening.tag.find_attribute("ref", ("static",)), opening.mapping
    if attribute is None or mapping is None or opening.is_in_loop:
        return
    for line, name, inner_name in find_ref_members(opening.template.analysis.index, attribute.value):
        if name == "$refs" and inner_name and "$refs" not in mapping.methods:
            name = f"$refs.{inner_name}"
        if not (mapping.adapter and name == "$el"):
            opening.find_rule(mapping.methods, "method", name, Directive("ref", name, "", line))
