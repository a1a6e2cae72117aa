"""Sets of modules that a script selects by a pattern or a computed path. They become `import.meta.glob`."""

import posixpath
import re
from collections.abc import Callable

from tree_sitter import Node

from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.emit.bundler.hoisted_imports import ASSET_SUFFIXES, HoistedImports
from v2r.compiler.emit.bundler.specifiers import SpecifierRewriter
from v2r.compiler.jsx.code import Code, concatenate, js
from v2r.compiler.layout import SCRIPT_SUFFIXES, get_suffix, strip_suffix
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import (
    get_arguments,
    get_callee_text,
    get_children,
    get_entries,
    get_field,
    get_line,
    get_string_value,
    get_text,
    unwrap_expression,
)
from v2r.lang_vue2.project.app import STYLE_EXTENSIONS
from v2r.lang_vue2.project.imports.patterns import compile_js_regex, match_glob_files

type EmitNode = Callable[[Node], Code]
_GLOB_SPECIAL = re.compile(r"[][(){}*?!+@|]")
_TEMPLATE_SPECIAL = re.compile(r"[`\\]|\$(?=\{)")
_IMPORTABLE_SUFFIXES = {*SCRIPT_SUFFIXES, *STYLE_EXTENSIONS, *ASSET_SUFFIXES, ".json"}


