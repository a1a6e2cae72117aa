"""Rules for render functions: the tag names passed to `h`, and Vue's JSX, which becomes calls of `h`."""

import html
import re

from tree_sitter import Node

from v2r.compiler.analyze.html import is_html_tag
from v2r.compiler.analyze.tags import resolve_global_tag
from v2r.compiler.analyze.tokens import iter_ancestors
from v2r.compiler.emit.rewriter import Rewriter, Rule
from v2r.compiler.emit.tag_references import emit_shared_reference
from v2r.compiler.jsx.code import Code, format_call, format_object, join_code, js
from v2r.compiler.names import format_key, normalize_name, to_literal
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import (
    FUNCTION_TYPES,
    get_arguments,
    get_bound_names,
    get_callee_text,
    get_children,
    get_field,
    get_line,
    get_string_value,
    get_text,
    split_words,
)
from v2r.lang_vue2.script.options import get_parameters

_DATA_KEYS = split_words("class staticClass style key ref refInFor slot scopedSlots directives hook model")
_GROUP_KEYS = ("props", "attrs", "on", "nativeOn", "domProps")
_GROUPED_ATTRIBUTE = re.compile(r"(props|domProps|on|nativeOn|attrs)(?:-|(?=[A-Z]))(.+)")
_DIRECTIVE = re.compile(r"v(?:-|(?=[A-Z]))([^:_]+)(?::([^_]+))?(.*)")
_TAG_TYPES = ("jsx_opening_element", "jsx_closing_element", "jsx_self_closing_element")


def _emit_tag(rewriter: Rewriter, name: str, line: int) -> str:
    """The app's own components stay names, which `h` resolves at run time."""
    registered = rewriter.scope.component.components if rewriter.scope else ()
    if is_html_tag(name) or name == "template" or normalize_name(name) in map(normalize_name, registered):
        return to_literal(name)
    resolved = resolve_global_tag(rewriter.module, name, line, has_mixins=True)
    code = emit_shared_reference(rewriter.context, resolved)
    if resolved.mapping is not None and not resolved.mapping.adapter:
        raise TranslationError("unsupported-by-target", f"{name} in a render function", line)
    return rewriter.context.emit_gap(resolved.error) if resolved.error else code or to_literal(name)


def _emit_create_element_call(rewriter: Rewriter, node: Node) -> Code | None:
    arguments = get_arguments(node) if get_callee_text(node).removeprefix("this.$") in ("h", "createElement") else []
    name = get_string_value(arguments[0]) if arguments else None
    if name is None:
        return None
    argument_list, tag = get_field(node, "arguments"), _emit_tag(rewriter, name, get_line(node))
    return rewriter.replace_child(node, argument_list, rewriter.replace_child(argument_list, arguments[0], tag))


def _emit_element(rewriter: Rewriter, node: Node) -> Code:
    opening = node.child_by_field_name("open_tag") or node
    name_node = opening.child_by_field_name("name")
    if name_node is None:
        return js(t"[{_emit_children(rewriter, node)}]")
    name = get_text(name_node)
    is_variable = name_node.type == "member_expression" or (name[0].isupper() and _is_variable(rewriter, name))
    tag = rewriter.emit_node(name_node) if is_variable else _emit_tag(rewriter, name, get_line(node))
    data = _emit_data(rewriter, name, opening.children_by_field_name("attribute"))
    children = _emit_children(rewriter, node) if node.type == "jsx_element" else ""
    arguments = [tag, data, js(t"[{children}]")] if children else [tag, data] if data != "{}" else [tag]
    return rewriter.link_node(node, format_call(_get_factory(rewriter, node), arguments))


def _get_factory(rewriter: Rewriter, element: Node) -> str:
    """Return the parameter `h` of an enclosing function, or else the imported one."""
    functions = (node for node in iter_ancestors(element) if node.type in FUNCTION_TYPES)
    if any("h" in get_bound_names(first) for function in functions for first in get_parameters(function)[:1]):
        return "h"
    return rewriter.context.imports.add_helper("h")


def _is_variable(rewriter: Rewriter, name: str) -> bool:
    tokens = rewriter.module.index.find_script_tokens(name)
    return any("identifier" in token.type and token.parent and token.parent.type not in _TAG_TYPES for token in tokens)


