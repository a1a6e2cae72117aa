"""Fixes tsc diagnostics about too narrow types, each with one explicit `Untyped`.

Undefined names, missing modules and syntax errors have no rule, so they remain errors.
"""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from tree_sitter import Node

from v2r.compiler.postprocess.type_edits import (
    CHAIN_FIELDS,
    PARAMETERS,
    TypeEdits,
    find_ancestor,
    find_variable,
    iter_ancestors,
)
from v2r.lang_vue2.parse.syntax import FUNCTION_TYPES, get_arguments, get_children, get_field, get_text, parse_script
from v2r.toolchain.tool_output import Diagnostic

type Rule = Callable[[TypeEdits, Node, str], bool]
_CALLS = ("call_expression", "new_expression")
_TAGS = ("jsx_opening_element", "jsx_self_closing_element")
_MODELS = ("this", "vm")


class WidenedModule(NamedTuple):
    code: str
    field_count: int
    """The number of class fields annotated as `Untyped`."""


def widen_module(code: str, diagnostics: Sequence[Diagnostic], jsx: bool = True) -> WidenedModule | None:
    """Apply the rule for each of `diagnostics` to `code`. Return None if no valid edit results."""
    root, lines = parse_script(code, jsx), re.split("(?<=[\n\u2028\u2029])", code)
    starts = list(accumulate((len(line.encode()) for line in lines), initial=0))

    def get_byte_offset(line: int, column: int) -> int:
        # tsc counts UTF-16 units.
        before = lines[line - 1].encode("utf-16-le")[: 2 * (column - 1)].decode("utf-16-le", "ignore")
        return starts[line - 1] + len(before.encode())

    edits = TypeEdits(root)
    for diagnostic in diagnostics:
        rule = _RULES.get(int(diagnostic.code[2:])) if diagnostic.code.startswith("TS") else None
        if rule is None or diagnostic.end is None or diagnostic.end[0] > len(lines):
            continue
        node = root.descendant_for_byte_range(
            get_byte_offset(diagnostic.line, diagnostic.column), get_byte_offset(*diagnostic.end)
        )
        if node is not None and not any(ancestor_node.is_error for ancestor_node in iter_ancestors(node)):
            rule(edits, node if node.is_named else _get_parent(node), diagnostic.message)
    widened = edits.apply_insertions(code.encode()).decode()
    if widened == code or (parse_script(widened, jsx).has_error and not root.has_error):
        return None
    return WidenedModule(widened, len(edits.widened_fields))


def _get_parent(node: Node) -> Node:
    return node.parent or node


def _expand_property(node: Node) -> Node:
    """Return `a.b` for the node `b`, where tsc reports errors about the whole member expression."""
    return (
        _get_parent(node)
        if node.type == "property_identifier" and _get_parent(node).type == "member_expression"
        else node
    )


def _find_declaration(edits: TypeEdits, node: Node) -> Node | None:
    """Find the declaration of the variable or model field that `node` refers to."""
    if node.type == "identifier":
        declaration = find_variable(node)
        return (
            declaration
            if declaration and get_text(node) not in ("vm", "props") and not _holds_function(declaration)
            else None
        )
    if node.type == "member_expression" and get_text(get_field(node, "object")) in _MODELS:
        declaration = edits.find_member(get_text(get_field(node, "property")), node)
        return declaration if declaration and declaration.type == "public_field_definition" else None
    return None


def _holds_function(declaration: Node) -> bool:
    value = declaration.child_by_field_name("value")
    return value is not None and value.type in FUNCTION_TYPES


def _cast_expression(edits: TypeEdits, node: Node, _: str = "") -> bool:
    return edits.cast_expression(_expand_property(node))


def _annotate_or_cast(edits: TypeEdits, node: Node, _: str = "") -> bool:
    """Prefer annotating the declaration to a cast, because one annotation covers every use."""
    return edits.annotate_declaration(_find_declaration(edits, _expand_property(node))) or edits.cast_expression(
        _expand_property(node)
    )


