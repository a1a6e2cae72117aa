"""Facts about single functions."""

from tree_sitter import Node

from v2r.compiler.analyze.tokens import VARIABLE_TYPES, find_tokens
from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES, get_field, get_text


def is_async(function: Node) -> bool:
    return any(part.type == "async" for part in function.children)


def is_generator(function: Node) -> bool:
    return any(part.type == "*" for part in function.children)


def is_function_literal(node: Node) -> bool:
    """Return whether `node` can become a method: it is a function that does not refer to its own name."""
    if node.type not in FUNCTION_TYPES:
        return False
    name = get_text(node.child_by_field_name("name")) if node.type != "method_definition" else ""
    return not name or all(token.type not in VARIABLE_TYPES for token in find_tokens(get_field(node, "body"), name))


def binds_this(node: Node) -> bool:
    """Return whether `this` inside `node` differs from `this` around it."""
    return node.type == "class_body" or (node.type in FUNCTION_TYPES and node.type != "arrow_function")


def uses_this(node: Node) -> bool:
    """Return whether `node` uses the `this` of the code around it."""
    if node.type == "this" or b"this" not in (node.text or b""):
        return node.type == "this"
    return not binds_this(node) and any(map(uses_this, node.named_children))
