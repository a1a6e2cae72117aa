"""The hooks backend: a function of its props, with `useState` for its state."""

from typing import override

from tree_sitter import Node

from v2r.compiler.analyze.component import ComponentAnalysis
from v2r.compiler.analyze.hooks_options import get_default_expression
from v2r.compiler.emit.backends.base import Backend
from v2r.compiler.emit.backends.props import emit_prop_signatures
from v2r.compiler.emit.comments import MemberCode
from v2r.compiler.emit.context import ModuleContext
from v2r.compiler.emit.scope import EmitNode, Scope
from v2r.compiler.jsx.code import Code, format_call, format_object, join_code, js
from v2r.compiler.names import capitalize, is_identifier, to_literal
from v2r.lang_vue2.parse.syntax import get_text
from v2r.lang_vue2.script.component import Field, Prop


class HooksScope(Scope):
    """Members are local variables. Analysis has ruled out everything else, so that is a compiler fault here."""

    def __init__(self, context: ModuleContext, analysis: ComponentAnalysis) -> None:
        super().__init__(context, analysis)
        self.slot_props: dict[str, None] = {}
        """`children` and `slots`, in the order of first use."""
        self.setters: dict[str, str] = {}

    @override
    def emit_instance(self) -> str:
        raise AssertionError("Analysis chose the hooks backend for a component that needs its instance.")

    @override
    def emit_member(self, name: str, node: Node, alias: str | None = None) -> str:
        if service := self.context.emit_service(name, node):
            return service
        if name not in self.members.props and name not in self.members.declared:
            raise AssertionError(f"Analysis chose the hooks backend for a component that uses the member {name}.")
        return f"{name}()" if name in self.members.getters else name

    @override
    def emit_slot(self, name: str, slot_props: str) -> str:
        is_default = name == to_literal("default")
        self.slot_props["children" if is_default else "slots"] = None
        is_plain_key = name[0] == '"' and is_identifier(name[1:-1])
        content = "children" if is_default else f"slots?.{name[1:-1]}" if is_plain_key else f"slots?.[{name}]"
        return f"{self.context.imports.add_helper('renderSlot')}({content}{f', {slot_props}' if slot_props else ''})"

    @override
    def emit_event(self, event: str | None, payload: list[Node], emit_node: EmitNode) -> Code:
        name = self.add_callback_prop(event or "")
        self.context.report.add_rename("$emit", name)
        return format_call(f"{name}?.", map(emit_node, payload))

    @override
    def emit_write(self, name: str, assignment: Node, emit_node: EmitNode) -> Code:
        operator, right = get_text(assignment.child_by_field_name("operator")), assignment.child_by_field_name("right")
        value = emit_node(right) if right else "1"
        if name not in self.setters:
            member_names = self.members.declared | self.members.props
            self.setters[name] = self.context.names.find_free_name(f"set{capitalize(name)}", member_names)
        self.context.report.add_rename(name, name, self.setters[name])
        return format_call(self.setters[name], [js(t"{name} {operator[:-1]} ({value})") if operator else value])


class HooksBackend(Backend[HooksScope]):
    @override
    def create_scope(self, context: ModuleContext, analysis: ComponentAnalysis) -> HooksScope:
        return HooksScope(context, analysis)

    @override
    def emit_definition(self) -> tuple[list[Code], Code]:
        comments, content = self.emit_template("")
        declarations, name = self.emit_filter_table(), self.declare_view_name()
        functions = self._emit_functions()
        # After all writes, which decide whether a field needs a setter.
        state = [MemberCode(field.node, self._emit_state(field)) for field in self.component.fields]
        defaults = {prop.name: self._emit_default_clause(prop) for prop in self.component.props}
        signatures = emit_prop_signatures(self.options, {prop for prop, clause in defaults.items() if clause})
        interface, state_lines, function_lines = self.options.add_comments(
            self.component.node, signatures, state, functions
        )
        props_type = self.context.imports.add_helper("CommonProps")
        if interface := interface + [f"{callback}?: Listener;" for callback in self.scope.callback_props]:
            base_type, props_type = props_type, self.context.names.declare_name(f"{name.removesuffix('View')}Props")
            declarations.append(js(t"interface {props_type} extends {base_type} {{\n{join_code('\n', interface)}\n}}"))
        named = [
            self.rewriter.link_node(prop.node, js(t"{prop.name}{defaults[prop.name]}")) for prop in self.component.props
        ]
        named += [*self.scope.callback_props, *self.scope.slot_props]
        pattern, rest = (format_object([*named, "...rest"]), "rest") if named else ("props", "props")
        result = js(t"{comments}return {self.context.imports.add_helper('inheritProps')}({rest}, {content});")
        body = join_code("\n\n", filter(None, [join_code("\n", state_lines), *function_lines, result]))
        name_option = self.component.options.get("name")
        name_link = self.rewriter.link_node(name_option, "") if name_option else ""
        self.drop_unused_filters()
        function = js(t"{name_link}function {name}({pattern}: {props_type}) {{\n{body}\n}}")
        return declarations, format_call(self.context.imports.add_helper("observer"), [function])

    def _emit_functions(self) -> list[MemberCode]:
        functions = [(getter, getter.get) for getter in self.component.getters if getter.get]
        members = sorted(
            [*functions, *((method, method.value) for method in self.component.methods)],
            key=lambda pair: pair[0].node.start_byte,
        )
        return [MemberCode(member.node, self._emit_function(member.name, function)) for member, function in members]

    def _emit_function(self, name: str, function: Node) -> Code:
        return js(t"function {name}{self.options.emit_signature(function, name)} {self.options.emit_body(function)}")

    def _emit_state(self, field: Field) -> Code:
        assert field.value is not None
        types = self.analysis.types
        annotation = self.rewriter.emit_node(field.annotation) if field.annotation else types.infer_annotation(field)
        self.context.report.count_field(annotation)
        value = self.rewriter.emit_moved_node(field.value)
        if field.name not in self.scope.setters:
            return js(t"const {field.name}: {annotation or types.infer_type(field)} = {value};")
        hook, type_argument = self.context.imports.add_helper("useState"), js(t"<{annotation}>") if annotation else ""
        return js(t"const [{field.name}, {self.scope.setters[field.name]}] = {hook}{type_argument}({value});")

    def _emit_default_clause(self, prop: Prop) -> Code:
        default = get_default_expression(prop)
        if default is None or default.type == "undefined":
            return " = false" if default is None and "Boolean" in prop.type_names else ""
        return js(t" = {self.rewriter.emit_node(default)}{' as Untyped' if default.type == 'null' else ''}")
