"""`v-on`."""

from v2r.compiler.analyze import html
from v2r.compiler.analyze.emitted_events import find_other_spelling
from v2r.compiler.analyze.events import get_event_name, needs_dom_event
from v2r.compiler.emit.template.handlers import emit_dom_listener, emit_handler
from v2r.compiler.emit.template.opening_tag import ComponentTag, ElementTag
from v2r.compiler.emit.template.props import add_callback
from v2r.lang_vue2.parse.template_tags import Directive


def emit_on_element(opening: ElementTag, directive: Directive) -> None:
    template = opening.template
    if not directive.name:
        listeners = opening.expressions.emit_expression(directive.value, directive.line)
        opening.merged_props.append(template.call_helper("domListeners", listeners))
        return
    if "native" in directive.modifiers:
        template.drop_directive(directive, "Vue ignores .native on an element.")
        return
    handler = emit_handler(template, directive, is_dom_event=True)
    prop = html.get_event_prop(opening.name, get_event_name(directive))
    if prop is None or directive.is_dynamic or "passive" in directive.modifiers:
        opening.dom_listeners.append(emit_dom_listener(template, directive, handler))
        return
    if needs_dom_event(template.scope.component, directive):
        handler = template.call_helper("withDomEvent", handler)
    opening.handlers.setdefault(prop + "Capture" * ("capture" in directive.modifiers), []).append(handler)


def emit_on_component(opening: ComponentTag, directive: Directive) -> None:
    template = opening.template
    if not directive.name:
        opening.check_dynamic_names("v-on", directive)
        listeners = opening.expressions.emit_expression(directive.value, directive.line)
        opening.merged_props.append(template.call_helper("listeners", listeners))
        return
    is_native = "native" in directive.modifiers
    file = None if is_native or directive.is_dynamic else opening.resolved.file
    if file and (emitted := find_other_spelling(template.project, file, directive.name)):
        template.drop_directive(directive, f"Vue never calls it, because the component emits {emitted}.")
        return
    handler = emit_handler(template, directive, is_dom_event=is_native)
    if is_native:
        opening.element_refs.append(emit_dom_listener(template, directive, handler))
    elif directive.is_dynamic:
        event = opening.expressions.emit_expression(directive.name, directive.line)
        opening.merged_props.append(template.call_helper("listeners", f"{{ [{event}]: {handler} }}"))
    else:
        add_callback(opening, directive.name, directive, handler)
