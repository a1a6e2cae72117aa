"""Copies a syntax tree to code, and lets rules replace nodes on the way. Everything else, comments too, stays."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from tree_sitter import Node

from v2r.compiler.emit.context import ModuleContext
from v2r.compiler.emit.scope import EmitNode, Scope
from v2r.compiler.jsx.code import (
    Code,
    Concatenation,
    CopiedText,
    LineAnchor,
    Span,
    concatenate,
    get_first_character,
)
from v2r.core.errors import TranslationError

type Rule = Callable[[Rewriter, Node], Code | None]
"""Returns the replacement of a node, or None to pass it to the next rule."""
type Rules = Mapping[str, Sequence[Rule]]
_LEAF_TYPES = frozenset({"string", "comment", "number", "regex", "property_identifier", "true", "false", "null"})
_STATEMENT_LIST_TYPES = frozenset({"program", "statement_block", "switch_case", "switch_default"})


class Rewriter:
    """Rewrites a script, or one template snippet. A snippet has `variables`, and all of it maps to `template_line`."""

    def __init__(
        self,
        context: ModuleContext,
        rules: Rules,
        source: bytes,
        scope: Scope | None = None,
        variables: dict[str, str] | None = None,
        template_line: int = 0,
    ) -> None:
        self.context, self.module, self.rules, self.source = context, context.module, rules, source
        self.scope = scope
        """The component that `this` refers to in the current node."""
        self.variables = variables
        """The output name of each template variable in scope."""
        self.template_line = template_line
        self.is_typed_source = self.module.script.typed and not template_line
        self.hoisted: list[Code] = []
        """Declarations that must precede the current statement."""
        self.replacements: dict[int, Code] = {}
        """By node id, code to use without asking the rules."""

    def emit_node(self, node: Node) -> Code:
        node_type = node.type
        if self.replacements and node.id in self.replacements:
            return self.replacements[node.id]
        if node_type in _LEAF_TYPES:
            text = self.source[node.start_byte : node.end_byte].decode()
            return CopiedText(text, node.start_point[0] + 1) if "\n" in text and not self.template_line else text
        for rule in self.rules.get(node_type, ()):
            try:
                code = rule(self, node)
            except TranslationError as error:
                error.line = self.template_line or error.line
                code = self.context.emit_gap(error) + (".value" if _is_assignment_target(node) else "")
            if code is not None:
                return code
        code = concatenate(self.splice_parts(node))
        return _separate_statement(node, code) if node_type == "expression_statement" else code

    def splice_node(self, node: Node, emit_child: EmitNode | None = None) -> Code:
        """Return the node's own text around its rewritten children."""
        return concatenate(self.splice_parts(node, emit_child))

    def splice_parts(self, node: Node, emit_child: EmitNode | None = None, inset: int = 0) -> list[Code]:
        """`inset=1` leaves out the node's first and last character, such as its braces."""
        emit_child, source = emit_child or self.emit_node, self.source
        position, end = node.start_byte + inset, node.end_byte - inset
        parts: list[Code] = []
        # Most nodes are on one line, and need no line numbers.
        needs_lines = not self.template_line and source.find(b"\n", position, end) >= 0
        previous = None
        for child in node.named_children:
            start = child.start_byte
            if start > position:
                text = source[position:start].decode()
                parts.append(_copy_text(text, node, previous) if needs_lines and "\n" in text else text)
            parts.append(emit_child(child))
            position, previous = child.end_byte, child
        if end > position:
            text = source[position:end].decode()
            parts.append(_copy_text(text, node, previous) if needs_lines and "\n" in text else text)
        return parts

    def replace_child(self, node: Node, child: Node, code: Code) -> Code:
        return self.splice_node(node, lambda other: code if other.id == child.id else self.emit_node(other))

    def emit_moved_node(self, node: Node) -> Code:
        """Emit a node at another position than it had, so its first line needs a link of its own."""
        if self.template_line:
            return self.emit_node(node)
        return Concatenation([LineAnchor(node.start_point[0] + 1), self.emit_node(node)])

    def link_node(self, node: Node, code: Code) -> Code:
        """Map all lines of `node` to the generated `code`."""
        return code if self.template_line else Span((node.start_point[0] + 1, node.end_point[0] + 1), code)

    @contextmanager
    def enter_scope(self, scope: Scope | None) -> Iterator[None]:
        outer, self.scope = self.scope, scope
        try:
            yield
        finally:
            self.scope = outer

    def emit_with_hoisted(self, node: Node) -> tuple[Code, Code]:
        """Return the declarations that must precede `node`, or "" if there are none, and its own code."""
        outer, self.hoisted = self.hoisted, []
        try:
            code = self.emit_node(node)
            return concatenate([part for declaration in self.hoisted for part in (declaration, "\n\n")]), code
        finally:
            self.hoisted = outer


def combine_rules(*tables: Mapping[str, Rule]) -> Rules:
    """For each node type, the rules are tried in the order of `tables`."""
    node_types = {node_type for table in tables for node_type in table}
    return {node_type: [table[node_type] for table in tables if node_type in table] for node_type in node_types}


def _copy_text(text: str, parent: Node, previous_sibling: Node | None) -> CopiedText:
    return CopiedText(text, (previous_sibling.end_point if previous_sibling else parent.start_point)[0] + 1)


def _separate_statement(statement: Node, code: Code) -> Code:
    """Without a semicolon, a statement that now starts with a bracket would continue the previous one."""
    if get_first_character(code) not in ("(", "[", "`") or (statement.text or b"")[:1] in b"([`":
        return code
    is_in_list = statement.parent is not None and statement.parent.type in _STATEMENT_LIST_TYPES
    return concatenate([";", code]) if is_in_list and statement.prev_named_sibling is not None else code


def _is_assignment_target(node: Node) -> bool:
    parent = node.parent
    return parent is not None and "assignment" in parent.type and parent.child_by_field_name("left") == node
