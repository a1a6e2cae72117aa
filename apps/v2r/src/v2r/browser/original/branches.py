"""Classify the operands of `?:`, `&&`, `||` and `??` for instrumentation."""

import re

from tree_sitter import Node

from v2r.lang_vue2.parse import syntax

_LOGICAL_OPERATORS = frozenset({"&&", "||", "??"})
_MODULE_LOADER = re.compile(r"import|require(\.\w+)?|import\.meta\.\w+")
_BUILD_CONSTANT = re.compile(r"\bprocess\.env\b|\bimport\.meta\b|\bmodule\.hot\b|\btypeof\b|\b__[A-Z_]+__\b")
_STATEMENTS_WITHOUT_VALUE = syntax.split_words(
    "if_statement while_statement do_statement for_statement expression_statement"
)


def get_operator(node: Node) -> str:
    """`?` for a conditional expression, the operator of a logical one, and otherwise an empty string."""
    if node.type == "ternary_expression":
        return "?"
    operator = syntax.get_text(node.child_by_field_name("operator")) if node.type == "binary_expression" else ""
    return operator if operator in _LOGICAL_OPERATORS else ""


def describe_state(operator: str, is_consequence: bool) -> str:
    """The value of the test for which an arm or a right operand is evaluated."""
    if operator == "??":
        return "null or undefined"
    return "true" if operator == "&&" or is_consequence else "false"


def is_folded_by_bundler(test: Node) -> bool:
    """Whether `test` may be a build-time constant, by which a bundler drops the code and the imports after it."""
    return bool(_BUILD_CONSTANT.search(syntax.get_text(test)))


def is_in_module_specifier(node: Node) -> bool:
    while (parent := node.parent) and parent.type not in syntax.FUNCTION_TYPES:
        if node.type == "arguments":
            callee = syntax.get_callee_text(parent)
            if _MODULE_LOADER.fullmatch(callee) or (callee == "URL" and "import.meta" in syntax.get_text(node)):
                return True
        node = parent
    return False


def can_be_result(left: Node, expression: Node, conditions: Node | None) -> bool:
    """Whether the value of `left` is used, as that of `name` is in `name || '-'`, and not only tested."""
    operator = get_operator(expression)
    if (
        operator not in ("||", "??")
        or get_operator(syntax.unwrap_expression(left)) == operator
        or is_folded_by_bundler(left)
    ):
        return False
    node = expression
    while node != conditions and (parent := node.parent):
        if parent.type != "parenthesized_expression" and get_operator(parent) not in _LOGICAL_OPERATORS:
            is_test = node == parent.child_by_field_name("condition")
            is_negated = parent.type == "unary_expression" and syntax.get_text(parent).startswith("!")
            return not (is_test or is_negated or parent.type in {*_STATEMENTS_WITHOUT_VALUE, "sequence_expression"})
        if get_operator(parent) == "&&" and node == parent.child_by_field_name("left"):
            return False
        node = parent
    return False
