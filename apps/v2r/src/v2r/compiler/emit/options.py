"""Emits the functions and values among a component's options at their new positions."""

from tree_sitter import Node

from v2r.compiler.analyze.functions import is_async, is_function_literal, is_generator, uses_this
from v2r.compiler.emit.blocks import emit_block
from v2r.compiler.emit.comments import MemberCode, attach_comments
from v2r.compiler.emit.parameters import emit_parameters
from v2r.compiler.emit.rewriter import Rewriter
from v2r.compiler.emit.scope import Scope
from v2r.compiler.emit.variables import emit_variable
from v2r.compiler.jsx.code import Code, LineAnchor, concatenate, js
from v2r.compiler.names import format_key, is_identifier, to_literal
from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES, get_children, get_field, get_line, get_text
from v2r.lang_vue2.script.options import get_parameters


class OptionEmitter:
    def __init__(self, rewriter: Rewriter, scope: Scope) -> None:
        self.rewriter, self.scope = rewriter, scope
        self.context, self.component, self.members = scope.context, scope.component, scope.members
        self._copied_nodes: list[Node] = []
        """Nodes whose comments are in the output already."""

    def emit_bound_value(self, node: Node) -> Code:
        """Emit an expression in which `this` is the component."""
        return self._emit_expression(node, self.scope)

    def emit_value(self, node: Node) -> Code:
        """Emit an expression in which `this` is not the component."""
        return self._emit_expression(node, None)

    def emit_shared_value(self, node: Node, name: str) -> Code:
        """Emit a value that Vue evaluates once, such as a debounced hook, for use inside the method `name`."""
        code = self.emit_value(node)
        calls = [node, *get_children(node)] if node.type == "array" else [node]
        if all(call.type != "call_expression" for call in calls):
            return code
        variable = self.context.names.declare_name(f"{name if is_identifier(name) else 'shared'}Function")
        self.rewriter.hoisted.append(js(t"const {variable} = {code};"))
        return variable

    def emit_key(self, key: Node | str) -> Code:
        return to_literal(key) if isinstance(key, str) else self.emit_value(key)

    def emit_entry(self, name: str, value: Node) -> Code:
        """Emit an entry of an object literal."""
        if value.type in ("method_definition", "shorthand_property_identifier"):
            return self._copy_node(value)
        return js(t"{format_key(name)}: {self.emit_value(value)}")

    def emit_dynamic_entry(self, entry: Node) -> Code:
        """Emit a spread or a computed entry, or a whole option that is an expression, as entries of an object."""
        code, is_object = self._emit_dynamic_operand(entry)
        return js(t"...{code}") if is_object else code

    def emit_dynamic_object(self, entry: Node) -> Code:
        """Emit the same as `emit_dynamic_entry`, as an object of its own."""
        code, is_object = self._emit_dynamic_operand(entry)
        return code if is_object else js(t"{{ {code} }}")

    def emit_body(self, function: Node, prologue: Code = "", epilogue: Code = "") -> Code:
        """Return the body with braces. In an arrow function, `this` is not the component."""
        rewriter, body = self.rewriter, get_field(function, "body")
        self._copied_nodes.append(body)
        with rewriter.enter_scope(rewriter.scope if function.type == "arrow_function" else self.scope):
            if body.type == "statement_block":
                return emit_block(rewriter, body, prologue, epilogue)
            hoisted, code = rewriter.emit_with_hoisted(body)
            return js(t"{{{prologue}\n{hoisted}return ({LineAnchor(get_line(body))}{code});\n}}")

    def emit_signature(self, function: Node, called_as: str = "") -> Code:
        rewriter = self.rewriter
        self._copied_nodes += filter(None, [function.child_by_field_name("parameters")])
        with rewriter.enter_scope(self.scope):
            parameters = emit_parameters(rewriter, function, called_as)
        return concatenate(
            [self.emit_field(function, "type_parameters"), parameters, self.emit_field(function, "return_type")]
        )

    def emit_field(self, node: Node | None, field: str) -> Code:
        """Emit an optional part of `node`, or ""."""
        child = node.child_by_field_name(field) if node else None
        return self.rewriter.emit_node(child) if child else ""

    def emit_method(self, name: str, function: Node, called_as: str = "") -> Code:
        if not is_function_literal(function):
            value = self.emit_shared_value(function, name)
            return js(t"{name}(...args: unknown[]) {{ return ({value} as Listener).apply(this, args); }}")
        head = _get_async_keyword(function) + "*" * is_generator(function) + name
        return concatenate([head, self.emit_signature(function, called_as), " ", self.emit_body(function)])

    def emit_unbound_function(self, function: Node) -> Code:
        """Emit a function for a static table, which the runtime calls on the instance."""
        if not is_function_literal(function) or function.type == "arrow_function":
            return self.emit_value(function)
        parameters = emit_parameters(self.rewriter, function, declares_this=True)
        return js(t"{_get_async_keyword(function)}function {parameters} {self.emit_body(function)}")

    def emit_arrow_function(self, function: Node) -> Code:
        return js(t"{_get_async_keyword(function)}{self.emit_signature(function)} => {self.emit_body(function)}")

    def emit_getter_body(self, function: Node, epilogue: str = "") -> Code:
        """Emit the body of a getter or of `data`, whose only parameter is the component itself."""
        if function.type not in FUNCTION_TYPES or is_async(function):
            return js(t"{{ return ({self.emit_bound_value(function)} as Listener).call(this, this); }}")
        names = [get_text(node.child_by_field_name("pattern") or node) for node in get_parameters(function)[:1]]
        prologue = "".join(f"\nconst {name}: Untyped = this;" for name in names if name != "this")
        return self.emit_body(function, prologue, epilogue)

    def add_comments(self, container: Node | None, *groups: list[MemberCode]) -> list[list[Code]]:
        """Return the code of each member with those comments of `container` that no emitted node has copied."""
        code = attach_comments(self.rewriter, container, self._copied_nodes, groups)
        self._copied_nodes += filter(None, [container])
        return code

    def _emit_expression(self, node: Node, scope: Scope | None) -> Code:
        self._copied_nodes.append(node)
        with self.rewriter.enter_scope(scope):
            if node.type == "shorthand_property_identifier":
                return concatenate([LineAnchor(get_line(node)), emit_variable(self.rewriter, node)])
            if node.type != "method_definition":
                return self.rewriter.emit_moved_node(node)
        with self.rewriter.enter_scope(None):
            body = get_field(node, "body")
            parameters = emit_parameters(self.rewriter, node, declares_this=uses_this(body))
            head = js(t"{LineAnchor(get_line(node))}{_get_async_keyword(node)}function {parameters}")
            return concatenate([head, " ", self.rewriter.emit_node(body)])

    def _emit_dynamic_operand(self, entry: Node) -> tuple[Code, bool]:
        if entry.type == "spread_element":
            return self._copy_node(get_children(entry)[0]), True
        if entry.type == "shorthand_property_identifier":
            # A shorthand inside an option has a name, so this one is the whole option.
            return self.emit_value(entry), True
        return self._copy_node(entry), entry.parent is None or entry.parent.type != "object"

    def _copy_node(self, node: Node) -> Code:
        self._copied_nodes.append(node)
        with self.rewriter.enter_scope(None):
            return self.rewriter.emit_moved_node(node)


def _get_async_keyword(function: Node) -> str:
    return "async " if is_async(function) else ""
