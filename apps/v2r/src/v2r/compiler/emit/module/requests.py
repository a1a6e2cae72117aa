"""Rules for the other ways to name a module or the environment: re-exports, `require`, `import()`, `process.env`."""

from tree_sitter import Node

from v2r.compiler.analyze.bindings import has_type_keyword
from v2r.compiler.emit.rewriter import Rewriter, Rule
from v2r.compiler.jsx.code import Code, CopiedText, js
from v2r.compiler.names import to_literal
from v2r.compiler.runtime_exports import REDIRECTS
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

_BUNDLER_GLOBALS = (b"require", b"import", b"process", b"module", b"exports", b"System")
_ERASED_NAMES = ("require", "context", "ensure", "process", "env", "resolve")


def _emit_reexport(rewriter: Rewriter, node: Node) -> Code | None:
    source = node.child_by_field_name("source")
    if source is None:
        return None
    context, specifier = rewriter.context, get_string_value(source) or ""
    try:
        if specifier in REDIRECTS:
            specifier = context.imports.get_specifier(f"~/{REDIRECTS[specifier]}")
        else:
            specifier = context.specifiers.rewrite_specifier(specifier, get_line(node), has_bindings=True)
    except TranslationError as error:
        return rewriter.link_node(node, _export_placeholder(node, context.emit_gap(error)))
    head = CopiedText(rewriter.source[node.start_byte : source.start_byte].decode(), get_line(node))
    return js(t"{head}{to_literal(specifier)};")


def _export_placeholder(statement: Node, placeholder: str) -> str:
    clauses = (clause for clause in get_children(statement) if clause.type == "export_clause")
    names = [get_text(get_children(entry)[-1]) for clause in clauses for entry in get_children(clause)]
    heads = ["export default" if name == "default" else f"export const {name} =" for name in names]
    return " ".join(f"{head} {placeholder};" for head in heads) or f"{placeholder};"


def _emit_export_specifier(rewriter: Rewriter, node: Node) -> Code:
    local, exported = rewriter.emit_node(get_field(node, "name")), get_text(get_children(node)[-1])
    return js(t"{'type ' * has_type_keyword(node)}{local}{'' if local == exported else f' as {exported}'}")


def _emit_bundler_expression(rewriter: Rewriter, node: Node) -> Code | None:
    if not rewriter.source.startswith(_BUNDLER_GLOBALS, node.start_byte):
        return None
    context = rewriter.context
    if get_callee_text(node) == "require" and len(arguments := get_arguments(node)) == 1:
        specifier = get_string_value(arguments[0]) or ""
        if specifier == "vue":
            return context.imports.add_helper("app")
        if specifier in REDIRECTS:
            return context.imports.add_import(f"~/{REDIRECTS[specifier]}", "default", "library")
    code = context.requests.rewrite_expression(node, rewriter.emit_node)
    for name in _ERASED_NAMES if code is not None else ():
        context.report.add_rename(name)
    if code == "":
        context.report.drop_node(node, "It became an import.")
    return code and rewriter.link_node(node, code)


RULES: dict[str, Rule] = {
    "export_statement": _emit_reexport,
    "export_specifier": _emit_export_specifier,
    "call_expression": _emit_bundler_expression,
    "member_expression": _emit_bundler_expression,
}
