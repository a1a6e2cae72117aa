"""Rules for functions, classes and declarations: what `this` is in them, and the types that strict TypeScript needs."""

from tree_sitter import Node

from v2r.compiler.analyze.effects import list_local_names
from v2r.compiler.analyze.functions import uses_this
from v2r.compiler.analyze.value_types import infer_variable_type
from v2r.compiler.emit.blocks import emit_block
from v2r.compiler.emit.parameters import emit_parameters
from v2r.compiler.emit.rewriter import Rewriter, Rule
from v2r.compiler.jsx.code import Code, concatenate, js
from v2r.lang_vue2.parse.syntax import (
    FUNCTION_TYPES,
    get_callee_text,
    get_children,
    get_field,
    get_text,
    unwrap_expression,
)

_TYPE_ARGUMENTS = {"Map": "<Untyped, Untyped>", "Promise": "<Untyped | void>", "Set": "<Untyped>"}


def _emit_function(rewriter: Rewriter, function: Node) -> Code:
    parameters = function.child_by_field_name("parameters") or get_field(function, "parameter")
    body = get_field(function, "body")

    def emit_part(part: Node) -> Code:
        if part.id == parameters.id:
            declares_this = _needs_this_parameter(rewriter, function)
            return emit_parameters(rewriter, function, _get_function_name(function), declares_this)
        if part.id != body.id or body.type == "statement_block":
            return rewriter.emit_node(part)
        hoisted, code = rewriter.emit_with_hoisted(body)
        return js(t"{{\n{hoisted}return {code};\n}}") if hoisted else code

    outer_variables = rewriter.variables
    if outer_variables is not None:
        rewriter.variables = outer_variables | {name: name for name in list_local_names(function)}
    keeps_scope = function.type == "arrow_function" or outer_variables is not None
    try:
        with rewriter.enter_scope(rewriter.scope if keeps_scope else None):
            return rewriter.splice_node(function, emit_part)
    finally:
        rewriter.variables = outer_variables


def _needs_this_parameter(rewriter: Rewriter, function: Node) -> bool:
    if function.type == "arrow_function" or not rewriter.module.is_typescript_output:
        return False
    if function.type == "method_definition":
        is_class_method = function.parent is not None and function.parent.type == "class_body"
        if (
            is_class_method
            or rewriter.is_typed_source
            or any(part.type in ("get", "set") for part in function.children)
        ):
            return False
    return uses_this(get_field(function, "body"))


def _get_function_name(function: Node) -> str:
    parent = function.parent
    if parent is not None and parent.type == "variable_declarator":
        return get_text(get_field(parent, "name"))
    return get_text(function.child_by_field_name("name")) if function.type.endswith("declaration") else ""


def _emit_class_body(rewriter: Rewriter, node: Node) -> Code:
    with rewriter.enter_scope(None):
        members = rewriter.splice_parts(node, inset=1)
    is_open = rewriter.module.is_typescript_output and not rewriter.is_typed_source
    return concatenate(["{ [member: string]: Untyped;" if is_open else "{", *members, "}"])


def _emit_declarator(rewriter: Rewriter, node: Node) -> Code | None:
    name, value = get_field(node, "name"), node.child_by_field_name("value")
    if rewriter.scope is not None and value is not None and rewriter.scope.is_instance(unwrap_expression(value)):
        rewriter.scope.add_alias(name, node)
    if not rewriter.module.is_typescript_output or node.child_by_field_name("type") or name.type != "identifier":
        return None
    if rewriter.is_typed_source and value is not None and value.type not in ("array", "null"):
        return None
    declared_type = infer_variable_type(node)
    return declared_type and rewriter.replace_child(node, name, js(t"{rewriter.emit_node(name)}: {declared_type}"))


def _emit_catch_clause(rewriter: Rewriter, node: Node) -> Code | None:
    parameter = node.child_by_field_name("parameter")
    if parameter is None or node.child_by_field_name("type") or not rewriter.module.is_typescript_output:
        return None
    return rewriter.replace_child(node, parameter, js(t"{rewriter.emit_node(parameter)}: Untyped"))


def _emit_generic_construction(rewriter: Rewriter, node: Node) -> Code | None:
    name = get_callee_text(node)
    if name not in _TYPE_ARGUMENTS or not rewriter.module.is_typescript_output:
        return None
    if node.child_by_field_name("type_arguments") or node.child_by_field_name("arguments") is None:
        return None
    return rewriter.replace_child(node, get_field(node, "constructor"), name + _TYPE_ARGUMENTS[name])


def _emit_type_assertion(rewriter: Rewriter, node: Node) -> Code:
    """`<T>value` would be an element in a .tsx file."""
    type_arguments, value = get_children(node)
    return js(t"({rewriter.emit_node(value)} as {rewriter.emit_node(get_children(type_arguments)[0])})")


RULES: dict[str, Rule] = {
    **dict.fromkeys(FUNCTION_TYPES, _emit_function),
    "statement_block": emit_block,
    "class_body": _emit_class_body,
    "variable_declarator": _emit_declarator,
    "catch_clause": _emit_catch_clause,
    "new_expression": _emit_generic_construction,
    "type_assertion": _emit_type_assertion,
}
