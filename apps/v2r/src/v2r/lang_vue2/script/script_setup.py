"""Reads `<script setup>`, whose statements form a setup function and whose macros declare props and events."""

from tree_sitter import Node

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import (
    get_arguments,
    get_bound_names,
    get_callee_text,
    get_children,
    get_entries,
    get_field,
    get_line,
    get_text,
    unwrap_expression,
    walk_tree,
)
from v2r.lang_vue2.script.component import Component, Prop, ScriptSetup
from v2r.lang_vue2.script.options import read_options, read_props

MODULE_LEVEL_STATEMENTS = ("import_statement", "export_statement", "interface_declaration", "type_alias_declaration")
_MACROS = {"defineProps": "props", "withDefaults": "props", "defineEmits": "emit", "defineExpose": "expose"}


def read_script_setup(statements: list[Node], component: Component) -> None:
    """`statements` are the top-level nodes of the block, including comments."""
    body = [node for node in statements if node.type not in MODULE_LEVEL_STATEMENTS]
    setup = component.script_setup = ScriptSetup(body, [], {})
    for statement in body:
        if statement.type in ("lexical_declaration", "variable_declaration"):
            setup.bindings += [name for declarator in get_children(statement) for name in get_bound_names(declarator)]
        elif statement.type.endswith("_declaration"):
            setup.bindings.append(get_text(statement.child_by_field_name("name")))
        for node in walk_tree(statement) if b"define" in (statement.text or b"") else ():
            if get_callee_text(node) == "defineOptions":
                read_options(get_arguments(node)[0], component)
                setup.macros[node.id] = "undefined"
            elif get_callee_text(node) in _MACROS:
                setup.macros[node.id] = _MACROS[get_callee_text(node)]
                if get_callee_text(node) == "defineProps":
                    _read_declared_props(node, statements, component)


def _read_declared_props(call: Node, statements: list[Node], component: Component) -> None:
    if get_arguments(call):
        read_props(unwrap_expression(get_arguments(call)[0]), component)
        return
    outer = call.parent.parent if call.parent else None
    defaults = (
        get_entries(get_arguments(outer)[1]) if outer is not None and get_callee_text(outer) == "withDefaults" else {}
    )
    for declared in get_children(call.child_by_field_name("type_arguments")):
        members = _find_type_members(declared, statements)
        if members is None:
            component.refusals.append(TranslationError("option", f"defineProps<{get_text(declared)}>", get_line(call)))
        for member in members or []:
            name = get_text(get_field(member, "name")).strip("'\"")
            annotation = next(iter(get_children(member.child_by_field_name("type"))), None)
            component.props.append(Prop(name, member, default=defaults.get(name), annotation=annotation))


def _find_type_members(declared: Node, statements: list[Node]) -> list[Node] | None:
    if declared.type in ("object_type", "interface_body"):
        return [member for member in get_children(declared) if member.child_by_field_name("name")]
    for statement in statements:
        node = statement.child_by_field_name("declaration") or statement
        if node.type in MODULE_LEVEL_STATEMENTS and get_text(node.child_by_field_name("name")) == get_text(declared):
            return _find_type_members(node.child_by_field_name("body") or get_field(node, "value"), statements)
    return None
