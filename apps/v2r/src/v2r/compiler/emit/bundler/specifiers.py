"""Rewrites the specifier of a module request for the target: its path, its mapping and its loaders."""

import re

from v2r.compiler.analyze.commonjs import is_commonjs
from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.emit.import_table import ImportTable
from v2r.compiler.emit.styles.convert import get_exports_suffix, has_exports
from v2r.compiler.hosted_package import find_hosting_package
from v2r.compiler.layout import SCRIPT_SUFFIXES, get_subpath, get_suffix
from v2r.compiler.mapping_rules import find_rule
from v2r.core.errors import TranslationError
from v2r.lang_vue2.project.app import STYLE_EXTENSIONS
from v2r.toolchain.node_tools import get_package_name

_LOADER_QUERIES = {"raw": "?raw", "html": "?raw", "text": "?raw", "script": "?script", "worker": "?worker"}
_LOADER_QUERIES |= {"file": "?url", "url": "?url"}
_IMPLICIT_LOADERS = frozenset({"style", "css", "sass", "less", "stylus", "postcss", "babel", "json", "svg-sprite", "-"})
"""Loaders whose work Vite or the scaffold does without being asked."""
_TEXT_SUFFIXES = (".md", ".html", ".txt", ".glsl", ".tpl", ".xml")
_UNSUPPORTED_SUFFIXES = (
    ".gql",
    ".graphql",
    ".yml",
    ".yaml",
    ".toml",
    ".csv",
    ".pug",
    ".ejs",
    ".hbs",
    ".coffee",
    ".json5",
)
_NODE_MODULES_PREFIX = re.compile(r"^[./@~]*node_modules/")


class SpecifierRewriter:
    def __init__(self, module: ModuleAnalysis, imports: ImportTable) -> None:
        self._path, self._project, self._app, self._imports = module.path, module.project, module.project.app, imports

    def resolve_file(self, specifier: str) -> str | None:
        return self._app.resolve_import(self._path, specifier)

    def is_dropped(self, specifier: str) -> bool:
        """Return whether a mapping leaves out this module where it is loaded only for its side effects."""
        mapping = find_rule(self._project.mappings.imports, specifier)
        return bool(mapping and mapping.drop and not mapping.module) and not self.resolve_file(specifier)

    def rewrite_specifier(self, specifier: str, line: int, has_bindings: bool) -> str:
        """`has_bindings` is False where the module is loaded only for its side effects. Raises `TranslationError`."""
        *loaders, request = specifier.split("!")
        request, query = _NODE_MODULES_PREFIX.sub("", request), _get_loader_query(loaders, line)
        file, layout = self.resolve_file(request), self._project.layout
        suffix = get_suffix(file or request)
        if not query and "?" not in request:
            if suffix in _UNSUPPORTED_SUFFIXES:
                raise TranslationError("unmapped-import", f"*{suffix}", line)
            query = "?raw" if suffix in _TEXT_SUFFIXES else ""
            if has_bindings and file and suffix in STYLE_EXTENSIONS and ".module." not in file:
                if self.has_style_exports(file):
                    return layout.get_specifier(self._path, file, request, get_exports_suffix(file))
                query = "?inline"
        output_specifier = self._map_request(request, file, line)
        if (package := get_package_name(output_specifier)) in layout.unavailable_packages:
            raise TranslationError("unavailable-package", package, line)
        return output_specifier + query

    def has_style_exports(self, file: str) -> bool:
        return has_exports(self._project.sources[file].text)

    def is_required_as_default(self, file: str) -> bool:
        """Return whether `require(file)` gave what is now the file's default export."""
        if get_suffix(file) not in SCRIPT_SUFFIXES:
            # The sprite loader made ES modules of icons.
            is_icon = file.endswith(".svg") and any(get_subpath(file, sprite.directory) for sprite in self._app.sprites)
            return not is_icon
        return not file.endswith(".vue") and is_commonjs(self._project.sources[file].index.script)

    def import_mapped_directory(self, directory: str) -> dict[str, str]:
        """Return, by name, the expression for the default export of each mapped module in a library directory."""
        rules = self._project.mappings.imports
        names = sorted({name for specifier in rules if "*" not in (name := specifier.rpartition("/")[2])})
        mappings = {name: find_rule(rules, f"{directory}/{name}") for name in names}
        exports = {name: mapping.names.get("default") for name, mapping in mappings.items() if mapping}
        return {
            name: self._imports.add_mapped_export(export, export.export)
            for name, export in exports.items()
            if export and export.module
        }

    def _map_request(self, request: str, file: str | None, line: int) -> str:
        project, app = self._project, self._app
        if file is not None and file in project.layout.files:
            return project.layout.get_specifier(self._path, file, request, project.get_output_suffix(file) or None)
        if file or app.is_local(request):
            raise TranslationError("unresolved-import", request, line)
        mapping = find_rule(project.mappings.imports, request)
        if mapping and mapping.module:
            return self._imports.get_specifier(mapping.module)
        # A package of which the app uses only style sheets, such as vue2-animate, needs no Vue whatever its name.
        is_style_only = (
            request.endswith(".css") and get_package_name(request) not in app.vue_peers | project.usage.packages
        )
        if (
            app.is_vue_only(request)
            and not is_style_only
            and not find_hosting_package(project.layout.hosted_packages, request)
        ):
            raise TranslationError("unmapped-import", request, line)
        return request


def _get_loader_query(loaders: list[str], line: int) -> str:
    query = ""
    for loader in filter(None, loaders):
        name = loader.partition("?")[0].removesuffix("-loader")
        if name not in _LOADER_QUERIES and name not in _IMPLICIT_LOADERS:
            raise TranslationError("bundler-feature", f"The loader {loader}", line)
        query = query or _LOADER_QUERIES.get(name, "")
    return query
