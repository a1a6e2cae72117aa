"""The services that all emitters of one module share."""

from dataclasses import dataclass

from tree_sitter import Node

from v2r.compiler.analyze.instance_members import find_service
from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.emit.bundler.requests import RequestRewriter
from v2r.compiler.emit.bundler.specifiers import SpecifierRewriter
from v2r.compiler.emit.identifiers import IdentifierTable
from v2r.compiler.emit.import_table import ImportTable
from v2r.compiler.emit.report import Report
from v2r.compiler.emit.styles.convert import ComponentStyles
from v2r.compiler.jsx.code import Code
from v2r.compiler.names import to_literal
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.syntax import get_line
from v2r.lang_vue2.script.component import Component


@dataclass(frozen=True)
class MainComponent:
    """The default export of a `.vue` file, with what its other blocks add."""

    component: Component
    styles: ComponentStyles
    block_options: list[Code]
    """Entries that custom blocks add to the class's options."""


class ModuleContext:
    def __init__(self, module: ModuleAnalysis) -> None:
        self.module, self.project = module, module.project
        self.report = Report(module)
        self.names = IdentifierTable(module)
        self.imports = ImportTable(module, self.names)
        self.specifiers = SpecifierRewriter(module, self.imports)
        self.requests = RequestRewriter(module, self.specifiers)
        self.main: MainComponent | None = None

    def emit_gap(self, error: TranslationError) -> str:
        """Report `error` as a gap, and return the expression that replaces the construct."""
        is_gap = self.report.add_gap(error.code, error.subject, error.line)
        return f"{self.imports.add_helper('notMigrated')}({to_literal(error.subject)})" if is_gap else "undefined"

    def emit_service(self, name: str, node: Node) -> str | None:
        """Return the import that replaces a library's member such as `$message`, or None if the member stays."""
        export = find_service(self.project, name)
        if export is None:
            return None
        self.report.count_mapping_use(f"service:{name}")
        if export.gap:
            raise TranslationError("unsupported-by-target", f"{name}: {export.gap}", get_line(node))
        if export.drop:
            return "((..._: unknown[]) => {})" if self.module.is_typescript_output else "(() => {})"
        if export.module:
            self.report.add_rename(name, code := self.imports.add_mapped_export(export, name[1:]))
            return code
        return None
