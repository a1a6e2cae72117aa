"""Import statements: redirected to the runtime or a mapped library, and kept only where the output uses them."""

import re

from tree_sitter import Node

from v2r.compiler.analyze.bindings import Binding
from v2r.compiler.emit.context import ModuleContext
from v2r.compiler.emit.import_table import format_import
from v2r.compiler.emit.rewriter import Rewriter
from v2r.compiler.hosted_package import HostedPackage, find_hosting_package
from v2r.compiler.jsx.code import Code
from v2r.compiler.names import to_literal
from v2r.compiler.runtime_exports import COMPILED_AWAY, REDIRECTS, read_exports
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import get_line, get_text

_EARLY_ROUTER_VERSION = re.compile(r"[~=]?(2|3\.[012])\.")


def emit_import(rewriter: Rewriter, statement: Node, specifier: str) -> Code:
    """Call this after the rest of the module is emitted, when the used names are known."""
    code = _emit_statement(rewriter.context, specifier, get_line(statement))
    if not code:
        rewriter.context.report.drop_node(statement, "The output does not use this import.")
        return ""
    comments = "".join(f" {get_text(part)}" for part in statement.named_children if part.type == "comment")
    return rewriter.link_node(statement, code + comments)


def _emit_statement(context: ModuleContext, specifier: str, line: int) -> str:
    bindings = [item for item in context.module.bindings.values() if item.line == line and item.specifier == specifier]
    used = [binding for binding in bindings if binding.local in context.names.used]
    for binding in bindings:
        context.report.add_rename(binding.local, context.names.renamed.get(binding.local, ""))
        context.report.add_rename(binding.imported)
    if bindings and (package := find_hosting_package(context.project.layout.hosted_packages, specifier)):
        return "\n".join(_emit_hosted_imports(context, package, bindings, used))
    if bindings and bindings[0].is_from_vue_library:
        return "\n".join(_emit_library_imports(context, used))
    if (not bindings and context.specifiers.is_dropped(specifier)) or specifier.partition("/")[0] in COMPILED_AWAY:
        return ""
    if bindings and not used and not _has_side_effects(context, bindings[0]):
        return ""
    try:
        output_specifier = context.specifiers.rewrite_specifier(specifier, line, has_bindings=bool(used))
    except TranslationError as error:
        placeholder = context.emit_gap(error)
        declarations = [_emit_declaration(context, binding, placeholder) for binding in used]
        return "\n".join(declarations) or ("" if placeholder == "undefined" else f"{placeholder};")
    if not used:
        return f"import {to_literal(output_specifier)};"
    names = [(binding.imported, context.names.use_name(binding.local)) for binding in used]
    code = format_import(output_specifier, names, {binding.imported for binding in used if binding.is_type})
    is_type_only = used[0].is_type and used[0].imported in ("default", "*")
    return code.replace("import", "import type", 1) if is_type_only else code


def _emit_hosted_imports(
    context: ModuleContext, package: HostedPackage, bindings: list[Binding], used: list[Binding]
) -> list[str]:
    """A component that is only rendered comes from the package's generated module instead."""
    specifier = bindings[0].specifier
    names = [(each.imported, context.names.use_name(each.local)) for each in used]
    styles = [
        style
        for binding in (bindings if specifier == package.name else ())
        for style in package.export_styles.get(binding.imported, ())
    ]
    # An unused default import still runs the package, which may install itself.
    is_run = not names and any(not each.is_erased and _has_side_effects(context, each) for each in bindings)
    statements = [f"import {to_literal(each)};" for each in dict.fromkeys([*styles, *[specifier] * is_run])]
    return [*statements, format_import(specifier, names)] if names else statements


def _has_side_effects(context: ModuleContext, binding: Binding) -> bool:
    """An unused default import still runs its module, which may register something or load global styles."""
    if context.module.script.typed or binding.imported != "default":
        return False
    return not binding.is_sfc_import or context.project.has_global_styles(binding.file or "")


def _emit_declaration(context: ModuleContext, binding: Binding, value: str) -> str:
    local, module = context.names.use_name(binding.local), context.module
    type_alias = f" type {local} = Untyped;" if module.script.typed else ""
    return f"const {local}{': Untyped' * module.is_typescript_output} = {value};{type_alias}"


def _emit_library_imports(context: ModuleContext, bindings: list[Binding]) -> list[str]:
    names_by_module: dict[str, list[tuple[str, str]]] = {}
    declarations = []
    for binding in bindings:
        try:
            module, export = _resolve_replacement(context, binding)
        except TranslationError as error:
            declarations.append(_emit_declaration(context, binding, context.emit_gap(error)))
            continue
        name, _, member = export.partition(".")
        if not module or member:
            value = f"{context.imports.add_import(module, name, name)}.{member}" if module else "{}"
            declarations.append(_emit_declaration(context, binding, value))
        else:
            names_by_module.setdefault(module, []).append((export, context.names.use_name(binding.local)))
    imports = [format_import(context.imports.get_specifier(module), names) for module, names in names_by_module.items()]
    return imports + declarations


def _resolve_replacement(context: ModuleContext, binding: Binding) -> tuple[str, str]:
    """Return the module and the export that replace a library's export. The module is "" for a dropped one."""
    mapping, name, line = binding.mapping, binding.imported, binding.line
    if mapping is None and binding.package in REDIRECTS:
        module = REDIRECTS[binding.package]
        if name != "*" and name not in read_exports(module):
            raise TranslationError("vue-api", f"{name} of {binding.package}", line)
        if (binding.package, name) == ("vue-router", "default") and (router := _get_early_router(context)):
            return f"~/{module}/early", router
        return f"~/{module}", name
    if mapping is None:
        code = "vue-api" if binding.package in COMPILED_AWAY else "unmapped-import"
        raise TranslationError(code, binding.specifier, line)
    export = mapping.names.get(name) or context.project.mappings.components.get(mapping.tags.get(name, ""))
    context.report.count_mapping_use(f"import:{binding.specifier}")
    rule = export or mapping
    if rule.gap:
        raise TranslationError("unsupported-by-target", f"{binding.specifier}: {rule.gap}", line)
    if export and export.module:
        return export.module, export.export
    if rule.drop:
        return "", name
    if mapping.module and not mapping.names:
        return mapping.module, name
    subject = binding.specifier if name == "default" else f"{binding.specifier}:{name}"
    raise TranslationError("unmapped-import", subject, line)


def _get_early_router(context: ModuleContext) -> str | None:
    """Return the runtime's router class that behaves as the app's vue-router release, if that is before 3.3."""
    version = _EARLY_ROUTER_VERSION.match(context.project.app.versions.get("vue-router", ""))
    return version and ("Router30" if version[1] in ("2", "3.0") else "Router31")
