"""Resolves a tag name to an HTML element, a component of the app, a mapped or hosted component, or a gap."""

from dataclasses import dataclass, replace
from typing import Literal

from tree_sitter import Node

from v2r.compiler.analyze import hosted_tags, html
from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.names import capitalize, normalize_name, to_kebab_case
from v2r.core.conversion import HostedComponent
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import get_field, get_text
from v2r.lang_vue2.parse.template_tags import Directive, Tag
from v2r.lang_vue2.project.routes.registrations import resolve_lazy_import
from v2r.lang_vue2.script.component import Component
from v2r.lang_vue2.script.options import to_camel_case
from v2r.stacks.mapping import ComponentMapping

type TagKind = Literal[
    "element",  # HTML or SVG
    "import",  # a variable that the module imports
    "definition",  # any other value in the `components` option
    "setup_binding",  # a variable of `<script setup>`
    "self",  # the component itself
    "global",  # a file that the app registers globally
    "built_in",  # a component of the runtime
    "library",  # a mapped library component
    "hosted",  # a component of a hosted package
    "lookup",  # a name that is resolved at run time
    "dynamic",  # `:is`
    "gap",
    "dropped",
]
_BUILT_INS = {
    normalize_name(name): name
    for name in ("Transition", "TransitionGroup", "KeepAlive", "RouterView", "RouterLink", "I18n")
}


@dataclass(frozen=True, slots=True)
class ResolvedTag:
    kind: TagKind
    name: str = ""
    """The variable, runtime export or library tag; for `dynamic`, the expression."""
    file: str | None = None
    """The app's file whose default export is the component, where that is known."""
    definition: Node | None = None
    mapping: ComponentMapping | None = None
    hosted: HostedComponent | None = None
    applied_mapping: str = ""
    """The library tag whose mapping decided the result, also where that is a gap or a drop."""
    error: TranslationError | None = None
    drop_reason: str = ""

    @property
    def library_tag(self) -> str:
        return self.name if self.kind == "library" else ""

    @property
    def needs_instance(self) -> bool:
        return self.kind in ("setup_binding", "lookup", "dynamic")

    @property
    def takes_one_element(self) -> bool:
        """Whether it ignores text among its children."""
        return self.kind == "built_in" and self.name in ("Transition", "KeepAlive")


def get_tag_name(tag: Tag) -> str:
    """A static `is` attribute replaces the name."""
    attribute = tag.find_attribute("is")
    return attribute.value if attribute and attribute.kind == "static" else tag.name


def find_dynamic_is(tag: Tag) -> Directive | None:
    attribute = tag.find_attribute("is")
    if attribute is None and tag.name == "component":
        # Vue also takes `is` from an object of attributes.
        objects = (use for use in tag.directives if use.kind == "bind" and not use.name and not use.is_dynamic)
        return next((Directive("bind", "is", f"({use.value}).is", use.line) for use in objects), None)
    return attribute if attribute and attribute.kind == "bind" else None


