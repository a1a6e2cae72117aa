"""Facts about event listeners: the event that fires, and whether React's synthetic event is enough for the handler."""

from tree_sitter import Node

from v2r.compiler.analyze.snippets import is_function_handler, parse_statements
from v2r.compiler.analyze.tokens import find_tokens, get_accessed_member, get_reference, has_token
from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES, get_field, get_text, split_words
from v2r.lang_vue2.parse.template_tags import Directive
from v2r.lang_vue2.script.component import Component
from v2r.lang_vue2.script.options import get_parameters

_SYNTHETIC_EVENT_MEMBERS = split_words(
    """target currentTarget type preventDefault stopPropagation clientX clientY pageX pageY screenX screenY button
    buttons key code keyCode altKey ctrlKey metaKey shiftKey clipboardData dataTransfer"""
)
_BOUNDARY_EVENTS = ("mouseenter", "mouseleave")
"""React gives these another `target`."""


def get_event_name(listener: Directive) -> str:
    """Vue listens for another event where a click has the modifier `.right` or `.middle`."""
    if listener.name == "click" and "right" in listener.modifiers:
        return "contextmenu"
    return "mouseup" if listener.name == "click" and "middle" in listener.modifiers else listener.name


def needs_dom_event(component: Component, listener: Directive) -> bool:
    """Return True unless every use of the event is visible here. A mixin, helper or parent may read any member."""
    if method := next((method for method in component.methods if method.name == listener.value), None):
        return _may_read_dom_members(method.value, listener.name)
    snippet = None if is_function_handler(listener.value) else parse_statements(listener.value)
    return snippet is None or _has_unsupported_use(snippet.node, "$event", listener.name)


def _may_read_dom_members(function: Node, event_name: str) -> bool:
    if function.type not in FUNCTION_TYPES:
        return True
    body, parameters = get_field(function, "body"), get_parameters(function)
    if not parameters:
        return has_token(body, "arguments")
    pattern = parameters[0].child_by_field_name("pattern") or parameters[0]
    if pattern.type != "identifier" or parameters[0].child_by_field_name("value"):
        return True
    return _has_unsupported_use(body, get_text(pattern), event_name)


def _has_unsupported_use(code: Node, variable: str, event_name: str) -> bool:
    supported = frozenset() if event_name in _BOUNDARY_EVENTS else _SYNTHETIC_EVENT_MEMBERS
    accesses = (get_accessed_member(get_reference(token)) for token in find_tokens(code, variable))
    return has_token(code, "arguments") or any(access is None or access[1] not in supported for access in accesses)
