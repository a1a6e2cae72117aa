"""Resolves custom directives, and the props of mapped library components, to their mapping rules."""

import re
from fnmatch import fnmatchcase

from v2r.compiler.analyze.html import is_standard_attribute
from v2r.compiler.analyze.project import ProjectAnalysis
from v2r.compiler.mapping_rules import find_rule
from v2r.compiler.names import normalize_name
from v2r.lang_vue2.script.component import Component
from v2r.stacks.mapping import ComponentMapping, Export, PropRule

RESERVED_ATTRIBUTES = ("class", "style", "key", "ref", "is")
"""Attributes that Vue handles itself and never passes as props."""
_ALWAYS_FORWARDED = re.compile(r"(data|aria)-|(id|title|role)$")
_FORWARD = PropRule()


def find_prop_rule(project: ProjectAnalysis, mapping: ComponentMapping, name: str) -> PropRule | None:
    """`name` is in kebab case. An HTML attribute that the component forwards needs no rule of its own."""
    if rule := find_rule(mapping.props, name):
        return rule
    if is_standard_attribute(name) and (mapping.adapter or _ALWAYS_FORWARDED.match(name)):
        return _FORWARD
    patterns = (pattern for directive in project.mappings.directives.values() for pattern in directive.attributes)
    return _FORWARD if any(fnmatchcase(name, pattern) for pattern in patterns) else None


def is_app_directive(project: ProjectAnalysis, component: Component, name: str) -> bool:
    """Return whether the app defines the directive `name` itself, which overrides a library's mapping."""
    is_local = normalize_name(name) in map(normalize_name, component.directives) or "directives" in component.spreads
    return is_local or name in project.usage.registered_spellings or name == "t"


def find_directive_mapping(project: ProjectAnalysis, component: Component, name: str) -> Export | None:
    return None if is_app_directive(project, component, name) else project.mappings.directives.get(name)
