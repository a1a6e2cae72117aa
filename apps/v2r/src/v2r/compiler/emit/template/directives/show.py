"""`v-show`."""

from v2r.compiler.emit.template.opening_tag import OpeningTag
from v2r.lang_vue2.parse.template_tags import Directive


def emit_on_element(opening: OpeningTag, directive: Directive) -> None:
    if id(opening.tag) not in opening.template.tags_shown_by_transition:
        is_shown = opening.expressions.emit_expression(directive.value, directive.line)
        opening.extra_styles.append(f'!({is_shown}) && {{ display: "none" }}')


emit_on_component = emit_on_element
