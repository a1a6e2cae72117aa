"""Classifies the expression that `v-model` or `.sync` writes to."""

import re
from typing import Literal

from tree_sitter import Node

type TargetForm = Literal["member", "property", "conditional", "ignored", "invalid"]
_ENDS_IN_DOTTED_KEY = re.compile(r"[\w$.]+\.[^.\[\]]+")


def classify_model_target(target: Node, source: str) -> TargetForm:
    """`target` is the parsed `source`, without parentheses.

    Vue does not parse the source: it appends `= value`, or takes the text after the last dot as a key. So it assigns
    the alternative of a `conditional`, and `a.b > 0` writes the unused key `b > 0`. Apps rely on both.
    """
    if target.type in ("member_expression", "subscript_expression"):
        owner = target.child_by_field_name("object")
        return "member" if target.type == "member_expression" and owner and owner.type == "this" else "property"
    if target.type == "identifier":
        return "member"
    if target.type == "ternary_expression" and "." not in source:
        return "conditional"
    return "ignored" if target.type == "binary_expression" and _ENDS_IN_DOTTED_KEY.fullmatch(source) else "invalid"
