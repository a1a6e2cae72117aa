"""Finds the whitespace in a template that can never be visible, so that JSX need not spell it out."""

import re

from v2r.compiler.analyze.html import TAGS_WITHOUT_TEXT
from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.analyze.slots import is_blank
from v2r.compiler.analyze.stylesheets import remove_css_comments
from v2r.compiler.analyze.tokens import has_match
from v2r.compiler.names import to_kebab_case
from v2r.lang_vue2.parse.markup import Text
from v2r.lang_vue2.parse.syntax import split_words
from v2r.lang_vue2.parse.template_tags import Child, Tag

_PREFORMATTED = re.compile(rb"white-space:\s*(?:pre|break-spaces)")
_TRIMMING_TAGS = split_words("button option h1 h2 h3 h4 h5 h6")
_BLOCK_TAGS = split_words("article aside div footer form h1 h2 h3 h4 h5 h6 header hr main nav ol p section table ul")


class WhitespaceAnalysis:
    def __init__(self, module: ModuleAnalysis) -> None:
        self._project = module.project
        self.is_preformatted = "white-space" in module.source.text and _has_preformatted_style(module)
        """Whether a style in this file preserves whitespace."""

    def is_invisible(self, parent: Tag | None, siblings: list[Child], index: int) -> bool:
        """Return whether `siblings[index]` is a space inside a table's structure, or between two blocks."""
        node = siblings[index]
        if not isinstance(node, Text) or node.parts != [" "]:
            return False
        if parent is not None and parent.name in TAGS_WITHOUT_TEXT:
            return True
        neighbours = [_find_neighbour(siblings, index, step) for step in (-1, 1)]
        if any(isinstance(neighbour, Tag) and self._is_library_block(neighbour) for neighbour in neighbours):
            return True
        return not self.is_preformatted and all(
            self._is_block(parent) if neighbour is None else isinstance(neighbour, Tag) and self._is_block(neighbour)
            for neighbour in neighbours
        )

    def trims_content(self, parent: Tag | None) -> bool:
        """Return whether spaces at the start and at the end of `parent`'s content are invisible."""
        return parent is not None and (parent.name in _TRIMMING_TAGS or self._is_block(parent))

    def _is_library_block(self, tag: Tag) -> bool:
        mapping = self._project.mappings.components.get(to_kebab_case(tag.name))
        return mapping is not None and mapping.block

    def _is_block(self, tag: Tag | None) -> bool:
        # Styles are analysed only for apps that preserve whitespace; the others have few spaces to remove.
        if tag is None or self._project.app.whitespace != "preserve":
            return False
        return all(self._is_library_block(branch) or self._is_html_block(branch) for branch in (tag, *tag.branches))

    def _is_html_block(self, tag: Tag) -> bool:
        styles = self._project.usage.styles
        if tag.name not in _BLOCK_TAGS or tag.name in styles.possibly_inline:
            return False
        if tag.find_attribute("id") or tag.find_attribute("is"):
            return False
        for directive in tag.directives:
            is_styling = directive.name in ("class", "style") or (directive.kind == "bind" and not directive.name)
            if is_styling and (directive.kind == "bind" or "display" in directive.value):
                return False
        classes = attribute.value.split() if (attribute := tag.find_attribute("class")) else []
        return all(name in styles.class_names and name not in styles.possibly_inline for name in classes)


def _has_preformatted_style(module: ModuleAnalysis) -> bool:
    texts = [remove_css_comments(block.content) for block in module.source.blocks.styles]
    texts += [directive.value for directive in module.index.directives]
    return bool(_PREFORMATTED.search("\n".join(texts).encode())) or has_match(module.script.root, _PREFORMATTED)


def _find_neighbour(siblings: list[Child], index: int, step: int) -> Child | None:
    index += step
    while 0 <= index < len(siblings):
        if not is_blank(siblings[index]):
            return siblings[index]
        index += step
    return None
