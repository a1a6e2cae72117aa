"""`class` and `style`, each of which may be both static and bound."""

import re

from v2r.compiler.analyze.expression_types import infer_kind
from v2r.compiler.analyze.snippets import parse_expression
from v2r.compiler.analyze.tokens import has_match
from v2r.compiler.emit.template.opening_tag import OpeningTag
from v2r.compiler.names import format_key, to_literal
from v2r.lang_vue2.parse.syntax import get_children, get_entries
from v2r.lang_vue2.parse.template_tags import Directive
from v2r.lang_vue2.script.options import to_camel_case

_IMPORTANT = re.compile(rb"!important")
_DECLARATION_END = re.compile(r";(?![^(]*\))")
_CSS_COMMENT = re.compile(r"/\*.*?\*/")


def add_class(opening: OpeningTag) -> None:
    static, bound = _find_attributes(opening, "class")
    names = [to_literal(" ".join(static.value.split()))] if static else []
    value = opening.expressions.emit_filtered_value(bound.value, bound.line) if bound else None
    if value and (names or value.kind != "string"):
        items = value.code[1:-1] if value.node is not None and value.node.type == "array" else value.code
        opening.props["className"] = opening.template.call_helper("classNames", *names, items)
    elif value or names:
        opening.props["className"] = value.code if value else names[0]


def add_style(opening: OpeningTag) -> None:
    template, (static, bound) = opening.template, _find_attributes(opening, "style")
    declarations = _parse_declarations(static.value) if static else {}
    layers = [_format_style_object(declarations)] if static and static.value.strip() else []
    layers += [opening.expressions.emit_attribute_value(bound)] if bound else []
    if layers and _may_be_important(opening, static, bound):
        # React's `style` prop cannot set a priority.
        opening.element_refs.append(template.call_helper("inlineStyle", *layers))
        layers = []
    extra_layers = [*_emit_css_variables(opening), *opening.extra_styles]
    if len(layers) == 1 and not extra_layers and _is_react_style(opening, declarations, bound):
        opening.props["style"] = layers[0]
    elif layers or extra_layers:
        opening.props["style"] = template.call_helper("styles", *layers, *extra_layers)


def _find_attributes(opening: OpeningTag, name: str) -> tuple[Directive | None, Directive | None]:
    matches = [use for use in opening.tag.directives if use.name == name and not use.is_dynamic]
    if not matches:
        return None, None
    static = next((use for use in matches if use.kind == "static"), None)
    return static, next((use for use in matches if use.kind == "bind"), None)


def _may_be_important(opening: OpeningTag, static: Directive | None, bound: Directive | None) -> bool:
    if any("important" in attribute.value for attribute in (static, bound) if attribute):
        return True
    return bound is not None and has_match(opening.template.analysis.module.script.root, _IMPORTANT)


def _emit_css_variables(opening: OpeningTag) -> list[str]:
    """The root element sets the custom properties that `v-bind()` in the styles reads."""
    template = opening.template
    if not template.styles.variables or any(tag.name not in ("transition", "template") for tag in template.path[:-1]):
        return []
    entries = (
        f"{format_key(name)}: {opening.expressions.emit_expression(source, opening.tag.line)}"
        for name, source in template.styles.variables.items()
    )
    return ["{ " + ", ".join(entries) + " }"]


def _is_react_style(opening: OpeningTag, declarations: dict[str, str], bound: Directive | None) -> bool:
    """Return whether the style is an object of strings under camel-case keys. React's types lack custom properties."""
    if bound is None:
        return not any(name.startswith("--") for name in declarations)
    snippet = parse_expression(bound.value)
    entries = get_entries(snippet.node if snippet else None)
    types, variables = opening.template.analysis.types, opening.expressions.variables
    if snippet is None or len(entries) != len(get_children(snippet.node)) or not all(map(str.isalpha, entries)):
        return False
    return {infer_kind(value, types, variables) for value in entries.values()} == {"string"}


def _parse_declarations(css: str) -> dict[str, str]:
    declarations = (part.partition(":") for part in _DECLARATION_END.split(_CSS_COMMENT.sub("", css)))
    return {name.strip(): value.strip() for name, colon, value in declarations if colon and name.strip()}


def _format_style_object(declarations: dict[str, str]) -> str:
    entries = (
        f"{format_key(name if name.startswith('--') else to_camel_case(name))}: {to_literal(value)}"
        for name, value in declarations.items()
    )
    return "{ " + ", ".join(entries) + " }"
