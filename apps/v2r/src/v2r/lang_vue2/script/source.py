"""Parses a file's script into one syntax tree with the file's line numbers, and reads its main component."""

from dataclasses import dataclass

from tree_sitter import Node

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.markup import SingleFileComponent
from v2r.lang_vue2.parse.syntax import (
    find_first_error,
    get_arguments,
    get_callee_text,
    get_line,
    get_text,
    parse_script,
)
from v2r.lang_vue2.script.classes import is_class_component, read_class
from v2r.lang_vue2.script.component import Component
from v2r.lang_vue2.script.definitions import find_default_export
from v2r.lang_vue2.script.options import read_options
from v2r.lang_vue2.script.script_setup import read_script_setup

_LANGUAGES = ("js", "jsx", "ts", "tsx", "javascript", "typescript", "babel", "")


@dataclass
class Script:
    code: bytes
    root: Node
    typed: bool
    jsx: bool


def read_script(code: str, language: str) -> Script:
    typed = language in ("ts", "mts", "tsx", "typescript")
    jsx = not typed or language == "tsx"
    root = parse_script(code, jsx)
    if (error := find_first_error(root)) is not None:
        cause = (
            f"{error.type} is missing"
            if error.is_missing
            else f"`{get_text(error)[:40].splitlines()[0]}` is unexpected"
        )
        raise TranslationError("syntax", cause, get_line(error))
    return Script(code.encode(), root, typed, jsx)


def read_sfc_script(file: SingleFileComponent) -> Script:
    """Join both script blocks at their original lines. A `src` becomes an import that the component extends."""
    code, language = "", ""
    for block in sorted(filter(None, (file.script, file.script_setup)), key=lambda block: block.line):
        language = block.attrs.get("lang", "").lower() or language
        if language not in _LANGUAGES:
            raise TranslationError("block-language", f'<script lang="{language}">', block.line)
        content = block.content
        if "src" in block.attrs:
            content = f"import Logic from {block.attrs['src']!r}; export default {{ extends: Logic }}"
        code += "\n" * (block.line - 1 - code.count("\n")) + content
    return read_script(code, language)


def read_main_component(file: SingleFileComponent, script: Script) -> Component:
    """Return the component of a `.vue` file. Its `node` is None if the script has no default export."""
    node = find_default_export(script.root)
    if node is None:
        component = Component()
    elif node.type == "object":
        component = read_options(node)
    elif node.type.startswith(("class", "abstract_class")) and (
        is_class_component(node) or "Vue" in get_text(node)[:200]
    ):
        component = read_class(node)
    elif node.type == "identifier":
        component = Component(node, mixins=[node])
    elif get_callee_text(node).isidentifier() and [part.type for part in get_arguments(node)] == ["object"]:
        component = read_options(get_arguments(node)[0])
        component.wrapper = node
    else:
        raise TranslationError("component-shape", get_text(node).splitlines()[0][:60], get_line(node))
    if (block := file.script_setup) is not None:
        lines = range(block.line, block.line + block.content.count("\n") + 1)
        read_script_setup([node for node in script.root.named_children if get_line(node) in lines], component)
    component.functional |= file.template is not None and "functional" in file.template.attrs
    return component
