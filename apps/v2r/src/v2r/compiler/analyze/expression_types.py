"""What is certain about the value of a template expression."""

from collections.abc import Container

from tree_sitter import Node

from v2r.compiler.analyze.snippets import parse_snippet
from v2r.compiler.analyze.state_types import StateTypes
from v2r.compiler.analyze.value_types import LITERAL_KINDS, ValueKind
from v2r.lang_vue2.parse.syntax import (
    get_callee_text,
    get_children,
    get_field,
    get_text,
    split_words,
    unwrap_expression,
    walk_tree,
)

_UNARY_KINDS: dict[str, ValueKind] = {"!": "boolean", "typeof": "string", "-": "number", "+": "number"}
_COMPARISONS = split_words("== === != !== < <= > >= in instanceof")
_RESULT_KINDS: dict[str, ValueKind] = {
    **dict.fromkeys(split_words("join toFixed toUpperCase toLowerCase trim toString String"), "string"),
    **dict.fromkeys(split_words("includes some every startsWith endsWith Boolean"), "boolean"),
    "Number": "number",
}


def infer_kind(node: Node, state: StateTypes, variables: Container[str]) -> ValueKind | None:
    """Return the kind that `node` always has, or None. `variables` are the template's, which hide members."""
    node = unwrap_expression(node)
    operator = get_text(node.child_by_field_name("operator"))
    match node.type:
        case "identifier":
            return None if get_text(node) in variables else state.get_kind(get_text(node))
        case "unary_expression":
            return _UNARY_KINDS.get(operator)
        case "binary_expression" if operator in _COMPARISONS:
            return "boolean"
        case "binary_expression" if operator == "+":
            kinds = {infer_kind(operand, state, variables) for operand in get_children(node)}
            return "string" if "string" in kinds else "number" if kinds == {"number"} else "text"
        case "binary_expression" if operator not in ("&&", "||", "??"):
            return "number"
        case "binary_expression" | "ternary_expression":
            kinds = {infer_kind(operand, state, variables) for operand in get_children(node)[-2:]}
            return kinds.pop() if len(kinds) == 1 else "text" if kinds <= {"string", "number", "text"} else None
        case "member_expression":
            return "number" if get_text(get_field(node, "property")) == "length" else None
        case "call_expression":
            return _RESULT_KINDS.get(get_callee_text(node).rpartition(".")[2])
    return LITERAL_KINDS.get(node.type)


def contains_boolean(source: str) -> bool:
    """Return whether a part of the expression `source` is a boolean, which may then be its value."""
    for node in (node for root in parse_snippet(source, "filtered") for node in walk_tree(root)):
        operator = get_text(node.child_by_field_name("operator"))
        if node.type in ("true", "false", "arrow_function") or operator in _COMPARISONS or operator in ("&&", "!"):
            return True
    return False
