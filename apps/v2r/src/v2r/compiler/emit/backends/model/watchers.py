"""The `watch` option, as a method that starts each watcher."""

from collections.abc import Iterator

from v2r.compiler.analyze.functions import is_function_literal, is_generator
from v2r.compiler.analyze.tokens import has_token
from v2r.compiler.emit.comments import MemberCode
from v2r.compiler.emit.options import OptionEmitter
from v2r.compiler.jsx.code import Code, LineAnchor, format_call, format_object, join_code, js
from v2r.compiler.names import format_access
from v2r.lang_vue2.parse.syntax import get_line
from v2r.lang_vue2.script.component import Watcher


def emit_watch_method(options: OptionEmitter) -> Iterator[MemberCode]:
    watchers, dynamic_entries = options.component.watchers, options.component.spreads.get("watch", [])
    if not watchers and not dynamic_entries:
        return
    loops = [
        js(t"for (const [path, handler] of Object.entries<Untyped>({{ {entry} }})) this.$watch(path, handler);")
        for entry in map(options.emit_dynamic_entry, dynamic_entries)
    ]
    first = watchers[0].node if watchers else dynamic_entries[0]
    literal = first.parent if first.parent is not None and first.parent.type == "object" else None
    statements = [MemberCode(watcher.node, _emit_watcher(options, watcher)) for watcher in watchers]
    (lines,) = options.add_comments(literal, statements)
    yield MemberCode(literal or first, js(t"watch() {{\n{join_code('\n', lines + loops)}\n}}"))


def _emit_watcher(options: OptionEmitter, watcher: Watcher) -> Code:
    scope, handler = options.scope, watcher.handler
    member, *keys = watcher.path.split(".")
    source = scope.emit_member(member, watcher.node) + "".join(format_access(key, optional=True) for key in keys)
    if isinstance(handler, str):
        callback: Code = scope.emit_member(handler, watcher.node)
    elif is_function_literal(handler) and not is_generator(handler) and not has_token(handler, "arguments"):
        callback = js(t"{LineAnchor(get_line(handler))}{options.emit_arrow_function(handler)}")
    else:
        callback = options.emit_value(handler)
    settings = [
        js(t"{name}: {options.rewriter.emit_moved_node(value)}")
        for name, value in watcher.options.items()
        if name in ("deep", "immediate")
    ]
    arguments = [f"() => {source}", callback, *([format_object(settings)] if settings else [])]
    return js(t"{format_call('this.$watch', arguments)};")
