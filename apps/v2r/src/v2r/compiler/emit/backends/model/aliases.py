"""Members that stand for a part of the store, a ref or a prop."""

from collections.abc import Iterator

from tree_sitter import Node

from v2r.compiler.emit.comments import MemberCode
from v2r.compiler.emit.options import OptionEmitter
from v2r.compiler.jsx.code import Code, concatenate, js
from v2r.compiler.names import format_access, format_key, to_literal
from v2r.lang_vue2.script.component import Alias
from v2r.lang_vue2.script.options import get_parameters

_STORE_HELPERS = ("mapState", "mapGetters", "mapMutations", "mapActions")
_STORE_METHODS = {"mutation": "commit", "action": "dispatch"}


def emit_aliases(options: OptionEmitter) -> Iterator[MemberCode]:
    members, report = options.members, options.context.report
    for alias in {alias.name: alias for alias in options.component.aliases}.values():
        for helper in _STORE_HELPERS:
            report.add_rename(helper, "$store")
        if any(alias.name in names for names in (members.props, members.methods, members.getters, members.fields)):
            report.drop_node(alias.node, "Another member of the same name hides it.")
        else:
            yield MemberCode(alias.node, options.rewriter.link_node(alias.node, _emit_alias(options, alias)))


def _emit_alias(options: OptionEmitter, alias: Alias) -> Code:
    name, target = format_key(alias.name), alias.target
    if method := _STORE_METHODS.get(alias.kind):
        path = _emit_store_path(options, alias)
        return js(t"{name}(...args: unknown[]) {{ return this.$store.{method}({path}, ...args); }}")
    if alias.kind == "getter":
        is_static = isinstance(target, str)
        access = (
            format_access(f"{_get_prefix(alias)}{target}") if is_static else js(t"[{_emit_store_path(options, alias)}]")
        )
        return js(t"get {name}() {{ return this.$store.getters{access}; }}")
    if not isinstance(target, str):
        return js(t"get {name}() {_emit_state_selector(options, alias, target)}")
    owner = {"prop": "this.props", "ref": "this.$refs"}.get(alias.kind) or _format_module_state(alias)
    setter = f"\nset {name}(value) {{ this.$emit({to_literal(alias.event)}, value); }}" if alias.event else ""
    return f"get {name}() {{ return {owner}{format_access(target)}; }}{setter}"


def _get_prefix(alias: Alias) -> str:
    return f"{alias.namespace}/" if alias.namespace else ""


def _emit_store_path(options: OptionEmitter, alias: Alias) -> Code:
    if isinstance(alias.target, str):
        return to_literal(_get_prefix(alias) + alias.target)
    code = options.emit_value(alias.target)
    return js(t"{to_literal(_get_prefix(alias))} + {code}") if alias.namespace else code


def _format_module_state(alias: Alias) -> str:
    return "this.$store.state" + "".join(map(format_access, filter(None, alias.namespace.split("/"))))


def _emit_state_selector(options: OptionEmitter, alias: Alias, function: Node) -> Code:
    """Emit the body of `(state, getters) => ...`, with its parameters as constants."""
    getters = (
        f"this.$store.localGetters({to_literal(_get_prefix(alias))})" if alias.namespace else "this.$store.getters"
    )
    names = [
        options.rewriter.emit_node(node.child_by_field_name("pattern") or node) for node in get_parameters(function)
    ]
    constants = zip(names, (_format_module_state(alias), getters), strict=False)
    return options.emit_body(function, concatenate([js(t"\nconst {name} = {value};") for name, value in constants]))