def _fix_missing_member(edits: TypeEdits, node: Node, message: str) -> bool:
    parent = _get_parent(node)
    if parent.type != "member_expression":
        pattern = find_ancestor(node, "variable_declarator", *PARAMETERS, "assignment_expression", "for_in_statement")
        value = pattern and (pattern.child_by_field_name("value") or pattern.child_by_field_name("right"))
        return edits.cast_expression(value) or edits.annotate_declaration(pattern)
    receiver = get_field(parent, "object")
    match = re.search(r"does not exist on type '(\w+)'", message)
    model = edits.find_class(match[1]) if match and get_text(receiver) in _MODELS else None
    if model is not None:
        return edits.insert_after(get_field(model, "body").children[0], f" declare {get_text(node)}: Untyped;")
    return _annotate_or_cast(edits, receiver)


def _cast_receiver(edits: TypeEdits, node: Node, _: str) -> bool:
    expression = _expand_property(node)
    return expression.type in CHAIN_FIELDS and edits.cast_expression(
        get_field(expression, CHAIN_FIELDS[expression.type])
    )


def _fix_index_access(edits: TypeEdits, node: Node, _: str) -> bool:
    access = node if node.type == "subscript_expression" else _get_parent(node)
    if access.type not in ("subscript_expression", "member_expression"):
        return _fix_missing_member(edits, node, "")
    receiver = get_field(access, "object")
    return edits.cast_expression(receiver) if get_text(receiver) in _MODELS else _annotate_or_cast(edits, receiver)


def _fix_key_type(edits: TypeEdits, node: Node, message: str) -> bool:
    return edits.cast_expression(
        get_children(node)[0] if node.type == "computed_property_name" else node
    ) or _fix_index_access(edits, node, message)


def _fix_type_mismatch(edits: TypeEdits, node: Node, message: str) -> bool:
    """Fix a non-assignable value. `node` is the assignment target, the value, or a part of either."""
    parent = _get_parent(node)
    if parent.type == "arguments" and "parameter of type 'never'" in message:
        # An array initialized as `[]` has the type `never[]`, which rejects even `Untyped`.
        method = get_field(_get_parent(parent), "function")
        return _annotate_or_cast(edits, method.child_by_field_name("object") or method)
    if node.type == "return_statement":
        return edits.cast_expression(next(iter(get_children(node)), None))
    if (
        parent.type in ("assignment_expression", "augmented_assignment_expression")
        and get_field(parent, "left") == node
    ):
        simple = parent.type == "assignment_expression"
        return edits.annotate_declaration(_find_declaration(edits, node)) or edits.cast_expression(
            get_field(parent, "right") if simple else node
        )
    if parent.type == "jsx_attribute":
        return _fix_attribute(edits, parent, message)
    if parent.type in _TAGS:
        return _spread_untyped_props(edits, parent)
    if node.type == "shorthand_property_identifier" and "may only specify known" not in message:
        return edits.cast_expression(node)
    if parent.type in ("object", "method_definition") or (parent.type == "pair" and get_field(parent, "key") == node):
        is_known = parent.type == "pair" and "may only specify known" not in message
        return (is_known and edits.cast_expression(get_field(parent, "value"))) or edits.cast_expression(
            find_ancestor(node, "object")
        )
    if parent.type in ("variable_declarator", "public_field_definition", *PARAMETERS):
        return edits.cast_expression(parent.child_by_field_name("value"))
    if node.type in FUNCTION_TYPES or parent.type not in FUNCTION_TYPES or get_field(parent, "body") == node:
        return edits.cast_expression(_expand_property(node))
    return edits.cast_expression(parent)


def _fix_attribute(edits: TypeEdits, attribute: Node, message: str) -> bool:
    name, *value = get_children(attribute)
    if f"Property '{get_text(name)}' does not exist" in message:
        return _spread_untyped_props(edits, _get_parent(attribute))
    if not value:
        return edits.insert_after(name, "={true as Untyped}")
    # In a JSX attribute string, a backslash is literal and `&amp;` is an entity.
    is_plain = value[0].type != "string" or not re.search(r"[\\&\n]", get_text(value[0]))
    return (is_plain and edits.cast_expression(value[0])) or _spread_untyped_props(edits, _get_parent(attribute))


