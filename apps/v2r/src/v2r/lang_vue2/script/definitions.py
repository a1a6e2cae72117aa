"""Recognizes the components and mixins that a script defines, by their syntactic context or their keys."""

import re

from tree_sitter import Node

from v2r.lang_vue2.parse.syntax import (
    FUNCTION_TYPES,
    get_arguments,
    get_callee_text,
    get_children,
    get_entries,
    get_entry_key,
    get_field,
    get_string_value,
    get_text,
    split_words,
    unwrap_expression,
)
from v2r.lang_vue2.script.component import HOOKS, LIFECYCLE_HOOKS
from v2r.lang_vue2.script.options import get_parameters

OPTIONS = HOOKS | split_words(
    """name props data computed methods watch components directives filters mixins extends provide inject render
    template functional setup model inheritAttrs"""
)
DEFINITION_HINT = re.compile(
    rf"\b(?:{'|'.join(sorted(HOOKS))}|data|computed|methods|watch|props|render|template|mixins|inject|provide|filters"
    r"|components|directives|setup)['\"]?\s*[:(]|\b(?:computed|methods|mixins|render|watch)\s*[,}]"
    r"|\bnew\s+_?Vue\b|\.(?:extend|mixin)\(|defineComponent|@Component"
)
_DEFINING_CALL = re.compile(r"(?:\w*Vue\w*|vue)\.(?:extend|mixin|component)|defineComponent")
_DERIVING_CALL = re.compile(r"[A-Z]\w*\.extend")
_MERGE_CALL = re.compile(r"deep[mM]erge|(?:_\.)?merge")
_INSTANCE_OPTIONS = split_words("el i18n parent propsData router store")
_MEMBER_OPTIONS = split_words("computed extends methods mixins render watch")
_DISTINCTIVE_HOOKS = LIFECYCLE_HOOKS - {"updated", "created", "destroyed", "activated"} | {"beforeRouteEnter"}


def is_component_definition(literal: Node) -> bool:
    """True if the object `literal` is a component's options."""
    parent = _get_outermost_wrapper(literal).parent
    if parent is None:
        return False
    if parent.type == "arguments" and parent.parent and _DEFINING_CALL.fullmatch(get_callee_text(parent.parent)):
        return True
    keys = [get_entry_key(entry) for entry in literal.named_children if entry.type != "comment"]
    if OPTIONS.isdisjoint(keys):
        return False
    options = get_entries(literal)
    function_keys = {key for key, value in options.items() if value.type in FUNCTION_TYPES}
    object_keys = {key for key, value in options.items() if value.type in ("object", "call_expression")}
    option_count = sum(key in OPTIONS for key in keys)
    is_derived = (
        parent.type == "arguments" and parent.parent and _DERIVING_CALL.fullmatch(get_callee_text(parent.parent))
    )
    if (
        is_derived
        and option_count == len(keys)
        and (function_keys & (HOOKS | {"data"}) or object_keys & {"methods", "props", "watch"})
    ):
        return True
    is_constructed = parent.type == "arguments" and parent.parent is not None and parent.parent.type == "new_expression"
    if is_constructed and (OPTIONS | _INSTANCE_OPTIONS).issuperset(keys):
        has_methods = "methods" in object_keys and _has_functions(options)
        if has_methods or object_keys & {"computed", "watch"} or function_keys & LIFECYCLE_HOOKS:
            return True
    has_render = "render" in function_keys or ("template" in options and "string" in options["template"].type)
    if has_render and _is_component_position(parent):
        return True
    if has_render and (OPTIONS | _INSTANCE_OPTIONS).issuperset(keys) and _is_markup(options):
        return True
    if options.keys() >= {"render", "staticRenderFns"} or (keys == ["extends"] and _is_component_position(parent)):
        return True
    if option_count * 2 < len(keys):
        return False
    if (
        function_keys & _DISTINCTIVE_HOOKS
        or "computed" in object_keys
        or ("methods" in object_keys and _has_functions(options))
    ):
        return True
    if "data" in function_keys and option_count > 1 and (has_render or option_count == len(keys)):
        return True
    if has_render and option_count > 1 and (option_count == len(keys) or "props" in options or "functional" in options):
        return True
    if (
        option_count == len(keys)
        and _is_returned(parent)
        and (_has_mixin_options(options) or _is_in_mixin_factory(parent))
    ):
        return True
    variable_keys = {key for key, value in options.items() if "identifier" in value.type}
    if option_count == len(keys) > 1 and parent.type == "export_statement" and variable_keys & _MEMBER_OPTIONS:
        return True
    is_standalone = option_count == len(keys) and _is_standalone(parent)
    array_keys = {key for key, value in options.items() if value.type == "array"}
    return is_standalone and bool(
        has_render
        or function_keys & (HOOKS | {"data", "provide", "setup"})
        or (object_keys | array_keys) & {"props", "watch", "inject", "mixins"}
        or (parent.type == "export_statement" and object_keys & {"filters", "components", "directives"})
    )


def _is_component_position(parent: Node) -> bool:
    """True for a route's `component`, and for an entry of `components`."""
    return parent.type == "pair" and (get_entry_key(parent) == "component" or _is_in_option(parent, "components"))


def _is_returned(parent: Node) -> bool:
    """True for a function's result, also if a variable of the same block holds it first."""
    if parent.type != "variable_declarator":
        return parent.type in ("return_statement", "arrow_function")
    statements = get_children(parent.parent.parent if parent.parent else None)
    results = (result for node in statements if node.type == "return_statement" for result in get_children(node))
    return get_text(get_field(parent, "name")) in map(get_text, results)


