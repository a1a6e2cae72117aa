"""Infers the types of a component's state from its initial values and from the writes in its file."""

from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from v2r.compiler.analyze.code_index import CodeIndex
from v2r.compiler.analyze.tokens import get_parent, get_reference
from v2r.compiler.analyze.value_types import LITERAL_KINDS, OPEN_OBJECT, ValueKind, infer_literal_type, is_deleted
from v2r.lang_vue2.parse.syntax import get_children, get_entries, get_field, get_text, unwrap_expression
from v2r.lang_vue2.script.component import Component, Field

_UNKNOWN, _NON_PRIMITIVE, _ARITHMETIC = "unknown", "non-primitive", "arithmetic"
_INITIALIZERS = {
    "assignment_expression": ("left", "right"),
    "assignment_pattern": ("left", "right"),
    "object_assignment_pattern": ("left", "right"),
    "variable_declarator": ("name", "value"),
    "public_field_definition": ("name", "value"),
    "required_parameter": ("pattern", "value"),
}
"""By node type, the fields that hold the target and the value."""


class StateTypes:
    """Writes are matched by name alone: `vm.open = 0` may be a write to `open`, whatever `vm` is."""

    def __init__(self, index: CodeIndex, component: Component) -> None:
        self._index, self._component = index, component
        self._values = {field.name: field.value for field in component.fields}
        self._written_kinds: dict[str, set[str]] = {}

    def get_kind(self, name: str) -> ValueKind | None:
        """Return the primitive kind that the state `name` always has, or None."""
        value = self._values.get(name)
        kind = LITERAL_KINDS.get(value.type) if value and not self._component.has_inherited_members else None
        return kind if kind and self._get_written_kinds(name) <= {kind} else None

    def is_array(self, name: str) -> bool:
        value = self._values.get(name)
        return value is not None and value.type == "array"

    def always_has_key(self, name: str, key: str) -> bool:
        return key in get_entries(self._values.get(name)) and not self._get_written_kinds(name)

    def infer_annotation(self, field: Field) -> str | None:
        """Return None where TypeScript infers the right type from the initial value."""
        value = field.value and unwrap_expression(field.value)
        if value is None or value.type in ("null", "undefined"):
            return "Untyped"
        if value.type in LITERAL_KINDS:
            return "Untyped" if self._get_written_kinds(field.name) - {LITERAL_KINDS[value.type], _UNKNOWN} else None
        if value.type not in ("array", "object"):
            return None
        is_open = not get_children(value) or bool(self._get_written_kinds(field.name))
        if value.type == "array":
            return "Untyped[]" if is_open else None
        return OPEN_OBJECT if is_open or self._uses_other_keys(field.name, value) else None

    def infer_type(self, field: Field) -> str:
        """Return a type for a declaration that has no initial value beside it."""
        return self.infer_annotation(field) or infer_literal_type(field.value and unwrap_expression(field.value))

    def _uses_other_keys(self, name: str, literal: Node) -> bool:
        keys = get_entries(literal).keys()
        for reference in map(get_reference, self._index.find_tokens(name)):
            member = get_parent(reference, "member_expression", "object")
            if member and get_text(get_field(member, "property")) not in keys:
                return True
            if get_parent(reference, "subscript_expression", "object") or is_deleted(reference):
                return True
        return False

    @cached_property
    def _model_targets(self) -> set[str]:
        bindings = (use for use in self._index.directives if use.kind == "model" or "sync" in use.modifiers)
        return {binding.value.removeprefix("this.") for binding in bindings}

    def _get_written_kinds(self, name: str) -> set[str]:
        if name not in self._written_kinds:
            kinds = {kind for token in self._index.find_tokens(name) for kind in _iter_written_kinds(token)}
            value = self._values.get(name)
            # Arithmetic gives a string or a number, and both render alike. Only a boolean changes its meaning.
            if name in self._model_targets or (_ARITHMETIC in kinds and value and value.type in ("true", "false")):
                kinds.add(_UNKNOWN)
            self._written_kinds[name] = kinds - {_ARITHMETIC}
        return self._written_kinds[name]


def _iter_written_kinds(token: Node) -> Iterator[str]:
    """Yield the kind of value that is assigned to the name `token`, if it is the target of a write."""
    target = get_parent(get_parent(token, "string"), "subscript_expression", "index") or get_reference(token)
    parent = target.parent
    if parent is None:
        return
    if _is_destructuring_target(target):
        yield _UNKNOWN
    elif parent.type in _INITIALIZERS:
        declared, value = map(parent.child_by_field_name, _INITIALIZERS[parent.type])
        if declared == target and value is not None and not parent.child_by_field_name("type"):
            yield _get_value_kind(value)
    elif parent.type == "augmented_assignment_expression" and get_field(parent, "left") == target:
        is_logical = get_text(get_field(parent, "operator")) in ("||=", "&&=", "??=")
        yield _get_value_kind(get_field(parent, "right")) if is_logical else _ARITHMETIC
    elif parent.type == "update_expression":
        yield _ARITHMETIC


def _is_destructuring_target(target: Node) -> bool:
    """Return whether `target` receives a value in an assignment such as `[this.a] = list`. A declaration is none."""
    node = target
    while node.parent is not None and node.parent.type.endswith("_pattern"):
        if node in map(node.parent.child_by_field_name, ("key", "right")):
            return False
        node = node.parent
    return node != target and get_parent(node, "assignment_expression", "left") is not None


def _get_value_kind(value: Node) -> str:
    if value.type == "unary_expression":
        operator, operand = get_text(get_field(value, "operator")), get_field(value, "argument")
        if operator == "void":
            return _NON_PRIMITIVE
        return "boolean" if operator == "!" else "number" if operand.type == "number" and operator in "+-" else _UNKNOWN
    if value.type in ("null", "undefined", "array", "object"):
        return _NON_PRIMITIVE
    return LITERAL_KINDS.get(value.type, _UNKNOWN)
