"""Extract from a file's code the input values and keys that reach new branches."""

import re
from contextlib import suppress

from tree_sitter import Node

from v2r.browser.original.probes import Hints
from v2r.lang_vue2.parse import syntax
from v2r.lang_vue2.parse.tokenizer import parse_attributes, tokenize_markup

_COMPARISONS = frozenset({"==", "===", "!=", "!==", "<", "<=", ">", ">="})
_SEARCHES = (".includes", ".indexOf", ".startsWith", ".endsWith")
_LIMITS = frozenset({"min", "max", "len", "minLength", "maxLength"})
_OPTIONS = frozenset(
    {"data", "methods", "computed", "watch", "render", "template", "setup", "created", "mounted", "beforeMount"}
)
_KEY = re.compile(r"\b(?:key|code|keyCode|which)(?:\.toLowerCase\(\))?\)?$")
_QUERY = re.compile(r"\bquery\.(\w+)|\{([\w\s,]+)\}\s*=\s*[\w$.]*route\.query\b")
_TIMERS = re.compile(r"\bset(?:Timeout|Interval)\b|debounce|throttle", re.IGNORECASE)


def collect_script_hints(root: Node, hints: Hints) -> None:
    code = syntax.get_text(root)
    hints.has_timers |= bool(_TIMERS.search(code))
    if "route" in code:
        hints.query += [name for names in _QUERY.findall(code) for name in re.findall(r"\w+", "".join(names))]
    for node in syntax.walk_tree(root):
        if node.type == "call_expression" and (pattern := _describe_discarded_fetch(node)):
            hints.discarded_requests.append(pattern)
        if node.type == "binary_expression" and syntax.get_text(node.child_by_field_name("operator")) in _COMPARISONS:
            left, right = syntax.get_field(node, "left"), syntax.get_field(node, "right")
            _record_comparison(left, right, hints)
            _record_comparison(right, left, hints)
        elif node.type == "switch_case" and node.parent and (switch := node.parent.parent):
            _record_comparison(syntax.get_field(switch, "value"), syntax.get_field(node, "value"), hints)
        elif node.type == "call_expression" and syntax.get_callee_text(node).endswith(_SEARCHES):
            for argument in syntax.get_arguments(node)[:1]:
                _record_comparison(node, argument, hints)
        elif node.type == "array" and all(item.type == "string" for item in syntax.get_children(node)):
            hints.words += [word for item in syntax.get_children(node)[:2] if (word := syntax.get_string_value(item))]
        elif node.type == "pair" and syntax.get_entry_key(node) in _LIMITS:
            _record_comparison(node, syntax.get_entry_value(node), hints)
        elif node.type == "regex_pattern" and syntax.get_text(node).startswith("^"):
            hints.patterns.append(syntax.get_text(node))
        elif node.type in ("jsx_element", "jsx_self_closing_element"):
            hints.has_jsx = True
        elif node.type == "decorator" or (node.type == "object" and _is_options(node)):
            hints.is_component = True


def collect_template_hints(markup: str, hints: Hints) -> None:
    expressions = re.findall(r"\{\{(.*?)\}\}", markup, re.DOTALL)
    for tag in tokenize_markup(markup):
        for attribute in parse_attributes(markup, tag, 1) if tag.kind in ("open", "empty") else ():
            value = attribute.value or ""
            hints.has_password |= attribute.name.endswith("type") and "pass" in value.lower()
            hints.has_password |= attribute.name == "show-password" or "pwdtype" in value.lower()
            if attribute.name.startswith(("v-", ":", "@")) and attribute.name != "v-for":
                expressions.append(value)
    for expression in expressions:
        if re.search(r"[<>=/]|min|max|includes|indexOf|query", expression):
            collect_script_hints(syntax.parse_script(f"({expression})", jsx=False), hints)


def _describe_discarded_fetch(call: Node) -> str | None:
    """Return a pattern for the method and URL of a `fetch` whose response is discarded."""
    if syntax.get_callee_text(call) not in ("fetch", "window.fetch") or not (arguments := syntax.get_arguments(call)):
        return None
    consumer = call.parent
    if consumer and syntax.get_text(consumer.child_by_field_name("property")) == "catch":
        consumer = consumer.parent and consumer.parent.parent
    first, *literals = _format_url(arguments[0]).partition("?")[0].split("*")
    # Without a literal last segment, the pattern would also match the page's reads.
    if consumer is None or consumer.type != "expression_statement" or not re.search(r"\w/?$", [first, *literals][-1]):
        return None
    method = syntax.get_string_value(syntax.get_entries(arguments[-1]).get("method")) or "GET"
    url = "[^/]*".join(map(re.escape, [first, *literals]))
    return f"{re.escape(method.upper())} {'' if first else '.*'}{url}"


def _format_url(node: Node) -> str:
    """Each computed part of the URL becomes `*`."""
    if node.type == "template_string":
        return "".join(
            syntax.get_text(part) if part.type == "string_fragment" else "*" for part in syntax.get_children(node)
        )
    if node.type == "binary_expression":
        return "".join(map(_format_url, syntax.get_children(node)))
    return syntax.get_string_value(node) or "*"


def _record_comparison(operand: Node, literal: Node, hints: Hints) -> None:
    word = syntax.get_string_value(literal)
    if word is None and literal.type != "number":
        return
    if _KEY.search(syntax.get_text(operand)):
        hints.keys.append(word or f"#{syntax.get_text(literal)}")
    elif word and not syntax.get_text(operand).startswith("typeof"):
        hints.words.append(word)
    elif word is None:
        with suppress(ValueError):
            hints.numbers.append(float(syntax.get_text(literal)))


def _is_options(literal: Node) -> bool:
    return any(
        name in _OPTIONS and (value.type in syntax.FUNCTION_TYPES or (name != "data" and value.type == "object"))
        for name, value in syntax.get_entries(literal).items()
    )
