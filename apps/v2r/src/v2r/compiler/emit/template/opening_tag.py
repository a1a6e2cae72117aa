"""Collects the props of one JSX opening tag while its directives are emitted."""

from collections.abc import Mapping

from v2r.compiler.analyze.tags import ResolvedTag
from v2r.compiler.emit.template.context import TemplateContext, get_opening_lines
from v2r.compiler.jsx import nodes
from v2r.compiler.jsx.code import Code, format_call, format_object, js
from v2r.compiler.mapping_rules import find_rule
from v2r.compiler.names import format_key, to_literal
from v2r.lang_vue2.parse.template_tags import Directive, Tag
from v2r.lang_vue2.script.component import Component
from v2r.stacks.mapping import Rule


class OpeningTag:
    def __init__(self, template: TemplateContext, tag: Tag) -> None:
        self.template, self.expressions, self.tag = template, template.expressions, tag
        key = tag.find_attribute("key")
        self.key = [nodes.Attribute("key", self._emit_key(key))] if key else []
        self.leading_attributes: list[nodes.Attribute] = list(self.key)
        self.props: dict[str, Code | None] = {}
        """The expression of each prop, or None for a prop without a value."""
        self.handlers: dict[str, list[str]] = {}
        """By callback prop, the functions to call in order."""
        self.spreads: list[str] = []
        """Objects of props, which the named props override."""
        self.merged_props: list[str] = []
        """Objects of props whose listeners are added to the named ones."""
        self.element_refs: list[str] = []
        """Ref callbacks that receive the DOM element."""
        self.extra_styles: list[str] = []
        """Style objects that override the tag's own; a falsy one is skipped."""

    def _emit_key(self, key: Directive) -> str:
        """React would convert every object to the same string. In a loop, `each` handles that."""
        code, component = self.expressions.emit_attribute_value(key), self.template.scope.component
        names = {field.name for field in component.fields if field.value and field.value.type in ("object", "array")}
        names |= {prop.name for prop in component.props if {"Object", "Array"} & set(prop.type_names)}
        is_object = key.kind == "bind" and key.value in names and key.value not in self.expressions.variables
        return self.template.call_helper("toKey", code) if is_object else code

    @property
    def is_in_loop(self) -> bool:
        return any(tag.loop for tag in self.template.path)

    def combine_values(self, helper: str, values: list[str]) -> str:
        return values[0] if len(values) == 1 else self.template.call_helper(helper, *values)

    def set_dom_property(self, name: str, value: str) -> None:
        self.element_refs.append(self.template.call_helper("property", to_literal(name), value))

    def emit_displayed_value(self, directive: Directive) -> str:
        """Return the value of `directive` as the string that Vue would render."""
        return self.template.call_helper("display", self.expressions.emit_expression(directive.value, directive.line))

    def emit_instance_ref(self) -> str | None:
        """Return the callback that stores the tag in `$refs`, if it has a `ref` attribute."""
        attribute = self.tag.find_attribute("ref")
        if attribute is None:
            return None
        method = "$listRef" if self.is_in_loop else "$ref"
        return f"{self.template.scope.emit_instance()}.{method}({self.expressions.emit_attribute_value(attribute)})"

    def build_element(self, name: str, children: list[nodes.JsxChild]) -> nodes.Element:
        props = self.props | {prop: self.combine_values("all", values) for prop, values in self.handlers.items()}
        attributes: list[nodes.JsxAttribute] = [*self.leading_attributes, *map(nodes.SpreadAttribute, self.spreads)]
        merged: list[nodes.JsxAttribute] = []
        if self.merged_props:
            shared = [prop for prop in props if prop in self.handlers or prop in ("ref", "rootRef")]
            entries = [js(t"{format_key(prop)}: {props.pop(prop) or 'true'}") for prop in shared]
            objects: list[Code] = [*([format_object(entries)] if entries else []), *self.merged_props]
            value = format_call(self.template.add_helper("mergeProps"), objects) if objects[1:] else objects[0]
            merged = [nodes.SpreadAttribute(value)]
        attributes += [*(nodes.Attribute(prop, value) for prop, value in props.items()), *merged]
        return nodes.Element(name, attributes, children, get_opening_lines(self.tag))


class ElementTag(OpeningTag):
    """The opening tag of an HTML or SVG element."""

    def __init__(self, template: TemplateContext, tag: Tag, name: str) -> None:
        super().__init__(template, tag)
        self.name = name
        self.content: str | None = None
        """An expression that replaces the children; "" removes them."""
        self.untyped_attributes: list[str] = []
        """Object entries for attributes that React sets, but that its types reject."""
        self.dom_attributes: list[str] = []
        """Object entries for attributes that React would not set."""
        self.dom_listeners: list[str] = []
        """Ref callbacks for events that React does not deliver as the DOM does."""


class ComponentTag(OpeningTag):
    """The opening tag of one of the app's components, or of a mapped library component."""

    def __init__(self, template: TemplateContext, tag: Tag, resolved: ResolvedTag) -> None:
        super().__init__(template, tag)
        self.resolved, self.mapping = resolved, resolved.mapping
        self.camel_case_attributes: list[str] = []

    def get_definition(self) -> Component | None:
        """Return the component that the tag renders, if it is the default export of a known file."""
        return self.template.project.get_default_component(self.resolved.file) if self.resolved.file else None

    def find_rule[R: Rule](self, rules: Mapping[str, R], kind: str, name: str, directive: Directive) -> R | None:
        return self.apply_rule(find_rule(rules, name), kind, name, directive)

    def apply_rule[R: Rule](self, rule: R | None, kind: str, name: str, directive: Directive) -> R | None:
        """Return `rule` if it maps the member `name`. Otherwise drop `directive` or report a gap, and return None."""
        template, subject = self.template, f"{self.resolved.library_tag}:{name}"
        if rule is not None and rule.drop:
            template.drop_directive(directive, rule.drop)
            return None
        if rule is not None and not rule.gap:
            return rule
        code, subject = ("unsupported-by-target", f"{subject}: {rule.gap}") if rule else (f"unmapped-{kind}", subject)
        if template.report.add_gap(code, subject, directive.line):
            self.spreads.append(template.emit_gap(code, subject, directive.line))
        template.erase_names(directive)
        return None

    def check_dynamic_names(self, directive_name: str, directive: Directive) -> None:
        """Report a gap where names that are known only at run time would have to be renamed."""
        if self.mapping is not None and not self.mapping.adapter:
            self.apply_rule(None, "prop", directive_name, directive)
