"""Finds reads of environment variables that the build does not define and whose absence the code does not handle."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse import syntax
from v2r.lang_vue2.parse.sfc import parse_sfc
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.project.app import ENV_OBJECTS, SCRIPT_EXTENSIONS, SourceApp, cache_per_app
from v2r.lang_vue2.project.frameworks.registry import get_framework
from v2r.lang_vue2.project.imports.graph import build_graph

_COMPARISONS = frozenset({"==", "===", "!=", "!==", "in"})
_BRANCHES = frozenset({"if_statement", "ternary_expression", "while_statement"})
_HTML_READ = re.compile(r"%(VITE_\w+)%|<%[=-]\s*(?:process\.env\.)?(VUE_APP_\w+)\s*%>")


class UndefinedVariable(NamedTuple):
    name: str
    file: str
    line: int
    mode: str
    is_configurable: bool
    """A `.env` file or the build's environment could define it. Otherwise it is undefined in every deployment."""
    is_concatenated: bool

    @property
    def prevents_proof(self) -> bool:
        """True if a deployed page may have a value that the compared one lacks, or has "undefined" in a string."""
        return self.is_configurable or self.is_concatenated

    @property
    def message(self) -> str:
        return f"{self.file}:{self.line} reads {self.name}, which is undefined in a build for mode {self.mode}."

    @property
    def fix(self) -> str:
        if not self.is_configurable:
            return "The bundler does not give the page a variable of that name. Rename it, or set it under source.env."
        return f"Define it in .env.{self.mode}.local or under source.env in the profile, or give the read a fallback."


@cache_per_app
def find_undefined_variables(app: SourceApp) -> list[UndefinedVariable]:
    """Return the first such read of each variable in each file that an entry loads."""
    graph, client_env = build_graph(app), _get_client_env(app)
    has_prefix_rule = bool(get_framework(app.bundler).env_prefixes)
    reads: dict[tuple[str, str], UndefinedVariable] = {}
    pages = {entry.html for entry in app.entries if entry.html}
    for path in sorted({*graph.closure(entry.file for entry in app.entries if entry.file in graph), *pages}):
        if path not in pages and not path.endswith((".vue", *SCRIPT_EXTENSIONS)):
            continue
        try:
            for name, line, is_concatenated in _find_file_reads(app, path):
                if name not in client_env:
                    is_configurable = not has_prefix_rule or name.startswith(app.env_prefixes)
                    read = UndefinedVariable(name, path, line, app.build.mode, is_configurable, is_concatenated)
                    if read.prevents_proof > reads.setdefault((path, name), read).prevents_proof:
                        reads[path, name] = read
        except TranslationError, OSError:
            continue  # The compiler reports the file.
    return list(reads.values())


def _get_client_env(app: SourceApp) -> dict[str, str | None]:
    is_production = app.env.get("NODE_ENV") == "production"
    return {**get_framework(app.bundler).get_builtin_env(app.build.mode, is_production), **app.env}


def _find_file_reads(app: SourceApp, path: str) -> Iterator[tuple[str, int, bool]]:
    """Yield the name and line of each unhandled read, and whether its value is put into a string."""
    text = read_source(app.root / path)
    if not path.endswith((".vue", *SCRIPT_EXTENSIONS)):
        yield from ((m[1] or m[2], text.count("\n", 0, m.start()) + 1, True) for m in _HTML_READ.finditer(text))
    elif any(env_object in text for env_object in ENV_OBJECTS):
        scripts = [(text, syntax.allows_jsx(path), 1)]
        if path.endswith(".vue"):
            blocks = filter(None, (parse_sfc(text).script, parse_sfc(text).script_setup))
            scripts = [(block.content, block.attrs.get("lang") != "ts", block.line) for block in blocks]
        for code, jsx, first_line in scripts:
            for node in syntax.walk_tree(syntax.parse_script(code, jsx)):
                if node.type == "member_expression" and syntax.get_text(node) in ENV_OBJECTS:
                    for name, read in _find_reads(node, app):
                        yield name, first_line + read.start_point[0], _is_concatenated(read)


def _is_concatenated(read: Node) -> bool:
    parent = read.parent or read
    return parent.type == "template_substitution" or syntax.get_text(parent.child_by_field_name("operator")) in (
        "+",
        "+=",
    )


