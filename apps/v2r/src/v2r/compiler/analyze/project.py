"""Facts about the whole app, and about other files, that the translation of one file depends on."""

import re
from collections.abc import Iterable

from v2r.compiler.analyze.source_file import SourceFile, SourceFiles
from v2r.compiler.analyze.tokens import get_parent, has_match
from v2r.compiler.analyze.usage import analyze_usage
from v2r.compiler.layout import Layout, get_suffix
from v2r.compiler.mapping_rules import find_rule
from v2r.compiler.runtime_exports import COMPILED_AWAY, REDIRECTS
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import allows_jsx, get_arguments, get_entries, query_nodes
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, SourceApp
from v2r.lang_vue2.script.component import Component
from v2r.lang_vue2.script.definitions import DEFINITION_HINT, is_component_definition
from v2r.stacks.mapping import Mappings

_DEFINITION_HINT = re.compile(DEFINITION_HINT.pattern.encode())
_COMPONENT_DECORATOR = re.compile(rb"@Component\b")


class ProjectAnalysis:
    """Can be pickled for another process, which parses the files that it needs again."""

    def __init__(self, app: SourceApp, mappings: Mappings, paths: Iterable[str], layout: Layout) -> None:
        self.app, self.mappings, self.layout = app, mappings, layout
        self.sources = SourceFiles(app)
        self.usage = analyze_usage(app, sorted(paths), self.sources)
        self.loads_compat = any(package.loads_scripts for package in layout.hosted_packages.values())
        self._add_hosted_usage()
        unmapped = self.usage.packages - {*REDIRECTS, *COMPILED_AWAY, *layout.hosted_packages}
        self.has_unmapped_plugins = not app.entries or any(not find_rule(mappings.imports, name) for name in unmapped)
        """Whether code that the compiler cannot see may register tags and instance members."""
        self._output_suffixes: dict[str, str] = {}
        self._default_components: dict[str, Component | None] = {}

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__ | {"sources": SourceFiles(self.app), "_default_components": {}}

    def _add_hosted_usage(self) -> None:
        usage = self.usage
        for package in self.layout.hosted_packages.values():
            usage.instance_globals |= {word for word in package.words if word[0] == "$"} - self.mappings.services.keys()
            if package.installs_mixin:
                usage.has_global_mixins, usage.any_instance_escapes = True, f"{package.name} installs a global mixin"

    def get_output_suffix(self, path: str) -> str:
        """JavaScript that defines no component stays JavaScript."""
        suffix = get_suffix(path)
        if suffix not in SCRIPT_EXTENSIONS or suffix == ".tsx":
            return ".tsx" if suffix == ".vue" else suffix
        if path not in self._output_suffixes:
            default = ".js" if allows_jsx(path) else ".ts"
            self._output_suffixes[path] = _get_component_suffix(self.sources[path]) or default
        return self._output_suffixes[path]

    def get_default_component(self, path: str) -> Component | None:
        if path not in self._default_components:
            try:
                self._default_components[path] = self.sources[path].default_component
            except TranslationError:
                self._default_components[path] = None
        return self._default_components[path]

    def has_global_styles(self, path: str) -> bool:
        try:
            return any(
                block.attrs.keys().isdisjoint(("scoped", "module")) for block in self.sources[path].blocks.styles
            )
        except TranslationError:
            return False


def _get_component_suffix(source: SourceFile) -> str | None:
    """Return the suffix that a script needs for the components that it defines, or None if it defines none."""
    try:
        if source.path.endswith((".d.ts", ".min.js")) or not has_match(source.script.root, _DEFINITION_HINT):
            return None
    except TranslationError, OSError:
        return None
    script = source.script
    literals = query_nodes(script.root, "(object) @found", script.jsx)
    definitions = [literal for literal in literals if is_component_definition(literal)]
    constructors = (token for name in ("Vue", "_Vue") for token in source.index.find_script_tokens(name))
    roots = filter(None, (get_parent(token, "new_expression", "constructor") for token in constructors))
    if any(map(get_arguments, roots)) or any("template" in get_entries(literal) for literal in definitions):
        return ".tsx"
    return ".ts" if definitions or has_match(script.root, _COMPONENT_DECORATOR) else None
