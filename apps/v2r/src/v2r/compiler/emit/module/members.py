"""Rules for the members of a component or of Vue: `this.x`, `this.$emit(...)` and `Vue.prototype`."""

from tree_sitter import Node

from v2r.compiler.analyze.effects import ASSIGNMENT_TYPES
from v2r.compiler.analyze.instance_members import is_unsupported_internal
from v2r.compiler.analyze.members import INSTANCE_API
from v2r.compiler.emit.rewriter import Rewriter, Rule
from v2r.compiler.jsx.code import Code, js
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import get_arguments, get_field, get_line, get_string_value, get_text, unwrap_expression

_PUBLIC_NAMES = {"_data": "$data", "_uid": "$uid", "_props": "$props"}
_HELPER_FUNCTIONS = {"$set": "set", "$delete": "unset", "$nextTick": "nextTick"}


def _emit_member(rewriter: Rewriter, node: Node) -> Code | None:
    owner, property_node = get_field(node, "object"), get_field(node, "property")
    name, scope, context, owner_type = get_text(property_node), rewriter.scope, rewriter.context, owner.type
    if is_unsupported_internal(name, node):
        raise TranslationError("vue-internal", name, get_line(node))
    is_plain_owner = owner_type in ("this", "identifier")
    if scope is not None and (is_plain_owner or name[0] == "$") and scope.is_instance(unwrap_expression(owner)):
        if name in _PUBLIC_NAMES and owner_type == "this":
            context.report.add_rename(name, _PUBLIC_NAMES[name])
            return scope.emit_member(_PUBLIC_NAMES[name], node)
        code = scope.emit_member(name, node, get_text(owner) if owner_type == "identifier" else None)
        return code if get_line(owner) == get_line(property_node) else rewriter.link_node(node, code)
    if name[0] == "$" and (is_plain_owner or get_text(owner).endswith("Vue.prototype")):
        project = context.project
        is_known = name in project.mappings.services or name in project.usage.instance_globals or name in INSTANCE_API
        if not is_plain_owner and not is_known and project.has_unmapped_plugins:
            raise TranslationError("unmapped-service", name, get_line(node))
        return context.emit_service(name, node)
    if name in ("compile", "prototype") and rewriter.variables is None and rewriter.module.is_vue(get_text(owner)):
        if name == "compile":
            raise TranslationError("runtime-template", "given to Vue.compile", get_line(node))
        context.report.add_rename(name, "globals")
        return rewriter.replace_child(node, property_node, "globals")
    return None


def _emit_computed_member(rewriter: Rewriter, node: Node) -> Code | None:
    owner = get_field(node, "object")
    if rewriter.scope is None or not rewriter.scope.is_instance(owner) or not rewriter.module.is_typescript_output:
        return None
    return rewriter.replace_child(node, owner, js(t"({rewriter.emit_node(owner)} as Untyped)"))


def _emit_instance_call(rewriter: Rewriter, node: Node) -> Code | None:
    if rewriter.scope is None:
        return None
    callee = get_field(node, "function")
    name = _get_member_name(rewriter, callee)
    if name == "$emit" and (arguments := get_arguments(node)):
        code = rewriter.scope.emit_event(get_string_value(arguments[0]), arguments[1:], rewriter.emit_node)
        return code and rewriter.link_node(node, code)
    if name not in _HELPER_FUNCTIONS:
        return None
    # A `function` callback gets the instance as `this`, and the promise resolves to it, so both keep the method.
    if name == "$nextTick" and [argument.type for argument in get_arguments(node)] != ["arrow_function"]:
        return None
    rewriter.context.report.add_rename(name, helper := rewriter.context.imports.add_helper(_HELPER_FUNCTIONS[name]))
    return rewriter.replace_child(node, callee, helper)


def _emit_assignment(rewriter: Rewriter, node: Node) -> Code | None:
    name = _get_member_name(rewriter, node.child_by_field_name("left") or get_field(node, "argument"))
    return rewriter.scope.emit_write(name, node, rewriter.emit_node) if rewriter.scope and name else None


def _get_member_name(rewriter: Rewriter, node: Node) -> str | None:
    """Return `x` for `this.x`, or for the free name `x` in a template."""
    if node.type == "identifier":
        return get_text(node) if rewriter.variables is not None and get_text(node) not in rewriter.variables else None
    scope = rewriter.scope
    is_member = scope is not None and node.type == "member_expression" and scope.is_instance(get_field(node, "object"))
    return get_text(get_field(node, "property")) if is_member else None


RULES: dict[str, Rule] = {
    "member_expression": _emit_member,
    "subscript_expression": _emit_computed_member,
    "call_expression": _emit_instance_call,
    **dict.fromkeys(ASSIGNMENT_TYPES, _emit_assignment),
}
