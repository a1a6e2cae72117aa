"""A component's props: the members of their interface, and the tables that the runtime reads."""

from collections.abc import Container

from tree_sitter import Node

from v2r.compiler.analyze.functions import uses_this
from v2r.compiler.analyze.value_types import infer_prop_type
from v2r.compiler.emit.comments import MemberCode
from v2r.compiler.emit.options import OptionEmitter
from v2r.compiler.jsx.code import Code, js
from v2r.compiler.names import format_key, to_literal
from v2r.lang_vue2.parse.syntax import get_children, get_text
from v2r.lang_vue2.script.component import Prop
from v2r.lang_vue2.script.options import get_parameters, get_returned_expression


def emit_prop_signatures(options: OptionEmitter, optional_names: Container[str]) -> list[MemberCode]:
    drop_validators(options)
    signatures = []
    for prop in {prop.name: prop for prop in options.component.props}.values():
        annotation = prop.annotation or next(filter(None, map(_get_cast_type, prop.types)), None)
        declared_type = options.rewriter.emit_node(annotation) if annotation else infer_prop_type(prop)
        options.context.report.count_field(declared_type)
        key = format_key(prop.name) + "?" * (prop.name in optional_names and not prop.required)
        signatures.append(MemberCode(prop.node, options.rewriter.link_node(prop.node, js(t"{key}: {declared_type};"))))
    return signatures


def drop_validators(options: OptionEmitter) -> None:
    for validator in (check for prop in options.component.props for check in prop.checks):
        options.context.report.drop_node(validator, "A validator only warns during development.")


def list_boolean_props(options: OptionEmitter) -> list[Code]:
    return [to_literal(prop.name) for prop in options.component.props if prop.is_boolean]


def emit_prop_defaults(options: OptionEmitter) -> list[Code]:
    entries = [
        options.rewriter.link_node(prop.node, js(t"{format_key(prop.name)}: {_emit_default(options, prop)}"))
        for prop in options.component.props
    ]
    for entry in options.component.spreads.get("props", []):
        definitions = options.emit_dynamic_object(entry)
        entries.append(js(t"...{options.context.imports.add_helper('propDefaults')}({definitions})"))
    return entries


def _emit_default(options: OptionEmitter, prop: Prop) -> Code:
    if prop.default is None:
        return "false" if "Boolean" in prop.type_names else "undefined"
    value = get_returned_expression(prop.default)
    is_factory = value is not None and value.type in ("array", "object") and not get_parameters(prop.default)
    if value is not None and is_factory and prop.type_names[:1] != ["Function"] and not uses_this(value):
        return js(t"() => ({options.emit_value(value)})")
    code = options.emit_value(prop.default)
    # The runtime calls a function default, so the default of a function prop needs a factory.
    is_callback = prop.type_names[:1] == ["Function"] and prop.default.type not in ("null", "undefined")
    return js(t"() => {code}") if is_callback else code


def _get_cast_type(node: Node) -> Node | None:
    """Return the `T` of `Object as PropType<T>` or of `Object as () => T`."""
    if node.type != "as_expression":
        return None
    cast = get_children(node)[-1]
    if cast.type == "generic_type" and get_text(cast.child_by_field_name("name")) == "PropType":
        return get_children(cast.child_by_field_name("type_arguments"))[0]
    return cast.child_by_field_name("return_type")
