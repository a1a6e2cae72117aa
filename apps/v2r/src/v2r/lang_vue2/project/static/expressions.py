"""Evaluates expressions. An unsupported one is `Opaque`, and none has an effect outside the evaluator."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress

from tree_sitter import Node

from v2r.lang_vue2.parse.syntax import (
    FUNCTION_TYPES,
    get_arguments,
    get_children,
    get_entry_key,
    get_field,
    get_line,
    get_string_value,
    get_text,
    unwrap_expression,
)
from v2r.lang_vue2.project.static import standard_library
from v2r.lang_vue2.project.static.values import (
    MAX_LENGTH,
    UNKNOWN,
    Closure,
    Effect,
    ImportedFile,
    Native,
    Opaque,
    Promise,
    Record,
    Regex,
    Scope,
    Value,
    get_properties,
    get_truthiness,
    join_strings,
    resolve_deferred,
    to_js_string,
)

MAX_STEPS = 400_000
MAX_DEPTH = 80
_CONSTANTS = {"true": True, "false": False, "null": None, "undefined": None}
_NUMERIC_OPERATORS: dict[str, Callable[[float, float], Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}


class ExpressionEvaluator(ABC):
    def __init__(self) -> None:
        self.effects: list[Effect] = []
        self.records: list[Record] = []
        """The values of all evaluated object literals, in order."""
        self.visited: set[int] = set()
        """The ids of the object literals and `new` expressions that were evaluated."""
        self.runs_callbacks = True
        """True if a function passed to an `Opaque` callee is assumed to be called."""
        self.step_count = 0
        self.depth = 0

    @abstractmethod
    def run_function(self, function: Closure, arguments: list[Value]) -> Value: ...

    @abstractmethod
    def bind_pattern(self, pattern: Node, value: Value, scope: Scope, declare: bool = True) -> None: ...

    @property
    def is_exhausted(self) -> bool:
        return self.step_count > MAX_STEPS

    def evaluate_expression(self, node: Node | None, scope: Scope) -> Value:
        self.step_count += 1
        if node is None:
            return None
        if self.is_exhausted or self.depth > MAX_DEPTH or node.has_error:
            return UNKNOWN
        node = unwrap_expression(node)
        if node.type in FUNCTION_TYPES:
            return Closure(node, scope)
        if node.type in _CONSTANTS:
            return _CONSTANTS[node.type]
        handler = getattr(self, f"_visit_{node.type}", None)
        self.depth += 1
        try:
            return handler(node, scope) if handler else Opaque(file=scope.file)
        finally:
            self.depth -= 1

    def evaluate_field(self, node: Node, name: str, scope: Scope) -> Value:
        return self.evaluate_expression(node.child_by_field_name(name), scope)

    def call_function(self, function: Value, *arguments: Value) -> Value:
        self.step_count += 1
        if isinstance(function, Closure) and not self.is_exhausted:
            return self.run_function(function, list(arguments))
        if isinstance(function, Native) and not self.is_exhausted:
            # A `Native` raises for an argument that is unknown, which makes its result unknown.
            with suppress(TypeError, ValueError, IndexError, AttributeError, RecursionError):
                result = function.run(*arguments)
                return UNKNOWN if isinstance(result, str | list) and len(result) > MAX_LENGTH else result
        return self._call_opaque(function, arguments) if isinstance(function, Opaque) else UNKNOWN

    def get_member(self, owner: Value, name: str) -> Value:
        if isinstance(owner, Opaque):
            return owner.get_member(name)
        if isinstance(owner, Record):
            owner.is_copied |= name == "component"
            return resolve_deferred(owner.get(name))
        if isinstance(owner, Native):
            return owner.members.get(name, UNKNOWN)
        if isinstance(owner, ImportedFile):
            return owner if name == "default" else UNKNOWN
        return None if owner is None else standard_library.get_builtin_member(owner, name, self.call_function)

    def assign_member(self, target: Node, value: Value, scope: Scope) -> None:
        owner, name = self.evaluate_field(target, "object", scope), self._get_property_name(target, scope)
        if isinstance(owner, Record) and name is not None:
            owner[name] = value
        elif isinstance(owner, Opaque) and name is not None:
            self.effects.append(Effect((*owner.key_path, name), (value,), False))

    def evaluate_key(self, entry: Node, scope: Scope) -> str | None:
        computed = entry.child_by_field_name("key")
        if computed and computed.type == "computed_property_name":
            value = self.evaluate_expression(get_children(computed)[0], scope)
            return None if value is None else to_js_string(value)
        return get_entry_key(entry)

    def _call_opaque(self, function: Opaque, arguments: tuple[Value, ...]) -> Value:
        """Record the call as an `Effect`. webpack-chain's `set` and `when` are interpreted."""
        *owner, name = function.key_path or ("",)
        receiver = Opaque(tuple(owner))
        if name == "set" and len(arguments) == 2 and isinstance(arguments[0], str):
            self.effects.append(Effect((*owner, arguments[0]), arguments[1:], False))
            return receiver
        if name == "when" and len(arguments) > 1:
            for branch in arguments[2:] if get_truthiness(arguments[0]) is False else arguments[1:2]:
                self.call_function(branch, receiver)
            return receiver
        if self.runs_callbacks:
            arguments = tuple(
                self.call_function(item, function) if isinstance(item, Closure) else item for item in arguments
            )
        self.effects.append(Effect(function.key_path, arguments, True))
        label = (arguments[0],) if arguments and isinstance(arguments[0], str) else ()
        return Opaque((*function.key_path, *label), arguments, function.file)

    def _visit_identifier(self, node: Node, scope: Scope) -> Value:
        name = get_text(node)
        owner = scope.find_owner(name)
        return resolve_deferred(owner.names[name]) if owner else Opaque((name,))

    _visit_shorthand_property_identifier = _visit_meta_property = _visit_import = _visit_identifier

    def _visit_string(self, node: Node, scope: Scope) -> Value:
        return get_string_value(node)

    def _visit_template_string(self, node: Node, scope: Scope) -> Value:
        escapes = {"\\n": "\n", "\\t": "\t"}
        return join_strings(
            [
                self.evaluate_expression(get_children(part)[0], scope)
                if part.type == "template_substitution"
                else escapes.get(get_text(part), get_text(part).removeprefix("\\"))
                for part in get_children(node)
            ]
        )

    def _visit_number(self, node: Node, scope: Scope) -> Value:
        with suppress(ValueError):
            return float(get_text(node)) if "." in get_text(node) else int(get_text(node), 0)
        return UNKNOWN

    def _visit_regex(self, node: Node, scope: Scope) -> Value:
        return Regex(get_text(node))

    def _visit_array(self, node: Node, scope: Scope) -> Value:
        return self._evaluate_elements(get_children(node), scope)

    def _evaluate_elements(self, nodes: list[Node], scope: Scope) -> list[Value]:
        values: list[Value] = []
        for node in nodes:
            if node.type != "spread_element":
                values.append(self.evaluate_expression(node, scope))
            elif isinstance(spread := self.evaluate_expression(get_children(node)[0], scope), list):
                values += spread[: MAX_LENGTH - len(values)]
            else:
                values.append(UNKNOWN)
        return values

    def _visit_object(self, node: Node, scope: Scope) -> Value:
        record = Record()
        record.file, record.line = scope.file, get_line(node)
        self.visited.add(node.id)
        self.records.append(record)
        for entry in get_children(node):
            if entry.type == "spread_element":
                if isinstance(spread := self.evaluate_expression(get_children(entry)[0], scope), Record):
                    spread.is_copied = True
                record.update(get_properties(spread))
            elif (key := self.evaluate_key(entry, scope)) is not None:
                record[key] = self.evaluate_expression(entry.child_by_field_name("value") or entry, scope)
        return record

    def _get_property_name(self, node: Node, scope: Scope) -> str | None:
        if node.type == "member_expression":
            return get_text(node.child_by_field_name("property"))
        return to_js_string(self.evaluate_field(node, "index", scope))

    def _visit_member_expression(self, node: Node, scope: Scope) -> Value:
        owner, name = self.evaluate_field(node, "object", scope), self._get_property_name(node, scope)
        return UNKNOWN if name is None else self.get_member(owner, name)

    _visit_subscript_expression = _visit_member_expression

    def _visit_call_expression(self, node: Node, scope: Scope) -> Value:
        return self.call_function(
            self.evaluate_field(node, "function", scope), *self._evaluate_elements(get_arguments(node), scope)
        )

    def _visit_new_expression(self, node: Node, scope: Scope) -> Value:
        self.visited.add(node.id)
        return self.call_function(
            self.evaluate_field(node, "constructor", scope), *self._evaluate_elements(get_arguments(node), scope)
        )

    def _visit_await_expression(self, node: Node, scope: Scope) -> Value:
        value = self.evaluate_expression(get_children(node)[0], scope)
        return value.value if isinstance(value, Promise) else value

    def _visit_type_assertion(self, node: Node, scope: Scope) -> Value:
        return self.evaluate_expression(get_children(node)[-1], scope)

    def _visit_sequence_expression(self, node: Node, scope: Scope) -> Value:
        return self._evaluate_elements(get_children(node), scope)[-1]

    def _visit_assignment_expression(self, node: Node, scope: Scope) -> Value:
        value = self.evaluate_field(node, "right", scope)
        self.bind_pattern(get_field(node, "left"), value, scope, declare=False)
        return value

    def _visit_augmented_assignment_expression(self, node: Node, scope: Scope) -> Value:
        value = self._apply_operator(get_text(get_field(node, "operator"))[:-1], node, scope)
        self.bind_pattern(get_field(node, "left"), value, scope, declare=False)
        return value

    def _visit_update_expression(self, node: Node, scope: Scope) -> Value:
        value, step = (
            self.evaluate_field(node, "argument", scope),
            1 if get_text(get_field(node, "operator")) == "++" else -1,
        )
        self.bind_pattern(
            get_field(node, "argument"), value + step if isinstance(value, int) else UNKNOWN, scope, declare=False
        )
        return UNKNOWN

    def _visit_ternary_expression(self, node: Node, scope: Scope) -> Value:
        condition = get_truthiness(self.evaluate_field(node, "condition", scope))
        value = self.evaluate_field(node, "alternative" if condition is False else "consequence", scope)
        if condition is None:
            other = self.evaluate_field(node, "alternative", scope)
            return other if isinstance(value, Opaque) else value
        return value

    def _visit_unary_expression(self, node: Node, scope: Scope) -> Value:
        symbol, value = get_text(get_field(node, "operator")), self.evaluate_field(node, "argument", scope)
        if symbol == "!" and not isinstance(value, Opaque):
            return not get_truthiness(value)
        if symbol == "typeof" and isinstance(value, str | Closure | Record | list):
            return "string" if isinstance(value, str) else "function" if isinstance(value, Closure) else "object"
        return -value if symbol == "-" and isinstance(value, int | float) else UNKNOWN

    def _visit_binary_expression(self, node: Node, scope: Scope) -> Value:
        return self._apply_operator(get_text(get_field(node, "operator")), node, scope)

    def _apply_operator(self, symbol: str, node: Node, scope: Scope) -> Value:
        left = self.evaluate_field(node, "left", scope)
        left_truthiness = get_truthiness(left)
        if (symbol, left_truthiness) in (("||", True), ("&&", False)) or (
            symbol == "??" and left is not None and left_truthiness is not None
        ):
            return left
        right = self.evaluate_field(node, "right", scope)
        if symbol in ("||", "&&", "??"):
            return left if left_truthiness is None and isinstance(right, Opaque) else right
        if left_truthiness is None or isinstance(right, Opaque):
            return UNKNOWN
        if symbol in ("==", "===", "!=", "!=="):
            same = left is right if isinstance(left, dict | list) else left == right
            return same == symbol.startswith("=")
        if isinstance(left, int | float) and isinstance(right, int | float):
            return _NUMERIC_OPERATORS[symbol](left, right) if symbol in _NUMERIC_OPERATORS else UNKNOWN
        return join_strings([left, right]) if symbol == "+" else UNKNOWN
