"""One parsed script or `.vue` file. Each part is parsed on first use, and raises `TranslationError` if invalid."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from tree_sitter import Node

from v2r.compiler.analyze.code_index import CodeIndex
from v2r.compiler.analyze.tokens import find_tokens, get_keyed_pair, search_tokens
from v2r.compiler.layout import get_suffix
from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse import markup
from v2r.lang_vue2.parse.sfc import parse_sfc
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.parse.syntax import allows_jsx, get_entry_value, get_line, get_string_value, get_text, parse_script
from v2r.lang_vue2.parse.template_parser import find_compiler_release, parse_block, parse_template
from v2r.lang_vue2.parse.template_tags import Child, read_children
from v2r.lang_vue2.project.app import SourceApp
from v2r.lang_vue2.script.component import Component
from v2r.lang_vue2.script.definitions import find_default_export
from v2r.lang_vue2.script.options import read_options
from v2r.lang_vue2.script.source import Script, read_main_component, read_script, read_sfc_script

_REF_ATTRIBUTE = re.compile(rb"ref=|hook:")
MAX_RETAINED_FILES = 1000
"""The syntax trees of an average file take about 100 kB."""


class SourceFile:
    def __init__(self, app: SourceApp, path: str) -> None:
        self._app, self.path = app, path
        self.is_sfc = path.endswith(".vue")

    @cached_property
    def text(self) -> str:
        return read_source(self._app.root / self.path)

    @cached_property
    def blocks(self) -> markup.SingleFileComponent:
        return parse_sfc(self.text) if self.is_sfc else markup.SingleFileComponent()

    @cached_property
    def script(self) -> Script:
        return read_sfc_script(self.blocks) if self.is_sfc else read_script(self.text, get_suffix(self.path)[1:])

    @cached_property
    def default_component(self) -> Component | None:
        """The default export, as far as this file defines it."""
        if self.is_sfc:
            return read_main_component(self.blocks, self.script)
        node = find_default_export(self.script.root)
        return read_options(node) if node and node.type == "object" else None

    @cached_property
    def markup_nodes(self) -> list[markup.Node] | None:
        """The content of the `<template>` block, or of the file that its `src` names."""
        block = self.blocks.template
        if block is not None and "src" in block.attrs:
            path = self._app.resolve_import(self.path, block.attrs["src"])
            if path is None:
                raise TranslationError("unresolved-import", block.attrs["src"], block.line)
            language = block.attrs.get("lang") or get_suffix(path)[1:].replace("vue", "html")
            block = replace(block, content=read_source(self._app.root / path), attrs={"lang": language})
        return parse_block(block, self._app.whitespace, find_compiler_release(self._app.versions)) if block else None

    @cached_property
    def template(self) -> list[Child] | None:
        return None if self.markup_nodes is None else read_children(self.markup_nodes)

    @cached_property
    def index(self) -> CodeIndex:
        """Covers the valid parts of an invalid file too, since they can affect how other files compile."""
        script, template = self._get_tolerant_script(), []
        with suppress(TranslationError):
            template += self.template or []
        for pair in filter(None, map(get_keyed_pair, find_tokens(script, "template"))):
            with suppress(TranslationError):
                template += parse_inline_template(get_string_value(get_entry_value(pair)) or "", get_line(pair))
        return CodeIndex(script, template)

    def iter_unparsed_markup(self) -> Iterator[str]:
        """Yield the markup with a `ref` that `index` may lack: an invalid template, and the strings of the script."""
        try:
            _ = self.template
        except TranslationError:
            yield self.blocks.template.content if self.blocks.template else ""
        strings = search_tokens(self.index.script, _REF_ATTRIBUTE)
        yield from {get_text(token) for token in strings if token.type == "string_fragment"}

    def _get_tolerant_script(self) -> Node:
        with suppress(TranslationError):
            return self.script.root
        blocks = filter(None, (self.blocks.script, self.blocks.script_setup))
        code = "\n".join(block.content for block in blocks) if self.is_sfc else self.text
        return parse_script(code, allows_jsx(self.path))


def parse_inline_template(source: str, line: int) -> list[Child]:
    return read_children(parse_template(source, line, "preserve"))


class SourceFiles(dict[str, SourceFile]):
    """The files of `app` by path, opened on first use. A file that was discarded is parsed again if needed."""

    def __init__(self, app: SourceApp) -> None:
        self.app = app

    def __missing__(self, path: str) -> SourceFile:
        return self.setdefault(path, SourceFile(self.app, path))

    def discard_excess(self) -> None:
        """Discard the files that were opened last, down to `MAX_RETAINED_FILES`."""
        while len(self) > MAX_RETAINED_FILES:
            self.popitem()
