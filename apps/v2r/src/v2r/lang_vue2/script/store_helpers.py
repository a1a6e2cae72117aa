"""Reads calls of Vuex's `mapState`, `mapGetters`, `mapMutations` and `mapActions` with literal arguments."""

from tree_sitter import Node

from v2r.lang_vue2.parse.syntax import (
    FUNCTION_TYPES,
    get_arguments,
    get_callee_text,
    get_children,
    get_entry_key,
    get_entry_value,
    get_string_value,
)
from v2r.lang_vue2.script.component import Alias

_KINDS = {"mapState": "state", "mapGetters": "getter", "mapMutations": "mutation", "mapActions": "action"}


def read_store_aliases(call: Node) -> list[Alias] | None:
    """Return None if `call` is not a store helper, or can be resolved only at run time."""
    kind = _KINDS.get(get_callee_text(call).removeprefix("Vuex."))
    arguments = get_arguments(call) if kind else []
    if kind is None or len(arguments) not in (1, 2) or _is_namespaced_by_import(call):
        return None
    namespace = get_string_value(arguments[0]) if len(arguments) == 2 else ""
    if namespace is None or arguments[-1].type not in ("array", "object"):
        return None
    aliases = []
    for entry in get_children(arguments[-1]):
        name = get_string_value(entry) if arguments[-1].type == "array" else get_entry_key(entry)
        if name is None:
            return None
        value = get_entry_value(entry)
        if value.type in FUNCTION_TYPES and kind != "state":
            return None
        if get_string_value(value) is None and value.type not in FUNCTION_TYPES and kind == "state":
            return None
        aliases.append(Alias(name, entry, kind, get_string_value(value) or value, namespace.rstrip("/")))
    return aliases


def _is_namespaced_by_import(node: Node) -> bool:
    while node.parent is not None:
        node = node.parent
    return b"createNamespacedHelpers" in (node.text or b"")
