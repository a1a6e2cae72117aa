"""`<transition>` around an element with `v-show`: the transition shows and hides it, after the animation."""

from v2r.compiler.emit.template.context import get_opening_lines
from v2r.compiler.emit.template.opening_tag import ComponentTag
from v2r.compiler.jsx.code import Span
from v2r.lang_vue2.parse.template_tags import Tag


def add_transition_visibility(opening: ComponentTag) -> None:
    children = [child for child in opening.tag.children if isinstance(child, Tag)]
    if len(children) != 1 or children[0].branches or (show := children[0].find_directive("show")) is None:
        return
    child = children[0]
    opening.template.tags_shown_by_transition.add(id(child))
    test = opening.expressions.emit_value(show.value, show.line)
    code = test.code if test.kind == "boolean" else f"Boolean({test.code})"
    if child.condition:
        code = f"!({opening.expressions.emit_expression(child.condition, show.line)}) || {code}"
    opening.props["show"] = Span(get_opening_lines(child), code)
