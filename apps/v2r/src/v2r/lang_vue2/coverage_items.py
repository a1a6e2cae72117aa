"""Lists a file's statements and template nodes as coverage items, with the names that their output must contain.

It shares only the parsers with the emitter, so that G1 detects the emitter's omissions.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from coverage_ledger import Item
from v2r.core.gaps import Gap
from v2r.lang_vue2.parse import markup
from v2r.lang_vue2.parse.sfc import parse_sfc
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.parse.syntax import (
    FUNCTION_TYPES,
    allows_jsx,
    get_children,
    get_end_line,
    get_entry_key,
    get_line,
    get_text,
    parse_script,
    walk_tree,
)
from v2r.lang_vue2.parse.template_expressions import parse_loop, split_filters
from v2r.lang_vue2.parse.template_parser import Whitespace, parse_block
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, STYLE_EXTENSIONS

_BLOCK_TYPES = frozenset({"program", "statement_block", "switch_case", "switch_default", "class_body"})
_MEMBER_OPTIONS = frozenset({"props", "data", "computed", "methods", "watch", "filters", "provide"})
_EMPTY_DATA_NODES = FUNCTION_TYPES | {
    "pair",
    "property_identifier",
    "formal_parameters",
    "statement_block",
    "return_statement",
}
_EMPTY_DATA_NODES |= {"parenthesized_expression", "object", "comment"}
_SLOT_DIRECTIVES = ("v-slot", "#", "slot-scope", "scope")
_CLASS_NAME = re.compile(r"^\s*\.([A-Za-z_][\w-]*)[^;{}]*\{", re.MULTILINE)
_LABEL_LENGTH = 40


class _SourceSpan(NamedTuple):
    label: str
    start: int
    end: int
    marks: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    """The identifiers of a statement, excluding those of nested items."""


def list_source_items(path: Path, whitespace: Whitespace, gaps: Sequence[Gap] = ()) -> list[Item]:
    """A file that is not code is one item. Raise `TranslationError` if `path` is unreadable.

    Code at one of `gaps` must be rewritten, so its names are not required in the output.
    """
    if path.suffix == ".vue":
        spans = list(_read_component(read_source(path), whitespace))
    elif path.suffix in SCRIPT_EXTENSIONS:
        spans = list(_read_script(read_source(path), 1, jsx=allows_jsx(path.name)))
    elif path.suffix in STYLE_EXTENSIONS:
        spans = list(_read_style(read_source(path), 1))
    else:
        spans = [_SourceSpan("file", 1, 1)]
    line_counts: Counter[int] = Counter()
    items = []
    for label, start, end, marks, _ in _exempt_gaps(spans, gaps):
        line_counts[start] += 1
        items.append(Item(f"{label}@{start}.{line_counts[start]}", start, end, marks))
    return items


def _exempt_gaps(spans: list[_SourceSpan], gaps: Sequence[Gap]) -> Iterator[_SourceSpan]:
    """Clear the marks of a statement with a gap or unmapped import. An element loses only the gap's and `$` names."""
    gap_names: dict[_SourceSpan, set[str]] = {}
    for gap in gaps:
        enclosing = [span for span in spans if span.start <= gap.line <= span.end]
        innermost = max((span.start for span in enclosing), default=0)
        for span in (span for span in enclosing if span.start == innermost):
            gap_names.setdefault(span, set()).update(re.findall(r"[\w$]+", gap.subject))
    imported = {name for span in gap_names if span.label.startswith("`import") for name in span.names}
    for span in spans:
        if span.label.startswith("`") and (span in gap_names or not imported.isdisjoint(span.names)):
            yield span._replace(marks=frozenset())
        elif span in gap_names:
            yield span._replace(marks=frozenset(m for m in span.marks - gap_names[span] if not m.startswith("$")))
        else:
            yield span


def _read_component(source: str, whitespace: Whitespace) -> Iterator[_SourceSpan]:
    file = parse_sfc(source)
    if file.template and "src" not in file.template.attrs:
        if file.template.attrs.get("lang", "html") == "html":
            yield from _read_template(parse_block(file.template, whitespace))
        else:
            yield from _read_whole_block("template", file.template.content, file.template.line)
    for block in filter(None, (file.script, file.script_setup)):
        yield from _read_script(block.content, block.line, jsx=block.attrs.get("lang") not in ("ts", "typescript"))
    for block in file.styles:
        yield from _read_style(block.content, block.line)
    for block in file.custom:
        yield from _read_whole_block(f"<{block.name}>", block.content, block.line)


def _read_whole_block(
    label: str, content: str, line: int, marks: frozenset[str] = frozenset()
) -> Iterator[_SourceSpan]:
    if content.strip():
        yield _SourceSpan(label, line, line + content.rstrip().count("\n"), marks)


def _read_style(content: str, line: int) -> Iterator[_SourceSpan]:
    return _read_whole_block("style", content, line, frozenset(_CLASS_NAME.findall(content)))