def _emit_children(rewriter: Rewriter, element: Node) -> Code:
    children: list[Code] = []
    text_start = get_field(element, "open_tag").end_byte
    for part in get_children(element)[1:]:
        if part.type in ("jsx_text", "html_character_reference"):
            continue
        lines = rewriter.source[text_start : part.start_byte].decode().split("\n")
        if len(lines) > 1:
            lines = [lines[0].rstrip(), *(line.strip() for line in lines[1:-1]), lines[-1].lstrip()]
        if text := " ".join(filter(None, lines)):
            children.append(to_literal(html.unescape(text)))
        if part.type != "jsx_closing_element":
            children += map(rewriter.emit_moved_node, get_children(part) if part.type == "jsx_expression" else [part])
        text_start = part.end_byte
    return join_code(", ", children)


def _emit_data(rewriter: Rewriter, tag: str, attributes: list[Node]) -> Code:
    groups: dict[str, list[Code]] = {}
    entries: list[Code] = []
    merged: list[Code] = []
    for attribute in attributes:
        if attribute.type == "jsx_expression":
            merged.append(rewriter.emit_node(get_children(get_children(attribute)[0])[0]))
            continue
        name, value = get_text(get_children(attribute)[0]), _emit_attribute_value(rewriter, attribute)
        if name in _GROUP_KEYS:
            merged.append(js(t"{{ {name}: {value} }}"))
        elif name in _DATA_KEYS:
            entries.append(js(t"{name}: {value}"))
        elif match := _GROUPED_ATTRIBUTE.fullmatch(name):
            groups.setdefault(match[1], []).append(js(t"{format_key(match[2][0].lower() + match[2][1:])}: {value}"))
        elif match := _DIRECTIVE.fullmatch(name):
            merged.append(_emit_directive(rewriter, tag, match, value, get_line(attribute)))
        else:
            is_property = name in ("value", "checked", "selected") and tag in ("input", "textarea", "select", "option")
            groups.setdefault("domProps" if is_property else "attrs", []).append(js(t"{format_key(name)}: {value}"))
    entries += (js(t"{name}: {format_object(items)}") for name, items in groups.items())
    literal = js(t"{{{join_code(', ', entries)}}}")
    return format_call(rewriter.context.imports.add_helper("mergeData"), [literal, *merged]) if merged else literal


def _emit_attribute_value(rewriter: Rewriter, attribute: Node) -> Code:
    _, *values = get_children(attribute)
    if not values:
        return "true"
    if values[-1].type == "string":
        return to_literal(html.unescape(get_text(values[-1])[1:-1]))
    return rewriter.emit_node(get_children(values[-1])[0] if values[-1].type == "jsx_expression" else values[-1])


def _emit_directive(rewriter: Rewriter, tag: str, match: re.Match[str], value: Code, line: int) -> Code:
    name, argument, modifiers = match[1][0].lower() + match[1][1:], match[2], match[3].split("_")[1:]
    annotation = ": Untyped" * rewriter.module.is_typescript_output
    if name == "model" and not modifiers and not is_html_tag(tag):
        return js(t"{{ model: {{ value: {value}, callback: (next{annotation}) => {{ {value} = next }} }} }}")
    if name == "model" and not modifiers and tag in ("input", "textarea"):
        listener = js(t"(event{annotation}) => {{ {value} = event.target.value }}")
        return js(t"{{ domProps: {{ value: {value} }}, on: {{ input: {listener} }} }}")
    if name == "on" and argument and set(modifiers) <= {"stop", "prevent", "native"}:
        actions = "event.stopPropagation(); " * ("stop" in modifiers)
        actions += "event.preventDefault(); " * ("prevent" in modifiers)
        listener = js(t"(event{annotation}) => {{ {actions}return ({value})(event) }}")
        return js(t"{{ {'nativeOn' if 'native' in modifiers else 'on'}: {{ {format_key(argument)}: {listener} }} }}")
    if name in ("model", "on"):
        raise TranslationError("template", f"{match[0]} in JSX", line)
    flags = format_object(f"{format_key(modifier)}: true" for modifier in modifiers)
    binding = js(t"name: {to_literal(name)}, value: {value}, arg: {to_literal(argument)}, modifiers: {flags}")
    return js(t"{{ directives: [{{ {binding} }}] }}")


RULES: dict[str, Rule] = {
    "call_expression": _emit_create_element_call,
    "jsx_element": _emit_element,
    "jsx_self_closing_element": _emit_element,
}
