"""Whether `data` can read a computed property, which Vue defines only afterwards."""

from collections.abc import Iterator

from tree_sitter import Node

from v2r.compiler.analyze.members import MemberTable
from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.analyze.tokens import get_accessed_member, get_parent
from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES, get_bound_names, get_field, get_text
from v2r.lang_vue2.script.component import Component
from v2r.lang_vue2.script.options import get_parameters


def may_read_getters_early(module: ModuleAnalysis, component: Component, members: MemberTable) -> bool:
    """The fields of a class component are exempt: they call its getters directly."""
    getters = members.getters | {alias.name for alias in component.aliases if alias.kind in ("state", "getter")}
    methods = {method.name: method.value for method in component.methods}
    known = members.props | members.declared | set(_iter_inherited_props(module, component))
    pending = [field.value for field in component.fields if field.value and not field.is_class_field]
    receivers = {"this"}
    if component.data is not None and component.data.type in FUNCTION_TYPES:
        pending.append(get_field(component.data, "body"))
        receivers.update(name for node in get_parameters(component.data)[:1] for name in get_bound_names(node))
    while pending:
        for access, name in _iter_immediate_accesses(pending.pop(), receivers):
            if get_parent(access, "assignment_expression", "left"):
                continue
            if name in getters or (component.has_inherited_members and name not in known and name[:1] != "$"):
                return True
            if get_parent(access, "call_expression", "function") and (method := methods.pop(name, None)):
                pending += filter(None, [method.child_by_field_name("body")])
    return False


def _iter_inherited_props(module: ModuleAnalysis, component: Component) -> Iterator[str]:
    """Yield the props of the mixins that are another file's default export."""
    for binding in filter(None, map(module.bindings.get, map(get_text, component.mixins))):
        if binding.imported == "default" and binding.file and binding.file in module.project.layout.files:
            mixin = module.project.get_default_component(binding.file)
            yield from (prop.name for prop in mixin.props) if mixin else ()


def _iter_immediate_accesses(node: Node, receivers: set[str]) -> Iterator[tuple[Node, str]]:
    """Yield the member accesses on `receivers`, except in functions that are stored rather than passed to a call."""
    if node.type in ("this", "identifier"):
        if get_text(node) in receivers and (access := get_accessed_member(node)):
            yield access
    elif node.type not in FUNCTION_TYPES or get_parent(node, "arguments"):
        for child in node.named_children:
            yield from _iter_immediate_accesses(child, receivers)
