"""Builds a template's tree by Vue 2's rules, so that the rendered text and whitespace are the same."""

import html
import re
from collections.abc import Mapping
from typing import Literal

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.markup import Block, Comment, Element, Interpolation, Node, Text
from v2r.lang_vue2.parse.syntax import split_words
from v2r.lang_vue2.parse.tokenizer import Token, parse_attributes, tokenize_markup
lazy from v2r.lang_vue2.parse import pug

Whitespace = Literal["preserve", "condense", "drop"]
"""Vue's `whitespace` option. `drop` is the older `preserveWhitespace: false`."""
Release = tuple[int, ...]
"""The version of Vue's template compiler."""

LATEST_RELEASE = (2, 7, 16)
MAX_NESTING = 100
VOID_TAGS = split_words("area base br col embed frame hr img input isindex keygen link meta param source track wbr")
_CLOSED_BY_SIBLING = split_words("colgroup dd dt li options p td tfoot th thead tr source")
_PARAGRAPH_CLOSERS = split_words(
    "address article aside base blockquote body caption col colgroup dd details dialog div dl dt fieldset figcaption "
    "figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li menuitem meta optgroup option param rp "
    "rt source style summary tbody td tfoot th thead title tr track"
)
# The characters that JavaScript's trim() removes. Python's strip() uses another set.
_JS_WHITESPACE = " \t\n\r\f\v\u00a0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(
    map(chr, range(0x2000, 0x200B))
)
# The count of leading newlines that Vue drops: one after the start tag, and another from the raw text of a <textarea>.
_IGNORED_NEWLINES = {"pre": 1, "textarea": 2}
_SPACES = re.compile(r"[ \f\t\r\n]+")
_UNICODE_SPACES = re.compile(f"[{_JS_WHITESPACE}]+")


def parse_template(
    content: str, line: int = 1, whitespace: Whitespace = "condense", release: Release = LATEST_RELEASE
) -> list[Node]:
    """Return the top-level nodes. Content that Vue ignores, such as text before `v-else`, becomes a `Comment`."""
    return _TreeBuilder(content, line, whitespace, release).build_tree()


def parse_block(block: Block, whitespace: Whitespace = "condense", release: Release = LATEST_RELEASE) -> list[Node]:
    language = block.attrs.get("lang") or "html"
    if language in ("pug", "jade"):
        nodes = parse_template(pug.render_html(block), block.line, whitespace, release)
        pug.restore_lines(nodes, block)
        return nodes
    if language != "html":
        raise TranslationError("block-language", language, block.line)
    return parse_template(block.content, block.line, whitespace, release)


def find_compiler_release(versions: Mapping[str, str]) -> Release:
    """`versions` are by package name. A range that no lock file pins resolves to the latest release."""
    version = versions.get("vue-template-compiler") or versions.get("vue", "")
    if version.startswith("~"):
        version = ".".join([*version[1:].split(".")[:2], "99"])
    return tuple(map(int, version.split("."))) if re.fullmatch(r"2\.\d+\.\d+", version) else LATEST_RELEASE