def _spread_untyped_props(edits: TypeEdits, tag: Node) -> bool:
    """Spread an `Untyped` object into `tag`, which disables the type check of its other props."""
    name = tag.child_by_field_name("name")
    if name is None or any(get_text(part) == "{...({} as Untyped)}" for part in get_children(tag)):
        return False
    spread = next((part for part in get_children(tag) if part.type == "jsx_expression"), None)
    keys = [
        part for part in get_children(tag) if part.type == "jsx_attribute" and get_text(get_children(part)[0]) == "key"
    ]
    return edits.cast_expression(spread) or edits.insert_after(keys[0] if keys else name, " {...({} as Untyped)}")


def _cast_callee(edits: TypeEdits, node: Node, _: str = "") -> bool:
    call = node if node.type in _CALLS and _get_parent(node).type != "arguments" else find_ancestor(node, *_CALLS)
    if node.type == "decorator" or call is None:
        return edits.cast_expression(get_children(node)[0]) if node.type == "decorator" else False
    return edits.cast_expression(call.child_by_field_name("function") or call.child_by_field_name("constructor"))


def _fix_argument_count(edits: TypeEdits, node: Node, message: str) -> bool:
    """Make omitted `Untyped` parameters of a local method optional; otherwise cast the callee."""
    counts = re.match(r"Expected (\d+)(?:-\d+)? arguments, but got (\d+)", message)
    name = _expand_property(node)
    if counts and int(counts[2]) < int(counts[1]) and name.type == "member_expression":
        method = (
            edits.find_member(get_text(get_field(name, "property")), name)
            if get_text(get_field(name, "object")) in _MODELS
            else None
        )
        omitted = get_children(method.child_by_field_name("parameters"))[int(counts[2]) :] if method else []
        required = [
            part for part in omitted if part.type == "required_parameter" and not part.child_by_field_name("value")
        ]
        if required and all(map(_is_untyped_parameter, required)):
            return all(edits.insert_after(get_field(part, "pattern"), "?") for part in required)
    return _cast_callee(edits, node)


def _is_untyped_parameter(parameter: Node) -> bool:
    types = [get_text(node) for node in get_children(parameter.child_by_field_name("type"))]
    return get_field(parameter, "pattern").type == "identifier" and types == ["Untyped"]


def _fix_overload(edits: TypeEdits, node: Node, message: str) -> bool:
    call = _get_parent(_expand_property(node))
    if call.type in _CALLS and call.child_by_field_name("arguments") != node:
        return edits.cast_expression(_expand_property(node))
    is_last = call.type != "arguments" or len(get_arguments(_get_parent(call))) == 1
    return (is_last and _fix_type_mismatch(edits, node, message)) or _cast_callee(edits, node)


def _cast_operands(edits: TypeEdits, node: Node, message: str) -> bool:
    operation = node if node.child_by_field_name("left") else _get_parent(node)
    sides = [operation.child_by_field_name(side) for side in ("left", "right")]
    if "have no overlap" in message:
        return any(edits.cast_expression(side) for side in sides)
    return any([edits.cast_expression(side) for side in sides])  # noqa: C419 (both sides are cast)


def _annotate_name(edits: TypeEdits, node: Node, _: str) -> bool:
    declaration_types = (
        "variable_declarator",
        "public_field_definition",
        *PARAMETERS,
        "arrow_function",
        "catch_clause",
    )
    return edits.annotate_declaration(
        node if node.type in declaration_types[:-2] else find_ancestor(node, *declaration_types)
    )


def _annotate_variable(edits: TypeEdits, node: Node, _: str) -> bool:
    return node.type == "identifier" and edits.annotate_declaration(find_variable(node))


def _annotate_return_type(edits: TypeEdits, node: Node, _: str) -> bool:
    value = _get_parent(node).child_by_field_name("value")
    if value is not None and value.type in FUNCTION_TYPES:
        return edits.annotate_return_type(value)
    return edits.annotate_return_type(node if node.type in FUNCTION_TYPES else find_ancestor(node, *FUNCTION_TYPES))


def _annotate_this(edits: TypeEdits, node: Node, _: str) -> bool:
    function = find_ancestor(node, *(FUNCTION_TYPES - {"arrow_function"}))
    if function is None:
        return False
    parameters = get_field(function, "parameters")
    return edits.insert_after(
        parameters.children[0], "this: Untyped, " if get_children(parameters) else "this: Untyped"
    )


