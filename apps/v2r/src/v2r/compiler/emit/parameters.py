"""Parameter lists, with the types that strict TypeScript needs."""

from tree_sitter import Node

from v2r.compiler.analyze.tokens import get_parent
from v2r.compiler.emit.rewriter import Rewriter
from v2r.compiler.jsx.code import Code, concatenate, js
from v2r.lang_vue2.parse.syntax import get_field, get_text, split_words
from v2r.lang_vue2.script.options import get_parameters

_ARRAY_METHODS = split_words("map filter find findIndex forEach some every sort reduce")


def emit_parameters(rewriter: Rewriter, function: Node, name: str = "", declares_this: bool = False) -> Code:
    """Return the list with its parentheses. It accepts the argument counts of the calls of `name` in the file."""
    parameters, parameter_list = get_parameters(function), function.child_by_field_name("parameters")
    if not rewriter.module.is_typescript_output:
        return rewriter.emit_node(parameter_list) if parameter_list else js(t"({rewriter.emit_node(parameters[0])})")
    call = get_parent(function, "arguments")
    is_inferred = call is not None and (rewriter.is_typed_source or _is_state_array_method(rewriter, call.parent))
    argument_counts = rewriter.module.get_argument_counts(name) if name else []
    required_count = min(argument_counts, default=len(parameters))

    def emit_parameter(node: Node) -> Code:
        if is_inferred or node.type == "comment" or node.child_by_field_name("type"):
            return rewriter.emit_node(node)
        pattern, default = _get_pattern(node), node.child_by_field_name("value")
        code = rewriter.emit_node(pattern)
        if pattern.type == "rest_pattern":
            return concatenate([code, ": Untyped[]"])
        if default is not None:
            return concatenate([code, ": Untyped = ", rewriter.emit_node(default)])
        index = parameters.index(node)
        is_optional = node.type == "optional_parameter" or (
            index >= required_count
            and all(_get_pattern(later).type in ("identifier", "rest_pattern") for later in parameters[index:])
        )
        return concatenate([code, "?: Untyped" if is_optional else ": Untyped"])

    if parameter_list:
        parts = rewriter.splice_parts(parameter_list, emit_parameter, inset=1)
    else:
        parts = [emit_parameter(parameters[0])]
    if declares_this and not (parameters and _get_pattern(parameters[0]).type == "this"):
        parts.insert(0, "this: Untyped, " if parameters else "this: Untyped")
    has_rest = bool(parameters) and _get_pattern(parameters[-1]).type == "rest_pattern"
    if max(argument_counts, default=0) > len(parameters) and not has_rest:
        has_trailing_comma = parameter_list is not None and parameter_list.children[-2].type == ","
        parts.append(", " * bool((parameters or declares_this) and not has_trailing_comma) + "..._: unknown[]")
    return concatenate(["(", *parts, ")"])


def _get_pattern(parameter: Node) -> Node:
    return parameter.child_by_field_name("pattern") or parameter


def _is_state_array_method(rewriter: Rewriter, call: Node | None) -> bool:
    """Return whether `call` iterates an array of the component's state, whose type then types the callback."""
    scope, callee = rewriter.scope, call.child_by_field_name("function") if call else None
    if scope is None or callee is None or callee.type != "member_expression":
        return False
    if get_text(get_field(callee, "property")) not in _ARRAY_METHODS:
        return False
    array = get_field(callee, "object")
    if rewriter.variables is not None:
        name = get_text(array) if array.type == "identifier" and get_text(array) not in rewriter.variables else ""
    else:
        is_member = array.type == "member_expression" and get_field(array, "object").type == "this"
        name = get_text(get_field(array, "property")) if is_member else ""
    return scope.analysis.types.is_array(name) and name not in scope.members.conflicting
