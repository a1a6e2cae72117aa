"""Rewrites webpack's `require`, computed `import()` and `process.env` for Vite."""

import re

from tree_sitter import Node

from v2r.compiler.analyze.commonjs import is_commonjs, is_local_require, must_load_in_order
from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.analyze.tokens import get_parent
from v2r.compiler.emit.bundler.commonjs import CommonJsExports
from v2r.compiler.emit.bundler.environment import emit_env_object, emit_env_variable
from v2r.compiler.emit.bundler.hoisted_imports import HoistedImports, is_code
from v2r.compiler.emit.bundler.module_contexts import ContextRewriter, EmitNode
from v2r.compiler.emit.bundler.specifiers import SpecifierRewriter
from v2r.compiler.jsx.code import Code, join_code, js
from v2r.compiler.layout import get_suffix
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import (
    get_arguments,
    get_callee_text,
    get_children,
    get_field,
    get_line,
    get_string_value,
    get_text,
)
from v2r.lang_vue2.project.app import STYLE_EXTENSIONS

_ENVIRONMENTS = ("process.env", "import.meta.env")
_REQUEST_FUNCTIONS = ("import", "System.import", "require", "require.context", "require.ensure", "require.resolve")
_CONSTANTS = {"process.browser": "true", "process.client": "true", "process.server": "false"}


