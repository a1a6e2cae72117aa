"""Decides which tags need the attribute of the component's scoped styles: those that a selector may match."""

import re

from v2r.compiler.analyze.html import HTML_TAGS
from v2r.compiler.analyze.module import ModuleAnalysis
from v2r.compiler.analyze.stylesheets import remove_css_comments
from v2r.compiler.analyze.tokens import has_match
from v2r.compiler.emit.styles.convert import ComponentStyles
from v2r.lang_vue2.parse.template_tags import Directive, Tag

_UNRESTRICTED_SELECTOR = re.compile(
    r"[*\[]|[#@]\{|@(?:include|extend|import|require|use)\b"  # any element, or selectors from another file
    r"|(?:^|[\s>+~,{}])::?(?!v-deep|deep|:)[a-z]"  # a pseudo-class that stands alone
    r"|(?:\A|[};,])\s*(?:>>>|/deep/|::v-deep|:deep)"  # anything below any element, also in a portal
    r"|[.#][\w-]+(?:\([^)]*\))?\s*;(?<!\d;)",  # a Less mixin
    re.MULTILINE,
)
_DECLARATION = re.compile(r"(?<=[{;\n])\s*[\w$-]+\s*:[^{};\n]*(?:;|(?=\s*\}))")
_SETS_CLASSES = re.compile(rb"lass(?<=[cC]lass)(?:List|Name|\()|setAttribute")
_WORD = re.compile(r"[\w-]+")


class ScopedSelectors:
    """In each `path`, which leads from the root to a tag, the last tag is the one in question."""

    def __init__(self, module: ModuleAnalysis, styles: ComponentStyles) -> None:
        css = _DECLARATION.sub("", remove_css_comments("\n".join(styles.outputs.values()))) if styles.attribute else ""
        self._matches_any_tag = bool(styles.attribute) and (
            _UNRESTRICTED_SELECTOR.search(css) is not None
            or any(path.endswith((".styl", ".sass")) for path in styles.outputs)
            or has_match(module.script.root, _SETS_CLASSES)
        )
        self._words = set(_WORD.findall(css))
        self._has_suffix_selectors = bool(re.search(r"&[\w-]", css))
        self._has_type_selectors = not HTML_TAGS.isdisjoint(re.findall(r"(?<![\w.#:-])[a-z][a-z\d]*", css))

    def may_match_element(self, path: list[Tag], name: str) -> bool:
        return name in self._words or name not in HTML_TAGS or self._may_match_attributes(path)

    def may_match_component(self, path: list[Tag], library_tag: str) -> bool:
        if not library_tag or self._has_type_selectors or self._may_match_attributes(path):
            return True
        library_prefix = library_tag.partition("-")[0] + "-"
        return any(word.startswith((library_prefix, "is-")) for word in self._words)

    def _may_match_attributes(self, path: list[Tag]) -> bool:
        ancestors = [tag for tag in path[:-1] if tag.name not in ("template", "slot")]
        # A root gets classes from its parent, and a transition's child from the transition.
        if self._matches_any_tag or not ancestors or ancestors[-1].name.lower().startswith(("transition", "keep")):
            return True
        return any(map(self._may_match_directive, path[-1].directives))

    def _may_match_directive(self, directive: Directive) -> bool:
        is_class = "class" in directive.name.lower()
        if directive.kind == "static":
            is_selectable = is_class or directive.name in ("id", "icon")
            return is_selectable and any(map(self._is_selected, directive.value.split()))
        if directive.kind == "bind":
            return is_class or directive.name in ("id", "")
        return directive.kind not in ("on", "model", "show", "html", "text")

    def _is_selected(self, name: str) -> bool:
        if name in self._words or not _WORD.fullmatch(name):  # A selector would escape other characters.
            return True
        return self._has_suffix_selectors and name.startswith(tuple(self._words))
