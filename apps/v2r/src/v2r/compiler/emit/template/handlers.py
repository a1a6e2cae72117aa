"""An event handler with its modifiers, as a plain function."""

import re

from v2r.compiler.analyze.events import get_event_name
from v2r.compiler.analyze.snippets import is_function_handler, parse_statements
from v2r.compiler.analyze.tokens import has_token
from v2r.compiler.emit.template.context import TemplateContext
from v2r.compiler.names import to_literal
from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES, split_words
from v2r.lang_vue2.parse.template_tags import Directive
from v2r.lang_vue2.script.options import get_parameters

_INVOCATION = re.compile(r"(?!if\b)[\w$.]+\([^;\n]*\);?")
"""Vue's test for a handler whose result is returned."""
_CONCISE_BODY = re.compile(r"(?!(?:if|return|throw|const|let|var|for|while|switch|try)\b)[\w$][^;\n]*")
_KEYS = {"enter": ["Enter"], "tab": ["Tab"], "esc": ["Escape"], "space": [" "], "delete": ["Backspace", "Delete"]}
_KEYS |= {name: [f"Arrow{name.capitalize()}"] for name in ("up", "down", "left", "right")}
_SYSTEM_KEYS = ("ctrl", "shift", "alt", "meta")
_BUTTONS = {"left": 0, "middle": 1, "right": 2}
_EVENT_METHODS = {"stop": "stopPropagation", "prevent": "preventDefault"}
_NON_KEY_MODIFIERS = split_words("stop prevent self exact once capture passive native middle ctrl shift alt meta")


def emit_handler(template: TemplateContext, listener: Directive, is_dom_event: bool) -> str:
    event = template.expressions.find_parameter_name("event", listener.value)
    guards = _emit_modifiers(template, listener, event)
    guards_use_event = bool(guards) or (is_dom_event and "once" in listener.modifiers)
    if "once" in listener.modifiers:
        owner = f"{event}.currentTarget" if is_dom_event else template.scope.emit_instance()
        label = to_literal(listener.name if is_dom_event else f"{listener.name}, line {listener.line}")
        guards.append(f"if (!{template.call_helper('firstTime', owner, label)}) return;")
    prologue, source = " ".join(guards), listener.value
    if is_function_handler(source):
        return _emit_function_handler(template, listener, event, prologue, is_dom_event)
    snippet = parse_statements(source)
    uses_arguments, uses_event = (
        snippet is not None and has_token(snippet.node, name) for name in ("arguments", "$event")
    )
    with template.expressions.declare_variables({"$event": event} | ({"arguments": "args"} if uses_arguments else {})):
        body = template.expressions.emit_statements(source, listener.line).removesuffix(";") if source else ""
    if uses_arguments:
        parameters = "(...args: Untyped[])"
        prologue = f"const [{event}] = args; " * (uses_event or guards_use_event) + prologue
    elif uses_event or (guards_use_event and not is_dom_event):
        parameters = f"({event}: Untyped)"
    else:
        parameters = f"({event})" if guards_use_event else "()"
    if source and not prologue:
        return f"{parameters} => {format_arrow_body(body)}"
    # The result of a call is returned, so that a rejected promise is reported as the handler's error.
    return f"{parameters} => {{ {prologue} {'return ' if _INVOCATION.fullmatch(source) else ''}{body} }}"


def emit_dom_listener(template: TemplateContext, listener: Directive, handler: str) -> str:
    """Return a ref callback that adds `handler` with `addEventListener`."""
    if listener.is_dynamic:
        event = template.expressions.emit_expression(listener.name, listener.line)
    else:
        event = to_literal(get_event_name(listener))
    options = ", ".join(f"{name}: true" for name in listener.modifiers if name in ("capture", "passive"))
    return template.call_helper("on", event, handler, *([f"{{ {options} }}"] if options else []))


def format_arrow_body(statements: str) -> str:
    """Leave out the braces around a single call or assignment."""
    return f"({statements})" if _CONCISE_BODY.fullmatch(statements) else f"{{ {statements} }}"


def _emit_function_handler(
    template: TemplateContext, listener: Directive, event: str, prologue: str, is_dom_event: bool
) -> str:
    function = template.expressions.emit_expression(listener.value, listener.line)
    if not prologue:
        return function
    if not is_dom_event:
        body = f"const [{event}] = args; {prologue} return ({function} as Listener)(...args);"
        return f"(...args: Untyped[]) => {{ {body} }}"
    method = next((method for method in template.scope.component.methods if method.name == listener.value), None)
    is_nullary = method and method.value.type in FUNCTION_TYPES and not get_parameters(method.value)
    argument = "" if is_nullary and not template.analysis.index.find_tokens("arguments") else event
    return f"({event}) => {{ {prologue} return ({function})({argument}); }}"


def _emit_modifiers(template: TemplateContext, listener: Directive, event: str) -> list[str]:
    """Return the statements for all modifiers but `.once`."""
    is_key_event, modifiers, statements = listener.name.startswith("key"), listener.modifiers, []
    if keys := [name for name in modifiers if name not in _NON_KEY_MODIFIERS and is_key_event]:
        statements.append(f"if ({' && '.join(_emit_key_mismatch(template, name, event) for name in keys)}) return;")
    for name in modifiers:
        if name in _EVENT_METHODS:
            statements.append(f"{event}.{_EVENT_METHODS[name]}();")
        elif name == "self":
            statements.append(f"if ({event}.target !== {event}.currentTarget) return;")
        elif name in _SYSTEM_KEYS:
            statements.append(f"if (!{event}.{name}Key) return;")
        elif name == "exact" and (other_keys := [key for key in _SYSTEM_KEYS if key not in modifiers]):
            statements.append(f"if ({' || '.join(f'{event}.{key}Key' for key in other_keys)}) return;")
        elif name in _BUTTONS and not is_key_event and get_event_name(listener) != "contextmenu":
            statements.append(f"if ({event}.button !== {_BUTTONS[name]}) return;")
    return statements


def _emit_key_mismatch(template: TemplateContext, modifier: str, event: str) -> str:
    if key_code := modifier if modifier.isdigit() else template.project.usage.key_codes.get(modifier):
        return f"{event}.keyCode !== {key_code}"
    if modifier in _KEYS:
        return " && ".join(f"{event}.key !== {to_literal(key)}" for key in _KEYS[modifier])
    return f"{event}.key?.toLowerCase() !== {to_literal(modifier.replace('-', ''))}"
