"""Rules for identifiers, `this`, and references to Vue's types."""

from tree_sitter import Node

from v2r.compiler.emit.rewriter import Rewriter, Rule
from v2r.compiler.emit.variables import emit_variable
from v2r.lang_vue2.parse.syntax import get_children, get_text


def _emit_shorthand(rewriter: Rewriter, node: Node) -> str:
    name, value = get_text(node), emit_variable(rewriter, node)
    return name if value == name else f"{name}: {value}"


def _emit_this(rewriter: Rewriter, node: Node) -> str | None:
    return rewriter.scope.emit_instance() if rewriter.scope else None


def _emit_type_reference(rewriter: Rewriter, node: Node) -> str | None:
    """Vue's types, and components used as types, do not exist in the target."""
    first = node
    while get_children(first):
        first = get_children(first)[0]
    name = get_text(first)
    binding = rewriter.module.bindings.get(name)
    is_lost = binding and (binding.is_from_vue_library or (binding.imported == "default" and binding.is_sfc_import))
    if is_lost or name == "Vue":
        rewriter.context.report.add_rename(name, "Untyped")
        is_base = node.parent is not None and node.parent.type in ("extends_type_clause", "implements_clause")
        return "Record<string, Untyped>" if is_base else "Untyped"
    return emit_variable(rewriter, node) if node.type == "type_identifier" else None


def _drop_vue_augmentation(rewriter: Rewriter, node: Node) -> str | None:
    declaration = next(iter(get_children(node)), None)
    name = declaration.child_by_field_name("name") if declaration and declaration.type == "module" else None
    if not get_text(name)[1:].startswith(("vue", "*.vue")):
        return None
    rewriter.context.report.drop_node(node, "It adds to Vue's types.")
    return ""


RULES: dict[str, Rule] = {
    "identifier": emit_variable,
    "shorthand_property_identifier": _emit_shorthand,
    "shorthand_property_identifier_pattern": _emit_shorthand,
    "this": _emit_this,
    "type_identifier": _emit_type_reference,
    "generic_type": _emit_type_reference,
    "nested_type_identifier": _emit_type_reference,
    "ambient_declaration": _drop_vue_augmentation,
}
