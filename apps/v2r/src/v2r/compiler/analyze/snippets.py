"""Parses the JavaScript snippets of a template. Analysis and emission share the trees through a cache."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from tree_sitter import Node

from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES, get_children, parse_script, unwrap_expression
from v2r.lang_vue2.parse.template_expressions import split_filters

type SnippetRole = Literal["expression", "filtered", "handler", "parameters"]
_CACHE_SIZE = 4096
# Vue's own tests for a handler that is a function and not a statement.
_MEMBER_PATH = re.compile(r"""[A-Za-z_$][\w$]*(?:\.[A-Za-z_$][\w$]*|\['[^']*'\]|\["[^"]*"\]|\[[\w$]+\])*""")
_FUNCTION_START = re.compile(r"(?:async\s*)?(?:(?:[\w$]+|\([^)]*\))\s*=>|function\b)")


class Snippet(NamedTuple):
    code: bytes
    """The parsed text, which the byte offsets of `node` refer to."""
    node: Node


@lru_cache(_CACHE_SIZE)
def parse_statements(source: str) -> Snippet | None:
    """Return None for a syntax error, as the other parsers here do."""
    root = parse_script(source)
    return None if root.has_error else Snippet(source.encode(), root)


@lru_cache(_CACHE_SIZE)
def parse_expression(source: str) -> Snippet | None:
    # The line break ends a trailing line comment.
    program = parse_statements(f"({source}\n)")
    statements = get_children(program.node) if program else []
    if program is None or len(statements) != 1:
        return None
    outer = get_children(statements[0])[0]
    return Snippet(program.code, get_children(outer)[0]) if outer.type == "parenthesized_expression" else None


def parse_parameters(source: str) -> Snippet | None:
    """Parse the variables that a loop or a scoped slot declares, as a `formal_parameters` node."""
    program = parse_statements(f"({source}) => 0")
    parameters = program and get_children(get_children(program.node)[0])[0].child_by_field_name("parameters")
    return Snippet(program.code, parameters) if program and parameters else None


def is_function_handler(source: str) -> bool:
    """Return whether the value of a `v-on` is an expression for a function, and not statements to run."""
    if _MEMBER_PATH.fullmatch(source):
        return True
    snippet = parse_expression(source) if _FUNCTION_START.match(source) else None
    return snippet is not None and unwrap_expression(snippet.node).type in FUNCTION_TYPES


def parse_snippet(source: str, role: SnippetRole) -> list[Node]:
    """Return the trees of `source`: one, or one more for each filter with arguments. Invalid code has none."""
    if role == "filtered":
        value, filters = split_filters(source)
        arguments = [f"[{call.arguments}]" for call in filters if call.arguments.strip()]
        snippets = [parse_expression(part) for part in (value, *arguments)]
    elif role == "parameters":
        snippets = [parse_parameters(source)]
    elif role == "handler" and not is_function_handler(source):
        snippets = [parse_statements(source)]
    else:
        snippets = [parse_expression(source)]
    return [snippet.node for snippet in snippets if snippet]
