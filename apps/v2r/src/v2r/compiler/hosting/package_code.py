"""Follows the imports of installed packages as the target's bundler will."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from v2r.compiler.runtime_exports import REDIRECTS
from v2r.lang_vue2.project.app import STYLE_EXTENSIONS, SourceApp, normalize_specifier
from v2r.lang_vue2.project.imports.references import find_script_references
from v2r.lang_vue2.project.packages.manifest import depends_on_vue, read_json
from v2r.toolchain.node_tools import get_package_name

_SCRIPT_SUFFIXES = (".mjs", ".js", ".cjs")
_IMPLICIT_SUFFIXES = ("", ".mjs", ".js", ".json", ".vue")
_ENTRY_FIELDS = ("browser", "module", "main")
_CONDITIONS = ("browser", "import", "module", "default")
_WORD = re.compile(r"[A-Za-z$][\w$-]*")
_BOOLEAN_PROP = re.compile(r"\b(\w+): ?(?:\{\s*type: ?)?(?:\[?Boolean|\w+\.bool)\b")
_MIXIN_CALL = re.compile(r"\.mixin\(")
# A bundle's `require` calls rarely name a file, and parsing megabytes to find none is slow.
_REQUEST_HINT = re.compile(r"""(?:\bfrom|\bimport|\brequire)\s*\(?\s*["']""")


@dataclass
class LoadedCode:
    """What one specifier loads from a package, and from the Vue libraries that it depends on."""

    words: Counter[str] = field(default_factory=Counter)
    installs_mixin: bool = False
    boolean_props: set[str] = field(default_factory=set)
    external_packages: set[str] = field(default_factory=set)
    style_suffixes: set[str] = field(default_factory=set)
    uncompiled_specifiers: set[str] = field(default_factory=set)
    """The specifiers that reach a `.vue` file, which the target cannot build."""


def read_loaded_code(app: SourceApp, modules: Path, specifiers: Iterable[str]) -> LoadedCode:
    """`modules` is the `node_modules` directory in which `specifiers` are resolved."""
    code, visited = LoadedCode(), set[Path]()
    for root_specifier in specifiers:
        reached = set[Path]()
        pending = [resolve_request(root_specifier, modules.parent)]
        while pending:
            if (path := pending.pop()) is None or path in reached or not path.is_relative_to(modules):
                continue
            reached.add(path)
            if path.suffix == ".vue":
                code.uncompiled_specifiers.add(root_specifier)
            elif path.suffix in STYLE_EXTENSIONS:
                code.style_suffixes.add(path.suffix)
            elif path.suffix in _SCRIPT_SUFFIXES:
                pending += (_follow_request(app, code, request, path) for request in _list_requests(path))
        for path in reached - visited:
            if path.suffix in _SCRIPT_SUFFIXES:
                text = path.read_text("utf-8", "replace")
                code.words.update(_WORD.findall(text))
                code.boolean_props.update(_BOOLEAN_PROP.findall(text))
                code.installs_mixin |= _MIXIN_CALL.search(text) is not None
        visited |= reached
    return code


def resolve_request(specifier: str, directory: Path) -> Path | None:
    """Return the file that a module in `directory` gets for `specifier`."""
    if specifier.startswith("."):
        return _resolve_path((directory / specifier).resolve())
    name = get_package_name(specifier)
    package = find_installed_package(name, directory)
    if package is None:
        return None
    subpath = f".{specifier.removeprefix(name)}"
    exports = read_json(package / "package.json").get("exports")
    is_table = isinstance(exports, dict) and any(key.startswith(".") for key in exports)
    exported = _select_condition(exports.get(subpath) if exports and is_table else exports if subpath == "." else None)
    return _resolve_path((package / (exported or subpath)).resolve())


def find_installed_package(name: str, directory: Path) -> Path | None:
    candidates = (parent / "node_modules" / name for parent in (directory, *directory.parents))
    return next((path for path in candidates if (path / "package.json").is_file()), None)


def _follow_request(app: SourceApp, code: LoadedCode, request: str, importer: Path) -> Path | None:
    if not request.startswith("."):
        name = get_package_name(request)
        package = None if name in REDIRECTS else find_installed_package(name, importer.parent)
        if package is None:
            code.external_packages.add(name)
            return None
        if not app.is_vue_only(name) and not depends_on_vue(read_json(package / "package.json")):
            return None
    return resolve_request(request, importer.parent)


@cache
def _list_requests(path: Path) -> tuple[str, ...]:
    """An installed file never changes, so the result is cached."""
    text = path.read_text("utf-8", "replace")
    references = find_script_references(text) if _REQUEST_HINT.search(text) else ()
    return tuple(
        {normalize_specifier(each.specifier) for each in references if each.kind in ("import", "require", "lazy")}
    )


def _select_condition(target: Any) -> str | None:
    if isinstance(target, dict):
        targets = (_select_condition(value) for condition, value in target.items() if condition in _CONDITIONS)
        return next(filter(None, targets), None)
    return target if isinstance(target, str) else None


def _resolve_path(path: Path) -> Path | None:
    if file := _find_file(path):
        return file
    manifest = read_json(path / "package.json")
    entries = [path / manifest[key] for key in _ENTRY_FIELDS if isinstance(manifest.get(key), str)]
    bases = (base.resolve() for entry in [*entries, path] for base in (entry, entry / "index"))
    return next(filter(None, map(_find_file, bases)), None)


def _find_file(base: Path) -> Path | None:
    return next(filter(Path.is_file, (Path(f"{base}{suffix}") for suffix in _IMPLICIT_SUFFIXES)), None)
