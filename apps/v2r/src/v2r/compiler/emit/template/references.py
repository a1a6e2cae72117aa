"""The names by which a component's JSX refers to other components, and the declarations that those need."""

from tree_sitter import Node

from v2r.compiler.analyze.tags import ResolvedTag, resolve_global_tag
from v2r.compiler.emit.options import OptionEmitter
from v2r.compiler.emit.tag_references import emit_shared_reference
from v2r.compiler.jsx.code import Code, format_call, js
from v2r.compiler.names import format_key, to_literal, to_pascal_case
from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES, get_line

_BUILT_IN_TAGS = ("router-link", "transition", "transition-group")


class ComponentReferences:
    def __init__(self, options: OptionEmitter, own_name: str) -> None:
        self._options, self._scope, self._context, self._own_name = options, options.scope, options.context, own_name
        self._tags = options.scope.analysis.tags
        self.declarations: list[Code] = []
        self.is_recursive = False
        self._declared_names: dict[Node | str, str] = {}
        """By the definition or the expression that a declaration names."""
        self._has_lookup = False

    def emit_reference(self, tag: ResolvedTag) -> str:
        """Return the JSX name of the component, or "" if it has none at compile time."""
        if tag.kind == "self":
            self.is_recursive = True
            return self._own_name
        if tag.kind == "import":
            name = self._context.names.use_name(tag.name)
            # JSX takes a lower-case name for an HTML tag.
            return name if name[0].isupper() or name != tag.name else self._declare_alias(name, name)
        if tag.definition is not None:
            return self._declare_definition(tag.definition, tag.name)
        return emit_shared_reference(self._context, tag)

    def emit_lookup(self, name_expression: str) -> str:
        self._scope.needs_component_table = self._has_lookup = True
        return f"{self._scope.emit_instance()}.$component({name_expression})"

    def emit_untyped_tag(self, name: str) -> str:
        """Return a JSX name for an element that React's types do not list."""
        return self._declare_alias(name, f"{to_literal(name)} as Untyped")

    def emit_table(self) -> list[Code]:
        """Return the entries of the class's `components`, for lookups at run time."""
        registered, module = self._tags.registered, self._context.module
        tags = {name: self._tags.resolve_table_entry(name, get_line(value)) for name, value in registered.items()}
        references = {name: self.emit_reference(tag) for name, tag in tags.items()}
        shared_tags = {name: resolve_global_tag(module, name, 1, False) for name in self._list_named_library_tags()}
        references = {name: self.emit_reference(tag) for name, tag in shared_tags.items()} | references
        entries: list[Code] = []
        for name, tag in (shared_tags | tags).items():
            if code := self._context.emit_gap(tag.error) if tag.error else references[name]:
                entry = name if code == name else f"{format_key(name)}: {code}"
                entries.append(self._options.rewriter.link_node(registered[name], entry) if name in tags else entry)
        return entries + [self._options.emit_dynamic_entry(entry) for entry in self._tags.unresolved_entries]

    def drop_unused_entries(self) -> None:
        for value in self._tags.registered.values():
            if "identifier" in value.type or value not in self._declared_names:
                self._context.report.drop_node(value, "JSX names a component directly.")

    def _list_named_library_tags(self) -> list[str]:
        """The target registers no library tags, so the table must hold those that a string of the file may select."""
        if not self._has_lookup:
            return []
        index, text = self._scope.analysis.index, self._context.module.source.text
        static_values = {directive.value for directive in index.directives if directive.kind == "static"}
        return sorted(
            name
            for name in {*self._context.project.mappings.components, *_BUILT_IN_TAGS}
            if name in static_values
            or (name in text and any(token.type == "string_fragment" for token in index.find_tokens(name)))
        )

    def _declare_alias(self, preferred_name: str, expression: str) -> str:
        return self._declared_names.get(expression) or self._declare_constant(expression, preferred_name, expression)

    def _declare_definition(self, value: Node, preferred_name: str) -> str:
        if value in self._declared_names:
            return self._declared_names[value]
        code = self._options.emit_value(value)
        if value.type != "object":
            helper = "lazyComponent" if value.type in FUNCTION_TYPES else "componentOf"
            code = format_call(self._context.imports.add_helper(helper), [code])
        return self._declare_constant(value, preferred_name, code)

    def _declare_constant(self, key: Node | str, preferred_name: str, value: Code) -> str:
        name = self._declared_names[key] = self._context.names.declare_name(to_pascal_case(preferred_name))
        self.declarations.append(js(t"const {name} = {value};"))
        return name
