"""TypeScript types for literal values, props and local variables."""

from typing import Literal

from tree_sitter import Node

from v2r.compiler.analyze.tokens import find_tokens, get_parent, get_reference
from v2r.compiler.names import format_key
from v2r.lang_vue2.parse.syntax import get_children, get_entries, get_entry_key, get_field, get_text
from v2r.lang_vue2.script.component import Prop

type ValueKind = Literal["string", "number", "boolean", "text"]
"""`text` is a string or a number."""
OPEN_OBJECT = "Record<string, Untyped>"
LITERAL_KINDS: dict[str, ValueKind] = {"string": "string", "template_string": "string", "number": "number"}
LITERAL_KINDS |= {"true": "boolean", "false": "boolean"}
_PROP_TYPES = {"String": "string", "Number": "number", "Boolean": "boolean", "Array": "Untyped[]", "Date": "Date"}
_PROP_TYPES |= {"Object": OPEN_OBJECT, "Function": "Listener", "Symbol": "symbol"}


def infer_prop_type(prop: Prop) -> str:
    names = [_PROP_TYPES.get(name, "Untyped") for name in prop.type_names]
    if not names and prop.default is not None and not prop.types:
        names = [LITERAL_KINDS.get(prop.default.type, "Untyped")]
    return "Untyped" if not names or "Untyped" in names else " | ".join(dict.fromkeys(names))


def infer_literal_type(value: Node | None, is_nested: bool = False) -> str:
    if value is None or value.type in LITERAL_KINDS:
        return LITERAL_KINDS[value.type] if value else "Untyped"
    if value.type == "array":
        kinds = {LITERAL_KINDS.get(item.type) for item in get_children(value)}
        return f"{kinds.pop() or 'Untyped'}[]" if len(kinds) == 1 else "Untyped[]"
    if value.type != "object":
        return "Untyped"
    entries = get_entries(value)
    has_primitive = any(item.type in LITERAL_KINDS for item in entries.values())
    if is_nested or not has_primitive or not all(map(get_entry_key, get_children(value))):
        return OPEN_OBJECT
    members = (f"{format_key(name)}: {infer_literal_type(item, True)}" for name, item in entries.items())
    return "{ " + "; ".join(members) + " }"


def find_untyped_values(literal: Node) -> dict[Node, str]:
    """Return the type to cast to, for each value nested in `literal` that says nothing about its type."""
    casts = {}
    for entry in get_children(literal) if literal.type in ("object", "array") else []:
        value = entry.child_by_field_name("value") if literal.type == "object" else entry
        if value is None:
            continue
        if value.type in ("null", "undefined") or (value.type in ("array", "object") and not get_children(value)):
            casts[value] = {"array": "Untyped[]", "object": OPEN_OBJECT}.get(value.type, "Untyped")
        else:
            casts |= find_untyped_values(value)
    return casts


def infer_variable_type(declarator: Node) -> str | None:
    """Return a type to declare where the inferred one would be narrower than the variable's later use."""
    value = declarator.child_by_field_name("value")
    if value is None or value.type in ("null", "undefined"):
        return "Untyped"
    if value.type not in ("array", "object"):
        return None
    if not get_children(value):
        return "Untyped[]" if value.type == "array" else OPEN_OBJECT
    block = declarator.parent.parent if declarator.parent else None
    tokens = find_tokens(block, get_text(get_field(declarator, "name"))) if block and value.type == "object" else ()
    return OPEN_OBJECT if any(_may_change_keys(get_reference(token)) for token in tokens) else None


def is_deleted(path: Node) -> bool:
    """Return whether the property path that starts with `path` is the operand of `delete`."""
    while path.parent is not None and path.parent.child_by_field_name("object") == path:
        path = path.parent
    operation = get_parent(path, "unary_expression")
    return operation is not None and get_text(get_field(operation, "operator")) == "delete"


def _may_change_keys(reference: Node) -> bool:
    if get_parent(reference, "subscript_expression", "object") or is_deleted(reference):
        return True
    path = reference
    while member := get_parent(path, "member_expression", "object"):
        path = member
    return path != reference and get_parent(path, "assignment_expression", "left") is not None
