"""Finds the members that a file reads from a template ref, as in `this.$refs.form.validate`."""

from typing import NamedTuple

from tree_sitter import Node

from v2r.compiler.analyze.code_index import CodeIndex
from v2r.compiler.analyze.tokens import get_accessed_member, get_reference

_TYPE_WRAPPERS = ("as_expression", "parenthesized_expression", "non_null_expression")


class RefMember(NamedTuple):
    line: int
    name: str
    inner_name: str | None
    """The member that is read from that member in turn."""


def find_ref_members(index: CodeIndex, ref_name: str) -> list[RefMember]:
    tokens = [(token, snippet.line) for token, snippet in index.find_template_tokens("$refs")]
    tokens += [(token, 1) for token in index.find_script_tokens("$refs")]
    members = []
    for token, first_line in tokens:
        ref = get_accessed_member(get_reference(token))
        if ref and ref[1] == ref_name and (member := get_accessed_member(_skip_type_wrappers(ref[0]))):
            inner = get_accessed_member(member[0])
            members.append(RefMember(first_line + token.start_point[0], member[1], inner[1] if inner else None))
    return sorted(members, key=lambda member: member.line)


def _skip_type_wrappers(node: Node) -> Node:
    while node.parent is not None and node.parent.type in _TYPE_WRAPPERS:
        node = node.parent
    return node
