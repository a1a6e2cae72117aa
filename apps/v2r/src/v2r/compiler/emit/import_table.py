"""The imports that the emitter adds to one module: runtime helpers, mapped library exports and global components."""

from collections.abc import Container

from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.emit.identifiers import IdentifierTable
from v2r.compiler.names import to_literal
from v2r.compiler.runtime_exports import HELPER_MODULES, HELPER_TYPES
from v2r.stacks.mapping import Export


class ImportTable:
    """A `module` that starts with `~/` is a support module of the target."""

    def __init__(self, analysis: ModuleAnalysis, names: IdentifierTable) -> None:
        self._analysis, self._names = analysis, names
        self._local_names: dict[tuple[str, str], str] = {}

    def add_import(self, module: str, export: str, preferred_name: str) -> str:
        """Return the local name of `export`."""
        if (module, export) not in self._local_names:
            self._local_names[module, export] = self._names.declare_import(preferred_name)
        return self._local_names[module, export]

    def add_helper(self, name: str) -> str:
        """Import one of React's or the runtime's exports."""
        module = HELPER_MODULES[name]
        return self.add_import(module if module == "react" else f"~/{module}", name, name)

    def add_mapped_export(self, export: Export, fallback_name: str) -> str:
        """Return the expression for `export`. `fallback_name` is used where its own name is taken or `default`."""
        name, dot, member = export.export.partition(".")
        is_free = name != "default" and ((export.module, name) in self._local_names or not self._names.is_taken(name))
        return self.add_import(export.module, name, name if is_free else fallback_name) + dot + member

    def get_specifier(self, module: str) -> str:
        layout = self._analysis.project.layout
        return layout.get_support_specifier(self._analysis.path, module[2:]) if module.startswith("~/") else module

    def format_statements(self) -> list[str]:
        names_by_module: dict[str, list[tuple[str, str]]] = {}
        for module, export in sorted(self._local_names, key=lambda key: (key[0].startswith("~"), key)):
            names_by_module.setdefault(module, []).append((export, self._local_names[module, export]))
        return [
            format_import(self.get_specifier(module), names, HELPER_TYPES) for module, names in names_by_module.items()
        ]


def format_import(specifier: str, names: list[tuple[str, str]], type_names: Container[str] = ()) -> str:
    """`names` pairs each imported name with its local one."""
    clauses = [local if name == "default" else f"* as {local}" for name, local in names if name in ("default", "*")]
    named = [
        "type " * (name in type_names) + (name if name == local else f"{name} as {local}")
        for name, local in names
        if name not in ("default", "*")
    ]
    clauses += ["{ " + ", ".join(named) + " }"] if named else []
    return f"import {', '.join(clauses)} from {to_literal(specifier)};"
