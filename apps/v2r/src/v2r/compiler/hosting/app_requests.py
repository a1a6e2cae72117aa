"""Lists what the app's files request from a set of packages."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

from v2r.compiler.analyze.bindings import get_import_specifier, read_imported_names
from v2r.compiler.analyze.source_file import SourceFile, SourceFiles
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import allows_jsx
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, STYLE_EXTENSIONS, SourceApp, normalize_specifier
from v2r.lang_vue2.project.imports import references
from v2r.toolchain.node_tools import get_package_name

type Requests = dict[str, set[str]]
"""The imported names by specifier. A style sheet's `@import` has the specifier "", since it loads no script."""

_PACKAGE_PREFIX = re.compile(r"^(?:[./@~]*node_modules/|~(?!/))")


def collect_requests(app: SourceApp, paths: Iterable[str], packages: Collection[str]) -> dict[str, Requests]:
    """Return the requests of `paths` for each of `packages` that has any."""
    requests: dict[str, Requests] = defaultdict(lambda: defaultdict(set))
    sources = SourceFiles(app)
    for path in sorted(paths):
        with suppress(TranslationError, RecursionError):
            if path.endswith((".vue", *SCRIPT_EXTENSIONS, *STYLE_EXTENSIONS)) and any(
                name in sources[path].text for name in packages
            ):
                for specifier, is_style, names in _iter_requests(sources[path]):
                    specifier = _PACKAGE_PREFIX.sub("", normalize_specifier(specifier))
                    if (package := get_package_name(specifier)) in packages and not app.is_local(specifier):
                        requests[package]["" if is_style else specifier].update(names)
        sources.pop(path, None)
    return dict(requests)


def _iter_requests(source: SourceFile) -> Iterator[tuple[str, bool, list[str]]]:
    if source.path.endswith(STYLE_EXTENSIONS):
        yield from ((each.specifier, True, []) for each in references.find_style_references(source.text))
        return
    for reference in (
        references.find_component_references(source.text)
        if source.is_sfc
        else references.find_script_references(source.text, allows_jsx(source.path))
    ):
        if reference.kind != "type":
            yield reference.specifier, reference.kind in ("style", "url", "block"), []
    for statement in source.index.script.named_children:
        names = [imported for imported, _, is_type in read_imported_names(statement) if not is_type]
        if names and (specifier := get_import_specifier(statement)):
            yield specifier, False, names