class ContextRewriter:
    def __init__(self, module: ModuleAnalysis, specifiers: SpecifierRewriter, hoisted: HoistedImports) -> None:
        self._path, self._project, self._specifiers, self._hoisted = module.path, module.project, specifiers, hoisted
        self._app, self._layout = module.project.app, module.project.layout

    def rewrite_context(self, call: Node) -> str:
        """Rewrite `require.context(directory, recursive, pattern, mode)`, and keep its keys."""
        arguments, line = get_arguments(call), get_line(call)
        specifier = get_string_value(arguments[0])
        if specifier is None or (len(arguments) > 2 and arguments[2].type != "regex"):
            raise TranslationError("bundler-feature", "require.context with computed arguments", line)
        directory = self._resolve_directory(specifier, line)
        is_recursive = len(arguments) < 2 or get_text(arguments[1]) != "false"
        pattern = compile_js_regex(get_text(arguments[2])) if len(arguments) > 2 else re.compile("")
        if pattern is None:
            raise TranslationError("bundler-feature", f"require.context with {get_text(arguments[2])}", line)
        is_eager = len(arguments) < 4 or get_string_value(arguments[3]) == "sync"
        candidates = {key: file for key, file in self._list_files(directory).items() if is_recursive or "/" not in key}
        files = {f"./{key}": file for key, file in candidates.items() if pattern.search(f"./{key}")}
        suffixes, base = set(map(get_suffix, files.values())), self._layout.map_path(directory)
        default_flags = set(map(self._specifiers.is_required_as_default, files.values()))
        glob_selects_same_files = (
            len(files) == sum(get_suffix(file) in suffixes for file in candidates.values())
            and all(self._get_output_path(file) == f"{base}/{key[2:]}" for key, file in files.items())
            and suffixes.isdisjoint((*STYLE_EXTENSIONS, ".ts", ".tsx"))
        )
        helper = self._hoisted.add_helper("moduleContext" if is_eager else "lazyContext")
        if glob_selects_same_files and len(default_flags) == 1:
            glob = _format_glob(
                base, "**/*" if is_recursive else "*", suffixes, is_eager, is_eager and all(default_flags)
            )
            return f"{helper}({glob}, {f'/{base}'!r})"
        table = ", ".join(f"{key!r}: {self._import_file(file, specifier, is_eager)}" for key, file in files.items())
        return f"{helper}({{ {table} }})"

    def rewrite_computed_request(
        self, request: Node, emit_node: EmitNode, is_eager: bool, reads_default: bool = False
    ) -> Code:
        """Rewrite ``require(`./${name}.png`)`` or ``import(`@/views/${name}`)``."""
        parts = _split_path(request)
        start, end = (part if isinstance(part, str) else "" for part in (parts[0], parts[-1]))
        specifier, slash, prefix = start.rpartition("/")
        name = parts[1] if len(parts) == 2 and slash and not prefix else None
        if isinstance(name, Node) and (modules := self._specifiers.import_mapped_directory(specifier)):
            table = ", ".join(f"{key!r}: {code}" for key, code in modules.items())
            value = js(t"new Map(Object.entries({{ {table} }})).get({emit_node(name)})")
            value = value if reads_default else js(t"({{ default: {value} }})")
            return value if is_eager else js(t"Promise.resolve({value})")
        if not slash or not self._app.is_local(start):
            subject = f"The computed module name {get_text(request)[:60]}"
            raise TranslationError("bundler-feature", subject, get_line(request))
        directory = self._resolve_directory(specifier, get_line(request))
        files = self._select_files(directory, prefix, end, may_load_assets=is_eager and not reads_default)
        base = self._layout.map_path(directory)
        suffixes = {get_suffix(self._get_output_path(file)) for file in files} or {get_suffix(end) or ".js"}
        is_default = is_eager and (reads_default or all(map(self._specifiers.is_required_as_default, files)))
        names = f"{_escape_glob(prefix)}*" if prefix and "/" not in end else ""
        glob = _format_glob(base, f"{{{names},{names}/**/*}}" if names else "**/*", suffixes, is_eager, is_default)
        path = [
            _TEMPLATE_SPECIAL.sub(r"\\\g<0>", part) if isinstance(part, str) else js(t"${{{emit_node(part)}}}")
            for part in (f"/{base}/{prefix}", *parts[1:])
        ]
        helper = self._hoisted.add_helper("requireFrom" if is_eager else "importFrom")
        return js(t"{helper}({glob}, `{concatenate(path)}`)")

    def rewrite_glob(self, call: Node) -> str | None:
        """Rewrite the source's own `import.meta.glob`. Code reads the file names in its keys, so those must stay."""
        arguments = get_arguments(call)
        patterns = get_children(arguments[0]) if arguments and arguments[0].type == "array" else arguments[:1]
        globs = [glob for node in patterns if (glob := get_string_value(node))]
        options = get_entries(arguments[1] if len(arguments) > 1 else None)
        if not globs or "as" in options or "query" in options:
            return None
        files = dict(sorted(match_glob_files(self._app, self._path, globs).items()))
        is_removed_api = get_callee_text(call).endswith("Eager")
        if not is_removed_api and all(self._get_output_path(file) == file for file in files.values()):
            return None
        is_eager = is_removed_api or get_text(options.get("eager")) == "true"
        export, entries = get_string_value(options.get("import")), []
        for key, file in files.items():
            specifier = self._layout.get_specifier(self._path, file, globs[0], get_suffix(self._get_output_path(file)))
            value = self._hoisted.add_namespace(specifier) if is_eager else f"() => import({specifier!r})"
            if export and export != "*":
                value += f".{export}" if is_eager else f".then((module) => module.{export})"
            entries.append(f"{key!r}: {value}")
        return f"({{ {', '.join(entries)} }})"

    def _select_files(self, directory: str, prefix: str, end: str, may_load_assets: bool) -> list[str]:
        """Return the files in `directory` that a path from `prefix` to `end` may name."""
        files = [
            file
            for key, file in self._list_files(directory).items()
            if key.startswith(prefix)
            and any(name.endswith(end) for name in (key, strip_suffix(key), strip_suffix(key).removesuffix("/index")))
            and (get_suffix(file) not in STYLE_EXTENSIONS or get_suffix(end) in STYLE_EXTENSIONS)
        ]
        # One call loads either code or images, though a directory of pages often holds both.
        scripts = [file for file in files if get_suffix(file) in SCRIPT_SUFFIXES]
        if may_load_assets and len(scripts) * 2 < len(files):
            return [file for file in files if get_suffix(file) not in SCRIPT_SUFFIXES]
        return scripts or files

    def _resolve_directory(self, specifier: str, line: int) -> str:
        for path in self._app.expand_specifier(self._path, specifier.rstrip("/") or "/"):
            directory = "" if path == "." else path
            if self._list_files(directory) or (self._app.root / path).is_dir():
                return directory
        raise TranslationError("unresolved-import", specifier, line)

    def _list_files(self, directory: str) -> dict[str, str]:
        """Return the importable files under `directory`, by their paths relative to it."""
        prefix = f"{directory}/" if directory else ""
        return {
            file.removeprefix(prefix): file
            for file in sorted(self._app.list_files_under(prefix))
            if file in self._layout.files and file != self._path
            if get_suffix(file).lower() in _IMPORTABLE_SUFFIXES and not file.endswith(".d.ts")
        }

    def _get_output_path(self, file: str) -> str:
        suffix = self._project.get_output_suffix(file) if get_suffix(file) in SCRIPT_SUFFIXES else None
        return self._layout.get_output_path(file, suffix)

    def _import_file(self, file: str, directory_specifier: str, is_eager: bool) -> str:
        suffix = get_suffix(self._get_output_path(file))
        specifier = self._layout.get_specifier(self._path, file, f"{directory_specifier}/index", suffix)
        if not is_eager:
            return f"() => import({specifier!r})"
        if get_suffix(file) in STYLE_EXTENSIONS:
            self._hoisted.add_side_effect(specifier)
            return "{}"
        is_default = self._specifiers.is_required_as_default(file)
        return self._hoisted.add_default(specifier) if is_default else self._hoisted.add_namespace(specifier)


def _split_path(request: Node) -> list[str | Node]:
    """Return the constant and the computed parts of a path."""
    request = unwrap_expression(request)
    if (constant := get_string_value(request)) is not None:
        return [constant]
    if request.type == "template_string":
        parts = get_children(request)
        return [get_children(part)[0] if part.type == "template_substitution" else get_text(part) for part in parts]
    if request.type == "binary_expression" and get_text(get_field(request, "operator")) == "+":
        return [*_split_path(get_field(request, "left")), *_split_path(get_field(request, "right"))]
    return [request]


def _format_glob(directory: str, names: str, suffixes: set[str], is_eager: bool, is_default: bool) -> str:
    extensions = ",".join(sorted(suffix[1:] for suffix in suffixes))
    file_pattern = f"{names}.{{{extensions}}}" if "," in extensions else f"{names}.{extensions}"
    pattern = posixpath.join("/", _escape_glob(directory), file_pattern)
    options = ["eager: true"] * is_eager + ["import: 'default'"] * is_default
    return f"import.meta.glob({pattern!r}, {{ {', '.join(options)} }})" if options else f"import.meta.glob({pattern!r})"


def _escape_glob(path: str) -> str:
    return _GLOB_SPECIAL.sub(r"\\\g<0>", path)
