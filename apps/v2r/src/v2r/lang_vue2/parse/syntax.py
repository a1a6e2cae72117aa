"""Parses JavaScript and TypeScript with tree-sitter, and provides accessors for the nodes."""

import re
from collections.abc import Iterator
from functools import cache

import tree_sitter_typescript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

FUNCTION_TYPES = frozenset(
    {"function_expression", "function_declaration", "generator_function", "generator_function_declaration"}
    | {"arrow_function", "method_definition"}
)
_WRAPPER_TYPES = frozenset({"parenthesized_expression", "as_expression", "satisfies_expression", "non_null_expression"})
_ESCAPE = re.compile(r"\\(?:u\{(\w+)\}|u(\w{4})|x(\w\w)|(.))", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": ""}


@cache
def get_language(jsx: bool = True) -> Language:
    return Language(tree_sitter_typescript.language_tsx() if jsx else tree_sitter_typescript.language_typescript())


def allows_jsx(path: str) -> bool:
    """False for plain TypeScript, where `<T>value` is a type assertion."""
    return not path.endswith((".ts", ".mts"))


def parse_script(code: str, jsx: bool = True) -> Node:
    return Parser(get_language(jsx)).parse(code.encode()).root_node


def get_text(node: Node | None) -> str:
    return "" if node is None else (node.text or b"").decode()


def get_line(node: Node) -> int:
    return node.start_point[0] + 1


def get_end_line(node: Node) -> int:
    return node.end_point[0] + 1


def get_children(node: Node | None) -> list[Node]:
    """Return the named children of `node`, without comments."""
    return [] if node is None else [child for child in node.named_children if child.type != "comment"]


def get_field(node: Node, field: str) -> Node:
    """Return the child in `field`, which the grammar must require."""
    child = node.child_by_field_name(field)
    if child is None:
        raise ValueError(f"The {node.type} node has no field {field!r}")
    return child


def unwrap_expression(node: Node) -> Node:
    """Remove enclosing parentheses and type assertions."""
    while node.type in _WRAPPER_TYPES:
        node = get_children(node)[0]
    return node


def walk_tree(node: Node) -> Iterator[Node]:
    """Yield `node` and its named descendants in source order."""
    pending = [node]
    while pending:
        current = pending.pop()
        yield current
        pending.extend(reversed(current.named_children))


def get_arguments(call: Node) -> list[Node]:
    return get_children(call.child_by_field_name("arguments"))


def get_callee_text(node: Node) -> str:
    """Return the source text of the callee of a call or `new` expression, or "" for any other node."""
    if node.type == "call_expression":
        return get_text(node.child_by_field_name("function"))
    return get_text(node.child_by_field_name("constructor")) if node.type == "new_expression" else ""


def get_string_value(node: Node | None) -> str | None:
    """Return the value of a string literal, or of a template literal without substitutions."""
    if node is None or node.type not in ("string", "template_string"):
        return None
    if any(part.type == "template_substitution" for part in node.named_children):
        return None
    return _ESCAPE.sub(_decode_escape, get_text(node)[1:-1])


def _decode_escape(match: re.Match[str]) -> str:
    digits = match[1] or match[2] or match[3]
    return chr(int(digits, 16)) if digits else _ESCAPED.get(match[4], match[4])


def get_entry_key(entry: Node) -> str | None:
    """Return the key of an object literal's `entry`, or None for a spread or a computed key."""
    if entry.type == "shorthand_property_identifier":
        return get_text(entry)
    key = entry.child_by_field_name("key" if entry.type in ("pair", "pair_pattern") else "name")
    if key is None or key.type == "computed_property_name":
        return None
    return get_string_value(key) if key.type == "string" else get_text(key)


def get_entry_value(entry: Node) -> Node:
    """Return the value of an object literal's `entry`. For a method or a shorthand, that is `entry` itself."""
    return unwrap_expression(get_field(entry, "value")) if entry.type == "pair" else entry


def get_entries(literal: Node | None) -> dict[str, Node]:
    """Return the values of `literal` by key. The result is empty unless it is an object literal."""
    if literal is None or literal.type != "object":
        return {}
    return {key: get_entry_value(entry) for entry in get_children(literal) if (key := get_entry_key(entry)) is not None}


def find_first_error(root: Node) -> Node | None:
    if not root.has_error:
        return None
    node = root
    while not (node.is_error or node.is_missing):
        invalid_child = next((part for part in node.children if part.has_error or part.is_missing), None)
        if invalid_child is None:
            break
        node = invalid_child
    return node


def split_words(names: str) -> frozenset[str]:
    """Return the set of the whitespace-separated `names`."""
    return frozenset(names.split())


def get_bound_names(pattern: Node) -> list[str]:
    """Return the variables that a parameter or a destructuring `pattern` declares."""
    if pattern.type in ("identifier", "shorthand_property_identifier_pattern"):
        return [get_text(pattern)]
    inner = pattern.child_by_field_name("pattern") or pattern.child_by_field_name("left")
    if pattern.type in ("pair_pattern", "variable_declarator"):
        inner = get_field(pattern, "value" if pattern.type == "pair_pattern" else "name")
    return [name for part in ([inner] if inner else get_children(pattern)) for name in get_bound_names(part)]


@cache
def _compile_query(pattern: str, grammar: Language) -> Query:
    return Query(grammar, pattern)


def query_nodes(node: Node, pattern: str, jsx: bool = True) -> list[Node]:
    """Return the `@found` captures of the query `pattern` in source order. `jsx` must match that of `parse_script`."""
    captures = QueryCursor(_compile_query(pattern, get_language(jsx))).captures(node).get("found", [])
    return sorted(captures, key=lambda capture: capture.start_byte)
