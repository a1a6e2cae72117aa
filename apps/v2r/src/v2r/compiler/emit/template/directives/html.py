"""`v-html`."""

from v2r.compiler.emit.template.opening_tag import ComponentTag, ElementTag
from v2r.lang_vue2.parse.template_tags import Directive


def emit_on_element(opening: ElementTag, directive: Directive) -> None:
    opening.props["dangerouslySetInnerHTML"] = f"{{ __html: {opening.emit_displayed_value(directive)} }}"
    opening.content = ""


def emit_on_component(opening: ComponentTag, directive: Directive) -> None:
    opening.set_dom_property("innerHTML", opening.emit_displayed_value(directive))
