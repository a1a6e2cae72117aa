"""Evaluates statements. If a condition is unknown, both branches are evaluated."""

from tree_sitter import Node

from v2r.lang_vue2.parse.syntax import get_children, get_field, get_text
from v2r.lang_vue2.project.static.expressions import MAX_DEPTH, ExpressionEvaluator
from v2r.lang_vue2.project.static.values import (
    UNKNOWN,
    Closure,
    Opaque,
    Record,
    Scope,
    Value,
    get_properties,
    get_truthiness,
)

_MAX_ITERATIONS = 1000
_IDENTIFIER_TYPES = ("identifier", "shorthand_property_identifier_pattern")


class StatementEvaluator(ExpressionEvaluator):
    def run_function(self, function: Closure, arguments: list[Value]) -> Value:
        node, scope = function.node, function.scope.create_child()
        single = node.child_by_field_name("parameter")
        self._bind_all(
            [single] if single else get_children(node.child_by_field_name("parameters")), arguments, scope, True
        )
        body = get_field(node, "body")
        if body.type != "statement_block":
            return self.evaluate_expression(body, scope)
        return_values: list[Value] = []
        self.run_block(get_children(body), scope, return_values)
        known = [value for value in return_values if value is not None and not isinstance(value, Opaque)]
        return (known or return_values or [None])[0]

    def run_block(self, statements: list[Node], scope: Scope, return_values: list[Value]) -> bool:
        """Append the possible results to `return_values`. Return True if the block always exits early."""
        for statement in statements:
            declared = statement.child_by_field_name("declaration") or statement
            if declared.type == "function_declaration" and not declared.has_error:
                scope.names[get_text(get_field(declared, "name"))] = Closure(declared, scope)
        return any(self.run_statement(statement, scope, return_values) for statement in statements)

    def run_statement(self, node: Node | None, scope: Scope, return_values: list[Value]) -> bool:
        self.step_count += 1
        if node is None or node.has_error or self.is_exhausted or self.depth > MAX_DEPTH:
            return False
        self.depth += 1
        try:
            return self._dispatch_statement(node, scope, return_values)
        finally:
            self.depth -= 1

    def _dispatch_statement(self, node: Node, scope: Scope, return_values: list[Value]) -> bool:
        match node.type:
            case "expression_statement":
                self.evaluate_expression(get_children(node)[0], scope)
            case "lexical_declaration" | "variable_declaration":
                for declarator in get_children(node):
                    self.bind_pattern(
                        get_field(declarator, "name"), self.evaluate_field(declarator, "value", scope), scope
                    )
            case "class_declaration":
                scope.names[get_text(get_field(node, "name"))] = Opaque(file=scope.file)
            case "enum_declaration":
                members = [
                    member for member in get_children(get_field(node, "body")) if member.type == "enum_assignment"
                ]
                values = {
                    get_text(get_field(member, "name")): self.evaluate_field(member, "value", scope)
                    for member in members
                }
                scope.names[get_text(get_field(node, "name"))] = Record(values)
            case "return_statement":
                return_values.append(self.evaluate_expression(next(iter(get_children(node)), None), scope))
                return True
            case "break_statement" | "continue_statement":
                return True
            case "statement_block" | "else_clause":
                return self.run_block(get_children(node), scope.create_child(), return_values)
            case "try_statement":
                return self.run_statement(get_field(node, "body"), scope, return_values)
            case "if_statement":
                condition = get_truthiness(self.evaluate_field(node, "condition", scope))
                names = {True: ["consequence"], False: ["alternative"], None: ["consequence", "alternative"]}[condition]
                ended = [self.run_statement(node.child_by_field_name(name), scope, return_values) for name in names]
                return all(ended)
            case "switch_statement":
                self._run_switch(node, scope, return_values)
            case "for_in_statement":
                items = get_properties(self.evaluate_field(node, "right", scope))
                for item in items if get_text(get_field(node, "operator")) == "in" else items.values():
                    inner = scope.create_child()
                    self.bind_pattern(get_field(node, "left"), item, inner)
                    self.run_statement(get_field(node, "body"), inner, return_values)
            case "for_statement":
                self._run_for_loop(node, scope.create_child(), return_values)
        return False

    def _run_switch(self, node: Node, scope: Scope, return_values: list[Value]) -> None:
        subject, cases = self.evaluate_field(node, "value", scope), get_children(get_field(node, "body"))
        matching = [c for c in cases if c.type == "switch_case" and self.evaluate_field(c, "value", scope) == subject]
        for first in (matching or [case for case in cases if case.type == "switch_default"])[:1]:
            body = [
                statement for case in cases[cases.index(first) :] for statement in case.children_by_field_name("body")
            ]
            self.run_block(body, scope.create_child(), return_values)

    def _run_for_loop(self, node: Node, scope: Scope, return_values: list[Value]) -> None:
        self.run_statement(node.child_by_field_name("initializer"), scope, return_values)
        for _ in range(_MAX_ITERATIONS):
            if not get_truthiness(self.evaluate_field(node, "condition", scope)):
                return
            self.run_statement(get_field(node, "body"), scope.create_child(), return_values)
            self.evaluate_field(node, "increment", scope)

    def bind_pattern(self, pattern: Node, value: Value, scope: Scope, declare: bool = True) -> None:
        if pattern.type in _IDENTIFIER_TYPES:
            owner = None if declare else scope.find_owner(get_text(pattern))
            (owner or scope).names[get_text(pattern)] = value
        elif pattern.type in ("member_expression", "subscript_expression"):
            self.assign_member(pattern, value, scope)
        elif pattern.type in ("required_parameter", "optional_parameter"):
            effective_value = self.evaluate_field(pattern, "value", scope) if value is None else value
            self.bind_pattern(get_field(pattern, "pattern"), effective_value, scope, declare)
        elif pattern.type in ("assignment_pattern", "object_assignment_pattern"):
            effective_value = self.evaluate_field(pattern, "right", scope) if value is None else value
            self.bind_pattern(get_field(pattern, "left"), effective_value, scope, declare)
        elif pattern.type == "rest_pattern":
            self.bind_pattern(get_children(pattern)[0], value, scope, declare)
        elif pattern.type == "array_pattern":
            items = value if isinstance(value, list) else [UNKNOWN] * pattern.named_child_count
            self._bind_all(get_children(pattern), items, scope, declare)
        elif pattern.type == "object_pattern":
            self._bind_members(pattern, value, scope, declare)

    def _bind_all(self, patterns: list[Node], values: list[Value], scope: Scope, declare: bool) -> None:
        for index, pattern in enumerate(patterns):
            rest = (pattern.child_by_field_name("pattern") or pattern).type == "rest_pattern"
            self.bind_pattern(pattern, values[index:] if rest else next(iter(values[index:]), None), scope, declare)

    def _bind_members(self, pattern: Node, value: Value, scope: Scope, declare: bool) -> None:
        bound_keys = set()
        for part in get_children(pattern):
            if part.type == "rest_pattern":
                rest = Record({key: item for key, item in get_properties(value).items() if key not in bound_keys})
                self.bind_pattern(part, rest, scope, declare)
                continue
            is_pair = part.type == "pair_pattern"
            name = self.evaluate_key(part, scope) if is_pair else get_text(part.child_by_field_name("left") or part)
            bound_keys.add(name)
            member = UNKNOWN if name is None else self.get_member(value, name)
            self.bind_pattern(get_field(part, "value") if is_pair else part, member, scope, declare)
