"""Translates one script or `.vue` file: analysis, emission, printing. The output is valid but not yet formatted."""

from collections.abc import Iterable

from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.analyze.project import ProjectAnalysis
from v2r.compiler.analyze.source_file import SourceFile
from v2r.compiler.emit.context import ModuleContext
from v2r.compiler.emit.module.main_component import prepare_main_component
from v2r.compiler.emit.module.program import emit_module, format_gap_notice
from v2r.compiler.hosted_package import HOST_MODULE
from v2r.compiler.jsx.code import js
from v2r.compiler.jsx.printer import print_code
from v2r.compiler.layout import Layout
from v2r.compiler.names import to_literal
from v2r.core.conversion import ConvertedFile
from v2r.core.errors import TranslationError
from v2r.core.gaps import create_gap
from v2r.lang_vue2.project.app import SourceApp
from v2r.stacks.mapping import Mappings


class Translator:
    """Can be pickled for another process."""

    def __init__(self, app: SourceApp, mappings: Mappings, paths: Iterable[str], layout: Layout) -> None:
        self.project = ProjectAnalysis(app, mappings, paths, layout)

    def translate_file(self, path: str) -> ConvertedFile:
        """A file that cannot be translated at all gets a gap, and an output that says so."""
        self.project.sources.discard_excess()
        source, text = self.project.sources[path], ""
        try:
            text = source.text
            return self._translate_source(source)
        except RecursionError:
            error = TranslationError("file-limit", "its code is nested too deeply")
        except TranslationError as raised:
            error = raised
        finally:
            self.project.sources.pop(path, None)
        gap = create_gap(error.code, error.subject, path, error.line, text)
        specifier = self.project.layout.get_support_specifier(path, "runtime/gap")
        value = f"notMigrated({to_literal(path)})" + ".component" * source.is_sfc
        code = f"{format_gap_notice(gap)}\nimport {{ notMigrated }} from {to_literal(specifier)};\n\n"
        return ConvertedFile(path, {self._get_output_path(path): f"{code}export default {value};\n"}, [gap])

    def _translate_source(self, source: SourceFile) -> ConvertedFile:
        context = ModuleContext(ModuleAnalysis(self.project, source))
        if source.is_sfc and (component := source.default_component):
            context.main = prepare_main_component(context, component)
        code = emit_module(context)
        # A plug-in need not import Vue, so each entry loads `compat` before it installs one.
        if self.project.loads_compat and any(entry.file == source.path for entry in self.project.app.entries):
            code = js(t"import {to_literal(context.imports.get_specifier(f'~/{HOST_MODULE}'))};\n{code}")
        result, output_path = context.report.result, self._get_output_path(source.path)
        result.outputs[output_path], result.links = print_code(code, output_path)
        if context.main is not None:
            result.outputs |= context.main.styles.outputs
            result.links += context.main.styles.links
            result.gaps += context.main.styles.gaps
        return result

    def _get_output_path(self, path: str) -> str:
        return self.project.layout.get_output_path(path, self.project.get_output_suffix(path))
