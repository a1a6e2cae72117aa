"""`v-bind` with its modifiers, and static attributes."""

from v2r.compiler.analyze.attributes import RESERVED_ATTRIBUTES
from v2r.compiler.emit.template.attributes import add_attribute
from v2r.compiler.emit.template.opening_tag import ComponentTag
from v2r.compiler.emit.template.props import add_callback, add_prop
from v2r.compiler.emit.template.two_way_binding import emit_component_setter
from v2r.lang_vue2.parse.template_tags import Directive
from v2r.lang_vue2.script.options import to_camel_case

emit_on_element = add_attribute


def emit_on_component(opening: ComponentTag, directive: Directive) -> None:
    template, emit_value = opening.template, opening.expressions.emit_attribute_value
    if directive.is_dynamic:
        name = opening.expressions.emit_expression(directive.name, directive.line)
        opening.spreads.append(template.call_helper("asProps", f"{{ [{name}]: {emit_value(directive)} }}"))
    elif not directive.name:
        opening.check_dynamic_names("v-bind", directive)
        if "sync" in directive.modifiers:
            opening.merged_props.append(template.call_helper("syncEach", emit_value(directive)))
        else:
            opening.spreads.append(template.call_helper("asProps", emit_value(directive)))
    elif "prop" in directive.modifiers:
        opening.set_dom_property(to_camel_case(directive.name), emit_value(directive))
    elif directive.name not in RESERVED_ATTRIBUTES:
        add_prop(opening, directive)
        if "sync" in directive.modifiers:
            add_callback(opening, f"update:{directive.name}", directive, emit_component_setter(template, directive))
