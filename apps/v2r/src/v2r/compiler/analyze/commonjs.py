"""Facts about CommonJS code: whether a module is one, and when its `require` calls run."""

from tree_sitter import Node

from v2r.compiler.analyze.tokens import find_tokens, get_parent, iter_ancestors
from v2r.lang_vue2.parse.syntax import (
    FUNCTION_TYPES,
    get_callee_text,
    get_children,
    get_field,
    get_text,
    unwrap_expression,
)


def is_commonjs(program: Node) -> bool:
    """Return whether `program` has no ES export, and uses `module.exports` or assigns to `exports.name`."""
    if not any(map(_is_commonjs_export, find_tokens(program, "exports"))):
        return False
    return all(statement.type != "export_statement" for statement in program.named_children)


def _is_commonjs_export(token: Node) -> bool:
    if member := get_parent(token, "member_expression", "property"):
        return get_text(get_field(member, "object")) == "module"
    return get_parent(get_parent(token, "member_expression", "object"), "assignment_expression", "left") is not None


def is_local_require(call: Node) -> bool:
    """In a bundle that was copied into the source, `require` is a parameter and not the bundler's function."""
    for function in iter_ancestors(call) if get_callee_text(call).startswith("require") else ():
        parameters = function.child_by_field_name("parameters") if function.type in FUNCTION_TYPES else None
        if "require" in map(get_text, get_children(parameters)):
            outer_call = function.parent.parent if function.parent else None
            return outer_call is None or get_callee_text(outer_call) not in ("require.ensure", "define")
    return False


def must_load_in_order(call: Node, is_statement: bool) -> bool:
    """Return whether hoisting a top-level `require` would skip its condition, or precede the globals that it needs."""
    ancestors = list(iter_ancestors(call))
    types = {node.type for node in ancestors}
    if len(ancestors) < 2 or types & {*FUNCTION_TYPES, "class_body"}:
        return False
    if types & {"if_statement", "switch_statement", "try_statement"}:
        return True
    statement, program = ancestors[-2:]
    expression = unwrap_expression(get_children(statement)[0])
    if "expression_statement" in types and expression.type in ("binary_expression", "ternary_expression"):
        return True
    earlier = (node for node in get_children(program) if node.start_byte < call.start_byte)
    return is_statement and any(map(_assigns_global, earlier))


def _assigns_global(statement: Node) -> bool:
    expression = get_children(statement)[0] if statement.type == "expression_statement" else statement
    target = expression.child_by_field_name("left") if expression.type == "assignment_expression" else None
    return target is not None and get_text(target.child_by_field_name("object")) in ("window", "global")
