"""Walks a template, and dispatches each node to the module of its construct."""

from v2r.compiler.analyze.tags import get_tag_name
from v2r.compiler.emit.template.component import emit_component_tag
from v2r.compiler.emit.template.context import TemplateContext
from v2r.compiler.emit.template.control_flow import emit_condition, emit_loop, emit_once
from v2r.compiler.emit.template.element import emit_element
from v2r.compiler.emit.template.fragment import emit_fragment
from v2r.compiler.emit.template.slot_outlet import emit_slot_outlet
from v2r.compiler.emit.template.text import emit_text
from v2r.compiler.jsx import nodes
from v2r.compiler.jsx.code import Code, concatenate
from v2r.lang_vue2.parse.markup import Comment
from v2r.lang_vue2.parse.template_tags import Child, Tag


class TemplateEmitter(TemplateContext):
    def emit_root(self, children: list[Child]) -> tuple[Code, Code]:
        """Return the comments beside the root element, each on its own line, and the expression for the root."""
        comments = [part for child in children if isinstance(child, Comment) for part in (_emit_comment(child), "\n")]
        roots = [child for child in children if isinstance(child, Tag)]
        for extra in roots[1:]:
            self.report.drop_lines(extra.line, extra.end_line, "Vue shows only the first root element.")
        return concatenate(list(comments)), nodes.Operand([self.emit_tag(root) for root in roots[:1]])

    def emit_children(self, children: list[Child]) -> list[nodes.JsxChild]:
        result: list[nodes.JsxChild] = []
        for index, child in enumerate(children):
            if isinstance(child, Tag):
                result.append(self.emit_tag(child))
            elif isinstance(child, Comment):
                result.append(_emit_comment(child))
            elif text := emit_text(self, child, children, index):
                result.append(text)
        return result

    def emit_tag(self, tag: Tag) -> nodes.JsxChild:
        return emit_loop(self, tag, tag.loop) if tag.loop else emit_condition(self, tag)

    def emit_bare_tag(self, tag: Tag) -> nodes.JsxChild:
        self.path.append(tag)
        try:
            if tag.name == "slot":
                node = emit_slot_outlet(self, tag)
            elif tag.name == "template" and tag.find_attribute("is") is None:
                node = emit_fragment(self, tag)
            else:
                node = self._emit_resolved_tag(tag)
            return emit_once(self, tag, node) if tag.once else node
        finally:
            self.path.pop()

    def _emit_resolved_tag(self, tag: Tag) -> nodes.JsxChild:
        resolved = self.analysis.tags.resolve_tag(tag)
        if tag.find_attribute("inline-template"):
            self.report.add_gap("runtime-template", "given inline", tag.line)
        if resolved.kind == "element":
            return emit_element(self, tag, resolved.name)
        return emit_component_tag(self, tag, get_tag_name(tag), resolved)


def _emit_comment(comment: Comment) -> nodes.Comment:
    return nodes.Comment(comment.text, (comment.line, comment.end_line))