def _annotate_redeclarations(edits: TypeEdits, node: Node, _: str) -> bool:
    scope = find_ancestor(node, *FUNCTION_TYPES, "program")
    pending, changed = [scope] if scope else [], False
    while pending:
        current = pending.pop()
        pending += [part for part in get_children(current) if part.type not in FUNCTION_TYPES]
        if current.type == "variable_declarator" and get_text(get_field(current, "name")) == get_text(node):
            changed |= edits.annotate_declaration(current)
    return changed


def _fix_assertion(edits: TypeEdits, node: Node, _: str) -> bool:
    assertion = node if node.type == "as_expression" else find_ancestor(node, "as_expression")
    return assertion is not None and edits.cast_expression(get_children(assertion)[0])


def _cast_spreads(edits: TypeEdits, node: Node, _: str) -> bool:
    spreads = [part for part in get_children(_get_parent(node)) if part.type in ("spread_element", "jsx_expression")]
    return any([edits.cast_expression(spread) for spread in spreads])  # noqa: C419 (every spread is cast)


def _fix_duplicate_key(edits: TypeEdits, node: Node, _: str) -> bool:
    """Make a duplicate key computed: JavaScript uses the last value, and tsc does not compare computed keys."""
    if node.type == "shorthand_property_identifier":
        return edits.insert_before(node, f"['{get_text(node)}' as Untyped]: ")
    quote = "'" if node.type == "property_identifier" else ""
    return edits.insert_before(node, f"[{quote}") and edits.insert_after(node, f"{quote} as Untyped]")


def _fix_constant_condition(edits: TypeEdits, node: Node, _: str) -> bool:
    """Wrap the literal in an array, because tsc detects a constant condition through a cast."""
    return edits.wrap_node(node, "([", "] as Untyped)[0]")


def _cast_unused_operand(edits: TypeEdits, node: Node, _: str) -> bool:
    return any(
        [edits.cast_expression(part) for part in get_children(node)]
        if node.type == "sequence_expression"
        else [edits.cast_expression(node)]
    )


def _fix_non_iterable(edits: TypeEdits, node: Node, message: str) -> bool:
    return _fix_missing_member(edits, node, message) if node.type.endswith("pattern") else _cast_expression(edits, node)


_POSSIBLY_NULLISH = (2531, 2532, 2533, 2571, 2721, 2722, 2723, 18050)
_INVALID_OPERAND = (1345, 2356, 2358, 2359, 2362, 2363, 2407, 2469, 2638, 2698, 2774, 2801)
_CODES: dict[Rule, tuple[int, ...]] = {
    _fix_missing_member: (2339, 2551, 2525),
    _cast_receiver: (2341, 2445, 2540, 2542, 2576, 2704, 2729, 2790),
    _fix_index_access: (7015, 7017, 7052, 7053),
    _fix_key_type: (2464, 2536, 2537, 2538),
    _annotate_or_cast: (2454, 18046, 18047, 18048, 18049),
    _cast_expression: (*_POSSIBLY_NULLISH, *_INVALID_OPERAND, 2348, 2349, 2351, 2678),
    _fix_non_iterable: (2461, 2488, 2493, 2495),
    _fix_type_mismatch: (2322, 2345, 2353, 2375, 2379, 2412, 2559, 2560, 2561, 2739, 2740, 2741, 2745, 2746, 2820),
    _cast_callee: (1238, 1240, 1241, 2350, 2555, 2556, 2575, 2684, 2794, 2810, 7009),
    _fix_argument_count: (2554,),
    _fix_overload: (2769,),
    _cast_operands: (2365, 2367, 2447, 2839),
    _annotate_name: (7006, 7008, 7019, 7022, 7031, 7034),
    _annotate_variable: (7005,),
    _annotate_return_type: (7010, 7011, 7023, 7024),
    _annotate_this: (2683,),
    _annotate_redeclarations: (2403,),
    _fix_assertion: (2352,),
    _cast_spreads: (2783,),
    _fix_duplicate_key: (1117,),
    _fix_constant_condition: (2869, 2871, 2872, 2873, 2881),
    _cast_unused_operand: (2695,),
    lambda edits, node, _: edits.insert_after(node, "!"): (2564,),
}
_RULES = {code: rule for rule, codes in _CODES.items() for code in codes}
