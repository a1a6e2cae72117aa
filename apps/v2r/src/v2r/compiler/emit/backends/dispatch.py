"""Analyses a component, then emits it with the backend that the analysis chose."""

from typing import Any

from v2r.compiler.analyze.component import BackendName, BlockFacts, ComponentAnalysis
from v2r.compiler.emit.backends.base import Backend
from v2r.compiler.emit.backends.functional import FunctionalBackend
from v2r.compiler.emit.backends.hooks import HooksBackend
from v2r.compiler.emit.backends.model.backend import ModelBackend
from v2r.compiler.emit.rewriter import Rewriter
from v2r.compiler.emit.template import directives
from v2r.compiler.jsx.code import Code
from v2r.compiler.names import get_name_from_path, to_pascal_case
from v2r.lang_vue2.parse.syntax import get_children, get_entry_key, get_string_value, get_text
from v2r.lang_vue2.script.component import Component

_BACKENDS: dict[BackendName, type[Backend[Any]]] = {
    "hooks": HooksBackend,
    "functional": FunctionalBackend,
    "model": ModelBackend,
}


def emit_component(rewriter: Rewriter, component: Component, name: str = "") -> Code:
    """Return the expression for `component`, and add the declarations that it needs to `rewriter.hoisted`."""
    context, main = rewriter.context, rewriter.context.main
    rewriter.hoisted += [f"{context.emit_gap(error)};" for error in component.refusals]
    for declaration in component.declarations:
        reason = "It only gives a type to a name that begins with $, which Vue never makes state."
        context.report.drop_node(declaration, reason)
    is_main = main is not None and main.component is component
    blocks = BlockFacts(main.styles.variables.values(), bool(main.block_options)) if main and is_main else None
    analysis = ComponentAnalysis(context.module, component, blocks, directives.load_modules())
    name = to_pascal_case(name or component.name or _infer_name(component) or get_name_from_path(context.module.path))
    if context.names.is_taken(name):
        name += "Mixin" if analysis.is_mixin else "View"
    return _BACKENDS[analysis.backend.name](rewriter, analysis, context.names.declare_name(name)).emit_component()


def _infer_name(component: Component) -> str | None:
    """Return the name of the key, the variable or the registration that holds the definition."""
    parent = component.node.parent if component.node else None
    while parent is not None and parent.type in ("parenthesized_expression", "arrow_function", "arguments"):
        if parent.type == "arguments" and (registered_name := get_string_value(get_children(parent)[0])):
            return registered_name
        parent = parent.parent
    if parent is None:
        return None
    name = get_entry_key(parent) if parent.type == "pair" else get_text(parent.child_by_field_name("name"))
    return None if name in ("component", "extends") else name
