"""Methods, lifecycle hooks and computed properties. Of two members with one name, the last counts."""

from collections.abc import Iterator

from tree_sitter import Node

from v2r.compiler.analyze.functions import is_async, is_function_literal
from v2r.compiler.analyze.tokens import has_token
from v2r.compiler.emit.backends.model.scope import ModelScope
from v2r.compiler.emit.comments import MemberCode
from v2r.compiler.emit.options import OptionEmitter
from v2r.compiler.emit.parameters import emit_parameters
from v2r.compiler.jsx.code import Code, LineAnchor, format_object, js
from v2r.compiler.names import format_key, to_literal
from v2r.lang_vue2.parse.syntax import get_line
from v2r.lang_vue2.script.component import Getter, Member, Method
from v2r.lang_vue2.script.options import get_parameters


def emit_bound_methods(options: OptionEmitter) -> Iterator[MemberCode]:
    """Emit as fields the methods that are not function literals, such as a debounced or an imported one."""
    for method in _list_class_members(options, options.component.methods):
        if not is_function_literal(method.value):
            value = options.emit_value(method.value)
            yield MemberCode(method.node, js(t"{format_key(method.name)} = this.$method({value});"))


def emit_methods(options: OptionEmitter) -> Iterator[MemberCode]:
    for method in _list_class_members(options, options.component.methods):
        name = format_key(method.name)
        if method.emits is not None:
            result = js(t"(({options.emit_arrow_function(method.value)}) as Listener)(...args)")
            body = js(t"return this.$emitResult({to_literal(method.emits)}, {result}, args);")
            yield MemberCode(method.node, js(t"{name}(...args: Untyped[]) {{ {body} }}"))
        elif is_function_literal(method.value):
            yield MemberCode(method.node, options.emit_method(name, method.value, called_as=method.name))
    for hook in {hook.name: hook for hook in options.component.hooks}.values():
        yield MemberCode(hook.node, _emit_hook(options, hook))


def emit_accessors(options: OptionEmitter) -> Iterator[MemberCode]:
    for getter in _list_class_members(options, options.component.getters):
        setter = js(t"\n{_emit_setter(options, getter.name, getter.set)}") if getter.set else ""
        yield MemberCode(getter.node, js(t"{_emit_getter(options, getter)}{setter}"))


def emit_conflicting_methods(options: OptionEmitter, scope: ModelScope) -> list[Code]:
    """Return table entries for the methods whose names the class needs itself."""
    return [
        js(t"{_emit_table_key(scope, method)}: {options.emit_unbound_function(method.value)}")
        for method in options.component.methods
        if method.name in options.members.conflicting
    ]


def emit_conflicting_getters(options: OptionEmitter, scope: ModelScope) -> list[Code]:
    entries = []
    for getter in options.component.getters:
        if getter.name in options.members.conflicting:
            functions = {"get": getter.get, "set": getter.set}
            accessors = [js(t"{key}: {options.emit_unbound_function(node)}") for key, node in functions.items() if node]
            entries.append(js(t"{_emit_table_key(scope, getter)}: {format_object(accessors)}"))
    return entries


def _list_class_members[M: Member](options: OptionEmitter, members: list[M]) -> list[M]:
    return list({member.name: member for member in members if member.name not in options.members.conflicting}.values())


def _emit_table_key(scope: ModelScope, member: Member) -> Code:
    return js(t"{LineAnchor(get_line(member.node))}{scope.get_table_key(member.name)}")


def _emit_hook(options: OptionEmitter, hook: Method) -> Code:
    if hook.name == "beforeRouteEnter":
        return js(t"static {hook.name} = {options.emit_value(hook.value)};")
    if hook.value.type == "array":
        hooks = options.emit_shared_value(hook.value, hook.name)
        loop = js(t"for (const hook of {hooks} as Listener[]) hook.apply(this, args);")
        return js(t"{hook.name}(...args: unknown[]) {{ {loop} }}")
    return options.emit_method(hook.name, hook.value)


def _emit_getter(options: OptionEmitter, getter: Getter) -> Code:
    name, function = format_key(getter.name), getter.get
    # TypeScript requires a getter to return.
    epilogue = "\nreturn undefined;\n"
    if function is None:
        return f"get {name}(): Untyped {{{epilogue}}}"
    body = function.child_by_field_name("body")
    if body is not None and body.type == "statement_block" and not is_async(function) and not has_token(body, "return"):
        return js(t"get {name}(): Untyped {options.emit_getter_body(function, epilogue)}")
    code = options.emit_getter_body(function)
    return js(t"get {name}(){options.emit_field(function, 'return_type')} {code}")


def _emit_setter(options: OptionEmitter, name: str, function: Node) -> Code:
    head = js(t"{LineAnchor(get_line(function))}set {format_key(name)}")
    if not is_function_literal(function) or len(get_parameters(function)) > 1 or is_async(function):
        return js(t"{head}(value: Untyped) {{ ({options.emit_bound_value(function)} as Listener).call(this, value); }}")
    parameters = emit_parameters(options.rewriter, function) if get_parameters(function) else "(_: Untyped)"
    return js(t"{head}{parameters} {options.emit_body(function)}")