class TagResolver:
    """Resolves the tags of one component's template."""

    def __init__(self, module: ModuleAnalysis, component: Component, is_main: bool) -> None:
        self._module, self._project, self._component, self._is_main = module, module.project, component, is_main
        self.registered = dict(component.components)
        """The entries of the `components` option whose names are known."""
        spreads = component.spreads.get("components", [])
        self.unresolved_entries = [entry for entry in spreads if not self._register_computed_entry(entry)]
        self._cache: dict[str, ResolvedTag] = {}

    def _register_computed_entry(self, entry: Node) -> bool:
        """Register an entry of the form `[Icon.name]: Icon`, and return whether `entry` is one."""
        value = entry.child_by_field_name("value")
        binding = self._module.bindings.get(get_text(value))
        if value is None or binding is None or not binding.file:
            return False
        if get_text(get_field(entry, "key")) != f"[{binding.local}.name]":
            return False
        component = self._project.get_default_component(binding.file)
        if component is None or not component.name:
            return False
        self.registered[component.name] = value
        return True

    def resolve_tag(self, tag: Tag) -> ResolvedTag:
        if directive := find_dynamic_is(tag):
            return ResolvedTag("dynamic", directive.value)
        name = get_tag_name(tag)
        if name not in self._cache:
            resolved = self._resolve_name(name, tag.line)
            if (error := resolved.error) and (
                reason := self._project.mappings.dropped.get((error.code, error.subject))
            ):
                resolved = replace(resolved, kind="dropped", drop_reason=reason)
            self._cache[name] = resolved
        return self._cache[name]

    def _resolve_name(self, name: str, line: int) -> ResolvedTag:
        component, element = self._component, ResolvedTag("element", name if html.is_html_tag(name) else name.lower())
        if name in html.HTML_TAGS:
            return element
        if name in html.SVG_TAGS and normalize_name(name) not in map(normalize_name, self.registered):
            return element
        for spelling in (name, to_camel_case(name), capitalize(to_camel_case(name))):
            if spelling in self.registered:
                return self.resolve_registered_name(spelling, line)
            if component.script_setup and spelling in self._module.bindings:
                return self._resolve_import(spelling, line)
            if component.script_setup and spelling in component.script_setup.bindings:
                return ResolvedTag("setup_binding", spelling)
        is_own_name = component.name and normalize_name(name) == normalize_name(component.name)
        if is_own_name and to_kebab_case(name) not in self._project.mappings.components:
            return ResolvedTag("self", file=self._module.path if self._is_main else None)
        usage = self._project.usage
        if usage.dom.is_custom_element(name) and not usage.is_registered("component", name, has_mixins=False):
            return element
        resolved = resolve_global_tag(self._module, name, line, component.has_inherited_members)
        if resolved.error is None or resolved.error.code != "unmapped-tag":
            return resolved
        is_html = html.is_html_tag(name.lower()) and (name.isupper() or not self._project.has_unmapped_plugins)
        if is_html or name.lower() in html.OBSOLETE_TAGS or name in html.SVG_TAGS:
            return element
        return ResolvedTag("lookup") if self.unresolved_entries else resolved

    def resolve_registered_name(self, name: str, line: int) -> ResolvedTag:
        value = self.registered[name]
        if "identifier" in value.type and get_text(value) in self._module.bindings:
            return self._resolve_import(get_text(value), line)
        return ResolvedTag("definition", name, resolve_lazy_import(self._project.app, self._module.path, value), value)

    def resolve_table_entry(self, name: str, line: int) -> ResolvedTag:
        """Resolve an entry for lookups at run time, where `compat` can render a definition from any package."""
        resolved, binding = (
            self.resolve_registered_name(name, line),
            self._module.bindings.get(get_text(self.registered[name])),
        )
        is_plain_package = binding is not None and not binding.is_from_vue_library
        if (
            binding
            and is_plain_package
            and resolved.error
            and resolved.error.code == "unmapped-import"
            and self._project.loads_compat
        ):
            return ResolvedTag("import", binding.local)
        return resolved

    def _resolve_import(self, local: str, line: int) -> ResolvedTag:
        binding = self._module.bindings[local]
        if binding.mapping is not None and binding.imported in binding.mapping.tags:
            return _resolve_library_tag(self._module, binding.mapping.tags[binding.imported], line)
        if hosted := hosted_tags.find_imported_component(self._project, binding.specifier, binding.imported):
            return _resolve_hosted_tag(self._module, hosted, to_kebab_case(local), line)
        if binding.is_from_vue_library and binding.mapping is None and binding.package != "vue-router":
            return _create_gap("unmapped-import", binding.specifier, binding.line)
        if not binding.is_from_vue_library and binding.file not in self._project.layout.files:
            is_local = binding.file or self._project.app.is_local(binding.specifier)
            return _create_gap("unresolved-import" if is_local else "unmapped-import", binding.specifier, binding.line)
        return ResolvedTag("import", local, binding.file if binding.imported == "default" else None)


def resolve_global_tag(module: ModuleAnalysis, name: str, line: int, has_mixins: bool) -> ResolvedTag:
    """Resolve a tag that the component does not register itself."""
    project, normalized = module.project, normalize_name(name)
    file = project.usage.component_files.get(normalized)
    if file is not None and file in project.layout.files and file != module.path:
        return ResolvedTag("global", name, file)
    if normalized in _BUILT_INS:
        return ResolvedTag("built_in", _BUILT_INS[normalized])
    tag = to_kebab_case(name)
    if tag in project.mappings.components and file is None:
        return _resolve_library_tag(module, tag, line)
    if hosted := hosted_tags.find_registered_component(project, name):
        return _resolve_hosted_tag(module, hosted, tag, line)
    if project.usage.is_registered("component", name, has_mixins):
        return ResolvedTag("lookup")
    plugins = filter(None, map(project.mappings.imports.get, sorted(project.usage.packages)))
    if installed := next((plugin.installs[tag] for plugin in plugins if tag in plugin.installs), None):
        return _resolve_library_tag(module, installed, line)
    is_element = name.lower() in html.OBSOLETE_TAGS or name in html.SVG_TAGS or name.isupper()
    if not is_element and (hosted := hosted_tags.find_plugin_component(project, name)):
        return _resolve_hosted_tag(module, hosted, tag, line)
    return _create_gap("unmapped-tag", tag, line)


def _resolve_hosted_tag(module: ModuleAnalysis, hosted: HostedComponent, tag: str, line: int) -> ResolvedTag:
    """A mapping or a drop of `tag` overrides hosting."""
    mappings = module.project.mappings
    if tag in mappings.components or ("unmapped-tag", tag) in mappings.dropped:
        return _resolve_library_tag(module, tag, line)
    events = module.project.usage.event_spellings.get(normalize_name(tag), ())
    return ResolvedTag("hosted", tag, hosted=hosted._replace(events=tuple(sorted(events))))


def _resolve_library_tag(module: ModuleAnalysis, tag: str, line: int) -> ResolvedTag:
    mapping = module.project.mappings.components.get(tag)
    if mapping is None:
        return _create_gap("unmapped-tag", tag, line)
    if mapping.gap:
        return replace(_create_gap("unsupported-by-target", f"{tag}: {mapping.gap}", line), applied_mapping=tag)
    if mapping.drop:
        return ResolvedTag("dropped", applied_mapping=tag, drop_reason=mapping.drop)
    return ResolvedTag("library", tag, mapping=mapping, applied_mapping=tag)


def _create_gap(code: str, subject: str, line: int) -> ResolvedTag:
    return ResolvedTag("gap", error=TranslationError(code, subject, line))
