"""Find the definitions that a page can run, by following names from its component through imports."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from v2r.browser.original.definitions import NAMESPACE, SIDE_EFFECTS, Definition, Module, read_module
from v2r.browser.original.probes import Probe
from v2r.compiler.analyze.usage import analyze_usage
from v2r.compiler.names import get_name_from_path, normalize_name
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse import syntax
from v2r.lang_vue2.parse.sfc import parse_sfc
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, SourceApp
from v2r.lang_vue2.project.routes.units import Units

_IMPLICIT_MEMBERS = syntax.split_words(
    "constructor setup render data provide beforecreate created beforemount mounted beforeupdate updated "
    "beforedestroy destroyed activated deactivated bind inserted update componentupdated unbind "
    "beforerouteenter beforerouteupdate beforerouteleave"
)
"""Normalized names of the members that Vue or JavaScript calls implicitly."""
_SHELL_PACKAGES = frozenset({"vuex", "pinia"})
_VENDORED_PATH = re.compile(r"(?:^|/)(?:vendors?|third[-_]?party)/.*\.[cm]?js$", re.IGNORECASE)
_COMPONENT_TAG = re.compile(r"<([A-Z][\w-]*|\w+-[\w-]+)")


@dataclass
class UsedCode:
    components: set[str] = field(default_factory=set)
    """Files that are used as a whole."""
    definitions: set[tuple[str, str]] = field(default_factory=set)
    """Pairs of a script's path and a definition's name."""

    @property
    def files(self) -> set[str]:
        return self.components | {file for file, _ in self.definitions}

    def contains_probe(self, probe: Probe) -> bool:
        return probe.file in self.components or (probe.file, probe.definition) in self.definitions


class CodeIndex:
    """Parses each file once, for all pages of an app."""

    def __init__(self, app: SourceApp, units: Units) -> None:
        self.app, self.units = app, units
        self._modules: dict[str, Module] = {}
        self._results: dict[frozenset[str], UsedCode] = {}
        usage = analyze_usage(app, units.shell)
        by_file_name = {
            normalize_name(get_name_from_path(file)): file for file in sorted(units.shell) if file.endswith(".vue")
        }
        self.global_components = {
            name: file
            for name in usage.registered_names["component"]
            if (file := usage.component_files.get(name) or by_file_name.get(name))
        }
        self.shell_components = {f for f in units.shell if f.endswith(".vue")} - set(self.global_components.values())
        """The components that the shell itself renders around every page."""

    def find_used_code(self, components: Iterable[str], definitions: Iterable[tuple[str, str]] = ()) -> UsedCode:
        """`definitions` are additional roots, such as those that were observed to run."""
        roots, extra_roots = frozenset(components), list(definitions)
        if extra_roots:
            return _Traversal(self).collect_used_code(roots, extra_roots)
        if roots not in self._results:
            self._results[roots] = _Traversal(self).collect_used_code(roots, [])
        return self._results[roots]

    def is_chargeable(self, file: str) -> bool:
        """False for the entry, the router and the store, through which all of the shell is reachable."""
        if _VENDORED_PATH.search(file):
            return False
        if file not in self.units.shell or file.endswith(".vue"):
            return True
        module = self.get_module(file)
        is_setup = any(
            specifier in _SHELL_PACKAGES or (specifier, name) == ("vue-router", "default")
            for specifier, name in module.imports.values()
        )
        return not is_setup and all(entry.file != file for entry in self.app.entries)

    def get_module(self, file: str) -> Module:
        if file not in self._modules:
            self._modules[file] = Module()
            with suppress(TranslationError):  # Instrumentation reports an unreadable file.
                self._modules[file] = self._parse_module(file)
        return self._modules[file]

    def _parse_module(self, file: str) -> Module:
        if file.endswith(SCRIPT_EXTENSIONS):
            return read_module(syntax.parse_script(read_source(self.app.root / file), syntax.allows_jsx(file)))
        if file.endswith(".html"):
            return _add_template(Module(), read_source(self.app.root / file))
        if not file.endswith(".vue"):
            return Module()
        blocks = parse_sfc(read_source(self.app.root / file))
        scripts = [block for block in (blocks.script, blocks.script_setup) if block]
        has_jsx = all(block.attrs.get("lang") != "ts" for block in scripts)
        module = read_module(syntax.parse_script("\n".join(block.content for block in scripts), has_jsx))
        return _add_template(module, blocks.template.content if blocks.template else "")


def _add_template(module: Module, markup: str) -> Module:
    words = set(map(normalize_name, [*re.findall(r"[\w$-]+", markup), *re.findall(r"[\w$]+", markup)]))
    variables = {name for name in module.imports if normalize_name(name) in words}
    tags = {f"<{normalize_name(tag)}>" for tag in _COMPONENT_TAG.findall(markup)}
    module.definitions["<template>"] = Definition(variables=variables, words=words | tags)
    return module


@lru_cache(maxsize=2)
def _get_indexes(_app: SourceApp) -> dict[frozenset[str], CodeIndex]:
    return {}


def get_code_index(app: SourceApp, units: Units) -> CodeIndex:
    indexes = _get_indexes(app)
    if units.shell not in indexes:
        indexes[units.shell] = CodeIndex(app, units)
    return indexes[units.shell]


class _Traversal:
    def __init__(self, index: CodeIndex) -> None:
        self._index, self._used = index, UsedCode()
        self._words: set[str] = set()
        self._members: dict[str, list[tuple[str, str]]] = defaultdict(list)
        """By normalized name, the members of used containers that no used code references yet."""
        self._pending: list[tuple[str, str]] = []
        self._visited: set[tuple[str, str]] = set()

    def collect_used_code(self, components: Iterable[str], definitions: Iterable[tuple[str, str]]) -> UsedCode:
        self._add_words(_IMPLICIT_MEMBERS)
        for file in components:
            self._use_component(file)
        self._pending += definitions
        while self._pending:
            if (item := self._pending.pop()) not in self._visited:
                self._visited.add(item)
                self._visit_definition(*item)
        return self._used

    def _use_component(self, file: str) -> None:
        if file in self._used.components:
            return
        self._used.components.add(file)
        self._pending += [(file, name) for name in self._index.get_module(file).definitions]
        for edge in self._index.units.graph.edges(file):
            if edge.kind == "block":
                self._use_component(edge.target)
            elif edge.kind not in ("import", "type"):
                self._use_export(edge.target, NAMESPACE)

    def _use_export(self, file: str, name: str, importers: frozenset[str] = frozenset()) -> None:
        if file in importers or not self._index.is_chargeable(file):
            return
        if file.endswith(".vue"):
            self._use_component(file)
            return
        module = self._index.get_module(file)
        if file not in self._index.units.shell:
            self._pending.append((file, SIDE_EFFECTS))
        local_name = module.exports.get(name, name)
        if name == NAMESPACE:
            self._pending.append((file, module.exports.get("default", "default")))
            for export, local in ({binding: binding for binding in module.definitions} | module.exports).items():
                self._add_member(export, file, local)
        elif local_name in module.definitions or local_name in module.imports:
            self._pending.append((file, local_name))
            return
        elif f"default.{name}" in module.definitions:  # CommonJS
            self._pending.append((file, f"default.{name}"))
        for specifier in module.star_exports:
            if target := self._resolve_import(file, specifier):
                self._use_export(target, name, importers | {file})

    def _visit_definition(self, file: str, name: str) -> None:
        module = self._index.get_module(file)
        if name in module.imports:
            specifier, imported_name = module.imports[name]
            if target := self._resolve_import(file, specifier):
                self._use_export(target, imported_name)
            return
        for member in self._list_members(module, name):
            self._add_member(member.partition(".")[2], file, member)
        if (definition := module.definitions.get(name)) is None:
            return
        self._used.definitions.add((file, name))
        self._pending += [(file, variable) for variable in definition.variables if self._is_bound(module, variable)]
        self._pending += [(file, m) for v in definition.indexed_variables for m in self._list_members(module, v)]
        self._add_words(definition.words)
        for edge in self._index.units.graph.edges(file):
            if edge.kind not in ("import", "type") and edge.line in definition.call_lines:
                self._use_export(edge.target, NAMESPACE)

    def _is_bound(self, module: Module, variable: str) -> bool:
        return variable in module.definitions or variable in module.imports

    def _list_members(self, module: Module, binding: str) -> list[str]:
        return [name for name in module.definitions if name.startswith(f"{binding}.")]

    def _add_member(self, key: str, file: str, name: str) -> None:
        is_named = normalize_name(key) in self._words
        (self._pending if is_named else self._members[normalize_name(key)]).append((file, name))

    def _add_words(self, words: Iterable[str]) -> None:
        for word in set(words) - self._words:
            self._words.add(word)
            self._pending += self._members.pop(word, [])
            if word.startswith("<") and (file := self._index.global_components.get(word[1:-1])):
                self._use_export(file, "default")

    def _resolve_import(self, file: str, specifier: str) -> str | None:
        """Resolve only along the graph's edges, which do not lead from the shell to a page."""
        target = self._index.app.resolve_import(file, specifier)
        return target if any(edge.target == target for edge in self._index.units.graph.edges(file)) else None
