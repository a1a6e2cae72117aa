"""State and injections: class fields where the initial values allow it, else declarations and a `data` method."""

from collections.abc import Iterator

from v2r.compiler.analyze.value_types import find_untyped_values
from v2r.compiler.emit.comments import MemberCode
from v2r.compiler.emit.options import OptionEmitter
from v2r.compiler.jsx.code import Code, format_call, js
from v2r.compiler.names import format_key
from v2r.lang_vue2.parse.syntax import get_text
from v2r.lang_vue2.script.component import Field


def emit_injections(options: OptionEmitter) -> Iterator[MemberCode]:
    for injection in options.component.injections:
        arguments = [options.emit_key(injection.key)]
        arguments += [options.emit_bound_value(injection.default)] if injection.default else []
        annotation = js(t": {options.rewriter.emit_node(injection.annotation)}") if injection.annotation else ""
        value = format_call("this.$inject", arguments)
        yield MemberCode(injection.node, js(t"{format_key(injection.name)}{annotation} = {value};"))


def emit_fields(options: OptionEmitter) -> Iterator[MemberCode]:
    members, report = options.members, options.context.report
    for field in options.component.fields:
        name, is_in_data_method = format_key(field.name), members.has_data_method and not field.is_class_field
        if field.name in members.props and not is_in_data_method:
            report.drop_node(field.node, "A prop of the same name hides it.")
            continue
        declared_type = _emit_type(options, field, is_required=is_in_data_method)
        report.count_field(declared_type)
        if is_in_data_method and field.name in members.conflicting | members.props | members.methods:
            continue
        if is_in_data_method or field.value is None:
            yield MemberCode(field.node, js(t"declare {name}: {declared_type or 'Untyped'};"), is_in_data_method)
            continue
        for value, cast in () if declared_type else find_untyped_values(field.value).items():
            options.rewriter.replacements[value.id] = f"{get_text(value)} as {cast}"
        annotation = js(t": {declared_type}") if declared_type else ""
        yield MemberCode(field.node, js(t"{name}{annotation} = {options.emit_bound_value(field.value)};"))


def emit_data_method(options: OptionEmitter) -> Iterator[MemberCode]:
    component = options.component
    if not options.members.has_data_method:
        return
    node = component.data or next(field.node.parent for field in component.fields if not field.is_class_field)
    assert node is not None
    if node.type == "object":
        yield MemberCode(node, js(t"data() {{\nreturn {options.emit_bound_value(node)};\n}}"))
    else:
        yield MemberCode(node, js(t"data() {options.emit_getter_body(node)}"))


def _emit_type(options: OptionEmitter, field: Field, is_required: bool) -> Code | None:
    if field.annotation is not None:
        return options.rewriter.emit_node(field.annotation)
    types = options.scope.analysis.types
    return types.infer_type(field) if is_required else types.infer_annotation(field)
