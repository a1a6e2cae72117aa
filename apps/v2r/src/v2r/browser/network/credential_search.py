"""Locate credentials in text that is not JSON: URLs, headers, forms, XML, HTML, JSONP, YAML, INI and CSV."""

import csv
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from html import unescape
from typing import NamedTuple
from urllib.parse import unquote

from v2r.browser.network.credential_names import PATTERNS

_KNOWN_FORMAT, _USER_INFO, _QUERY_PARAMETER, _QUOTED_VALUE, _LINE_VALUE, _ELEMENT = (
    re.compile(PATTERNS[name], re.ASCII | re.MULTILINE)
    for name in ("knownFormat", "userInfo", "queryParameter", "quotedValue", "lineValue", "element")
)
_NAMED_FIELD = re.compile(r"""\b(?:name|key)=["']([^"'<>]+)["'][^<>]{0,200}?\b(?:value|content)=["']([^"'<>]+)["']""")
_NESTED_URL = re.compile(r"(?:%3F|%26)([\w.-]{1,80})%3D((?:(?!%26|%23)[^&#\s\"'<>])+)", re.IGNORECASE)


class Candidate(NamedTuple):
    start: int
    end: int
    value: str
    """The text between `start` and `end`, decoded."""
    name: str | None
    """None if the syntax alone shows that `value` is a credential."""


def find_candidates(text: str) -> Iterator[Candidate]:
    """Yield each named value in `text`, and each credential that has a known format. They may overlap."""
    yield from (_create_candidate(match, None, str) for match in _KNOWN_FORMAT.finditer(text))
    yield from (_create_candidate(match, None, unquote) for match in _USER_INFO.finditer(text))
    decoders: list[tuple[re.Pattern[str], Callable[[str], str]]] = [
        (_QUOTED_VALUE, str),
        (_QUERY_PARAMETER, unquote),
        (_NESTED_URL, lambda value: unquote(unquote(value))),
        (_LINE_VALUE, str),
        (_ELEMENT, unescape),
        (_NAMED_FIELD, unescape),
    ]
    for pattern, decode in decoders:
        yield from (_create_candidate(match, unquote(match[1]), decode) for match in pattern.finditer(text))
    yield from _find_csv_cells(text)


def _create_candidate(match: re.Match[str], name: str | None, decode: Callable[[str], str]) -> Candidate:
    group = match.lastindex or 0
    return Candidate(*match.span(group), decode(match[group]), name)


def _find_csv_cells(text: str) -> Iterator[Candidate]:
    header, _, body = text.partition("\n")
    if not body or not re.fullmatch(r'\ufeff?[\w "-]+(?:[,;\t][\w "-]+)+\r?', header):
        return
    delimiter = max(",;\t", key=header.count)
    offset = len(header)
    with suppress(csv.Error):
        names, *rows = csv.reader(text.splitlines(), delimiter=delimiter)
        for name, cell in (pair for row in rows for pair in zip(names, row, strict=False)):
            escaped_cell = cell.replace('"', '""')
            if cell and (start := text.find(escaped_cell, offset)) >= 0:
                offset = start + len(escaped_cell)
                yield Candidate(start, offset, cell, name)
