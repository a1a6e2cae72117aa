"""Finds the syntax nodes that spell a name. A byte search proposes positions and the syntax tree confirms them."""

import re
import string
from collections.abc import Iterator

from tree_sitter import Node

from v2r.lang_vue2.parse.syntax import get_field, get_string_value, get_text

VARIABLE_TYPES = frozenset({"identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern"})
_WORD_BYTES = frozenset((string.ascii_letters + string.digits + "_$").encode())


def find_tokens(root: Node, name: str, code: bytes | None = None) -> Iterator[Node]:
    """Yield each identifier, keyword or string content under `root` that is exactly `name`. Comments never match.

    `code` is `root.text`, for callers that search one root many times.
    """
    code, needle = code or root.text or b"", name.encode()
    start = code.find(needle) if needle else -1
    while start >= 0:
        end = start + len(needle)
        if (not start or code[start - 1] not in _WORD_BYTES) and (end == len(code) or code[end] not in _WORD_BYTES):
            byte_range = (root.start_byte + start, root.start_byte + end)
            node = root.descendant_for_byte_range(*byte_range)
            if node is not None and node.byte_range == byte_range:
                yield node
        start = code.find(needle, end)


def has_token(root: Node, name: str) -> bool:
    return next(find_tokens(root, name), None) is not None


def search_tokens(root: Node, pattern: re.Pattern[bytes]) -> Iterator[Node]:
    """Yield the node at the start of each match of `pattern`, except in comments."""
    for match in pattern.finditer(root.text or b""):
        start = root.start_byte + match.start()
        node = root.descendant_for_byte_range(start, start + 1)
        if node is not None and node.type != "comment":
            yield node


def has_match(root: Node, pattern: re.Pattern[bytes]) -> bool:
    return next(search_tokens(root, pattern), None) is not None


def get_parent(node: Node | None, parent_type: str, field: str = "") -> Node | None:
    """Return the parent of `node` if it has `parent_type` and, where `field` is given, holds `node` in that field."""
    parent = node.parent if node is not None else None
    if parent is None or parent.type != parent_type or (field and parent.child_by_field_name(field) != node):
        return None
    return parent


def get_reference(token: Node) -> Node:
    """Return `owner.name` for the property token `name`, and any other token as it is."""
    return get_parent(token, "member_expression", "property") or token


def get_call(token: Node) -> Node | None:
    """Return the call `name(...)` or `owner.name(...)` for the token `name`."""
    return get_parent(get_reference(token), "call_expression", "function")


def get_keyed_pair(token: Node) -> Node | None:
    """Return the object entry `name: value` or `'name': value` for the token `name`."""
    return get_parent(get_parent(token, "string") or token, "pair", "key")


def get_accessed_member(owner: Node) -> tuple[Node, str] | None:
    """Return the expression `owner.name` or `owner['name']` around `owner`, and the name."""
    parent = owner.parent
    if parent is None or parent.child_by_field_name("object") != owner:
        return None
    if parent.type == "member_expression":
        return parent, get_text(get_field(parent, "property"))
    name = get_string_value(parent.child_by_field_name("index"))
    return None if name is None else (parent, name)


def iter_ancestors(node: Node) -> Iterator[Node]:
    while (parent := node.parent) is not None:
        yield parent
        node = parent
