"""Facts about one module: its imports, its variables, and how its functions are called."""

from tree_sitter import Node

from v2r.compiler.analyze.bindings import read_bindings
from v2r.compiler.analyze.project import ProjectAnalysis
from v2r.compiler.analyze.source_file import SourceFile
from v2r.compiler.analyze.tokens import get_call, get_parent, iter_ancestors
from v2r.compiler.names import GLOBAL_NAMES, RESERVED_WORDS
from v2r.lang_vue2.parse.syntax import get_arguments, get_bound_names

_DECLARABLE_TYPES = frozenset({"identifier", "shorthand_property_identifier_pattern", "type_identifier"})


class ModuleAnalysis:
    def __init__(self, project: ProjectAnalysis, source: SourceFile) -> None:
        self.project, self.source, self.path = project, source, source.path
        self.script, self.index = source.script, source.index
        self.bindings = read_bindings(project.app, project.mappings, source.path, self.script.root)
        self.is_typescript_output = project.get_output_suffix(source.path) != ".js"
        self._variables: dict[str, bool] = {}
        self._declarations: dict[str, bool] = {}

    def is_vue(self, name: str) -> bool:
        """Return whether `name` is the Vue constructor: imported, global, or the parameter of a plug-in."""
        binding = self.bindings.get(name)
        return binding.is_vue if binding else name in ("Vue", "_Vue")

    def is_name_taken(self, name: str) -> bool:
        """Return whether a new variable called `name` would be invalid or could clash with one of the source."""
        if name in GLOBAL_NAMES or name in RESERVED_WORDS:
            return True
        if name in self.bindings:
            return not self.bindings[name].is_erased
        if name not in self._variables:
            self._variables[name] = name in self.source.text and self._has_variable(name)
        return self._variables[name]

    def _has_variable(self, name: str) -> bool:
        return any(token.type in _DECLARABLE_TYPES for token in self.index.find_script_tokens(name)) or any(
            snippet.role == "parameters" for _, snippet in self.index.find_template_tokens(name)
        )

    def get_argument_counts(self, name: str) -> list[int]:
        """Return the argument count of each call of a function or method called `name`, unless it has a spread."""
        calls = map(get_arguments, filter(None, map(get_call, self.index.find_tokens(name))))
        return [len(arguments) for arguments in calls if all(node.type != "spread_element" for node in arguments)]

    def is_declared_locally(self, name: str, use: Node) -> bool:
        """Return whether `name` is a parameter of a function around `use`, or a variable anywhere in the script."""
        for ancestor in iter_ancestors(use):
            parameters = ancestor.child_by_field_name("parameters") or ancestor.child_by_field_name("parameter")
            if parameters is not None and name in get_bound_names(parameters):
                return True
        if name not in self._declarations:
            tokens = self.index.find_script_tokens(name)
            self._declarations[name] = any(get_parent(token, "variable_declarator", "name") for token in tokens)
        return self._declarations[name]
