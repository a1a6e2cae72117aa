"""Arranges the members of a model class, each with its comments, and emits the view."""

from contextlib import ExitStack
from typing import override

from v2r.compiler.analyze.component import ComponentAnalysis
from v2r.compiler.analyze.members import MODEL_PROPERTIES, RUNTIME_METHODS
from v2r.compiler.emit.backends.base import Backend
from v2r.compiler.emit.backends.model import aliases, methods, setup, state, statics, watchers
from v2r.compiler.emit.backends.model.scope import ModelScope
from v2r.compiler.emit.backends.props import emit_prop_signatures
from v2r.compiler.emit.comments import MemberCode
from v2r.compiler.emit.context import ModuleContext
from v2r.compiler.jsx.code import Code, format_call, join_code, js
from v2r.compiler.names import format_key


class ModelBackend(Backend[ModelScope]):
    @override
    def create_scope(self, context: ModuleContext, analysis: ComponentAnalysis) -> ModelScope:
        return ModelScope(context, analysis)

    @override
    def emit_definition(self) -> tuple[list[Code], Code]:
        names, view = self.context.names, self._emit_view()
        class_name = self.name if self.analysis.is_mixin else names.declare_name(f"{self.name}Model")
        props_name = names.declare_name(f"{self.name}Props")
        with ExitStack() as stack:
            # An arrow function among the options uses the `this` of the enclosing code, which a method would hide.
            if (outer_scope := self.rewriter.scope) is not None and outer_scope.receiver == "this":
                receiver = names.declare_name("outer")
                self.rewriter.hoisted.append(f"const {receiver} = this;")
                stack.enter_context(outer_scope.use_receiver(receiver))
            declarations = self.emit_filter_table() + self._emit_class(class_name, props_name)
        if self.analysis.is_mixin:
            return declarations, class_name
        return declarations, format_call(self.context.imports.add_helper("observer"), [class_name, view])

    def _emit_view(self) -> Code:
        if self.analysis.template is None:
            self.scope.needs_component_table = True
            helper = "compiledRender" if self.analysis.has_generated_render else "renderFunction"
            return "" if self.analysis.is_mixin else self.context.imports.add_helper(helper)
        receiver = self.context.names.find_free_name("vm")
        comments, content = self.emit_template(receiver)
        parameter = receiver if receiver in self.scope.used_receivers else ""
        return js(t"function {self.declare_view_name()}({parameter}) {{\n{comments}return {content};\n}}")

    def _emit_class(self, class_name: str, props_name: str) -> list[Code]:
        """Return the declarations of the props' interface, if it has members, and of the class."""
        options, scope, component = self.options, self.scope, self.component
        # Other classes may inherit from it, and use what its own template does not.
        is_inherited = self.analysis.is_mixin or self.context.module.path in self.context.project.usage.inherited_files
        # Field initialisers run in order, and those of the state may use injections and bound methods.
        fields = [*state.emit_injections(options), *methods.emit_bound_methods(options), *state.emit_fields(options)]
        class_methods = self._emit_methods()
        tables = statics.emit_statics(self, is_inherited)
        signatures = emit_prop_signatures(options, scope.members.props)
        interface, field_lines, method_lines = options.add_comments(component.node, signatures, fields, class_methods)
        interface += [f"{name}?: Listener;" for name in scope.callback_props if name not in scope.members.props]
        if component.has_inherited_members or is_inherited:
            tables.insert(0, "[member: string]: Untyped;")
        else:
            undeclared = [name for name in scope.undeclared_members if name not in RUNTIME_METHODS | MODEL_PROPERTIES]
            field_lines += [f"declare {format_key(name)}: Untyped;" for name in undeclared]
        body = join_code("\n\n", filter(None, [join_code("\n", tables), join_code("\n", field_lines), *method_lines]))
        if component.superclass is not None:
            superclass = options.emit_value(component.superclass)
            base = js(t"(({superclass} as Untyped).Model ?? {superclass})")
        else:
            base = self.context.imports.add_helper("Model") + (f"<{props_name}>" if interface else "")
        declarations = [js(t"interface {props_name} {{\n{join_code('\n', interface)}\n}}")] if interface else []
        return [*declarations, js(t"class {class_name} extends {base} {{\n{body}\n}}")]

    def _emit_methods(self) -> list[MemberCode]:
        """Return the methods and accessors in source order."""
        options = self.options
        members = [
            *state.emit_data_method(options),
            *methods.emit_methods(options),
            *methods.emit_accessors(options),
            *aliases.emit_aliases(options),
            *watchers.emit_watch_method(options),
            *setup.emit_provide_method(options),
            *setup.emit_setup_methods(options),
            *(MemberCode(node, js(t"{options.emit_value(node)};")) for node in self.component.statics),
        ]
        return sorted(members, key=lambda member: member.node.start_byte)
