"""The interface of a backend, and the steps that all backends share."""

from abc import ABC, abstractmethod

from v2r.compiler.analyze.component import ComponentAnalysis
from v2r.compiler.emit.comments import MemberCode
from v2r.compiler.emit.context import ModuleContext
from v2r.compiler.emit.options import OptionEmitter
from v2r.compiler.emit.rewriter import Rewriter
from v2r.compiler.emit.scope import Scope
from v2r.compiler.emit.styles.convert import ComponentStyles
from v2r.compiler.emit.template.emitter import TemplateEmitter
from v2r.compiler.emit.template.expressions import ExpressionEmitter
from v2r.compiler.emit.template.references import ComponentReferences
from v2r.compiler.jsx.code import Code, join_code, js
from v2r.compiler.names import to_literal


class Backend[S: Scope](ABC):
    """A backend is a `Scope`, which spells members, and `emit_definition`, which arranges them. `name` is declared."""

    def __init__(self, rewriter: Rewriter, analysis: ComponentAnalysis, name: str) -> None:
        self.rewriter, self.context, self.analysis, self.name = rewriter, rewriter.context, analysis, name
        self.component = analysis.component
        self.main = self.context.main if analysis.is_main else None
        self.styles = self.main.styles if self.main else ComponentStyles()
        self.scope = self.create_scope(self.context, analysis)
        self.options = OptionEmitter(rewriter, self.scope)
        self.expressions = ExpressionEmitter(self.scope, rewriter.rules)
        self.references = ComponentReferences(self.options, name)

    @abstractmethod
    def create_scope(self, context: ModuleContext, analysis: ComponentAnalysis) -> S: ...

    @abstractmethod
    def emit_definition(self) -> tuple[list[Code], Code]:
        """Return the top-level declarations that the component needs, and the expression for it."""

    def emit_component(self) -> Code:
        """Return the expression for the component, and add its declarations to `rewriter.hoisted`."""
        declarations, code = self.emit_definition()
        self.references.drop_unused_entries()
        self.rewriter.hoisted += [*self.references.declarations, *declarations]
        if not self.references.is_recursive:
            return code
        self.rewriter.hoisted.append(js(t"const {self.name}: {self.context.imports.add_helper('Component')} = {code};"))
        return self.name

    def emit_template(self, receiver: str) -> tuple[Code, Code]:
        """Return the comments beside the root element, and its JSX. `receiver` is the variable with the instance."""
        with self.scope.use_receiver(receiver):
            emitter = TemplateEmitter(self.scope, self.expressions, self.references, self.styles)
            return emitter.emit_root(self.analysis.template or [])

    def declare_view_name(self) -> str:
        """A recursive component must refer to its observer, so the inner function needs another name."""
        return self.context.names.declare_name(f"{self.name}View") if self.references.is_recursive else self.name

    def emit_block_options(self) -> list[Code]:
        """Return the options that come from the file's other blocks. A render function is scoped at run time."""
        attribute = self.styles.attribute if self.analysis.template is None else None
        scope_option: list[Code] = [f"scopeAttribute: {to_literal(attribute)}"] if attribute else []
        return scope_option + (self.main.block_options if self.main else [])

    def emit_filter_table(self) -> list[Code]:
        """Return the declaration of the local filters, if the template uses one."""
        table_name, filters = self.expressions.filters.table_name, self.component.filters
        if not table_name:
            return []
        entries = [MemberCode(value, js(t"{self.options.emit_entry(name, value)},")) for name, value in filters.items()]
        parent = entries[0].node.parent
        (lines,) = self.options.add_comments(parent if parent and parent.type == "object" else None, entries)
        return [js(t"const {table_name} = {{\n{join_code('\n', lines)}\n}};")]

    def drop_unused_filters(self) -> None:
        for value in () if self.expressions.filters.table_name else self.component.filters.values():
            self.context.report.drop_node(value, "Nothing uses this filter.")
