"""Highlights a source file and its outputs, and links their lines through the ledger's claims."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath

from markupsafe import Markup, escape
lazy from pygments import highlight
lazy from pygments.formatters import HtmlFormatter
lazy from pygments.lexers import get_lexer_by_name

from v2r.service.page_detail import FileDetail

_MAX_HIGHLIGHT_LENGTH = 120_000
_LEXERS = {".vue": "vue", ".js": "jsx", ".jsx": "jsx", ".ts": "ts", ".tsx": "tsx", ".scss": "scss", ".sass": "sass"}
_LEXERS |= {".less": "less", ".css": "css", ".json": "json", ".html": "html"}


@dataclass(slots=True)
class Line:
    html: Markup
    claims: list[int]
    """Indexes of the claims that cover it, the narrowest first."""
    unexercised: str = ""
    dropped: str = ""


@dataclass(frozen=True)
class CodeView:
    file: FileDetail
    source: list[Line] | None
    outputs: dict[str, list[Line] | None]


def build_code_view(file: FileDetail, unexercised: Collection[tuple[int, str]]) -> CodeView:
    """`unexercised` has `(line number, hint)` pairs. If `file.changed`, the numbers are stale and nothing is linked."""
    source = _build_lines(file.source, file.text)
    code_first = sorted(file.outputs, key=lambda path: not path.endswith((".tsx", ".ts", ".js")))
    outputs = {path: _build_lines(path, file.outputs[path]) for path in code_first}
    if source and not file.changed:
        for number, hint in unexercised:
            for line in source[number - 1 : number]:
                line.unexercised = hint or "Not exercised"
        for index, claim in enumerate(sorted(file.claims, key=lambda claim: claim.end - claim.start)):
            for line in source[claim.start - 1 : claim.end]:
                line.dropped = line.dropped if line.claims else claim.reason or ""
                line.claims.append(index)
            for target in claim.targets:
                for line in (outputs.get(target.file) or [])[target.start - 1 : target.end]:
                    line.claims.append(index)
    return CodeView(file, source, outputs)


def _build_lines(path: str, text: str | None) -> list[Line] | None:
    return None if text is None else [Line(html, []) for html in _highlight_lines(PurePosixPath(path).suffix, text)]


@lru_cache(maxsize=64)
def _highlight_lines(extension: str, text: str) -> list[Markup]:
    plain = text.removesuffix("\n").split("\n")
    if extension in _LEXERS and len(text) <= _MAX_HIGHLIGHT_LENGTH:
        html = highlight(text, get_lexer_by_name(_LEXERS[extension], stripnl=False), HtmlFormatter(nowrap=True))
        if len(lines := html.removesuffix("\n").split("\n")) == len(plain):
            return [Markup(line) for line in lines]
    return [escape(line) for line in plain]
