"""The function through which `v-model` and `.sync` write a value back."""

from v2r.compiler.analyze.model_targets import classify_model_target
from v2r.compiler.analyze.snippets import parse_expression
from v2r.compiler.emit.template.context import TemplateContext
from v2r.compiler.emit.template.handlers import format_arrow_body
from v2r.compiler.names import to_literal
from v2r.lang_vue2.parse.syntax import get_field, get_text, unwrap_expression
from v2r.lang_vue2.parse.template_tags import Directive


def emit_element_setter(template: TemplateContext, binding: Directive) -> str:
    value = template.expressions.find_parameter_name("value", binding.value)
    return f"({value}) => {format_arrow_body(_emit_write(template, binding.value, binding.line, value))}"


def emit_component_setter(template: TemplateContext, binding: Directive) -> str:
    parameter = value = template.expressions.find_parameter_name("value", binding.value)
    if casts := ", ".join(f"{name}: true" for name in binding.modifiers if name in ("number", "trim")):
        value = template.call_helper("cast", parameter, f"{{ {casts} }}")
    return f"({parameter}: Untyped) => {format_arrow_body(_emit_write(template, binding.value, binding.line, value))}"


def _emit_write(template: TemplateContext, source: str, line: int, value: str) -> str:
    """Return the statement that writes `value` to the expression `source`."""
    expressions, snippet = template.expressions, parse_expression(source)
    if snippet is None:
        return expressions.emit_syntax_gap(source, line)
    target = unwrap_expression(snippet.node)
    form = classify_model_target(target, source)
    if form == "property":
        owner, index = get_field(target, "object"), target.child_by_field_name("index")
        if index or get_text(owner) in expressions.variables or not template.scope.is_observed_property(target):
            key = expressions.emit_node(snippet, index, line) if index else to_literal(get_text(target.children[-1]))
            return template.call_helper("set", expressions.emit_node(snippet, owner, line), key, value)
    if form in ("member", "property"):
        with expressions.declare_variables({"$value": value}):
            return expressions.emit_statements(f"{source} = $value", line)
    if form == "conditional":
        write = _emit_write(template, get_text(get_field(target, "alternative")), line, value)
        return f"if (!({expressions.emit_node(snippet, get_field(target, 'condition'), line)})) {write}"
    return "" if form == "ignored" else template.emit_gap("template", f"A two-way binding to `{source[:60]}`", line)
