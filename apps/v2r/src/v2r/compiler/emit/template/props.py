"""The props and event callbacks that a component's tag passes, renamed by its mapping if it has one."""

import re

from v2r.compiler.analyze.attributes import find_prop_rule
from v2r.compiler.analyze.emitted_events import find_renamed_listeners
from v2r.compiler.analyze.html import is_standard_attribute
from v2r.compiler.emit.template.opening_tag import ComponentTag
from v2r.compiler.mapping_rules import find_rule
from v2r.compiler.names import get_app_prop_name, get_listener_name, get_prop_name, to_kebab_case, to_literal
from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES
from v2r.lang_vue2.parse.template_tags import Directive
from v2r.lang_vue2.script.options import to_camel_case
from v2r.stacks.mapping import PropRule

_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?")
_PAYLOAD_ARGUMENT = re.compile(r"\$(\d)")


def add_prop(opening: ComponentTag, attribute: Directive) -> None:
    if opening.mapping is None:
        is_static = attribute.kind == "static"
        value = (
            _emit_static_value(opening, attribute) if is_static else opening.expressions.emit_attribute_value(attribute)
        )
        opening.props[_get_app_prop_name(opening, attribute.name)] = value
        return
    name = to_kebab_case(attribute.name)
    rule = opening.apply_rule(find_prop_rule(opening.template.project, opening.mapping, name), "prop", name, attribute)
    if rule is not None:
        is_static = attribute.kind == "static"
        value = _map_static_value(rule, attribute) if is_static else _map_bound_value(opening, rule, attribute)
        opening.props[rule.to or get_prop_name(name)] = value


def add_callback(opening: ComponentTag, event: str, directive: Directive, handler: str) -> None:
    name, mapping = get_listener_name(event), opening.mapping
    if mapping is not None:
        rule = find_rule(mapping.events, to_kebab_case(event))
        # `.sync` on a prop that the library never updates has no effect in the original either.
        if rule is None and directive.kind == "bind" and mapping.adapter:
            return
        if (rule := opening.apply_rule(rule, "event", to_kebab_case(event), directive)) is None:
            return
        name = rule.to or name
        if rule.payload is not None:
            count = max(map(int, _PAYLOAD_ARGUMENT.findall(rule.payload)), default=-1) + 1
            parameters = ", ".join(f"${index}: Untyped" for index in range(count))
            handler = f"({parameters}) => (({handler}) as Listener)({rule.payload})"
    elif opening.resolved.file and opening.get_definition() and event != event.lower():
        name = find_renamed_listeners(opening.template.project.sources[opening.resolved.file].index).get(event, name)
    bound_names = (get_prop_name(other.name) for other in opening.tag.directives if other.kind == "bind")
    if mapping is not None and name in bound_names:
        subject = f"The event {event} beside the prop {name}"
        opening.spreads.append(opening.template.emit_gap("template", subject, directive.line))
    opening.handlers.setdefault(name, []).append(handler)


def _get_app_prop_name(opening: ComponentTag, name: str) -> str:
    """Also records `name` if the runtime must keep its case, which it otherwise takes for kebab case."""
    prop_name = get_app_prop_name(name)
    if name == name.lower() or name == "viewBox":
        return prop_name
    child, resolved = opening.get_definition(), opening.resolved
    if child is None or child.has_inherited_members or child.functional:
        keeps_case = resolved.kind == "dynamic" and is_standard_attribute(name)
    else:
        keeps_case = all(prop.name != to_camel_case(name) for prop in child.props)
    reads_attrs = resolved.file in opening.template.project.usage.files_reading_attrs
    if keeps_case and child is not None and not reads_attrs and is_standard_attribute(name):
        return name.lower()  # It only falls through to an HTML element, which ignores case.
    if keeps_case and "-" not in name:
        opening.camel_case_attributes.append(prop_name)
    return prop_name


def _emit_static_value(opening: ComponentTag, attribute: Directive) -> str | None:
    if attribute.value not in ("", attribute.name):
        return to_literal(attribute.value)
    if hosted := opening.resolved.hosted:
        # Vue passes "", which only a Boolean prop turns into `true`.
        flags = opening.template.project.layout.hosted_packages[hosted.package].boolean_props
        return (
            None if attribute.is_valueless and to_camel_case(attribute.name) in flags else to_literal(attribute.value)
        )
    child = opening.get_definition()
    prop = next((prop for prop in child.props if prop.name == to_camel_case(attribute.name)), None) if child else None
    is_boolean = prop.is_boolean if prop else attribute.is_valueless and (child is None or child.has_inherited_members)
    return None if is_boolean else to_literal(attribute.value)


def _map_static_value(rule: PropRule, attribute: Directive) -> str | None:
    if rule.values and (value := attribute.value or "true" * attribute.is_valueless) in rule.values:
        return to_literal(rule.values[value])
    if rule.type == "boolean" or (attribute.is_valueless and rule.type is None):
        return None
    is_number = rule.type == "number" and _NUMBER.fullmatch(attribute.value)
    return attribute.value if is_number else to_literal(attribute.value)


def _map_bound_value(opening: ComponentTag, rule: PropRule, attribute: Directive) -> str:
    code, kind, node = opening.expressions.emit_filtered_value(attribute.value, attribute.line)
    if rule.values:
        return f"({to_literal(rule.values)} as Untyped)[String({code})] ?? ({code})"
    is_function = (node and node.type in FUNCTION_TYPES) or attribute.value in opening.template.scope.members.methods
    # A library's own component does not observe changes inside an object, so it gets a copy.
    needs_copy = not (kind or rule.type or is_function or (opening.mapping and opening.mapping.adapter))
    return opening.template.call_helper("snapshot", code) if needs_copy else code
