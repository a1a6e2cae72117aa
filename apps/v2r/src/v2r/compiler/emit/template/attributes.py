"""Static and bound attributes of an HTML or SVG element."""

import re

from v2r.compiler.analyze import html
from v2r.compiler.analyze.attributes import RESERVED_ATTRIBUTES
from v2r.compiler.analyze.expression_types import contains_boolean
from v2r.compiler.emit.template.opening_tag import ElementTag
from v2r.compiler.names import format_key, to_literal
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.template_tags import Directive
from v2r.lang_vue2.project.imports.references import ASSET_ATTRIBUTES
from v2r.lang_vue2.script.options import to_camel_case

_PROPERTY_TAGS = {
    "value": ("input", "textarea", "select", "option"),
    "checked": ("input",),
    "selected": ("option",),
    "muted": ("video",),
}
"""On these tags the attribute gives only the initial value, so a binding sets the property."""
_IGNORED_BY_REACT = re.compile(r"on[a-z]+|children|selected|classname|autofocus")
"""For `autoFocus`, React takes the focus on every mount. A browser does so once, and only if nothing has it."""


def add_attribute(opening: ElementTag, attribute: Directive) -> None:
    expressions = opening.expressions
    name = to_camel_case(attribute.name) if "camel" in attribute.modifiers else attribute.name
    if attribute.is_dynamic:
        key = expressions.emit_expression(attribute.name, attribute.line)
        opening.dom_attributes.append(f"[{key} ?? '']: {expressions.emit_attribute_value(attribute)}")
    elif not name:
        _add_attribute_object(opening, attribute)
    elif name in RESERVED_ATTRIBUTES:
        return
    elif "prop" in attribute.modifiers or (attribute.kind == "bind" and opening.name in _PROPERTY_TAGS.get(name, ())):
        property_name = "innerHTML" if name == "inner-html" else to_camel_case(name)
        opening.set_dom_property(property_name, expressions.emit_attribute_value(attribute))
    elif _IGNORED_BY_REACT.fullmatch(name.lower()) or "javascript:" in attribute.value or "-" in opening.name:
        # React 19 also blocks `javascript:` URLs, and sets the properties of a custom element.
        opening.dom_attributes.append(f"{format_key(name)}: {expressions.emit_attribute_value(attribute)}")
    elif opening.name in ("input", "textarea") and name in ("value", "checked"):
        opening.props[f"default{name.capitalize()}"] = to_literal(attribute.value) if name == "value" else None
    else:
        _add_react_attribute(opening, html.get_attribute_name(opening.name, name), attribute)


def _add_react_attribute(opening: ElementTag, name: str, attribute: Directive) -> None:
    is_static = attribute.kind == "static"
    value = _emit_static_value(opening, name, attribute) if is_static else _emit_bound_value(opening, name, attribute)
    has_valid_type = not is_static or name not in html.NUMERIC_ATTRIBUTES or _is_integer(attribute.value)
    if has_valid_type and html.is_typed_attribute(opening.name, name):
        opening.props[name] = value
    else:
        cast = "" if has_valid_type else " as Untyped"
        opening.untyped_attributes.append(f"{format_key(name)}: {value or 'true'}{cast}")


def _add_attribute_object(opening: ElementTag, attribute: Directive) -> None:
    """The attributes that the tag names itself override those of `v-bind="object"`."""
    names = [other.name for other in opening.tag.directives if other.kind in ("static", "bind") and other.name]
    names += ["value"] if opening.tag.find_directive("model") else []
    overrides = [name for name in names if name not in RESERVED_ATTRIBUTES]
    arguments = [opening.expressions.emit_attribute_value(attribute), *([to_literal(overrides)] if overrides else [])]
    opening.element_refs.insert(0, opening.template.call_helper("attributes", *arguments))


def _emit_static_value(opening: ElementTag, name: str, attribute: Directive) -> str | None:
    value, context = attribute.value, opening.template.scope.context
    if name in html.BOOLEAN_ATTRIBUTES:
        return None
    if name in html.ENUMERATED_ATTRIBUTES and value in ("", "true", "false"):
        return "false" if value == "false" else None
    if name in html.NUMERIC_ATTRIBUTES and _is_integer(value):
        return str(int(value))
    if attribute.name in ASSET_ATTRIBUTES.get(opening.name, ()):
        try:
            return context.requests.import_asset(value, attribute.line) or to_literal(value)
        except TranslationError as error:
            return context.emit_gap(error)
    return to_literal(value)


def _emit_bound_value(opening: ElementTag, name: str, attribute: Directive) -> str:
    template = opening.template
    code, kind, _ = opening.expressions.emit_filtered_value(attribute.value, attribute.line)
    if name in html.BOOLEAN_ATTRIBUTES:
        return code if kind == "boolean" else template.call_helper("present", code)
    if name in html.ENUMERATED_ATTRIBUTES:
        return code if kind == "boolean" else f"{template.call_helper('attribute', code)} ?? false"
    if kind == ("number" if name in html.NUMERIC_ATTRIBUTES else "string") or ("-" in name and kind == "number"):
        return code
    is_safe = kind is None and "-" not in name and not contains_boolean(attribute.value)
    return code if is_safe else template.call_helper("attribute", code)


def _is_integer(text: str) -> bool:
    return text.strip().lstrip("-").isdigit()
