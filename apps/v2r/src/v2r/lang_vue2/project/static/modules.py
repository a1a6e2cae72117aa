"""Evaluates modules on demand and links their imports and exports."""

import os
import posixpath
from collections.abc import Mapping
from functools import partial

from tree_sitter import Node

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.parse.syntax import (
    allows_jsx,
    get_children,
    get_field,
    get_string_value,
    get_text,
    parse_script,
    walk_tree,
)
from v2r.lang_vue2.project.app import SCRIPT_EXTENSIONS, SourceApp
from v2r.lang_vue2.project.imports import patterns
from v2r.lang_vue2.project.packages.manifest import parse_json
from v2r.lang_vue2.project.static.node_packages import create_node_packages
from v2r.lang_vue2.project.static.standard_library import create_standard_globals
from v2r.lang_vue2.project.static.statements import StatementEvaluator
from v2r.lang_vue2.project.static.values import (
    UNKNOWN,
    Deferred,
    ImportedFile,
    Native,
    Opaque,
    Promise,
    Record,
    Regex,
    Scope,
    Value,
    from_json,
    get_properties,
    to_list,
)


class ModuleEvaluator(StatementEvaluator):
    def __init__(self, app: SourceApp, env: Mapping[str, str]) -> None:
        super().__init__()
        self.app = app
        self.trees: dict[str, tuple[Node, Scope]] = {}
        self.requested_files: list[str] = []
        """The files passed to `import()` and `require()`, in order."""
        self._modules: dict[str, Record] = {}
        self.env = Record(env)
        self._packages = create_node_packages(app.root, self.env)
        process = Record(env=self.env, cwd=Native(app.root.as_posix), argv=[])
        shared = {"process": process, "URL": self._packages["url"]["URL"]}
        self._globals = Scope("", create_standard_globals(self.effects) | shared)

    def load_exports(self, file: str) -> Value:
        if not file.endswith((*SCRIPT_EXTENSIONS, ".json")):
            return ImportedFile(file)
        if file not in self._modules:
            self._modules[file] = module = Record(exports=Record())
            module["exports"].file = file
            try:
                self._evaluate_module(file, module)
            except TranslationError, OSError, ValueError, RecursionError:
                module["exports"] = Opaque(file=file)
        return self._modules[file]["exports"]

    @property
    def loaded_files(self) -> list[str]:
        return list(self._modules)

    def get_default_export(self, exports: Value) -> Value:
        return self.get_member(exports, "default") if isinstance(exports, Record) and "default" in exports else exports

    def _evaluate_module(self, file: str, module: Record) -> None:
        source = read_source(self.app.root / file)
        if file.endswith(".json"):
            module["exports"] = from_json(parse_json(source))
            return
        root = parse_script(source, jsx=allows_jsx(file))
        scope = Scope(file, self._create_module_bindings(file, module), self._globals)
        self.trees[file] = root, scope
        statements = [statement for statement in get_children(root) if not statement.has_error]
        for statement in statements:
            if statement.type == "import_statement":
                self._declare_imports(statement, scope)
        self.run_block(statements, scope, [])

    def _dispatch_statement(self, node: Node, scope: Scope, return_values: list[Value]) -> bool:
        if node.type != "export_statement":
            return super()._dispatch_statement(node, scope, return_values)
        if isinstance(exports := self._modules[scope.file]["exports"], Record):
            self._run_export(node, scope, exports)
        return False

    def _run_export(self, node: Node, scope: Scope, exports: Record) -> None:
        source = get_string_value(node.child_by_field_name("source"))
        if declaration := node.child_by_field_name("declaration"):
            self.run_statement(declaration, scope, [])
            is_default = any(token.type == "default" for token in node.children)
            declared = get_children(declaration) if declaration.child_by_field_name("name") is None else [declaration]
            for name in (get_text(item.child_by_field_name("name")) for item in declared):
                exports["default" if is_default else name] = Deferred(partial(scope.names.get, name))
        elif value := node.child_by_field_name("value"):
            exports["default"] = self.evaluate_expression(value, scope)
        elif source and get_children(node)[0].type == "namespace_export":
            exports[get_text(get_children(get_children(node)[0])[0])] = Deferred(
                partial(self._import_name, scope.file, source, None)
            )
        elif source and get_children(node)[0].type == "string":
            if isinstance(reexports := self._load_module(scope.file, source), Record):
                exports.update({name: item for name, item in reexports.items() if name != "default"})
        else:
            for item in (item for item in walk_tree(node) if item.type == "export_specifier"):
                local = get_field(item, "name")
                imported = partial(self._import_name, scope.file, source or "", get_text(local))
                compute = imported if source else partial(self.evaluate_expression, local, scope)
                exports[get_text(item.child_by_field_name("alias") or local)] = Deferred(self._guard_reentry(compute))

    def _declare_imports(self, statement: Node, scope: Scope) -> None:
        source = get_string_value(statement.child_by_field_name("source")) or ""
        for node in walk_tree(statement):
            if node.type == "import_specifier":
                local, name = (
                    get_text(node.child_by_field_name("alias") or get_field(node, "name")),
                    get_text(get_field(node, "name")),
                )
            elif node.type == "identifier" and node.parent and node.parent.type != "import_specifier":
                local, name = get_text(node), "default" if node.parent.type == "import_clause" else ""
            else:
                continue
            scope.names[local] = Deferred(self._guard_reentry(partial(self._import_name, scope.file, source, name)))

    @staticmethod
    def _guard_reentry(compute: partial[Value]) -> partial[Value]:
        """Return `UNKNOWN` on re-entry, because re-exports can be circular."""
        active: list[bool] = []

        def compute_unless_active() -> Value:
            if active:
                return UNKNOWN
            active.append(True)
            try:
                return compute()
            finally:
                active.clear()

        return partial(compute_unless_active)

    def _import_name(self, importer: str, specifier: str, name: str | None) -> Value:
        exports = self._load_module(importer, specifier)
        if name == "default":
            return self.get_default_export(exports)
        return self.get_member(exports, name) if name else exports

    def _resolve_specifier(self, importer: str, specifier: str) -> str | None:
        if specifier.startswith(f"{self.app.root.as_posix()}/"):
            specifier = "/" + os.path.relpath(specifier, self.app.root)
        return self.app.resolve_import(importer, specifier)

    def _load_module(self, importer: str, specifier: str) -> Value:
        if file := self._resolve_specifier(importer, specifier):
            return self.load_exports(file)
        return self._packages.get(specifier.removeprefix("node:")) or Opaque((specifier,))

    def _create_module_bindings(self, file: str, module: Record) -> dict[str, Value]:
        def require_module(specifier: Value, callback: Value = None) -> Value:
            if isinstance(specifier, list):
                return self.call_function(callback, *map(require_module, specifier))
            self.requested_files += filter(None, [self._resolve_specifier(file, specifier)])
            return self._load_module(file, specifier)

        def require_context(directory: str, recursive: Value = True, pattern: Value = None, *_: Value) -> Native:
            regex = patterns.compile_js_regex((pattern or Regex("/./")).literal)
            files = patterns.match_context_files(self.app, file, directory, bool(recursive), regex) if regex else {}
            return Native(lambda key: require_module(f"/{files.get(key)}"), {"keys": Native(lambda: list(files))})

        def import_glob(globs: Value, options: Value = None, eager: bool = False) -> Record:
            files = patterns.match_glob_files(self.app, file, to_list(globs))
            import_export = partial(self._import_name, file, name=get_properties(options).get("import"))
            if eager or get_properties(options).get("eager"):
                return Record({key: import_export(f"/{path}") for key, path in files.items()})
            return Record(
                {
                    key: Native(partial(lambda p, *_: Promise(import_export(f"/{p}")), path))
                    for key, path in files.items()
                }
            )

        def require_ensure(_: Value, callback: Value, *__: Value) -> Value:
            return self.call_function(callback, require_function)

        require_function = Native(
            require_module, {"context": Native(require_context), "ensure": Native(require_ensure)}
        )
        path = posixpath.normpath((self.app.root / file).as_posix())
        meta = Record(url=path, dirname=posixpath.dirname(path), env=self.env)
        meta.update(glob=Native(import_glob), globEager=Native(partial(import_glob, eager=True)))
        return {
            "require": require_function,
            "import": Native(lambda specifier, *_: Promise(require_module(specifier))),
            "import.meta": meta,
            "module": module,
            "exports": module["exports"],
            "__filename": path,
            "__dirname": meta["dirname"],
        }
