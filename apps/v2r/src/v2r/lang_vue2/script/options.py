"""Reads the options API: an object literal, alone or passed to `Vue.extend` or `defineComponent`."""

from collections.abc import Iterator

from tree_sitter import Node

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import (
    FUNCTION_TYPES,
    get_children,
    get_entries,
    get_entry_key,
    get_entry_value,
    get_field,
    get_line,
    get_string_value,
    get_text,
    unwrap_expression,
)
from v2r.lang_vue2.script.component import HOOKS, Component, Field, Getter, Injection, Method, Prop, Watcher
from v2r.lang_vue2.script.store_helpers import read_store_aliases

_REGISTRIES = ("components", "directives", "filters")
_SINGLE_VALUE_OPTIONS = ("provide", "setup", "render", "template")
_UNSUPPORTED = ("delimiters", "renderError")


def read_options(literal: Node, component: Component | None = None, only: list[Node] | None = None) -> Component:
    component = component or Component(literal)
    for entry in only or get_children(literal):
        key = get_entry_key(entry)
        if key is None:
            _read_spread(entry, component)
        else:
            _read_option(key, entry, get_entry_value(entry), component)
    return component


def _read_spread(entry: Node, component: Component) -> None:
    if entry.type == "spread_element" and get_children(entry)[0].type == "identifier":
        component.mixins.append(get_children(entry)[0])
    else:
        component.refusals.append(TranslationError("component-shape", get_text(entry)[:60], get_line(entry)))


def _read_option(key: str, entry: Node, value: Node, component: Component) -> None:
    if key in HOOKS:
        component.hooks += [Method(key, entry, value)]
    elif key in _SINGLE_VALUE_OPTIONS:
        setattr(component, key, value)
    elif key in _REGISTRIES:
        getattr(component, key).update((name, item) for name, _, item in _read_named_entries(key, value, component))
    elif key == "props":
        read_props(value, component)
    elif key == "data":
        _read_data(value, component)
    elif key == "computed":
        component.getters += [_read_getter(*named_entry) for named_entry in _read_named_entries(key, value, component)]
    elif key == "methods":
        component.methods += [Method(*named_entry) for named_entry in _read_named_entries(key, value, component)]
    elif key == "watch":
        for path, entry_node, item in _read_named_entries(key, value, component):
            component.watchers += [
                _read_watcher(path, entry_node, handler)
                for handler in (get_children(item) if item.type == "array" else [item])
            ]
    elif key == "inject":
        _read_injections(value, component)
    elif key == "extends":
        component.mixins.insert(0, value)
    elif key == "mixins":
        component.mixins += get_children(value) if value.type == "array" else []
        if value.type != "array":
            component.spreads.setdefault(key, []).append(value)
    elif key == "functional":
        component.functional = value.type == "true"
    elif key in _UNSUPPORTED:
        component.refusals.append(TranslationError("option", key, get_line(entry)))
    else:
        component.options[key] = value
        if key == "name":
            component.name = get_string_value(value)
        elif key == "model":
            model_options = {part: get_string_value(item) for part, item in get_entries(value).items()}
            component.model = (model_options.get("prop") or "value", model_options.get("event") or "input")


def _read_named_entries(option: str, value: Node, component: Component) -> Iterator[tuple[str, Node, Node]]:
    """Yield entries with a literal key. Store helpers go to `component.aliases`, the rest to `component.spreads`."""
    for entry in get_children(value) if value.type == "object" else [value]:
        name = get_entry_key(entry) if value.type == "object" else None
        if name is not None:
            yield name, entry, get_entry_value(entry)
            continue
        aliases = read_store_aliases(
            unwrap_expression(get_children(entry)[0]) if entry.type == "spread_element" else entry
        )
        if aliases is None:
            component.spreads.setdefault(option, []).append(entry)
        else:
            component.aliases += aliases


def read_props(value: Node, component: Component) -> None:
    if value.type == "array" and all(get_string_value(item) for item in get_children(value)):
        component.props += [Prop(to_camel_case(get_string_value(item) or ""), item) for item in get_children(value)]
    else:
        component.props += [read_prop(*named_entry) for named_entry in _read_named_entries("props", value, component)]


def read_prop(name: str, entry_node: Node, value: Node | None) -> Prop:
    options = get_entries(value)
    declared = value
    if value is not None and value.type == "object":
        entry = next((entry for entry in get_children(value) if get_entry_key(entry) == "type"), None)
        declared = entry.child_by_field_name("value") if entry else None
    elif entry_node.type == "pair":
        declared = get_field(entry_node, "value")
    types = (
        []
        if declared is None
        else get_children(unwrap_expression(declared))
        if unwrap_expression(declared).type == "array"
        else [declared]
    )
    required = get_text(options.get("required")) == "true"
    checks = [node for key, node in options.items() if key not in ("type", "default", "required")]
    return Prop(to_camel_case(name), entry_node, types, options.get("default"), None, checks, required)


def to_camel_case(name: str) -> str:
    first, *others = name.split("-")
    return first + "".join(word[:1].upper() + word[1:] if word else "-" for word in others)


def get_returned_expression(function: Node) -> Node | None:
    """Return the result expression of `function` if its body contains nothing else."""
    if function.type not in FUNCTION_TYPES:
        return None
    body = get_field(function, "body")
    if body.type != "statement_block":
        return unwrap_expression(body)
    statements = get_children(body)
    if len(statements) == 1 and statements[0].type == "return_statement" and get_children(statements[0]):
        return unwrap_expression(get_children(statements[0])[0])
    return None


def get_parameters(function: Node) -> list[Node]:
    single = function.child_by_field_name("parameter")
    return [single] if single else get_children(function.child_by_field_name("parameters"))


def _read_data(value: Node, component: Component) -> None:
    literal = value if value.type == "object" else get_returned_expression(value)
    is_plain = literal is not None and literal.type == "object" and not get_parameters(value)
    if not is_plain or any(get_entry_key(entry) is None for entry in get_children(literal)):
        component.data = value
        body = value.child_by_field_name("body")
        last = get_children(body)[-1:] if body is not None and body.type == "statement_block" else []
        literal = (
            unwrap_expression(get_children(last[0])[0])
            if last and last[0].type == "return_statement" and get_children(last[0])
            else literal
        )
    if literal is not None and literal.type == "object":
        # The last of duplicate keys takes effect.
        entries_by_key = {key: entry for entry in get_children(literal) if (key := get_entry_key(entry)) is not None}
        component.fields += [
            Field(key, entry_node, entry_node.child_by_field_name("value") or entry_node)
            for key, entry_node in entries_by_key.items()
        ]


def _read_getter(name: str, entry_node: Node, value: Node) -> Getter:
    if value.type != "object":
        return Getter(name, entry_node, value)
    return Getter(name, entry_node, get_entries(value).get("get"), get_entries(value).get("set"))


def _read_watcher(path: str, entry_node: Node, value: Node) -> Watcher:
    options = get_entries(value)
    handler = options.pop("handler", value)
    return Watcher(path, entry_node, get_string_value(handler) or handler, options)


def _read_injections(value: Node, component: Component) -> None:
    if value.type == "array" and all(get_string_value(item) for item in get_children(value)):
        component.injections += [Injection(get_string_value(item) or "", item, item) for item in get_children(value)]
        return
    for name, entry_node, item in _read_named_entries("inject", value, component):
        options = get_entries(item)
        key = options.get("from", name) if item.type == "object" else item
        component.injections.append(Injection(name, entry_node, key, options.get("default")))
