"""`provide`, `setup` and `render`, which the runtime calls, and the statements of `<script setup>`."""

from collections.abc import Iterator

from v2r.compiler.emit.comments import MemberCode
from v2r.compiler.emit.options import OptionEmitter
from v2r.compiler.emit.rewriter import Rewriter
from v2r.compiler.jsx.code import Code, LineAnchor, concatenate, format_call, format_object, js
from v2r.compiler.names import format_access
from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES, get_arguments, get_children, get_end_line, get_line, walk_tree
from v2r.lang_vue2.script.component import ScriptSetup

_MACRO_VALUES = {"props": "this.props", "emit": "this.$method(this.$emit)", "undefined": "undefined"}
_MACRO_NAMES = ("defineProps", "defineEmits", "defineExpose", "withDefaults", "defineOptions")


def emit_provide_method(options: OptionEmitter) -> Iterator[MemberCode]:
    component, provide = options.component, options.component.provide
    if provide is not None and provide.type in FUNCTION_TYPES:
        yield MemberCode(provide, js(t"provide() {options.emit_getter_body(provide)}"))
    elif provide is not None:
        yield MemberCode(provide, js(t"provide() {{ return {options.emit_value(provide)}; }}"))
    elif component.provided_fields and component.node is not None:
        fields = component.provided_fields.items()
        values = format_object(js(t"[{options.emit_key(key)}]: this{format_access(name)}") for name, key in fields)
        yield MemberCode(component.node, js(t"provide() {{ return {values}; }}"), is_declaration_only=True)


def emit_setup_methods(options: OptionEmitter) -> Iterator[MemberCode]:
    component = options.component
    for name, function in (("setup", component.setup), ("render", component.render)):
        if function is not None:
            yield MemberCode(function, options.emit_method(name, function))
    if (setup := component.script_setup) is not None and setup.statements:
        yield MemberCode(setup.statements[0], _emit_script_setup(options.rewriter, setup))


def _emit_script_setup(rewriter: Rewriter, setup: ScriptSetup) -> Code:
    for name in _MACRO_NAMES:
        rewriter.context.report.add_rename(name)
    outer_replacements = rewriter.replacements
    rewriter.replacements = {call: _MACRO_VALUES[kind] for call, kind in setup.macros.items() if kind in _MACRO_VALUES}
    parts: list[Code] = []
    previous_line = get_line(setup.statements[0])
    with rewriter.enter_scope(None):
        for statement in setup.statements:
            for call in (node for node in walk_tree(statement) if setup.macros.get(node.id) == "expose"):
                rewriter.replacements[call.id] = format_call(
                    "context.expose", map(rewriter.emit_node, get_arguments(call))
                )
            parts.append("\n" * min(get_line(statement) - previous_line, 2) or " ")
            previous_line = get_end_line(statement)
            is_expression = statement.type == "expression_statement"
            if is_expression and setup.macros.get(get_children(statement)[0].id) in _MACRO_VALUES:
                rewriter.context.report.drop_node(statement, "The class declares its props and events.")
            else:
                hoisted, code = rewriter.emit_with_hoisted(statement)
                parts += (hoisted, LineAnchor(get_line(statement)), code)
    rewriter.replacements = outer_replacements
    parameters = "_props: unknown, context: Untyped" if "expose" in setup.macros.values() else ""
    return js(t"setup({parameters}) {{\n{concatenate(parts)}\n\nreturn {format_object(setup.bindings)};\n}}")
