"""Reads the arguments of `new Vue(...)`."""

import re
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.compiler.analyze.tokens import has_token
from v2r.lang_vue2.parse.syntax import (
    get_arguments,
    get_callee_text,
    get_children,
    get_entries,
    get_entry_key,
    get_entry_value,
    get_string_value,
    get_text,
    unwrap_expression,
)
from v2r.lang_vue2.script.component import Component
from v2r.lang_vue2.script.definitions import OPTIONS
from v2r.lang_vue2.script.options import get_returned_expression, read_options

_SINGLE_TAG = re.compile(r"\s*<([\w-]+)\s*(?:/>|></[\w-]+>)\s*")


@dataclass
class Root:
    component: Component = field(default_factory=Component)
    component_entries: list[Node] = field(default_factory=list)
    """The entries that define `component`."""
    instance_entries: list[Node] = field(default_factory=list)
    """The other entries, such as `router`, `store` and `el`."""
    bases: list[Node] = field(default_factory=list)
    """Definitions that are spread or merged into the options."""

    @property
    def element_entry(self) -> Node | None:
        return next((entry for entry in self.instance_entries if get_entry_key(entry) == "el"), None)

    def find_only_child(self) -> Node | None:
        """Return `App` for `render: h => h(App)` or `template: '<App/>'`, if the root does nothing else."""
        component, entry_count, child = self.component, len(self.component_entries), None
        if component.render is not None and entry_count == 1 and (call := get_returned_expression(component.render)):
            child = get_arguments(call)[0] if len(get_arguments(call)) == 1 else None
        elif entry_count == 2 and len(component.components) == 1:
            name, value = next(iter(component.components.items()))
            tag = _SINGLE_TAG.fullmatch(get_string_value(component.template) or "")
            child = value if tag and tag[1].replace("-", "").lower() == name.lower() else None
        return child if child is not None and "identifier" in child.type and get_text(child)[0].isupper() else None


def read_root(construction: Node) -> Root:
    arguments = [unwrap_expression(argument) for argument in get_arguments(construction)]
    if arguments and get_callee_text(arguments[0]).endswith(("util.extend", "Object.assign")):
        arguments = get_arguments(arguments[0])
    literals = [argument for argument in arguments if argument.type == "object"]
    root = Root(bases=[argument for argument in arguments if argument.type != "object"])
    for entry in (entry for literal in literals for entry in get_children(literal)):
        key = get_entry_key(entry)
        is_plain_state = key == "data" and get_entry_value(entry).type == "object" and not _needs_fields(literals)
        if entry.type == "spread_element":
            root.bases.append(get_children(entry)[0])
        else:
            (root.component_entries if key in OPTIONS and not is_plain_state else root.instance_entries).append(entry)
    if root.component_entries:
        root.component = read_options(literals[0], Component(literals[0]), root.component_entries)
    return root


def _needs_fields(literals: list[Node]) -> bool:
    """Return whether the root has code of its own, which is typed better with its state as class fields."""
    has_code = any(
        not get_entries(literal).keys().isdisjoint(("methods", "computed", "template")) for literal in literals
    )
    return has_code and not any(has_token(get_entries(literal).get("data", literal), "this") for literal in literals)
