"""Rules that remove set-up code which the target does not need, such as `Vue.use(Vuex)`."""

from tree_sitter import Node

from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.emit.rewriter import Rewriter, Rule
from v2r.compiler.runtime_exports import REDIRECTS
from v2r.lang_vue2.parse.syntax import get_arguments, get_callee_text, get_children, get_text

_DEVELOPMENT_SETTINGS = ("productionTip", "devtools", "silent", "performance", "debug", "ignoredElements")


def _drop_setup_statement(rewriter: Rewriter, statement: Node) -> str | None:
    reason = None if rewriter.template_line else _get_drop_reason(rewriter.module, get_children(statement)[0])
    if reason is None:
        return None
    rewriter.context.report.drop_node(statement, reason)
    return "" if statement.parent is not None and statement.parent.type in ("program", "statement_block") else "{}"


def _get_drop_reason(module: ModuleAnalysis, expression: Node) -> str | None:
    target = get_text(expression.child_by_field_name("left")) or get_callee_text(expression)
    owner, _, member = target.partition(".")
    if module.is_vue(owner) and member.removeprefix("config.") in _DEVELOPMENT_SETTINGS:
        return "It sets how Vue behaves during development."
    if module.is_vue(owner) and member == "use" and get_arguments(expression):
        plugin = module.bindings.get(get_text(get_arguments(expression)[0]))
        if plugin is None or plugin.mapping is None:
            return "The support code needs no installing." if plugin and plugin.package in REDIRECTS else None
        if plugin.imported in plugin.mapping.tags:
            return "Each file imports the components that it uses."
        return plugin.mapping.names.get(plugin.imported, plugin.mapping).drop
    if member == "registerHooks" and owner in module.bindings and module.bindings[owner].is_from_vue_library:
        return "Route guards are hooks without being registered."
    return None


def _drop_store_namespace(rewriter: Rewriter, declaration: Node) -> str | None:
    """vuex-class's `const user = namespace('user')` only creates decorators."""
    declarators = get_children(declaration)
    value = declarators[0].child_by_field_name("value") if len(declarators) == 1 else None
    binding = rewriter.module.bindings.get(get_callee_text(value)) if value else None
    if binding is None or binding.package != "vuex-class":
        return None
    rewriter.context.report.drop_node(declaration, "Its decorators became getters and methods.")
    return ""


RULES: dict[str, Rule] = {"expression_statement": _drop_setup_statement, "lexical_declaration": _drop_store_namespace}
