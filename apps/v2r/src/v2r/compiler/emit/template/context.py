"""What the module of a template construct may use: the shared emitters, and recursion into child nodes."""

import re
from abc import ABC, abstractmethod

from v2r.compiler.analyze.whitespace import WhitespaceAnalysis
from v2r.compiler.emit.scope import Scope
from v2r.compiler.emit.styles.convert import ComponentStyles
from v2r.compiler.emit.template.expressions import ExpressionEmitter
from v2r.compiler.emit.template.references import ComponentReferences
from v2r.compiler.emit.template.scope_attribute import ScopedSelectors
from v2r.compiler.jsx.code import Lines
from v2r.compiler.jsx.nodes import JsxChild
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.template_tags import Child, Directive, Tag

_WORD = re.compile(r"[\w$]+")


class TemplateContext(ABC):
    def __init__(
        self, scope: Scope, expressions: ExpressionEmitter, references: ComponentReferences, styles: ComponentStyles
    ) -> None:
        self.scope, self.expressions, self.references, self.styles = scope, expressions, references, styles
        self.analysis, self.project, self.report = scope.analysis, scope.context.project, scope.context.report
        self.whitespace = WhitespaceAnalysis(scope.context.module)
        self.scoped_selectors = ScopedSelectors(scope.context.module, styles)
        self.path: list[Tag] = []
        """The tags from the root to the current one."""
        self.tags_shown_by_transition: set[int] = set()
        """The ids of tags whose `v-show` an enclosing `<transition>` applies."""

    @abstractmethod
    def emit_children(self, children: list[Child]) -> list[JsxChild]: ...

    @abstractmethod
    def emit_tag(self, tag: Tag) -> JsxChild:
        """Emit `tag` with its `v-for`, its `v-if` and its `v-else` branches."""

    @abstractmethod
    def emit_bare_tag(self, tag: Tag) -> JsxChild:
        """Emit `tag` without its `v-for` and its condition."""

    def add_helper(self, name: str) -> str:
        """Import the runtime's export `name`, and return its local name."""
        return self.scope.context.imports.add_helper(name)

    def call_helper(self, name: str, *arguments: str) -> str:
        return f"{self.add_helper(name)}({', '.join(arguments)})"

    def emit_gap(self, code: str, subject: str, line: int) -> str:
        return self.scope.context.emit_gap(TranslationError(code, subject, line))

    def drop_directive(self, directive: Directive, reason: str) -> None:
        self.report.drop_lines(directive.line, directive.line + directive.value.count("\n"), reason)
        self.erase_names(directive)

    def erase_names(self, directive: Directive) -> None:
        """Tell G1 that the output need not contain the names in the value of `directive`."""
        for name in _WORD.findall(directive.value):
            self.report.add_rename(name)


def get_opening_lines(tag: Tag) -> Lines:
    return tag.line, tag.open_end_line
