"""How a backend spells a component's members. The rewriter and the template emitter ask only this interface."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property

from tree_sitter import Node

from v2r.compiler.analyze.component import ComponentAnalysis
from v2r.compiler.analyze.emitted_events import find_renamed_listeners
from v2r.compiler.emit.context import ModuleContext
from v2r.compiler.jsx.code import Code
from v2r.compiler.names import get_listener_name
from v2r.lang_vue2.parse.syntax import get_text

type EmitNode = Callable[[Node], Code]


class Scope(ABC):
    def __init__(self, context: ModuleContext, analysis: ComponentAnalysis) -> None:
        self.context, self.analysis = context, analysis
        self.component, self.members = analysis.component, analysis.members
        self.receiver = "this"
        """The variable that holds the instance in the code that is being emitted."""
        self.callback_props: dict[str, None] = {}
        """The prop for each event that the component emits, in the order of first use."""
        self.needs_component_table = False
        """Whether it resolves components by name at run time."""
        self._aliases: list[tuple[str, range]] = []

    @cached_property
    def renamed_listeners(self) -> dict[str, str]:
        return find_renamed_listeners(self.analysis.index)

    def add_callback_prop(self, event: str) -> str:
        """Record that the component emits `event`, and return the name of its listener prop."""
        name = self.renamed_listeners.get(event) or get_listener_name(event)
        self.callback_props[name] = None
        return name

    @abstractmethod
    def emit_instance(self) -> str: ...

    @abstractmethod
    def emit_member(self, name: str, node: Node, alias: str | None = None) -> str:
        """Emit a read of the member `name`. `alias` is the variable through which the source reaches the instance."""

    @abstractmethod
    def emit_slot(self, name: str, slot_props: str) -> str:
        """Emit the content of a slot. `name` is an expression, and `slot_props` an object literal or ""."""

    @abstractmethod
    def emit_event(self, event: str | None, payload: list[Node], emit_node: EmitNode) -> Code | None:
        """Emit a call of `$emit`, or return None to leave it to the other rules."""

    def emit_write(self, name: str, assignment: Node, emit_node: EmitNode) -> Code | None:
        """Emit an assignment to the member `name`, or return None to leave it an assignment."""
        return None

    def is_observed_property(self, member: Node) -> bool:
        """Return whether a plain assignment to `member`, as in `form.name`, is sure to cause a render."""
        return False

    def is_module_binding(self, name: str) -> bool:
        """Return whether the template reads `name` from the module's imports, as under `<script setup>`."""
        return self.component.script_setup is not None and name in self.context.module.bindings

    def is_instance(self, node: Node) -> bool:
        if node.type != "identifier" or not self._aliases:
            return node.type == "this"
        return any(node.start_byte in extent and get_text(node) == name for name, extent in self._aliases)

    def add_alias(self, pattern: Node, declarator: Node) -> None:
        """Record `const self = this`, which holds to the end of its block."""
        block = declarator.parent.parent if declarator.parent else None
        if pattern.type == "identifier" and block is not None:
            self._aliases.append((get_text(pattern), range(declarator.end_byte, block.end_byte)))

    @contextmanager
    def use_receiver(self, receiver: str) -> Iterator[None]:
        outer = self.receiver, self._aliases
        self.receiver, self._aliases = receiver, []
        try:
            yield
        finally:
            self.receiver, self._aliases = outer
