"""Split a script into definitions, the unit of coverage for a module that a page uses only in part.

A definition is a top-level binding (`fetchUser`), a member of one (`default.fetchUser`), or `SIDE_EFFECTS`.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.compiler.names import normalize_name
from v2r.lang_vue2.parse import syntax

SIDE_EFFECTS = ""
"""The top-level statements that bind no name, such as the registration of an interceptor."""
NAMESPACE = "*"
_ACCESSOR_KEYS = frozenset({"get", "set", "handler", "default", "validator"})
_ASSIGNMENT_TARGET = re.compile(r"(?:module\.)?exports(?:\.(?P<export>[\w$]+))?|(?P<owner>[\w$]+)\.prototype\.[\w$]+")
_VARIABLES = frozenset({"identifier", "shorthand_property_identifier"})


@dataclass
class Definition:
    variables: set[str] = field(default_factory=set)
    indexed_variables: set[str] = field(default_factory=set)
    """Read as `table[key]`, which may select any member."""
    words: set[str] = field(default_factory=set)
    """Normalized property names and strings, any of which may name a member of another definition."""
    call_lines: set[int] = field(default_factory=set)
    """Lines with a call, by which the graph's edges for `require` and `import()` are attributed."""


@dataclass
class Module:
    definitions: dict[str, Definition] = field(default_factory=lambda: defaultdict(Definition))
    imports: dict[str, tuple[str, str]] = field(default_factory=dict)
    """By local name: the specifier, and the imported name or `NAMESPACE`."""
    exports: dict[str, str] = field(default_factory=dict)
    """The local name of each export that has a different one."""
    star_exports: list[str] = field(default_factory=list)


def read_module(root: Node) -> Module:
    module = Module()
    for statement in syntax.get_children(root):
        if statement.type == "import_statement":
            _read_import(statement, module)
        elif statement.type == "export_statement" and not _get_exported_code(statement):
            _read_export_list(statement, module)
        else:
            _read_statement(statement, module)
    return module


def get_definition_name(node: Node) -> str:
    """The definition that contains `node`."""
    ancestors = [node]
    while (parent := ancestors[-1].parent) and parent.parent:
        ancestors.append(parent)
    name = _get_binding_name(ancestors[::-1])
    for ancestor in reversed(ancestors):
        name = _get_inner_name(name, ancestor)
        if _is_defining_function(ancestor):
            break
    return name


def _read_statement(statement: Node, module: Module) -> None:
    if syntax.get_text(statement).startswith("export default") and (
        code := statement.child_by_field_name("declaration")
    ):
        module.exports["default"] = syntax.get_text(code.child_by_field_name("name"))
    declaration = _get_exported_code(statement) or statement
    declarators = [part for part in syntax.get_children(declaration) if part.type == "variable_declarator"]
    pending = [(node, _get_binding_name([statement, declaration, node]), False) for node in declarators or [statement]]
    for declarator in declarators:
        first, *others = syntax.get_bound_names(declarator) or [""]
        for other in others:
            module.definitions[other].variables.add(first)
    while pending:
        node, name, in_function = pending.pop()
        name = name if in_function else _get_inner_name(name, node)
        _record_references(node, module.definitions[name])
        pending += [(child, name, in_function or _is_defining_function(node)) for child in node.named_children]


def _record_references(node: Node, definition: Definition) -> None:
    if node.type in _VARIABLES:
        definition.variables.add(syntax.get_text(node))
    elif node.type in ("property_identifier", "shorthand_property_identifier_pattern", "string_fragment"):
        is_key = (
            node.type == "property_identifier" and node.parent and node.parent.type in ("pair", "method_definition")
        )
        if not is_key:
            definition.words.add(normalize_name(syntax.get_text(node)))
    elif node.type == "subscript_expression" and syntax.get_field(node, "index").type != "string":
        definition.indexed_variables.add(syntax.get_text(node.child_by_field_name("object")))
    elif node.type == "call_expression":
        definition.call_lines.add(syntax.get_line(node))


def _get_exported_code(statement: Node) -> Node | None:
    if statement.type != "export_statement":
        return None
    return statement.child_by_field_name("declaration") or statement.child_by_field_name("value")


def _get_binding_name(path: list[Node]) -> str:
    """`path` starts at a top-level statement and descends from it."""
    code = _get_exported_code(path[0]) or path[0]
    if code.type in ("lexical_declaration", "variable_declaration"):
        declarator = next((node for node in path[:3] if node.type == "variable_declarator"), None)
        return next(iter(syntax.get_bound_names(declarator) if declarator else []), SIDE_EFFECTS)
    if code.type.endswith("_declaration"):
        return syntax.get_text(code.child_by_field_name("name"))
    if path[0].type == "export_statement":
        return "default"
    assignment = next((part for part in syntax.get_children(code) if part.type == "assignment_expression"), None)
    target = (
        _ASSIGNMENT_TARGET.fullmatch(syntax.get_text(assignment.child_by_field_name("left"))) if assignment else None
    )
    if target is None:
        return SIDE_EFFECTS
    return target[0].replace(".prototype", "") if target["owner"] else target["export"] or "default"


def _get_inner_name(name: str, node: Node) -> str:
    """Return the definition that `node` starts, else its parent's `name`. `node` is outside any defining function."""
    binding, _, member = name.partition(".")
    if node.type in ("pair", "method_definition", "shorthand_property_identifier"):
        key = syntax.get_entry_key(node)
    elif node.type == "function_declaration" and node.parent and node.parent.type == "statement_block":
        key = syntax.get_text(node.child_by_field_name("name"))
    else:
        return name
    if not key or (member and key in _ACCESSOR_KEYS):
        return name
    return f"{binding}.{key.partition('.')[0]}"


def _is_defining_function(node: Node) -> bool:
    """A function that wraps a whole module, as in an IIFE or UMD, only contains definitions."""
    if node.type not in syntax.FUNCTION_TYPES:
        return False
    call = node.parent
    while call and call.type in ("parenthesized_expression", "arguments"):
        call = call.parent
    is_call = call is not None and call.type == "call_expression"
    return not (
        call and is_call and syntax.unwrap_expression(syntax.get_field(call, "function")).type in syntax.FUNCTION_TYPES
    )


def _read_import(statement: Node, module: Module) -> None:
    specifier = syntax.get_string_value(statement.child_by_field_name("source")) or ""
    for node in syntax.walk_tree(statement):
        if node.type == "import_specifier":
            name = syntax.get_text(node.child_by_field_name("name"))
            module.imports[syntax.get_text(node.child_by_field_name("alias")) or name] = specifier, name
        elif node.type == "identifier" and node.parent and node.parent.type in ("import_clause", "namespace_import"):
            module.imports[syntax.get_text(node)] = (
                specifier,
                "default" if node.parent.type == "import_clause" else NAMESPACE,
            )


def _read_export_list(statement: Node, module: Module) -> None:
    specifier = syntax.get_string_value(statement.child_by_field_name("source"))
    entries = [node for node in syntax.walk_tree(statement) if node.type in ("export_specifier", "namespace_export")]
    if specifier and not entries:
        module.star_exports.append(specifier)
    for entry in entries:
        words = syntax.get_text(entry).split()
        if specifier:
            # A re-export binds no local name, so it gets a name that is not a valid identifier.
            module.exports[words[-1]] = f"export {words[-1]}"
            module.imports[f"export {words[-1]}"] = specifier, words[0]
        else:
            module.exports[words[-1]] = words[0]
