"""Builds the app's dependency graph, with a dep-analyzer adapter for Vue 2."""

import json
import re
from collections.abc import Sequence

from dep_analyzer import Analyzer, Graph, Reference, Unreadable
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.markup import Block
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.parse.syntax import allows_jsx
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, STYLE_EXTENSIONS, SourceApp, cache_per_app, normalize_specifier
from v2r.lang_vue2.project.imports import patterns, references
from v2r.toolchain.node_tools import get_package_name as package_of
lazy from v2r.core.gaps import load_gap_codes  # It imports pydantic, which takes longer than most graphs.

CODE_EXTENSIONS = (".vue", *SCRIPT_EXTENSIONS, *STYLE_EXTENSIONS)
MULTI_FILE_EDGE_KINDS = frozenset({"pattern", "context", "glob"})
"""The kinds of edge whose specifier has a variable part, and so can match several files."""


@cache_per_app
def build_graph(app: SourceApp) -> Graph:
    """Return the graph of all code files, reachable or not, and the assets that they reference."""
    analyzer = Analyzer()
    analyzer.register(_VueAdapter(app), (*CODE_EXTENSIONS, ".html"))
    public_prefix = f"{app.public_dir}/" if app.public_dir else ()
    code = [path for path in app.files if path.endswith(CODE_EXTENSIONS) and not path.startswith(public_prefix)]
    return analyzer.analyze([*code, *(entry.file for entry in app.entries)])


def list_prelude_files(app: SourceApp) -> list[str]:
    """Return the style sheets that `app.style_prelude` imports."""
    imports = [reference for text in app.style_prelude.values() for reference in references.find_style_references(text)]
    return sorted({file for reference in imports if (file := app.resolve_style("", reference.specifier))})


class _VueAdapter:
    def __init__(self, app: SourceApp) -> None:
        self.app = app

    def references(self, path: str) -> list[Reference]:
        try:
            text = read_source(self.app.root / path)
            if path.endswith(".vue"):
                return list(references.find_component_references(text))
        except TranslationError as refusal:
            raise Unreadable(load_gap_codes()[refusal.code].message.format(refusal.subject)) from None
        if path.endswith(".html"):
            return list(references.find_template_references(Block("template", {}, text, 1)))
        if path.endswith(STYLE_EXTENSIONS):
            return list(references.find_style_references(text))
        return list(references.find_script_references(text, jsx=allows_jsx(path)))

    def resolve(self, path: str, reference: Reference) -> Sequence[str] | str | None:
        specifier, kind = reference.specifier, reference.kind
        if kind in MULTI_FILE_EDGE_KINDS:
            return self._resolve_many(path, specifier, kind)
        in_style = kind in ("style", "url")
        file = self.app.resolve_style(path, specifier) if in_style else self.app.resolve_import(path, specifier)
        if file:
            return [file]
        specifier = normalize_specifier(specifier)
        if "node_modules/" in specifier:
            return package_of(specifier.rpartition("node_modules/")[2])
        if in_style and specifier.startswith("/"):
            return []  # A root-relative URL, which the bundler does not resolve.
        if in_style and not specifier.startswith("~/"):
            if not specifier.startswith("~") and package_of(specifier) not in self.app.dependencies:
                return None
            specifier = specifier.removeprefix("~")
        return None if self.app.is_local(specifier) else package_of(specifier)

    def _resolve_many(self, path: str, specifier: str, kind: str) -> Sequence[str] | str:
        if kind == "glob":
            return list(patterns.match_glob_files(self.app, path, json.loads(specifier)).values())
        if kind == "context":
            directory, recursive, literal = json.loads(specifier)
            pattern = patterns.compile_js_regex(literal) or re.compile("")
            return list(patterns.match_context_files(self.app, path, directory, recursive, pattern).values())
        files = list(patterns.match_template_files(self.app, path, normalize_specifier(specifier)).values())
        return files if files or self.app.is_local(specifier) else package_of(specifier)
