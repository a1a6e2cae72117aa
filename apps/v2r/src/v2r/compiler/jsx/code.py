"""Generated code: plain text, or a tree whose nodes record the source lines that they came from."""

from collections.abc import Iterable
from dataclasses import dataclass
from string.templatelib import Template


class CodeNode:
    __slots__ = ()

    def __str__(self) -> str:
        raise TypeError(f"Formatting a {type(self).__name__} as a string loses its source lines. Use js(t'...').")


type Code = str | CodeNode
type Lines = tuple[int, int]
"""A first and a last source line, both included."""


@dataclass(slots=True)
class Concatenation(CodeNode):
    parts: list[Code]


@dataclass(slots=True)
class Span(CodeNode):
    """Maps the source `lines` to all output lines of `code`."""

    lines: Lines
    code: Code


@dataclass(slots=True)
class LineAnchor(CodeNode):
    """Maps the source `line` to the current output line, unless the rest of that line is blank."""

    line: int


@dataclass(slots=True)
class CopiedText(CodeNode):
    """Source text that starts on `line`. Each of its further lines maps to the line that it was copied from."""

    text: str
    line: int


def concatenate(parts: list[Code]) -> Code:
    """Return a plain string if all `parts` are strings, which keeps the tree small."""
    for part in parts:
        if part.__class__ is not str:
            return Concatenation(parts)
    return "".join(parts)  # type: ignore[arg-type]


def js(template: Template) -> Code:
    """Build code from a t-string whose values are `Code`."""
    parts: list[Code] = [template.strings[0]]
    for value, text in zip(template.values, template.strings[1:], strict=True):
        parts += (value, text)
    return concatenate(parts)


def join_code(separator: str, items: Iterable[Code]) -> Code:
    parts: list[Code] = []
    for item in items:
        parts += (separator, item)
    return concatenate(parts[1:])


def format_object(entries: Iterable[Code]) -> Code:
    return concatenate(["{ ", join_code(", ", entries), " }"])


def format_call(function: Code, arguments: Iterable[Code]) -> Code:
    return concatenate([function, "(", join_code(", ", arguments), ")"])


def get_first_character(code: Code) -> str:
    """Return the first character that script code prints, or "" if it prints none."""
    match code:
        case str():
            return code[:1]
        case CopiedText():
            return code.text[:1]
        case Span():
            return get_first_character(code.code)
        case Concatenation():
            return next(filter(None, map(get_first_character, code.parts)), "")
    return ""
