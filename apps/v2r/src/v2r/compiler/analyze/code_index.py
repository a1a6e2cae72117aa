"""Looks up names in all the code of a file: its script and the expressions of its templates."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from v2r.compiler.analyze.snippets import SnippetRole, parse_snippet
from v2r.compiler.analyze.tokens import find_tokens
from v2r.lang_vue2.parse.markup import Interpolation, Text
from v2r.lang_vue2.parse.template_tags import Child, Directive, Tag


class TemplateSnippet(NamedTuple):
    source: str
    role: SnippetRole
    line: int


class CodeIndex:
    """Template snippets are parsed only when they contain a name that is looked up."""

    def __init__(self, script: Node, template: list[Child]) -> None:
        self.script, self.template = script, template
        self._script_code = script.text or b""
        self._tokens: dict[str, list[Node]] = {}

    @cached_property
    def _nodes(self) -> list[Child]:
        return list(walk_template(self.template))

    @cached_property
    def tags(self) -> list[Tag]:
        return [node for node in self._nodes if isinstance(node, Tag)]

    @cached_property
    def directives(self) -> list[Directive]:
        return [directive for tag in self.tags for directive in tag.directives]

    @cached_property
    def snippets(self) -> list[TemplateSnippet]:
        return [snippet for node in self._nodes for snippet in _iter_snippets(node)]

    @cached_property
    def _snippet_text(self) -> str:
        return "\n".join(snippet.source for snippet in self.snippets)

    def find_script_tokens(self, name: str) -> Iterator[Node]:
        return find_tokens(self.script, name, self._script_code)

    def find_template_tokens(self, name: str) -> Iterator[tuple[Node, TemplateSnippet]]:
        for snippet in self.snippets if name in self._snippet_text else ():
            for root in parse_snippet(snippet.source, snippet.role) if name in snippet.source else ():
                for token in find_tokens(root, name):
                    yield token, snippet

    def find_tokens(self, name: str) -> list[Node]:
        if name not in self._tokens:
            in_template = (token for token, _ in self.find_template_tokens(name))
            self._tokens[name] = [*in_template, *self.find_script_tokens(name)]
        return self._tokens[name]


def walk_template(nodes: Iterable[Child]) -> Iterator[Child]:
    """Yield `nodes` and their descendants in source order, `v-else` branches included."""
    pending = list(nodes)[::-1]
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, Tag):
            pending += reversed(node.branches)
            pending += reversed(node.children)


def get_directive_role(directive: Directive) -> SnippetRole:
    return "filtered" if directive.kind == "bind" else "handler" if directive.kind == "on" else "expression"


def _iter_snippets(node: Child) -> Iterator[TemplateSnippet]:
    if isinstance(node, Text):
        for part in node.parts:
            if isinstance(part, Interpolation):
                yield TemplateSnippet(part.expression, "filtered", node.line)
    if not isinstance(node, Tag):
        return
    if node.loop:
        yield TemplateSnippet(node.loop.source, "expression", node.line)
        yield TemplateSnippet(node.loop.parameters, "parameters", node.line)
    if node.condition:
        yield TemplateSnippet(node.condition, "expression", node.line)
    if node.scope:
        yield TemplateSnippet(node.scope, "parameters", node.line)
    for directive in filter(None, (node.slot, node.component_slot, *node.directives)):
        if directive.is_dynamic:
            yield TemplateSnippet(directive.name, "expression", directive.line)
        if directive is node.component_slot:
            yield TemplateSnippet(directive.value, "parameters", directive.line)
        elif directive.value and directive.kind not in ("static", "slot"):
            yield TemplateSnippet(directive.value, get_directive_role(directive), directive.line)
