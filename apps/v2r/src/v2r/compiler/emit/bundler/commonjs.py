"""A CommonJS module as an ES module: `module.exports` is its default export, and its known keys are named exports."""

import re

from tree_sitter import Node

from v2r.compiler.emit.bundler.hoisted_imports import HoistedImports
from v2r.compiler.names import RESERVED_WORDS
from v2r.lang_vue2.parse.syntax import get_children, get_entries, get_field, get_text, unwrap_expression, walk_tree

_NAMED_EXPORT = re.compile(r"(?:module\.)?exports\.([\w$]+)")
_EXPORTABLE_NAME = re.compile(r"(?!\d|default$|__esModule$)[\w$]+")


class CommonJsExports:
    def __init__(self, program: Node, hoisted: HoistedImports) -> None:
        nodes = list(walk_tree(program))
        assignments = {
            node: get_text(get_field(node, "left")) for node in nodes if node.type == "assignment_expression"
        }
        whole_assignments = [node for node, target in assignments.items() if target == "module.exports"]
        variables = [get_text(node) for node in nodes if node.type in ("identifier", "shorthand_property_identifier")]
        is_single_statement = variables.count("module") + variables.count("exports") == 1 and any(
            node in get_children(statement) for node in whole_assignments for statement in get_children(program)
        )
        value = hoisted.declare_name("exported") if is_single_statement else "module.exports"
        self.target = f"const {value}" if is_single_statement else value
        """The replacement of `module.exports`."""
        self.header = [] if is_single_statement else ["const module = { exports: {} };"]
        if not is_single_statement and "exports" in variables:
            self.header.append("var exports = module.exports;")
        keys = [key for node in whole_assignments for key in get_entries(unwrap_expression(get_field(node, "right")))]
        keys += [match[1] for target in assignments.values() if (match := _NAMED_EXPORT.fullmatch(target))]
        keys = list(filter(_EXPORTABLE_NAME.fullmatch, dict.fromkeys(keys)))
        self.footer = [f"export default {value};"]
        if free_keys := [key for key in keys if key not in variables and key not in RESERVED_WORDS]:
            self.footer.append(f"export const {{ {', '.join(free_keys)} }} = {value};")
        if renamed := {key: hoisted.declare_name(f"{key}Export") for key in keys if key not in free_keys}:
            self.footer.append(f"const {{ {', '.join(f'{key}: {name}' for key, name in renamed.items())} }} = {value};")
            self.footer.append(f"export {{ {', '.join(f'{name} as {key}' for key, name in renamed.items())} }};")
