"""Rules for the components that a script defines, as option objects or as classes."""

from tree_sitter import Node

from v2r.compiler.analyze.roots import Root, read_root
from v2r.compiler.analyze.tokens import get_parent
from v2r.compiler.emit.backends.dispatch import emit_component
from v2r.compiler.emit.rewriter import Rewriter, Rule
from v2r.compiler.jsx.code import Code, concatenate, format_call, format_object, js
from v2r.lang_vue2.parse.syntax import get_arguments, get_callee_text, get_field, get_text
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS
from v2r.lang_vue2.script.classes import is_class_component, read_class
from v2r.lang_vue2.script.definitions import find_merged_defaults, is_component_definition
from v2r.lang_vue2.script.options import read_options


def _emit_options_object(rewriter: Rewriter, node: Node) -> Code | None:
    if rewriter.template_line or not rewriter.module.is_typescript_output:
        return None
    main = rewriter.context.main
    # The space separates the result from a keyword, as in `export default{`.
    if main is not None and main.component.node == node:
        return js(t" {emit_component(rewriter, main.component)}")
    return js(t" {emit_component(rewriter, read_options(node))}") if is_component_definition(node) else None


def _emit_class(rewriter: Rewriter, node: Node) -> Code | None:
    """Also matches the export statement around a class, which holds its decorators."""
    declaration = node.child_by_field_name("declaration") or node.child_by_field_name("value") or node
    if "class" not in declaration.type:
        return None
    main = rewriter.context.main
    if main is not None and main.component.node == declaration:
        component = main.component
    elif is_class_component(declaration):
        component = read_class(declaration)
    else:
        return None
    name_node = declaration.child_by_field_name("name")
    name, is_default = get_text(name_node), any(part.type == "default" for part in node.children)
    head = name_node or next(part for part in declaration.children if part.type == "class")
    references = (token for token in rewriter.module.index.find_script_tokens(name) if token != name_node)
    if is_default and all(token.type not in ("identifier", "type_identifier") for token in references):
        rewriter.context.names.released.add(name)
        return js(t"{rewriter.link_node(head, 'export default ')}{emit_component(rewriter, component)};")
    code = emit_component(rewriter, component)
    if not name or (declaration.type == "class" and not is_default):
        return code
    export = "export " * (node.type == "export_statement" and not is_default)
    aliases = f" {export}type {name} = Untyped;" + f" export default {name};" * is_default
    return js(t"{rewriter.link_node(head, f'{export}const {name}: Untyped = ')}{code};{aliases}")


def _emit_defining_call(rewriter: Rewriter, node: Node) -> Code | None:
    callee, context = get_callee_text(node), rewriter.context
    is_extension = callee.endswith(".extend") and rewriter.module.is_vue(callee.removesuffix(".extend"))
    if callee == "defineComponent" or (is_extension and get_parent(node, "export_statement")):
        for name in callee.split("."):
            context.report.add_rename(name)
        arguments = get_arguments(node)
        return rewriter.emit_node(arguments[0]) if len(arguments) == 1 else None
    member = get_field(node, "function")
    if callee.endswith(".extend") and _is_imported_component(rewriter, base := get_field(member, "object")):
        return rewriter.replace_child(node, member, js(t"{_emit_constructor(rewriter, base)}.extend"))
    if (operands := find_merged_defaults(node)) is not None:
        context.report.add_rename(callee.rpartition(".")[2], helper := context.imports.add_helper("withMixin"))
        return format_call(helper, map(rewriter.emit_node, operands))
    return None


def _emit_construction(rewriter: Rewriter, node: Node) -> Code | None:
    context, constructor = rewriter.context, get_field(node, "constructor")
    if context.main is not None and context.main.component.wrapper == node:
        return concatenate([rewriter.emit_node(constructor), rewriter.emit_node(get_field(node, "arguments"))])
    if rewriter.module.is_vue(get_text(constructor)):
        return None
    is_imported = _is_imported_component(rewriter, constructor)
    if (root := _read_instance_options(rewriter, node)) is not None:
        # The options that define members become a subclass. Others, such as `propsData`, belong to the instance.
        base = _emit_constructor(rewriter, constructor) if is_imported else rewriter.emit_node(constructor)
        entries = [rewriter.emit_moved_node(entry) for entry in root.instance_entries]
        subclass = js(t"{base}.extend({emit_component(rewriter, root.component)})")
        return rewriter.link_node(node, js(t"new ({subclass})({format_object(entries) if entries else ''})"))
    if not is_imported:
        return None
    return rewriter.replace_child(node, constructor, js(t"({_emit_constructor(rewriter, constructor)})"))


def _read_instance_options(rewriter: Rewriter, construction: Node) -> Root | None:
    """Return the options of `new Dialog({ ... })`, if they define more than state."""
    arguments = get_arguments(construction)
    if rewriter.template_line or [argument.type for argument in arguments] != ["object"]:
        return None
    if not rewriter.module.is_typescript_output or not is_component_definition(arguments[0]):
        return None
    root = read_root(construction)
    root.component.mixins[:0] = root.bases
    return root


def _is_imported_component(rewriter: Rewriter, node: Node) -> bool:
    """Return whether `node` names another file's default export, which is translated without its `Vue.extend`."""
    binding = rewriter.module.bindings.get(get_text(node))
    if binding is None or binding.file is None or binding.is_sfc_import:
        return binding is not None and binding.is_sfc_import
    if binding.imported != "default" or not binding.file.endswith(SCRIPT_EXTENSIONS):
        return False
    component = rewriter.context.project.get_default_component(binding.file)
    return component is not None and component.node is not None and is_component_definition(component.node)


def _emit_constructor(rewriter: Rewriter, component: Node) -> Code:
    return js(t"{rewriter.context.imports.add_helper('app')}.extend({rewriter.emit_node(component)})")


RULES: dict[str, Rule] = {
    "object": _emit_options_object,
    **dict.fromkeys(("export_statement", "class_declaration", "abstract_class_declaration", "class"), _emit_class),
    "call_expression": _emit_defining_call,
    "new_expression": _emit_construction,
}
