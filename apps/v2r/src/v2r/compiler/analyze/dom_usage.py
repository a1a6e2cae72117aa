"""What an app's scripts say about its elements: the custom ones, and what directives read from their vnodes."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from v2r.compiler.analyze.code_index import CodeIndex
from v2r.compiler.analyze.tokens import get_accessed_member, get_call, get_parent, get_reference
from v2r.lang_vue2.parse.syntax import get_arguments, get_field, get_string_value, get_text, walk_tree


@dataclass
class DomUsage:
    custom_tag_patterns: set[str] = field(default_factory=set)
    """Regular expressions for the tags in `Vue.config.ignoredElements` and in calls of `customElements.define`."""
    vnode_data_keys: set[str] = field(default_factory=set)
    """Which of `vnode.data.model` and `vnode.data.directives` the app reads."""

    def add_script(self, index: CodeIndex) -> None:
        for table in map(get_reference, index.find_script_tokens("ignoredElements")):
            member = get_parent(table, "member_expression", "object")
            write = get_parent(member, "call_expression") or get_parent(table, "assignment_expression", "left")
            for node in walk_tree(write) if write else ():
                if node.type == "regex":
                    self.custom_tag_patterns.add(get_text(get_field(node, "pattern")))
                elif name := get_string_value(node):
                    self.custom_tag_patterns.add(f"^{re.escape(name)}$")
        for registry in map(get_reference, index.find_script_tokens("customElements")):
            access = get_accessed_member(registry)
            call = get_call(access[0]) if access and access[1] == "define" else None
            if call and (name := get_string_value(next(iter(get_arguments(call)), None))):
                self.custom_tag_patterns.add(f"^{re.escape(name)}$")
        for key in ("model", "directives"):
            owners = (get_reference(token).child_by_field_name("object") for token in index.find_script_tokens(key))
            if any(get_text(owner).lower().endswith("node.data") for owner in owners):
                self.vnode_data_keys.add(key)

    def is_custom_element(self, tag: str) -> bool:
        for pattern in self.custom_tag_patterns:
            with suppress(re.PatternError):
                if re.search(pattern, tag):
                    return True
        return False
