"""What a function or a template expression does with its component instance: reads, writes, calls and escapes."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tree_sitter import Node

from v2r.compiler.analyze.functions import binds_this
from v2r.compiler.analyze.instance_members import find_service, is_unsupported_internal
from v2r.compiler.analyze.project import ProjectAnalysis
from v2r.compiler.analyze.tokens import VARIABLE_TYPES, get_parent
from v2r.compiler.names import GLOBAL_NAMES
from v2r.lang_vue2.parse.syntax import (
    FUNCTION_TYPES,
    get_arguments,
    get_bound_names,
    get_callee_text,
    get_children,
    get_field,
    get_string_value,
    get_text,
    split_words,
    unwrap_expression,
    walk_tree,
)

type EffectKind = Literal[
    "read",  # the value of the member is used
    "call",  # the member is called, or is itself an event handler
    "write",  # a statement assigns to the member
    "inline_write",  # an assignment whose value is used, or a destructuring assignment
    "mutate",  # a property below the member is assigned
    "emit",  # `name` is the event, or "" if that is computed
    "escape",  # the instance itself is used; `name` says by what
]
type Timing = Literal[
    "once",
    "repeated",  # inside a loop or a callback of an array method
    "deferred",  # inside any other callback, which may run after a later render
]
ASSIGNMENT_TYPES = frozenset({"assignment_expression", "augmented_assignment_expression", "update_expression"})
_ITERATION_METHODS = split_words("map filter find findIndex some every reduce sort flatMap")
_LOOP_TYPES = split_words("for_statement for_in_statement while_statement do_statement")


class Effect(NamedTuple):
    kind: EffectKind
    name: str
    timing: Timing = "once"


@dataclass
class EffectCollector:
    """Appends the effects of the code that it visits to `effects`, in the order of evaluation."""

    project: ProjectAnalysis
    effects: list[Effect] = field(default_factory=list)
    variables: frozenset[str] | None = None
    """The template's variables in scope. None in a script, where a free name is never a member."""
    is_handler: bool = False

    def visit_node(self, node: Node, timing: Timing = "once") -> None:
        node_type = node.type
        if node_type == "this":
            self.effects.append(Effect("escape", "this"))
        elif node_type in VARIABLE_TYPES or node_type == "type_identifier":
            if (name := self._get_free_name(node)) and name not in GLOBAL_NAMES:
                self._add_access(name, node, timing)
        elif node_type == "member_expression":
            self._visit_member(node, timing)
        elif node_type in ASSIGNMENT_TYPES:
            self._visit_assignment(node, timing)
        elif node_type == "call_expression" and self._is_emit(node):
            event, *payload = get_arguments(node)
            self.effects.append(Effect("emit", get_string_value(event) or "", timing))
            self._visit_nodes(payload, timing)
        elif self.variables is None and binds_this(node):
            return
        elif node_type in FUNCTION_TYPES:
            self._visit_function(node, timing)
        else:
            self._visit_nodes(node.named_children, _repeat(timing) if node_type in _LOOP_TYPES else timing)

    def add_mutation(self, target: Node) -> None:
        """Record an assignment to `target`, which is a property path or a pattern and not a member itself."""
        if "pattern" in target.type:
            self.effects.append(Effect("inline_write", get_text(target)))
            return
        while (owner := target.child_by_field_name("object")) is not None and owner.type != "this":
            target = unwrap_expression(owner)
        if name := self._get_member_name(target):
            self.effects.append(Effect("mutate", name))

    def _visit_nodes(self, nodes: list[Node], timing: Timing) -> None:
        for node in nodes:
            self.visit_node(node, timing)

    def _visit_member(self, node: Node, timing: Timing) -> None:
        owner, name = get_field(node, "object"), get_text(get_field(node, "property"))
        if is_unsupported_internal(name, node) or (name == "env" and get_text(owner) == "process"):
            return
        if owner.type == "this" or (name[0] == "$" and unwrap_expression(owner).type == "this"):
            self._add_access(name, node, timing)
        else:
            self.visit_node(owner, timing)

    def _visit_assignment(self, node: Node, timing: Timing) -> None:
        target = node.child_by_field_name("left") or get_field(node, "argument")
        name = self._get_member_name(target)
        if name is None:
            self.add_mutation(target)
            self._visit_nodes(node.named_children, timing)
            return
        self._visit_nodes(get_children(node)[1:], timing)
        if node.type != "assignment_expression":
            self.effects.append(Effect("read", name, timing))
        is_statement = get_parent(node, "expression_statement") is not None
        self.effects.append(Effect("write" if is_statement else "inline_write", name, timing))

    def _visit_function(self, function: Node, timing: Timing) -> None:
        call = get_parent(get_parent(function, "arguments"), "call_expression")
        is_iteration = call is not None and get_callee_text(call).rpartition(".")[2] in _ITERATION_METHODS
        outer_variables = self.variables
        if outer_variables is not None:
            self.variables = outer_variables.union(list_local_names(function))
        self._visit_nodes(function.named_children, _repeat(timing) if is_iteration else "deferred")
        self.variables = outer_variables

    def _add_access(self, name: str, node: Node, timing: Timing) -> None:
        if (service := find_service(self.project, name)) and (service.module or service.drop or service.gap):
            return
        is_handler = self.is_handler and get_parent(node, "parenthesized_expression") is not None
        is_called = is_handler or get_parent(node, "call_expression", "function") is not None
        self.effects.append(Effect("call" if is_called else "read", name, timing))

    def _is_emit(self, call: Node) -> bool:
        return self._get_member_name(get_field(call, "function")) == "$emit" and bool(get_arguments(call))

    def _get_member_name(self, node: Node) -> str | None:
        if node.type == "member_expression" and get_field(node, "object").type == "this":
            return get_text(get_field(node, "property"))
        return self._get_free_name(node) if node.type == "identifier" else None

    def _get_free_name(self, node: Node) -> str | None:
        return None if self.variables is None or get_text(node) in self.variables else get_text(node)


def list_local_names(function: Node) -> list[str]:
    """Return the parameters of `function` and the variables declared anywhere in its body."""
    parameters = function.child_by_field_name("parameters") or get_field(function, "parameter")
    declarators = (node for node in walk_tree(get_field(function, "body")) if node.type == "variable_declarator")
    return [name for pattern in (parameters, *declarators) for name in get_bound_names(pattern)]


def list_declared_names(program: Node) -> list[str]:
    """Return the variables that the top-level statements of `program` declare."""
    declarations = (statement for statement in get_children(program) if "declaration" in statement.type)
    return [name for statement in declarations for part in get_children(statement) for name in get_bound_names(part)]


def _repeat(timing: Timing) -> Timing:
    return "deferred" if timing == "deferred" else "repeated"
