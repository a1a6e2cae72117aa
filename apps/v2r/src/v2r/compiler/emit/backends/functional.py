"""The backend for Vue's functional components, which have a render context and no instance."""

from typing import override

from tree_sitter import Node

from v2r.compiler.analyze.component import ComponentAnalysis
from v2r.compiler.emit.backends.base import Backend
from v2r.compiler.emit.backends.model.statics import emit_custom_options
from v2r.compiler.emit.backends.props import drop_validators, emit_prop_defaults, list_boolean_props
from v2r.compiler.emit.context import ModuleContext
from v2r.compiler.emit.scope import EmitNode, Scope
from v2r.compiler.jsx.code import Code, format_call, format_object, join_code, js
from v2r.compiler.names import format_access
from v2r.core.errors import TranslationError

_CONTEXT_MEMBERS = {"$attrs": "context.data.attrs", "$listeners": "context.listeners"}


class FunctionalScope(Scope):
    """The names in a `<template functional>` are those of the render context."""

    @override
    def emit_instance(self) -> str:
        return "context.parent"

    @override
    def emit_member(self, name: str, node: Node, alias: str | None = None) -> str:
        return _CONTEXT_MEMBERS.get(name) or f"context{format_access(name)}"

    @override
    def emit_slot(self, name: str, slot_props: str) -> str:
        return f"context.scopedSlots[{name}]?.({slot_props or '{}'})"

    @override
    def emit_event(self, event: str | None, payload: list[Node], emit_node: EmitNode) -> None:
        return None


class FunctionalBackend(Backend[FunctionalScope]):
    @override
    def create_scope(self, context: ModuleContext, analysis: ComponentAnalysis) -> FunctionalScope:
        return FunctionalScope(context, analysis)

    @override
    def emit_definition(self) -> tuple[list[Code], Code]:
        component = self.component
        if self.analysis.template is not None:
            comments, content = self.emit_template("context")
            render = js(t"(_h: unknown, context: Untyped) => {{\n{comments}return {content};\n}}")
        elif component.render is not None:
            render = self.options.emit_value(component.render)
        else:
            error = TranslationError("component-shape", "a functional component that renders nothing")
            return [], self.context.emit_gap(error)
        options = self._emit_options()
        members = (*component.getters, *component.fields, *component.hooks)
        for node in (*(member.node for member in members), *(watcher.node for watcher in component.watchers)):
            self.context.report.drop_node(node, "Vue ignores it in a functional component.")
        drop_validators(self.options)
        props = emit_prop_defaults(self.options)
        arguments = [render, format_object(props) if props else "undefined", format_object(options)]
        self.drop_unused_filters()
        code = format_call(
            self.context.imports.add_helper("functional"), arguments[: 3 if options else 2 if props else 1]
        )
        return self.emit_filter_table(), code

    def _emit_options(self) -> list[Code]:
        component, options = self.component, self.options
        entries = emit_custom_options(options) + self.emit_block_options()
        if flags := list_boolean_props(options):
            entries.append(js(t"flags: [{join_code(', ', flags)}]"))
        tables = {
            "components": self.references.emit_table() if self.analysis.template is None else [],
            "methods": [options.emit_entry(method.name, method.value) for method in component.methods],
            "directives": [options.emit_entry(name, value) for name, value in component.directives.items()],
        }
        entries += (js(t"{name}: {format_object(table)}") for name, table in tables.items() if table)
        if component.injections and (injections := component.injections[0].node.parent):
            entries.append(js(t"inject: {options.emit_value(injections)}"))
        return entries
