"""Lays out one JSX node as text and spans. The formatter does the indentation later."""

from v2r.compiler.jsx import nodes
from v2r.compiler.jsx.code import Code, CodeNode, Concatenation, Span, concatenate
from v2r.compiler.jsx.escaping import (
    escape_jsx_text,
    format_comment,
    is_attribute_name,
    is_attribute_string,
    to_string_literal,
)


def lay_out_node(node: CodeNode) -> Code:
    """A comment is laid out as a JavaScript comment; its parent adds the braces of a JSX child."""
    match node:
        case nodes.Element(name, attributes, children, lines):
            if not children:
                return Span(lines, _lay_out_tag(name, attributes, " />"))
            is_inline = len(children) == 1 and isinstance(children[0], nodes.Text)
            content: list[Code] = [children[0]] if is_inline else _lay_out_children(children)
            return Concatenation([Span(lines, _lay_out_tag(name, attributes, ">")), *content, f"</{name}>"])
        case nodes.Expression(code):
            return concatenate(["{", code, "}"])
        case nodes.Text():
            return _lay_out_text(node)
        case nodes.Operand(children):
            return _lay_out_operand(children)
        case nodes.Conditional(branches, alternate):
            parts = (part for branch in branches for part in (_lay_out_test(branch), " ? ", branch.consequent, " : "))
            return Concatenation([*parts, alternate])
        case nodes.LogicalAnd(branch):
            return Concatenation([_lay_out_test(branch), " && ", branch.consequent])
        case nodes.Loop(function, iterable, nodes.ArrowFunction(parameters, body, lines)):
            head = concatenate([f"{function}(", iterable, f", {parameters} =>"])
            return Concatenation([Span(lines, head), " ", body, ")"])
        case nodes.ArrowFunction(parameters, body, lines):
            return Concatenation([Span(lines, f"{parameters} =>"), " ", body])
        case nodes.Fragment(children, lines, name, attributes):
            opening = Span(lines, _lay_out_tag(name, attributes, ">"))
            return Concatenation([opening, *_lay_out_children(children), f"</{name}>"])
        case nodes.Unwrapped(element, lines):
            return Concatenation([Span(lines, ""), element])
        case nodes.Comment(text, lines):
            return Span(lines, format_comment(text))
    raise TypeError(f"No layout is defined for {type(node).__name__}.")


def _lay_out_tag(name: str, attributes: list[nodes.JsxAttribute], end: str) -> Code:
    parts: list[Code] = [f"<{name}"]
    for attribute in attributes:
        value = attribute.value
        if isinstance(attribute, nodes.SpreadAttribute):
            parts += (" {...", attribute.value, "}")
        elif not is_attribute_name(attribute.name):
            parts += (f" {{...{{ {to_string_literal(attribute.name, True)}: ", value or "true", " }}")
        elif value is None:
            parts.append(f" {attribute.name}")
        elif isinstance(value, str) and is_attribute_string(value):
            parts.append(f" {attribute.name}={value}")
        else:
            parts += (f" {attribute.name}={{", value, "}")
    return concatenate([*parts, end])


def _lay_out_children(children: list[nodes.JsxChild]) -> list[Code]:
    parts: list[Code] = []
    for child in children:
        parts += ("\n{", child, "}") if isinstance(child, nodes.Comment) else ("\n", child)
    return [*parts, "\n"] if parts else []


def _lay_out_text(text: nodes.Text) -> Code:
    code = concatenate(
        [escape_jsx_text(part, text.is_preformatted) if isinstance(part, str) else part for part in text.parts]
    )
    return Span(text.lines, code) if text.lines else code


def _lay_out_operand(children: list[nodes.JsxChild]) -> Code:
    match children:
        case []:
            return "null"
        case [nodes.Expression(code)]:
            return concatenate(["(", code, ")"])
        case [nodes.Element() | nodes.Fragment() | nodes.Unwrapped() as element]:
            return Concatenation(["(", element, ")"])
        case [nodes.Text([part], lines, is_preformatted)] if lines:
            value = to_string_literal(part, is_preformatted) if isinstance(part, str) else part.code
            return Concatenation(["(", Span(lines, value), ")"])
    return Concatenation(["(<>", *_lay_out_children(children), "</>)"])


def _lay_out_test(branch: nodes.Branch) -> Code:
    return Span(branch.lines, concatenate(["(", branch.test, ")"]))
