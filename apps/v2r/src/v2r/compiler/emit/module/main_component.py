"""Prepares the default component of a `.vue` file: checks its shape, and converts its style and custom blocks."""

from tree_sitter import Node

from v2r.compiler.emit.context import MainComponent, ModuleContext
from v2r.compiler.emit.styles.convert import convert_styles
from v2r.compiler.jsx.code import Code, Span
from v2r.compiler.names import to_literal
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.markup import Block
from v2r.lang_vue2.parse.syntax import get_callee_text, get_line, query_nodes
from v2r.lang_vue2.script.component import Component
from v2r.lang_vue2.script.definitions import find_merged_defaults

_IGNORED_BLOCKS = ("docs", "doc", "story", "test", "tests")


def prepare_main_component(context: ModuleContext, component: Component) -> MainComponent:
    project, source = context.project, context.module.source
    if component.wrapper is not None:
        _check_wrapper(context, component.wrapper)
    styles = convert_styles(source.path, source.blocks.styles, project.app, project.layout, project.mappings)
    _ = source.markup_nodes  # Invalid markup fails the whole file, not only the component.
    options = [_convert_custom_block(context, block) for block in source.blocks.custom]
    return MainComponent(component, styles, [option for option in options if option is not None])


def _check_wrapper(context: ModuleContext, call: Node) -> None:
    """Only a function that merges its own options into a component's still works on the translated component."""
    binding = context.module.bindings.get(get_callee_text(call))
    if binding is not None and binding.file not in context.project.layout.files:
        code = "unmapped-import" if binding.is_from_vue_library else "unresolved-import"
        context.report.add_gap(code, binding.specifier, binding.line)
        return
    if binding is not None and binding.file is not None and binding.imported == "default":
        script = context.project.sources[binding.file].script
        if any(map(find_merged_defaults, query_nodes(script.root, "(call_expression) @found", script.jsx))):
            return
    raise TranslationError("component-shape", f"it is made by {get_callee_text(call)}", get_line(call))


def _convert_custom_block(context: ModuleContext, block: Block) -> Code | None:
    """Return the entry that `block` adds to the component's options, if any."""
    lines, attributes = (block.line, block.line + block.content.count("\n")), block.attrs
    is_json = attributes.keys() <= {"lang", "locale"} and attributes.get("lang", "json") in ("json", "json5")
    if block.name == "i18n" and is_json:
        has_locale = "locale" in attributes
        messages = f"{{ {to_literal(attributes['locale'])}: {block.content} }}" if has_locale else block.content
        return Span(lines, f"i18n: {{ messages: {messages} }}")
    if block.name in _IGNORED_BLOCKS or not block.content.strip():
        context.report.drop_lines(*lines, f"A <{block.name}> block is not part of the app.")
    else:
        context.report.add_gap("custom-block", block.name, block.line)
    return None
