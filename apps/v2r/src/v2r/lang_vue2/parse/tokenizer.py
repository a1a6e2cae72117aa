"""Tokenizes markup by Vue 2's rules, which differ from the HTML standard."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.markup import Attribute

_LETTERS = "\u00b7\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u2070-\u218f\u2c00-\u2fef\u3001-\ud7ff\uf900-\ufffd"
_NAME = rf"[a-zA-Z_][-.:0-9_a-zA-Z{_LETTERS}]*+"
_ATTRIBUTE = re.compile(
    r"""\s*+((?:v-[\w-]+:|[@:\#])\[[^=\]]++\][^\s"'<>/=]*+|[^\s"'<>/=]++)
        (?:\s*=\s*(?:"([^"]*+)"++|'([^']*+)'++|([^\s"'=<>`]++)))?+""",
    re.VERBOSE,
)
_TAG_REST = re.compile(rf"(?:{_ATTRIBUTE.pattern})*+\s*+(?P<slash>/?)>", re.VERBOSE)
_MARKUP = re.compile(
    rf"<(?:(?P<open>{_NAME})|/(?P<close>{_NAME})[^>]*+>|(?P<comment>!--)|!(?:\[|(?i:doctype ))[^>]*+>)"
)
_RAW_TEXT_END = {name: re.compile(rf"</{name}[^>]*>", re.IGNORECASE) for name in ("script", "style", "textarea")}
_ENTITY = re.compile("&(?:lt|gt|quot|amp|#39);")
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&quot;": '"', "&amp;": "&", "&#39;": "'"}


class Token(NamedTuple):
    """`value` is a tag name, or the content of a text or comment. The kind `empty` is a self-closing tag."""

    kind: Literal["open", "empty", "close", "text", "comment"]
    value: str
    start: int
    end: int


def get_line_at(source: str, offset: int, first_line: int = 1) -> int:
    return first_line + source.count("\n", 0, offset)


def tokenize_markup(source: str, position: int = 0, first_line: int = 1) -> Iterator[Token]:
    """A `<` that starts no tag, as in `{{ a < b }}`, is text."""
    while match := _MARKUP.search(source, position):
        start = match.start()
        if start > position:
            yield Token("text", source[position:start], position, start)
        position = match.end()
        if name := match["open"]:
            rest = _TAG_REST.match(source, position)
            if rest is None:
                raise TranslationError(
                    "syntax", f"the tag <{name}> is malformed", get_line_at(source, start, first_line)
                )
            position = rest.end()
            yield Token("empty" if rest["slash"] else "open", name, start, position)
            if not rest["slash"] and (raw_end := _RAW_TEXT_END.get(name.lower())):
                closing = raw_end.search(source, position)
                if closing is None:
                    raise TranslationError(
                        "syntax", f"<{name}> is never closed", get_line_at(source, start, first_line)
                    )
                yield Token("text", source[position : closing.start()], position, closing.start())
                position = closing.end()
                yield Token("close", name, closing.start(), position)
        elif name := match["close"]:
            yield Token("close", name, start, position)
        elif match["comment"]:
            end = source.find("-->", start + 2)
            if end < 0:
                raise TranslationError("syntax", "a comment is never closed", get_line_at(source, start, first_line))
            yield Token("comment", source[position:end], start, end + 3)
            position = end + 3
    if position < len(source):
        yield Token("text", source[position:], position, len(source))


def parse_attributes(source: str, tag: Token, line: int) -> list[Attribute]:
    """Parse the attributes of `tag`, which starts on `line`. Vue decodes only five entities in their values."""
    attributes = []
    counted_offset = position = tag.start + len(tag.value) + 1
    while match := _ATTRIBUTE.match(source, position, tag.end):
        line += source.count("\n", counted_offset, match.start(1))
        counted_offset, position = match.start(1), match.end()
        value = match[match.lastindex] if match.lastindex and match.lastindex > 1 else None
        if value and "&" in value:
            value = _ENTITY.sub(lambda entity: _ENTITIES[entity[0]], value)
        attributes.append(Attribute(match[1], value, line))
    return attributes
