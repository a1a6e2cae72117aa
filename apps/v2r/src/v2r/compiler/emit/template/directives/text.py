"""`v-text`."""

from v2r.compiler.emit.template.opening_tag import ComponentTag, ElementTag
from v2r.lang_vue2.parse.template_tags import Directive


def emit_on_element(opening: ElementTag, directive: Directive) -> None:
    opening.content = opening.emit_displayed_value(directive)


def emit_on_component(opening: ComponentTag, directive: Directive) -> None:
    opening.set_dom_property("textContent", opening.emit_displayed_value(directive))
