"""How a model class spells its members."""

from typing import override

from tree_sitter import Node

from v2r.compiler.analyze.component import ComponentAnalysis
from v2r.compiler.analyze.members import INSTANCE_API, RUNTIME_METHODS
from v2r.compiler.emit.context import ModuleContext
from v2r.compiler.emit.scope import EmitNode, Scope
from v2r.compiler.names import format_access, to_literal
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import get_bound_names, get_field, get_line, get_text


class ModelScope(Scope):
    def __init__(self, context: ModuleContext, analysis: ComponentAnalysis) -> None:
        super().__init__(context, analysis)
        self.undeclared_members: dict[str, None] = {}
        """Members that the code uses but no option declares, in the order of first use."""
        self.used_receivers: set[str] = set()
        self._css_modules = context.main.styles.modules if context.main else {}
        module = context.module
        is_inherited = module.path in context.project.usage.inherited_files or not module.source.is_sfc
        # `emit` and `refs` could clash with a member of any class in the same inheritance chain.
        self._has_short_names = not (is_inherited or self.component.has_inherited_members) and (
            self.members.declared | self.members.props
        ).isdisjoint(("emit", "refs"))

    @override
    def emit_instance(self) -> str:
        self.used_receivers.add(self.receiver)
        return self.receiver

    @override
    def emit_member(self, name: str, node: Node, alias: str | None = None) -> str:
        members = self.members
        if name in self._css_modules:
            self.context.report.add_rename(name, code := self._css_modules[name])
            return code
        is_declared = name in members.declared
        if name[0] == "$" and name not in members.props and (replacement := self._emit_imported_member(name, node)):
            return replacement
        receiver = alias or self.emit_instance()
        if name in members.props:
            return f"{receiver}.props{format_access(name)}"
        if name in members.conflicting:
            is_state = name in members.fields
            return f"{receiver}.$data.{name}" if is_state else f"({receiver} as Untyped).{self.get_table_key(name)}"
        if name in ("$emit", "$refs") and self._has_short_names:
            self.context.report.add_rename(name, name[1:])
            return f"{receiver}.{name[1:]}"
        if not is_declared and name[0] != "$":
            self.undeclared_members[name] = None
        is_hidden = name in RUNTIME_METHODS and not is_declared
        return f"({receiver} as Untyped).{name}" if is_hidden else receiver + format_access(name)

    @override
    def emit_slot(self, name: str, slot_props: str) -> str:
        arguments = [name, slot_props] if slot_props else [] if name == to_literal("default") else [name]
        return f"{self.emit_instance()}.$slot({', '.join(arguments)})"

    @override
    def emit_event(self, event: str | None, payload: list[Node], emit_node: EmitNode) -> None:
        if event is not None:
            self.add_callback_prop(event)

    @override
    def is_observed_property(self, member: Node) -> bool:
        owner, key = get_field(member, "object"), get_text(get_field(member, "property"))
        return owner.type == "identifier" and self.analysis.types.always_has_key(get_text(owner), key)

    @override
    def add_alias(self, pattern: Node, declarator: Node) -> None:
        super().add_alias(pattern, declarator)
        for entry in pattern.named_children if pattern.type == "object_pattern" else ():
            name = get_text(entry.child_by_field_name("key")) or "".join(get_bound_names(entry))
            if name and name not in self.members.declared and name[0] != "$":
                self.undeclared_members[name] = None

    def get_table_key(self, name: str) -> str:
        """Return the key of a conflicting method or getter in its static table. Only `props` cannot keep its name."""
        if name != "props":
            return name
        self.context.report.add_rename(name, "ownProps")
        return "ownProps"

    def _emit_imported_member(self, name: str, node: Node) -> str | None:
        """Return the import that replaces the `$` member `name`, or None if it stays a member."""
        context, project = self.context, self.context.project
        if name == "$createElement":
            self.needs_component_table = True
            context.report.add_rename(name, helper := context.imports.add_helper("h"))
            return helper
        if name in self.members.declared or name in INSTANCE_API:
            return None
        if name in project.mappings.services:
            return context.emit_service(name, node)
        if name not in project.usage.instance_globals and project.has_unmapped_plugins:
            raise TranslationError("unmapped-service", name, get_line(node))
        return None
