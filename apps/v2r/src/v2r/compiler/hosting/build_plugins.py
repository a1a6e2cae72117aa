"""The imports that the source's build added by itself: through Babel plug-ins, and through vuetify-loader."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from v2r.compiler.hosting.package_code import resolve_request
from v2r.compiler.names import to_kebab_case
from v2r.lang_vue2.parse.syntax import get_entries, get_string_value, get_text, parse_script, query_nodes
from v2r.lang_vue2.project.app import SourceApp

_BABEL_FILES = ("babel.config.js", "babel.config.cjs", "babel.config.json", ".babelrc", ".babelrc.js")
_VUETIFY_LOADERS = frozenset({"vuetify-loader", "unplugin-vue-components"})
_VUETIFY_EXPORTS = {
    "vuetify/lib/components": ("component", re.compile(r"V[A-Z][a-z]\w*")),
    "vuetify/lib/directives": ("directive", re.compile("ClickOutside|Intersect|Mutate|Resize|Ripple|Scroll|Touch")),
}
_VUETIFY_VARIABLES = re.compile(r"(?:^|/)(?:sass|scss|styles)/variables\.s[ac]ss$")


def find_export_styles(app: SourceApp, package: str, names: Iterable[str], directory: Path) -> dict[str, list[str]]:
    """Return the style modules that babel-plugin-import or babel-plugin-component adds for each of `names`."""
    options = next((each for each in _iter_babel_options(app) if each["libraryName"] == package), None)
    if options is None:
        return {}
    return {
        name: [each for each in _list_style_modules(options, to_kebab_case(name)) if resolve_request(each, directory)]
        for name in names
        if name not in ("default", "*")
    }


def list_auto_import_specifiers(app: SourceApp, specifiers: Collection[str]) -> list[str]:
    """Vuetify's `lib` build registers nothing, and relies on a loader to import what each template uses."""
    uses_lib = not {"vuetify/lib", "vuetify/lib/framework"}.isdisjoint(specifiers)
    return list(_VUETIFY_EXPORTS) if uses_lib and not _VUETIFY_LOADERS.isdisjoint(app.dependencies) else []


def index_auto_imports(specifiers: Iterable[str], words: Collection[str]) -> dict[tuple[str, str], str]:
    """Return the specifier for each asset kind and export name among `words`."""
    return {
        (kind, word): specifier
        for specifier in specifiers
        for kind, pattern in [_VUETIFY_EXPORTS[specifier]]
        for word in filter(pattern.fullmatch, words)
    }


def find_injected_variables(app: SourceApp) -> str | None:
    """Return the Sass file that vue-cli-plugin-vuetify prepends to every sheet."""
    paths = filter(_VUETIFY_VARIABLES.search, sorted(app.files))
    return next(paths, None) if "vue-cli-plugin-vuetify" in app.dependencies else None


def _iter_babel_options(app: SourceApp) -> Iterator[dict[str, str]]:
    for path in filter(Path.is_file, (app.root / app.package_dir / name for name in _BABEL_FILES)):
        text = path.read_text("utf-8-sig", "replace")
        root = parse_script(text if path.suffix.endswith("js") else f"({text}\n)")
        for entries in map(get_entries, query_nodes(root, "(object) @found")):
            if "libraryName" in entries:
                yield {key: get_string_value(value) or get_text(value) for key, value in entries.items()}


def _list_style_modules(options: dict[str, str], component: str) -> list[str]:
    directory = f"{options['libraryName']}/{options.get('libraryDirectory', 'lib')}"
    if theme := options.get("styleLibraryName"):
        return [f"{directory}/{theme}/base.css", f"{directory}/{theme}/{component}.css"]
    style = options.get("style", "false")
    if style == "false":
        return []
    module = f"{directory}/{component}/style"
    return [module, f"{module}.css"] if style == "true" else [f"{module}/{'css' if style == 'css' else 'less'}"]
