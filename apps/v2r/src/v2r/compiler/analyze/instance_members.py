"""Classifies the `$` and `_` members of a Vue instance: mapped library services and unsupported internals."""

from tree_sitter import Node

from v2r.compiler.analyze.project import ProjectAnalysis
from v2r.lang_vue2.parse.syntax import get_field, get_text, split_words
from v2r.stacks.mapping import Export

_INTERNALS = split_words(
    """_vnode __vue__ __patch__ _update _render _watcher _watchers _computedWatchers _provided
    _renderProxy optionMergeStrategies"""
)
_SUPPORTED_PROPERTIES = {
    "$vnode": split_words("tag data context"),
    "componentOptions": split_words("tag propsData listeners children"),
}
"""Internals of which the runtime provides these properties."""
_TEST_PARENTS = ("parenthesized_expression", "arrow_function", "ternary_expression")


def find_service(project: ProjectAnalysis, name: str) -> Export | None:
    """Return the mapping that replaces a library's member such as `$message`, unless the app defines its own."""
    export = project.mappings.services.get(name)
    if export is None or name in project.usage.instance_globals:
        return None
    return export


def is_unsupported_internal(name: str, member: Node) -> bool:
    """`member` is the expression `owner.name`. A partly supported internal may be tested for truth."""
    if name not in _SUPPORTED_PROPERTIES:
        return name in _INTERNALS
    parent = member.parent
    if parent is None:
        return True
    if parent.type == "member_expression":
        return get_text(get_field(parent, "property")) not in _SUPPORTED_PROPERTIES[name]
    return get_text(parent.child_by_field_name("operator")) not in ("&&", "!") and parent.type not in _TEST_PARENTS
