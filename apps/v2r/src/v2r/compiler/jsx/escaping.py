"""Escapes text for the three positions that it can have in JSX: child, attribute value and comment."""

import json
import re

WHITESPACE = " \t\r\n\f"
_SPACE = '{" "}'
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", "{": "&#123;", "}": "&#125;", "\u00a0": "&nbsp;"}
_SPECIAL_CHARACTER = re.compile(r"[&<>{}]|[^\S ]|[\u200b-\u200f\ufeff]")
_WHITESPACE_RUN = re.compile(r"[ \t\r\n\f]+")
_SIGNIFICANT_WHITESPACE = re.compile(r"[\t\r\n]|  ")
_ATTRIBUTE_STRING = re.compile(r'"[^"&\n\r\\\u00a0]*"')
_ATTRIBUTE_NAME = re.compile(r"[A-Za-z_$][\w$-]*")


def to_string_literal(text: str, is_preformatted: bool) -> str:
    return json.dumps(text if is_preformatted else _WHITESPACE_RUN.sub(" ", text), ensure_ascii=False)


def escape_jsx_text(text: str, is_preformatted: bool) -> str:
    """`is_preformatted` keeps line breaks and runs of spaces, which JSX would collapse."""
    if is_preformatted and _SIGNIFICANT_WHITESPACE.search(text):
        return f"{{{to_string_literal(text, True)}}}"
    text = _WHITESPACE_RUN.sub(" ", text)
    if text.lstrip().startswith(("//", "/*")):
        return f"{{{to_string_literal(text, True)}}}"
    inner = _SPECIAL_CHARACTER.sub(lambda match: _ENTITIES.get(match[0]) or f"&#{ord(match[0])};", text.strip(" "))
    return _SPACE * text.startswith(" ") + inner + _SPACE * (text.endswith(" ") and bool(inner))


def format_comment(text: str) -> str:
    return "/*" + text.replace("*/", "* /") + "*/"


def is_attribute_name(name: str) -> bool:
    return _ATTRIBUTE_NAME.fullmatch(name) is not None


def is_attribute_string(code: str) -> bool:
    """Return whether `code` is a string literal with the same value in JavaScript and as a JSX attribute."""
    return _ATTRIBUTE_STRING.fullmatch(code) is not None
