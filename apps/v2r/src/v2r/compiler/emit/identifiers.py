"""Allocates the identifiers of one output module."""

from collections.abc import Container

from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.runtime_exports import HELPER_MODULES

_ALTERNATIVE_NAMES = {"h": "createElement", "app": "application", "each": "renderEach", "set": "setObserved"}


class IdentifierTable:
    def __init__(self, module: ModuleAnalysis) -> None:
        self._module = module
        self.renamed: dict[str, str] = {}
        """The output name of each import that cannot keep its name."""
        self.used: set[str] = set()
        """The source's identifiers that the output still refers to."""
        self.released: set[str] = set()
        """The source's names that the output does not declare, and so may use again."""
        self._declared: set[str] = set()
        self._imported: set[str] = set()

    def is_taken(self, name: str) -> bool:
        return name in self._declared or (name not in self.released and self._module.is_name_taken(name))

    def use_name(self, source_name: str) -> str:
        """Mark `source_name` as used, and return its output name."""
        self.used.add(source_name)
        return self.renamed.get(source_name, source_name)

    def find_free_name(self, preferred: str, excluded: Container[str] = ()) -> str:
        name, number = preferred, 1
        while name in excluded or self.is_taken(name):
            number += 1
            name = f"{preferred}{number}"
        return name

    def declare_name(self, preferred: str) -> str:
        """Reserve a name for a new top-level declaration."""
        self._declared.add(name := self.find_free_name(preferred, HELPER_MODULES.keys() | self._imported))
        return name

    def declare_import(self, preferred: str) -> str:
        if preferred in self._imported or self.is_taken(preferred):
            preferred = self.find_free_name(_ALTERNATIVE_NAMES.get(preferred, preferred), self._imported)
        self._imported.add(preferred)
        return preferred
