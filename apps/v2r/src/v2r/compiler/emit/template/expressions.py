"""Emits the JavaScript snippets of a template."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tree_sitter import Node

from v2r.compiler.analyze.effects import list_declared_names
from v2r.compiler.analyze.expression_types import infer_kind
from v2r.compiler.analyze.snippets import Snippet, parse_expression, parse_parameters, parse_statements
from v2r.compiler.analyze.value_types import ValueKind
from v2r.compiler.emit.rewriter import Rewriter, Rules
from v2r.compiler.emit.scope import Scope
from v2r.compiler.emit.template.filters import FilterEmitter
from v2r.compiler.jsx.code import concatenate
from v2r.compiler.jsx.printer import to_text
from v2r.compiler.names import RESERVED_WORDS, to_literal
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import get_bound_names
from v2r.lang_vue2.parse.template_expressions import split_filters
from v2r.lang_vue2.parse.template_tags import Directive


class Value(NamedTuple):
    code: str
    """Safe as an argument. A tighter position needs parentheses."""
    kind: ValueKind | None = None
    node: Node | None = None


class ExpressionEmitter:
    """Invalid code becomes a gap at `line`, and a placeholder."""

    def __init__(self, scope: Scope, rules: Rules) -> None:
        self._scope, self._context, self._rules = scope, scope.context, rules
        self.variables: dict[str, str] = {}
        """The output name of each variable that the enclosing loops and slots declare."""
        self.filters = FilterEmitter(scope)

    def emit_node(self, snippet: Snippet, node: Node, line: int) -> str:
        """Emit `node`, which is a part of `snippet`."""
        return to_text(self._create_rewriter(snippet, line).emit_node(node))

    def emit_value(self, source: str, line: int) -> Value:
        snippet = parse_expression(source)
        if snippet is None:
            return Value(self.emit_syntax_gap(source, line))
        node = snippet.node
        code = self.emit_node(snippet, node, line)
        kind = infer_kind(node, self._scope.analysis.types, self.variables)
        return Value(f"({code})" if node.type == "sequence_expression" else code, kind, node)

    def emit_expression(self, source: str, line: int) -> str:
        return self.emit_value(source, line).code

    def emit_filtered_value(self, source: str, line: int) -> Value:
        operand, calls = split_filters(source)
        value = self.emit_value(operand, line)
        for call in calls:
            arguments = [value.code, *([self._emit_list(call.arguments, line)] if call.arguments.strip() else [])]
            value = Value(f"{self.filters.emit_filter(call.name, line)}({', '.join(arguments)})")
        return value

    def emit_attribute_value(self, attribute: Directive) -> str:
        if attribute.kind == "static":
            return to_literal(attribute.value)
        return self.emit_filtered_value(attribute.value, attribute.line).code

    def emit_statements(self, source: str, line: int) -> str:
        snippet = parse_statements(source)
        if snippet is None:
            return self.emit_syntax_gap(source, line, "statement")
        with self.declare_variables({name: name for name in list_declared_names(snippet.node)}):
            # The line break ends a trailing line comment.
            return self.emit_node(snippet, snippet.node, line).strip() + "\n" * ("//" in source)

    def emit_syntax_gap(self, source: str, line: int, expected: str = "expression") -> str:
        return self._context.emit_gap(TranslationError("syntax", f"`{source[:60]}` is no {expected}", line))

    @contextmanager
    def declare_variables(self, output_names: dict[str, str]) -> Iterator[None]:
        outer, self.variables = self.variables, self.variables | output_names
        try:
            yield
        finally:
            self.variables = outer

    @contextmanager
    def declare_parameters(self, source: str, line: int) -> Iterator[str]:
        """Declare the variables of a loop or a scoped slot, and yield them as a parameter list."""
        snippet = parse_parameters(source)
        if snippet is None:
            self._context.report.add_gap("syntax", f"`{source[:60]}` declares no variables", line)
            yield "()"
            return
        names = {name: f"{name}Value" if name in RESERVED_WORDS else name for name in get_bound_names(snippet.node)}
        for name, output_name in names.items():
            self._context.report.add_rename(name, output_name)
        with self.declare_variables(names):
            yield self.emit_node(snippet, snippet.node, line)

    def find_parameter_name(self, preferred: str, body_source: str) -> str:
        """Return a name for a generated parameter that shadows nothing in `body_source`."""
        is_used = preferred in body_source and re.search(rf"(?<![\w$.]){preferred}\b", body_source)
        return f"${preferred}" if is_used or preferred in self.variables else preferred

    def _emit_list(self, source: str, line: int) -> str:
        snippet = parse_expression(f"[{source}]")
        if snippet is None:
            return self.emit_syntax_gap(f"[{source}]", line)
        return to_text(concatenate(self._create_rewriter(snippet, line).splice_parts(snippet.node, inset=1)))

    def _create_rewriter(self, snippet: Snippet, line: int) -> Rewriter:
        return Rewriter(self._context, self._rules, snippet.code, self._scope, self.variables, line)
