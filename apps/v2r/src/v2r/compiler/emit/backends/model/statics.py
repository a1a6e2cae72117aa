"""The static tables through which the runtime learns a class's options, prop defaults, mixins and assets."""

from pathlib import PurePosixPath

from tree_sitter import Node

from v2r.compiler.analyze.initial_state import may_read_getters_early
from v2r.compiler.analyze.tokens import get_accessed_member, get_reference
from v2r.compiler.emit.backends.base import Backend
from v2r.compiler.emit.backends.model.methods import emit_conflicting_getters, emit_conflicting_methods
from v2r.compiler.emit.backends.model.scope import ModelScope
from v2r.compiler.emit.backends.props import emit_prop_defaults, list_boolean_props
from v2r.compiler.emit.options import OptionEmitter
from v2r.compiler.jsx.code import Code, format_object, join_code, js
from v2r.compiler.names import is_listener_name, to_literal
from v2r.lang_vue2.parse.syntax import get_line


def emit_statics(backend: Backend[ModelScope], is_inherited: bool) -> list[Code]:
    options, scope, component = backend.options, backend.scope, backend.component
    filter_table = backend.expressions.filters.table_name

    def emit_entries(option: str, values: dict[str, Node]) -> list[Code]:
        entries = [options.emit_entry(name, value) for name, value in values.items()]
        return entries + [options.emit_dynamic_entry(entry) for entry in component.spreads.get(option, [])]

    objects = {
        "options": emit_custom_options(options) + _emit_runtime_options(scope) + backend.emit_block_options(),
        "props": emit_prop_defaults(options),
        "components": backend.references.emit_table() if is_inherited or scope.needs_component_table else [],
        "directives": emit_entries("directives", component.directives),
        "filters": emit_entries("filters", {} if filter_table else component.filters),
        "methods": emit_conflicting_methods(options, scope) + emit_entries("methods", {}),
        "getters": emit_conflicting_getters(options, scope) + emit_entries("computed", {}),
    }
    if filter_table and (is_inherited or objects["filters"] or _reads_filters_option(scope)):
        objects["filters"].append(f"...{filter_table}")
    arrays: dict[str, list[Code]] = {
        "flags": list_boolean_props(options),
        "mixins": [*map(options.emit_value, component.mixins), *emit_entries("mixins", {})],
        "uncached": [to_literal(alias.name) for alias in component.aliases if alias.kind == "ref"],
    }
    for entry in component.spreads.get("inject", []):
        backend.context.report.add_gap("option", "inject", get_line(entry))
    return [
        *(js(t"static {name} = {format_object(entries)};") for name, entries in objects.items() if entries),
        *(js(t"static {name} = [{join_code(', ', items)}];") for name, items in arrays.items() if items),
    ]


def emit_custom_options(options: OptionEmitter) -> list[Code]:
    """Return the entries for `name`, `model`, and the options that only plug-ins read."""
    component = options.component
    entries = [options.emit_entry(name, value) for name, value in component.options.items()]
    if component.name and "name" not in component.options:
        entries.append(f"name: {to_literal(component.name)}")
    path, usage = options.context.module.path, options.context.project.usage
    if component.script_setup and not component.name and path in usage.files_known_by_name:
        entries.append(f"__name: {to_literal(PurePosixPath(path).stem)}")
    if component.model and "model" not in component.options:
        prop, event = map(to_literal, component.model)
        entries.append(f"model: {{ prop: {prop}, event: {event} }}")
    if "props" in component.spreads or any(is_listener_name(prop.name) for prop in component.props):
        entries.append("prefixedCallbacks: true")
    return entries


def _emit_runtime_options(scope: ModelScope) -> list[Code]:
    """Return the entries that make the runtime follow Vue where a class written by hand would not expect it."""
    has_late_getters = may_read_getters_early(scope.context.module, scope.component, scope.members)
    entries: list[Code] = ["lateGetters: true"] if has_late_getters else []
    return entries + ([f"listenerProps: {to_literal(scope.renamed_listeners)}"] if scope.renamed_listeners else [])


def _reads_filters_option(scope: ModelScope) -> bool:
    members = map(get_accessed_member, map(get_reference, scope.analysis.index.find_tokens("$options")))
    return any(member is not None and member[1] == "filters" for member in members)
