"""Rules for the root instances that `new Vue(...)` creates and `$mount` mounts."""

from tree_sitter import Node

from v2r.compiler.analyze.roots import read_root
from v2r.compiler.emit.backends.dispatch import emit_component
from v2r.compiler.emit.rewriter import Rewriter, Rule
from v2r.compiler.jsx.code import Code, format_call, format_object, js
from v2r.lang_vue2.parse.syntax import get_arguments, get_callee_text, get_entry_value, get_field, unwrap_expression

_ERASED_NAMES = ("Vue", "$mount", "render", "h", "createElement", "el", "template", "components", "util", "extend")


def _emit_construction(rewriter: Rewriter, node: Node) -> Code | None:
    is_root = rewriter.module.is_vue(get_callee_text(node)) and not rewriter.template_line
    return rewriter.link_node(node, _emit_root(rewriter, node, None)) if is_root else None


def _emit_mount_call(rewriter: Rewriter, node: Node) -> Code | None:
    if not get_callee_text(node).endswith(".$mount") or not (arguments := get_arguments(node)):
        return None
    owner = unwrap_expression(get_field(get_field(node, "function"), "object"))
    if owner.type != "new_expression" or not rewriter.module.is_vue(get_callee_text(owner)):
        return None
    return rewriter.link_node(node, _emit_root(rewriter, owner, arguments[0]))


def _emit_root(rewriter: Rewriter, construction: Node, mount_argument: Node | None) -> Code:
    context, root = rewriter.context, read_root(construction)
    for name in _ERASED_NAMES:
        context.report.add_rename(name)
    mount_target = mount_argument or (get_entry_value(root.element_entry) if root.element_entry else None)
    child = root.find_only_child()
    if child and mount_target and not root.bases and context.project.get_output_suffix(rewriter.module.path) == ".tsx":
        entries = [rewriter.emit_moved_node(entry) for entry in root.instance_entries if entry != root.element_entry]
        target = rewriter.emit_node(mount_target)
        arguments = [js(t"<{rewriter.emit_node(child)} />"), target, *([format_object(entries)] if entries else [])]
        return format_call(context.imports.add_helper("mount"), arguments)
    root.component.mixins[:0] = root.bases
    root.component.mount_target = mount_target
    if root.component_entries or len(root.bases) > 1 or (mount_target and not root.bases):
        arguments = [emit_component(rewriter, root.component, "Root")]
    else:
        arguments = [rewriter.emit_node(root.bases[0]) if root.bases else "undefined" * bool(root.instance_entries)]
    if root.instance_entries:
        arguments.append(format_object(map(rewriter.emit_moved_node, root.instance_entries)))
    code = format_call(context.imports.add_helper("create"), arguments)
    return js(t"{code}.$mount({rewriter.emit_node(mount_argument)})") if mount_argument else code


RULES: dict[str, Rule] = {"new_expression": _emit_construction, "call_expression": _emit_mount_call}
