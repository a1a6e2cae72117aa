"""Variables: a template's free names are the component's members, and `Vue` is the runtime's `app`."""

from tree_sitter import Node

from v2r.compiler.emit.rewriter import Rewriter
from v2r.compiler.names import GLOBAL_NAMES


def emit_variable(rewriter: Rewriter, node: Node) -> str:
    name, context, scope = rewriter.source[node.start_byte : node.end_byte].decode(), rewriter.context, rewriter.scope
    if rewriter.variables is not None and scope is not None:
        if name in rewriter.variables:
            return rewriter.variables[name]
        if name in GLOBAL_NAMES:
            return name
        return context.names.use_name(name) if scope.is_module_binding(name) else scope.emit_member(name, node)
    binding = rewriter.module.bindings.get(name)
    if binding.is_vue if binding else name == "Vue" and not rewriter.module.is_declared_locally(name, node):
        context.report.add_rename(name, app := context.imports.add_helper("app"))
        return app
    return context.names.use_name(name)