class RequestRewriter:
    """Its methods raise `TranslationError` for what Vite cannot do."""

    def __init__(self, module: ModuleAnalysis, specifiers: SpecifierRewriter) -> None:
        self._path, self._app, self._specifiers = module.path, module.project.app, specifiers
        self._hoisted = HoistedImports(module)
        root = module.script.root
        self._commonjs = CommonJsExports(root, self._hoisted) if is_commonjs(root) else None
        self._contexts = ContextRewriter(module, specifiers, self._hoisted)

    def format_header(self) -> list[str]:
        """Return the statements to follow the script's own imports. Call it after all rewriting."""
        return self._hoisted.format_statements() + (self._commonjs.header if self._commonjs else [])

    def format_footer(self) -> list[str]:
        return self._commonjs.footer if self._commonjs else []

    def rewrite_expression(self, node: Node, emit_node: EmitNode) -> Code | None:
        """Return the replacement of a call or member expression, or None if the bundler has no part in it."""
        if node.type == "member_expression":
            return self._rewrite_member(node, emit_node)
        callee, arguments = get_callee_text(node), get_arguments(node)
        if callee not in _REQUEST_FUNCTIONS:
            return self._contexts.rewrite_glob(node) if callee.startswith("import.meta.glob") else None
        if not arguments or is_local_require(node):
            return None
        match callee:
            case "require.context":
                return self._contexts.rewrite_context(node)
            case "require.ensure":
                return self._rewrite_ensure(arguments, emit_node)
            case "require.resolve":
                raise TranslationError("bundler-feature", callee, get_line(node))
            case "require" if arguments[0].type == "array":
                return self._rewrite_amd_require(arguments, emit_node)
            case "require":
                return self._rewrite_require(node, emit_node)
        return self._emit_dynamic_import(arguments[0], emit_node)

    def import_asset(self, url: str, line: int) -> str | None:
        """Return the expression for an attribute such as `src="./logo.png"`, or None if `url` stays as it is."""
        if not url.startswith((".", "~", "@")):
            return None
        path, separator, fragment = url.partition("#")
        if path.startswith("~") and self._specifiers.resolve_file(path) is None:
            path = path[2:] if path.startswith("~/") else path[1:]
        name = self._hoisted.add_default(self._specifiers.rewrite_specifier(path, line, has_bindings=True))
        return f"{name} + {separator + fragment!r}" if separator else name

    def _rewrite_member(self, node: Node, emit_node: EmitNode) -> Code | None:
        owner, name = get_field(node, "object"), get_text(get_field(node, "property"))
        if owner.type == "call_expression":
            return self._rewrite_required_member(owner, name, emit_node)
        if get_text(owner) in _ENVIRONMENTS:
            return emit_env_variable(name, self._app)
        path = f"{get_text(owner)}.{name}"
        if path in _ENVIRONMENTS:
            return emit_env_object(self._app)
        if path == "module.hot":
            return "(undefined as Untyped)" if self._path.endswith((".ts", ".tsx", ".vue")) else "undefined"
        return self._commonjs.target if path == "module.exports" and self._commonjs else _CONSTANTS.get(path)

    def _rewrite_required_member(self, call: Node, name: str, emit_node: EmitNode) -> Code | None:
        arguments = get_arguments(call)
        if get_callee_text(call) != "require" or len(arguments) != 1 or is_local_require(call):
            return None
        specifier = get_string_value(arguments[0])
        if specifier and specifier.endswith("/package.json") and name == "version":
            version = re.search(r"\d[\w.-]*", self._app.dependencies.get(specifier.removesuffix("/package.json"), ""))
            if version and self._app.is_vue_only(specifier):
                return repr(version[0])
        return self._rewrite_require(call, emit_node, reads_default=True) if name == "default" else None

    def _rewrite_require(self, call: Node, emit_node: EmitNode, reads_default: bool = False) -> Code:
        request = get_arguments(call)[0]
        specifier = get_string_value(request)
        if specifier is None:
            return self._contexts.rewrite_computed_request(
                request, emit_node, is_eager=True, reads_default=reads_default
            )
        is_statement = get_parent(call, "expression_statement") is not None
        if self._is_dropped(specifier, is_statement):
            return "void 0"
        output_specifier = self._specifiers.rewrite_specifier(specifier, get_line(call), not is_statement)
        file = self._specifiers.resolve_file(specifier)
        is_default = reads_default or (
            self._specifiers.is_required_as_default(file) if file else not is_code(specifier)
        )
        if must_load_in_order(call, is_statement) and (is_code(output_specifier) or is_statement):
            module = f"await import({output_specifier!r})"
            if is_statement:
                return module
            if is_default:
                return f"({module}).default"
            return f"({module})" if file else f"{self._hoisted.add_helper('exportsOf')}({module})"
        if is_statement:
            self._hoisted.add_side_effect(output_specifier)
            return ""
        if is_default or output_specifier.endswith(("?raw", "?url", "?worker")):
            return self._hoisted.add_default(output_specifier)
        namespace = self._hoisted.add_namespace(output_specifier)
        return namespace if file else f"{self._hoisted.add_helper('exportsOf')}({namespace})"

    def _emit_dynamic_import(self, request: Node, emit_node: EmitNode) -> Code:
        specifier, specifiers = get_string_value(request), self._specifiers
        if specifier is None:
            return self._contexts.rewrite_computed_request(request, emit_node, is_eager=False)
        if self._is_dropped(specifier, is_statement=False):
            return "Promise.resolve({})"
        # A lazily loaded style sheet is meant to apply. Only a loader or a query asks for its text.
        file = specifiers.resolve_file(specifier)
        has_bindings = not file or get_suffix(file) not in STYLE_EXTENSIONS or specifiers.has_style_exports(file)
        return f"import({specifiers.rewrite_specifier(specifier, get_line(request), has_bindings)!r})"

    def _rewrite_amd_require(self, arguments: list[Node], emit_node: EmitNode) -> Code:
        """Rewrite `require(['./a'], resolve)`."""
        requests = get_children(arguments[0])
        imports = [self._emit_dynamic_import(request, emit_node) for request in requests]
        callbacks = join_code(", ", map(emit_node, arguments[1:3]))
        if len(imports) == 1 and self._is_local(requests[0]):
            return js(t"{imports[0]}.then({callbacks})") if callbacks else imports[0]
        return js(t"{self._hoisted.add_helper('whenLoaded')}([{join_code(', ', imports)}], {callbacks})")

    def _rewrite_ensure(self, arguments: list[Node], emit_node: EmitNode) -> Code:
        """`require.ensure([], () => resolve(require('./a')))` keeps its chunk. Other callbacks' modules are hoisted."""
        if len(arguments) < 2:
            raise TranslationError("bundler-feature", "require.ensure without a callback", get_line(arguments[0]))
        body = arguments[1].child_by_field_name("body")
        while body is not None and body.type != "call_expression" and len(get_children(body)) == 1:
            body = get_children(body)[0]
        if body is not None and body.type == "call_expression" and len(get_arguments(body)) == 1:
            inner = get_arguments(body)[0]
            if get_callee_text(inner) == "require" and self._is_local(request := get_arguments(inner)[0]):
                module = self._emit_dynamic_import(request, emit_node)
                return js(t"{module}.then({emit_node(get_field(body, 'function'))})")
        return js(t"Promise.resolve().then({emit_node(arguments[1])})")

    def _is_dropped(self, specifier: str, is_statement: bool) -> bool:
        return (is_statement or get_suffix(specifier) in STYLE_EXTENSIONS) and self._specifiers.is_dropped(specifier)

    def _is_local(self, request: Node) -> bool:
        specifier = get_string_value(request)
        return specifier is None or self._specifiers.resolve_file(specifier) is not None
