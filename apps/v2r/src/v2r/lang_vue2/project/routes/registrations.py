"""Finds the shell's imports that are only registered globally. A page depends on one only if it uses it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from tree_sitter import Node

from v2r.core.errors import TranslationError
from v2r.core.gaps import Gap
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.parse.syntax import (
    allows_jsx,
    get_arguments,
    get_callee_text,
    get_children,
    get_end_line,
    get_line,
    get_string_value,
    get_text,
    parse_script,
    walk_tree,
)
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, STYLE_EXTENSIONS, SourceApp
from v2r.lang_vue2.project.routes.units import Units
from v2r.lang_vue2.script.options import get_returned_expression
from v2r.toolchain.node_tools import get_package_name

_TAG = re.compile(r"(?<=<)\w+")
_TAG_OR_STRING = re.compile(r"""(?<=<)\w+|(?<=['"`])\w+(?=['"`])""")
_DYNAMIC_TAG = re.compile(r"\bis\s*[=:]|\bh\(|createelement")
_WORD = re.compile(r"\w+")


class Registration(NamedTuple):
    """An import whose names are only passed to `Vue.component` (with `tags`) or `Vue.use`, or its package's styles."""

    file: str
    lines: range
    target: str | None
    """The imported file, or None for a package."""
    tags: frozenset[str]


def find_unused_gap_files(app: SourceApp, units: Units, gaps: Mapping[str, Sequence[Gap]]) -> dict[str, frozenset[str]]:
    """Return, by route, the shell files whose `gaps` are all in registrations that the page does not use.

    A tag or member that a package's plug-in provides is a separate gap at each use.
    """
    files_with_gaps = {path for path in units.shell if gaps.get(path)}
    if not files_with_gaps:
        return dict.fromkeys(units.closures, frozenset())
    scripts = [path for path in sorted(units.shell) if path.endswith(SCRIPT_EXTENSIONS)]
    registrations = [item for path in scripts for item in _find_registrations(app, path)]
    registration_edges = {(item.file, item.target) for item in registrations}
    graph = units.graph.without(lambda edge: (edge.source, edge.target) in registration_edges)
    only_registered = units.graph.closure([item.target for item in registrations if item.target])
    common_files = graph.closure([*(entry.file for entry in app.entries), *(units.shell - only_registered)])
    tags_by_file: dict[str, set[str]] = {}

    def find_used(files: Iterable[str]) -> set[Registration]:
        for path in (path for path in files if path not in tags_by_file):
            tags_by_file[path] = _find_tag_candidates(app, path, path in common_files)
        return {
            item for item in registrations if any(item.tags & tags_by_file[path] for path in files if path != item.file)
        }

    unused = {}
    for route, closure in units.closures.items():
        files = common_files | graph.closure(closure - units.shell)
        while new_targets := {item.target for item in find_used(files) if item.target} - files:
            files |= graph.closure(new_targets)
        unused_registrations = set(registrations) - find_used(files)
        unused[route] = frozenset(
            path
            for path in files_with_gaps
            if path not in files or all(_is_in_registration(gap, unused_registrations) for gap in gaps[path])
        )
    return unused


def _is_in_registration(gap: Gap, registrations: Iterable[Registration]) -> bool:
    return gap.code == "unmapped-import" and any(
        item.file == gap.file and gap.line in item.lines for item in registrations
    )


def _normalize_tag(name: str) -> str:
    return name.lower().replace("-", "")


def _find_tag_candidates(app: SourceApp, path: str, is_common: bool) -> set[str]:
    """Over-approximate the tags in `path`: words in markup, in Pug, or in a string for `is` or `h`.

    If `is_common`, a false match would block every page, so strings count only if the file has an `is` or an `h`.
    """
    if path.endswith((".vue", ".html", ".pug", *SCRIPT_EXTENSIONS)):
        with suppress(TranslationError):
            source = _normalize_tag(read_source(app.root / path))
            if path.endswith(".pug") or "pug" in source:
                return set(_WORD.findall(source))
            return set((_TAG if is_common and not _DYNAMIC_TAG.search(source) else _TAG_OR_STRING).findall(source))
    return set()


def _find_registrations(app: SourceApp, path: str) -> Iterator[Registration]:
    try:
        root = parse_script(read_source(app.root / path), jsx=allows_jsx(path))
    except TranslationError:
        return
    use_counts = Counter(
        get_text(node) for node in walk_tree(root) if node.type in ("identifier", "shorthand_property_identifier")
    )
    tags: dict[str, str | None] = {}
    for node in walk_tree(root):
        arguments = get_arguments(node) if get_callee_text(node) in ("Vue.use", "Vue.component") else []
        if arguments and get_callee_text(node) == "Vue.use":
            tags[get_text(arguments[0])] = None
        elif len(arguments) == 2 and (tag := get_string_value(arguments[0])):
            tags[get_text(arguments[1])] = _normalize_tag(tag)
            if target := resolve_lazy_import(app, path, arguments[1]):
                yield Registration(path, _get_line_range(node), target, frozenset({_normalize_tag(tag)}))
    packages: dict[str, frozenset[str]] = {}
    style_imports = []
    for statement in (node for node in get_children(root) if node.type == "import_statement"):
        names = [get_text(node) for node in walk_tree(statement) if node.type == "identifier"]
        specifier = get_string_value(statement.child_by_field_name("source")) or ""
        if names and all(name in tags and use_counts[name] == 2 for name in names):
            target, registered_tags = app.resolve_import(path, specifier), [tags[name] for name in names]
            if target is None or all(registered_tags):
                packages[get_package_name(specifier)] = frozenset(filter(None, registered_tags))
                yield Registration(path, _get_line_range(statement), target, frozenset(filter(None, registered_tags)))
        elif specifier.endswith(STYLE_EXTENSIONS) and not app.is_local(specifier):
            style_imports.append((statement, get_package_name(specifier)))
    yield from (
        Registration(path, _get_line_range(style_import), None, packages[name])
        for style_import, name in style_imports
        if name in packages
    )


def resolve_lazy_import(app: SourceApp, path: str, value: Node) -> str | None:
    """Return the file that `value` imports if it has the form `() => import('./Editor')`."""
    call = get_returned_expression(value)
    specifier = (
        get_string_value(get_arguments(call)[0]) if call is not None and get_callee_text(call) == "import" else None
    )
    return app.resolve_import(path, specifier) if specifier else None


def _get_line_range(node: Node) -> range:
    return range(get_line(node), get_end_line(node) + 1)
