"""The effects of a template: those of rendering it, and those of each event handler.

Every attribute that is not known to be dropped counts as evaluated, so a new directive needs no change here.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from v2r.compiler.analyze import html
from v2r.compiler.analyze.attributes import RESERVED_ATTRIBUTES, find_directive_mapping, find_prop_rule
from v2r.compiler.analyze.code_index import get_directive_role
from v2r.compiler.analyze.effects import Effect, EffectCollector, list_declared_names
from v2r.compiler.analyze.events import get_event_name
from v2r.compiler.analyze.model_targets import classify_model_target
from v2r.compiler.analyze.project import ProjectAnalysis
from v2r.compiler.analyze.slots import classify_slot, get_slot_name_expression, split_slot_content
from v2r.compiler.analyze.snippets import SnippetRole, parse_expression, parse_parameters, parse_snippet
from v2r.compiler.analyze.tags import ResolvedTag, TagResolver, get_tag_name
from v2r.compiler.names import normalize_name, to_kebab_case
from v2r.lang_vue2.parse.markup import Interpolation, Text
from v2r.lang_vue2.parse.syntax import get_bound_names, get_field, get_text, unwrap_expression
from v2r.lang_vue2.parse.template_tags import Child, Directive, Tag
from v2r.lang_vue2.script.component import Component


@dataclass
class HandlerEffects:
    path: list[Tag]
    """The tags from the root to the one with the listener."""
    events: frozenset[str]
    is_component_event: bool
    effects: list[Effect] = field(default_factory=list)


@dataclass
class TemplateEffects:
    render: list[Effect] = field(default_factory=list)
    handlers: list[HandlerEffects] = field(default_factory=list)
    variables: set[str] = field(default_factory=set)
    """The names that loops and scoped slots declare."""
    has_slot_outlet: bool = False
    renders_app_components: bool = False
    """Whether a component that may read its `$parent` can be rendered below it."""


class TemplateVisitor:
    """`compiled_directives` are those that the emitter translates itself; any other needs the instance."""

    def __init__(
        self, project: ProjectAnalysis, component: Component, tags: TagResolver, compiled_directives: Collection[str]
    ) -> None:
        self._project, self._component, self._tags = project, component, tags
        self._compiled_directives = compiled_directives
        self.result = TemplateEffects()
        self._collector = EffectCollector(project, self.result.render, frozenset())
        self._path: list[Tag] = []

    def visit_code(self, source: str, role: SnippetRole = "expression") -> None:
        for node in parse_snippet(source, role):
            local_names = ["$event", *list_declared_names(node)] if node.type == "program" else []
            with self._declare_names(local_names):
                self._collector.visit_node(node)

    def visit_children(self, children: Iterable[Child]) -> None:
        for child in children:
            if isinstance(child, Tag):
                self._visit_tag(child)
            elif isinstance(child, Text):
                for part in child.parts:
                    if isinstance(part, Interpolation):
                        self.visit_code(part.expression, "filtered")

    def _visit_tag(self, tag: Tag) -> None:
        with self._enter_loop(tag):
            self.visit_code(tag.condition or "true")
            self._visit_bare_tag(tag)
            for branch in tag.branches:
                self.visit_code(branch.condition or "true")
                with self._enter_loop(branch):
                    self._visit_bare_tag(branch)

    def _visit_bare_tag(self, tag: Tag) -> None:
        self._path.append(tag)
        loop = next((outer for outer in reversed(self._path) if outer.loop), None)
        if tag.once and (loop is None or loop.find_attribute("key")):
            self._add_escape("v-once")
        if tag.name == "slot":
            self.result.has_slot_outlet = self.result.renders_app_components = True
            for directive in tag.directives:
                if directive.kind == "bind":
                    self._visit_directive_code(directive)
            self.visit_children(tag.children)
        elif tag.name == "template" and tag.find_attribute("is") is None:
            self.visit_children(tag.children)
        elif (resolved := self._tags.resolve_tag(tag)).kind != "dropped":
            self._visit_element(tag, resolved)
        elif (key := tag.find_attribute("key", ("bind",))) is not None:
            self._visit_directive_code(key)
        self._path.pop()

    def _visit_element(self, tag: Tag, resolved: ResolvedTag) -> None:
        if resolved.needs_instance:
            self._add_escape(f"<{tag.name}>, which is resolved at run time")
        if tag.find_attribute("ref"):
            self._add_escape("a ref attribute")
        for directive in tag.directives:
            self._visit_directive(directive, resolved)
        if resolved.kind == "element":
            is_replaced = resolved.name in html.VOID_TAGS or tag.find_directive("html") or tag.find_directive("text")
            self.visit_children([] if is_replaced else tag.children)
            return
        is_link = normalize_name(get_tag_name(tag)) == "routerlink"
        if resolved.mapping is None and not resolved.takes_one_element and not is_link:
            self.result.renders_app_components = True
        content, slots = split_slot_content(tag, resolved.takes_one_element)
        self.visit_children(content)
        for slot in slots:
            self._visit_slot(slot)

    def _visit_directive(self, directive: Directive, resolved: ResolvedTag) -> None:
        is_component = resolved.kind != "element"
        if directive.kind == "static":
            return
        if directive.kind == "on":
            self._visit_listener(directive, is_component)
        elif directive.kind not in self._compiled_directives:
            mapping = find_directive_mapping(self._project, self._component, directive.kind)
            if mapping is None or not mapping.drop:
                self._add_escape(f"v-{directive.kind}")
        elif not self._is_dropped_prop(directive, resolved):
            self._visit_directive_code(directive)
        is_sync = is_component and directive.kind == "bind" and "sync" in directive.modifiers
        if is_sync and not directive.name:
            self._add_escape("v-bind.sync with an object")
        elif is_sync or directive.kind == "model":
            with self._enter_handler(frozenset({"input"} if is_component else {"input", "change"}), is_component):
                self._visit_model_target(directive.value)

    def _is_dropped_prop(self, directive: Directive, resolved: ResolvedTag) -> bool:
        if (
            resolved.mapping is None
            or directive.kind != "bind"
            or directive.is_dynamic
            or "prop" in directive.modifiers
        ):
            return False
        if not directive.name or directive.name in RESERVED_ATTRIBUTES:
            return False
        rule = find_prop_rule(self._project, resolved.mapping, to_kebab_case(directive.name))
        return rule is None or bool(rule.drop or rule.gap)

    def _visit_directive_code(self, directive: Directive) -> None:
        if directive.is_dynamic:
            self.visit_code(directive.name)
        self.visit_code(directive.value, get_directive_role(directive))

    def _visit_listener(self, directive: Directive, is_component: bool) -> None:
        is_native = "native" in directive.modifiers
        if not directive.name:
            self._add_escape("v-on with an object")
        elif is_component or not is_native:
            if directive.is_dynamic:
                self.visit_code(directive.name)
            is_component_event = is_component and not is_native
            if is_component_event and "once" in directive.modifiers:
                self._add_escape(".once on a component event")
            with self._enter_handler(frozenset({get_event_name(directive)}), is_component_event):
                self.visit_code(directive.value, "handler")

    def _visit_model_target(self, source: str) -> None:
        if (snippet := parse_expression(source)) is None:
            return
        target = unwrap_expression(snippet.node)
        match classify_model_target(target, source):
            case "member":
                self.visit_code(f"{source} = $event", "handler")
            case "property":
                self._collector.add_mutation(target)
                self._collector.visit_node(target)
            case "conditional":
                self._collector.visit_node(get_field(target, "condition"))
                self._visit_model_target(get_text(get_field(target, "alternative")))

    def _visit_slot(self, tag: Tag) -> None:
        form = classify_slot(tag)
        if form in ("static", "single"):
            self.visit_code(get_slot_name_expression(tag) or "true")
            with self._declare_parameters(tag.scope):
                self._visit_tag(tag)
            return
        with self._enter_loop(tag if form == "loop" else None):
            for branch in (tag, *tag.branches):
                self.visit_code(get_slot_name_expression(branch) or "true")
                self.visit_code(branch.condition or "true")
                with self._declare_parameters(branch.scope):
                    self._visit_bare_tag(branch)

    def _add_escape(self, cause: str) -> None:
        self.result.render.append(Effect("escape", cause))

    @contextmanager
    def _enter_loop(self, tag: Tag | None) -> Iterator[None]:
        loop = tag.loop if tag else None
        if loop:
            self.visit_code(loop.source)
        with self._declare_parameters(loop.parameters if loop else None):
            yield

    @contextmanager
    def _declare_parameters(self, source: str | None) -> Iterator[None]:
        snippet = parse_parameters(source) if source else None
        names = get_bound_names(snippet.node) if snippet else []
        self.result.variables.update(names)
        with self._declare_names(names):
            if snippet:
                self._collector.visit_node(snippet.node)  # Default values can read members.
            yield

    @contextmanager
    def _declare_names(self, names: list[str]) -> Iterator[None]:
        collector = self._collector
        outer_variables, collector.variables = collector.variables, frozenset(names).union(collector.variables or ())
        yield
        collector.variables = outer_variables

    @contextmanager
    def _enter_handler(self, events: frozenset[str], is_component_event: bool) -> Iterator[None]:
        self.result.handlers.append(handler := HandlerEffects(list(self._path), events, is_component_event))
        outer = self._collector
        self._collector = replace(outer, effects=handler.effects, is_handler=True)
        yield
        self._collector = outer
