"""`v-model`."""

from v2r.compiler.emit.template import directives
from v2r.compiler.emit.template.opening_tag import ComponentTag, ElementTag, OpeningTag
from v2r.compiler.emit.template.props import add_callback, add_prop
from v2r.compiler.emit.template.two_way_binding import emit_component_setter, emit_element_setter
from v2r.compiler.names import to_literal
from v2r.lang_vue2.parse.template_tags import Directive

_BINDERS = {"select": "bindSelect", "checkbox": "bindCheckbox", "radio": "bindRadio"}
_VALUE_OPTIONS = {"value": "value", "true-value": "trueValue", "false-value": "falseValue"}


def emit_on_element(opening: ElementTag, directive: Directive) -> None:
    template, expressions = opening.template, opening.expressions
    if opening.name not in ("input", "select", "textarea"):
        template.drop_directive(directive, f"Vue ignores v-model on <{opening.name}>.")
        return
    input_type = opening.tag.find_attribute("type") if opening.name == "input" else None
    spread = opening.tag.find_attribute("", ("bind",)) if opening.name == "input" else None
    if input_type is not None and input_type.kind == "bind":
        binder, arguments = "bindInput", [expressions.emit_attribute_value(input_type)]
    elif input_type is None and spread is not None:
        binder, arguments = "bindInput", [f"({expressions.emit_attribute_value(spread)}).type"]
    else:
        binder, arguments = _BINDERS.get(input_type.value if input_type else opening.name, "bindText"), []
    options = [f"{name}: true" for name in directive.modifiers if name in ("lazy", "number", "trim")]
    for name, option in _VALUE_OPTIONS.items() if binder not in ("bindText", "bindSelect") else ():
        if attribute := opening.tag.find_attribute(name):
            options.append(f"{option}: {expressions.emit_attribute_value(attribute)}")
    arguments += (
        expressions.emit_expression(directive.value, directive.line),
        emit_element_setter(template, directive),
    )
    arguments += ["{ " + ", ".join(options) + " }"] if options else []
    opening.element_refs.append(template.call_helper(binder, *arguments))
    _add_vnode_data(opening, directive, "directives")


def emit_on_component(opening: ComponentTag, directive: Directive) -> None:
    template, mapping, child = opening.template, opening.mapping, opening.get_definition()
    _add_vnode_data(opening, directive, "model")
    if mapping is None and (child is None or (child.has_inherited_members and not child.model)):
        # The child's `model` option is unknown, so the runtime picks the prop and the event.
        value = opening.expressions.emit_expression(directive.value, directive.line)
        opening.props["boundValue"] = f"{{ value: {value}, set: {emit_component_setter(template, directive)} }}"
        return
    prop, event = (child and child.model) or ("value", "input")
    if mapping is not None and mapping.model is not None:
        prop, event = mapping.model.prop, mapping.model.event
    add_prop(opening, Directive("bind", prop, directive.value, directive.line))
    add_callback(opening, event, directive, emit_component_setter(template, directive))


def _add_vnode_data(opening: OpeningTag, directive: Directive, key: str) -> None:
    """Describe the binding in `vnode.data[key]`, if a custom directive on the same tag may read it there."""
    template = opening.template
    if key not in template.project.usage.dom.vnode_data_keys or all(
        map(directives.find_module, opening.tag.directives)
    ):
        return
    value = opening.expressions.emit_expression(directive.value, directive.line)
    entries = f"value: {value}, expression: {to_literal(directive.value)}"
    if key == "model":
        data = f"{{ {entries}, callback: {emit_component_setter(template, directive)} }}"
    else:
        data = f'[{{ name: "model", rawName: "v-model", {entries} }}]'
    opening.element_refs.append(template.call_helper("vnodeData", f"{{ {key}: {data} }}"))
