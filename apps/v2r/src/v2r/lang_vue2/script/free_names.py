"""Finds the names that a script uses without declaring them: unknown globals, and typos in dead code."""

from collections.abc import Collection, Iterator
from pathlib import Path

from tree_sitter import Node

from v2r.lang_vue2.parse.sfc import parse_sfc
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES, get_line, get_text, walk_tree
from v2r.lang_vue2.script.source import read_script, read_sfc_script

_REFERENCE_TYPES = ("identifier", "shorthand_property_identifier")
_DECLARATION_SUFFIXES = (
    "_pattern",
    "_parameter",
    "import_clause",
    "import_specifier",
    "namespace_import",
    "for_in_statement",
)


def find_free_names(path: Path, names: Collection[str]) -> dict[str, int]:
    """Return the first line of each of `names` that is free in the script of `path`. Raise `TranslationError`."""
    source = read_source(path)
    script = read_sfc_script(parse_sfc(source)) if path.suffix == ".vue" else read_script(source, path.suffix[1:])
    uses = [node for node in walk_tree(script.root) if node.type in _REFERENCE_TYPES and get_text(node) in names]
    return {get_text(node): get_line(node) for node in reversed(uses) if not _is_declared(node)}


def _is_declared(use: Node) -> bool:
    """Block scopes are merged into their function's scope, so an ambiguous name counts as declared."""
    scope = use.parent
    while scope is not None:
        is_scope = scope.type in FUNCTION_TYPES or scope.parent is None
        if is_scope and any(_is_declaration(node) and get_text(node) == get_text(use) for node in _walk_scope(scope)):
            return True
        scope = scope.parent
    return False


def _walk_scope(scope: Node) -> Iterator[Node]:
    for node in scope.named_children:
        yield node
        if node.type not in FUNCTION_TYPES:
            yield from _walk_scope(node)
        elif name := node.child_by_field_name("name"):
            yield name


def _is_declaration(node: Node) -> bool:
    parent = node.parent
    if parent is None or node.named_child_count or node.type == "property_identifier":
        return False
    return parent.type.endswith(_DECLARATION_SUFFIXES) or node in map(parent.child_by_field_name, ("name", "parameter"))
