"""Text insertions that widen a type. They preserve line numbers and runtime behaviour."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES, get_children, get_field, get_text, walk_tree

PARAMETERS = ("required_parameter", "optional_parameter")
CHAIN_FIELDS = {"member_expression": "object", "subscript_expression": "object", "call_expression": "function"}
_STATEMENT_LISTS = ("program", "statement_block", "switch_case", "switch_default")
_PRIMARY_EXPRESSIONS = frozenset(
    {*CHAIN_FIELDS, "identifier", "this", "string", "number", "object", "array", "parenthesized_expression"}
)
_NOT_VALUES = re.compile(
    r"(?:(?:property|type)_identifier|super|import|statement|pattern|parameter|declarator|declaration|definition"
    r"|attribute|pair|arguments|_type|annotation|specifier|clause|block|body|text|opening_element|program)$"
)


class Insertion(NamedTuple):
    """Of two at one `position`, the one with the lower `order` comes first."""

    position: int
    order: int
    text: str


class TypeEdits:
    """Collects insertions for one module. An edit returns False if its node is already widened or cannot be."""

    def __init__(self, root: Node) -> None:
        self._root = root
        self._insertions: set[Insertion] = set()
        self.widened_fields: set[int] = set()
        """The byte offsets of the class fields annotated as `Untyped`."""

    def apply_insertions(self, code: bytes) -> bytes:
        chunks, position = [], 0
        for insertion in sorted(self._insertions):
            chunks += [code[position : insertion.position], insertion.text.encode()]
            position = insertion.position
        return b"".join([*chunks, code[position:]])

    def insert_before(self, node: Node, inserted: str) -> bool:
        self._insertions.add(Insertion(node.start_byte, 2**40 - node.end_byte, inserted))
        return True

    def insert_after(self, node: Node, inserted: str) -> bool:
        self._insertions.add(Insertion(node.end_byte, -node.start_byte, inserted))
        return True

    def cast_expression(self, node: Node | None) -> bool:
        while node is not None and node.type in ("spread_element", "jsx_expression", "parenthesized_expression"):
            node = next(reversed(get_children(node)), None)
        if node is None or node.parent is None or is_cast(node):
            return False
        if node.type == "shorthand_property_identifier":
            return self.insert_after(node, f": {get_text(node)} as Untyped")
        if not node.is_named or _NOT_VALUES.search(node.type) or node.parent.type.endswith(("ing_element", "query")):
            return False
        if node.parent.type in CHAIN_FIELDS and get_field(node.parent, CHAIN_FIELDS[node.parent.type]) == node:
            node = _skip_optional_chain(node)
            if is_cast(node):
                return False
        start, end = ("(", " as Untyped)") if node.type in _PRIMARY_EXPRESSIONS else ("((", ") as Untyped)")
        if node.parent is not None and node.parent.type in ("jsx_attribute", "jsx_element"):
            start, end = "{" + start, end + "}"
        return self.wrap_node(node, start, end)

    def wrap_node(self, node: Node, start: str, end: str) -> bool:
        if _starts_statement(node):
            # Without a semicolon, the parenthesis would continue the previous statement.
            self._insertions.add(Insertion(node.start_byte, 0, ";"))
        return self.insert_before(node, start) and self.insert_after(node, end)

    def annotate_declaration(self, declaration: Node | None, type_text: str = "Untyped") -> bool:
        """Annotate `declaration`, a variable, field, parameter or `catch` clause, unless it has a type."""
        if declaration is None or declaration.child_by_field_name("type"):
            return False
        if declaration.type == "arrow_function":
            name = declaration.child_by_field_name("parameter")
            return name is not None and self.insert_before(name, "(") and self.insert_after(name, f": {type_text})")
        name = next(filter(None, map(declaration.child_by_field_name, ("name", "pattern", "parameter"))), None)
        if name is None or declaration.type in FUNCTION_TYPES or declaration.type == "for_in_statement":
            return False
        if declaration.type == "public_field_definition" and not any(p.type == "static" for p in declaration.children):
            self.widened_fields.add(declaration.start_byte)
        is_marked = name.next_sibling is not None and name.next_sibling.type in ("?", "!")
        last = name.next_sibling if is_marked and name.next_sibling else name
        return self.insert_after(last, f": {type_text}[]" if name.type == "rest_pattern" else f": {type_text}")

    def annotate_return_type(self, function: Node | None) -> bool:
        if function is None or function.child_by_field_name("return_type"):
            return False
        result = "Promise<Untyped>" if any(part.type == "async" for part in function.children) else "Untyped"
        if (name := function.child_by_field_name("parameter")) is not None:
            self._insertions.add(Insertion(name.end_byte, -1, f": {result}"))
            return self.annotate_declaration(function)
        return self.insert_after(get_field(function, "parameters"), f": {result}")

    def find_member(self, name: str, context: Node) -> Node | None:
        """Find the instance member `name` in the class enclosing `context`, else in the only class that declares it."""
        enclosing = find_ancestor(context, "class_body")
        bodies = [enclosing] if enclosing else [node for node in walk_tree(self._root) if node.type == "class_body"]
        members = [
            member
            for body in bodies
            for member in get_children(body)
            if get_text(member.child_by_field_name("name")) == name
        ]
        members = [member for member in members if not any(part.type == "static" for part in member.children)]
        return members[0] if len(members) == 1 else None

    def find_class(self, name: str) -> Node | None:
        classes = (node for node in walk_tree(self._root) if node.type in ("class_declaration", "class"))
        return next((node for node in classes if get_text(node.child_by_field_name("name")) == name), None)


def iter_ancestors(node: Node) -> Iterator[Node]:
    while node.parent is not None:
        node = node.parent
        yield node


def find_ancestor(node: Node, *types: str) -> Node | None:
    return next((parent for parent in iter_ancestors(node) if parent.type in types), None)


def is_cast(node: Node) -> bool:
    while node.type == "parenthesized_expression":
        node = get_children(node)[-1]
    return node.type == "as_expression" and get_text(get_children(node)[-1]) == "Untyped"


def find_variable(name: Node) -> Node | None:
    """Find the declarator, parameter, `catch` clause or one-parameter arrow function that binds `name`."""
    identifier = get_text(name)
    for scope in iter_ancestors(name):
        declarations = get_children(scope.child_by_field_name("parameters")) if scope.type in FUNCTION_TYPES else []
        if get_text(scope.child_by_field_name("parameter")) == identifier:
            return scope
        if scope.type == "for_in_statement" and _binds_name(get_field(scope, "left"), identifier):
            return None
        if scope.type in (*_STATEMENT_LISTS, "for_statement"):
            statements = [part.child_by_field_name("declaration") or part for part in get_children(scope)]
            declarations = [
                item for part in statements for item in get_children(part) if item.type == "variable_declarator"
            ]
        for declaration in declarations:
            pattern = declaration.child_by_field_name("name") or declaration.child_by_field_name("pattern")
            if pattern is not None and _binds_name(pattern, identifier):
                return declaration if get_text(pattern) == identifier else None
    return None


def _binds_name(pattern: Node, name: str) -> bool:
    return any(node.type != "property_identifier" and get_text(node) == name for node in walk_tree(pattern))


def _skip_optional_chain(node: Node) -> Node:
    """Return the receiver of the first `?.` in `node`. Parentheses around `a?.b` would end its short-circuiting."""
    link = receiver = node
    while link.type in CHAIN_FIELDS:
        is_optional = any(part.type in ("optional_chain", "?.") for part in link.children)
        link = get_field(link, CHAIN_FIELDS[link.type])
        receiver = link if is_optional else receiver
    return receiver


def _starts_statement(node: Node) -> bool:
    for parent in iter_ancestors(node):
        if parent.start_byte != node.start_byte:
            return False
        if parent.type == "expression_statement":
            return parent.parent is not None and parent.parent.type in _STATEMENT_LISTS
    return False
