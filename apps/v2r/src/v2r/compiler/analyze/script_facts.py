"""Reads from one script the facts that affect other files: imports, registrations, inheritance and globals."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from v2r.compiler.analyze.bindings import get_import_specifier, read_imported_names
from v2r.compiler.analyze.code_index import CodeIndex
from v2r.compiler.analyze.tokens import get_call, get_keyed_pair, get_parent, get_reference, search_tokens
from v2r.compiler.analyze.usage_facts import ASSET_KINDS
from v2r.lang_vue2.parse.syntax import (
    FUNCTION_TYPES,
    get_arguments,
    get_callee_text,
    get_children,
    get_entries,
    get_entry_key,
    get_entry_value,
    get_field,
    get_string_value,
    get_text,
)
from v2r.lang_vue2.script.definitions import OPTIONS

_VUE_OBJECT = re.compile(r"(?i)(?:vue|app)\w*$")
_DOLLAR_NAME = re.compile(rb"\$[\w$]+")
_WORD = re.compile(rb"[\w-]+")
_INHERITING_NAME = re.compile(r"[mM]ixins|\bextends?$|\bVue$")


class Registration(NamedTuple):
    kind: str
    name: str | None
    """None if it is computed, as in a loop over many."""
    variable: str


def iter_imports(index: CodeIndex) -> Iterator[tuple[str, str]]:
    """Yield the name that each import gives to a default export, or "" if it gives none, and its specifier."""
    for statement in index.script.named_children:
        names = read_imported_names(statement) if (specifier := get_import_specifier(statement)) else []
        if specifier and any(imported != "*" for imported, _, _ in names):
            yield next((local for imported, local, _ in names if imported == "default"), ""), specifier
    for token in index.find_script_tokens("import"):
        call = get_parent(token.parent, "call_expression", "function")
        specifier = get_string_value(next(iter(get_arguments(call)), None)) if call else None
        if call and specifier and (name := _get_loader_name(call)):
            yield name, specifier


def find_import_origin(index: CodeIndex, variable: str) -> tuple[str, str] | None:
    """Return the specifier and the imported name of `variable`, if an import statement declares it."""
    for statement in index.script.named_children:
        if specifier := get_import_specifier(statement):
            for imported, local, _ in read_imported_names(statement):
                if local == variable:
                    return specifier, imported
    return None


def _get_loader_name(call: Node) -> str | None:
    """Return `name` for `name: () => import(...)` or `name = () => import(...)`."""
    while call.parent is not None and call.parent.start_byte == call.start_byte:
        call = call.parent
    loader = get_parent(call, "arrow_function", "body")
    if pair := get_parent(loader, "pair"):
        return get_entry_key(pair)
    binding = get_parent(loader, "variable_declarator") or get_parent(loader, "assignment_expression")
    return get_text(get_children(binding)[0]) if binding else None


def iter_registrations(index: CodeIndex) -> Iterator[Registration]:
    """Yield the calls of `Vue.component`, `Vue.directive` and `Vue.filter`."""
    for kind in ASSET_KINDS:
        for call in filter(None, map(get_call, index.find_script_tokens(kind))):
            if _VUE_OBJECT.search(get_text(get_field(call, "function").child_by_field_name("object"))):
                name, *values = get_arguments(call) or [call]
                variable = get_text(values[0]) if values and values[0].type == "identifier" else ""
                yield Registration(kind, get_string_value(name) if values else None, variable)


def iter_option_values(index: CodeIndex, name: str) -> Iterator[Node]:
    """Yield the value of each object entry called `name`."""
    return map(get_entry_value, filter(None, map(get_keyed_pair, index.find_script_tokens(name))))


def iter_component_names(index: CodeIndex) -> Iterator[str]:
    """Yield the `name` option of each object that may be a component."""
    for value in iter_option_values(index, "name"):
        literal = value.parent.parent if value.parent else None
        if literal is not None and (name := get_string_value(value)):
            is_element = get_parent(literal, "array") is not None
            if not is_element or len(OPTIONS.intersection(map(get_entry_key, get_children(literal)))) > 1:
                yield name


def iter_instance_globals(index: CodeIndex) -> Iterator[str]:
    """Yield each `$name` that is assigned, defined by its name in quotes, or written as a key or a method."""
    for token in search_tokens(index.script, _DOLLAR_NAME):
        if token.type == "string_fragment":
            is_definition = token.parent is not None and _is_property_name(token.parent)
        else:
            parent_type = token.parent.type if token.parent else ""
            is_key = token.type == "property_identifier" and parent_type != "member_expression"
            is_definition = is_key or get_parent(get_reference(token), "assignment_expression", "left") is not None
        if is_definition and _DOLLAR_NAME.fullmatch(token.text or b""):
            yield get_text(token)


def _is_property_name(string: Node) -> bool:
    """Return False where `string` only reads a member, or is the last argument of a call."""
    subscript = get_parent(string, "subscript_expression", "index")
    if subscript is not None:
        return get_parent(subscript, "assignment_expression", "left") is not None
    return string.next_named_sibling is not None or get_parent(string, "arguments") is None


def read_key_codes(index: CodeIndex) -> dict[str, str]:
    """Read the assignments to `Vue.config.keyCodes` and to its properties."""
    values: dict[str, Node] = {}
    for table in map(get_reference, index.find_script_tokens("keyCodes")):
        member = get_parent(table, "member_expression", "object")
        if assignment := get_parent(member or table, "assignment_expression", "left"):
            value = get_field(assignment, "right")
            values |= {get_text(get_field(member, "property")): value} if member else _read_table(index, value)
    return {name: get_text(value) for name, value in values.items() if value.type == "number"}


def _read_table(index: CodeIndex, value: Node) -> dict[str, Node]:
    """Return the entries of the object literal that `value` is, or that initialises the variable `value`."""
    tokens = index.find_script_tokens(get_text(value)) if value.type == "identifier" else ()
    declarator = next(filter(None, (get_parent(token, "variable_declarator", "name") for token in tokens)), None)
    return get_entries(declarator.child_by_field_name("value") if declarator else value)


def is_inherited(index: CodeIndex, variable: str) -> bool:
    """Return whether the script uses `variable` as a mixin, a base class, a constructor or spread options."""
    return any(_is_base(token) for token in index.find_script_tokens(variable) if token.type == "identifier")


def _is_base(token: Node) -> bool:
    """Follow the value of `token` outwards, through any expression, to the construct that takes it."""
    node = token
    while (parent := node.parent) is not None and parent.type not in FUNCTION_TYPES and "statement" not in parent.type:
        if parent.type in ("extends_clause", "spread_element") or parent.child_by_field_name("constructor") == node:
            return True
        if parent.type == "pair":
            return get_entry_key(parent) in ("mixins", "extends")
        if parent.type in ("variable_declarator", "assignment_expression"):
            return _INHERITING_NAME.search(get_text(get_children(parent)[0])) is not None
        if parent.type == "arguments" and parent.parent and _INHERITING_NAME.search(get_callee_text(parent.parent)):
            return True
        node = parent
    return False


def iter_words(index: CodeIndex) -> Iterator[str]:
    """Yield the words of all names and strings in the script."""
    for token in {token.id: token for token in search_tokens(index.script, _WORD)}.values():
        yield from map(bytes.decode, _WORD.findall(token.text or b""))


def iter_jsx_ref_tags(index: CodeIndex) -> Iterator[str]:
    for token in index.find_script_tokens("ref"):
        attribute = get_parent(token, "jsx_attribute")
        if attribute is not None and attribute.parent is not None:
            yield get_text(attribute.parent.child_by_field_name("name"))
