"""Keeps each comment among a component's options with the member that it describes."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from tree_sitter import Node

from v2r.compiler.emit.rewriter import Rewriter
from v2r.compiler.jsx.code import Code, LineAnchor, concatenate
from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES, get_end_line, get_field, get_line, walk_tree

_COMMENT_START = re.compile(rb"/(?=[/*])")


class MemberCode(NamedTuple):
    node: Node
    code: Code
    is_declaration_only: bool = False
    """It only repeats a name from `node`, whose code and comments are emitted elsewhere."""


def attach_comments(
    rewriter: Rewriter, container: Node | None, copied_nodes: list[Node], groups: Sequence[list[MemberCode]]
) -> list[list[Code]]:
    members = [member for group in groups for member in group if not member.is_declaration_only]
    members.sort(key=_get_start_byte)
    leading: dict[int, list[Code]] = defaultdict(list)
    trailing: dict[int, list[Code]] = defaultdict(list)
    for comment in _find_uncopied_comments(container, copied_nodes) if container and members else ():
        index = bisect_left(members, comment.start_byte, key=_get_start_byte)
        previous, code = members[index - 1], rewriter.emit_moved_node(comment)
        is_on_same_line = get_end_line(previous.node) == get_line(comment)
        if index and previous.node.end_byte > comment.start_byte:
            leading[id(previous)] += (code, "\n")
        elif index and (is_on_same_line or index == len(members)):
            trailing[id(previous)] += (" " if is_on_same_line else "\n", code)
        else:
            leading[id(members[index])] += (code, "\n")
    return [
        [concatenate([*leading[id(item)], *_anchor_head(item), item.code, *trailing[id(item)]]) for item in group]
        for group in groups
    ]


def _find_uncopied_comments(container: Node, copied_nodes: list[Node]) -> list[Node]:
    starts = [container.start_byte + match.start() for match in _COMMENT_START.finditer(container.text or b"")]
    for node in copied_nodes if starts else ():
        del starts[bisect_left(starts, node.start_byte) : bisect_left(starts, node.end_byte)]
    tokens = ((start, container.descendant_for_byte_range(start, start + 1)) for start in starts)
    return [token for start, token in tokens if token and token.type == "comment" and token.start_byte == start]


def _get_start_byte(member: MemberCode) -> int:
    return member.node.start_byte


def _anchor_head(member: MemberCode) -> list[LineAnchor]:
    """Link the lines up to the member's first function body, which has links of its own."""
    if member.is_declaration_only:
        return []
    node, body = member.node, None
    if node.type == "pair" and get_field(node, "value").type == "object":
        body = next((get_field(inner, "body") for inner in walk_tree(node) if inner.type in FUNCTION_TYPES), None)
    return [LineAnchor(line) for line in range(get_line(node), get_line(body or node) + 1)]
