"""Finds the app's style rules that select a replaced library's classes, which the new library may lack."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel

from v2r.core.errors import TranslationError
from v2r.lang_vue2.parse.sfc import parse_sfc
from v2r.lang_vue2.parse.source_text import read_source
from v2r.lang_vue2.project.app import STYLE_EXTENSIONS
from v2r.tickets.markdown import format_code_span

_COMMENT_OR_URL = re.compile(r"url\([^)\n]*\)|/\*.*?\*/|//[^\n]*", re.DOTALL)
MAX_SELECTOR = 160


class Selector(BaseModel):
    file: str
    line: int
    selector: str


def find_style_rules(root: Path, paths: Iterable[str], prefixes: Sequence[str]) -> list[Selector]:
    if not prefixes:
        return []
    class_pattern = re.compile(rf"""(?:\.|\[class[*^~|]?=["']?\s*)(?:{"|".join(map(re.escape, prefixes))})""")
    rules = []
    for path in sorted(paths):
        for first_line, style in _read_styles(root / path):
            uncommented = _COMMENT_OR_URL.sub(lambda match: "\n" * match[0].count("\n"), style)
            for line, text in enumerate(uncommented.split("\n"), first_line):
                selectors = [part.strip(" \t,") for part in re.split("[{};]", text) if class_pattern.search(part)]
                rules += [Selector(file=path, line=line, selector=part[:MAX_SELECTOR]) for part in selectors]
    return rules


def render_style_review(rules: Sequence[Selector]) -> str:
    head = [
        "# Style rules to review",
        "",
        "These rules reach into the classes of a library that is replaced. They are carried over unchanged, but the",
        "new components may not have those classes, or may nest them differently. Each survey rewrites this file.",
        "",
    ]
    rows = [f"- {format_code_span(f'{rule.file}:{rule.line}')} {format_code_span(rule.selector)}" for rule in rules]
    return "\n".join([*head, *(rows or ["There are none."]), ""])


def _read_styles(path: Path) -> Iterator[tuple[int, str]]:
    try:
        if path.suffix == ".vue":
            yield from ((block.line, block.content) for block in parse_sfc(read_source(path)).styles)
        elif path.suffix in STYLE_EXTENSIONS:
            yield 1, read_source(path)
    except TranslationError:
        return  # The compiler reports a gap for this file.
