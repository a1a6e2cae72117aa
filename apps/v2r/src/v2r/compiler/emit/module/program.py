"""Emits a whole module: its gap notices, its imports, its rewritten statements and its default component."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import dropwhile

from tree_sitter import Node

from v2r.compiler.analyze.bindings import get_import_specifier
from v2r.compiler.emit.backends.dispatch import emit_component
from v2r.compiler.emit.blocks import emit_statement
from v2r.compiler.emit.context import ModuleContext
from v2r.compiler.emit.module import (
    annotations,
    definitions,
    members,
    render_functions,
    requests,
    roots,
    variables,
    vue_setup,
)
from v2r.compiler.emit.module.imports import emit_import
from v2r.compiler.emit.rewriter import Rewriter, combine_rules
from v2r.compiler.jsx.code import Code, Concatenation, LineAnchor, join_code, js
from v2r.compiler.names import to_pascal_case
from v2r.core.gaps import Gap
from v2r.lang_vue2.parse.syntax import get_line, get_text
from v2r.lang_vue2.script.component import Component

_RULES = combine_rules(
    definitions.RULES,
    roots.RULES,
    requests.RULES,
    members.RULES,
    vue_setup.RULES,
    render_functions.RULES,
    variables.RULES,
    annotations.RULES,
)
_HOOK_NAME = re.compile(r"use[A-Z0-9]")


def emit_module(context: ModuleContext) -> Code:
    _rename_imports(context)
    pending_imports: list[tuple[Node, str, Concatenation]] = []

    def defer_import(_: Rewriter, statement: Node) -> Code | None:
        if (specifier := get_import_specifier(statement)) is None:
            return None
        pending_imports.append((statement, specifier, placeholder := Concatenation([])))
        return placeholder

    script = context.module.script
    rewriter = Rewriter(context, {**_RULES, "import_statement": [defer_import]}, script.code)
    trailing_component = _detach_main_component(rewriter, context.main.component) if context.main else None
    parts = [LineAnchor(get_line(script.root)), *rewriter.splice_parts(script.root, partial(emit_statement, rewriter))]
    if trailing_component is not None:
        export = js(t"export default {emit_component(rewriter, trailing_component)};")
        parts += ("\n\n", join_code("\n\n", [*rewriter.hoisted, export]))
    for statement, specifier, placeholder in pending_imports:
        placeholder.parts.append(emit_import(rewriter, statement, specifier))
    placeholder_ids = {id(placeholder) for _, _, placeholder in pending_imports}
    import_end = max((index for index, part in enumerate(parts, 1) if id(part) in placeholder_ids), default=0)
    if not import_end:
        return _assemble_module(context, "", ["", Concatenation(parts)])
    return _assemble_module(context, Concatenation(parts[:import_end]), [Concatenation(parts[import_end:])])


def format_gap_notice(gap: Gap) -> str:
    return f"// TODO(not migrated): line {gap.line} of the source. " + " ".join(gap.message.split())


def _assemble_module(context: ModuleContext, source_imports: Code, body: Sequence[Code]) -> Code:
    gaps = context.report.result.gaps
    gaps.sort(key=lambda gap: gap.line)
    sections = [
        *map(format_gap_notice, gaps),
        *context.imports.format_statements(),
        source_imports,
        *(context.main.styles.imports if context.main else ()),
        *context.requests.format_header(),
        *body,
        *context.requests.format_footer(),
    ]
    return join_code("\n", dropwhile(lambda section: section == "", sections))


def _rename_imports(context: ModuleContext) -> None:
    module, names = context.module, context.names
    if module.is_typescript_output and (
        module.source.blocks.script_setup or any(module.index.find_script_tokens("setup"))
    ):
        # In a model's `setup` method, a name like `useCart` would look like a misplaced React hook.
        composables = filter(_HOOK_NAME.match, module.bindings)
        names.renamed |= {name: names.declare_name(f"setUp{name[3:]}") for name in composables}
    # JSX takes a lower-case name for an HTML tag.
    for name in map(get_text, context.main.component.components.values() if context.main else ()):
        if name in module.bindings and not name[0].isupper() and name not in names.renamed:
            names.renamed[name] = names.declare_name(to_pascal_case(name))


def _detach_main_component(rewriter: Rewriter, component: Component) -> Component | None:
    """Remove the statements that move into `component`. Return it if no node of the script can be replaced by it."""
    if component.script_setup:
        rewriter.replacements = {statement.id: "" for statement in component.script_setup.statements}
    if component.node is not None and component.node.type != "identifier":
        return None
    if component.node is not None and component.node.parent is not None:
        rewriter.replacements[component.node.parent.id] = ""
    return component