def _is_in_mixin_factory(node: Node) -> bool:
    """True if the name of the function around `node` has the word "mixin"."""
    while node.parent is not None and node.type not in FUNCTION_TYPES:
        node = node.parent
    name = node.child_by_field_name("name") or (node.parent and node.parent.child_by_field_name("name"))
    return "mixin" in get_text(name).lower()


def _has_mixin_options(options: dict[str, Node]) -> bool:
    """True for options that no function returns as plain data. `props` alone is more often the data of a vnode."""
    return any(
        (key in HOOKS | {"provide", "setup"} and value.type in FUNCTION_TYPES)
        or (key == "data" and _returns_object(value))
        or (key == "watch" and value.type == "object")
        or (key in ("inject", "mixins") and value.type in ("array", "object"))
        for key, value in options.items()
    )


def _returns_object(function: Node) -> bool:
    if function.type not in FUNCTION_TYPES:
        return False
    body = get_field(function, "body")
    results = [
        result for node in get_children(body) if node.type == "return_statement" for result in get_children(node)
    ]
    return any(unwrap_expression(result).type == "object" for result in results or [body])


def _is_markup(options: dict[str, Node]) -> bool:
    """True for a template that is markup, or a `render` whose only parameter is `h`. A table column's has more."""
    if "template" in options:
        return bool(re.fullmatch(r"\s*<.*>\s*", get_string_value(options["template"]) or "", re.DOTALL))
    return [get_text(node).split(":")[0] for node in get_parameters(options["render"])] in (["h"], ["createElement"])


def find_merged_defaults(call: Node) -> tuple[Node, Node] | None:
    """Return the arguments of `deepmerge(defaults, options)` in a function that adds defaults to component options."""
    arguments = (
        [node for node in get_arguments(call) if get_text(node) != "{}"]
        if _MERGE_CALL.fullmatch(get_callee_text(call))
        else []
    )
    block = call.parent.parent if call.parent is not None and call.parent.type == "return_statement" else None
    if len(arguments) != 2 or block is None or block.parent is None or block.parent.type not in FUNCTION_TYPES:
        return None
    declared = {
        get_text(node.child_by_field_name("name")): node
        for statement in get_children(block)
        for node in get_children(statement)
    }
    defaults = (
        declared[get_text(arguments[0])].child_by_field_name("value") if get_text(arguments[0]) in declared else None
    )
    is_parameter = [get_text(arguments[1])] == [get_text(node) for node in get_parameters(block.parent)]
    is_merged = (
        is_parameter and defaults is not None and defaults.type == "object" and is_component_definition(defaults)
    )
    return (arguments[0], arguments[1]) if is_merged else None


def _has_functions(options: dict[str, Node]) -> bool:
    """Distinguish `methods: {save() {}}` from plain data under the key `methods`."""
    values = get_children(options["methods"]) if options["methods"].type == "object" else []
    return (
        not values
        or any(entry.type != "pair" or get_field(entry, "value").type in FUNCTION_TYPES for entry in values)
        or (len(options) > 1)
    )


def _get_outermost_wrapper(node: Node) -> Node:
    while node.parent is not None and node.parent.type in ("parenthesized_expression", "as_expression"):
        node = node.parent
    return node


def _is_in_option(entry: Node, option: str) -> bool:
    parent = entry.parent.parent if entry.parent else None
    return parent is not None and parent.type == "pair" and get_entry_key(parent) == option


def _is_standalone(parent: Node) -> bool:
    """True for an export, a module-level mixin variable or an element of `mixins`. False for a call argument."""
    if parent.type == "variable_declarator":
        scope = parent.parent.parent if parent.parent else None
        return scope is not None and (
            scope.type == "export_statement"
            or (scope.type == "program" and "ixin" in get_text(get_field(parent, "name")))
        )
    if parent.type == "array":
        return parent.parent is not None and parent.parent.type == "pair" and get_entry_key(parent.parent) == "mixins"
    return parent.type == "export_statement"


def find_default_export(root: Node) -> Node | None:
    """Return the default export, resolving a variable and unwrapping `Vue.extend` and `defineComponent`."""
    declared: dict[str, Node] = {}
    exported = None
    for statement in get_children(root):
        inner = statement.child_by_field_name("declaration") or statement
        if inner.type in ("lexical_declaration", "variable_declaration"):
            declared |= {
                get_text(get_field(part, "name")): part.child_by_field_name("value") or part
                for part in get_children(inner)
            }
        elif inner.type in ("class_declaration", "abstract_class_declaration"):
            declared[get_text(get_field(inner, "name"))] = inner
        if statement.type == "export_statement" and any(part.type == "default" for part in statement.children):
            exported = statement.child_by_field_name("value") or inner
        elif statement.type == "expression_statement" and get_text(statement).startswith("module.exports"):
            exported = get_children(statement)[0].child_by_field_name("right") or exported
    for _ in range(3):
        exported = exported and unwrap_expression(exported)
        if exported is not None and exported.type == "identifier":
            exported = declared.get(get_text(exported), exported)
        elif exported is not None and _is_wrapper(get_callee_text(exported)) and get_arguments(exported):
            exported = get_arguments(exported)[-1]
    return exported and unwrap_expression(exported)


def _is_wrapper(name: str) -> bool:
    return name.endswith((".extend", "Vue.component")) or name == "defineComponent"