class _TreeBuilder:
    def __init__(self, source: str, line: int, whitespace: Whitespace, release: Release) -> None:
        self.source = source
        self.line = line
        # The `whitespace` option is new in 2.6, and before 2.6.13 `condense` also replaced `&nbsp;`.
        self.whitespace = "preserve" if whitespace == "condense" and release < (2, 6) else whitespace
        self.spaces = _SPACES if release >= (2, 6, 13) else _UNICODE_SPACES
        self.root = Element("", [], [], line, line, line)
        self.parent = self.root
        self.ancestors: list[Element] = []
        self.in_pre = False
        self.verbatim_root: Element | None = None
        self.previous: Node | None = None
        """The last child of `parent` that is not a comment."""

    def build_tree(self) -> list[Node]:
        counted_offset, newline_offset, newline_limit = 0, -1, 0
        for token in tokenize_markup(self.source, 0, self.line):
            line = self.line + self.source.count("\n", counted_offset, token.start)
            self.line, counted_offset = line + self.source.count("\n", token.start, token.end), token.end
            if token.kind == "text":
                prefix = token.value[:newline_limit] if token.start == newline_offset else ""
                skip = len(prefix) - len(prefix.lstrip("\n"))
                self.add_text(token.value[skip:], line + skip)
            elif token.kind == "comment":
                self.parent.children.append(Comment(token.value, line, self.line))
            elif token.kind == "close":
                self.close_tag(token.value, line)
            else:
                self.open_tag(token, line)
                newline_offset, newline_limit = token.end, _IGNORED_NEWLINES.get(token.value.lower(), 0)
        while self.ancestors:
            self.pop_element(self.line)
        return self.root.children

    def open_tag(self, token: Token, line: int) -> None:
        tag = token.value
        if self.parent.tag == "p" and tag in _PARAGRAPH_CLOSERS:
            self.pop_element(None)
        if self.parent.tag == tag and tag in _CLOSED_BY_SIBLING:
            self.pop_element(None)
        self.push_element(Element(tag, parse_attributes(self.source, token, line), [], line, self.line, self.line))
        if token.kind == "empty" or tag in VOID_TAGS:
            self.pop_element(self.line)

    def close_tag(self, tag: str, line: int) -> None:
        name = tag.lower()
        if self.parent.tag.lower() == name or any(element.tag.lower() == name for element in self.ancestors):
            while self.parent.tag.lower() != name:
                self.pop_element(None)
            self.pop_element(self.line)
        elif name in ("br", "p"):
            self.push_element(Element(tag, [], [], line, self.line, self.line))
            self.pop_element(self.line)

    def push_element(self, element: Element) -> None:
        if len(self.ancestors) >= MAX_NESTING:
            raise TranslationError("file-limit", f"tags nest more than {MAX_NESTING} deep", element.line)
        if self.verbatim_root is None:
            names = [attribute.name for attribute in element.attrs]
            if "v-pre" in names:
                self.verbatim_root = element
            elif "v-else" in names or "v-else-if" in names:
                _drop_text_before_branch(self.parent.children)
        self.in_pre = self.in_pre or element.tag == "pre"
        self.ancestors.append(self.parent)
        self.parent, self.previous = element, None

    def pop_element(self, line: int | None) -> None:
        """`line` is that of the closing tag. If it is None, the element ends with its last child."""
        element = self.parent
        if not self.in_pre:
            _trim_end(element.children, skip_scoped_slots=self.verbatim_root is None)
        element.end_line = line or (element.children[-1].end_line if element.children else element.open_end_line)
        if element is self.verbatim_root:
            self.verbatim_root = None
        if element.tag == "pre":
            self.in_pre = False
        self.parent = self.ancestors.pop()
        if _has_side_effects(element):
            note = f" Vue ignores a <{element.tag}> tag in a template. "
            self.parent.children.append(Comment(note, element.line, element.end_line))
            self.previous = next((n for n in reversed(self.parent.children) if not isinstance(n, Comment)), None)
        else:
            self.parent.children.append(element)
            self.previous = element

    def add_text(self, raw: str, line: int) -> None:
        is_blank = not raw.strip(_JS_WHITESPACE)
        if self.parent is self.root:
            if not is_blank:
                self.root.children.append(Comment(raw, line, self.line))
            return
        if self.in_pre or not is_blank:
            text = raw if self.parent.tag in ("script", "style") else html.unescape(raw)
            if self.whitespace == "condense" and not self.in_pre:
                text = self.spaces.sub(" ", text)
        elif self.previous is None or self.whitespace == "drop" or (self.whitespace == "condense" and "\n" in raw):
            return
        else:
            text = " "
        if not text or (text == " " and _is_space(self.previous)):
            return
        first = last = line
        if not is_blank:
            first = line + raw.count("\n", 0, len(raw) - len(raw.lstrip(_JS_WHITESPACE)))
            last = line + raw.count("\n", 0, len(raw.rstrip(_JS_WHITESPACE)))
        self.previous = Text([text] if self.verbatim_root else _split_interpolations(text), first, last)
        self.parent.children.append(self.previous)


def _split_interpolations(text: str) -> list[str | Interpolation]:
    parts: list[str | Interpolation] = []
    position = 0
    while (start := text.find("{{", position)) >= 0 and (end := text.find("}}", start + 3)) >= 0:
        if start > position:
            parts.append(text[position:start])
        parts.append(Interpolation(text[start + 2 : end].strip(_JS_WHITESPACE)))
        position = end + 2
    if position < len(text):
        parts.append(text[position:])
    return parts


def _is_space(node: Node | None) -> bool:
    return isinstance(node, Text) and node.parts == [" "]


def _is_scoped_slot(element: Element) -> bool:
    names = [attribute.name for attribute in element.attrs]
    if element.tag == "template" and any(name == "scope" or name.startswith(("v-slot", "#")) for name in names):
        return True
    return "slot-scope" in names


def _has_side_effects(element: Element) -> bool:
    if element.tag != "script":
        return element.tag == "style"
    return all(
        attribute.value in (None, "", "text/javascript") for attribute in element.attrs if attribute.name == "type"
    )


def _trim_end(children: list[Node], skip_scoped_slots: bool) -> None:
    """Remove trailing spaces. Vue does not count scoped slots as children, so spaces before those are trailing too."""
    for index in reversed(range(len(children))):
        node = children[index]
        if _is_space(node):
            del children[index]
        elif isinstance(node, Text) or (
            isinstance(node, Element) and not (skip_scoped_slots and _is_scoped_slot(node))
        ):
            return


def _drop_text_before_branch(children: list[Node]) -> None:
    for index in reversed(range(len(children))):
        node = children[index]
        if isinstance(node, Element):
            return
        if _is_space(node):
            del children[index]
        elif isinstance(node, Text):
            text = "".join(part if isinstance(part, str) else f"{{{{ {part.expression} }}}}" for part in node.parts)
            children[index] = Comment(text, node.line, node.end_line)