def _read_script(code: str, line: int, jsx: bool) -> Iterator[_SourceSpan]:
    pending = get_children(parse_script(code, jsx))[::-1]
    while pending:
        node = pending.pop()
        if node.type in ("empty_statement", "hash_bang_line") or _is_empty_data(node):
            continue
        marks: set[str] = set()
        names: set[str] = set()
        nested_items = []
        stack = [node]
        while stack:
            current = stack.pop()
            if current is not node and _is_item(current):
                nested_items.append(current)
            elif current.type != "decorator":
                marks.update(_find_used_names(current))
                names.update([get_text(current)] if current.type == "identifier" else ())
                stack += _get_effective_entries(current) if current.type == "object" else get_children(current)
        label = " ".join(get_text(node)[: _LABEL_LENGTH * 2].partition("\n")[0].split())[:_LABEL_LENGTH]
        start, end = line + get_line(node) - 1, line + get_end_line(node) - 1
        yield _SourceSpan(f"`{label}`", start, end, frozenset(marks), frozenset(names))
        pending += nested_items


def _get_effective_entries(literal: Node) -> list[Node]:
    """Return the last entry of each key, as JavaScript does. A setter does not replace a getter."""
    last = {
        (get_entry_key(e) or e.id, any(token.type == "set" for token in e.children)): e for e in get_children(literal)
    }
    return list(last.values())


def _is_empty_data(node: Node) -> bool:
    """True for `data() { return {} }`, which produces no output."""
    is_data = node.type in ("pair", "method_definition") and get_entry_key(node) == "data"
    return is_data and all(inner.type in _EMPTY_DATA_NODES for inner in walk_tree(node))


def _is_item(node: Node) -> bool:
    """True for a statement, a class member, a function in an object, or an entry of an option such as `props`."""
    parent = node.parent
    if parent is None or node.type == "decorator":
        return False
    if parent.type != "object":
        return parent.type in _BLOCK_TYPES and node != parent.child_by_field_name("value")
    value = node.child_by_field_name("value")
    if node.type in FUNCTION_TYPES or (value is not None and value.type in FUNCTION_TYPES):
        return True
    container = parent.parent
    return container is not None and (
        container.type == "return_statement"
        or (container.type == "pair" and get_entry_key(container) in _MEMBER_OPTIONS)
    )


def _find_used_names(node: Node) -> Iterator[str]:
    """Yield the name that `node` calls or reads from `this`."""
    if node.type in ("call_expression", "new_expression"):
        function = node.child_by_field_name("function") or node.child_by_field_name("constructor")
        if function is not None and function.type == "member_expression":
            yield get_text(function.child_by_field_name("property"))
        elif function is not None and function.type == "identifier":
            yield get_text(function)
    elif node.type == "member_expression" and get_text(node.child_by_field_name("object")) == "this":
        yield get_text(node.child_by_field_name("property"))


def _read_template(nodes: list[markup.Node]) -> Iterator[_SourceSpan]:
    pending = [(node, False) for node in reversed(nodes)]
    while pending:
        node, is_verbatim = pending.pop()
        if isinstance(node, markup.Element):
            is_verbatim |= any(attribute.name == "v-pre" for attribute in node.attrs)
            marks = frozenset(
                () if is_verbatim else (name for item in node.attrs for name in _find_attribute_names(item))
            )
            # A <template> has no output of its own, so its span includes its content.
            end = node.end_line if node.tag == "template" else node.open_end_line
            yield _SourceSpan(f"<{node.tag}>", node.line, end, marks)
            pending += [(child, is_verbatim) for child in reversed(node.children)]
        elif isinstance(node, markup.Text):
            expressions = [part.expression for part in node.parts if isinstance(part, markup.Interpolation)]
            if expressions or any(str(part).strip() for part in node.parts):
                marks = frozenset(
                    ()
                    if is_verbatim
                    else (name for item in expressions for name in _find_filtered_expression_names(item))
                )
                yield _SourceSpan("text", node.line, node.end_line, marks)


def _find_attribute_names(attribute: markup.Attribute) -> Iterator[str]:
    name, value = attribute.name, attribute.value or ""
    if name == "v-for":
        yield from _find_expression_names(parse_loop(value, attribute.line).source)
    elif name.startswith((":", "v-bind")):
        yield from _find_filtered_expression_names(value)
    elif name.startswith(("@", "v-on")):
        yield from _find_expression_names(value, allow_statements=True)
    elif name.startswith("v-") and not name.startswith(_SLOT_DIRECTIVES):
        yield from _find_expression_names(value)


def _find_filtered_expression_names(expression: str) -> Iterator[str]:
    value, filters = split_filters(expression)
    yield from _find_expression_names(value)
    for name, arguments in filters:
        yield name
        yield from _find_expression_names(arguments)


def _find_expression_names(code: str, allow_statements: bool = False) -> Iterator[str]:
    for node in walk_tree(parse_script(code if allow_statements else f"[{code}\n]")):
        if node.type in ("identifier", "shorthand_property_identifier") and get_text(node) not in (
            "$event",
            "arguments",
        ):
            yield get_text(node)
        else:
            yield from _find_used_names(node)
