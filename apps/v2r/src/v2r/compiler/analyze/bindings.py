"""The names that a module's import statements declare, and where each comes from."""

from dataclasses import dataclass

from tree_sitter import Node

from v2r.compiler.analyze.tokens import get_parent
from v2r.compiler.mapping_rules import find_rule
from v2r.compiler.runtime_exports import COMPILED_AWAY, REDIRECTS
from v2r.lang_vue2.parse.syntax import (
    get_children,
    get_entry_key,
    get_field,
    get_line,
    get_string_value,
    get_text,
    walk_tree,
)
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.script.definitions import is_component_definition
from v2r.stacks.mapping import ImportMapping, Mappings

_REFERENCE_TYPES = ("identifier", "shorthand_property_identifier")


@dataclass
class Binding:
    local: str
    imported: str
    specifier: str
    line: int
    file: str | None
    """The app's file that `specifier` resolves to."""
    is_type: bool = False
    is_from_vue_library: bool = False
    """It comes from Vue or from a library that needs Vue, so the target lacks its types."""
    mapping: ImportMapping | None = None
    is_only_registered: bool = False
    """It comes from an unmapped library, and the script names it only in a `components` option."""

    @property
    def package(self) -> str:
        return "vue" if self.specifier.startswith("vue/dist/") else self.specifier

    @property
    def is_vue(self) -> bool:
        return (self.package == "vue" and self.imported in ("default", "*")) or (
            self.package in COMPILED_AWAY and self.imported == "Vue"
        )

    @property
    def is_sfc_import(self) -> bool:
        return self.file is not None and self.file.endswith(".vue")

    @property
    def is_erased(self) -> bool:
        """Whether the output does not declare this name, which leaves it free."""
        is_mapped_tag = self.mapping is not None and self.imported in self.mapping.tags
        return self.package in COMPILED_AWAY or is_mapped_tag or self.is_only_registered


def read_bindings(app: SourceApp, mappings: Mappings, path: str, program: Node) -> dict[str, Binding]:
    bindings = {}
    for statement in program.named_children:
        specifier = get_import_specifier(statement)
        if specifier is None or not (names := read_imported_names(statement)):
            continue
        file = app.resolve_import(path, specifier)
        mapping = None if file else find_rule(mappings.imports, specifier)
        is_library = not file and not app.is_local(specifier) and (mapping is not None or app.is_vue_only(specifier))
        for imported, local, is_type in names:
            bindings[local] = Binding(
                local, imported, specifier, get_line(statement), file, is_type, is_library, mapping
            )
            if is_library and mapping is None and specifier not in REDIRECTS:
                bindings[local].is_only_registered = _is_only_registered(program, local)
    return bindings


def _is_only_registered(program: Node, local: str) -> bool:
    statements = (statement for statement in program.named_children if statement.type != "import_statement")
    nodes = (node for statement in statements for node in walk_tree(statement))
    references = [node for node in nodes if node.type in _REFERENCE_TYPES and get_text(node) == local]
    return bool(references) and all(map(_is_components_entry, references))


def _is_components_entry(reference: Node) -> bool:
    table = get_parent(get_parent(reference, "pair", "value") or reference, "object")
    option = get_parent(table, "pair", "value")
    owner = get_parent(option, "object")
    if option is None or owner is None or get_entry_key(option) != "components":
        return False
    # A plug-in's options may have this key too, and they stay as they are.
    return get_parent(owner, "export_statement") is not None or is_component_definition(owner)


def get_import_specifier(statement: Node) -> str | None:
    """Return None if `statement` is not an ES import."""
    return get_string_value(statement.child_by_field_name("source")) if statement.type == "import_statement" else None


def read_imported_names(statement: Node) -> list[tuple[str, str, bool]]:
    """Return the imported name, the local name and whether it is a type, for each name in an import statement."""
    names = []
    is_type = has_type_keyword(statement)
    clauses = (clause for clause in statement.named_children if clause.type == "import_clause")
    for part in (part for clause in clauses for part in get_children(clause)):
        if part.type != "named_imports":
            names.append(("default" if part.type == "identifier" else "*", get_text(part).split()[-1], is_type))
            continue
        for entry in (entry for entry in part.named_children if entry.type == "import_specifier"):
            imported, local = get_text(get_field(entry, "name")), get_text(get_children(entry)[-1])
            names.append((imported, local, is_type or has_type_keyword(entry)))
    return names


def has_type_keyword(node: Node) -> bool:
    return any(part.type == "type" for part in node.children)
