"""Add a probe to each statement and expression branch in a script's functions. Line numbers are preserved."""

from tree_sitter import Node

from v2r.browser.original import branches
from v2r.browser.original.definitions import get_definition_name
from v2r.browser.original.probes import HIT_FUNCTION, Edit, ProbeKind, Probes, apply_edits
from v2r.lang_vue2.parse import syntax

_UNPROBED = frozenset({"function_declaration", "empty_statement", "type_alias_declaration", "interface_declaration"})
_BODIES = {
    "if_statement": "consequence",
    "for_statement": "body",
    "for_in_statement": "body",
    "while_statement": "body",
    "do_statement": "body",
}


def instrument_script(
    code: str, root: Node, file: str, first_line: int, probes: Probes, *, is_setup: bool = False
) -> str:
    """`is_setup`: the top level is the body of a function, as in `<script setup>`."""
    return Instrumenter(file, first_line, probes).instrument_code(code, root, is_setup)


class Instrumenter:
    """Inserts only ES3 syntax, so that the result builds wherever the input does."""

    def __init__(self, file: str, first_line: int, probes: Probes, *, is_template: bool = False) -> None:
        self._file, self._first_line, self._probes, self._is_template = file, first_line, probes, is_template
        self._openings: list[Edit] = []
        self._closings: list[Edit] = []

    def instrument_code(self, code: str, root: Node, is_function_body: bool, conditions: Node | None = None) -> str:
        """`conditions` is an expression in `root` of which only the truthiness is used."""
        pending = [(root, is_function_body)]
        while pending:
            node, in_function = pending.pop()
            if in_function and node.parent is not None and node.type != "comment":
                self._probe_statement(node, node.parent)
                self._probe_operand(node, node.parent, conditions)
            inside = in_function or node.type in syntax.FUNCTION_TYPES
            pending.extend((child, inside) for child in reversed(node.named_children))
        # Offsets count bytes, which Latin-1 maps to characters one to one.
        edited = apply_edits(code.encode().decode("latin-1"), [*reversed(self._closings), *self._openings])
        return edited.encode("latin-1").decode()

    def _probe_statement(self, node: Node, parent: Node) -> None:
        if _is_listed_statement(node, parent):
            self._wrap_node(node, f"{self._add_hit(node, 'line')};")
        elif _is_bare_body(node, parent):
            # The spaces keep `}}` out of an interpolation.
            self._wrap_node(node, f"{{{self._add_hit(node, 'line')};", " } ")
        elif _is_field(node, parent, "arrow_function", "body") and node.type != "statement_block":
            self._wrap_node(node, f"({self._add_hit(node, 'line')},", ")")

    def _probe_operand(self, node: Node, parent: Node, conditions: Node | None) -> None:
        operator = branches.get_operator(parent)
        if not operator:
            return
        test = parent.child_by_field_name("condition" if operator == "?" else "left")
        source = " ".join(syntax.get_text(test).split())[:80]
        if branches.is_in_module_specifier(parent):
            # A bundler resolves the arms of `require(test ? a : b)` only while they are unchanged.
            if operator == "?" and node == test and not branches.is_folded_by_bundler(node):
                hits = [self._add_hit(node, "branch", f"{source} is {value}") for value in ("true", "false")]
                self._wrap_node(node, "((", f")?({hits[0]},true):({hits[1]},false))")
        elif node != test:
            if branches.get_operator(syntax.unwrap_expression(node)) != "?":
                state = branches.describe_state(operator, _is_field(node, parent, parent.type, "consequence"))
                self._wrap_node(node, f"({self._add_hit(node, 'branch', f'{source} is {state}')},", ")")
        elif branches.can_be_result(node, parent, conditions):
            state, suffix = ("true", "Truthy") if operator == "||" else ("defined", "Defined")
            function = (
                HIT_FUNCTION + suffix if self._is_template else f"({HIT_FUNCTION}{suffix}||function(n,v){{return v}})"
            )
            self._wrap_node(node, f"{function}({self._add_probe(node, 'branch', f'{source} is {state}')},", ")")

    def _add_hit(self, node: Node, kind: ProbeKind, condition: str = "") -> str:
        call = f"{HIT_FUNCTION}({self._add_probe(node, kind, condition)})"
        # A web worker has its own `Math`, without the hit function.
        return call if self._is_template else f"{HIT_FUNCTION}&&{call}"

    def _add_probe(self, node: Node, kind: ProbeKind, condition: str) -> int:
        subject = "this expression" if self._is_template else "its function"
        how = _describe_trigger(node, f" while {condition}" if condition else "", subject)
        definition = "" if self._file.endswith(".vue") else get_definition_name(node)
        return self._probes.add_probe(self._file, self._first_line + node.start_point[0], kind, how, definition)

    def _wrap_node(self, node: Node, before: str, after: str = "") -> None:
        self._openings.append(Edit(node.start_byte, node.start_byte, before))
        self._closings.append(Edit(_find_code_end(node), _find_code_end(node), after))


def _find_code_end(node: Node) -> int:
    """The node of a statement without a semicolon includes a trailing comment."""
    code = [part for part in node.children if part.type != "comment" and part.end_byte > part.start_byte]
    return _find_code_end(code[-1]) if code else node.end_byte


def _is_field(node: Node, parent: Node, parent_type: str, field: str) -> bool:
    return parent.type == parent_type and parent.child_by_field_name(field) == node


def _is_listed_statement(node: Node, parent: Node) -> bool:
    if parent.type not in ("statement_block", "switch_case", "switch_default") or node.type in _UNPROBED:
        return False
    is_prologue = syntax.get_text(node).startswith(("super(", "'use strict'", '"use strict"'))
    return not is_prologue and node.type != "statement_block" and not _is_field(node, parent, "switch_case", "value")


def _is_bare_body(node: Node, parent: Node) -> bool:
    if node.type == "statement_block":
        return False
    if parent.type == "else_clause":
        return node.type != "if_statement"
    return parent.type in _BODIES and _is_field(node, parent, parent.type, _BODIES[parent.type])


def _describe_trigger(node: Node, condition: str, anonymous_subject: str) -> str:
    """Name the innermost named function around `node`, and `condition` or else the innermost enclosing condition."""
    while parent := node.parent:
        if not condition:
            condition = _describe_condition(node, parent)
        if parent.type in syntax.FUNCTION_TYPES and (name := _get_function_name(parent)):
            return f"make {name}() run{condition}"
        node = parent
    return f"make {anonymous_subject} run{condition}"


def _describe_condition(node: Node, parent: Node) -> str:
    if parent.type == "if_statement":
        test = " ".join(syntax.get_text(parent.child_by_field_name("condition")).split())[:80]
        return f" while {test} is {'false' if node.type == 'else_clause' else 'true'}"
    if parent.type == "switch_case":
        return f" for the case {syntax.get_text(parent.child_by_field_name('value'))}"
    if parent.type == "catch_clause" or (
        node.type == "arguments" and syntax.get_callee_text(parent).endswith(".catch")
    ):
        return " and fail"
    return ""


def _get_function_name(function: Node) -> str:
    parent = function.parent
    name = function.child_by_field_name("name")
    if name is None and parent is not None and parent.type in ("pair", "variable_declarator"):
        name = parent.named_children[0]
    return syntax.get_text(name)