def _find_reads(env_object: Node, app: SourceApp) -> Iterator[tuple[str, Node]]:
    """Yield the unhandled reads through `env_object`, an expression that evaluates to the environment object."""
    parent = env_object.parent
    if parent is None:
        return
    if parent.child_by_field_name("object") == env_object:
        member = parent.child_by_field_name("property")
        name = syntax.get_text(member) if member else syntax.get_string_value(parent.child_by_field_name("index"))
        if name and name != "hasOwnProperty" and name not in app.env and not _is_handled(parent, app):
            yield name, parent
    elif parent.type == "variable_declarator" and parent.child_by_field_name("value") == env_object:
        target = syntax.get_field(parent, "name")
        if target.type == "identifier":
            for use in _find_uses(target):
                yield from _find_reads(use, app)
        for entry in syntax.get_children(target) if target.type == "object_pattern" else ():
            binding = entry.child_by_field_name("value") or entry
            if binding.type.endswith(("identifier", "identifier_pattern")) and not _is_binding_handled(binding, app):
                yield syntax.get_text(entry.child_by_field_name("key") or entry).strip("'\""), entry


def _is_handled(read: Node, app: SourceApp) -> bool:
    """True if the value is only tested, has a fallback, or is not evaluated while it is undefined."""
    if _is_guarded(read, app):
        return True
    node = read
    while parent := node.parent:
        operator = syntax.get_text(parent.child_by_field_name("operator"))
        is_left = parent.child_by_field_name("left") == node
        if operator in (*_COMPARISONS, "!", "typeof", "delete") or syntax.get_callee_text(parent) == "Boolean":
            return True
        if is_left and (operator in ("||", "??", "&&") or "assignment" in parent.type):
            return True
        if parent.child_by_field_name("condition") == node or parent.type == "switch_statement":
            return True
        if parent.type == "variable_declarator" and syntax.get_field(parent, "name").type == "identifier":
            return _is_binding_handled(syntax.get_field(parent, "name"), app)
        is_conversion = parent.type == "arguments" and parent.parent is not None
        is_conversion = is_conversion and syntax.get_callee_text(parent.parent or parent) in (
            "Boolean",
            "Number",
            "parseInt",
        )
        is_chain = parent.child_by_field_name("optional_chain") or parent.child_by_field_name("function") == node
        propagates = operator in ("||", "??", "&&") or (parent.type == "unary_expression" and operator == "+")
        is_converted = node.type == "arguments" or syntax.unwrap_expression(parent) != parent
        if not (propagates or is_conversion or is_chain or is_converted):
            return False
        node = parent
    return False


def _is_guarded(read: Node, app: SourceApp) -> bool:
    """True under a condition that tests the same expression, and in a branch for a development build."""
    tested = re.compile(rf"(?<![\w$.]){re.escape(syntax.get_text(read))}(?![\w$])")
    node = read
    while parent := node.parent:
        operator = syntax.get_text(parent.child_by_field_name("operator"))
        test = parent.child_by_field_name("condition" if parent.type in _BRANCHES else "left")
        if test and test != node and (parent.type in _BRANCHES or operator in ("&&", "||", "??")):
            runs_if_true = parent.child_by_field_name("alternative") != node and operator not in ("||", "??")
            outcome = _evaluate_test(test, app)
            is_tested = outcome is None and operator != "||" and tested.search(syntax.get_text(test))
            if is_tested or outcome == (not runs_if_true):
                return True
        if parent.type == "statement_block":
            exits = (
                item
                for item in syntax.get_children(parent)
                if item.end_byte <= node.start_byte and _is_early_exit(item)
            )
            if any(tested.search(syntax.get_text(syntax.get_field(item, "condition"))) for item in exits):
                return True
        node = parent
    return False


def _is_early_exit(statement: Node) -> bool:
    return statement.type == "if_statement" and any(
        node.type == "return_statement" for node in syntax.walk_tree(statement)
    )


def _evaluate_test(test: Node, app: SourceApp) -> bool | None:
    """Return the value of a test on one variable, or None for any other test."""
    match = re.fullmatch(
        r"(?:process|import\.meta)\.env\.(\w+)(?:\s*([=!])==?\s*['\"]([^'\"]*)['\"])?",
        syntax.get_text(syntax.unwrap_expression(test)),
    )
    if match is None:
        return None
    value = _get_client_env(app).get(match[1])
    return (value == match[3]) == (match[2] == "=") if match[2] else bool(value)


def _is_binding_handled(binding: Node, app: SourceApp) -> bool:
    declaration = _find_declaration(binding)
    is_exported = declaration.parent is not None and declaration.parent.type == "export_statement"
    return not is_exported and all(_is_handled(use, app) for use in _find_uses(binding))


def _find_declaration(binding: Node) -> Node:
    while binding.parent and not binding.type.endswith("_declaration"):
        binding = binding.parent
    return binding


def _find_uses(binding: Node) -> Iterator[Node]:
    declaration = _find_declaration(binding)
    for node in syntax.walk_tree(declaration.parent or declaration):
        is_name = node.type in ("identifier", "shorthand_property_identifier")
        if is_name and node.start_byte > binding.end_byte and node.text == binding.text:
            yield node
